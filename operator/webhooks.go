package operator

import (
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/internal/admit"
	"github.com/kubetend/tend/operator/internal/version"
)

// A Version is a further version of the kind whose controller works on P.
type Version[P kube.Object] version.Version

// Convert returns the version of the type V, for [Controller.Versions]. Objects are
// stored as P, and tend rewrites those that an earlier release has stored otherwise.
//
// Each function fills its second argument, which has the metadata already. The conditions
// and observedGeneration of the status are carried over unless it sets them. Both must only
// compute, and may be given a part of an object. What one version cannot say has to be kept
// in an annotation; operatortest.RoundTrip finds what is lost.
//
// After an error, a write is refused. An object that is stored already is shown without its
// content, its controller leaves its children alone, and all others are served.
func Convert[V, P kube.Object](toParent func(V, P) error, fromParent func(P, V) error) Version[P] {
	return Version[P](version.New(toParent, fromParent))
}

// Retired returns the version as one that is no longer served. tend then clears every
// object of it, and marks that on the CRD. Only then can a release leave the version out.
func (v Version[P]) Retired() Version[P] {
	return Version[P](version.Version(v).Retire())
}

func (c Controller[P]) webhooks() admit.Declaration[P] {
	d := admit.Declaration[P]{Default: c.Default, Validate: c.Validate, Scheme: c.Scheme}
	for _, v := range c.Versions {
		d.Versions = append(d.Versions, version.Version(v))
	}
	return d
}

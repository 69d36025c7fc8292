package admit

import (
	"fmt"
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/crdmark"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/internal/call"
	"github.com/kubetend/tend/operator/internal/version"
)

// A Declaration is what a controller says of its webhooks.
type Declaration[P kube.Object] struct {
	Default  func(P)
	Validate func(old, next P) ([]string, error)
	Versions []version.Version
	Scheme   *runtime.Scheme

	// generated says that the CRD is from a manifest.
	generated bool
}

// CRDOptions returns the options that give the CRD with all its versions. It comes
// before [Declaration.Kind].
func (d *Declaration[P]) CRDOptions(given *crd.Options) (*crd.Options, error) {
	options, err := version.CRDOptions(given, d.Scheme, d.Versions)
	if options != nil {
		d.Scheme, d.generated = options.Scheme, options.Manifest != nil
	}
	return options, err
}

// A Kind is the webhooks of one kind, whatever its Go type. It is safe for concurrent
// use, and leaves the objects that it is given as they are.
type Kind struct {
	*version.Set
	// These take objects in the hub's version, and may be nil.
	defaults func(fields.Tree) (before, after fields.Tree, _ error)
	validate func(old, next fields.Tree) ([]string, error)
}

// Kind returns the webhooks for a parent's kind and its CRD, if the controller has one. It
// returns nil if none is declared.
func (d *Declaration[P]) Kind(kind schema.GroupVersionKind, definition *apiextensionsv1.CustomResourceDefinition) (*Kind, error) {
	if d.generated {
		if err := version.CheckUnconverted(definition); err != nil {
			return nil, err
		}
	}
	switch {
	case d.Default == nil && d.Validate == nil && len(d.Versions) == 0:
		return nil, nil
	case quirks.IsBuiltIn(kind.GroupKind()):
		return nil, fmt.Errorf("%s is built in, and a webhook on it would stop the cluster while the operator is down; use an admission policy", kind.GroupKind())
	}
	versions, err := version.NewSet[P](kind, definition, d.Scheme, d.Versions)
	if err != nil {
		return nil, err
	}
	k := &Kind{Set: versions}
	if d.Default != nil {
		k.defaults = d.callDefault
	}
	if d.Validate != nil {
		k.validate = d.callValidate
	}
	return k, nil
}

func (d *Declaration[P]) callDefault(object fields.Tree) (before, after fields.Tree, _ error) {
	typed, err := version.Decode[P](object)
	if err == nil {
		before, err = call.Written(typed, version.KindOf(object))
	}
	if err == nil {
		err = call.Protect("Default", func() { d.Default(typed) })
	}
	if err == nil {
		after, err = call.Written(typed, version.KindOf(object))
	}
	return before, after, err
}

func (d *Declaration[P]) callValidate(old, next fields.Tree) (warnings []string, _ error) {
	is, err := version.Decode[P](next)
	if err != nil {
		return nil, err
	}
	var was P
	if old != nil {
		was, _ = version.Decode[P](old) // One that does not fit is nil, so that it can be mended.
	}
	if panicked := call.Protect("Validate", func() { warnings, err = d.Validate(was, is) }); panicked != nil {
		return nil, panicked
	}
	return warnings, err
}

// Mutates reports whether there is a Default.
func (k *Kind) Mutates() bool { return k.defaults != nil }

// Validates reports whether there is a Validate, or a further version to write in. Retired
// versions do not count, so the release that drops the last one leaves no webhook behind.
func (k *Kind) Validates() bool {
	return k.validate != nil || k.Converts() && slices.ContainsFunc(k.CRD.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool {
		return v.Served && v.Name != k.Hub.Version
	})
}

// Default returns an object with the changes of Default, and with nothing else that its Go
// type would add or drop.
func (k *Kind) Default(object fields.Tree) (fields.Tree, error) {
	if k.defaults == nil || version.IsStandIn(object) {
		return object, nil
	}
	hub, err := k.Convert(object, k.Hub.Version)
	if err != nil {
		return nil, err
	}
	before, after, err := k.defaults(hub)
	if err == nil {
		before, err = k.Convert(before, version.KindOf(object).Version)
	}
	if err == nil {
		after, err = k.Convert(after, version.KindOf(object).Version)
	}
	if err != nil {
		return nil, err
	}
	return fields.Edited(withRoom(object, before, after), before, after), nil
}

// withRoom returns an object with an empty map wherever it has none, and an edit changes one
// that only the Go type has put there. Else the edit would bring the zero values of that
// map along, and these would pass for the fields that the schema requires.
func withRoom(object, before, after fields.Tree) fields.Tree {
	roomy := make(fields.Tree, len(object))
	maps.Copy(roomy, object)
	for name := range after {
		if was, is := fields.Map(before, name), fields.Map(after, name); was != nil && is != nil && !fields.Equal(was, is) {
			roomy[name] = withRoom(fields.Map(object, name), was, is)
		}
	}
	return roomy
}

// Validate refuses what cannot be stored, and then asks Validate. old is nil for a create.
func (k *Kind) Validate(old, next fields.Tree) (warnings []string, _ error) {
	if k.Converts() {
		if err := version.CheckNoStandIn(next); err != nil {
			return nil, err
		}
	}
	next, err := k.Convert(next, k.Hub.Version)
	if err == nil && k.Converts() {
		_, err = k.Convert(next, crdmark.StorageVersion(&k.CRD.Spec))
	}
	if err != nil || k.validate == nil {
		return nil, err
	}
	if old != nil {
		old, _ = k.Convert(old, k.Hub.Version) // One that cannot be converted is nil, so that it can be mended.
	}
	return k.validate(old, next)
}

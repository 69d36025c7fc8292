package compat

// What a HelmRelease names that is not in its own input: in a project, another app or the cluster may have it.

import (
	"cmp"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// IsSource reports whether a HelmRelease can get its chart from an object of a kind.
func IsSource(kind schema.GroupKind) bool {
	return kind.Group == fluxSource && (kind.Kind == helmRepository || kind.Kind == ociRepository)
}

// SourceVersions returns the versions in which a cluster may serve a source, the newest first.
func SourceVersions() []string { return []string{"v1", "v1beta2"} }

// Bind returns a copy of a chart whose Predecessor has a Source, completed from that object.
// The chart's set is in namespace.
func Bind(unbound *chartspec.Chart, namespace string, source fields.Tree) (*chartspec.Chart, error) {
	chart, p := *unbound, *unbound.Predecessor
	key := p.Source
	chart.Predecessor, p.Source, key.Namespace = &p, object.Key{}, cmp.Or(key.Namespace, namespace)

	doc := chartdoc.Read(source)
	readSource(&chart, key, doc.Get("spec"), cmp.Or(p.Namespace, namespace))
	var faults []error
	for _, fault := range doc.Faults() {
		faults = append(faults, fmt.Errorf("its %s: %w", key.Title(), fault.Err))
	}
	return &chart, errors.Join(faults...)
}

// SameSource reports whether two declarations of a source say the same.
func SameSource(a, b fields.Tree) bool { return fields.Equal(a["spec"], b["spec"]) }

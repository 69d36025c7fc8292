package compat

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// The groups and kinds that are read.
const (
	fluxHelm      = "helm.toolkit.fluxcd.io"
	fluxSource    = "source.toolkit.fluxcd.io"
	fluxKustomize = "kustomize.toolkit.fluxcd.io"
	k3sHelm       = "helm.cattle.io"

	helmRelease     = "HelmRelease"
	helmRepository  = "HelmRepository"
	ociRepository   = "OCIRepository"
	kustomization   = "Kustomization"
	helmChart       = "HelmChart"
	helmChartConfig = "HelmChartConfig"
)

// Tools says whose objects are converted. The zero value converts none.
type Tools struct{ flux, k3s bool }

// ParseTools reads the names "flux" and "k3s".
func ParseTools(names []string) (Tools, error) {
	var t Tools
	for _, name := range names {
		switch name {
		case "flux":
			t.flux = true
		case "k3s":
			t.k3s = true
		default:
			return Tools{}, fmt.Errorf(`cannot read the objects of %q as Charts; name "flux" or "k3s"`, name)
		}
	}
	return t, nil
}

// Reads reports whether [Convert] has to be given the objects of a kind.
func (t Tools) Reads(kind schema.GroupKind) bool {
	switch kind.Group {
	case fluxHelm:
		return t.flux && kind.Kind == helmRelease
	case fluxSource:
		return t.flux && (kind.Kind == helmRepository || kind.Kind == ociRepository)
	case fluxKustomize:
		return t.flux && kind.Kind == kustomization
	case k3sHelm:
		return t.k3s && (kind.Kind == helmChart || kind.Kind == helmChartConfig)
	}
	return false
}

// IsRelease reports whether an object of a kind declares a Helm release.
func IsRelease(kind schema.GroupKind) bool {
	return kind == schema.GroupKind{Group: fluxHelm, Kind: helmRelease} || kind == schema.GroupKind{Group: k3sHelm, Kind: helmChart}
}

// A Document is an object of a kind that [Tools.Reads].
type Document struct {
	// Key has the namespace as it is written.
	Key  object.Key
	Tree fields.Tree
}

// A Result is what has become of a [Document].
type Result struct {
	// Converted says that it is not to be applied.
	Converted bool
	// Chart is set for a release without Faults. It lacks its Source and Line.
	Chart *chartspec.Chart
	// Faults keep a release from being converted.
	Faults []Fault
}

// A Fault lies in a release, or in another document that this needs.
type Fault struct {
	// Document is an index of the documents.
	Document int
	*changeset.FieldError
}

// Convert returns a result for each of the documents of a whole input. unread are the objects
// that files which cannot be read seem to declare.
func Convert(documents []Document, unread []object.Key) []Result {
	return input{documents: documents, unread: unread}.convertAll()
}

// ConvertPart is [Convert] for an input that is one of several. What a HelmRelease names and the
// input lacks is no fault, but is left in the chart's Predecessor.
func ConvertPart(documents []Document, unread []object.Key) []Result {
	return input{documents: documents, unread: unread, isPart: true}.convertAll()
}

func (in input) convertAll() []Result {
	documents := in.documents
	in.byName = map[object.Key][]int{}
	for i, d := range documents {
		in.byName[anywhere(d.Key)] = append(in.byName[anywhere(d.Key)], i)
	}
	results := make([]Result, len(documents))
	for i, d := range documents {
		switch d.Key.Kind {
		case helmRelease:
			results[i] = in.convert(i, (*conversion).helmRelease)
		case helmChart:
			results[i] = in.convert(i, (*conversion).helmChart)
		case helmRepository:
			results[i].Converted = true
		case ociRepository:
			results[i].Converted = !in.servesKustomization(i)
		case helmChartConfig:
			// Alone, it is for a chart that k3s brings along.
			chart := object.Key{GroupKind: schema.GroupKind{Group: k3sHelm, Kind: helmChart}, Namespace: d.Key.Namespace, Name: d.Key.Name}
			results[i].Converted = len(in.find(chart)) > 0 || in.isUnread(chart)
		}
	}
	return results
}

type input struct {
	documents []Document
	byName    map[object.Key][]int // by keys without a namespace
	unread    []object.Key
	isPart    bool
}

func anywhere(key object.Key) object.Key {
	key.Namespace = ""
	return key
}

// maybeSame reports whether two keys may name one object. A missing namespace is that of the
// set, which is not known here.
func maybeSame(a, b object.Key) bool {
	return anywhere(a) == anywhere(b) && (a.Namespace == b.Namespace || a.Namespace == "" || b.Namespace == "")
}

// find returns the documents that have a key or, if there are none, those that may have it.
func (in input) find(key object.Key) []int {
	named := in.byName[anywhere(key)]
	if exact := collections.Filter(named, func(i int) bool { return in.documents[i].Key == key }); len(exact) > 0 {
		return exact
	}
	return collections.Filter(named, func(i int) bool { return maybeSame(in.documents[i].Key, key) })
}

func (in input) isUnread(key object.Key) bool {
	return slices.ContainsFunc(in.unread, func(other object.Key) bool { return maybeSame(key, other) })
}

// A conversion makes the chart of one release.
type conversion struct {
	input
	chart chartspec.Chart
	doc   chartdoc.Field
	key   object.Key
	// others are the documents that it has read besides, by index.
	others map[int]chartdoc.Field
}

func (in input) convert(i int, read func(*conversion)) Result {
	d := in.documents[i]
	c := conversion{input: in, doc: chartdoc.Read(d.Tree), key: d.Key, others: map[int]chartdoc.Field{}}
	c.doc.Only("apiVersion", "kind", "metadata", "spec", "status")
	c.chart = chartdoc.Head(c.doc)
	c.chart.Predecessor = &chartspec.Predecessor{
		Kind: schema.FromAPIVersionAndKind(fields.String(d.Tree, "apiVersion"), d.Key.Kind), Namespace: d.Key.Namespace, Name: d.Key.Name,
	}
	read(&c)

	result := Result{Converted: true}
	note := func(document int, doc chartdoc.Field) {
		for _, fault := range doc.Faults() {
			result.Faults = append(result.Faults, Fault{document, fault})
		}
	}
	note(i, c.doc)
	for _, other := range slices.Sorted(maps.Keys(c.others)) {
		note(other, c.others[other])
	}
	if len(result.Faults) == 0 {
		result.Chart = &c.chart
	}
	return result
}

// open returns the spec and the key of the one document that a field refers to, if there is one.
func (c *conversion) open(key object.Key, at chartdoc.Field) (_ chartdoc.Field, _ object.Key, ok bool) {
	switch found := c.find(key); {
	case len(found) == 1:
		c.others[found[0]] = chartdoc.Read(c.documents[found[0]].Tree)
		return c.others[found[0]].Get("spec"), c.documents[found[0]].Key, true
	case len(found) > 1:
		at.Failf("its %s is declared more than once; remove all but one, or write their namespaces", key.Kind)
	case c.isUnread(key):
		at.Failf("its %s is in a file that cannot be read; mend that", key.Kind)
	}
	return chartdoc.Field{}, object.Key{}, false
}

// target moves the chart to another namespace than that of its object, if the field names one.
// What the object refers to stays where that is.
func (c *conversion) target(f chartdoc.Field) {
	if namespace := chartdoc.Namespace(f); namespace != "" && namespace != c.key.Namespace {
		c.chart.Namespace, c.chart.Predecessor.ValuesNamespace = namespace, c.key.Namespace
	}
}

// needNamespace refuses an object whose own namespace matters apart from the chart's, and is not written.
func (c *conversion) needNamespace() {
	if c.key.Namespace == "" && c.chart.Namespace != "" {
		c.doc.Get("metadata", "namespace").Failf("it is needed beside spec.targetNamespace; add it")
	}
}

// secretName reads a reference to a Secret, if there is one.
func secretName(ref chartdoc.Field) string { return chartdoc.ObjectName(ref.Only("name").Get("name")) }

// refuse notes a fault if a field is set to anything but its zero value.
func refuse(f chartdoc.Field, remedy string) {
	if !fields.IsZero(f.Value()) {
		f.Failf("tend cannot honour this; %s", remedy)
	}
}

// refuseUnless notes a fault if a field is set to anything but one of honoured.
func refuseUnless(f chartdoc.Field, remedy string, honoured ...string) {
	if !slices.Contains(honoured, f.Text()) {
		refuse(f, remedy)
	}
}

// The remedies that several fields share.
const (
	remedyPlainHTTP = "serve the chart over TLS, and remove it"
	remedyPassLogin = "a login goes only to the repository's own host, so serve the archives from there, and remove it"
)

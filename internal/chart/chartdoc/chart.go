package chartdoc

import (
	"errors"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// MaxReleaseName is the length of the longest name that Helm gives a release.
const MaxReleaseName = 53

// Files reads what a document names. field is where it does so, which decides what a
// relative name starts from.
type Files interface {
	// Chart reads a chart's directory or archive.
	Chart(name string, field []string) ([]chartspec.File, error)
	// Values reads a file of values.
	Values(name string, field []string) (Text, error)
	// Patch reads a file with a patch.
	Patch(name string, field []string) (Text, error)
}

// A Text is a file in plain text. StandIn is nil if nothing in it is sensitive.
type Text struct{ Content, StandIn []byte }

// IsChart reports whether a kind is meant to be that of a Chart.
func IsChart(kind schema.GroupKind) bool {
	return kind.Group == chartspec.Kind().Group && strings.EqualFold(kind.Kind, chartspec.Kind().Kind)
}

// Decode returns the chart that a document declares, less its Source and Line, or else all its faults.
func Decode(obj fields.Tree, files Files) (chartspec.Chart, []*changeset.FieldError) {
	doc := Read(obj).Only("apiVersion", "kind", "metadata", "spec")
	doc.Get("apiVersion").OneOf(chartspec.Kind().GroupVersion().String())
	doc.Get("kind").OneOf(chartspec.Kind().Kind)
	doc.Get("metadata").Only("name", "namespace", "labels", "annotations", "creationTimestamp")
	spec := doc.Get("spec").Only("chart", "repo", "version", "releaseName", "values", "valuesFrom", "patches", "credentials", "crds", "hooks")

	c := Head(doc)
	if release := spec.Get("releaseName"); release.Present() {
		c.Release = ReleaseName(release)
	} else if len(c.Name) > MaxReleaseName {
		doc.Get("metadata", "name").Failf("it is too long for a release; use at most %d characters, or set spec.releaseName", MaxReleaseName)
	}
	c.Ref, c.Files = chartOf(spec, files)
	c.Credentials = ObjectName(spec.Get("credentials"))
	for _, item := range spec.Get("valuesFrom").Items() {
		c.Values = append(c.Values, valuesFrom(item, files))
	}
	c.Values = append(c.Values, InlineValues(spec.Get("values"))...)
	var patches Patches
	for _, item := range spec.Get("patches").Items() {
		patches.Add(item, files)
	}
	c.Patches, c.StandInPatches = patches.Encode()
	c.SkipCRDs = spec.Get("crds").OneOf("skip") != ""
	hooks := spec.Get("hooks")
	c.NoHooks = hooks.Present() && !hooks.Bool()

	if faults := doc.Faults(); len(faults) > 0 {
		return chartspec.Chart{}, faults
	}
	return c, nil
}

// Head returns a chart with the name, the namespace and the controls of a document.
func Head(doc Field) chartspec.Chart {
	metadata := doc.Get("metadata")
	c := chartspec.Chart{
		Name: ObjectName(metadata.Get("name")), Namespace: Namespace(metadata.Get("namespace")),
		Labels: controls(metadata.Get("labels")), Annotations: controls(metadata.Get("annotations")),
	}
	err := desired.CheckControls(c.Labels, c.Annotations)
	if fault, ok := errors.AsType[*changeset.FieldError](err); ok {
		*doc.faults = append(*doc.faults, fault)
	} else if err != nil {
		metadata.Get("annotations").Failf("%w", err)
	}
	return c
}

// controls leaves out the annotation of sensitive fields, which speaks of the document itself.
func controls(pairs Field) map[string]string {
	var found map[string]string
	for _, key := range pairs.Keys() {
		if !strings.HasPrefix(key, object.Prefix) || key == object.AnnotationSensitive {
			continue
		}
		if found == nil {
			found = map[string]string{}
		}
		found[key] = pairs.Get(key).Text()
	}
	return found
}

// ReleaseName reads the name of a release, if there is one.
func ReleaseName(f Field) string {
	name := f.Text()
	if f.Present() && (len(name) > MaxReleaseName || len(validation.IsDNS1123Subdomain(name)) > 0) {
		f.Failf("it cannot name a release; use at most %d lower-case letters, digits, and inner dashes and dots", MaxReleaseName)
	}
	return name
}

// ObjectName reads the name of an object, if there is one.
func ObjectName(f Field) string {
	name := f.Text()
	if f.Present() && len(validation.IsDNS1123Subdomain(name)) > 0 {
		f.Failf("it is not a valid name; use lower-case letters, digits, and inner dashes and dots")
	}
	return name
}

// Namespace reads the name of a namespace, if there is one.
func Namespace(f Field) string {
	name := f.Text()
	if name != "" && len(validation.IsDNS1123Label(name)) > 0 {
		f.Failf("it cannot name a namespace; use at most 63 lower-case letters, digits and inner dashes")
	}
	return name
}

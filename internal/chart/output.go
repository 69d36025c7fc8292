package chart

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/chart/templates"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/kustomize/patch"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/objfile"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/quirks"
)

// A document is one object of a chart's output.
type document struct {
	// key has the release's namespace if the object names none, whatever its kind.
	key      object.Key
	version  string
	template string
	// ordinal counts the objects of its template.
	ordinal int
	hook    *hook.Hook
	// rendered is as the template gave it, and is shared between runs. tree is the same until it is edited.
	rendered, tree fields.Tree
	edited         bool
	hasCertificate bool
	// static says that it is from a crds directory, and retained that it is from another run.
	static, retained bool
}

// runs reports whether it is a hook that is waited for until it ends.
func (d *document) runs() bool { return d.hook != nil && hook.Runs(d.key.GroupKind) }

// edit makes the tree the document's own.
func (d *document) edit() {
	if !d.edited {
		d.tree, d.edited = runtime.DeepCopyJSON(d.tree), true
	}
}

// set changes a field that the document has.
func (d *document) set(path fields.Pointer, value any) {
	d.edit()
	switch last := path[len(path)-1]; holder := path[:len(path)-1].In(d.tree).(type) {
	case fields.Tree:
		holder[last] = value
	case []any:
		i, _ := strconv.Atoi(last)
		holder[i] = value
	}
}

// An output is the result of one run.
type output struct {
	pass *stable.Pass
	// digest is that of the texts.
	digest string
	// members are the objects that the chart declares.
	members, deleteHooks []*document
	byKey                map[object.Key]*document
	testHooks            int
	warnings             []string

	// lookups has what each lookup by name has found in the cluster, or nil. answered are those that missed.
	lookups  map[object.Key]fields.Tree
	answered []object.Key
	// denied are those that a preview may not make.
	denied []denial
	// sawSecrets says that a lookup has given something secret, and lookupErr why one has failed.
	sawSecrets bool
	lookupErr  error
}

func (o *output) add(d *document) {
	if o.byKey == nil {
		o.byKey = map[object.Key]*document{}
	}
	o.members, o.byKey[d.key] = append(o.members, d), d
}

// find returns the member that a lookup has named, or nil. A kind without a namespace is looked up without one.
func (o *output) find(key object.Key) *document {
	if d := o.byKey[key]; d != nil || key.Namespace != "" {
		return d
	}
	for _, d := range o.members {
		if d.key.GroupKind == key.GroupKind && d.key.Name == key.Name {
			return d
		}
	}
	return nil
}

func (o *output) secrets() []*document {
	return collections.Filter(o.members, func(d *document) bool { return object.IsSecret(d.key.GroupKind) })
}

// rendered returns the documents that this run has given.
func (o *output) rendered() []*document {
	return collections.Filter(slices.Concat(o.members, o.deleteHooks), func(d *document) bool { return !d.retained })
}

// twinOf returns what this output has for a document of another, or nil. The name may differ.
func (o *output) twinOf(d *document) fields.Tree {
	if twin := o.byKey[d.key]; twin != nil && twin.template == d.template && (d.hook == nil || twin.ordinal == d.ordinal) {
		return twin.rendered
	}
	for _, twin := range o.rendered() {
		if twin.template == d.template && twin.ordinal == d.ordinal && twin.key.GroupKind == d.key.GroupKind {
			return twin.rendered
		}
	}
	return nil
}

// An outputError is a fault in what a template has given.
type outputError struct {
	template string
	changeset.Problem
}

func (e outputError) Error() string {
	return fmt.Sprintf("in the output of %s, at line %d: %v", e.template, e.Line, e.Err)
}

// A parser remembers what the texts of earlier runs have come to.
type parser struct {
	known collections.LockedMap[[2]string, *parsed]
}

type parsed struct {
	objects  []fields.Tree
	warnings []string
	err      error
}

func (p *parser) parse(release string, f chartspec.File) *parsed {
	id := [2]string{f.Name, string(f.Data)}
	if known := p.known.Get(id); known != nil {
		return known
	}
	file, duplicates := objfile.ParseRendered(release+"/"+f.Name, f.Data)
	result := &parsed{}
	if len(file.Errors) > 0 {
		result.err = outputError{f.Name, file.Errors[0]}
	}
	for _, line := range duplicates {
		result.warnings = append(result.warnings, fmt.Sprintf("the output of %s sets a key a second time at line %d; the last one counts", f.Name, line))
	}
	for _, o := range file.Objects {
		obj, _ := fields.Decode(o.JSON) // it was encoded just now
		result.objects = append(result.objects, obj)
	}
	p.known.Set(id, result)
	return result
}

// ownAPIs returns the API versions that a file of the chart's CRDs will add to the cluster.
func (j *job) ownAPIs(f chartspec.File) (apis []string) {
	if j.Chart.SkipCRDs || !j.result.UsesAPIs {
		return nil
	}
	for _, obj := range j.parser.parse(j.name, f).objects {
		apis = append(apis, quirks.APIVersionsOf(obj)...)
	}
	return apis
}

// collect parses the texts of a run, patches the objects, and sorts them into the output.
func (j *job) collect(out *output, texts templates.Output, patches []byte) error {
	if j.Chart.SkipCRDs {
		texts.CRDs = nil
	}
	files := slices.Concat(texts.CRDs, texts.Manifests)
	results := make([]*parsed, len(files))
	parallel.Compute(len(files), func(i int) { results[i] = j.parser.parse(j.name, files[i]) })
	out.warnings = texts.Warnings
	var documents []*document
	for i, f := range files {
		if results[i].err != nil {
			return results[i].err
		}
		out.warnings = append(out.warnings, results[i].warnings...)
		hasCertificate := i >= len(texts.CRDs) && (bytes.Contains(f.Data, []byte(pemStart)) || bytes.Contains(f.Data, []byte(encodedPEMStart)))
		for ordinal, obj := range results[i].objects {
			documents = append(documents, &document{template: f.Name, ordinal: ordinal, rendered: obj, static: i < len(texts.CRDs), hasCertificate: hasCertificate})
		}
	}
	documents, err := patched(documents, patches)
	for _, d := range documents {
		kind := schema.FromAPIVersionAndKind(fields.String(d.rendered, "apiVersion"), fields.String(d.rendered, "kind"))
		d.key = object.Key{GroupKind: kind.GroupKind(), Namespace: cmp.Or(fields.String(d.rendered, "metadata", "namespace"), j.namespace), Name: fields.String(d.rendered, "metadata", "name")}
		if d.version, d.tree = kind.Version, d.rendered; !d.static {
			d.hook = hook.Of(fields.StringMap(d.rendered, "metadata", "annotations"))
		}
	}
	j.sort(out, documents)
	return err
}

func patched(documents []*document, patches []byte) ([]*document, error) {
	if patches == nil {
		return documents, nil
	}
	objects := make([][]byte, len(documents))
	for i, d := range documents {
		objects[i] = fields.Encode(d.rendered)
	}
	objects, err := patch.Apply(objects, patches)
	if err != nil {
		return nil, err
	}
	for i, d := range documents {
		d.rendered, _ = fields.Decode(objects[i]) // a patch may have deleted it
	}
	return collections.Filter(documents, func(d *document) bool { return d.rendered != nil }), nil
}

// sort tells the members from the hooks for other occasions than a rollout.
func (j *job) sort(out *output, documents []*document) {
	var members []*document
	for _, d := range documents {
		switch h := d.hook; {
		case h == nil:
			members = append(members, d)
		case j.Chart.NoHooks:
		default:
			if h.On(hook.PreDelete) || h.On(hook.PostDelete) {
				out.deleteHooks = append(out.deleteHooks, d)
			}
			if h.In(true) || h.In(false) {
				members = append(members, d)
			} else if h.On(hook.Test) {
				out.testHooks++
			}
		}
	}
	// Helm creates a hook anew for each event, so several may have one name, or that of an ordinary object.
	rank := func(d *document) int {
		return slices.Index([]bool{d.hook == nil, d.hook != nil && d.hook.In(j.record.Install), true}, true)
	}
	byKey := collections.GroupBy(members, func(d *document) object.Key { return d.key })
	for _, d := range members {
		first := slices.MinFunc(byKey[d.key], func(a, b *document) int { return cmp.Compare(rank(a), rank(b)) })
		switch {
		case d == first, d.hook == nil && !d.static, j.Offline:
		case d.runs() && rank(d) == rank(first) && !slices.Equal(d.hook.Events, first.hook.Events):
			d.key.Name = strings.TrimRight(d.key.Name[:min(len(d.key.Name), 60)], "-.") + "-2"
			d.set(fields.Pointer{"metadata", "name"}, d.key.Name)
		default:
			continue
		}
		out.add(d)
	}
}

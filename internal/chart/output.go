package chart

import (
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/rendered"
	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/chart/templates"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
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

// ownAPIs returns the API versions that a file of the chart's CRDs will add to the cluster.
func (j *job) ownAPIs(f chartspec.File) (apis []string) {
	if j.Chart.SkipCRDs || !j.result.UsesAPIs {
		return nil
	}
	for _, obj := range j.parser.Objects(j.name, f) {
		apis = append(apis, quirks.APIVersionsOf(obj)...)
	}
	return apis
}

// collect puts the documents of a run into its output.
func (j *job) collect(out *output, texts templates.Output, patches []byte) error {
	found, err := j.parser.Collect(texts, rendered.Options{
		Release: j.name, Namespace: j.namespace, Patches: patches,
		SkipCRDs: j.Chart.SkipCRDs, NoHooks: j.Chart.NoHooks, Install: j.record.Install, Rollback: j.Rollback, Offline: j.Offline,
	})
	out.testHooks, out.warnings = found.TestHooks, found.Warnings
	for _, r := range found.Documents {
		d := &document{
			key: r.Key, version: r.Version, template: r.Template, ordinal: r.Ordinal, hook: r.Hook,
			rendered: r.Tree, tree: r.Tree, static: r.Static, hasCertificate: r.HasCertificate,
		}
		if r.Renamed {
			d.set(fields.Pointer{"metadata", "name"}, d.key.Name)
		}
		if r.DeleteHook {
			out.deleteHooks = append(out.deleteHooks, d)
		}
		if r.Member {
			out.add(d)
		}
	}
	return err
}

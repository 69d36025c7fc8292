// Package rendered turns the texts of one run of a chart's templates into documents: it parses
// them, applies the Chart's patches, and tells the members from the other hooks.
package rendered

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/chart/templates"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/kustomize/patch"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
)

// Options are what decides the documents, besides the texts.
type Options struct {
	Release, Namespace string
	// Patches are as [patch.Apply] takes them, or nil.
	Patches           []byte
	SkipCRDs, NoHooks bool
	// Install says that the run is no upgrade, which decides among hooks of one name.
	Install bool
	// Rollback makes members of the hooks for one, and prefers them among hooks of one name.
	Rollback bool
	// Offline keeps all the objects that have one name.
	Offline bool
}

// runs reports whether a hook has a part in this rollout.
func (o Options) runs(h *hook.Hook) bool {
	if o.Rollback {
		return h.InRollback()
	}
	return h.In(o.Install)
}

// A Document is one object of a run.
type Document struct {
	// Key has the release's namespace if the object names none, whatever its kind.
	Key               object.Key
	Version, Template string
	// Ordinal counts the objects of its template.
	Ordinal int
	Hook    *hook.Hook
	// Tree is shared between runs, and must not be changed.
	Tree fields.Tree
	// Static says that it is from a crds directory.
	Static bool
	// HasCertificate says that the text of its template has one.
	HasCertificate bool
	// Member says that the chart declares it, and DeleteHook that it runs at an uninstall.
	// It may be both, or neither.
	Member, DeleteHook bool
	// Renamed says that Key has another name than Tree, as another hook has that one.
	Renamed bool
}

// An Output is what the texts of a run come to.
type Output struct {
	Documents []*Document
	TestHooks int
	Warnings  []string
}

// Collect parses the texts of a run, and patches and sorts the objects. After an error, the
// output has only warnings.
func (p *Parser) Collect(texts templates.Output, opts Options) (Output, error) {
	if opts.SkipCRDs {
		texts.CRDs = nil
	}
	files := slices.Concat(texts.CRDs, texts.Manifests)
	results := make([]*parsed, len(files))
	parallel.Compute(len(files), func(i int) { results[i] = p.parse(opts.Release, files[i]) })
	out := Output{Warnings: texts.Warnings}
	var documents []*Document
	for i, f := range files {
		if results[i].err != nil {
			return out, results[i].err
		}
		out.Warnings = append(out.Warnings, results[i].warnings...)
		hasCertificate := i >= len(texts.CRDs) && (bytes.Contains(f.Data, []byte(pemStart)) || bytes.Contains(f.Data, []byte(encodedPEMStart)))
		for ordinal, obj := range results[i].objects {
			documents = append(documents, &Document{Template: f.Name, Ordinal: ordinal, Tree: obj, Static: i < len(texts.CRDs), HasCertificate: hasCertificate})
		}
	}
	documents, err := patched(documents, opts.Patches)
	for _, d := range documents {
		kind := schema.FromAPIVersionAndKind(fields.String(d.Tree, "apiVersion"), fields.String(d.Tree, "kind"))
		d.Key = object.Key{GroupKind: kind.GroupKind(), Namespace: cmp.Or(fields.String(d.Tree, "metadata", "namespace"), opts.Namespace), Name: fields.String(d.Tree, "metadata", "name")}
		if d.Version = kind.Version; !d.Static {
			d.Hook = hook.Of(fields.StringMap(d.Tree, "metadata", "annotations"))
		}
	}
	out.Documents = documents
	out.sort(opts)
	return out, err
}

func patched(documents []*Document, patches []byte) ([]*Document, error) {
	if patches == nil {
		return documents, nil
	}
	objects := make([][]byte, len(documents))
	for i, d := range documents {
		objects[i] = fields.Encode(d.Tree)
	}
	objects, err := patch.Apply(objects, patches)
	if err != nil {
		return nil, err
	}
	for i, d := range documents {
		d.Tree, _ = fields.Decode(objects[i]) // a patch may have deleted it
	}
	return collections.Filter(documents, func(d *Document) bool { return d.Tree != nil }), nil
}

// sort tells the members from the hooks for other occasions than a rollout.
func (out *Output) sort(opts Options) {
	var members []*Document
	for _, d := range out.Documents {
		switch h := d.Hook; {
		case h == nil:
			members = append(members, d)
		case opts.NoHooks:
		default:
			d.DeleteHook = h.On(hook.PreDelete) || h.On(hook.PostDelete)
			if h.In(true) || h.In(false) || opts.Rollback && h.InRollback() {
				members = append(members, d)
			} else if h.On(hook.Test) {
				out.TestHooks++
			}
		}
	}
	// Helm creates a hook anew for each event, so several may have one name, or that of an ordinary object.
	rank := func(d *Document) int {
		return slices.Index([]bool{d.Hook == nil, d.Hook != nil && opts.runs(d.Hook), true}, true)
	}
	byKey := collections.GroupBy(members, func(d *Document) object.Key { return d.Key })
	for _, d := range members {
		first := slices.MinFunc(byKey[d.Key], func(a, b *Document) int { return cmp.Compare(rank(a), rank(b)) })
		switch {
		case d == first, d.Hook == nil && !d.Static, opts.Offline:
		case d.Hook != nil && hook.Runs(d.Key.GroupKind) && rank(d) == rank(first) && !slices.Equal(d.Hook.Events, first.Hook.Events):
			d.Key.Name = strings.TrimRight(d.Key.Name[:min(len(d.Key.Name), 60)], "-.") + "-2"
			d.Renamed = true
		default:
			continue
		}
		d.Member = true
	}
}

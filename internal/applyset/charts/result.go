package charts

import (
	"cmp"
	"maps"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/release"
)

// A result is the last render of a chart. After one that has failed it has the error beside the
// objects of the one before, so that those are still repaired.
type result struct {
	chart *chartspec.Chart
	// former is the app whose record of the release stands in for the set's own, if there is one.
	former object.Set
	// Rendering has no objects, as the documents take a tenth of their room.
	release.Rendering
	release   changeset.Release
	documents []changeset.Document
	// definitions are the API versions of its CRDs, and static those of its crds directories.
	definitions, static []string
	err                 error

	// apis and reads are what it depends on in the cluster, and inputs in the files.
	apis   []string
	reads  []read
	inputs declarations
	// due is when to render it again, and retry counts the failures.
	due   time.Time
	retry backoff.Retry
	// pace counts the renders in a row that the cluster has called for, and puts off the next.
	pace backoff.Retry
}

// newResult returns that of a chart which has not been rendered.
func newResult(set object.Set, c *chartspec.Chart) *result {
	return &result{chart: c, release: changeset.Release{ID: release.ID(set, c), Key: c.Key(set)}}
}

// saw reports whether the render was told of just these APIs. It knew of its own CRDs before they were served.
func (r *result) saw(apis []string) bool {
	return sets.New(r.apis...).Insert(r.static...).Equal(sets.New(apis...).Insert(r.static...))
}

// take makes a rendering the result.
func (r *result) take(req release.Request, rendering release.Rendering) error {
	c, id, record := req.Chart, r.release.ID, rendering.Record
	if record == nil { // too little could be read for a preview
		r.Rendering = rendering
		return nil
	}
	objects := rendering.Objects
	if !req.Offline {
		secret, err := record.Manifest(release.Address(req.Set, id), req.Previous)
		if err != nil {
			return err
		}
		objects = append(objects, release.Object{Tree: secret})
	}
	r.documents, r.definitions, r.static = make([]changeset.Document, len(objects)), nil, nil
	parallel.Compute(len(objects), func(i int) {
		obj := maps.Clone(objects[i].Tree) // two objects may share theirs
		obj["metadata"] = runtime.DeepCopyJSON(fields.Map(obj, "metadata"))
		addControls(obj, c)
		// Offline it is unknown which kinds have a namespace. The engine ignores that of the others.
		if meta := fields.Map(obj, "metadata"); !req.Offline {
			meta["namespace"] = cmp.Or(fields.String(meta, "namespace"), c.Key(req.Set).Namespace)
			fields.Ensure(meta, "annotations")[object.AnnotationChart] = id
		}
		r.documents[i] = changeset.Document{JSON: fields.Encode(obj), Source: c.Source, Line: c.Line, File: objects[i].Template, Rendered: true}
	})
	for _, o := range objects {
		apis := quirks.APIVersionsOf(o.Tree)
		if r.definitions = append(r.definitions, apis...); o.Static {
			r.static = append(r.static, apis...)
		}
	}
	// Only the first render of a revision knows that it is from Helm.
	sameRevision := r.release.Trigger == record.Trigger()
	r.release = changeset.Release{
		ID: id, Key: c.Key(req.Set), Trigger: record.Trigger(),
		Summary: release.Summary{Name: rendering.Name, Version: rendering.Version, Source: c.Source, Revision: record.Revision, Since: record.Now, Install: record.Install},
		Settled: rendering.Settled || sameRevision && r.release.Settled, Stable: rendering.Stable,
		Recovered: rendering.Recovered || sameRevision && r.release.Recovered,
	}
	rendering.Objects = nil
	r.Rendering = rendering
	return nil
}

// addControls gives an object the controls of its Chart, unless it has its own.
func addControls(obj fields.Tree, c *chartspec.Chart) {
	isRecord := obj["type"] == object.ChartRecordType
	for key, value := range c.Labels {
		// Each run of a hook deletes the last.
		if key == object.LabelPrune && runsAsHook(obj) {
			continue
		}
		if labels := fields.Ensure(obj, "metadata", "labels"); labels[key] == nil {
			labels[key] = value
		}
	}
	for key, value := range c.Annotations {
		if key == object.AnnotationIgnore {
			value = existingPointers(obj, value)
		}
		// The record has to change with the chart, and before all else.
		if own := fields.String(obj, object.AnnotationPath(key)...); value == "" || isRecord {
			continue
		} else if own != "" && key != object.AnnotationIgnore && key != object.AnnotationAfter {
			value = own
		} else if own != "" {
			value = own + "," + value
		}
		fields.Ensure(obj, "metadata", "annotations")[key] = value
	}
}

func runsAsHook(obj fields.Tree) bool {
	kind := schema.FromAPIVersionAndKind(fields.String(obj, "apiVersion"), fields.String(obj, "kind"))
	return hook.Runs(kind.GroupKind()) && hook.Of(fields.StringMap(obj, "metadata", "annotations")) != nil
}

// existingPointers returns those of a list of pointers that lead to a field of the object. One
// that is malformed stays, so that it is reported.
func existingPointers(obj fields.Tree, list string) string {
	texts := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == '\n' })
	return strings.Join(collections.Filter(texts, func(text string) bool {
		pointer, err := fields.ParsePointer(strings.TrimSpace(text))
		return err != nil || pointer.In(obj) != nil
	}), ",")
}

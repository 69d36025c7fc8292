package chart_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/chart"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/normalize"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/internal/testing/objecttest"
)

const namespace = "shop"

type files = map[string]string

// A world is the release "db" of one chart, with a cluster in memory. Its objects are named Kind/name.
type world struct {
	t *testing.T
	// files are those of the chart, values the Chart's own, and secretValues those that it takes from a Secret.
	files                files
	values, secretValues string
	// forbidden is a kind that may not be read.
	forbidden string

	record fields.Tree
	known  release.Summary

	objects map[string]fields.Tree
	version int
}

// newWorld has the chart "app" with some templates, which are named without their directory.
func newWorld(t *testing.T, templates files) *world {
	w := &world{t: t, files: files{"Chart.yaml": metadata("1.0.0")}, objects: map[string]fields.Tree{}}
	for name, text := range templates {
		w.files["templates/"+name] = text
	}
	return w
}

func metadata(version string, more ...string) string {
	return "apiVersion: v2\nname: app\nversion: " + version + "\n" + strings.Join(more, "\n")
}

// manifest returns an object with some lines below a field.
func manifest(kind, name, field string, lines ...string) string {
	version := cmp.Or(map[string]string{"Job": "batch/v1", "Deployment": "apps/v1"}[kind], "v1")
	return fmt.Sprintf("\n---\napiVersion: %s\nkind: %s\nmetadata:\n  name: %s\n%s:\n  %s\n", version, kind, name, field, strings.Join(lines, "\n  "))
}

func secret(name string, lines ...string) string {
	return manifest("Secret", name, "stringData", lines...)
}

func configMap(name string, lines ...string) string {
	return manifest("ConfigMap", name, "data", lines...)
}

func hookJob(name, events string) string {
	return manifest("Job", name+"\n  annotations: {helm.sh/hook: '"+events+"'}", "spec", "backoffLimit: 0")
}

func idOf(obj fields.Tree) string {
	return fields.String(obj, "kind") + "/" + fields.String(obj, "metadata", "name")
}

func (w *world) Live(_ context.Context, kind schema.GroupVersionKind, _, name string) (fields.Tree, error) {
	if err := w.denial(kind, name); err != nil {
		return nil, err
	}
	return runtime.DeepCopyJSON(w.objects[kind.Kind+"/"+name]), nil
}

func (w *world) Lookup(ctx context.Context, kind schema.GroupVersionKind, namespace, name string) (fields.Tree, error) {
	return w.Live(ctx, kind, namespace, name)
}

func (w *world) List(_ context.Context, kind schema.GroupVersionKind, _, selector string) (all []fields.Tree, _ error) {
	wanted, err := labels.Parse(selector)
	if err = cmp.Or(err, w.denial(kind, "")); err != nil {
		return nil, err
	}
	for _, id := range slices.Sorted(maps.Keys(w.objects)) {
		if obj := w.objects[id]; obj["kind"] == kind.Kind && wanted.Matches(labels.Set(fields.StringMap(obj, "metadata", "labels"))) {
			all = append(all, runtime.DeepCopyJSON(obj))
		}
	}
	return all, nil
}

func (w *world) denial(kind schema.GroupVersionKind, name string) error {
	if kind.Kind != w.forbidden {
		return nil
	}
	return apierrors.NewForbidden(schema.GroupResource{Resource: kind.Kind}, name, errors.New(`User "viewer" cannot get resource "it"`))
}

type option = func(*release.Request)

func rotating(r *release.Request)   { r.Rotate = true }
func takingOver(r *release.Request) { r.TakeOver = true }

// request is that of a new process, which has read the record from its Secret.
func (w *world) request(options ...option) release.Request {
	w.t.Helper()
	c := &chartspec.Chart{Name: "db", Values: []chartspec.Values{{Name: "values", YAML: []byte(w.values)}}}
	for _, name := range slices.Sorted(maps.Keys(w.files)) {
		c.Files = append(c.Files, chartspec.File{Name: name, Data: []byte(w.files[name])})
	}
	if w.secretValues != "" {
		w.put(secret("values", fmt.Sprintf("values.yaml: %q", w.secretValues)))
		c.Values = append(c.Values, chartspec.Values{Name: "a Secret", Secret: "values", Key: "values.yaml"})
	}
	req := release.Request{
		Set: object.Set{Name: "shop", Namespace: namespace}, Chart: c, Cluster: w, KubeVersion: "v1.33.0", APIVersions: []string{"v1"},
		Known: w.known, Blind: w.forbidden == object.KindSecret, Now: time.Now(),
	}
	if w.record != nil && !req.Blind {
		var err error
		req.Previous, err = release.Decode(w.record)
		w.check(err)
	}
	for _, o := range options {
		o(&req)
	}
	return req
}

func (w *world) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// A result is a rendering, with the Secret of its record.
type result struct {
	release.Rendering
	record fields.Tree
}

func (w *world) render(options ...option) result {
	w.t.Helper()
	req := w.request(options...)
	rendering, err := new(chart.Renderer).Render(w.t.Context(), req)
	w.check(err)
	r := result{Rendering: rendering}
	if r.Record != nil {
		r.record, err = r.Record.Manifest(release.Address(req.Set, "shop/db"), req.Previous)
		w.check(err)
	}
	return r
}

// failure returns the error of a render, which must have each of some texts.
func (w *world) failure(texts []string, options ...option) string {
	w.t.Helper()
	_, err := new(chart.Renderer).Render(w.t.Context(), w.request(options...))
	if err == nil {
		w.t.Fatalf("it renders, and should fail with %q", texts)
	}
	wantAll(w.t, err.Error(), texts...)
	return err.Error()
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q lacks %q", text, part)
		}
	}
}

func (r result) object(id string) fields.Tree {
	for _, o := range r.Objects {
		if idOf(o.Tree) == id {
			return o.Tree
		}
	}
	return nil
}

func (r result) warnings() string { return strings.Join(r.Warnings, "\n") }

// apply renders the chart and writes the result. A second run must then have nothing to write.
func (w *world) apply(options ...option) result {
	w.t.Helper()
	r := w.render(options...)
	w.write(r)
	if writes := w.write(w.render()); len(writes) > 0 {
		w.t.Fatalf("a second run writes %v", writes)
	}
	return r
}

// write does what the engine does with a result, and returns what it has written or deleted.
func (w *world) write(r result) (writes []string) {
	w.t.Helper()
	if w.forbidden == "" && !fields.Equal(w.record, r.record) {
		w.record, writes = r.record, append(writes, "the record")
	}
	if r.Record != nil {
		w.known = release.Summary{Version: r.Version, Revision: r.Record.Revision, Since: r.Record.Now, Install: r.Record.Install, Succeeded: true}
	}
	for _, o := range r.Objects {
		obj, live := w.sent(o.Tree), w.objects[idOf(o.Tree)]
		if live != nil && (object.IsCreateOnly(obj) || fields.Equal(unmarked(obj), unmarked(live))) {
			obj = live
		} else {
			w.store(obj)
			writes = append(writes, idOf(obj))
		}
		fields.Ensure(obj, "metadata", "annotations")[object.AnnotationChart] = "shop/db"
	}
	for id, live := range w.objects {
		if fields.String(live, object.AnnotationPath(object.AnnotationChart)...) != "" && r.object(id) == nil && !r.Incomplete {
			delete(w.objects, id)
			writes = append(writes, "the delete of "+id)
		}
	}
	return writes
}

func unmarked(obj fields.Tree) fields.Tree {
	return fields.Without(obj, []fields.Pointer{
		{"metadata", "resourceVersion"}, object.AnnotationPath(object.AnnotationChart), object.AnnotationPath(object.AnnotationSensitive),
		object.AnnotationPath("meta.helm.sh/release-name"), object.AnnotationPath("meta.helm.sh/release-namespace"),
	})
}

// sent returns an object as the server would store it.
func (w *world) sent(obj fields.Tree) fields.Tree {
	w.t.Helper()
	obj = runtime.DeepCopyJSON(obj)
	w.check(normalize.Object(schema.FromAPIVersionAndKind(fields.String(obj, "apiVersion"), fields.String(obj, "kind")).GroupKind(), obj))
	fields.Ensure(obj, "metadata")["namespace"] = namespace
	return obj
}

func (w *world) store(obj fields.Tree) {
	w.version++
	fields.Ensure(obj, "metadata")["resourceVersion"] = fmt.Sprint(w.version)
	w.objects[idOf(obj)] = obj
}

// put writes an object by hand.
func (w *world) put(manifest string) {
	w.t.Helper()
	w.store(w.sent(objecttest.Tree(w.t, manifest)))
}

// edit changes the password in the Secret db by hand.
func (w *world) edit(value string) {
	w.t.Helper()
	w.store(w.sent(fields.With(w.objects["Secret/db"], fields.Setting{Path: fields.Path("stringData", "password"), Value: value})))
}

// secret returns the live value of NAME/KEY, which must have one.
func (w *world) secret(place string) string {
	w.t.Helper()
	name, key, _ := strings.Cut(place, "/")
	value := credential.Value(w.objects["Secret/"+name], key)
	if len(value) == 0 {
		w.t.Fatalf("the Secret %s has no key %s", name, key)
	}
	return string(value)
}

// secrets returns all live values, by NAME/KEY.
func (w *world) secrets() map[string]string {
	all := map[string]string{}
	for id, obj := range w.objects {
		if name, ok := strings.CutPrefix(id, "Secret/"); ok && obj["type"] == nil {
			for key := range fields.Map(obj, "data") {
				all[name+"/"+key] = string(credential.Value(obj, key))
			}
		}
	}
	return all
}

// wantKept checks that some values, by NAME/KEY, are still live.
func (w *world) wantKept(before map[string]string) {
	w.t.Helper()
	for place, was := range before {
		if is := w.secret(place); is != was {
			w.t.Errorf("%s has changed from %.60q to %.60q", place, was, is)
		}
	}
}

func (w *world) data(name, key string) string {
	return fields.String(w.objects["ConfigMap/"+name], "data", key)
}

// masked returns the text of an object without its sensitive fields.
func masked(obj fields.Tree) string {
	obj = runtime.DeepCopyJSON(obj)
	sensitive.Of(obj).Replace(obj, nil, func(_, _ any) (_, _ any) { return "***", nil })
	return string(fields.Encode(obj))
}

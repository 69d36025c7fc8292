package partial_test

import (
	"cmp"
	"encoding/json"
	"maps"
	"math/rand"
	"reflect"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/apitesting/fuzzer"
	metafuzzer "k8s.io/apimachinery/pkg/apis/meta/fuzzer"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/partial"
	"github.com/kubetend/tend/internal/wire"
)

type builtin interface {
	wire.Typed
	metav1.Object
	Marshal() ([]byte, error)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// cut returns what the paths keep of an object that has come in a format, less its identity.
func cut(t *testing.T, o builtin, format wire.Format, paths ...string) fields.Tree {
	t.Helper()
	selection, err := partial.Select(partial.OfType(reflect.TypeOf(o)), paths, false)
	if err != nil {
		t.Fatalf("%T: %v", o, err)
	}
	raw := wire.Object{Format: format, Data: must(json.Marshal(o))}
	if format == wire.Protobuf {
		raw.Data = must(o.Marshal())
	}
	raw.Data = (&wire.Trimmer{Mask: &selection.Mask}).Trim(raw).Data
	typ := must(wire.TypeOf(func() builtin { return reflect.New(reflect.TypeOf(o).Elem()).Interface().(builtin) }))
	kept, err := typ.Decode(raw, schema.GroupVersionKind{})
	if err != nil {
		t.Fatalf("%v of %v", err, paths)
	}
	return pruned(must(fields.Decode(must(json.Marshal(kept))))).(fields.Tree)
}

// pruned drops the zero fields, which a Go type has whether or not they were kept.
func pruned(value any) any {
	switch value := value.(type) {
	case fields.Tree:
		maps.DeleteFunc(value, func(_ string, inner any) bool { return fields.IsZero(pruned(inner)) })
	case []any:
		for _, item := range value {
			pruned(item)
		}
	}
	return value
}

func TestPathsKeepTheSameInBothFormats(t *testing.T) {
	const lastApplied = "kubectl.kubernetes.io/last-applied-configuration"
	var pod corev1.Pod
	if err := yaml.UnmarshalStrict([]byte(`
metadata:
  name: web
  resourceVersion: "7"
  generation: 2
  labels: {app: web}
  annotations: {example.com/a.b: x, other: z, `+lastApplied+`: all}
  ownerReferences: [{name: owner}]
  deletionTimestamp: "2026-01-01T00:00:00Z"
  finalizers: [f]
  managedFields: [{manager: m}]
spec:
  nodeName: node
  containers: [{name: a, image: i, resources: {limits: {cpu: "1", memory: 1Gi}}}, {name: b}]
  volumes: [{name: v, secret: {secretName: s, optional: true}}]
status: {phase: Running}`), &pod); err != nil {
		t.Fatal(err)
	}
	const always = `finalizers: [f], labels: {app: web}, ownerReferences: [{name: owner}], deletionTimestamp: "2026-01-01T00:00:00Z"`
	tests := []struct{ paths, metadata, rest string }{
		{"metadata.name kind", "", ""},
		{"spec.nodeName status", "", "spec: {nodeName: node}, status: {phase: Running}"},
		{"spec.containers.image", "", "spec: {containers: [{image: i}, {}]}"},
		{"spec.containers.resources.limits.cpu", "", `spec: {containers: [{resources: {limits: {cpu: "1"}}}, {}]}`},
		{"spec.volumes.secret.secretName", "", "spec: {volumes: [{secret: {secretName: s}}]}"},
		{"spec.volumes.name spec.volumes", "", "spec: {volumes: [{name: v, secret: {secretName: s, optional: true}}]}"},
		{"metadata.annotations.example.com/a.b", "annotations: {example.com/a.b: x}", ""},
		{"metadata", "generation: 2, annotations: {example.com/a.b: x, other: z}", ""},
		{"metadata.annotations metadata.annotations." + lastApplied, "annotations: {example.com/a.b: x, other: z, " + lastApplied + ": all}", ""},
		{"metadata.managedFields", "managedFields: [{manager: m}]", ""},
	}
	for _, test := range tests {
		want := must(fields.Decode(must(yaml.YAMLToJSON([]byte("{metadata: {" + always + ", " + test.metadata + "}, " + test.rest + "}")))))
		for _, format := range []wire.Format{wire.JSON, wire.Protobuf} {
			if got := cut(t, &pod, format, strings.Fields(test.paths)...); !fields.Equal(got, want) {
				t.Errorf("%s, format %d:\n got %v\nwant %v", test.paths, format, got, want)
			}
		}
	}
}

// pathsIn returns the path of every field of a value.
func pathsIn(value any, prefix string) (paths []string) {
	switch value := value.(type) {
	case fields.Tree:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			paths = append(append(paths, prefix+name), pathsIn(value[name], prefix+name+".")...)
		}
	case []any:
		for _, item := range value {
			paths = append(paths, pathsIn(item, prefix)...)
		}
	}
	return paths
}

// The numbers of protobuf come from struct tags, which nothing but this holds to the generated code.
func TestTagsOfEveryBuiltInKindAgreeWithItsProtobuf(t *testing.T) {
	chance := rand.New(rand.NewSource(1))
	filler := fuzzer.FuzzerFor(metafuzzer.Funcs, chance, scheme.Codecs).NilChance(0.1).NumElements(1, 1)
	kinds := slices.SortedFunc(maps.Keys(scheme.Scheme.AllKnownTypes()), func(a, b schema.GroupVersionKind) int { return cmp.Compare(a.String(), b.String()) })
	tried := 0
	for _, kind := range kinds {
		o, ok := must(scheme.Scheme.New(kind)).(builtin)
		if !ok {
			continue
		}
		filler.Fill(o)
		data, err := json.Marshal(o)
		if err != nil {
			continue // Random bytes are no JSON.
		}
		paths := slices.DeleteFunc(pathsIn(must(fields.Decode(data)), ""), func(path string) bool {
			_, err := partial.Select(partial.OfType(reflect.TypeOf(o)), []string{path}, false)
			return err != nil // A random key need not be a name.
		})
		// Only leaves tell two fields of a message apart.
		for range 5 {
			some := slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
				n := slices.Index(paths, path) + 1
				return n < len(paths) && strings.HasPrefix(paths[n], path+".") || chance.Intn(2) == 0
			})
			if tried += len(some); !fields.Equal(cut(t, o, wire.JSON, some...), cut(t, o, wire.Protobuf, some...)) {
				for _, path := range some {
					if a, b := cut(t, o, wire.JSON, path), cut(t, o, wire.Protobuf, path); !fields.Equal(a, b) {
						t.Errorf("%v: %s keeps %v of JSON, and %v of protobuf", kind, path, a, b)
					}
				}
				t.Fatalf("%v differs", kind)
			}
		}
	}
	if tried < 10_000 {
		t.Errorf("only %d paths were tried", tried)
	}
}

func TestUnknownPathIsRefusedWithItsPlace(t *testing.T) {
	described := partial.OfSchema(fields.Schema{Root: must(fields.Decode(must(yaml.YAMLToJSON([]byte(`
properties:
  spec:
    properties:
      size: {type: integer}
      tags: {additionalProperties: {type: string}}
      users: {items: {properties: {name: {type: string}}}}
      free: {x-kubernetes-preserve-unknown-fields: true}`)))))})
	pod := partial.OfType(reflect.TypeFor[*corev1.Pod]())
	tests := []struct {
		shape      partial.Shape
		path, want string
	}{
		{pod, "spec.nodename", `spec has no field "nodename"`},
		{pod, "Spec", `the object has no field "Spec"`},
		{pod, "spec.nodeName.x", `spec.nodeName has no field "x"`},
		{pod, "metadata.creationTimestamp.Time", `has no field "Time"`},
		{pod, "spec.containers[0].image", "no index for a list"},
		{pod, ".spec", "names with dots between"},
		{pod, "", "names with dots between"},
		{described, "spec.sise", `spec has no field "sise"`},
		{described, "spec.size.x", `spec.size has no field "x"`},
		{described, "spec.users.age", `spec.users has no field "age"`},
		{described, "metadata.label", `metadata has no field "label"`},
		{described, "spec.users.name", ""},
		{described, "spec.tags.example.com/a", ""},
		{described, "spec.free.any.thing", ""},
		{described, "metadata.annotations.example.com/a", ""},
	}
	for _, test := range tests {
		_, err := partial.Select(test.shape, []string{test.path}, false)
		if (err == nil) != (test.want == "") || err != nil && !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want %q", test.path, err, test.want)
		}
	}
}

func TestKeyWithDotsIsKeptWhereTheSchemaAllowsAnyField(t *testing.T) {
	free := partial.OfSchema(fields.Schema{Root: fields.Tree{"x-kubernetes-preserve-unknown-fields": true}})
	selection := must(partial.Select(free, []string{"spec.files.app.yaml", "spec.size.max"}, false))
	raw := wire.Object{Data: []byte(`{"spec":{"files":{"app.yaml":"a","db.yaml":"b"},"size":{"max":2,"min":1}}}`)}
	const want = `{"spec":{"files":{"app.yaml":"a"},"size":{"max":2}}}`
	if got := (&wire.Trimmer{Mask: &selection.Mask}).Trim(raw).Data; string(got) != want {
		t.Errorf("kept %s, want %s", got, want)
	}
}

func TestWhatCannotBeCutKeepsNothing(t *testing.T) {
	selection := must(partial.Select(partial.OfType(reflect.TypeFor[*corev1.Secret]()), []string{"type"}, false))
	for format, data := range map[wire.Format]string{wire.JSON: `{"data":{"k":"hunter2"`, wire.Protobuf: "\x12\x7fhunter2"} {
		raw := wire.Object{Format: format, Data: []byte(data)}
		raw.Data = (&wire.Trimmer{Mask: &selection.Mask}).Trim(raw).Data
		if _, err := wire.Decode[*corev1.Secret](raw, schema.GroupVersionKind{}); err == nil || strings.Contains(string(raw.Data), "hunter2") {
			t.Errorf("format %d: kept %q, and decoding gave %v", format, raw.Data, err)
		}
	}
}

package wire

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kruntime "k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	builtin "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/randfill"
)

// checkTrim holds the trimming of o against the decoder of the type that fresh makes.
func checkTrim(t *testing.T, trimmer *Trimmer, o Object, fresh func() kruntime.Object) {
	t.Helper()
	want, got := fresh(), fresh()
	if unmarshal(o, want) != nil {
		t.Fatalf("a %T does not decode", want)
	}
	wantMeta, _ := want.(metav1.Object)
	if o.Meta != metaOf(wantMeta) {
		t.Fatalf("a %T scans as %+v, want %+v", want, o.Meta, metaOf(wantMeta))
	}
	trimmed := trimmer.Trim(o)
	if !trimmer.KeepManagedFields {
		wantMeta.SetManagedFields(nil)
	}
	if err := unmarshal(Object{Format: o.Format, Data: trimmed.Data}, got); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("trimmed, it is %v, %v; want %v", got, err, want)
	}
	for key, value := range wantMeta.GetLabels() {
		if got, ok := trimmer.Labels().Lookup(key); !ok || got != value {
			t.Fatalf("the label %q is %q, want %q", key, got, value)
		}
	}
	if _, has := wantMeta.GetLabels()["absent"]; trimmer.Labels().Has("absent") != has {
		t.Fatal("it has a label too many")
	}
}

// checkDecode holds the decoding of o against that of the API server.
func checkDecode(t *testing.T, o Object, fresh func() kruntime.Object, kind schema.GroupVersionKind) {
	t.Helper()
	want := fresh()
	err := unmarshal(o, want)
	want.GetObjectKind().SetGroupVersionKind(kind)
	if got := must(must(TypeOf(fresh)).ForManyObjects().Decode(o, kind)); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("decoded, it is %v; want %v, %v", got, want, err)
	}
}

func TestScanningAgreesWithTheDecodersOfEveryBuiltInKindFilledAtRandom(t *testing.T) {
	kinds := slices.SortedFunc(maps.Keys(builtin.Scheme.AllKnownTypes()), func(a, b schema.GroupVersionKind) int {
		return strings.Compare(a.String(), b.String())
	})
	kinds = slices.DeleteFunc(kinds, func(kind schema.GroupVersionKind) bool {
		_, hasMeta := must(builtin.Scheme.New(kind)).(metav1.ObjectMetaAccessor)
		return !hasMeta
	})
	if len(kinds) < 100 {
		t.Fatalf("there are only %d kinds", len(kinds))
	}
	inBothFormats(t, func(t *testing.T, format Format) {
		// What holds JSON must hold valid JSON.
		filler := randfill.NewWithSeed(1).NumElements(0, 2).MaxDepth(12).Funcs(
			func(f *metav1.FieldsV1, _ randfill.Continue) { f.SetRawString(`{"f:name":{}}`) },
			func(r *kruntime.RawExtension, _ randfill.Continue) { r.Raw = []byte(`{"metadata":{"name":"inner"}}`) },
		)
		trimmers := []*Trimmer{{}, {}, {KeepManagedFields: true}}
		for _, kind := range kinds {
			fresh := func() kruntime.Object { return must(builtin.Scheme.New(kind)) }
			for _, trimmer := range trimmers {
				object := fresh()
				filler.Fill(object)
				object.GetObjectKind().SetGroupVersionKind(kind)
				meta, _ := object.(metav1.Object)
				meta.SetName("a\"é" + meta.GetName())
				event := must(NewEventReader(bytes.NewReader(encodeEvent(format, watch.Added, object)), format).Next())
				checkTrim(t, trimmer, event.Object, fresh)
				checkDecode(t, event.Object, fresh, kind)
			}
		}
	})
}

func newPartial() kruntime.Object { return new(metav1.PartialObjectMetadata) }

func TestManagedFieldsAreCutOutOfJSONWhereverTheyStand(t *testing.T) {
	const managed = `"managedFields" : [{"manager": "m"}]`
	for _, meta := range []string{managed, managed + ` , "name": "a"`, `"name": "a" , ` + managed, `"uid": "u",` + managed + `,"labels": {"a\u0062": "\n"}`} {
		o := must(ReadJSON(strings.NewReader(`{"spec": {"metadata": {}}, "metadata" : { ` + meta + ` } }`)))
		checkTrim(t, new(Trimmer), o, newPartial)
	}
}

func TestAFamilyIsAnOwnerOrElseAStemOfNames(t *testing.T) {
	inBothFormats(t, func(t *testing.T, format Format) {
		family := func(name, stem, owner string) string {
			p := pod(name)
			if p.GenerateName = stem; owner != "" {
				p.OwnerReferences = []metav1.OwnerReference{{Name: owner}}
			}
			event := must(NewEventReader(bytes.NewReader(encodeEvent(format, watch.Added, p)), format).Next())
			return string(new(Trimmer).Trim(event.Object).Family)
		}
		if family("a", "", "") != "" || family("a", "x-", "") != family("b", "x-", "") || family("a", "x-", "") == family("a", "y-", "") ||
			family("a", "x-", "o") != family("b", "y-", "o") || family("a", "x-", "o") == family("a", "x-", "p") {
			t.Error("the families are not as the owners and stems")
		}
	})
}

func FuzzTrim(f *testing.F) {
	seed := pod("a")
	seed.Labels, seed.ManagedFields = map[string]string{"a": "b"}, []metav1.ManagedFieldsEntry{{Manager: "m"}}
	f.Add(encode(JSON, seed), false)
	f.Add(must(seed.Marshal()), true)
	f.Fuzz(func(t *testing.T, data []byte, protobuf bool) {
		o := Object{Format: formatFor(protobuf), Data: data}
		var trimmer Trimmer
		trimmer.Trim(o)
		if labels := trimmer.Labels(); !labels.Has("a") && labels.Get("a") != "" {
			t.Error("a label that is absent has a value")
		}

		// What the server would send of it must come out right.
		var partial metav1.PartialObjectMetadata
		if unmarshal(o, &partial) != nil {
			return
		}
		if protobuf {
			o = must(scanProtobuf(must(partial.Marshal())))
		} else {
			o = must(ReadJSON(bytes.NewReader(must(json.Marshal(&partial)))))
		}
		checkTrim(t, new(Trimmer), o, newPartial)
	})
}

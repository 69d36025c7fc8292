package wire

import (
	"bytes"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kruntime "k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Data              map[string]int8 `json:"data"`
}

// richPod inherits the generated methods of a Pod.
type richPod struct{ corev1.Pod }

func TestDecodedObjectIsWholeAndPrivate(t *testing.T) {
	inBothFormats(t, func(t *testing.T, format Format) {
		list := podList("a")
		list.Items[0].TypeMeta = metav1.TypeMeta{}
		items, _, err := readAll(bytes.NewReader(encode(format, list)), format)
		if err != nil {
			t.Fatal(err)
		}
		got := must(Decode[*corev1.Pod](items[0], pod("a").GroupVersionKind()))
		partial := must(Decode[*metav1.PartialObjectMetadata](items[0], pod("a").GroupVersionKind()))
		clear(items[0].Data)
		if diff := cmp.Diff(pod("a"), got); diff != "" || !cmp.Equal(partial.ObjectMeta, got.ObjectMeta) {
			t.Errorf("metadata %+v\n%s", partial, diff)
		}
	})
}

func TestUnstructuredItemNeedsNoKindAndKeepsItsIntegers(t *testing.T) {
	u := must(Decode[*unstructured.Unstructured](Object{Data: []byte(`{"n":9007199254740993}`)}, pod("").GroupVersionKind()))
	if diff := cmp.Diff(map[string]any{"apiVersion": "v1", "kind": "Pod", "n": int64(9007199254740993)}, u.Object); diff != "" {
		t.Error(diff)
	}
}

func TestInheritedProtobufCodeIsNotUsed(t *testing.T) {
	if !must(TypeOf[*corev1.Pod](nil)).Protobuf || must(TypeOf[*richPod](nil)).Protobuf || must(TypeOf[*unstructured.Unstructured](nil)).Protobuf {
		t.Error("only a generated type speaks protobuf")
	}
	if _, err := Decode[*richPod](Object{Format: Protobuf, Data: must(pod("a").Marshal())}, pod("").GroupVersionKind()); err == nil {
		t.Error("a type was filled by the code of another")
	}
}

func TestMisfitIsNamedButASecretIsNotQuoted(t *testing.T) {
	o := Object{Meta: Meta{Namespace: "shop", Name: "a"}, Data: []byte(`{"data":{"pin":123456}}`)}
	if _, err := Decode[*Widget](o, schema.GroupVersionKind{Kind: "Widget"}); err == nil || !strings.Contains(err.Error(), "Widget shop/a") {
		t.Errorf("a Widget: %v", err)
	}
	if _, err := Decode[*Widget](o, schema.GroupVersionKind{Kind: "Secret"}); err == nil || strings.Contains(err.Error(), "123456") {
		t.Errorf("a Secret: %v", err)
	}
}

// oddities has what a struct of a custom resource may have, and a built-in one does not.
type oddities struct {
	metav1.TypeMeta `json:",inline"`
	Named           metav1.ListMeta `json:",inline"`
	Untagged        string
	Any             any
	Tree            map[string]any
	Quoted          int `json:"quoted,string"`
	Bytes           []byte
	Pair            [2]int
	Span            time.Duration
	At              metav1.Time
	Maybe           *metav1.Time
	ByNumber        map[int]string
	Raw             kruntime.RawExtension
}

func FuzzStructIsDecodedAsByTheServer(f *testing.F) {
	for _, seed := range []string{
		`{"kind":"K","Named":{"continue":"a"},"continue":"b","untagged":"c","KIND":"d"}`,
		`{"Any":9007199254740993,"Tree":{"a":[1,1.5,1e3,{"b":2}],"c":null}}`,
		`{"quoted":"12","Bytes":"YQ==","Pair":[1,2,3],"Span":5,"ByNumber":{"1":"a"}}`,
		`{"At":"2026-01-02T03:04:05\u005a","Maybe":"2026-01-02T03:04:05.5+01:00"}`,
		`{"At":null,"Maybe":null,"Raw":{"a":1},"Any":null,"Untagged":"\ud800"}`,
		`{"Tree":{"a":1},"Tree":{"b":2},"Any":1,"Any":"a"}`,
		`{"At":"yesterday"}`, `{"At":""}`, `{"At":1}`, `{"Span":1.5}`, `{"Untagged":1}`, `{"Any":1e999}`, `[]`, `{`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var got, want oddities
		err, wantErr := unmarshal(Object{Data: data}, &got), unmarshalJSON(data, &want)
		if (err == nil) != (wantErr == nil) || err == nil && !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v; want %+v, %v", got, err, want, wantErr)
		}
	})
}

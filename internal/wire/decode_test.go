package wire

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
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

package wire

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kruntime "k8s.io/apimachinery/pkg/runtime"
)

// oddities has what the struct of a custom resource may have, and still be plain.
type oddities struct {
	metav1.TypeMeta `json:",inline"`
	Named           metav1.ListMeta `json:",inline"`
	Untagged        string
	Bytes           []byte
	Pair            [2]int
	Span            time.Duration
	At              metav1.Time
	Maybe           *metav1.Time
	ByNumber        map[int]string
	Raw             kruntime.RawExtension
	Text            json.RawMessage
	Nested          *oddities
}

func TestOnlyTypesThatBothDecodersFillAlikeArePlain(t *testing.T) {
	type value any
	type caseless struct {
		Name string `json:"name,case:ignore"`
	}
	for typ, want := range map[reflect.Type]bool{
		reflect.TypeFor[oddities]():                      true,
		reflect.TypeFor[corev1.Pod]():                    true,
		reflect.TypeFor[unstructured.Unstructured]():     false,
		reflect.TypeFor[struct{ N []json.Number }]():     false,
		reflect.TypeFor[struct{ V map[string]*value }](): false,
		reflect.TypeFor[struct{ caseless }]():            false,
	} {
		if got := isPlain(typ, map[reflect.Type]bool{}); got != want {
			t.Errorf("%v: got %t", typ, got)
		}
	}
}

func FuzzPlainStructIsDecodedAsByTheServer(f *testing.F) {
	for _, seed := range []string{
		`{"kind":"K","Named":{"continue":"a"},"continue":"b","untagged":"c","KIND":"d"}`,
		`{"Bytes":"YQ==","Pair":[1,2,3],"Span":5,"ByNumber":{"1":"a"},"Text":[1, 2],"Nested":{"Span":1}}`,
		`{"At":"2026-01-02T03:04:05\u005a","Maybe":"2026-01-02T03:04:05.5+01:00"}`,
		`{"At":null,"Maybe":null,"Raw":{"a":1},"Text":null,"Untagged":"\ud800"}`,
		`{"ByNumber":{"1":"a"},"ByNumber":{"2":"b"},"Span":1,"Span":2}`,
		`{"At":"yesterday"}`, `{"At":""}`, `{"At":1}`, `{"Span":1.5}`, `{"Untagged":1}`, `[]`, `{`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var got, want oddities
		err, wantErr := unmarshalPlain(data, &got), unmarshalJSON(data, &want)
		if (err == nil) != (wantErr == nil) || err == nil && !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v; want %+v, %v", got, err, want, wantErr)
		}
	})
}

package operatortest_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
	"github.com/kubetend/tend/operator/operatortest"
)

type Queue struct {
	metav1.TypeMeta   `json:",inline" kube:"example.com/v1"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Address string `json:"address" required:"true"`
		Mode    string `json:"mode,omitempty" enum:"fifo,lifo" default:"fifo"`
		Depth   *int32 `json:"depth,omitempty" min:"0"`
		Owner   string `json:"owner,omitempty"`
	} `json:"spec"`
}

type QueueV2 struct {
	metav1.TypeMeta   `json:",inline" kube:"example.com/v2,kind=Queue"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Address string `json:"address" required:"true"`
		Stack   bool   `json:"stack,omitempty"`
		Depth   *int32 `json:"depth,omitempty" min:"0"`
		Owner   string `json:"owner,omitempty"`
		// Tier is kept in an annotation of v1.
		Tier string `json:"tier,omitempty"`
	} `json:"spec"`
}

// queues returns a controller whose conversion to v1 ends with a call of spoil.
func queues(spoil func(*Queue)) operator.Controller[*Queue] {
	return operator.Controller[*Queue]{
		CRD: &crd.Options{},
		Default: func(q *Queue) {
			if q.Spec.Owner == "" {
				q.Spec.Owner = "nobody"
			}
		},
		Validate: func(old, next *Queue) ([]string, error) {
			switch {
			case !strings.Contains(next.Spec.Address, "://"):
				return nil, errors.New("the address is no URL")
			case old != nil && old.Spec.Mode != next.Spec.Mode:
				return []string{"the order changes from " + old.Spec.Mode}, nil
			}
			return nil, nil
		},
		Versions: []operator.Version[*Queue]{operator.Convert(
			func(from *QueueV2, to *Queue) error {
				to.Spec.Address, to.Spec.Depth, to.Spec.Owner = from.Spec.Address, from.Spec.Depth, from.Spec.Owner
				to.Spec.Mode = map[bool]string{false: "fifo", true: "lifo"}[from.Spec.Stack]
				metav1.SetMetaDataAnnotation(&to.ObjectMeta, "example.com/tier", from.Spec.Tier)
				spoil(to)
				return nil
			},
			func(from *Queue, to *QueueV2) error {
				to.Spec.Address, to.Spec.Depth, to.Spec.Owner = from.Spec.Address, from.Spec.Depth, from.Spec.Owner
				to.Spec.Stack, to.Spec.Tier = from.Spec.Mode == "lifo", from.Annotations["example.com/tier"]
				delete(to.Annotations, "example.com/tier")
				return nil
			})},
	}
}

func TestAdmitDefaultsAndValidatesInEveryVersion(t *testing.T) {
	c := queues(func(*Queue) {})
	if got := operatortest.Admit(t, c, nil, &Queue{}); got.Err == nil || got.Object.Spec.Mode != "fifo" || got.Object.Spec.Owner != "nobody" {
		t.Errorf("got %+v and %v, want both defaults and a refusal", got.Object, got.Err)
	}
	old, next := &QueueV2{}, &QueueV2{}
	next.Spec.Address, next.Spec.Stack = "amqp://a", true
	got := operatortest.Admit(t, c, old, next)
	if got.Err != nil || fmt.Sprint(got.Warnings) != "[the order changes from fifo]" || got.Object.Spec.Owner != "nobody" || next.Spec.Owner != "" {
		t.Errorf("got %+v, %q and %v", got.Object, got.Warnings, got.Err)
	}
}

// A fatality is a test that notes why it has failed.
type fatality struct {
	testing.TB
	why string
}

func (f *fatality) Fatalf(format string, args ...any) {
	f.why = fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func TestRoundTripFindsWhatAConversionLoses(t *testing.T) {
	sample := &Queue{}
	sample.Spec.Address = "amqp://a"
	for want, c := range map[string]struct {
		spoil   func(*Queue)
		samples []kube.Object
	}{
		"": {func(*Queue) {}, []kube.Object{sample}},
		"from v1 to v2 and back: spec.mode was \"lifo\", and is \"fifo\"": {func(q *Queue) { q.Spec.Mode = "" }, []kube.Object{sample}},
		"from v2 to v1 and back: spec.tier was":                           {func(q *Queue) { q.Annotations = nil }, []kube.Object{sample}},
		"spec.depth was 0, and is null": {func(q *Queue) {
			if q.Spec.Depth != nil && *q.Spec.Depth == 0 {
				q.Spec.Depth = nil
			}
		}, []kube.Object{sample}},
		"the conversion panicked":         {func(q *Queue) { *q.Spec.Depth += 0 }, []kube.Object{sample}},
		"give RoundTrip a sample that is": {func(*Queue) {}, nil},
		"is refused: the address is no":   {func(*Queue) {}, []kube.Object{&Queue{}}},
	} {
		f, done := &fatality{TB: t}, make(chan struct{})
		go func() {
			defer close(done)
			operatortest.RoundTrip(f, queues(c.spoil), c.samples...)
		}()
		if <-done; !strings.Contains(f.why, want) || want == "" && f.why != "" {
			t.Errorf("it failed with %q, want %q", f.why, want)
		}
	}
}

package call

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
)

// A restless reader has only the ConfigMap "restless", which is new on each read.
type restless struct{ reads int }

func (*restless) Namespaced(schema.GroupVersionKind) (bool, error) { return true, nil }
func (*restless) Now() time.Time                                   { return time.Time{} }
func (*restless) Covers(string) error                              { return nil }

func (w *restless) Find(q Query) ([]wire.Object, error) {
	if q.Name != "restless" || q.Children {
		return nil, nil
	}
	w.reads++
	return []wire.Object{{Meta: wire.Meta{Namespace: q.Namespace, Name: q.Name}, Data: fmt.Appendf(nil, `{"data":{"v":"%d"}}`, w.reads)}}, nil
}

func child(name, v string) *corev1.ConfigMap {
	return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string]string{"v": v}}
}

// A numbered function is told how many calls came before.
type numbered func(s *Scope, parent *corev1.Pod, n int) []kube.Object

func settle(t *testing.T, annotations string, sync numbered) (Result, string, error) {
	t.Helper()
	calls := -1
	f, err := New(Declaration[*corev1.Pod]{
		Owns: []kube.Object{&corev1.ConfigMap{}},
		Sync: func(s *Scope, parent *corev1.Pod) ([]kube.Object, error) {
			calls++
			return sync(s, parent, calls), nil
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	parent := wire.Object{Meta: wire.Meta{Namespace: "n", Name: "p"}, Data: []byte(`{"metadata":{"annotations":{` + annotations + `},"name":"p","namespace":"n"}}`)}
	settled, err := f.Settle(&restless{}, parent, func(checks int) bool { return checks < 20 })
	return settled.Result, string(settled.Parent.Data), err
}

func TestSettleAcceptsOutputThatFollowsItsInput(t *testing.T) {
	for name, c := range map[string]struct {
		sync     numbered
		children int
	}{
		"in any order": {func(_ *Scope, _ *corev1.Pod, n int) []kube.Object {
			return []kube.Object{child(fmt.Sprint("c", n%2), ""), child(fmt.Sprint("c", 1-n%2), "")}
		}, 2},
		"read back": {func(s *Scope, _ *corev1.Pod, n int) []kube.Object {
			if live, found := Get[*corev1.ConfigMap](s, kube.Ref{Name: "a"}); found {
				return []kube.Object{live}
			}
			return []kube.Object{child("a", fmt.Sprint(n))}
		}, 1},
		"kept on the parent": {func(_ *Scope, parent *corev1.Pod, n int) []kube.Object {
			if parent.Spec.Hostname == "" {
				parent.Spec.Hostname = fmt.Sprint(n)
			}
			return []kube.Object{child("a", parent.Spec.Hostname)}
		}, 1},
		"create-only": {func(_ *Scope, _ *corev1.Pod, n int) []kube.Object {
			once := child("a", fmt.Sprint(n))
			once.Annotations = map[string]string{"kubetend.io/mode": "create-only"}
			return []kube.Object{once}
		}, 1},
		"held once it exists": {func(s *Scope, _ *corev1.Pod, n int) []kube.Object {
			if live, found := Get[*corev1.ConfigMap](s, kube.Ref{Name: "a"}); found {
				s.Hold(live)
			}
			return []kube.Object{child("a", fmt.Sprint(n))}
		}, 0},
		"one after another": {func(s *Scope, _ *corev1.Pod, _ int) (children []kube.Object) {
			for i := range min(len(Children[*corev1.ConfigMap](s))+1, 5) {
				children = append(children, child(fmt.Sprint("c", i), ""))
			}
			return children
		}, 5},
		"one after another, of many": {func(s *Scope, _ *corev1.Pod, _ int) (children []kube.Object) {
			for i := range min(len(Children[*corev1.ConfigMap](s))+1, 50) {
				children = append(children, child(fmt.Sprint("c", i), ""))
			}
			return children
		}, 50},
		"never written, as its name is taken": {func(_ *Scope, _ *corev1.Pod, n int) []kube.Object {
			return []kube.Object{child("restless", fmt.Sprint(n))}
		}, 1},
		"of a world that moves": {func(s *Scope, _ *corev1.Pod, _ int) []kube.Object {
			other, _ := Get[*corev1.ConfigMap](s, kube.Ref{Name: "restless"})
			return []kube.Object{child("a", other.Data["v"])}
		}, 1},
	} {
		if result, _, err := settle(t, "", c.sync); err != nil || len(result.Children) != c.children {
			t.Errorf("%s: got %d children and %v, want %d", name, len(result.Children), err, c.children)
		}
	}
}

func TestSettleSaysWhereOutputKeepsChanging(t *testing.T) {
	for where, sync := range map[string]numbered{
		"ConfigMap n/a .data.v": func(_ *Scope, _ *corev1.Pod, n int) []kube.Object {
			return []kube.Object{child("a", fmt.Sprint("hidden", n))}
		},
		"ConfigMap n/a .metadata.finalizers[1]": func(_ *Scope, _ *corev1.Pod, n int) []kube.Object {
			return []kube.Object{&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "a", Finalizers: []string{"a", fmt.Sprint(n == 25)}}}}
		},
		"ConfigMap n/a, which comes and goes": func(s *Scope, _ *corev1.Pod, _ int) []kube.Object {
			if _, found := Get[*corev1.ConfigMap](s, kube.Ref{Name: "a"}); found {
				return nil
			}
			return []kube.Object{child("a", "")}
		},
		"which comes and goes": func(_ *Scope, _ *corev1.Pod, n int) []kube.Object {
			return []kube.Object{child(fmt.Sprint("c", n), "")}
		},
		"ConfigMap n/c": func(s *Scope, _ *corev1.Pod, _ int) (children []kube.Object) {
			for i := range len(Children[*corev1.ConfigMap](s)) + 1 {
				children = append(children, child(fmt.Sprint("c", i), ""))
			}
			return children
		},
		"the parent's .status.message": func(_ *Scope, parent *corev1.Pod, _ int) []kube.Object {
			parent.Status.Message += "hidden"
			return nil
		},
	} {
		_, _, err := settle(t, "", sync)
		if !errors.Is(err, ErrUnstable) || !strings.Contains(err.Error(), where) || strings.Contains(err.Error(), "hidden") {
			t.Errorf("got %v, want it unstable at %s, and no value", err, where)
		}
	}
}

func TestACallIsAbortedByWhatCannotBeCarriedOut(t *testing.T) {
	for words, sync := range map[string]numbered{
		"Sync panicked: boom":     func(*Scope, *corev1.Pod, int) []kube.Object { panic("boom") },
		"child 1 of 1: it is nil": func(*Scope, *corev1.Pod, int) []kube.Object { return []kube.Object{nil} },
		"child 2 of 2: it is nil": func(*Scope, *corev1.Pod, int) []kube.Object {
			return []kube.Object{child("a", ""), (*corev1.ConfigMap)(nil)}
		},
		"child 1 of 1: not to be": func(*Scope, *corev1.Pod, int) []kube.Object {
			return []kube.Object{&Broken{Err: errors.New("not to be")}}
		},
		"a held child: it is a Pod": func(s *Scope, parent *corev1.Pod, _ int) []kube.Object {
			s.Hold(parent)
			return nil
		},
		"of the parent was changed": func(_ *Scope, parent *corev1.Pod, _ int) []kube.Object {
			parent.Name += "-child"
			return nil
		},
	} {
		if _, _, err := settle(t, "", sync); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want the words %q", err, words)
		}
	}
}

func TestTheNotesOnAParentAreNeitherSeenNorLost(t *testing.T) {
	const notes = `"state.kubetend.io/op":"{}"`
	for _, c := range []struct {
		had  string
		set  map[string]string
		want string
	}{
		{notes, nil, notes},
		{notes, map[string]string{"a": "1"}, `"a":"1",` + notes},
		{`"a":"1",` + notes, nil, notes},
	} {
		_, parent, err := settle(t, c.had, func(_ *Scope, parent *corev1.Pod, _ int) []kube.Object {
			if _, seen := parent.Annotations["state.kubetend.io/op"]; seen {
				t.Fatal("Sync sees the notes")
			}
			parent.Annotations = c.set
			return nil
		})
		if err != nil || !strings.Contains(parent, `"annotations":{`+c.want+`}`) {
			t.Errorf("%+v: got %s and %v", c, parent, err)
		}
	}
}

package dependency

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/operator/internal/informer"
)

func syncOf(name string) Subscriber { return Subscriber{Parent: object.Key{Name: name}} }

func dependentsOf(all *Index, f *informer.Informer, namespace, name, app string) string {
	s := store.New(store.Options{})
	s.Put(wire.Object{
		Meta: wire.Meta{Namespace: namespace, Name: name, UID: "u", ResourceVersion: "1"},
		Data: fmt.Appendf(nil, `{"metadata":{"namespace":%q,"name":%q,"labels":{"app":%q}}}`, namespace, name, app),
	})
	var names []string
	for _, parent := range all.Dependents(f, s.Get(namespace, name)) {
		names = append(names, parent.Name)
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " ")
}

func TestAnObjectFindsThoseWhoReadIt(t *testing.T) {
	var all Index
	pods, nodes := &informer.Informer{}, &informer.Informer{}
	web := labels.SelectorFromSet(labels.Set{"app": "web"})
	all.add(syncOf("one"), target{pods, "n", "a"}, labels.Everything())
	all.add(syncOf("namespace"), target{pods, "n", ""}, labels.Everything())
	all.add(syncOf("selector"), target{pods, "", ""}, web)
	all.add(syncOf("node"), target{nodes, "", "a"}, labels.Everything())
	for _, c := range []struct {
		informer                   *informer.Informer
		namespace, name, app, want string
	}{
		{pods, "n", "a", "web", "namespace one selector"},
		{pods, "n", "b", "db", "namespace"},
		{pods, "m", "a", "web", "selector"},
		{pods, "m", "a", "db", ""},
		{nodes, "", "a", "web", "node"},
		{nodes, "", "b", "web", ""},
	} {
		if got := dependentsOf(&all, c.informer, c.namespace, c.name, c.app); got != c.want {
			t.Errorf("%s/%s of %s: got %q, want %q", c.namespace, c.name, c.app, got, c.want)
		}
	}
}

func TestDroppedReadsLeaveOthersAndNothingBehind(t *testing.T) {
	var all Index
	f, p, q := &informer.Informer{Store: store.New(store.Options{})}, syncOf("p"), syncOf("q")
	a, b := all.add(p, target{f, "n", "a"}, labels.Everything()), all.add(p, target{f, "n", "b"}, labels.Everything())
	all.add(q, a.target, labels.Everything())

	all.Replace(p, []Read{a, b}, []Read{b})
	if got := dependentsOf(&all, f, "n", "a", "") + dependentsOf(&all, f, "n", "b", ""); got != "qp" {
		t.Errorf("got %q, want q for a and p for b", got)
	}
	all.Replace(p, []Read{a, b}, nil)
	all.Replace(q, []Read{a}, nil)
	if len(all.byTarget) > 0 {
		t.Errorf("%v is left", all.byTarget)
	}
}

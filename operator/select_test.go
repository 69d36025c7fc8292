package operator_test

// Which parents a controller is for, and which objects it caches.

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
)

func TestOnlySelectedParentsGetTheFinalizerAndOneThatStopsMatchingIsCleanedUp(t *testing.T) {
	r := newRig(t)
	var finalized atomic.Int32
	c := operator.Controller[*corev1.ConfigMap]{
		Owns:     []kube.Object{&corev1.Secret{}, &corev1.Pod{}},
		Selector: "mirror=true",
		Select:   func(m *corev1.ConfigMap) bool { return m.Data["v"] != "off" },
		Sync: func(_ *operator.Scope, m *corev1.ConfigMap) ([]kube.Object, error) {
			return []kube.Object{&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: m.Name}}}, nil
		},
		Finalize: func(context.Context, *corev1.ConfigMap) error {
			finalized.Add(1)
			return nil
		},
	}
	const chosen = "labels: {mirror: 'true'}"
	untouched := []*unstructured.Unstructured{r.Create("test", settest.ConfigMap("other", "1")), r.Create("test", settest.ConfigMap("unwanted", "off", chosen))}
	config := r.granted(r.config(), c)
	op := startWith(r, config, c)
	for _, name := range []string{"a", "b"} {
		r.Create("test", settest.ConfigMap(name, "1", chosen))
		r.await("its child", func() bool { return r.Find("Secret/"+name) != nil })
		r.WantField("ConfigMap/"+name, finalizers, ourFinalizer)
	}

	r.Edit("ConfigMap/a", "data: {v: 'off'}")
	r.AwaitField("ConfigMap/a", finalizers, "")
	r.AwaitGone("Secret/a")
	op.stop()
	r.Edit("ConfigMap/b", "metadata: {labels: null}")
	startWith(r, config, c)
	r.AwaitField("ConfigMap/b", finalizers, "")
	r.AwaitGone("Secret/b")
	if got := finalized.Load(); got != 2 {
		t.Errorf("Finalize was called %d times, want 2", got)
	}
	for _, m := range untouched {
		r.WantField("ConfigMap/"+m.GetName(), "/metadata/resourceVersion", m.GetResourceVersion())
	}

	r.Edit("ConfigMap/a", "data: {v: 'on'}")
	r.AwaitField("ConfigMap/a", finalizers, ourFinalizer)
}

func TestAParentThatIsNoLongerSelectedKeepsItsDataAndSaysSo(t *testing.T) {
	r := newRig(t)
	c := sites(listed, &corev1.PersistentVolumeClaim{})
	c.Select = func(site *Site) bool {
		if site.Spec.Value == "panic" {
			panic("oh")
		}
		return site.Spec.Value == ""
	}
	op := startGranted(r, c)
	r.create(web, settest.ConfigMap("a", "1"),
		"{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}")
	r.awaitCondition(web, "Waiting", "")
	r.Edit(web, "spec: {value: panic}")
	r.awaitCondition(web, "SyncFailed", "Select panicked")
	r.Get("ConfigMap/a")

	r.Edit(web, "spec: {value: theirs}")
	r.awaitCondition(web, "Deselected", "")
	r.AwaitGone("ConfigMap/a")
	r.Patch("other", web, "status: {conditions: null}", "status")
	op.pass()
	r.WantField(web, "/status/conditions", "")
	r.Get("PersistentVolumeClaim/data")
}

func TestAnOwnedKindIsCachedOnlyAsFarAsItIsRead(t *testing.T) {
	r := newRig(t)
	r.Create("other", settest.ConfigMap("read", "1"))
	r.Create("other", settest.ConfigMap("listed", "1", "labels: {a: b}"))
	c := sites(func(s *operator.Scope, site *Site) ([]kube.Object, error) {
		switch site.Status.Seen = ""; site.Spec.Value {
		case "get":
			m, _ := operator.Get[*corev1.ConfigMap](s, kube.Ref{Name: "read"})
			site.Status.Seen = m.Data["v"]
		case "list":
			for _, m := range operator.List[*corev1.ConfigMap](s, kube.Query{Labels: "a=b"}) {
				site.Status.Seen += m.Name
			}
		}
		return listed(s, site)
	})
	op := startWith(r, r.grantedByProxy(r.config(), c), c)
	r.create(web, settest.ConfigMap("child", "1"))
	r.awaitReady(web)
	reading := func(how, want string, fetches int) {
		t.Helper()
		r.Edit(web, "spec: {value: "+how+"}")
		r.awaitReady(web)
		r.AwaitField(web, "/status/seen", want)
		r.wantRequests(fetches, "GET", "/configmaps/read")
	}
	// Only an object that is not cached has to be fetched.
	reading("get", "1", 1)
	r.Edit("ConfigMap/read", "data: {v: '2'}")
	reading("get", "2", 1)
	r.Delete("ConfigMap/read")
	reading("get", "", 1)
	r.Create("other", settest.ConfigMap("read", "3"))
	reading("get", "3", 1)
	reading("nothing", "", 1)
	reading("get", "3", 2)
	reading("list", "listed", 2)
	reading("get", "3", 2)
	op.wantAtRest()
}

func TestAChildThatLeavesTheCacheIsNotTakenForDeleted(t *testing.T) {
	r := newRig(t)
	op := startGranted(r, sites(listed))
	r.create(web, settest.ConfigMap("a", "1"))
	r.awaitReady(web)
	wantSame := r.remember("ConfigMap/a")
	r.Replace(settest.ConfigMap("a", "theirs"))
	r.awaitCondition(web, "ChildFailed", "belongs to somebody else")
	op.pass()
	r.WantField("ConfigMap/a", value, "theirs")
	if wantSame(); strings.Contains(op.log.String(), "as it had been deleted") {
		t.Error("the log tells of a delete")
	}
}

package operator_test

// Unchanged and Delete, and the deletes that a failure holds.

import (
	"errors"
	"fmt"
	"net/http"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
)

func unchangedOnRequest(s *operator.Scope, site *Site) ([]kube.Object, error) {
	if site.Status.Seen = site.Spec.Value; site.Spec.Value != "" {
		return s.Unchanged()
	}
	return listed(s, site)
}

func TestUnchangedLeavesEveryChildAndWritesTheStatus(t *testing.T) {
	r := newRig(t)
	op := r.serving(sites(unchangedOnRequest), settest.ConfigMap("a", "1"), settest.ConfigMap("b", "1"))
	r.Edit(web, "spec: {value: early}")
	r.declare(web, settest.ConfigMap("a", "2"))
	r.awaitCondition(web, "Ready", "2 of 2")
	r.WantField(web, "/status/seen", "early")
	op.wantAtRest()
	r.WantField("ConfigMap/a", value, "1")
	r.Get("ConfigMap/b")

	r.Edit(web, "spec: {value: null}")
	r.AwaitField("ConfigMap/a", value, "2")
	r.AwaitGone("ConfigMap/b")
}

func TestUnchangedMakesNoParentReadyThatLacksChildren(t *testing.T) {
	r := newRig(t)
	op := start(r, sites(unchangedOnRequest))
	r.Create("test", "{apiVersion: "+group+"/v1, kind: Site, metadata: {name: web}, spec: {value: early}}")
	op.pass()
	r.awaitCondition(web, "Waiting", "no children")

	r.Edit(web, "spec: {value: null}")
	r.declare(web, settest.ConfigMap("a", "1"), settest.ConfigMap("Invalid_Name", "1"))
	r.Edit(web, "spec: {value: early}")
	op.pass()
	r.awaitCondition(web, "ChildFailed", "Invalid_Name")
}

// A Flotilla is a site with copies in other namespaces.
type Flotilla Site

func TestAFailureHoldsTheDeletesOfItsOwnNamespaceOnly(t *testing.T) {
	r := newRig(t)
	const parent = "Flotilla." + group + "/web"
	broken, sound := r.Cluster.Namespace(t), r.Cluster.Namespace(t)
	in := func(namespace, name string, meta ...string) string {
		return settest.ConfigMap(name, "1", append(meta, "namespace: "+namespace)...)
	}
	op := startWith(r, r.unconfined(), listing(func(p *Flotilla) *Site { return (*Site)(p) }))
	r.create(parent)
	for _, failing := range []string{in(broken, "Invalid_Name"), in(broken, "odd", "annotations: {kubetend.io/mood: fine}")} {
		r.declare(parent, in(broken, "copy"), in(sound, "copy"))
		r.awaitReady(parent)
		r.declare(parent, failing)
		r.AwaitGone("ConfigMap/" + sound + "/copy")
		op.pass()
		r.Get("ConfigMap/" + broken + "/copy")
	}
}

func TestDeleteMakesRoomForARenamedChild(t *testing.T) {
	r := newRig(t)
	if r.Cluster.IsBefore(t, "1.31") {
		t.Skip("this server now and then refuses a node port although it has answered the delete of its Service")
	}
	service := func(name, port string) string {
		return fmt.Sprintf("{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {type: NodePort, ports: [{port: 80%s}]}}", name, port)
	}
	op := r.serving(sites(func(s *operator.Scope, site *Site) ([]kube.Object, error) {
		if site.Spec.Value != "" {
			s.Delete(&corev1.Service{ObjectMeta: metav1.ObjectMeta{Name: site.Spec.Value}})
		}
		return listed(s, site)
	}, &corev1.Service{}), service("first", ""))
	port := ", nodePort: " + r.Field("Service/first", "/spec/ports/0/nodePort")

	r.Edit(web, "{spec: {value: first, children: ['"+service("second", port)+"']}}")
	r.awaitReady(web)
	r.WantGone("Service/first")
	op.awaitMetric("tend_errors_total", "", 0)

	t.Log("One that has collided already is tried again at once.")
	r.declare(web, service("third", port))
	r.awaitCondition(web, "ChildFailed", "already allocated")
	r.Edit(web, "spec: {value: second}")
	r.AwaitGone("Service/second")
	op.pass()
	r.Get("Service/third")
	op.wantAtRest()
}

func TestDeleteGoesAheadWhateverFailsAndKeepsToTheRules(t *testing.T) {
	for name, c := range map[string]struct{ child, value, reason string }{
		"a child fails":      {settest.ConfigMap("Invalid_Name", "1"), "delete", "ChildFailed"},
		"one is not a child": {settest.Service("unowned"), "delete", "SyncFailed"},
		"Sync fails":         {settest.ConfigMap("new", "1"), "fail", "SyncFailed"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.Create("test", settest.ConfigMap("theirs", "1"))
			op := r.serving(sites(func(s *operator.Scope, site *Site) ([]kube.Object, error) {
				if site.Spec.Value != "" {
					for _, name := range []string{"revoked", "guarded", "theirs", "absent"} {
						s.Delete(configMap(name, ""))
					}
				}
				if site.Spec.Value == "fail" {
					return nil, errors.New("out of luck")
				}
				return listed(s, site)
			}), settest.ConfigMap("revoked", "1"), settest.ConfigMap("dropped", "1"), settest.ConfigMap("guarded", "1", "labels: {kubetend.io/prune: confirm}"))

			r.Edit(web, fmt.Sprintf("spec: {value: %s, children: [%q]}", c.value, c.child))
			r.awaitCondition(web, c.reason, "")
			r.AwaitGone("ConfigMap/revoked")
			r.awaitEvent("web Normal Deleted: ConfigMap/$NS/revoked")
			r.awaitEvent("web Warning DeleteHeld: ConfigMap/$NS/guarded")
			op.pass()
			r.wantRequests(1, http.MethodDelete, "/configmaps/")
		})
	}
}

package operator_test

// Children elsewhere, when their parent is deleted while the operator is down.

import (
	"bytes"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
)

const onParentDelete = "/metadata/labels/kubetend.io~1on-parent-delete"

// reachingSites returns a controller whose witnesses are of a kind.
func reachingSites(witness string) operator.Controller[*Site] {
	c := sites(listed, &rbacv1.ClusterRole{})
	if witness == "Lease" {
		c.Owns = []kube.Object{&rbacv1.ClusterRole{}}
	}
	return c
}

// witnessNames returns what the operator has put beside web.
func (r *rig) witnessNames() (names []string) {
	r.T.Helper()
	configMaps, err := r.Cluster.Typed.CoreV1().ConfigMaps(r.Set.Namespace).List(r.T.Context(), metav1.ListOptions{})
	r.Check(err)
	leases, err := r.Cluster.Typed.CoordinationV1().Leases(r.Set.Namespace).List(r.T.Context(), metav1.ListOptions{})
	r.Check(err)
	for _, o := range configMaps.Items {
		if strings.HasPrefix(o.Name, "op.") {
			names = append(names, "ConfigMap/"+o.Name)
		}
	}
	for _, o := range leases.Items {
		if strings.HasPrefix(o.Name, "op.") {
			names = append(names, "Lease.coordination.k8s.io/"+o.Name)
		}
	}
	return names
}

func (r *rig) awaitWitnesses(n int) {
	r.T.Helper()
	r.await("the witnesses", func() bool { return len(r.witnessNames()) == n })
}

// deleteUnseen deletes web, and returns when only the operator's finalizer keeps it.
func (r *rig) deleteUnseen(cascade metav1.DeletionPropagation) {
	r.T.Helper()
	r.awaitCollector()
	r.deleteSite(cascade)
	r.AwaitField(web, finalizers, ourFinalizer)
}

func TestAWitnessShowsWhichDeleteItWas(t *testing.T) {
	for name, c := range map[string]struct {
		witness string
		cascade metav1.DeletionPropagation
		forced  bool
	}{
		"orphan":                  {"ConfigMap", metav1.DeletePropagationOrphan, false},
		"orphan, by a Lease":      {"Lease", metav1.DeletePropagationOrphan, false},
		"orphan, then forced":     {"ConfigMap", metav1.DeletePropagationOrphan, true},
		"background, by a Lease":  {"Lease", metav1.DeletePropagationBackground, false},
		"background, then forced": {"ConfigMap", metav1.DeletePropagationBackground, true},
		"foreground":              {"ConfigMap", metav1.DeletePropagationForeground, false},
	} {
		t.Run(name, func(t *testing.T) {
			r := newCollectedRig(t)
			op := r.serving(reachingSites(c.witness), farChild)
			op.wantAtRest()
			op.stop()
			r.deleteUnseen(c.cascade)
			if c.forced {
				r.Edit(web, "metadata: {finalizers: null}")
			}
			start(r, reachingSites(c.witness))
			r.AwaitGone(web)
			if c.cascade != metav1.DeletePropagationOrphan {
				r.AwaitGone(farName)
				return
			}
			r.AwaitField(farName, onParentDelete, "")
			r.awaitWitnesses(0)
			r.Get(farName)
		})
	}
}

func TestAParentHasAWitnessOnlyWhileItNeedsOne(t *testing.T) {
	r := newRig(t)
	near := settest.ConfigMap("a", "1")
	op := r.serving(reachingSites("ConfigMap"), near, farChild)
	r.awaitWitnesses(0)
	r.declare(web, farChild)
	r.awaitWitnesses(1)
	r.Delete(r.witnessNames()[0])
	r.awaitWitnesses(1)
	op.wantAtRest()
	r.declare(web, near, farChild)
	r.awaitWitnesses(0)
	r.declare(web, settest.ConfigMap("a", "1", pruneNever), farChild)
	r.awaitWitnesses(1)
	r.declare(web)
	r.awaitWitnesses(0)
}

func TestWithoutTheRightToAWitnessOnlyADeleteThatWasSeenCascades(t *testing.T) {
	r := newCollectedRig(t)
	r.refuse(func(q *http.Request) bool { return strings.Contains(q.URL.Path, "/leases/op.") })
	op := r.serving(reachingSites("Lease"), farChild)
	r.awaitEvent("the right to create, get and delete leases")
	op.wantAtRest()
	r.Delete(web)
	r.AwaitGone(web)
	r.WantGone(farName)

	r.create(web, farChild)
	r.awaitReady(web)
	op.stop()
	r.deleteUnseen(metav1.DeletePropagationOrphan)
	op = start(r, reachingSites("Lease"))
	r.AwaitGone(web)
	op.awaitLog("may have been deleted with --cascade=orphan")
	r.Get(farName)
}

func TestChildrenWhoseParentHasGoneAreDeletedIfMarkedAndElseReported(t *testing.T) {
	role := func(name string, meta string) string {
		return strings.Replace(farChild, "name: $NS", "name: $NS-"+name+", "+meta, 1)
	}
	for _, successor := range []bool{false, true} {
		t.Run(map[bool]string{false: "no successor", true: "a successor"}[successor], func(t *testing.T) {
			r := newCollectedRig(t)
			c := sites(listed, &rbacv1.ClusterRole{}, &corev1.Namespace{})
			r.serving(c, farChild, role("unmarked", emptyLabels), role("spared", emptyLabels), role("again", emptyLabels), settest.Namespace("$NS-data")).stop()
			r.Edit(farName+"-unmarked", "metadata: {labels: {kubetend.io/on-parent-delete: null}}")
			r.Edit(farName+"-spared", "metadata: {"+pruneNever+"}")
			wantSame := r.remember(farName+"-unmarked", farName+"-spared", "Namespace/$NS-data")
			r.Edit(web, "metadata: {finalizers: null}")
			r.Delete(web)
			if successor {
				defer r.remember(farName + "-again")()
				r.create(web, role("again", emptyLabels))
			}

			op := start(r, c)
			r.AwaitGone(farName)
			op.awaitLog(farName + "-unmarked")
			wantSame()
		})
	}
}

func TestAChildElsewhereThatHasLostItsLabelsGoesWithItsParent(t *testing.T) {
	r := newRig(t)
	c := reachingSites("ConfigMap")
	r.serving(c, farChild).stop()
	r.Edit(farName, "metadata: {labels: null}")
	r.Delete(web)
	start(r, c)
	r.AwaitGone(web)
	r.WantGone(farName)
}

func TestADamagedStateAnnotationDoesNotKeepAParentFromEnding(t *testing.T) {
	r := newRig(t)
	r.serving(reachingSites("ConfigMap"), farChild)
	r.Edit(web, "metadata: {annotations: {state.kubetend.io/op: '{'}}")
	r.awaitCondition(web, "WriteFailed", "is damaged")
	r.Delete(web)
	r.AwaitGone(web)
	r.WantGone(farName)
}

func TestAChildElsewhereIsNotCreatedUnmarkedAfterAPassingFault(t *testing.T) {
	for name, c := range map[string]struct {
		code int
		// alsoChild says that the child's first create fails in the same way.
		alsoChild bool
	}{
		"the server is unwell":      {http.StatusInternalServerError, false},
		"the rights are taken away": {http.StatusForbidden, true},
	} {
		t.Run(name, func(t *testing.T) {
			r := newCollectedRig(t)
			var witnessFailed, childFailed, unmarked atomic.Bool
			r.Proxy.Intercept(func(w http.ResponseWriter, q *http.Request, next http.Handler) {
				body, _ := io.ReadAll(q.Body)
				q.Body = io.NopCloser(bytes.NewReader(body))
				isChild := q.Method == http.MethodPatch && strings.Contains(q.URL.Path, "/clusterroles/")
				isWitness := q.Method == http.MethodPost && strings.HasSuffix(q.URL.Path, "/leases") && bytes.Contains(body, []byte("ownerReferences"))
				if isWitness && !witnessFailed.Swap(true) || isChild && c.alsoChild && !childFailed.Swap(true) {
					http.Error(w, "refused by the test", c.code)
					return
				}
				if isChild {
					unmarked.CompareAndSwap(false, !bytes.Contains(body, []byte("kubetend.io/on-parent-delete")))
				}
				next.ServeHTTP(w, q)
			})
			r.serving(reachingSites("Lease"), farChild)
			if r.Get(farName); !witnessFailed.Load() || unmarked.Load() {
				t.Errorf("the witness failed: %t; the child was written without its mark: %t", witnessFailed.Load(), unmarked.Load())
			}
		})
	}
}

func TestAHeldChildElsewhereNeedsNoWitnessAfterARestart(t *testing.T) {
	r := newCollectedRig(t)
	far := r.Cluster.Namespace(t)
	parent := r.Create("test", settest.ConfigMap("parent", "1"))
	// Each call is a first pass, which has no findings.
	pass := func(children ...apply.Object) {
		owns := []schema.GroupVersionKind{{Group: group, Version: "v1", Kind: "Site"}}
		_, err := apply.Children(t.Context(), r.Client, apply.Parent{Object: r.Get("ConfigMap/" + parent.GetName()), Manager: "op", Owns: owns}, children...)
		r.Check(err)
	}
	pass(apply.Object{JSON: []byte(`{"apiVersion": "` + group + `/v1", "kind": "Site", "metadata": {"name": "db", "namespace": "` + far + `"}, "spec": {}}`)})
	r.awaitWitnesses(1)
	child := "Site." + group + "/" + far + "/db"
	r.Create("controller", claim("data", "namespace: "+far+", "+r.ownerMeta(child)))
	pass()
	r.Delete(r.witnessNames()[0]) // as an operator does, which remembers that it has made one
	pass()
	if r.Get(child); len(r.witnessNames()) > 0 {
		t.Errorf("got the witnesses %v for a child that outlives its parent", r.witnessNames())
	}
}

func TestAWitnessWhoseDeleteFailsIsDeletedUnasked(t *testing.T) {
	r := newRig(t)
	r.serving(reachingSites("Lease"), farChild)
	r.awaitWitnesses(1)
	var failures atomic.Int32
	r.Proxy.Intercept(func(w http.ResponseWriter, q *http.Request, next http.Handler) {
		if q.Method == http.MethodDelete && strings.Contains(q.URL.Path, "/leases/op.") && failures.Add(1) <= 3 {
			http.Error(w, "down", http.StatusInternalServerError)
		} else {
			next.ServeHTTP(w, q)
		}
	})
	r.declare(web)
	r.awaitWitnesses(0)
}

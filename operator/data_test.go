package operator_test

// What holds data: when Sync stops returning it, and when its parent is deleted.

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
)

const (
	emptyLabels    = "labels: {}"
	dataClaimName  = "PersistentVolumeClaim/data"
	onceSecretName = "Secret/password"
	// innerSite is a site that is the child of another.
	innerSite      = "Site." + group + "/db"
	innerSiteChild = "{apiVersion: " + group + "/v1, kind: Site, metadata: {name: db}, spec: {}}"
)

// onceSecret returns a Secret that its declaration cannot bring back.
func onceSecret(value string) string {
	return "{apiVersion: v1, kind: Secret, metadata: {name: password, " + createOnly + "}, stringData: {v: " + value + "}}"
}

// claimingSet returns a StatefulSet without pods that has a template for claims.
func claimingSet(whenDeleted string) string {
	return `{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: store}, spec: {
replicas: 0, selector: {matchLabels: {app: store}}, persistentVolumeClaimRetentionPolicy: {whenDeleted: ` + whenDeleted + `},
template: {metadata: {labels: {app: store}}, spec: {containers: [{name: app, image: "app:1"}]}},
volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}}`
}

func storingSites() operator.Controller[*Site] {
	return sites(listed, &corev1.PersistentVolumeClaim{}, &corev1.Secret{}, &appsv1.StatefulSet{})
}

// ownerMeta returns the metadata of an object that is owned by another.
func (r *rig) ownerMeta(object string) string {
	owner := r.Get(object)
	return fmt.Sprintf("ownerReferences: [{apiVersion: %s, kind: %s, name: %s, uid: %s}]", owner.GetAPIVersion(), owner.GetKind(), owner.GetName(), owner.GetUID())
}

// deleteAndCollect deletes web, and returns when the garbage collector has been at its children.
func (r *rig) deleteAndCollect() {
	r.T.Helper()
	r.Create("test", settest.ConfigMap("canary", "1", r.ownerMeta(web)))
	r.Delete(web)
	r.AwaitGone("ConfigMap/canary")
	r.awaitCollector()
}

func TestDataAndItsPasswordOutliveTheParentAndAreTakenBack(t *testing.T) {
	r := newCollectedRig(t)
	op := start(r, storingSites())
	rest := []string{claim("data", emptyLabels), claim("scratch", pruneAlways), settest.ConfigMap("confirm", "1", "labels: {kubetend.io/prune: confirm}")}
	r.create(web, append(rest, onceSecret("first"))...)
	r.awaitCondition(web, "Waiting", "")
	staying := []string{dataClaimName, onceSecretName, "ConfigMap/confirm"}
	for _, name := range staying {
		r.WantField(name, owners, "")
	}
	op.wantAtRest()
	wantSame, first := r.remember(staying...), r.Field(onceSecretName, value)

	r.deleteAndCollect()
	r.AwaitGone("PersistentVolumeClaim/scratch")
	wantSame()

	r.create(web, append(rest, onceSecret("second"))...)
	r.awaitCondition(web, "Waiting", "PersistentVolumeClaim")
	op.wantAtRest()
	wantSame()
	r.WantField(onceSecretName, value, first)
	for _, name := range staying {
		r.WantField(name, owners, "")
		r.WantField(name, "/metadata/annotations/kubetend.io~1id", strings.Replace(name, "/", "/$NS/", 1)+" of "+r.Field(web, uid))
	}
}

func TestAGeneratedSecretGoesWithItsParentUnlessDataStays(t *testing.T) {
	r := newRig(t)
	op := r.serving(storingSites(), onceSecret("first"), claimingSet("Delete"))
	r.WantField(onceSecretName, owners+"/0/name", "web")
	r.WantField("StatefulSet.apps/store", owners+"/0/name", "web")

	r.declare(web, onceSecret("first"), claimingSet("Retain"))
	r.WantField(onceSecretName, owners, "")
	r.WantField("StatefulSet.apps/store", owners+"/0/name", "web")

	t.Log("The claims of a StatefulSet that is pruned stay too.")
	r.declare(web, onceSecret("first"))
	r.AwaitGone("StatefulSet.apps/store")
	op.wantAtRest()
	r.WantField(onceSecretName, owners, "")

	r.Edit(onceSecretName, "metadata: {"+pruneAlways+"}")
	r.AwaitField(onceSecretName, owners+"/0/name", "web")
	op.wantAtRest()
}

func TestAClaimWhoseDeleteIsHeldLosesItsOwnerReference(t *testing.T) {
	r := newCollectedRig(t)
	op := start(r, storingSites())
	r.create(web, claim("data", emptyLabels))
	r.awaitCondition(web, "Waiting", "")
	r.declare(web)
	op.stop()
	r.Edit(dataClaimName, "metadata: {"+r.ownerMeta(web)+"}")

	op = start(r, storingSites())
	r.AwaitField(dataClaimName, owners, "")
	op.wantAtRest()
	r.deleteAndCollect()
	r.Get(dataClaimName)
}

func TestAChildThatOwnsAClaimIsHeldAndOutlivesItsParent(t *testing.T) {
	r := newCollectedRig(t)
	op := r.serving(sites(listed, &Site{}), innerSiteChild)
	r.WantField(innerSite, owners+"/0/name", "web")
	r.Create("controller", settest.ConfigMap("between", "1", r.ownerMeta(innerSite)))
	r.Create("controller", claim("data", r.ownerMeta("ConfigMap/between")))
	r.AwaitField(innerSite, owners, "")
	op.wantAtRest()

	r.declare(web)
	r.awaitEvent("web Warning DeleteHeld: Site." + group + "/$NS/db: ")
	r.awaitEvent("PersistentVolumeClaim $NS/data")
	r.deleteAndCollect()
	r.Get(innerSite)
	r.Get(dataClaimName)
}

func TestWithoutTheRightToListClaimsACustomChildIsHeldAndOthersGo(t *testing.T) {
	r := newRig(t)
	r.refuse(to(http.MethodGet, "/persistentvolumeclaims"))
	op := r.serving(sites(listed, &Site{}), innerSiteChild, settest.ConfigMap("a", "1"))
	r.WantField(innerSite, owners+"/0/name", "web")
	op.awaitLog("the right to list and watch persistentvolumeclaims")
	op.awaitMetric("tend_errors_total", "", 0)
	r.declare(web)
	r.AwaitGone("ConfigMap/a")
	r.awaitEvent("web Warning DeleteHeld: Site." + group + "/$NS/db: ")
	r.Get(innerSite)

	r.refuse(nil)
	r.AwaitGone(innerSite)
}

func TestAStrayEmptyResultKeepsAGeneratedSecret(t *testing.T) {
	r := newRig(t)
	r.serving(storingSites(), onceSecret("first"), settest.ConfigMap("a", "1"))
	wantSame := r.remember(onceSecretName)
	r.declare(web)
	r.AwaitGone("ConfigMap/a")
	r.awaitEvent("web Warning DeleteHeld: Secret/$NS/password")
	r.declare(web, onceSecret("second"))
	wantSame()
}

func TestALabelByHandSparesTheChildOfAParentThatIsNotSynced(t *testing.T) {
	for name, disturb := range map[string]func(*rig, *replica){
		"Sync fails": func(r *rig, _ *replica) {
			r.Edit(web, "spec: {value: fail}")
			r.awaitCondition(web, "SyncFailed", "")
		},
		"the parent is paused": func(r *rig, op *replica) {
			r.Edit(web, paused)
			op.awaitMetric("tend_paused", "", 1)
		},
		"the child is paused": func(r *rig, _ *replica) { r.Edit("ConfigMap/a", paused) },
		"the child fails":     func(r *rig, _ *replica) { r.declare(web, settest.ConfigMap("a", "1")+"unknown: 1\n") },
		"its delete is held":  func(r *rig, _ *replica) { r.declare(web, settest.ConfigMap("Invalid_Name", "1")) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newCollectedRig(t)
			op := r.serving(sites(func(s *operator.Scope, site *Site) ([]kube.Object, error) {
				if site.Spec.Value == "fail" {
					return nil, operator.Permanent(errors.New("out of luck"))
				}
				return listed(s, site)
			}), settest.ConfigMap("a", "1"))
			disturb(r, op)
			r.Edit("ConfigMap/a", "metadata: {"+pruneNever+"}")
			r.AwaitField("ConfigMap/a", owners, "")
			r.deleteAndCollect()
			r.Get("ConfigMap/a")
		})
	}
}

func TestWhatAHeldWorkloadMountsIsNotPruned(t *testing.T) {
	r := newRig(t)
	mounting := func(name string) string {
		return strings.NewReplacer("replicas: 2", "replicas: 0", "emptyDir: {}", "configMap: {name: "+name+"}").Replace(settest.Deployment("app"))
	}
	op := r.serving(sites(func(s *operator.Scope, site *Site) ([]kube.Object, error) {
		if site.Spec.Value == "hold" {
			s.Hold(&appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Name: "app"}})
		}
		return listed(s, site)
	}, &appsv1.Deployment{}), mounting("old"), settest.ConfigMap("old", "1"), settest.ConfigMap("unused", "1"))
	r.Edit(web, "spec: {value: hold}")
	r.declare(web, mounting("new"), settest.ConfigMap("new", "1"))
	r.AwaitGone("ConfigMap/unused")
	op.pass()
	r.Get("ConfigMap/old")

	r.Edit(web, "spec: {value: null}")
	r.AwaitGone("ConfigMap/old")
}

func TestWhatPodsMayMountIsNotPrunedWhileTheirListFails(t *testing.T) {
	r := newRig(t)
	app := strings.Replace(settest.Deployment("app"), "replicas: 2", "replicas: 0", 1)
	op := r.serving(sites(listed, &appsv1.Deployment{}), app, settest.ConfigMap("old", "1"))
	r.Proxy.Intercept(func(w http.ResponseWriter, q *http.Request, next http.Handler) {
		if to(http.MethodGet, "/pods")(q) {
			http.Error(w, "down", http.StatusInternalServerError)
		} else {
			next.ServeHTTP(w, q)
		}
	})
	r.declare(web, app)
	op.pass()
	r.Get("ConfigMap/old")

	r.Proxy.Intercept(r.serve)
	r.AwaitGone("ConfigMap/old")
}

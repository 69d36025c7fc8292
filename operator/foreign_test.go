package operator_test

// Edits and evictions.

import (
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
)

// editing returns a controller that makes an edit of what a site lists.
func editing(kinds ...kube.Object) operator.Controller[*Site] {
	c := sites(func(s *operator.Scope, site *Site) ([]kube.Object, error) {
		parts, err := listed(s, site)
		for _, part := range parts {
			s.Edit(part)
		}
		return nil, err
	})
	c.Edits = kinds
	return c
}

func annotated(key, v string) string {
	return "{apiVersion: v1, kind: ConfigMap, metadata: {name: theirs, annotations: {" + key + ": '" + v + "'}}}"
}

// wantUnedited checks that no trace of an edit is left on an object.
func (r *rig) wantUnedited(object string) {
	r.T.Helper()
	r.await("the edit to end", func() bool { return !strings.Contains(r.whole(object), "edit.") })
}

func TestAnEditIsKeptAndEndsWithItsParentAndTheObjectStays(t *testing.T) {
	r := newCollectedRig(t)
	const a, b = "/metadata/annotations/a", "/metadata/annotations/b"
	c := editing(&corev1.ConfigMap{})
	config := r.granted(r.config(), c)
	op := startWith(r, config, c)
	r.create(web, annotated("a", "1"))
	r.awaitCondition(web, "Waiting", "ConfigMap $NS/theirs does not exist")
	r.Create("other", settest.ConfigMap("theirs", "1"))
	wantSame := r.remember("ConfigMap/theirs")
	r.awaitReady(web)
	r.WantField("ConfigMap/theirs", a, "1")
	r.WantField("ConfigMap/theirs", owners, "")
	r.create(web+"-2", annotated("b", "2"))
	r.AwaitField("ConfigMap/theirs", b, "2")
	r.Edit("ConfigMap/theirs", "metadata: {annotations: {a: edited}}")
	r.AwaitField("ConfigMap/theirs", a, "1")

	op.stop()
	op = startWith(r, config, c)
	if op.pass(); op.writes() > 0 {
		t.Errorf("a restart has made %d writes", op.writes())
	}
	r.Delete(web)
	r.AwaitGone(web)
	r.WantField("ConfigMap/theirs", a, "")
	r.WantField("ConfigMap/theirs", b, "2")

	r.declare(web + "-2")
	r.wantUnedited("ConfigMap/theirs")
	r.AwaitField(web+"-2", finalizers, "")
	r.WantField("ConfigMap/theirs", value, "1")
	wantSame()
}

func TestTheEditOfAParentThatHasGoneUnseenEnds(t *testing.T) {
	r := newRig(t)
	r.Create("other", settest.ConfigMap("theirs", "1"))
	c := editing(&corev1.ConfigMap{})
	r.serving(c, annotated("a", "1")).stop()
	r.Edit(web, "metadata: {finalizers: null}")
	r.Delete(web)
	start(r, c)
	r.wantUnedited("ConfigMap/theirs")
}

func TestWhatAnEditHasOverwrittenKeepsItsLastValue(t *testing.T) {
	r := newRig(t)
	const app = "Deployment.apps/app"
	r.Create("other", settest.Deployment("app"))
	container := r.Field(app, "/spec/template/spec/containers/0/name")
	c := sites(func(s *operator.Scope, site *Site) ([]kube.Object, error) {
		part := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Name: "app"}}
		part.Spec.Replicas = new(int32(site.Spec.Size + 3))
		part.Spec.Template.Spec.Containers = []corev1.Container{{Name: container, Env: []corev1.EnvVar{{Name: "ADDED", Value: "x"}}}}
		s.Edit(part)
		return nil, nil
	})
	c.Edits = []kube.Object{&appsv1.Deployment{}}
	startGranted(r, c)
	r.create(web)
	r.AwaitField(app, "/spec/replicas", "3")
	r.Edit(web, "spec: {size: 1}")
	r.AwaitField(app, "/spec/replicas", "4")
	if !strings.Contains(r.Field(app, "/spec"), "ADDED") {
		t.Fatal("the variable was not added")
	}

	r.Delete(web)
	r.AwaitGone(web)
	r.WantField(app, "/spec/replicas", "4")
	r.WantField(app, "/spec/template/spec/containers/0/image", "app:1")
	if r.wantUnedited(app); strings.Contains(r.Field(app, "/spec"), "ADDED") {
		t.Error("the variable is still there")
	}
}

func TestAClaimOfATemplateGrowsAndOutlastsTheEdit(t *testing.T) {
	r := newRig(t)
	const claim, size = "PersistentVolumeClaim/data-db-0", "/spec/resources/requests/storage"
	r.Create("admin", "{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: $NS}, provisioner: example.com/none, allowVolumeExpansion: true}")
	r.Create("admin", `{apiVersion: v1, kind: PersistentVolume, metadata: {name: $NS}, spec: {storageClassName: $NS, accessModes: [ReadWriteOnce],
  capacity: {storage: 1Gi}, hostPath: {path: /none}, claimRef: {namespace: $NS, name: data-db-0}}}`)
	r.Create("kube-controller-manager", `{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data-db-0},
  spec: {storageClassName: $NS, volumeName: $NS, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`)
	r.Patch("test", claim, "status: {phase: Bound, capacity: {storage: 1Gi}}", "status")
	c := sites(func(s *operator.Scope, _ *Site) ([]kube.Object, error) {
		for _, live := range operator.List[*corev1.PersistentVolumeClaim](s, kube.Query{Namespace: r.Set.Namespace}) {
			part := &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Name: live.Name}}
			part.Spec.Resources.Requests = corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("2Gi")}
			s.Edit(part)
		}
		return nil, nil
	})
	c.Edits = []kube.Object{&corev1.PersistentVolumeClaim{}}
	startGranted(r, c)
	r.create(web)
	r.AwaitField(claim, size, "2Gi")
	r.Delete(web)
	r.AwaitGone(web)
	r.wantUnedited(claim)
	r.WantField(claim, size, "2Gi")
}

func TestAnEditOfASecretShowsNoValueAndSparesOneThatIsPaused(t *testing.T) {
	r := newRig(t)
	const secret = "Secret/theirs"
	part := func(v string) string {
		return "{apiVersion: v1, kind: Secret, metadata: {name: theirs}, stringData: {added: " + v + "}}"
	}
	r.Create("other", "{apiVersion: v1, kind: Secret, metadata: {name: theirs}, stringData: {own: x}}")
	op := r.serving(editing(&corev1.Secret{}), part("hunter2"))
	op.wantAtRest()
	marks := r.Field(secret, "/metadata/annotations")
	r.declare(web, part("hunter3"))
	r.AwaitField(secret, "/data/added", "aHVudGVyMw==")
	r.WantField(secret, "/metadata/annotations", marks)

	r.Edit(secret, "metadata: {labels: {kubetend.io/pause: 'true'}}")
	r.declare(web)
	r.awaitCondition(web, "Waiting", "is paused")
	r.Edit(secret, "metadata: {labels: null}")
	r.AwaitField(secret, "/data", `{"own":"eA=="}`)
}

func TestAnEvictionHeedsItsBudgetAndSparesTheNextPodOfTheName(t *testing.T) {
	r := newRig(t)
	pod := func(image string) string {
		return "{apiVersion: v1, kind: Pod, metadata: {name: db-0, labels: {app: db}}, spec: {containers: [{name: c, image: " + image + "}]}}"
	}
	r.await("the default account", func() bool { return r.Find("ServiceAccount/default") != nil })
	r.Create("other", pod("old"))
	r.Patch("test", "Pod/db-0", `status: {phase: Running, conditions: [{type: Ready, status: "True"}]}`, "status")
	r.Create("other", "{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: db}, spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}}")
	c := sites(func(s *operator.Scope, _ *Site) ([]kube.Object, error) {
		if pod, found := operator.Get[*corev1.Pod](s, kube.Ref{Name: "db-0"}); found && pod.Spec.Containers[0].Image == "old" {
			s.Evict(pod)
		}
		return nil, nil
	})
	c.Reads, c.Evicts = []kube.Object{&corev1.Pod{}}, true
	op := startGranted(r, c)
	r.create(web)
	r.awaitCondition(web, "Waiting", "Pod $NS/db-0 waits for its disruption budget")
	r.Delete("PodDisruptionBudget.policy/db")
	r.AwaitGone("Pod/db-0")
	r.awaitEvent("Deleted: Pod/$NS/db-0: evicted")
	r.Create("other", pod("new"))
	op.pass()
	r.Get("Pod/db-0")
	r.awaitReady(web)
}

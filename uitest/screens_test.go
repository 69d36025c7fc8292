package uitest

import (
	"context"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

const (
	claim = "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data}\nspec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}\n"
	hook  = `apiVersion: batch/v1
kind: Job
metadata: {name: NAME, annotations: {helm.sh/hook: pre-install, helm.sh/hook-weight: "WEIGHT"}}
spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: example.com/job}]}}}
`
)

func (w *world) editByHand(configMap, patch string) {
	w.Helper()
	_, err := w.Typed.CoreV1().ConfigMaps(w.namespace).Patch(w.Context(), configMap, types.MergePatchType, []byte(patch), metav1.PatchOptions{FieldManager: "kubectl-edit"})
	w.must(err)
}

func TestAFailureIsFollowedFromTheOverviewToItsLog(t *testing.T) {
	w := newWorld(t)
	w.write("a/a.yaml", configMap("a", "x"))
	w.write("shop/web.yaml", configMap("settings", "x"), deployment("web", "web:1", "args: [serve, loudly]"))
	w.tend("apply", "a", "a")
	w.tend("apply", "shop", "shop", "--wait", "--revision", "first")
	page := w.open(w.ui().url)
	page.shows("main", "2 of 2 ready")

	w.write("shop/web.yaml", configMap("settings", "x"), deployment("web", "web:fail", "args: [serve, loudly]"))
	w.tend("apply", "shop", "shop", "--revision", "second")
	page.shows("tbody", "shop", "failing", "second", "CrashLoopBackOff", "a ", "ready")

	page.follow("/shop")
	page.shows(".faults", "Deployment", "web", "CrashLoopBackOff", "web.yaml")
	page.shows(".tree", "web.yaml", "Deployment", "ReplicaSet", "0 of 1 ready", "Pod", "CrashLoopBackOff", "ReplicaSet", "1 of 1 ready", "ConfigMap")
	page.shows(".history", "second", "first", "ready")
	page.shoot("set")

	page.follow("/Pod/")
	page.shows(".log", "example.com/web:fail", "serve loudly")
	page.shows("main", "Made for", "Deployment", "Conditions", "Ready False", "YAML", "kind: Pod")
	page.setScheme("dark")
	page.shoot("pod")

	page.follow("/Deployment.apps/")
	page.shows("main", "Events", "ScalingReplicaSet", "tend pause shop Deployment.apps/"+w.namespace+"/web -n "+w.namespace)
}

func TestASetShowsItsHooksItsHeldDeletesAndWhatWasChangedByHand(t *testing.T) {
	w := newWorld(t)
	job := func(name, weight string) string {
		return strings.NewReplacer("NAME", name, "WEIGHT", weight).Replace(hook)
	}
	w.write("all.yaml", job("seed", "2"), job("wipe", "1"), configMap("settings", "x"))
	w.write("claim.yaml", claim)
	w.tend("apply", "db", ".")
	page := w.open(w.ui("db").url)
	page.follow("/db")
	page.shows(".hooks", "wipe", "weight 1", "seed", "weight 2")

	w.must(os.Remove(filepath.Join(w.dir, "claim.yaml")))
	w.tend("apply", "db", ".")
	w.editByHand("settings", `{"data": {"extra": "1"}}`)
	page.shows("main", "1 held", "1 drifted", "Held deletes", "PersistentVolumeClaim", "Goes with it:", "tend prune db -n "+w.namespace)
	page.shoot("held")

	page.follow("/ConfigMap/")
	page.shows("main", "Changed by hand", "kubectl-edit", ".data.extra")
	w.tend("pause", "db", "configmap/settings")
	page.shows("main", "paused", "tend resume db ConfigMap/")
}

func TestChangesFollowEachSaveAndTheCluster(t *testing.T) {
	w := newWorld(t)
	w.write("a.yaml", configMap("kept", "old"), configMap("dropped", "x"))
	w.tend("apply", "shop", ".")
	page := w.open(w.ui("shop", ".").url + "changes")
	page.shows("main", "No changes")

	w.write("a.yaml", configMap("kept", "new"), configMap("added", "x"))
	page.shows("main", "delete", "dropped", "change", "kept", "- key: old", "+ key: new", "create", "added", "tend apply shop . -n "+w.namespace)
	page.shoot("changes")

	w.write("b.yaml", "oops: [\n")
	page.shows(".faults", "b.yaml:")
	w.must(os.Remove(filepath.Join(w.dir, "b.yaml")))
	w.tend("apply", "shop", ".")
	page.shows("main", "No changes")
	w.editByHand("kept", `{"data": {"key": "byhand"}}`)
	page.shows("main", "- key: byhand", "+ key: new")

	w.must(w.Typed.CoreV1().ConfigMaps(w.namespace).DeleteCollection(t.Context(), metav1.DeleteOptions{}, metav1.ListOptions{LabelSelector: "applyset.kubernetes.io/part-of"}))
	page.follow("/shop")
	page.shows(".title", "no objects")
}

func TestTheGraphShowsWhatWaitsForWhat(t *testing.T) {
	w := newWorld(t)
	w.write("tend.yaml", project("  apps:\n    db: {path: db}\n    shop: {path: shop, after: [db]}\n"))
	w.write("db/db.yaml", "# The database.\n"+deployment("db", "db:nopull", ""))
	w.write("shop/a.yaml", configMap("a", "x"))
	sync := w.command("sync", "-p", ".", "--revision", "next")
	w.must(sync.Start())
	defer func() { w.must(sync.Process.Signal(os.Interrupt)); w.must(sync.Wait()) }()

	page := w.open(w.ui("-p", ".").url)
	page.shows("tbody", "db", "failing", "ImagePullBackOff", "shop", "waiting", "awaits next", "waits for the app db")
	if got := evaluate[int](page, `document.querySelectorAll(".graph path.blocks").length`); got != 1 {
		t.Errorf("%d edges block, want 1", got)
	}
	page.follow("/db")
	page.shows(".faults", "ImagePullBackOff", "db.yaml:2")

	page.back()
	w.write("db/db.yaml", deployment("db", "db:1", ""))
	page.shows("main", "2 of 2 ready")
}

var screenshot = flag.String("screenshot", "", "save the picture for the README in this `file`")

func TestTheDemoHasSomethingFailingHeldAndDrifted(t *testing.T) {
	t.Parallel()
	w := &world{TB: t}
	page := w.open(w.serve(exec.CommandContext(context.WithoutCancel(t.Context()), "sh", "../examples/demo.sh")).url)
	page.shows("tbody", "reports", "failing", "ImagePullBackOff", "blog", "ready", "1 held", "shop", "ready", "1 drifted")
	page.shows("main", "4 of 5 ready", "tend sync")
	if *screenshot != "" {
		page.do(chromedp.EmulateViewport(1200, 640, chromedp.EmulateScale(1.5)))
		page.save(*screenshot)
	}
	page.setScheme("dark")
	page.shoot("overview")
}

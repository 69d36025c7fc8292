package addon_test

import (
	"strings"
	"testing"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

func hookJob(image, annotations string) string {
	return settest.Job("migrate", image, "annotations: {"+annotations+"}") + "  backoffLimit: 0\n"
}

func TestAChangeOfReadinessAloneLetsWhatWaitsForItGoOn(t *testing.T) {
	for name, waiting := range map[string]string{
		"a post hook":       "argocd.argoproj.io/hook: PostSync",
		"a later sync wave": "argocd.argoproj.io/sync-wave: '1'",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := settest.New(t)
			f.Write("db.yaml", settest.ConfigMap("db", "1", "annotations: {kubetend.io/ready: 'jsonpath={.data.ready}'}"))
			f.Write("late.yaml", settest.ConfigMap("late", "1", "annotations: {"+waiting+"}"))
			l := start(f, addon.Options{})
			l.awaitLog("which is not ready")
			l.passTwice()
			f.WantGone("ConfigMap/late")
			f.Patch("controller", "ConfigMap/db", "data: {ready: 'yes'}")
			f.AwaitField("ConfigMap/late", "/data/v", "1")
		})
	}
}

func TestASyncRunsHooksForEditsAndRepairsBesideOneThatHasFailed(t *testing.T) {
	t.Parallel()
	const web, image = "Deployment.apps/web", "/spec/template/spec/containers/0/image"
	f := settest.In(t, clustertest.SharedWithPods(t))
	write := func(hook, app string) {
		f.Write("app.yaml", hookJob(hook, "helm.sh/hook: 'pre-install,pre-upgrade'"), strings.Replace(settest.Deployment("web"), "app:1", app, 1))
	}
	write("app", "app:1")
	l := syncedWithSlowWrites(f)
	first := l.uid("Job.batch/migrate")
	write("app", "app:2")
	f.AwaitField(web, image, "app:2")
	if l.uid("Job.batch/migrate") == first {
		t.Fatal("the hook has not run for the edit")
	}

	write("fail", "app:2")
	l.awaitLog("this pre-upgrade hook has failed", "failed, as its image says")
	failed := l.uid("Job.batch/migrate")
	l.deleteAndAwait(web)
	l.wantRest(1)
	if l.uid("Job.batch/migrate") != failed {
		t.Fatal("the hook has run for a repair")
	}
}

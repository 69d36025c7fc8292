package admin_test

import (
	"errors"
	"testing"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/project/admin"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

const stays = "stays: {path: stays}"

// leave applies some apps beside one that stays, and then takes them out of the project.
func (f fixture) leave(apps ...string) {
	f.T.Helper()
	f.configMaps("stays")
	f.Declare(append(apps, stays)...)
	f.Apply().WantOK()
	f.Declare(stays)
	f.Apply().WantOK()
	f.Proxy.Reset()
}

func TestAppsThatHaveLeftAreHeldAndThenGoDependantsFirstAfterOneQuestion(t *testing.T) {
	f := newFixture(t)
	f.configMaps("a", "b", "c")
	f.leave("b: {path: b}", "a: {path: a, after: [b]}", "c: {path: c, after: [a]}")
	f.awaitStateOfA(apply.StateLeft, 1)
	f.Remove("a")

	f.wantLine(f.run(admin.Prune, admin.Options{DryRun: true}), "b: deleted ConfigMap $NS/b")
	declined := errors.New("no")
	if _, err := admin.Prune(t.Context(), f.target(), admin.Options{Confirm: func([]admin.AppResult) error { return declined }}); !errors.Is(err, declined) || len(f.Writes()) > 0 {
		t.Fatalf("got %v and the writes %v", err, f.Writes())
	}

	asked := 0
	f.run(admin.Prune, admin.Options{Confirm: func(apps []admin.AppResult) error {
		asked += len(apps)
		return nil
	}})
	if f.wantDeletes("c", "a", "b"); asked != 3 {
		t.Errorf("%d apps were shown, want each once", asked)
	}
	f.WantGone("ConfigMap/tend.a")
	f.wantApps("stays")
}

func TestAnAppIsNotPrunedBeforeADependantThatHasLeftToo(t *testing.T) {
	f := newFixture(t)
	f.configMaps("a", "b")
	f.leave("a: {path: a}", "b: {path: b, after: [a]}")
	f.wantLine(f.prune("a"), "ConfigMap $NS/a", "after the objects of the app b")
	f.pause(true, "b")
	f.wantLine(f.prune(), "b: the set is paused")
	f.wantDeletes()
	f.pause(false, "b")
	f.prune()
	f.wantDeletes("b", "a")
}

func TestAnAppThatComesBackWhileAPersonIsAskedLosesNothing(t *testing.T) {
	f := newFixture(t)
	f.configMaps("a")
	f.leave("a: {path: a}")
	f.run(admin.Prune, admin.Options{Confirm: func([]admin.AppResult) error {
		f.Declare("a: {path: a}", stays)
		f.Apply().WantOK()
		return nil
	}})
	f.wantDeletes()
	f.wantApps("a", "stays")
}

func TestWhatAnotherAppNeedsIsNotPruned(t *testing.T) {
	f := newFixture(t)
	f.Write("base/all.yaml", settest.Namespace("$NS-x"), settest.WidgetCRD(), settest.ConfigMap("used", "1"), settest.ConfigMap("unused", "1"))
	f.Write("user/all.yaml", settest.Widget("w", "{}", "namespace: $NS-x"),
		"{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c, image: c, envFrom: [{configMapRef: {name: used}}]}]}}\n")
	f.Declare("base: {path: base}", "user: {path: user, after: [base]}")
	f.Apply().WantOK()
	f.Declare("user: {path: user}")
	f.Apply().WantOK()
	f.Proxy.Reset()

	_, err := apply.Prune(t.Context(), f.Client, f.set("base"), nil, apply.RemoveOptions{})
	f.Check(err)
	f.wantLine(f.prune(), "held Namespace $NS-x", "Widget $NS-x/w stays")
	f.wantDeletes("unused")
	f.wantApps("base", "user")

	// No edge says any more which goes first.
	f.configMaps("stays")
	f.Declare(stays)
	f.Apply().WantOK()
	f.prune()
	f.WantGone("ConfigMap/used")
	f.AwaitGone(settest.WidgetCRDName)
	f.wantApps("stays")
}

func TestAnOperatorOutlastsTheResourcesOfItsDependantThatItHasYetToFinalize(t *testing.T) {
	f := newFixture(t)
	f.Write("operator/all.yaml", settest.WidgetCRD(), settest.Deployment("operator"))
	f.Write("user/all.yaml", settest.Widget("w", "{}", "finalizers: [example.com/clean]"))
	f.leave("operator: {path: operator}", "user: {path: user, after: [operator]}")
	f.Delete(settest.WidgetKind + "/w")
	f.wantLine(f.prune(), "held Deployment $NS/operator", "finalizers")
	f.wantApps("operator", "stays", "user")

	f.Edit(settest.WidgetKind+"/w", "metadata: {finalizers: null}")
	f.prune()
	f.WantGone("Deployment.apps/operator")
	f.wantApps("stays")
}

func TestADeleteThatAnUnreadableAppHoldsGoesOnlyIfItIsNamed(t *testing.T) {
	f := newFixture(t)
	f.configMaps("a", "b")
	f.Write("a/old.yaml", settest.ConfigMap("old", "1"))
	f.Declare("a: {path: a}", "b: {path: b}")
	f.Apply().WantOK()
	f.Remove("a/old.yaml")
	f.Write("b/b.yaml", "{broken")
	f.Apply().WantFailed()
	f.wantLine(f.prune(), "held ConfigMap $NS/old", "the app b cannot be read")
	for _, objects := range [][]string{nil, {"ConfigMap/old"}} {
		f.Get("ConfigMap/old")
		_, err := apply.Prune(t.Context(), f.Client, f.set("a"), objects, apply.RemoveOptions{})
		f.Check(err)
	}
	f.WantGone("ConfigMap/old")
}

func TestAnAppWhoseOwnNamespaceHasItsRecordCanStillGo(t *testing.T) {
	f := newFixture(t)
	f.Write("a/all.yaml", settest.Namespace("$NS-a"), settest.ConfigMap("a", "1"))
	f.leave("a: {path: a, namespace: $NS-a}")
	f.prune()
	f.WantGone("ConfigMap/$NS-a/tend.a")
	f.WantField("Namespace/$NS-a", "/metadata/labels/applyset.kubernetes.io~1part-of", "")
	f.wantApps("stays")
}

func TestPruneWorksBesideASync(t *testing.T) {
	f := newFixture(t)
	f.configMaps("a", "stays")
	f.Declare("a: {path: a}", stays)
	f.Sync()
	f.awaitStateOfA(apply.StateSyncing, 0)
	f.Declare(stays)
	f.awaitStateOfA(apply.StateLeft, 1)
	f.wantLine(f.prune(), "deleted ConfigMap $NS/a")
	clustertest.Eventually(t, func() error {
		if len(f.Record().Apps) != 1 || f.Find("ConfigMap/tend.a") != nil {
			return errors.New("the app is still on record")
		}
		return nil
	})
}

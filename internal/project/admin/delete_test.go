package admin_test

import (
	"errors"
	"testing"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/project/admin"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

func TestDeleteHoldsDataAndThePruneOfThatEndsTheProject(t *testing.T) {
	f := newFixture(t)
	f.Write("infra/all.yaml", settest.Namespace("$NS"), settest.Namespace("$NS-a"), settest.ConfigMap("infra", "1"))
	f.Write("a/all.yaml", settest.ConfigMap("a", "1"), claim)
	f.Declare("infra: {path: infra}", "a: {path: a, namespace: $NS-a, after: [infra]}")
	f.Apply().WantOK()
	f.Proxy.Reset()

	f.wantLine(f.delete(), "a: held PersistentVolumeClaim")
	if f.wantDeletes("a", "infra"); !f.status().Deleted {
		t.Error("the status does not say that the project is deleted")
	}
	f.prune()
	f.wantDeletes("a", "infra", "data", f.Expand("$NS-a"))
	f.Get("Namespace/$NS")
	for _, own := range []string{"ConfigMap/tend.infra", projectRecord, projectLease} {
		f.WantGone(own)
	}
}

func TestADeletedProjectCanBeAppliedAgain(t *testing.T) {
	f := newFixture(t)
	f.Write("a/all.yaml", settest.ConfigMap("a", "1"), claim)
	f.Declare("a: {path: a}")
	f.Apply().WantOK()
	kept := f.UIDs("PersistentVolumeClaim/data")
	f.delete()
	f.Apply().WantOK()
	f.prune()
	if f.WantKept(kept); f.status().Deleted {
		t.Error("it still counts as deleted")
	}
	f.Get("ConfigMap/a")
}

func TestDeleteOfSomeAppsLeavesTheRestAndOneThatWasNeverAppliedIsNoObstacle(t *testing.T) {
	f := newFixture(t)
	f.configMaps("a", "b", "waits")
	f.Write("broken/x.yaml", "{broken")
	f.Declare("a: {path: a}", "b: {path: b}", "broken: {path: broken}", "waits: {path: waits, after: [broken]}")
	f.Apply().WantFailed()

	_, err := apply.Delete(t.Context(), f.Client, f.set("a"), apply.RemoveOptions{})
	f.wantLine(err, "is an app of the project platform", "tend delete -p PROJECT a")
	_, err = admin.Delete(t.Context(), f.target("a", "typo"), admin.Options{})
	f.wantLine(err, "no app typo")
	f.Get("ConfigMap/a")

	f.delete("a")
	f.WantGone("ConfigMap/a")
	f.wantApps("b", "broken", "waits")
	f.delete()
	f.WantGone("ConfigMap/b")
	f.WantGone(projectRecord)
}

func TestDeleteOfASetThatHasLeftSparesWhatMovesToAnotherApp(t *testing.T) {
	f := newFixture(t)
	f.configMaps("a", "b")
	f.Write("a/moves.yaml", settest.ConfigMap("moves", "1"))
	f.Declare("a: {path: a}", "b: {path: b}")
	f.Apply().WantOK()
	f.pause(true, "b")
	f.Write("b/moves.yaml", settest.ConfigMap("moves", "1"))
	f.Declare("b: {path: b}")
	f.Apply()
	f.Proxy.Reset()
	_, err := apply.Delete(t.Context(), f.Client, f.set("a"), apply.RemoveOptions{})
	f.Check(err)
	f.wantDeletes("a")
	f.wantApps("a", "b")
}

func TestBesideASyncWhatIsDeletedStaysPaused(t *testing.T) {
	for name, chosen := range map[string][]string{"project": nil, "app": {"a"}} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.configMaps("a")
			f.Declare("a: {path: a}")
			loop := f.Sync()
			f.awaitStateOfA(apply.StateSyncing, 0)
			f.wantLine(f.delete(chosen...), "a sync loop holds the project")
			f.awaitStateOfA(apply.StateDeleted, 0)
			f.WantGone("ConfigMap/a")

			f.pause(false, chosen...)
			f.AwaitField("ConfigMap/a", "/data/v", "1")
			f.awaitStateOfA(apply.StateSyncing, 0)

			f.delete(chosen...)
			loop.Stop()
			f.delete()
			for _, gone := range []string{"ConfigMap/a", "ConfigMap/tend.a", projectRecord, projectLease} {
				f.WantGone(gone)
			}
		})
	}
}

// A delete and a resume may both come between two of the loop's own writes.
func TestASyncTakesBackADeleteThatItHasNotSeenPaused(t *testing.T) {
	f := newFixture(t)
	f.configMaps("a")
	f.Declare("a: {path: a}")
	f.Sync()
	f.awaitPhase("a", record.Applied)

	store, err := record.Open(t.Context(), f.target().Conn, f.Ref())
	f.Check(err)
	f.Check(store.Save(t.Context(), func(s *record.State) { s.Deleted = true }))
	clustertest.Eventually(t, func() error {
		if f.status().Deleted {
			return errors.New("the project still counts as deleted")
		}
		return nil
	})
}

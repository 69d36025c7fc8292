package admin_test

import (
	"testing"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/project/admin"
	"github.com/kubetend/tend/internal/testing/settest"
)

func TestAPauseOfTheProjectIsAlsoForLaterAppsAndItsEndKeepsThoseOfSingleApps(t *testing.T) {
	f := newFixture(t)
	f.configMaps("a", "b", "later")
	f.Declare("a: {path: a}", "b: {path: b}")
	f.Apply().WantOK()
	f.pause(true, "b")
	f.pause(true)
	f.Write("a/a.yaml", settest.ConfigMap("a", "2"))
	f.Write("b/b.yaml", settest.ConfigMap("b", "2"))
	f.Declare("a: {path: a}", "b: {path: b}", "later: {path: later}")
	f.Apply().Says("later: the project is paused")
	f.WantField("ConfigMap/a", "/data/v", "1")
	f.WantGone("ConfigMap/later")
	for _, c := range []command{admin.Prune, admin.Delete} {
		_, err := c(t.Context(), f.target(), admin.Options{})
		f.wantLine(err, "is paused")
	}

	report, err := admin.SetPaused(t.Context(), f.target(), false)
	f.Check(err)
	f.wantLine(report.Warnings, "still paused: b")
	f.Apply()
	f.WantField("ConfigMap/a", "/data/v", "2")
	f.WantField("ConfigMap/b", "/data/v", "1")
	f.Get("ConfigMap/later")
}

func TestARunningSyncHeedsAPauseOfTheProject(t *testing.T) {
	f := newFixture(t)
	f.configMaps("a", "later")
	f.Declare("a: {path: a}")
	f.Sync()
	f.awaitStateOfA(apply.StateSyncing, 0)
	f.pause(true)
	f.awaitPhase("a", "paused")
	f.Edit("ConfigMap/a", "data: {v: mine}")
	f.Declare("a: {path: a}", "later: {path: later}")
	f.awaitPhase("later", "paused")
	f.WantField("ConfigMap/a", "/data/v", "mine")
	f.WantGone("ConfigMap/later")

	f.pause(false)
	f.AwaitField("ConfigMap/a", "/data/v", "1")
	f.AwaitField("ConfigMap/later", "/data/v", "1")
}

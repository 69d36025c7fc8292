package stored_test

// The sets of the scene that have a Chart, or had one. All are of the chart in the directory app.

import (
	"strings"

	"github.com/kubetend/tend/apply"
)

const chartPassword = "/data/password"

func chartRecordOf(name string) string {
	return "Secret/" + name + "/tend." + name + "." + name + ".app"
}

// applyChart applies a set, and ends its hooks. That of the name failing fails.
func (w *world) applyChart(name, failing string) apply.Result {
	w.T.Helper()
	return w.applyEnding(name, func() {
		for _, hook := range []string{"migrate", "seed", "drain", "sweep"} {
			switch job := "Job.batch/" + name + "/" + hook; {
			case w.Find(job) == nil, w.Field(job, "/status/startTime") != "":
			case hook == failing:
				w.fail(job)
			default:
				w.complete(job)
			}
		}
	})
}

// stageCharts leaves a chart that is installed, one whose post-delete hook has failed, and one of
// which only what is held for its claim is left.
func (w *world) stageCharts() {
	for _, name := range []string{"installed", "leaving", "uninstalled"} {
		w.wantOK(w.applyChart(name, ""), nil)
	}
	w.Remove("leaving/app.yaml")
	if w.applyChart("leaving", "sweep").OK() {
		w.T.Fatal("the post-delete hook has not failed")
	}
	w.Remove("uninstalled/app.yaml")
	w.wantOK(w.applyChart("uninstalled", ""), nil)
}

func (w *world) checkInstalledChart() {
	w.wantActions(w.applyChart("installed", ""), actions{})
	w.wantNoWrites()
	status, err := apply.Inspect(w.T.Context(), w.Client, set("installed"))
	want := apply.Chart{Namespace: "installed", Release: "app", Name: "app", Version: "1.0.0", Source: "app.yaml", Revision: 1, Succeeded: true}
	if w.Check(err); len(status.Charts) != 1 || status.Charts[0] != want {
		w.T.Errorf("the status has the charts %+v, want %+v", status.Charts, want)
	}

	// Only the record has the password now.
	password := w.Field("Secret/installed/login", chartPassword)
	w.Delete("Secret/installed/login")
	w.forget()
	w.Write("installed/app.yaml", strings.Replace(w.text("installed/app.yaml"), "../app", "../app, values: {colour: blue}", 1))
	w.wantOK(w.applyChart("installed", ""), nil)
	w.wantFates(fates{
		recordOf("installed"):          changed,
		chartRecordOf("installed"):     changed,
		"ConfigMap/installed/settings": changed,
		"Secret/installed/login":       created,
		"Job.batch/installed/migrate":  deleted, // and created again
	})
	w.WantField("Secret/installed/login", chartPassword, password)
	w.WantField("ConfigMap/installed/settings", "/data/release", "2 upgrade")
}

func (w *world) checkDeleteHooks() {
	w.Write("installed/app.yaml", w.text("leaving/stays.yaml"))
	w.wantOK(w.applyChart("installed", ""), nil)
	w.wantFates(fates{
		recordOf("installed"):          changed,
		chartRecordOf("installed"):     changed,
		"ConfigMap/installed/stays":    created,
		"ConfigMap/installed/settings": deleted,
		"Job.batch/installed/migrate":  deleted,
		"Job.batch/installed/seed":     deleted,
		"Job.batch/installed/drain":    created,
		"Job.batch/installed/sweep":    created,
	})
}

func (w *world) checkUninstalls() {
	w.wantOK(w.applyChart("uninstalled", ""), nil)
	if w.applyChart("leaving", "").OK() {
		w.T.Error("the hook that has failed is passed over")
	}
	w.wantNoWrites()

	w.Delete("Job.batch/leaving/drain")
	w.Delete("Job.batch/leaving/sweep")
	w.forget()
	w.wantOK(w.applyChart("leaving", ""), nil)
	w.wantFates(fates{recordOf("leaving"): changed, chartRecordOf("leaving"): changed, "Job.batch/leaving/sweep": created})

	password := w.Field("Secret/uninstalled/login", chartPassword)
	w.Write("uninstalled/app.yaml", w.text("installed/app.yaml"))
	w.wantOK(w.applyChart("uninstalled", ""), nil)
	w.Get("Job.batch/uninstalled/seed")
	w.WantField("ConfigMap/uninstalled/settings", "/data/release", "1 install")
	w.WantField("Secret/uninstalled/login", chartPassword, password)
}

package stored_test

// The sets of the scene that have Jobs in each state.

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/testing/settest"
)

// complete ends a Job as its controller would.
func (w *world) complete(job string) {
	w.T.Helper()
	conditions := `{type: Complete, status: "True"}`
	if !w.Cluster.IsBefore(w.T, "1.31") {
		conditions = `{type: SuccessCriteriaMet, status: "True"}, ` + conditions
	}
	w.Patch("controller", job, `
status:
  startTime: "2020-01-01T00:00:00Z"
  completionTime: "2020-01-01T00:00:01Z"
  succeeded: 1
  conditions: [`+conditions+`]
`, "status")
}

// fail ends a Job as its controller would.
func (w *world) fail(job string) {
	w.T.Helper()
	w.Patch("controller", job, `
status:
  startTime: "2020-01-01T00:00:00Z"
  failed: 1
  conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}]
`, "status")
}

// stageJobs leaves each Job of the set jobs as its name says. Only the one that has
// failed and was accepted still exists.
func (w *world) stageJobs() {
	w.wantOK(w.apply("jobs"), nil)
	w.complete("Job.batch/jobs/completed")
	w.complete("Job.batch/jobs/due")
	w.fail("Job.batch/jobs/failed")
	w.fail("Job.batch/jobs/accepted")
	w.apply("jobs")
	for _, name := range []string{"completed", "failed", "unseen"} {
		w.Delete("Job.batch/jobs/" + name)
	}
	for job, done := range map[string]bool{"Job/due": false, "Job/accepted": true} {
		key, err := object.ParseKey(job)
		w.Check(err)
		_, err = manage.Rerun{Job: key, Done: done}.InSet(w.T.Context(), (*conn.Conn)(w.Client), object.Set{Name: "jobs", Namespace: "jobs"})
		w.Check(err)
	}
}

// stageKill leaves the record of a run that got no further write through, from the
// moment that it was about to create a Job.
func (w *world) stageKill() {
	ctx, kill := context.WithCancel(w.T.Context())
	defer kill()
	proxy := w.Cluster.Proxy(w.T)
	proxy.Intercept(func(response http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method != http.MethodGet && strings.Contains(r.URL.Path, "/jobs") {
			kill()
		}
		if ctx.Err() != nil && !strings.Contains(r.URL.Path, "/leases") {
			http.Error(response, "killed", http.StatusServiceUnavailable)
			return
		}
		next.ServeHTTP(response, r)
	})
	if _, err := apply.Apply(ctx, w.Connect(proxy.Config), set("killed"), w.files("killed"), applyOptions()); !errors.Is(err, context.Canceled) {
		w.T.Fatalf("the run that was to be killed gave the error %v", err)
	}
}

// stageChart leaves a set that was taken over from Helm, which had run its install hook.
func (w *world) stageChart() {
	w.Create("helm", settest.Namespace("chart"))
	w.Create("helm", settest.ConfigMap("settings", "declared", "namespace: chart", "labels: {app.kubernetes.io/managed-by: Helm}",
		"annotations: {meta.helm.sh/release-name: chart, meta.helm.sh/release-namespace: chart}"))
	w.takeOver("chart")
	w.WantGone("Job.batch/chart/install")
}

// stageHooks leaves two install hooks that have no TTL, and have ended as their names say. The one
// that has completed was deleted. To delete the other would be to ask for another try.
func (w *world) stageHooks() {
	w.applyEnding("hooked", func() {
		if w.complete("Job.batch/hooked/completed"); w.Find("Job.batch/hooked/failed") != nil {
			w.fail("Job.batch/hooked/failed")
		}
	})
	w.Delete("Job.batch/hooked/completed")
}

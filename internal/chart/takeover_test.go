package chart_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/testing/charttest"
)

// helmInstall leaves what helm install would: one render with no lookups, and Helm's record. As there,
// each checksum is of other random values than the Secret has got.
func (w *world) helmInstall(stored charttest.HelmRelease) {
	w.t.Helper()
	offline := func(r *release.Request) { r.Offline = true }
	first, second := w.render(offline), w.render(offline)
	for _, o := range first.Objects {
		obj := o.Tree
		if obj["kind"] == "Deployment" {
			obj = second.object(idOf(obj))
		}
		obj = unmarked(w.sent(obj))
		maps.Copy(fields.Ensure(obj, "metadata", "annotations"), fields.Tree{"meta.helm.sh/release-name": "db", "meta.helm.sh/release-namespace": namespace})
		w.store(obj)
	}
	stored.Name, stored.Files, stored.Values, stored.Revision = "db", w.files, w.values, max(stored.Revision, 1)
	w.put(stored.Secret(w.t))
}

func TestTakeOverChangesNothing(t *testing.T) {
	secrets := rotatedCharts()
	maps.Copy(secrets, webhookCharts())
	for kind, generator := range generators() {
		secrets[kind] = generatedSecret(generator)
	}
	secrets["htpasswd"] = generatedSecret(`htpasswd "app" (randAlphaNum 16) | b64enc`)
	for name, template := range secrets {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, files{"secret.yaml": template, "app.yaml": checksummed()})
			w.helmInstall(charttest.HelmRelease{})
			before := w.secrets()
			r := w.render(takingOver)
			if writes := w.write(r); !r.Settled || !slices.Equal(writes, []string{"the record"}) {
				t.Errorf("settled is %v, and it writes %v", r.Settled, writes)
			}
			w.values = "other: 1"
			if writes := w.write(w.render()); !slices.Equal(writes, []string{"the record"}) {
				t.Errorf("the next revision writes %v", writes)
			}
			w.apply()
			w.wantKept(before)
		})
	}
}

func TestHelmsChecksumStaysUntilItsOtherInputsChange(t *testing.T) {
	w := newWorld(t, files{"secret.yaml": secret("db", "password: {{ randAlphaNum 16 | quote }}", "user: {{ .Values.user }}"), "app.yaml": checksummed()})
	w.values = "user: ann"
	w.helmInstall(charttest.HelmRelease{})
	w.apply(takingOver)
	w.values = "user: bob"
	if writes := w.write(w.render()); !slices.Contains(writes, "Deployment/db") {
		t.Errorf("it writes %v", writes)
	}
}

func TestTakeOverKeepsHelmsTimeAndFindsItemsByName(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, files{"app.yaml": manifest("Deployment", "db", "spec", "env: [{name: STARTED, value: {{ now | quote }} }]")})
		w.helmInstall(charttest.HelmRelease{})
		spec := fields.Map(w.objects["Deployment/db"], "spec")
		want := spec["env"]
		spec["env"] = append([]any{fields.Tree{"name": "INJECTED", "value": "by a webhook"}}, fields.Maps(spec, "env")[0])
		time.Sleep(time.Hour)
		r := w.render(takingOver)
		if got := fields.Get(r.object("Deployment/db"), "spec", "env"); !fields.Equal(got, want) {
			t.Errorf("it has %v, not %v", got, want)
		}
		w.write(r)
		w.forbidden = "Secret"
		if writes := w.write(w.render()); len(writes) > 0 {
			t.Errorf("a preview without the record shows %v", writes)
		}
	})
}

func TestTakeOverGoesOnFromHelmsRevision(t *testing.T) {
	for name, tt := range map[string]struct {
		stored   charttest.HelmRelease
		change   func(*world)
		option   option
		revision int
		settled  bool
	}{
		"the same":            {stored: charttest.HelmRelease{Revision: 7}, revision: 7, settled: true},
		"a default is given":  {change: func(w *world) { w.values = "{user: ann, replicas: 1}" }, revision: 1, settled: true},
		"it has failed":       {stored: charttest.HelmRelease{Revision: 7, Status: "failed"}, revision: 8},
		"a new version":       {change: func(w *world) { w.files["Chart.yaml"] = metadata("2.0.0") }, revision: 2},
		"an edited template":  {change: func(w *world) { w.files["templates/secret.yaml"] += "\n" }, revision: 2},
		"a new template":      {change: func(w *world) { w.files["templates/job.yaml"] = hookJob("migrate", "pre-upgrade") }, revision: 2},
		"accepted new values": {change: func(w *world) { w.values = "user: bob" }, option: func(r *release.Request) { r.NewValues = true }, revision: 2},
		"a rotation":          {option: rotating, revision: 2},
		"tend has gone on, and lost its record": {
			change: func(w *world) { w.values, w.known = "user: bob", release.Summary{Revision: 5, Succeeded: true} }, revision: 6,
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, files{"secret.yaml": generatedSecret(generators()["whole"])})
			w.files["values.yaml"], w.values = "replicas: 1", "user: ann"
			w.helmInstall(tt.stored)
			before, options := w.secrets(), []option{takingOver}
			if tt.change != nil {
				tt.change(w)
			}
			if tt.option != nil {
				options = append(options, tt.option)
			}
			r := w.apply(options...)
			if r.Record.Revision != tt.revision || r.Settled != tt.settled || maps.Equal(before, w.secrets()) == (name == "a rotation") {
				t.Errorf("it is revision %d, settled is %v, and the Secret has gone from %v to %v", r.Record.Revision, r.Settled, before, w.secrets())
			}
		})
	}
}

func TestValuesThatDifferFromHelmsAreNamedAndNotShown(t *testing.T) {
	w := newWorld(t, nil)
	w.values = "{auth: {password: hunter2, user: ann}, replicas: 2}"
	w.helmInstall(charttest.HelmRelease{})
	w.values = "{auth: {password: hunter3}, replicas: 2, extra: 1}"
	text := w.failure([]string{"auth.password is changed, auth.user is missing, extra is new;", "--new-values"}, takingOver)
	if strings.Contains(text, "hunter") {
		t.Errorf("the error is %s", text)
	}
}

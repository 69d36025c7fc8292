package rendering_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/settest"
)

func TestLookupSeesTheClusterAndFailsIfThatIsForbidden(t *testing.T) {
	f := newFixture(t, map[string]string{
		"seen.yaml": "{{ with lookup `v1` `Namespace` `` `kube-system` }}\n" + settest.ConfigMap("seen", "{{ .metadata.uid }}") + "{{ end }}",
	})
	f.apply(apply.Options{})
	uid := string(f.Get("Namespace/kube-system").GetUID())
	f.WantField("ConfigMap/seen", "/data/v", uid)

	f.Client = f.Connect(f.Cluster.User(t, f.Set.Namespace, "edit"))
	f.wantAll(textOf(f.try(apply.Options{Prune: apply.PruneAll})), "db.yaml:2: Chart $NS/db: in app/templates/seen.yaml:1: lookup:", "forbidden")
	f.WantField("ConfigMap/seen", "/data/v", uid)
}

func TestDiffWithTheViewRoleShowsOnlyTrueChanges(t *testing.T) {
	templates := generating()
	templates["plain.yaml"] = settest.ConfigMap("plain", "{{ .Values.v }}")
	templates["hook.yaml"] = settest.Job("migrate", "migrate:1", `annotations: {helm.sh/hook: "pre-install,pre-upgrade"}`)
	templates["job.yaml"] = settest.Job(`"seed-{{ randAlpha 6 | lower }}"`, "seed:1")
	f := newFixture(t, templates)
	viewer := f.Connect(f.Cluster.User(t, f.Set.Namespace, "view"))
	diff := func() apply.Result {
		t.Helper()
		result, err := apply.Diff(t.Context(), viewer, f.Set, f.Input(), apply.Options{})
		if f.Check(err); !result.OK() {
			t.Fatal(textOf(result))
		}
		return result
	}
	f.declare("values: {v: one}")
	f.wantAll(textOf(diff()), "Deployment.apps/$NS/db created", "Job.batch/$NS/seed-")
	f.WantGone("ConfigMap/tend.shop")

	f.apply(apply.Options{Wait: true})
	result := diff()
	f.wantChanged(result)
	f.wantAll(textOf(result), "checksum~1admin.yaml", "of Deployment $NS/db is unknown", "whether its hooks would run", "app/templates/job.yaml is unknown")

	f.declare("values: {v: two}")
	result = diff()
	f.wantChanged(result, "ConfigMap/plain")
	f.wantAll(textOf(result), "+  v: two")
	f.WantField("ConfigMap/plain", "/data/v", "one")
}

func TestFaultsNameTheChartsLineAndTheTemplate(t *testing.T) {
	f := newFixture(t, map[string]string{"twice.yaml": strings.Replace(settest.ConfigMap("twice", "last"), "{v:", "{v: first, v:", 1)})
	f.wantAll(textOf(f.apply(apply.Options{})), "db.yaml:2: Chart $NS/db: the output of app/templates/twice.yaml sets a key a second time")
	f.WantField("ConfigMap/twice", "/data/v", "last")

	f.Write("app/templates/wrong.yaml", strings.Replace(settest.Service("wrong"), "port: 80", "port: 80000", 1))
	f.wantAll(textOf(f.try(apply.Options{})), "db.yaml:2: Service/$NS/wrong failed", "app/templates/wrong.yaml")
}

func TestCommandEndsWhileATemplateLoops(t *testing.T) {
	f := newFixture(t, map[string]string{"loop.yaml": "{{ range until 9999 }}{{ range until 9999 }}{{ range until 9999 }}{{ range until 9999 }}{{ end }}{{ end }}{{ end }}{{ end }}"})
	in := f.Input()
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	if result, err := apply.Apply(ctx, f.Client, f.Set, in, apply.Options{}); err == nil || strings.Contains(textOf(result), "have not ended within") {
		t.Errorf("it ends with %v:\n%s", err, textOf(result))
	}
}

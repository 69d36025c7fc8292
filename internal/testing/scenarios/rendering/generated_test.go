package rendering_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// generating has all the kinds of generated values.
func generating() map[string]string {
	return map[string]string{
		"secret.yaml": `apiVersion: v1
kind: Secret
metadata: {name: db}
stringData:
  password: {{ randAlphaNum 16 | quote }}
  hashed: {{ randAlphaNum 16 | sha256sum | quote }}
  {{- if .Values.metrics }}
  metrics: {{ randAlphaNum 16 | quote }}
  {{- end }}
`,
		"once.yaml": `{{ if not (lookup "v1" "Secret" .Release.Namespace "once") }}
apiVersion: v1
kind: Secret
metadata: {name: once}
stringData: {password: {{ randAlphaNum 16 | quote }} }
---
` + settest.ConfigMap("with-once", "v") + `{{ end }}`,
		"claim.yaml": `{{ if not (lookup "v1" "PersistentVolumeClaim" .Release.Namespace "data") }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
{{ end }}`,
		"admin.yaml":   refusing,
		"webhook.yaml": strings.Split(webhook, "---")[0],
		"app.yaml":     workload(checksumOf("admin.yaml")+", "+checksumOf("webhook.yaml"), ""),
	}
}

// passwords returns the live values of [generating].
func (f fixture) passwords() map[string]string {
	all := map[string]string{}
	for _, place := range []string{"db/password", "db/hashed", "once/password", "admin/password", "tls/tls.key", "tls/ca.crt"} {
		name, key, _ := strings.Cut(place, "/")
		all[place] = f.secret(name, key)
	}
	return all
}

func (f fixture) wantPasswords(want map[string]string) {
	f.T.Helper()
	if got := f.passwords(); !maps.Equal(got, want) {
		f.T.Errorf("the passwords have changed from %v to %v", want, got)
	}
}

func TestInstallRollsOutOnceAndThenRests(t *testing.T) {
	templates := generating()
	templates["time.yaml"] = settest.ConfigMap("time", "{{ now }}")
	f := newFixture(t, templates)
	if result := f.try(apply.Options{Wait: true}); !result.OK() {
		t.Fatal(textOf(result))
	}
	writes := slices.DeleteFunc(f.Writes(), func(r clustertest.Request) bool { return !strings.Contains(r.Path, "/secrets") })
	if len(writes) != 5 || !strings.HasSuffix(writes[0].Path, f.Expand("tend.shop.$NS.db")) {
		t.Errorf("it should write its record, and then each Secret once: %v", writes)
	}
	if result := f.try(apply.Options{}); result.Differs() || len(f.Writes()) > 0 {
		t.Errorf("a second run writes %v:\n%s", f.Writes(), textOf(result))
	}
	f.WantField(deployment, "/metadata/generation", "1")
}

func TestNewKeyComesAndConditionalObjectsStay(t *testing.T) {
	f := newFixture(t, generating())
	f.apply(apply.Options{})
	before := f.passwords()
	f.declare("values: {metrics: true}")
	f.wantChanged(f.apply(apply.Options{Prune: apply.PruneAll}), "Secret/db")
	f.wantPasswords(before)
	f.secret("db", "metrics")
	f.Get("ConfigMap/with-once")
	f.Get("PersistentVolumeClaim/data")
}

func TestLostRecordChangesNothingElse(t *testing.T) {
	f := newFixture(t, generating())
	f.apply(apply.Options{})
	before := f.passwords()
	f.Delete(record)
	f.wantChanged(f.apply(apply.Options{}))
	f.wantPasswords(before)
}

func TestSecretsThatAreDeletedByHandComeBack(t *testing.T) {
	f := newFixture(t, generating())
	f.apply(apply.Options{})
	f.Edit("Secret/db", "stringData: {password: set-by-hand, hashed: also-by-hand}")
	f.declare("values: {other: 1}")
	f.apply(apply.Options{})
	before := f.passwords()
	if before["db/password"] != "set-by-hand" || before["db/hashed"] != "also-by-hand" {
		t.Errorf("the live values have not won: %v", before)
	}
	for _, name := range []string{"admin", "db", "once", "tls"} {
		f.Delete("Secret/" + name)
	}
	f.wantChanged(f.apply(apply.Options{}), "Secret/admin", "Secret/db", "Secret/once", "Secret/tls")
	f.wantPasswords(before)
}

func TestRotationReplacesEveryGeneratedValueAlsoAfterAFailure(t *testing.T) {
	templates := generating()
	templates["hook.yaml"] = settest.Job("migrate", "migrate:1", `annotations: {helm.sh/hook: pre-upgrade}`)
	f := newFixture(t, templates)
	f.apply(apply.Options{})
	wantNew := func(before map[string]string) {
		t.Helper()
		for place, value := range f.passwords() {
			if value == before[place] {
				t.Errorf("%s has stayed", place)
			}
		}
	}
	before, rotate := f.passwords(), apply.Options{RotateSecrets: []string{"db"}}
	f.wantChanged(f.apply(rotate), "Deployment/db", "Job/migrate", "Secret/admin", "Secret/db", "Secret/once", "Secret/tls")
	wantNew(before)

	before = f.passwords()
	f.Write("app/templates/hook.yaml", strings.Replace(templates["hook.yaml"], "migrate:1", "fail:1", 1)+"  backoffLimit: 0\n")
	if f.try(rotate).OK() {
		t.Fatal("the hook has not failed")
	}
	f.Write("app/templates/hook.yaml", templates["hook.yaml"])
	f.apply(apply.Options{})
	wantNew(before)
}

func TestSecretThatIsAnInstallHookKeepsItsPasswordUntilARotation(t *testing.T) {
	f := newFixture(t, map[string]string{
		"secret.yaml": "apiVersion: v1\nkind: Secret\nmetadata: {name: db, annotations: {helm.sh/hook: pre-install}}\nstringData: {password: {{ randAlpha 16 | quote }} }",
		"app.yaml":    workload(checksumOf("secret.yaml"), ""),
	})
	f.apply(apply.Options{})
	before := f.secret("db", "password")
	f.declare("values: {other: 1}")
	f.wantChanged(f.apply(apply.Options{}))
	if f.apply(apply.Options{RotateSecrets: []string{"db"}}); f.secret("db", "password") == before {
		t.Error("it is not rotated")
	}
}

func TestChartIsRefusedRatherThanOverwriteAPasswordThatItCannotFind(t *testing.T) {
	const template = "apiVersion: v1\nkind: Secret\nmetadata: {name: dsn}\nstringData: {url: 'postgres://app:{{ randAlphaNum 16 }}@{{ .Values.host }}/app'}"
	f := newFixture(t, map[string]string{"secret.yaml": template})
	f.declare("values: {host: one}")
	f.apply(apply.Options{})
	before := f.secret("dsn", "url")
	f.Remove("app/templates/secret.yaml")
	f.Write("app/templates/renamed.yaml", template)
	f.declare("values: {host: two}")
	for range 2 {
		f.wantAll(textOf(f.try(apply.Options{})), "would overwrite", "--rotate-secrets dsn")
		f.WantField("Secret/dsn", "/data/url", encode(before))
	}
	f.apply(apply.Options{RotateSecrets: []string{"dsn"}})
	f.wantAll(f.secret("dsn", "url"), "@two/")
}

func TestJobRunsOnceForEachRevisionAndAnEditIsOne(t *testing.T) {
	f := newFixture(t, map[string]string{
		"job.yaml":  settest.Job(`"setup-{{ .Release.Revision }}"`, "setup:1"),
		"mode.yaml": settest.ConfigMap("mode", "{{ .Release.IsUpgrade }}"),
	})
	f.wantChanged(f.apply(apply.Options{Wait: true}), "ConfigMap/mode", "Job/setup-1")
	f.WantField("ConfigMap/mode", "/data/v", "false")
	f.Write("app/templates/mode.yaml", settest.ConfigMap("mode", "edited {{ .Release.IsUpgrade }}"))
	f.wantChanged(f.apply(apply.Options{Wait: true}), "ConfigMap/mode", "Job/setup-1", "Job/setup-2")
	f.WantField("ConfigMap/mode", "/data/v", "edited true")
	f.WantGone("Job.batch/setup-1")
}

func TestLostRecordRunsNoHookUnlessAnObjectChanges(t *testing.T) {
	const settings = "{apiVersion: v1, kind: ConfigMap, metadata: {name: db}, data: {size: %s}}"
	f := newFixture(t, map[string]string{
		"settings.yaml": fmt.Sprintf(settings, "small"),
		"migrate.yaml": `{apiVersion: batch/v1, kind: Job, metadata: {name: migrate, annotations: {helm.sh/hook: pre-upgrade}},
  spec: {template: {spec: {restartPolicy: Never, containers: [{name: migrate, image: migrate}]}}}}`,
	})
	f.apply(apply.Options{})
	f.Delete(record)
	f.apply(apply.Options{})
	f.WantGone("Job.batch/migrate")

	f.Delete(record)
	f.Write("app/templates/settings.yaml", fmt.Sprintf(settings, "large"))
	f.apply(apply.Options{})
	f.WantField("Job.batch/migrate", "/status/succeeded", "1")
}

func TestPatchOfAChartWhoseFileIsEmptyIsNoManifest(t *testing.T) {
	f := newFixture(t, map[string]string{"settings.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: db}, data: {a: chart, b: chart}}"})
	f.Write("patch.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: db}, data: {b: patch}}")
	f.declare("patches: [{path: patch.yaml}]")
	f.apply(apply.Options{})
	f.Check(os.Truncate(filepath.Join(f.Dir, "db.yaml"), 0))
	result, err := apply.Apply(t.Context(), f.Client, f.Set, f.Input(), apply.Options{})
	if f.Check(err); result.OK() || !strings.Contains(fmt.Sprint(result.Changes), "may be only a patch") {
		t.Errorf("got %v", result)
	}
	f.WantField("ConfigMap/db", "/data/a", "chart")
}

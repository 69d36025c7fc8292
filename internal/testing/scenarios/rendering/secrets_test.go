package rendering_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/internal/testing/sopstest"
	"github.com/kubetend/tend/kube"
)

// leaking puts a decrypted and a generated value in all the places that are shown.
const leaking = `{{ $generated := randAlphaNum 16 }}{{ $given := .Values.password }}
apiVersion: v1
kind: Secret
metadata: {name: db}
stringData: {generated: {{ quote $generated }}, given: {{ quote $given }} }
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  annotations: {sum: {{ sha256sum $given | quote }} }
data:
  plain: shown
  file: |
    url = postgres://app:{{ $generated }}@db
    token = {{ b64enc $given }}
  encoded: {{ b64enc $generated | quote }}
---
`

const leakingEnv = `{name: GIVEN, value: {{ quote $given }} }, {name: GENERATED, value: {{ quote $generated }} }`

func (f fixture) encrypt(password string, args ...string) string {
	return sopstest.Encrypt(f.T, "values.yaml", "password: "+password+"\n", args...)
}

// shown returns all that the commands say of the set, and what a viewer can read beside its members.
func (f fixture) shown(client *kube.Client) string {
	f.T.Helper()
	ctx := f.T.Context()
	diff, err := apply.Diff(ctx, client, f.Set, f.Input(), apply.Options{})
	f.Check(err)
	texts := []string{textOf(diff)}
	for _, c := range []*kube.Client{client, nil} {
		rendering, err := apply.Render(ctx, c, f.Set, f.Input(), apply.RenderOptions{})
		f.Check(err)
		for _, o := range rendering.Objects {
			texts = append(texts, string(o.JSON))
		}
		texts = append(texts, fmt.Sprint(rendering.Errors, rendering.Warnings))
	}
	if setRecord := f.Find("ConfigMap/tend.shop"); setRecord != nil {
		status, err := apply.Inspect(ctx, client, f.Set)
		f.Check(err)
		stored, err := json.Marshal(setRecord)
		f.Check(err)
		texts = append(texts, fmt.Sprintf("%+v", status), string(stored))
	}
	return strings.Join(texts, "\n")
}

// wantHidden checks that a text has no secret, nor its base64 or its hash.
func (f fixture) wantHidden(text string, secrets ...string) {
	f.T.Helper()
	for _, secret := range secrets {
		for _, form := range []string{secret, encode(secret), fmt.Sprintf("%x", sha256.Sum256([]byte(secret)))} {
			if at := strings.Index(text, form); at >= 0 {
				f.T.Errorf("%s is shown, in:\n%s", secret, text[max(0, at-300):min(len(text), at+100)])
			}
		}
	}
}

func TestNoOutputHasADecryptedOrGeneratedValue(t *testing.T) {
	const first, second = "correct-horse", "battery-staple"
	f := newFixture(t, map[string]string{"all.yaml": leaking + workload("", leakingEnv)})
	f.Write("values.yaml", f.encrypt(first))
	f.declare("valuesFrom: [{file: values.yaml}]")
	before := f.shown(f.Client)
	f.wantAll(before, "plain: shown", `"plain":"shown"`)
	f.wantHidden(before+textOf(f.apply(apply.Options{})), first)
	generated := f.secret("db", "generated")
	f.WantField(deployment, "/spec/template/spec/containers/0/env/0/value", first)

	f.Write("values.yaml", f.encrypt(second))
	viewer := f.Connect(f.Cluster.User(t, f.Set.Namespace, "view"))
	changed := f.shown(f.Client) + f.shown(viewer)
	f.wantAll(changed, "Deployment.apps/$NS/db configured")
	f.wantHidden(changed, first, second, generated)
	// The hash on an object is of all that it has, so it would confirm a guess.
	f.wantHidden(changed, f.Field(deployment, "/metadata/annotations/kubetend.io~1hash"), f.Field("ConfigMap/settings", "/metadata/annotations/kubetend.io~1hash"))

	for name, broken := range map[string]string{
		"the server":   leaking + workload("", leakingEnv) + "---\n" + settest.ConfigMap("wrong", "v", `labels: {a: "{{ $given }}!", b: "{{ b64enc $generated }}"}`),
		"the schema":   leaking + strings.Replace(workload("", leakingEnv), "spec:\n", "spec:\n  replicas: {{ $given }}\n", 1),
		"a control":    leaking + settest.ConfigMap("wrong", "v", `annotations: {kubetend.io/after: "{{ $given }}"}`),
		"the template": leaking + `{{ fail (print $given (b64enc $generated)) }}`,
		"the parser":   leaking + `{{ $given }}: [{{ $generated }}`,
	} {
		f.Write("app/templates/all.yaml", broken)
		result := f.try(apply.Options{})
		if result.OK() {
			t.Errorf("%s has no fault to find", name)
		}
		f.wantHidden(textOf(result)+f.shown(f.Client), first, second, generated)
	}

	// Now only the live side has them.
	f.Write("app/templates/all.yaml", workload("", ""))
	f.wantHidden(f.shown(f.Client)+f.shown(viewer), first, second, generated)
}

func TestSensitiveObjectIsReplacedOrRefusedLikeAnyOther(t *testing.T) {
	template := strings.Replace(workload(`token: {{ randAlpha 16 | quote }}`, ""), "{app: db}", "{app: {{ .Values.app }} }", 2)
	f := newFixture(t, map[string]string{"app.yaml": template})
	f.declare("values: {app: one}")
	f.apply(apply.Options{})
	f.declare("values: {app: two}")
	f.wantAll(textOf(f.try(apply.Options{})), "spec.selector", "on-immutable")
	f.Write("app/templates/app.yaml", strings.Replace(template, "{name: db}", "{name: db, annotations: {kubetend.io/replace: on-immutable}}", 1))
	f.wantAll(textOf(f.apply(apply.Options{})), "Deployment.apps/$NS/db replaced")
}

func TestNothingThatAViewerCanReadDependsOnAValueThatIsOnlyInASecret(t *testing.T) {
	f := newFixture(t, map[string]string{"secret.yaml": "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {pin: {{ quote .Values.password }} }"})
	f.declare("valuesFrom: [{file: values.yaml}]")
	var published []string
	for _, pin := range []string{"1234", "1235"} {
		f.Write("values.yaml", f.encrypt(pin))
		f.apply(apply.Options{})
		// The revision and the times say only that something has changed.
		stored := regexp.MustCompile(`revision\W+\d+|install\W+true\W+|\d{4}-\d\d-\d\dT[\d:.]+Z`).ReplaceAllString(f.Field("ConfigMap/tend.shop", "/data"), "")
		published = append(published, stored+f.Field("Secret/db", "/metadata/annotations")+f.Field(record, "/metadata/annotations"))
	}
	if published[0] != published[1] {
		t.Errorf("one value gives\n%s\nand another\n%s", published[0], published[1])
	}
}

func TestKustomizePatchesAChartWithEncryptedValues(t *testing.T) {
	const inline, dotenv = "correct-horse", "battery-staple"
	f := newFixture(t, map[string]string{"all.yaml": settest.ConfigMap("settings", "{{ .Values.inline }} {{ .Values.dotenv }} {{ .Values.plain }}")})
	f.Write("db.yaml", sopstest.Encrypt(t, "db.yaml", "apiVersion: kubetend.io/v1\nkind: Chart\nmetadata: {name: db}\n"+
		"spec: {chart: ./app, values: {inline: "+inline+"}, valuesFrom: [{secret: login, key: TOKEN, targetPath: dotenv}]}\n", "--encrypted-regex", "^values$"))
	f.Write("login.env", sopstest.Encrypt(t, "login.env", "TOKEN="+dotenv+"\n"))
	f.Write("kustomization.yaml", `resources: [db.yaml]
secretGenerator: [{name: login, envs: [login.env]}]
patches: [{target: {kind: Chart}, patch: "- {op: add, path: /spec/values/plain, value: patched}"}]`)
	f.wantHidden(f.shown(f.Client), inline, dotenv)
	f.apply(apply.Options{})
	f.WantField("ConfigMap/settings", "/data/v", inline+" "+dotenv+" patched")
	f.wantHidden(f.shown(f.Client), inline, dotenv)
}

func TestValuesThatCannotBeDecryptedChangeAndDeleteNothing(t *testing.T) {
	f := newFixture(t, map[string]string{"all.yaml": settest.ConfigMap("settings", "{{ .Values.password }}")})
	f.Write("values.yaml", f.encrypt("first"))
	f.declare("valuesFrom: [{file: values.yaml}]")
	f.apply(apply.Options{})
	for cause, text := range map[string]string{
		"key": f.encrypt("second", "--age", sopstest.NewKey().Recipient),
		"MAC": "added_unencrypted: 1\n" + f.encrypt("second"),
	} {
		f.Write("values.yaml", text)
		result := f.try(apply.Options{Prune: apply.PruneAll})
		if f.wantAll(textOf(result), "values.yaml", cause); result.OK() {
			t.Errorf("it succeeds with a wrong %s", cause)
		}
		f.WantField("ConfigMap/settings", "/data/v", "first")
		f.Get(record)
	}
}

package rendering_test

import (
	"encoding/base64"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

func TestMain(m *testing.M) { os.Exit(clustertest.Main(m)) }

const (
	record     = "Secret/tend.shop.$NS.db"
	deployment = "Deployment.apps/db"
	chartYAML  = "apiVersion: v2\nname: app\nversion: 1.0.0\n"
)

// A fixture is a set with the local chart "app", as the release "db".
type fixture struct{ *settest.Fixture }

// newFixture takes the templates by their names. It makes the test parallel.
func newFixture(t *testing.T, templates map[string]string) fixture {
	t.Parallel()
	f := fixture{settest.In(t, clustertest.SharedWithPods(t))}
	f.Write("app/Chart.yaml", chartYAML)
	for name, text := range templates {
		f.Write("app/templates/"+name, text)
	}
	f.declare("")
	return f
}

// declare writes the Chart, at line 2 of db.yaml, with more of its spec in flow style.
func (f fixture) declare(spec string) {
	f.Write("db.yaml", "\napiVersion: kubetend.io/v1\nkind: Chart\nmetadata: {name: db}\nspec: {chart: ./app, "+spec+"}\n")
}

func (f fixture) try(o apply.Options) apply.Result {
	f.T.Helper()
	f.Proxy.Reset()
	result, err := apply.Apply(f.T.Context(), f.Client, f.Set, f.Input(), o)
	f.Check(err)
	return result
}

// apply runs once with success, and then once more, which must write nothing.
func (f fixture) apply(o apply.Options) apply.Result {
	f.T.Helper()
	result := f.try(o)
	if !result.OK() {
		f.T.Fatalf("the run fails:\n%s", textOf(result))
	}
	if second := f.try(apply.Options{}); !second.OK() || second.Differs() || len(f.Writes()) > 0 {
		f.T.Fatalf("a second run writes %v:\n%s", f.Writes(), textOf(second))
	}
	return result
}

func textOf(r apply.Result) string {
	var b strings.Builder
	for _, c := range r.Changes {
		fmt.Fprintf(&b, "%s:%d: %s %s %s\n%s", c.Source, c.Line, c.Object(), c.Action, c.Message, c.Diff)
	}
	for _, e := range slices.Concat(r.Errors, r.Warnings) {
		fmt.Fprintln(&b, e.Error())
	}
	return b.String()
}

// wantChanged checks which objects, as Kind/name, a run has done something to. The record is left aside.
func (f fixture) wantChanged(r apply.Result, want ...string) {
	f.T.Helper()
	var got []string
	for _, c := range r.Changes {
		if c.Action != apply.Unchanged && c.Action != apply.Skipped && !strings.HasPrefix(c.Name, "tend.") {
			got = append(got, c.Kind.Kind+"/"+c.Name)
		}
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		f.T.Errorf("it changes %v, not %v:\n%s", got, want, textOf(r))
	}
}

func (f fixture) wantAll(text string, parts ...string) {
	f.T.Helper()
	for _, part := range parts {
		if !strings.Contains(text, f.Expand(part)) {
			f.T.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

// secret returns the live value of a key, which must have one.
func (f fixture) secret(name, key string) string {
	f.T.Helper()
	value, err := base64.StdEncoding.DecodeString(f.Field("Secret/"+name, "/data/"+key))
	if f.Check(err); len(value) == 0 {
		f.T.Fatalf("the Secret %s has no key %s", name, key)
	}
	return string(value)
}

func encode(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

// workload is a Deployment with some annotations on its pods, and some variables.
func workload(annotations, env string) string {
	return `apiVersion: apps/v1
kind: Deployment
metadata: {name: db}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata:
      labels: {app: db}
      annotations: { ` + annotations + ` }
    spec:
      containers: [{name: app, image: "app:1", env: [` + env + `]}]
`
}

func checksumOf(template string) string {
	return fmt.Sprintf(`checksum/%s: {{ include (print $.Template.BasePath "/%[1]s") . | sha256sum | quote }}`, template)
}

// webhook has a generated CA in a Secret and in a caBundle. It has no rules, so it is never called.
const webhook = `{{ $ca := genCAWithKey "ca" 300 (genPrivateKey "ecdsa") }}
{{ $cert := genSignedCertWithKey "hook" nil (list "hook") 300 $ca (genPrivateKey "ecdsa") }}
apiVersion: v1
kind: Secret
metadata: {name: tls}
data: {ca.crt: {{ b64enc $ca.Cert }}, tls.crt: {{ b64enc $cert.Cert }}, tls.key: {{ b64enc $cert.Key }} }
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: $NS}
webhooks:
- name: hook.example.com
  sideEffects: None
  admissionReviewVersions: [v1]
  clientConfig: {service: {namespace: $NS, name: hook}, caBundle: {{ b64enc $ca.Cert }} }
`

const webhookConfiguration = "ValidatingWebhookConfiguration.admissionregistration.k8s.io/$NS"

// refusing is like the charts that refuse to be upgraded unless they find their Secret.
const refusing = `{{ $old := (lookup "v1" "Secret" .Release.Namespace "admin").data }}
{{ if and .Release.IsUpgrade (not $old) }}{{ fail "give the current password" }}{{ end }}
apiVersion: v1
kind: Secret
metadata: {name: admin}
data:
  password: {{ if $old }}{{ $old.password }}{{ else }}{{ randAlphaNum 16 | b64enc }}{{ end }}
`

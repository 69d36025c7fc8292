package chartdoc

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	kubeyaml "sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/fields"
)

const (
	head   = "apiVersion: kubetend.io/v1\nkind: Chart\n"
	remote = "chart: 'oci://example.com/db:1.0.0'"
	merge  = "{kind: Pod, metadata: {name: a}}"
)

// texts has the files that a document may name.
type texts map[string]Text

func (t texts) Chart(name string, _ []string) ([]chartspec.File, error) {
	return []chartspec.File{{Name: name}}, nil
}

func (t texts) Values(name string, _ []string) (Text, error) {
	if text, ok := t[name]; ok {
		return text, nil
	}
	return Text{}, errors.New("no such file; create it")
}

func (t texts) Patch(name string, field []string) (Text, error) { return t.Values(name, field) }

func decode(t *testing.T, text string) (chartspec.Chart, []*changeset.FieldError) {
	t.Helper()
	json, err := kubeyaml.YAMLToJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	obj, _ := fields.Decode(json)
	return Decode(obj, texts{"v.yaml": {Content: []byte("a: b"), StandIn: []byte("a: c")}, "p.yaml": {Content: []byte(merge)}})
}

func withSpec(spec string) string { return head + "metadata: {name: db}\nspec: {" + spec + "}" }

func TestEveryFieldReachesTheChart(t *testing.T) {
	got, faults := decode(t, head+`
metadata:
  name: db
  namespace: shop
  labels: {kubetend.io/prune: never, team: a}
  annotations: {kubetend.io/after: Chart/other, kubetend.io/sensitive: /spec/nothing, note: x}
spec:
  chart: postgresql
  repo: https://example.com
  version: 16.x
  releaseName: main.db
  credentials: login
  crds: skip
  hooks: false
  values: {z: 1}
  valuesFrom: [{file: v.yaml}, {secret: s}, {configMap: c, key: k, targetPath: 'a\.b[0].c', optional: true}]
  patches: [{path: p.yaml}, {patch: '[]', target: {kind: Pod}, options: {allowNameChange: true}}]`)
	want := chartspec.Chart{
		Name: "db", Namespace: "shop", Release: "main.db", Credentials: "login", SkipCRDs: true, NoHooks: true,
		Labels: map[string]string{"kubetend.io/prune": "never"}, Annotations: map[string]string{"kubetend.io/after": "Chart/other"},
		Ref: chartspec.Ref{Chart: "postgresql", Repo: "https://example.com", Version: "16.x"},
		Values: []chartspec.Values{
			{Name: "v.yaml", YAML: []byte("a: b"), StandIn: []byte("a: c")},
			{Name: "Secret s", Secret: "s", Key: "values.yaml"},
			{Name: "ConfigMap c", ConfigMap: "c", Key: "k", TargetPath: `a\.b[0].c`, Optional: true},
			{Name: "spec.values", YAML: []byte(`{"z":1}`)},
		},
		Patches: []byte(`[{"patch":"` + merge + `"},{"options":{"allowKindChange":false,"allowNameChange":true},"patch":"[]","target":{"kind":"Pod"}}]`),
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%v (-want +got):\n%s", faults, diff)
	}
}

func TestChartIsLocalOrRemoteByItsForm(t *testing.T) {
	for spec, local := range map[string]bool{
		"chart: ./db": true, "chart: ..": true, "chart: /charts/db": true, "chart: dist/db-1.0.0.tgz": true,
		remote: false, "chart: 'oci://example.com/db@sha256:ab'": false, "chart: 'oci://example.com:5000/db', version: '1'": false,
		"chart: 'https://example.com/db-1.0.0.tgz'": false, "chart: db, repo: 'oci://example.com', version: '*'": false,
	} {
		if c, faults := decode(t, withSpec(spec)); faults != nil || local != (c.Files != nil) || local != (c.Ref == chartspec.Ref{}) {
			t.Errorf("%s gives %+v and %v", spec, c, faults)
		}
	}
}

func TestFaultNamesItsFieldAndNoValue(t *testing.T) {
	with := func(field string) string { return withSpec(remote + ", " + field) }
	named := func(metadata string) string { return head + "metadata: {" + metadata + "}\nspec: {" + remote + "}" }
	for _, c := range [][3]string{
		{head + "metadata: {name: db}", "spec/chart", "missing"},
		{head + "metadata: {name: db}\nspec: hunter2", "spec", "a mapping"},
		{withSpec(remote) + "\nvalues: {}", "values", "unknown"},
		{strings.Replace(withSpec(remote), "/v1", "/v2", 1), "apiVersion", `"kubetend.io/v1"`},
		{named("name: Hunter2"), "metadata/name", "not a valid name"},
		{named("name: " + strings.Repeat("a", 54)), "metadata/name", "set spec.releaseName"},
		{named("name: db, namespace: hunter2.a"), "metadata/namespace", "cannot name a namespace"},
		{named("name: db, labels: {kubetend.io/mode: exact}"), "metadata/labels/kubetend.io/mode", "is an annotation"},
		{withSpec("chart: hunter2"), "spec/chart", "starts with ./"},
		{withSpec("chart: 'ftp://hunter2/a.tgz'"), "spec/chart", "not a valid URL"},
		{withSpec("chart: db, repo: hunter2, version: '1'"), "spec/repo", "not a valid URL"},
		{withSpec("chart: db, repo: 'https://example.com'"), "spec/version", "a remote chart needs one"},
		{withSpec("chart: 'oci://example.com:5000/db'"), "spec/version", "a remote chart needs one"},
		{withSpec("chart: db, repo: 'https://example.com', version: 1.10"), "spec/version", "quote"},
		{withSpec("chart: ./db, version: '1'"), "spec/version", "is a path"},
		{with("version: '2'"), "spec/version", "one version already"},
		{with("repo: 'https://example.com'"), "spec/repo", "whole URL"},
		{with("password:hunter2"), "spec/password:hunter2", "one of its fields is unknown"},
		{with("releaseName: hunter2_"), "spec/releaseName", "cannot name a release"},
		{with("releaseName: " + strings.Repeat("a", 54)), "spec/releaseName", "at most 53"},
		{with("credentials: {password: hunter2}"), "spec/credentials", "a string"},
		{with("crds: hunter2"), "spec/crds", `"skip"`},
		{with("hooks: 'false'"), "spec/hooks", "a boolean"},
		{with("values: 'a: hunter2'"), "spec/values", "a mapping"},
		{with("valuesFrom: {file: v.yaml}"), "spec/valuesFrom", "a list"},
		{with("valuesFrom: [hunter2]"), "spec/valuesFrom/0", "a mapping"},
		{with("valuesFrom: [{file: v.yaml, secret: s}]"), "spec/valuesFrom/0", "just one of"},
		{with("valuesFrom: [{file: v.yaml, key: k}]"), "spec/valuesFrom/0/key", "only for a secret"},
		{with("valuesFrom: [{file: hunter2}]"), "spec/valuesFrom/0/file", "no such file"},
		{with("valuesFrom: [{secret: s, key: hunter2/a}]"), "spec/valuesFrom/0/key", "cannot be a key"},
		{with("valuesFrom: [{secret: s, targetPath: a=hunter2}]"), "spec/valuesFrom/0/targetPath", "one value"},
		{with("patches: [{}]"), "spec/patches/0", "just one of"},
		{with("patches: [{patch: 'a: hunter2: b'}]"), "spec/patches/0/patch", "not valid YAML"},
		{with("patches: [{patch: 'a: hunter2'}]"), "spec/patches/0/patch", "neither"},
		{with("patches: [{patch: '- {op: remove, path: /a}'}]"), "spec/patches/0/patch", "needs a target"},
		{with(`patches: [{target: {}, patch: "` + merge + `\n---\n` + merge + `"}]`), "spec/patches/0/patch", "one document"},
		{with("patches: [{path: p.yaml, target: {name: 'hunter2('}}]"), "spec/patches/0/target/name", "regular expression"},
		{with("patches: [{path: p.yaml, target: {labelSelector: 'hunter2 a'}}]"), "spec/patches/0/target/labelSelector", "not a selector"},
	} {
		_, faults := decode(t, c[0])
		if len(faults) != 1 || strings.Join(faults[0].Path, "/") != c[1] || !strings.Contains(faults[0].Error(), c[2]) || strings.Contains(faults[0].Error(), "unter2") {
			t.Errorf("%s\ngives %q, want %q at %s", c[0], faults, c[2], c[1])
		}
	}
}

func TestHelmReadsInlineValuesAsItWouldTheirFile(t *testing.T) {
	const values = `{gone: null, big: 10000000, huge: 1e21, small: 1e-7, half: 0.5, octal: 0644, bool: yes, text: ["1e3", "no", "~", "0644", "<a&b>"],` +
		` lines: "a\n---\nb\n", controls: "\u0085\x7f\u2028\ufeff\t\U0001F600", empty: {}}`
	c, faults := decode(t, withSpec(remote+", values: "+values))
	if faults != nil {
		t.Fatal(faults)
	}
	want, wantErr := loader.LoadValues(strings.NewReader(values))
	got, err := loader.LoadValues(bytes.NewReader(c.Values[0].YAML))
	if diff := cmp.Diff(want, got); diff != "" || err != nil || wantErr != nil {
		t.Errorf("%v, %v (-want +got):\n%s", wantErr, err, diff)
	}
}

func TestSensitiveFieldsGetStandIns(t *testing.T) {
	const spec = `
spec:
  chart: ./db
  values: {user: abc, password: abc}
  patches:
  - {target: {name: a}, patch: '[{op: add, path: /a, value: abc}, {op: test, path: /b, value: abc}]'}
  - patch: '{kind: Pod, metadata: {name: a}, env: [{name: a, value: abc}], data: {name: abc}}'`
	for paths, want := range map[string]string{
		"/spec/values/password": `{"password":"bcd","user":"abc"} `,
		"/*": `{"password":"bcd","user":"bcd"} ` +
			`[{"patch":"[{"op":"add","path":"/a","value":"bcd"},{"op":"test","path":"/b","value":"abc"}]","target":{"name":"a"}},` +
			`{"patch":"{"data":{"name":"bcd"},"env":[{"name":"a","value":"bcd"}],"kind":"Pod","metadata":{"name":"a"}}"}]`,
	} {
		c, faults := decode(t, head+"metadata: {name: db, annotations: {kubetend.io/sensitive: '"+paths+"'}}"+spec)
		if faults != nil {
			t.Fatal(faults)
		}
		if got := strings.ReplaceAll(fmt.Sprintf("%s %s", c.Values[0].StandIn, c.StandInPatches), `\"`, `"`); got != want || c.Annotations != nil {
			t.Errorf("%s gives\n%s, want\n%s", paths, got, want)
		}
	}
}

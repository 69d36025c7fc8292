package chartdoc_test

import (
	"errors"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/testing/schematest"
)

const chartWithEveryField = `apiVersion: kubetend.io/v1
kind: Chart
metadata: {name: web, namespace: shop, labels: {a: b}, annotations: {a: b}, creationTimestamp: null}
spec:
  chart: web
  repo: https://charts.example.com
  version: 1.x
  releaseName: site
  values: {replicas: 2}
  valuesFrom: [{file: values.yaml}, {secret: login, key: password, targetPath: auth.password}, {configMap: more, optional: true}]
  patches:
    - {path: patch.yaml, options: {allowNameChange: true, allowKindChange: false}}
    - {patch: '[{"op": "remove", "path": "/spec/replicas"}]', target: {kind: Deployment, labelSelector: a=b}}
  credentials: registry
  crds: skip
  hooks: false
`

// anyFiles has whatever is asked for.
type anyFiles struct{}

func (anyFiles) Chart(string, []string) ([]chartspec.File, error) { return nil, nil }
func (anyFiles) Values(string, []string) (chartdoc.Text, error)   { return chartdoc.Text{}, nil }
func (anyFiles) Patch(string, []string) (chartdoc.Text, error) {
	return chartdoc.Text{Content: []byte("{kind: Service, metadata: {name: web}}")}, nil
}

func decodeText(text string) error {
	var tree fields.Tree
	errs := []error{yaml.Unmarshal([]byte(text), &tree)}
	_, faults := chartdoc.Decode(tree, anyFiles{})
	for _, fault := range faults {
		errs = append(errs, fault)
	}
	return errors.Join(errs...)
}

func TestSchemaAndDecoderAgree(t *testing.T) {
	const head = "apiVersion: kubetend.io/v1\nkind: Chart\nmetadata: {name: web}\n"
	with := func(fields string) string { return head + "spec: {chart: ./web, " + fields + "}" }
	edited := func(old, text string) string { return strings.Replace(chartWithEveryField, old, text, 1) }
	good := []string{
		chartWithEveryField, with(""), with("values: null, valuesFrom: null, hooks: null, crds: null"),
		head + `spec: {chart: "oci://example.com/web:1.0.0"}`, with("valuesFrom: [{file: a, secret: null}]"),
	}
	bad := []string{
		head, head + "spec: {}", head + `spec: {chart: ""}`, with("") + "\nstatus: {}", with("value: {}"), with("values: [a]"),
		edited("/v1", "/v2"), edited("name: web", "name: Web"), edited("shop", "a.b"), edited("https:", "ftp:"), edited("1.x", "1.1"),
		edited("site", strings.Repeat("a", 54)), edited("key: password", "key: a/b"), edited("kind: Deployment", "kinds: Deployment"),
		with("crds: keep"), with("hooks: never"), with("credentials: A"), with("valuesFrom: [{}]"), with("valuesFrom: [{file: a, secret: b}]"),
		with("valuesFrom: [{file: a, optional: true}]"), with("patches: [{}]"), with("patches: [{path: a, patch: b}]"), with("patches: [{path: a, options: {x: true}}]"),
	}
	schematest.Load(t, "chart.json").Agrees(t, good, bad, decodeText)
}

func TestSchemaHasTheFieldsOfTheDecoder(t *testing.T) {
	schematest.Load(t, "chart.json").HasFields(t, chartWithEveryField, decodeText)
}

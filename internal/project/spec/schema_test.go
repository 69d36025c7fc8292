package spec

import (
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/testing/schematest"
)

// movedApp continues the apps of everyField with the fields that an import writes.
const movedApp = `    moved:
      path: moved
      substitute: true
      omit: [{group: example.com}]
      inlineValues: {replicas: 2}
      releaseName: shop.web
      skipCRDs: true
      kustomize:
        patches: [{patch: "[]", target: {kind: Pod}, options: {allowNameChange: true}}]
        images: [{name: web, newTag: "2"}]
        replicas: [{name: web, count: 2}]
        labels: [{pairs: {team: shop}}]
`

func TestSchemaAndParserAgree(t *testing.T) {
	schema := schematest.Load(t, "project.json")
	app := func(fields string) string { return head + "spec: {apps: {web: {path: web, " + fields + "}}}\n" }
	spec := func(fields string) string { return head + "spec: {apps: {web: {path: web}}, " + fields + "}\n" }
	good := []string{
		everyField, everyField + movedApp, app(""), app("pruneDelay: 0"), app("pruneDelay: 1h30m"), app("version: 1.10"), app("after: null, vars: null, skip: []"),
		app(`wait: "${tend.W}", prune: "${tend.P}", pruneDelay: "${tend.D}", namespace: "x-${tend.app}", compat: ["${tend.C}"]`),
		spec("clusters: {eu_West.1: null}"), spec("clusters: null"), spec("vars: {A: 1, b-c: true, _d: null}"),
		head + `spec: {apps: {"team-*": {path: "teams/*"}}}`,
	}
	bad := []string{
		"", "[]", head, head + "spec: {apps: {}}", head + "spec: {apps: {web: null}}", head + "spec: {apps: {Web: {path: web}}}",
		head + `spec: {apps: {"*": {path: web}}}`, head + `spec: {apps: {"*-*": {path: "*"}}}`, head + `spec: {apps: {"*": {path: "*", x: 1}}}`,
		head + "spec: {apps: {web: {path: /etc}}}", head + `spec: {apps: {web: {path: ""}}}`, app("") + "status: {}",
		strings.Replace(app(""), "v1", "v2", 1), strings.Replace(app(""), "Project", "Chart", 1),
		strings.Replace(app(""), "platform", "Platform", 1), strings.Replace(app(""), "name: platform", "", 1),
		app("kubeconfig: x"), app(`serviceAccount: ""`), app("serviceAccount: null"), app("namespace: a.b"), app("namespace: 5"),
		app("after: db"), app("after: [1]"), app("clusters: []"), app("clusters: null"), app("prune: true"), app("prune: some"),
		app("pruneDelay: 5"), app("pruneDelay: -5s"), app("pruneDelay: null"), app(`wait: "true"`), app("wait: null"), app("compat: [argo]"),
		app("values: {a: b}"), app("set: [null]"), app("decryptionSecret: A"), app("version: []"),
		app("kustomize: {resources: []}"), app("kustomize: {patches: [{}]}"), app("kustomize: {images: [{name: a, newTag: 1}]}"),
		app("kustomize: {replicas: [{name: a, count: b}]}"), app("omit: [{}]"), app("omit: [{apiVersion: v1}]"), app("inlineValues: []"),
		spec("vars: {a.b: c}"), spec("vars: {app: c}"), spec("vars: {A: [b]}"), spec("varsFrom: [{}]"), spec("varsFrom: [null]"),
		spec("varsFrom: [{file: a, secret: b}]"), spec("varsFrom: [{file: a, namespace: b}]"), spec("varsFrom: [{secret: b, key: c}]"),
		spec("clusters: [a]"), spec("clusters: {a/b: {}}"), spec("clusters: {a: {exec: x}}"), spec(`clusters: {a: {context: "${tend.C}"}}`),
	}
	schema.Agrees(t, good, bad, func(text string) error {
		_, err := Parse(FileName, []byte(text))
		return err
	})
}

func TestSchemaHasTheFieldsOfTheParser(t *testing.T) {
	schematest.Load(t, "project.json").HasFields(t, everyField+movedApp, func(text string) error {
		_, err := Parse(FileName, []byte(text))
		return err
	})
}

package spec

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/vars"
)

// head takes the first three lines.
const head = "apiVersion: kubetend.io/v1\nkind: Project\nmetadata: {name: platform}\n"

const everyField = `apiVersion: kubetend.io/v1
kind: Project
metadata: {name: platform, namespace: ops}
spec:
  vars: {REPLICAS: 1}
  varsFrom: [{file: vars.yaml}, {configMap: settings, namespace: other, optional: true}]
  clusters:
    prod: {context: prd, id: 5c1f, vars: {REPLICAS: 3}, varsFrom: [{secret: tokens}], after: [staging]}
    staging: {context: stg}
  apps:
    infra: {path: infrastructure}
    shop:
      path: shop
      namespace: "${tend.app}"
      after: [infra]
      clusters: [prod]
      serviceAccount: deployer
      decryptionSecret: keys
      vars: {A: b}
      varsFrom: [{secret: own}]
      skip: ["tests/**"]
      compat: [flux]
      prune: none
      pruneDelay: 90s
      wait: true
      takeOver: true
      newPaths: true
      newValues: true
      noHooks: true
      createNamespace: true
      values: [values.yaml]
      set: ["replicas=${tend.REPLICAS}"]
      setString: [tag=1]
      repo: https://charts.example.com
      version: 1.10
`

func mustParse(t *testing.T, text string) *Project {
	t.Helper()
	p, err := Parse(FileName, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestFaultsHaveTheirLines(t *testing.T) {
	apps := head + "spec:\n  apps:\n"
	clusters := head + "spec:\n  apps: {web: {path: web}}\n  clusters:\n"
	for name, c := range map[string]struct{ text, want string }{
		"an empty file":         {"", "tend.yaml:1: the file is empty"},
		"comments alone":        {"# soon\n", "tend.yaml:1: the file is empty"},
		"a cut before the apps": {head + "spec:\n", "tend.yaml:4: spec.apps: the project has no apps"},
		"a cut after apps":      {apps, "tend.yaml:5: spec.apps: the project has no apps"},
		"a cut after a name":    {apps + "    web:", "tend.yaml:6: spec.apps.web.path: it is missing"},
		"a cut within braces":   {apps + "    web: {path: we", "tend.yaml:6: "},
		"two documents":         {apps + "    web: {path: web}\n---\nkind: Other\n", "tend.yaml:8: the file has more than one document"},
		"another kind":          {"apiVersion: v1\nkind: ConfigMap\ndata: {}\n", `tend.yaml:2: kind: it must be "Project"`},
		"a list":                {"- a\n", "tend.yaml:1: at its top: it is not a Project"},
		"an app twice":          {apps + "    web: {path: a}\n    web: {path: b}\n", "tend.yaml:7: "},
		"a cluster twice":       {clusters + "    a: {}\n    a: {}\n", "tend.yaml:8: "},
		"a misspelt key":        {apps + "    web:\n      path: web\n      namepsace: x\n", "tend.yaml:8: spec.apps.web.namepsace: there is no such field; did you mean namespace?"},
		"a key as the flag":     {apps + "    web: {path: web, take-over: true}\n", "did you mean takeOver?"},
		"a key of Flux":         {apps + "    web: {path: web, dependsOn: []}\n", "did you mean after?"},
		"a kubeconfig":          {clusters + "    a: {kubeconfig: ./config}\n", "tend.yaml:7: spec.clusters.a.kubeconfig: there is no such field; a project names no credentials"},
		"a command":             {apps + "    web: {path: web, exec: ./run}\n", "tend.yaml:6: spec.apps.web.exec: there is no such field; a project names no credentials and runs no command"},
		"an empty account":      {apps + "    web:\n      path: web\n      serviceAccount: \"\"\n", "tend.yaml:8: spec.apps.web.serviceAccount: it is empty"},
		"a null account":        {apps + "    web:\n      path: web\n      serviceAccount:\n", "tend.yaml:8: spec.apps.web.serviceAccount: it is empty"},
		"an absolute path":      {apps + "    web: {path: /etc}\n", "tend.yaml:6: spec.apps.web.path: it is an absolute path"},
		"a glob under a name":   {apps + "    web: {path: apps/*}\n", `write the key as "*" or "web-*"`},
		"a name under a glob":   {apps + "    \"*\": {path: apps}\n", `the path needs a "*" too`},
		"an unknown app":        {apps + "    infra: {path: a}\n    web:\n      path: b\n      after:\n        - infar\n", `tend.yaml:10: spec.apps.web.after[0]: the project has no app "infar"; did you mean infra?`},
		"an app after itself":   {apps + "    web: {path: a, after: [web]}\n", "tend.yaml:6: spec.apps.web.after[0]: this is a cycle: web is after web"},
		"a cycle of apps": {apps + "    a: {path: a, after: [b]}\n    b: {path: b, after: [c]}\n    c: {path: c, after: [a]}\n",
			"tend.yaml:8: spec.apps.c.after[0]: this is a cycle: c is after a, which is after b, which is after c"},
		"a cycle of clusters":       {clusters + "    a: {after: [b]}\n    b: {after: [a]}\n", "tend.yaml:8: spec.clusters.b.after[0]: this is a cycle"},
		"after an unknown cluster":  {clusters + "    prod: {after: [stagin]}\n    staging:\n", `tend.yaml:7: spec.clusters.prod.after[0]: spec.clusters has no cluster "stagin"; did you mean staging?`},
		"in an unknown cluster":     {apps + "    web: {path: a, clusters: [prod]}\n", `tend.yaml:6: spec.apps.web.clusters[0]: spec.clusters has no cluster "prod"`},
		"in no cluster":             {apps + "    web: {path: a, clusters: []}\n", "it names no cluster"},
		"after an app of elsewhere": {apps + "    db: {path: a, clusters: [a]}\n    web: {path: b, after: [db]}\n  clusters: {a: {}, b: {}}\n", "tend.yaml:7: spec.apps.web.after[0]: db is not in the cluster b"},
		"a built-in variable":       {apps + "    web: {path: a, vars: {cluster: x}}\n", "tend sets this variable itself"},
		"a variable in a context":   {clusters + "    a: {context: ${tend.C}}\n", "tend.yaml:7: spec.clusters.a.context: it cannot use a variable"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Parse(FileName, []byte(c.text))
			if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "\n") {
				t.Errorf("got %v, want just %s", err, c.want)
			}
		})
	}
}

func TestAllFaultsAreToldInTheOrderOfTheFile(t *testing.T) {
	_, err := Parse(FileName, []byte(head+"spec:\n  apps:\n    b: {}\n    a: {}\n  vars: [x]\n"))
	var lines []string
	for line := range strings.Lines(fmt.Sprint(err)) {
		lines = append(lines, strings.Split(line, ":")[1])
	}
	if want := []string{"6", "7", "8"}; !slices.Equal(lines, want) {
		t.Errorf("got %v, want the lines %v", err, want)
	}
}

func TestNoFaultQuotesAValue(t *testing.T) {
	for _, app := range []string{"{path: a, password:hunter2}", "{path: a, vars: {P:hunter2}}", "{path: a, prune: hunter2}", "{path: a, after: ['x:hunter2']}"} {
		if _, err := Parse(FileName, []byte(head+"spec: {apps: {web: "+app+"}}\n")); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v", app, err)
		}
	}
}

func TestClustersAreInTheOrderOfApplying(t *testing.T) {
	p := mustParse(t, head+"spec:\n  apps: {web: {path: web}}\n  clusters:\n    test:\n    prod: {after: [staging, staging]}\n    dev:\n    staging:\n")
	if got, want := namesOf(p.Clusters), []string{"test", "staging", "prod", "dev"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for name, want := range map[string]string{"": "give --cluster", "prd": "did you mean prod?", "prod": "<nil>"} {
		if _, err := p.Cluster(name); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", name, err, want)
		}
	}
}

func TestVariablesAndNamesAreAsTheyAreWritten(t *testing.T) {
	p := mustParse(t, head+"spec:\n  vars: {V: 1.10, NO: no, ZIP: 00123, EMPTY: , BIG: 1e3, KEPT: $${tend.X}}\n  apps: {on: {path: web}}\n")
	got, err := p.Variables.Inline(vars.Set{})
	want := map[string]vars.Value{"V": {Text: "1.10"}, "NO": {Text: "no"}, "ZIP": {Text: "00123"}, "EMPTY": {}, "BIG": {Text: "1e3"}, "KEPT": {Text: "${tend.X}"}}
	if err != nil || !maps.Equal(got, want) || p.entries[0].Key != "on" {
		t.Errorf("got %v and the app %s, %v", got, p.entries[0].Key, err)
	}
}

func TestAFileThatMayBeCutShortIsUnended(t *testing.T) {
	for end, want := range map[string]bool{"": true, "\n": false, "\r\n": false, "\n...": false, "\n# the en": true} {
		if got := mustParse(t, head+"spec:\n  apps:\n    web:\n      path: web"+end).Unended; got != want {
			t.Errorf("%q: got %t", end, got)
		}
	}
}

func TestOnlyAProjectIsDeclared(t *testing.T) {
	for text, want := range map[string]bool{everyField: true, head: true, "": false, "apiVersion: project.openshift.io/v1\nkind: Project\n": false} {
		if got := Declares([]byte(text)); got != want {
			t.Errorf("got %t for %q", got, text)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(everyField)
	f.Add(head + "spec: {apps: {a: &x {path: ${tend.app}, vars: {A: 1}}, b: {<<: *x, after: [a]}}}")
	f.Fuzz(func(_ *testing.T, text string) {
		if p, err := Parse(FileName, []byte(text)); err == nil {
			_, _ = p.Place("", environment{})
		}
	})
}

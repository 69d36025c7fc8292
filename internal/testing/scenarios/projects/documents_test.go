package projects

import (
	"fmt"
	"strings"

	"github.com/kubetend/tend/internal/testing/projecttest"
	"github.com/kubetend/tend/internal/testing/settest"
)

const (
	uid   = "/metadata/uid"
	value = "/data/v"
	// torn is a file that cannot be parsed.
	torn = "kind: [\n"
)

// fill gives each of some apps a ConfigMap of its name, so that it is never empty.
func fill(p *projecttest.Project, names ...string) {
	for _, name := range names {
		p.Write(name+"/own.yaml", settest.ConfigMap(name, "1"))
	}
}

// probe returns the ConfigMap probe, which is ready once [report] has been called with its value.
func probe(v string) string {
	return settest.ConfigMap("probe", v, fmt.Sprintf(`annotations: {kubetend.io/ready: "jsonpath={.metadata.labels.seen}=v%s"}`, v))
}

// report does as the controller of the probe would.
func report(p *projecttest.Project, v string) {
	p.T.Helper()
	p.Patch("controller", "ConfigMap/probe", fmt.Sprintf("metadata: {labels: {seen: v%s}}", v))
}

// user returns the Deployment web, which mounts a ConfigMap. It has no pods, so only its template uses that.
func user(configMap string) string {
	return strings.NewReplacer("emptyDir: {}", "configMap: {name: "+configMap+"}", "replicas: 2", "replicas: 0").Replace(settest.Deployment("web"))
}

// writeChart writes a chart with a generated password and a hook, which [release] installs.
func writeChart(p *projecttest.Project) {
	p.Write("chart/Chart.yaml", "apiVersion: v2\nname: db\nversion: 1.0.0\n")
	p.Write("chart/templates/all.yaml",
		"apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {password: {{ randAlphaNum 20 | quote }}}\n",
		settest.ConfigMap("release", "{{ .Release.Revision }}"),
		hook("migrate", "pre-install,pre-upgrade"), hook("farewell", "pre-delete"))
}

func hook(name, events string) string {
	return fmt.Sprintf(`apiVersion: v1
kind: Pod
metadata:
  name: %s
  annotations: {helm.sh/hook: %q, helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"}
spec: {restartPolicy: Never, containers: [{name: main, image: hook}]}
`, name, events)
}

const release = "apiVersion: kubetend.io/v1\nkind: Chart\nmetadata: {name: db}\nspec: {chart: ../chart}\n"

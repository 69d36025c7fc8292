package lifecycle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/testing/settest"
)

// In these, meta is more entries of metadata, in YAML's flow style.

// chart returns a Chart for the chart that [set.writeChart] writes. spec is more entries of that.
func chart(name, spec string, meta ...string) string {
	return chartOf(name, "chart: ../app, "+spec, meta...)
}

func chartOf(name, spec string, meta ...string) string {
	return fmt.Sprintf("apiVersion: kubetend.io/v1\nkind: Chart\nmetadata: {%s}\nspec: {%s}\n", strings.Join(append([]string{"name: " + name}, meta...), ", "), spec)
}

// hookOn returns the annotations of a hook, with more of them.
func hookOn(events string, more ...string) string {
	return fmt.Sprintf("annotations: {%s}", strings.Join(append([]string{fmt.Sprintf("helm.sh/hook: %q", events)}, more...), ", "))
}

const onSuccess = "helm.sh/hook-delete-policy: 'before-hook-creation,hook-succeeded'"

// pod returns a Pod that ends at once, a second sooner than a Job does.
func pod(name, image string, meta ...string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: Pod\nmetadata: {%s}\nspec: {restartPolicy: Never, containers: [{name: main, image: %q}]}\n",
		strings.Join(append([]string{"name: " + name}, meta...), ", "), image)
}

// job returns a Job that is not tried again.
func job(name, image string, meta ...string) string {
	return settest.Job(name, image, meta...) + "  backoffLimit: 0\n"
}

// deployment returns the Deployment web, whose image has the value tag.
func deployment(meta ...string) string {
	return edited(settest.Deployment("web", meta...), "app:1", "app:{{ .Values.tag }}", "replicas: 2", "replicas: 1")
}

// deleteHooks returns the Pods before and after. The value hook is the tag of their images.
func deleteHooks() string {
	return pod("before", "hook:{{ .Values.hook }}", hookOn("pre-delete")) + "---\n" + pod("after", "hook:{{ .Values.hook }}", hookOn("post-delete"))
}

func secret(name, key, value string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: Secret\nmetadata: {name: %s}\nstringData: {%s: %q}\n", name, key, value)
}

func configMaps(n int) string {
	var documents []string
	for i := range n {
		documents = append(documents, settest.ConfigMap(fmt.Sprint("c", i), "1"))
	}
	return strings.Join(documents, "---\n")
}

// edited returns a document with each old text, which must be in it, replaced.
func edited(document string, oldNew ...string) string {
	for pair := range slices.Chunk(oldNew, 2) {
		if !strings.Contains(document, pair[0]) {
			panic(fmt.Sprintf("no %q in %s", pair[0], document))
		}
		document = strings.Replace(document, pair[0], pair[1], 1)
	}
	return document
}

const (
	web         = "Deployment.apps/web"
	image       = "/spec/template/spec/containers/0/image"
	uid         = "/metadata/uid"
	partOf      = "/metadata/labels/applyset.kubernetes.io~1part-of"
	setRecord   = "ConfigMap/tend.shop"
	chartRecord = "Secret/tend.shop.$NS.app"

	// release shows what the templates are told.
	release = `apiVersion: v1
kind: ConfigMap
metadata: {name: release}
data: {v: "{{ .Release.Revision }} {{ if .Release.IsInstall }}install{{ else }}upgrade{{ end }}"}
`
	password = `apiVersion: v1
kind: Secret
metadata: {name: db}
stringData: {password: {{ randAlphaNum 20 | quote }}}
`
	// database leaves [databaseClaim] behind.
	database = `apiVersion: apps/v1
kind: StatefulSet
metadata: {name: database}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: db, image: db, envFrom: [{secretRef: {name: db}}]}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
`
	databaseClaim = "PersistentVolumeClaim/data-database-0"
)

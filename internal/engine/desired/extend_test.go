package desired

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
)

// roles describes all that resolving has given each object.
func roles(s *Set) (all []string) {
	keys := func(objects []*Object) (keys []object.Key) {
		for _, o := range objects {
			keys = append(keys, o.Key)
		}
		return keys
	}
	for _, o := range s.Objects {
		all = append(all, fmt.Sprint(o.Key, s.ByKey[o.Key] == o, o.Index, o.Wave, o.Resource, keys(o.Needs), keys(o.Awaits), o.DefinedBy != nil,
			o.Intent(), o.Fault, o.Rendered, o.Sequenced, o.RunsOnce, o.Hook != nil))
	}
	return all
}

func TestAddedObjectsAreAsIfAllWereResolvedAnew(t *testing.T) {
	document := func(apiVersion, kind, name, rest string) changeset.Document {
		data, err := yaml.YAMLToJSON(fmt.Appendf(nil, "{apiVersion: %s, kind: %s, metadata: {name: %s}, %s}", apiVersion, kind, name, rest))
		if err != nil {
			t.Fatal(err)
		}
		return changeset.Document{JSON: data}
	}
	pool := []changeset.Document{
		document("v1", "ConfigMap", "plain", ""),
		document("v1", "ConfigMap", "plain", "data: {declared: twice}"),
		document("v1", "ConfigMap", "waits, annotations: {kubetend.io/after: ConfigMap/plain}", ""),
		document("v1", "ConfigMap", "late, annotations: {argocd.argoproj.io/sync-wave: '1'}", ""),
		document("v1", "ConfigMap", "odd, annotations: {kubetend.io/mode: odd}", ""),
		document("v1", "ConfigMap", "tend.shop", ""),
		document("v1", "Namespace", "shop", ""),
		document("v1", "ServiceAccount", "account", ""),
		document("v1", "Secret", "db, labels: {app.kubernetes.io/managed-by: Helm, helm.sh/chart: db}", "stringData: {password: a}"),
		document("apps/v1", "StatefulSet", "db", "spec: {volumeClaimTemplates: [{metadata: {name: data}}], template: {spec: {containers: [{envFrom: [{secretRef: {name: db}}]}]}}}"),
		document("apps/v1", "Deployment", "web", "spec: {template: {spec: {serviceAccountName: account}}}"),
		document("autoscaling/v2", "HorizontalPodAutoscaler", "scaler", "spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}"),
		document("batch/v1", "Job", "hook, annotations: {helm.sh/hook: pre-install}", ""),
		document("batch/v1", "Job", "once", "spec: {ttlSecondsAfterFinished: 1}"),
		document("apiextensions.k8s.io/v1", "CustomResourceDefinition", "widgets.example.com",
			"spec: {group: example.com, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [{name: v1, served: true}]}"),
		document("example.com/v1", "Widget", "widget", ""),
	}
	set, taken := object.Set{Name: "shop", Namespace: "shop"}, 0
	for n := range len(pool) * len(pool) * len(pool) {
		documents := []changeset.Document{pool[n%len(pool)], pool[n/len(pool)%len(pool)], pool[n/len(pool)/len(pool)]}
		parsed := new(Parser).Parse(documents)
		for old := 1; old < len(documents); old++ {
			s := Resolve(set, documents[:old], parsed[:old], servesAll{})
			added, ok := s.Additions(set, documents[old:], parsed[old:], old, servesAll{})
			if !ok || slices.ContainsFunc(s.Objects, func(o *Object) bool { return o.Fault != nil }) {
				continue
			}
			s.Add(added)
			taken++
			if diff := cmp.Diff(roles(Resolve(set, documents, parsed, servesAll{})), roles(s)); diff != "" {
				t.Fatalf("after %d of %s (-anew +added):\n%s", old, roles(s), diff)
			}
		}
	}
	if taken < 500 {
		t.Errorf("only %d additions were taken", taken)
	}
}

package quirks

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/testing/objecttest"
)

func TestWhatADeleteDestroysIsKnownByKindAndContent(t *testing.T) {
	const (
		flux       = "Kustomization.kustomize.toolkit.fluxcd.io"
		argo       = "Application.argoproj.io"
		bucket     = "Bucket.s3.aws.upbound.io"
		crossplane = "metadata: {finalizers: [finalizer.managedresource.crossplane.io]}, "
	)
	for _, c := range []struct {
		kind, object string
		destroys     bool
	}{
		{"ConfigMap", "metadata: {annotations: {kubetend.io/mode: create-only}}", false},
		{"Secret", "metadata: {annotations: {kubetend.io/mode: create-only}}", true},
		{"Secret", "", false},
		{"Deployment.apps", "", false},
		{"Widget.example.com", "metadata: {finalizers: [example.com/cleanup]}", false},
		{"Node", "", true},
		{"VolumeSnapshot.snapshot.storage.k8s.io", "", true},
		{"VolumeSnapshotContent.snapshot.storage.k8s.io", "", true},
		{"HelmChart.helm.cattle.io", "", true},
		{"HelmChart.source.toolkit.fluxcd.io", "", false},
		{"HelmRelease.helm.toolkit.fluxcd.io", "", true},
		{flux, "spec: {prune: true}", true},
		{flux, "spec: {prune: false}", false},
		{flux, "spec: {prune: false, deletionPolicy: Delete}", true},
		{flux, "spec: {prune: true, deletionPolicy: Orphan}", false},
		{argo, "", false},
		{argo, "metadata: {finalizers: [resources-finalizer.argocd.argoproj.io]}", true},
		{argo, "metadata: {finalizers: [resources-finalizer.argocd.argoproj.io/background]}", true},
		{bucket, crossplane, true},
		{bucket, crossplane + "spec: {deletionPolicy: Orphan, managementPolicies: ['*']}", false},
		{bucket, crossplane + "spec: {deletionPolicy: Orphan, managementPolicies: [Observe, Delete]}", true},
		{bucket, crossplane + "spec: {deletionPolicy: Delete, managementPolicies: [Observe]}", true},
		{bucket, crossplane + "spec: {managementPolicies: [Observe]}", false},
		{"Database.example.com", "metadata: {finalizers: [composite.apiextensions.crossplane.io]}", true},
		{"Bucket.s3.services.k8s.aws", "metadata: {finalizers: [finalizers.s3.services.k8s.aws/Bucket]}", true},
		{"Bucket.s3.services.k8s.aws", "metadata: {finalizers: [finalizers.s3.services.k8s.aws/Bucket], annotations: {services.k8s.aws/deletion-policy: retain}}", false},
		{"SQLInstance.sql.cnrm.cloud.google.com", "metadata: {finalizers: [cnrm.cloud.google.com/finalizer]}", true},
		{"ResourceGroup.resources.azure.com", "metadata: {finalizers: [serviceoperator.azure.com/finalizer]}", true},
		{"Cluster.cluster.x-k8s.io", "", true},
		{"KafkaTopic.kafka.strimzi.io", "", true},
		{"KafkaTopic.kafka.strimzi.io", "metadata: {annotations: {strimzi.io/managed: 'false'}}", false},
	} {
		if loss := DataLoss(schema.ParseGroupKind(c.kind), objecttest.Tree(t, "{"+c.object+"}")); (loss != "") != c.destroys {
			t.Errorf("%s {%s}: got the loss %q", c.kind, c.object, loss)
		}
	}
}

func TestTheStrictestMarkAgainstDeletingCounts(t *testing.T) {
	const argo = "annotations: {argocd.argoproj.io/sync-options: "
	for meta, want := range map[string]string{
		"": "",
		"annotations: {helm.sh/resource-policy: ' Keep'}":                                   object.PruneNever,
		"annotations: {helm.sh/resource-policy: keep}, labels: {kubetend.io/prune: always}": object.PruneNever,
		"annotations: {kustomize.toolkit.fluxcd.io/prune: disabled}":                        object.PruneNever,
		"labels: {kustomize.toolkit.fluxcd.io/prune: Disabled}":                             object.PruneNever,
		"labels: {kustomize.toolkit.fluxcd.io/prune: enabled}":                              "",
		argo + "'Validate=false, Prune=false'}":                                             object.PruneNever,
		argo + "'Prune=confirm,Delete=false'}":                                              object.PruneNever,
		argo + "'PruneLast=false'}":                                                         "",
		argo + "Prune=confirm}":                                                             object.PruneConfirm,
		argo + "Delete=confirm}, labels: {kubetend.io/prune: always}":                       object.PruneConfirm,
		argo + "Prune=confirm}, labels: {kubetend.io/prune: never}":                         object.PruneNever,
	} {
		object := objecttest.Tree(t, "{"+meta+"}")
		if got := PruneLabel(fields.StringMap(object, "labels"), fields.StringMap(object, "annotations")); got != want {
			t.Errorf("%s: got %q, want %q", meta, got, want)
		}
	}
}

func TestOnlyTheServersOwnGroupsAreBuiltIn(t *testing.T) {
	for kind := range scheme.Scheme.AllKnownTypes() {
		if !IsBuiltIn(kind.GroupKind()) {
			t.Errorf("%s is taken for custom", kind)
		}
	}
	for _, group := range []string{"gateway.networking.k8s.io", "snapshot.storage.k8s.io", "autoscaling.k8s.io", "cluster.x-k8s.io", "rbac.authorization"} {
		if IsBuiltIn(schema.GroupKind{Group: group}) {
			t.Errorf("%s is taken for built-in", group)
		}
	}
}

func TestEveryWayForAPodToNameAnObjectIsKnown(t *testing.T) {
	spec := objecttest.Tree(t, `{serviceAccountName: a, imagePullSecrets: [{name: a}],
  initContainers: [{envFrom: [{configMapRef: {name: a}}, {secretRef: {name: b}}]}],
  containers: [{env: [{valueFrom: {configMapKeyRef: {name: b}}}, {valueFrom: {secretKeyRef: {name: c}}}]}],
  volumes: [{name: v, configMap: {name: c}}, {secret: {secretName: d}}, {csi: {nodePublishSecretRef: {name: e}}}, {iscsi: {secretRef: {name: f}}},
  {projected: {sources: [{configMap: {name: d}}, {secret: {name: g}}, {secret: {name: a}}]}}]}`)
	names := map[string]string{}
	for _, key := range namedBy(spec, "shop") {
		names[key.Kind] += key.Name
	}
	if got := fmt.Sprint(names); got != "map[ConfigMap:abcd Secret:abcdefg ServiceAccount:a]" {
		t.Errorf("got %s", got)
	}
}

func TestARolloutIsUnfinishedWhileOldPodsMayBeLeft(t *testing.T) {
	for c, want := range map[string]bool{
		"Deployment.apps observedGeneration: 2, replicas: 2, updatedReplicas: 2":                         false,
		"Deployment.apps observedGeneration: 1, replicas: 2, updatedReplicas: 2":                         true,
		"Deployment.apps observedGeneration: 2, replicas: 3, updatedReplicas: 2":                         true,
		"Deployment.apps observedGeneration: 2, replicas: 2, updatedReplicas: 2, terminatingReplicas: 1": true,
		"Deployment.apps observedGeneration: 2":                                                          true,
		"StatefulSet.apps ":                                                                              true,
		"DaemonSet.apps observedGeneration: 2, currentNumberScheduled: 3, updatedNumberScheduled: 3":     false,
		"DaemonSet.apps observedGeneration: 2, currentNumberScheduled: 3, updatedNumberScheduled: 2":     true,
		"CronJob.batch active: [{name: j}]":                                                              true,
		"ReplicaSet.apps replicas: 2":                                                                    false,
		"Job.batch active: 1":                                                                            false,
	} {
		kind, status, _ := strings.Cut(c, " ")
		if got := WorkloadOf(objecttest.Key(kind+"/w"), objecttest.Tree(t, "{metadata: {generation: 2}, spec: {replicas: 2}, status: {"+status+"}}")).Rolling; got != want {
			t.Errorf("%s: got %t", c, got)
		}
	}
}

package quirks

// The objects whose delete destroys something that no owner reference shows.

import (
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// A DataKind is a kind whose delete destroys data, and so is held until a person allows
// it.
type DataKind struct {
	// Kind is as [schema.GroupKind.String] gives it.
	Kind string
	loss string
	// Applies, if set, picks the objects of the kind that hold data.
	Applies func(fields.Tree) bool
	// Unlisted says that its objects are not looked for among the dependents of an
	// object that is to be pruned.
	Unlisted bool
}

// DataKinds returns the kinds that are known by name to hold data. [DataLoss] also knows
// those of cloud providers, by their finalizers. All callers share the result.
var DataKinds = sync.OnceValue(func() []DataKind {
	const (
		volume   = "the data on the volume"
		snapshot = "the snapshot's data"
		release  = "all that its Helm release has installed"
		topic    = "the topic's messages"
	)
	return []DataKind{
		{Kind: object.KindNamespace, loss: "all that it holds"},
		{Kind: object.KindCRD, loss: "every object of its kind"},
		{Kind: "PersistentVolume", loss: volume},
		{Kind: object.KindClaim, loss: volume},
		// Its claims name it as their owner, so they are found themselves.
		{Kind: object.KindStatefulSet, loss: "its volume claims", Applies: DeletesClaims, Unlisted: true},
		// A Secret that has an owner is of no use without that owner.
		{Kind: object.KindSecret, loss: "values that its declaration cannot bring back", Applies: object.IsCreateOnly, Unlisted: true},
		{Kind: "Node", loss: "the node's pods and its registration"},
		{Kind: "VolumeSnapshot.snapshot.storage.k8s.io", loss: snapshot},
		{Kind: "VolumeSnapshotContent.snapshot.storage.k8s.io", loss: snapshot},
		{Kind: "VolumeGroupSnapshot.groupsnapshot.storage.k8s.io", loss: snapshot},
		{Kind: "VolumeGroupSnapshotContent.groupsnapshot.storage.k8s.io", loss: snapshot},
		{Kind: "HelmChart.helm.cattle.io", loss: release},
		{Kind: "HelmRelease.helm.toolkit.fluxcd.io", loss: release},
		{Kind: "Kustomization.kustomize.toolkit.fluxcd.io", loss: "all that it has applied", Applies: fluxPrunes},
		{Kind: "Application.argoproj.io", loss: "all that it has deployed", Applies: argoCascades},
		{Kind: "Cluster.cluster.x-k8s.io", loss: "the cluster and its machines"},
		// A MachineDeployment owns these, and is held for them.
		{Kind: "Machine.cluster.x-k8s.io", loss: "the machine"},
		{Kind: "Terraform.infra.contrib.fluxcd.io", loss: "all that it has provisioned", Applies: terraformDestroys},
		{Kind: "ObjectBucketClaim.objectbucket.io", loss: "the bucket"},
		{Kind: "KafkaTopic.kafka.strimzi.io", loss: topic, Applies: strimziManages},
		{Kind: "KafkaTopic.platform.confluent.io", loss: topic},
		{Kind: "Topic.cluster.redpanda.com", loss: topic},
	}
})

// DataLoss says what deleting the object would destroy for good, if anything.
func DataLoss(kind schema.GroupKind, object fields.Tree) string {
	name := kind.String()
	for _, k := range DataKinds() {
		if k.Kind == name && (k.Applies == nil || k.Applies(object)) {
			return k.loss
		}
	}
	if destroysCloudResource(kind, object) {
		return "the resources that it stands for outside the cluster"
	}
	return ""
}

// DeletesClaims reports whether deleting a StatefulSet deletes its volume claims too.
func DeletesClaims(statefulSet fields.Tree) bool {
	return fields.String(statefulSet, "spec", "persistentVolumeClaimRetentionPolicy", "whenDeleted") == "Delete"
}

func hasFinalizer(object fields.Tree, starts ...string) bool {
	return slices.ContainsFunc(fields.Strings(object, "metadata", "finalizers"), func(finalizer string) bool {
		return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(finalizer, start) })
	})
}

func fluxPrunes(kustomization fields.Tree) bool {
	if policy := fields.String(kustomization, "spec", "deletionPolicy"); policy != "" && policy != "MirrorPrune" {
		return policy != "Orphan"
	}
	return fields.Get(kustomization, "spec", "prune") != false
}

func terraformDestroys(terraform fields.Tree) bool {
	return fields.Get(terraform, "spec", "destroyResourcesOnDeletion") == true
}

func strimziManages(topic fields.Tree) bool {
	return fields.String(topic, object.AnnotationPath("strimzi.io/managed")...) != "false"
}

// argoCascades also finds the finalizer with /foreground or /background after it.
func argoCascades(application fields.Tree) bool {
	return hasFinalizer(application, "resources-finalizer.argocd.argoproj.io")
}

// destroysCloudResource knows the cloud providers' kinds, which are thousands, by the
// finalizer that does it. Each controller can be told to leave the resource.
func destroysCloudResource(kind schema.GroupKind, obj fields.Tree) bool {
	annotation := func(key string) string { return fields.String(obj, object.AnnotationPath(key)...) }
	switch {
	case fields.Get(obj, "metadata", "finalizers") == nil:
		return false
	case hasFinalizer(obj, "finalizer.managedresource.crossplane.io"):
		return crossplaneDeletes(obj)
	case hasFinalizer(obj, "composite.apiextensions.crossplane.io", "finalizer.apiextensions.crossplane.io"):
		return true // a composite resource or its claim, with all that it is composed of
	case hasFinalizer(obj, "cnrm.cloud.google.com/finalizer"):
		return annotation("cnrm.cloud.google.com/deletion-policy") != "abandon"
	case hasFinalizer(obj, "serviceoperator.azure.com/finalizer"):
		return !slices.Contains([]string{"skip", "detach-on-delete"}, annotation("serviceoperator.azure.com/reconcile-policy"))
	case strings.HasSuffix(kind.Group, ".services.k8s.aws") && hasFinalizer(obj, "finalizers."+kind.Group+"/"):
		return annotation("services.k8s.aws/deletion-policy") != "retain"
	}
	return false
}

// crossplaneDeletes errs towards yes where the two policies disagree, as a provider
// may have management policies turned off. Namespaced kinds have only those.
func crossplaneDeletes(managed fields.Tree) bool {
	actions := fields.Strings(managed, "spec", "managementPolicies")
	switch fields.String(managed, "spec", "deletionPolicy") {
	case "Orphan":
		return slices.Contains(actions, "Delete")
	case "":
		return len(actions) == 0 || slices.Contains(actions, "Delete") || slices.Contains(actions, "*")
	}
	return true
}

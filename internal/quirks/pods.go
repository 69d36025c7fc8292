package quirks

// What a pod spec names, and whether a workload may still have pods of an earlier template.

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// PodSpecPath returns where a built-in workload has its pod spec, or nil for any other
// kind.
func PodSpecPath(kind schema.GroupKind) []string {
	switch kind.String() {
	case "Pod":
		return []string{"spec"}
	case object.KindDeployment, object.KindStatefulSet, object.KindDaemonSet, object.KindJob, "ReplicaSet.apps", "ReplicationController":
		return []string{"spec", "template", "spec"}
	case "CronJob.batch":
		return []string{"spec", "jobTemplate", "spec", "template", "spec"}
	}
	return nil
}

// LacksImage reports a workload none of whose containers has an image, so that it can only
// be a patch. It is for when the server cannot be asked.
func LacksImage(kind schema.GroupKind, object fields.Tree) bool {
	path := PodSpecPath(kind)
	return path != nil && !slices.ContainsFunc(fields.Maps(fields.Map(object, path...), "containers"), func(c fields.Tree) bool { return c["image"] != nil })
}

// podSpecOf also reports whether an object is a workload. A custom resource is one if it has a
// pod spec where a Deployment does, as an Argo Rollout has.
func podSpecOf(kind schema.GroupKind, obj fields.Tree) (_ fields.Tree, isWorkload bool) {
	if path := PodSpecPath(kind); path != nil {
		return fields.Map(obj, path...), true
	}
	spec := fields.Map(obj, "spec", "template", "spec")
	return spec, spec["containers"] != nil
}

// IsWorkload reports whether an object has a pod spec.
func IsWorkload(kind schema.GroupKind, obj fields.Tree) bool {
	_, is := podSpecOf(kind, obj)
	return is
}

// StorageOf is the part of [WorkloadOf] that is quick to tell: the claims and the objects that the pods use.
func StorageOf(kind schema.GroupKind, obj fields.Tree) (claims []string, uses []object.Key, isWorkload bool) {
	spec, isWorkload := podSpecOf(kind, obj)
	if !isWorkload {
		return nil, nil, false
	}
	return claimsOf(spec), namedBy(spec, ""), true
}

// WorkloadOf returns what an object's pods use, or nil if it has no pod spec.
func WorkloadOf(key object.Key, obj fields.Tree) *object.Workload {
	spec, isWorkload := podSpecOf(key.GroupKind, obj)
	if !isWorkload {
		return nil
	}
	return &object.Workload{
		Uses: namedBy(spec, key.Namespace), Claims: claimsOf(spec), Selector: podSelector(obj),
		// These never roll their pods, and so count none as updated.
		Rolling: key.Kind != "ReplicaSet" && key.Kind != "ReplicationController" && isRolling(key.GroupKind, obj),
	}
}

// namedBy returns the ConfigMaps, Secrets and ServiceAccount that a pod spec names.
func namedBy(spec fields.Tree, namespace string) []object.Key {
	var keys []object.Key
	add := func(kind string, holder fields.Tree, path ...string) {
		if name := fields.String(holder, path...); name != "" {
			keys = append(keys, object.Key{GroupKind: object.CoreKind(kind), Namespace: namespace, Name: name})
		}
	}
	add("ServiceAccount", spec, "serviceAccountName")
	add("ServiceAccount", spec, "serviceAccount")
	for _, secret := range fields.Maps(spec, "imagePullSecrets") {
		add(object.KindSecret, secret, "name")
	}
	for _, container := range slices.Concat(fields.Maps(spec, "initContainers"), fields.Maps(spec, "containers"), fields.Maps(spec, "ephemeralContainers")) {
		for _, env := range fields.Maps(container, "env") {
			add("ConfigMap", env, "valueFrom", "configMapKeyRef", "name")
			add(object.KindSecret, env, "valueFrom", "secretKeyRef", "name")
		}
		for _, source := range fields.Maps(container, "envFrom") {
			add("ConfigMap", source, "configMapRef", "name")
			add(object.KindSecret, source, "secretRef", "name")
		}
	}
	for _, volume := range fields.Maps(spec, "volumes") {
		add("ConfigMap", volume, "configMap", "name")
		for _, source := range fields.Maps(volume, "projected", "sources") {
			add("ConfigMap", source, "configMap", "name")
			add(object.KindSecret, source, "secret", "name")
		}
		// Each type of volume that takes a Secret does so in one of three ways.
		for volumeType := range volume {
			add(object.KindSecret, volume, volumeType, "secretName")
			add(object.KindSecret, volume, volumeType, "secretRef", "name")
			add(object.KindSecret, volume, volumeType, "nodePublishSecretRef", "name")
		}
	}
	slices.SortFunc(keys, object.Key.Compare)
	return slices.Compact(keys)
}

func claimsOf(spec fields.Tree) (names []string) {
	for _, volume := range fields.Maps(spec, "volumes") {
		if name := fields.String(volume, "persistentVolumeClaim", "claimName"); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// podSelector returns nil for a workload that has no label selector.
func podSelector(workload fields.Tree) labels.Selector {
	selector, err := parseSelector(fields.Map(workload, "spec", "selector"))
	if err != nil || selector.Empty() {
		return nil
	}
	return selector
}

func parseSelector(selector fields.Tree) (labels.Selector, error) {
	var written metav1.LabelSelector
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(selector, &written); err != nil {
		return nil, err
	}
	return metav1.LabelSelectorAsSelector(&written)
}

// isRolling reports whether a workload's status allows for pods of an earlier template.
// The counts are those of a Deployment or StatefulSet, a DaemonSet and a CronJob.
func isRolling(kind schema.GroupKind, workload fields.Tree) bool {
	count := func(path ...string) int64 {
		n, _ := fields.Get(workload, path...).(int64)
		return n
	}
	observed, observes := fields.Get(workload, "status", "observedGeneration").(int64)
	if kind.Group == "apps" && count("metadata", "generation") > 1 {
		// Their controllers create pods before they write a status, and count those that they have created later still.
		if !observes || kind.Kind == "Deployment" && count("status", "updatedReplicas") < count("spec", "replicas") {
			return true
		}
	}
	return observes && observed < count("metadata", "generation") ||
		count("status", "updatedReplicas") < count("status", "replicas") || count("status", "terminatingReplicas") > 0 ||
		count("status", "updatedNumberScheduled") < count("status", "currentNumberScheduled") ||
		len(fields.Maps(workload, "status", "active")) > 0
}

// RequiredInputs returns the Secrets and ConfigMaps without which a workload's pods do not start.
func RequiredInputs(key object.Key, obj fields.Tree) []object.Key {
	spec, _ := withoutOptional(fields.Map(obj, PodSpecPath(key.GroupKind)...)).(fields.Tree)
	delete(spec, "imagePullSecrets")
	return slices.DeleteFunc(namedBy(spec, key.Namespace), func(k object.Key) bool { return k.Kind == "ServiceAccount" })
}

// withoutOptional returns a copy of a part of a pod spec without the references that are optional.
func withoutOptional(value any) any {
	switch v := value.(type) {
	case fields.Tree:
		kept := fields.Tree{}
		for name, field := range v {
			if v["optional"] != true {
				kept[name] = withoutOptional(field)
			}
		}
		return kept
	case []any:
		kept := make([]any, len(v))
		for i, item := range v {
			kept[i] = withoutOptional(item)
		}
		return kept
	}
	return value
}

package chaos

import (
	"fmt"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// A resource is a kind of object, by its name in a URL.
type resource string

const (
	configMaps  resource = "configmaps"
	secrets     resource = "secrets"
	deployments resource = "deployments"
	claims      resource = "persistentvolumeclaims"
	// stores are custom resources. Some come to own a claim, as those of a database do.
	stores resource = "stores"

	pods   resource = "pods"
	addons resource = "addons"
	broods resource = "broods"
	leases resource = "leases"
	events resource = "events"
)

const customGroup = "chaos.example.com"

func (r resource) served() schema.GroupVersionResource {
	groups := map[resource]string{
		deployments: "apps", stores: customGroup, addons: "kubetend.io", broods: customGroup, leases: "coordination.k8s.io",
	}
	return schema.GroupVersionResource{Group: groups[r], Version: "v1", Resource: string(r)}
}

// kind is empty for a resource that no item has.
func (r resource) kind() string {
	return map[resource]string{
		configMaps: "ConfigMap", secrets: "Secret", deployments: "Deployment", claims: "PersistentVolumeClaim", stores: "Store",
	}[r]
}

// valuePath is where an item of this kind has its value.
func (r resource) valuePath() []string {
	switch r {
	case deployments:
		return []string{"spec", "template", "metadata", "annotations", "value"}
	case claims:
		return []string{"metadata", "annotations", "value"}
	case stores:
		return []string{"spec", "value"}
	}
	return []string{"data", "value"}
}

// A key names an object. An Addon goes by the name of its file.
type key struct {
	resource        resource
	namespace, name string
}

func (k key) String() string { return fmt.Sprintf("%s/%s/%s", k.resource, k.namespace, k.name) }

// inLog returns the key as tend's log has it.
func (k key) inLog() string {
	kind := schema.GroupKind{Group: k.resource.served().Group, Kind: k.resource.kind()}
	return fmt.Sprintf("%s/%s/%s", kind, k.namespace, k.name)
}

// An object is what the judge keeps of a live one.
type object struct {
	uid   types.UID
	value string
	// owner is that of its first owner reference.
	owner types.UID
	// source is the file that it was last applied from.
	source string
	// wantedBy is the namespace of the set that has asked for it.
	wantedBy string
	// set is the id of the set that it is a member of, and records that of the set whose record it is.
	set, records string
	disposable   bool
}

// The values of an Addon, of one with a delete that is held, of a parent whose
// status is up to date, and of objects that are on their way.
const (
	applied     = "Applied"
	held        = "Held"
	observed    = "observed"
	rollingOut  = "rolling out"
	terminating = "terminating"
)

func (r resource) read(u *unstructured.Unstructured) (key, object) {
	annotations := u.GetAnnotations()
	k := key{r, u.GetNamespace(), u.GetName()}
	o := object{uid: u.GetUID(), source: annotations["kubetend.io/source"], disposable: u.GetLabels()[pruneLabel] == "always"}
	o.set, o.records = u.GetLabels()["applyset.kubernetes.io/part-of"], u.GetLabels()["applyset.kubernetes.io/id"]
	o.wantedBy, _, _ = strings.Cut(annotations["kubetend.io/wanted-by"], "/")
	if owners := u.GetOwnerReferences(); len(owners) > 0 {
		o.owner = owners[0].UID
	}
	switch {
	case r == addons:
		k.name, _, _ = unstructured.NestedString(u.Object, "spec", "source")
		o.value = readiness(u).Reason
	case u.GetDeletionTimestamp() != nil:
		o.value = terminating
	case r == broods:
		// Without nodes and volumes, no Deployment or claim is ever ready.
		if ready := readiness(u); (ready.Reason == "Ready" || ready.Reason == "Waiting") && ready.ObservedGeneration == u.GetGeneration() {
			o.value = observed
		}
	case r == deployments && !rolledOut(u):
		o.value = rollingOut
	default:
		o.value, _, _ = unstructured.NestedString(u.Object, r.valuePath()...)
	}
	return k, o
}

// rolledOut reports whether a Deployment has just one pod, which is of its template.
func rolledOut(u *unstructured.Unstructured) bool {
	status := func(field string) int64 {
		n, _, _ := unstructured.NestedInt64(u.Object, "status", field) // none is 0
		return n
	}
	return status("observedGeneration") == u.GetGeneration() && status("replicas") == 1 && status("updatedReplicas") == 1
}

// readiness returns the Ready condition, or the zero one.
func readiness(u *unstructured.Unstructured) metav1.Condition {
	var o struct {
		Status struct {
			Conditions []metav1.Condition `json:"conditions"`
		} `json:"status"`
	}
	if runtime.DefaultUnstructuredConverter.FromUnstructured(u.Object, &o) == nil {
		if ready := meta.FindStatusCondition(o.Status.Conditions, "Ready"); ready != nil {
			return *ready
		}
	}
	return metav1.Condition{}
}

// revisionOf rests on the sandbox having one etcd, whose revisions order the
// changes of all kinds.
func revisionOf(resourceVersion string) int64 {
	revision, _ := strconv.ParseInt(resourceVersion, 10, 64) // none is 0
	return revision
}

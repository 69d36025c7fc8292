package quirks

// What goes with an object of a particular kind, and what its delete needs.

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// IsPermanent reports the objects whose delete the server always refuses.
func IsPermanent(key object.Key) bool {
	switch key.GroupKind.String() {
	case object.KindNamespace:
		return key.Name == metav1.NamespaceDefault || key.Name == metav1.NamespaceSystem || key.Name == metav1.NamespacePublic
	case object.KindPriorityClass:
		return key.Name == "system-cluster-critical" || key.Name == "system-node-critical"
	}
	return false
}

// NeedsController reports a finalizer that is not the garbage collector's.
func NeedsController(finalizer string) bool {
	return finalizer != metav1.FinalizerDeleteDependents && finalizer != metav1.FinalizerOrphanDependents
}

// GrantedGroups returns the API groups that a role names.
func GrantedGroups(kind schema.GroupKind, object fields.Tree) (groups []string) {
	if kind.Group != "rbac.authorization.k8s.io" {
		return nil
	}
	for _, rule := range fields.Maps(object, "rules") {
		groups = append(groups, fields.Strings(rule, "apiGroups")...)
	}
	return groups
}

// NodeOf returns what ties an object to others: its owners, the object that it is deleted
// with, and what its pods use.
func NodeOf(key object.Key, obj fields.Tree) object.Node {
	d := object.Node{
		Key: key, UID: types.UID(fields.String(obj, "metadata", "uid")),
		BoundTo: boundTo(key, obj), Workload: WorkloadOf(key, obj), Binding: bindingOf(key, obj),
	}
	if object.IsSecret(key.GroupKind) {
		claims := func(annotation string) []string {
			return strings.FieldsFunc(fields.String(obj, object.AnnotationPath(annotation)...), func(r rune) bool { return r == ',' })
		}
		d.Secret = object.Secret{
			Credentials: credential.Digests(obj), PasswordFor: claims(object.AnnotationPasswordFor), ChartClaims: claims(object.AnnotationChartClaims),
		}
	}
	for _, owner := range fields.Maps(obj, "metadata", "ownerReferences") {
		kind := schema.FromAPIVersionAndKind(fields.String(owner, "apiVersion"), fields.String(owner, "kind"))
		d.Owners = append(d.Owners, object.OwnerRef{GroupKind: kind.GroupKind(), Name: fields.String(owner, "name"), UID: types.UID(fields.String(owner, "uid"))})
	}
	return d
}

// boundTo returns the object, if any, whose delete has a controller delete this
// one, although no owner reference says so.
func boundTo(key object.Key, obj fields.Tree) object.Key {
	switch key.GroupKind.String() {
	case object.KindSecret:
		account := fields.String(obj, "metadata", "annotations", corev1.ServiceAccountNameKey)
		return object.Key{GroupKind: object.CoreKind("ServiceAccount"), Namespace: key.Namespace, Name: account}
	case "Endpoints":
		return object.Key{GroupKind: object.CoreKind("Service"), Namespace: key.Namespace, Name: key.Name}
	}
	return object.Key{}
}

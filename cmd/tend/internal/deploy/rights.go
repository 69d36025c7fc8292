package deploy

import (
	"cmp"
	"errors"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/validate/content"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Rights say what sync may do to the objects of its set.
//
// With no role named, it is the admin of its scope: files may declare any kind,
// and whoever applies a role must hold its rights. That is by the built-in roles,
// as a Role of wildcards would also let a set edit its own Namespace, with the
// Pod Security labels, and its quotas.
type Rights struct {
	// ClusterWide grants the role everywhere, and not only in the set's namespace.
	ClusterWide bool
	// Role or ClusterRole names a role that exists.
	Role, ClusterRole string
}

func (r Rights) validate() error {
	switch {
	case r.Role != "" && r.ClusterRole != "":
		return errors.New("give --role or --clusterrole, not both")
	case r.Role != "" && r.ClusterWide:
		return errors.New("a Role holds in one namespace only; with --scope cluster, use --clusterrole")
	}
	return cmp.Or(check("--role", r.Role, printable, content.IsPathSegmentName), check("--clusterrole", r.ClusterRole, printable, content.IsPathSegmentName))
}

func (r Rights) role() rbacv1.RoleRef {
	switch {
	case r.Role != "":
		return roleRef("Role", r.Role)
	case r.ClusterWide:
		return roleRef("ClusterRole", cmp.Or(r.ClusterRole, "cluster-admin"))
	}
	return roleRef("ClusterRole", cmp.Or(r.ClusterRole, "admin"))
}

// account returns the ServiceAccount with its rights. What sync needs for itself
// is granted apart from the role, so that one may be as narrow as the set.
func (s Spec) account() []runtime.Object {
	objects := []runtime.Object{
		&corev1.ServiceAccount{
			TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ServiceAccount"},
			ObjectMeta: s.meta(s.name()),
		},
		&rbacv1.Role{TypeMeta: rbacKind("Role"), ObjectMeta: s.meta(s.name()), Rules: s.ownRules()},
		s.roleBinding(s.name(), roleRef("Role", s.name())),
	}
	if !s.Rights.ClusterWide {
		return append(objects, s.roleBinding(s.name()+":objects", s.Rights.role()))
	}
	// Sets of one name in two namespaces must not share these.
	name := "tend:" + s.Set.Namespace + ":" + s.instance()
	return append(objects,
		&rbacv1.ClusterRole{TypeMeta: rbacKind("ClusterRole"), ObjectMeta: s.clusterMeta(name), Rules: addonCRDRules()},
		s.clusterRoleBinding(name, roleRef("ClusterRole", name)),
		s.clusterRoleBinding(name+":objects", s.Rights.role()),
	)
}

// ownRules are for the set's record, its lease, its Addons and their events.
func (s Spec) ownRules() []rbacv1.PolicyRule {
	const leases = "coordination.k8s.io"
	own := s.recordName()
	return []rbacv1.PolicyRule{
		named(own, rule("", "configmaps", "get", "list", "watch", "create", "patch")),
		named(own, rule(leases, "leases", "get", "list", "watch", "update", "delete")),
		// RBAC sees no name in a create, unless that is made by an apply.
		rule(leases, "leases", "create"),
		rule("kubetend.io", "addons", "list", "watch", "create", "patch", "delete"),
		rule("", "events", "create", "patch"),
	}
}

// addonCRDRules are not for a sync of one namespace, as all sets share that CRD.
func addonCRDRules() []rbacv1.PolicyRule {
	return []rbacv1.PolicyRule{
		named("addons.kubetend.io", rule("apiextensions.k8s.io", "customresourcedefinitions", "get", "list", "watch", "create", "patch")),
	}
}

func (s Spec) roleBinding(name string, role rbacv1.RoleRef) *rbacv1.RoleBinding {
	return &rbacv1.RoleBinding{TypeMeta: rbacKind("RoleBinding"), ObjectMeta: s.meta(name), RoleRef: role, Subjects: s.subjects()}
}

func (s Spec) clusterRoleBinding(name string, role rbacv1.RoleRef) *rbacv1.ClusterRoleBinding {
	return &rbacv1.ClusterRoleBinding{TypeMeta: rbacKind("ClusterRoleBinding"), ObjectMeta: s.clusterMeta(name), RoleRef: role, Subjects: s.subjects()}
}

func (s Spec) subjects() []rbacv1.Subject {
	return []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: s.Set.Namespace, Name: s.name()}}
}

func (s Spec) clusterMeta(name string) metav1.ObjectMeta {
	meta := s.meta(name)
	meta.Namespace = ""
	return meta
}

func rbacKind(kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: kind}
}

func roleRef(kind, name string) rbacv1.RoleRef {
	return rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: kind, Name: name}
}

func rule(group, resource string, verbs ...string) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{APIGroups: []string{group}, Resources: []string{resource}, Verbs: verbs}
}

func named(name string, r rbacv1.PolicyRule) rbacv1.PolicyRule {
	r.ResourceNames = []string{name}
	return r
}

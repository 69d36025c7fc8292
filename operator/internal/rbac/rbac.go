package rbac

import (
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	storagev1 "k8s.io/api/storage/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/words"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/internal/call"
	"github.com/kubetend/tend/operator/internal/shard"
	"github.com/kubetend/tend/operator/internal/spec"
	"github.com/kubetend/tend/operator/internal/webhook"
)

// Objects returns the ServiceAccount of an operator, and its roles and bindings.
func Objects(o *spec.Operator) []kube.Object {
	typeMeta := func(kind string) metav1.TypeMeta {
		return metav1.TypeMeta{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: kind}
	}
	local := metav1.ObjectMeta{Namespace: o.Namespace, Name: o.Name}
	subjects := []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: o.Namespace, Name: o.Name}}
	r := rightsOf(o)
	objects := []kube.Object{
		&corev1.ServiceAccount{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: rbacv1.ServiceAccountKind}, ObjectMeta: local},
		&rbacv1.Role{TypeMeta: typeMeta("Role"), ObjectMeta: local, Rules: r.local},
		&rbacv1.RoleBinding{
			TypeMeta: typeMeta("RoleBinding"), ObjectMeta: local, Subjects: subjects,
			RoleRef: rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: o.Name},
		},
	}
	if len(r.global) == 0 {
		return objects
	}
	// The namespace keeps it apart from other copies, and from roles such as "admin".
	global := metav1.ObjectMeta{Name: o.Namespace + ":" + o.Name}
	return append(objects,
		&rbacv1.ClusterRole{TypeMeta: typeMeta("ClusterRole"), ObjectMeta: global, Rules: r.global},
		&rbacv1.ClusterRoleBinding{
			TypeMeta: typeMeta("ClusterRoleBinding"), ObjectMeta: global, Subjects: subjects,
			RoleRef: rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: global.Name},
		})
}

// rights are rules for the operator's own namespace, and for the cluster.
type rights struct{ local, global []rbacv1.PolicyRule }

func rightsOf(o *spec.Operator) rights {
	var r rights
	leases := []string{o.Name}
	for i := 0; o.Shards > 1 && i < o.Shards; i++ {
		leases = append(leases, shard.LeaseName(o.Name, i))
	}
	// A create by POST does not tell the authorizer the name.
	r.local = []rbacv1.PolicyRule{
		{APIGroups: []string{"coordination.k8s.io"}, Resources: []string{"leases"}, Verbs: []string{"create"}},
		{APIGroups: []string{"coordination.k8s.io"}, Resources: []string{"leases"}, ResourceNames: leases, Verbs: []string{"get", "list", "update", "watch"}},
	}
	if len(o.CRDs) > 0 {
		rule := rbacv1.PolicyRule{
			APIGroups: []string{apiextensionsv1.GroupName}, Resources: []string{"customresourcedefinitions"},
			Verbs: []string{"create", "get", "list", "patch", "watch"},
		}
		for _, d := range o.CRDs {
			rule.ResourceNames = append(rule.ResourceNames, d.Name)
		}
		r.global = append(r.global, rule)
	}
	r.local, r.global = append(r.local, webhook.LocalRules(o)...), append(r.global, webhook.GlobalRules(o)...)
	grant := func(kind schema.GroupVersionKind, subresource string, verbs ...string) {
		rules := &r.global
		if o.Confined && !clusterScoped(o, kind) {
			rules = &r.local
		}
		*rules = withVerbs(*rules, kind.Group, plural(o, kind)+subresource, verbs)
	}
	for _, c := range o.Controllers {
		parent := c.Function.Parent
		grant(parent.GroupVersionKind, "", "get", "list", "patch", "watch")
		if mayWriteStatus(parent) {
			grant(parent.GroupVersionKind, "/status", "patch")
		}
		var owns []schema.GroupVersionKind
		for _, kind := range c.Function.Owns {
			owns = append(owns, kind.GroupVersionKind)
			// Admission may ask this of whoever blocks an owner's deletion.
			grant(parent.GroupVersionKind, "/finalizers", "update")
			grant(kind.GroupVersionKind, "", "create", "delete", "get", "list", "patch", "watch")
			for _, scaler := range lookup.ListedForScaling(kind.GroupKind()) {
				grant(scaler, "", "list")
			}
			// A claim's class tells whether it waits for its first consumer. So do its
			// events, which need no right outside the namespace.
			if isClaim := kind.GroupKind() == lookup.ClaimKind().GroupKind(); isClaim && o.Confined {
				grant(corev1.SchemeGroupVersion.WithKind("Event"), "", "list")
			} else if isClaim {
				grant(storagev1.SchemeGroupVersion.WithKind("StorageClass"), "", "get")
			}
			if lookup.IsCustom(kind.GroupKind()) {
				grant(lookup.ClaimKind(), "", "list", "watch")
				if clusterScoped(o, kind.GroupVersionKind) {
					// It may own claims in any namespace.
					r.global = withVerbs(r.global, corev1.GroupName, plural(o, lookup.ClaimKind()), []string{"list"})
				}
			}
		}
		if mayNeedWitness(o, parent.GroupVersionKind, owns) {
			grant(parents.WitnessResource(owns).GroupVersionKind(), "", "create", "delete", "get")
		}
		for _, kind := range lookup.ListedBeforeDeletes(owns) {
			grant(kind, "", "list")
		}
		for _, kind := range c.Function.Reads {
			grant(kind.GroupVersionKind, "", "list", "watch")
		}
		for _, kind := range c.Function.Edits {
			grant(kind.GroupVersionKind, "", "get", "list", "patch", "watch")
		}
		if c.Function.Evicts {
			grant(corev1.SchemeGroupVersion.WithKind("Pod"), "/eviction", "create")
		}
		for _, t := range c.Triggers {
			grant(t.Kind.GroupVersionKind, "", "list", "watch")
		}
	}
	// The events of a parent without a namespace go in "default".
	events := &r.global
	if o.Confined && !slices.ContainsFunc(o.Controllers, func(c spec.Part) bool { return clusterScoped(o, c.Function.Parent.GroupVersionKind) }) {
		events = &r.local
	}
	*events = withVerbs(*events, corev1.GroupName, "events", []string{"create", "patch"})
	if o.Confined {
		r.local = append(r.local, o.Rules...)
	} else {
		r.global = append(r.global, o.Rules...)
	}
	return r
}

// mayNeedWitness reports whether a child can be out of reach of an owner reference.
func mayNeedWitness(o *spec.Operator, parent schema.GroupVersionKind, owns []schema.GroupVersionKind) bool {
	return len(owns) > 0 && !clusterScoped(o, parent) && (!o.Confined || slices.ContainsFunc(owns, func(kind schema.GroupVersionKind) bool { return clusterScoped(o, kind) }))
}

func mayWriteStatus(parent call.Kind) bool {
	_, has := parent.Type.Elem().FieldByName("Status")
	return has || parent.Type == reflect.TypeFor[*unstructured.Unstructured]() || !quirks.IsBuiltIn(parent.GroupKind())
}

func withVerbs(rules []rbacv1.PolicyRule, group, resource string, verbs []string) []rbacv1.PolicyRule {
	i := slices.IndexFunc(rules, func(r rbacv1.PolicyRule) bool {
		return r.APIGroups[0] == group && r.Resources[0] == resource && r.ResourceNames == nil
	})
	if i < 0 {
		i, rules = len(rules), append(rules, rbacv1.PolicyRule{APIGroups: []string{group}, Resources: []string{resource}})
	}
	rules[i].Verbs = slices.Compact(slices.Sorted(slices.Values(slices.Concat(rules[i].Verbs, verbs))))
	return rules
}

func clusterScoped(o *spec.Operator, kind schema.GroupVersionKind) bool {
	return call.ClusterScoped(kind, o.CRDOf(kind))
}

func plural(o *spec.Operator, kind schema.GroupVersionKind) string {
	if d := o.CRDOf(kind); d != nil {
		return d.Spec.Names.Plural
	}
	if kind.GroupKind() == (schema.GroupKind{Kind: "Endpoints"}) {
		return "endpoints"
	}
	return words.Plural(strings.ToLower(kind.Kind))
}

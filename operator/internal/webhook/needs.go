package webhook

// What the webhooks need in a cluster, by name. These names stay in clusters.

import (
	"fmt"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/internal/admit"
	"github.com/kubetend/tend/operator/internal/spec"
)

const domain = ".kubetend.io"

// ServiceName names the Service in front of an operator's pods.
func ServiceName(o *spec.Operator) string { return o.Name + "-webhook" }

// ServiceURL is the WebhookURL of those pods.
func ServiceURL(o *spec.Operator) string { return "https://" + serviceAddress(o).String() }

func serviceAddress(o *spec.Operator) address {
	return address{ServiceName(o) + "." + o.Namespace + ".svc", ServicePort}
}

func secretRef(o *spec.Operator) object.Ref {
	return object.Ref{Resource: object.CoreResource("secrets", object.KindSecret, true), Namespace: o.Namespace, Name: o.Name + ".webhooks" + domain}
}

func crdRef(k *admit.Kind) object.Ref { return object.Ref{Resource: object.CRDs(), Name: k.CRD.Name} }

// Needed reports whether an operator has any webhook.
func Needed(o *spec.Operator) bool { return len(kindsOf(o)) > 0 }

func kindsOf(o *spec.Operator) (kinds []*admit.Kind) {
	for _, c := range o.Controllers {
		if c.Webhooks != nil {
			kinds = append(kinds, c.Webhooks)
		}
	}
	return kinds
}

func convertedKinds(o *spec.Operator) []*admit.Kind {
	return collections.Filter(kindsOf(o), (*admit.Kind).Converts)
}

// Check refuses an operator whose webhooks cannot work.
func Check(o *spec.Operator) error {
	if converted := convertedKinds(o); o.Confined && len(converted) > 0 {
		return fmt.Errorf("%s has Versions, which are converted and migrated in all namespaces, so the operator cannot be confined", converted[0].Hub.Kind)
	}
	return nil
}

// A phase is one of the two in which admission calls webhooks. Each has a configuration.
type phase struct {
	ref object.Ref
	// verb begins the path of each of its webhooks.
	verb  string
	kinds []*admit.Kind
	// used says that the operator may write the configuration.
	used bool
}

const verbDefault, verbValidate = "default", "validate"

// phasesOf returns those that an operator uses, of which there is one if it has any webhook.
func phasesOf(o *spec.Operator) []phase {
	return collections.Filter(allPhases(o), func(p phase) bool { return p.used })
}

// unusedPhases returns the others, in which an earlier release may have left a configuration.
func unusedPhases(o *spec.Operator) []phase {
	return collections.Filter(allPhases(o), func(p phase) bool { return !p.used && Needed(o) })
}

func allPhases(o *spec.Operator) []phase {
	of := func(plural, kind, verb string, has func(*admit.Kind) bool) phase {
		ref := object.Ref{Resource: object.V1Resource(admissionv1.GroupName, plural, kind, false), Name: o.Name + "." + o.Namespace + domain}
		kinds := collections.Filter(kindsOf(o), has)
		// The probe needs a configuration even if all there is to serve is a conversion.
		return phase{ref, verb, kinds, len(kinds) > 0 || verb == verbValidate && len(convertedKinds(o)) > 0}
	}
	return []phase{
		of("validatingwebhookconfigurations", "ValidatingWebhookConfiguration", verbValidate, (*admit.Kind).Validates),
		of("mutatingwebhookconfigurations", "MutatingWebhookConfiguration", verbDefault, (*admit.Kind).Mutates),
	}
}

// EmptyConfigurations returns the configurations without their webhooks, which the operator
// fills in. Whoever applies them with its pods removes the webhooks with those too.
func EmptyConfigurations(o *spec.Operator, labels map[string]string) (objects []kube.Object) {
	for _, p := range phasesOf(o) {
		typeMeta, meta := typeMetaOf(p.ref), metav1.ObjectMeta{Name: p.ref.Name, Labels: labels}
		if p.verb == verbDefault {
			objects = append(objects, &admissionv1.MutatingWebhookConfiguration{TypeMeta: typeMeta, ObjectMeta: meta})
		} else {
			objects = append(objects, &admissionv1.ValidatingWebhookConfiguration{TypeMeta: typeMeta, ObjectMeta: meta})
		}
	}
	return objects
}

func typeMetaOf(ref object.Ref) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: ref.Resource.GroupVersion().String(), Kind: ref.Resource.Kind}
}

// LocalRules returns the rights that the webhooks need in the operator's namespace. An
// object is created by an apply, which unlike a POST tells the authorizer its name.
func LocalRules(o *spec.Operator) []rbacv1.PolicyRule {
	if !Needed(o) {
		return nil
	}
	return []rbacv1.PolicyRule{rule(corev1.GroupName, "secrets", secretRef(o).Name, "create", "get", "list", "patch", "watch")}
}

// GlobalRules returns those that they need in the cluster, beyond the rights on the
// operator's CRDs and parents.
func GlobalRules(o *spec.Operator) (rules []rbacv1.PolicyRule) {
	for _, p := range phasesOf(o) {
		rules = append(rules, rule(admissionv1.GroupName, p.ref.Resource.Resource, p.ref.Name, "create", "delete", "get", "list", "patch", "watch"))
	}
	for _, p := range unusedPhases(o) {
		rules = append(rules, rule(admissionv1.GroupName, p.ref.Resource.Resource, p.ref.Name, "delete", "get", "list", "watch"))
	}
	for _, k := range convertedKinds(o) {
		rules = append(rules, rule(apiextensionsv1.GroupName, object.CRDs().Resource+"/status", k.CRD.Name, "patch"))
	}
	return rules
}

func rule(group, resource, name string, verbs ...string) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{APIGroups: []string{group}, Resources: []string{resource}, ResourceNames: []string{name}, Verbs: verbs}
}

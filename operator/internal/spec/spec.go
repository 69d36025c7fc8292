package spec

import (
	"fmt"
	"slices"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/internal/admit"
	"github.com/kubetend/tend/operator/internal/call"
)

// An Operator is the settings and the parts of an operator.
type Operator struct {
	// These are as in the public Config.
	Name, Namespace string
	Confined        bool
	Workers, Shards int
	Rules           []rbacv1.PolicyRule

	WebhookURL, WebhookListen string

	CRDs []*apiextensionsv1.CustomResourceDefinition
	// Controllers are the parts that have a function.
	Controllers []Part
}

// A Part is a controller without its type parameter or, if it has no Function, just a CRD.
type Part struct {
	CRD      *apiextensionsv1.CustomResourceDefinition
	Function *call.Function
	// Webhooks is nil without Default, Validate and Versions.
	Webhooks *admit.Kind
	// These are as in the public Controller.
	ActTimeout, FinalizeTimeout time.Duration
	FormerFinalizers            []string
	Selector                    labels.Selector
	Guest                       bool
	Triggers                    []Trigger
	Wake                        <-chan kube.Ref
}

// A Trigger maps an object of one kind to the parents that it concerns.
type Trigger struct {
	Kind    call.Kind
	Parents func(wire.Object, schema.GroupVersionKind) ([]kube.Ref, error)
}

// Add takes in a part, unless it clashes with an earlier one.
func (o *Operator) Add(p Part) error {
	if p.CRD != nil {
		if slices.ContainsFunc(o.CRDs, func(other *apiextensionsv1.CustomResourceDefinition) bool { return other.Name == p.CRD.Name }) {
			return fmt.Errorf("the CRD %s is defined twice", p.CRD.Name)
		}
		o.CRDs = append(o.CRDs, p.CRD)
	}
	if p.Function != nil {
		kind := p.Function.Parent.GroupKind()
		if slices.ContainsFunc(o.Controllers, func(other Part) bool { return other.Function.Parent.GroupKind() == kind }) {
			return fmt.Errorf("two controllers have %s for their parent, and would prune each other's children; make them one", kind)
		}
		o.Controllers = append(o.Controllers, p)
	}
	return nil
}

// WatchNamespace is the only namespace that the operator sees, or "" for all.
func (o *Operator) WatchNamespace() string {
	if o.Confined {
		return o.Namespace
	}
	return metav1.NamespaceAll
}

// CRDOf returns the CRD that the operator installs for a kind, or nil.
func (o *Operator) CRDOf(kind schema.GroupVersionKind) *apiextensionsv1.CustomResourceDefinition {
	i := slices.IndexFunc(o.CRDs, func(d *apiextensionsv1.CustomResourceDefinition) bool {
		return d.Spec.Group == kind.Group && d.Spec.Names.Kind == kind.Kind
	})
	if i < 0 {
		return nil
	}
	return o.CRDs[i]
}

package webhook_test

// The operator of these tests, in its releases.

import (
	"cmp"
	"errors"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
)

const ready = `"reason":"Ready"`

type poolV1 struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Size  string `json:"size,omitempty" default:"1"`
		Owner string `json:"owner,omitempty"`
	} `json:"spec"`
}

type poolV2 struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Count int    `json:"count,omitempty" default:"1"`
		Owner string `json:"owner,omitempty"`
		Zone  string `json:"zone,omitempty" default:"east"`
	} `json:"spec"`
}

func (p *poolV1) DeepCopyObject() runtime.Object { return p }
func (p *poolV2) DeepCopyObject() runtime.Object { return p }

func up(from *poolV1, to *poolV2) (err error) {
	to.Spec.Owner = from.Spec.Owner
	to.Spec.Count, err = strconv.Atoi(cmp.Or(from.Spec.Size, "0"))
	return err
}

func down(from *poolV2, to *poolV1) error {
	to.Spec.Owner, to.Spec.Size = from.Spec.Owner, strconv.Itoa(from.Spec.Count)
	return nil
}

func child(name, size string) []kube.Object {
	return []kube.Object{&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string]string{"size": size}}}
}

// plain is the first release, which has no webhooks.
func (r *rig) plain() operator.Controller[*poolV1] {
	return operator.Controller[*poolV1]{
		CRD: &crd.Options{}, Scheme: r.scheme, Owns: []kube.Object{&corev1.ConfigMap{}},
		Sync: func(_ *operator.Scope, p *poolV1) ([]kube.Object, error) { return child(p.Name, p.Spec.Size), nil },
	}
}

// guarded adds Default and Validate to that.
func (r *rig) guarded() operator.Controller[*poolV1] {
	c := r.plain()
	c.Default = func(p *poolV1) { p.Spec.Owner = cmp.Or(p.Spec.Owner, "nobody") }
	c.Validate = func(old, next *poolV1) (warnings []string, _ error) {
		switch owner := field.NewPath("spec", "owner"); {
		case next.Spec.Owner == "panic":
			panic("at the owner")
		case next.Spec.Owner == "plain":
			return nil, errors.New("not today")
		case next.Spec.Owner == "root":
			return nil, errors.Join(field.Forbidden(owner, "root may own nothing"), field.Required(field.NewPath("spec", "reason"), ""))
		case old != nil && old.Spec.Owner != next.Spec.Owner:
			warnings = append(warnings, "it was owned by "+old.Spec.Owner)
		}
		return warnings, nil
	}
	return c
}

// second works on v2, and has the given further versions.
func (r *rig) second(versions ...operator.Version[*poolV2]) operator.Controller[*poolV2] {
	return operator.Controller[*poolV2]{
		CRD: &crd.Options{}, Scheme: r.scheme, Owns: []kube.Object{&corev1.ConfigMap{}}, Versions: versions,
		Sync: func(_ *operator.Scope, p *poolV2) ([]kube.Object, error) {
			return child(p.Name, strconv.Itoa(p.Spec.Count)), nil
		},
	}
}

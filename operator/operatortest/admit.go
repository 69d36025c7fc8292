package operatortest

import (
	"errors"
	"reflect"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
	"github.com/kubetend/tend/operator/internal/admit"
	"github.com/kubetend/tend/operator/internal/call"
	"github.com/kubetend/tend/operator/internal/version"
)

// An Admission is what a controller's webhooks make of a write.
type Admission[V kube.Object] struct {
	// Object has the defaults of the CRD and the changes of Default, even if it is refused.
	Object   V
	Warnings []string
	// Err is the error of Validate or of a conversion, and nil if the write is admitted.
	Err error
}

// Admit calls the controller's Default and then its Validate, as for a write of next, which
// is of the parent's type or of one in Versions. old is nil for a create. It leaves its
// arguments as they are, and does not check them against the CRD. A panic fails the test.
func Admit[P, V kube.Object](t testing.TB, c operator.Controller[P], old, next V) Admission[V] {
	t.Helper()
	k := webhooksOf(t, c)
	var was fields.Tree
	if !reflect.ValueOf(old).IsNil() {
		was = k.WithDefaults(sent(t, c, k, old))
	}
	object, warnings, refusal := admitted(k, was, sent(t, c, k, next))
	failOnPanic(t, refusal)
	typed, err := version.Decode[V](object)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return Admission[V]{Object: typed, Warnings: warnings, Err: refusal}
}

func admitted(k *admit.Kind, old, next fields.Tree) (_ fields.Tree, warnings []string, _ error) {
	next = k.WithDefaults(next)
	defaulted, err := k.Default(next)
	if err != nil {
		return next, nil, err
	}
	next = k.WithDefaults(defaulted)
	warnings, err = k.Validate(old, next)
	return next, warnings, err
}

func failOnPanic(t testing.TB, err error) {
	t.Helper()
	if panicked, ok := errors.AsType[*call.PanicError](err); ok {
		t.Fatalf("%v\n%s", err, panicked.Stack)
	}
}

// sent returns an object as a client would send it.
func sent[P kube.Object](t testing.TB, c operator.Controller[P], k *admit.Kind, object kube.Object) fields.Tree {
	t.Helper()
	scheme := c.Scheme
	if c.CRD != nil && c.CRD.Scheme != nil {
		scheme = c.CRD.Scheme
	}
	kind, err := kube.KindOf(object, scheme)
	if err != nil {
		t.Fatalf("%v", err)
	} else if kind.GroupKind() != k.Hub.GroupKind() {
		t.Fatalf("a %T is no version of %s", object, k.Hub.GroupKind())
	}
	tree, err := call.Written(object, kind)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return tree
}

func webhooksOf[P kube.Object](t testing.TB, c operator.Controller[P]) *admit.Kind {
	t.Helper()
	k, err := declaredWebhooks(c)
	if err != nil {
		t.Fatalf("%v", err)
	} else if k == nil {
		t.Fatalf("the controller has no Default, Validate or Versions")
	}
	return k
}

func declaredWebhooks[P kube.Object](c operator.Controller[P]) (*admit.Kind, error) {
	d := admit.Declaration[P]{Default: c.Default, Validate: c.Validate, Scheme: c.Scheme}
	for _, v := range c.Versions {
		d.Versions = append(d.Versions, version.Version(v))
	}
	options, err := d.CRDOptions(c.CRD)
	var definition *apiextensionsv1.CustomResourceDefinition
	if options != nil {
		definition, err = crd.For[P](*options)
	}
	kind := c.Kind
	if err == nil && kind.Empty() {
		var none P
		kind, err = kube.KindOf(none, d.Scheme)
	}
	if err != nil {
		return nil, err
	}
	return d.Kind(kind, definition)
}

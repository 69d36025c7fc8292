package operatortest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/internal/call"
)

// A reader serves the objects that a test has given.
type reader struct {
	function *call.Function
	objects  []object
	now      time.Time
}

type object struct {
	wire.Object
	kind   schema.GroupVersionKind
	labels labels.Set
	child  bool
}

func newReader(f *call.Function, scheme *runtime.Scheme, parent kube.Object, existing []kube.Object) (*reader, wire.Object, error) {
	if call.IsNil(parent) {
		return nil, wire.Object{}, errors.New("the parent: it is nil")
	}
	r := &reader{function: f, now: time.Now()}
	namespace := cmp.Or(parent.GetNamespace(), metav1.NamespaceDefault)
	if err := r.add(parent, f.Parent.GroupVersionKind, namespace); err != nil {
		return nil, wire.Object{}, fmt.Errorf("the parent: %w", err)
	}
	for i, given := range existing {
		if call.IsNil(given) {
			return nil, wire.Object{}, fmt.Errorf("existing object %d: it is nil", i+1)
		}
		kind, err := kube.KindOf(given, scheme)
		if err == nil {
			err = r.add(given, kind, namespace)
		}
		if err != nil {
			return nil, wire.Object{}, fmt.Errorf("existing object %d: %w", i+1, err)
		}
	}
	return r, r.objects[0].Object, nil
}

func (r *reader) add(given kube.Object, kind schema.GroupVersionKind, namespace string) error {
	tree, err := call.Written(given, kind)
	if err != nil {
		return err
	}
	call.FoldStringData(tree)
	if d := r.crdOf(kind); d != nil {
		setDefaults(tree, d.Spec.Versions[0].Schema.OpenAPIV3Schema)
	}
	if namespace = cmp.Or(given.GetNamespace(), namespace); call.ClusterScoped(kind, r.crdOf(kind)) {
		namespace = ""
	}
	(&unstructured.Unstructured{Object: tree}).SetNamespace(namespace)
	data, err := json.Marshal(tree)
	meta := wire.Meta{Namespace: namespace, Name: given.GetName(), UID: given.GetUID()}
	r.objects = append(r.objects, object{wire.Object{Meta: meta, Data: data}, kind, given.GetLabels(), r.isChild(given, kind)})
	return err
}

// isChild is for the object that is being added, of which the parent is the first.
func (r *reader) isChild(given kube.Object, kind schema.GroupVersionKind) bool {
	if len(r.objects) == 0 {
		return false
	}
	if parent, controller := r.objects[0], metav1.GetControllerOfNoCopy(given); controller != nil {
		return controller.Kind == parent.kind.Kind && controller.Name == parent.Name
	}
	return !slices.ContainsFunc(slices.Concat(r.function.Reads, r.function.Edits), func(k call.Kind) bool { return k.GroupVersionKind == kind })
}

// setDefaults does to a decoded value what the server does for a CRD's defaults.
func setDefaults(value any, s *apiextensionsv1.JSONSchemaProps) {
	if list, ok := value.([]any); ok && s.Items != nil && s.Items.Schema != nil {
		for _, item := range list {
			setDefaults(item, s.Items.Schema)
		}
	}
	tree, ok := value.(fields.Tree)
	if !ok {
		return
	}
	for name, property := range s.Properties {
		var preset any
		if tree[name] == nil && property.Default != nil && json.Unmarshal(property.Default.Raw, &preset) == nil {
			tree[name] = preset
		}
		setDefaults(tree[name], &property)
	}
	if s.AdditionalProperties != nil && s.AdditionalProperties.Schema != nil {
		for _, item := range tree {
			setDefaults(item, s.AdditionalProperties.Schema)
		}
	}
}

// crdOf returns the CRD that the controller defines for a kind, or nil.
func (r *reader) crdOf(kind schema.GroupVersionKind) *apiextensionsv1.CustomResourceDefinition {
	if kind == r.function.Parent.GroupVersionKind {
		return r.function.CRD
	}
	return nil
}

func (r *reader) Namespaced(kind schema.GroupVersionKind) (bool, error) {
	return !call.ClusterScoped(kind, r.crdOf(kind)), nil
}

func (r *reader) Now() time.Time { return r.now }

func (r *reader) Covers(string) error { return nil }

// Find leaves the order to [call.Function.Settle].
func (r *reader) Find(q call.Query) ([]wire.Object, error) {
	var found []wire.Object
	for _, o := range r.objects {
		if o.kind == q.Kind && q.Matches(o.Meta, o.labels) && (o.child || !q.Children) {
			found = append(found, o.Object)
		}
	}
	return found, nil
}

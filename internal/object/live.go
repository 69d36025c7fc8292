package object

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/managed"
	"github.com/kubetend/tend/internal/wire"
)

// A Live is an object as the server has it, decoded.
type Live struct {
	metav1.ObjectMeta
	Key      Key
	Resource Resource
	Tree     fields.Tree
}

// Decode decodes an object that the server sent as JSON. Its managedFields are in
// ObjectMeta only, and not in Tree.
func Decode(resource Resource, raw wire.Object) (*Live, error) {
	tree, managedFields, err := fields.DecodeApart(raw.Data, "metadata", "managedFields")
	meta := metaOf(fields.Map(tree, "metadata"))
	if err == nil && len(managedFields) > 0 {
		err = json.Unmarshal(managedFields, &meta.ManagedFields, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	}
	if err != nil {
		return nil, fmt.Errorf("the server sent a %s that cannot be decoded", resource.Kind)
	}
	// The items of a list of built-in objects come without these.
	tree["apiVersion"], tree["kind"] = resource.GroupVersion().String(), resource.Kind
	return &Live{ObjectMeta: meta, Key: KeyOf(resource, raw.Meta), Resource: resource, Tree: tree}, nil
}

// metaOf reads decoded metadata, which spares a second pass over the object's JSON.
func metaOf(metadata fields.Tree) metav1.ObjectMeta {
	u := unstructured.Unstructured{Object: fields.Tree{"metadata": metadata}}
	return metav1.ObjectMeta{
		Name: u.GetName(), GenerateName: u.GetGenerateName(), Namespace: u.GetNamespace(),
		UID: u.GetUID(), ResourceVersion: u.GetResourceVersion(), Generation: u.GetGeneration(),
		CreationTimestamp: u.GetCreationTimestamp(), DeletionTimestamp: u.GetDeletionTimestamp(), DeletionGracePeriodSeconds: u.GetDeletionGracePeriodSeconds(),
		Labels: u.GetLabels(), Annotations: u.GetAnnotations(), OwnerReferences: u.GetOwnerReferences(), Finalizers: u.GetFinalizers(),
	}
}

// Ownership returns a fresh reading of managedFields, which the caller may edit.
func (o *Live) Ownership(manager string) *managed.Fields {
	return managed.NewFields(o.ManagedFields, manager, o.Resource.GroupVersion().String())
}

// LabelledOnlyBy reports whether the object has a label that only the given field manager
// has set.
func (o *Live) LabelledOnlyBy(manager, label string) bool {
	if _, has := o.Labels[label]; !has {
		return false
	}
	ownership, path := o.Ownership(manager), fields.Path("metadata", "labels", label)
	others := ownership.Owners(path)
	return len(others) == 0 && ownership.Has(path) || slices.Equal(others, []string{manager})
}

// Paused reports whether the object has [LabelPause]. It also accepts that key among the
// annotations, where a person may have put it by mistake: when in doubt, do not write.
func (o *Live) Paused() bool {
	value := cmp.Or(o.Labels[LabelPause], o.Annotations[LabelPause])
	return value != "" && value != "false"
}

// Terminating reports whether the object has been deleted, and is not gone yet.
func (o *Live) Terminating() bool { return o.DeletionTimestamp != nil }

// Lingering says what a terminating object waits on, as the predicate of a sentence: "is
// being deleted, and waits on …".
func (o *Live) Lingering() string {
	finalizers := slices.Clone(o.Finalizers)
	if o.Key.GroupKind == CoreKind(KindNamespace) {
		finalizers = append(finalizers, "its contents")
	}
	if len(finalizers) == 0 {
		return "is being deleted"
	}
	return "is being deleted, and waits on " + strings.Join(finalizers, ", ")
}

// WrittenBy reports whether managedFields has an entry of the given field manager.
func (o *Live) WrittenBy(manager string) bool {
	return slices.ContainsFunc(o.ManagedFields, func(e managed.Entry) bool { return e.Manager == manager })
}

// Condition returns the status condition of that type, or nil.
func Condition(object fields.Tree, conditionType string) fields.Tree {
	for _, c := range fields.Maps(object, "status", "conditions") {
		if fields.String(c, "type") == conditionType {
			return c
		}
	}
	return nil
}

// IsTrue reports whether the status condition of that type is "True".
func IsTrue(object fields.Tree, conditionType string) bool {
	return fields.String(Condition(object, conditionType), "status") == "True"
}

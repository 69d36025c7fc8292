package parents

import (
	"bytes"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/wire"
)

// An Operator is whoever declares the children of one kind of parent.
type Operator struct {
	Conn *conn.Conn
	// Name is a DNS label. It is the field manager, and part of every mark.
	Name string
	// Namespace, if set, is the only one that children can be in.
	Namespace string
	// Finalizes says that parents keep the finalizer whatever their children need.
	Finalizes bool
	// FormerFinalizers are those of the operators that this one has replaced. They count as its own.
	FormerFinalizers []string
}

// LabelOf returns the label value that the children of a parent carry. It is the
// same for a later parent of that name.
func (o Operator) LabelOf(parent object.Key) string {
	return object.ApplySetID(o.Name + "/" + parent.String())
}

// LabelIn returns the value of [Operator.LabelOf] in an object's labels, or "".
func LabelIn(labels wire.Labels) string { return labels.Get(object.LabelPartOf) }

// ParentNamedIn returns the parent that an object's annotations name, if they mark it
// as a child. It does not depend on the labels, which may have been stripped.
func ParentNamedIn(kind schema.GroupKind, raw wire.Object) (object.Key, bool) {
	if !bytes.Contains(raw.Data, []byte(object.AnnotationID)) || !bytes.Contains(raw.Data, []byte(object.ChildOf)) {
		return object.Key{}, false
	}
	child, err := object.Decode(object.Resource{GroupVersionResource: schema.GroupVersionResource{Group: kind.Group}, Kind: kind.Kind}, raw)
	if err != nil || !object.IsChild(child) {
		return object.Key{}, false
	}
	parent, err := object.ParseKey(child.Annotations[object.AnnotationSource])
	return parent, err == nil
}

// Parent decodes a parent from JSON.
func (o Operator) Parent(resource object.Resource, raw wire.Object) (*Parent, error) {
	live, err := object.Decode(resource, raw)
	if err != nil {
		return nil, err
	}
	parent := o.parentOf(live)
	parent.raw = raw
	return parent, nil
}

func (o Operator) parentOf(live *object.Live) *Parent {
	reference := metav1.NewControllerRef(live, live.Resource.GroupVersionKind())
	return &Parent{ParentRef: &object.ParentRef{Key: live.Key, Label: o.LabelOf(live.Key), Reference: *reference}, Operator: o, Live: live}
}

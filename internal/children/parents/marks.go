package parents

import (
	"bytes"
	"strings"

	"github.com/go-json-experiment/json"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/wire"
)

// Ties are what an object's metadata says of the parents that it may belong to.
type Ties struct {
	Labels          map[string]string       `json:"labels"`
	Annotations     map[string]string       `json:"annotations"`
	OwnerReferences []metav1.OwnerReference `json:"ownerReferences"`

	namespace string
}

// TiesOf reads the ties of an object in JSON. Most objects have none, and are not decoded.
func TiesOf(raw wire.Object) Ties {
	var head struct {
		Metadata Ties `json:"metadata"`
	}
	for _, sign := range [...]string{object.Prefix, object.LabelPartOf, "ownerReferences"} {
		if bytes.Contains(raw.Data, []byte(sign)) {
			_ = json.Unmarshal(raw.Data, &head) // The reader of the stream has found it to be an object.
			break
		}
	}
	head.Metadata.namespace = raw.Namespace
	return head.Metadata
}

// MayBelong reports whether the object may be a child or the witness of a parent of some kind, or be
// adopted by one, as far as chosen allows. If its marks do not tell which parent, it may be any.
func (t Ties) MayBelong(kind schema.GroupKind, chosen func(namespace, name string) bool) bool {
	id, owned := t.Annotations[object.AnnotationID], false
	isChild := strings.Contains(id, object.ChildOf)
	source, err := object.ParseKey(t.Annotations[object.AnnotationSource])
	named := err == nil && source.GroupKind == kind
	for _, r := range t.OwnerReferences {
		if schema.FromAPIVersionAndKind(r.APIVersion, r.Kind).GroupKind() == kind && (!named || r.Name != source.Name) {
			// A reference does not say whether its owner has a namespace.
			if owned = true; chosen(t.namespace, r.Name) || chosen("", r.Name) {
				return true
			}
		}
	}
	if named || err == nil && isChild {
		return named && chosen(source.Namespace, source.Name)
	}
	return !owned && (isChild || t.Annotations[object.AnnotationReleased] != "" || id == "" && t.Labels[object.LabelPartOf] != "")
}

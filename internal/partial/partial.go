package partial

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/wire"
)

// Mark is valid neither as a generateName nor as the name of an annotation. So the API server
// refuses an object that has it, from any client, and quotes it in the error. Only a write to
// the status of a custom resource gets by, as that ignores the metadata.
const Mark = "kubetend.io/partial/this copy lacks fields and must not be written"

// ErrPartial is the refusal to write an object that is [Marked].
var ErrPartial = errors.New("it is from a cache that keeps only some fields, and the others would be lost; change the object that you are given")

// Marked reports whether an object has come from [Selection.Complete].
func Marked(o metav1.Object) bool {
	_, annotated := o.GetAnnotations()[Mark]
	return annotated || o.GetGenerateName() == Mark
}

const (
	annotations   = "metadata.annotations."
	managedFields = "metadata.managedFields"
)

// A Selection is the fields of one kind that a cache keeps.
type Selection struct {
	wire.Mask
	// generateName says that this field is kept, and so cannot hold the mark.
	generateName bool
}

// Select returns the selection of the paths, and of what is always kept, in objects of a shape.
func Select(root Shape, paths []string, keepManagedFields bool) (*Selection, error) {
	if keepManagedFields {
		paths = append(slices.Clip(paths), managedFields)
	}
	s := &Selection{generateName: slices.Contains(paths, "metadata") || slices.Contains(paths, "metadata.generateName")}
	always := []string{
		"metadata.labels", "metadata.ownerReferences", "metadata.deletionTimestamp",
		// A merge patch that adds one finalizer sends the whole list, and would remove those that were not seen.
		"metadata.finalizers",
		annotations + wire.AnnotationOriginal, annotations + wire.AnnotationConversionError,
	}
	for _, path := range slices.Concat(paths, always) {
		routes, err := routesOf(root, path)
		if err != nil {
			return nil, fmt.Errorf("cannot keep %q: %w", path, err)
		}
		for _, route := range routes {
			s.Keep(route)
		}
	}

	// An item has the identity beside its bytes. Without the version, they change only with a kept field.
	dropped := []string{"apiVersion", "kind", "metadata.namespace", "metadata.name", "metadata.uid", "metadata.resourceVersion"}
	// These two describe all fields, and kubectl's annotation even has the data of a Secret.
	for _, copied := range []string{managedFields, annotations + corev1.LastAppliedConfigAnnotation} {
		if !slices.ContainsFunc(paths, func(path string) bool { return strings.HasPrefix(path, copied) }) {
			dropped = append(dropped, copied)
		}
	}
	for _, path := range dropped {
		routes, _ := routesOf(root, path) // A type that lacks the field has none to drop.
		for _, route := range routes {
			s.Drop(route)
		}
	}
	return s, nil
}

// Complete gives its identity and the mark to an object that was decoded from masked bytes.
func (s *Selection) Complete(o metav1.Object, identity wire.Meta) {
	o.SetNamespace(identity.Namespace)
	o.SetName(identity.Name)
	o.SetUID(identity.UID)
	o.SetResourceVersion(identity.ResourceVersion)
	// Programs replace and copy annotations, but leave generateName alone.
	if !s.generateName {
		o.SetGenerateName(Mark)
		return
	}
	all := o.GetAnnotations()
	if all == nil {
		all = map[string]string{}
	}
	all[Mark] = ""
	o.SetAnnotations(all)
}

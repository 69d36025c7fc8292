package wire

import (
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// An operator's conversion webhook answers with a stand-in for an object that it cannot
// convert, as an error would fail every list of the kind. A stand-in has the object's
// metadata, these annotations, and no content.
const (
	// StandInPrefix begins both.
	StandInPrefix = "conversion.kubetend.io/"
	// AnnotationConversionError says why the object could not be converted.
	AnnotationConversionError = StandInPrefix + "error"
	// AnnotationOriginal holds the object as JSON, less its metadata.
	AnnotationOriginal = StandInPrefix + "original"
)

// unconverted keeps a stand-in from passing for an object whose spec is empty.
func unconverted(value Typed) error {
	switch o := value.(type) {
	case *unstructured.Unstructured, *metav1.PartialObjectMetadata:
	case metav1.Object:
		if annotations := o.GetAnnotations(); annotations[AnnotationOriginal] != "" {
			return errors.New(annotations[AnnotationConversionError])
		}
	}
	return nil
}

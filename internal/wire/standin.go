package wire

import (
	"errors"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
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

// CheckConverted returns why an object could not be converted, if it is a stand-in. On a built-in
// kind the annotations mean nothing: controllers copy them there, and anybody can write them.
func CheckConverted(o metav1.Object, kind schema.GroupVersionKind) error {
	// The group of a CRD has a dot.
	if !strings.Contains(kind.Group, ".") {
		return nil
	}
	if annotations := o.GetAnnotations(); annotations[AnnotationOriginal] != "" {
		return errors.New(annotations[AnnotationConversionError])
	}
	return nil
}

// unconverted keeps a stand-in from passing for an object whose spec is empty.
func unconverted(value Typed, kind schema.GroupVersionKind) error {
	switch o := value.(type) {
	case *unstructured.Unstructured, *metav1.PartialObjectMetadata:
	case metav1.Object:
		return CheckConverted(o, kind)
	}
	return nil
}

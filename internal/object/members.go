package object

import (
	"slices"

	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kubetend/tend/internal/fields"
)

const (
	// Prefix begins the names of tend's labels, annotations and finalizers.
	Prefix = "kubetend.io/"
	// ManagerPrefix begins the field manager of a set of files.
	ManagerPrefix = "tend."
)

// The marks that a member of a set carries.
const (
	// LabelPartOf holds [Set.Label].
	LabelPartOf = "applyset.kubernetes.io/part-of"
	// AnnotationID holds [Set.IDOf].
	AnnotationID = Prefix + "id"
	// AnnotationSource names the file, or the parent, that declares the member.
	AnnotationSource = Prefix + "source"
	// AnnotationHash is the hash of the declaration that was last applied.
	AnnotationHash = Prefix + "hash"
	// AnnotationFile names the template, or the input of a kustomization, that it came from.
	AnnotationFile = Prefix + "file"
	// AnnotationRun tells one run of a hook from another.
	AnnotationRun = Prefix + "run"
	// AnnotationChart names the release that it is of, as NAMESPACE/RELEASE.
	AnnotationChart = Prefix + "chart"
	// AnnotationWantedBy says that another set declares the member too, and waits to
	// have it handed over. Its value is "NAMESPACE/SET TIME".
	AnnotationWantedBy = Prefix + "wanted-by"
)

// Marks returns the paths of the label and the annotations that make an object a member.
func Marks() []fields.Pointer {
	return []fields.Pointer{
		{"metadata", "labels", LabelPartOf}, AnnotationPath(AnnotationID), AnnotationPath(AnnotationSource), AnnotationPath(AnnotationHash),
	}
}

// IsMark reports whether path is one of [Marks].
func IsMark(path fieldpath.Path) bool {
	return slices.ContainsFunc(Marks(), func(mark fields.Pointer) bool { return path.Equals(fields.Path(mark...)) })
}

// IsMemberAnnotation reports whether tend writes an annotation on members for its own use.
func IsMemberAnnotation(key string) bool {
	switch key {
	case AnnotationID, AnnotationSource, AnnotationHash, AnnotationShared, AnnotationOverwritten, AnnotationKeys, AnnotationWasShared,
		AnnotationPasswordFor, AnnotationChartClaims, AnnotationWantedBy, AnnotationFile, AnnotationRun:
		return true
	}
	return false
}

// AnnotationPath returns the path of an annotation in an object.
func AnnotationPath(key string) []string { return []string{"metadata", "annotations", key} }

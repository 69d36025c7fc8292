package write

// The labels and annotations that tend keeps on an object, even one whose content it leaves alone.

import (
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// OnlyMarked reports whether, once the object exists, only tend's marks are written to it.
func (in Input) OnlyMarked() bool { return in.CreateOnly || in.Paused || in.Over }

// StaleMarks returns, as a merge patch of its metadata, how the live object is
// behind in our marks and in the labels that are read from it.
func (in Input) StaleMarks() fields.Tree {
	patch := fields.Tree{}
	for _, mark := range append([][2]string{
		{"labels", object.LabelPartOf}, {"labels", object.LabelPrune}, {"labels", deployers.LabelK3sPrune}, {"labels", object.LabelPause},
		{"annotations", object.AnnotationID}, {"annotations", object.AnnotationSource}, {"annotations", object.AnnotationChart},
	}, quirks.ProtectingMarks(in.Key.GroupKind, in.Body.Whole)...) {
		switch want := fields.Get(in.Body.Whole, "metadata", mark[0], mark[1]); {
		case want == fields.Get(in.Live.Tree, "metadata", mark[0], mark[1]):
		case want != nil || mark[0] == "labels" && in.CameFromFile(mark[1]):
			fields.Ensure(patch, mark[0])[mark[1]] = want
		}
	}
	if in.Live.Annotations[object.AnnotationReleased] != "" {
		fields.Ensure(patch, "annotations")[object.AnnotationReleased] = nil
	}
	if in.handedOver() || !in.Set.Owns(in.Live) && in.Live.Annotations[object.AnnotationWantedBy] != "" {
		fields.Ensure(patch, "annotations")[object.AnnotationWantedBy] = nil
	}
	if shared := in.Shared(); shared && !object.IsShared(in.Live) {
		fields.Ensure(patch, "annotations")[object.AnnotationShared] = "true"
	} else if !shared && object.IsShared(in.Live) {
		fields.Ensure(patch, "annotations")[object.AnnotationShared] = nil
	}
	for key, value := range in.adoptionMarks() {
		if _, has := in.Live.Annotations[key]; !has {
			fields.Ensure(patch, "annotations")[key] = value
		}
	}
	if in.ReferenceDiffers() {
		patch["ownerReferences"] = in.Set.Parent.Among(in.Live.OwnerReferences, in.wantsReference())
	}
	return patch
}

// CameFromFile reports whether a label of the live object is there only because
// the set's files once had it.
func (in Input) CameFromFile(label string) bool {
	return in.Live.LabelledOnlyBy(in.Set.Manager(), label)
}

// adoptionMarks returns the annotations that depend on the live object, such as those that
// [ContentOfOthers] reads.
func (in Input) adoptionMarks() fields.Tree {
	marks := fields.Tree{}
	if in.Set.Parent != nil || in.Shared() {
		return marks
	}
	// The claims outlast the workload that showed whose password this is.
	if claims := in.Live.Annotations[object.AnnotationPasswordFor]; claims != "" && fields.Get(in.Body.Whole, object.AnnotationPath(object.AnnotationPasswordFor)...) == nil {
		marks[object.AnnotationPasswordFor] = claims
	}
	if in.WasShared() {
		marks[object.AnnotationWasShared] = "true"
	}
	if _, marked := in.Live.Annotations[object.AnnotationKeys]; hasKeys(in.Key.GroupKind) && (marked || object.IsShared(in.Live) || in.undecided()) {
		if keys := strings.Join(dataKeys(in.Body.Whole), ","); len(keys) <= object.MaxKeysMark {
			marks[object.AnnotationKeys] = keys
		}
	}
	return marks
}

// withAnnotations returns a copy of object that has these annotations too.
func withAnnotations(object, added fields.Tree) fields.Tree {
	object = runtime.DeepCopyJSON(object)
	maps.Copy(fields.Ensure(object, "metadata", "annotations"), added)
	return object
}

package object

import "github.com/kubetend/tend/internal/fields"

// The controls are the labels and annotations by which a user says how an object is
// to be treated. The first two are labels because they are read from the live object,
// and kubectl rollout undo brings back old annotations.
const (
	LabelPrune              = Prefix + "prune"
	LabelPause              = Prefix + "pause"
	AnnotationMode          = Prefix + "mode"
	AnnotationIgnore        = Prefix + "ignore"
	AnnotationReplace       = Prefix + "replace"
	AnnotationAfter         = Prefix + "after"
	AnnotationReady         = Prefix + "ready"
	AnnotationRotateSecrets = Prefix + "rotate-secrets"
	// AnnotationSensitive names the fields whose values are masked. tend adds to it.
	AnnotationSensitive = Prefix + "sensitive"
)

// The values of [LabelPrune]. They are untyped, so that they compare with both the text
// of a label and a [Policy].
const (
	// PruneNever has the object released instead of deleted.
	PruneNever = "never"
	// PruneConfirm holds the delete until it is confirmed, as if the object held data.
	PruneConfirm = "confirm"
	// PruneAlways lets the object be deleted unconfirmed, even if it holds data.
	PruneAlways = "always"
)

// A Policy is the value of [LabelPrune] that an object has, or that another deployer's
// mark amounts to. It is empty if there is none.
type Policy string

// Known reports whether p is empty or a valid value. Any other holds the delete.
func (p Policy) Known() bool {
	return p == "" || p == PruneNever || p == PruneConfirm || p == PruneAlways
}

// The values of [AnnotationMode].
const (
	ModeCreateOnly = "create-only"
	ModeExact      = "exact"
	ModePatch      = "patch"
)

// IsCreateOnly reports whether a declared object asks never to be updated.
func IsCreateOnly(object fields.Tree) bool {
	return fields.String(object, AnnotationPath(AnnotationMode)...) == ModeCreateOnly
}

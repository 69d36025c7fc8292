package changeset

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/words"
)

// Input is all that a set declares. Package apply documents its fields.
type Input struct {
	Documents []Document
	Revision  string
	Roots     []string
	Kept      []string
	Problems  []Problem
	Origin    origin.Reading
	// Releases are the charts of Origin, once their objects are among the documents.
	Releases []Release
	Warnings []Problem
}

// A Release is a chart that has been rendered, or has failed to be.
type Release struct {
	// ID is the [object.AnnotationChart] of its objects, and Key how kubetend.io/after names it.
	ID  string
	Key object.Key
	release.Summary
	// Trigger changes whenever its hooks are to run. It is empty if the chart was not rendered.
	Trigger string
	// Settled says that its hooks are not to run for this trigger, as Helm has run them.
	Settled bool
	// Recovered says that the trigger is new only because the record was lost, unless an object changes.
	Recovered bool
	// Stable says that no generated value in its Secrets is new by accident, so that a password
	// which differs from the live one is meant to.
	Stable bool
	// Inputs are the objects that its render has asked for, such as those with its values.
	Inputs []object.Key
}

// A Document is one declared object, and where it came from.
type Document struct {
	JSON     []byte
	Source   string
	Line     int
	LineOf   func(path ...string) int
	Rendered bool
	File     string
}

// FieldLine returns the line of a field, or that of the object if it is not known.
func (d Document) FieldLine(path ...string) int {
	if d.LineOf == nil || len(path) == 0 {
		return d.Line
	}
	return d.LineOf(path...)
}

// A Problem is a fault, or a warning, with its place.
type Problem struct {
	Source string
	Line   int
	Err    error
}

func (p Problem) Error() string {
	if p.Source == "" {
		return fmt.Sprint(p.Err)
	}
	return fmt.Sprintf("%s: %v", words.Place(p.Source, p.Line), p.Err)
}

func (p Problem) Unwrap() error { return p.Err }

// A FieldError is a fault in one field of a declared object.
type FieldError struct {
	Path []string
	Err  error
}

func (e *FieldError) Error() string { return e.Err.Error() }
func (e *FieldError) Unwrap() error { return e.Err }

// IsFieldError reports whether err is, or wraps, a [FieldError].
func IsFieldError(err error) bool {
	_, ok := errors.AsType[*FieldError](err)
	return ok
}

// FieldErrorf returns a [FieldError] for the field at a path of keys and list indexes.
func FieldErrorf(path []string, format string, args ...any) error {
	return &FieldError{Path: path, Err: fmt.Errorf(format, args...)}
}

// PruneMode says what becomes of objects that have left a set.
type PruneMode int

// The modes, which package apply documents.
const (
	PruneSafe PruneMode = iota
	PruneAll
	PruneNone
)

// Options adjust a [applyset.Reconciler]. Package apply documents most of them.
type Options struct {
	Prune PruneMode
	// PruneDelay is how long an object must have been gone from the input.
	PruneDelay      time.Duration
	Wait            bool
	TakeOver        bool
	RotateSecrets   []string
	NewValues       bool
	NoHooks         bool
	NewPaths        bool
	CreateNamespace bool
	Progress        func(Progress)
	// AskOwners has the set say on each declared object of another set that it wants
	// it. That is for a loop, as a want has to be renewed.
	AskOwners bool
	// InProject says that a project names the paths, so that other paths are no mistake.
	InProject bool
	// Rerender has a chart rendered again when what it has read of the cluster changes.
	Rerender bool
	// Additions has each outcome name the fields that were added with kubectl.
	Additions bool
	// SlowWrite, if set, is how long a pass waits for one object. A write that takes
	// longer goes on in the background, under the context of its pass.
	SlowWrite time.Duration
	// HookPatience, if set, is how long a post hook waits for pods that lack a Secret or a ConfigMap.
	HookPatience time.Duration
	// Health, if set, is told of the watches of a kind: why one of them is down,
	// nil if none is, and [context.Canceled] when the kind is no longer watched.
	// Any goroutine may call it, one at a time.
	Health func(kind string, err error)
}

// Progress says how far a run is.
type Progress struct {
	Done, Total int
	Waiting     string
}

// FaultyAt reports whether a source has a problem.
func (in Input) FaultyAt(source string) bool {
	return slices.ContainsFunc(in.Problems, func(p Problem) bool { return p.Source == source })
}

// WithRollbackHooks returns the input with the hooks among its documents that only a rollback
// declares, if it is one.
func (in Input) WithRollbackHooks() Input {
	if in.Origin.Pin == nil {
		return in
	}
	in.Documents = slices.Clone(in.Documents)
	for _, h := range in.Origin.RollbackHooks {
		in.Documents = append(in.Documents, Document{JSON: h.JSON, Source: h.Source, Line: h.Line, Rendered: h.Rendered})
	}
	return in
}

// Restraints names the flags of the options that keep a run from doing what it does by default.
func (o Options) Restraints() (flags []string) {
	if o.Prune == PruneNone {
		flags = append(flags, "--prune")
	}
	if o.NoHooks {
		flags = append(flags, "--no-hooks")
	}
	return flags
}

package apply

import (
	"strings"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/kube"
)

// Action is what happened to an object or, in a dry run, what would.
type Action string

// The actions.
const (
	Created    Action = "created"
	Configured Action = "configured"
	Unchanged  Action = "unchanged"
	// Adopted means that the object existed, and now belongs to the set.
	Adopted Action = "adopted"
	// Replaced means that it was deleted and created again.
	Replaced Action = "replaced"
	Deleted  Action = "deleted"
	// Held means that it has left the set, and was not deleted.
	Held Action = "held"
	// Skipped means that it was left alone: it is paused, kept, or released
	// from the set, or it needs an object that failed.
	Skipped Action = "skipped"
	Failed  Action = "failed"
)

// Change says what happened to one object.
type Change struct {
	kube.Ref
	// Source is that of the [Object] that declares it, or last did.
	Source string
	// Line is that of the field at fault, else that of the object, else 0.
	Line   int
	Action Action
	// Message gives the reason, where the action needs one. It may quote the
	// input or the server, so it may hold control characters.
	Message string
	// Diff is a unified diff of the object as YAML, in a dry run that would
	// change it. Secret values are masked.
	Diff string
}

// Object returns the object's name in the form Kind[.group]/[namespace/]name.
func (c Change) Object() string { return keyOf(c.Ref).String() }

// Result is the outcome of a run.
type Result struct {
	// Changes has an entry for each object: first the declared ones, in the
	// order of applying, then those that have left the set.
	Changes []Change
	// Errors are the faults that are not those of one object in Changes.
	Errors []Error
	// Warnings are the server's, each once for a source, and our own.
	Warnings []Error

	failed, differs bool
}

// OK reports that nothing failed, and that no delete was held on the suspicion
// that the input is wrong. A delete that is held for the data it would take
// with it leaves a result OK.
func (r Result) OK() bool { return !r.failed }

// Differs reports whether the cluster was other than declared: some object was
// or would be written, deleted or released, or its delete is held.
func (r Result) Differs() bool { return r.differs }

// A Report is the outcome of one app of a project. Only tend itself can make one.
type Report changeset.Sealed

// Result returns the report as that of any set.
func (r Report) Result() Result { return newResult(changeset.Sealed(r).Open()) }

func newResult(r changeset.Report) Result {
	return Result{
		Changes:  convert(r.Outcomes, newChange),
		Errors:   convert(r.Problems, newError),
		Warnings: convert(r.Warnings, newError),
		failed:   !r.OK(),
		differs:  r.Differs(),
	}
}

func newChange(o changeset.Outcome) Change {
	if len(o.Added) > 0 {
		o.Message = strings.TrimPrefix(o.Message+"; added with kubectl: "+strings.Join(o.Added, ", "), "; ")
	}
	return Change{
		Ref:     newRef(o.Key, o.Version),
		Source:  o.Source,
		Line:    o.Line,
		Action:  Action(o.Action),
		Message: o.Message,
		Diff:    o.Diff,
	}
}

func newError(p changeset.Problem) Error { return Error(p) }

func newRef(key object.Key, version string) kube.Ref {
	return kube.Ref{Kind: key.WithVersion(version), Namespace: key.Namespace, Name: key.Name}
}

func keyOf(ref kube.Ref) object.Key {
	return object.Key{GroupKind: ref.Kind.GroupKind(), Namespace: ref.Namespace, Name: ref.Name}
}

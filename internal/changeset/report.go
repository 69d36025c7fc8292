package changeset

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/object"
)

// An Action is what happened to an object.
type Action string

// The actions, which package apply documents.
const (
	Created    Action = "created"
	Configured Action = "configured"
	Unchanged  Action = "unchanged"
	Adopted    Action = "adopted"
	Replaced   Action = "replaced"
	Deleted    Action = "deleted"
	Held       Action = "held"
	Skipped    Action = "skipped"
	Failed     Action = "failed"
)

// Wrote reports whether the action changes the cluster.
func (a Action) Wrote() bool {
	return a == Created || a == Configured || a == Adopted || a == Replaced || a == Deleted
}

// A Wait is what an object still waits for at the end of a pass.
type Wait int

// The waits.
const (
	NoWait Wait = iota
	// ForOthers means that it cannot be applied until others are, or are ready.
	ForOthers
	// ForVacancy means that it cannot be created until its predecessor is gone.
	ForVacancy
	// ForReadiness means that it is applied, and not ready.
	ForReadiness
	// ForFinalizers means that it is deleted, and not gone.
	ForFinalizers
	// ForHook means that it is a hook which is running.
	ForHook
)

// An Outcome is what a pass did about one object.
type Outcome struct {
	object.Key
	Version string
	Source  string
	Line    int
	// Declared is false for an object that has left the set.
	Declared bool
	// Digest changes with the declared object, but not with a Secret's values.
	Digest string

	Action  Action
	Message string
	// Diff, and the fields that were Added with kubectl, are given in a dry run.
	Diff  string
	Added []string
	// Repaired says that the write undid somebody's change.
	Repaired bool
	// Blocked says that it was skipped because an object that it needs failed.
	Blocked bool
	// Awaited says that it failed only because another set has yet to hand it over.
	Awaited bool
	// Released says that it was skipped because it leaves the set undeleted.
	Released bool
	// Writing says that its write goes on in the background. A later pass reports it.
	Writing bool
	// Unready says that the message, or the reason of the wait, is about its readiness.
	Unready bool
	Hold    Hold

	Wait Wait
	// WaitReason completes a sentence that starts with the object.
	WaitReason string

	Warnings []string
}

// A State sums up an outcome for a status, a log or a metric.
type State int

// The states.
const (
	// StateApplied is for an object that is as declared.
	StateApplied State = iota
	// StateRemoved is for one that has been deleted or released.
	StateRemoved
	// StateSkipped is for one that is paused, or kept.
	StateSkipped
	// StateHeld is for one whose delete is held.
	StateHeld
	// StateWaiting is for one with a [Wait].
	StateWaiting
	// StateBlocked is for one that needs another, which has failed.
	StateBlocked
	// StateFailed is for one that has failed itself.
	StateFailed
)

// State returns the one that matters most: a failure before a wait, and that before the rest.
func (o Outcome) State() State {
	switch {
	case o.Action == Failed:
		return StateFailed
	case o.Blocked:
		return StateBlocked
	case o.Wait != NoWait:
		return StateWaiting
	case o.Action == Deleted || o.Released:
		return StateRemoved
	case o.Action == Held:
		return StateHeld
	case o.Action == Skipped:
		return StateSkipped
	}
	return StateApplied
}

// Problem returns the message with the object and its place.
func (o Outcome) Problem() Problem {
	return Problem{Source: o.Source, Line: o.Line, Err: fmt.Errorf("%s: %s", o.Title(), o.Message)}
}

// Failures returns the problem of each outcome that has failed.
func Failures(outcomes []Outcome) (problems []Problem) {
	for _, o := range outcomes {
		if o.Action == Failed {
			problems = append(problems, o.Problem())
		}
	}
	return problems
}

// Pending reports whether a declared object has yet to be applied.
func (o Outcome) Pending() bool { return o.Wait == ForOthers || o.Wait == ForVacancy }

// With returns o with another action and message.
func (o Outcome) With(action Action, message string) Outcome {
	o.Action, o.Message = action, message
	return o
}

// Waiting returns o with a wait. An object that cannot be applied yet counts as skipped.
func (o Outcome) Waiting(wait Wait, reason string) Outcome {
	o.Wait, o.WaitReason = wait, reason
	if o.Pending() {
		o = o.With(Skipped, "it "+reason)
	}
	return o
}

// GivenUp returns the outcome of an object for which nobody waits any longer.
func (o Outcome) GivenUp() Outcome {
	message := "it " + o.WaitReason
	if o.Action.Wrote() {
		message = fmt.Sprintf("it was %s, but %s", o.Action, o.WaitReason)
	}
	o.Wait, o.WaitReason = NoWait, ""
	return o.With(Failed, message)
}

// A Report is what a pass, or a run of them, did.
type Report struct {
	Outcomes []Outcome
	Problems []Problem
	Warnings []Problem
	// Paused says that the whole set was left alone.
	Paused bool
	// Mending says that an error is worth another try, as a write of the pass may have mended it.
	Mending bool
	// Partial says that it has only the outcomes of a [applyset.Reconciler.Repair]. The
	// rest stands as the last whole report has it.
	Partial bool
	// Revised are the sources that were given to [applyset.Reconciler.Revise] since the last
	// report. A partial one has all their outcomes, in the order of a whole one.
	Revised []string
	// Added counts the objects of a partial report that no earlier report had. They are all in order.
	Added int
	// Unready names an object that is not ready, if an app has asked for that. Hopeless says that it has failed.
	Unready  string
	Hopeless bool
	// Record is the UID of the set's record, if there is one.
	Record types.UID
	// Again is when another pass is due even if nothing changes; zero for never.
	Again time.Time
}

// OK reports that nothing failed, and no delete was held on suspicion.
func (r Report) OK() bool {
	return !r.Faulty() && !slices.ContainsFunc(r.Outcomes, func(o Outcome) bool { return o.Hold.Suspicious() })
}

// Differs reports whether anything was, would be, or waits to be written.
func (r Report) Differs() bool {
	return slices.ContainsFunc(r.Outcomes, func(o Outcome) bool {
		return o.Action.Wrote() || o.Action == Held && o.Hold != HoldInUse || o.Released || o.Pending() || o.Hold == HoldCut
	})
}

// Faulty reports whether a file or an object has failed.
func (r Report) Faulty() bool {
	return len(r.Problems) > 0 || slices.ContainsFunc(r.Outcomes, func(o Outcome) bool { return o.Action == Failed })
}

// Due is ready when another pass is due.
func (r Report) Due() <-chan time.Time {
	if r.Again.IsZero() {
		return nil
	}
	return time.After(time.Until(r.Again))
}

// AgainBy asks for another pass at t or sooner, unless t is zero.
func (r *Report) AgainBy(t time.Time) { r.Again = backoff.Sooner(r.Again, t) }

// Warn adds a warning, unless its source has that one already.
func (r *Report) Warn(source string, line int, text string) {
	same := func(p Problem) bool { return p.Source == source && p.Err.Error() == text }
	if !slices.ContainsFunc(r.Warnings, same) {
		r.Warnings = append(r.Warnings, Problem{Source: source, Line: line, Err: errors.New(text)})
	}
}

// Add appends an outcome, and moves its warnings to the report.
func (r *Report) Add(o Outcome) {
	for _, text := range o.Warnings {
		r.Warn(o.Source, o.Line, text)
	}
	o.Warnings = nil
	r.Outcomes = append(r.Outcomes, o)
}

// OutcomeOf returns an outcome, with no action yet, for an object that no input declares.
func OutcomeOf(o *object.Live) Outcome {
	return Outcome{Key: o.Key, Version: o.Resource.Version, Source: o.Annotations[object.AnnotationSource]}
}

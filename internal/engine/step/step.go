// Package step has what is known of one declared object: in one pass, a [Step], and from
// earlier passes, a [State].
package step

import (
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/readiness"
	"github.com/kubetend/tend/internal/store"
)

// A Step is one declared object in one pass. One goroutine at a time works on it.
type Step struct {
	*desired.Object
	State *State
	// ListErr is why its kind could not be listed.
	ListErr error
	// Seen is the latest that is known of the object; zero if that is its absence.
	Seen store.Item
	// Recorded is the entry of a Job in the record, with the changes that are not saved yet.
	// LastStatus is the last that a watch has shown of a Job that is absent.
	Recorded   jobrun.Run
	LastStatus readiness.JobStatus
	// Siblings is as in [write.Input].
	Siblings *write.Siblings
	// Contested says that another app of the project has the object, or declares it too.
	Contested bool
	// Due says that it needs a write, or a closer look than the cache gives.
	Due bool
	// Changes says that it is sequenced, and that what is due is no mere repair.
	Changes bool
	HookRun HookRun
	// Behind are the barriers that it has to pass.
	Behind []*Barrier
	// Refused says that nothing of its source may be written.
	Refused bool
	// Postponed says that its write is in the background, or waits for a place there.
	Postponed bool
	// Previewed says that its outcome is that of a write which was only tried.
	Previewed bool
	Outcome   changeset.Outcome
}

// Present reports whether the object exists.
func (s *Step) Present() bool { return s.Seen.UID != "" }

// Unserved reports whether the object's kind does not exist.
func (s *Step) Unserved() bool { return apierrors.IsNotFound(s.ListErr) }

// Unreadable reports whether the list failed for any other reason, so that the object may exist.
func (s *Step) Unreadable() bool { return s.ListErr != nil && !s.Unserved() }

// Settled reports whether this very version of the object was found as declared before.
func (s *Step) Settled() bool { return s.Present() && s.Seen.Meta == s.State.Settled }

// NeedsComparing reports whether it takes more than the object's absence or its version to
// decide on it.
func (s *Step) NeedsComparing() bool {
	return s.Fault == nil && !s.Unreadable() && !s.Settled() && (s.Present() || s.RunsOnce || s.Paused || s.Held || s.HookRun.Over)
}

// Decode decodes what was seen. It returns nil for an object that is absent.
func (s *Step) Decode() (*object.Live, error) {
	if !s.Present() {
		return nil, nil
	}
	return object.Decode(s.Resource, s.Seen.Object())
}

// Summary returns a summary of what was seen, which is made once for a version.
func (s *Step) Summary() Summary {
	if m := s.State; !s.Present() || m.Summary == nil || m.Summary.of != s.Seen.Meta {
		m.Summary = &Summary{of: s.Seen.Meta, Node: object.Node{Key: s.Key}, Status: readiness.Status{Reason: "it does not exist"}}
		if live, err := s.Decode(); err != nil {
			m.Summary.Reason = err.Error()
		} else if live != nil {
			s.Summarize(live)
		}
	}
	return *s.State.Summary
}

// Summarize spares [Step.Summary] the decoding, for a caller that has what was seen at hand.
func (s *Step) Summarize(seen *object.Live) {
	s.State.Summary = &Summary{of: s.Seen.Meta, Node: quirks.NodeOf(s.Key, seen.Tree), Status: readiness.Of(seen)}
}

// Conclude turns a decision that needs no write into the step's outcome.
func (s *Step) Conclude(v write.Decision) {
	switch {
	case v.Err != nil:
		s.Fail(v.Err)
	case v.Vacancy != "":
		s.Outcome = s.Outcome.Waiting(changeset.ForVacancy, v.Vacancy)
	default:
		s.Outcome = s.Outcome.With(v.Action, v.Message)
	}
}

// Fail gives the step an outcome that names the line and the cause of err.
func (s *Step) Fail(err error) {
	var (
		path    []string
		message string
	)
	if at, ok := errors.AsType[*changeset.FieldError](err); ok {
		path, message = at.Path, at.Error()
	} else {
		path, message = s.LocateField(apierr.FaultyField(err)), apierr.ServerText(s.Key.GroupKind, err)
	}
	if file := s.Document.File; file != "" {
		message = "in " + file + ": " + message
	}
	s.Outcome = s.Outcome.With(changeset.Failed, message)
	s.Outcome.Line = s.Document.FieldLine(path...)
	_, s.Outcome.Awaited = errors.AsType[write.AwaitedError](err)
}

// LocateField follows a path of the server's in the object as it was written.
func (s *Step) LocateField(path string) []string {
	written, _ := fields.Decode(s.JSON)
	return fields.Locate(written, path)
}

// Broken reports whether what needs this step cannot go on.
func (s *Step) Broken() bool { return s.Outcome.Action == changeset.Failed || s.Outcome.Blocked }

// CutShort reports that the step is not written, as its document may not be whole.
func (s *Step) CutShort() bool { return s.Outcome.Hold == changeset.HoldCut }

// Unapplied reports that the live object, if there is one, does not stand for the
// declared one in this pass.
func (s *Step) Unapplied() bool { return s.Broken() || s.CutShort() || s.Outcome.Pending() }

// Block skips the step, because something that it needs has failed.
func (s *Step) Block(format string, args ...any) {
	s.Outcome = s.Outcome.With(changeset.Skipped, fmt.Sprintf(format, args...))
	s.Outcome.Blocked = true
}

// FailAndBackOff is [Step.Fail] for a failure that stands until its retry is due.
func (s *Step) FailAndBackOff(err error, now time.Time) {
	s.Fail(err)
	s.State.BackOff(s.Outcome, s.Seen.UID, now, backoff.ForFailure())
}

// WaitForOthers leaves the step unwritten in this pass. why completes a sentence about its object.
func (s *Step) WaitForOthers(why string) {
	s.Due, s.Outcome = false, s.Outcome.Waiting(changeset.ForOthers, why)
}

// Postpone gives a step its outcome for as long as its write has none. A failure
// stands until then, so that a retry is no news. sent says that the write has begun.
func (s *Step) Postpone(sent bool) {
	why := "waits for the server to answer other writes"
	if sent {
		why = "is being written, and the server is slow to answer"
	}
	if s.WaitForOthers(why); s.State.Failure != nil {
		s.Outcome = *s.State.Failure
	}
	s.Postponed, s.Outcome.Writing = true, sent
}

// Warn adds a warning that names the object.
func (s *Step) Warn(format string, args ...any) {
	s.Outcome.Warnings = append(s.Outcome.Warnings, s.Key.Title()+": "+fmt.Sprintf(format, args...))
}

// Applied reports that the object is as it is declared.
func (s *Step) Applied() bool {
	return s.Outcome.Action == changeset.Unchanged || s.Outcome.Action.Wrote()
}

// StartsAnew reports that the step's write may change its readiness. No update
// changes how a Job has ended.
func (s *Step) StartsAnew() bool {
	action := s.Outcome.Action
	return action == changeset.Created || action == changeset.Replaced || action.Wrote() && (!object.IsJob(s.Key.GroupKind) || s.Ready != "")
}

// OnlyMarksWritten reports that the live object may lack a rule that is declared.
func (s *Step) OnlyMarksWritten() bool { return s.Ready != "" && (s.CreateOnly || s.Paused) }

// InOrder reports that the object is as declared now, and waits for nothing.
func (s *Step) InOrder() bool {
	return s.Applied() && s.Outcome.Wait == changeset.NoWait
}

package execute

// Whether what an object comes after lets it be written.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/ssa"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/readiness"
)

// awaitedAreReady reports whether all that a step awaits is ready. If not, it gives the
// step its outcome. A dry run waits for nothing, but fails what an apply would.
func (p *waves) awaitedAreReady(ctx context.Context, s *step.Step, dryRun bool) bool {
	refuse := func(o *desired.Object, why string) bool {
		s.Fail(changeset.FieldErrorf(object.AnnotationPath(object.AnnotationAfter), "it comes after %s, which %s", o.Key.Title(), why))
		return false
	}
	for _, o := range s.Awaits {
		earlier := p.StepOf[o]
		if p.pausedBeforeRun(earlier) {
			return refuse(o, "is paused, and has not run as it is declared; resume it")
		}
		if dryRun && earlier.StartsAnew() {
			continue
		}
		switch r := p.Readiness(ctx, earlier); {
		case r.Failed:
			return refuse(o, "has failed: "+r.Reason)
		case r.Unknown:
			return refuse(o, "may have failed: "+r.Reason)
		case !r.Ready && !dryRun:
			p.waitFor(s, o, changeset.ForOthers, obstacle{o.Key, "is not ready: " + r.Reason})
			return false
		}
	}
	return true
}

// pausedBeforeRun reports a Job that a pause keeps from running as it is declared now.
func (p *waves) pausedBeforeRun(s *step.Step) bool {
	if s.Hook != nil {
		return s.Unfinished() && s.Outcome.Action == changeset.Skipped && !s.Unapplied()
	}
	if !object.IsJob(s.Key.GroupKind) || s.Held || !s.Paused && s.Outcome.Action != changeset.Skipped {
		return false
	}
	at, err := p.InputOf(s)
	if err != nil || at.Live == nil {
		return s.Paused && !s.HasRun(p.Began)
	}
	at.Body.Kept = desired.WithoutPause(at.Body.Kept)
	return (s.Paused || at.Live.Paused()) && !s.FirstRunCounts() && !at.SameManifest()
}

// heldByOwnRun gives a step its outcome, and reports true, if its last write found a
// running Job in the way, and that still runs. Most passes of the wait thus cost no request.
func heldByOwnRun(s *step.Step) bool {
	if !errors.Is(s.State.Mendable.Refusal, ssa.ErrJobRunning) || s.State.StuckCheck.Due(time.Now()) {
		return false
	}
	if live, _ := s.Decode(); live == nil || !readiness.IsRunning(live) || s.Replace {
		return false
	}
	waitForEnd(s)
	return true
}

func waitForEnd(s *step.Step) {
	s.Outcome = s.Outcome.Waiting(changeset.ForOthers,
		"is still running, and is replaced once it has ended; if it is stuck, stop it with "+desired.StopCommand(s.Key))
}

// admit reports whether all that a step depends on is in place. If not, it gives
// the step its outcome.
func (p *waves) admit(ctx context.Context, s *step.Step, dryRun bool) bool {
	for _, o := range slices.Concat(s.Required(), s.Awaits) {
		if earlier := p.StepOf[o]; earlier != nil && p.holdBehind(s, earlier) {
			return false
		}
	}
	return !p.heldByBarrier(ctx, s, dryRun) && !p.heldByPolicy(s) && !p.heldBySlowWrite(s) && p.awaitedAreReady(ctx, s, dryRun) && !heldByOwnRun(s)
}

// An obstacle is the object at the start of a chain of steps that cannot go on.
// Each step names only that and its own next link, or the messages of a chain
// would grow with the square of its length.
type obstacle struct {
	key object.Key
	// why completes a sentence about an object that is waited for.
	why string
}

// holdBehind gives s its outcome, and reports true, if earlier is unapplied.
func (p *waves) holdBehind(s, earlier *step.Step) bool {
	if !earlier.Unapplied() {
		return false
	}
	cause := cmp.Or(p.obstacles[earlier], obstacle{earlier.Key, earlier.Outcome.WaitReason})
	switch origin := p.StepOf[p.Desired.ByKey[cause.key]]; {
	case !earlier.Broken() && earlier.Outcome.Pending():
		p.waitFor(s, earlier.Object, earlier.Outcome.Wait, cause)
		return true
	case origin != nil && origin.CutShort():
		s.Block("it needs %s, which was not applied, as the input may have been cut short", earlier.Key.Title())
	case earlier.HookRun.Failed:
		s.Block("it comes after %s, which has failed as a %s hook", earlier.Key.Title(), earlier.HookRun.Event)
	case cause.key == earlier.Key:
		s.Block("it needs %s, which was not applied", earlier.Key.Title())
	default:
		s.Block("it needs %s, which was not applied, as %s has failed", earlier.Key.Title(), cause.key.Title())
	}
	p.obstacles[s] = cause
	return true
}

func (p *waves) waitFor(s *step.Step, next *desired.Object, wait changeset.Wait, cause obstacle) {
	chain := cause.key.Title()
	if p.waitsFor[s] = p.StepOf[next]; next.Key != cause.key {
		chain = next.Key.Title() + ", and so for " + chain
	}
	s.Outcome, p.obstacles[s] = s.Outcome.Waiting(wait, fmt.Sprintf("waits for %s, which %s", chain, cause.why)), cause
}

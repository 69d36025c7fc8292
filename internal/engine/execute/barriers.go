package execute

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// The order that hooks and sync waves give.

// lackPatience is how long pods may lack a Secret or a ConfigMap before a post hook is taken to be
// what makes it. Until then that is more likely a controller, such as one for certificates.
const lackPatience = 20 * time.Second

// A blocker is the first step of a barrier that others cannot pass yet.
type blocker struct {
	*step.Step
	// why completes a sentence about it. With failed, waiting does not help.
	why    string
	failed bool
}

// heldByBarrier gives a step its outcome, and reports true, if it may not pass one of its barriers.
func (p *waves) heldByBarrier(ctx context.Context, s *step.Step, dryRun bool) bool {
	for _, barrier := range s.Behind {
		switch b := p.blockerOf(ctx, barrier, dryRun); {
		case b == nil:
			continue
		case b.Unapplied():
			p.holdBehind(s, b.Step)
		case b.failed:
			s.Fail(changeset.FieldErrorf(nil, "it comes after %s, which %s", b.Key.Title(), b.why))
		default:
			p.waitFor(s, b.Key, changeset.ForOthers, obstacle{b.Key, b.why})
		}
		return true
	}
	return false
}

// blockerOf returns nil if a barrier is open. A closed one is looked at again in the next wave.
func (p *waves) blockerOf(ctx context.Context, barrier *step.Barrier, dryRun bool) *blocker {
	if barrier == nil {
		return nil
	}
	b, known := p.blockers[barrier]
	if !known {
		if b = p.blockerOf(ctx, barrier.After, dryRun); b == nil {
			b = p.firstUnapplied(barrier.Steps, dryRun)
		}
		if b == nil && barrier.Ready {
			b = p.firstUnready(ctx, barrier, dryRun)
		}
		p.blockers[barrier] = b
	}
	return b
}

func (p *waves) firstUnapplied(steps []*step.Step, dryRun bool) *blocker {
	if i := slices.IndexFunc(steps, (*step.Step).Broken); i >= 0 {
		return &blocker{Step: steps[i]}
	}
	for _, s := range steps {
		switch {
		case p.pausedBeforeRun(s) && s.Hook != nil:
			return &blocker{s, "is paused, and has not run; resume it", true}
		case dryRun:
		case s.Unapplied():
			return &blocker{Step: s}
		case s.Unfinished():
			return &blocker{Step: s, why: fmt.Sprintf("is a %s hook that has not ended", s.HookRun.Event)}
		case s.Changes && s.Outcome.Action == "":
			p.unreached = append(p.unreached, s)
			return &blocker{Step: s, why: "is not applied yet"}
		}
	}
	return nil
}

func (p *waves) firstUnready(ctx context.Context, barrier *step.Barrier, dryRun bool) (first *blocker) {
	for _, s := range barrier.Steps {
		if s.Outcome.Action == changeset.Skipped || dryRun && (s.Due || s.Unfinished()) {
			continue
		}
		switch r := p.Readiness(ctx, s); {
		case r.AtRest():
		case r.Failed:
			return &blocker{s, "has failed: " + r.Reason, true}
		case dryRun, r.Unknown:
		case barrier.Lenient && p.lacksInput(ctx, s):
			return nil
		default:
			first = cmp.Or(first, &blocker{Step: s, why: "is not ready: " + r.Reason})
		}
	}
	return first
}

// lacksInput reports whether the pods of a workload have long lacked a Secret or a ConfigMap that
// they cannot start without.
func (p *waves) lacksInput(ctx context.Context, s *step.Step) bool {
	if !s.IsWorkload() {
		return false
	}
	if s.State.AwaitedSince.IsZero() {
		s.State.AwaitedSince = time.Now()
	}
	if due := s.State.AwaitedSince.Add(lackPatience); time.Now().Before(due) {
		p.DueBy(due)
		return false
	}
	return slices.ContainsFunc(quirks.RequiredInputs(s.Key, s.Tree()), func(key object.Key) bool {
		if o := p.Desired.ByKey[key]; o != nil && o.Hook == nil {
			return false
		}
		at := object.Ref{Resource: object.CoreResource(strings.ToLower(key.Kind)+"s", key.Kind, true), Namespace: key.Namespace, Name: key.Name}
		_, err := p.Conn.Get(ctx, at)
		return apierrors.IsNotFound(err)
	})
}

// settleHook says which event a hook was written for, and has the pass wait for one that runs.
func settleHook(s *step.Step) {
	if s.HookRun.Event == "" || !s.Applied() {
		return
	}
	if s.Outcome.Action.Wrote() && s.Outcome.Message == "" {
		s.Outcome.Message = string(s.HookRun.Event) + " hook"
	}
	if s.Unfinished() && !s.Previewed {
		s.Outcome = s.Outcome.Waiting(changeset.ForHook, fmt.Sprintf("is a %s hook that has not ended", s.HookRun.Event))
	}
}

// settleBarriers comes after the last wave, as a step may wait for one that is in a later wave than its own.
func (p *waves) settleBarriers() {
	for s, cause := range p.obstacles {
		if origin := p.StepOf[p.Desired.ByKey[cause.key]]; origin != nil && origin.Broken() && s.Outcome.Pending() {
			s.Outcome.Wait, s.Outcome.WaitReason = changeset.NoWait, ""
			s.Block("it comes after %s, which was not applied", origin.Key.Title())
		}
	}
	if slices.ContainsFunc(p.unreached, (*step.Step).Applied) {
		p.DueBy(time.Now())
	}
}

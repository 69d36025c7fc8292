package execute

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/ssa"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// The order that hooks and sync waves give.

const (
	// defaultHookPatience is how long pods may lack a Secret or a ConfigMap before a post hook is taken
	// to be what makes it. Until then that is more likely a controller, such as one for certificates.
	defaultHookPatience = 20 * time.Second
	// overdueFactor times that is how long a post-install hook waits for any readiness. Pods may be
	// waiting for what it does, such as a migration.
	overdueFactor = 6
)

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
			p.waitFor(s, b.Object, changeset.ForOthers, obstacle{b.Key, b.why})
		}
		return true
	}
	return false
}

// blockerOf returns nil if a barrier is open. The answer holds for the whole pass: if a barrier
// opened half way, a workload would pass it and leave its ConfigMap behind.
func (p *waves) blockerOf(ctx context.Context, barrier *step.Barrier, dryRun bool) *blocker {
	if barrier == nil {
		return nil
	}
	b, known := p.blockers[barrier]
	if !known {
		if b = p.blockerOf(ctx, barrier.After, dryRun); b == nil {
			b = p.firstUnapplied(barrier.Steps, dryRun)
		}
		if b == nil && barrier.Demand != step.Applied {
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
		case s.Hook != nil && p.pausedBeforeRun(s):
			return &blocker{s, "is paused, and has not run; resume it", true}
		case dryRun:
		case s.Unapplied():
			return &blocker{Step: s, why: "is not applied yet"}
		case s.Unfinished():
			return &blocker{Step: s, why: stillRunning(s)}
		case s.Changes && s.Outcome.Action == "":
			p.unreached = append(p.unreached, s)
			return &blocker{Step: s, why: "is not applied yet"}
		}
	}
	return nil
}

func stillRunning(s *step.Step) string {
	return fmt.Sprintf("is a %s hook that has not ended", s.HookRun.Event)
}

func (p *waves) firstUnready(ctx context.Context, barrier *step.Barrier, dryRun bool) (first *blocker) {
	waived := false
	for _, s := range barrier.Steps {
		if s.Outcome.Action == changeset.Skipped || dryRun && (s.Due || s.Unfinished()) {
			continue
		}
		switch r := p.Readiness(ctx, s); {
		case r.AtRest():
			s.State.UnreadySince = time.Time{}
		case r.Failed:
			return &blocker{s, "has failed: " + r.Reason, true}
		case dryRun, r.Unknown, waived:
		case barrier.Demand != step.Ready && p.mayNeedHook(ctx, s, barrier.Demand):
			// The others may in turn be waiting for this one.
			s.Warn("the post hooks do not wait for it to be ready, as it may need them")
			waived = true
		default:
			first = cmp.Or(first, &blocker{Step: s, why: "is not ready: " + r.Reason})
		}
	}
	if waived {
		return nil
	}
	return first
}

// mayNeedHook reports whether a step has been unready for so long that it may be waiting for a post hook.
func (p *waves) mayNeedHook(ctx context.Context, s *step.Step, demand step.Demand) bool {
	if s.State.UnreadySince.IsZero() {
		s.State.UnreadySince = time.Now()
	}
	hasWaited := func(d time.Duration) bool {
		due := s.State.UnreadySince.Add(d)
		if time.Now().Before(due) {
			p.DueBy(due)
			return false
		}
		return true
	}
	patience := cmp.Or(p.Options.HookPatience, defaultHookPatience)
	if demand == step.ReadyUnlessOverdue && hasWaited(overdueFactor*patience) {
		return true
	}
	return s.IsWorkload() && slices.ContainsFunc(quirks.RequiredInputs(s.Key, s.Tree()), func(key object.Key) bool {
		if o := p.Desired.ByKey[key]; o != nil {
			return o.Hook != nil && !p.StepOf[o].Present()
		}
		if !hasWaited(patience) {
			return false
		}
		_, err := p.Conn.Get(ctx, object.Ref{Resource: object.CoreResource(strings.ToLower(key.Kind)+"s", key.Kind, true), Namespace: key.Namespace, Name: key.Name})
		return apierrors.IsNotFound(err)
	})
}

// settleHook says which event a hook was written for, and has the run wait until that is over for it.
func (p *waves) settleHook(s *step.Step) {
	if errors.Is(s.State.Mendable.Refusal, ssa.ErrJobRunning) && s.Outcome.Pending() && s.State.StuckCheck.Until.After(p.Began) {
		p.DueBy(s.State.StuckCheck.Until)
	}
	if s.HookRun.Event == "" || !s.Applied() {
		return
	}
	if s.Outcome.Action.Wrote() && s.Outcome.Message == "" {
		s.Outcome.Message = string(s.HookRun.Event) + " hook"
	}
	switch {
	case s.Previewed:
	case s.Unfinished():
		s.Outcome = s.Outcome.Waiting(changeset.ForHook, stillRunning(s))
	case s.Transient():
		// Only the next plan can find that its event is over.
		s.Outcome = s.Outcome.Waiting(changeset.ForHook, stillRunning(s))
		p.DueBy(time.Now())
	}
}

// settleBarriers comes after the last wave, as a step may wait for one that is in a later wave than
// its own. It ends the waits that cannot end by themselves: those in a circle, and those for a failure.
func (p *waves) settleBarriers() {
	if len(p.blockers) == 0 {
		return
	}
	seen := sets.New[*step.Step]()
	for _, s := range p.Steps {
		var chain []*step.Step
		for ; p.waitsFor[s] != nil && !seen.Has(s); s = p.waitsFor[s] {
			seen.Insert(s)
			chain = append(chain, s)
		}
		if i := slices.Index(chain, s); i >= 0 {
			p.failCircle(chain[i:])
			chain = chain[:i]
		}
		for _, s := range slices.Backward(chain) {
			if next := p.waitsFor[s]; next.Broken() {
				p.stopWaiting(s)
				p.holdBehind(s, next)
			}
		}
	}
	if slices.ContainsFunc(p.unreached, (*step.Step).Applied) {
		p.DueBy(time.Now())
	}
}

func (p *waves) failCircle(circle []*step.Step) {
	keys := make([]object.Key, len(circle))
	for i, s := range circle {
		keys[i] = s.Key
	}
	for i, s := range circle {
		p.stopWaiting(s)
		s.Fail(changeset.FieldErrorf(nil, "these wait for each other: %s; change a hook's event or weight, a sync wave, or %s", desired.Circle(keys, i), object.AnnotationAfter))
	}
}

func (p *waves) stopWaiting(s *step.Step) {
	s.Outcome.Wait, s.Outcome.WaitReason = changeset.NoWait, ""
	delete(p.obstacles, s)
}

package plan

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/readiness"
	"github.com/kubetend/tend/internal/wire"
)

// The order of a rollout: its pre hooks one at a time, then the other objects, then its post hooks.
// All that is left to do is due at once, so that a dry run shows it. Barriers keep the order.

// A rollout is the state of [Plan.planRollout].
type rollout struct {
	*Plan
	*desired.Rollout
	hooks, tracked []*step.Step
}

// planRollout decides on the hooks of a rollout, and puts its other steps behind them.
func (p *Plan) planRollout(declared *desired.Rollout) {
	r := rollout{Plan: p, Rollout: declared, hooks: p.stepsOf(declared.Hooks)}
	r.tracked = collections.Filter(r.hooks, func(s *step.Step) bool { return isTracked(s) && s.Fault == nil })
	p.startRuns(declared, r.tracked)
	running := sets.New(collections.Filter(r.tracked, func(s *step.Step) bool { return s.Runs() && p.followRun(s) })...)

	// Whether an object that does not run is in place depends on its manifest alone.
	var still []*step.Step
	for _, s := range collections.Filter(r.hooks, func(s *step.Step) bool { return !s.Runs() }) {
		s.HookRun.Over, still = !r.wants(s), append(still, s)
	}
	p.planWrites(still)
	for _, phase := range hook.Phases() {
		if !r.advance(phase) {
			break
		}
	}
	for _, s := range collections.Filter(r.hooks, (*step.Step).Runs) {
		r.planRun(s, running.Has(s))
	}
	r.planBarriers()
	for _, s := range r.tracked {
		if s.Outcome.Action == changeset.Unchanged && s.HookRun.Over || s.Recorded.State == readiness.RunFailed {
			s.HookRun.Cleanup = cleanupOf(s, !r.sharesEvent(s, readiness.RunDue, readiness.RunFailed))
		}
	}
}

func (p *Plan) stepsOf(objects []*desired.Object) []*step.Step {
	steps := make([]*step.Step, len(objects))
	for i, o := range objects {
		steps[i] = p.StepOf[o]
	}
	return steps
}

// wants reports whether a hook that does not run is to be as it is declared now.
func (r rollout) wants(s *step.Step) bool {
	if s.Transient() {
		return s.Recorded.State != readiness.RunCompleted || r.sharesEvent(s, readiness.RunDue)
	}
	return r.Release == nil || s.Hook.In(r.Release.Install)
}

// sharesEvent reports whether an entry in one of some states is for an event of a hook.
func (r rollout) sharesEvent(s *step.Step, states ...readiness.RunState) bool {
	return slices.ContainsFunc(r.tracked, func(other *step.Step) bool {
		run := other.Recorded
		return slices.Contains(states, run.State) && s.Hook.On(run.Phase.Event(run.Install))
	})
}

// advance reports whether all tracked hooks have got through a phase. If so, it makes those due
// again that have a part in a later one.
func (r rollout) advance(phase hook.Phase) bool {
	in := collections.Filter(r.tracked, func(s *step.Step) bool { return s.Recorded.Phase == phase })
	through := func(s *step.Step) bool {
		return s.Recorded.State == readiness.RunCompleted || s.Transient() && s.Outcome.Action == changeset.Unchanged
	}
	if slices.ContainsFunc(in, func(s *step.Step) bool { return !through(s) }) {
		return false
	}
	for _, s := range in {
		run := &s.Recorded
		if next := s.Hook.PhaseAfter(phase, run.Install); next != hook.Idle {
			run.Phase, run.State, run.UID = next, readiness.RunDue, ""
		} else {
			run.State = readiness.RunCompleted
		}
	}
	for _, s := range collections.Filter(r.tracked, (*step.Step).Transient) {
		s.HookRun.Over = s.HookRun.Over || !s.Due && !r.wants(s)
	}
	return true
}

// planRun decides on a Job or a Pod by its entry.
func (r rollout) planRun(s *step.Step, running bool) {
	run := s.Recorded
	if s.HookRun.Over = run.State == readiness.RunCompleted && s.Fault == nil; !s.HookRun.Over {
		s.HookRun.Event = cmp.Or(run.Phase, hook.Pre).Event(run.Install)
	}
	switch {
	case s.Outcome.Action != "", s.HookRun.Over, s.Fault != nil, s.Unreadable():
	case running:
		s.Outcome = s.Outcome.With(changeset.Unchanged, "").Waiting(changeset.ForHook, fmt.Sprintf("is a %s hook that has not ended", s.HookRun.Event))
	case run.State == readiness.RunFailed:
		s.Fail(HookFailure(r.in.Set, s, ""))
	default:
		s.HookRun.Stamp, s.HookRun.Predecessor = run.Stamp(), run.UID
		s.State.Settled = wire.Meta{} // a new run is neither settled nor a repair
	}
	r.planWrites([]*step.Step{s})
}

// HookFailure returns the error of a hook that has failed. why may be empty, or have several lines.
func HookFailure(set object.Set, s *step.Step, why string) error {
	return changeset.FieldErrorf(nil, "this %s hook has failed; mend it, or %s%s", s.HookRun.Event, jobrun.RerunAdvice(set, s.Key), why)
}

// planBarriers has each hook that is left wait for the one before it, and the phases for each other.
func (r rollout) planBarriers() {
	left := map[hook.Phase][]*step.Step{}
	for _, s := range r.hooks {
		if phase, install := r.phaseOf(s); s.Unfinished() || !s.Runs() && !s.HookRun.Over && (s.Changes || s.Broken()) {
			left[phase], s.HookRun.Event = append(left[phase], s), phase.Event(install)
		}
	}
	pre := &step.Barrier{Steps: left[hook.Pre]}
	// Argo CD always waits for health, and Helm only if it is asked to.
	argo := slices.ContainsFunc(left[hook.Post], func(s *step.Step) bool { return s.Hook.Argo })
	post := &step.Barrier{Steps: slices.Concat(left[hook.Sync], r.stepsOf(r.Prior)), After: pre, Ready: argo || r.in.Policy.Wait, Lenient: true}
	for phase, barrier := range map[hook.Phase]*step.Barrier{hook.Pre: nil, hook.Sync: pre, hook.Post: post} {
		for _, s := range left[phase] {
			if barrier != nil {
				s.Behind = append(s.Behind, barrier)
			}
			barrier = &step.Barrier{Steps: []*step.Step{s}, After: barrier}
		}
	}
	for _, s := range r.stepsOf(r.Gated) {
		if s.Changes && len(pre.Steps) > 0 && (s.Present() || !r.Read.Has(s.Object)) {
			s.Behind = append(s.Behind, pre)
		}
	}
}

// phaseOf returns when a hook is next needed.
func (r rollout) phaseOf(s *step.Step) (_ hook.Phase, install bool) {
	if run := s.Recorded; s.Runs() {
		return cmp.Or(run.Phase, hook.Pre), run.Install
	}
	install = r.Release != nil && r.Release.Install || r.Release == nil && !s.Hook.In(false)
	first := s.Hook.PhaseAfter(hook.Idle, install)
	if s.Transient() && s.Recorded.State == readiness.RunDue {
		return s.Recorded.Phase, install
	}
	return first, install
}

// planSyncWaves has each change wait until the objects of the earlier waves are ready.
func (p *Plan) planSyncWaves(waves [][]*desired.Object) {
	var earlier *step.Barrier
	for _, wave := range waves {
		steps := p.stepsOf(wave)
		for _, s := range steps {
			if earlier != nil && (s.Changes || s.Unfinished()) {
				s.Behind = append(s.Behind, earlier)
			}
		}
		earlier = &step.Barrier{Steps: steps, After: earlier, Ready: true}
	}
}

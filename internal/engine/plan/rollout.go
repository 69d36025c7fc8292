package plan

import (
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

// A rollout is the state of [Plan.planRollouts] for one of them.
type rollout struct {
	*Plan
	*desired.Rollout
	past
	// tracked are the hooks that have an entry in the record.
	hooks, tracked []*step.Step
	// newSet says that the set has no member yet, but for Namespaces and CRDs.
	newSet bool
}

// planRollouts decides on the hooks, and puts the other steps behind them.
func (p *Plan) planRollouts() {
	newSet := len(p.in.Rollouts) > 0 && !slices.ContainsFunc(p.Steps, func(s *step.Step) bool { return s.Present() && !s.IsContainer() })
	for _, declared := range p.in.Rollouts {
		r := &rollout{Plan: p, Rollout: declared, hooks: p.stepsOf(declared.Hooks), newSet: newSet}
		r.tracked = collections.Filter(r.hooks, func(s *step.Step) bool { return s.Tracked() })
		r.planHooks()
		r.planBarriers()
	}
}

func (r *rollout) planHooks() {
	// A run may have ended since the last pass, and with it an install.
	for _, s := range r.tracked {
		followRun(s)
	}
	r.past = r.readPast()
	running := sets.New[*step.Step]()
	for _, s := range r.tracked {
		if r.updateEntry(s); followRun(s) {
			running.Insert(s)
		}
	}
	// Whether an object that does not run is in place depends on its manifest alone.
	resting, due := collections.Filter(r.hooks, func(s *step.Step) bool { return !s.Runs() }), r.eventsIn(readiness.RunDue)
	for _, s := range resting {
		s.HookRun.Over = !r.wants(s, due)
	}
	r.planWrites(resting)
	for _, phase := range hook.Phases() {
		if !r.advance(phase) {
			break
		}
	}
	due = r.eventsIn(readiness.RunDue)
	unfinished := due.Union(r.eventsIn(readiness.RunFailed))
	for _, s := range r.hooks {
		if s.Runs() {
			r.planRun(s, running.Has(s))
		} else if !s.Due && !r.wants(s, due) {
			s.HookRun.Over = true
		}
		switch idle := s.HookRun.Over && s.Outcome.Action == changeset.Unchanged; {
		case idle && r.inherited && !s.Present() && !s.Transient():
			// Helm may have left it, and the cache shows only members.
			s.Due, s.Outcome.Action = true, ""
		case idle && s.Tracked(), s.HookRun.Failed:
			s.HookRun.Cleanup = cleanupOf(s, !unfinished.HasAny(s.Hook.Events...))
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

// eventsIn returns the events for which some hook has an entry in a state.
func (r *rollout) eventsIn(state readiness.RunState) sets.Set[hook.Event] {
	events := sets.New[hook.Event]()
	for _, s := range r.tracked {
		if run := s.Recorded; run.IsHook() && run.State == state {
			events.Insert(run.Phase.Event(run.Install))
		}
	}
	return events
}

// wants reports whether a hook that does not run is to be as it is declared, while some events are due.
func (r *rollout) wants(s *step.Step, due sets.Set[hook.Event]) bool {
	if s.Transient() {
		return due.HasAny(s.Hook.Events...)
	}
	return r.Release == nil || s.Hook.In(r.install)
}

// advance reports whether all tracked hooks have got through a phase. If so, it makes those due
// again that have a part in a later one.
func (r *rollout) advance(phase hook.Phase) bool {
	in := collections.Filter(r.tracked, func(s *step.Step) bool { return s.Recorded.Phase == phase })
	if slices.ContainsFunc(in, func(s *step.Step) bool {
		return s.Recorded.State != readiness.RunCompleted && (s.Runs() || s.Due || s.Unapplied())
	}) {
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
	return true
}

// planRun decides on a Job or a Pod by its entry.
func (r *rollout) planRun(s *step.Step, running bool) {
	run := s.Recorded
	if s.HookRun.Over = !run.IsHook() || run.State == readiness.RunCompleted; !s.HookRun.Over {
		s.HookRun.Event = s.Hook.Occasion(run.Phase, run.Install)
	}
	switch {
	case s.Outcome.Action != "", s.HookRun.Over, s.Fault != nil, s.Unreadable():
	case running:
		s.Outcome = s.Outcome.With(changeset.Unchanged, "")
	case run.State == readiness.RunFailed:
		s.HookRun.Failed = true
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
func (r *rollout) planBarriers() {
	left := map[hook.Phase][]*step.Step{}
	for _, s := range r.hooks {
		if s.Unfinished() || s.Broken() || !s.HookRun.Over && (s.Changes || s.Unapplied()) {
			phase, install := r.phaseOf(s)
			left[phase], s.HookRun.Event = append(left[phase], s), s.Hook.Occasion(phase, install)
		}
	}
	if len(left) == 0 {
		return
	}
	pre := &step.Barrier{Steps: left[hook.Pre]}
	post := &step.Barrier{Steps: slices.Concat(left[hook.Sync], r.stepsOf(r.Prior)), After: pre, Demand: r.demandOf(left[hook.Post])}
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

// demandOf returns what some post hooks ask of the members. Argo CD always waits for health, and Helm
// only if it is asked to.
func (r *rollout) demandOf(post []*step.Step) step.Demand {
	switch {
	case slices.ContainsFunc(post, func(s *step.Step) bool { return s.Hook.Argo }):
		return step.ReadyUnlessLacking
	case !r.in.Policy.Wait:
		return step.Applied
	case r.install:
		return step.ReadyUnlessOverdue
	}
	return step.ReadyUnlessLacking
}

// phaseOf returns when a hook is next needed.
func (r *rollout) phaseOf(s *step.Step) (_ hook.Phase, install bool) {
	if run := s.Recorded; s.Tracked() && run.IsHook() && run.State != readiness.RunCompleted && run.Phase != hook.Idle {
		return run.Phase, run.Install
	}
	if install = r.install; !s.Hook.In(install) {
		install = !install
	}
	return s.Hook.PhaseAfter(hook.Idle, install), install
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
		earlier = &step.Barrier{Steps: steps, After: earlier, Demand: step.Ready}
	}
}

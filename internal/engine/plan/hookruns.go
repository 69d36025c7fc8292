package plan

import (
	"cmp"
	"slices"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/readiness"
)

// Which run each hook is at. The record has that for a Job or a Pod, and for an object that
// exists only during its events. The live object shows how far the run is, by its stamp, and is
// not removed until the outcome is recorded. So a kill at any moment loses nothing.

func isTracked(s *step.Step) bool { return s.Runs() || s.Transient() }

// startRuns gives each tracked hook an entry for its present trigger.
func (p *Plan) startRuns(r *desired.Rollout, tracked []*step.Step) {
	stale := collections.Filter(tracked, func(s *step.Step) bool { return !s.Recorded.IsHook() || s.Recorded.Hash != s.Trigger })
	if len(stale) == 0 {
		return
	}
	history := map[string]*sourceHistory{}
	for _, s := range p.Steps {
		if s.Release == r.Release {
			history[s.Document.Source] = cmp.Or(history[s.Document.Source], &sourceHistory{}).with(s)
		}
	}
	isNewSet := !slices.ContainsFunc(p.Steps, (*step.Step).Present)
	for _, s := range stale {
		h, was := history[s.Document.Source], s.Recorded
		run := jobrun.Run{Hash: s.Trigger, Source: s.Document.Source, State: readiness.RunDue}
		if r.Release != nil {
			run.Install = r.Release.Install
		} else {
			// A hook for upgrades that is alone in a new file is meant for what the set has already.
			isNew := !h.exists && !p.in.Installed.Has(s.Document.Source) && (h.hasMembers || isNewSet || !s.Hook.In(false))
			run.Install = h.installing || isNew
		}
		if run.Phase = s.Hook.PhaseAfter(hook.Idle, run.Install); !was.IsHook() && was.State == readiness.RunDue {
			run.Phase, run.UID = hook.Idle, was.UID // somebody has asked for it
		} else if run.Phase == hook.Idle || p.hasRunAlready(s, h) {
			run.Phase, run.State = hook.Idle, readiness.RunCompleted
		}
		s.Recorded = run
	}
}

// A sourceHistory is what the steps of one source, or one chart, show of its earlier rollouts.
type sourceHistory struct {
	// exists says that some object does, or has run, and hasMembers that some are no hooks.
	exists, hasMembers bool
	// recorded says that some hook has an entry, and installing that an install has not ended.
	recorded, installing bool
	// changes says that a workload, or any object of a chart, is to change. newRecord is for its record.
	changes, newRecord bool
}

func (h *sourceHistory) with(s *step.Step) *sourceHistory {
	h.exists = h.exists || s.Present() || s.Recorded != jobrun.Run{}
	h.recorded = h.recorded || s.Recorded.IsHook()
	h.installing = h.installing || s.Recorded.Install && s.Recorded.State != readiness.RunCompleted
	switch {
	case s.ChartRecord:
		h.newRecord = s.Outcome.Action != changeset.Unchanged
	case s.Hook == nil:
		h.hasMembers = true
		h.changes = h.changes || s.Changes && (s.Release != nil || s.IsWorkload())
	}
	return h
}

// hasRunAlready reports whether a hook is not to run for a trigger that its entry does not have.
func (p *Plan) hasRunAlready(s *step.Step, h *sourceHistory) bool {
	was := s.Recorded
	switch {
	case p.in.Policy.NoHooks, s.Release != nil && s.Release.Settled:
		return true
	case was.IsHook():
		once := s.CreateOnly || s.Release == nil && !s.Hook.In(false)
		return once && (was.State == readiness.RunCompleted || p.liveRun(s, was).State == readiness.RunCompleted)
	case h.recorded || h.changes:
		return false
	case s.Release != nil && !h.newRecord, p.in.RecordLost:
		return true
	case !s.Present():
		return was.Hash == s.Digest
	}
	// It was applied like any other object, by a release that knew no hooks.
	live, err := s.Decode()
	return err == nil && live.Annotations[object.AnnotationRun] == "" && p.WriteInput(s, Prepared{live, s.Marked(p.in.Set, s.Placed())}).SameManifest()
}

// liveRun returns the status of the live Job or Pod if that is a run's own, and else one that is due.
func (p *Plan) liveRun(s *step.Step, run jobrun.Run) readiness.JobStatus {
	live, _ := s.Decode()
	if live == nil || live.UID == run.UID || live.Annotations[object.AnnotationRun] != run.Stamp() {
		return readiness.JobStatus{State: readiness.RunDue}
	}
	status := readiness.JobStatusOf(live)
	if live.Terminating() && status.State == readiness.RunStarted {
		status.State = readiness.RunDue
	}
	return status
}

// followRun brings the entry of a Job or a Pod up to the live object. It reports whether that is running.
func (p *Plan) followRun(s *step.Step) (running bool) {
	run := &s.Recorded
	if run.State == readiness.RunCompleted || s.Fault != nil || s.Unreadable() {
		return false
	}
	// tend rerun has asked for a hook that had no part in the last rollout.
	if run.Phase == hook.Idle {
		run.Install = !s.Hook.In(false)
		run.Phase = s.Hook.PhaseAfter(hook.Idle, run.Install)
	}
	switch state := p.liveRun(s, *run).State; {
	case state == readiness.RunStarted:
		return true
	case state != readiness.RunDue:
		run.State, run.UID = state, ""
	case !removesFailure(s):
		run.State = readiness.RunDue // to delete a failed one is to ask for another try
	}
	return false
}

// removesFailure reports whether a hook that has failed goes without anybody's doing.
func removesFailure(s *step.Step) bool {
	return s.Release != nil && s.Hook.DeleteOnFailure || fields.Get(s.Tree(), hook.TTLField()...) != nil
}

// cleanupOf returns what is left to do about a tracked hook that has nothing to run. succeeded
// says that all hooks of the rollout that share an event with it have.
func cleanupOf(s *step.Step, succeeded bool) step.Cleanup {
	live, _ := s.Decode()
	if live == nil || s.Paused || live.Paused() || live.Terminating() || live.UID == s.State.Spared {
		return step.NoCleanup
	}
	state := readiness.RunCompleted
	if s.Runs() {
		state = readiness.JobStatusOf(live).State
	}
	ttl, expires := fields.Int(fields.Get(s.Tree(), hook.TTLField()...))
	byPolicy := s.Release != nil && (state == readiness.RunFailed && s.Hook.DeleteOnFailure || state == readiness.RunCompleted && s.Hook.DeleteOnSuccess && succeeded)
	switch m := MemberOf(live); {
	case state == readiness.RunStarted:
	case (byPolicy || expires && ttl == 0) && !m.NeedsConfirming() && m.Policy != object.PruneNever:
		return step.DeleteHook
	case expires && fields.Get(live.Tree, hook.TTLField()...) == nil:
		return step.RestoreTTL
	}
	return step.NoCleanup
}

package plan

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/readiness"
	"github.com/kubetend/tend/internal/wire"
)

// Which run each hook is at. The record has that for a Job or a Pod, and for an object that
// exists only during its events. The live object shows how far the run is, by its stamp, and is
// not removed until the outcome is recorded. So a kill at any moment loses nothing.

// A past is what the steps of a rollout show of the earlier ones.
type past struct {
	// install says that this is no upgrade.
	install bool
	// inherited says that it is new to the set, and that another tool has installed it. fresh says
	// that it is new to the cluster.
	inherited, fresh bool
	// recorded says that some hook has an entry with a trigger.
	recorded bool
	// sameRevision says that the record of its chart needs no write.
	sameRevision bool
	// changing are the sources in which a workload, or any object of a chart, is to change.
	changing sets.Set[string]
}

func (r *rollout) readPast() past {
	p := past{changing: sets.New[string]()}
	var known, installing, upgraded bool
	for _, s := range r.tracked {
		run := s.Recorded
		known = known || s.Present() || run != jobrun.Run{}
		p.recorded = p.recorded || run.IsHook()
		installing = installing || run.Install && !isOver(s.Hook, run)
		upgraded = upgraded || run.IsHook() && !run.Install
	}
	for _, s := range r.stepsOf(r.Members) {
		if s.ChartRecord {
			known, p.sameRevision = known || s.Present(), s.Outcome.Action == changeset.Unchanged
		} else if s.Changes && (r.Release != nil || s.IsWorkload()) {
			p.changing.Insert(s.Document.Source)
		}
	}
	if r.Release != nil {
		p.install, p.inherited = r.Release.Install, !known && (r.Release.Settled || !r.Release.Install)
		return p
	}
	known = known || slices.ContainsFunc(r.stepsOf(r.Witnesses()), (*step.Step).Present)
	p.inherited = !known && r.in.Installed.Has(r.Rollout)
	p.fresh = !known && !p.inherited
	// Hooks that have a new file to themselves are meant for what the set has already.
	p.install = p.fresh && (len(r.Members) > 0 || r.newSet) || installing && !upgraded
	return p
}

// updateEntry gives a tracked hook the entry for its present trigger.
func (r *rollout) updateEntry(s *step.Step) {
	was := s.Recorded
	switch {
	case !was.IsHook() && was.State == readiness.RunDue: // tend rerun has asked for it
		s.Recorded = jobrun.Run{Hash: s.Trigger, State: readiness.RunDue, Phase: hook.Idle, UID: was.UID}
	case was.IsHook() && was.Hash == s.Trigger, r.firstRunStands(s):
	default:
		s.Recorded, s.State.Settled = r.newEntry(s), wire.Meta{}
	}
	if run := &s.Recorded; r.skips(s) && run.IsHook() && !isOver(s.Hook, *run) {
		run.Phase, run.State, run.UID = hook.Idle, readiness.RunCompleted, s.Seen.UID
	}
	if s.Recorded != was || was.IsHook() {
		s.Recorded.Source = s.Document.Source
	}
	// That it is an install has to be recorded at once, as the next pass finds objects.
	unreliable := r.Release == nil && !s.Recorded.Install && (s.Fault != nil || s.Unreadable())
	s.HookRun.Tentative = s.Broken() || unreliable || r.Release != nil && s.Paused
}

// skips reports whether a hook counts as done where it is due: all do under --no-hooks, and in a
// rollback those that are not for one.
func (r *rollout) skips(s *step.Step) bool {
	return r.in.Policy.NoHooks || s.Hook.Rollback && !s.Hook.In(false)
}

// isOver reports whether an entry leaves nothing to run, now or in a later phase.
func isOver(h *hook.Hook, run jobrun.Run) bool {
	return run.State == readiness.RunCompleted && (run.Phase == hook.Idle || h.PhaseAfter(run.Phase, run.Install) == hook.Idle)
}

// firstRunStands reports whether a hook is for one run only, and has had that or is at it.
func (r *rollout) firstRunStands(s *step.Step) bool {
	was, forInstall := s.Recorded, r.Release == nil && !s.Hook.In(false)
	switch {
	case !s.Runs() || !forInstall && !s.CreateOnly, was == jobrun.Run{}:
		return false
	case s.Hook.Rollback && !s.CreateOnly: // so that it runs again when the rollback ends
		return false
	case s.LastRunFailed():
		return !was.IsHook() && was.Hash == s.Digest
	case !was.IsHook():
		return true
	case was.State == readiness.RunCompleted:
		return forInstall || was.Phase != hook.Idle || s.Present()
	}
	// A new manifest may be the fix for a run that is stuck.
	return liveState(s) == readiness.RunStarted && r.isLiveManifest(s)
}

// newEntry returns the first entry of a hook for its trigger.
func (r *rollout) newEntry(s *step.Step) jobrun.Run {
	was := s.Recorded
	run := jobrun.Run{Hash: s.Trigger, State: readiness.RunDue, Install: r.install}
	if r.Release == nil && !s.Hook.In(false) {
		// No upgrade would make up for it.
		run.Install = run.Install || r.fresh || was.State != readiness.RunCompleted || s.LastRunFailed()
	}
	run.Phase = s.Hook.PhaseAfter(hook.Idle, run.Install)
	switch {
	case run.Phase == hook.Idle || r.hasRunUnrecorded(s):
		run.Phase, run.State = hook.Idle, readiness.RunCompleted
		if was.State == readiness.RunCompleted {
			run.UID = was.UID // its failure stays accepted
		}
	case was.IsHook() && hasStampOf(s, s.Trigger):
		run.UID = s.Seen.UID // the files are back at an earlier version, whose run is still there
	}
	return run
}

// hasRunUnrecorded reports whether a hook has run for its trigger although no entry says so: under
// Helm, under a release of tend that knew no hooks, or before the record was lost.
func (r *rollout) hasRunUnrecorded(s *step.Step) bool {
	switch {
	case r.Release != nil && (r.Release.Settled || r.Release.Recovered && !r.changing.Has(s.Document.Source)):
		return true
	// A hook that joins the set for a rollback runs only if that changes something of its source.
	case s.Hook.Woken && !s.Recorded.IsHook():
		return !r.changing.Has(s.Document.Source) && (r.Release == nil || r.sameRevision)
	case r.recorded || r.changing.Has(s.Document.Source):
		return false
	case r.sameRevision || r.in.RecordLost:
		return true
	case !s.Present():
		return s.Recorded.Hash == s.Digest
	}
	return r.isLiveManifest(s)
}

// isLiveManifest reports whether the live object of a hook was made from what is declared now.
func (r *rollout) isLiveManifest(s *step.Step) bool {
	live, _ := s.Decode()
	return live != nil && s.Fault == nil && r.WriteInput(s, Prepared{live, s.Marked(r.in.Set, s.Placed())}).SameManifest()
}

// hasStampOf reports whether the live object of a hook is from a run for a trigger, in any phase.
func hasStampOf(s *step.Step, trigger string) bool {
	live, _ := s.Decode()
	return live != nil && strings.HasPrefix(live.Annotations[object.AnnotationRun], trigger+"/")
}

// liveState returns the state of the live Job or Pod if that is the run of its entry, and else RunDue.
func liveState(s *step.Step) readiness.RunState {
	live, _ := s.Decode()
	if live == nil || !s.Recorded.IsRunOf(live) {
		return readiness.RunDue
	}
	if state := readiness.JobStatusOf(live).State; state != readiness.RunStarted || !live.Terminating() {
		return state
	}
	return readiness.RunDue
}

// followRun brings the entry of a Job or a Pod up to the live object. It reports whether that is running.
func followRun(s *step.Step) (running bool) {
	run := &s.Recorded
	if !s.Runs() || !run.IsHook() || run.State == readiness.RunCompleted {
		return false
	}
	// tend rerun has asked for a hook that had no part in the last rollout.
	if run.Phase == hook.Idle {
		run.Install = !s.Hook.In(false)
		run.Phase = s.Hook.PhaseAfter(hook.Idle, run.Install)
	}
	switch state := liveState(s); {
	case s.Fault != nil || s.Unreadable():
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
	if live == nil || s.Fault != nil || s.Paused || live.Paused() || live.Terminating() || live.UID == s.State.Spared {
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
	case expires && ttl > 0 && fields.Get(live.Tree, hook.TTLField()...) == nil:
		return step.RestoreTTL
	}
	return step.NoCleanup
}

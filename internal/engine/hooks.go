package engine

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/readiness"
)

// What a pass does about hooks besides writing them: it records their runs, says why one has
// failed, and removes those that are done.

// noteHookRuns takes the entries that the plan has given the hooks, to be saved before any write. A
// source that is refused keeps those that it has, so that its next version is judged as this one was.
func (p *Pass) noteHookRuns() {
	for text, run := range p.Record.Ran {
		if !run.IsHook() {
			continue
		}
		key, _ := object.ParseKey(text)
		if o := p.Desired.ByKey[key]; o != nil && o.Fault == nil && !o.Tracked() {
			p.ChangeRun(p.StepOf[o], jobrun.Run{})
		}
	}
	for _, s := range collections.Filter(p.Steps, func(s *step.Step) bool { return s.Tracked() }) {
		key, next := s.Key.String(), s.Recorded
		if s.Refused || s.HookRun.Tentative {
			next = p.Record.Ran[key]
		}
		p.RunChanges.Set(key, p.Record.Ran[key], next)
	}
}

// HookUnsaved reports whether the record lacks the entry that a hook has in this pass.
func (p *Pass) HookUnsaved(s *step.Step) bool {
	return s.Tracked() && s.Recorded != p.Record.Ran[s.Key.String()]
}

// hookReadiness returns the readiness of a hook, unless that is as for any other object.
func (p *Pass) hookReadiness(s *step.Step) (_ readiness.Status, decided bool) {
	switch {
	case s.Unfinished():
		return readiness.Status{Reason: fmt.Sprintf("it has yet to succeed as a %s hook", s.HookRun.Event)}, true
	case s.LastRunFailed(): // before it was run as a hook
		return s.Recorded.Readiness(p.Set, s.Key), !s.Present()
	}
	// Helm waits for no other kind, and a claim that is a hook may never bind.
	return readiness.Status{Ready: true}, s.Ready == "" || !s.Present()
}

// explainFailedHooks adds to the failure of a hook how its container has ended, and the end of its log.
func (p *Pass) explainFailedHooks(ctx context.Context) {
	for _, s := range collections.Filter(p.Steps, func(s *step.Step) bool { return s.HookRun.Failed }) {
		known := &s.State.HookFailure
		if live, _ := s.Decode(); live != nil && live.UID != known.UID {
			*known = step.HookFailure{UID: live.UID, Stamp: live.Annotations[object.AnnotationRun], Why: lookup.WhyFailed(ctx, p.Conn, live)}
		}
		if known.Stamp == s.Recorded.Stamp() {
			s.Fail(plan.HookFailure(p.Set, s, known.Why))
		}
	}
}

// CleanUpHooks deletes the hooks that are done and say so, and gives the others their TTL.
func (p *Pass) CleanUpHooks(ctx context.Context) {
	steps := collections.Filter(p.Steps, func(s *step.Step) bool {
		return s.HookRun.Cleanup != step.NoCleanup && !s.Refused && !p.HookUnsaved(s)
	})
	if len(steps) == 0 || p.Owner.ConfirmDelete(ctx) != nil {
		return
	}
	var members []*plan.Member
	for _, s := range steps {
		live, _ := s.Decode()
		if s.HookRun.Cleanup == step.DeleteHook && p.Set.Owns(live) {
			members = append(members, plan.MemberOf(live))
		} else if s.HookRun.Cleanup == step.RestoreTTL {
			ttl := fields.Tree{"spec": fields.Tree{"ttlSecondsAfterFinished": fields.Get(s.Tree(), hook.TTLField()...)}}
			if _, err := p.Merge(ctx, s.Address(), live.ResourceVersion, ttl); err != nil && !apierr.IsRace(err) && !apierrors.IsNotFound(err) {
				s.Warn("its TTL cannot be set: %s", apierr.ServerText(s.Key.GroupKind, err))
			}
		}
	}
	for _, r := range p.DeleteHooks(ctx, members) {
		switch s := p.StepOf[p.Desired.ByKey[r.Key]]; {
		case r.Deleted && !s.Broken():
			s.Outcome = s.Outcome.With(changeset.Deleted, "it is a hook that is done")
		case r.Status == plan.Failed:
			s.Warn("%s", r.Message)
		case r.Status == plan.Held:
			s.State.Spared = r.UID
			s.Warn("this hook is not deleted, as %s", r.Message)
		}
	}
}

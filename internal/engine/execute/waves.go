package execute

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/ssa"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/engine/uninstall"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/wire"
)

// waves is the state of the writes of one pass.
type waves struct {
	*engine.Pass
	server *Server
	// obstacles has, for each step that another holds back, where that begins.
	obstacles map[*step.Step]obstacle
	// waitsFor has the next link of those that wait.
	waitsFor map[*step.Step]*step.Step
	// blockers has the barriers that have been looked at, and unreached the steps that closed
	// one only because their turn had not come.
	blockers  map[*step.Barrier]*blocker
	unreached []*step.Step
	// slow and unappliedPolicies are the steps of earlier waves that may hold back
	// others which do not name them.
	slow              []*step.Step
	unappliedPolicies []policy

	progress sync.Mutex
	done     int
}

func newWaves(p *engine.Pass, e *Server) *waves {
	w := &waves{Pass: p, server: e, obstacles: map[*step.Step]obstacle{}, waitsFor: map[*step.Step]*step.Step{}, blockers: map[*step.Barrier]*blocker{}}
	if w.done = len(collections.Filter(p.Steps, func(s *step.Step) bool { return !s.Due })); w.done < len(p.Steps) {
		w.advance(0)
	}
	return w
}

func (p *waves) all() [][]*step.Step {
	return collections.Runs(p.Steps, func(s *step.Step) int { return s.Wave })
}

func (p *waves) advance(by int) {
	if p.Options.Progress == nil {
		return
	}
	p.progress.Lock()
	defer p.progress.Unlock()
	p.done += by
	p.Options.Progress(changeset.Progress{Done: p.done, Total: len(p.Steps)})
}

// each calls do in parallel, with a writer for each step. A writer shares only the caches with
// the pass, so it may outlast the pass.
func (p *waves) each(ctx context.Context, steps []*step.Step, dryRun *ssa.DryRun, do func(*ssa.Writer)) {
	if len(steps) == 0 {
		return
	}
	env := &ssa.Env{Cluster: p.Snapshot(), Owner: p.Owner, DryRun: dryRun}
	env.Replacer = p.NewReplacer(env.Cluster, p.Listing, &p.Plan, p.Released)
	parallel.Requests(len(steps), func(i int) {
		defer p.advance(1)
		s := steps[i]
		switch {
		case ctx.Err() != nil:
			s.Outcome = s.Outcome.Waiting(changeset.ForOthers, "was not reached")
			return
		case p.Paused.Load() || p.ProjectPause.IsPaused():
			s.Outcome = s.Outcome.Waiting(changeset.ForOthers, "was not reached before the set was paused")
			return
		}
		p.Observe(s)
		in, err := p.InputOf(s)
		if err != nil {
			s.FailAndBackOff(err, time.Now())
			return
		}
		do(&ssa.Writer{Env: env, Step: s, Input: in, CRDWritten: p.Wrote(s.DefinedBy), NeedsCreated: slices.ContainsFunc(s.Needs, p.Created)})
	})
}

func (p *waves) settleAll(wave []*step.Step) {
	for _, s := range wave {
		p.settle(s)
	}
}

// write converges one step, and waits for its policy to be in force.
func (p *waves) write(ctx context.Context, w *ssa.Writer) {
	untilInForce := p.untilInForce(w.Step)
	write := func(ctx context.Context) {
		if converge(ctx, w); untilInForce != nil && w.Step.Outcome.Action.Wrote() {
			ctx, cancel := context.WithTimeout(ctx, policyPatience)
			defer cancel()
			untilInForce(ctx, w.Env.Cluster)
		}
	}
	if p.Options.SlowWrite == 0 {
		write(ctx)
	} else {
		p.inBackground(ctx, w, write)
	}
}

// converge runs a writer, and remembers how that went.
func converge(ctx context.Context, w *ssa.Writer) {
	s := w.Step
	state, cached := s.State, s.Seen.UID
	err := w.Converge(ctx)
	state.Mendable.Refusal = err
	switch {
	case errors.Is(err, object.ErrOutdated):
		s.Outcome = s.Outcome.Waiting(changeset.ForOthers, "was not reached before its parent changed")
		return
	case errors.Is(err, ssa.ErrJobRunning):
		waitForEnd(s)
		state.StuckCheck.Fail(time.Now(), backoff.ForFailure())
		return
	case err != nil:
		s.Fail(err)
		s.Outcome.Diff = ""
	}

	switch action := s.Outcome.Action; {
	case apierr.IsSchemaMismatch(err) || apierr.IsInvalid(err) || changeset.IsFieldError(err):
		state.BackOff(s.Outcome, cached, time.Now(), backoff.ForInvalid())
	case action == changeset.Failed, state.Foreign && s.Siblings == nil:
		// No watch tells of an object without our label, unless another app has it, so it is looked at again.
		state.BackOff(s.Outcome, cached, time.Now(), backoff.ForFailure())
	case action.Wrote() && !s.Previewed:
		// Its watch brings a parent another pass at once, which would only compare the same again.
		if noteWrite(s); w.AsDeclared && w.Set.Parent != nil {
			state.Settled = s.Seen.Meta
		}
	}
}

// noteWrite records a write. One that the same intent needed before is a repair.
func noteWrite(s *step.Step) {
	state := s.State
	state.ResetBackoff()
	if state.Settled != (wire.Meta{}) && state.PendingAction == "" {
		s.Outcome.Repaired = true
		switch s.Outcome.Action {
		case changeset.Created:
			s.Outcome.Message = "put back, as it had been deleted"
		case changeset.Adopted:
			s.Outcome.Message = cmp.Or(s.Outcome.Message, "put back its marks")
		}
		state.Repaired(time.Now())
	}
	// The next pass checks what the write left, and finds it settled.
	state.Settled = wire.Meta{UID: s.Seen.UID}
}

// settle finishes a step whose wave is over.
func (p *waves) settle(s *step.Step) {
	s.State.Existed = s.State.Existed || s.Present()
	if state := s.State; state.PendingAction != "" && (s.Outcome.Action == changeset.Created || s.Outcome.Action == changeset.Unchanged) {
		s.Outcome.Action, state.PendingAction = state.PendingAction, ""
	}
	p.settleHook(s)
	if s.Postponed && s.Outcome.Pending() {
		p.slow = append(p.slow, s)
	}
	if s.Unapplied() && s.Fault == nil && quirks.IsPolicy(s.Key.GroupKind) {
		p.unappliedPolicies = append(p.unappliedPolicies, policyOf(s))
	}
	if p.isBeingWritten(s) {
		return
	}
	p.EndRun(s)
	if s.Defines == nil || !s.Outcome.Action.Wrote() {
		return
	}
	// A new schema may suit what the old one refused.
	for _, other := range p.Steps {
		if other.DefinedBy == s.Object && other.State.BackingOff(other.Seen.UID, p.Began) && other.Fault == nil && !other.Postponed {
			other.State.ResetBackoff()
			other.Due, other.Outcome = true, other.Object.Outcome()
		}
	}
}

// A Server is the [engine.Executor] that writes. With [changeset.Options.SlowWrite], it outlasts
// a pass, and has to be closed. The zero value is ready.
type Server struct {
	background collections.LockedMap[object.Key, *backgroundWrite]
	// deleteHooks times the next look at one that has not succeeded. No watch shows it, as it is no member.
	deleteHooks backoff.Retry
}

// Apply writes the steps that are due, wave by wave.
func (e *Server) Apply(ctx context.Context, p *engine.Pass) {
	w, served := newWaves(p, e), map[*desired.Object]error{}
	for _, wave := range w.all() {
		due := collections.Filter(wave, func(s *step.Step) bool { return s.Due && w.admit(ctx, s, false) })
		due = p.BeginRuns(ctx, w.makeRoom(w.awaitDefinitions(ctx, due, served)))
		for _, batch := range usedDefinitionsFirst(due, p.Steps) {
			w.each(ctx, batch, nil, func(writer *ssa.Writer) { w.write(ctx, writer) })
		}
		w.settleAll(wave)
		w.allowForAdmissionLag(ctx, wave)
	}
	w.settleBarriers()
	p.CleanUpHooks(ctx)
	if len(served) > 0 {
		p.Cache.RetryUnserved(ctx)
	}
}

// Delete deletes or releases what the gate permits.
func (e *Server) Delete(ctx context.Context, p *engine.Pass) error {
	u := uninstall.Uninstaller{Pruner: p.Pruner, NoHooks: p.Options.NoHooks, Proceed: p.Owner.ConfirmDelete}
	if tell := p.Options.Progress; tell != nil {
		u.Waiting = func(what string) { tell(changeset.Progress{Done: len(p.Steps), Total: len(p.Steps), Waiting: what}) }
	}
	result, err := u.Remove(ctx, &p.Deletes)
	if p.Uninstalls = result.Outcomes; !result.Unfinished || slices.ContainsFunc(result.Outcomes, func(o changeset.Outcome) bool { return o.Action.Wrote() }) {
		e.deleteHooks = backoff.Retry{}
	}
	if result.Unfinished && e.deleteHooks.Due(p.Began) {
		e.deleteHooks.Fail(time.Now(), backoff.ForFailure())
	}
	p.DueBy(e.deleteHooks.Until)
	return err
}

package execute

import (
	"context"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/diff"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/engine/ssa"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/engine/uninstall"
)

// A DryRun is the [engine.Executor] that works out what a [Server] would do.
type DryRun struct{ State *ssa.DryRun }

// Resume skips the objects that may not be read.
func (DryRun) Resume(_ *engine.Pass, s *step.Step) {
	if apierr.IsRBACDenial(s.ListErr) {
		s.Outcome = s.Outcome.With(changeset.Skipped, "unknown, as you may not list its kind")
	}
}

// Apply waits for nothing, but fails what a write would.
func (e DryRun) Apply(ctx context.Context, p *engine.Pass) {
	w := newWaves(p, &Server{})
	for _, wave := range w.all() {
		due := collections.Filter(wave, func(s *step.Step) bool { return s.Due && w.admit(ctx, s, true) })
		w.each(ctx, due, e.State, func(writer *ssa.Writer) { converge(ctx, writer) })
		w.settleAll(wave)
	}
	w.settleBarriers()
	p.WarnOfFailedJobs(ctx)
}

// Delete gives the removals their diffs.
func (DryRun) Delete(ctx context.Context, p *engine.Pass) error {
	p.Uninstalls = uninstall.Uninstaller{Pruner: p.Pruner, NoHooks: p.Options.NoHooks}.Announce(ctx, &p.Deletes)
	for _, r := range collections.Filter(p.Removals, func(r *plan.Removal) bool { return !r.Tombstone && r.Acts() }) {
		if live, err := p.Decode(r.Member); err == nil && r.Status == plan.ToDelete {
			r.Diff = diff.Unified(r.Key, live.Tree, nil, nil)
		} else if err == nil && r.Decision.Action == gate.Withdraw {
			r.Diff = write.WithdrawalDiff(live, p.Set)
		}
	}
	return ctx.Err()
}

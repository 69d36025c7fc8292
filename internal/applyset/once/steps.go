package once

import (
	"context"
	"slices"

	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/changeset"
)

// Steps are what a caller with a lease of its own adds to the passes of a [Run].
type Steps struct {
	// Pass takes the place of [applyset.Reconciler.Pass].
	Pass func(context.Context) (changeset.Report, error)
	// Awaits says what else the run has to wait for after a pass, or returns "".
	Awaits func() string
	// Progress is told what the run waits for.
	Progress func(changeset.Progress)
}

// A Run is the passes of one app of a project, summed up as those of [Apply] are.
type Run struct{ run applyRun }

// NewRun returns a run that has had no pass.
func NewRun(r *applyset.Reconciler, steps Steps) *Run {
	return &Run{applyRun{Reconciler: r, steps: steps}}
}

// Passes runs passes until nothing is left to wait for. It may be called again.
func (r *Run) Passes(ctx context.Context) error {
	r.run.timeout = nil
	defer r.run.recordWaits(ctx)
	return r.run.passes(ctx)
}

// Take takes in a pass that the caller has run, and reports whether [Run.Passes] would go on after that.
func (r *Run) Take(report changeset.Report) (unfinished bool) {
	r.run.take(report)
	return report.Mending || r.run.awaited() != ""
}

// Leaves reports whether any outcome so far is of some kind.
func (r *Run) Leaves(such func(changeset.Outcome) bool) bool {
	return slices.ContainsFunc(r.run.total.Outcomes, such)
}

// Result returns all that the run has done, and fails what it was still waiting for.
func (r *Run) Result(ctx context.Context) changeset.Report {
	r.run.explain(ctx)
	return r.run.result()
}

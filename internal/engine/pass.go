package engine

import (
	"context"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan"
)

// A Pass is one attempt to make the cluster match.
type Pass struct {
	*Engine
	plan.Plan
	Owner     Owner
	Inventory Inventory
	executor  Executor

	// Began is the time of its plan.
	Began time.Time
	// Listing is where the members were looked for.
	Listing cluster.Listing
	// Catalog is what the cluster serves. It is nil for a repair, which deletes nothing.
	Catalog desired.Catalog
	// Released are the objects that the record is to name as released.
	Released []string
	// Uninstalls are the outcomes of the delete hooks of the charts that have left.
	Uninstalls []changeset.Outcome
	// Again is when something that no watch shows needs another look.
	Again time.Time
}

// NewPass returns a pass that has yet to be run.
func (e *Engine) NewPass(executor Executor) *Pass {
	return &Pass{Engine: e, executor: executor, Began: time.Now()}
}

// Run is the one driver: of a whole pass, a repair, and the pass over a parent's children.
// It plans, writes, and deletes. begun says that it got as far as the writes, so that it
// has a report even with an error.
func (p *Pass) Run(ctx context.Context, o Owner, i Inventory, objects []*desired.Object) (begun bool, err error) {
	p.Owner, p.Inventory = o, i
	p.BuildPlan(objects)
	if err := o.Vet(ctx); err != nil {
		return false, err
	}
	if p.Catalog != nil {
		p.noteHookRuns()
		p.settleRemovals(ctx)
	}
	if proceed, err := i.Begin(ctx); !proceed {
		return false, err
	}
	p.explainFailedHooks(ctx)
	p.executor.Apply(ctx, p)
	o.Applied(ctx)
	if p.Catalog != nil {
		err = p.prune(ctx)
	}
	return true, i.Commit(ctx, err)
}

// DueBy asks for another pass at t, unless that is zero.
func (p *Pass) DueBy(t time.Time) { p.Again = backoff.Sooner(p.Again, t) }

// Report returns the outcomes of the pass, and when the next pass is due.
func (p *Pass) Report() changeset.Report {
	report := changeset.Report{
		Outcomes: make([]changeset.Outcome, 0, len(p.Steps)+len(p.Removals)),
		Problems: p.Input.Problems, Record: p.Record.Meta.UID, Again: backoff.Sooner(p.Again, p.Next()),
	}
	report.Warnings = slices.Clone(p.Input.Warnings)
	for _, s := range p.Steps {
		report.Add(s.Outcome)
	}
	report.Outcomes = append(append(report.Outcomes, p.Uninstalls...), plan.Outcomes(p.Removals)...)
	for _, informer := range p.Cache.Informers {
		if informer.Err != nil {
			report.AgainBy(informer.Retry.Until)
		}
	}
	return report
}

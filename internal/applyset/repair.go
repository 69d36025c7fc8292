package applyset

// The short pass, which looks only at the objects that have changed since a whole one.

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/applyset/vet"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/object"
)

// Repair is [Reconciler.Pass] for just the objects that have changed since the last
// pass, in the cluster or by [Reconciler.Revise] or [Reconciler.Extend], and reports only on those. It never
// deletes, and leaves the record alone.
//
// It reports false, and does nothing, if more than those objects may need a look.
// A whole pass is then due, as it is after a report that says so.
func (r *Reconciler) Repair(ctx context.Context) (changeset.Report, bool) {
	steady := r.steady
	r.Cache.Acknowledge()
	touched := r.Touched.Take()
	p := r.newFilePass(r.server, r.store)
	if r.steady = nil; steady == nil || !steady.lasts(p.Began) || r.Cache.Broken() || r.charts.HasNews() || r.app != nil && r.app.Siblings.Stale() {
		return changeset.Report{}, false
	}
	var objects []*desired.Object
	for key := range touched {
		o := r.Desired.ByKey[key]
		if o == nil || steady.needsFullPass.Has(o) || r.charts.Reads(key) {
			return changeset.Report{}, false
		}
		objects = append(objects, o)
	}
	slices.SortFunc(objects, func(a, b *desired.Object) int { return cmp.Or(cmp.Compare(a.Wave, b.Wave), a.Key.Compare(b.Key)) })

	_, _ = p.Run(ctx, repairPass{p}, repairPass{p}, objects) // Only an inventory or a delete fails a pass.
	if slices.ContainsFunc(p.Steps, func(s *step.Step) bool { return !s.InOrder() }) {
		return p.partialReport(nil, p.Began), true
	}
	report := p.partialReport(steady.revised, steady.until)
	report.Added, steady.added = steady.added, 0
	clear(steady.revised)
	r.steady = steady
	return report, true
}

// A repairPass leaves the record alone, as that has the kinds and namespaces of its objects already.
type repairPass struct{ *filePass }

func (p repairPass) Advise(*plan.Input) {}

func (p repairPass) Vet(ctx context.Context) error {
	vet.Sources(ctx, p.Pass, false)
	return nil
}

func (p repairPass) Begin(context.Context) (bool, error) { return true, nil }

func (p repairPass) Applied(ctx context.Context) { p.CheckReadiness(ctx) }

func (p repairPass) Commit(_ context.Context, err error) error { return err }

// partialReport reports on the steps, and on every object of the sources that were revised.
func (p *filePass) partialReport(revised map[string][]*desired.Object, again time.Time) changeset.Report {
	report := changeset.Report{Partial: true, Revised: slices.Sorted(maps.Keys(revised)), Record: p.Record.Meta.UID, Again: again}
	for _, source := range report.Revised {
		for _, o := range revised[source] {
			if s := p.StepOf[o]; s != nil {
				report.Add(s.Outcome)
			} else {
				report.Add(o.Outcome().With(changeset.Unchanged, ""))
			}
		}
	}
	for _, s := range p.Steps {
		if revised[s.Document.Source] == nil {
			report.Add(s.Outcome)
		}
	}
	return report
}

// A steadyState is what a whole pass leaves for the repairs that follow it.
type steadyState struct {
	// until is when the next whole pass is due; zero for never.
	until time.Time
	// needsFullPass are the objects whose changes may concern more than themselves.
	needsFullPass sets.Set[*desired.Object]
	// troubled are the sources with an object that is not in order, is declared twice, or has left.
	troubled sets.Set[string]
	// deletesPending says that something has left the set, and may yet be deleted.
	deletesPending bool
	// revised has the objects of the sources that were revised since the last report.
	revised map[string][]*desired.Object
	// added counts those of them that are new.
	added int
}

func (s *steadyState) lasts(now time.Time) bool { return s.until.IsZero() || now.Before(s.until) }

// steadyAfter returns nil if a change to any object may decide on a delete.
func (p *filePass) steadyAfter(report changeset.Report) *steadyState {
	if slices.ContainsFunc(p.Removals, func(r *plan.Removal) bool { return r.Hold == changeset.HoldNeeded || r.Hold == changeset.HoldDelay }) {
		return nil
	}
	steady := &steadyState{
		until: report.Again, needsFullPass: sets.New[*desired.Object](), troubled: sets.New(p.Desired.Overlapping...),
		revised: map[string][]*desired.Object{},
	}
	for _, r := range p.Removals {
		steady.deletesPending = steady.deletesPending || r.Status != plan.Left
		steady.troubled.Insert(r.Source)
	}
	unsettled := func(o *desired.Object) bool { return !p.StepOf[o].InOrder() }
	refused := slices.ContainsFunc(p.Steps, func(s *step.Step) bool { return s.State.Mendable.Refusal != nil })
	// A post hook or a later sync wave may be waiting for any of them to be ready.
	underWay := slices.ContainsFunc(p.Steps, func(s *step.Step) bool { return len(s.Behind) > 0 && !s.InOrder() })
	for _, s := range p.Steps {
		holdsOthers := s.IsContainer() || underWay && s.Sequenced || refused && step.IsRule(s.Key.GroupKind)
		// Whether an object may be replaced, which deletes it, depends on all others.
		if holdsOthers || s.Hook != nil || s.Replace || s.RunsOnce || s.Refused || s.Contested || !s.InOrder() || len(s.Awaits) > 0 || slices.ContainsFunc(s.Needs, unsettled) {
			steady.needsFullPass.Insert(s.Object).Insert(s.Awaits...)
		}
		if !s.InOrder() {
			steady.troubled.Insert(s.Document.Source)
		}
	}
	// The record names these until they are seen to be members again.
	for _, text := range p.Released {
		key, _ := object.ParseKey(text)
		steady.needsFullPass.Insert(p.Desired.ByKey[key])
	}
	return steady
}

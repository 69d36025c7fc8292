package engine

// What a pass gathers for its plan. All of it comes from the cache, with no request.

import (
	"slices"
	"time"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
)

// BuildPlan observes some declared objects, and the members that have left, and plans anew.
func (p *Pass) BuildPlan(objects []*desired.Object) {
	p.Began = time.Now()
	p.RunChanges.DropSettled(p.Record.Ran)
	p.forgetConverted()
	in := plan.Input{
		Set: p.Set, Problems: p.Input.Problems, Released: p.Record.Released, AbsentSince: p.absentSince, Now: p.Began,
		Policy: plan.Policy{
			PruneDelay: p.Options.PruneDelay, TakeOver: p.Options.TakeOver, AskOwners: p.Options.AskOwners, Additions: p.Options.Additions,
			NoHooks: p.Options.NoHooks, Wait: p.Options.Wait,
		},
		Steps: make([]step.Step, len(objects)),
	}
	for i, o := range objects {
		s := &in.Steps[i]
		s.Object, s.State, s.Outcome = o, p.States[o.Key], o.Outcome()
		if o.Fault == nil {
			p.Observe(s)
		}
		p.executor.Resume(p, s)
		// An entry that an earlier pass did not save is worked out again.
		if p.observeRun(s); o.Tracked() {
			s.Recorded = p.Record.Ran[o.Key.String()]
		}
	}
	before := p.Candidates
	if p.Catalog != nil {
		p.observeLeft(&in)
		in.Rollouts, in.SyncWaves = p.Desired.Rollouts, p.Desired.SyncWaves
	}
	p.Owner.Advise(&in)
	p.Plan = plan.Build(in)
	if p.Catalog != nil {
		p.retryIfAnyHasGone(before)
	}
}

// Observe reads the object of a step from the cache.
func (p *Pass) Observe(s *step.Step) {
	informer := p.InformerOf(s.Resource, s.Key.Namespace)
	s.Seen, s.ListErr = store.Item{}, informer.Err
	if item := informer.Get(s.Key.Namespace, s.Key.Name); item != nil {
		s.Seen = *item
	}
}

// observeLeft adds to in the members that are no longer declared, and what bears on their deletes.
func (p *Pass) observeLeft(in *plan.Input) {
	p.Released = collections.Filter(p.Record.Released, func(text string) bool {
		key, _ := object.ParseKey(text)
		again := p.Desired.ByKey[key]
		if again == nil || again.Fault != nil {
			return true
		}
		// A shared cache shows it even before it is adopted.
		item := p.InformerOf(again.Resource, key.Namespace).Get(key.Namespace, key.Name)
		return item == nil || item.Labels.Get(object.LabelPartOf) != p.Set.Label()
	})
	left := slices.Concat(p.Undeclared(p.Listing, p.Desired.ByKey), plan.Tombstones(p.Record.Ran, p.Desired))
	in.Removals, in.Bystanders = plan.NewRemovals(left, p.Record.Waiting, in.Now), p.Bystanders(p.Released)
	in.Gate = gate.Input{Mode: gate.Mode(p.Options.Prune), Kept: p.Input.Kept, Doubts: p.Record.Doubts, UnknownKinds: p.Listing.UnknownKinds()}
	if p.Findings != nil {
		in.Gate.Findings = p.Findings.Findings
	}
}

// InputOf returns all that the decision on a step's object rests on. It decodes the object,
// so it is not for every step of every pass.
func (p *Pass) InputOf(s *step.Step) (write.Input, error) {
	live, err := s.Decode()
	p.observeRun(s)
	return p.WriteInput(s, plan.Prepared{Live: live, Body: p.Owner.Body(s.Object, live)}), err
}

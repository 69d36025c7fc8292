package children

import (
	"context"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
)

// ensureWitness gives the parent a witness for as long as it needs one, and sets
// [parents.Parent.Witnessed]. A child that is yet to be written is no evidence, as it may
// wait or fail. provisional says that there is such a child, or one that has left, so that the
// pass may make the witness needless.
func (p *childPass) ensureWitness(ctx context.Context) (provisional bool, err error) {
	parent, w := p.parent, &p.reconciler.witness
	at := parent.WitnessAddress(p.caches)
	present, coming, needed := false, false, p.needsEvidence()
	if needed {
		present, coming = p.nearEvidence()
	}
	if needed && !present {
		// A refusal may be over, and what this pass writes should not go without a witness.
		if slices.ContainsFunc(p.Steps, func(s *step.Step) bool { return s.Due && s.Outcome.Action == "" }) || slices.ContainsFunc(p.Removals, (*plan.Removal).Acts) {
			w.Retry.Until = p.Began
		}
		err = p.members.RequireWitness(ctx, p.Listing, at, w, p.Began)
		if parent.Witnessed = w.Err == nil; !parent.Witnessed && !apierr.IsRejection(w.Err) {
			p.awaitWitness(w.Retry.Until)
		}
		return coming || len(p.Removals) > 0, err
	}
	if w.Err != nil {
		*w = parents.WitnessState{}
	}
	if w.Exists || p.members.StoredWitness(at) != nil {
		p.DueBy(p.members.DismissWitness(ctx, at, w, p.Began))
	}
	parent.Witnessed = present
	return false, nil
}

// awaitWitness holds back the creation of children elsewhere until the next try at a
// witness. They would lack their mark, and so outlive a parent that is deleted unseen.
func (p *childPass) awaitWitness(retry time.Time) {
	for _, s := range p.Steps {
		if s.Due && !s.Present() && !p.parent.Near(s.Key) {
			s.WaitForOthers("waits for the object that shows how its parent is deleted")
			p.DueBy(retry)
		}
	}
}

// needsEvidence reports whether some child elsewhere would be deleted with the parent.
func (p *childPass) needsEvidence() bool {
	parent := p.parent
	goes := func(s *step.Step) bool {
		if s.Fault != nil || parent.Near(s.Key) {
			return false
		}
		live, _ := s.Decode()
		return parent.BindingOf(s.Key, s.Tree(), live).Cascades
	}
	// The first plan of a term has no findings, so its holds alone do not show which children own data.
	leaves := func(r *plan.Removal) bool {
		if !r.Remains() || parent.Near(r.Key) || r.Hold == changeset.HoldData {
			return false
		}
		live, err := p.Decode(r.Member)
		return err != nil || parent.BindingOf(r.Key, nil, live).Cascades
	}
	return p.members.AnyMarked(p.Listing) || slices.ContainsFunc(p.Steps, goes) || slices.ContainsFunc(p.Removals, leaves)
}

// nearEvidence reports whether a declared child has an owner reference that would show
// an orphaning delete, or is about to get one.
func (p *childPass) nearEvidence() (present, coming bool) {
	parent := p.parent
	for _, s := range p.Steps {
		if s.Fault != nil || !parent.Near(s.Key) || parents.GoesByItself(s.Key) {
			continue
		}
		live, err := s.Decode()
		if err != nil || live != nil && live.Terminating() {
			continue
		}
		var declared fields.Tree
		if s.Due {
			declared = s.Tree()
		}
		if !parent.BindingOf(s.Key, declared, live).Reference {
			continue
		}
		if live != nil && p.Set.Owns(live) && slices.ContainsFunc(live.OwnerReferences, parent.IsReference) {
			return true, false
		}
		coming = coming || s.Due
	}
	return false, coming
}

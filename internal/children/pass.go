package children

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/object"
)

// A childPass is the [engine.Owner] and the [engine.Inventory] of one pass over a parent's children.
type childPass struct {
	*engine.Pass
	reconciler *Reconciler
	parent     *parents.Parent
	members    *parents.ChildSet
	caches     parents.KindCaches
	children   Declared

	// deletedFirst are the outcomes of the deletes that come before the writes.
	deletedFirst []changeset.Outcome
	// provisional says that the writes may make the witness needless.
	provisional bool
	// swept and sweepErr are what became of the children of earlier parents of the name.
	swept    changeset.Report
	sweepErr error
}

// Body returns a child as it is sent, with its marks and its binding to the parent.
func (p *childPass) Body(t *desired.Object, live *object.Live) desired.Body {
	obj := t.Placed()
	p.parent.SetOwner(t.Key, obj, live)
	return p.parent.Bind(t.Key, t.Marked(p.Set, obj), live)
}

// ConfirmRestore checks that the parent is as it was read, before a child is put back.
func (p *childPass) ConfirmRestore(ctx context.Context) error { return p.parent.Confirm(ctx) }

// ConfirmDelete checks that the parent is as it was read, before children are deleted.
func (p *childPass) ConfirmDelete(ctx context.Context) error { return p.parent.Confirm(ctx) }

// Advise gives the plan the children as they are sent. It tells the gate that the members are
// children, and which are named for deletion.
func (p *childPass) Advise(in *plan.Input) {
	in.Prepared = map[*desired.Object]plan.Prepared{}
	for i := range in.Steps {
		s := &in.Steps[i]
		// A child of an unknown kind that names no namespace may well belong in its parent's.
		if s.Fault != nil && s.Resource.Empty() && s.Key.Namespace == "" {
			in.Gate.Invalid = sets.New(p.Set.Namespace)
		}
		if s.NeedsComparing() {
			if live, err := s.Decode(); err == nil {
				in.Prepared[s.Object] = plan.Prepared{Live: live, Body: p.Body(s.Object, live)}
				if live != nil {
					s.Summarize(live)
				}
			}
		}
	}
	in.Gate.Purpose = gate.LeftParent
	for _, r := range in.Removals {
		// An incomplete declaration keeps every child whose source is the parent. A child
		// that is named for deletion gets no source, so that it is not kept.
		if r.Asked.Named, r.Asked.Source = p.parent.Named.Has(r.Key), p.parent.Key.String(); r.Asked.Named {
			r.Asked.Source = ""
		}
	}
}

// Begin writes what must be in place before the first apply, and cleans up after earlier
// parents of the name.
func (p *childPass) Begin(ctx context.Context) (proceed bool, err error) {
	if err = p.addFinalizer(ctx); err == nil {
		p.provisional, err = p.ensureWitness(ctx)
	}
	if err == nil {
		p.swept, p.sweepErr = p.sweepEarlier(ctx)
	}
	return err == nil, err
}

// SaveRuns records the runs of Jobs in the parent's state annotation.
func (p *childPass) SaveRuns(ctx context.Context) error {
	ran := p.Runs()
	switch err := p.parent.SaveRuns(ctx, ran); {
	case err == nil:
		p.Record.Ran = ran
	case errors.Is(err, object.ErrOutdated):
		return err
	}
	// A webhook on the parent may be down until this very Job has run. The
	// operator keeps the entry in memory, and reports that it cannot record it.
	return nil
}

// Applied does nothing, as a parent records nothing between the applies and the deletes.
func (p *childPass) Applied(context.Context) {}

// Commit updates the bindings of the children, and removes from the parent what they no
// longer need. It does neither after an error.
func (p *childPass) Commit(ctx context.Context, err error) error {
	if err == nil && p.parent.Outdated.Load() {
		err = object.ErrOutdated
	}
	if err == nil && p.provisional {
		_, err = p.ensureWitness(ctx)
	}
	if err == nil {
		err = p.updateBindings(ctx)
	}
	if err == nil {
		err = p.removeFinalizer(ctx)
	}
	return err
}

// sweepEarlier cleans up the children that earlier parents of this name have left, and
// that this one does not declare. It comes before the applies, since those put back the
// owner references whose absence would show that the children were orphaned.
func (p *childPass) sweepEarlier(ctx context.Context) (changeset.Report, error) {
	parent, others := p.parent, false
	for resource, item := range p.Labelled(p.Listing) {
		others = others || p.Desired.ByKey[object.KeyOf(resource, item.Meta)] == nil && p.Candidates[item.UID] == nil
	}
	if !others || p.children.Incomplete || p.children.Unchanged {
		return changeset.Report{}, nil
	}
	wanted := func(key object.Key) bool { return p.Desired.ByKey[key] != nil }
	return parent.Sweep(ctx, p.caches, parents.Deletion{}, wanted, func() error { return parent.Confirm(ctx) })
}

// markUnready reports each child that is not ready as waiting. Unlike
// [engine.Pass.CheckReadiness] it holds back no delete, as an old child may be what is in
// the way of a new one.
func (p *childPass) markUnready(ctx context.Context) {
	for _, s := range p.Steps {
		if s.Broken() || s.Outcome.Wait != changeset.NoWait {
			continue
		}
		if r := p.Readiness(ctx, s); !r.AtRest() {
			s.Outcome = s.Outcome.Waiting(changeset.ForReadiness, "is not ready: "+r.Reason)
		}
	}
}

package prune

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/wire"
)

// NotReached is the message of a removal that was not tried, as an error ended the run.
const NotReached = "the run ended before it was reached"

// Remove carries out some removals that have passed [Pruner.Consult], and leaves the result
// in each. proceed, which may be nil, is asked before each batch. An error stops the deletes.
func (p *Pruner) Remove(ctx context.Context, d *plan.Deletes, proceed func(context.Context) error) error {
	for _, wave := range collections.Runs(collections.Filter(d.Removals, (*plan.Removal).Acts), func(r *plan.Removal) quirks.Stage { return quirks.StageOf(r.GroupKind) }) {
		p.reconsider(ctx, d)
		// A batch is sent at once, so none of its requests waits while the set is paused.
		for batch := range slices.Chunk(collections.Filter(wave, (*plan.Removal).Acts), parallel.MaxRequests) {
			if err := mayProceed(ctx, d, proceed); err != nil {
				return err
			}
			parallel.Requests(len(batch), func(i int) { p.RemoveOne(ctx, batch[i]) })
			for _, r := range batch {
				r.Deleted = r.Status == plan.Gone || r.Status == plan.Terminating
			}
			if slices.ContainsFunc(batch, (*plan.Removal).Unanswered) {
				plan.Abandon(d.Removals, "it waits for the server to answer other deletes")
				return ctx.Err()
			}
		}
	}
	return ctx.Err()
}

// mayProceed returns why the deletes must stop, if they must, and then abandons them.
func mayProceed(ctx context.Context, d *plan.Deletes, proceed func(context.Context) error) error {
	err := ctx.Err()
	if err == nil && proceed != nil {
		err = proceed(ctx)
	}
	if errors.Is(err, inventory.ErrPaused) {
		plan.Abandon(d.Removals, "the set was paused before it was reached")
	} else if err != nil {
		plan.Abandon(d.Removals, NotReached)
	}
	return err
}

// reconsider holds the removals that the results so far forbid.
func (p *Pruner) reconsider(ctx context.Context, d *plan.Deletes) {
	objections := d.Objections()
	if p.Patience > 0 && slices.ContainsFunc(d.Removals, func(r *plan.Removal) bool { return objections[r].Hold == changeset.HoldFinalizing }) {
		p.AwaitFinalized(ctx, d)
		objections = d.Objections()
	}
	for r, decision := range objections {
		r.Follow(decision)
	}
}

// RemoveOne deletes or releases exactly the version that was decided on. If the object has
// changed since, it goes on only if its facts are the same.
func (p *Pruner) RemoveOne(ctx context.Context, r *plan.Removal) {
	if r.Tombstone {
		r.Status = plan.Gone
		return
	}
	act, verb := p.deleteMember, "delete"
	if r.Status == plan.ToRelease {
		act, verb = p.release, "release"
	}
	err := apierr.ErrChanged
	for range cluster.MaxConflicts {
		if err = act(ctx, r); !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
			break
		}
		var now *object.Live
		if now, err = p.Fetch(ctx, r.Address()); err != nil || !p.recheck(r, now) {
			break
		}
		err = apierr.ErrChanged
	}
	if errors.Is(err, errUnanswered) {
		r.Postpone()
	} else if err != nil {
		r.Status, r.Message = plan.Failed, fmt.Sprintf("cannot %s it: %s", verb, apierr.ServerText(r.GroupKind, err))
	}
}

// recheck updates a removal from the object as it is now, which is nil if it is gone, and
// reports whether the removal is still to be done.
func (p *Pruner) recheck(r *plan.Removal, now *object.Live) bool {
	switch {
	case now == nil:
		r.Status = plan.Gone
		p.Forget(r.Resource, r.Key, r.UID)
	case now.UID != r.UID || !p.Set.Owns(now):
		r.Status, r.Message = plan.Lost, "it has been created anew or taken by somebody else since it was read"
	default:
		later := plan.MemberOf(now)
		if !r.SameFacts(later) {
			r.Status, r.Message = plan.Left, "it has been paused or changed since it was read"
		}
		r.Update(later)
	}
	return r.Acts()
}

func (p *Pruner) deleteMember(ctx context.Context, r *plan.Removal) error {
	propagation := metav1.DeletePropagationBackground
	if p.Set.Parent != nil {
		propagation = metav1.DeletePropagationForeground
	}
	remains, err := p.Delete(ctx, r.Member, propagation)
	switch {
	case err != nil:
		return err
	case remains == nil:
		r.Status = plan.Gone
	default:
		r.Update(plan.MemberOf(remains))
		r.Status, r.Message = plan.Terminating, "it "+r.Lingering
	}
	return nil
}

// Delete is the one place where a member is deleted. It returns the object if
// that is still there, terminating.
func (p *Pruner) Delete(ctx context.Context, m *plan.Member, propagation metav1.DeletionPropagation) (*object.Live, error) {
	remains, err := p.Background.send(ctx, m, func(ctx context.Context) (*wire.Object, error) {
		return p.Conn.Delete(ctx, m.Address(), conn.DeleteOptions{UID: m.UID, ResourceVersion: m.Version, Propagation: propagation})
	})
	if err != nil {
		return nil, err
	}
	if remains != nil {
		return p.Learn(m.Resource, *remains)
	}
	p.Forget(m.Resource, m.Key, m.UID)
	return nil, nil
}

// AwaitFinalized waits for the custom resources that are terminating. It polls one
// at a time, as all have to go.
func (p *Pruner) AwaitFinalized(ctx context.Context, d *plan.Deletes) {
	ctx, cancel := context.WithTimeout(ctx, p.Patience)
	defer cancel()
	for _, r := range d.Removals {
		if r.Status != plan.Terminating || r.Class != gate.Custom || ctx.Err() != nil {
			continue
		}
		backoff.Poll(ctx, func() bool {
			if now, err := p.Fetch(ctx, r.Address()); err == nil && (now == nil || now.UID != r.UID) {
				r.Status, r.Message = plan.Gone, ""
				p.Forget(r.Resource, r.Key, r.UID)
			}
			return r.Status == plan.Gone
		})
	}
}

package engine

// The deletes of a pass.

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/engine/step"
)

// A failedDelete is not tried again until it is due.
type failedDelete struct {
	backoff.Retry
	message string
}

// settleRemovals decides on the deletes once the owner has vetted the plan. What happens to
// the writes can only hold more of them back.
func (p *Pass) settleRemovals(ctx context.Context) {
	p.Reconsider(p.Bystanders(p.Released))
	// Released objects are not watched. They are read before any delete, and now
	// and then while they may be what holds one.
	depends := func(r *plan.Removal) bool {
		return r.Status == plan.ToDelete || (r.Hold == changeset.HoldNeeded || r.Hold == changeset.HoldInUse) && p.releasedCheck.Due(p.Began)
	}
	if len(p.Released) > 0 && slices.ContainsFunc(p.Removals, depends) {
		p.Released = p.LookUpReleased(ctx, p.Catalog, p.Released)
		p.Reconsider(p.Bystanders(p.Released))
		p.releasedCheck.Fail(p.Began, backoff.ForFailure())
	}
	p.absentSince = p.TimeAbsences()
}

// retryIfAnyHasGone makes the next try of each object that has failed due at once if
// one of the earlier candidates is gone, as that may have been what was in its way.
func (p *Pass) retryIfAnyHasGone(earlier map[types.UID]*plan.Member) {
	for uid, l := range earlier {
		if p.Candidates[uid] != nil || p.Desired.ByKey[l.Key] != nil {
			continue
		}
		for _, s := range p.Steps {
			if s.State.BackingOff(s.Seen.UID, p.Began) {
				s.State.Retry.Until = p.Began.Add(time.Nanosecond)
			}
		}
		return
	}
}

// prune carries out the removals, if the applies allow it.
func (p *Pass) prune(ctx context.Context) error {
	if len(p.Removals) == 0 && !p.Background.Busy() {
		p.Findings = nil
		return ctx.Err()
	}
	planned := p.Review(p.Bystanders(p.Released), p.NamespacesOf((*step.Step).Broken))
	if p.Findings = p.Consult(ctx, &p.Deletes, p.Findings); p.Findings != nil {
		p.DueBy(p.Findings.Until)
	}
	p.HoldAsPlanned(planned)
	p.absentSince = p.TimeAbsences()
	p.collectDeletes()
	for _, r := range p.Removals {
		if retry := p.DeleteRetries[r.ID]; r.Acts() && retry != nil && !retry.Due(p.Began) {
			r.Status, r.Message = plan.Failed, retry.message
			p.DueBy(retry.Until)
		}
	}
	if !slices.ContainsFunc(p.Removals, (*plan.Removal).Busy) {
		return ctx.Err()
	}
	err := p.executor.Delete(ctx, p)
	if errors.Is(err, inventory.ErrPaused) {
		err = nil
	}
	// A failure stands until its retry has an answer, so that the retry is no news.
	for _, r := range collections.Filter(p.Removals, (*plan.Removal).Unanswered) {
		if retry := p.DeleteRetries[r.ID]; retry != nil {
			r.Status, r.Hold, r.Message = plan.Failed, "", retry.message
		}
	}

	retries := map[types.UID]*failedDelete{}
	for _, r := range collections.Filter(p.Removals, func(r *plan.Removal) bool { return r.Status == plan.Failed }) {
		retry := cmp.Or(p.DeleteRetries[r.ID], &failedDelete{})
		if retries[r.ID] = retry; retry.Due(p.Began) {
			retry.message = r.Message
			retry.Fail(time.Now(), backoff.ForFailure())
		}
		p.DueBy(retry.Until)
	}
	p.DeleteRetries = retries
	return err
}

// collectDeletes stops the deletes in the background that the gate no longer permits,
// and has the pass report those that the cache already shows to be done.
func (p *Pass) collectDeletes() {
	p.Background.Stop(func(b *prune.BackgroundDelete) bool {
		r := &plan.Removal{Member: b.Member, Status: plan.Gone}
		i := slices.IndexFunc(p.Removals, func(r *plan.Removal) bool { return r.UID == b.UID })
		if i >= 0 {
			r = p.Removals[i]
		}
		switch {
		case r.Status == plan.ToDelete:
			return false
		case r.Status != plan.Gone && r.Status != plan.Terminating:
			return true
		case !b.Ended():
			return false // the watch is ahead of the answer
		case b.Err == nil:
			if r.Deleted = true; i < 0 {
				p.Removals = append(slices.Clip(p.Removals), r)
			}
		}
		return true
	})
}

package manage

import (
	"context"
	"errors"
	"fmt"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/object"
)

// Delete removes a set's objects and then, if nothing is left, its record.
func Delete(ctx context.Context, c *conn.Conn, set object.Set, options RemoveOptions) (changeset.Report, error) {
	s, err := openSet(ctx, c, set)
	if err != nil {
		return changeset.Report{}, err
	}
	s.noHooks = options.NoHooks
	// A set that an earlier delete has paused, beside a sync loop, may be deleted again.
	if s.Record.Paused && !s.Record.Deleted {
		return changeset.Report{}, errors.New("the set is paused, so nothing of it is deleted; run tend resume first")
	}
	confirmed, err := s.planDelete(ctx)
	if err != nil || options.DryRun {
		return s.reportOn(confirmed), err
	}
	if options.Confirm != nil && len(confirmed.Removals) > 0 {
		if err := options.Confirm(confirmed.outcomes()); err != nil {
			return changeset.Report{}, err
		}
	}

	var report changeset.Report
	err = s.hold(ctx, "delete", func(ctx context.Context, term *lease.Term) (err error) {
		report, err = s.deleteMembers(ctx, confirmed, term)
		return err
	})
	if !errors.Is(err, errSynced) {
		return report, err
	}
	warning := fmt.Sprintf("%v; so the set stays, paused. Stop the loop and run tend delete again, or have it create everything anew with tend resume", err)
	if _, err = SetPausedAt(ctx, c, object.RecordAddress(s.Set), true); err == nil {
		report, err = s.deleteMembers(ctx, confirmed, nil)
		report.Warn("", 0, warning)
	}
	return report, err
}

func (s *liveSet) planDelete(ctx context.Context) (*deletePlan, error) {
	c, err := s.planRemovals(ctx, nil, func(members []*plan.Member) ([]*plan.Member, error) { return members, nil })
	if err == nil {
		err = s.decideOn(ctx, c)
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// deleteMembers looks again, and deletes what is confirmed. term is nil beside a
// sync loop, which may have been creating an object when it was paused; so then
// it looks once more afterwards.
func (s *liveSet) deleteMembers(ctx context.Context, confirmed *deletePlan, term *lease.Term) (changeset.Report, error) {
	round := func() (*deletePlan, error) {
		if err := s.reopen(ctx); err != nil {
			return nil, err
		}
		planned, err := s.planDelete(ctx)
		if err == nil {
			err = s.markDeleted(ctx)
		}
		if err != nil {
			return nil, err
		}
		planned.confine(confirmed)
		return planned, s.remove(ctx, planned)
	}
	first, err := round()
	last := first
	if err == nil && term == nil {
		last, err = round()
	}
	switch {
	case err != nil:
	case term != nil && first.cleared():
		err = s.uninstall(ctx, first, term)
	default:
		err = s.recordRemains(ctx, last)
	}
	return s.reportOn(first), err
}

// markDeleted comes before the first delete.
func (s *liveSet) markDeleted(ctx context.Context) error {
	return s.Save(ctx, func(r *inventory.Record) {
		r.Deleted, r.Errors, r.Ran, r.Charts, r.Held, r.Waiting, r.Missing, r.MoreMissing = true, nil, nil, nil, nil, nil, nil, 0
	})
}

// recordRemains records what a delete has had to leave.
func (s *liveSet) recordRemains(ctx context.Context, done *deletePlan) error {
	return s.Save(ctx, func(r *inventory.Record) {
		r.Held, r.Errors = inventory.GroupHolds(plan.HeldAmong(done.Removals)), inventory.RecordedErrors(changeset.Failures(done.outcomes()))
	})
}

package manage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/uninstall"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/object"
)

// Prune deletes what the last pass held: all, or the objects that are named.
//
// It takes no lease. A pass takes an object's hold back before it writes that
// object, and the record is read again after the confirmation.
func Prune(ctx context.Context, c *conn.Conn, set object.Set, objects []string, options RemoveOptions) (changeset.Report, error) {
	s, err := openSet(ctx, c, set)
	if err != nil {
		return changeset.Report{}, err
	}
	s.noHooks = options.NoHooks
	planned, err := s.planPrune(ctx, objects)
	if err != nil || options.DryRun {
		return s.reportOn(planned), err
	}
	later := s.deferred(planned)
	if options.Confirm != nil && (len(later) > 0 || slices.ContainsFunc(planned.Removals, (*plan.Removal).Acts)) {
		if err := options.Confirm(slices.Concat(planned.hooks, toConfirm(planned.Removals, later))); err != nil {
			return changeset.Report{}, err
		}
		confirmed := planned
		if err = s.reopen(ctx); err == nil {
			planned, err = s.planPrune(ctx, objects)
		}
		if err != nil {
			return changeset.Report{}, err
		}
		planned.confine(confirmed)
	}
	agreed := planned.agreed()
	if err = s.remove(ctx, planned); err == nil {
		err = s.finishPrune(ctx, planned, agreed, later)
	}
	return s.reportOn(planned), err
}

// deferred returns the deletes of a prune that have to wait, and that a later run
// will do on the strength of this confirmation.
func (s *liveSet) deferred(c *deletePlan) map[types.UID]gate.Approval {
	later, holds := map[types.UID]gate.Approval{}, s.Record.Holds()
	for _, r := range c.Removals {
		earlier := s.Record.Waiting[r.ID].Approval
		if approval := r.NextApproval(c.Gate.Mode, earlier, holds[r.ID]); approval != earlier {
			later[r.ID] = approval
		}
	}
	return later
}

// toConfirm lists the deferred deletes as deletes, since nobody is asked again.
func toConfirm(removals []*plan.Removal, later map[types.UID]gate.Approval) []changeset.Outcome {
	all := plan.Outcomes(removals)
	for i, r := range removals {
		if later[r.ID] == "" {
			continue
		}
		when := "in a later run"
		if later[r.ID] == gate.Confirmed {
			when += ", with " + cmp.Or(r.Decision.Loss, "any data that goes with it")
		}
		all[i].Action, all[i].Hold, all[i].Message = changeset.Deleted, "", when+": "+r.Message
	}
	return all
}

func (s *liveSet) planPrune(ctx context.Context, objects []string) (*deletePlan, error) {
	if s.Record.Paused && !s.Record.Deleted {
		return nil, errors.New("the set is paused, so what it holds may be declared again; run tend resume first")
	}
	holds := s.Record.Holds()
	c, err := s.planRemovals(ctx, s.Record.Waiting, func(members []*plan.Member) ([]*plan.Member, error) {
		named, err := pick(s.Set, members, objects)
		if i := slices.IndexFunc(named, func(candidate *plan.Member) bool { return holds[candidate.ID] == "" }); i >= 0 {
			return nil, fmt.Errorf("%s is not held, so it is not pruned; to delete it, take it out of the files", named[i].Key)
		}
		if len(objects) > 0 {
			return named, err
		}
		return collections.Filter(members, func(candidate *plan.Member) bool { return holds[candidate.ID] != "" }), nil
	})
	if err != nil {
		return nil, err
	}
	// The last run's faults stand, as there are no files to tell otherwise.
	c.Gate.Mode, c.Gate.Unread = gate.PruneAll, len(s.Record.Held[changeset.HoldErrors]) > 0
	if len(s.Record.Held[changeset.HoldFailed]) > 0 {
		c.Gate.Failed = sets.New(s.Set.Namespace)
	}
	for _, r := range c.Removals {
		r.Asked.Named = len(objects) > 0
	}
	c.recheck = func(ctx context.Context) error { return s.leaveDeclared(ctx, c) }
	if err := s.decideOn(ctx, c); err != nil {
		return nil, err
	}
	return c, nil
}

// leaveDeclared takes out of a prune what a pass has stopped holding while the prune waited.
func (s *liveSet) leaveDeclared(ctx context.Context, c *deletePlan) error {
	s.Cache.Drop(s.RecordQuery())
	if err := s.Load(ctx); err != nil {
		return err
	}
	holds := s.Record.Holds()
	for _, r := range c.Removals {
		if r.Acts() && holds[r.ID] == "" {
			r.Status, r.Message = plan.Left, "it is no longer held"
		}
	}
	return nil
}

// finishPrune ends a deleted set of which nothing is left, and otherwise records how the prune ended.
func (s *liveSet) finishPrune(ctx context.Context, done *deletePlan, agreed sets.Set[types.UID], later map[types.UID]gate.Approval) error {
	if s.Record.Deleted && !s.Record.Paused && done.cleared() {
		return s.hold(ctx, "prune", func(ctx context.Context, term *lease.Term) error {
			if err := s.reopen(ctx); err != nil || !s.Record.Deleted {
				return err
			}
			return s.uninstall(ctx, done, term)
		})
	}
	return s.recordPrune(ctx, done, agreed, later)
}

// recordPrune records how a prune ended. The deletes that were confirmed are those
// agreed to for now, of which some may have had to wait, and those for later.
func (s *liveSet) recordPrune(ctx context.Context, done *deletePlan, agreed sets.Set[types.UID], later map[types.UID]gate.Approval) error {
	// A sync loop retires an app as soon as it sees that emptied.
	if s.app != nil {
		s.Cache.Drop(s.RecordQuery())
		if err := s.Load(ctx); err != nil || !s.Record.Exists() {
			return err
		}
	}
	return s.Save(ctx, func(r *inventory.Record) {
		holds := r.Holds()
		// A pass may have taken a hold back since, and the plan may have grown since it was shown.
		confirmed := collections.Filter(done.Removals, func(m *plan.Removal) bool {
			earlier := r.Waiting[m.ID].Approval
			approval := m.NextApproval(done.Gate.Mode, earlier, holds[m.ID])
			return approval == earlier || holds[m.ID] != "" && (approval == later[m.ID] || agreed.Has(m.ID))
		})
		r.Waiting = plan.NextHistories(r.Waiting, confirmed, done.Gate.Mode, holds)
		for _, removal := range done.Removals {
			if removal.Status == plan.Gone || removal.Status == plan.Terminating || removal.Status == plan.Lost {
				delete(holds, removal.ID)
			} else if was := holds[removal.ID]; removal.Hold.Waits() && was != "" && was != changeset.HoldFailed {
				holds[removal.ID] = removal.Hold
			}
		}
		r.Held, r.Charts = inventory.GroupHolds(holds), uninstall.WithoutRemoved(r.Charts, done.Removals)
		if !slices.ContainsFunc(slices.Collect(maps.Values(holds)), func(h changeset.Hold) bool { return h.Suspicious() || h == changeset.HoldOff }) {
			r.Doubts = gate.Doubts{}
		}
	})
}

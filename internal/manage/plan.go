package manage

// The deletes that a person asks for: of what was held, and of a whole set.

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/engine/uninstall"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/object"
)

// RemoveOptions adjust [Prune] and [Delete]. Package apply documents them.
type RemoveOptions struct {
	Confirm func([]changeset.Outcome) error
	DryRun  bool
	NoHooks bool
}

// A deletePlan is a plan to remove members, made without the files.
type deletePlan struct {
	*plan.Deletes
	listing cluster.Listing
	// proceed is asked before each batch of deletes, unless it is nil.
	proceed func(context.Context) error
	// recheck is for [uninstall.Uninstaller.Recheck].
	recheck func(context.Context) error
	// hooks are the outcomes of the delete hooks, planned or done.
	hooks []changeset.Outcome
	// others counts the members that it does not concern.
	others int
}

// planRemovals returns the gate for the members that choose picks. It is yet to be consulted.
func (s *liveSet) planRemovals(ctx context.Context, histories gate.Histories, choose func([]*plan.Member) ([]*plan.Member, error)) (*deletePlan, error) {
	members, c, err := s.members(ctx)
	if err != nil {
		return nil, err
	}
	chosen, err := choose(members)
	if err != nil {
		return nil, err
	}
	served, err := s.Conn.Catalog(ctx)
	if err != nil {
		return nil, err
	}
	var others []object.Node
	going := sets.New(chosen...)
	for _, member := range members {
		if !going.Has(member) && member.Lingering == "" {
			others = append(others, member.Node)
		}
	}
	// A custom resource that an earlier run has deleted may still need its controller, and
	// its CRD shows which that is.
	finalizing := collections.Filter(members, func(candidate *plan.Member) bool {
		return !going.Has(candidate) && candidate.Lingering != "" && (candidate.Class == gate.Custom || !candidate.Defines.Empty())
	})
	staying, now := slices.Concat(others, s.Bystanders(s.LookUpReleased(ctx, served, s.Record.Released))), time.Now()
	planned := &deletePlan{listing: c, others: len(members) - len(chosen), Deletes: &plan.Deletes{
		Gate:     gate.Input{Purpose: gate.Command, UnknownKinds: c.UnknownKinds(), Staying: staying},
		Removals: plan.NewRemovals(chosen, histories, now), Finalizing: plan.NewRemovals(finalizing, histories, now),
	}}
	if !s.Record.Paused {
		planned.proceed = s.CheckNotPaused
	}
	return planned, nil
}

// decideOn has the gate decide on a plan, and says what goes with each delete.
func (s *liveSet) decideOn(ctx context.Context, c *deletePlan) error {
	if s.app != nil {
		s.advise(c, time.Now())
	}
	s.Consult(ctx, c.Deletes, nil)
	s.holdAccess(c, s.ownAccess(c))
	for _, r := range c.Removals {
		if r.Status == plan.ToDelete && r.Decision.Loss != "" {
			r.Message = "with " + r.Decision.Loss
		}
	}
	c.hooks = s.uninstaller(c).Announce(ctx, c.Deletes)
	return ctx.Err()
}

func (s *liveSet) uninstaller(c *deletePlan) uninstall.Uninstaller {
	return uninstall.Uninstaller{Pruner: s.Pruner, NoHooks: s.noHooks, Proceed: c.proceed, Recheck: c.recheck}
}

// outcomes returns those of the hooks, and then those of the removals.
func (c *deletePlan) outcomes() []changeset.Outcome {
	return slices.Concat(c.hooks, plan.Outcomes(c.Removals))
}

func (s *liveSet) reportOn(c *deletePlan) changeset.Report {
	if c == nil {
		return changeset.Report{}
	}
	return changeset.Report{Outcomes: c.outcomes(), Warnings: c.listing.Warnings(s.Record.Scope)}
}

// confine leaves in c only what a person has confirmed: the same action on an object of the
// same name. A chart with a delete hook that was not shown stays whole.
func (c *deletePlan) confine(confirmed *deletePlan) {
	statuses := map[object.Key]plan.Status{}
	for _, r := range confirmed.Removals {
		statuses[r.Key] = r.Status
	}
	newHook := slices.ContainsFunc(c.hooks, func(h changeset.Outcome) bool {
		return !slices.ContainsFunc(confirmed.hooks, func(shown changeset.Outcome) bool { return shown.Key == h.Key })
	})
	for _, r := range c.Removals {
		if status, shown := statuses[r.Key]; r.Acts() && (!shown || status != r.Status || newHook && r.Chart != "") {
			r.Status, r.Message = plan.Left, "it was not among what was confirmed"
		}
	}
}

// remove records what is about to be released, and then carries out a plan.
func (s *liveSet) remove(ctx context.Context, c *deletePlan) error {
	c.hooks = nil
	if err := s.Save(ctx, func(r *inventory.Record) { r.Released = plan.WithReleases(r.Released, c.Removals) }); err != nil {
		plan.Abandon(c.Removals, prune.NotReached)
		return err
	}
	s.tryAccess(ctx, s.ownAccess(c))
	last := s.ownAccess(c)
	s.setAside(last)
	result, err := s.uninstaller(c).Remove(ctx, c.Deletes)
	if c.hooks = result.Outcomes; err != nil {
		return err
	}
	return s.removeAccess(ctx, c, last)
}

// agreed returns the members that a plan is about to remove.
func (c *deletePlan) agreed() sets.Set[types.UID] {
	agreed := sets.New[types.UID]()
	for _, r := range collections.Filter(c.Removals, (*plan.Removal).Acts) {
		agreed.Insert(r.ID)
	}
	return agreed
}

// cleared reports whether nothing is left that a later command could delete.
func (c *deletePlan) cleared() bool {
	return c.others == 0 && len(c.listing.Unknown) == 0 && changeset.Failures(c.hooks) == nil && !slices.ContainsFunc(c.Removals, func(r *plan.Removal) bool {
		return r.Status == plan.Left || r.Status == plan.Failed || r.Status == plan.Held && r.Hold != changeset.HoldNeeded && r.Hold != changeset.HoldInUse
	})
}

// uninstall ends a set that is alone, and its lease with it.
func (s *liveSet) uninstall(ctx context.Context, done *deletePlan, term *lease.Term) error {
	gone, err := s.dissolve(ctx, done)
	if gone {
		term.Discard()
	}
	return err
}

// dissolve releases what has to stay for the sake of others, and deletes the record. It reports whether that
// is gone. Only tend's own marks are taken off, and an account that the set acts as may be gone by now.
func (s *liveSet) dissolve(ctx context.Context, done *deletePlan) (gone bool, _ error) {
	own := s.withOwnRights()
	for _, r := range done.Removals {
		if r.Status != plan.Held {
			continue
		}
		r.Status, r.Hold = plan.ToRelease, ""
		if own.RemoveOne(ctx, r); r.Status == plan.Failed {
			return false, nil
		}
	}
	return s.DeleteRecord(ctx, s.app != nil && s.app.Left)
}

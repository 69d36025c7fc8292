package manage

// An app may have its own ServiceAccount among its members, with the bindings and roles of that. They go
// last, as every other delete needs them. And since the first of them to go takes away the right to delete the
// rest, the account only tries those deletes, and they are then done with the caller's own rights.

import (
	"context"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/object"
)

// ownAccess returns the deletes of a plan that take rights from the account that the set acts as.
func (s *liveSet) ownAccess(c *deletePlan) []*plan.Removal {
	if s.app == nil || s.app.Account == "" {
		return nil
	}
	nodes := make([]object.Node, len(c.Removals))
	for i, r := range c.Removals {
		nodes[i] = r.Node
	}
	access := gate.AccessOf([]object.Key{object.AccountOf(s.app.Account)}, nodes, c.Gate.Staying)
	return collections.Filter(c.Removals, func(r *plan.Removal) bool {
		_, grants := access[r.Key]
		return grants && r.Status == plan.ToDelete
	})
}

// holdAccess holds those of some deletes that nobody has named, if another member will yet need the account.
func (s *liveSet) holdAccess(c *deletePlan, access []*plan.Removal) {
	if len(access) == 0 {
		return
	}
	homes := s.homes()
	stays := func(r *plan.Removal) bool {
		return r.Status == plan.Left || r.Status == plan.Failed || r.Status == plan.Held && !homes.Has(r.Key)
	}
	if c.others > 0 || len(c.listing.Unknown) > 0 || slices.ContainsFunc(c.Removals, stays) {
		s.setAside(collections.Filter(access, func(r *plan.Removal) bool { return !r.Asked.Named }))
	}
}

func (s *liveSet) setAside(access []*plan.Removal) {
	for _, r := range access {
		r.Status, r.Hold, r.Message = plan.Held, changeset.HoldNeeded, gate.AccessReason(s.Set.Name, object.AccountOf(s.app.Account))
	}
}

// tryAccess fails each of some deletes that the account may not do.
func (s *liveSet) tryAccess(ctx context.Context, access []*plan.Removal) {
	for _, r := range access {
		if _, err := s.Conn.Delete(ctx, r.Address(), conn.DeleteOptions{UID: r.UID, DryRun: true}); err != nil && !apierrors.IsNotFound(err) {
			r.Status, r.Message = plan.Failed, "cannot delete it: "+apierr.ServerText(r.GroupKind, err)
		}
	}
}

// removeAccess does the deletes that were set aside, and that the account has been allowed to try.
func (s *liveSet) removeAccess(ctx context.Context, c *deletePlan, access []*plan.Removal) error {
	if len(access) == 0 {
		return nil
	}
	for _, r := range access {
		r.Follow(r.Decision)
	}
	if c.recheck != nil {
		if err := c.recheck(ctx); err != nil {
			plan.Abandon(access, prune.NotReached)
			return err
		}
	}
	s.holdAccess(c, collections.Filter(access, (*plan.Removal).Acts))
	return s.withOwnRights().Remove(ctx, &plan.Deletes{Gate: c.Gate, Removals: access}, c.proceed)
}

// withOwnRights returns a pruner that impersonates nobody.
func (s *liveSet) withOwnRights() *prune.Pruner { return &prune.Pruner{Cluster: s.ConfigMap.Cluster} }

package uninstall

// How far an uninstall is. tend prune takes no lease, so a pass may be at the same hooks, or may
// have put the chart back. The record is therefore read anew before each hook and each stage.

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/release"
)

var errCalledOff = errors.New("another run has called the uninstall off, as the chart or its objects are declared again")

// begin marks the record of a chart before any hook or delete, and reports whether that is done. Without
// the mark, a chart that comes back would be an upgrade.
func (r *removal) begin(ctx context.Context, c *chart) bool {
	switch {
	case c.err != nil:
		r.fail(c.failure(c.err), c.err)
		return false
	case c.livesOn:
		return r.reach(ctx, c, "")
	case len(c.hooks) == 0:
		return r.reach(ctx, c, release.UninstallDone)
	}
	return r.reach(ctx, c, release.UninstallBegun)
}

// finish runs the post-delete hooks of a chart once its objects are gone, and reports whether its record
// is then free to go.
func (r *removal) finish(ctx context.Context, c *chart) bool {
	switch {
	case len(c.hooks) == 0, !c.record.Remains():
		return true
	case len(c.due(hook.PostDelete)) > 0 && c.waits(), !r.runEvent(ctx, c, hook.PostDelete):
		return false
	}
	return c.record.Decision.Action == gate.Delete || r.reach(ctx, c, release.UninstallDone)
}

// reach records a stage, unless another run has got that far, and reports whether that has
// worked. The empty stage gives the uninstall up.
func (r *removal) reach(ctx context.Context, c *chart, stage release.Stage) bool {
	var err error
	for range cluster.MaxConflicts {
		if stage != "" && c.record.Uninstall.Reached(stage) {
			return true
		} else if err = r.mark(ctx, c, stage); !apierr.IsRace(err) && !apierrors.IsNotFound(err) {
			break
		} else if stale := r.refresh(ctx, c); stale != nil {
			err = stale
			break
		}
	}
	if err != nil {
		r.fail(c.failure(fmt.Errorf("record how far the uninstall is: %w", err)), err)
	}
	return err == nil
}

func (u Uninstaller) mark(ctx context.Context, c *chart, stage release.Stage) error {
	annotations := fields.Tree{release.AnnotationUninstall: nil}
	if stage != "" {
		annotations[release.AnnotationUninstall] = stage
	}
	raw, err := u.Merge(ctx, c.record.Address(), c.record.Version, fields.Tree{"metadata": fields.Tree{"annotations": annotations}})
	if err != nil {
		return err
	}
	live, err := u.Learn(c.record.Resource, raw)
	if err == nil {
		c.record.Update(plan.MemberOf(live))
	}
	return err
}

// refresh brings the stage of a chart up to the server's.
func (u Uninstaller) refresh(ctx context.Context, c *chart) error {
	live, err := u.Fetch(ctx, c.record.Address())
	if err != nil {
		return err
	} else if live == nil {
		gone := *c.record.Member
		gone.Uninstall = release.UninstallDone
		c.record.Update(&gone)
		return nil
	}
	stored, err := release.Decode(live.Tree)
	if err != nil {
		return err
	}
	now := plan.MemberOf(live)
	if stored.Trigger() != c.stored.Trigger() || !now.Uninstall.Reached(c.record.Uninstall) || now.UID != c.record.UID || !now.SameFacts(c.record.Member) {
		return errCalledOff
	}
	c.record.Update(now)
	return nil
}

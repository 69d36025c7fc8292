// Package uninstall runs the delete hooks of a chart around the deletes of its objects.
//
// The chart is no longer among the files by then, so the hooks come from its record, which
// outlasts them. An annotation on the record says how far the uninstall is, and a stamp on each
// hook that it is of this one. So any later run or command goes on from there, even beside another.
package uninstall

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/release"
)

// An Uninstaller is a [prune.Pruner] that knows of charts. Each of its functions may be nil.
type Uninstaller struct {
	*prune.Pruner
	NoHooks bool
	// Proceed is asked before each hook and each batch of deletes.
	Proceed func(context.Context) error
	// Recheck is called between the hooks of an event and the deletes that have waited for them. It
	// may take some of those back.
	Recheck func(context.Context) error
	// Waiting is told what is being waited for.
	Waiting func(string)
}

// A Result says what the hooks have done.
type Result struct {
	// Outcomes are those of the hooks that were created, and of what has failed.
	Outcomes []changeset.Outcome
	// Unfinished says that a hook is running or has failed, and needs another look.
	Unfinished bool
}

// Announce returns the hooks that [Uninstaller.Remove] would run, and why those of a chart are unknown.
func (u Uninstaller) Announce(ctx context.Context, d *plan.Deletes) (outcomes []changeset.Outcome) {
	for _, c := range u.charts(ctx, d) {
		if c.err != nil {
			outcomes = append(outcomes, c.failure(c.err))
		}
		for _, event := range []hook.Event{hook.PreDelete, hook.PostDelete} {
			for _, h := range c.due(event) {
				outcomes = append(outcomes, h.outcome(c, event))
			}
		}
	}
	return outcomes
}

// Remove is [prune.Pruner.Remove], with the hooks of the charts before and after the deletes. Where slow
// deletes go on in the background, so do hooks. Otherwise it waits for them.
//
// A hook may need any object of the set. So nothing is deleted before the pre-delete hooks have
// succeeded, and what a post-delete hook may need not before that has.
func (u Uninstaller) Remove(ctx context.Context, d *plan.Deletes) (Result, error) {
	// The record of any chart may be among the Secrets that cannot be seen.
	if !u.NoHooks && slices.Contains(d.Gate.UnknownKinds, object.CoreKind(object.KindSecret)) {
		hold(collections.Filter(d.Removals, func(r *plan.Removal) bool { return isDelete(r) && r.Chart != "" }))
	}
	r := &removal{Uninstaller: u, Deletes: d, leaving: u.charts(ctx, d)}
	err := r.run(ctx)
	return r.Result, err
}

// A removal is the state of one [Uninstaller.Remove].
type removal struct {
	Uninstaller
	*plan.Deletes
	Result
	leaving []*chart
	// waited says that hooks have run since the deletes were last checked, and paused that one was kept from that.
	waited bool
	paused error
}

func (r *removal) run(ctx context.Context) error {
	if !r.forEach(func(c *chart) bool { return r.begin(ctx, c) && r.runEvent(ctx, c, hook.PreDelete) }) {
		hold(collections.Filter(r.Removals, isDelete))
		return r.remove(ctx)
	}
	late := collections.Filter(r.Removals, r.goesLate)
	hold(late)
	if err := r.remove(ctx); err != nil || len(r.leaving) == 0 {
		return err
	}
	if r.forEach(func(c *chart) bool { return r.finish(ctx, c) }) {
		for _, l := range late {
			l.Follow(l.Decision)
		}
	}
	return r.remove(ctx)
}

// fail reports what has gone wrong, unless that is only a pause.
func (r *removal) fail(o changeset.Outcome, cause error) {
	if errors.Is(cause, inventory.ErrPaused) {
		r.paused = cause
		return
	}
	r.Outcomes, r.Unfinished = append(r.Outcomes, o), true
}

// forEach takes a step with each chart, and reports whether all are through it.
func (r *removal) forEach(step func(*chart) bool) bool {
	return len(collections.Filter(r.leaving, step)) == len(r.leaving)
}

// remove carries out the removals that are not held.
func (r *removal) remove(ctx context.Context) error {
	err := r.paused
	if err == nil && r.waited && r.Recheck != nil {
		err, r.waited = r.Recheck(ctx), false
	}
	if err != nil {
		plan.Abandon(r.Removals, prune.NotReached)
		return err
	}
	return r.Pruner.Remove(ctx, r.Deletes, r.Proceed)
}

// goesLate reports whether a delete waits for the post-delete hooks. Those have to do without the objects
// of their own chart, as under Helm, but not without its record or what other files have given them.
func (r *removal) goesLate(l *plan.Removal) bool {
	return isDelete(l) && slices.ContainsFunc(r.leaving, func(c *chart) bool {
		return len(c.due(hook.PostDelete)) > 0 && (l == c.record || isContainer(l.Key) || l.Chart == "" && l.Class == gate.Support)
	})
}

func isDelete(r *plan.Removal) bool { return r.Status == plan.ToDelete }

func isContainer(key object.Key) bool { return quirks.StageOf(key.GroupKind) == quirks.StageContainers }

func hold(removals []*plan.Removal) {
	for _, r := range removals {
		r.Status, r.Hold, r.Message = plan.Held, changeset.HoldHook, changeset.HoldHook.Reason()
	}
}

// WithoutRemoved returns the summaries of some charts, less those that the removals have uninstalled.
func WithoutRemoved(summaries map[string]release.Summary, removals []*plan.Removal) map[string]release.Summary {
	summaries = maps.Clone(summaries)
	for _, r := range removals {
		if r.ChartRecord && (!r.Remains() || r.Uninstall.Passed(hook.PostDelete)) {
			delete(summaries, r.Chart)
		}
	}
	return summaries
}

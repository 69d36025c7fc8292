// Package uninstall runs the delete hooks of a chart around the deletes of its objects.
//
// The chart is no longer among the files by then, so the hooks come from its record, which is
// deleted last. An annotation on the record says how far the uninstall is, and a stamp on each
// hook that it is of this one. So any later run or command goes on from there.
package uninstall

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/release"
)

// pollEvery is how soon a loop looks at a running hook again. No watch shows it, as it is no member.
const pollEvery = time.Second

// An Uninstaller is a [prune.Pruner] that knows of charts.
type Uninstaller struct {
	*prune.Pruner
	NoHooks bool
	// Proceed, which may be nil, is asked before each hook and each batch of deletes.
	Proceed func(context.Context) error
}

// A Result says what the hooks have done, and when one that is running needs another look.
type Result struct {
	Outcomes []changeset.Outcome
	Again    time.Time
}

// A chart is one whose record has left the set.
type chart struct {
	record *plan.Removal
	// members are the removals of its other objects.
	members []*plan.Removal
	hooks   []deleteHook
	stage   release.Stage
	// err is why its hooks are unknown.
	err error
}

// charts returns those of which something is about to be deleted.
func (u Uninstaller) charts(ctx context.Context, removals []*plan.Removal) (charts []*chart) {
	byChart := collections.GroupBy(removals, func(r *plan.Removal) string { return r.Chart })
	for _, r := range removals {
		if !r.ChartRecord || !r.Remains() || !slices.ContainsFunc(byChart[r.Chart], isDelete) {
			continue
		}
		c := &chart{record: r, members: collections.Filter(byChart[r.Chart], func(m *plan.Removal) bool { return m != r })}
		if c.err = u.read(ctx, c); u.NoHooks {
			c.hooks, c.err = nil, nil
		}
		charts = append(charts, c)
	}
	return charts
}

func isDelete(r *plan.Removal) bool { return r.Status == plan.ToDelete }

// read takes in the record of a chart.
func (u Uninstaller) read(ctx context.Context, c *chart) error {
	live, err := u.Decode(c.record.Member)
	if err != nil {
		return err
	}
	record, err := release.Decode(live.Tree)
	if err != nil {
		return err
	}
	if c.stage = record.Uninstall; len(record.DeleteHooks) == 0 {
		return nil
	}
	if c.stage == "" {
		if leaves, err := u.leaves(ctx, c, record); !leaves {
			return err
		}
	}
	c.hooks, err = parseHooks(record)
	return err
}

// leaves reports whether a chart is really being uninstalled. If some of its objects stay, in plain
// files or in another set, the release lives on, and a delete hook might destroy its data.
func (u Uninstaller) leaves(ctx context.Context, c *chart, record *release.Record) (bool, error) {
	going := sets.New[object.Key]()
	for _, m := range c.members {
		if m.Decision.Action == gate.HandOver || m.Status == plan.Left {
			return false, nil
		}
		going.Insert(m.Key)
	}
	for _, text := range record.Objects {
		key, _ := object.ParseKey(text)
		resource, err := u.Conn.Resolve(ctx, key.WithVersion(""))
		if !resource.Namespaced && err == nil {
			key.Namespace = ""
		}
		// Several charts may have the same Namespace or CRD.
		if going.Has(key) || errors.Is(err, apierr.ErrNotServed) || quirks.StageOf(key.GroupKind) == quirks.StageContainers {
			continue
		}
		var live *object.Live
		if err == nil {
			live, err = u.Fetch(ctx, object.Ref{Resource: resource, Namespace: key.Namespace, Name: key.Name})
		}
		if err != nil || live != nil {
			return false, err
		}
	}
	return slices.ContainsFunc(c.members, isDelete), nil
}

// Announce returns the hooks that [Uninstaller.Remove] would run.
func (u Uninstaller) Announce(ctx context.Context, removals []*plan.Removal) (outcomes []changeset.Outcome) {
	for _, c := range u.charts(ctx, removals) {
		for _, event := range []hook.Event{hook.PreDelete, hook.PostDelete} {
			for _, h := range c.hooks {
				if h.On(event) && !c.stage.Passed(event) {
					outcomes = append(outcomes, h.outcome(c, event))
				}
			}
		}
	}
	return outcomes
}

// Remove is [prune.Pruner.Remove], with the hooks of each chart before and after its deletes. Where slow
// deletes go on in the background, so do hooks. Otherwise it waits for them.
func (u Uninstaller) Remove(ctx context.Context, d *plan.Deletes) (Result, error) {
	var result Result
	charts := u.charts(ctx, d.Removals)
	// The record outlasts the hooks, and so do the Namespaces in which they run.
	last := map[*plan.Removal][]*chart{}
	for _, c := range charts {
		if !u.before(ctx, c, &result) {
			postpone(c.members, "it goes once the pre-delete hooks of its chart have succeeded")
		}
		for _, r := range d.Removals {
			if isDelete(r) && (r == c.record || c.needs(r.Key, u.Set)) {
				last[r] = append(last[r], c)
			}
		}
	}
	postpone(slices.Collect(maps.Keys(last)), "it goes last of its chart, after the delete hooks")
	if err := u.Pruner.Remove(ctx, d, u.Proceed); err != nil || len(charts) == 0 {
		return result, err
	}
	done := sets.New(collections.Filter(charts, func(c *chart) bool { return u.after(ctx, c, &result) })...)
	for r, charts := range last {
		if done.HasAll(charts...) {
			r.Follow(r.Decision)
		}
	}
	return result, u.Pruner.Remove(ctx, d, u.Proceed)
}

// needs reports whether a key is that of a Namespace with the chart's record or one of its hooks.
func (c *chart) needs(key object.Key, set object.Set) bool {
	return key == object.NamespaceKey(set.Namespace) ||
		slices.ContainsFunc(c.hooks, func(h deleteHook) bool { return key == object.NamespaceKey(h.key.Namespace) })
}

func postpone(removals []*plan.Removal, why string) {
	plan.Abandon(collections.Filter(removals, isDelete), why)
}

// before reports whether the objects of a chart may be deleted now.
func (u Uninstaller) before(ctx context.Context, c *chart, result *Result) bool {
	switch {
	case c.err != nil:
		c.fail(fmt.Errorf("its delete hooks are unknown: %w", c.err))
		return false
	case c.record.Status == plan.Failed: // and its retry is not due
		return len(c.hooks) == 0 || c.stage.Passed(hook.PreDelete)
	// A record that outlasts its objects has to say so, or the chart could come back as an upgrade.
	case c.stage == "" && (len(c.hooks) > 0 || !isDelete(c.record) && slices.ContainsFunc(c.members, isDelete)):
		stage := release.UninstallBegun
		if len(c.hooks) == 0 {
			stage = release.StageAfter(hook.PostDelete)
		}
		if err := u.reach(ctx, c, stage); err != nil {
			c.fail(err)
			return false
		}
	}
	return u.runEvent(ctx, c, hook.PreDelete, result)
}

// after reports whether nothing is left for which the record of a chart is needed.
func (u Uninstaller) after(ctx context.Context, c *chart, result *Result) bool {
	if c.record.Status == plan.Failed || len(c.hooks) > 0 && slices.ContainsFunc(c.members, func(r *plan.Removal) bool {
		return r.Status == plan.Failed || r.Status == plan.Held && (r.Hold == changeset.HoldUnfinished || r.Hold == changeset.HoldFinalizing)
	}) {
		return false
	}
	return u.runEvent(ctx, c, hook.PostDelete, result)
}

func (c *chart) fail(err error) {
	c.record.Status, c.record.Hold, c.record.Message = plan.Failed, "", err.Error()
}

// reach records a stage of the uninstall.
func (u Uninstaller) reach(ctx context.Context, c *chart, stage release.Stage) error {
	patch := cluster.Preconditions{UID: c.record.UID}.On(fields.Tree{"metadata": fields.Tree{"annotations": fields.Tree{release.AnnotationUninstall: stage}}})
	raw, err := u.Conn.Patch(ctx, c.record.Address(), types.MergePatchType, fields.Encode(patch), conn.WriteOptions{Manager: u.Set.Manager()})
	if err == nil {
		c.stage = stage
		_, err = u.Learn(c.record.Resource, raw)
	}
	if err != nil {
		return fmt.Errorf("record how far the uninstall is: %w", err)
	}
	return nil
}

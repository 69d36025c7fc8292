package uninstall

// Whether a chart is really being uninstalled. If its release lives on, a delete hook might destroy its data.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/release"
)

const orSkip = " (--no-hooks does without the hooks)"

// A chart is one whose record has left the set.
type chart struct {
	record *plan.Removal
	// members are the removals of its other objects.
	members []*plan.Removal
	// stored is what its record says, and hooks are from that. They are empty if none is to run.
	stored *release.Record
	hooks  []deleteHook
	// livesOn says that an uninstall which has begun is to be given up.
	livesOn bool
	// err is why its hooks are unknown.
	err error
}

// charts returns those whose uninstall has a step to take. It holds the deletes of those that
// have to wait, and says why the hooks of others do not run.
func (u Uninstaller) charts(ctx context.Context, d *plan.Deletes) (charts []*chart) {
	byChart := collections.GroupBy(d.Removals, func(r *plan.Removal) string { return r.Chart })
	for _, r := range d.Removals {
		if !r.ChartRecord {
			continue
		}
		all := byChart[r.Chart]
		c := &chart{record: r, members: collections.Filter(all, func(m *plan.Removal) bool { return m != r })}
		if r.Remains() && slices.ContainsFunc(all, (*plan.Removal).Busy) && u.decide(ctx, c) {
			charts = append(charts, c)
		}
	}
	return charts
}

// decide reads the record of a chart, and reports whether its uninstall has a step to take.
func (u Uninstaller) decide(ctx context.Context, c *chart) bool {
	if err := u.read(c); err != nil {
		c.hooks, c.err = nil, fmt.Errorf("the delete hooks of its chart are unknown%s: %w", orSkip, err)
		return !u.NoHooks
	}
	hasHooks := len(c.hooks) > 0
	if u.NoHooks {
		c.hooks = nil
	}
	// A chart without hooks has only the mark to be written, if its record outlasts its objects.
	if c.record.Uninstall == release.UninstallDone || !hasHooks && isDelete(c.record) {
		return false
	}
	survivor, err := u.survivor(ctx, c)
	switch {
	case err != nil:
		hasHooks = len(c.hooks) > 0
		c.hooks, c.err = nil, fmt.Errorf("cannot tell whether the objects of its chart live on%s: %w", orSkip, err)
		return hasHooks
	case survivor != object.Key{}:
		c.skipHooks(survivor.Title() + " lives on")
		c.livesOn = true
		return c.record.Uninstall.UnderWay()
	case c.waits():
		if len(c.due(hook.PreDelete)) > 0 {
			plan.Abandon(collections.Filter(append(c.members, c.record), isDelete), "its chart has delete hooks, and goes as a whole")
		}
		return c.record.Uninstall.Passed(hook.PreDelete)
	case c.record.Uninstall == "" && !slices.ContainsFunc(c.members, func(m *plan.Removal) bool { return isDelete(m) && !m.Hook }):
		c.skipHooks("none of its objects is deleted")
		return false
	}
	return true
}

func (u Uninstaller) read(c *chart) error {
	live, err := u.Decode(c.record.Member)
	if err == nil {
		c.stored, err = release.Decode(live.Tree)
	}
	if err == nil {
		c.hooks, err = parseHooks(c.stored)
	}
	return err
}

func (c *chart) skipHooks(why string) {
	if isDelete(c.record) && len(c.due(hook.PreDelete))+len(c.due(hook.PostDelete)) > 0 {
		c.record.Message = "the chart's delete hooks do not run, as " + why
	}
	c.hooks = nil
}

// survivor returns an object in which the release lives on, or the zero key: one that plain files or
// another set have taken, or one that runs and is not going to be deleted.
func (u Uninstaller) survivor(ctx context.Context, c *chart) (object.Key, error) {
	going := sets.New[object.Key]()
	for _, m := range append(c.members, c.record) {
		stays := m.Status == plan.ToRelease || m.Hold == changeset.HoldNeeded
		if m.Decision.Action == gate.HandOver && !isContainer(m.Key) || stays && (m.Runs() || m.ChartRecord) {
			return m.Key, nil
		}
		going.Insert(m.Key)
	}
	served, err := u.Conn.Catalog(ctx)
	if err != nil {
		return object.Key{}, err
	}
	keys, errs := make([]object.Key, len(c.stored.Objects)), make([]error, len(c.stored.Objects))
	parallel.Requests(len(keys), func(i int) {
		key, _ := object.ParseKey(c.stored.Objects[i])
		resource, err := served.Resource(key.WithVersion(""))
		if err == nil && !resource.Namespaced {
			key.Namespace = ""
		}
		// Several charts may have the same Namespace or CRD.
		if going.Has(key) || isContainer(key) || errors.Is(err, apierr.ErrNotServed) {
			return
		}
		var live *object.Live
		if err == nil {
			live, err = u.Fetch(ctx, object.Ref{Resource: resource, Namespace: key.Namespace, Name: key.Name})
		}
		if errs[i] = err; live != nil && livesOn(live) {
			keys[i] = key
		}
	})
	return cmp.Or(keys...), cmp.Or(errs...)
}

// livesOn is for an object of a chart that is not among the removals. One without a set has been released.
func livesOn(live *object.Live) bool {
	m := plan.MemberOf(live)
	return !m.Terminating && !m.Hook && (live.Labels[object.LabelPartOf] != "" || m.Runs())
}

// waits reports whether something of the chart may yet be deleted, and not now.
func (c *chart) waits() bool {
	return slices.ContainsFunc(append(c.members, c.record), func(m *plan.Removal) bool {
		return m.Status == plan.Left || m.Status == plan.Failed || m.Status == plan.Held && m.Hold != changeset.HoldHook && m.DelaysHooks(m.Hold)
	})
}

// due returns the hooks of an event that have yet to succeed together.
func (c *chart) due(event hook.Event) []deleteHook {
	return collections.Filter(c.hooks, func(h deleteHook) bool { return h.On(event) && !c.record.Uninstall.Passed(event) })
}

// failure returns the outcome for an error that is no hook's.
func (c *chart) failure(err error) changeset.Outcome {
	return changeset.Outcome{Key: c.record.Key, Version: c.record.Resource.Version, Source: c.record.Source, Action: changeset.Failed, Message: err.Error()}
}

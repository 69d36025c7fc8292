package siblings

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/release"
)

// A View is one reconciler's place in an [Index]. It is for the goroutine of that reconciler.
type View struct {
	index *Index
	app   *app
	// Ticket is that of the input which the reconciler has. If the app has a later one, the
	// reconciler only keeps up what is in place.
	Ticket Ticket
	// Wait is why the app's input must not be rolled out yet, or nil.
	Wait *Wait

	// notify asks for a pass, and stale says that a repair will not do.
	notify func()
	stale  atomic.Bool
	// published is what was last put in the index, and redefined the index's count when that was resolved.
	published *desired.Set
	redefined int
	// judged are the members that have left while all apps could be read, and none declared them.
	judged sets.Set[types.UID]
	// epochs is the next [inventory.State.Epochs].
	epochs map[types.UID]int
}

// A Wait keeps an app from changing anything. Drift is still repaired.
type Wait struct {
	// Reason completes a sentence about an object.
	Reason string
	// Unchanged says that the input has been applied whole before, so what is absent has been deleted.
	Unchanged bool
}

// View returns a view for an app that is expected. notify must not block. Close it after use.
func (x *Index) View(set object.Set, notify func()) *View {
	x.mu.Lock()
	defer x.mu.Unlock()
	v := &View{index: x, app: x.apps[set.Label()], notify: notify}
	v.app.views.Insert(v)
	return v
}

// Close ends the view's notifications. What it has published stays.
func (v *View) Close() {
	v.index.mu.Lock()
	defer v.index.mu.Unlock()
	v.app.views.Delete(v)
	v.index.watchers.Delete(v)
	delete(v.index.holders, v)
}

func (v *View) wake() {
	v.stale.Store(true)
	v.notify()
}

// Stale reports whether another app has changed something that a whole pass has to look at.
func (v *View) Stale() bool { return v.stale.Load() }

func (v *View) outdated() bool { return v.Ticket != v.app.ticket }

// Recorded publishes what other apps need of the app's record.
func (v *View) Recorded(r inventory.Record) {
	x := v.index
	x.mu.Lock()
	defer x.mu.Unlock()
	was := v.app.recorded
	v.app.recorded = &recorded{paused: r.Paused, ran: r.Ran, charts: r.Charts}
	if v.app.hasCharts {
		x.stopAwaiting(v.app)
	}
	if was != nil && (was.paused != r.Paused || len(was.ran) != len(r.Ran)) {
		x.wakeWatchers(v.app)
	}
}

// Resolve resolves the engine's input among the kinds that are served or that other apps define, and publishes it.
func (v *View) Resolve(e *engine.Engine, served desired.Catalog) {
	x := v.index
	x.mu.Lock()
	if v.redefined != x.redefined && e.Desired != nil && e.Desired.Unserved {
		e.Desired = nil
	}
	v.redefined = x.redefined
	x.mu.Unlock()
	e.Resolve(catalog{served, x})

	x.mu.Lock()
	defer x.mu.Unlock()
	if !v.outdated() && (v.published != e.Desired || v.app.state == loading && stateOf(e) != loading) {
		v.published = e.Desired
		x.publish(v.app, e.Desired.Objects, stateOf(e))
	}
	if e.Desired.Unserved {
		x.watchers.Insert(v)
	}
}

// Listed says that the app's members have been listed, as far as they can be. Until then no
// app deletes, as that might take with it a member which is no longer declared.
func (v *View) Listed() {
	x := v.index
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.unlisted.Has(v.app) && x.unlisted.Delete(v.app).Len() == 0 {
		x.wakeWatchers(v.app)
	}
}

// Fail says that the app's input could not be resolved, unless it has been before.
func (v *View) Fail() {
	v.index.mu.Lock()
	defer v.index.mu.Unlock()
	if !v.outdated() && v.app.state == loading {
		v.published = nil
		v.index.settle(v.app, unreadable)
	}
}

func stateOf(e *engine.Engine) state {
	building := func(p changeset.Problem) bool { return errors.Is(p, origin.ErrBuilding) }
	switch problems := e.Input.Problems; {
	case len(collections.Filter(problems, building)) < len(problems):
		return unreadable
	case len(problems) > 0:
		return loading
	case slices.ContainsFunc(e.Desired.Objects, func(o *desired.Object) bool { return o.Fault != nil }):
		return faulty
	}
	return whole
}

// A catalog knows the kinds that apps define before the server does.
type catalog struct {
	served desired.Catalog
	index  *Index
}

func (c catalog) Resource(kind schema.GroupVersionKind) (object.Resource, error) {
	resource, err := c.served.Resource(kind)
	if err == nil || kind.Version == "" {
		return resource, err
	}
	c.index.mu.Lock()
	defer c.index.mu.Unlock()
	if defined := c.index.definitions[kind.GroupKind()]; defined != nil {
		return defined.Resource(kind.Version)
	}
	return resource, err
}

// Inherit adds to a record the runs of the Jobs and hooks, and the charts, that the app is about to take
// from other apps, so that none runs again. It reports whether there were any.
func (v *View) Inherit(e *engine.Engine) (inherited bool) {
	runs := collections.Filter(e.Desired.Objects, func(o *desired.Object) bool {
		_, known := e.Record.Ran[o.Key.String()]
		return (o.Tracked() || o.RunsOnce) && !known
	})
	charts := collections.Filter(e.Input.Releases, func(r changeset.Release) bool { return e.Record.Charts[r.ID] == release.Summary{} })
	if len(runs)+len(charts) == 0 {
		return false
	}
	v.index.mu.Lock()
	defer v.index.mu.Unlock()
	for _, other := range v.index.apps {
		if other == v.app || other.recorded == nil || other.Account != v.app.Account {
			continue
		}
		for _, o := range runs {
			if run, ok := other.recorded.ran[o.Key.String()]; ok {
				e.Record.Ran, inherited = with(e.Record.Ran, o.Key.String(), run), true
			}
		}
		for _, r := range charts {
			if summary, ok := other.recorded.charts[r.ID]; ok {
				e.Record.Charts, inherited = with(e.Record.Charts, r.ID, summary), true
			}
		}
	}
	return inherited
}

// Former returns the other app that has a release, and what it has recorded of that, or else zero values.
func (v *View) Former(id string) (former object.Set, newest release.Summary) {
	v.index.mu.Lock()
	defer v.index.mu.Unlock()
	for _, other := range v.index.apps {
		if other == v.app || other.recorded == nil || other.Account != v.app.Account {
			continue
		}
		if summary, ok := other.recorded.charts[id]; ok && cmp.Or(cmp.Compare(summary.Revision, newest.Revision), cmp.Compare(other.label, former.Label())) > 0 {
			former, newest = other.Set, summary
		}
	}
	return former, newest
}

// Abandoned returns the name of a release of a chart in a namespace, or "". It is one that another app has
// under the app's own name, and that no app declares any more.
func (v *View) Abandoned(namespace, chart string) (name string) {
	x := v.index
	x.mu.Lock()
	defer x.mu.Unlock()
	for _, other := range x.apps {
		id := namespace + "/" + other.Set.Name
		if other == v.app || other.recorded == nil || other.Account != v.app.Account || other.recorded.charts[id].Name != chart {
			continue
		}
		x.watchers.Insert(v)
		if heir, _ := x.heirOfRelease(id, other); heir == nil && other.state == whole && !other.declaresRelease(id) && (name == "" || other.Set.Name < name) {
			name = other.Set.Name
		}
	}
	return name
}

// with returns a copy of a map that has one more entry.
func with[V any](m map[string]V, key string, value V) map[string]V {
	next := map[string]V{key: value}
	maps.Copy(next, m)
	return next
}

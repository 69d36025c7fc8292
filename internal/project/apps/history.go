package apps

// The history of a project, and its pin.

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/revision"
)

// includesTimeout is how long the record may wait for the commits that were skipped.
const includesTimeout = 20 * time.Second

// entry returns how far the newest revision has come, and reports whether there is one. The caller holds mu.
func (g *Group) entry(apps []record.App) (_ revision.Entry, known bool) {
	entry := revision.Entry{Versions: revision.Versions{Revision: g.snapshot.Revision, Charts: map[string]string{}, Apps: map[string]string{}}, Time: time.Now()}
	for _, app := range apps {
		if maps.Copy(entry.Charts, g.charts.Get(app.Set())); app.Revision != "" && !app.Left {
			entry.Apps[app.Name] = app.Revision
		}
	}
	if g.Home != nil {
		entry.Origin = g.Home.Origin()
	}
	entry.Flags = slices.Concat(entry.Flags, g.Options.Restraints())
	switch entry.Result, entry.Cause = g.Board.Result(); {
	case g.fault != nil && g.faultAt != "":
		entry.Revision, entry.Result, entry.Cause = g.faultAt, revision.Failed, g.fault.Error()
		return entry, true
	case g.abandoned != nil:
		entry.Result, entry.Cause = revision.Failed, cmp.Or(entry.Cause, g.abandoned.Error())
	}
	return entry, g.snapshot.Project != nil
}

// includes returns the ancestors of a revision that the record has yet to get. If the server
// does not tell, only a wait for one of those is the worse for it. The caller holds saving.
func (g *Group) includes(ctx context.Context, to string) []string {
	if last, _ := g.store.Record.Current(); g.Home == nil || g.Chosen != nil || last.Revision == to {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, includesTimeout)
	defer cancel()
	commits, _ := g.Home.Ancestors(ctx, to)
	return commits
}

// applying returns the apps with the phase of some set back.
func applying(apps []record.App, some sets.Set[object.Set]) []record.App {
	apps = slices.Clone(apps)
	for i, app := range apps {
		if some.Has(app.Set()) {
			apps[i].Phase, apps[i].Cause = record.Applying, ""
		}
	}
	return apps
}

// Abandon has the history say that the run has given up on its revision.
func (g *Group) Abandon(why error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.abandoned = why
}

// CheckPin is for a single run. It keeps newer files from undoing a rollback, and a rollback from outlasting its pin.
func (g *Group) CheckPin() error {
	switch pin := g.Record().Pin; {
	case pin.Same(g.Rollback):
		return nil
	case pin == nil:
		return fmt.Errorf("the pin of the project %s has been lifted, so nothing is applied", g.Name)
	default:
		return fmt.Errorf("tend rollback has pinned the project %s to %s, so nothing is applied; lift the pin with tend resume -p", g.Name, revision.Short(pin.Revision))
	}
}

// Repin is for a loop. From now on the group takes only snapshots that were read under a pin, which may
// be nil, and the last one stays in force until then. It reports whether the pin is a new one.
func (g *Group) Repin(pin *revision.Pin) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	// The files may be pinned from an earlier term, whatever the group has.
	if g.Home != nil {
		var versions *revision.Versions
		if pin != nil {
			versions = &pin.Versions
		}
		g.Home.Pin(versions)
	}
	if pin.Same(g.pin) {
		return false
	}
	g.pin, g.repinned = pin, true
	return true
}

// isUnder reports whether a snapshot was read under a pin, or under none if that is nil.
func isUnder(s files.Snapshot, pin *revision.Pin) bool {
	if s.Pin == nil || pin == nil {
		return s.Pin == nil && pin == nil
	}
	return s.Pin.Revision == pin.Revision && maps.Equal(s.Pin.Apps, pin.Apps)
}

// Package apps has the apps of a project in one cluster, with all that they share: one watch for each
// kind, the index of what they declare, the board of their progress, and the project's record.
//
// It runs nothing by itself. Package project runs the apps once, and package syncing for good.
package apps

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kubetend/tend/internal/applyset/siblings"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/lastgood"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/board"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/internal/words"
)

// Config says which project a [Group] is of, and how its apps are applied.
type Config struct {
	Conn *conn.Conn
	record.Ref
	// Cluster is the project's name for the cluster, or empty.
	Cluster string
	// Identified says that its id has proven which cluster it is, whatever its record says.
	Identified bool
	Source     files.Source
	// Home is the project that Source is of. If it is nil, the history knows of no URL and no skipped commits.
	Home *files.Project
	// Rollback is the pin that a single run is for. It refuses to go on under any other.
	Rollback *revision.Pin
	// Options are for every app, as far as its fields do not say otherwise.
	Options changeset.Options
	// PolledPruneDelay, if set, takes the place of theirs for an app whose files come from a URL.
	PolledPruneDelay time.Duration
	// Chosen names the apps to write. Nil means all. The others are read all the same.
	Chosen []string
}

// Chooses reports whether an app is to be written.
func (c Config) Chooses(app string) bool { return c.Chosen == nil || slices.Contains(c.Chosen, app) }

// CheckChosen refuses a chosen app that the project does not have.
func (c Config) CheckChosen(snapshot files.Snapshot) error {
	declared := byName(snapshot)
	for _, name := range c.Chosen {
		if declared[name] == nil {
			return fmt.Errorf("the project has no app %s in this cluster; it has %s", name, words.List(slices.Sorted(maps.Keys(declared))))
		}
	}
	return nil
}

func byName(snapshot files.Snapshot) map[string]*files.App {
	declared := make(map[string]*files.App, len(snapshot.Apps))
	for _, app := range snapshot.Apps {
		declared[app.Name] = app
	}
	return declared
}

// A Group is the apps of a project in one cluster. It is safe for concurrent use.
type Group struct {
	Config
	Board *board.Board
	hub   *cluster.Hub
	index *siblings.Index
	pause *inventory.Project
	// healthy and failing bound the passes that run at once. Apps that fail or hang thus hold up only each other.
	healthy, failing lane
	// namespaces are those that are known to exist.
	namespaces collections.LockedMap[string, bool]

	// charts has the versions of each app's charts, as of its last pass.
	charts collections.LockedMap[object.Set, map[string]string]

	// saving guards the store.
	saving sync.Mutex
	store  *record.Store
	// recorded is what the store last had.
	recorded atomic.Pointer[record.State]
	// watched is what a watch has shown of the record since the last save.
	watched atomic.Pointer[record.Record]

	mu       sync.Mutex
	snapshot files.Snapshot
	// fault is why the newest snapshot cannot be used, and ended is as in the record.
	fault error
	ended bool
	// faultAt is the revision that has the fault, if it is known, and abandoned why a run has given up.
	faultAt   string
	abandoned error
	// pin is the one that snapshots have to be read under, and repinned says that the tasks have another.
	pin      *revision.Pin
	repinned bool
	tasks    map[object.Set]Task
}

// A Task is one input of an app.
type Task struct {
	record.App
	// Files is nil for an app that has left.
	Files   *files.App
	Ticket  siblings.Ticket
	Options changeset.Options
	// Passive says that it is not chosen, so it is never written.
	Passive bool
	// Pin is set if the input is that of a rollback.
	Pin *revision.Pin
}

// Open reads the project's record, and refuses one that is for another cluster. The group can be used
// until ctx ends. Close its apps, and then the group.
func Open(ctx context.Context, c Config) (*Group, error) {
	store, err := record.Open(ctx, c.Conn, c.Ref)
	if err == nil && !c.Identified {
		err = store.CheckCluster(c.Cluster)
	}
	if err != nil {
		return nil, err
	}
	g := &Group{
		Config: c, Board: board.New(store.Record.State), store: store, ended: store.Record.Ended, pin: c.Rollback,
		tasks: map[object.Set]Task{}, healthy: newLane(), failing: newLane(),
	}
	g.noteRecorded()
	g.pause = store.Pause()
	g.hub = cluster.NewHub(ctx, c.Conn, cluster.HubOptions{Health: c.Options.Health, Changed: func(key object.Key, label string) { g.index.Changed(key, label) }})
	g.index = siblings.NewIndex(g.hub, c.Key(), store.Record.Epoch)
	return g, nil
}

// Close ends the watches.
func (g *Group) Close() { g.hub.Close() }

// An Update is what a snapshot has changed.
type Update struct {
	// Tasks are the new inputs.
	Tasks []Task
	// Err is why the snapshot cannot be used. The last good one then stays in force.
	Err error
}

// Update takes in a snapshot, unless it has had that or a later one.
func (g *Group) Update(snapshot files.Snapshot) Update {
	g.mu.Lock()
	defer g.mu.Unlock()
	if snapshot.Generation <= g.snapshot.Generation && g.snapshot.Project != nil && !g.repinned {
		return Update{Err: g.fault}
	}
	if g.faultAt = snapshot.ErrAt; !isUnder(snapshot, g.pin) {
		g.fault = snapshot.Err
		return Update{Err: g.fault}
	}
	before := g.Board.Apps()
	if g.fault = snapshot.Err; g.fault == nil {
		g.fault, g.faultAt = g.check(snapshot, before), snapshot.Revision
	}
	// A process that starts while the file is broken has nothing to go on with.
	if g.fault != nil && (g.snapshot.Project != nil || snapshot.Project == nil || snapshot.Err == nil) {
		return Update{Err: g.fault}
	}
	g.snapshot, g.ended, g.repinned = snapshot, !snapshot.Project.Unended, false

	update, tickets := Update{Err: g.fault}, map[object.Set]int{}
	recorded := make(map[object.Set]record.App, len(before))
	for _, entry := range before {
		recorded[entry.Set()] = entry
	}
	assign := func(entry record.App, app *files.App) {
		if last, ok := g.tasks[entry.Set()]; !ok || last.Files != app || !last.Pin.Same(g.pin) {
			task := g.newTask(entry, app, recorded[entry.Set()].UnreadableSince)
			g.tasks[entry.Set()], tickets[entry.Set()], update.Tasks = task, int(task.Ticket), append(update.Tasks, task)
		}
		delete(recorded, entry.Set())
	}
	declared := make([]record.App, len(snapshot.Apps))
	for i, app := range snapshot.Apps {
		declared[i] = record.App{Name: app.Set.Name, Namespace: app.Set.Namespace, After: app.After, ServiceAccount: app.ServiceAccount, Revision: app.Revision}
		// An app whose name a second directory has come to give stays the set that it was.
		if app.Misnamed {
			if j := slices.IndexFunc(before, func(was record.App) bool { return was.Name == app.Name && !was.Left }); j >= 0 {
				declared[i].Namespace, declared[i].ServiceAccount = before[j].Namespace, before[j].ServiceAccount
			}
		}
		assign(declared[i], app)
	}
	for _, entry := range before {
		if _, left := recorded[entry.Set()]; left {
			entry.Left = true
			assign(entry, nil)
		}
	}
	g.Board.Declare(snapshot.Revision, declared, tickets)
	return update
}

// check refuses a project that lacks a chosen app, or whose file seems cut short.
func (g *Group) check(snapshot files.Snapshot, before []record.App) error {
	if err := g.CheckChosen(snapshot); err != nil || !g.ended || !snapshot.Project.Unended {
		return err
	}
	declared := byName(snapshot)
	for _, was := range before {
		if is := declared[was.Name]; !was.Left && (is == nil || is.Set != was.Set() || is.ServiceAccount != was.ServiceAccount || len(is.After) < len(was.After)) {
			return changeset.Problem{Source: snapshot.Project.File, Err: fmt.Errorf(
				"it seems cut short, as it has lost its final newline and all or some of the app %s; if it is whole, end it with a newline", was.Name)}
		}
	}
	return nil
}

func (g *Group) newTask(entry record.App, app *files.App, unreadableSince int) Task {
	t := Task{App: entry, Files: app, Pin: g.pin, Options: g.Options, Passive: !g.Chooses(entry.Name) || app == nil && g.Chosen != nil}
	hasCharts := false
	if app != nil {
		o := &t.Options
		o.Wait, o.TakeOver, o.NewPaths = o.Wait || app.Wait, o.TakeOver || app.TakeOver, o.NewPaths || app.NewPaths
		o.NewValues, o.NoHooks, o.CreateNamespace = o.NewValues || app.NewValues, o.NoHooks || app.NoHooks, o.CreateNamespace || app.CreateNamespace
		// Whoever says --prune none means it for all.
		if app.Prune != nil && o.Prune != changeset.PruneNone {
			o.Prune = *app.Prune
		}
		if g.PolledPruneDelay > 0 && (app.Revision != "" || g.Home != nil && len(g.Home.Origin().URLs) > 0) {
			o.PruneDelay = g.PolledPruneDelay
		}
		// Only a loop can wait out a delay.
		if app.PruneDelay != nil && o.Rerender {
			o.PruneDelay = *app.PruneDelay
		}
		hasCharts = slices.ContainsFunc(app.Tree.Files, source.HasCharts)
	}
	t.Ticket = g.index.Expect(siblings.App{Set: entry.Set(), Account: entry.Account(), UnreadableSince: unreadableSince}, hasCharts)
	return t
}

// Refresh reads the variables of an app anew, as an app before it may have just written them. It returns
// a new task if they have changed what it declares, and leaves the other apps as they are.
func (g *Group) Refresh(ctx context.Context, t Task) (Task, error) {
	snapshot, err := g.Source.ReadVariables(ctx, t.Name)
	i, found := slices.BinarySearchFunc(snapshot.Apps, t.Name, func(app *files.App, name string) int { return cmp.Compare(app.Name, name) })
	if err != nil || !found || snapshot.Apps[i] == t.Files {
		return t, err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	// Anything else is for Update, which takes in a whole commit.
	if app := snapshot.Apps[i]; snapshot.Revision == g.snapshot.Revision && snapshot.Pin == g.snapshot.Pin && !g.repinned && g.tasks[t.Set()].Ticket == t.Ticket &&
		app.Set == t.Set() && app.ServiceAccount == t.ServiceAccount && slices.Equal(app.After, t.After) {
		t = g.newTask(t.App, app, 0)
		g.tasks[t.Set()] = t
		g.Board.Expect(t.Set(), int(t.Ticket))
	}
	return t, nil
}

// Path returns the app's path as the project has it, or "" if the app has left.
func (t Task) Path() string {
	if t.Files == nil {
		return ""
	}
	return t.Files.Path
}

// Input returns what a task declares.
func (t Task) Input() changeset.Input {
	if t.Files == nil {
		return changeset.Input{}
	}
	return lastgood.InputOf(t.Files.Tree)
}

// Forget drops an app that has left, unless it has come back since.
func (g *Group) Forget(t Task) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.tasks[t.Set()].Ticket != t.Ticket {
		return false
	}
	delete(g.tasks, t.Set())
	g.charts.Delete(t.Set())
	g.Board.Remove(t.Set())
	g.index.Remove(t.Set())
	return true
}

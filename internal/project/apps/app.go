package apps

import (
	"context"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/applyset/siblings"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/board"
)

// namespacePatience is how long an app waits for another to create its namespace, though it does not come after that one.
const namespacePatience = 10 * time.Second

// An App is the reconciler of one app, whose passes are noted on the board. It is for one goroutine at a time.
type App struct {
	*applyset.App
	group *Group
	// Task is the input that it has.
	Task Task
	// troubled says that its last pass was slow, or has failed.
	troubled bool
}

// NewApp returns a reconciler that has a task, whose input is in. Close it after use.
func (g *Group) NewApp(t Task, in changeset.Input) (*App, error) {
	r, err := applyset.NewApp(g.Conn, t.Set(), t.Options, applyset.Membership{
		Project: g.String(), Pause: g.pause, Hub: g.hub, Index: g.index, Account: t.Account(), Left: t.Left,
	})
	if err != nil {
		return nil, err
	}
	a := &App{App: r, group: g}
	a.Assign(t, in)
	return a, nil
}

// Suits reports whether the reconciler can go on with another task, or a new one is needed.
func (a *App) Suits(t Task) bool {
	is, was := t.Options, a.Task.Options
	return t.Left == a.Task.Left && t.Account() == a.Task.Account() && is.TakeOver == was.TakeOver && is.NewValues == was.NewValues
}

// Assign gives the reconciler a task that suits it.
func (a *App) Assign(t Task, in changeset.Input) {
	t.Options.InProject, t.Options.Additions = true, a.Options.Additions
	a.Task, a.Siblings.Ticket, a.Options = t, t.Ticket, t.Options
	in.Origin.Pin = t.Pin
	a.Declare(in)
}

// inLane runs work when it is the app's turn.
func (a *App) inLane(ctx context.Context, work func()) {
	lane := a.group.healthy
	if a.troubled {
		lane = a.group.failing
	}
	a.troubled = lane.run(ctx, work)
}

// Load resolves the input, and tells the other apps. It writes nothing.
func (a *App) Load(ctx context.Context) (err error) {
	a.inLane(ctx, func() { err = a.App.Load(ctx) })
	return err
}

// Loaded is ready once the apps that are quick to load have been loaded.
func (g *Group) Loaded() <-chan struct{} { return g.index.Loaded() }

// AwaitOthers waits for [Group.Loaded].
func (a *App) AwaitOthers(ctx context.Context) error {
	select {
	case <-a.group.Loaded():
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Pass runs a whole pass. Behind a gate that is not open, that only repairs drift. For an app that
// is not chosen, it only finds out whether there is something to write.
func (a *App) Pass(ctx context.Context, gate board.Gate) (changeset.Report, error) {
	if a.Task.Passive {
		report, _, err := a.probe(ctx, gate, true)
		return report, err
	}
	if !gate.Open() && !a.isInstalled() {
		// The record may only have failed to be read.
		if err := a.Load(ctx); err != nil {
			a.note(ctx, board.Pass{Err: err})
			return changeset.Report{}, err
		} else if !a.isInstalled() {
			return a.Withhold(gate), nil
		}
	}
	var report changeset.Report
	err := a.prepare(ctx)
	if err == nil {
		a.heed(gate)
		a.inLane(ctx, func() { report, err = a.App.Pass(ctx) })
	}
	if err != nil && !a.Record.Exists() {
		// Its namespace may have been deleted since it was seen.
		a.group.namespaces.Set(a.Set.Namespace, false)
	}
	a.troubled = a.troubled || err != nil || report.Faulty()
	a.note(ctx, board.Pass{Report: report, Err: err, Gate: gate})
	return report, err
}

// isInstalled reports whether the project has applied the app before.
func (a *App) isInstalled() bool { return a.Record.Exists() && !a.Alone() }

// Probe is [App.Pass] for a caller without the lease. It notes nothing if there is something to write.
func (a *App) Probe(ctx context.Context) (_ changeset.Report, writes bool, _ error) {
	return a.probe(ctx, board.Gate{}, a.Task.Passive)
}

func (a *App) probe(ctx context.Context, gate board.Gate, final bool) (report changeset.Report, writes bool, err error) {
	a.heed(board.Gate{})
	a.inLane(ctx, func() { report, writes, err = a.App.Probe(ctx) })
	if !writes || final {
		a.note(ctx, board.Pass{Report: report, Err: err, Gate: gate, Withheld: writes})
	}
	return report, writes, err
}

// Withhold notes that the app's input is not applied for now, and returns a report that says so.
func (a *App) Withhold(gate board.Gate) changeset.Report {
	report := changeset.Report{Problems: a.Input.Problems, Again: a.RenderDue()}
	if a.Desired != nil {
		for _, o := range a.Desired.Objects {
			report.Add(o.Outcome().Waiting(changeset.ForOthers, gate.String()))
		}
	}
	a.group.Withhold(a.Task, gate)
	return report
}

// Withhold notes that a task waits behind a gate.
func (g *Group) Withhold(t Task, gate board.Gate) {
	g.Board.Note(t.Set(), board.Pass{Ticket: int(t.Ticket), Digest: g.Board.Of(t.Set()).Applied, Gate: gate, Withheld: true})
}

// heed sets the reconciler up for a pass behind a gate.
func (a *App) heed(gate board.Gate) {
	standing := a.group.Board.Of(a.Set)
	if a.Assess, a.Siblings.Wait = standing.Awaited || a.Options.Wait, nil; !gate.Open() {
		a.Siblings.Wait = &siblings.Wait{Reason: gate.String(), Unchanged: standing.Applied == a.Digest()}
	}
}

func (a *App) note(ctx context.Context, p board.Pass) {
	if ctx.Err() != nil {
		// The end of a run is no failure of the app, but its writes count.
		p.Ticket = -1
	} else {
		p.Ticket = int(a.Task.Ticket)
	}
	p.Digest, p.Assessed = a.Digest(), a.Assess
	if len(a.Record.Charts) > 0 {
		a.group.charts.Set(a.Set, a.Record.ChartVersions())
	}
	a.group.Board.Note(a.Set, p)
}

// prepare sees to what has to come before the first write of a set.
func (a *App) prepare(ctx context.Context) error {
	g, namespace := a.group, a.Set.Namespace
	switch err := g.enrol(ctx, a.Task); {
	case err != nil || a.Left || g.pause.IsPaused():
		return err
	case a.Alone():
		return a.Join(ctx)
	case a.Record.Exists() || g.namespaces.Get(namespace):
		return nil
	}
	if declarers := g.index.Declarers(object.NamespaceKey(namespace)); !slices.Contains(declarers, a.Set) {
		patience, cancel := context.WithTimeout(ctx, namespacePatience)
		defer cancel()
		backoff.Poll(patience, func() bool {
			return !slices.ContainsFunc(declarers, func(other object.Set) bool { return !g.Board.Of(other).Tried })
		})
	}
	var err error
	a.inLane(ctx, func() {
		if !g.namespaces.Get(namespace) {
			err = a.EnsureNamespace(ctx)
		}
	})
	// An account that may not read the namespace takes it for granted.
	if err == nil && a.Account == "" {
		g.namespaces.Set(namespace, true)
	}
	return err
}

// Repair is [applyset.Reconciler.Repair], for an app of which the board has nothing more to learn.
func (a *App) Repair(ctx context.Context) (report changeset.Report, repaired bool) {
	s := a.group.Board.Of(a.Set)
	if a.Task.Passive || a.Siblings.Wait != nil || !s.Ready && (s.Awaited || a.Options.Wait) {
		return report, false
	}
	a.inLane(ctx, func() { report, repaired = a.App.Repair(ctx) })
	return report, repaired
}

// Retire is [applyset.App.Retire], for an app that has left and is not passive.
func (a *App) Retire(ctx context.Context) (gone bool, err error) {
	if !a.Left || a.Task.Passive {
		return false, nil
	}
	return a.App.Retire(ctx)
}

package project

import (
	"cmp"
	"context"

	"github.com/kubetend/tend/internal/applyset/once"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/project/apps"
	"github.com/kubetend/tend/internal/project/board"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/revision"
)

// An appRun is one app in a run of [Apply].
type appRun struct {
	*apps.App
	run    *run
	passes *once.Run
	// loaded is closed once its input has been resolved, or has failed to be.
	loaded chan struct{}
	// rolledOut says that its gate has opened, and its passes have ended without an error.
	rolledOut bool
	err       error
}

func (r *run) newAppRun(task apps.Task) (*appRun, error) {
	app, err := r.NewApp(task, task.Input())
	if err != nil {
		return nil, err
	}
	a := &appRun{App: app, run: r, loaded: make(chan struct{})}
	a.passes = once.NewRun(app.Reconciler, once.Steps{
		Pass:     func(ctx context.Context) (changeset.Report, error) { return app.Pass(ctx, board.Gate{}) },
		Awaits:   a.awaits,
		Progress: func(p changeset.Progress) { r.progress.tell("the app " + app.Set.Name + ": " + p.Waiting) },
	})
	return a, nil
}

func (a *appRun) load(ctx context.Context) {
	defer close(a.loaded)
	_ = a.Load(ctx) // Its first pass meets the same error.
}

// awaits says what the apps after this one still wait for, if waiting can help.
func (a *appRun) awaits() string {
	if s := a.run.Board.Of(a.Set); s.Awaited && s.Phase == record.Applied && !s.Ready {
		return s.Unready
	}
	return ""
}

// isIdle tries a pass without the lease, and reports whether the app has nothing to write or to wait for.
func (a *appRun) isIdle(ctx context.Context) bool {
	if a.Task.Passive && !a.run.Board.Of(a.Set).Awaited {
		return true
	}
	report, writes, err := a.Probe(ctx)
	if a.Task.Passive {
		return true
	}
	a.err = err
	return !writes && !a.passes.Take(report) && (!a.Left || len(report.Outcomes) > 0 || a.Record.Paused)
}

// rollOut waits for the apps that it comes after, and runs its passes.
func (a *appRun) rollOut(ctx context.Context) {
	if a.err = a.AwaitOthers(ctx); a.err != nil {
		return
	}
	if a.Task.Passive {
		if a.run.Board.Of(a.Set).Awaited {
			_, _ = a.Pass(ctx, board.Gate{}) // The board has the result.
		}
		return
	}
	gate := a.awaitGate(ctx)
	switch {
	case ctx.Err() != nil && !gate.Open():
		a.passes.Take(a.Withhold(gate))
	case !gate.Open():
		var report changeset.Report
		report, a.err = a.Pass(ctx, gate)
		a.passes.Take(report)
	default:
		if a.err = a.catchUp(ctx); a.err == nil {
			a.err = a.passes.Passes(ctx)
		}
		a.rolledOut = a.err == nil
	}
}

// awaitGate returns the app's gate once that is open, or will stay shut.
func (a *appRun) awaitGate(ctx context.Context) board.Gate {
	for {
		s := a.run.Board.Of(a.Set)
		if s.Gate.Open() || s.Gate.Final {
			return s.Gate
		}
		select {
		case <-s.Moved:
		case <-ctx.Done():
			return s.Gate
		}
	}
}

// catchUp takes in what the apps before this one have made: its variables, and what its charts look up.
func (a *appRun) catchUp(ctx context.Context) error {
	if len(a.Task.After) == 0 {
		return nil
	}
	if a.run.Board.Changes() != (revision.Changes{}) {
		a.Reconsider()
	}
	task, err := a.run.Refresh(ctx, a.Task)
	if err == nil && task.Ticket != a.Task.Ticket {
		a.Assign(task, task.Input())
		err = a.Load(ctx)
	}
	return err
}

// finish goes on with the deletes that other apps have held back, and sees to an app that has left.
func (a *appRun) finish(ctx context.Context) {
	if a.Task.Passive || ctx.Err() != nil || !a.Left && (!a.rolledOut || !a.passes.Leaves(dependsOnOthers)) {
		return
	}
	// What pods use has been looked up before other apps were written.
	a.Findings = nil
	a.err = a.passes.Passes(ctx)
	// A set that has been taken out of the project fails its pass.
	if gone, err := a.Retire(ctx); gone {
		a.err = nil
		a.run.Forget(a.Task)
	} else {
		a.err = cmp.Or(a.err, err)
	}
}

// dependsOnOthers reports a member that has left its app, and that the other apps may have since taken or let go.
func dependsOnOthers(o changeset.Outcome) bool {
	return !o.Declared && (o.Action == changeset.Held || o.Action == changeset.Skipped && !o.Released)
}

package syncing

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/lastgood"
	"github.com/kubetend/tend/internal/project/apps"
	"github.com/kubetend/tend/internal/project/board"
	"github.com/kubetend/tend/internal/setlog"
	"github.com/kubetend/tend/manifest"
)

// An appLoop keeps one app.
type appLoop struct {
	*term
	log     *slog.Logger
	changes *setlog.Log
	// tasks has the newest input, if that is newer than newest.
	tasks  collections.Latest[apps.Task]
	newest apps.Task
	good   lastgood.Files

	// app has the input that is in force. That is the newest, unless that has to wait for other apps.
	app *apps.App
	// admitted says that its gate has opened for that input, and waited that it was shut before.
	admitted, waited bool
	// early says that the other apps may not have been loaded since it got that input.
	early bool
	// herald is nil unless the newest input waits. It has that input, only to tell the other apps of it.
	herald *apps.App

	counts   daemon.Counts
	failures backoff.Retry
	trouble  string
}

func newAppLoop(t *term, first apps.Task) *appLoop {
	log := t.daemon.Log().With("app", first.Name)
	l := &appLoop{term: t, log: log, changes: setlog.New(log), tasks: collections.NewLatest[apps.Task]()}
	l.tasks.Put(first)
	return l
}

func (l *appLoop) run(ctx context.Context) {
	l.take(<-l.tasks)
	ctx, writes := l.daemon.LogWrites(ctx, l.newest.Set().RecordKey(), slog.String("app", l.newest.Name))
	defer writes.Close()
	defer func() {
		l.dismissHerald()
		if l.loop.Replace(l.counts, daemon.Counts{}); l.app != nil {
			l.app.Close()
		}
	}()
	for {
		report, err := l.pass(ctx)
		if writes.Settle(report, err == nil && ctx.Err() == nil); ctx.Err() != nil {
			return
		}
		// A set that has been taken out of the project fails its pass.
		if l.app != nil && l.app.Left && !report.Partial {
			gone, retireErr := l.retire(ctx, l.app)
			if err = cmp.Or(err, retireErr); gone {
				l.log.Info("the app has left, and nothing of it remains")
				return
			}
		}
		if !l.await(ctx, report, err) {
			return
		}
	}
}

// await reports on a pass, and waits until the next is due. It reports false if ctx ends first.
func (l *appLoop) await(ctx context.Context, report changeset.Report, err error) bool {
	var changed, loaded <-chan struct{}
	if l.herald != nil && err == nil {
		loaded = l.herald.Changed()
		report.AgainBy(l.herald.RenderDue())
	}
	due := report.Due()
	if err != nil {
		l.fail(err)
		due = time.After(time.Until(l.failures.Until))
	} else {
		l.show(report)
		changed = l.app.Changed()
	}
	select {
	case <-ctx.Done():
		return false
	case task := <-l.tasks:
		l.take(task)
	case <-l.group.Board.Of(l.newest.Set()).Moved:
	case <-changed:
	case <-loaded:
	case <-due:
	}
	return true
}

func (l *appLoop) fail(err error) {
	l.changes.Interrupted()
	l.addons.Suspend(l.newest.Set())
	l.failures.Fail(time.Now(), backoff.ForFailure())
	// With the server down, the project's own loop says so once for all.
	if text := err.Error(); text != l.trouble && !apierr.Transient(err) {
		l.trouble = text
		l.log.Error("cannot go on, and will try again", "error", err)
	}
}

func (l *appLoop) show(report changeset.Report) {
	var tree manifest.Tree
	if files := l.app.Task.Files; files != nil {
		tree = files.Tree
	}
	switch l.failures, l.trouble = (backoff.Retry{}), ""; {
	case l.app.Task.Passive:
	case report.Partial:
		l.addons.Amend(l.app.Set, tree, report)
	default:
		next := daemon.Count(report)
		l.loop.Replace(l.counts, next)
		l.counts = next
		// An Addon needs the record that owns it, and the namespace of that.
		if l.changes.States(report); report.Record != "" {
			l.addons.Post(l.app.Set, tree, report)
		}
	}
}

func (l *appLoop) take(task apps.Task) {
	if l.newest = task; task.Files != nil {
		l.good.Note(task.Files.Tree)
	} else {
		l.good = nil
	}
}

// input returns what the newest task declares, with the last good objects of its broken files.
func (l *appLoop) input() changeset.Input {
	if l.newest.Files == nil {
		return changeset.Input{}
	}
	return l.good.Input(l.newest.Set(), l.newest.Files.Tree)
}

// pass runs one pass on the input that is in force, or a repair if that will do.
func (l *appLoop) pass(ctx context.Context) (report changeset.Report, err error) {
	if l.app != nil && l.app.DeletesLater() {
		l.rereadFiles(ctx)
	}
	if task, ok := l.tasks.Take(); ok {
		l.take(task)
	}
	gate, err := l.load(ctx)
	if err != nil {
		return report, err
	}
	began := time.Now()
	ctx, end := l.loop.Begin(ctx)
	defer end()
	report, repaired := l.app.Repair(ctx)
	if !repaired {
		report, err = l.app.Pass(ctx, gate)
	}
	l.loop.Passed(time.Since(began), report, err)
	l.changes.Writes(report)
	return report, err
}

// load is [appLoop.admit], and then waits for the other apps to be loaded if the input is new. Meanwhile it
// takes in its own next inputs, as the others wait for those too.
func (l *appLoop) load(ctx context.Context) (board.Gate, error) {
	for {
		gate, err := l.admit(ctx)
		if err != nil || !l.early {
			return gate, err
		}
		select {
		case <-l.group.Loaded():
			l.early = false
			return gate, nil
		case task := <-l.tasks:
			l.take(task)
		case <-ctx.Done():
			return gate, ctx.Err()
		}
	}
}

// admit puts the newest input in force if it may be, and returns the gate that the one in force is behind.
func (l *appLoop) admit(ctx context.Context) (board.Gate, error) {
	gate := l.group.Board.GateOf(l.newest.Set(), int(l.newest.Ticket))
	current := l.app != nil && l.app.Task.Ticket == l.newest.Ticket
	if current && l.admitted {
		return board.Gate{}, nil
	}
	if gate.Open() && len(l.newest.After) > 0 {
		task, err := l.group.Refresh(ctx, l.newest)
		if err != nil {
			return gate, err
		}
		l.take(task)
	}
	if !gate.Open() && l.admitted && l.app.Suits(l.newest) {
		l.waited = true
		return board.Gate{}, l.announce(ctx, gate)
	}
	if err := l.assign(ctx); err != nil {
		return gate, err
	}
	if l.admitted = gate.Open(); l.admitted && l.waited {
		l.app.Reconsider()
	}
	l.waited = !l.admitted
	return gate, nil
}

// assign gives the reconciler the newest input, unless it has that.
func (l *appLoop) assign(ctx context.Context) (err error) {
	switch {
	case l.app != nil && l.app.Task.Ticket == l.newest.Ticket:
		return nil
	case l.app != nil && l.app.Suits(l.newest):
		l.app.Assign(l.newest, l.input())
	default:
		next, err := l.group.NewApp(l.newest, l.input())
		if err != nil {
			return err
		}
		// The old one goes last, so that the watches which both need stay.
		if old := l.app; old != nil {
			defer old.Close()
		}
		l.app = next
		l.app.Follow(ctx)
	}
	_ = l.app.Load(ctx) // The pass meets the same error.
	l.dismissHerald()
	l.early = true
	return nil
}

// announce tells the other apps what the newest input declares, while an earlier one stays in force. It
// keeps at that until the input has loaded: the app that it waits for may need one of its objects.
func (l *appLoop) announce(ctx context.Context, gate board.Gate) error {
	if l.group.Withhold(l.newest, gate); l.herald == nil || l.herald.Task.Ticket != l.newest.Ticket {
		next, err := l.group.NewApp(l.newest, l.input())
		if err != nil {
			return err
		}
		l.log.Info("its new files wait", "reason", "it "+gate.String())
		l.dismissHerald()
		l.herald = next
		l.herald.Follow(ctx)
	}
	return l.herald.Load(ctx)
}

func (l *appLoop) dismissHerald() {
	if l.herald != nil {
		l.herald.Close()
		l.herald = nil
	}
}

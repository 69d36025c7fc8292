package syncing

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/addonstatus"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/notify"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/apps"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/kube"
)

const (
	// saveDelay lets the passes of one commit share a write of the project's record.
	saveDelay = 250 * time.Millisecond
	// restAfter is how long nothing must have changed for the process to count as at rest.
	restAfter = 2 * time.Second
	// rereadEvery bounds how often the deletes of all apps have the files read again.
	rereadEvery = time.Second
)

// A term is the loops of all apps, for as long as the process leads.
type term struct {
	*process
	group  *apps.Group
	addons *addonstatus.Writer
	// start runs the loop of an app until the term ends.
	start func(*appLoop)
	loops sync.WaitGroup
	// bySet and fault are guarded by the lock of the process.
	bySet map[object.Set]*appLoop
	fault string
	// updated holds a token once a snapshot has come, or the project's record has changed.
	updated collections.Latest[struct{}]

	rereading sync.Mutex
	reread    time.Time
}

func newTerm(ctx context.Context, p *process, group *apps.Group) *term {
	t := &term{process: p, group: group, bySet: map[object.Set]*appLoop{}, updated: collections.NewLatest[struct{}]()}
	t.start = func(l *appLoop) { t.loops.Go(func() { l.run(ctx) }) }
	t.addons = addonstatus.NewProjectWriter((*kube.Client)(p.Conn), p.Namespace, p.AddonCRD, p.daemon)
	t.loops.Go(func() {
		t.addons.Open(ctx)
		t.addons.Run(ctx)
	})
	return t
}

// update hands each app its part of a snapshot. The caller holds the lock of the process.
func (t *term) update(snapshot files.Snapshot) {
	update, fault := t.group.Update(snapshot), ""
	if update.Err != nil {
		fault = update.Err.Error()
	}
	if fault != t.fault && fault != "" {
		t.daemon.Log().Error("the project's file cannot be used, so its last good version stays in force", "error", fault)
	}
	t.loop.Replace(faultCounts(t.fault), faultCounts(fault))
	t.fault = fault
	for _, task := range update.Tasks {
		l := t.bySet[task.Set()]
		if l == nil {
			l = newAppLoop(t, task)
			t.bySet[task.Set()] = l
			t.start(l)
			continue
		}
		l.tasks.Put(task)
	}
	t.updated.Put(struct{}{})
}

func faultCounts(fault string) daemon.Counts {
	if fault == "" {
		return daemon.Counts{}
	}
	return daemon.Count(changeset.Report{Problems: make([]changeset.Problem, 1)})
}

// retire ends the loop of an app that has left, if nothing remains of it.
func (t *term) retire(ctx context.Context, app *apps.App) (gone bool, _ error) {
	// The log of an app's loop leaves out the writes to its record, but no delete goes untold.
	ctx, writes := t.daemon.LogWrites(ctx, object.Key{}, slog.String("app", app.Set.Name))
	defer writes.Close()
	if gone, err := app.Retire(ctx); !gone {
		return false, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if gone = t.group.Forget(app.Task); gone {
		delete(t.bySet, app.Set)
		t.addons.Retire(app.Set)
	}
	return gone, nil
}

// rereadFiles comes before a delete, as an object may have come back to a file without an event.
func (t *term) rereadFiles(ctx context.Context) {
	t.rereading.Lock()
	defer t.rereading.Unlock()
	if time.Since(t.reread) > rereadEvery {
		t.Source.Refresh(ctx)
		t.reread = time.Now()
	}
}

// followRecord has the apps heed what commands write to the project's record, until ctx ends.
func (t *term) followRecord(ctx context.Context) {
	record.Watch(ctx, t.Conn, t.Ref, func(r record.Record) {
		t.group.Observe(r)
		defer t.updated.Put(struct{}{})
		// A record that somebody has deleted is written again with its pin.
		if r.Exists() && t.group.Repin(r.Pin) {
			t.mu.Lock()
			defer t.mu.Unlock()
			t.update(t.snapshot)
		}
	})
}

// keepRecord writes the project's record whenever it is out of date, until ctx ends.
func (t *term) keepRecord(ctx context.Context) {
	defer func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.loop.Replace(faultCounts(t.fault), daemon.Counts{})
		t.fault = ""
	}()
	var failures backoff.Retry
	for due := time.After(saveDelay); ; {
		select {
		case <-ctx.Done():
			return
		case <-due:
		}
		saving, end := t.loop.Begin(ctx)
		err := t.group.Save(saving)
		if end(); ctx.Err() != nil {
			return
		}
		t.daemon.Trouble(err)
		if t.daemon.SetReady(err == nil); err != nil {
			failures.Fail(time.Now(), daemon.Backoff())
			due = time.After(time.Until(failures.Until))
		}
		if t.notifier.ObserveTry(notify.StateOfProject(t.group.Record()), err, failures.Failures); err != nil {
			continue
		}
		t.awaitChange(ctx)
		failures, due = backoff.Retry{}, time.After(saveDelay)
	}
}

// awaitChange returns once the project's record may be out of date.
func (t *term) awaitChange(ctx context.Context) {
	if t.AtRest != nil {
		defer time.AfterFunc(restAfter, t.AtRest).Stop()
	}
	select {
	case <-ctx.Done():
	case <-t.updated:
	case <-t.group.Board.Changed():
	}
}

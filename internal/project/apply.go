package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/project/apps"
	"github.com/kubetend/tend/internal/project/files"
)

// exitTimeout is how long a run that is stopped may take to write the project's record.
const exitTimeout = 2 * time.Second

// Apply makes a cluster match the apps of a project. A run that changes nothing writes nothing, and takes no lease.
//
// The failure of an app is in the result, and holds back only the apps that come after it. An error means
// that the run could not start or go on.
func Apply(ctx context.Context, c apps.Config) (result Result, err error) {
	l := c.Lease(c.Conn)
	before, err := l.Peek(ctx)
	if err != nil {
		return Result{}, err
	}
	r, err := newRun(ctx, c)
	if err != nil {
		return Result{}, err
	}
	defer func() { r.close() }()
	if before.Holder == nil && r.isIdle(ctx) {
		return r.result(ctx), ctx.Err()
	}
	if err := apps.EnsureNamespace(ctx, c, r.snapshot); err != nil {
		return Result{}, err
	}
	claim := lease.Claim{Command: applyset.CommandApply, Blocked: func(h lease.Holder, alive bool) error {
		if alive && h.Command == applyset.CommandSync {
			return fmt.Errorf("%s keeps the project %s, since %s; change the files that it reads, or stop it first", h, c.Name, h.Since.UTC().Format(time.RFC3339))
		}
		r.progress.tell(h.String() + " holds the project")
		return nil
	}}
	err = l.Hold(ctx, claim, func(leased context.Context, term *lease.Term) error {
		if term.From != before.Version || before.Holder != nil {
			r.close()
			fresh, err := newRun(ctx, c)
			if err != nil {
				return err
			}
			r = fresh
		}
		err := r.write(leased)
		result = r.result(ctx)
		return err
	})
	return result, err
}

// A run is the apps of one call of [Apply].
type run struct {
	*apps.Group
	snapshot files.Snapshot
	apps     []*appRun
	progress *progress
	// stop ends the loads, and loading waits for them.
	stop    context.CancelFunc
	loading sync.WaitGroup
	closed  bool
}

// newRun reads the project, and starts to load its apps.
func newRun(ctx context.Context, c apps.Config) (*run, error) {
	ctx, stop := context.WithCancel(ctx)
	r := &run{stop: stop, progress: &progress{report: c.Options.Progress}}
	c.Options.Progress = nil
	g, snapshot, update, err := open(ctx, c)
	if err != nil {
		stop()
		return nil, err
	}
	r.Group, r.snapshot = g, snapshot
	if err := g.CheckPin(); err != nil {
		r.close()
		return nil, err
	}
	for _, task := range update.Tasks {
		a, err := r.newAppRun(task)
		if err != nil {
			r.close()
			return nil, err
		}
		r.apps = append(r.apps, a)
	}
	r.progress.total = len(r.apps)
	for _, a := range r.apps {
		r.loading.Go(func() { a.load(ctx) })
	}
	return r, nil
}

func (r *run) close() {
	if r.closed {
		return
	}
	r.closed = true
	r.stop()
	r.loading.Wait()
	for _, a := range r.apps {
		a.Close()
	}
	r.Close()
}

// isIdle tries one pass of each app without the lease, and reports whether that was all there is to do.
func (r *run) isIdle(ctx context.Context) bool {
	if slices.ContainsFunc(r.apps, func(a *appRun) bool { return !r.Has(a.Task) }) {
		return false
	}
	r.loading.Wait()
	var busy atomic.Bool
	parallel.Requests(len(r.apps), func(i int) {
		if !busy.Load() && !r.apps[i].isIdle(ctx) {
			busy.Store(true)
		}
	})
	return !busy.Load() && !r.Unsaved()
}

// write runs the apps under the lease.
func (r *run) write(ctx context.Context) error {
	each(r.apps, func(_ int, a *appRun) {
		defer r.progress.advance()
		defer r.Board.End(a.Set)
		if <-a.loaded; !a.Left {
			a.rollOut(ctx)
		}
	})
	// Only now is it known what has moved, and what no other app needs any more.
	each(r.apps, func(_ int, a *appRun) { a.finish(ctx) })
	if errors.Is(context.Cause(ctx), lease.ErrLost) {
		return ctx.Err()
	}
	saving := ctx
	if ctx.Err() != nil {
		r.Abandon(context.Cause(ctx))
		var cancel context.CancelFunc
		saving, cancel = context.WithTimeout(context.WithoutCancel(ctx), exitTimeout)
		defer cancel()
	}
	return cmp.Or(r.Save(saving), ctx.Err())
}

func (r *run) result(ctx context.Context) Result {
	result := Result{Revision: r.snapshot.Revision}
	for _, a := range r.apps {
		if report := a.passes.Result(ctx); !a.Task.Passive && (!a.Left || a.err != nil || len(report.Outcomes) > 0) {
			result.Apps = append(result.Apps, AppResult{Set: a.Set, Path: a.Task.Path(), Left: a.Left, Report: report, Err: a.err})
		}
	}
	return result
}

// progress counts apps.
type progress struct {
	mu          sync.Mutex
	report      func(changeset.Progress)
	done, total int
}

func (p *progress) advance() {
	p.mu.Lock()
	p.done++
	p.mu.Unlock()
	p.tell("")
}

func (p *progress) tell(waiting string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.report != nil {
		p.report(changeset.Progress{Done: p.done, Total: p.total, Waiting: waiting})
	}
}

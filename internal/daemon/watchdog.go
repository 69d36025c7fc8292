package daemon

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/conn"
)

// stuckAfter is well over the longest that a request waits for its answer, or for
// its next try.
const stuckAfter = 3 * time.Minute

// errStuck is the cause of the end of a term whose loop is stuck.
var errStuck = errors.New("stuck")

type stuckAfterKey struct{}

// WithStuckAfter returns a context under which work counts as stuck sooner. It is
// for tests, which cannot wait for minutes.
func WithStuckAfter(ctx context.Context, limit time.Duration) context.Context {
	return context.WithValue(ctx, stuckAfterKey{}, limit)
}

// A Watchdog tells whether one loop is stuck: it has work in hand, and for minutes
// none of its work has begun, ended, or come to the end of a request. So a loop at
// rest is not stuck, nor is one with a long pass, nor one whose other workers go on.
// Once stuck, it stays so until all its work has ended. It is safe for concurrent use.
//
// While any loop of a daemon is stuck, /healthz fails and [Daemon.Lead] holds no lease.
type Watchdog struct {
	daemon *Daemon
	what   string

	mu    sync.Mutex
	busy  int
	limit time.Duration
	// progressed is when there was last a sign of life.
	progressed time.Time
	timer      *time.Timer
	stuck      bool
}

// Watchdog returns a new watchdog. what names its loop's work, as the subject of a sentence.
func (d *Daemon) Watchdog(what string) *Watchdog { return &Watchdog{daemon: d, what: what} }

// Begin starts a piece of work, which lasts until end is called. The requests of
// the returned context count as progress.
func (w *Watchdog) Begin(ctx context.Context) (_ context.Context, end func()) {
	limit, _ := ctx.Value(stuckAfterKey{}).(time.Duration)
	w.mu.Lock()
	w.limit = cmp.Or(limit, stuckAfter)
	w.mu.Unlock()
	w.progress(+1)
	return conn.WithObserver(ctx, func(a conn.Attempt) {
		w.daemon.metrics.observe(a)
		w.progress(0)
	}), func() { w.progress(-1) }
}

// progress notes a sign of life, which changes the work in hand by so much.
func (w *Watchdog) progress(work int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.busy, w.progressed = w.busy+work, time.Now()
	if w.stuck && w.busy == 0 {
		w.stuck = false
		w.daemon.health.set(w, nil)
		w.daemon.log.Info("no longer stuck", "work", w.what)
	}
	switch {
	case w.timer == nil:
		w.timer = time.AfterFunc(w.limit, w.check)
	case w.busy > 0:
		w.timer.Reset(w.limit)
	default:
		w.timer.Stop()
	}
}

func (w *Watchdog) check() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.stuck || w.busy == 0 || time.Since(w.progressed) < w.limit {
		return // the timer fired just as there was progress
	}
	w.stuck = true
	err := fmt.Errorf("%w: %s has made no progress for %v; restart the process, with SIGQUIT to see where it waits", errStuck, w.what, w.limit)
	w.daemon.log.Error("stuck, so /healthz fails and the lease is left to another replica", "error", err)
	w.daemon.health.set(w, err)
}

// health is which loops of a daemon are stuck.
type health struct {
	mu sync.Mutex
	// stuck is in the order in which they got stuck.
	stuck []stuckLoop
	// changed is closed, and replaced, with the next change.
	changed chan struct{}
}

type stuckLoop struct {
	watchdog *Watchdog
	why      error
}

func (h *health) set(w *Watchdog, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.stuck = slices.DeleteFunc(h.stuck, func(l stuckLoop) bool { return l.watchdog == w })
	if err != nil {
		h.stuck = append(h.stuck, stuckLoop{w, err})
	}
	close(h.changed)
	h.changed = make(chan struct{})
}

// state returns a channel that is closed with the next change, and why the first loop
// is stuck, or nil. Those after it are most likely waiting for that one.
func (h *health) state() (changed <-chan struct{}, stuck error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.stuck) > 0 {
		return h.changed, h.stuck[0].why
	}
	return h.changed, nil
}

// await waits until a loop is stuck or until none is, whichever is asked for, or
// until ctx ends. It returns why a loop is stuck then, or nil.
func (h *health) await(ctx context.Context, stuck bool) error {
	for {
		changed, err := h.state()
		if (err != nil) == stuck {
			return err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return err
		}
	}
}

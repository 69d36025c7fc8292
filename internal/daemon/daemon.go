package daemon

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/logqueue"
)

// Options configure a [Daemon].
type Options struct {
	// Name is the component: the source of events.
	Name string
	// Set is what the replicas have in common, as NAMESPACE/NAME of the set or the
	// operator. Alerts group the processes by it.
	Set string
	// Listen is the address of /healthz, /readyz and /metrics, or empty for none.
	Listen string
	// Hook, if set, is served there too, at POST /hook.
	Hook http.Handler
	// Ready, if set, answers /readyz in place of [Daemon.SetReady]. It is for a process
	// that has to be reached through a Service whatever its loops do.
	Ready func() bool
	// Log may be nil, to discard the lines. Its caller uses [Daemon.Log] in its place.
	Log *slog.Logger
	// Prepare, if set, is called by [Daemon.Lead] before each claim, for what the
	// lease needs, such as its namespace. Its error counts as one of the lease.
	Prepare func(context.Context) error
}

// A Daemon is one process's probes, metrics and events. It is safe for concurrent use.
type Daemon struct {
	options Options
	log     *slog.Logger
	lines   *logqueue.Queue
	metrics *metrics
	events  *recorder
	ready   atomic.Bool
	health  health

	mu    sync.Mutex
	loops map[string]*Loop
	// trouble tells the trouble that was logged last from any other.
	trouble string
}

// New returns a daemon that has made no request, and is not ready.
func New(c *conn.Conn, o Options) *Daemon {
	d := &Daemon{options: o, loops: map[string]*Loop{}}
	d.health = health{changed: make(chan struct{})}
	d.log, d.lines = logqueue.New(o.Log)
	if o.Ready == nil {
		d.options.Ready = d.ready.Load
	}
	d.metrics = newMetrics(o.Set, d.options.Ready, d.lines.Dropped)
	d.events = newRecorder(c, o.Name, d.log, d.metrics.eventsDropped)
	return d
}

// Log returns a logger that writes to that of the options, and that drops lines
// rather than wait for a reader who has stopped.
func (d *Daemon) Log() *slog.Logger { return d.log }

// Run listens, serves and sends events while it calls work, with a context whose
// requests are measured. It returns the error of work, or why it cannot listen.
// By then its goroutines have ended, but for one that is blocked in the log's handler.
func (d *Daemon) Run(ctx context.Context, work func(context.Context) error) error {
	defer d.lines.Flush()
	if d.options.Listen != "" {
		stop, err := d.serve(ctx)
		if err != nil {
			return err
		}
		defer stop()
	}
	var wg sync.WaitGroup
	defer wg.Wait()
	ctx, cancel := context.WithCancel(conn.WithObserver(ctx, d.metrics.observe))
	defer cancel()
	wg.Go(func() { d.events.run(ctx) })
	return work(ctx)
}

// Register adds a program's own metrics to those of /metrics.
func (d *Daemon) Register(own ...prometheus.Collector) error {
	for _, collector := range own {
		if err := d.metrics.registry.Register(collector); err != nil {
			return fmt.Errorf("register a metric: %w", err)
		}
	}
	return nil
}

// AwaitStuck waits until a loop is stuck, or ctx ends.
func (d *Daemon) AwaitStuck(ctx context.Context) { _ = d.health.await(ctx, true) }

// SetReady sets the answer of /readyz. It is for a leader, once it has read the
// cluster; [Daemon.Lead] sees to it between terms.
func (d *Daemon) SetReady(ready bool) { d.ready.Store(ready) }

// Trouble logs why the work as a whole cannot go on for now, unless that was the
// last trouble too. Nil says that it goes on again.
func (d *Daemon) Trouble(err error) {
	level, what, trouble := slog.LevelError, "cannot go on, and will try again", ""
	if apierr.Transient(err) {
		level, what = slog.LevelWarn, "waiting for the server"
		trouble = what // which request failed first is chance, and no news
	} else if err != nil {
		trouble = err.Error()
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if err != nil && trouble != d.trouble {
		d.log.Log(context.Background(), level, what, "error", err)
	}
	d.trouble = trouble
}

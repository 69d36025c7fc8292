// Package feeds keeps the answers to queries current by watch, for as long as somebody goes on reading them.
//
// It is for a view, which reads all that it shows again whenever anything has changed. Such a view need not
// say what it has stopped showing, and learns with each read what is missing or stale.
package feeds

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/reflector"
	"github.com/kubetend/tend/internal/store"
)

// idleAfter is how long a feed outlasts its last read.
const idleAfter = 30 * time.Second

// A Pool has the feeds of one cluster. It is safe for concurrent use.
type Pool struct {
	conn *conn.Conn
	// start runs a feed until it is stopped.
	start   func(*feed)
	changed func(conn.Query, *store.Item)
	running sync.WaitGroup
	stop    context.CancelFunc

	mu    sync.Mutex
	feeds map[conn.Query]*feed
}

type feed struct {
	query conn.Query
	store *store.Store
	stop  context.CancelFunc
	// settled is closed once its first list has ended, well or not.
	settled chan struct{}

	// The pool's lock guards these. err is why it is not current, since then.
	read  time.Time
	err   error
	since time.Time
}

// New returns a pool that can be used until ctx ends. changed is told of each object that changes, and
// with nil of a feed's new state. It must not block. Close the pool after use.
func New(ctx context.Context, c *conn.Conn, changed func(conn.Query, *store.Item)) *Pool {
	ctx, stop := context.WithCancel(ctx)
	p := &Pool{conn: c, changed: changed, stop: stop, feeds: map[conn.Query]*feed{}}
	p.start = func(f *feed) {
		var following context.Context
		following, f.stop = context.WithCancel(ctx)
		p.running.Go(func() { p.follow(following, f) })
	}
	p.running.Go(func() { p.sweep(ctx) })
	return p
}

// Close ends the watches, and waits for them.
func (p *Pool) Close() {
	p.stop()
	p.running.Wait()
}

func (p *Pool) follow(ctx context.Context, f *feed) {
	settle := sync.OnceFunc(func() { close(f.settled) })
	defer settle()
	note := func(err error) {
		// While only the watch is refused, the reflector keeps the store current by lists.
		if reflector.Polling(err) {
			err = nil
		}
		p.mu.Lock()
		if f.err == nil {
			f.since = time.Now()
		}
		f.err = err
		p.mu.Unlock()
		settle()
		p.changed(f.query, nil)
	}
	f.store.Subscribe(func(c store.Change) { p.changed(f.query, cmp.Or(c.New, c.Old)) })
	_ = reflector.New(p.conn, f.query, f.store, reflector.Options{ // It fails only if it runs twice.
		Listed: func() { note(nil) }, Health: note, Backoff: backoff.ForDiscovery(),
		// The kind may have moved to another version. This renews the catalog, in which the reader then finds that.
		Resolve: func(context.Context, *conn.Catalog) (object.Resource, error) { return f.query.Resource, nil },
	}).Run(ctx)
}

func (p *Pool) sweep(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(idleAfter):
		}
		p.mu.Lock()
		for q, f := range p.feeds {
			if time.Since(f.read) > idleAfter {
				f.stop()
				delete(p.feeds, q)
			}
		}
		p.mu.Unlock()
	}
}

func (p *Pool) feed(q conn.Query) *feed {
	q.JSON = true
	p.mu.Lock()
	defer p.mu.Unlock()
	f := p.feeds[q]
	if f == nil {
		f = &feed{query: q, store: store.New(store.Options{KeepManagedFields: true}), settled: make(chan struct{})}
		p.feeds[q] = f
		p.start(f)
	}
	f.read = time.Now()
	return f
}

package cluster

import (
	"context"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/store"
)

// A Cache is a local copy of the results of some queries. It lists each once and, after
// [Cache.Follow], keeps them current by watch.
type Cache struct {
	conn      *conn.Conn
	Informers map[conn.Query]*Informer
	// Observe is told of each change, and Health of the state of each kind's watches. Both may
	// be nil, and both are called by the watches' goroutines.
	Observe func(conn.Query, store.Change)
	Health  func(kind string, err error)
	faults  *watchFaults
	// Converted are the objects that have changed without a new version.
	Converted collections.LockedMap[object.Key, bool]
	// Changed holds a token once something has changed.
	Changed chan struct{}

	// start runs an informer's watch. It is nil until Follow is called.
	start   func(*Informer)
	watches sync.WaitGroup

	// hub is nil unless the cache has joined one, and shareOf then says which queries come from there.
	hub     *Hub
	shareOf func(conn.Query) (share, bool)
	// broke, if set, is told when an informer has to be replaced.
	broke func()
}

func newCache(c *conn.Conn) *Cache {
	return &Cache{conn: c, faults: &watchFaults{}, Informers: map[conn.Query]*Informer{}, Changed: make(chan struct{}, 1)}
}

// Ensure lists each query that has no informer, a broken one, or one whose failed list is
// due for a retry.
func (c *Cache) Ensure(ctx context.Context, queries ...conn.Query) {
	due := collections.Filter(queries, func(q conn.Query) bool {
		old := c.Informers[q]
		return old == nil || old.isBroken() || old.Err != nil && old.Retry.Due(time.Now())
	})
	fresh := make([]*Informer, len(due))
	parallel.Requests(len(due), func(i int) { fresh[i] = c.open(ctx, due[i], c.Informers[due[i]]) })
	for i, inf := range fresh {
		if old := c.Informers[due[i]]; old != nil {
			old.stop()
		}
		if c.Informers[due[i]] = inf; inf.Err == nil && c.start != nil {
			c.start(inf)
		}
	}
}

// open returns an informer that has been listed. old is the one that it replaces, or nil.
func (c *Cache) open(ctx context.Context, q conn.Query, old *Informer) *Informer {
	if c.hub != nil {
		if s, shared := c.shareOf(q); shared {
			open := func() *Informer {
				return c.hub.open(s, &view{changed: func(change store.Change) { c.note(q, change) }, broken: c.Wake})
			}
			if s.unproven {
				return c.openProven(ctx, q, old, open)
			}
			return open()
		}
	}
	if old != nil {
		old.stop()
	}
	c.faults.expect(q)
	inf := c.newInformer(q, old)
	if inf.Err = inf.reflector.List(ctx); inf.Err != nil {
		inf.Retry.Fail(time.Now(), backoff.ForFailure())
	}
	return inf
}

// note passes on a change that a list or a watch has shown.
func (c *Cache) note(q conn.Query, change store.Change) {
	if change.Old != nil && change.New != nil && change.Old.Meta == change.New.Meta {
		c.Converted.Set(object.KeyOf(q.Resource, change.New.Meta), true)
	}
	if c.Observe != nil {
		c.Observe(q, change)
	}
	c.Wake()
}

// RetryUnserved lists at once the queries whose kind did not exist.
func (c *Cache) RetryUnserved(ctx context.Context) {
	var queries []conn.Query
	for q, inf := range c.Informers {
		if inf.Unserved() {
			inf.Retry, queries = backoff.Retry{}, append(queries, q)
		}
	}
	c.Ensure(ctx, queries...)
}

// Wake puts a token in Changed, unless there is one. It never blocks.
func (c *Cache) Wake() {
	select {
	case c.Changed <- struct{}{}:
	default:
	}
}

// Acknowledge takes the token from Changed. Call it before reading the informers.
func (c *Cache) Acknowledge() {
	select {
	case <-c.Changed:
	default:
	}
}

// Broken reports whether some query has to be listed again.
func (c *Cache) Broken() bool {
	for _, inf := range c.Informers {
		if inf.isBroken() {
			return true
		}
	}
	return false
}

// Drop stops and forgets the informer of a query.
func (c *Cache) Drop(q conn.Query) {
	if inf := c.Informers[q]; inf != nil {
		inf.stop()
		delete(c.Informers, q)
		c.faults.report(q, context.Canceled, c.Health)
	}
}

// Follow runs the watch of every informer, present or future, until ctx ends or
// [Cache.Close] is called.
func (c *Cache) Follow(ctx context.Context) {
	if c.start != nil {
		return
	}
	if c.hub != nil {
		c.hub.follow()
	}
	c.start = func(inf *Informer) {
		if inf.view != nil {
			return
		}
		ctx, cancel := context.WithCancel(ctx)
		inf.stop = cancel
		c.watches.Go(func() { _ = inf.reflector.Run(ctx) }) // it fails only if it runs twice
	}
	for _, inf := range c.Informers {
		if inf.Err == nil {
			c.start(inf)
		}
	}
}

// Following reports whether [Cache.Follow] is in effect.
func (c *Cache) Following() bool { return c.start != nil }

// Close ends the watches, waits for them and forgets the informers. The cache can be used
// again.
func (c *Cache) Close() {
	for q := range c.Informers {
		c.Drop(q)
	}
	c.watches.Wait()
	c.start = nil
}

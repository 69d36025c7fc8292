package cache

import (
	"context"
	"errors"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/reflector"
	"github.com/kubetend/tend/kube"
)

// resolve finds the kind, and reports false if ctx ends first.
func (c *Cache[T]) resolve(ctx context.Context) bool {
	defer c.resolved.Fail(nil)
	for failures := 1; c.shards.Load() == nil; failures++ {
		q, err := conn.QueryFor(ctx, c.conn, c.typ, conn.Selection(c.given))
		if err == nil {
			err = c.keepBySchema(ctx, q.Resource.GroupVersionKind())
		}
		if ctx.Err() != nil {
			return false
		}
		if err = reflector.Excuse(err, failures); err != nil {
			c.unresolved.Store(&err)
			c.tell(Health{State: Failed, Err: err})
			c.resolved.Fail(err)
			backoff.Policy{First: c.options.Backoff.Min, Longest: c.options.Backoff.Max}.Wait(ctx, failures, err)
			continue
		}
		c.adopt(q)
		c.resolved.Open()
	}
	return true
}

// adopt makes q the cache's query. If its scope is another, the shards are replaced.
func (c *Cache[T]) adopt(q conn.Query) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.query.Store(&q)
	c.arrange()
}

// resolveAgain finds the kind in a new catalog, for a shard whose resource has gone.
func (c *Cache[T]) resolveAgain(ctx context.Context, s *shard, catalog *conn.Catalog) (object.Resource, error) {
	q, err := conn.QueryFor(ctx, c.conn, c.typ, conn.Selection(c.given))
	if err == nil {
		c.adopt(q)
	} else if errors.Is(err, kube.ErrNotServed) {
		// If the kind has gone and its objects have too, reads are right to find none.
		kind := c.query.Load().Resource.GroupVersionKind().GroupKind()
		if _, gone := catalog.Resource(kind.WithVersion("")); gone == nil || s.Len() > 0 {
			s.unserved.Store(&err)
		}
	}
	return q.Resource, err
}

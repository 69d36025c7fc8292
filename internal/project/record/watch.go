package record

import (
	"context"
	"fmt"
	"time"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/object"
)

// Query returns the query for the project's record.
func (r Ref) Query() conn.Query {
	return conn.Query{Resource: r.Address().Resource, Namespace: r.Namespace, Fields: "metadata.name=" + r.Key().Name, JSON: true}
}

// NewCache returns an empty cache for [Ref.Load]. Close it after use.
func (r Ref) NewCache(c *conn.Conn) *cluster.Cache {
	return cluster.New(c, object.Set{Name: r.Name, Namespace: r.Namespace}).Cache
}

// Load returns the project's record, which need not exist, as a cache has it.
func (r Ref) Load(ctx context.Context, cache *cluster.Cache) (Record, error) {
	cache.Ensure(ctx, r.Query())
	informer := cache.Informers[r.Query()]
	if informer.Err != nil {
		cache.Drop(r.Query())
		return Record{}, fmt.Errorf("read the record of the project: %w", informer.Err)
	}
	if item := informer.Get(r.Namespace, r.Key().Name); item != nil {
		return Decode(r, item.Object())
	}
	return Record{}, nil
}

// Watch calls found with the project's record as it is now, and after each change, until ctx ends.
// While that cannot be read it keeps trying, and leaves the reporting to the record's writer.
func Watch(ctx context.Context, c *conn.Conn, ref Ref, found func(Record)) {
	cache := ref.NewCache(c)
	defer cache.Close()
	cache.Follow(ctx)
	var failures backoff.Retry
	for ctx.Err() == nil {
		cache.Acknowledge()
		var due <-chan time.Time
		if r, err := ref.Load(ctx, cache); err == nil {
			failures = backoff.Retry{}
			found(r)
		} else {
			failures.Fail(time.Now(), backoff.ForFailure())
			due = time.After(time.Until(failures.Until))
		}
		select {
		case <-ctx.Done():
		case <-cache.Changed:
		case <-due:
		}
	}
}

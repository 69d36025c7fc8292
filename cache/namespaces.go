package cache

import (
	"context"
	"maps"
	"slices"
	"sync/atomic"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/reflector"
	"github.com/kubetend/tend/internal/store"
)

// SetNamespaces has the cache follow these namespaces, in place of those that it
// did or of its query's. An empty name stands for all, and no name for none. A
// kind that is not namespaced ignores them.
//
// The objects of a namespace that goes leave the cache, as deletes. One that
// comes has to be listed, which [Cache.Synced] waits for. Changing between all
// namespaces and some does both.
func (c *Cache[T]) SetNamespaces(namespaces ...string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.namespaces = slices.Clone(namespaces)
	if c.shards.Load() != nil {
		c.arrange()
	}
}

// arrange makes the shards those of the namespaces. The caller holds mu.
func (c *Cache[T]) arrange() {
	wanted, namespaced := c.namespaces, c.query.Load().Resource.Namespaced
	if !namespaced || slices.Contains(wanted, metav1.NamespaceAll) {
		wanted = []string{metav1.NamespaceAll}
	}
	shards := map[string]*shard{}
	maps.Copy(shards, c.all())
	var gone []*shard
	for namespace, s := range shards {
		if !slices.Contains(wanted, namespace) || s.namespaced != namespaced {
			gone = append(gone, s)
			delete(shards, namespace)
		}
	}
	for _, namespace := range wanted {
		if shards[namespace] == nil {
			shards[namespace] = c.newShard(namespace)
		}
	}
	// Whoever is told of a delete reads the new shards already.
	c.shards.Store(&shards)
	for _, s := range gone {
		s.remove()
		s.Close()
	}
	c.markIfSynced()
	select {
	case c.rearranged <- struct{}{}:
	default:
	}
}

// A shard is the objects of one namespace, or of all, and their watch.
type shard struct {
	*store.Store
	reflector *reflector.Reflector
	// namespaced is the scope that the kind had when the shard was made.
	namespaced bool
	// indexes are by name. The map is never changed; the cache's mu is held to replace it.
	indexes atomic.Pointer[map[string]*store.Index]
	// feeds cancel the subscriptions of backlogs. The cache's mu guards them.
	feeds map[*backlog]func()

	// told says that the subscribers have had the first list.
	told    atomic.Bool
	failure atomic.Pointer[error]
	// unserved fails reads while the kind is not served as the query names it.
	unserved atomic.Pointer[error]
	// connected is for the goroutine of run.
	connected bool

	// removed ends when the cache no longer follows the namespace.
	removed context.Context
	remove  func()
}

func (c *Cache[T]) newShard(namespace string) *shard {
	s := &shard{
		Store: store.New(store.Options{KeepManagedFields: c.options.KeepManagedFields, Mask: c.mask(), Selector: c.selector}),
		feeds: map[*backlog]func(){},
	}
	s.indexes.Store(&map[string]*store.Index{})
	s.removed, s.remove = context.WithCancel(context.Background())
	q := *c.query.Load()
	q.Namespace, s.namespaced = namespace, q.Resource.Namespaced
	s.reflector = reflector.New(c.conn, q, s.Store, reflector.Options{
		Backoff: backoff.Policy{First: c.options.Backoff.Min, Longest: c.options.Backoff.Max}, WatchTimeout: c.options.WatchTimeout,
		Health: func(err error) { c.tell(s.health(namespace, err)) },
		Resolve: func(ctx context.Context, catalog *conn.Catalog) (object.Resource, error) {
			return c.resolveAgain(ctx, s, catalog)
		},
		Listed: func() {
			s.unserved.Store(nil)
			if !s.told.Swap(true) {
				c.mu.Lock()
				defer c.mu.Unlock()
				c.markIfSynced()
			}
		},
	})
	for name, values := range c.indexes {
		c.index(s, name, values)
	}
	for b := range c.subscribers {
		s.feeds[b] = s.Subscribe(b.add)
	}
	return s
}

// readable returns why the shard cannot answer a read, or nil.
func (s *shard) readable() error {
	if !s.Listed() {
		return ErrNotSynced
	}
	return deref(s.unserved.Load())
}

func (s *shard) health(namespace string, err error) Health {
	s.failure.Store(&err)
	h := Health{State: Connected, Namespace: namespace, Err: err}
	switch {
	case err != nil:
		h.State = Failed
	case s.connected:
		h.State = Recovered
	default:
		s.connected = true
	}
	return h
}

func (s *shard) run(ctx context.Context) {
	ctx, cancel := s.within(ctx)
	defer cancel()
	s.connected = false
	_ = s.reflector.Run(ctx) // It fails only if it runs twice.
}

// within returns a context that also ends when the shard is removed.
func (s *shard) within(ctx context.Context) (context.Context, func()) {
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(s.removed, cancel)
	return ctx, func() { stop(); cancel() }
}

// synced waits for the shard's first list, or until the shard is removed.
func (s *shard) synced(ctx context.Context) error {
	ctx, cancel := s.within(ctx)
	defer cancel()
	if err := s.reflector.Synced(ctx); s.removed.Err() == nil {
		return err
	}
	return nil
}

package cache

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/discovery"
	"github.com/kubetend/tend/internal/partial"
	"github.com/kubetend/tend/internal/reflector"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
)

// A Cache is a local copy of the objects of one query. It is safe for concurrent use.
type Cache[T kube.Object] struct {
	conn    *conn.Conn
	given   kube.Query
	options Options[T]
	typ     wire.Type[T]
	// selector is the query's. invalid is why the cache can never run.
	selector labels.Selector
	invalid  error

	// kept is nil if objects are whole. For unstructured ones it is set once the kind is found, before there are shards.
	kept *partial.Selection

	// resolved opens once the kind is found. query changes again if its resource goes.
	resolved reflector.Latch
	query    atomic.Pointer[conn.Query]
	// shards is nil until then. The map is replaced whole, so reads take no lock.
	shards atomic.Pointer[map[string]*shard]
	// unresolved is why the kind is not found yet.
	unresolved atomic.Pointer[error]
	running    atomic.Bool
	// rearranged wakes Run when the namespaces have changed.
	rearranged chan struct{}
	// readers holds a *reader[T] for each read that may be under way.
	readers sync.Pool

	// mu guards these, and is held to replace query and shards.
	mu          sync.Mutex
	namespaces  []string
	indexes     map[string]func(T) []string
	subscribers map[*backlog]struct{}

	// telling is held to call [Options.Health].
	telling sync.Mutex
}

// New returns a cache of the objects of q. It makes no request before [Cache.Run].
func New[T kube.Object](c *kube.Client, q kube.Query, o Options[T]) *Cache[T] {
	cache := &Cache[T]{
		conn: (*conn.Conn)(c), given: q, options: o, namespaces: []string{q.Namespace},
		rearranged: make(chan struct{}, 1), indexes: map[string]func(T) []string{}, subscribers: map[*backlog]struct{}{},
		readers: sync.Pool{New: func() any { return new(reader[T]) }},
	}
	cache.query.Store(new(conn.Query))
	var typeErr, selectorErr error
	if cache.typ, typeErr = wire.TypeOf(o.New); typeErr == nil && q.Kind.Empty() {
		_, typeErr = discovery.KindOf(cache.typ.New(), cache.conn.Scheme())
	}
	if cache.selector, selectorErr = labels.Parse(q.Labels); selectorErr != nil {
		selectorErr = fmt.Errorf("the label selector %q: %w", q.Labels, selectorErr)
	}
	if typeErr == nil && len(o.Keep) > 0 && !cache.unstructured() {
		typeErr = cache.keep(partial.OfType(reflect.TypeOf(cache.typ.New())))
	}
	if typeErr == nil {
		cache.typ = cache.typ.ForManyObjects()
	}
	cache.invalid = errors.Join(typeErr, selectorErr)
	return cache
}

// Run keeps the cache current until ctx ends, and then returns nil, with all its
// goroutines ended. What fails on the way it tries again, with backoff. It
// returns an error only if the cache is running already, if neither the Go type
// nor the query tells a kind, if the label selector is invalid, or if the Go type
// lacks a field of [Options.Keep].
//
// A cache that has stopped keeps its objects and its subscribers. Run again, it
// goes on from there.
func (c *Cache[T]) Run(ctx context.Context) error {
	if c.invalid != nil {
		return c.invalid
	}
	if !c.running.CompareAndSwap(false, true) {
		return errors.New("the cache is running already")
	}
	defer c.running.Store(false)
	if !c.resolve(ctx) {
		return nil
	}

	var wg sync.WaitGroup
	defer wg.Wait()
	started := map[*shard]bool{}
	for {
		// With the lock, a shard starts only after the one that it replaces has ended.
		c.mu.Lock()
		shards, current := *c.shards.Load(), map[*shard]bool{}
		c.mu.Unlock()
		for _, s := range shards {
			if current[s] = true; !started[s] {
				wg.Go(func() { s.run(ctx) })
			}
		}
		started = current
		select {
		case <-ctx.Done():
			return nil
		case <-c.rearranged:
		}
	}
}

func (c *Cache[T]) tell(h Health) {
	if c.options.Health != nil {
		c.telling.Lock()
		defer c.telling.Unlock()
		c.options.Health(h)
	}
}

// Synced waits until the cache has listed each of its namespaces.
//
// It returns at once while the latest failure is one that will not pass by
// itself, such as Forbidden, or a kind that is not served. Run goes on trying, so
// a later call may succeed. If ctx ends first, the error also tells the latest
// failure.
func (c *Cache[T]) Synced(ctx context.Context) error {
	if c.invalid != nil {
		return c.invalid
	}
	if err := c.resolved.Wait(ctx); err != nil {
		return err
	}
	for {
		shards := c.shards.Load()
		for _, s := range sorted(*shards) {
			if err := s.synced(ctx); err != nil {
				return err
			}
		}
		if shards == c.shards.Load() {
			return nil
		}
	}
}

// Err returns why the cache may be behind: the latest failure of each watch that
// has not recovered from it, even while lists stand in for it. It returns nil if there is none.
func (c *Cache[T]) Err() error {
	shards := c.shards.Load()
	if shards == nil {
		return errors.Join(c.invalid, deref(c.unresolved.Load()))
	}
	var errs []error
	for _, s := range sorted(*shards) {
		errs = append(errs, deref(s.failure.Load()))
	}
	return errors.Join(errs...)
}

func deref(err *error) error {
	if err == nil {
		return nil
	}
	return *err
}

func sorted(shards map[string]*shard) []*shard {
	var all []*shard
	for _, namespace := range slices.Sorted(maps.Keys(shards)) {
		all = append(all, shards[namespace])
	}
	return all
}

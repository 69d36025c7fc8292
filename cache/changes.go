package cache

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/kube"
)

// ChangeType says what happened.
type ChangeType string

// The types of change.
const (
	Added    ChangeType = "added"
	Modified ChangeType = "modified"
	// Deleted is also for an object that has stopped matching the query. One that
	// was deleted and created again is Deleted and then Added.
	Deleted ChangeType = "deleted"
	// Synced concerns no object. It comes once, after those that existed when the
	// subscription began, or when the cache was first synced if that is later.
	Synced ChangeType = "synced"
)

// A Change is what happened to one object. It may be kept.
type Change[T kube.Object] struct {
	Type            ChangeType
	Namespace, Name string
	UID             types.UID

	cache    *Cache[T]
	old, new *store.Item
}

var errNoObject = errors.New("the change has no such object")

// Old decodes a private copy of the object as the subscriber last heard of it. For
// a delete it is the final state, if the server sent that. An add has none.
func (c Change[T]) Old() (T, error) { return c.decode(c.old) }

// New decodes a private copy of the object after the change. A delete has none.
func (c Change[T]) New() (T, error) { return c.decode(c.new) }

func (c Change[T]) decode(item *store.Item) (T, error) {
	if item == nil {
		var none T
		return none, errNoObject
	}
	return c.cache.decode(item)
}

// Changes yields every object of the cache as Added, then Synced, and from then on
// each change, with no gap, until ctx ends or the loop does. Each iteration is a
// subscription of its own, which may begin before the cache runs and outlasts a stop.
//
// Reads show a change, or a later one, before it is yielded. While the loop's body
// runs, further changes wait, merged into one for each object, and into none for
// an object that came and went; but see [Options.EveryChange].
func (c *Cache[T]) Changes(ctx context.Context) iter.Seq[Change[T]] {
	return c.ChangesWithResync(ctx, 0)
}

// ChangesWithResync is [Cache.Changes] that also yields every object as Modified to itself,
// once in each period, unless that is zero. A resync makes no request, and waits until the loop
// has caught up. So it never shows a state before the change that led to it.
func (c *Cache[T]) ChangesWithResync(ctx context.Context, period time.Duration) iter.Seq[Change[T]] {
	return func(yield func(Change[T]) bool) {
		b := newBacklog(c.options.EveryChange)
		b.resync, b.replay = time.Tick(period), func() {
			c.mu.Lock()
			defer c.mu.Unlock()
			for _, s := range sorted(c.all()) {
				s.Replay(b.add)
			}
		}
		c.subscribe(b)
		defer c.unsubscribe(b)
		for {
			next, ok := b.next(ctx)
			if !ok || !yield(c.change(next)) {
				return
			}
		}
	}
}

func (c *Cache[T]) change(from store.Change) Change[T] {
	item := cmp.Or(from.New, from.Old)
	if item == nil {
		return Change[T]{Type: Synced}
	}
	change := Change[T]{Type: Modified, Namespace: item.Namespace, Name: item.Name, UID: item.UID, cache: c, old: from.Old, new: from.New}
	if from.Old == nil {
		change.Type = Added
	} else if from.New == nil {
		change.Type = Deleted
	}
	return change
}

func (c *Cache[T]) subscribe(b *backlog) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.subscribers[b] = struct{}{}
	for _, s := range sorted(c.all()) {
		s.feeds[b] = s.Subscribe(b.add)
	}
	c.markIfSynced()
}

func (c *Cache[T]) unsubscribe(b *backlog) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.subscribers, b)
	for _, s := range c.all() {
		s.feeds[b]()
		delete(s.feeds, b)
	}
}

// markIfSynced tells the subscribers that have yet to hear it. The caller holds mu.
func (c *Cache[T]) markIfSynced() {
	if c.shards.Load() == nil {
		return
	}
	for _, s := range c.all() {
		if !s.told.Load() {
			return
		}
	}
	for b := range c.subscribers {
		b.mark()
	}
}

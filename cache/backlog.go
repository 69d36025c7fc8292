package cache

import (
	"cmp"
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/store"
)

// A backlog is what one subscriber has yet to hear, in the order in which the
// objects first changed. It has at most one entry for each name, so it is bounded
// by what exists, and by what existed when the subscriber fell behind.
type backlog struct {
	// unmerged has an entry for each change instead.
	unmerged bool
	// When resync ticks while nothing waits, and the mark has been given, replay is called.
	resync <-chan time.Time
	replay func()

	mu sync.Mutex
	// added are the objects that came while the ring was empty, as those of a first list do. They are heard
	// before the ring, and take a twentieth of the room of entries. A later change to one makes an entry.
	added collections.Queue[*store.Item]
	// ring is the sentinel of a circular list.
	ring    entry
	entries map[types.NamespacedName]*entry
	peak    int
	marked  bool
	ready   chan struct{}
}

// An entry is the way from what the subscriber knows of a name to what is. With
// neither, it is the mark that the cache is synced.
type entry struct {
	known, now *store.Item
	// deleted says that the known object has gone, and known is its final state.
	deleted    bool
	name       types.NamespacedName
	prev, next *entry
}

func newBacklog(unmerged bool) *backlog {
	b := &backlog{unmerged: unmerged, entries: map[types.NamespacedName]*entry{}, ready: make(chan struct{}, 1)}
	b.ring.prev, b.ring.next = &b.ring, &b.ring
	return b
}

func (b *backlog) add(c store.Change) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if c.Old == nil && b.ring.next == &b.ring {
		b.wake()
		b.added.Push(c.New)
		return
	}
	if b.unmerged {
		b.push(&entry{known: c.Old, now: c.New})
		return
	}
	name := nameOf(cmp.Or(c.New, c.Old))
	e := b.entries[name]
	if e == nil {
		e = &entry{name: name, known: c.Old}
		b.entries[name] = e
		b.peak = max(b.peak, len(b.entries))
		b.push(e)
	}
	switch e.now = c.New; {
	case e.now != nil:
	case e.known == nil:
		b.remove(e)
	case !e.deleted:
		e.known, e.deleted = c.Old, true
	}
}

func nameOf(item *store.Item) types.NamespacedName {
	return types.NamespacedName{Namespace: item.Namespace, Name: item.Name}
}

// mark adds the mark, the first time.
func (b *backlog) mark() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.marked {
		b.marked = true
		b.push(&entry{})
	}
}

func (b *backlog) isMarked() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.marked
}

// wake comes before an addition. The subscriber waits only while there is nothing to hear.
func (b *backlog) wake() {
	if b.ring.next == &b.ring && b.added.IsEmpty() {
		select {
		case b.ready <- struct{}{}:
		default:
		}
	}
}

func (b *backlog) push(e *entry) {
	b.wake()
	e.prev, e.next = b.ring.prev, &b.ring
	e.prev.next, b.ring.prev = e, e
}

func (b *backlog) remove(e *entry) {
	e.prev.next, e.next.prev = e.next, e.prev
	// A map never gives back the room that it once needed.
	const small = 64
	if delete(b.entries, e.name); len(b.entries) == 0 && b.peak > small {
		b.entries, b.peak = map[types.NamespacedName]*entry{}, 0
	}
}

// next waits for a change, or for the mark, which is the zero one. It reports
// false once ctx has ended.
func (b *backlog) next(ctx context.Context) (store.Change, bool) {
	for ctx.Err() == nil {
		if c, ok := b.take(); ok {
			return c, true
		}
		select {
		case <-ctx.Done():
		case <-b.ready:
		case <-b.resync:
			if b.isMarked() {
				b.replay()
			}
		}
	}
	return store.Change{}, false
}

func (b *backlog) take() (store.Change, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for item := range b.added.Drain() {
		if later := b.entries[nameOf(item)]; later != nil {
			b.remove(later)
			item = later.now
		}
		if item != nil {
			return store.Change{New: item}, true
		}
	}
	e := b.ring.next
	if e == &b.ring {
		return store.Change{}, false
	}
	c := store.Change{Old: e.known, New: e.now}
	if e.deleted && e.now != nil {
		// The name is in use again, so the entry stays, for the add.
		c.New, e.known, e.deleted = nil, nil, false
	} else {
		b.remove(e)
	}
	return c, true
}

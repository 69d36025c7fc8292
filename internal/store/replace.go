package store

import (
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/wire"
)

// Replacement is a list on its way into a store. Reads see none of it before
// [Replacement.Commit], so one that fails is simply dropped.
type Replacement struct {
	store   *Store
	began   uint64 // The overlay's clock at the start.
	objects byNamespace
	order   collections.Queue[*Item]
}

// Replace begins a replacement of all that the stream has shown. Call it before
// asking for the list, which must be a consistent one: it is taken to reflect
// every write that the overlay holds by now.
func (s *Store) Replace() *Replacement {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return &Replacement{store: s, began: s.overlay.clock}
}

// Add adds an item of the list. One that the store has already is shared with
// it, so a relist takes memory only for what changed.
func (r *Replacement) Add(o wire.Object) {
	if !r.store.admits(o) {
		return
	}
	item := r.store.keep(o)
	if r.objects.get(item.key()) != item {
		r.objects.set(item)
		r.order.Push(item)
	}
}

// Commit puts the list, which is of the given version, in place at one stroke.
// Then it tells the differences: first the objects that are gone, then the others
// in the order of the list.
//
// An object that reads saw only in the overlay, and that the list shows to be
// gone, is told as added and then deleted. Nothing else would ever tell of it.
func (r *Replacement) Commit(version string) {
	s := r.store
	s.feeding.Lock()
	defer s.feeding.Unlock()
	s.mu.Lock()
	old := s.objects
	s.objects, s.version, s.listed = r.objects, version, true
	overtaken := s.overlay.listed(r.began, version, &r.objects)
	for _, index := range s.indexes {
		index.outdateAll()
	}
	pinned := s.pins.m
	s.pins = table[key, *Pin]{}
	s.mu.Unlock()

	// The list has passed over their objects, and the stream has skipped what became of them.
	for k := range pinned {
		s.pinChanged(k.namespace, k.name)
	}
	for _, item := range overtaken {
		if id := identityOf(item.Meta); !old.holds(id) && !r.objects.holds(id) {
			s.report(old.get(id.key), item)
			s.report(item, nil)
			old.delete(id.key)
		}
	}
	for before := range old.in("") {
		if r.objects.get(before.key()) == nil {
			s.report(before, nil)
		}
	}
	for item := range r.order.Drain() {
		if r.objects.get(item.key()) == item {
			s.report(old.get(item.key()), item)
		}
	}
}

package store

import (
	"slices"

	"github.com/kubetend/tend/internal/wire"
)

// Change is a difference in what the stream has shown of one object. Our own
// writes make one when the stream shows them.
type Change struct {
	// Old is nil for an added object. For a deleted one it is the final state if
	// the server sent that, and otherwise the last that was seen.
	Old *Item
	// New is nil for a deleted object, or one that has stopped matching the query.
	New *Item
	// Final says that Old is the state that the server sent with the delete.
	Final bool
}

// Subscribe tells changed of each object that the stream has shown, as added, and
// from then on of each change, until cancel is called. The calls are made one at
// a time, once the store shows the change. They hold up the stream, and may read
// the store but neither subscribe nor cancel.
func (s *Store) Subscribe(changed func(Change)) (cancel func()) {
	s.feeding.Lock()
	defer s.feeding.Unlock()
	// Only a feeder changes the objects, so they can be read without mu.
	for _, item := range slices.SortedFunc(s.objects.in(""), Compare) {
		changed(Change{New: item})
	}
	s.subscribers[&changed] = struct{}{}
	return func() {
		s.feeding.Lock()
		defer s.feeding.Unlock()
		delete(s.subscribers, &changed)
	}
}

// Replay tells a subscriber of each object as changed to itself, in turn with the real changes.
func (s *Store) Replay(changed func(Change)) {
	s.feeding.Lock()
	defer s.feeding.Unlock()
	for _, item := range slices.SortedFunc(s.objects.in(""), Compare) {
		changed(Change{Old: item, New: item})
	}
}

// Close tells the subscribers that every object is deleted, and ends their
// subscriptions. It does not wait for whoever feeds the store.
func (s *Store) Close() {
	s.feeding.Lock()
	defer s.feeding.Unlock()
	for item := range s.objects.in("") {
		s.report(item, nil)
	}
	clear(s.subscribers)
}

// report tells the difference between two states of one name, nil being absence.
func (s *Store) report(before, after *Item) {
	if before != nil && after != nil && before.UID != after.UID {
		s.report(before, nil)
		before = nil
	}
	if unchanged := before == after || s.packer.masks() && sameBytes(before, after); !unchanged {
		s.notify(Change{Old: before, New: after})
	}
}

// sameBytes reports whether two items are packed alike. So are two versions of which a mask keeps the same.
func sameBytes(a, b *Item) bool {
	return a != nil && b != nil && a.base == b.base && a.delta == b.delta
}

func (s *Store) notify(change Change) {
	for changed := range s.subscribers {
		(*changed)(change)
	}
}

// Put records that the stream showed o as added or modified.
func (s *Store) Put(o wire.Object) {
	if !s.admits(o) {
		s.passOver(o)
		return
	}
	after := s.keep(o)
	s.feeding.Lock()
	defer s.feeding.Unlock()
	s.mu.Lock()
	before := s.objects.get(after.key())
	s.objects.set(after)
	s.pins.m[after.key()].show(o.Meta, nil)
	s.advance(sighting{Meta: o.Meta})
	s.mu.Unlock()
	s.report(before, after)
}

// Remove records that the stream showed an object as deleted.
func (s *Store) Remove(final wire.Object) {
	k := key{final.Namespace, final.Name}
	s.feeding.Lock()
	defer s.feeding.Unlock()
	s.mu.Lock()
	before := s.objects.get(k)
	s.objects.delete(k)
	pinned := s.pins.m[k].show(final.Meta, nil)
	s.advance(sighting{Meta: final.Meta, deleted: true})
	s.mu.Unlock()
	if pinned {
		s.pinChanged(k.namespace, k.name)
	}
	if len(s.subscribers) > 0 && before != nil && before.UID == final.UID {
		s.notify(Change{Old: s.packer.pack(final, before), Final: true})
		return
	}
	s.report(before, nil)
}

func (s *Store) advance(seen sighting) {
	s.version = seen.ResourceVersion
	s.overlay.shown(seen)
	s.outdate(identityOf(seen.Meta).key)
}

// Bookmark records that the stream is alive and has shown all up to a version.
func (s *Store) Bookmark(version string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.version = version
	s.overlay.age(version, &s.objects)
}

package store

// Single objects that a store keeps although it does not admit them.

import "github.com/kubetend/tend/internal/wire"

// A Pin has [Store.Get] show the object of one name, whether or not it is admitted. It lasts until
// [Store.Unpin] or the next list. Lists, indexes and subscribers do not see such an object.
type Pin struct {
	store *Store
	// The store's lock guards these. item is nil if the object is absent, or admitted.
	item  *Item
	known bool
}

// Pin pins a name. Unless its object is known already, the caller has to fetch that for [Pin.Fill].
func (s *Store) Pin(namespace, name string) (_ *Pin, known bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	k := key{namespace, name}
	if s.pins.m[k] == nil {
		s.pins.set(k, &Pin{store: s})
	}
	return s.pins.m[k], s.pins.m[k].known
}

// Unpin ends the pin of a name, if it has one.
func (s *Store) Unpin(namespace, name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pins.delete(key{namespace, name})
}

// Fill records what the server had after the name was pinned, which is nil if there was no object.
// If the stream has shown the name meanwhile, that stands, as the stream will show all that follows.
func (p *Pin) Fill(o *wire.Object) {
	var item *Item
	if o != nil {
		item = p.store.packer.pack(*o, nil)
	}
	p.store.mu.Lock()
	defer p.store.mu.Unlock()
	if !p.known {
		p.item, p.known = item, true
	}
}

// show takes in an event of the stream, and reports whether that is news. A nil pin has none.
func (p *Pin) show(event wire.Meta, item *Item) bool {
	if p == nil || p.item != nil && p.item.Meta != event && reached(p.item.ResourceVersion, event.ResourceVersion) {
		return false
	}
	p.item, p.known = item, true
	return true
}

func (s *Store) admits(o wire.Object) bool { return s.admit == nil || s.admit(o) }

// passOver records that the stream has shown an object which is not admitted. If an earlier
// version was, the subscribers are told that it has stopped matching.
func (s *Store) passOver(o wire.Object) {
	k := key{o.Namespace, o.Name}
	s.feeding.Lock()
	defer s.feeding.Unlock()
	s.mu.Lock()
	before := s.objects.get(k)
	s.objects.delete(k)
	pin := s.pins.m[k]
	changed := pin != nil && pin.show(o.Meta, s.packer.pack(o, pin.item))
	s.version = o.ResourceVersion
	if s.overlay.shown(sighting{Meta: o.Meta}); before != nil {
		s.outdate(k)
	}
	s.mu.Unlock()
	if s.report(before, nil); changed {
		s.pinChanged(k.namespace, k.name)
	}
}

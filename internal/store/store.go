package store

import (
	"sync"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubetend/tend/internal/wire"
)

// Options configure a [Store].
type Options struct {
	KeepManagedFields bool
	// Mask, if set, is the fields that are kept. It has to drop the resourceVersion. A
	// new version that differs only in other fields is then no change to subscribers.
	Mask *wire.Mask
	// Selector, if set, is that of the query. It keeps from reads a write of ours
	// that has taken its object out of the query.
	Selector labels.Selector
	// Admit, if set, picks the objects of the stream that are kept. Any other counts as absent, unless
	// it is pinned by [Store.Pin]. It is called by the feeder, and must not use the store.
	Admit func(wire.Object) bool
	// PinChanged is told of each pinned name whose object has changed, or has to be fetched again.
	// It is called like a subscriber.
	PinChanged func(namespace, name string)
}

// Store holds the objects of one query. It is safe for concurrent use.
//
// It copies the Data that it is given, so nothing in it points into a caller's
// buffer.
type Store struct {
	packer     packer
	admit      func(wire.Object) bool
	pinChanged func(namespace, name string)

	// feeding is held from a change of objects until all have been told of it.
	feeding     sync.Mutex
	subscribers map[*func(Change)]struct{}

	mu sync.RWMutex
	// objects is what the stream has shown.
	objects byNamespace
	// version is how far the stream has come.
	version string
	listed  bool
	overlay overlay
	indexes []*Index
	pins    table[key, *Pin]
}

// New returns an empty store.
func New(o Options) *Store {
	s := &Store{subscribers: map[*func(Change)]struct{}{}, overlay: overlay{selector: o.Selector}, admit: o.Admit, pinChanged: o.PinChanged}
	s.packer.trimmer.KeepManagedFields, s.packer.trimmer.Mask = o.KeepManagedFields, o.Mask
	return s
}

// Get returns an object, or nil.
func (s *Store) Get(namespace, name string) *Item {
	s.mu.RLock()
	defer s.mu.RUnlock()
	k := key{namespace, name}
	shown := s.objects.get(k)
	if pin := s.pins.m[k]; shown == nil && pin != nil {
		shown = pin.item
	}
	return s.overlay.over(k, shown)
}

// List returns the objects of a namespace or, if that is empty, all, in no order.
func (s *Store) List(namespace string) []*Item {
	s.mu.RLock()
	defer s.mu.RUnlock()
	var items []*Item
	if namespace == "" {
		items = make([]*Item, 0, s.objects.len)
	}
	overlaid := s.overlay.keys()
	for item := range s.objects.in(namespace) {
		if _, ok := overlaid[item.key()]; !ok {
			items = append(items, item)
		}
	}
	for k := range overlaid {
		if item := s.visible(k); item != nil && (namespace == "" || namespace == k.namespace) {
			items = append(items, item)
		}
	}
	return items
}

// Len returns how many objects there are.
func (s *Store) Len() int {
	s.mu.RLock()
	defer s.mu.RUnlock()
	n := s.objects.len
	for k := range s.overlay.keys() {
		if s.objects.get(k) != nil {
			n--
		}
		if s.visible(k) != nil {
			n++
		}
	}
	return n
}

// Version returns the resource version that the stream has come to.
func (s *Store) Version() string {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.version
}

// Listed reports whether reads show a whole list. That is so before any subscriber
// is told of its objects.
func (s *Store) Listed() bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.listed
}

func (s *Store) visible(k key) *Item { return s.overlay.over(k, s.objects.get(k)) }

// keep returns o as an item: the stored one itself, if that is the same. The version
// alone does not tell, as an object changes without a new one when its CRD gains a
// default or is converted otherwise.
func (s *Store) keep(o wire.Object) *Item {
	s.mu.RLock()
	stored := s.objects.get(key{o.Namespace, o.Name})
	s.mu.RUnlock()
	if stored != nil && stored.Meta == o.Meta && s.packer.same(o, stored) {
		return stored
	}
	return s.packer.pack(o, stored)
}

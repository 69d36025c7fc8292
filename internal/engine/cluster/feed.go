package cluster

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
)

// A feed is one query of a [Hub], with the views that caches have of it.
type feed struct {
	hub   *Hub
	query conn.Query
	// users counts the views, those being opened included. The hub's lock guards it.
	users int

	// listing guards the cache, which has only this query, and when its last list began.
	listing  sync.Mutex
	cache    *Cache
	listedAt time.Time
	// listed is the cache's informer, unless its list has failed.
	listed atomic.Pointer[Informer]

	mu sync.Mutex
	// views and names are by the value of the query's label. There may be names of objects that are gone.
	views map[string]sets.Set[*view]
	names map[string]sets.Set[types.NamespacedName]
}

// A view is what one cache sees of a feed.
type view struct {
	share
	feed   *feed
	source *Informer
	// changed is told of each change, and broken that the view has to be opened again.
	changed func(store.Change)
	broken  func()
}

func (h *Hub) newFeed(q conn.Query) *feed {
	f := &feed{hub: h, query: q, cache: newCache(h.conn), views: map[string]sets.Set[*view]{}, names: map[string]sets.Set[types.NamespacedName]{}}
	f.cache.Observe, f.cache.broke = func(_ conn.Query, c store.Change) { f.dispatch(c) }, f.wakeAll
	f.cache.faults, f.cache.Health = &h.faults, h.options.Health
	return f
}

func (f *feed) current() *Informer { return f.listed.Load() }

// open lists the query if that is due, and returns an informer for a share of it.
func (f *feed) open(s share, v *view) *Informer {
	asked := time.Now()
	f.listing.Lock()
	defer f.listing.Unlock()
	before := f.cache.Informers[f.query]
	// Another set may have just defined the kind. Each cache paces its own retries.
	if before != nil && before.Unserved() && f.listedAt.Before(asked) {
		before.Retry.Until = time.Time{}
	}
	began := time.Now()
	f.cache.Ensure(f.hub.ctx, f.query)
	if f.hub.isFollowing() {
		f.cache.Follow(f.hub.ctx)
	}
	source := f.cache.Informers[f.query]
	if source != before {
		f.listedAt = began
	}
	if f.listed.Store(source); source.Err != nil {
		f.listed.Store(nil)
	}
	v.share, v.feed, v.source = s, f, source
	f.add(v)
	return &Informer{Store: source.Store, Err: source.Err, Retry: source.Retry, view: v, stop: sync.OnceFunc(func() { f.remove(v) })}
}

func (f *feed) follow() {
	f.listing.Lock()
	defer f.listing.Unlock()
	f.cache.Follow(f.hub.ctx)
}

func (f *feed) close() {
	f.listing.Lock()
	defer f.listing.Unlock()
	f.cache.Close()
}

// add tells a new view of the objects that there are, as the list of its own query would.
func (f *feed) add(v *view) {
	f.mu.Lock()
	defer f.mu.Unlock()
	insert(f.views, v.label, v)
	for _, item := range v.itemsLocked() {
		v.changed(store.Change{New: item})
	}
}

func (f *feed) remove(v *view) {
	f.mu.Lock()
	remove(f.views, v.label, v)
	f.mu.Unlock()
	f.hub.release(f)
}

func (f *feed) wakeAll() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, views := range f.views {
		for v := range views {
			v.broken()
		}
	}
}

// labelOf returns the value by which an item is dispatched. item may be nil.
func (f *feed) labelOf(item *store.Item) string {
	if item == nil || f.query.Labels == "" {
		return ""
	}
	return item.Labels.Get(f.query.Labels)
}

// dispatch tells the views of a change. One of the label is a delete for the set that had the
// object, and a create for the set that has it now.
func (f *feed) dispatch(c store.Change) {
	was, is, item := f.labelOf(c.Old), f.labelOf(c.New), cmp.Or(c.New, c.Old)
	f.mu.Lock()
	if c.Old != nil && was != is {
		f.forget(was, c.Old)
	}
	if is != "" {
		insert(f.names, is, nameOf(item.Meta))
	}
	if was == is {
		f.tell(is, c)
	} else {
		f.tell(was, store.Change{Old: c.Old, Final: c.Final})
		f.tell(is, store.Change{New: c.New})
	}
	f.mu.Unlock()
	if changed := f.hub.options.Changed; changed != nil && f.query.Labels == object.LabelPartOf {
		changed(object.KeyOf(f.query.Resource, item.Meta), is)
	}
}

// forget keeps the name of an object that its set has written again since.
func (f *feed) forget(label string, old *store.Item) {
	if inf := f.current(); inf == nil || f.labelOf(inf.Get(old.Namespace, old.Name)) != label {
		remove(f.names, label, nameOf(old.Meta))
	}
}

func (f *feed) tell(label string, c store.Change) {
	for v := range f.views[label] {
		if item := cmp.Or(c.New, c.Old); item != nil && v.selects(item) {
			v.changed(c)
		}
	}
}

func nameOf(m wire.Meta) types.NamespacedName {
	return types.NamespacedName{Namespace: m.Namespace, Name: m.Name}
}

func (v *view) selects(item *store.Item) bool {
	return v.feed.labelOf(item) == v.label && (v.Namespace == "" || item.Namespace == v.Namespace)
}

// wrote notes the name of an object that the stream has yet to show.
func (v *view) wrote(o wire.Object) {
	v.feed.mu.Lock()
	defer v.feed.mu.Unlock()
	insert(v.feed.names, v.label, nameOf(o.Meta))
}

func (v *view) items() []*store.Item {
	v.feed.mu.Lock()
	defer v.feed.mu.Unlock()
	return v.itemsLocked()
}

func (v *view) itemsLocked() (items []*store.Item) {
	for name := range v.feed.names[v.label] {
		if item := v.source.Get(name.Namespace, name.Name); item != nil && v.selects(item) {
			items = append(items, item)
		}
	}
	return items
}

func insert[T comparable](groups map[string]sets.Set[T], group string, member T) {
	if groups[group] == nil {
		groups[group] = sets.New[T]()
	}
	groups[group].Insert(member)
}

func remove[T comparable](groups map[string]sets.Set[T], group string, member T) {
	if delete(groups[group], member); len(groups[group]) == 0 {
		delete(groups, group)
	}
}

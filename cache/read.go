package cache

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"

	"github.com/kubetend/tend/internal/store"
)

var (
	// ErrNotSynced matches the error of a read that comes before the first list.
	ErrNotSynced = errors.New("the cache is not synced")
	// ErrNotCached matches the error of a read in a namespace that the cache does
	// not follow.
	ErrNotCached = errors.New("the cache does not follow the namespace")
)

// Get returns a private copy of an object. The error satisfies IsNotFound only
// if the query has no such object. The namespace is ignored if the kind has none.
func (c *Cache[T]) Get(namespace, name string) (T, error) {
	var none T
	s, namespace, err := c.shardOf(namespace)
	if err == nil {
		err = s.readable()
	}
	if err != nil {
		return none, err
	}
	item := s.Get(namespace, name)
	if item == nil {
		return none, apierrors.NewNotFound(c.query.Load().Resource.GroupResource(), name)
	}
	return c.decodeOften(item)
}

// shardOf returns the shard that holds a namespace, and the namespace to look up in it,
// which is empty if the kind has none.
func (c *Cache[T]) shardOf(namespace string) (*shard, string, error) {
	shards := c.shards.Load()
	if shards == nil {
		return nil, "", ErrNotSynced
	}
	for _, candidate := range [...]string{metav1.NamespaceAll, namespace} {
		if s := (*shards)[candidate]; s != nil && s.namespaced {
			return s, namespace, nil
		} else if s != nil {
			return s, metav1.NamespaceAll, nil
		}
	}
	return nil, "", fmt.Errorf("%w %q", ErrNotCached, namespace)
}

// A Filter narrows a list before anything is decoded. Each field that is set does.
type Filter struct {
	Namespace string
	// Labels is parsed already, unlike that of a query, as lists are many.
	Labels labels.Selector
	// Index names an index of [Cache.AddIndex], which must give the object Value.
	Index, Value string
}

// List yields private copies of the objects that f lets through, as they are when
// the iteration starts, by namespace and then by name. It decodes each only when
// its turn comes.
//
// An object that does not fit T is yielded as an error, and the list goes on. If
// there can be no list, as before the cache is synced, one error is all it yields.
func (c *Cache[T]) List(f Filter) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		items, err := c.find(f)
		if err != nil {
			var none T
			yield(none, err)
		}
		for _, item := range items {
			if !yield(c.decode(item)) {
				return
			}
		}
	}
}

// Keys returns the names of the objects that [Cache.List] would yield, and decodes none.
func (c *Cache[T]) Keys(f Filter) ([]types.NamespacedName, error) {
	items, err := c.find(f)
	keys := make([]types.NamespacedName, len(items))
	for i, item := range items {
		keys[i] = nameOf(item)
	}
	return keys, err
}

func (c *Cache[T]) find(f Filter) ([]*store.Item, error) {
	shards, namespace, err := c.shardsOf(f.Namespace)
	if err != nil {
		return nil, err
	}
	var items []*store.Item
	for _, s := range shards {
		if err := s.readable(); err != nil {
			return nil, err
		}
		if f.Index == "" {
			items = append(items, s.List(namespace)...)
			continue
		}
		index, ok := (*s.indexes.Load())[f.Index]
		if !ok {
			return nil, fmt.Errorf("the cache has no index %q", f.Index)
		}
		items = append(items, index.Lookup(f.Value)...)
	}
	items = slices.DeleteFunc(items, func(item *store.Item) bool {
		return namespace != "" && item.Namespace != namespace || f.Labels != nil && !f.Labels.Matches(&item.Labels)
	})
	slices.SortFunc(items, store.Compare)
	return items, nil
}

func (c *Cache[T]) shardsOf(namespace string) ([]*shard, string, error) {
	if shards := c.shards.Load(); shards != nil && namespace == metav1.NamespaceAll {
		return sorted(*shards), namespace, nil
	}
	s, namespace, err := c.shardOf(namespace)
	return []*shard{s}, namespace, err
}

// AddIndex adds an index, at any time, for use in a [Filter]. values gets a
// private copy of an object, must depend on nothing else, and must not read the
// cache by this index.
//
// It is called when the index is next used, for the objects that have changed
// since. So the first use decodes every object, and an index that is not used
// costs nothing. An object that does not fit T is an error in every lookup. A panic
// of values reaches the caller of that lookup, and the next one tries again.
func (c *Cache[T]) AddIndex(name string, values func(T) []string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case name == "" || values == nil:
		return errors.New("an index needs a name and a function")
	case c.indexes[name] != nil:
		return fmt.Errorf("the cache has an index %q already", name)
	}
	c.indexes[name] = values
	for _, s := range c.all() {
		c.index(s, name, values)
	}
	return nil
}

func (c *Cache[T]) index(s *shard, name string, values func(T) []string) {
	indexes := maps.Clone(*s.indexes.Load())
	indexes[name] = s.Index(func(item *store.Item) ([]string, error) {
		object, err := c.decode(item)
		if err != nil {
			return nil, err
		}
		return slices.Clone(values(object)), nil
	})
	s.indexes.Store(&indexes)
}

// all returns the shards, of which there are none before the kind is found.
func (c *Cache[T]) all() map[string]*shard {
	if shards := c.shards.Load(); shards != nil {
		return *shards
	}
	return nil
}

// Len returns how many objects the cache has.
func (c *Cache[T]) Len() int {
	n := 0
	for _, s := range c.all() {
		n += s.Len()
	}
	return n
}

// ResourceVersion returns the latest version that the server has told of, in any
// of the cache's namespaces. It is empty before the first list.
func (c *Cache[T]) ResourceVersion() string {
	latest := ""
	for _, s := range sorted(c.all()) {
		version := s.Version()
		// Versions that are no numbers have no order, so the first one stands.
		if order, err := resourceversion.CompareResourceVersion(version, latest); latest == "" || err == nil && order > 0 {
			latest = version
		}
	}
	return latest
}

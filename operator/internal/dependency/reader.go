package dependency

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/operator/internal/call"
	"github.com/kubetend/tend/operator/internal/informer"
)

// A Reader is the [call.Reader] of one pass. It reads from the informers, and records
// each read in the index.
type Reader struct {
	// Context is that of the pass. A read may have to fetch its object, and Sync has none to give.
	Context   context.Context
	Informers informer.Set
	Index     *Index
	Parent    *parents.Parent
	// Effect says that the reader is for Act or Finalize.
	Effect bool
	Began  time.Time

	reads []Read
}

// Now implements [call.Reader].
func (r *Reader) Now() time.Time { return r.Began }

// Namespaced implements [call.Reader].
func (r *Reader) Namespaced(kind schema.GroupVersionKind) (bool, error) {
	s := r.Informers[kind].State()
	if s.Resource.Empty() {
		return false, s.Err()
	}
	return s.Resource.Namespaced, nil
}

// Covers implements [call.Reader].
func (r *Reader) Covers(namespace string) error {
	if reach := r.Parent.Operator.Namespace; reach != "" && namespace != reach {
		return fmt.Errorf("the namespace %s is out of reach, as the operator is confined to %s", namespace, reach)
	}
	return nil
}

// Find implements [call.Reader].
func (r *Reader) Find(q call.Query) ([]wire.Object, error) {
	from := r.Informers[q.Kind]
	// A list of children needs no record, as a change to one finds its parent by its label.
	if q.Name != "" {
		r.Track(q.Kind, q.Namespace, q.Name)
	} else if !q.Children {
		r.subscribe(target{informer: from, namespace: q.Namespace}, q.Selector)
	}
	switch err := from.State().Err(); {
	case err != nil:
		return nil, err
	case q.Name != "":
		return r.get(from, q)
	case q.Children:
		return unpack(r.Parent.Members(from.KindCache())), nil
	}
	if err := from.Widen(r.Context); err != nil {
		return nil, err
	}
	return unpack(slices.DeleteFunc(from.Store.List(q.Namespace), func(item *store.Item) bool { return !q.Selector.Matches(&item.Labels) })), nil
}

func (r *Reader) get(from *informer.Informer, q call.Query) ([]wire.Object, error) {
	item := from.Store.Get(q.Namespace, q.Name)
	var err error
	if item == nil && !q.Children {
		item, err = r.Pin(q.Kind, q.Namespace, q.Name)
	}
	if item == nil {
		return nil, err
	}
	if q.Children {
		if ours, err := r.Parent.Claims(from.KindCache(), item); !ours || err != nil {
			return nil, err
		}
	}
	return []wire.Object{item.Object()}, nil
}

// Pin returns anybody's object, or nil, and has it cached for as long as the parent depends on it.
func (r *Reader) Pin(kind schema.GroupVersionKind, namespace, name string) (*store.Item, error) {
	from := r.Informers[kind]
	r.subscribe(target{from, namespace, name}, labels.Everything())
	return from.Get(r.Context, r.Parent.Operator.Conn, namespace, name)
}

// Track records a dependency on one object, unless that has the parent's label, by which
// any change to it finds the parent anyway.
func (r *Reader) Track(kind schema.GroupVersionKind, namespace, name string) {
	if at := (target{r.Informers[kind], namespace, name}); !r.labelled(at) {
		r.subscribe(at, labels.Everything())
	}
}

// labelled reports whether a target is one object, which has the parent's label.
func (r *Reader) labelled(at target) bool {
	item := at.informer.Store.Get(at.namespace, at.name)
	return item != nil && parents.LabelIn(item.Labels) == r.Parent.Label
}

func (r *Reader) subscriber() Subscriber { return Subscriber{r.Parent.Key, r.Effect} }

func (r *Reader) subscribe(at target, selector labels.Selector) {
	r.reads = append(r.reads, r.Index.add(r.subscriber(), at, selector))
}

// Commit replaces the parent's old reads in the index by those of this pass, and returns
// them. After a pass that failed, and may not have got to all reads, the old stay too.
func (r *Reader) Commit(old []Read, failed bool) []Read {
	all, kept := slices.Concat(old, r.reads), r.reads
	if failed {
		kept = all
	}
	unique := make(map[Read]bool, len(kept))
	for _, read := range kept {
		// A child that the pass has created is found by its label from now on.
		if !r.labelled(read.target) {
			unique[read] = true
		}
	}
	kept = slices.Collect(maps.Keys(unique))
	r.Index.Replace(r.subscriber(), all, kept)
	return kept
}

func unpack(items []*store.Item) []wire.Object {
	slices.SortFunc(items, store.Compare)
	objects := make([]wire.Object, len(items))
	for i, item := range items {
		objects[i] = item.Object()
	}
	return objects
}

package cluster

import (
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/reflector"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
)

// An Informer holds the objects of one query.
type Informer struct {
	*store.Store
	reflector *reflector.Reflector
	stop      func()
	// Err is why the list failed.
	Err   error
	Retry backoff.Retry
	// broken says that the server refused a later list, so the informer has to be replaced.
	broken atomic.Bool
	// labelled is set if the store is shared with other sets, and picks this set's objects.
	labelled func() []*store.Item
	// view is set if the store is that of a [Hub].
	view *view
	// expires is when the right to that has to be proven again, or zero.
	expires time.Time
}

func (inf *Informer) isBroken() bool {
	return inf.broken.Load() || inf.view != nil && inf.view.source.broken.Load() || !inf.expires.IsZero() && time.Now().After(inf.expires)
}

// Get returns an object, or nil. Of the store of a [Hub], it shows only what the set's own query would.
func (inf *Informer) Get(namespace, name string) *store.Item {
	item := inf.Store.Get(namespace, name)
	if item != nil && inf.view != nil && !inf.view.selects(item) {
		return nil
	}
	return item
}

// Wrote is [store.Store.Wrote].
func (inf *Informer) Wrote(o wire.Object) {
	if inf.Store.Wrote(o); inf.view != nil {
		inf.view.wrote(o)
	}
}

// members returns what carries the set's label.
func (inf *Informer) members() []*store.Item {
	switch {
	case inf.labelled != nil:
		return inf.labelled()
	case inf.view != nil:
		return inf.view.items()
	}
	return inf.List("")
}

// Unserved reports whether the informer is empty because its kind does not exist.
func (inf *Informer) Unserved() bool { return apierrors.IsNotFound(inf.Err) }

// Unreadable reports whether the list failed for any other reason, so that there may be
// objects which the informer lacks.
func (inf *Informer) Unreadable() bool { return inf.Err != nil && !inf.Unserved() }

func (c *Cache) newInformer(q conn.Query, old *Informer) *Informer {
	selector, _ := labels.Parse(q.Labels) // it is of our own making
	inf := &Informer{Store: store.New(store.Options{KeepManagedFields: true, Selector: selector}), stop: func() {}}
	if old != nil && old.Err != nil {
		inf.Retry = old.Retry
	}
	inf.Subscribe(func(change store.Change) { c.note(q, change) })
	inf.reflector = reflector.New(c.conn, q, inf.Store, reflector.Options{
		Health: func(err error) {
			// While only the watch is refused, the reflector keeps the store current by lists.
			if !reflector.Polling(err) && (apierrors.IsNotFound(err) || apierrors.IsForbidden(err)) {
				inf.broken.Store(true)
				if c.Wake(); c.broke != nil {
					c.broke()
				}
			}
			if !apierrors.IsNotFound(err) {
				c.faults.report(q, err, c.Health)
			}
		},
	})
	return inf
}

package feeds

import (
	"context"
	"errors"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
)

// ErrLoading says that the first list of a query has yet to end.
var ErrLoading = errors.New("it is still being read")

// A Reading is one look at some feeds. It is for one goroutine.
type Reading struct {
	pool *Pool
	// patience is ready when the look no longer waits for a first list.
	patience <-chan struct{}
	Staleness
}

// Staleness says that something which was read is as it was some time ago. It is zero if all is current.
type Staleness struct {
	Err   error
	Since time.Time
}

// Add takes in another staleness, and keeps the one that has lasted longest.
func (s *Staleness) Add(other Staleness) {
	if other.Err != nil && (s.Err == nil || other.Since.Before(s.Since)) {
		*s = other
	}
}

// Read begins a look that waits for the first lists of its queries until patience ends.
func (p *Pool) Read(patience context.Context) *Reading {
	return &Reading{pool: p, patience: patience.Done()}
}

// Items returns the objects of a query, in no order. An error means that they are unknown. A kind that
// is not served has none. What a watch that has failed last showed is returned, and noted as stale.
func (r *Reading) Items(q conn.Query) ([]*store.Item, error) {
	s, err := r.store(q)
	if s == nil {
		return nil, err
	}
	return s.List(""), nil
}

// Check returns the error that [Reading.Items] would.
func (r *Reading) Check(q conn.Query) error {
	_, err := r.store(q)
	return err
}

// Get returns one object of a query, or nil.
func (r *Reading) Get(q conn.Query, namespace, name string) (*store.Item, error) {
	s, err := r.store(q)
	if s == nil {
		return nil, err
	}
	return s.Get(namespace, name), nil
}

func (r *Reading) store(q conn.Query) (*store.Store, error) {
	f := r.pool.feed(q)
	select {
	case <-f.settled:
	case <-r.patience:
	}
	r.pool.mu.Lock()
	defer r.pool.mu.Unlock()
	switch listed := f.store.Listed(); {
	case apierrors.IsNotFound(f.err):
		return nil, nil
	case apierrors.IsForbidden(f.err):
		return nil, f.err
	case !listed && f.err == nil:
		return nil, ErrLoading
	case !listed:
		r.Add(Staleness{f.err, f.since})
		return nil, f.err
	}
	r.Add(Staleness{f.err, f.since})
	return f.store, nil
}

// ListAll is [conn.Conn.ListAll]. Queries that differ only in their labels share one watch.
func (r *Reading) ListAll(_ context.Context, q conn.Query) (objects []wire.Object, _ string, _ error) {
	selector, err := labels.Parse(q.Labels)
	if err != nil {
		return nil, "", err
	}
	q.Labels = ""
	items, err := r.Items(q)
	for _, item := range slices.SortedFunc(slices.Values(collections.Filter(items, func(i *store.Item) bool { return selector.Matches(i.Labels) })), store.Compare) {
		objects = append(objects, item.Object())
	}
	return objects, "", err
}

package cluster

import (
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
)

// A Hub lets the caches of many sets share one list and one watch for each kind. It is safe
// for concurrent use.
type Hub struct {
	ctx     context.Context //nolint:containedctx // A list serves all sets, so it must not end with one of them.
	conn    *conn.Conn
	options HubOptions

	mu        sync.Mutex
	feeds     map[conn.Query]*feed
	following bool
	faults    watchFaults

	peeks   collections.LockedMap[conn.Query, peek]
	peeking singleflight.Group
}

// HubOptions are called by the goroutines of the watches. Either may be nil.
type HubOptions struct {
	// Health is as in a [Cache].
	Health func(kind string, err error)
	// Changed is told of each change to a member of any set, with the label that it now has.
	Changed func(key object.Key, label string)
}

// NewHub returns a hub that has made no request. It can be used until ctx ends. Close the
// caches that use it, and then the hub.
func NewHub(ctx context.Context, c *conn.Conn, o HubOptions) *Hub {
	return &Hub{ctx: ctx, conn: c, options: o, feeds: map[conn.Query]*feed{}}
}

// Join has the cache of a set take its members and its record from the hub. With ownRights,
// any other query is the set's own, as it may be for what the set is not allowed to read.
func (h *Hub) Join(c *Cluster, ownRights bool) {
	record := c.RecordQuery()
	c.Cache.hub = h
	c.Cache.shareOf = func(q conn.Query) (share, bool) {
		switch {
		case q == record:
			return share{Query: conn.Query{Resource: q.Resource, Namespace: q.Namespace, Labels: object.LabelSetID, JSON: true}, label: c.Set.Label()}, true
		case q.Labels == c.Selector:
			return share{Query: membersQuery(q.Resource, q.Namespace), label: c.Set.Label(), unproven: ownRights}, true
		}
		return share{Query: q}, !ownRights
	}
}

func membersQuery(r object.Resource, namespace string) conn.Query {
	return conn.Query{Resource: r, Namespace: namespace, Labels: object.LabelPartOf, JSON: true}
}

// A share is the part of a feed that one cache sees: the objects of the query's namespace whose
// label, which the query names, has a value. Without a value it is the whole of the query.
type share struct {
	conn.Query
	label string
	// unproven says that the cache has yet to show that it may list this.
	unproven bool
}

// open returns a view of a share. It lists across all namespaces where that is allowed.
func (h *Hub) open(s share, v *view) *Informer {
	if s.label != "" && s.Namespace != "" {
		wide := s.Query
		wide.Namespace = ""
		inf := h.feed(wide).open(s, v)
		if !apierrors.IsForbidden(inf.Err) {
			return inf
		}
		inf.stop()
	}
	return h.feed(s.Query).open(s, v)
}

// feed returns that of a query, which stays until it is released.
func (h *Hub) feed(q conn.Query) *feed {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.feeds[q] == nil {
		h.feeds[q] = h.newFeed(q)
	}
	h.feeds[q].users++
	return h.feeds[q]
}

// release ends the watch that nobody needs any more. A failure is kept, so that each set need not meet it anew.
func (h *Hub) release(f *feed) {
	h.mu.Lock()
	f.users--
	unused := f.users == 0 && f.current() != nil && h.feeds[f.query] == f
	if unused {
		delete(h.feeds, f.query)
	}
	h.mu.Unlock()
	if unused {
		f.close()
	}
}

func (h *Hub) all() []*feed {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.feeds))
}

// follow starts the watches of all feeds, present and future.
func (h *Hub) follow() {
	h.mu.Lock()
	was := h.following
	h.following = true
	h.mu.Unlock()
	if !was {
		for _, f := range h.all() {
			f.follow()
		}
	}
}

func (h *Hub) isFollowing() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.following
}

// Close ends the watches that are left, and waits for them.
func (h *Hub) Close() {
	for _, f := range h.all() {
		f.close()
	}
}

// Get returns an object that has the label of any set, or nil. Some cache must have listed its kind.
func (h *Hub) Get(at object.Ref) *store.Item {
	h.mu.Lock()
	feeds := [...]*feed{h.feeds[membersQuery(at.Resource, "")], h.feeds[membersQuery(at.Resource, at.Namespace)]}
	h.mu.Unlock()
	for _, f := range feeds {
		if f == nil {
			continue
		}
		if inf := f.current(); inf != nil {
			return inf.Get(at.Namespace, at.Name)
		}
	}
	return nil
}

// Labelled yields the objects that have the label of any set, of the kinds that some cache has listed.
func (h *Hub) Labelled() iter.Seq2[object.Resource, *store.Item] {
	return func(yield func(object.Resource, *store.Item) bool) {
		for _, f := range h.all() {
			inf := f.current()
			if f.query.Labels != object.LabelPartOf || inf == nil {
				continue
			}
			for _, item := range inf.List("") {
				if !yield(f.query.Resource, item) {
					return
				}
			}
		}
	}
}

// peekLifetime is how long the sets of a hub make do with the same [Cluster.Peek].
const peekLifetime = 10 * time.Second

type peek struct {
	keys sets.Set[object.Key]
	err  error
	at   time.Time
}

// Peek returns the keys of what a query selects, and perhaps of such objects in other namespaces. The
// sets of a hub share the answer for some seconds, so it must serve only to spare requests.
func (c *Cluster) Peek(ctx context.Context, q conn.Query) (sets.Set[object.Key], error) {
	if h := c.Cache.hub; h != nil {
		wide := q
		wide.Namespace, wide.MayBeStale = "", false
		if p := h.peek(wide); p.err == nil {
			return p.keys, nil
		}
	}
	return listKeys(ctx, c.Conn, q)
}

func (h *Hub) peek(q conn.Query) peek {
	_, _, _ = h.peeking.Do(fmt.Sprint(q), func() (any, error) {
		if time.Since(h.peeks.Get(q).at) > peekLifetime {
			keys, err := listKeys(h.ctx, h.conn, q)
			h.peeks.Set(q, peek{keys, err, time.Now()})
		}
		return struct{}{}, nil
	})
	return h.peeks.Get(q)
}

func listKeys(ctx context.Context, c *conn.Conn, q conn.Query) (sets.Set[object.Key], error) {
	objects, _, err := c.ListAll(ctx, q)
	keys := sets.New[object.Key]()
	for _, o := range objects {
		keys.Insert(object.KeyOf(q.Resource, o.Meta))
	}
	return keys, err
}

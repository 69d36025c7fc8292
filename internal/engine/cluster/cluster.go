package cluster

import (
	"context"
	"maps"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
)

// A Cluster is one set's access to the API server, with the cache of its members.
type Cluster struct {
	Conn *conn.Conn
	Set  object.Set
	// Selector finds what carries the set's label.
	Selector string
	Cache    *Cache
	// Pinned are the queries that are watched although they are not for members.
	Pinned []conn.Query
	// byNamespace has the resources that may not be listed across namespaces.
	byNamespace map[object.Resource]bool
}

// New returns a Cluster with an empty cache, and makes no request. The set must be valid
// and resolved.
func New(connection *conn.Conn, set object.Set) *Cluster {
	return &Cluster{Conn: connection, Set: set, Selector: object.LabelPartOf + "=" + set.Label(), Cache: newCache(connection), byNamespace: map[object.Resource]bool{}}
}

// Snapshot returns a copy for another goroutine. It shares the stores, and does not see
// the informers that are added or dropped later.
func (c *Cluster) Snapshot() *Cluster {
	copied := *c
	copied.Cache = &Cache{conn: c.Conn, faults: c.Cache.faults, hub: c.Cache.hub, Informers: maps.Clone(c.Cache.Informers), start: c.Cache.start}
	return &copied
}

// RecordQuery returns the query for the set's record.
func (c *Cluster) RecordQuery() conn.Query {
	return conn.Query{Resource: object.RecordAddress(c.Set).Resource, Namespace: c.Set.Namespace, Fields: "metadata.name=" + c.Set.Manager(), JSON: true}
}

// Fetch reads an object from the server. It returns nil for one that is absent.
func (c *Cluster) Fetch(ctx context.Context, at object.Ref) (*object.Live, error) {
	raw, err := c.Conn.Get(ctx, at)
	if apierrors.IsNotFound(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return c.Learn(at.Resource, raw)
}

// Learn decodes an object that the server has sent, and puts it in the cache if it has the
// set's label.
func (c *Cluster) Learn(resource object.Resource, raw wire.Object) (*object.Live, error) {
	o, err := object.Decode(resource, raw)
	if err != nil {
		return nil, err
	}
	if inf := c.InformerOf(resource, o.Namespace); inf != nil && o.Labels[object.LabelPartOf] == c.Set.Label() {
		inf.Wrote(raw)
	}
	return o, nil
}

// Forget tells the cache that an object is gone.
func (c *Cluster) Forget(resource object.Resource, key object.Key, uid types.UID) {
	if inf := c.InformerOf(resource, key.Namespace); inf != nil {
		inf.Deleted(key.Namespace, key.Name, uid)
	}
}

// Query returns the query for the set's objects of a resource. It asks for JSON, as
// protobuf would lose the fields of a newer server.
func (c *Cluster) Query(r object.Resource, namespace string) conn.Query {
	return conn.Query{Resource: r, Namespace: namespace, Labels: c.Selector, JSON: true}
}

// InformerOf returns the informer that would hold an object of that resource and
// namespace, or nil.
func (c *Cluster) InformerOf(r object.Resource, namespace string) *Informer {
	q := c.Query(r, namespace)
	if inf := c.Cache.Informers[q]; inf != nil {
		return inf
	}
	q.Namespace = ""
	return c.Cache.Informers[q]
}

// Share uses a store that many sets share as the informer of a resource, and returns its
// query. members picks the objects that have this set's label.
func (c *Cluster) Share(r object.Resource, all *store.Store, members func() []*store.Item) conn.Query {
	q := c.Query(r, "")
	c.Cache.Informers[q] = &Informer{Store: all, labelled: members}
	return q
}

// As returns the same set and cache, with another identity for its requests.
func (c *Cluster) As(connection *conn.Conn) *Cluster {
	other := *c
	other.Conn, other.Cache.conn = connection, connection
	return &other
}

package conn

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/discovery"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/wire"
)

// A Catalog is what one discovery found. It never changes, and so goes out of date when
// a kind's version is retired, or its CRD is created again with other names or another scope.
type Catalog struct {
	discovery.Index
	number uint64 // Which discovery made it.
}

// catalogCache lets callers that want a catalog at the same time share one.
type catalogCache struct {
	// get has the rights of the connection that made the cache.
	get func(ctx context.Context, path []string, accept string) ([]byte, error)

	latest atomic.Pointer[Catalog]
	begun  atomic.Uint64 // How many discoveries have begun.
	turn   chan struct{} // A lock that a context can give up on.
	// doubted is the number of the latest catalog with a resource that a write did not find.
	doubted atomic.Uint64
}

// Catalog returns what the server serves, asking only the first time. A group
// that is down does not fail it, but only [discovery.Index.Resource] for that group.
func (c *Conn) Catalog(ctx context.Context) (*Catalog, error) {
	if catalog := c.discovery.latest.Load(); catalog != nil {
		return catalog, nil
	}
	return c.catalogAfter(ctx, 0)
}

// LatestCatalog returns what [Conn.Catalog] would without a request, or nil.
func (c *Conn) LatestCatalog() *Catalog { return c.discovery.latest.Load() }

// Rediscover returns a catalog that is no older than the call, and that
// [Conn.Catalog] returns from then on.
func (c *Conn) Rediscover(ctx context.Context) (*Catalog, error) {
	return c.catalogAfter(ctx, c.discovery.begun.Load())
}

// Resolve returns the resource for a kind. If the cached catalog lacks the kind,
// it looks in a fresh one, so that it finds a CRD that was installed since.
func (c *Conn) Resolve(ctx context.Context, kind schema.GroupVersionKind) (object.Resource, error) {
	before := c.discovery.begun.Load()
	if catalog := c.discovery.latest.Load(); catalog != nil {
		if resource, err := catalog.Resource(kind); err == nil {
			return resource, nil
		}
	}
	catalog, err := c.catalogAfter(ctx, before)
	if err != nil {
		return object.Resource{}, err
	}
	return catalog.Resource(kind)
}

// catalogAfter returns the catalog of a discovery later than the n-th.
func (c *Conn) catalogAfter(ctx context.Context, n uint64) (*Catalog, error) {
	cache := c.discovery
	select {
	case cache.turn <- struct{}{}:
		defer func() { <-cache.turn }()
	case <-ctx.Done():
		return nil, fmt.Errorf("discover the server's APIs: %w", ctx.Err())
	}
	if catalog := cache.latest.Load(); catalog != nil && catalog.number > n {
		return catalog, nil
	}
	number := cache.begun.Add(1)
	index, err := discovery.Fetch(ctx, cache.get)
	if err != nil {
		return nil, fmt.Errorf("discover the server's APIs: %w", err)
	}
	catalog := &Catalog{Index: index, number: number}
	cache.latest.Store(catalog)
	return catalog, nil
}

func (c *Conn) getDocument(ctx context.Context, path []string, accept string) ([]byte, error) {
	o, err := c.fetch(ctx, request{method: http.MethodGet, path: path, accept: accept})
	return o.Data, err
}

// Rediscovering calls do, which must resolve its kind each time. If that finds no
// resource, it is called once more, after a new discovery.
func Rediscovering[T any](ctx context.Context, c *Conn, do func() (T, error)) (T, error) {
	result, err := do()
	if _, scope := errors.AsType[noNamespaceError](err); !scope && !apierr.NoResource(err) {
		return result, err
	}
	if _, err := c.Rediscover(ctx); err != nil {
		return result, err
	}
	return do()
}

// Outdated reports whether a write has found no resource where the catalog, or a later
// one, has it.
func (c *Conn) Outdated(catalog *Catalog) bool { return catalog.number <= c.discovery.doubted.Load() }

// doubt marks the latest catalog as outdated, if it has a resource that the server lacks.
func (c *Conn) doubt(missing object.Resource) {
	if catalog := c.LatestCatalog(); catalog != nil {
		if _, err := catalog.Resource(missing.GroupVersionKind()); err == nil {
			c.discovery.doubted.Store(catalog.number)
		}
	}
}

// checkScope takes the first object of a list or a watch, and fails as for a missing
// resource if its kind has changed scope. The server gives no 404 then, as the path
// across all namespaces is also that of a kind which has none.
func (c *Conn) checkScope(ctx context.Context, r object.Resource, first wire.Meta) error {
	if r.Group == "" || r.Namespaced == (first.Namespace != "") {
		return nil
	}
	// An aggregated server may just be careless, so discovery has the last word.
	catalog, err := c.Rediscover(ctx)
	if err != nil {
		return err
	}
	if now, err := catalog.Resource(r.GroupVersionKind()); err == nil && now.Namespaced != r.Namespaced {
		return apierr.FromStatus(&metav1.Status{
			Code: http.StatusNotFound, Reason: metav1.StatusReasonNotFound,
			Message: fmt.Sprintf("the resource %s was defined again with another scope", r.GroupResource()),
		})
	}
	return nil
}

package crcache

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/handlers"
	"github.com/kubetend/tend/kube"
)

// An informer holds one kind in one form, with its handlers and indexes. It runs
// once: when it has stopped, it can still be read, and no more.
type informer struct {
	resource
	*handlers.Group[client.Object]

	parts []*part
	// rescoped says that the kind's CRD has come back with another scope than the mapper gave.
	rescoped atomic.Bool

	mu      sync.RWMutex
	indexes map[string]indexFunc
}

func newInformer(c *kube.Client, r resource, scopes []scope, onError toolscache.WatchErrorHandlerWithContext) *informer {
	name := "informer of " + r.String()
	i := &informer{resource: r, indexes: map[string]indexFunc{}}

	// An error handler is owed a reflector, to take names from. This one never runs.
	failed := toolscache.NewReflectorWithOptions(&toolscache.ListWatch{}, r.empty(), nil, toolscache.ReflectorOptions{Name: name})
	var sources []handlers.Source[client.Object]
	for _, s := range scopes {
		p := newPart(c, r, s, func(err error) {
			if i.checkScope(c); err != nil {
				onError(i.Life(), failed, err)
			}
		})
		i.parts, sources = append(i.parts, p), append(sources, p.source())
	}
	i.Group = handlers.NewGroup(name, log.Log.WithName("crcache"), func() client.Object {
		obj := r.empty()
		obj.GetObjectKind().SetGroupVersionKind(r.kind)
		return obj
	}, sources...)
	return i
}

// checkScope takes the scope from the catalog by which the parts have found the kind.
func (i *informer) checkScope(c *kube.Client) {
	if catalog := (*conn.Conn)(c).LatestCatalog(); catalog != nil {
		if now, err := catalog.Resource(i.kind); err == nil {
			i.rescoped.Store(now.Namespaced != i.namespaced)
		}
	}
}

// waitForSync fails with a Timeout, which callers test for, and says in it why the
// informer is not synced.
func (i *informer) waitForSync(ctx context.Context) error {
	if i.HasSynced() {
		return nil
	}
	var cause error
	select {
	case <-i.Done():
		return nil
	case <-i.Life().Done():
		cause = handlers.ErrStopped
	case <-ctx.Done():
		cause = context.Cause(ctx)
	}
	for _, p := range i.parts {
		if err := p.objects.Err(); err != nil {
			cause = fmt.Errorf("%w, after this failure: %w", cause, err)
			break
		}
	}
	return apierrors.NewTimeoutError(fmt.Sprintf("the %s has not synced: %v", i.Name(), cause), 0)
}

package cluster

// A hub lists with tend's own rights. A set that acts as another user gets its share only after it
// has shown that it could have listed that by itself.

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
)

// proofLifetime is how long a right is taken to last, much as a watch goes on for some minutes
// after its right has been revoked. It is proven anew by the next pass, and never at rest.
const proofLifetime = 5 * time.Minute

// openProven returns an informer for a share, or one that has failed as the cache's own list would have.
func (c *Cache) openProven(ctx context.Context, q conn.Query, old *Informer, open func() *Informer) *Informer {
	// Nothing has both labels, so the server sends no object.
	q.Labels, q.MetadataOnly = q.Labels+",!"+object.LabelPartOf, true
	_, _, err := c.conn.ListAll(ctx, q)
	if err == nil {
		inf := open()
		inf.expires = time.Now().Add(proofLifetime)
		return inf
	}
	inf := &Informer{Store: store.New(store.Options{}), stop: func() {}, Err: err}
	if old != nil && old.Err != nil {
		inf.Retry = old.Retry
	}
	inf.Retry.Fail(time.Now(), backoff.ForFailure())
	return inf
}

// RetryForbidden has the next [Cache.Ensure] list at once what was forbidden, as the right may have just been granted.
func (c *Cache) RetryForbidden() {
	for _, inf := range c.Informers {
		if apierrors.IsForbidden(inf.Err) {
			inf.Retry = backoff.Retry{}
		}
	}
}

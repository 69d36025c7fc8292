package cache

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/openapi"
	"github.com/kubetend/tend/internal/partial"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
)

func (c *Cache[T]) unstructured() bool {
	_, is := kube.Object(c.typ.New()).(*unstructured.Unstructured)
	return is
}

// keep checks the paths of [Options.Keep] against a shape, and has the cache go by them.
func (c *Cache[T]) keep(shape partial.Shape) (err error) {
	c.kept, err = partial.Select(shape, c.options.Keep, c.options.KeepManagedFields)
	return err
}

// keepBySchema is keep for unstructured objects, whose fields only the server knows.
func (c *Cache[T]) keepBySchema(ctx context.Context, kind schema.GroupVersionKind) error {
	if len(c.options.Keep) == 0 || c.kept != nil {
		return nil
	}
	served, err := new(openapi.Checks).Served(ctx, c.conn, kind)
	if err != nil && !apierrors.IsForbidden(err) {
		// The schema of a new CRD comes a moment after its resource.
		err = apierrors.NewServiceUnavailable(err.Error())
	}
	if err != nil {
		return fmt.Errorf("the schema of %s is needed to check what to keep: %w", kind.Kind, err)
	}
	return c.keep(partial.OfSchema(served))
}

func (c *Cache[T]) mask() *wire.Mask {
	if c.kept == nil {
		return nil
	}
	return &c.kept.Mask
}

package crd

import (
	"context"
	"errors"
	"fmt"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/crdwait"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/kube"
)

// patience bounds a call whose context has no deadline.
const patience = 30 * time.Second

// Install creates or updates CRDs, all at once, and returns when they can be used.
// Several processes may install the same CRD at the same time.
//
// It writes nothing if a CRD is as given, was installed by other means (but see
// [Options.TakeOver]), or is newer than the given one; nor does it need the right to
// write. In those cases it checks
// that the CRD in the cluster has every version and field of the given one, and
// names those that it lacks. Without the right to read CRDs, it can only check
// the versions.
//
// It refuses an update that would drop a version or a field, change a type or the
// scope, or newly require a field, and lists all such changes.
// [Options.AllowBreaking] permits them, as does the annotation
// crd.kubetend.io/allow-breaking on a CRD that [For] did not make.
//
// To do all this it needs get, list, watch, create and patch on
// customresourcedefinitions, each of which may be limited to the CRDs' names. If ctx
// has no deadline, it gives up after 30 seconds.
func Install(ctx context.Context, c *kube.Client, crds ...*apiextensionsv1.CustomResourceDefinition) error {
	return each(ctx, crds, func(ctx context.Context, crd *apiextensionsv1.CustomResourceDefinition) error {
		if crd == nil || crd.Name == "" {
			return errors.New("install a CRD: it has no name")
		}
		if err := install(ctx, (*conn.Conn)(c), crd); err != nil {
			return fmt.Errorf("install %w", err)
		}
		return nil
	})
}

// Wait returns when the CRDs of these names exist and can be used: they are
// established, and the server answers a list. It fails at once if the server has
// refused the names of one. It needs the rights to list and watch those CRDs. If ctx
// has no deadline, it gives up after 30 seconds.
func Wait(ctx context.Context, c *kube.Client, names ...string) error {
	return each(ctx, names, func(ctx context.Context, name string) error {
		if name == "" {
			return errors.New("wait for a CRD: its name is empty")
		}
		return crdwait.Await(ctx, (*conn.Conn)(c), name)
	})
}

func each[T any](ctx context.Context, all []T, f func(context.Context, T) error) error {
	if _, bounded := ctx.Deadline(); !bounded {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, patience)
		defer cancel()
	}
	errs := make([]error, len(all))
	parallel.Each(len(all), len(all), func(i int) { errs[i] = f(ctx, all[i]) })
	return errors.Join(errs...)
}

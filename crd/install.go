package crd

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/crdmark"
	"github.com/kubetend/tend/internal/crdwait"
	"github.com/kubetend/tend/internal/object"
)

// tries bounds the writes that lose to another installer, or to the server's own
// updates of the status.
const tries = 8

func install(ctx context.Context, c *conn.Conn, given *apiextensionsv1.CustomResourceDefinition) error {
	if err := ensure(ctx, c, given); err != nil {
		return fmt.Errorf("CRD %s: %w", given.Name, err)
	}
	if err := crdwait.Await(ctx, c, given.Name); err != nil && !apierrors.IsForbidden(err) {
		return err
	}
	// The wait proves nothing to one who may not watch CRDs, or may not list the
	// kind in all namespaces.
	if err := awaitServed(ctx, c, &given.Spec); err != nil {
		return fmt.Errorf("CRD %s: %w", given.Name, err)
	}
	return nil
}

// ensure returns nil once the cluster has a CRD that serves the given one's type.
func ensure(ctx context.Context, c *conn.Conn, given *apiextensionsv1.CustomResourceDefinition) error {
	want, err := formOf(given)
	if err != nil {
		return err
	}
	for range tries {
		if err = attempt(ctx, c, want); !apierrors.IsConflict(err) {
			break
		}
	}
	return err
}

func attempt(ctx context.Context, c *conn.Conn, want *form) error {
	raw, err := c.Get(ctx, object.Ref{Resource: object.CRDs(), Name: want.Metadata.Name})
	switch {
	case apierrors.IsNotFound(err):
		if err := write(ctx, c, want, nil, conn.WriteOptions{Manager: manager}); err != nil {
			return fmt.Errorf("create it: %w", err)
		}
		return nil
	case apierrors.IsForbidden(err):
		if unserved := checkServed(ctx, c, &want.Spec); unserved != nil {
			return fmt.Errorf("%s, and the CRD cannot be read: %w", unserved.Error(), err)
		}
		return nil
	case err != nil:
		return err
	}
	var live apiextensionsv1.CustomResourceDefinition
	if err := json.Unmarshal(raw.Data, &live); err != nil {
		return fmt.Errorf("decode the one in the cluster: %w", err)
	}
	return update(ctx, c, want, &live)
}

func update(ctx context.Context, c *conn.Conn, want *form, live *apiextensionsv1.CustomResourceDefinition) error {
	v, missing := decide(want, live), want.missingIn(live)
	if v.leave != "" {
		if len(missing) == 0 {
			return nil
		}
		text := fmt.Sprintf("the one in the cluster is left alone, as %s, but does not serve this program:%s", v.leave, indented(missing))
		if v.foreign {
			text += "\nupdate it the way it was installed, or set crd.Options.TakeOver"
		}
		return errors.New(text)
	}
	// A dry run shows whether we may write. If not, there is no update to refuse.
	refused := len(v.refuse) > 0
	err := write(ctx, c, want, live, conn.WriteOptions{Manager: manager, DryRun: refused})
	switch {
	case apierrors.IsForbidden(err) && len(missing) > 0:
		return fmt.Errorf("the one in the cluster does not serve this program:%s\nand it cannot be updated: %w", indented(missing), err)
	case apierrors.IsForbidden(err):
		return nil
	case refused && !apierrors.IsConflict(err):
		return refusal(v.refuse)
	case err != nil:
		return fmt.Errorf("update it: %w", err)
	default:
		return nil
	}
}

func write(ctx context.Context, c *conn.Conn, want *form, live *apiextensionsv1.CustomResourceDefinition, opts conn.WriteOptions) error {
	if live != nil && crdmark.IsConverted(&live.ObjectMeta) && converts(&live.Spec) && !converts(&want.Spec) && !opts.DryRun {
		// The operator has patched the webhook's address, so the apply would leave that
		// behind, and be invalid. The versions that needed the webhook are migrated.
		const unconverted = `{"metadata": {"resourceVersion": %q}, "spec": {"conversion": {"strategy": "None", "webhook": null}}}`
		patched, err := c.Patch(ctx, object.Ref{Resource: object.CRDs(), Name: live.Name}, types.MergePatchType, fmt.Appendf(nil, unconverted, live.ResourceVersion), opts)
		if err != nil {
			return err
		}
		live.ResourceVersion = patched.ResourceVersion
	}
	body, err := want.patch(live)
	if err != nil {
		return err
	}
	_, err = c.Patch(ctx, object.Ref{Resource: object.CRDs(), Name: want.Metadata.Name}, types.ApplyPatchType, body, opts)
	return err
}

func awaitServed(ctx context.Context, c *conn.Conn, s *spec) (err error) {
	notYet := func() bool {
		return apierrors.IsNotFound(err) || errors.Is(err, apierr.ErrNotServed) || apierr.Transient(err)
	}
	backoff.Poll(ctx, func() bool {
		err = checkServed(ctx, c, s)
		return !notYet()
	})
	if notYet() {
		return fmt.Errorf("%w: %w", err, context.Cause(ctx))
	}
	return err
}

// checkServed trusts a list over discovery, which lags, unless it may not list.
func checkServed(ctx context.Context, c *conn.Conn, s *spec) error {
	for _, version := range s.Versions {
		if !version.Served {
			continue
		}
		resource := object.Resource{
			GroupVersionResource: schema.GroupVersionResource{Group: s.Group, Version: version.Name, Resource: s.Names.Plural},
			Kind:                 s.Names.Kind,
		}
		err := c.ProbeResource(ctx, resource)
		if apierrors.IsForbidden(err) {
			_, err = c.Resolve(ctx, resource.GroupVersionKind())
		}
		if err != nil {
			return fmt.Errorf("version %s cannot be used: %w", version.Name, err)
		}
	}
	return nil
}

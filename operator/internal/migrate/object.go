package migrate

// The migration of one object.

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/operator/internal/version"
)

// rewrite stores an object anew, with no trace of the retired versions.
func (m *Migration) rewrite(ctx context.Context, name types.NamespacedName, retired []string) error {
	err := retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		w := &writer{Migration: m, ref: object.Ref{Resource: m.resource(), Namespace: name.Namespace, Name: name.Name}}
		// The server encodes the object again, and stores it if the bytes differ.
		if err := w.patch(ctx, "", fields.Tree{}); err != nil {
			return err
		}
		if version.IsStandIn(w.live.Tree) {
			if err := w.restore(ctx); err != nil {
				return err
			}
		}
		entries, changed, err := relabelled(w.live.ManagedFields, m.Versions.Hub.GroupVersion(), retired)
		if err != nil || !changed {
			return err
		}
		return w.patch(ctx, "", fields.Tree{"metadata": fields.Tree{"managedFields": entries}})
	})
	// A 404 for the resource itself says nothing of the object.
	if apierrors.IsNotFound(err) && apierr.IsMissingObject(err, name.Name) {
		return nil
	}
	return err
}

// A writer patches one object, each time on the condition that it is as the last patch left it.
type writer struct {
	*Migration
	ref  object.Ref
	live *object.Live
}

func (w *writer) patch(ctx context.Context, subresource string, patch fields.Tree) error {
	if w.live != nil {
		fields.Ensure(patch, "metadata")["resourceVersion"] = w.live.ResourceVersion
	}
	ref := w.ref
	ref.Subresource = subresource
	raw, err := w.Conn.Patch(ctx, ref, types.MergePatchType, fields.Encode(patch), conn.WriteOptions{Manager: w.Manager})
	if err == nil {
		w.live, err = object.Decode(ref.Resource, raw)
	}
	return err
}

// restore replaces a stored stand-in with its original, if this release can convert that.
// The status comes first, as the second write drops the original.
func (w *writer) restore(ctx context.Context) error {
	converted, err := w.Versions.Convert(w.live.Tree, w.Versions.Hub.Version)
	if err != nil {
		return err
	}
	patch := fields.MergePatch(w.live.Tree, converted)
	if status, changed := patch["status"]; changed && w.hasStatus() {
		if err := w.patch(ctx, "status", fields.Tree{"status": status}); err != nil {
			return err
		}
	}
	return w.patch(ctx, "", patch)
}

func (m *Migration) hasStatus() bool {
	for _, v := range m.Versions.CRD.Spec.Versions {
		if v.Name == m.Versions.Hub.Version {
			return v.Subresources != nil && v.Subresources.Status != nil
		}
	}
	return false
}

// relabelled returns managedFields with the hub's version in place of the retired ones. Once
// a CRD lacks a version that an entry names, the server refuses every apply to that object.
// Entries that the server would then take for one are merged, as it would drop all but one.
func relabelled(entries []metav1.ManagedFieldsEntry, hub schema.GroupVersion, retired []string) (result []metav1.ManagedFieldsEntry, changed bool, _ error) {
	for _, e := range entries {
		if slices.Contains(retired, schema.FromAPIVersionAndKind(e.APIVersion, "").Version) {
			e.APIVersion, changed = hub.String(), true
		}
		i := slices.IndexFunc(result, func(other metav1.ManagedFieldsEntry) bool {
			return other.Manager == e.Manager && other.Operation == e.Operation && other.Subresource == e.Subresource && other.APIVersion == e.APIVersion
		})
		if i < 0 {
			result = append(result, e)
			continue
		}
		var err error
		if result[i].FieldsV1, err = union(result[i].FieldsV1, e.FieldsV1); err != nil {
			return nil, false, fmt.Errorf("merge the fields of manager %q: %w", e.Manager, err)
		}
	}
	return result, changed, nil
}

func union(all ...*metav1.FieldsV1) (*metav1.FieldsV1, error) {
	merged := fieldpath.NewSet()
	for _, f := range all {
		if f == nil {
			continue
		}
		var set fieldpath.Set
		if err := set.FromJSON(f.GetRawReader()); err != nil {
			return nil, err
		}
		merged = merged.Union(&set)
	}
	raw, err := merged.ToJSON()
	return metav1.NewFieldsV1(string(raw)), err
}

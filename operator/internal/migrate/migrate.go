// Package migrate clears the objects of a kind of the versions that it no longer stores or
// serves, and then says so on its CRD.
//
// It notes no progress. The CRD changes only after every object has, and each write can be
// repeated, so after a kill it just starts over.
package migrate

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/crdmark"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/operator/internal/version"
)

// writers is how many objects are written at once. It is few, to leave room for the passes.
const writers = 4

type definition = apiextensionsv1.CustomResourceDefinition

// A Migration is that of one kind, in one term.
type Migration struct {
	Conn     *conn.Conn
	Log      *slog.Logger
	Versions *version.Set
	// Manager is the operator's field manager.
	Manager string
	// Settling is how long an API server may go on storing and serving as a CRD said before.
	Settling time.Duration

	// The rest is about one generation of the CRD.
	uid        types.UID
	generation int64
	settled    time.Time
	listed     bool
	// left are the objects that are yet to be written.
	left []types.NamespacedName
}

// A task is what a CRD is waiting for.
type task struct {
	// storage is the version that is to be the only one in storedVersions.
	storage string
	// retired are the versions that are to be marked as migrated.
	retired []string
}

// taskFor returns what is left to do, if anything. That is nothing while the CRD in the
// cluster is that of a release which stores another version.
func taskFor(live, ours *definition) (t task, pending bool) {
	t.storage = crdmark.StorageVersion(&ours.Spec)
	if crdmark.StorageVersion(&live.Spec) != t.storage || live.DeletionTimestamp != nil {
		return task{}, false
	}
	unserved := func(d *definition) (names []string) {
		for _, v := range d.Spec.Versions {
			if !v.Served {
				names = append(names, v.Name)
			}
		}
		return names
	}
	t.retired = collections.Filter(unserved(ours), func(name string) bool { return slices.Contains(unserved(live), name) })
	marked := crdmark.List(&live.ObjectMeta, crdmark.Migrated)
	return t, len(live.Status.StoredVersions) > 1 || slices.ContainsFunc(t.retired, func(name string) bool { return !slices.Contains(marked, name) })
}

// Step does what is left to do, or returns when it can. It is to be called again when the
// CRD changes, and after an error, when it tries only the objects that have failed.
func (m *Migration) Step(ctx context.Context) (due time.Time, _ error) {
	raw, err := m.Conn.Get(ctx, m.crd(""))
	if apierrors.IsNotFound(err) {
		return time.Time{}, nil
	}
	var live definition
	if err == nil {
		err = json.Unmarshal(raw.Data, &live)
	}
	if err != nil {
		return time.Time{}, fmt.Errorf("read the CRD: %w", err)
	}
	t, pending := taskFor(&live, m.Versions.CRD)
	if !pending {
		m.uid = ""
		return time.Time{}, nil
	}
	if live.UID != m.uid || live.Generation != m.generation {
		m.uid, m.generation, m.settled, m.listed = live.UID, live.Generation, time.Now().Add(m.Settling), false
		m.Log.Info("a migration is due", "crd", live.Name, "to", t.storage, "in", m.Settling)
	}
	if time.Now().Before(m.settled) {
		return m.settled, nil
	}
	if err := m.rewriteAll(ctx, t); err != nil {
		return time.Time{}, err
	}
	return time.Time{}, m.finish(ctx, &live, t)
}

func (m *Migration) crd(subresource string) object.Ref {
	return object.Ref{Resource: object.CRDs(), Name: m.Versions.CRD.Name, Subresource: subresource}
}

func (m *Migration) resource() object.Resource {
	s, hub := &m.Versions.CRD.Spec, m.Versions.Hub
	return object.Resource{GroupVersionResource: hub.GroupVersion().WithResource(s.Names.Plural), Kind: hub.Kind, Namespaced: s.Scope == apiextensionsv1.NamespaceScoped}
}

func (m *Migration) rewriteAll(ctx context.Context, t task) error {
	if !m.listed {
		// An object that is created after this list is stored as the CRD now says.
		err := conn.Relisting(conn.Query{Resource: m.resource(), MetadataOnly: true}, func(q conn.Query) error {
			m.left = nil
			_, err := m.Conn.Visit(ctx, q, func(o wire.Object) error {
				m.left = append(m.left, types.NamespacedName{Namespace: o.Namespace, Name: o.Name})
				return nil
			})
			return err
		})
		if err != nil {
			return fmt.Errorf("list the objects: %w", err)
		}
		m.listed = true
	}
	names, errs := m.left, make([]error, len(m.left))
	parallel.Each(len(names), writers, func(i int) { errs[i] = m.rewrite(ctx, names[i], t.retired) })

	var first error
	m.left = nil
	for i, err := range errs {
		if err == nil {
			continue
		}
		if m.left = append(m.left, names[i]); first == nil {
			first = fmt.Errorf("%s: %s", object.Key{GroupKind: m.Versions.Hub.GroupKind(), Namespace: names[i].Namespace, Name: names[i].Name}.Title(), err.Error())
		}
	}
	if first != nil {
		return fmt.Errorf("objects that are left: %d, the first being %w", len(m.left), first)
	}
	return nil
}

// finish fails with a conflict if the CRD has changed since it was read.
func (m *Migration) finish(ctx context.Context, live *definition, t task) error {
	options := conn.WriteOptions{Manager: crdmark.Manager}
	meta := fields.Tree{"resourceVersion": live.ResourceVersion}
	trimmed, err := m.Conn.Patch(ctx, m.crd("status"), types.MergePatchType,
		fields.Encode(fields.Tree{"metadata": meta, "status": fields.Tree{"storedVersions": []string{t.storage}}}), options)
	if err != nil {
		return fmt.Errorf("trim storedVersions: %w", err)
	}
	if len(t.retired) > 0 {
		meta = fields.Tree{"resourceVersion": trimmed.ResourceVersion, "annotations": fields.Tree{crdmark.Migrated: strings.Join(t.retired, ",")}}
		if _, err := m.Conn.Patch(ctx, m.crd(""), types.MergePatchType, fields.Encode(fields.Tree{"metadata": meta}), options); err != nil {
			return fmt.Errorf("mark the CRD: %w", err)
		}
	}
	m.Log.Info("migrated", "crd", live.Name, "to", t.storage, "retired", strings.Join(t.retired, ","))
	return nil
}

package record

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
)

// The way from a project's record to those of its apps.

// OpenExisting is [Open] for a command that has nothing to go by but the record.
func OpenExisting(ctx context.Context, c *conn.Conn, ref Ref) (*Store, error) {
	s, err := Open(ctx, c, ref)
	if err == nil && !s.Record.Exists() {
		err = fmt.Errorf("there is no project %s in the namespace %s; -n chooses the namespace, and tend status lists the apps of all projects", ref.Name, ref.Namespace)
	}
	return s, err
}

// Find returns the entry of a set, and reports whether the project has one.
func (s State) Find(set object.Set) (App, bool) {
	if i, found := slices.BinarySearchFunc(s.Apps, App{Name: set.Name, Namespace: set.Namespace}, App.Compare); found {
		return s.Apps[i], true
	}
	return App{}, false
}

// Sets returns the records of some apps, as far as those exist. It makes one list where it may.
func Sets(ctx context.Context, c *conn.Conn, apps []App) (map[object.Set]inventory.SetRecord, error) {
	wanted, namespaces := sets.New[object.Set](), sets.New[string]()
	for _, app := range apps {
		wanted.Insert(app.Set())
		namespaces.Insert(app.Namespace)
	}
	list := func(namespaces []string) (map[object.Set]inventory.SetRecord, error) {
		lists, errs := make([][]inventory.SetRecord, len(namespaces)), make([]error, len(namespaces))
		parallel.Requests(len(namespaces), func(i int) { lists[i], errs[i] = inventory.ListRecords(ctx, c, namespaces[i]) })
		if err := cmp.Or(errs...); err != nil {
			return nil, fmt.Errorf("read the records of the apps: %w", err)
		}
		found := make(map[object.Set]inventory.SetRecord, len(apps))
		for _, r := range slices.Concat(lists...) {
			if wanted.Has(r.Set) {
				found[r.Set] = r
			}
		}
		return found, nil
	}
	if len(namespaces) > cluster.FewNamespaces {
		if found, err := list([]string{""}); !apierrors.IsForbidden(err) {
			return found, err
		}
	}
	return list(sets.List(namespaces))
}

// List returns the projects of a namespace or, if that is empty, of all.
func List(ctx context.Context, c *conn.Conn, namespace string) ([]Ref, error) {
	all, _, err := c.ListAll(ctx, conn.Query{Resource: Ref{}.Address().Resource, Namespace: namespace, Labels: LabelProject, MetadataOnly: true})
	var refs []Ref
	for _, raw := range all {
		// Any other is a copy that a controller has made.
		if name, ok := NameOf(raw.Name); ok {
			refs = append(refs, Ref{Name: name, Namespace: raw.Namespace})
		}
	}
	return refs, err
}

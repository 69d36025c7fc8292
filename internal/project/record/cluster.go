package record

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
)

// CheckCluster refuses a record that the project has written for another of its clusters. A
// project that gets its first clusters, or drops them all, goes on where it is.
func (s *Store) CheckCluster(name string) error {
	if was := s.Record.Cluster; was != "" && name != "" && was != name {
		return fmt.Errorf("this is the cluster %s of the project %s, and not %s, so nothing is written; check the context and --cluster. "+
			"If the cluster has been renamed, give it its id in the project's file", was, s.Name, name)
	}
	return nil
}

// Identify checks that a connection leads to the cluster that the project has a name for. id is the UID of
// its kube-system, or empty. It reports whether anything proves that it does. usual is a namespace in which the
// project may have a record too, or empty.
func Identify(ctx context.Context, c *conn.Conn, ref Ref, name, id, usual string) (proven bool, _ error) {
	if id == "" {
		s, err := Open(ctx, c, ref)
		if err != nil {
			return false, err
		} else if !s.Record.Exists() && name != "" {
			return false, checkOtherNamespaces(ctx, c, ref, name, usual)
		}
		return s.Record.Exists() && s.Record.Cluster == name, s.CheckCluster(name)
	}
	system, err := c.Get(ctx, object.Ref{Resource: object.CoreResource("namespaces", object.KindNamespace, false), Name: metav1.NamespaceSystem})
	switch {
	case err != nil:
		return false, fmt.Errorf("read the id of the cluster: %w", err)
	case string(system.UID) != id:
		return false, fmt.Errorf("the cluster %s has the id %s, and this one has %s, so nothing is written; check the context and --cluster", name, id, system.UID)
	}
	return true, nil
}

// checkOtherNamespaces refuses a cluster in which the project has a record of another cluster, in any namespace or, for
// whoever may not list them all, in the usual one. A tenant could have written such a record, so none counts as a proof.
func checkOtherNamespaces(ctx context.Context, c *conn.Conn, ref Ref, name, usual string) error {
	others, err := List(ctx, c, "")
	switch {
	case apierrors.IsForbidden(err) && usual != "":
		others = []Ref{{Name: ref.Name, Namespace: usual}}
	case err != nil && !apierrors.IsForbidden(err):
		return fmt.Errorf("look for other records of the project: %w", err)
	}
	for _, other := range others {
		if other.Name != ref.Name || other == ref {
			continue
		}
		switch s, err := Open(ctx, c, other); {
		case apierrors.IsForbidden(err), errors.Is(err, ErrUnusable):
		case err != nil:
			return err
		case s.CheckCluster(name) != nil:
			return fmt.Errorf("by its record in the namespace %s, this is the cluster %s of the project %s, and not %s, so nothing is written; check the context, --cluster and -n. "+
				"If both are meant to be in one cluster, give %[4]s its id in the project's file", other.Namespace, s.Record.Cluster, ref.Name, name)
		}
	}
	return nil
}

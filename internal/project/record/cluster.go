package record

import (
	"context"
	"fmt"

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
// its kube-system, or empty. It reports whether anything proves that it does.
func Identify(ctx context.Context, c *conn.Conn, ref Ref, name, id string) (proven bool, _ error) {
	if id == "" {
		s, err := Open(ctx, c, ref)
		if err != nil {
			return false, err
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

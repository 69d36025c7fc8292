package applyset

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// EnsureNamespace sees to it that the set's namespace exists, as its lease and
// its record go there. It is the one write that comes before the lease.
func (r *Reconciler) EnsureNamespace(ctx context.Context) error {
	if missing, err := r.lacksNamespace(ctx); err != nil || !missing {
		return err
	}
	at, declared := r.namespaceAddress(), r.Desired.ByKey[object.NamespaceKey(r.Set.Namespace)]
	namespace := fields.Tree{"apiVersion": "v1", "kind": object.KindNamespace, "metadata": fields.Tree{"name": at.Name}}
	if declared != nil {
		namespace = declared.Marked(r.Set, declared.Placed()).Whole
	}
	raw, err := r.Apply(ctx, at, namespace, cluster.Absent(), false)
	if apierrors.IsConflict(err) {
		return nil
	} else if err != nil {
		return fmt.Errorf("create the namespace %s: %w", at.Name, err)
	}
	if declared != nil {
		r.States[declared.Key].PendingAction = changeset.Created
	}
	_, err = r.Learn(at.Resource, raw)
	return err
}

var errNotYet = errors.New("does not exist yet")

// lacksNamespace reports whether the set's namespace has to be created, and fails if it may not be.
func (r *Reconciler) lacksNamespace(ctx context.Context) (bool, error) {
	if err := r.read(ctx); err != nil || r.Record.Exists() {
		return false, err
	}
	// Whoever may not read it may not create it either, and the lease will tell.
	if _, err := r.Conn.Get(ctx, r.namespaceAddress()); !apierrors.IsNotFound(err) {
		return false, nil
	}
	switch declared := r.Desired.ByKey[object.NamespaceKey(r.Set.Namespace)]; {
	case declared != nil && declared.Patch:
		return true, fmt.Errorf("%s: %s: %w", declared.Place(), declared.Key.Title(), write.ErrNothingToPatch)
	case declared == nil && r.app != nil && len(r.app.Index.Declarers(object.NamespaceKey(r.Set.Namespace))) > 0:
		other := r.app.Index.Declarers(object.NamespaceKey(r.Set.Namespace))[0]
		return true, fmt.Errorf("the namespace %s %w; the app %s declares it, so name that in after", r.Set.Namespace, errNotYet, other.Name)
	case declared == nil && !r.Options.CreateNamespace:
		return true, fmt.Errorf("the namespace %s does not exist; declare it in the files, or create it with --create-namespace", r.Set.Namespace)
	case declared != nil && declared.Fault != nil:
		s := &step.Step{Object: declared, Outcome: declared.Outcome()}
		s.Fail(declared.Fault)
		return true, s.Outcome.Problem()
	}
	return true, nil
}

func (r *Reconciler) namespaceAddress() object.Ref {
	return object.Ref{Resource: object.CoreResource("namespaces", object.KindNamespace, false), Name: r.Set.Namespace}
}

package history

// Whether plain files with hooks that are new to the set are an install, or take over from another tool.

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/parallel"
)

// maxExistenceChecks bounds the objects that are read to tell whether a source is new.
const maxExistenceChecks = 5

// Installs is what the server has shown of the rollouts of which the set knows nothing.
type Installs struct {
	existing sets.Set[*desired.Rollout]
	// unknown has the objects of those for which it has not answered.
	unknown map[*desired.Object]error
}

// FindInstalls asks the server whether the objects of those rollouts exist.
func FindInstalls(ctx context.Context, p *engine.Pass) Installs {
	isKnown := func(o *desired.Object) bool {
		_, ran := p.Record.Ran[o.Key.String()]
		return ran || o.Fault == nil && p.InformerOf(o.Resource, o.Key.Namespace).Get(o.Key.Namespace, o.Key.Name) != nil
	}
	// The hooks of Argo CD are the same for an install and an upgrade.
	rollouts := collections.Filter(p.Desired.Rollouts, func(r *desired.Rollout) bool {
		tracked := collections.Filter(r.Hooks, (*desired.Object).Tracked)
		return r.Release == nil && len(tracked) > 0 && !tracked[0].Hook.Argo && !slices.ContainsFunc(slices.Concat(tracked, r.Witnesses()), isKnown)
	})
	exists, errs := make([]bool, len(rollouts)), make([]error, len(rollouts))
	parallel.Requests(len(rollouts), func(i int) { exists[i], errs[i] = anyExists(ctx, p, rollouts[i].Witnesses()) })

	found := Installs{sets.New[*desired.Rollout](), map[*desired.Object]error{}}
	for i, r := range rollouts {
		if exists[i] {
			found.existing.Insert(r)
		} else if errs[i] != nil {
			for _, o := range slices.Concat(r.Hooks, r.Members) {
				found.unknown[o] = errs[i]
			}
		}
	}
	return found
}

// anyExists leaves it to the plan to report what may not be read.
func anyExists(ctx context.Context, p *engine.Pass, objects []*desired.Object) (_ bool, failure error) {
	for _, o := range objects[:min(len(objects), maxExistenceChecks)] {
		_, err := p.Conn.Get(ctx, o.Address())
		if err == nil {
			return true, nil
		} else if !apierrors.IsNotFound(err) && !apierr.IsRBACDenial(err) {
			failure = cmp.Or(failure, err)
		}
	}
	return false, failure
}

// Advise keeps a source from being written until it is known which of its hooks are to run.
func (found Installs) Advise(in *plan.Input) {
	in.Installed = found.existing
	for i := range in.Steps {
		s := &in.Steps[i]
		if err := found.unknown[s.Object]; err != nil && s.Fault == nil {
			s.FailAndBackOff(fmt.Errorf("cannot tell whether its file has been installed before: %w", err), time.Now())
		}
	}
}

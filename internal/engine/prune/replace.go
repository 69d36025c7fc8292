package prune

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/quirks"
)

// A Replacer asks the gate whether an object may be deleted in order to be created again.
// It is safe for concurrent use, and shares only the stores with the pass that made it.
type Replacer struct {
	*Pruner
	// gate has the prune mode of the pass, and whether its input could be read.
	gate   gate.Input
	faulty bool
	// staying does its work when it is first called, which in most passes is never.
	staying func(context.Context) []object.Node
}

// NewReplacer returns the Replacer of a pass.
func (p *Pruner) NewReplacer(snapshot *cluster.Cluster, listing cluster.Listing, planned *plan.Plan, released []string) *Replacer {
	r := &Replacer{
		Pruner: &Pruner{Cluster: snapshot, knownReleased: p.knownReleased, Others: p.Others},
		gate:   gate.Input{Mode: planned.Gate.Mode, Unread: planned.Gate.Unread}, faulty: planned.FaultyInput,
	}
	going := sets.New[object.Key]()
	for _, removal := range planned.Removals {
		if removal.Status == plan.ToDelete || removal.Status == plan.Terminating {
			going.Insert(removal.Key)
		}
	}
	var (
		once    sync.Once
		staying []object.Node
	)
	r.staying = func(ctx context.Context) []object.Node {
		once.Do(func() { staying = r.membersBut(ctx, listing, going, released) })
		return staying
	}
	return r
}

// membersBut returns what must not be deleted along with a replaced object: the members
// that are not going, and the released objects. It reads the cache, as other goroutines
// are at work on the steps.
func (r *Replacer) membersBut(ctx context.Context, listing cluster.Listing, going sets.Set[object.Key], released []string) []object.Node {
	var members []object.Node
	for _, o := range r.LabelledObjects(listing) {
		if r.Set.Owns(o) && !going.Has(o.Key) {
			members = append(members, quirks.NodeOf(o.Key, o.Tree))
		}
	}
	if served, err := r.Conn.Catalog(ctx); err == nil {
		released = r.LookUpReleased(ctx, served, released)
	}
	return append(members, r.Bystanders(released)...)
}

// Decide returns the gate's decision. orphans says that the delete leaves what the object owns.
func (r *Replacer) Decide(ctx context.Context, m *plan.Member, orphans bool) gate.Decision {
	in := r.gate
	in.Staying = collections.Filter(r.staying(ctx), func(n object.Node) bool { return object.Identity(n.Key, n.UID) != m.ID })
	if r.Others != nil {
		in.Staying = append(in.Staying, r.Others([]*plan.Member{m})...)
	}
	if in.Orphans = orphans; r.faulty {
		in.Invalid = sets.New(m.Namespace)
	}
	return r.DecideReplace(ctx, m, in)
}

// DecideReplace returns the gate's final decision on the delete of one member that is to be created again.
func (p *Pruner) DecideReplace(ctx context.Context, m *plan.Member, in gate.Input) gate.Decision {
	in.Purpose = gate.Replace
	d := &plan.Deletes{Gate: in, Removals: plan.NewRemovals([]*plan.Member{m}, nil, time.Now())}
	p.Consult(ctx, d, nil)
	return d.Removals[0].Decision
}

// DeleteHooks deletes those of some hooks that the gate lets go, and returns the results. A hook
// is made again for its next event, so the rules are those of a replace.
func (p *Pruner) DeleteHooks(ctx context.Context, hooks []*plan.Member) []*plan.Removal {
	d := &plan.Deletes{Gate: gate.Input{Purpose: gate.Replace}, Removals: plan.NewRemovals(hooks, nil, time.Now())}
	p.Consult(ctx, d, nil)
	doomed := collections.Filter(d.Removals, func(r *plan.Removal) bool { return r.Status == plan.ToDelete })
	// The pass waits for these, whatever it does for other deletes.
	foreground := &Pruner{Cluster: p.Cluster}
	parallel.Requests(len(doomed), func(i int) {
		foreground.RemoveOne(ctx, doomed[i])
		doomed[i].Deleted = doomed[i].Status == plan.Gone || doomed[i].Status == plan.Terminating
	})
	return d.Removals
}

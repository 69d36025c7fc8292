package history

// The runs of Jobs that come from another set. A Job that its TTL has removed cannot
// be handed over, so its entry is taken from that set's record.

import (
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/engine/step"
)

// InheritRuns keeps the Jobs that are new to the set from being created, if another
// set has run them. It does not wait for their turn, as that set may drop its entry
// as soon as it has handed over what they need.
func InheritRuns(ctx context.Context, p *engine.Pass) {
	newcomers := collections.Filter(p.Steps, func(s *step.Step) bool {
		return s.Due && s.RunsOnce && !s.Present() && !s.State.ForeignRun.None && s.Recorded == jobrun.Run{}
	})
	if len(newcomers) == 0 {
		return
	}
	// Whoever may write a record in any other namespace has no say in whether a Job runs.
	namespaces := sets.New(p.Set.Namespace)
	for _, s := range newcomers {
		namespaces.Insert(s.Key.Namespace)
	}
	records, listErr := inventory.OtherRecords(ctx, p.Cluster, sets.List(namespaces))
	for _, s := range newcomers {
		err := listErr
		if err == nil {
			err = inheritRun(ctx, p, s, records)
		}
		if err != nil {
			s.FailAndBackOff(fmt.Errorf("cannot tell whether another set has run it: %w", err), time.Now())
		}
		s.Due = s.Outcome.Action == ""
	}
}

// inheritRun settles a Job that another set has run, and that is gone. One that still
// exists is left to its writer, like any object of another set.
func inheritRun(ctx context.Context, p *engine.Pass, s *step.Step, records []inventory.SetRecord) error {
	found := s.State.ForeignRun
	found.None = found.Run == jobrun.Run{}
	for _, other := range slices.Backward(records) { // The first that has run it counts.
		if entry, ok := other.Ran[s.Key.String()]; ok && (other.Set.Namespace == p.Set.Namespace || other.Set.Namespace == s.Key.Namespace) {
			found = found.With(other.Set.Name, entry, s.Object, p.Began)
		}
	}
	if s.State.ForeignRun = found; found.Run == (jobrun.Run{}) {
		return nil
	}
	live, err := p.Fetch(ctx, s.Address())
	if s.State.Foreign = live != nil; err == nil && live == nil {
		p.ChangeRun(s, found.Run)
		s.Conclude(write.Decision{Action: changeset.Unchanged, Message: "the set " + found.Set + " has run it"})
	}
	return err
}

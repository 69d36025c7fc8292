package applyset

// Errors that the run's own writes may have mended, as when the files relax the
// webhook that refuses them.

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/quirks"
)

// expectMends has the failures tried again that the pass's writes may have mended.
// recordErr is why the record could not be written, if that is so.
func (p *filePass) expectMends(recordErr error) {
	refused := collections.Filter(p.Steps, func(s *step.Step) bool {
		return s.Outcome.Action == changeset.Failed && s.State.Mendable.Refusal != nil && s.State.Retry.Until.After(p.Began)
	})
	if recordErr == nil {
		p.recordMendable, p.recordRetry = step.Mendable{}, backoff.Retry{}
	}
	if len(refused) == 0 && recordErr == nil {
		return
	}
	var (
		written = sets.New[schema.GroupKind]()
		rollout time.Duration
		now     = time.Now()
	)
	for _, s := range p.Steps {
		if s.Outcome.Action.Wrote() {
			written.Insert(s.Key.GroupKind)
		}
	}
	if slices.ContainsFunc(p.Steps, func(s *step.Step) bool { return quirks.StageOf(s.Key.GroupKind) == quirks.StageGates }) {
		if rollout = step.MendByRollout; p.Options.Wait {
			rollout = step.MendByAwaitedRollout
		}
	}
	for _, s := range refused {
		if s.State.Mendable.Expect(&s.State.Retry, written, rollout, now) {
			p.mending = true
		}
	}
	if recordErr != nil {
		if p.recordMendable.Refusal = recordErr; p.recordRetry.Due(p.Began) {
			p.recordRetry.Fail(now, backoff.ForFailure())
		}
		// Nothing else is worth a wait if the record stays refused.
		p.mending = p.recordMendable.Expect(&p.recordRetry, written, rollout, now)
		p.DueBy(p.recordRetry.Until)
	}
}

// confineToRecord leaves due only the steps that are safe with the record as it is.
// The mend for what refuses the record may be among them.
func (p *filePass) confineToRecord() {
	holds, unsaved := p.Record.Holds(), slices.ContainsFunc(p.Steps, p.HookUnsaved)
	for _, s := range p.Steps {
		covered := p.Record.Kinds.Has(s.Key.GroupKind) && (s.Key.Namespace == "" || p.Record.Namespaces.Has(s.Key.Namespace))
		// tend prune would delete what the record holds, and new members would make
		// a bulk delete look smaller to the next run.
		if s.Due && (!covered || holds[s.Seen.UID] != "" || !s.Present() && p.Doubts != p.Record.Doubts || unsaved && (s.Changes || s.Unfinished())) {
			s.WaitForOthers("waits for the record of the set to be written")
		}
	}
	p.Removals = nil
}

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
func (p *filePass) expectMends() {
	refused := collections.Filter(p.Steps, func(s *step.Step) bool {
		return s.Outcome.Action == changeset.Failed && s.State.Mendable.Refusal != nil && s.State.Retry.Until.After(p.Began)
	})
	if len(refused) == 0 {
		return
	}
	written, rollout := p.mends()
	for _, s := range refused {
		if s.State.Mendable.Expect(&s.State.Retry, written, rollout, time.Now()) {
			p.mending = true
		}
	}
}

// expectRecordMend is the same for the record. recordErr is why that could not be written, or nil.
func (p *filePass) expectRecordMend(recordErr error) {
	if recordErr == nil {
		p.recordMendable, p.recordRetry = step.Mendable{}, backoff.Retry{}
		return
	}
	now := time.Now()
	if p.recordMendable.Refusal = recordErr; p.recordRetry.Due(p.Began) {
		p.recordRetry.Fail(now, backoff.ForFailure())
	}
	// Nothing else is worth a wait if the record stays refused.
	written, rollout := p.mends()
	p.mending = p.recordMendable.Expect(&p.recordRetry, written, rollout, now)
	p.DueBy(p.recordRetry.Until)
}

// mends returns the kinds that the pass has written, and how long a webhook of the set may take to roll out.
func (p *filePass) mends() (written sets.Set[schema.GroupKind], rollout time.Duration) {
	written = sets.New[schema.GroupKind]()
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
	return written, rollout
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

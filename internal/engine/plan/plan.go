package plan

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/object"
)

// An Input is all that the decisions of a pass depend on.
type Input struct {
	Set    object.Set
	Policy Policy
	// Problems are the faults of what could not be read.
	Problems []changeset.Problem
	// Steps are the declared objects as they were seen, in the order of applying. One that
	// has an outcome already keeps that.
	Steps []step.Step
	// Prepared has what is sent for the objects to which their owner adds more than the set's marks.
	Prepared map[*desired.Object]Prepared
	// Rollouts and SyncWaves are those of the [desired.Set]. A repair has neither.
	Rollouts  []*desired.Rollout
	SyncWaves [][][]*desired.Object
	// Installed are the rollouts of plain files that have no member yet, and whose objects exist.
	Installed sets.Set[*desired.Rollout]
	// RecordLost says that the runs of the hooks are unknown.
	RecordLost bool
	// Released are the record's released objects.
	Released []string
	// Deletes has the members that have left, undecided.
	Deletes
	// Bystanders are the objects that stay, and are not declared.
	Bystanders []object.Node
	// AbsentSince is when the prune delay of each member began.
	AbsentSince map[types.UID]time.Time
	Now         time.Time
}

// A Policy is the part of [changeset.Options] that bears on decisions.
type Policy struct {
	PruneDelay                     time.Duration
	TakeOver, AskOwners, Additions bool
	NoHooks, Wait                  bool
}

// Prepared is a live object, which may be nil, and what is to be sent for it.
type Prepared struct {
	Live *object.Live
	Body desired.Body
}

// A Plan is every write, delete and hold of a pass, with its reason.
type Plan struct {
	// Steps are in the order of applying. Each is due, or has its outcome. A repair has
	// steps for only some objects, and knows the others to be in order.
	Steps  []*step.Step
	StepOf map[*desired.Object]*step.Step
	// FaultyInput says that an error is known before any write.
	FaultyInput bool
	Deletes
	// Doubts are why deletes are held on suspicion.
	Doubts gate.Doubts

	in Input
}

// Build returns the plan for an input. The plan takes over the input's steps and removals,
// and notes in each step's state what the next plan need not work out again.
func Build(in Input) Plan {
	p := Plan{
		Steps: make([]*step.Step, len(in.Steps)), StepOf: make(map[*desired.Object]*step.Step, len(in.Steps)),
		FaultyInput: len(in.Problems) > 0, Deletes: in.Deletes, in: in,
	}
	for i := range in.Steps {
		s := &in.Steps[i]
		p.Steps[i], p.StepOf[s.Object] = s, s
		p.FaultyInput = p.FaultyInput || s.Fault != nil
	}
	// Whether a hook is due may depend on whether the others change.
	p.planWrites(collections.Filter(p.Steps, func(s *step.Step) bool { return s.Hook == nil }))
	p.planRollouts()
	for _, waves := range in.SyncWaves {
		p.planSyncWaves(waves)
	}
	p.planDeletes()
	return p
}

// Writes reports whether any step is due, or has a cleanup.
func (p *Plan) Writes() bool {
	return slices.ContainsFunc(p.Steps, func(s *step.Step) bool { return s.Due || s.HookRun.Cleanup != step.NoCleanup })
}

func isDue(s *step.Step) bool { return s.Due }

// Declares reports whether the input has objects. One without is more likely a
// wrong path than a new state of the set, so it is not recorded as the last run.
func (p *Plan) Declares() bool { return len(p.Steps) > 0 }

// Wrote reports whether the pass has written a declared object, which may be nil.
func (p *Plan) Wrote(o *desired.Object) bool {
	return p.StepOf[o] != nil && p.StepOf[o].Outcome.Action.Wrote()
}

// Created reports whether the pass has created a declared object, which may be nil.
func (p *Plan) Created(o *desired.Object) bool {
	return p.Wrote(o) && p.StepOf[o].Outcome.Action == changeset.Created
}

// Next returns when the first retry of an object is due, or the first prune delay over. It
// returns zero if there is neither.
func (p *Plan) Next() (next time.Time) {
	for _, s := range p.Steps {
		for _, due := range [...]time.Time{s.State.Retry.Until, s.State.Repairs.Until} {
			if s.Outcome.Action != changeset.Unchanged && due.After(p.in.Now) {
				next = backoff.Sooner(next, due)
			}
		}
	}
	for _, r := range p.Removals {
		if r.Hold == changeset.HoldDelay {
			next = backoff.Sooner(next, p.absentSince(r).Add(p.in.Policy.PruneDelay))
		}
	}
	return next
}

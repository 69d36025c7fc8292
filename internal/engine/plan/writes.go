package plan

import (
	"slices"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/wire"
)

// planWrites gives each of some steps its outcome, or marks it as due.
func (p *Plan) planWrites(steps []*step.Step) {
	var unsettled []*step.Step
	for _, s := range steps {
		switch {
		case s.Outcome.Action != "":
		case s.Settled():
			s.Outcome.Action = changeset.Unchanged
		case s.Fault != nil:
			s.Fail(s.Fault)
		case s.Unreadable():
			s.Fail(s.ListErr)
		default:
			unsettled = append(unsettled, s)
		}
	}
	parallel.Compute(len(unsettled), func(i int) { p.planWrite(unsettled[i]) })
}

func (p *Plan) planWrite(s *step.Step) {
	d, err := p.compare(s)
	if err != nil {
		s.Fail(err)
		return
	}
	state, now := s.State, p.in.Now
	if terms := (step.ReplaceTerms{Labels: s.Seen.Labels, FaultyInput: p.FaultyInput}); s.Replace && !terms.Equal(state.ReplaceTerms) {
		state.ReplaceTerms = terms
		state.ResetBackoff()
	}
	switch {
	case !d.Action.Wrote():
		s.Conclude(d)
		if state.ResetBackoff(); d.Action == changeset.Unchanged && d.Message == "" {
			state.Settled = s.Seen.Meta
		}
	case s.MayHaveRun(now):
		s.Fail(jobrun.Doubtful(p.in.Set, s.Key))
	case state.BackingOff(s.Seen.UID, now):
		s.Outcome = *state.Failure
	case !state.Repairs.Due(now):
		s.Fail(step.Fight(d))
	default:
		s.Due = true
	}
}

// compare decodes one object at a time, as a whole set would take ten times the memory.
func (p *Plan) compare(s *step.Step) (write.Decision, error) {
	if !s.NeedsComparing() {
		// If it has been in place as it is declared now, somebody has deleted it.
		s.Changes = s.Sequenced && s.State.Settled == wire.Meta{}
		return write.Decision{Action: changeset.Created}, nil
	}
	prepared, ok := p.in.Prepared[s.Object]
	if !ok {
		live, err := s.Decode()
		if err != nil {
			return write.Decision{}, err
		}
		prepared = Prepared{live, s.Marked(p.in.Set, s.Placed())}
	}
	in := p.WriteInput(s, prepared)
	if p.in.Policy.Additions {
		s.Outcome.Added = in.Additions()
	}
	d := in.Decide()
	s.Changes = s.Sequenced && d.Action.Wrote() && (in.Live == nil || !in.OnlyMarked() && !in.SameManifest())
	return d, nil
}

// WriteInput returns all that the decision on a step's object rests on.
func (p *Plan) WriteInput(s *step.Step, prepared Prepared) write.Input {
	live := prepared.Live
	in := write.Input{
		Set: p.in.Set, Object: s.Object, Body: prepared.Body, Live: live, TakeOver: p.in.Policy.TakeOver, Asks: p.in.Policy.AskOwners, Siblings: s.Siblings,
		WasWhole: p.wasWhole(s, live), Accepted: s.State.Accepted, Ran: s.HasRun(p.in.Now),
		Over: s.HookRun.Over, Stamp: s.HookRun.Stamp, Predecessor: s.HookRun.Predecessor,
	}
	if in.Stamp != "" {
		in.Body.Whole, in.Body.Kept = hook.Stamped(in.Body.Whole, in.Stamp), fields.Without(in.Body.Kept, []fields.Pointer{hook.TTLField()})
	}
	if s.Exact && live != nil && s.State.Scaling.Holds(live) {
		in.Object = s.AsAutoscaled()
	}
	return in
}

// wasWhole returns what shows that a step's object was once the set's alone, and remembers
// that of a member. live may be nil.
func (p *Plan) wasWhole(s *step.Step, live *object.Live) write.Wholeness {
	if live == nil || !p.in.Set.Owns(live) {
		return write.Wholeness{Member: s.State.Whole, Released: len(p.in.Released) > 0 && slices.Contains(p.in.Released, s.Key.String())}
	}
	if s.State.Whole = live.UID; object.IsShared(live) {
		s.State.Whole = ""
	}
	return write.Wholeness{Member: s.State.Whole}
}

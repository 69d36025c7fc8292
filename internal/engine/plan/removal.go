package plan

import (
	"slices"
	"time"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/plan/gate"
)

// A Removal is what is planned for a member and, once that is carried out, the result.
type Removal struct {
	*Member
	// Asked is what the gate is told of it. A caller may add what only it knows.
	Asked gate.Candidate
	// Decision is the gate's latest decision on it.
	Decision gate.Decision
	Status   Status
	Hold     changeset.Hold
	Message  string
	// Diff is set by a dry run.
	Diff string
	// Deleted says that this pass has deleted it, and Released that it has released it. Its
	// Status is then Gone or Terminating, or Lost.
	Deleted, Released bool
	// unanswered says that it is Held because its delete goes on in the background.
	unanswered bool
}

// A Status says how far a [Removal] has come.
type Status int

// The statuses.
const (
	// Left is for what is paused, or of a source that is kept.
	Left Status = iota
	// Held is for a removal that has a [changeset.Hold].
	Held
	// ToRelease is for what is to leave the set, and stay in the cluster.
	ToRelease
	// ToDelete is for a delete that the gate allows, and that is not sent yet.
	ToDelete
	// Terminating is for what is deleted, and waits on a finalizer.
	Terminating
	// Gone is for what no longer exists.
	Gone
	// Lost is for what is no longer ours.
	Lost
	// Failed is for a delete or release that ended in an error.
	Failed
)

// NewRemovals returns an undecided removal for each member. histories are nil where earlier
// runs do not count.
func NewRemovals(members []*Member, histories gate.Histories, now time.Time) []*Removal {
	removals := make([]*Removal, len(members))
	for i, m := range members {
		r := &Removal{Member: m, Asked: m.Candidate}
		r.Asked.History, r.Asked.Wanted = histories[m.ID], m.Want.Stands(now)
		removals[i] = r
	}
	return removals
}

// Update takes in a later version of the member.
func (r *Removal) Update(m *Member) {
	r.Member, r.Asked.Node, r.Asked.Terminating, r.Asked.Finalizers = m, m.Node, m.Terminating, m.Finalizers
}

// Follow sets the status, hold and message by a decision of the gate.
func (r *Removal) Follow(d gate.Decision) {
	r.Decision, r.Hold, r.Message, r.unanswered = d, d.Hold, d.Reason, false
	switch d.Action {
	case gate.Leave:
		r.Status = Left
	case gate.Keep:
		r.Status = Held
	case gate.Await:
		r.Status, r.Message = Terminating, "it "+r.Lingering
	case gate.Release, gate.Withdraw, gate.HandOver:
		r.Status = ToRelease
	case gate.Delete:
		r.Status = ToDelete
	}
}

// Acts reports whether the object is to be deleted or released now.
func (r *Removal) Acts() bool { return r.Status == ToDelete || r.Status == ToRelease }

// Busy reports whether there is work to do: the removal acts, or it is that of a chart's record which
// stays for its data, and has delete hooks left to run.
func (r *Removal) Busy() bool {
	return r.Acts() || r.Uninstall.UnderWay() && r.Status == Held && r.Hold == changeset.HoldData
}

// Pending reports whether the removal is to be done now, or once its hold is lifted.
func (r *Removal) Pending() bool { return r.Acts() || r.Status == Held }

// Postpone holds a removal whose delete was sent, and has no answer yet.
func (r *Removal) Postpone() {
	r.Status, r.Hold, r.Message, r.unanswered = Held, changeset.HoldUnfinished, "it is being deleted, and the server is slow to answer", true
}

// Unanswered reports whether the delete was sent, and the server has yet to answer it.
func (r *Removal) Unanswered() bool { return r.Status == Held && r.unanswered }

// Remains reports whether the object still exists, and is the set's.
func (r *Removal) Remains() bool { return !r.Tombstone && r.Status != Gone && r.Status != Lost }

// open reports whether the removal is neither done nor given up.
func (r *Removal) open() bool { return r.Pending() || r.Status == Terminating || r.Status == Failed }

// Abandon holds the removals that were not reached, so that no report shows them as done.
func Abandon(removals []*Removal, why string) {
	for _, r := range collections.Filter(removals, (*Removal).Acts) {
		r.Status, r.Hold, r.Message = Held, changeset.HoldUnfinished, why
	}
}

// RemainingDoubts returns d if it still concerns one of the removals, and else no doubts.
func RemainingDoubts(d gate.Doubts, removals []*Removal) gate.Doubts {
	concerned := func(r *Removal) bool {
		waits := r.Pending() && !r.Hold.WaitsForOthers() || r.Status == Failed || r.Status == Left && r.Paused
		return waits && !r.Tombstone && !r.NeedsConfirming()
	}
	if !slices.ContainsFunc(removals, concerned) {
		return gate.Doubts{}
	}
	return d
}

// WithReleases returns the record's released objects, and those about to be.
func WithReleases(released []string, removals []*Removal) []string {
	released = slices.Clone(released)
	for _, r := range removals {
		if r.Status == ToRelease {
			released = append(released, r.String())
		}
	}
	slices.Sort(released)
	return slices.Compact(released)
}

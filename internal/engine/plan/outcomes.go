package plan

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/plan/gate"
)

// Outcomes reports removals, planned or done.
func Outcomes(removals []*Removal) []changeset.Outcome {
	var all []changeset.Outcome
	for _, r := range removals {
		if r.Tombstone {
			continue
		}
		o := changeset.Outcome{Key: r.Key, Version: r.Resource.Version, Source: r.Source, Hold: r.Hold, Message: r.Message, Diff: r.Diff}
		if r.Hold == changeset.HoldFailed {
			o.Hold = changeset.HoldErrors // Only the record has to tell these two holds apart.
		}
		switch r.Status {
		case Left, Lost:
			o.Action, o.Released = changeset.Skipped, r.Released
		case ToRelease:
			o.Action, o.Message, o.Released = changeset.Skipped, r.ReleasedMessage(), true
		case Held:
			o.Action = changeset.Held
		case ToDelete, Gone:
			o.Action = changeset.Deleted
		case Terminating:
			if o.Action = changeset.Held; r.Deleted {
				o.Action = changeset.Deleted
			}
			o = o.Waiting(changeset.ForFinalizers, r.Lingering)
		case Failed:
			o.Action = changeset.Failed
		}
		all = append(all, o)
	}
	return all
}

// HeldAmong returns the holds of removals that belong in the record.
func HeldAmong(removals []*Removal) map[types.UID]changeset.Hold {
	holds := map[types.UID]changeset.Hold{}
	for _, r := range removals {
		if r.Status == Held && r.Hold.Recorded() && !r.Tombstone {
			holds[r.ID] = r.Hold
		}
	}
	return holds
}

// ReleasedMessage says in which way the object leaves the set.
func (r *Removal) ReleasedMessage() string {
	switch action := r.Decision.Action; {
	case r.Asked.Converted:
		return "released: it is now read as a Chart, or omitted, and stays in the cluster, as its controller would answer a delete by removing what it has made"
	case action == gate.Withdraw:
		return "released: it is shared, so it stays, less what the set had added"
	case action == gate.HandOver:
		return "released: handed over to the set " + r.Want.Set.Name + " of the namespace " + r.Want.Set.Namespace
	}
	return "released: it stays in the cluster, and no longer belongs to the set"
}

// Failures returns a problem for each removal that has failed.
func Failures(removals []*Removal) []changeset.Problem {
	return changeset.Failures(Outcomes(collections.Filter(removals, func(r *Removal) bool { return r.Status == Failed })))
}

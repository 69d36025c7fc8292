package gate

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
)

// A delete of more than bulkCount objects, and more than half of a set, is held.
const bulkCount = 10

// An item is a candidate with the decision so far.
type item struct {
	*Candidate
	*Decision
}

// Decide returns a decision for each candidate, in their order, and the doubts
// that hold now. Each step can only hold back more than those before it.
func (in Input) Decide() ([]Decision, Doubts) {
	decisions, items := make([]Decision, len(in.Candidates)), make([]item, len(in.Candidates))
	for i := range in.Candidates {
		decisions[i] = in.start(&in.Candidates[i])
		items[i] = item{&in.Candidates[i], &decisions[i]}
	}
	doubts := in.doubts(items)
	for _, r := range items {
		if r.Action.Acts() && !r.Converted {
			in.applyRules(r, doubts)
		}
	}
	in.protect(items, Findings{})

	for _, r := range items {
		r.Provisional = r.Action == Delete && !r.Tombstone
	}
	in.holdOwnersOfData(items)
	in.holdPasswords(items)
	in.protect(items, in.Findings)
	if whole, records := in.holdWholeCharts(items), in.holdChartRecords(items); whole || records {
		in.protect(items, in.Findings)
	}

	// These come after all lasting holds. One that showed only when the delay was
	// over would start it again, without end.
	in.postpone(items, changeset.HoldDelay, func(r item) bool { return r.Delayed })
	in.postpone(items, changeset.HoldUnfinished, func(r item) bool {
		return r.Project.Early || r.Action != HandOver && in.concerns(in.Waiting, r)
	})
	for _, r := range items {
		r.Passed = r.Hold.WaitsForOthers() && !r.Delayed
	}
	return decisions, doubts
}

// start returns what becomes of a candidate if nothing holds it back.
func (in Input) start(c *Candidate) (d Decision) {
	switch {
	case c.Terminating:
		d.Action = Await
	case c.Paused:
		d.Reason = "it is paused"
	case c.Project.MovesTo != "":
		d.Reason = "it moves to the app " + c.Project.MovesTo
	case c.Converted:
		d.Action = Release // No rule holds it, as tend prune deletes what is held.
	case in.among(in.Broken, c.Source):
		d.keep(changeset.HoldErrors, "")
	case in.among(in.Kept, c.Source):
		d.Reason = "its file is skipped or empty"
	case c.Cut:
		d.keep(changeset.HoldCut, "")
	case c.Project.Claimed && c.Policy != object.PruneNever:
		d.keep(changeset.HoldClaimed, "")
	case c.Project.Unread != "":
		d.keep(changeset.HoldUnread, "the app "+c.Project.Unread+" cannot be read, and may declare it; mend that app")
	case c.Project.Unjudged:
		d.keep(changeset.HoldUnfinished, "it goes when the other apps have been read")
	case c.Wanted && in.Purpose != Replace:
		d.Action = HandOver
	case !c.Policy.Known():
		d.keep(changeset.HoldLabel, "")
	case c.Policy == object.PruneNever:
		d.Action, d.Reason = Release, fmt.Sprintf("its label %s, or another deployer's mark, forbids deleting it", object.LabelPrune)
	case c.Shared:
		d.Action, d.Reason = Withdraw, "somebody else has content in it"
	case c.Permanent:
		d.Action, d.Reason = Release, "the server never lets it be deleted"
	default:
		d.Action, d.Loss = Delete, c.Loss
	}
	return d
}

// among reports whether source is one of sources, or lies below one. With other
// roots a source may have gained or lost the root's name, so its end decides.
func (in Input) among(sources []string, source string) bool {
	return slices.ContainsFunc(sources, func(s string) bool {
		if s == "." || strings.HasPrefix(source+"/", s+"/") {
			return true
		}
		_, unrooted, _ := strings.Cut(s, "/")
		return in.NewRoots && (strings.Contains("/"+source+"/", "/"+s+"/") ||
			unrooted != "" && strings.HasPrefix(source+"/", unrooted+"/"))
	})
}

// doubts counts an approved delete as done, or those that wait would add up.
func (in Input) doubts(items []item) Doubts {
	doubts, size, removals := Doubts{NewRoots: in.NewRoots}, in.Members, 0
	for _, r := range items {
		if r.approved() {
			size--
		} else if (r.Action == Delete || r.Action == Withdraw) && !r.Tombstone {
			removals++
		}
	}
	if in.Size > 0 {
		size = min(size, in.Size)
	}
	if removals > bulkCount && removals*2 > size {
		doubts.Size = size
	}
	return doubts
}

// applyRules applies rules 1 to 3, as far as they need no findings.
func (in Input) applyRules(r item, doubts Doubts) {
	switch {
	case in.Unread:
		r.keep(changeset.HoldErrors, "")
	case in.concerns(in.Invalid, r) && !r.Named:
		in.holdForFailure(r)
	case r.Action == HandOver:
		// It destroys nothing, and two sets that swap files each have a failure.
	case in.concerns(in.Failed, r) && !r.Named:
		in.holdForFailure(r)
	case r.Project.Superseded && in.Mode != PruneNone:
		// It is only a copy.
	case r.Project.Claimed && r.Action == Release:
		// The app that declares it waits for that.
	case in.Purpose == LeftProject:
		r.keep(changeset.HoldLeft, "")
	case in.Mode == PruneNone && in.Purpose != Replace:
		r.keep(changeset.HoldOff, "")
	case in.Mode == PruneAll, r.Approval == Confirmed:
	case r.NeedsConfirming():
		in.holdForData(r)
	case in.Purpose != LeftFiles, r.approved():
	case in.Declared == 0:
		r.keep(changeset.HoldEmpty, "")
	case doubts.NewRoots:
		r.keep(changeset.HoldRoots, "")
	case in.Cut:
		r.keep(changeset.HoldCut, "")
	case doubts.Size > 0:
		r.keep(changeset.HoldBulk, "")
	}
}

// concerns reports whether trouble in some namespaces holds a candidate.
func (in Input) concerns(namespaces sets.Set[string], r item) bool {
	return len(namespaces) > 0 && (in.Purpose != LeftParent || namespaces.Has(r.Namespace))
}

func (in Input) holdForFailure(r item) {
	if r.keep(changeset.HoldFailed, ""); in.Purpose == LeftParent {
		r.Reason = "nothing is deleted while another child of its namespace is at fault"
	}
}

// holdOwnersOfData applies rule 2 to what the findings show.
func (in Input) holdOwnersOfData(items []item) {
	if in.Orphans || len(in.Findings.Data)+len(in.Findings.Unseen)+len(in.Findings.Gaps) == 0 {
		return
	}
	graph, owned := in.ownerGraph(in.Findings), map[types.UID][]string{}
	for _, data := range in.Findings.Data {
		for uid := range graph.above(data.Owners, false) {
			owned[uid] = append(owned[uid], data.Title())
		}
	}
	for _, r := range items {
		if !r.Provisional {
			continue
		}
		titles, unseen := owned[r.UID], in.unseen(r)
		if r.Loss == "" && len(titles) > 0 {
			r.Loss = firstOf(titles)
		}
		switch {
		case in.confirmed(r):
		case len(titles) > 0:
			in.holdForData(r)
		case unseen != "" && r.Class == Custom:
			r.keep(changeset.HoldData, "it may own data, which cannot be checked: "+unseen+in.wayOutOfRule2())
		}
	}
}

// confirmed reports whether rule 2 is lifted for a candidate.
func (in Input) confirmed(r item) bool {
	return in.Mode == PruneAll || r.Policy == object.PruneAlways || r.Approval == Confirmed
}

// unseen returns why data that a candidate owns may have been missed.
func (in Input) unseen(r item) string {
	if unseen := in.Findings.Unseen; r.Namespace == "" && len(unseen) > 0 {
		return unseen[slices.Min(slices.Collect(maps.Keys(unseen)))]
	}
	if why := in.Findings.Unseen[r.Namespace]; why != "" {
		return why
	}
	for _, gap := range in.Findings.Gaps {
		if gap.mayLeadTo(r.Candidate) {
			return gap.Why
		}
	}
	return ""
}

func firstOf(titles []string) string {
	if len(titles) == 1 {
		return titles[0]
	}
	return fmt.Sprintf("%s and %d more", slices.Min(titles), len(titles)-1)
}

func (in Input) holdForData(r item) {
	reason := r.Loss + " would go with it"
	switch {
	case r.Loss == "":
		reason = "it is marked to go only once that is confirmed"
	case in.Purpose == Replace:
		reason = "that takes " + r.Loss + " with it"
	}
	r.keep(changeset.HoldData, reason+in.wayOutOfRule2())
}

// wayOutOfRule2 knows that tend prune takes up neither children nor a replace.
func (in Input) wayOutOfRule2() string {
	if in.Purpose == LeftParent || in.Purpose == Replace {
		return fmt.Sprintf("; the label %s: %s allows that", object.LabelPrune, object.PruneAlways)
	}
	return changeset.AskToConfirm
}

// postpone holds some of what would be done now, and then what those need.
func (in Input) postpone(items []item, h changeset.Hold, early func(item) bool) {
	postponed := false
	for _, r := range items {
		if r.Action.Acts() && early(r) {
			r.keep(h, "")
			postponed = true
		}
	}
	if postponed {
		in.protect(items, in.Findings)
	}
}

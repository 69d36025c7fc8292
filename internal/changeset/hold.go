package changeset

import (
	"fmt"

	"github.com/kubetend/tend/internal/object"
)

// A Hold is why a delete is not done. Records store these words.
type Hold string

// The holds.
const (
	// HoldErrors is rule 1 for an input that could not be read whole. Nothing lifts it.
	HoldErrors Hold = "errors"
	// HoldFailed is rule 1 for an object that failed. Naming the candidate lifts it.
	HoldFailed Hold = "failed"
	// HoldData is rule 2: something that cannot be brought back would go too.
	HoldData Hold = "data"
	// HoldEmpty, HoldRoots, HoldCut and HoldBulk are rule 3: the input looks wrong.
	HoldEmpty Hold = "empty"
	HoldRoots Hold = "roots"
	HoldCut   Hold = "cut"
	HoldBulk  Hold = "bulk"
	// HoldDelay is rule 4.
	HoldDelay Hold = "delay"
	// HoldUnread is rule 1 for a project: another app cannot be read, and may declare the object.
	HoldUnread Hold = "unread"
	// HoldLeft is for the objects of an app that has left its project.
	HoldLeft Hold = "left"
	// HoldClaimed is for what an app declares that cannot take it, as it has other rights. Naming the candidate lifts it.
	HoldClaimed Hold = "claimed"
	// HoldOff is for [PruneNone].
	HoldOff Hold = "off"
	// HoldNeeded is for what would take with it an object that stays.
	HoldNeeded Hold = "needed"
	// HoldInUse is for what a workload that stays, or one of its pods, still names.
	HoldInUse Hold = "in-use"
	// HoldFinalizing is for what the controller of a custom resource may need to finalize it.
	HoldFinalizing Hold = "finalizing"
	// HoldHook is for what goes once the delete hooks of a chart have succeeded.
	HoldHook Hold = "hook"
	// HoldLabel is for a [object.Policy] that is none of the known ones.
	HoldLabel Hold = "label"
	// HoldUnfinished is for a run that has not got as far as its deletes.
	HoldUnfinished Hold = "unfinished"
)

// reported has every hold but HoldFailed, which an [Outcome] gives as HoldErrors.
var reported = [...]Hold{
	HoldErrors, HoldData, HoldEmpty, HoldRoots, HoldCut, HoldBulk, HoldDelay,
	HoldOff, HoldNeeded, HoldInUse, HoldFinalizing, HoldHook, HoldLabel, HoldUnfinished, HoldUnread, HoldLeft, HoldClaimed,
}

// NumHolds is the length of [Holds].
const NumHolds = len(reported)

// Holds returns the holds that an [Outcome] can have. Each has a metric.
func Holds() [NumHolds]Hold { return reported }

// Suspicious reports the holds of rules 1 and 3, with which a run is no success.
func (h Hold) Suspicious() bool {
	return h == HoldErrors || h == HoldFailed || h == HoldUnread || h == HoldEmpty || h == HoldRoots || h == HoldCut || h == HoldBulk
}

// Recorded reports the holds that tend status shows and tend prune takes up. The
// others pass with the run, or with time.
func (h Hold) Recorded() bool { return h != "" && h != HoldDelay && h != HoldUnfinished }

// Waits reports the holds of a delete that the rules allow, and that only has to
// wait its turn. The prune delay runs during these.
func (h Hold) Waits() bool { return h == HoldDelay || h == HoldHook || h.WaitsForOthers() }

// WaitsForOthers reports those of them that last until other objects have gone.
func (h Hold) WaitsForOthers() bool { return h == HoldInUse || h == HoldFinalizing }

// Lasts reports the holds that are no sign of a fault in the input, and yet do not pass by waiting.
func (h Hold) Lasts() bool { return h.Recorded() && !h.Suspicious() && !h.Waits() }

// Liftable reports the holds that leave a run a success until they are confirmed.
func (h Hold) Liftable() bool { return h == HoldData || h == HoldOff || h == HoldLeft }

// AskToConfirm ends the reason of each hold that tend prune lifts.
const AskToConfirm = "; confirm the delete with tend prune"

// Reason says why an object is held, where no more is known than the hold.
func (h Hold) Reason() string {
	switch h {
	case HoldErrors:
		return "nothing is deleted while a file or an object is at fault"
	case HoldFailed:
		return HoldErrors.Reason() + "; if this one is in the way, name it to tend prune SET OBJECT"
	case HoldData:
		return "data would go with it" + AskToConfirm
	case HoldEmpty:
		return "the input declares nothing" + AskToConfirm
	case HoldRoots:
		return "the paths are not those that the set was applied from" + AskToConfirm
	case HoldCut:
		return "the input may have been cut short" + AskToConfirm
	case HoldBulk:
		return "more than half of the set would go at once" + AskToConfirm
	case HoldUnread:
		return "another app of the project cannot be read, and may declare it"
	case HoldLeft:
		return "its app has left the project" + AskToConfirm
	case HoldClaimed:
		return fmt.Sprintf("an app with other rights declares it; release it to that app with the label %s: %s, or name it to tend prune SET OBJECT", object.LabelPrune, object.PruneNever)
	case HoldOff:
		return "pruning is off" + AskToConfirm
	case HoldNeeded:
		return "an object that stays needs it"
	case HoldInUse:
		return "it goes when the set's workloads no longer use it"
	case HoldFinalizing:
		return "it goes when the set's custom resources have been finalized"
	case HoldHook:
		return "it goes when the delete hooks of a chart have succeeded; tend prune --no-hooks skips them"
	case HoldLabel:
		return fmt.Sprintf("its label %s is not %q, %q or %q; mend that", object.LabelPrune, object.PruneNever, object.PruneConfirm, object.PruneAlways)
	case HoldDelay:
		return "it goes when the prune delay is over"
	case HoldUnfinished:
		return "it goes when the declared objects are in place"
	}
	return string(h)
}

package status

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/words"
	"github.com/kubetend/tend/operator/internal/call"
)

const conditionReady = "Ready"

// The reasons of the Ready condition. Those of a [Failure] are exported.
const (
	reasonReady          = "Ready"
	reasonWaiting        = "Waiting"
	ReasonChildFailed    = "ChildFailed"
	ReasonSyncFailed     = "SyncFailed"
	ReasonWriteFailed    = "WriteFailed"
	ReasonUnstable       = "Unstable"
	ReasonActFailed      = "ActFailed"
	ReasonFinalizeFailed = "FinalizeFailed"
	reasonDeselected     = "Deselected"
	reasonDeleting       = "Deleting"
)

// ready returns the parent's Ready condition. A failure says more than Sync's own
// condition does, and that says more than a wait.
func (p *Pass) ready() metav1.Condition {
	ready := readyCondition(p.Failure, p.Result.Wishes, p.Report, p.Deleting())
	if p.Deselected && (ready.Status == metav1.ConditionTrue || ready.Reason == reasonWaiting) {
		ready.Status, ready.Reason, ready.Message = metav1.ConditionFalse, reasonDeselected, cmp.Or(p.Result.Unready, "the operator no longer selects it")
	}
	if p.Result.Unchanged {
		ready = afterUnchanged(ready, readyIn(p.Parent.Tree()), slices.ContainsFunc(p.Report.Outcomes, func(o changeset.Outcome) bool { return o.Declared }))
	}
	if p.Undecided && ready.Status == metav1.ConditionTrue {
		ready = p.untilDecided()
	}
	if own := p.Override; own != nil && p.Failure.Err == nil {
		ready.Status, ready.Reason, ready.Message = own.Status, cmp.Or(own.Reason, reasonWaiting), words.Message(own.Message)
	}
	return ready
}

// afterUnchanged corrects the condition of a pass that has left the children as they
// are. That those which exist are ready says nothing of one that was never made.
func afterUnchanged(ready, before metav1.Condition, hasChildren bool) metav1.Condition {
	switch {
	case ready.Status != metav1.ConditionTrue || before.Status == metav1.ConditionTrue:
	case before.Reason == ReasonChildFailed:
		return before
	case !hasChildren:
		ready.Status, ready.Reason, ready.Message = metav1.ConditionFalse, reasonWaiting, "Sync has returned no children yet"
	}
	return ready
}

// readyCondition sums up a pass. It leaves the time and the generation to the caller.
func readyCondition(f Failure, wishes call.Wishes, report changeset.Report, deleting bool) metav1.Condition {
	var failed, waiting []string
	children, held := 0, 0
	for _, problem := range report.Problems {
		failed = append(failed, problem.Err.Error())
	}
	for _, o := range report.Outcomes {
		switch state := o.State(); {
		case state == changeset.StateFailed:
			failed = append(failed, o.Title()+": "+o.Message)
		case o.Wait != changeset.NoWait && (o.Declared || deleting):
			waiting = append(waiting, o.Title()+" "+o.WaitReason)
		case deleting && o.Action == changeset.Skipped:
			waiting = append(waiting, o.Title()+" stays, as "+o.Message)
		case o.Declared:
			children++
		case state == changeset.StateHeld:
			held++
		}
	}
	ready := metav1.Condition{Type: conditionReady, Status: metav1.ConditionFalse, Reason: reasonWaiting}
	switch {
	case f.Err != nil:
		ready.Reason, ready.Message = f.Reason, f.Err.Error()
	case len(failed) > 0:
		ready.Reason, ready.Message = ReasonChildFailed, firstOf(failed)
	case deleting:
		ready.Reason, ready.Message = reasonDeleting, cmp.Or(wishes.Unready, firstOf(waiting))
	case wishes.Unready != "":
		ready.Message = wishes.Unready
	case len(waiting) > 0:
		ready.Message = firstOf(waiting)
	case wishes.Incomplete:
		ready.Message = "there are more children to come"
	default:
		ready.Status, ready.Reason, ready.Message = metav1.ConditionTrue, reasonReady, fmt.Sprintf("%d of %[1]d children are ready", children)
	}
	if held > 0 && ready.Status == metav1.ConditionTrue {
		ready.Message += fmt.Sprintf("; held from deletion: %d", held)
	}
	ready.Message = words.Message(ready.Message)
	return ready
}

func firstOf(texts []string) string {
	if len(texts) > 1 {
		return fmt.Sprintf("%s (and %d more)", texts[0], len(texts)-1)
	}
	return strings.Join(texts, "")
}

// untilDecided returns the condition of a parent whose children are ready, and of whose Act nothing is known
// yet. What an earlier process has found for this generation stands, so that a restart writes nothing.
func (p *Pass) untilDecided() metav1.Condition {
	if before := readyIn(p.Parent.Tree()); before.Type != "" && fields.Get(p.Parent.Tree(), "status", fieldObserved) == p.Parent.Meta().Generation {
		return before
	}
	return metav1.Condition{Type: conditionReady, Status: metav1.ConditionFalse, Reason: reasonWaiting, Message: "waiting for Act to return"}
}

// readyIn returns the Ready condition of a parent, or the zero value.
func readyIn(parent fields.Tree) metav1.Condition {
	_, _, c := findCondition(fields.Map(parent, "status"), conditionReady)
	return metav1.Condition{
		Type: fields.String(c, "type"), Status: metav1.ConditionStatus(fields.String(c, "status")),
		Reason: fields.String(c, "reason"), Message: fields.String(c, "message"),
	}
}

func isUnready(c metav1.Condition) bool {
	return c.Status == metav1.ConditionFalse || c.Status == metav1.ConditionUnknown
}

// Override returns the Ready condition if Sync itself says that it is not true.
//
// The result of a call does not tell. Sync's copy of the parent has the condition
// that the last pass wrote, and to set the same again looks like leaving it alone.
// So Sync is called once more, on a copy in which the condition is true.
func Override(p *Pass, f *call.Function, r call.Reader) *metav1.Condition {
	seen := readyIn(p.Result.Seen)
	if !isUnready(seen) {
		return nil
	}
	// While the children are not ready, the second call could change only the words.
	if own := readyCondition(p.Failure, p.Result.Wishes, p.Report, false); own.Status != metav1.ConditionTrue &&
		(own.Reason != reasonWaiting || seen.Reason == reasonWaiting) {
		return nil
	}
	parent := maps.Clone(p.Edited)
	status := maps.Clone(fields.Map(parent, "status"))
	if status == nil {
		return nil
	}
	status[fieldConditions] = withCondition(status, nil, metav1.Condition{
		Type: conditionReady, Status: metav1.ConditionTrue, Reason: reasonReady, LastTransitionTime: metav1.Now(),
	})
	parent["status"] = status
	raw := p.Parent.Object()
	raw.Data = fields.Encode(parent)

	again, err := f.Call(r, raw, nil)
	if err == nil && again.Err == nil {
		seen = readyIn(again.Seen)
	}
	if !isUnready(seen) {
		return nil
	}
	return &seen
}

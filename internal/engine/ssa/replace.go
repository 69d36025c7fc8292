package ssa

// Deleting an object so that it can be created again.

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/diff"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/readiness"
)

// ErrJobRunning says that a hook has to be replaced, and that its Job must end first.
var ErrJobRunning = errors.New("the Job is still running")

// sparesRun reports whether a hook's next run has to wait for the live one to end. Stopped half
// way, a migration would leave its work undone, and its pods would overlap the new ones.
func (w *Writer) sparesRun(ctx context.Context) bool {
	return w.Runs() && !w.Replace && readiness.IsRunning(w.Live) && !lookup.IsStuck(ctx, w.Env.Conn, w.Live)
}

// makeWay deletes the earlier run of a hook or, in a dry run, finds out whether it would.
func (w *Writer) makeWay(ctx context.Context, d write.Decision) (write.Decision, error) {
	earlier := w.asReplaced()
	earlier.Shared = false
	if decision := w.Env.Replacer.DecideReplace(ctx, earlier, gate.Input{}); decision.Action != gate.Delete {
		return d, cmp.Or(ctx.Err(), changeset.FieldErrorf(nil, "its last run is not deleted to make way for the next, as %s", decision.Reason))
	}
	if w.Env.DryRun == nil {
		return d, w.deleteForReplace(ctx)
	}
	// The server validates an object before it finds that the name is taken.
	if _, err := w.dryRunCreate(ctx, w.Key.Name); apierr.IsInvalid(err) {
		return d, err
	}
	if w.sparesRun(ctx) {
		d.Message = "it is still running, and is replaced once it has ended"
	}
	w.Step.Outcome.Diff = diff.Unified(w.Key, nil, w.Body.Whole, w.Body.Whole)
	return d, nil
}

// mayReplace returns nil if the refusal is for a field that cannot change, and the
// object may be deleted and created again. Otherwise it says why not.
func (w *Writer) mayReplace(ctx context.Context, refusal error) error {
	var way string
	switch c := w.asReplaced(); {
	case quirks.StageOf(w.Key.GroupKind) == quirks.StageContainers:
		way = fmt.Sprintf("a %s is never replaced, as that takes %s with it", w.Key.Kind, c.Loss)
	case !w.Replace:
		way = fmt.Sprintf("add the annotation %s: on-immutable to recreate it", object.AnnotationReplace)
	default:
		switch decision := w.Env.Replacer.Decide(ctx, c, w.ReplacePropagation() == metav1.DeletePropagationOrphan); {
		case decision.Action == gate.Delete:
			return ctx.Err()
		case decision.Hold == changeset.HoldErrors || decision.Hold == changeset.HoldFailed:
			way = "it is not replaced while a file is at fault"
		default:
			way = "it is not replaced, as " + decision.Reason
		}
	}
	return w.cannotChange(refusal, way)
}

// cannotChange returns the refusal for an immutable field at its line, with the way out.
func (w *Writer) cannotChange(refusal error, way string) error {
	what := apierr.FaultyField(refusal)
	return changeset.FieldErrorf(w.Step.LocateField(what), "%s cannot change (%s); %s", what, apierr.ServerText(w.Key.GroupKind, refusal), way)
}

// asReplaced returns the live object as a candidate for deletion, with the prune label that it
// would have, had the update been accepted. A label that protects it counts from either side.
func (w *Writer) asReplaced() *plan.Member {
	c := plan.MemberOf(w.Live)
	declared := object.Policy(quirks.PruneLabel(fields.StringMap(w.Body.Whole, "metadata", "labels"), fields.StringMap(w.Body.Whole, "metadata", "annotations")))
	protects := declared == object.PruneNever || declared == object.PruneConfirm && c.Policy == object.PruneAlways
	lifts := declared == object.PruneAlways && c.Policy == object.PruneConfirm && w.Live.Labels[object.LabelPrune] == object.PruneConfirm
	if c.Policy == "" || protects || (c.Policy == object.PruneAlways || lifts) && w.CameFromFile(object.LabelPrune) {
		c.Policy = declared
	}
	// The decision to write has weighed a pause that only the file once had.
	c.Paused, c.Shared = false, w.Shared()
	return c
}

// deleteForReplace deletes the object so that it can be created again. It returns
// [apierr.ErrChanged] if that went well, as the object is then to be looked at anew.
func (w *Writer) deleteForReplace(ctx context.Context) error {
	if err := w.Env.Owner.ConfirmDelete(ctx); err != nil {
		return err
	}
	if !w.Set.Owns(w.Live) {
		if err := w.mark(ctx); err != nil {
			return err
		}
	}
	// This comes after the marks, as only a member is watched for its end.
	if w.sparesRun(ctx) {
		return ErrJobRunning
	}
	if _, err := w.Env.Replacer.Delete(ctx, plan.MemberOf(w.Live), w.ReplacePropagation()); err != nil {
		return err
	}
	w.warnOfLostClaims(w.Live.Tree, w.Body.Whole)
	w.Step.State.PendingAction = changeset.Replaced
	return apierr.ErrChanged
}

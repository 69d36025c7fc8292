package ssa

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/managed"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
)

// schemaPatience is how long the server gets to take up a CRD that was just changed.
const schemaPatience = 3 * time.Second

// An Owner is what a write has to ask the owner of the set.
type Owner interface {
	// Body returns what is sent for a declared object. live is nil if that is absent.
	Body(t *desired.Object, live *object.Live) desired.Body
	// ConfirmDelete returns an error unless the owner still wants deletes.
	ConfirmDelete(ctx context.Context) error
	// ConfirmRestore returns an error if the owner is being deleted. It comes before a
	// write that would undo the work of the garbage collector.
	ConfirmRestore(ctx context.Context) error
}

// An Env is what the writers of one wave share.
type Env struct {
	*cluster.Cluster
	Owner    Owner
	Replacer *prune.Replacer
	// DryRun is nil if the writes are real.
	DryRun *DryRun
}

// A Writer brings one object to be as declared or, in a dry run, works out what
// that would take.
type Writer struct {
	Env  *Env
	Step *step.Step
	write.Input
	// CRDWritten says that the pass has written the CRD of its kind, and NeedsCreated
	// that it has created something else that the object needs.
	CRDWritten, NeedsCreated bool
	// fresh says that Live came from the server just now.
	fresh bool
	// ownership is that of Live, once [Writer.owners] has read it.
	ownership *managed.Fields
	// AsDeclared says that the object was created, and that the reply has shown no difference.
	AsDeclared bool
}

// owners returns who owns the fields of Live, which must not be edited.
func (w *Writer) owners() *managed.Fields {
	if w.ownership == nil {
		w.ownership = w.Live.Ownership(w.Set.Manager())
	}
	return w.ownership
}

// Converge decides and writes, and does both again for as long as the object
// turns out to be other than was thought. It leaves the outcome in the step.
func (w *Writer) Converge(ctx context.Context) error {
	ctx = conn.WithWarnings(ctx, func(text string) {
		w.Step.Outcome.Warnings = append(w.Step.Outcome.Warnings, text)
	})
	if w.Sensitive != nil || w.Live != nil && sensitive.Of(w.Live.Tree) != nil {
		ctx = conn.WithSensitive(ctx)
	}
	// The cache shows only what has our label. A create tells of the rest, but a
	// dry run may lack the right to it.
	if w.Live == nil && (w.Step.State.Foreign || w.Env.DryRun != nil || w.Patch || w.Over) {
		if err := w.refresh(ctx); err != nil {
			return err
		}
	}
	scalers := lookup.NewAutoscalers(w.Env.Conn)
	for round := range cluster.MaxConflicts {
		HeedAutoscaler(ctx, scalers, w.Step, &w.Input)
		d := w.Decide()
		if !d.Action.Wrote() {
			w.Step.Conclude(d)
			return nil
		}
		err := w.write(ctx, d)
		if w.Step.State.PendingAction == changeset.Replaced && w.Live == nil && apierr.IsOverQuota(err) {
			w.awaitQuota()
			return nil
		}
		gone := w.Live != nil && apierrors.IsNotFound(err)
		if !apierr.IsRace(err) && !gone && (round > 0 || !apierr.Transient(err)) {
			return err
		}
		if err := w.refresh(ctx); err != nil {
			return err
		}
	}
	return apierr.ErrChanged
}

// awaitQuota has a replace go on in a later pass. A quota counts the old object
// until its controller has seen the delete.
func (w *Writer) awaitQuota() {
	s := w.Step
	s.Conclude(write.Decision{Action: changeset.Skipped, Vacancy: "is created again once its quota has room"})
	s.State.BackOff(s.Outcome, s.Seen.UID, time.Now(), backoff.ForFailure())
}

func (w *Writer) refresh(ctx context.Context) error {
	raw, err := w.Env.Conn.Get(ctx, w.Address())
	if !apierrors.IsNotFound(err) {
		return w.takeReply(raw, err)
	}
	if w.Live != nil {
		w.Env.Forget(w.Resource, w.Key, w.Live.UID)
	}
	w.setLive(nil)
	w.Step.Seen, w.Step.State.Foreign = store.Item{}, false
	return nil
}

func (w *Writer) setLive(live *object.Live) {
	if w.Live, w.ownership = live, nil; w.Set.Parent != nil {
		w.Body = w.Env.Owner.Body(w.Object, live)
	}
}

// takeReply takes in the server's answer to a read or a write of the object.
func (w *Writer) takeReply(raw wire.Object, err error) error {
	if err != nil {
		return err
	}
	live, err := w.Env.Learn(w.Resource, raw)
	if err == nil {
		w.setLive(live)
		w.Step.Seen, w.fresh = store.Whole(raw), true
		w.Step.State.Foreign = live.Labels[object.LabelPartOf] != w.Set.Label()
	}
	return err
}

func (w *Writer) write(ctx context.Context, d write.Decision) error {
	before := w.Live
	d, err := w.settleSharing(ctx, d)
	if err == nil {
		err = w.confirmParent(ctx)
	}
	switch {
	case err != nil:
	case d.Action == changeset.Replaced:
		d, err = w.makeWay(ctx, d)
	case w.Env.DryRun != nil:
		d, err = w.preview(ctx, d)
	case before == nil:
		err = w.create(ctx)
	case w.OnlyMarked():
		err = w.mark(ctx)
	default:
		if d, err = w.modify(ctx, d); w.Live != nil {
			w.warnOfLostClaims(before.Tree, w.Live.Tree) // an update may have landed despite an error
		}
	}
	if err != nil {
		return err
	}
	if w.Env.DryRun == nil && before != nil && before.ResourceVersion == w.Live.ResourceVersion {
		d = write.Decision{Action: changeset.Unchanged} // the differences are the server's own doing
	}
	w.Step.Conclude(d)
	w.Step.Previewed = w.Env.DryRun != nil && d.Action.Wrote()
	for _, text := range w.Warnings {
		w.Step.Warn("%s", text)
	}
	w.Step.Outcome.Repaired = d.Repairs
	if d.Action == changeset.Adopted && !w.Shared() {
		w.Step.Outcome.Warnings = append(w.Step.Outcome.Warnings, lookup.TakeOverWarnings(ctx, w.Env.Conn, before)...)
	}
	if w.Env.DryRun == nil && !w.OnlyMarked() {
		differences := w.Differences(w.owners())
		w.Step.State.Accepted, w.AsDeclared = write.FingerprintOf(differences), before == nil && len(differences) == 0
	}
	if w.Env.DryRun == nil && w.Set.Parent != nil {
		w.Step.Summarize(w.Live) // The readiness of every child is asked for.
	}
	return nil
}

func (w *Writer) create(ctx context.Context) error {
	if len(w.Ignore) > 0 {
		raw, err := w.send(ctx, w.Body.Whole, cluster.Absent(), true)
		if err == nil {
			err = w.checkIgnored(raw)
		}
		if err != nil {
			return err
		}
	}
	state, now := w.Step.State, time.Now()
	if err := ctx.Err(); err != nil {
		return err
	} else if state.Begun.MayBeOver(now) {
		return jobrun.Doubtful(w.Set, w.Key)
	}
	raw, err := w.send(ctx, w.Body.Whole, cluster.Absent(), false)
	state.Begun = state.Begun.Answered(now, err)
	if err := w.takeReply(raw, err); err != nil {
		return err
	}
	return w.finish(ctx, write.Decision{Action: changeset.Created}, write.Attempt{}, nil)
}

// checkIgnored tries the ignored paths on the dry run of a create, as only
// managedFields tells which lists the server takes whole.
func (w *Writer) checkIgnored(dryRun wire.Object) (err error) {
	would := w.Input
	if would.Live, err = object.Decode(w.Resource, dryRun); err == nil {
		_, _, err = would.IgnoredFields(would.Live.Ownership(w.Set.Manager()))
	}
	return err
}

// send is [Writer.apply], with patience for a CRD that has just changed.
func (w *Writer) send(ctx context.Context, object fields.Tree, expect cluster.Preconditions, dryRun bool) (raw wire.Object, err error) {
	w.untilSchemaIsCurrent(ctx, func() bool {
		raw, err = w.apply(ctx, object, expect, dryRun)
		return !apierr.IsSchemaMismatch(err) && !apierr.IsInvalid(err) && !apierrors.IsNotFound(err)
	})
	return raw, err
}

// untilSchemaIsCurrent calls fits. If the pass has written the object's CRD, it does
// so until that reports true, to give the server a moment to take up the new schema.
func (w *Writer) untilSchemaIsCurrent(ctx context.Context, fits func() bool) {
	patience, cancel := context.WithTimeout(ctx, schemaPatience)
	defer cancel()
	backoff.Poll(patience, func() bool { return fits() || w.Env.DryRun != nil || !w.CRDWritten })
}

// apply applies object, and again without the nulls that the server refuses. Any
// other write has those dropped for it. The rest stay, as they may mean something.
func (w *Writer) apply(ctx context.Context, object fields.Tree, expect cluster.Preconditions, dryRun bool) (wire.Object, error) {
	for {
		raw, err := w.Env.Apply(ctx, w.Address(), object, expect, dryRun)
		if object = apierr.WithoutRefusedNulls(object, err); object == nil {
			return raw, err
		}
	}
}

// confirmParent comes before a write that would undo what the garbage collector
// does for a parent that is being deleted: remove a child, or its reference.
func (w *Writer) confirmParent(ctx context.Context) error {
	if w.Live == nil && w.Step.State.Existed || w.Live != nil && w.ReferenceDiffers() {
		return w.Env.Owner.ConfirmRestore(ctx)
	}
	return nil
}

// warnOfLostClaims warns if a StatefulSet is scaled down with its claims. Its author has
// asked for that, so nothing is held.
func (w *Writer) warnOfLostClaims(before, after fields.Tree) {
	if w.Key.GroupKind.String() != object.KindStatefulSet {
		return
	}
	const text = "scaling it down deletes the volume claims of %d %s, as it has whenScaled: Delete"
	if lost := quirks.ClaimsLostByScaling(before, after); lost == 1 {
		w.Step.Warn(text, lost, "pod")
	} else if lost > 1 {
		w.Step.Warn(text, lost, "pods")
	}
}

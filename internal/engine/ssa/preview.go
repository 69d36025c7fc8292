package ssa

import (
	"context"
	"slices"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/diff"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/managed"
	"github.com/kubetend/tend/internal/normalize"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/openapi"
	"github.com/kubetend/tend/internal/words"
)

// preview works out what carrying out d would do, and leaves the diff in the
// step. It asks the server where that can tell, and otherwise predicts.
func (w *Writer) preview(ctx context.Context, d write.Decision) (write.Decision, error) {
	if w.Live == nil {
		w.Step.Outcome.Diff = diff.Unified(w.Key, nil, w.Body.Whole, w.Body.Whole)
		return d, w.previewCreate(ctx)
	}
	if w.OnlyMarked() {
		return d, nil
	}
	after, d, err := w.previewUpdate(ctx, d)
	if err == nil && !w.canDryRun() {
		err = w.checkSchema(ctx)
	}
	if err != nil {
		return d, err
	}
	if d.Action == changeset.Configured && diff.Equal(after, w.Live.Tree) && !slices.ContainsFunc(d.Differences, isUnowned) {
		return write.Decision{Action: changeset.Unchanged}, nil // the differences are the server's own doing
	}
	w.warnOfLostClaims(w.Live.Tree, after)
	w.Step.Outcome.Diff = diff.Unified(w.Key, w.Live.Tree, after, w.Body.Whole)
	return d, nil
}

func isUnowned(d managed.Difference) bool { return d.Mismatch == managed.Unowned }

func (w *Writer) previewCreate(ctx context.Context) error {
	if !w.canDryRun() {
		return w.checkSchema(ctx)
	}
	raw, err := w.apply(ctx, w.Body.Whole, cluster.Absent(), true)
	if err != nil {
		if err := w.unlessDenied(err); err != nil {
			return err
		}
		return w.checkSchema(ctx)
	}
	if err := w.checkIgnored(raw); err != nil {
		return err
	}
	reply, err := object.Decode(w.Resource, raw)
	if err != nil {
		return err
	}
	return w.checkReply(ctx, reply, reply.Ownership(w.Set.Manager()))
}

// previewUpdate takes the steps of [Writer.modify] as dry runs, and returns the
// object as it would be.
func (w *Writer) previewUpdate(ctx context.Context, d write.Decision) (fields.Tree, write.Decision, error) {
	u, err := w.Prepare(d, write.Attempt{})
	if err != nil {
		return nil, d, err
	}
	predicted := func() fields.Tree {
		return managed.Predict(normalize.Compared(u.Object, u.ManagedFields), w.Live.Tree, u.ManagedFields, normalize.NormalizersOf(w.Key.GroupKind))
	}
	if !w.canDryRun() {
		return predicted(), d, nil
	}
	r := resolution{decision: d, attempt: w.FirstAttempt(u)}
	raw, err := w.apply(ctx, u.Object, cluster.Preconditions{UID: w.Live.UID}, true)
	// Only an apply finds an unknown field, so that is tried in any case.
	switch {
	case (u.ManagedFields.Edited() || r.attempt.PatchFirst) && (err == nil || apierr.IsInvalid(err)):
		r.after, err = w.dryRunAttempt(ctx, d, r.attempt)
	case err == nil:
		r.after, err = object.Decode(w.Resource, raw)
	}
	switch {
	case apierr.IsInvalid(err):
		r, err = w.resolveRefusal(ctx, d, err)
	case err != nil && (w.unlessDenied(err) == nil || apierr.IsDroppedVersion(err)):
		return predicted(), d, nil
	}
	if err == nil && !r.replaces() {
		r, err = w.previewFinish(ctx, r)
	}
	switch {
	case err != nil:
		return nil, d, err
	case r.replaces():
		return predicted(), r.decision, nil
	}
	return r.after.Tree, r.decision, nil
}

// previewFinish is [Writer.finish] for the dry run of an update.
func (w *Writer) previewFinish(ctx context.Context, r resolution) (resolution, error) {
	u, err := w.Prepare(r.decision, r.attempt)
	if err != nil {
		return r, err
	}
	if err := w.checkReply(ctx, r.after, r.after.Ownership(w.Set.Manager())); err != nil {
		return r, err
	}
	kept, err := w.kept(ctx, r.decision, w.NotRemoved(u, w.Live, r.after), r.after)
	if len(kept) == 0 {
		return r, err
	}
	return w.resetKept(ctx, r.decision, r.attempt, kept)
}

// canDryRun reports whether a dry run could succeed. It cannot see what the run
// would have written before.
func (w *Writer) canDryRun() bool {
	if d := w.Env.DryRun; d != nil && (d.denied.Get(w.Resource) || d.NewNamespace && w.Key.Namespace == w.Set.Namespace || d.Premature != nil && d.Premature(w.Object)) {
		return false
	}
	return !w.CRDWritten && !w.NeedsCreated
}

// DryRun is what the dry runs of one pass share.
type DryRun struct {
	// NewNamespace says that the set's namespace would be created first.
	NewNamespace bool
	// Premature, if set, reports an object whose namespace or kind another set would create first.
	Premature func(*desired.Object) bool
	// denied are the resources of which a dry run was refused.
	denied  collections.LockedMap[object.Resource, bool]
	Schemas openapi.Checks
}

// unlessDenied returns err, unless it is that we may not write the resource at
// all. That it remembers, to spare the server the other refusals.
func (w *Writer) unlessDenied(err error) error {
	if !apierr.IsRBACDenial(err) {
		return err
	}
	if d := w.Env.DryRun; d != nil {
		d.denied.Set(w.Resource, true)
	}
	return nil
}

// checkSchema checks the declared object against the schema of its kind: that of its
// CRD if the set has one, and otherwise the server's.
func (w *Writer) checkSchema(ctx context.Context) error {
	checks := &w.Env.DryRun.Schemas
	of, err := checks.Schemas.Get(w.GVK, func() (fields.Schema, error) {
		if w.DefinedBy != nil {
			return openapi.SchemaOfCRD(w.DefinedBy.Tree(), w.GVK.Version), nil
		}
		return checks.Served(ctx, w.Env.Conn, w.GVK)
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	checks.Note(w.Key.Kind, err == nil, w.Env.DryRun.denied.Get(w.Resource))

	// Others may have set what a live object needs, and the server may not take a status.
	violations := of.Check(fields.Without(w.Body.Whole, []fields.Pointer{{"status"}}), w.Live == nil)
	if len(violations) == 0 {
		return nil
	}
	messages := make([]string, len(violations))
	for i, violation := range violations {
		messages[i] = violation.Message
	}
	return changeset.FieldErrorf(violations[0].Pointer, "%s", words.List(messages))
}

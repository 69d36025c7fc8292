package ssa

// Checking that a write did what it asked. The server's reply shows that, so only
// a write that looks wrong costs another request.

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/managed"
	"github.com/kubetend/tend/internal/normalize"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/words"
)

// markUnfinished has later runs try the write again. It takes back the fields that
// were to go, as only what we own is found to have left the file.
func (w *Writer) markUnfinished(ctx context.Context, kept []fieldpath.Path) error {
	// The object may well have changed since the write, as its controller sees to it.
	for range cluster.MaxConflicts {
		managed := w.Live.Ownership(w.Set.Manager())
		for _, path := range kept {
			managed.Seize(path)
		}
		entries, err := managed.Entries()
		if err != nil {
			return err
		}
		meta := fields.Tree{"managedFields": entries, "annotations": fields.Tree{object.AnnotationHash: w.Body.Hash + write.UnfinishedSuffix}}
		if err := w.patch(ctx, fields.Tree{"metadata": meta}); !apierr.IsRace(err) {
			return err
		}
		uid := w.Live.UID
		if err := w.refresh(ctx); err != nil || w.Live == nil || w.Live.UID != uid {
			return cmp.Or(err, apierr.ErrChanged)
		}
	}
	return apierr.ErrChanged
}

// checkMarks fails a write whose reply lacks a mark that was sent.
func checkMarks(sent fields.Tree, reply *object.Live) error {
	var lost []string
	for _, mark := range object.Marks() {
		if want := fields.Get(sent, mark...); want != nil && want != fields.Get(reply.Tree, mark...) {
			lost = append(lost, mark[len(mark)-1])
		}
	}
	if len(lost) == 0 {
		return nil
	}
	return changeset.FieldErrorf([]string{"metadata"}, "admission has removed or changed %s, by which tend knows the object, so it might never be pruned; "+
		"have the webhook or policy keep that label and the annotations under %s", strings.Join(lost, ", "), object.Prefix)
}

// checkReply fails a write, or its dry run, whose reply lacks our marks, or a field
// that the schema of its CRD does not have. It warns of any other that is dropped.
func (w *Writer) checkReply(ctx context.Context, reply *object.Live, ownership *managed.Fields) error {
	if err := checkMarks(w.Body.Whole, reply); err != nil {
		return err
	}
	declared := normalize.Compared(w.Compared(ownership), ownership)
	hasValue := func(p fieldpath.Path) bool { return !fields.IsZero(fields.At(declared, p)) }
	// Any metadata leaves out zero values. So does a built-in kind, which refuses unknown fields by itself.
	lacking := collections.Filter(managed.Lacking(declared, reply.Tree, ownership), func(p fieldpath.Path) bool { return !fields.InMetadata(p) || hasValue(p) })
	if len(lacking) > 0 && !quirks.IsBuiltIn(w.Key.GroupKind) {
		if err := w.checkKnown(ctx); err != nil {
			return err
		}
	}
	if lacking = collections.Filter(lacking, hasValue); len(lacking) > 0 {
		w.Step.Warn("the server has dropped %s, as admission or a feature that is off may do", words.List(fields.Names(lacking)))
	}
	return nil
}

// checkKnown asks the server for the unknown fields of the object. An apply finds
// most, but not those below a map whose schema names no field at all.
func (w *Writer) checkKnown(ctx context.Context) error {
	var (
		unknown []string
		err     error
		refused bool
	)
	w.untilSchemaIsCurrent(ctx, func() bool {
		_, err = w.Env.Conn.Create(ctx, w.Address(), fields.Encode(w.Body.Whole), conn.WriteOptions{Manager: w.Set.Manager(), DryRun: true})
		unknown = apierr.UnknownFields(err)
		refused = refused || len(unknown) > 0
		return len(unknown) == 0
	})
	switch {
	case len(unknown) > 0:
		return w.unknownFault(unknown)
	case refused:
		return apierr.ErrChanged // the write met the old schema
	case apierr.Transient(err):
		return err
	}
	return nil
}

func (w *Writer) unknownFault(paths []string) error {
	return changeset.FieldErrorf(w.Step.LocateField(paths[0]),
		`unknown field "%s"; the server drops what the schema of its kind does not have, so mend the file or the CRD`, strings.Join(paths, `", "`))
}

// kept returns those of the fields that a new object would not have as after does,
// each with what it would have. The others are defaults, or values of admission.
func (w *Writer) kept(ctx context.Context, d write.Decision, paths []fieldpath.Path, after *object.Live) ([]fields.Setting, error) {
	if len(paths) == 0 {
		return nil, nil
	}
	fresh, err := w.newObject(ctx)
	if fresh == nil {
		// The tool that an object is adopted from owns its defaults too.
		if err == nil && d.Action != changeset.Adopted {
			w.Step.Warn("%s is as it was before it left the file, and the server does not tell whether that is a default", words.List(fields.Names(paths)))
		}
		return nil, err
	}
	var kept []fields.Setting
	for _, path := range paths {
		if want := fields.At(fresh, path); !reflect.DeepEqual(want, fields.At(after.Tree, path)) {
			kept = append(kept, fields.Setting{Path: path, Value: want})
		}
	}
	// A value that differs between two new objects is one that admission allocates.
	mayVary := func(s fields.Setting) bool {
		return s.Value != nil && !normalize.IsAllocated(w.Key.GroupKind, s.Path, fresh)
	}
	if !slices.ContainsFunc(kept, mayVary) {
		return kept, nil
	}
	second, err := w.newObject(ctx)
	if second == nil {
		return kept, err
	}
	return slices.DeleteFunc(kept, func(s fields.Setting) bool {
		return mayVary(s) && !reflect.DeepEqual(s.Value, fields.At(second, s.Path))
	}), nil
}

// resetKept finds the way to be rid of values that the server keeps: an ordinary
// update to those of a new object, or else a replace.
func (w *Writer) resetKept(ctx context.Context, d write.Decision, a write.Attempt, kept []fields.Setting) (resolution, error) {
	a.PatchFirst, a.Resets = true, slices.Concat(a.Resets, kept)
	after, err := w.dryRunAttempt(ctx, d, a)
	if err != nil && !apierr.IsInvalid(err) {
		return resolution{}, err
	}
	stuck := collections.Filter(kept, func(s fields.Setting) bool {
		return err != nil || reflect.DeepEqual(fields.At(after.Tree, s.Path), fields.At(w.Live.Tree, s.Path))
	})
	if len(stuck) == 0 {
		return resolution{d, a, after}, nil
	}
	// A refusal tells which of several is the one that cannot change.
	i := slices.IndexFunc(stuck, func(s fields.Setting) bool { return apierr.Says(err, fields.Dotted(s.Path)) })
	refusal := apierr.NewInvalid(metav1.StatusCause{
		Field:   strings.TrimPrefix(stuck[max(i, 0)].Path.String(), "."),
		Message: "it has left the file, but the server keeps the old value, which a new object would not have",
	})
	if err := w.checkCreatable(ctx, refusal); err != nil {
		return resolution{}, err
	}
	return w.replacement(ctx, d, refusal)
}

// finish checks a write that the server has taken, of which paths are the fields that
// may have stayed. If it has not had its effect, the object is marked before anything else.
func (w *Writer) finish(ctx context.Context, d write.Decision, a write.Attempt, paths []fieldpath.Path) error {
	err := w.checkReply(ctx, w.Live, w.owners())
	var kept []fields.Setting
	if err == nil {
		kept, err = w.kept(ctx, d, paths, w.Live)
	}
	if err == nil && len(kept) == 0 || checkMarks(w.Body.Whole, w.Live) != nil {
		return err
	}
	if markErr := w.markUnfinished(ctx, paths); markErr != nil || err != nil {
		return cmp.Or(err, markErr)
	}
	r, err := w.resetKept(ctx, d, a, kept)
	switch {
	case err != nil:
		return err
	case r.replaces():
		return w.deleteForReplace(ctx)
	}
	return w.retry(ctx, r)
}

package foreign

// The edit of one object.

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/managed"
	"github.com/kubetend/tend/internal/normalize"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
)

// An edit is what one parent sets in one object.
type edit struct {
	parent *parents.Parent
	store  *store.Store
	live   *object.Live
	// part is nil for an edit that ends.
	part fields.Tree
}

func (e *edit) id() string         { return digest([]byte(e.parent.Label)) }
func (e *edit) annotation() string { return markPrefix + e.id() }
func (e *edit) manager() string    { return e.parent.Operator.Name + ".edit." + e.id() }
func (e *edit) keeper() string     { return e.manager() + ".kept" }
func (e *edit) mark() mark         { return parseMark(e.live.Annotations[e.annotation()]) }

func (e *edit) ownership() *managed.Fields { return e.live.Ownership(e.manager()) }

func (e *edit) address() object.Ref {
	return object.Ref{Resource: e.live.Resource, Namespace: e.live.Namespace, Name: e.live.Name}
}

// differences returns the ways in which the object is not as the part says.
func (e *edit) differences() []managed.Difference {
	ownership := e.ownership()
	return managed.Compare(normalize.Compared(e.part, ownership), e.live.Tree, ownership, normalize.NormalizersOf(e.live.Key.GroupKind))
}

// write carries out the edit, on whichever version the object has come to.
func (e *edit) write(ctx context.Context) error {
	for range cluster.MaxConflicts {
		if err := e.try(ctx); !apierrors.IsConflict(err) {
			return err
		}
		if err := e.learn(e.parent.Operator.Conn.Get(ctx, e.address())); err != nil {
			return err
		} else if e.live.Paused() {
			break
		}
	}
	return apierr.ErrChanged
}

func (e *edit) try(ctx context.Context) error {
	ownership, added, annotation := e.ownership(), e.mark().added(), fields.Path(object.AnnotationPath(e.annotation())...)
	ownership.Share(ownership.Ours().Difference(added).Difference(fieldpath.NewSet(annotation)), e.keeper())
	if err := e.saveOwnership(ctx, ownership); err != nil {
		return err
	}
	if e.part == nil {
		return e.end(ctx)
	}
	m, err := e.nextMark(ctx, added)
	if err != nil {
		return err
	}
	return e.learn(e.apply(ctx, fields.With(e.part, fields.Setting{Path: annotation, Value: string(fields.Encode(m))}), false))
}

// nextMark asks by a dry run which fields the part has, as only the server knows how its lists merge.
func (e *edit) nextMark(ctx context.Context, addedBefore *fieldpath.Set) (mark, error) {
	raw, err := e.apply(ctx, e.part, true)
	if err != nil {
		return mark{}, err
	}
	would, err := object.Decode(e.live.Resource, raw)
	if err != nil {
		return mark{}, err
	}
	added, ours := fieldpath.NewSet(), e.ownership().Ours()
	for path := range would.Ownership(e.manager()).Ours().All() {
		if !ours.Has(path) && dropsItems(fields.At(e.live.Tree, path), fields.At(would.Tree, path)) {
			return mark{}, fmt.Errorf("%s is a list that the server does not merge, so it would lose items that others have set; "+
				"read the object, and put them in the edit too", fields.Names([]fieldpath.Path{path})[0])
		}
		if addedBefore.Has(path) || fields.At(e.live.Tree, path) == nil {
			added.Insert(path.Copy())
		}
	}
	m := mark{Operator: e.parent.Operator.Name, Parent: e.parent.Key.String(), Hash: hashOf(e.live.Key, e.part)}
	if m.Added, err = added.ToJSON(); err != nil {
		return mark{}, fmt.Errorf("encode the fields that it adds: %w", err)
	}
	return m, nil
}

// dropsItems reports whether was is a list that has an item which is does not.
func dropsItems(was, is any) bool {
	before, _ := was.([]any)
	after, _ := is.([]any)
	return slices.ContainsFunc(before, func(item any) bool {
		return !slices.ContainsFunc(after, func(other any) bool { return fields.Equal(item, other) })
	})
}

// end applies nothing, which removes the fields that are the edit's alone. Then the keeper has done its job.
func (e *edit) end(ctx context.Context) error {
	nothing := fields.Tree{"apiVersion": e.live.Tree["apiVersion"], "kind": e.live.Tree["kind"], "metadata": fields.Tree{"name": e.live.Name}}
	if err := e.learn(e.apply(ctx, nothing, false)); err != nil {
		return err
	}
	ownership := e.ownership()
	ownership.Drop(func(entry managed.Entry) bool { return entry.Manager == e.keeper() }, managed.Every)
	return e.saveOwnership(ctx, ownership)
}

// apply names the UID, so that it creates no object.
func (e *edit) apply(ctx context.Context, body fields.Tree, dryRun bool) (wire.Object, error) {
	body = cluster.Preconditions{UID: e.live.UID, Version: e.live.ResourceVersion}.On(body)
	return e.parent.Operator.Conn.Patch(ctx, e.address(), types.ApplyPatchType, fields.Encode(body), conn.WriteOptions{Manager: e.manager(), DryRun: dryRun})
}

func (e *edit) saveOwnership(ctx context.Context, ownership *managed.Fields) error {
	if !ownership.Edited() {
		return nil
	}
	entries, err := ownership.Entries()
	if err != nil {
		return err
	}
	patch := cluster.Preconditions{Version: e.live.ResourceVersion}.On(fields.Tree{"metadata": fields.Tree{"managedFields": entries}})
	return e.learn(e.parent.Operator.Conn.Patch(ctx, e.address(), types.MergePatchType, fields.Encode(patch), conn.WriteOptions{Manager: e.manager()}))
}

// learn takes in the server's answer.
func (e *edit) learn(raw wire.Object, err error) error {
	if err != nil {
		return err
	}
	live, err := object.Decode(e.live.Resource, raw)
	if err == nil {
		e.live = live
		e.store.Wrote(raw)
	}
	return err
}

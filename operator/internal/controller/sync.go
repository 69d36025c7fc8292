package controller

// The pass over a parent that is selected, and not being deleted.

import (
	"context"
	"fmt"
	"slices"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/children"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/operator/internal/call"
	"github.com/kubetend/tend/operator/internal/status"
)

// sync calls Sync and reconciles its children. If either fails, it still makes the deletes
// that Sync has asked for, and protects what is to outlive the parent.
func (p *pass) sync(ctx context.Context) {
	p.state.served = true
	declared, ok := p.compute(ctx)
	if !ok {
		declared = children.Declared{Unchanged: true, Deleted: declared.Deleted}
	}
	if (ok || len(declared.Deleted) > 0) && !p.Outdated() {
		p.reconcile(ctx, declared)
	}
	if p.Failure.Err == nil {
		p.reviewChildren()
		p.writeForeign(ctx)
	}
	if p.Failure.Err != nil {
		p.protectAfterFailure(ctx)
	} else if !p.Guest {
		p.Override = status.Override(&p.Pass, p.Function, p.reader)
	}
}

func (p *pass) reconcile(ctx context.Context, declared children.Declared) {
	var err error
	p.Report, err = p.state.reconciler.Pass(ctx, p.Parent, p.kindCaches(), declared)
	p.fails(status.ReasonWriteFailed, err)
}

// compute calls Sync, and writes its changes to the parent before the children, which
// may rest on them. Unless it reports true, only the deletes count.
func (p *pass) compute(ctx context.Context) (declared children.Declared, ok bool) {
	if !p.noteSelector(ctx, p.Selector.String()) || p.Function.Finalize != nil && p.fails(status.ReasonWriteFailed, p.Parent.SetFinalizer(ctx, true)) {
		return declared, false
	}
	result, err := p.Function.Call(p.reader, p.Parent.Object(), p.loggerOf(p.Parent))
	for _, child := range result.Deleted {
		declared.Deleted = append(declared.Deleted, child.Key)
	}
	if p.fails(status.ReasonSyncFailed, err) || result.Err == nil && p.flapping(result) {
		return declared, false
	}
	p.Result, p.Edited = result, result.Edited(p.Parent.Tree())
	if p.fails(status.ReasonSyncFailed, result.Err) || p.fails(status.ReasonWriteFailed, p.writeEdits(ctx)) {
		return declared, false
	}
	if len(result.Parts) > 0 || p.edited.HaveEditsOf(p.Parent.Key) {
		// Nothing else would end the edits with the parent.
		if p.Parent.Operator.Finalizes = true; p.fails(status.ReasonWriteFailed, p.Parent.SetFinalizer(ctx, true)) {
			return declared, false
		}
	}

	declared.Incomplete, declared.Unchanged = result.Incomplete, result.Unchanged
	for _, child := range slices.Concat(result.Children, result.Held) {
		p.reader.Track(child.GroupVersionKind(), child.Namespace, child.Name)
		declared.Wanted = append(declared.Wanted, child.JSON)
	}
	declared.Wanted, declared.Held = declared.Wanted[:len(result.Children)], declared.Wanted[len(result.Children):]
	return declared, true
}

// flapping reports whether a result is to be dropped, as Sync is unstable.
func (p *pass) flapping(result call.Result) bool {
	admitted, next, err := p.state.flaps.Check(p.Function, p.reader, p.Parent, result)
	p.fails(status.ReasonUnstable, err)
	p.dueBy(next)
	return !admitted
}

// writeEdits writes what Sync has changed, but for a status that is a subresource.
func (p *pass) writeEdits(ctx context.Context) error {
	if !p.Result.Edits() {
		return nil
	}
	patch := fields.MergePatch(p.Parent.Tree(), p.Edited)
	if p.status.Subresource {
		delete(patch, "status")
	}
	if err := p.Parent.Patch(ctx, "", patch); err != nil {
		return fmt.Errorf("write back the changes of Sync: %w", err)
	}
	return nil
}

// reviewChildren completes the report of the children with what only the controller knows.
func (p *pass) reviewChildren() {
	p.Report.Outcomes = slices.DeleteFunc(p.Report.Outcomes, func(o changeset.Outcome) bool { return names(p.Result.Kept, o.Key) })
	for _, o := range p.Report.Outcomes {
		// Somebody else's object may have the name. With that in the cache, no retry is needed to see it go.
		if kind := o.WithVersion(o.Version); o.Declared && (o.Action == changeset.Failed || o.Wait == changeset.ForVacancy) && p.informers[kind].State().Err() == nil {
			_, _ = p.reader.Pin(kind, o.Namespace, o.Name) // The child has its own retry.
		}
	}
	if p.Guest || p.Result.Unchanged || p.Result.Incomplete {
		return
	}
	for _, kind := range p.Function.Owns {
		for _, item := range p.informers[kind.GroupVersionKind].Unmarked(p.Parent.Live.UID) {
			key := object.Key{GroupKind: kind.GroupKind(), Namespace: item.Namespace, Name: item.Name}
			if !names(p.Result.Children, key) && !names(p.Result.Held, key) {
				p.Report.Warn("", 0, key.Title()+" was made by an earlier operator, and Sync does not return it; it stays until it is deleted by hand, or the parent is")
			}
		}
	}
}

func names(children []call.Child, key object.Key) bool {
	return slices.ContainsFunc(children, func(c call.Child) bool { return c.Key == key })
}

// writeForeign makes the edits and the evictions. A pod stays while a child is amiss, as its successor may need that.
func (p *pass) writeForeign(ctx context.Context) {
	s, r := p.state, p.Result
	for _, part := range r.Parts {
		p.reader.Track(part.GroupVersionKind(), part.Namespace, part.Name)
	}
	s.editor.Pass(ctx, p.edited, p.Parent, r.Parts, r.Unchanged || r.Incomplete, &p.Report)
	if !p.Report.Faulty() {
		p.fails(status.ReasonWriteFailed, s.evictor.Pass(ctx, p.Parent, r.Evicted, &p.Report))
	}
}

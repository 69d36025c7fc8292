package controller

// Which parents a controller is for, and the pass over one that it no longer is.
//
// A parent that has stopped matching is cleaned up. One that a new release merely no longer
// selects is not, or a typo in a selector would destroy all that an operator keeps. To tell
// the two apart after a restart, an annotation has the selector by which a parent was chosen.

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubetend/tend/internal/children"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/operator/internal/status"
)

// deselected stands in that annotation once a parent is known to be due for its clean-up.
const deselected = "deselected"

func (l *loop) selectorKey() string { return "selector." + object.Prefix + l.spec.Name }

// selects reports whether a parent is one of those that the controller is for.
func (l *loop) selects(parent *store.Item) (bool, error) {
	if !l.Selector.Matches(&parent.Labels) {
		return false, nil
	}
	return l.Function.Selects(parent.Object)
}

// hasServed reports whether anything remains of a time when a parent was selected.
func (l *loop) hasServed(s *state, parent *parents.Parent) bool {
	return s.served || parent.Live.Annotations[l.selectorKey()] != "" || l.hasLeftovers(parent)
}

func (l *loop) hasLeftovers(parent *parents.Parent) bool {
	return parent.HasFinalizer() || parent.HasState() || l.edited.HaveEditsOf(parent.Key) ||
		slices.ContainsFunc(l.kindCaches(), func(c parents.KindCache) bool { return len(c.Labelled(parent.Label)) > 0 })
}

// noteSelector sets the annotation, or removes it if the text is empty. It reports whether it could.
func (p *pass) noteSelector(ctx context.Context, text string) bool {
	if p.Parent.Live.Annotations[p.selectorKey()] == text {
		return true
	}
	annotations := fields.Tree{p.selectorKey(): nil}
	if text != "" {
		annotations[p.selectorKey()] = text
	}
	err := p.Parent.Patch(ctx, "", fields.Tree{"metadata": fields.Tree{"annotations": annotations}})
	if err != nil {
		err = fmt.Errorf("write the annotation %s: %w", p.selectorKey(), err)
	}
	return !p.fails(status.ReasonWriteFailed, err)
}

// hasLeft reports whether an annotation shows that it is the parent that has changed.
func hasLeft(noted string, parent labels.Set) bool {
	selector, err := labels.Parse(noted)
	return noted == deselected || err == nil && !selector.Matches(parent)
}

// letGo cleans up after a parent that is no longer selected. As the parent stays, its children
// are pruned, and do not go by their owner references.
func (p *pass) letGo(ctx, term context.Context) {
	p.Deselected = true
	switch {
	case hasLeft(p.Parent.Live.Annotations[p.selectorKey()], p.Parent.Live.Labels):
	case p.state.served:
		// The selection is the same for as long as the process runs.
		if !p.noteSelector(ctx, deselected) {
			return
		}
	case p.hasLeftovers(p.Parent):
		p.Report.Warn("", 0, "the operator does not select it, and nothing shows that it is the parent that has changed, so all that was made for it stays; "+
			"mend the selection or, to have it cleaned up, annotate it with "+p.selectorKey()+"="+deselected)
		p.protect(ctx)
		return
	}
	if p.Parent.HasFinalizer() && !p.finalized(term) {
		p.protectAfterFailure(ctx)
		return
	}
	edits, ended := p.endEdits(ctx)
	p.Parent.Operator.Finalizes = !ended
	p.reconcile(ctx, children.Declared{})
	if p.Report = joined(p.Report, edits); p.Failure.Err == nil && !p.hasLeftovers(p.Parent) {
		p.noteSelector(ctx, "")
	}
}

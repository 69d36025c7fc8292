package controller

// The passes over a parent that is being deleted, or is no longer selected.

import (
	"context"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/children"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/operator/internal/status"
)

// tearDown handles a parent that is being deleted. Finalize comes first, as it may need
// the children. Its call outlasts the pass, and so runs under the term's context.
func (p *pass) tearDown(ctx, term context.Context) {
	if !p.protect(ctx) || !p.Parent.HasFinalizer() || !p.finalized(term) {
		return
	}
	edits, ended := p.endEdits(ctx)
	report, done, err := parents.CleanUp(ctx, p.Parent, p.kindCaches(), p.state.seenDeletion())
	if p.Report = joined(report, edits); p.fails(status.ReasonWriteFailed, err) {
		return
	}
	if p.state.tornDown = done && ended; p.state.tornDown {
		p.fails(status.ReasonWriteFailed, p.Parent.SetFinalizer(ctx, false))
	} else {
		// The watch may never have shown the child that is waited for.
		p.Report.Again = time.Now().Add(retryAfter(p.state.failures + 2))
		p.state.failures++
	}
}

// selects reports whether a parent is one of those that the controller is for.
func (l *loop) selects(parent *store.Item) (bool, error) {
	if !l.Selector.Matches(&parent.Labels) {
		return false, nil
	}
	return l.Function.Selects(parent.Object)
}

// hasServed reports whether anything remains of a time when a parent was selected.
func (l *loop) hasServed(s *state, parent *parents.Parent) bool {
	return s.served || parent.HasFinalizer() || parent.HasState() || l.edited.HaveEditsOf(parent.Key) ||
		slices.ContainsFunc(l.kindCaches(), func(c parents.KindCache) bool { return len(c.Labelled(parent.Label)) > 0 })
}

// letGo cleans up after a parent that is no longer selected. As the parent stays, its children
// are pruned, and do not go by their owner references.
func (p *pass) letGo(ctx, term context.Context) {
	p.Deselected = true
	if p.Parent.HasFinalizer() && !p.finalized(term) {
		p.protectAfterFailure(ctx)
		return
	}
	edits, ended := p.endEdits(ctx)
	p.Parent.Operator.Finalizes = !ended
	p.reconcile(ctx, children.Declared{})
	p.Report = joined(p.Report, edits)
}

// endEdits reports whether all the parent's edits have ended.
func (p *pass) endEdits(ctx context.Context) (report changeset.Report, ended bool) {
	p.state.editor.Pass(ctx, p.edited, p.Parent, nil, false, &report)
	return report, len(report.Problems) == 0 && !slices.ContainsFunc(report.Outcomes, func(o changeset.Outcome) bool { return !o.Action.Wrote() })
}

func joined(a, b changeset.Report) changeset.Report {
	a.Outcomes, a.Problems = append(a.Outcomes, b.Outcomes...), append(a.Problems, b.Problems...)
	a.AgainBy(b.Again)
	return a
}

package controller

// The pass over a parent that is being deleted.

import (
	"context"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/children/parents"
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

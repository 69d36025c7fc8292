package applyset

// The history of a set, and its pin. An app of a project has neither: its project has them, and a
// set that is pinned cannot join one.

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/revision"
)

// ReadRecord brings the record up to date without a pass, so that a loop can follow its pin.
func (r *Reconciler) ReadRecord(ctx context.Context) error {
	wasPaused := r.Record.Paused
	err := r.store.Load(ctx)
	// tend delete may have uninstalled the charts meanwhile.
	if wasPaused && !r.Record.Paused {
		r.charts.Forget()
	}
	return err
}

// checkPin keeps newer files from undoing a rollback, and a rollback from outlasting its pin. A loop
// sees to that itself, as it goes on repairing while it fetches the other files.
func (r *Reconciler) checkPin() error {
	switch pin := r.Record.Pin; {
	case r.app != nil && pin == nil, r.app == nil && (r.Options.Rerender || pin.Same(r.Input.Origin.Pin)):
		return nil
	case pin == nil:
		return fmt.Errorf("the pin of the set %s has been lifted, so nothing is applied", r.Set.Name)
	default:
		return fmt.Errorf("tend rollback has pinned the set %s to %s, so nothing is applied; lift the pin with: tend resume %s -n %s",
			r.Set.Name, revision.Short(pin.Revision), r.Set.Name, r.Set.Namespace)
	}
}

// noteBeginning records a new revision before its first write. One that has nothing to write is
// left to the end of the pass, which makes one write of the record do.
func (p *filePass) noteBeginning(r *inventory.Record) {
	if !p.Writes() {
		return
	}
	if !r.Continues(versionsOf(p.Engine, r)) {
		p.reconciler().note(r, revision.Entry{Result: revision.Applying})
	}
	r.Revision = p.Input.Revision
}

// ending returns the edit that records how far the pass has got its revision.
func (p *filePass) ending() func(*inventory.Record) {
	var run revision.Entry
	if p.app == nil && (p.Input.Revision != "" || len(p.Record.History) > 0) {
		report := p.Report()
		report.Mending = p.mending
		run.Result, run.Cause = report.Result(p.Options.Wait)
		run.Changes = p.tally.Count(p.Input.Revision, report.Outcomes)
	}
	return func(r *inventory.Record) {
		if run.Result != "" && !p.isOldNews(r, run) {
			p.reconciler().note(r, run)
		}
		if p.Declares() {
			r.Revision = p.Input.Revision
		}
	}
}

// isOldNews reports whether a run has found a revision in place that had succeeded before. That is
// not worth a write, but to a loop, which has yet to see it ready.
func (p *filePass) isOldNews(r *inventory.Record, run revision.Entry) bool {
	current, _ := r.Current()
	return !p.tally.Any() && !p.Options.Rerender && run.Result.Succeeded() && current.Result.Succeeded() && r.Continues(versionsOf(p.Engine, r))
}

func (p *filePass) reconciler() *Reconciler { return &Reconciler{p.Engine, p.fileState} }

// note adds a run of the input to the history in a record.
func (r *Reconciler) note(record *inventory.Record, run revision.Entry) {
	// A source that cannot be read has no revision, which is no change of it.
	if r.app != nil || r.Input.Revision == "" && len(r.Input.Problems) > 0 {
		return
	}
	// In a record from before there were histories, the history begins with the next revision.
	if len(record.History) == 0 && record.Revision == r.Input.Revision {
		return
	}
	run.Versions, run.Origin, run.Includes, run.Time = versionsOf(r.Engine, record), r.Input.Origin.Call, r.Input.Origin.Includes, time.Now()
	run.Flags = slices.Concat(run.Flags, r.Options.Restraints())
	record.Log = record.Note(run)
}

func versionsOf(e *engine.Engine, r *inventory.Record) revision.Versions {
	return revision.Versions{Revision: e.Input.Revision, Charts: r.ChartVersions()}
}

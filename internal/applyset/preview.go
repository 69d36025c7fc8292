package applyset

import (
	"context"
	"errors"

	"github.com/kubetend/tend/internal/applyset/vet"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/execute"
	"github.com/kubetend/tend/internal/engine/ssa"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/revision"
)

// Diff returns what a run of passes would do.
func Diff(ctx context.Context, c *conn.Conn, set object.Set, in changeset.Input, options changeset.Options) (changeset.Report, error) {
	r, err := New(c, set, options)
	if err != nil {
		return changeset.Report{}, err
	}
	defer r.Close()
	r.ForPreview()
	r.Declare(in)
	report, err := r.Preview(ctx)
	if err != nil && report.Problems == nil {
		report.Problems = in.Problems
	}
	return report, err
}

// ForPreview has the reconciler make do with the rights to read. It comes before any other use.
func (r *Reconciler) ForPreview() { r.Options.Additions, r.charts.MayLackRights = true, true }

// Preview returns what a run of passes would do.
func (r *Reconciler) Preview(ctx context.Context) (_ changeset.Report, err error) {
	dryRun := &ssa.DryRun{}
	if r.app != nil {
		dryRun.Premature = r.app.Siblings.Creates
	}
	if dryRun.NewNamespace, err = r.lacksNamespace(ctx); err == nil || errors.Is(err, errNotYet) {
		err = r.checkProject()
	}
	if err != nil {
		return changeset.Report{}, err
	}
	r.Paused.Store(false)
	r.ProjectPause = nil
	p := r.newFilePass(execute.DryRun{State: dryRun}, &probe{})
	report, err := p.run(ctx, previewPass{p})
	if report.Warnings = append(report.Warnings, dryRun.Schemas.Warnings()...); r.Record.Paused && err == nil {
		report.Warn("", 0, "the set is paused, so this is what would happen after tend resume")
	}
	if pin := r.Record.Pin; pin != nil && r.Input.Origin.Pin == nil && err == nil {
		report.Warn("", 0, "the set is pinned to "+revision.Short(pin.Revision)+", so this is what would happen after tend resume")
	}
	return report, err
}

// A previewPass waits for nothing, and has nothing to record.
type previewPass struct{ *filePass }

func (p previewPass) Vet(ctx context.Context) error {
	p.heedAutoscalers(ctx)
	vet.Sources(ctx, p.Pass, true)
	p.check.Review()
	return nil
}

func (p previewPass) Applied(context.Context) {}

func (p previewPass) Commit(_ context.Context, err error) error { return err }

// Render renders and resolves an input with the rights to read, and runs no pass.
func (r *Reconciler) Render(ctx context.Context, in changeset.Input) error {
	r.ForPreview()
	r.Declare(in)
	return r.read(ctx)
}

// TestHooks counts the test hooks that the charts leave out.
func (r *Reconciler) TestHooks() int { return r.charts.TestHooks() }

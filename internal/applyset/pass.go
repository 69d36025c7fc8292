package applyset

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/applyset/history"
	"github.com/kubetend/tend/internal/applyset/inputcheck"
	"github.com/kubetend/tend/internal/applyset/vet"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/object"
)

// A filePass is the [engine.Owner] and the [engine.Inventory] of one pass over a set of files.
type filePass struct {
	*engine.Pass
	*fileState
	recorder recorder
	check    *inputcheck.Check
	installs history.Installs
	// refusal is why the record could not be widened. The pass then keeps to what that covers.
	refusal error
	// mending says that the pass leaves an error which one of its writes may have mended.
	mending bool
	// unready and hopeless are as in a [changeset.Report].
	unready  string
	hopeless bool
}

// A recorder writes the set's record, or only takes note that it would.
type recorder interface {
	Save(ctx context.Context, edit func(*inventory.Record)) error
}

// seams are what a variant of a [filePass] may replace.
type seams interface {
	engine.Owner
	engine.Inventory
}

func (r *Reconciler) newFilePass(executor engine.Executor, rec recorder) *filePass {
	p := r.NewPass(executor)
	return &filePass{Pass: p, fileState: r.fileState, recorder: rec, check: inputcheck.New(p, r.move)}
}

func (p *filePass) Body(t *desired.Object, _ *object.Live) desired.Body {
	return t.Marked(p.Set, t.Placed())
}

func (p *filePass) ConfirmRestore(context.Context) error { return nil }

func (p *filePass) ConfirmDelete(ctx context.Context) error { return p.store.CheckNotPaused(ctx) }

func (p *filePass) Advise(in *plan.Input) {
	in.RecordLost = p.recovery != nil
	p.installs.Advise(in)
	p.check.Advise(in)
	if p.app == nil {
		return
	}
	if p.app.Siblings.Advise(p.Pass, in); p.app.Left {
		in.Gate.Purpose = gate.LeftProject
	}
}

func (p *filePass) Vet(ctx context.Context) error {
	p.heedAutoscalers(ctx)
	p.awaitRenders()
	if p.app != nil {
		p.app.Siblings.HoldChanges(p.Pass)
	}
	vet.Sources(ctx, p.Pass, false)
	p.check.Review()
	return nil
}

func (p *filePass) Applied(ctx context.Context) {
	if p.refusal == nil {
		p.askOwners(ctx)
		p.CheckReadiness(ctx)
	}
	if p.app != nil && p.app.Assess {
		p.unready, p.hopeless = p.unreadiness(ctx)
	}
}

// run runs the pass on all objects, and adds to its report what concerns the files and the record.
func (p *filePass) run(ctx context.Context, variant seams) (changeset.Report, error) {
	p.look(ctx)
	if err := ctx.Err(); err != nil {
		return changeset.Report{}, err
	}
	if p.app != nil && p.app.Siblings.Inherit(p.Engine) {
		p.store.Unsaved = true
	}
	p.installs = history.FindInstalls(ctx, p.Pass)
	begun, err := p.Run(ctx, variant, variant, p.Desired.Objects)
	if !begun {
		return changeset.Report{}, err
	}
	report := p.Report()
	if report.Unready, report.Hopeless = p.unready, p.hopeless; p.app != nil && !p.store.Unsaved {
		p.app.Siblings.Recorded(*p.Record)
	}
	report.Warnings, p.recovery = slices.Concat(p.recovery, p.Listing.Warnings(p.Record.Scope), report.Warnings, p.charts.Unwatched()), nil
	p.check.Explain(&report)
	report.AgainBy(p.charts.Due())
	if report.Mending = p.mending; p.outdated {
		report.AgainBy(p.discovery.Until)
	}
	return report, err
}

// Pass compares the cluster with the input, writes what differs, and deletes
// what has left the set. The fault of one object is in the report. An error
// means that the pass could not go on; the report has what it did until then.
func (r *Reconciler) Pass(ctx context.Context) (changeset.Report, error) {
	if err := r.prepare(ctx); err != nil {
		return changeset.Report{}, err
	}
	p := r.newFilePass(r.server, r.store)
	if r.Record.Paused {
		report := r.pausedReport()
		report.AgainBy(p.askWhilePaused(ctx))
		return report, nil
	}
	report, err := p.run(ctx, p)
	if err == nil && r.Cache.Following() && !r.server.Busy() && !r.Background.Busy() {
		r.steady = p.steadyAfter(report)
	}
	return report, err
}

// prepare takes in all that has changed since the last pass, and stops the work in the
// background that this has made needless.
func (r *Reconciler) prepare(ctx context.Context) error {
	r.Cache.Acknowledge()
	r.Touched.Take()
	r.steady = nil
	if err := r.read(ctx); err != nil {
		if r.app != nil {
			r.app.Siblings.Fail()
		}
		return err
	}
	if err := r.checkProject(); err != nil {
		return err
	} else if err := r.checkPin(); err != nil {
		return err
	}
	r.server.StopOutdated(r.States)
	r.Background.Stop(func(b *prune.BackgroundDelete) bool { return r.Record.Paused || r.Desired.ByKey[b.Key] != nil })
	return nil
}

func (r *Reconciler) pausedReport() changeset.Report {
	report := changeset.Report{Paused: true, Record: r.Record.Meta.UID, Problems: r.Input.Problems}
	if r.store.Project.IsPaused() {
		report.Warn("", 0, "the project is paused, so nothing is applied or deleted; tend resume -p undoes that")
	} else {
		report.Warn("", 0, "the set is paused, so nothing is applied or deleted; tend resume undoes that")
	}
	for _, t := range r.Desired.Objects {
		report.Add(t.Outcome().With(changeset.Skipped, "the set is paused"))
	}
	return report
}

// list lists the members of every kind and namespace that is declared or recorded. It returns what is declared.
func (p *filePass) list(ctx context.Context) (cluster.Scope, sets.Set[object.Resource]) {
	e, resources := cluster.NewScope(p.Set), sets.New[object.Resource]()
	for _, t := range p.Desired.Objects {
		if t.Fault == nil {
			e.Add(t.Key)
			resources.Insert(t.Resource)
		}
	}
	p.Listing = p.List(ctx, p.served, e.Union(p.Record.Scope), resources)
	return e, resources
}

// look is [filePass.list] for a pass, which also finds the members of a lost record.
func (p *filePass) look(ctx context.Context) {
	p.Catalog = p.served
	if e, resources := p.list(ctx); p.recordIsLost() {
		p.recoverRecord(ctx, e)
		p.Listing = p.List(ctx, p.served, e.Union(p.Record.Scope), resources)
	}
	p.charts.Watch(ctx)
	if p.outdated = p.Listing.Outdated || p.Desired.Unserved || p.charts.AwaitsDiscovery(p.served); !p.outdated {
		p.discovery = backoff.Retry{}
	}
}

// awaitRenders keeps a password that somebody has changed since the last render from being put back.
func (p *filePass) awaitRenders() {
	for _, s := range p.Steps {
		if s.Due && s.Present() && s.Chart != "" && p.charts.Missed(s.Chart, s.Key, s.Seen.ResourceVersion) {
			s.WaitForOthers("waits for its chart to be rendered again")
		}
	}
}

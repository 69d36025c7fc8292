package manage

// The steps of a prune and of a delete, for a caller that takes them with several apps of a project.

import (
	"cmp"
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/object"
)

// A Membership is what a project means for the commands on one of its apps. None of it comes
// from the app's own record, which its tenant may be able to write.
type Membership struct {
	// Home is the namespace of the project's record.
	Home string
	// Pause is nil if a pause of the project is no reason to stop.
	Pause *inventory.Project
	// Account is the user that the app acts as, or empty. Its members are listed, and its record
	// is written, with the caller's own rights.
	Account string
	// Left says that the project no longer has the app, and Dissolved that the whole project is deleted.
	Left, Dissolved bool
	// Unreadable names an app that could not be read in the last run, if there is one.
	Unreadable string
	// Others is for [prune.Pruner.Others].
	Others func([]*plan.Member) []object.Node
	// Finalizing returns the custom resources of other apps that are on their way out, and need their controllers.
	Finalizing func() []*plan.Member
}

// An App is a set of a project. It is for one goroutine at a time.
type App struct{ set *liveSet }

// NewApp returns an app that has made no request.
func NewApp(c *conn.Conn, set object.Set, m Membership) (*App, error) {
	s, err := newLiveSet(c, set)
	if err != nil {
		return nil, err
	}
	if m.Account != "" {
		acting := *s.Cluster
		acting.Conn = c.As(m.Account)
		s.Cluster, s.Pruner.Cluster = &acting, &acting
	}
	s.app, s.Others, s.Project = &m, m.Others, m.Pause
	return &App{s}, nil
}

// A Request says what to remove of an app.
type Request struct {
	// Delete asks for all members, as [Delete] does. Otherwise it is for what is held, as [Prune] is.
	Delete bool
	// Objects confine a prune.
	Objects []string
	NoHooks bool
}

// A Plan is the removals of one app: what would happen or, after [App.CarryOut], what has.
type Plan struct {
	*deletePlan
	request Request
	later   map[types.UID]gate.Approval
	// homes are the Namespaces that tend's own records keep for as long as they exist.
	homes    sets.Set[object.Key]
	warnings []changeset.Problem
}

// Plan reads the app anew, and decides on a request. It writes nothing.
func (a *App) Plan(ctx context.Context, r Request) (_ *Plan, err error) {
	s := a.set
	s.noHooks, s.deleting = r.NoHooks, r.Delete
	if err := s.reopen(ctx); err != nil {
		return nil, err
	}
	p := &Plan{request: r, homes: s.homes()}
	if r.Delete {
		p.deletePlan, err = s.planDelete(ctx)
	} else if p.deletePlan, err = s.planPrune(ctx, r.Objects); err == nil {
		p.later = s.deferred(p.deletePlan)
	}
	if err != nil {
		return nil, err
	}
	p.warnings = p.listing.Warnings(s.Record.Scope)
	return p, nil
}

// Report returns the outcomes of the plan.
func (p *Plan) Report() changeset.Report {
	return changeset.Report{Outcomes: p.outcomes(), Warnings: p.warnings}
}

// ToConfirm returns what to show a person, and reports whether there is anything to ask.
func (p *Plan) ToConfirm() (_ []changeset.Outcome, ask bool) {
	ask = len(p.later) > 0 || p.request.Delete && len(p.Removals) > 0 || slices.ContainsFunc(p.Removals, (*plan.Removal).Acts)
	return slices.Concat(p.hooks, toConfirm(p.Removals, p.later)), ask
}

// Withhold takes back all that the plan would do.
func (p *Plan) Withhold(why string) {
	p.hooks, p.later = nil, nil
	for _, r := range collections.Filter(p.Removals, (*plan.Removal).Acts) {
		r.Status, r.Message = plan.Left, why
	}
}

// Failed reports whether something that was to go stays for a fault.
func (p *Plan) Failed() bool {
	return changeset.Failures(p.hooks) != nil || slices.ContainsFunc(p.Removals, func(r *plan.Removal) bool {
		return r.Status == plan.Failed || r.Status == plan.Held && (r.Hold == changeset.HoldHook || r.Hold.Suspicious())
	})
}

// WaitsForOthers reports whether the deletes of other apps may let more go.
func (p *Plan) WaitsForOthers() bool {
	return slices.ContainsFunc(p.Removals, func(r *plan.Removal) bool {
		return r.Status == plan.Held && (r.Hold == changeset.HoldNeeded || r.Hold.WaitsForOthers()) && !p.homes.Has(r.Key)
	})
}

// Cleared reports whether nothing is left but what stays for the sake of others.
func (p *Plan) Cleared() bool {
	return p.cleared() && !slices.ContainsFunc(p.Removals, func(r *plan.Removal) bool { return r.Status == plan.Terminating && r.Class == gate.Custom })
}

// CarryOut does as much of a fresh plan as was confirmed, and records how that ended.
func (a *App) CarryOut(ctx context.Context, p, confirmed *Plan) error {
	s := a.set
	p.confine(confirmed.deletePlan)
	agreed := p.agreed()
	// An app that has left keeps its holds, as they tell its objects from those that move to other apps.
	deleted := p.request.Delete && (!s.app.Left || s.app.Dissolved)
	if deleted {
		if err := s.markDeleted(ctx); err != nil {
			return err
		}
	}
	if err := s.remove(ctx, p.deletePlan); err != nil {
		return err
	}
	// What the app comes after is deleted next, and may be what finalizes these.
	if slices.ContainsFunc(p.Removals, func(r *plan.Removal) bool { return r.Deleted }) {
		s.AwaitFinalized(ctx, p.Deletes)
	}
	if deleted {
		return s.recordRemains(ctx, p.deletePlan)
	}
	return s.recordPrune(ctx, p.deletePlan, agreed, confirmed.later)
}

// Retire releases what a plan that is [Plan.Cleared] has held, and deletes the app's record. It reports
// whether that is gone. It is not, if the project has taken the app back since the plan was made.
func (a *App) Retire(ctx context.Context, p *Plan) (gone bool, _ error) {
	s := a.set
	s.Cache.Drop(s.RecordQuery())
	if err := s.Load(ctx); err != nil || !s.Record.Exists() || !s.Record.Left && !s.Record.Deleted && len(s.Record.Kinds) > 0 {
		return err == nil && !s.Record.Exists(), err
	}
	return s.dissolve(ctx, p.deletePlan)
}

// Rerun is [Rerun.InSet].
func (a *App) Rerun(ctx context.Context, r Rerun) (changeset.Outcome, error) {
	if err := a.set.reopen(ctx); err != nil {
		return changeset.Outcome{}, err
	}
	return r.in(ctx, a.set)
}

func (s *liveSet) homes() sets.Set[object.Key] {
	return sets.New(object.NamespaceKey(s.Set.Namespace), object.NamespaceKey(s.app.Home))
}

// advise tells the gate what the project means for a plan.
func (s *liveSet) advise(c *deletePlan, now time.Time) {
	c.Finalizing = append(c.Finalizing, plan.NewRemovals(s.app.Finalizing(), nil, now)...)
	if !s.leaving() {
		c.Gate.Staying = append(c.Gate.Staying, object.Node{Key: s.Set.RecordKey(), ActsAs: object.AccountOf(s.app.Account)})
	}
	if s.app.Dissolved {
		return
	}
	holds := s.Record.Holds()
	for _, r := range c.Removals {
		switch hold := holds[r.ID]; {
		case r.Asked.Named:
		case hold == changeset.HoldUnread:
			r.Asked.Project.Unread = cmp.Or(s.app.Unreadable, "that may have it")
		case hold == changeset.HoldClaimed:
			r.Asked.Project.Claimed = true
		case hold == "" && s.app.Left:
			r.Asked.Project.MovesTo = "that declares it now"
		}
	}
}

// leaving reports whether all of the set is to go.
func (s *liveSet) leaving() bool { return s.deleting || s.Record.Deleted || s.app.Left }

package admin

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/project/record"
)

// A removal is one go through the deletes of some apps. A preview takes the same steps as the
// real one, and takes each delete that the gate allows for done.
//
// Dependants go first. An object may also be needed by an app that no edge tells of, so the apps
// that have had to hold something get another round for as long as anything goes.
type removal struct {
	*project
	request manage.Request
	census  *census
	graph   graph
	// levels are the apps by their height.
	levels [][]*app
	bySet  map[object.Set]*app
	// confirmed is the preview. It is nil for that itself.
	confirmed *removal
	// synced says that a loop has the lease. The records of the apps that the project still has then stay.
	synced bool
}

// An app is the part of one app in a removal.
type app struct {
	record.App
	steps *manage.App
	// deleted says that a delete has been asked for, now or earlier.
	deleted bool
	// plan is that of its last round, and outcomes are those of all.
	plan     *manage.Plan
	outcomes []changeset.Outcome
	// withheld says that it waits for a dependant.
	withheld, gone bool
	err            error
}

// newRemoval takes the census, and returns a removal of the chosen apps that have something to remove.
func (p *project) newRemoval(ctx context.Context, request manage.Request) (*removal, error) {
	c, err := p.takeCensus(ctx)
	if err != nil {
		return nil, err
	}
	all := p.store.Record.Apps
	r := &removal{project: p, request: request, census: c, graph: graphOf(all), bySet: map[object.Set]*app{}}
	var apps []*app
	for _, entry := range all {
		own, ours := p.recordOf(entry)
		if !ours || !p.chooses(entry) || !request.Delete && !entry.Left && !own.Deleted && len(own.Held)+len(request.Objects) == 0 {
			continue
		}
		a := &app{App: entry, deleted: request.Delete || own.Deleted, err: own.Damage}
		if a.steps, err = p.stepsOf(entry, c, request.Delete); err != nil {
			return nil, err
		}
		c.apps[entry.Set()].leaving = entry.Left || a.deleted
		apps, r.bySet[entry.Set()] = append(apps, a), a
	}
	heights := r.graph.heights(all)
	slices.SortStableFunc(apps, func(a, b *app) int { return cmp.Compare(heights[a.Set()], heights[b.Set()]) })
	r.levels = collections.Runs(apps, func(a *app) int { return heights[a.Set()] })
	return r, nil
}

// stepsOf returns the way to remove the objects of an app.
func (p *project) stepsOf(entry record.App, c *census, deleting bool) (*manage.App, error) {
	r := p.store.Record
	m := manage.Membership{
		Home: p.Namespace, Account: entry.Account(), Left: entry.Left, Dissolved: r.Deleted || deleting && p.Chosen == nil,
		Others:     func(members []*plan.Member) []object.Node { return c.others(entry, members) },
		Finalizing: func() []*plan.Member { return c.finalizing(entry) },
	}
	// Unless a delete has paused it, only to keep a loop from creating the objects again.
	if !r.Deleted || !r.Paused {
		m.Pause = p.store.Pause()
	}
	if i := slices.IndexFunc(r.Apps, func(other record.App) bool { return other.UnreadableSince > 0 }); i >= 0 {
		m.Unreadable = r.Apps[i].Name
	}
	return manage.NewApp(p.Conn, entry.Set(), m)
}

// run takes all rounds.
func (r *removal) run(ctx context.Context) error {
	for first := true; ; first = false {
		before := r.census.progress()
		for _, level := range r.levels {
			due := collections.Filter(level, func(a *app) bool {
				return a.err == nil && !a.gone && (first || a.withheld || a.plan.WaitsForOthers())
			})
			obstacles := make([]string, len(due))
			for i, a := range due {
				obstacles[i] = r.obstacle(a)
			}
			parallel.Requests(len(due), func(i int) { r.step(ctx, due[i], obstacles[i]) })
			if ctx.Err() != nil {
				return ctx.Err()
			}
		}
		if r.census.progress() == before && !r.release(ctx) {
			return ctx.Err()
		}
	}
}

// obstacle names a dependant that has to go before an app does, or returns "".
func (r *removal) obstacle(a *app) string {
	if !a.Left && !a.deleted || len(r.request.Objects) > 0 {
		return ""
	}
	dependant, _ := r.graph.dependant(a.App, func(other record.App) bool {
		// What a delete has held for its data is for the gate to judge.
		if d := r.bySet[other.Set()]; d != nil {
			return r.census.remains(other.Set()) && (d.err != nil || d.plan != nil && d.plan.Failed())
		}
		return r.census.remains(other.Set()) && !r.records[other.Set()].Deleted
	})
	return dependant.Name
}

// step is one round of an app.
func (r *removal) step(ctx context.Context, a *app, obstacle string) {
	p, err := a.steps.Plan(ctx, r.request)
	if a.plan, a.withheld, a.err = p, obstacle != "", err; err != nil {
		if a.gone = a.Left && errors.Is(err, manage.ErrNoSet); a.gone {
			a.err = nil // A loop has seen it emptied.
			r.census.retire(a.Set())
		}
		return
	}
	switch {
	case a.withheld:
		p.Withhold("it goes after the objects of the app " + obstacle + ", which comes after this one")
	case r.confirmed != nil:
		if shown := r.confirmed.bySet[a.Set()]; shown != nil && shown.plan != nil {
			a.err = a.steps.CarryOut(ctx, p, shown.plan)
		} else {
			p.Withhold("it was not among what was confirmed")
		}
	}
	r.census.take(a.Set(), p.Removals)
	if a.note(); r.mayRetire(a) && !p.WaitsForOthers() {
		r.retire(ctx, a)
	}
}

// note adds the outcomes of the last plan. A later round finds terminating what an earlier one has deleted.
func (a *app) note() {
	places := make(map[object.Key]int, len(a.outcomes))
	for i, o := range a.outcomes {
		places[o.Key] = i
	}
	for _, o := range a.plan.Report().Outcomes {
		if i, known := places[o.Key]; !known {
			a.outcomes = append(a.outcomes, o)
		} else if a.outcomes[i].Action != changeset.Deleted {
			a.outcomes[i] = o
		}
	}
}

func (r *removal) mayRetire(a *app) bool {
	return a.err == nil && !a.gone && !a.withheld && (a.Left || a.deleted && !r.synced) && a.plan.Cleared()
}

func (r *removal) retire(ctx context.Context, a *app) {
	if a.gone = true; r.confirmed != nil {
		a.gone, a.err = a.steps.Retire(ctx, a.plan)
		a.note()
	}
	if a.gone {
		r.census.retire(a.Set())
	}
}

// release retires the first of the deleted apps that have only what others need, and reports whether there
// were any. While an app is left that a later command may delete, what that needs stays on record.
func (r *removal) release(ctx context.Context) bool {
	releases := func(a *app) bool { return a != nil && a.deleted && r.mayRetire(a) }
	if slices.ContainsFunc(r.store.Record.Apps, func(other record.App) bool { return r.census.remains(other.Set()) && !releases(r.bySet[other.Set()]) }) {
		return false
	}
	before := r.census.progress()
	for _, level := range r.levels {
		for _, a := range collections.Filter(level, releases) {
			r.retire(ctx, a)
		}
		if r.census.progress() != before {
			return true
		}
	}
	return false
}

// result leaves out the apps of which there is nothing to say.
func (r *removal) result(outcomes func(*app) []changeset.Outcome) Result {
	result := Result{Warnings: slices.Clone(r.census.warnings)}
	for _, a := range slices.Concat(r.levels...) {
		if one := (AppResult{Set: a.Set(), Left: a.Left, Gone: a.gone, Err: a.err}); a.plan != nil || a.err != nil || a.gone {
			one.Outcomes = outcomes(a)
			result.Apps = append(result.Apps, one)
		}
	}
	return result
}

func allOutcomes(a *app) []changeset.Outcome { return a.outcomes }

// toConfirm returns what a person is shown, and reports whether there is anything to ask.
func (r *removal) toConfirm() (_ []AppResult, ask bool) {
	apps := r.result(func(a *app) []changeset.Outcome {
		if a.plan == nil {
			return nil
		}
		outcomes, asks := a.plan.ToConfirm()
		ask = ask || asks
		return outcomes
	}).Apps
	return apps, ask
}

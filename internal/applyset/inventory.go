package applyset

// What a pass writes to the set's record, before and after its work.

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/applyset/charts"
	"github.com/kubetend/tend/internal/applyset/history"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/crdwait"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/revision"
)

// widen records, before the first write, all that a kill at any later moment
// must not lose: where members may appear, which doubts hold, which hooks are due, and
// what is about to be released. It also takes back the holds of what is declared again, or
// tend prune would delete that.
func (p *filePass) widen(ctx context.Context) error {
	if err := p.check.SettleDoubt(); err != nil {
		return err
	}
	p.Released = plan.WithReleases(p.Released, p.Removals)
	if err := p.CheckRoom(inventory.RecordRoom); err != nil {
		return err
	}
	// The applies may yet hold any of these. If its hold were taken back here and
	// recorded again by narrow, each pass would call for the next.
	pending := sets.New[types.UID]()
	for _, r := range collections.Filter(p.Removals, (*plan.Removal).Pending) {
		pending.Insert(r.ID)
	}
	e, last := p.occupied(), p.check.Remembered()
	return p.save(ctx, func(r *inventory.Record) {
		r.Scope = r.Union(e)
		r.Doubts, r.Released = p.remainingDoubts(), p.Released
		if slices.ContainsFunc(p.Steps, p.HookUnsaved) {
			r.Ran = p.RunChanges.Onto(r.Ran)
		}
		r.Charts = charts.Summaries(p.Pass, r.Charts)
		p.app.noteProject(r)
		holds := r.Holds()
		maps.DeleteFunc(holds, func(uid types.UID, _ changeset.Hold) bool { return !pending.Has(uid) })
		r.Held, r.Waiting = inventory.GroupHolds(holds), plan.KeptHistories(r.Waiting, p.Removals)
		if p.Declares() {
			r.Roots, r.LastInput, r.Deleted = p.check.Roots(), last, false
			p.noteBeginning(r)
		}
	})
}

// remainingDoubts also keeps the doubt of other paths for members that cannot be seen yet.
func (p *filePass) remainingDoubts() gate.Doubts {
	d := plan.RemainingDoubts(p.Doubts, p.Removals)
	d.NewRoots = d.NewRoots || p.Doubts.NewRoots && len(p.Listing.Warnings(p.Record.Scope)) > 0
	return d
}

// occupied returns the scope of what is declared and can be written, and of the
// former members that are still there.
func (p *filePass) occupied() cluster.Scope {
	e := cluster.NewScope(p.Set)
	for _, s := range p.Steps {
		if s.Fault == nil && !s.Unreadable() {
			e.Add(s.Key)
		}
	}
	for _, r := range p.Removals {
		if r.Remains() {
			e.Add(r.Key)
		}
	}
	p.addWanted(e)
	return e
}

// narrow records how the pass ended.
func (p *filePass) narrow(ctx context.Context) error {
	e := p.narrowed(ctx)
	problems := slices.Clone(p.Input.Problems)
	for _, s := range p.Steps {
		if s.Outcome.Action == changeset.Failed {
			problems = append(problems, s.Outcome.Problem())
		}
	}
	problems = slices.Concat(problems, changeset.Failures(p.Uninstalls), plan.Failures(p.Removals))
	noteEnd := p.ending()
	edit := func(r *inventory.Record) {
		r.Scope, r.Doubts = e, p.remainingDoubts()
		r.Waiting = plan.NextHistories(plan.KeptHistories(r.Waiting, p.Removals), p.Removals, gate.Mode(p.Options.Prune), r.Holds())
		r.Held, r.Errors = inventory.GroupHolds(plan.HeldAmong(p.Removals)), inventory.RecordedErrors(problems)
		r.Charts = charts.SummariesAfter(p.Pass, r.Charts)
		p.noteProgress(r)
		noteEnd(r)
	}
	err := p.save(ctx, edit)
	// What is missing is only for people to see, and a webhook that the set has just
	// created may refuse ConfigMaps until its pods run.
	if inventory.IsRecordRefusal(err) && !p.store.Changes(func(r *inventory.Record) {
		edit(r)
		r.Missing, r.MoreMissing, r.Log = p.Record.Missing, p.Record.MoreMissing, p.Record.Log
	}) {
		return nil
	}
	return err
}

// narrowed returns the record's scope, less what a fresh look shows to be empty.
// The cache cannot show that: it may lack a create whose answer was lost.
func (p *filePass) narrowed(ctx context.Context) cluster.Scope {
	recorded, e := p.Record.Scope, p.occupied()
	for kind := range p.Listing.Unknown {
		if recorded.Kinds.Has(kind) {
			e.Kinds.Insert(kind)
			e.Namespaces = e.Namespaces.Union(recorded.Namespaces)
		}
	}
	kinds, namespaces := recorded.Kinds.Difference(e.Kinds), recorded.Namespaces.Difference(e.Namespaces)
	if len(kinds)+len(namespaces) == 0 || p.FaultyInput {
		return recorded.Union(e)
	}
	served, err := p.Conn.Rediscover(ctx)
	if err != nil {
		return recorded.Union(e)
	}
	for kind := range kinds {
		if _, err := served.Resource(kind.WithVersion("")); err != nil && crdwait.IsDefined(ctx, p.Conn, kind) {
			return recorded.Union(e)
		}
	}
	for _, dropped := range []cluster.Scope{{Kinds: kinds, Namespaces: recorded.Namespaces}, {Kinds: recorded.Kinds, Namespaces: namespaces}} {
		if len(dropped.Kinds) == 0 || len(dropped.Namespaces) == 0 {
			continue
		}
		second := &prune.Pruner{Cluster: cluster.New(p.Conn, p.Set)}
		c := second.List(ctx, served, dropped, nil)
		if len(c.Unknown) > 0 {
			return recorded.Union(e)
		}
		for _, member := range second.Undeclared(c, nil) {
			e.Add(member.Key)
		}
	}
	return e
}

// noteProgress records what a pass knows even if it was stopped.
func (p *filePass) noteProgress(r *inventory.Record) {
	r.Ran = p.RunsFrom(r.Ran)
	r.Missing, r.MoreMissing = p.missing()
}

// save writes the record, if there is anything to record.
func (p *filePass) save(ctx context.Context, edit func(*inventory.Record)) error {
	// A run that was given a path which does not exist is no news of the set.
	mistyped := !p.Cache.Following() && slices.ContainsFunc(p.Input.Problems, func(e changeset.Problem) bool { return errors.Is(e, fs.ErrNotExist) })
	if !p.Declares() && (mistyped || !p.Record.Exists() && len(p.Removals) == 0) || !p.store.Changes(edit) {
		return nil
	}
	return p.recorder.Save(ctx, edit)
}

func (p *filePass) Begin(ctx context.Context) (bool, error) {
	if err := p.widen(ctx); inventory.IsRecordRefusal(err) && p.Record.Exists() && !p.Record.Deleted {
		p.refusal = err
		p.confineToRecord()
	} else if err != nil {
		return false, err
	}
	history.InheritRuns(ctx, p.Pass)
	return true, nil
}

func (p *filePass) SaveRuns(ctx context.Context) error {
	return p.recorder.Save(ctx, func(r *inventory.Record) { r.Ran = p.RunChanges.Onto(r.Ran) })
}

func (p *filePass) Commit(ctx context.Context, err error) error {
	if err = cmp.Or(p.refusal, err); err == nil || inventory.IsRecordRefusal(err) {
		p.expectMends()
	}
	if err == nil {
		err = p.narrow(ctx)
	}
	switch {
	case err == nil || inventory.IsRecordRefusal(err):
		p.expectRecordMend(err)
	case ctx.Err() != nil:
		p.saveAtExit(ctx, p.recorder, p.noteProgress)
	}
	return err
}

const (
	// maxMissing bounds the missing objects that the record names.
	maxMissing = 200
	// exitTimeout is how long a run that is stopped may take to write its record.
	exitTimeout = 2 * time.Second
)

// missing returns the first of the pass's missing objects, and the number of the rest.
func (p *filePass) missing() (first []inventory.MissingObject, more int) {
	for _, s := range p.Steps {
		switch {
		case s.Present() || !s.Outcome.Pending() && !s.Outcome.Blocked || s.Postponed:
		case len(first) < maxMissing:
			first = append(first, inventory.MissingObject{Object: s.Key.String(), Version: s.GVK.Version, Source: s.Document.Source})
		default:
			more++
		}
	}
	return first, more
}

// RecordErrors records why a run has given up, even if ctx has ended.
func (r *Reconciler) RecordErrors(ctx context.Context, problems []changeset.Problem) {
	r.saveAtExit(ctx, r.store, func(record *inventory.Record) {
		record.Errors = inventory.RecordedErrors(problems)
		if len(problems) > 0 {
			r.note(record, revision.Entry{Result: revision.Failed, Cause: problems[0].Error()})
		}
	})
}

// saveAtExit writes the record although ctx may have ended, unless it has ended
// with the lease. The run has an error already, so another would add nothing.
func (r *fileState) saveAtExit(ctx context.Context, rec recorder, edit func(*inventory.Record)) {
	if !r.store.Record.Exists() || errors.Is(context.Cause(ctx), lease.ErrLost) {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), exitTimeout)
	defer cancel()
	_ = rec.Save(ctx, edit)
}

package admin

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/record"
)

// Options adjust [Prune] and [Delete].
type Options struct {
	// Confirm, if set, is shown all that is about to happen, once. If it returns an error, nothing happens.
	Confirm func([]AppResult) error
	// DryRun only returns what would happen.
	DryRun bool
	// NoHooks skips the delete hooks of charts.
	NoHooks bool
}

// Prune does the deletes that the apps have held, those of dependants first. An app that has left, or
// was deleted, is forgotten once it is empty. It works beside a sync loop.
func Prune(ctx context.Context, t Target, o Options) (Result, error) {
	return remove(ctx, t, manage.Request{NoHooks: o.NoHooks}, o)
}

// Delete removes the apps, dependants first, and holds what takes data with it for [Prune]. Without
// chosen apps it is for the project, whose record and lease go with the last of them.
//
// Beside a sync loop the records stay, paused, so that the loop creates nothing again.
func Delete(ctx context.Context, t Target, o Options) (Result, error) {
	return remove(ctx, t, manage.Request{Delete: true, NoHooks: o.NoHooks}, o)
}

// errSynced says that a sync loop holds the project.
var errSynced = errors.New("a sync loop holds the project")

func remove(ctx context.Context, t Target, request manage.Request, o Options) (Result, error) {
	preview, err := begin(ctx, t, request)
	if err != nil {
		return Result{}, err
	}
	if err := preview.run(ctx); err != nil || o.DryRun {
		return preview.result(allOutcomes), err
	}
	if shown, ask := preview.toConfirm(); ask && o.Confirm != nil {
		if err := o.Confirm(shown); err != nil {
			return Result{}, err
		}
	}
	if !preview.needsLease() {
		return preview.carryOut(ctx, nil)
	}
	var result Result
	claim := lease.Claim{Command: "prune", Blocked: func(h lease.Holder, alive bool) error {
		if alive && h.Command == applyset.CommandSync {
			return fmt.Errorf("%w: %s", errSynced, h)
		}
		return nil
	}}
	if request.Delete {
		claim.Command = "delete"
	}
	err = t.Lease(t.Conn).Hold(ctx, claim, func(ctx context.Context, term *lease.Term) (err error) {
		result, err = preview.carryOut(ctx, term)
		return err
	})
	if !errors.Is(err, errSynced) {
		return result, err
	}
	warning := fmt.Errorf("%w; so what was deleted stays on record, paused. Stop the loop and run the command again, or have it create everything anew with tend resume", err)
	result, err = preview.carryOut(ctx, nil)
	result.Warnings = append(result.Warnings, changeset.Problem{Err: warning})
	return result, err
}

// begin reads the project, and returns a removal that has yet to run.
func begin(ctx context.Context, t Target, request manage.Request) (*removal, error) {
	p, err := open(ctx, t)
	if err != nil {
		return nil, err
	} else if err := p.checkNotPaused(request); err != nil {
		return nil, err
	}
	return p.newRemoval(ctx, request)
}

// checkNotPaused lets pass what an earlier delete has paused. A prune goes on with the apps that are not paused.
func (p *project) checkNotPaused(request manage.Request) error {
	if r := p.store.Record; r.Paused && !r.Deleted {
		return fmt.Errorf("the project %s is paused, so nothing of it is deleted; run tend resume -p first", p.Name)
	}
	for _, app := range p.store.Record.Apps {
		if r, ours := p.recordOf(app); ours && request.Delete && p.chooses(app) && r.Paused && !r.Deleted {
			return fmt.Errorf("the app %s is paused, so nothing is deleted; run tend resume first", app.Name)
		}
	}
	return nil
}

// needsLease reports whether a writer may be about to create what is deleted. None does for an app that has left.
func (r *removal) needsLease() bool {
	return r.store.Record.Deleted || r.request.Delete && r.Chosen == nil || slices.ContainsFunc(r.store.Record.Apps, func(app record.App) bool {
		a := r.bySet[app.Set()]
		return !app.Left && (r.request.Delete && r.chooses(app) || a != nil && a.deleted)
	})
}

// carryOut looks again, and does what a preview has shown. term is nil without the lease.
func (r *removal) carryOut(ctx context.Context, term *lease.Term) (Result, error) {
	synced := term == nil && r.needsLease()
	if r.request.Delete {
		if err := r.announce(ctx, synced); err != nil {
			return Result{}, err
		}
	}
	round := func() (*removal, error) {
		next, err := begin(ctx, r.Target, r.request)
		if err != nil {
			return nil, err
		}
		next.confirmed, next.synced = r, synced
		if err := next.run(ctx); err != nil {
			return next, err
		}
		return next, next.forget(ctx, next.finished(), term != nil)
	}
	done, err := round()
	if done == nil {
		return Result{}, err
	}
	result := done.result(allOutcomes)
	switch {
	case err != nil:
	case term != nil:
		result.Gone, err = done.end(ctx, term)
	case synced && r.request.Delete:
		// The loop may have been creating an object when it was paused.
		_, err = round()
	}
	return result, err
}

// announce records a delete before it begins. It pauses what a loop would create again.
func (r *removal) announce(ctx context.Context, synced bool) error {
	p, err := open(ctx, r.Target)
	if err == nil {
		err = p.checkNotPaused(r.request)
	}
	if err != nil {
		return err
	}
	if synced {
		if err := p.pauseForDelete(ctx); err != nil {
			return err
		}
	}
	return p.store.Save(ctx, func(s *record.State) {
		s.Deleted, s.Apps = s.Deleted || p.Chosen == nil, slices.Clone(s.Apps)
		// What comes after a deleted app must not take that for ready. A loop keeps the progress itself.
		for i, app := range s.Apps {
			if p.chooses(app) && !synced {
				s.Apps[i].Progress = record.Progress{}
			}
		}
	})
}

// finished returns the apps that the project has nothing more to do with.
func (r *removal) finished() sets.Set[object.Set] {
	finished := sets.New[object.Set]()
	for _, app := range r.store.Record.Apps {
		_, ours := r.recordOf(app)
		if a := r.bySet[app.Set()]; a != nil && a.gone || !ours && r.chooses(app) && (app.Left || r.request.Delete || r.store.Record.Deleted) {
			finished.Insert(app.Set())
		}
	}
	return finished
}

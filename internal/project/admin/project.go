package admin

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/words"
)

// A Target is the apps that a command is for.
type Target struct {
	Conn *conn.Conn
	record.Ref
	// Chosen names them. Nil means the whole project.
	Chosen []string
	// only, if set, tells apart the chosen apps of one name.
	only object.Set
}

func (t Target) chooses(app record.App) bool {
	return t.Chosen == nil || slices.Contains(t.Chosen, app.Name) && (t.only == object.Set{} || t.only == app.Set())
}

// A Result is what a command has done, or would do.
type Result struct {
	// Apps are in the order in which they were seen to.
	Apps     []AppResult
	Warnings []changeset.Problem
	// Gone says that nothing is left of the project.
	Gone bool
}

// An AppResult is the part of one app.
type AppResult struct {
	Set object.Set
	// Left says that the project no longer has it, and Gone that nothing is left of it.
	Left, Gone bool
	changeset.Report
	Err error
}

// A project is the records of a project and of its apps, as they were at one moment.
type project struct {
	Target
	store   *record.Store
	records map[object.Set]inventory.SetRecord
}

// open reads a project that exists, and has all the chosen apps.
func open(ctx context.Context, t Target) (*project, error) {
	store, err := record.OpenExisting(ctx, t.Conn, t.Ref)
	if err != nil {
		return nil, err
	}
	unknown := sets.New(t.Chosen...)
	for _, app := range store.Record.Apps {
		unknown.Delete(app.Name)
	}
	if len(unknown) > 0 {
		return nil, fmt.Errorf("the project has no app %s on record in this cluster; tend status -p lists them", words.List(sets.List(unknown)))
	}
	records, err := record.Sets(ctx, t.Conn, store.Record.Apps)
	return &project{t, store, records}, err
}

// recordOf returns that of an app, and reports whether the project has anything to do with the set. It
// has not if that is yet to be created or to join, or has been applied by itself or by another project since.
func (p *project) recordOf(app record.App) (inventory.SetRecord, bool) {
	r, exists := p.records[app.Set()]
	return r, exists && (r.Damage != nil || r.Project == p.String() || app.Set() == p.only)
}

// forget takes some apps out of the project's record. Without the lease, one that the project has taken back since stays.
func (p *project) forget(ctx context.Context, apps sets.Set[object.Set], leased bool) error {
	if len(apps) == 0 {
		return nil
	}
	return p.store.Save(ctx, func(s *record.State) {
		s.Apps = collections.Filter(s.Apps, func(app record.App) bool { return !apps.Has(app.Set()) || !leased && !app.Left })
	})
}

// end deletes the record and the lease of a project that has been deleted, if it has no app left.
func (p *project) end(ctx context.Context, term *lease.Term) (gone bool, _ error) {
	r := p.store.Record
	if !r.Deleted || len(r.Apps) > 0 {
		return false, nil
	}
	_, err := p.Conn.Delete(ctx, p.Address(), conn.DeleteOptions{UID: r.Meta.UID, ResourceVersion: r.Meta.ResourceVersion})
	if err != nil && !apierrors.IsNotFound(err) {
		return false, fmt.Errorf("delete the record of the project: %w", err)
	}
	term.Discard()
	return true, nil
}

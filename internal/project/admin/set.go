package admin

// The commands for one set, which may be an app.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/record"
)

// PruneSet is [manage.Prune] for a set alone, and [Prune] for an app.
func PruneSet(ctx context.Context, c *conn.Conn, set object.Set, objects []string, o manage.RemoveOptions) (changeset.Report, error) {
	found, err := findApp(ctx, c, set)
	switch {
	case found == nil && (err == nil || o.NoHooks && errors.Is(err, errOrphan)):
		return manage.Prune(ctx, c, set, objects, o)
	case err != nil:
		return changeset.Report{}, err
	}
	return found.remove(ctx, manage.Request{Objects: objects, NoHooks: o.NoHooks}, o)
}

// DeleteSet is [manage.Delete] for a set alone, and [Delete] for an app. It refuses one that its project still has.
func DeleteSet(ctx context.Context, c *conn.Conn, set object.Set, o manage.RemoveOptions) (changeset.Report, error) {
	found, err := findApp(ctx, c, set)
	switch {
	case found == nil && (err == nil || o.NoHooks && errors.Is(err, errOrphan)):
		return manage.Delete(ctx, c, set, o)
	case err != nil:
		return changeset.Report{}, err
	case !found.entry.Left && !found.deleted:
		return changeset.Report{}, fmt.Errorf("the set %s is an app of the project %s in the namespace %s, which would create it again; "+
			"take it out of the project's file and run tend prune, or run tend delete -p PROJECT %[1]s", set.Name, found.Name, found.Namespace)
	}
	return found.remove(ctx, manage.Request{Delete: true, NoHooks: o.NoHooks}, o)
}

// RerunInSet is [manage.Rerun.InSet], with the care for an app that [PruneSet] takes.
func RerunInSet(ctx context.Context, c *conn.Conn, set object.Set, r manage.Rerun) (changeset.Outcome, error) {
	found, err := findApp(ctx, c, set)
	if err != nil {
		return changeset.Outcome{}, err
	} else if found == nil {
		return r.InSet(ctx, c, set)
	}
	p, err := open(ctx, found.Target)
	if err != nil {
		return changeset.Outcome{}, err
	}
	all, err := p.takeCensus(ctx)
	if err != nil {
		return changeset.Outcome{}, err
	}
	steps, err := p.stepsOf(found.entry, all, false)
	if err != nil {
		return changeset.Outcome{}, err
	}
	return steps.Rerun(ctx, r)
}

// A foundApp is a set that a project has.
type foundApp struct {
	Target
	entry   record.App
	deleted bool
}

var errOrphan = errors.New("so the rights that it has are unknown; apply the project again, or use your own with tend prune or tend delete and --no-hooks")

// findApp returns nil for a set that is alone, or does not exist.
//
// A tenant may be able to write the set's record, and the record of a chart with its delete hooks. Were it
// taken at its word that the set is alone, those would run with the caller's rights. So a project that gives
// the set an account counts whatever the set's record says, as far as the caller may list the projects.
func findApp(ctx context.Context, c *conn.Conn, set object.Set) (*foundApp, error) {
	own, err := inventory.NewConfigMap(c, set)
	if err != nil {
		return nil, err
	} else if err := own.Load(ctx); err != nil || !own.Record.Exists() {
		return nil, err
	}
	refs, err := record.List(ctx, c, "")
	if err != nil && !apierrors.IsForbidden(err) {
		return nil, fmt.Errorf("list the projects: %w", err)
	}
	named := own.Record.Project
	if ref := record.ParseRef(named); named != "" && !slices.Contains(refs, ref) {
		refs = append(refs, ref)
	}
	var found []*foundApp
	for _, ref := range refs {
		store, err := record.Open(ctx, c, ref)
		// Another project's damaged record must not stop the commands for all sets.
		if err != nil && (ref.String() == named || !errors.Is(err, record.ErrUnusable) && !apierrors.IsForbidden(err)) {
			return nil, fmt.Errorf("the set %s may be an app of the project %s: %w", set.Name, ref, err)
		}
		if entry, ok := store.Record.Find(own.Set); ok && (ref.String() == named || entry.ServiceAccount != "") {
			found = append(found, &foundApp{Target{c, ref, []string{set.Name}, own.Set}, entry, own.Record.Deleted || store.Record.Deleted})
		}
	}
	switch {
	case len(found) > 1:
		return nil, fmt.Errorf("the projects %s and %s both have the set %s on record; say which you mean with -p", found[0].Ref, found[1].Ref, set.Name)
	case len(found) == 1:
		return found[0], nil
	case named != "":
		return nil, fmt.Errorf("the set %s is an app of the project %s, which has no record of it, %w", set.Name, named, errOrphan)
	}
	return nil, nil
}

// remove runs a removal of the one app, and reports it as that of a set.
func (f *foundApp) remove(ctx context.Context, request manage.Request, o manage.RemoveOptions) (report changeset.Report, _ error) {
	options := Options{DryRun: o.DryRun}
	if o.Confirm != nil {
		options.Confirm = func(apps []AppResult) error { return o.Confirm(apps[0].Outcomes) }
	}
	result, err := remove(ctx, f.Target, request, options)
	for _, app := range result.Apps {
		report, err = app.Report, cmp.Or(err, app.Err)
	}
	report.Warnings = append(report.Warnings, result.Warnings...)
	return report, err
}

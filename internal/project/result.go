package project

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/apps"
	"github.com/kubetend/tend/internal/project/files"
)

// A Result is the outcome of a run in one cluster.
type Result struct {
	Revision string
	// Apps are the chosen ones, by name. Those that have left the project come last.
	Apps []AppResult
}

// An AppResult is the outcome of a run for one app.
type AppResult struct {
	Set object.Set
	// Path is as the project has it. It is empty for an app that has Left.
	Path string
	Left bool
	changeset.Report
	// Err is what kept it from starting, or from going on.
	Err error
}

// OK reports that no app has failed, or held a delete on suspicion.
func (r Result) OK() bool {
	return !slices.ContainsFunc(r.Apps, func(a AppResult) bool { return a.Err != nil || !a.OK() })
}

// open reads a project for one run.
func open(ctx context.Context, c apps.Config) (*apps.Group, files.Snapshot, apps.Update, error) {
	snapshot, err := c.Source.Read(ctx)
	if err = cmp.Or(err, snapshot.Err); err != nil {
		return nil, snapshot, apps.Update{}, err
	}
	g, err := apps.Open(ctx, c)
	if err != nil {
		return nil, snapshot, apps.Update{}, err
	}
	update := g.Update(snapshot)
	if update.Err != nil {
		g.Close()
	}
	return g, snapshot, update, update.Err
}

// each calls f for each of some things, all at once. The group's lanes bound the work.
func each[T any](all []T, f func(int, T)) {
	var wg sync.WaitGroup
	for i, one := range all {
		wg.Go(func() { f(i, one) })
	}
	wg.Wait()
}

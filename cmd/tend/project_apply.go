package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/report"
	"github.com/kubetend/tend/internal/applyset/render"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/project"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/words"
)

// applyProject does the work of apply -p and diff -p, cluster by cluster, and reports it.
func (a *app) applyProject(ctx context.Context, chosen []string, flags fileFlags, dryRun bool, exit func(apply.Result, error) exitCode) error {
	options, err := flags.projectOptions()
	if err != nil {
		return err
	}
	if err := a.notify.Validate(); err != nil {
		return err
	}
	fail := func(err error) exitCode {
		a.printer().Project(nil, err)
		return exit(apply.Result{}, err)
	}
	p, err := a.openProject(ctx, options)
	if err != nil {
		return fail(err)
	}
	defer p.Close()
	stops, err := a.stopsOf(ctx, p, chosen)
	if err != nil {
		return fail(err)
	}
	var (
		runs []report.ProjectRun
		code exitCode
	)
	for i, stop := range stops {
		run := report.ProjectRun{Project: p.Spec().Name, Cluster: stop.Name, DryRun: dryRun, NotReached: code == exit(apply.Result{}, errNotReached)}
		if !run.NotReached {
			// A later cluster gets only what an earlier one has been ready with.
			options := flags.passOptions()
			options.Wait = options.Wait || !dryRun && i < len(stops)-1
			a.runAt(ctx, p, stop, options, &run)
			code = max(code, exit(apply.Result{}, run.Err))
		}
		for _, app := range run.Apps {
			code = max(code, exit(app.Result, app.Err))
		}
		a.printer().Cluster(run)
		runs = append(runs, run)
	}
	a.printer().Project(runs, nil)
	return code
}

// errNotReached stands for any failure, to ask a command for the exit code of that.
var errNotReached = errors.New("not reached")

// A stop is a cluster, with the chosen apps that it has. Those are nil for all.
type stop struct {
	spec.Cluster
	chosen []string
}

// stopsOf returns the clusters to go through. It leaves out those that have none of the chosen apps.
func (a *app) stopsOf(ctx context.Context, p *files.Project, chosen []string) (stops []stop, _ error) {
	clusters, err := a.clustersOf(p.Spec())
	if err != nil {
		return nil, err
	}
	unknown := sets.New(chosen...)
	for _, cluster := range clusters {
		if chosen == nil || len(clusters) == 1 {
			stops, unknown = append(stops, stop{cluster, chosen}), nil
			continue
		}
		snapshot, err := p.For(files.Target{Cluster: cluster.Name}).Read(ctx)
		if err = cmp.Or(err, snapshot.Err); err != nil {
			return nil, err
		}
		has := collections.Filter(chosen, func(name string) bool {
			return slices.ContainsFunc(snapshot.Apps, func(app *files.App) bool { return app.Name == name })
		})
		if unknown.Delete(has...); len(has) > 0 {
			stops = append(stops, stop{cluster, has})
		}
	}
	if len(unknown) > 0 {
		return nil, fmt.Errorf("the project has no app %s in any cluster", words.List(sets.List(unknown)))
	}
	return stops, nil
}

// runAt applies or compares the project in one cluster, and leaves the outcome in run.
func (a *app) runAt(ctx context.Context, p *files.Project, stop stop, options changeset.Options, run *report.ProjectRun) {
	var result project.Result
	var lost []apply.Error
	result, run.Err = atSite(ctx, a, p.Spec(), stop.Cluster, func(ctx context.Context, s site, deadline *deadline) (project.Result, error) {
		if run.Context = s.inUse; run.DryRun {
			return project.Diff(ctx, s.config(p, options, stop.chosen))
		}
		resume := deadline.pause()
		err := a.confirmSite(ctx, s)
		if resume(); err != nil {
			return project.Result{}, err
		}
		progress := a.console.Err.Progress(strings.TrimSpace("applying " + s.Name))
		defer progress.Close()
		options.Progress = func(p changeset.Progress) { progress.Update(p.Done, p.Total, p.Waiting) }
		result, lost, err = a.applyAt(ctx, s, s.config(p, options, stop.chosen))
		return result, err
	})
	a.printer().Warn(lost)
	describe(run, result)
}

// describe puts the result of a run in its report.
func describe(run *report.ProjectRun, result project.Result) {
	run.Revision = result.Revision
	for _, app := range result.Apps {
		run.Apps = append(run.Apps, report.AppRun{
			Run:       report.Run{Result: apply.Report(app.Report.Seal()).Result(), Set: app.Set.Name, Cluster: run.Cluster, DryRun: run.DryRun, Err: app.Err},
			Namespace: app.Set.Namespace, Path: app.Path, Left: app.Left,
		})
	}
}

// renderProject does the work of render -p, and reports it.
func (a *app) renderProject(ctx context.Context, chosen []string, flags fileFlags, o apply.RenderOptions, offline bool) error {
	options, err := flags.projectOptions()
	if err != nil {
		return err
	}
	all, err := a.renderings(ctx, options, func(ctx context.Context, p *files.Project, s site) ([]project.Rendering, error) {
		return project.Render(ctx, s.config(p, flags.passOptions(), chosen), render.Options(o))
	}, offline)
	var rendering apply.Rendering
	for _, app := range all {
		place := func(source string) string { return report.SourceIn(app.Set.Name, app.Path, source) }
		for _, d := range app.Documents {
			d.Source = place(d.Source)
			rendering.Objects = append(rendering.Objects, apply.Object(d))
		}
		if app.Err != nil {
			app.Problems = append(app.Problems, changeset.Problem{Err: app.Err})
		}
		for _, p := range app.Problems {
			rendering.Errors = append(rendering.Errors, apply.Error{Source: place(p.Source), Line: p.Line, Err: p.Err})
		}
		for _, p := range app.Warnings {
			rendering.Warnings = append(rendering.Warnings, apply.Error{Source: place(p.Source), Line: p.Line, Err: p.Err})
		}
	}
	if a.printer().Rendering(rendering, err); len(rendering.Errors) > 0 {
		return exitFailed
	}
	return exitFor(err)
}

// renderings opens the project, and calls work for its one cluster. If offline, the site has no connection.
func (a *app) renderings(ctx context.Context, options files.Options, work func(context.Context, *files.Project, site) ([]project.Rendering, error), offline bool) ([]project.Rendering, error) {
	p, err := a.openProject(ctx, options)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	cluster, err := a.oneClusterOf(p.Spec())
	switch {
	case err != nil:
		return nil, err
	case offline:
		return withoutCluster(ctx, a, "", func(ctx context.Context, t target) ([]project.Rendering, error) {
			ref := record.Ref{Name: p.Spec().Name, Namespace: cmp.Or(a.cluster.namespace, p.Spec().Namespace, t.set.Namespace)}
			return work(ctx, p, site{Cluster: cluster, ref: ref})
		})
	}
	return atSite(ctx, a, p.Spec(), cluster, func(ctx context.Context, s site, _ *deadline) ([]project.Rendering, error) {
		return work(ctx, p, s)
	})
}

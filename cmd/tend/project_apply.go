package main

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/report"
	"github.com/kubetend/tend/internal/applyset/render"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/project"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/project/sites"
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
	route, err := a.choice().Route(ctx, p, chosen)
	if err != nil {
		return fail(err)
	}
	var (
		runs []report.ProjectRun
		code exitCode
	)
	tell := func(run report.ProjectRun) {
		a.printer().Cluster(run)
		runs = append(runs, run)
	}
	notReached := route.Walk(func(stop sites.Stop, gates bool) (failed bool) {
		run, options := report.ProjectRun{Project: p.Spec().Name, Cluster: stop.Name, DryRun: dryRun}, flags.passOptions()
		options.Wait = options.Wait || gates && !dryRun
		a.runAt(ctx, p, stop, options, &run)
		code = max(code, exit(apply.Result{}, run.Err))
		for _, app := range run.Apps {
			code = max(code, exit(app.Result, app.Err))
		}
		tell(run)
		return code == exit(apply.Result{}, errAnyFailure)
	})
	for _, stop := range notReached {
		tell(report.ProjectRun{Project: p.Spec().Name, Cluster: stop.Name, DryRun: dryRun, NotReached: true})
	}
	a.printer().Project(runs, nil)
	return code
}

// errAnyFailure is there to ask a command for the exit code of a failure.
var errAnyFailure = errors.New("failed")

// runAt applies or compares the project in one cluster, and leaves the outcome in run.
func (a *app) runAt(ctx context.Context, p *files.Project, stop sites.Stop, options changeset.Options, run *report.ProjectRun) {
	var result project.Result
	var lost []apply.Error
	result, run.Err = atSite(ctx, a, p.Spec(), stop.Cluster, func(ctx context.Context, s sites.Site, deadline *deadline) (project.Result, error) {
		if run.Context = s.InUse; run.DryRun {
			result, err := project.Diff(ctx, s.Config(p, options, stop.Chosen))
			return withCauses(ctx, result), err
		}
		resume := deadline.pause()
		err := a.confirmSite(ctx, s)
		if resume(); err != nil {
			return project.Result{}, err
		}
		progress := a.console.Err.Progress(strings.TrimSpace("applying " + s.Name))
		defer progress.Close()
		options.Progress = func(p changeset.Progress) { progress.Update(p.Done, p.Total, p.Waiting) }
		result, lost, err = a.applyAt(ctx, s, s.Config(p, options, stop.Chosen))
		return withCauses(ctx, result), err
	})
	a.printer().Warn(lost)
	describe(run, result)
}

// withCauses is [withCause] for the error of each app.
func withCauses(ctx context.Context, result project.Result) project.Result {
	for i, app := range result.Apps {
		result.Apps[i].Err = withCause(ctx, app.Err)
	}
	return result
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
	all, err := a.renderings(ctx, options, func(ctx context.Context, p *files.Project, s sites.Site) ([]project.Rendering, error) {
		return project.Render(ctx, s.Config(p, flags.passOptions(), chosen), render.Options(o))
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
func (a *app) renderings(ctx context.Context, options files.Options, work func(context.Context, *files.Project, sites.Site) ([]project.Rendering, error), offline bool) ([]project.Rendering, error) {
	p, err := a.openProject(ctx, options)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	cluster, err := a.choice().One(p.Spec())
	switch {
	case err != nil:
		return nil, err
	case offline:
		return withoutCluster(ctx, a, "", func(ctx context.Context, t target) ([]project.Rendering, error) {
			ref := record.Ref{Name: p.Spec().Name, Namespace: cmp.Or(a.cluster.namespace, p.Spec().Namespace, t.set.Namespace)}
			return work(ctx, p, sites.Site{Cluster: cluster, Ref: ref})
		})
	}
	return atSite(ctx, a, p.Spec(), cluster, func(ctx context.Context, s sites.Site, _ *deadline) ([]project.Rendering, error) {
		return work(ctx, p, s)
	})
}

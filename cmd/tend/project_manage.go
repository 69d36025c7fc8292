package main

// prune, delete, pause and resume, for a project.

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/report"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/project/admin"
	"github.com/kubetend/tend/internal/project/sites"
)

// inOneCluster runs a command that writes to the one cluster of a project, once that is known to be the right one.
func inOneCluster[R any](ctx context.Context, a *app, chosen []string, work func(context.Context, sites.Site, admin.Target, *deadline) (R, error)) (none R, _ error) {
	p, err := a.projectSpec(ctx)
	if err != nil {
		return none, err
	}
	cluster, err := a.choice().One(p)
	if err != nil {
		return none, err
	}
	return atSite(ctx, a, p, cluster, func(ctx context.Context, s sites.Site, deadline *deadline) (R, error) {
		resume := deadline.pause()
		err := a.confirmSite(ctx, s)
		if resume(); err != nil {
			return none, err
		}
		return work(ctx, s, admin.Target{Conn: s.Conn, Ref: s.Ref, Chosen: chosen}, deadline)
	})
}

// A projectRemoval is prune -p or delete -p.
type projectRemoval struct {
	// question is a format for the number of objects, that of apps, and the project.
	question string
	remove   func(context.Context, admin.Target, admin.Options) (admin.Result, error)
}

// removeFromProject does the work of a projectRemoval, and reports it.
func (a *app) removeFromProject(ctx context.Context, chosen []string, how projectRemoval, options admin.Options) error {
	run := report.ProjectRun{DryRun: options.DryRun}
	result, err := inOneCluster(ctx, a, chosen, func(ctx context.Context, s sites.Site, t admin.Target, deadline *deadline) (admin.Result, error) {
		run.Project, run.Cluster, run.Context = t.Name, s.Name, s.InUse
		progress := a.console.Err.Progress("deleting")
		defer progress.Close()
		options.Confirm = func(plan []admin.AppResult) error {
			if !a.project.yes {
				if err := a.confirmApps(ctx, s, deadline, how.question, plan); err != nil {
					return err
				}
			}
			progress.Update(0, 0, "")
			return nil
		}
		return how.remove(ctx, t, options)
	})
	run.Apps, run.Gone, run.Err = appRuns(result.Apps, options.DryRun), result.Gone, err
	run.Warnings = apply.Report(changeset.Report{Warnings: result.Warnings}.Seal()).Result().Warnings
	a.printer().Cluster(run)
	a.printer().Project([]report.ProjectRun{run}, nil)
	switch {
	case errors.Is(err, errNoTerminal):
		return exitWrongCall
	case slices.ContainsFunc(run.Apps, func(app report.AppRun) bool { return runExit(app.Result, app.Err) != exitOK }):
		return exitFailed
	}
	return exitFor(err)
}

func appRuns(apps []admin.AppResult, dryRun bool) []report.AppRun {
	runs := make([]report.AppRun, len(apps))
	for i, app := range apps {
		runs[i] = report.AppRun{
			Run:       report.Run{Result: apply.Report(app.Report.Seal()).Result(), Set: app.Set.Name, DryRun: dryRun, Err: app.Err},
			Namespace: app.Set.Namespace, Left: app.Left, Gone: app.Gone,
		}
	}
	return runs
}

// confirmApps shows the plan, and returns nil if a person agrees to it.
func (a *app) confirmApps(ctx context.Context, s sites.Site, deadline *deadline, question string, plan []admin.AppResult) error {
	defer deadline.pause()()
	deletes := a.printer().AppPlans(appRuns(plan, true))
	project := s.Ref.Name + " in namespace " + s.Ref.Namespace
	if s.Name != "" {
		project += " of " + s.Name
	}
	return a.askToDelete(ctx, fmt.Sprintf(question, report.Count(deletes, "object"), report.Count(len(plan), "app"), project+a.printer().InContext()))
}

// pauseProject does the work of pause -p or, if paused is false, of resume -p, and reports it.
func (a *app) pauseProject(ctx context.Context, chosen []string, paused bool) error {
	done, err := inOneCluster(ctx, a, chosen, func(ctx context.Context, _ sites.Site, t admin.Target, _ *deadline) (changeset.Report, error) {
		return admin.SetPaused(ctx, t, paused)
	})
	result := apply.Report(done.Seal()).Result()
	a.printer().PausedApps(report.Run{Result: result, Err: err}, paused)
	return runExit(result, err)
}

package report

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/source/location"
)

// A ProjectRun is the outcome of a command for the apps of a project in one cluster.
type ProjectRun struct {
	// Cluster and Context may be empty.
	Project, Cluster, Context string
	Revision                  string
	DryRun                    bool
	Apps                      []AppRun
	// Warnings are those of no one app, and Gone says that nothing is left of the project.
	Warnings []apply.Error
	Gone     bool
	// Err is what ended the run early, and NotReached says that it did not start, as an earlier cluster has failed.
	Err        error
	NotReached bool
}

// An AppRun is the outcome for one app.
type AppRun struct {
	Run
	Namespace string
	// Path is as the project has it. It is empty for an app that has Left.
	Path string
	Left bool
	// Gone says that nothing is left of it.
	Gone bool
}

// SourceIn returns how a file of an app is named among those of the whole project: from the
// project's folder if it lies below that, and otherwise by the app.
func SourceIn(app, appPath, source string) string {
	switch {
	case appPath == "" || location.IsURL(appPath):
		return path.Join(app, source)
	case path.Base(appPath) == source:
		return appPath
	}
	return path.Join(appPath, source)
}

// placed returns the run with the sources named as [SourceIn] does.
func (a AppRun) placed() Run {
	r := a.Run
	r.Changes = slices.Clone(r.Changes)
	for i, c := range r.Changes {
		r.Changes[i].Source = SourceIn(a.Set, a.Path, c.Source)
	}
	place := func(e apply.Error) apply.Error {
		e.Source = SourceIn(a.Set, a.Path, e.Source)
		return e
	}
	if r.Errors, r.Warnings = array(r.Errors, place), array(r.Warnings, place); r.Err != nil {
		r.Err = fmt.Errorf("the app %s: %w", a.Set, r.Err)
	}
	return r
}

// Cluster reports on one cluster as soon as that is done, unless the format needs all of them.
func (p Printer) Cluster(r ProjectRun) {
	if p.JSON || p.Markdown {
		return
	}
	total := Run{DryRun: r.DryRun}
	for _, app := range r.Apps {
		run := app.placed()
		total.Changes, total.Errors = append(total.Changes, run.Changes...), append(total.Errors, run.Errors...)
		if run.Err != nil {
			total.Errors = append(total.Errors, apply.Error{Err: run.Err})
		}
		// A person wants to see the few apps that have something to say.
		if p.Out.Terminal() && !app.Gone && run.Err == nil && len(run.Errors)+len(run.Warnings) == 0 && len(having(apply.Unchanged, run.Changes)) == len(run.Changes) {
			continue
		}
		p.objects(run)
		if len(run.Changes) > 0 || app.Gone {
			p.Out.Line(titled(app.title(), withEnd(counts(run), app.Gone, r.DryRun))...)
		}
	}
	total.Err, p.Context = r.Err, r.Context
	switch p.problems(r.Warnings, nil, r.Err); {
	case r.NotReached:
		p.Out.Line(titled(r.title(), []console.Span{console.Yellow("not touched, as an earlier cluster has failed")})...)
	case r.Err == nil || len(r.Apps) > 0:
		spans := append([]console.Span{console.Plain(Count(len(r.Apps), "app"))}, counts(total)...)
		p.Out.Line(append(titled(r.title(), withEnd(spans, r.Gone, false)), console.Plain(p.InContext()))...)
	}
}

// withEnd adds to some counts that an app, or a project, is no more.
func withEnd(counts []console.Span, gone, dryRun bool) []console.Span {
	switch {
	case !gone:
		return counts
	case dryRun:
		return append(counts, console.Red("to be removed"))
	}
	return append(counts, console.Red("removed"))
}

// AppPlans is [Printer.Plan] for some apps.
func (p Printer) AppPlans(apps []AppRun) (deletes int) {
	for _, app := range apps {
		p.Err.Line(console.Bold(app.title()))
		deletes += p.Plan(app.Changes)
		p.problems(nil, nil, app.Err)
	}
	return deletes
}

func (a AppRun) title() string {
	if a.Left {
		return "App " + a.Set + ", which has left:"
	}
	return "App " + a.Set + ":"
}

func (r ProjectRun) title() string {
	title := "Project " + r.Project
	if r.Cluster != "" {
		title += " in " + r.Cluster
	}
	if r.Revision != "" {
		title += " at " + revision.Short(r.Revision)
	}
	if r.DryRun {
		title += " (dry run)"
	}
	return title + ":"
}

// Project ends the report of a command, after each [Printer.Cluster]. fatal is why it has not come to any.
func (p Printer) Project(runs []ProjectRun, fatal error) {
	switch {
	case p.JSON:
		p.problems(nil, nil, fatal)
		p.Out.JSON(struct {
			Clusters []clusterJSON `json:"clusters"`
			Errors   []errorJSON   `json:"errors"`
		}{array(runs, p.newClusterJSON), errorsJSON(nil, fatal)})
	case p.Markdown && fatal != nil:
		p.Comment([]Run{{DryRun: true, Err: fatal}})
	case p.Markdown:
		var all []Run
		for _, r := range runs {
			if all = append(all, array(r.Apps, AppRun.placed)...); r.NotReached {
				r.Err = errors.New("not compared, as an earlier cluster has failed")
			}
			if r.Err != nil {
				all = append(all, Run{Cluster: cmp.Or(r.Cluster, r.Project), DryRun: true, Err: r.Err})
			}
		}
		p.Comment(all)
	default:
		p.problems(nil, nil, fatal)
	}
}

type clusterJSON struct {
	Name     string      `json:"name"`
	Context  string      `json:"context"`
	Revision string      `json:"revision"`
	Reached  bool        `json:"reached"`
	Apps     []appJSON   `json:"apps"`
	Errors   []errorJSON `json:"errors"`
}

type appJSON struct {
	Name      string       `json:"name"`
	Namespace string       `json:"namespace"`
	Left      bool         `json:"left"`
	Objects   []changeJSON `json:"objects"`
	Errors    []errorJSON  `json:"errors"`
}

func (p Printer) newClusterJSON(r ProjectRun) clusterJSON {
	p.problems(r.Warnings, nil, r.Err)
	return clusterJSON{r.Cluster, r.Context, r.Revision, !r.NotReached, array(r.Apps, func(a AppRun) appJSON {
		run := a.placed()
		p.problems(run.Warnings, nil, run.Err)
		return appJSON{a.Set, a.Namespace, a.Left, array(run.Changes, newChangeJSON), errorsJSON(run.Errors, run.Err)}
	}), errorsJSON(nil, r.Err)}
}

package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/record"
)

// A Run is the outcome of a command that changes a set, or shows how it would.
type Run struct {
	apply.Result
	Set string
	// Cluster names the cluster of a project, if it has several.
	Cluster string
	DryRun  bool
	// Err is what ended the run early, if anything did.
	Err error
}

// Run reports the objects, then the problems, then a summary.
func (p Printer) Run(r Run) {
	if p.JSON {
		p.runJSON(r)
		return
	} else if p.Markdown {
		p.Comment([]Run{r})
		return
	}
	if p.objects(r); r.Err == nil || len(r.Changes) > 0 {
		p.Out.Line(append(summary(r), console.Plain(p.InContext()))...)
	}
}

// objects reports the objects of a run, and then its problems.
func (p Printer) objects(r Run) {
	// A program gets the actions in the words that JSON has, in a dry run too.
	l := listing{out: p.Out, pending: r.DryRun && p.Out.Terminal()}
	changes := r.Changes
	if r.DryRun {
		changes = l.diffs(changes)
	}
	if p.Out.Terminal() {
		l.digest(changes)
	} else {
		for _, c := range changes {
			l.change(c)
		}
	}
	p.problems(r.Warnings, p.errorsOf(r), r.Err)
}

// Plan shows on Err what a person is asked to confirm, and returns the number of
// deletes. Each has a line of its own, however many there are.
func (p Printer) Plan(plan []apply.Change) int {
	listing{out: p.Err, pending: true}.digest(plan)
	return len(having(apply.Deleted, plan))
}

// Paused reports a run of pause or, if paused is false, of resume. With no
// objects, it concerned the whole set.
func (p Printer) Paused(r Run, paused bool, objects []string) {
	p.pauses(r, paused, func(c apply.Change) string {
		if len(objects) == 0 {
			return "set " + r.Set
		}
		return c.Object()
	})
}

// PausedApps is [Printer.Paused] for the record of a project, or those of some of its apps.
func (p Printer) PausedApps(r Run, paused bool) {
	p.pauses(r, paused, func(c apply.Change) string {
		if project, ok := record.NameOf(c.Name); ok {
			return "project " + project
		}
		return "app " + strings.TrimPrefix(c.Name, object.ManagerPrefix)
	})
}

func (p Printer) pauses(r Run, paused bool, nameOf func(apply.Change) string) {
	if p.JSON {
		p.runJSON(r)
		return
	}
	style, verb := console.Green, "resumed"
	if paused {
		style, verb = console.Yellow, "paused"
	}
	out := listing{out: p.Out}
	for _, c := range r.Changes {
		switch name := nameOf(c); c.Action {
		case apply.Configured:
			out.worded(style, verb, name, c.Source, "")
		case apply.Unchanged:
			out.worded(console.Plain, string(c.Action), name, c.Source, c.Message)
		default:
			out.change(c)
		}
	}
	p.problems(r.Warnings, p.errorsOf(r), r.Err)
}

// Rerun reports what tend rerun did about a Job, or why it failed.
func (p Printer) Rerun(job apply.Change, done bool, err error) {
	switch out := (listing{out: p.Out}); {
	case p.JSON && err != nil:
		p.runJSON(Run{Err: err})
	case p.JSON:
		p.runJSON(Run{Result: apply.Result{Changes: []apply.Change{job}}})
	case err != nil:
		p.Fatal(err)
	case done:
		out.worded(console.Green, "accepted", job.Object(), job.Source, job.Message)
	default:
		out.worded(console.Cyan, "reset", job.Object(), job.Source, job.Message)
	}
}

// errorsOf returns the run's errors and its failed objects. On a terminal, many
// objects that failed alike make one error.
func (p Printer) errorsOf(r Run) []apply.Error {
	errs := slices.Clone(r.Errors)
	for _, alike := range groupBy(having(apply.Failed, r.Changes), messageOf) {
		if p.Err.Terminal() && len(alike) > foldAbove {
			errs = append(errs, failure(alike[0], " and "+Count(len(alike)-1, "other object")))
			continue
		}
		for _, c := range alike {
			errs = append(errs, failure(c, ""))
		}
	}
	return errs
}

func failure(c apply.Change, others string) apply.Error {
	key := object.Key{GroupKind: c.Kind.GroupKind(), Namespace: c.Namespace, Name: c.Name}
	err := fmt.Errorf("%s%s: %s", key.Title(), others, c.Message)
	return apply.Error{Source: c.Source, Line: c.Line, Err: err}
}

func messageOf(c apply.Change) string { return c.Message }

func counts(r Run) (counts []console.Span) {
	for _, action := range actions() {
		if n := len(having(action, r.Changes)); n > 0 {
			style, word := show(action, r.DryRun)
			counts = append(counts, style(fmt.Sprintf("%d %s", n, word)))
		}
	}
	if n := len(r.Errors); n > 0 {
		counts = append(counts, console.Red(Count(n, "error")))
	}
	if r.Err != nil {
		counts = append(counts, console.Red("stopped early"))
	}
	if len(counts) == 0 {
		counts = append(counts, console.Plain("nothing to do"))
	}

	return counts
}

func summary(r Run) []console.Span {
	title := "Set " + r.Set + ":"
	if r.DryRun {
		title = "Set " + r.Set + " (dry run):"
	}
	return titled(title, counts(r))
}

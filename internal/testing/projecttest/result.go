package projecttest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/kubetend/tend/internal/project"
	"github.com/kubetend/tend/internal/project/apps"
)

// patience ends a run that would wait for good. Only a test that fails uses it up.
const patience = 90 * time.Second

// A Result is what a command has returned, with checks on it.
type Result struct {
	project.Result
	Err error
	p   *Project
}

// Apply runs tend apply -p.
func (p *Project) Apply(chosen ...string) Result {
	return p.Run(p.T.Context(), project.Apply, chosen...)
}

// Diff runs tend diff -p.
func (p *Project) Diff(chosen ...string) Result { return p.Run(p.T.Context(), project.Diff, chosen...) }

// Run opens the project, and runs a command on it.
func (p *Project) Run(ctx context.Context, command func(context.Context, apps.Config) (project.Result, error), chosen ...string) Result {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	c, err := p.Config(chosen...)
	if err != nil {
		return Result{Err: err, p: p}
	}
	result, err := command(ctx, c)
	return Result{result, err, p}
}

// String has a line such as "web: created ConfigMap NAMESPACE/settings: MESSAGE" for each object, and one for each error.
func (r Result) String() string {
	var b strings.Builder
	for _, app := range r.Apps {
		for _, o := range app.Outcomes {
			fmt.Fprintf(&b, "%s: %s %s: %s\n", app.Set.Name, o.Action, o.Title(), o.Message)
		}
		for _, problem := range slices.Concat(app.Problems, app.Warnings) {
			fmt.Fprintf(&b, "%s: %v\n", app.Set.Name, problem)
		}
		if app.Err != nil {
			fmt.Fprintf(&b, "%s: %v\n", app.Set.Name, app.Err)
		}
	}
	if r.Err != nil {
		fmt.Fprintln(&b, r.Err)
	}
	return b.String()
}

// WantOK checks that the command has succeeded.
func (r Result) WantOK() Result {
	r.p.T.Helper()
	if r.Err != nil || !r.OK() {
		r.p.T.Fatalf("the run is not OK:\n%v", r)
	}
	return r
}

// WantFailed checks that it has not.
func (r Result) WantFailed() Result {
	r.p.T.Helper()
	if r.Err == nil && r.OK() {
		r.p.T.Fatalf("the run is OK:\n%v", r)
	}
	return r
}

// Says checks that some line of the result has all the parts.
func (r Result) Says(parts ...string) Result {
	r.p.T.Helper()
	if len(r.p.having(strings.Split(r.String(), "\n"), parts)) == 0 {
		r.p.T.Fatalf("no line has %q in:\n%v", parts, r)
	}
	return r
}

// having returns the lines that have all the parts.
func (p *Project) having(lines, parts []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(line, p.Expand(part)) })
	})
}

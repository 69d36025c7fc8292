// Package report puts what a command did or found into words, or into JSON.
//
// A terminal gets what a person wants to read: it is short, and leaves out what
// did not change. A pipe gets one line for each object.
package report

import (
	"strings"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/internal/words"
)

// A Printer writes reports. Results go to Out, warnings and errors to Err.
type Printer struct {
	Out, Err *console.Stream
	// JSON makes Out one JSON value, which holds the errors too.
	JSON bool
	// Markdown makes Out a comment for a pull request. It is only for a diff.
	Markdown bool
	// Context is the kubeconfig's context, if one is in use.
	Context string
}

// InContext returns the words that name the context at the end of a line.
func (p Printer) InContext() string {
	if p.Context == "" {
		return ""
	}
	return " (context " + p.Context + ")"
}

// Fatal reports an error that ended a command.
func (p Printer) Fatal(err error) { p.problem(apply.Error{Err: err}) }

// Warn reports warnings that belong to no result.
func (p Printer) Warn(warnings []apply.Error) { p.problems(warnings, nil, nil) }

// problems writes warnings, each once, and then errors. The fatal one may be nil.
func (p Printer) problems(warnings, errs []apply.Error, fatal error) {
	said := map[string]bool{}
	for _, w := range warnings {
		if text := w.Error(); !said[text] {
			said[text] = true
			p.Err.Line(console.Yellow("warning:"), console.Plain(" "+text))
		}
	}
	for _, e := range errs {
		p.problem(e)
	}
	if fatal != nil {
		p.Fatal(fatal)
	}
}

// problem starts the line with the place, where editors and CI systems look for
// it. Further lines of the cause are indented, so that none can pass for another error.
func (p Printer) problem(e apply.Error) {
	lead := "tend:"
	if named(e.Source) {
		lead = words.Place(e.Source, e.Line) + ":"
	}
	lines := strings.Split(strings.TrimRight(e.Err.Error(), "\n"), "\n")
	p.Err.Line(console.Red(lead), console.Plain(" "+lines[0]))
	for _, line := range lines[1:] {
		p.Err.Line(console.Plain("    " + line))
	}
}

// named reports whether a source is worth printing. "." is not: it stands for the only
// PATH, which the error's own text names as it was typed.
func named(source string) bool { return source != "" && source != "." }

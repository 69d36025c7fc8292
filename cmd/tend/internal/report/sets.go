package report

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/revision"
)

// Sets reports a table of sets, or the error that kept them from being listed.
// The namespace is the one that was searched, or empty for all.
func (p Printer) Sets(sets []apply.Summary, namespace string, err error) {
	p.problems(damageOf(sets), nil, err)
	switch {
	case p.JSON:
		p.setsJSON(sets, err)
	case len(sets) > 0:
		p.setTable(sets)
	case err == nil && namespace != "":
		p.Err.Line(console.Plain("No sets in namespace " + namespace + "."))
	case err == nil:
		p.Err.Line(console.Plain("No sets. Make one with: tend apply SET PATH..."))
	}
}

func damageOf(sets []apply.Summary) []apply.Error {
	damaged := collections.Filter(sets, func(s apply.Summary) bool { return s.Damage != nil })
	return array(damaged, func(s apply.Summary) apply.Error { return apply.Error{Err: s.Damage} })
}

type cell struct {
	style console.Style
	text  string
}

func (p Printer) setTable(sets []apply.Summary) {
	header := []string{"NAMESPACE", "SET", "STATE", "HELD", "ERRORS", "REVISION", "WRITER"}
	anyApp := slices.ContainsFunc(sets, func(s apply.Summary) bool { return projectOf(s) != "" })
	if anyApp {
		header = append(header, "PROJECT")
	}
	rows := [][]cell{array(header, func(title string) cell { return cell{console.Bold, title} })}
	for _, s := range sets {
		writer := "-"
		if s.Writer != nil {
			writer = s.Writer.Command + " on " + s.Writer.Host
		}
		row := []cell{
			{console.Plain, s.Namespace},
			{console.Plain, s.Name},
			stateOf(s),
			alarm(console.Yellow, s.HeldCount),
			alarm(console.Red, s.ErrorCount),
			{console.Plain, cmp.Or(revision.Short(s.Revision), "-")},
			{console.Plain, writer},
		}
		if anyApp {
			row = append(row, cell{console.Plain, cmp.Or(projectOf(s), "-")})
		}
		rows = append(rows, row)
	}
	table(p.Out, rows)
}

func stateOf(s apply.Summary) cell {
	state := s.State()
	c := cell{console.Yellow, string(state)}
	switch state {
	case apply.StateUnreadable, apply.StateFailed:
		c.style = console.Red
	case apply.StateApplied, apply.StateSyncing:
		c.style = console.Green
	case apply.StateChanging:
		c.style = console.Cyan
	case apply.StatePaused:
		if s.Left {
			c.text = string(apply.StateLeft) + ", paused"
		}
	case apply.StateDeleted:
		if s.Paused {
			c.text += ", paused"
		}
	}
	return c
}

// alarm is a count that stands out unless it is zero.
func alarm(style console.Style, n int) cell {
	if n == 0 {
		style = console.Plain
	}
	return cell{style, strconv.Itoa(n)}
}

func table(out *console.Stream, rows [][]cell) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, c := range row {
			widths[i] = max(widths[i], width(c.text))
		}
	}
	for _, row := range rows {
		var line []console.Span
		for i, c := range row {
			line = append(line, c.style(c.text), gap(c.text, widths[i]))
		}
		out.Line(line[:len(line)-1]...)
	}
}

package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/internal/collections"
)

// Status reports one set as a tree of files and objects, or the error that kept
// it from being read. The errors of the set's last run are a result here, and go to Out.
func (p Printer) Status(s apply.Status, err error) {
	p.problems(s.Warnings, nil, err)
	switch {
	case p.JSON:
		p.statusJSON(s, err)
	case err == nil:
		p.heading(s.Summary)
		p.tree(s)
		p.Out.Line()
		p.Out.Line(tally(s)...)
	}
}

func (p Printer) heading(s apply.Summary) {
	p.Out.Line(console.Bold("Set "+s.Name), console.Plain(" in namespace "+s.Namespace))
	var writer, checksum string
	if s.Writer != nil {
		writer, checksum = s.Writer.String(), s.Writer.Checksum
	}
	if s.Project != (apply.Project{}) {
		checksum = "" // the revision stands for a project's files
	}
	table(p.Out, collections.Filter([][]cell{
		{{console.Faint, "  project"}, {console.Plain, projectOf(s)}},
		{{console.Faint, "  state"}, stateOf(s)},
		{{console.Faint, "  cause"}, {console.Plain, firstLine(s.Cause)}},
		{{console.Faint, "  revision"}, {console.Plain, s.Revision}},
		{{console.Faint, "  pinned"}, {console.Yellow, pinOf(s)}},
		{{console.Faint, "  stale"}, {console.Yellow, stalenessOf(s.Writer)}},
		{{console.Faint, "  paths"}, {console.Plain, strings.Join(s.Paths, ", ")}},
		{{console.Faint, "  writer"}, {console.Plain, writer}},
		{{console.Faint, "  checksum"}, {console.Plain, checksum}},
	}, func(row []cell) bool { return row[1].text != "" }))
}

func pinOf(s apply.Summary) string {
	if s.Pinned == "" {
		return ""
	}
	return s.Pinned + ", until tend resume"
}

func (p Printer) tree(s apply.Status) {
	files := map[string][][]console.Span{}
	for _, c := range s.Charts {
		files[c.Source] = append(files[c.Source], chartLine(c))
	}
	for _, m := range s.Members {
		files[m.Source] = append(files[m.Source], memberLine(m))
	}
	for _, e := range s.Errors {
		if !named(e.Source) {
			e.Source = ""
		}
		// Further lines, such as the log of a hook, are marked so that none can pass for an object.
		lead := []console.Span{console.Red("error"), gap("error", conditionWidth)}
		for line := range strings.SplitSeq(e.Error(), "\n") {
			files[e.Source] = append(files[e.Source], append(lead, console.Plain(line)))
			lead = []console.Span{console.Faint("|"), gap("|", conditionWidth)}
		}
	}

	branch, lastBranch := "  ", "  "
	if p.Out.Terminal() {
		branch, lastBranch = "├─ ", "└─ "
	}
	if len(files) > 0 {
		p.Out.Line()
	}
	for _, source := range slices.Sorted(maps.Keys(files)) {
		p.Out.Line(console.Bold(cmp.Or(source, "(the whole set)")))
		for i, line := range files[source] {
			lead := branch
			if i == len(files[source])-1 {
				lead = lastBranch
			}
			p.Out.Line(append([]console.Span{console.Faint(lead)}, line...)...)
		}
	}
}

// conditionWidth is that of the longest condition.
const conditionWidth = len("unready")

func chartLine(c apply.Chart) []console.Span {
	text := fmt.Sprintf("%s/%s  %s %s, revision %d", c.Namespace, c.Release, c.Name, c.Version, c.Revision)
	if !c.Succeeded {
		text += ", not rolled out"
	}
	return []console.Span{console.Cyan("chart"), gap("chart", conditionWidth), console.Plain(text)}
}

// memberLine leads with one word, for the eye and for awk.
func memberLine(m apply.Member) []console.Span {
	condition := cell{console.Green, "ready"}
	var notes []string
	if !m.Ready {
		condition = cell{console.Yellow, "unready"}
	}
	if m.Missing {
		condition = cell{console.Yellow, "missing"}
	}
	if m.Held != "" {
		condition = cell{console.Yellow, "held"}
		notes = append(notes, m.Held)
	}
	if m.Hook != "" {
		notes = append(notes, m.Hook+" hook")
	}
	if m.Message != "" {
		notes = append(notes, m.Message)
	}
	if m.Cause != "" {
		notes = append(notes, m.Cause)
	}
	if m.Shared {
		notes = append(notes, "shared: only the declared fields are the set's")
	}
	if len(m.Added) > 0 {
		notes = append(notes, "added with kubectl: "+strings.Join(m.Added, ", "))
	}

	line := []console.Span{condition.style(condition.text), gap(condition.text, conditionWidth), console.Plain(m.Object())}
	if m.File != "" {
		line = append(line, console.Faint("  "+m.File))
	}
	if m.Paused {
		line = append(line, console.Yellow("  paused"))
	}
	if len(notes) > 0 {
		line = append(line, console.Plain("  "+strings.Join(notes, "; ")))
	}
	return line
}

// tally counts each object once, by its condition, and then the paused ones again.
func tally(s apply.Status) []console.Span {
	var counts []console.Span
	count := func(style console.Style, word string, is func(apply.Member) bool) {
		if n := len(collections.Filter(s.Members, is)); n > 0 {
			counts = append(counts, style(fmt.Sprintf("%d %s", n, word)))
		}
	}
	count(console.Green, "ready", func(m apply.Member) bool { return m.Held == "" && m.Ready })
	count(console.Yellow, "unready", func(m apply.Member) bool { return m.Held == "" && !m.Ready && !m.Missing })
	if s.MissingCount > 0 {
		counts = append(counts, console.Yellow(fmt.Sprintf("%d missing", s.MissingCount)))
	}
	count(console.Yellow, "held", func(m apply.Member) bool { return m.Held != "" })
	count(console.Yellow, "paused", func(m apply.Member) bool { return m.Paused })
	if n := max(s.ErrorCount, len(s.Errors)); n > 0 {
		counts = append(counts, console.Red(Count(n, "error")))
	}

	title := Count(len(s.Members), "object")
	if len(counts) > 0 {
		title += ":"
	}
	return titled(title, counts)
}

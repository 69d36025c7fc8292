package report

// The Markdown of a diff. All text from the files or the server is inside code fences, where it
// can neither mention people nor hide what follows.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/words"
)

const (
	// maxComment is in bytes. GitHub takes 65,536 characters, and CI may add some.
	maxComment = 59_000
	// maxRows bounds the table of the summary.
	maxRows = 40
	// noteRoom is kept for the note on what is left out, and cutRoom for the line that ends a diff which is cut.
	noteRoom, cutRoom = 300, 40
)

// Comment reports dry runs as one comment for a pull request: a summary, and then a fold for each
// run that has something to say. Errors go to Err too, for the log of the job.
func (p Printer) Comment(runs []Run) {
	for _, r := range runs {
		p.problems(nil, p.errorsOf(r), r.Err)
	}
	var folds []*fold
	for _, r := range runs {
		if f := newFold(r); len(f.items) > 0 {
			folds = append(folds, f)
		}
	}
	var b strings.Builder
	p.writeSummary(&b, runs, folds)
	note := fit(folds, maxComment-b.Len()-noteRoom)
	b.WriteString(note)
	for _, f := range folds {
		f.write(&b)
	}
	p.Out.Text(b.String())
}

// A fold is the details of one run.
type fold struct {
	Run
	items []*item
	fence string
	// open says that some item is shown, so that its frame has been paid for.
	open bool
}

// An item is a line that names an object or a problem, and the lines that go with it.
type item struct {
	of *fold
	// urgency is higher for what a reviewer must not miss.
	urgency int
	head    string
	lines   []string
	// shown says that the head has room, and kept for how many of the lines that is so.
	shown bool
	kept  int
}

func newFold(r Run) *fold {
	f := &fold{Run: r, fence: "```"}
	const urgent = 100
	if r.Err != nil {
		f.add(urgent, "! error: "+r.Err.Error(), "")
	}
	for _, e := range r.Errors {
		f.add(urgent, "! error: "+e.Error(), "")
	}
	for _, c := range r.Changes {
		if c.Action == apply.Unchanged && c.Message == "" {
			continue
		}
		_, word := show(c.Action, true)
		head := "# " + word + " " + c.Object()
		if c.Source != "" {
			head += " (" + c.Source + ")"
		}
		if c.Message != "" {
			head += ": " + c.Message
		}
		f.add(slices.Index([]apply.Action{apply.Held, apply.Replaced, apply.Deleted, apply.Failed}, c.Action)+1, head, c.Diff)
	}
	for _, w := range r.Warnings {
		f.add(0, "! warning: "+w.Error(), "")
	}
	return f
}

func (f *fold) add(urgency int, head, diff string) {
	it := &item{of: f, urgency: urgency, head: f.fenced(head)}
	for line := range strings.Lines(diff) {
		it.lines = append(it.lines, f.fenced(strings.TrimSuffix(line, "\n")))
	}
	f.items = append(f.items, it)
}

// fenced returns a text as one line, and makes the fence longer than any run of backticks in it.
func (f *fold) fenced(text string) string {
	line := words.Clipped(words.Escape(text))
	for strings.Contains(line, f.fence) {
		f.fence += "`"
	}
	return line + "\n"
}

func (f *fold) frame() (before, after string) {
	return fmt.Sprintf("\n<details><summary>%s: %s</summary>\n\n%sdiff\n", f.title(), counted(f.Run), f.fence), f.fence + "\n\n</details>\n"
}

func (f *fold) title() string {
	if f.Cluster == "" {
		return code(f.Set)
	} else if f.Set == "" {
		return code(f.Cluster)
	}
	return code(f.Set) + " in " + code(f.Cluster)
}

func (f *fold) write(b *strings.Builder) {
	if !f.open {
		return
	}
	before, after := f.frame()
	b.WriteString(before)
	for _, it := range f.items {
		if !it.shown {
			continue
		}
		b.WriteString(it.head + strings.Join(it.lines[:it.kept], ""))
		if cut := len(it.lines) - it.kept; cut > 0 && it.kept > 0 {
			fmt.Fprintf(b, "# %s left out\n", Count(cut, "line"))
		}
	}
	b.WriteString(after)
}

// fit chooses what is shown in some room, and returns the note on the rest, if there is any. Names come
// before diffs, the most urgent first. The diffs then share what is left, so that a large one crowds out no other.
func fit(folds []*fold, room int) (note string) {
	var items, shown []*item
	for _, f := range folds {
		items = append(items, f.items...)
	}
	slices.SortStableFunc(items, func(a, b *item) int { return cmp.Compare(b.urgency, a.urgency) })
	for _, it := range items {
		cost := len(it.head)
		if !it.of.open {
			before, after := it.of.frame()
			cost += len(before) + len(after)
		}
		if cost > room {
			break
		}
		room -= cost
		it.shown, it.of.open, shown = true, true, append(shown, it)
	}
	slices.SortStableFunc(shown, func(a, b *item) int { return cmp.Compare(len(a.lines), len(b.lines)) })
	for i, it := range shown {
		// A few lines of each of very many diffs would tell nothing.
		const leastShare = 1000
		room -= it.keep(min(room, max(room/(len(shown)-i), leastShare)))
	}

	var lines int
	for _, it := range items {
		lines += len(it.lines) - it.kept
	}
	var left []string
	if lines > 0 {
		left = append(left, Count(lines, "line")+" of diffs")
	}
	if n := len(items) - len(shown); n > 0 {
		left = append(left, "the names of "+Count(n, "object")+" or problems")
	}
	if len(left) == 0 {
		return ""
	}
	return "\nLeft out, to fit in a comment: " + strings.Join(left, ", and ") + ". `tend diff` without `-o markdown` shows all.\n"
}

// keep takes as many lines as fit in some room, and returns the room that they take.
func (it *item) keep(room int) (size int) {
	whole := 0
	for _, line := range it.lines {
		whole += len(line)
	}
	if whole <= room {
		it.kept = len(it.lines)
		return whole
	}
	for size+len(it.lines[it.kept])+cutRoom <= room {
		size += len(it.lines[it.kept])
		it.kept++
	}
	if it.kept == 0 {
		return 0
	}
	return size + cutRoom
}

func (p Printer) writeSummary(b *strings.Builder, runs []Run, folds []*fold) {
	fmt.Fprintf(b, "### tend diff: %s\n\n", counted(runs...))
	if len(runs) == 1 && runs[0].Cluster == "" {
		if b.WriteString("Set " + code(runs[0].Set)); p.Context != "" {
			b.WriteString(", context " + code(p.Context))
		}
		b.WriteString("\n")
		return
	}
	if len(folds) > 0 {
		b.WriteString("| set | changes |\n|---|---|\n")
		for _, f := range folds[:min(len(folds), maxRows)] {
			fmt.Fprintf(b, "| %s | %s |\n", f.title(), counted(f.Run))
		}
		if more := len(folds) - maxRows; more > 0 {
			fmt.Fprintf(b, "| and %d more | |\n", more)
		}
		b.WriteString("\n")
	}
	fmt.Fprintf(b, "Nothing changes in %d of %s.\n", len(runs)-len(folds), Count(len(runs), "set"))
}

// counted sums up some runs, without the objects that are unchanged.
func counted(runs ...Run) string {
	byAction, errs := map[apply.Action]int{}, 0
	for _, r := range runs {
		for _, c := range r.Changes {
			byAction[c.Action]++
		}
		if errs += len(r.Errors); r.Err != nil {
			errs++
		}
	}
	var counts []string
	for _, action := range actions() {
		if _, word := show(action, true); byAction[action] > 0 && action != apply.Unchanged {
			counts = append(counts, fmt.Sprintf("%d %s", byAction[action], word))
		}
	}
	if errs > 0 {
		counts = append(counts, Count(errs, "error"))
	}
	return cmp.Or(strings.Join(counts, ", "), "no changes")
}

// code returns a name as HTML that means the same in a table, in a line and in a tag.
func code(name string) string {
	const longest = 80
	var b strings.Builder
	for _, r := range words.Escape(name) {
		if b.Len() > longest {
			b.WriteString("…")
			break
		}
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || strings.ContainsRune("-./:", r) {
			b.WriteRune(r)
		} else {
			fmt.Fprintf(&b, "&#%d;", r)
		}
	}
	return "<code>" + b.String() + "</code>"
}

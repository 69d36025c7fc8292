package report

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/internal/revision"
)

type revisionJSON struct {
	Revision string            `json:"revision"`
	Time     time.Time         `json:"time"`
	Created  int               `json:"created"`
	Changed  int               `json:"changed"`
	Deleted  int               `json:"deleted"`
	Result   apply.Stage       `json:"result"`
	Cause    string            `json:"cause"`
	Rollback bool              `json:"rollback"`
	Charts   map[string]string `json:"charts"`
	Apps     map[string]string `json:"apps"`
}

func newRevisionJSON(r apply.Revision) revisionJSON {
	out := revisionJSON{r.Name, r.Time, r.Created, r.Changed, r.Deleted, r.Stage, r.Cause, r.Rollback, map[string]string{}, map[string]string{}}
	maps.Copy(out.Charts, r.Charts)
	maps.Copy(out.Apps, r.Apps)
	return out
}

// History reports a table of revisions, or the error that kept them from being read.
func (p Printer) History(log apply.Log, err error) {
	p.problems(nil, nil, err)
	switch {
	case p.JSON:
		p.Out.JSON(struct {
			Revisions []revisionJSON `json:"revisions"`
			Pinned    string         `json:"pinned"`
			Errors    []errorJSON    `json:"errors"`
		}{array(log.Revisions, newRevisionJSON), log.Pinned, errorsJSON(nil, err)})
	case len(log.Revisions) > 0:
		p.historyTable(log)
	case err == nil:
		p.Err.Line(console.Plain("No revisions. Files from git or from an OCI artifact have one, and --revision gives one to others."))
	}
}

func (p Printer) historyTable(log apply.Log) {
	rows := [][]cell{array([]string{"REVISION", "TIME", "CHANGES", "RESULT"}, func(title string) cell { return cell{console.Bold, title} })}
	for _, r := range log.Revisions {
		rows = append(rows, []cell{
			{console.Plain, cmp.Or(revision.Short(r.Name), "-")},
			{console.Plain, r.Time.UTC().Format(time.RFC3339)},
			{console.Plain, cmp.Or(revision.Changes{Created: r.Created, Changed: r.Changed, Deleted: r.Deleted}.String(), "none")},
			resultOf(r),
		})
	}
	table(p.Out, rows)
	if log.Pinned != "" {
		p.Out.Line(console.Yellow("Pinned to " + revision.Short(log.Pinned) + ", until tend resume."))
	}
}

func resultOf(r apply.Revision) cell {
	c := cell{console.Green, string(r.Stage)}
	if r.Rollback {
		c.text += " (rollback)"
	}
	switch r.Stage {
	case apply.StageFailed:
		c = cell{console.Red, c.text + ": " + r.Cause}
	case apply.StageApplying:
		c.style = console.Cyan
	}
	return c
}

// Awaited is [Printer.Status] after a wait, whose error does not keep the set from being shown.
func (p Printer) Awaited(s apply.Status, err error) {
	if p.JSON || s.Name == "" {
		p.Status(s, err)
		return
	}
	p.Status(s, nil)
	p.problems(nil, nil, err)
}

// RollbackPlan shows on Err what a person is asked to confirm. That includes the URLs, as they come
// from the record, and the files may be fetched and applied with that person's rights.
func (p Printer) RollbackPlan(from, to revision.Entry) {
	var rows [][]cell
	add := func(label, text string) { rows = append(rows, []cell{{console.Faint, label}, {console.Plain, text}}) }
	for i, e := range []revision.Entry{from, to} {
		add([]string{"from", "to"}[i], revision.Short(e.Revision)+" of "+e.Time.UTC().Format(time.RFC3339)+", "+string(e.Result))
	}
	for _, url := range to.URLs {
		add("url", url)
	}
	for _, id := range slices.Sorted(maps.Keys(to.Charts)) {
		if from.Charts[id] != to.Charts[id] {
			add("chart", id+" "+to.Charts[id])
		}
	}
	for _, name := range slices.Sorted(maps.Keys(to.Apps)) {
		if from.Apps[name] != to.Apps[name] {
			add("app", name+" "+revision.Short(to.Apps[name]))
		}
	}
	table(p.Err, rows)
}

// Pinned ends the report of a rollback.
func (p Printer) Pinned(subject, to string) {
	if !p.JSON {
		p.Out.Line(console.Yellow("Pinned " + subject + " to " + revision.Short(to) + ", until tend resume."))
	}
}

package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/internal/collections"
)

// A ClusterStatus is a project as one of its clusters has it.
type ClusterStatus struct {
	// Cluster and Context may be empty.
	Cluster, Context string
	// Status is zero if it could not be read. If apps were named it has only those.
	Status apply.ProjectStatus
	// Details are for the apps that were named, as far as their sets exist.
	Details map[apply.Set]apply.Status
	Err     error
}

// ProjectStatus reports a project in some clusters. fatal is why the command has come to none.
func (p Printer) ProjectStatus(clusters []ClusterStatus, fatal error) {
	shown := false
	for _, c := range clusters {
		if !p.JSON && c.Status.Name != "" {
			if shown {
				p.Out.Line()
			}
			p.clusterStatus(c)
			shown = true
		}
		for _, app := range c.Status.Apps {
			if p.problems(c.Details[app.Set].Warnings, nil, nil); app.Damage != nil {
				p.Fatal(app.Damage)
			}
		}
		if c.Err != nil && c.Cluster != "" {
			c.Err = fmt.Errorf("the cluster %s: %w", c.Cluster, c.Err)
		}
		p.problems(nil, nil, c.Err)
	}
	if p.problems(nil, nil, fatal); p.JSON {
		p.Out.JSON(struct {
			Clusters []clusterStatusJSON `json:"clusters"`
			Errors   []errorJSON         `json:"errors"`
		}{array(clusters, newClusterStatusJSON), errorsJSON(nil, fatal)})
	}
}

func (p Printer) clusterStatus(c ClusterStatus) {
	p.projectHeading(c)
	if len(c.Status.Apps) == 0 {
		return
	}
	p.Out.Line()
	header := []string{"APP", "NAMESPACE", "STATE", "HELD", "ERRORS", "CAUSE"}
	rows := [][]cell{array(header, func(title string) cell { return cell{console.Bold, title} })}
	for _, app := range c.Status.Apps {
		rows = append(rows, []cell{
			{console.Plain, app.Name},
			{console.Plain, app.Namespace},
			stateOf(app.Summary),
			alarm(console.Yellow, app.HeldCount),
			alarm(console.Red, app.ErrorCount),
			{console.Plain, cmp.Or(firstLine(app.Cause), wayOut(app), "-")},
		})
	}
	table(p.Out, rows)
	p.Out.Line()
	var states []console.Span
	for _, alike := range groupBy(c.Status.Apps, apply.App.State) {
		states = append(states, stateOf(alike[0].Summary).style(fmt.Sprintf("%d %s", len(alike), alike[0].State())))
	}
	p.Out.Line(titled(Count(len(c.Status.Apps), "app")+":", states)...)
	for _, app := range c.Status.Apps {
		if s, ok := c.Details[app.Set]; ok {
			p.Out.Line()
			p.Out.Line(console.Bold("App "+app.Name), console.Plain(" in namespace "+app.Namespace))
			p.tree(s)
			p.Out.Line()
			p.Out.Line(tally(s)...)
		}
	}
}

func (p Printer) projectHeading(c ClusterStatus) {
	s, place := c.Status, " in namespace "+c.Status.Namespace
	if c.Cluster != "" {
		place += " of " + c.Cluster
	}
	p.Context = c.Context
	p.Out.Line(console.Bold("Project "+s.Name), console.Plain(place+p.InContext()))
	var state, writer string
	switch {
	case s.Deleted:
		state = "deleted, but for what is held"
	case s.Paused:
		state = "paused, until tend resume"
	case s.Interrupted:
		state = "its last run did not finish"
	}
	if s.Writer != nil {
		writer = s.Writer.String()
	}
	rows := collections.Filter([][]cell{
		{{console.Faint, "  state"}, {console.Yellow, state}},
		{{console.Faint, "  revision"}, {console.Plain, s.Revision}},
		{{console.Faint, "  pinned"}, {console.Yellow, pinOf(apply.Summary{Pinned: s.Pinned})}},
		{{console.Faint, "  stale"}, {console.Yellow, stalenessOf(s.Writer)}},
		{{console.Faint, "  writer"}, {console.Plain, writer}},
		{{console.Faint, "  error"}, {console.Red, firstLine(s.Error)}},
	}, func(row []cell) bool { return row[1].text != "" })
	if len(rows) > 0 {
		table(p.Out, rows)
	}
}

func wayOut(app apply.App) string {
	if app.HeldCount > 0 && !app.Paused {
		return "tend prune lists what is held"
	}
	return ""
}

// projectOf returns NAMESPACE/NAME, or "" for a set that is alone.
func projectOf(s apply.Summary) string {
	if s.Project.Name == "" {
		return ""
	}
	return s.Project.Namespace + "/" + s.Project.Name
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

type clusterStatusJSON struct {
	Name    string          `json:"name"`
	Context string          `json:"context"`
	Project *projectJSON    `json:"project"`
	Apps    []appStatusJSON `json:"apps"`
	Errors  []errorJSON     `json:"errors"`
}

type projectJSON struct {
	Name      string      `json:"name"`
	Namespace string      `json:"namespace"`
	Revision  string      `json:"revision"`
	Pinned    string      `json:"pinned,omitempty"`
	Paused    bool        `json:"paused"`
	Deleted   bool        `json:"deleted"`
	Error     string      `json:"error"`
	Writer    *writerJSON `json:"writer"`
}

type appStatusJSON struct {
	setJSON
	After          []string `json:"after"`
	ServiceAccount string   `json:"serviceAccount,omitempty"`
	SourceRevision string   `json:"sourceRevision,omitempty"`
	// These are only for an app that was named.
	Charts   []chartJSON  `json:"charts,omitempty"`
	Objects  []memberJSON `json:"objects,omitzero"`
	Problems []errorJSON  `json:"problems,omitzero"`
}

func newClusterStatusJSON(c ClusterStatus) clusterStatusJSON {
	s := c.Status
	out := clusterStatusJSON{Name: c.Cluster, Context: c.Context, Errors: errorsJSON(nil, c.Err)}
	if s.Name != "" {
		out.Project = &projectJSON{s.Name, s.Namespace, s.Revision, s.Pinned, s.Paused, s.Deleted, s.Error, newWriterJSON(s.Writer)}
	}
	out.Apps = array(s.Apps, func(app apply.App) appStatusJSON {
		one := appStatusJSON{setJSON: newSetJSON(app.Summary), After: append([]string{}, app.After...), ServiceAccount: app.ServiceAccount, SourceRevision: app.SourceRevision}
		if d, ok := c.Details[app.Set]; ok {
			one.Charts = array(d.Charts, func(c apply.Chart) chartJSON { return chartJSON(c) })
			one.Objects, one.Problems = array(d.Members, newMemberJSON), errorsJSON(d.Errors, nil)
		}
		return one
	})
	return out
}

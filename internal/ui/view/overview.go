package view

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/feeds"
	"github.com/kubetend/tend/internal/revision"
)

// An Overview is the apps or the sets, by clusters.
type Overview struct {
	Columns []Column
	Rows    []Row
	Listing
	Graphs []Graph
	// Empty says that there is no set at all, and Start how to get one.
	Empty bool
	Start Command
}

// A Column is one cluster.
type Column struct {
	Name, Context string
	State         State
	// Summary counts its sets, or says why they are unknown.
	Summary string
	// Revision and Writer are those of the one project that is shown.
	Revision, Writer string
	Since            time.Time
	Command          Command
}

// A Row is one set, with a cell for each column.
type Row struct {
	apply.Set
	Project string
	Cells   []Cell
	// Tone and Cause are those of the cell that most needs a look, and URL is its page.
	Tone       Tone
	Cause, URL string
}

// A Cell is one set in one cluster. It has no URL if the cluster has no such set.
type Cell struct {
	Cluster, URL, Revision string
	State                  State
	Since                  time.Time
	Tags                   []string
	// Unknown says that the sets of the cluster cannot be listed.
	Unknown bool
	health  apply.Health
}

// Overview returns the first page.
func (s *Site) Overview(query url.Values) Page {
	page, o, bySet := s.newPage("Overview"), &Overview{}, map[apply.Set]*Row{}
	for i, c := range s.Clusters {
		live := c.overview()
		page.Loading = page.Loading || live.Loading
		if live.Err == nil {
			page.noteStale(c, feeds.Staleness{Err: live.Stale, Since: live.StaleSince})
		}
		shown := collections.Filter(live.Sets, c.shows)
		o.Columns = append(o.Columns, s.column(&page, c, live, shown))
		for _, h := range shown {
			if bySet[h.Set] == nil {
				bySet[h.Set] = &Row{Set: h.Set, Cells: make([]Cell, len(s.Clusters))}
			}
			bySet[h.Set].Cells[i] = Cell{State: stateOfSet(h), health: h}
		}
		for _, p := range live.Projects {
			if c.Set == (apply.Set{}) && (c.Project == apply.Project{} || c.Project == p.Project) && len(o.Graphs) < maxGraphs {
				o.Graphs = append(o.Graphs, s.graph(c, p, shown)...)
			}
		}
	}
	rows := slices.Collect(maps.Values(bySet))
	for _, row := range rows {
		row.Tone = row.Cells[row.worst()].State.Tone
	}
	slices.SortFunc(rows, func(a, b *Row) int {
		return cmp.Or(cmp.Compare(b.Tone, a.Tone), cmp.Compare(b.marks(), a.marks()), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Namespace, b.Namespace))
	})
	o.Empty = len(rows) == 0 && !slices.ContainsFunc(o.Columns, func(c Column) bool { return c.State.Tone != Good })
	o.Start = s.start()
	rows, o.Listing = list(rows, query, (*Row).text, rowFilters())
	for _, row := range rows {
		o.Rows = append(o.Rows, s.complete(*row, o.Columns))
	}
	page.Overview = o
	return page
}

func (c *Cluster) shows(h apply.Health) bool {
	return (c.Project == apply.Project{} || h.Project == c.Project) && (c.Set == apply.Set{} || h.Set == c.Set)
}

func (s *Site) start() Command {
	switch c := s.Clusters[0]; {
	case s.ProjectPath != "":
		return s.projectCommand(c, c.Project, "Apply the project", "apply")
	case c.Set != apply.Set{}:
		return c.command("Apply the set", "apply", c.Set, "PATH")
	default:
		return c.command("Apply a directory of manifests", "apply", apply.Set{Name: "shop", Namespace: cmp.Or(c.Namespace, c.Fallback)}, "./manifests")
	}
}

func (s *Site) column(page *Page, c *Cluster, live apply.Overview, shown []apply.Health) Column {
	column := Column{Name: c.Name, Context: c.Context}
	switch {
	case live.Loading:
		column.State, column.Summary = State{Unknown, "connecting"}, ""
		return column
	case live.Err != nil:
		column.State, column.Summary = State{Bad, "unknown"}, c.describe("the records of sets, which are ConfigMaps,", live.Err)
		return column
	case live.Namespace != c.Namespace:
		page.notice("You may not list sets in all namespaces of " + c.Name + ", so these are the ones in " + live.Namespace + ".")
	}
	var counts [Bad + 1]int
	for _, h := range shown {
		state := stateOfSet(h)
		if counts[state.Tone]++; state.Tone != Still && state.Tone > column.State.Tone {
			column.State.Tone = state.Tone
		}
	}
	column.State.Word = map[Tone]string{Good: "ready", Unknown: "partly unknown", Busy: "under way", Bad: "failing"}[column.State.Tone]
	if slices.ContainsFunc(shown, func(h apply.Health) bool { return h.Loading }) && column.State.Tone == Unknown {
		column.State.Word = "checking"
	}
	if column.State.Tone == Good && counts[Good] == 0 && counts[Still] > 0 {
		column.State = State{Still, "left alone"}
	}
	if column.Summary = fmt.Sprintf("%d of %d ready", counts[Good], len(shown)); len(shown) == 0 {
		column.State.Word, column.Summary = "empty", "Nothing has been applied here."
	}
	if i := slices.IndexFunc(live.Projects, func(p apply.ProjectStatus) bool {
		return p.Project == c.Project || c.Set == apply.Set{} && c.Project == apply.Project{} && len(live.Projects) == 1
	}); i >= 0 {
		s.describeProject(page, &column, c, live.Projects[i])
	} else if c.Project != (apply.Project{}) && len(shown) > 0 {
		page.notice("In " + c.Name + ", the project's record is missing or damaged, so only its apps' own records are shown. tend status -p says more.")
		if column.State.Tone == Good {
			column.State = State{Unknown, "partly unknown"}
		}
	}
	return column
}

func (s *Site) describeProject(page *Page, column *Column, c *Cluster, p apply.ProjectStatus) {
	if column.Revision = p.Revision; len(p.History) > 0 {
		column.Since = p.History[0].Time
	}
	if p.Writer != nil {
		column.Writer = p.Writer.String()
	}
	switch {
	case c.InProject && p.Cluster != "" && p.Cluster != c.Name:
		column.State = State{Bad, "wrong cluster"}
		page.notice("The context " + c.Context + " leads to the project's cluster " + p.Cluster + ", and not to " + c.Name + ".")
	case p.Error != "":
		column.State = State{Bad, "failing"}
		page.notice("In " + c.Name + ", the last good version of the project's file is in force: " + c.vetted(p.Error))
	case p.Paused:
		column.Command = s.projectCommand(c, p.Project, "The project is paused", "resume")
	case p.Pinned != "":
		column.Command = s.projectCommand(c, p.Project, "Pinned to "+revision.Short(p.Pinned), "resume")
	}
}

func (c Cell) exists() bool { return c.State.Word != "" }

func (r *Row) worst() int {
	worst := slices.IndexFunc(r.Cells, Cell.exists)
	for i, c := range r.Cells {
		if c.State.Tone > r.Cells[worst].State.Tone {
			worst = i
		}
	}
	return worst
}

// marks is 1 for a set with something that waits for a person.
func (r *Row) marks() int {
	if r.any(func(c Cell) bool { return c.health.HeldCount+c.health.PausedObjects+c.health.Drifted > 0 }) {
		return 1
	}
	return 0
}

func (r *Row) any(such func(Cell) bool) bool {
	return slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.exists() && such(c) })
}

func (r *Row) text() string {
	parts := []string{r.Namespace + "/" + r.Name}
	for _, c := range r.Cells {
		parts = append(parts, c.State.Word, c.health.Revision, c.health.Project.Name)
	}
	return strings.Join(parts, " ")
}

func rowFilters() []filter[*Row] {
	by := func(name string, such func(Cell) bool) filter[*Row] {
		return filter[*Row]{name, func(r *Row) bool { return r.any(such) }}
	}
	return []filter[*Row]{
		by("failing", func(c Cell) bool { return c.State.Tone == Bad }),
		by("under way", func(c Cell) bool { return c.State.Tone == Busy }),
		by("held", func(c Cell) bool { return c.health.HeldCount > 0 }),
		by("paused", func(c Cell) bool { return c.health.Paused || c.health.PausedObjects > 0 }),
		by("pinned", func(c Cell) bool { return c.health.Pinned != "" }),
		by("drifted", func(c Cell) bool { return c.health.Drifted > 0 }),
		{"ready", func(r *Row) bool { return r.Tone == Good }},
	}
}

// complete fills in what only the rows that are shown need.
func (s *Site) complete(row Row, columns []Column) Row {
	for i, c := range s.Clusters {
		cell := &row.Cells[i]
		if cell.Cluster = c.Name; !cell.exists() {
			cell.Unknown = columns[i].State.Word == "unknown" || columns[i].State.Word == "connecting"
			continue
		}
		cell.URL, cell.Revision, cell.Since, cell.Tags = s.setURL(c, row.Set), cell.health.Revision, cell.health.Since, tagsOf(cell.health)
	}
	c, cell := s.Clusters[row.worst()], row.Cells[row.worst()]
	if row.URL, row.Cause = cell.URL, c.vetted(causeOf(cell.health)); c.Project == (apply.Project{}) {
		row.Project = cell.health.Project.Name
	}
	return row
}

// causeOf says in one line why a set is not ready.
func causeOf(h apply.Health) string {
	switch {
	case h.Damage != nil:
		return h.Damage.Error()
	case h.Cause != "":
		return h.Cause
	case h.Worst != nil:
		return keyOf(*h.Worst).Title() + ": " + whyNotReady(*h.Worst)
	case len(h.Unseen) > 0:
		return "its objects of the kind " + h.Unseen[0].Kind + " cannot be read"
	}
	return ""
}

package view

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/feeds"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/words"
)

// These bound the parts of a set's page that are not paged.
const maxFaults, maxHeld, maxHooks, maxChildren = 8, 50, 50, 10

// A Set is one set in one cluster.
type Set struct {
	apply.Set
	Cluster, Project string
	State            State
	Tags             []string
	Revision, Writer string
	Since            time.Time
	Paths            []string
	// Faults are why it is not ready. MoreFaults counts the rest.
	Faults     []Fault
	MoreFaults int
	Sources    []Source
	Listing
	Hooks    []Hook
	Held     []Held
	MoreHeld int
	History  []Entry
	Commands []Command
	// Prune does the held deletes.
	Prune Command
}

// A Fault is a cause in words, with the file and the line if those are known.
type Fault struct {
	Place, Text string
	// Object is zero for the fault of a file.
	Object Link
	Tone   Tone
}

// A Source is a file or a chart, with those of its objects that are on the page.
type Source struct {
	Name, Chart string
	Tone        Tone
	Rows        []ObjectRow
}

// An ObjectRow is a member or, at some depth, something below one.
type ObjectRow struct {
	ID, Kind, Namespace, Name, URL string
	Depth                          int
	State                          State
	Message                        string
	Tags                           []string
}

// A Hook is one step of a rollout.
type Hook struct {
	ObjectRow
	Events string
	Weight int
}

// Held is a delete that waits, with what would go with it.
type Held struct {
	Link
	Reason string
	Loss   Loss
}

// A Loss is what would go with a held delete. Text is empty if nothing would, or while that is Loading.
type Loss struct {
	Text    string
	Loading bool
}

func lossOf(d apply.Detail, m apply.Member) Loss { return Loss{d.Losses[m.Object()], d.Losses == nil} }

// An Entry is one revision of the history.
type Entry struct {
	apply.Revision
	State State
	// Back is zero for the current one, and for one that tend rollback would refuse.
	Back Command
}

// detail returns a set, or else a page that says why there is none.
func (s *Site) detail(ctx context.Context, name string, set apply.Set, page *Page) (*Cluster, apply.Detail, bool) {
	c := s.cluster(name)
	if c == nil {
		page.Missing = "This view has no cluster " + name + "."
		return nil, apply.Detail{}, false
	}
	live := c.overview()
	switch {
	case live.Err != nil:
		page.Missing = c.describe("the records of sets", live.Err)
		return c, apply.Detail{}, false
	case live.Loading:
		page.Loading = true
		return c, apply.Detail{}, false
	}
	page.noteStale(c, feeds.Staleness{Err: live.Stale, Since: live.StaleSince})
	d, ok := c.monitor.Inspect(ctx, set)
	if page.Loading = d.Health.Loading; !ok && live.Namespace != "" && live.Namespace != set.Namespace {
		page.Missing = "Only the sets of the namespace " + live.Namespace + " can be seen here."
	} else if !ok {
		page.Missing = "There is no set " + set.Name + " in the namespace " + set.Namespace + " of " + c.Name + ". It may have been deleted."
	}
	if d.Losses == nil && slices.ContainsFunc(d.Members, func(m apply.Member) bool { return m.Held != "" }) {
		page.Loading = true
	}
	if !d.Health.Exists && len(d.Health.Unseen) > 0 {
		page.notice("The records of the namespace " + set.Namespace + " cannot be read, so the objects of this app are unknown.")
	}
	for _, w := range d.Warnings {
		if unseen, ok := errors.AsType[*cluster.UnknownKindError](w.Err); ok {
			page.notice(c.describe("objects of the kind "+unseen.Kind.String(), unseen.Err))
		}
	}
	return c, d, ok
}

// Set returns the page of a set.
func (s *Site) Set(ctx context.Context, in string, set apply.Set, query url.Values) Page {
	page := s.newPage(set.Name)
	c, d, ok := s.detail(ctx, in, set, &page)
	if !ok {
		return page
	}
	project := projectOf(d, c.overview().Projects)
	v := &Set{
		Set: set, Cluster: c.Name, Project: d.Project.Name, State: stateOfSet(d.Health), Tags: tagsOf(d.Health),
		Revision: d.Health.Revision, Since: d.Health.Since, Paths: d.Paths, Commands: s.commandsOf(c, d, project), History: s.historyOf(c, d, project),
		Prune: c.command("Delete them, once confirmed", "prune", set),
	}
	if d.Writer != nil {
		v.Writer = d.Writer.String()
	}
	faults := s.faultsOf(c, d)
	v.Faults, v.MoreFaults = faults[:min(len(faults), maxFaults)], max(0, len(faults)-maxFaults)
	for _, h := range d.Hooks[:min(len(d.Hooks), maxHooks)] {
		hook := Hook{ObjectRow: s.memberRow(c, set, h.Member), Events: strings.Join(h.Events, ", "), Weight: h.Weight}
		if h.Gone {
			hook.URL, hook.State.Word, hook.Message = "", "succeeded", "it was deleted afterwards"
		}
		v.Hooks = append(v.Hooks, hook)
	}
	for _, m := range d.Members {
		if m.Held != "" && len(v.Held) == maxHeld {
			v.MoreHeld++
		} else if m.Held != "" {
			v.Held = append(v.Held, Held{Link{keyOf(m).Title(), s.objectURL(c, set, keyOf(m))}, m.Held, lossOf(d, m)})
		}
	}
	var members []*apply.Member
	members, v.Listing = list(failuresFirst(d.Members), query, memberText, memberFilters())
	v.Sources = s.treeOf(ctx, &page, c, d, members)
	page.Set = v
	return page
}

func (s *Site) faultsOf(c *Cluster, d apply.Detail) (faults []Fault) {
	if d.Damage != nil {
		faults = append(faults, Fault{Text: d.Damage.Error(), Tone: Bad})
	}
	for _, e := range d.Errors {
		faults = append(faults, Fault{Place: words.Place(e.Source, e.Line), Text: c.vetted(e.Err.Error()), Tone: Bad})
	}
	if len(faults) == 0 && d.Cause != "" {
		faults = append(faults, Fault{Text: c.vetted(d.Cause), Tone: stateOfSet(d.Health).Tone})
	}
	if w := d.Writer; w != nil && w.StaleCause != "" {
		faults = append(faults, Fault{Text: "its source cannot be fetched, so the last good revision stays in force: " + w.StaleCause, Tone: Busy})
	}
	for _, m := range d.Members {
		if tone := stateOfMember(m).Tone; tone >= Busy {
			fault := Fault{Place: m.Source, Text: c.vetted(whyNotReady(m)), Object: Link{keyOf(m).Title(), s.objectURL(c, d.Set, keyOf(m))}, Tone: tone}
			if len(faults) < 2*maxFaults || tone == Bad && len(faults) < pageSize {
				fault.Place = c.placeOf(d.Set, m)
			}
			faults = append(faults, fault)
		}
	}
	slices.SortStableFunc(faults, func(a, b Fault) int { return cmp.Compare(b.Tone, a.Tone) })
	return faults
}

// placeOf returns the file of a member, with its line if the files are at hand.
func (c *Cluster) placeOf(set apply.Set, m apply.Member) string {
	place := m.Source
	if c.preview != nil {
		place = words.Place(m.Source, c.preview.Line(set, m))
	}
	if m.File != "" {
		place += " › " + m.File
	}
	return place
}

// projectOf returns the project of an app. It is zero for a set alone, and if it is not among projects.
func projectOf(d apply.Detail, projects []apply.ProjectStatus) apply.ProjectStatus {
	if i := slices.IndexFunc(projects, func(p apply.ProjectStatus) bool { return p.Project == d.Project }); i >= 0 {
		return projects[i]
	}
	return apply.ProjectStatus{}
}

func (s *Site) commandsOf(c *Cluster, d apply.Detail, project apply.ProjectStatus) []Command {
	pause := c.command("Leave it alone for now", "pause", d.Set)
	switch {
	case project.Paused:
		pause = s.projectCommand(c, d.Project, "Its project is paused", "resume")
	case d.Paused:
		pause = c.command("It is paused", "resume", d.Set)
	case d.Pinned != "" && d.Project == apply.Project{}:
		pause = c.command("It is pinned to "+revision.Short(d.Pinned), "resume", d.Set)
	}
	return []Command{pause, c.command("Wait until it is ready", "status", d.Set, "--wait")}
}

func (s *Site) historyOf(c *Cluster, d apply.Detail, project apply.ProjectStatus) (entries []Entry) {
	for i, r := range d.History {
		entry := Entry{Revision: r, State: stateOfRevision(r)}
		switch entry.Cause = c.vetted(r.Cause); {
		case i == 0 || !canRollBack(d, project, r.Name):
		case d.Project == apply.Project{}:
			entry.Back = c.command("Roll back", "rollback", d.Set, revision.Short(r.Name))
		default:
			entry.Back = s.projectCommand(c, d.Project, "Roll the project back", "rollback", revision.Short(r.Name))
		}
		entries = append(entries, entry)
	}
	return entries
}

// canRollBack reports whether tend rollback would accept a revision of the history.
func canRollBack(d apply.Detail, project apply.ProjectStatus, name string) bool {
	paused, deleted := d.Paused, d.Deleted
	if project.Project != (apply.Project{}) {
		paused, deleted = project.Paused, project.Deleted
	}
	// The command takes the newest entry of that name.
	to := d.History[slices.IndexFunc(d.History, func(r apply.Revision) bool { return r.Name == name })]
	synced := d.Writer != nil && d.Writer.Command == applyset.CommandSync
	obstacle := revision.ObstacleTo(revision.Origin{URLs: d.History[0].URLs}, revision.Origin{URLs: to.URLs, Flags: to.Flags}, synced, paused)
	return !deleted && revision.IsHash(name) && obstacle == revision.NoObstacle
}

// failuresFirst keeps the members of a source together, and puts those sources and members first that most need a look.
func failuresFirst(members []apply.Member) []*apply.Member {
	worst, sorted := map[string]Tone{}, make([]*apply.Member, len(members))
	for i := range members {
		sorted[i] = &members[i]
		if tone := stateOfMember(members[i]).Tone; tone != Good {
			worst[members[i].Source] = max(worst[members[i].Source], tone)
		}
	}
	// They come sorted, and in a large set nearly all stay where they are.
	troubled := collections.Filter(sorted, func(m *apply.Member) bool { return worst[m.Source] != Good })
	slices.SortStableFunc(troubled, func(a, b *apply.Member) int {
		return cmp.Or(cmp.Compare(worst[b.Source], worst[a.Source]), cmp.Compare(a.Source, b.Source), cmp.Compare(stateOfMember(*b).Tone, stateOfMember(*a).Tone))
	})
	return append(troubled, collections.Filter(sorted, func(m *apply.Member) bool { return worst[m.Source] == Good })...)
}

func memberText(m *apply.Member) string { return m.Object() + " " + m.Source + " " + m.File }

func memberFilters() []filter[*apply.Member] {
	return []filter[*apply.Member]{
		{"not ready", func(m *apply.Member) bool { return stateOfMember(*m).Tone >= Busy }},
		{"held", func(m *apply.Member) bool { return m.Held != "" }},
		{"paused", func(m *apply.Member) bool { return m.Paused }},
		{"drifted", func(m *apply.Member) bool { return len(m.Added) > 0 }},
	}
}

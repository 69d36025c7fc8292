package view

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/feeds"
	"github.com/kubetend/tend/internal/ui/preview"
	"github.com/kubetend/tend/internal/words"
)

// maxDiffLines bounds the lines of all diffs on one page, and maxObjectLines those of one.
const maxDiffLines, maxObjectLines = 4000, 400

// Changes is how the files differ from the clusters.
type Changes struct {
	Faults []Fault
	Items  []*Change
	Listing
	// Compared says that every cluster has been, and Apply how to make the changes.
	Compared bool
	Apply    Command
	// Outdated says that the files or a cluster have changed since some comparison that is shown.
	Outdated bool
}

// A Change is what an apply would do to one object.
type Change struct {
	ID, Title, Place, Message string
	// Set leads to the page of its set.
	Set   Link
	State State
	Lines []DiffLine
	// Cut counts the lines that there is no room for.
	Cut int

	action apply.Action
	diff   string
}

// A DiffLine is one line of a unified diff, with the class that draws it.
type DiffLine struct{ Class, Text string }

// Changes returns the page of the differences.
func (s *Site) Changes(query url.Values) Page {
	page, v := s.newPage("Changes"), &Changes{Compared: true}
	if !page.HasChanges {
		page.Missing = "There are no files to compare. Start tend ui with a set and its files, or with -p and a project."
		return page
	}
	for _, c := range s.Clusters {
		live := c.overview()
		if live.Err != nil {
			v.Compared = false
			page.notice(c.describe("the records of sets", live.Err))
			continue
		}
		page.noteStale(c, feeds.Staleness{Err: live.Stale, Since: live.StaleSince})
		result := c.preview.Result(live.Version)
		page.Loading, v.Compared = page.Loading || !result.Done || result.Outdated, v.Compared && result.Done
		v.Outdated = v.Outdated || result.Done && result.Outdated
		if result.Err != nil {
			v.Faults = append(v.Faults, Fault{Text: c.vetted(result.Err.Error()), Tone: Bad})
		}
		for _, run := range result.Runs {
			s.addRun(v, c, run)
			// Among these are the kinds that cannot be listed, whose deletes the diff lacks.
			for _, w := range run.Warnings {
				if len(page.Notices) < maxFaults {
					page.notice(run.Set.Name + " in " + c.Name + ": " + c.vetted(w.Error()))
				}
			}
		}
	}
	v.Faults = v.Faults[:min(len(v.Faults), pageSize)]
	slices.SortStableFunc(v.Items, func(a, b *Change) int { return cmp.Compare(b.State.Tone, a.State.Tone) })
	v.Items, v.Listing = list(v.Items, query, func(c *Change) string { return c.ID + " " + c.Place }, changeFilters())
	room := maxDiffLines
	for _, item := range v.Items {
		room -= item.draw(min(room, maxObjectLines))
	}
	if c := s.Clusters[0]; s.ProjectPath == "" {
		v.Apply = c.command("Make these changes", "apply", c.Set, s.Arguments...)
	} else if len(s.Clusters) == 1 {
		v.Apply = s.projectCommand(c, c.Project, "Make these changes", "apply", s.Arguments...)
	} else {
		v.Apply = s.projectCommand(&Cluster{Flags: s.Flags}, apply.Project{}, "Make these changes", "apply", s.Arguments...)
	}
	page.Changes = v
	return page
}

func (s *Site) addRun(v *Changes, c *Cluster, run preview.Run) {
	set := Link{run.Set.Name, s.setURL(c, run.Set)}
	if len(s.Clusters) > 1 {
		set.Text += " in " + c.Name
	}
	if run.Err != nil {
		v.Faults = append(v.Faults, Fault{Object: set, Text: c.vetted(run.Err.Error()), Tone: Bad})
	}
	for _, e := range run.Errors {
		v.Faults = append(v.Faults, Fault{Place: words.Place(e.Source, e.Line), Object: set, Text: c.vetted(e.Err.Error()), Tone: Bad})
	}
	for _, change := range run.Changes {
		v.Items = append(v.Items, &Change{
			ID: set.Text + " " + change.Object(), Title: keyOfRef(change.Ref).Title(), Place: words.Place(change.Source, change.Line),
			Message: c.vetted(change.Message), Set: set, State: stateOfAction(change.Action), action: change.Action, diff: change.Diff,
		})
	}
}

func stateOfAction(a apply.Action) State {
	switch a {
	case apply.Failed:
		return State{Bad, "would fail"}
	case apply.Deleted:
		return State{Bad, "delete"}
	case apply.Replaced:
		return State{Busy, "replace"}
	case apply.Configured:
		return State{Busy, "change"}
	case apply.Adopted:
		return State{Busy, "adopt"}
	case apply.Created:
		return State{Busy, "create"}
	}
	return State{Still, string(a)}
}

func changeFilters() (filters []filter[*Change]) {
	for _, a := range []apply.Action{apply.Failed, apply.Deleted, apply.Replaced, apply.Configured, apply.Adopted, apply.Created, apply.Held, apply.Skipped} {
		filters = append(filters, filter[*Change]{stateOfAction(a).Word, func(c *Change) bool { return c.action == a }})
	}
	return filters
}

// draw gives the change the first lines of its diff, and returns their number.
func (c *Change) draw(room int) int {
	inHunk := false
	for line := range strings.Lines(c.diff) {
		// What comes before the first hunk names the object again.
		switch inHunk = inHunk || strings.HasPrefix(line, "@@"); {
		case !inHunk:
		case len(c.Lines) == room:
			c.Cut++
		default:
			class := map[byte]string{'+': "added", '-': "removed", '@': "hunk"}[line[0]]
			c.Lines = append(c.Lines, DiffLine{class, words.Clipped(words.Escape(strings.TrimSuffix(line, "\n")))})
		}
	}
	return len(c.Lines)
}

package revision

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/words"
)

const (
	// MaxEntries is how many revisions a log keeps.
	MaxEntries = 10
	// MaxIncludes is how many commits it keeps for each.
	MaxIncludes = 100
	// maxSize is how much of a record's megabyte the entries before the current one may take.
	maxSize = 192 << 10
)

// A Log is the history and the pin of a set or a project. A record embeds it. One that has a pin
// needs the format object.ToolingV2, as an older reader would ignore the pin.
type Log struct {
	// History has the newest entry first.
	History []Entry `json:"history,omitempty"`
	Pin     *Pin    `json:"pin,omitempty"`
}

// Current returns the newest entry, and reports whether there is one.
func (l Log) Current() (Entry, bool) {
	if len(l.History) == 0 {
		return Entry{}, false
	}
	return l.History[0], true
}

// Note returns the log with a run in it. The run's Time is now, its Changes are those that no
// earlier call has had, and its Includes are any ancestors of its commit, the nearest first.
//
// A run of the current revision is merged into that entry. If it has changed nothing and has not
// failed, it takes back no success, so a pod that comes and goes costs no write of the record.
func (l Log) Note(run Entry) Log {
	if run.Cause = Brief(run.Cause); run.Result != Failed {
		run.Cause = ""
	}
	if l.Continues(run.Versions) {
		l.History = slices.Concat([]Entry{l.History[0].merged(run)}, l.History[1:])
		return l
	}
	// A set that has never had a revision keeps no history.
	if run.Revision == "" && len(run.Apps) == 0 && len(l.History) == 0 {
		return l
	}
	run.Time, run.Includes = run.Time.UTC().Truncate(time.Second), l.news(run)
	run.Rollback = l.Pin != nil && l.Pin.Revision == run.Revision
	earlier := l.History[:min(len(l.History), MaxEntries-1)]
	for len(earlier) > 1 && len(fields.Encode(earlier)) > maxSize {
		earlier = earlier[:len(earlier)-1]
	}
	l.History = slices.Concat([]Entry{run}, earlier)
	return l
}

// Continues reports whether a run with these versions belongs to the current entry.
func (l Log) Continues(run Versions) bool {
	current, ok := l.Current()
	// Until a revision has succeeded, some of its charts may still be those of the one before.
	if !current.Result.Succeeded() {
		run.Charts = nil
	}
	return ok && !current.differs(run)
}

// Brief returns the first line of an error, as an entry keeps it. Later ones may be from a log.
func Brief(cause string) string {
	line, _, _ := strings.Cut(cause, "\n")
	return words.Clipped(line)
}

func (e Entry) merged(run Entry) Entry {
	idle := run.Changes == Changes{}
	if idle && (run.Result == Applying && e.Result.Succeeded() || run.Result == Applied && e.Result == Ready) {
		return e
	}
	// A project learns the versions of its charts app by app.
	if charts := maps.Clone(e.Charts); len(charts) > 0 {
		maps.Copy(charts, run.Charts)
		run.Charts = charts
	}
	e.Origin, e.Versions, e.Changes, e.Result, e.Cause = run.Origin, run.Versions, e.Changes.Plus(run.Changes), run.Result, run.Cause
	return e
}

// news returns the ancestors of a run that the log cannot tell from an earlier entry.
func (l Log) news(run Entry) []string {
	includes := slices.DeleteFunc(slices.Clone(run.Includes), func(commit string) bool { return commit == run.Revision })
	if i := slices.IndexFunc(l.History, func(e Entry) bool { return e.Revision == run.Revision || slices.Contains(includes, e.Revision) }); i >= 0 {
		known := ancestors(l.History[i:])
		includes = slices.DeleteFunc(includes, func(commit string) bool { return known[commit] && commit != l.History[i].Revision })
	}
	return slices.Clip(includes[:min(len(includes), MaxIncludes)])
}

// ancestors returns the revision of the first entry, and all that it is known to include.
func ancestors(history []Entry) map[string]bool {
	known := map[string]bool{history[0].Revision: true}
	for _, e := range history {
		if known[e.Revision] {
			for _, commit := range e.Includes {
				known[commit] = true
			}
		}
	}
	return known
}

// Reached returns the current entry, and reports whether its revision is the one that name
// [Matches], or a later commit that includes it. For a project, name may also be the revision of
// an app. The entry's result says whether it is applied.
func (l Log) Reached(name string) (Entry, bool) {
	current, ok := l.Current()
	if !ok {
		return current, false
	}
	for _, revision := range current.Apps {
		if Matches(name, revision) {
			return current, true
		}
	}
	// A changed work tree may have undone any commit.
	if IsDirty(current.Revision) {
		return current, false
	}
	for revision := range ancestors(l.History) {
		// The files of several repositories have the revisions of all.
		if Matches(name, revision) || slices.ContainsFunc(strings.Split(revision, ", "), func(one string) bool { return Matches(name, one) }) {
			return current, true
		}
	}
	return current, false
}

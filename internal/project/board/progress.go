package board

import (
	"errors"
	"slices"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/words"
)

// How the passes of apps move them on.

// A Pass is what a whole pass, or a try at one, has shown of an app.
type Pass struct {
	changeset.Report
	// Err is why it could not go on.
	Err error
	// Ticket and Digest are those of its input.
	Ticket int
	Digest string
	// Assessed says that the report tells whether the app is ready.
	Assessed bool
	// Gate is what it was held back by, if anything.
	Gate Gate
	// Withheld says that there was something to write, and the pass was not allowed to.
	Withheld bool
}

// Note takes in a pass. Of one over an earlier input than the app's current one, only the writes count.
func (b *Board) Note(set object.Set, p Pass) {
	b.mu.Lock()
	defer b.mu.Unlock()
	a, changes := b.apps[set], changesOf(p.Report)
	if b.changes = b.changes.Plus(changes); a == nil {
		return
	}
	before, seen := a.Progress, a.seen
	if p.Ticket == a.ticket && !a.Left {
		a.seen, a.unready = true, p.Unready
		a.Progress, a.open = advance(a.Progress, p, changes.Created+changes.Changed > 0)
		b.noteLive(a)
		b.reviewDependants(a)
	}
	if a.Progress != before || a.seen != seen || changes != (revision.Changes{}) {
		signal(b.changed)
	}
}

// advance returns an app's progress after a pass, and whether the apps after it may go on. They may once
// it has been ready with its current content, whatever has happened to its pods since.
func advance(was record.Progress, p Pass, changed bool) (_ record.Progress, open bool) {
	is := was
	pending := slices.IndexFunc(p.Outcomes, func(o changeset.Outcome) bool { return o.Pending() || o.Wait == changeset.ForHook })
	unread := p.Err != nil || len(p.Problems) > 0
	if changed || !unread && !p.Paused && p.Digest != was.Applied {
		is.Ready = false
	}
	switch failures := slices.Concat(p.Problems, changeset.Failures(p.Outcomes)); {
	case p.Err != nil:
		is.Phase, is.Cause = record.Failed, p.Err.Error()
	case p.Paused:
		is.Phase, is.Cause = record.Paused, ""
	case !p.Gate.Open() && (pending >= 0 || p.Withheld):
		is.Phase, is.Cause = record.Waiting, "it "+p.Gate.String()
	case slices.ContainsFunc(failures, isFault):
		is.Phase, is.Cause = record.Failed, failures[slices.IndexFunc(failures, isFault)].Error()
	case pending >= 0 || p.Withheld || unread:
		is.Phase, is.Cause = record.Applying, ""
	case p.Assessed && p.Hopeless && !is.Ready:
		is.Phase, is.Cause, is.Applied = record.Failed, p.Unready, p.Digest
	default:
		is.Phase, is.Cause, is.Applied = record.Applied, "", p.Digest
		is.Ready = is.Ready || p.Assessed && p.Unready == ""
	}
	is.Cause = words.Clipped(is.Cause)
	return is, is.Ready && is.Applied == p.Digest && !unread && pending < 0 && !p.Withheld
}

// isFault is false for a build that has yet to end.
func isFault(p changeset.Problem) bool { return !errors.Is(p, origin.ErrBuilding) }

func changesOf(report changeset.Report) (c revision.Changes) {
	for _, o := range report.Outcomes {
		switch {
		case o.Repaired || !o.Action.Wrote():
		case o.Action == changeset.Created:
			c.Created++
		case o.Action == changeset.Deleted:
			c.Deleted++
		default:
			c.Changed++
		}
	}
	return c
}

// Changes returns the writes that have been noted and not recorded yet.
func (b *Board) Changes() revision.Changes {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.changes
}

// Recorded takes some changes off those that [Board.Changes] returns.
func (b *Board) Recorded(c revision.Changes) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.changes = b.changes.Plus(revision.Changes{Created: -c.Created, Changed: -c.Changed, Deleted: -c.Deleted})
}

// Result sums up the apps, and gives the cause of the first that has failed.
func (b *Board) Result() (_ revision.Result, cause string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	result, first := revision.Ready, ""
	for name, a := range b.byName {
		switch {
		case a.seen && a.Phase == record.Failed:
			if first == "" || name < first {
				first, cause = name, "the app "+name+": "+a.Cause
			}
		case !a.seen || a.Phase != record.Applied:
			result = revision.Applying
		case !a.Ready && result == revision.Ready:
			result = revision.Applied
		}
	}
	if first != "" {
		return revision.Failed, cause
	}
	return result, ""
}

package changeset

// What reports come to in the history of a set or a project.

import (
	"errors"

	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/revision"
)

// Result says how far a whole report shows its input to be, and why if that has failed. waited
// says that the pass has looked at readiness. A delete that only waits its turn holds nothing up.
func (r Report) Result(waited bool) (_ revision.Result, cause string) {
	var unfinished, unready bool
	var held string
	for _, p := range r.Problems {
		if !errors.Is(p, origin.ErrBuilding) {
			return revision.Failed, p.Error()
		}
		unfinished = true
	}
	for _, o := range r.Outcomes {
		switch {
		case o.Action == Failed && !o.Awaited && !r.Mending:
			return revision.Failed, o.Problem().Error()
		case o.Action == Failed, o.Blocked, o.Writing, o.Pending(), o.Wait == ForHook:
			unfinished = true
		case o.Hold.Suspicious() && held == "":
			held = o.Problem().Error()
		case o.Wait == ForReadiness:
			unready = true
		}
	}
	switch {
	case unfinished || r.Paused:
		return revision.Applying, ""
	case held != "":
		return revision.Failed, held
	case unready || !waited:
		return revision.Applied, ""
	}
	return revision.Ready, ""
}

// A Tally counts each object that is written for a revision once, however many passes write it.
// The zero value is ready.
type Tally struct {
	revision string
	counted  map[object.Key]bool
}

// Count returns the changes among some outcomes that it has not counted for this revision yet.
func (t *Tally) Count(current string, outcomes []Outcome) (changes revision.Changes) {
	if t.counted == nil || t.revision != current {
		*t = Tally{current, map[object.Key]bool{}}
	}
	for _, o := range outcomes {
		if !o.Action.Wrote() || o.Repaired || t.counted[o.Key] {
			continue
		}
		switch t.counted[o.Key] = true; {
		// A declared object is deleted only as a hook that has been created, and is done.
		case o.Action == Created, o.Action == Deleted && o.Declared:
			changes.Created++
		case o.Action == Deleted:
			changes.Deleted++
		default:
			changes.Changed++
		}
	}
	return changes
}

// Any reports whether it has counted something for its revision.
func (t *Tally) Any() bool { return len(t.counted) > 0 }

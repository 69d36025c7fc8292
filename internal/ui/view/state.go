package view

import (
	"cmp"
	"strconv"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/ui/owned"
)

// A Tone is how a state is drawn. Each has a shape as well as a colour. A later one needs a look sooner.
type Tone int

// The tones.
const (
	Good Tone = iota
	Unknown
	Still
	Busy
	Bad
)

// String returns the class of the tone.
func (t Tone) String() string { return [...]string{"good", "unknown", "still", "busy", "bad"}[t] }

// Mark returns the shape of the tone.
func (t Tone) Mark() string { return [...]string{"✓", "?", "‖", "◔", "✕"}[t] }

// A State is a word and its tone.
type State struct {
	Tone Tone
	Word string
}

// stateOfSet goes by what tend status says, and by the members too.
func stateOfSet(h apply.Health) State {
	// A pin has its tag, and would hide that the set is changing or incomplete.
	h.Pinned = ""
	switch state := h.State(); {
	case state == apply.StateUnreadable, state == apply.StateFailed:
		return State{Bad, string(state)}
	case state == apply.StateDeleted, state == apply.StatePaused, state == apply.StateLeft:
		return State{Still, string(state)}
	case h.Worst != nil && (h.Worst.Failed || h.Worst.Cause != ""):
		return State{Bad, "failing"}
	case state == apply.StateWaiting, state == apply.StateChanging, state == apply.StateIncomplete:
		return State{Busy, string(state)}
	case h.NotReady > 0:
		return State{Busy, "not ready"}
	case h.Loading:
		return State{Unknown, "checking"}
	case len(h.Unseen) > 0:
		return State{Unknown, "partly unknown"}
	case h.Objects == 0:
		return State{Unknown, "no objects"}
	}
	return State{Good, "ready"}
}

func stateOfMember(m apply.Member) State {
	switch {
	case m.Held != "":
		return State{Still, "held"}
	case m.Paused:
		return State{Still, "paused"}
	case m.Ready:
		return State{Good, "ready"}
	case m.Failed:
		return State{Bad, "failed"}
	case m.Cause != "":
		return State{Bad, "failing"}
	case m.Missing:
		return State{Busy, "missing"}
	}
	return State{Busy, "not ready"}
}

func stateOfOwned(o *owned.Object) State {
	switch {
	case o.Ready:
		return State{Good, "ready"}
	case o.Failed:
		return State{Bad, "failing"}
	}
	return State{Busy, "not ready"}
}

func stateOfRevision(r apply.Revision) State {
	return State{map[apply.Stage]Tone{apply.StageFailed: Bad, apply.StageApplying: Busy}[r.Stage], string(r.Stage)}
}

// tagsOf returns what else there is to know of a set, in a few words each.
func tagsOf(h apply.Health) (tags []string) {
	for _, t := range []struct {
		count int
		what  string
	}{{h.HeldCount, "held"}, {h.PausedObjects, "paused"}, {h.Drifted, "drifted"}} {
		if t.count > 0 {
			tags = append(tags, strconv.Itoa(t.count)+" "+t.what)
		}
	}
	if h.Awaited != "" {
		tags = append(tags, "awaits "+revision.Short(h.Awaited))
	}
	if h.Pinned != "" {
		tags = append(tags, "pinned")
	}
	if h.Writer != nil && h.Writer.StaleCause != "" {
		tags = append(tags, "source unreachable")
	}
	return tags
}

// whyNotReady returns the best reason that there is for a member.
func whyNotReady(m apply.Member) string { return cmp.Or(m.Cause, m.Message) }

package notify

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/words"
)

// A Kind is what a [Subject] is.
type Kind string

// The kinds.
const (
	Set     Kind = "set"
	Project Kind = "project"
)

// A Subject is the set or the project that messages are about.
type Subject struct {
	Kind      Kind   `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

// A State is how a subject stands.
type State struct {
	// Entry is the current one of its history. It has no result if the subject does not exist.
	revision.Entry
	Paused, Pinned bool
}

// Failure returns the state with an error that kept a run from recording its own result.
func (s State) Failure(err error) State {
	s.Result, s.Cause = revision.Failed, revision.Brief(err.Error())
	return s
}

func (s State) word() string {
	if s.Paused {
		return "paused"
	}
	return string(s.Result)
}

// same leaves the cause aside, as that of one failure may differ from try to try.
func (s State) same(other State) bool {
	return s.word() == other.word() && s.Revision == other.Revision && s.Time.Equal(other.Time)
}

// A message is the body of a request. docs/history.md promises its keys.
type message struct {
	Text    string `json:"text"`
	Cluster string `json:"cluster"`
	Subject
	State    string    `json:"state"`
	Revision string    `json:"revision"`
	Pinned   bool      `json:"pinned"`
	Cause    string    `json:"cause"`
	Created  int       `json:"created"`
	Changed  int       `json:"changed"`
	Deleted  int       `json:"deleted"`
	Time     time.Time `json:"time"`
}

func newMessage(cluster string, about Subject, s State, now time.Time) message {
	text := fmt.Sprintf("%s: the %s %s/%s is %s", cluster, about.Kind, about.Namespace, about.Name, s.word())
	if s.word() == string(revision.Failed) {
		text = strings.TrimSuffix(text, "is "+s.word()) + "has failed"
	}
	if s.Revision != "" {
		text += " at " + revision.Short(s.Revision)
	}
	if s.Pinned {
		text += ", pinned by a rollback"
	}
	if detail := cmp.Or(s.Cause, s.Changes.String()); detail != "" && !s.Paused {
		text += ": " + detail
	}
	// Slack would take <!channel> in an error for a mention, and <URL|words> for a link.
	text = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(words.Escape(text))
	return message{
		Text: text, Cluster: cluster, Subject: about, State: s.word(), Revision: s.Revision, Pinned: s.Pinned, Cause: s.Cause,
		Created: s.Changes.Created, Changed: s.Changes.Changed, Deleted: s.Changes.Deleted, Time: now.UTC().Truncate(time.Second),
	}
}

package revision

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// A Pin has a source give the content of an earlier entry, whatever its ref says by now.
type Pin struct {
	Versions
	// Since is when the rollback was asked for.
	Since time.Time `json:"since"`
}

// Same reports whether two pins, either of which may be nil, are one rollback.
func (p *Pin) Same(other *Pin) bool {
	if p == nil || other == nil {
		return p == other
	}
	return p.Since.Equal(other.Since) && !p.differs(other.Versions)
}

// Target returns the entry that a rollback to name goes back to: the newest whose revision name
// [Matches] or, if name is empty, the newest that differs from the current one.
func (l Log) Target(name string) (Entry, error) {
	current, ok := l.Current()
	if !ok {
		return Entry{}, errors.New("no revision is recorded; one is once the files come from git or from an OCI artifact")
	}
	wanted := func(e Entry) bool { return e.differs(current.Versions) }
	if name != "" {
		wanted = func(e Entry) bool {
			return Matches(name, e.Revision) || name == Short(e.Revision) || name == e.Revision
		}
	}
	i := slices.IndexFunc(l.History, wanted)
	switch {
	case i < 0 && name == "":
		return Entry{}, errors.New("the history has no revision before the current one")
	case i < 0:
		return Entry{}, fmt.Errorf("the history has no revision %s; tend history lists those that can be pinned, and %d digits name one", name, MinPrefix)
	}
	target := l.History[i]
	switch {
	case name != "" && slices.ContainsFunc(l.History, func(e Entry) bool { return wanted(e) && e.Revision != target.Revision }):
		return Entry{}, fmt.Errorf("several revisions start with %s; give more digits", name)
	case IsDirty(target.Revision):
		return Entry{}, fmt.Errorf("%s was a changed work tree, whose files no commit has; name another revision", Short(target.Revision))
	case !IsHash(target.Revision):
		return Entry{}, fmt.Errorf("the revision %q is neither a commit nor a digest, so its files cannot be fetched; name another", target.Revision)
	}
	return target, nil
}

// Pinned returns the log with a pin on an entry that [Log.Target] has returned.
func (l Log) Pinned(target Entry, now time.Time) Log {
	l.Pin = &Pin{Versions: target.Versions, Since: now.UTC().Truncate(time.Second)}
	return l
}

// Has reports whether the history still has an entry with the versions of another.
func (l Log) Has(entry Entry) bool {
	return slices.ContainsFunc(l.History, func(e Entry) bool { return !e.differs(entry.Versions) })
}

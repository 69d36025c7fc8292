package revision

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// A Result says how far a revision has come. Records store these words.
type Result string

// The results.
const (
	// Applying means that some object has yet to be written, or some hook to end.
	Applying Result = "applying"
	// Applied means that all is written, and has not been seen ready.
	Applied Result = "applied"
	// Ready means that all is written, and has been ready at one time.
	Ready Result = "ready"
	// Failed means that a file or an object has an error.
	Failed Result = "failed"
)

// Succeeded reports whether all of a revision has been written.
func (r Result) Succeeded() bool { return r == Applied || r == Ready }

// Changes counts the objects that were written for a revision. Repairs of drift are not among them.
type Changes struct {
	Created int `json:"created,omitempty"`
	Changed int `json:"changed,omitempty"`
	Deleted int `json:"deleted,omitempty"`
}

// Plus returns the sum of two counts.
func (c Changes) Plus(other Changes) Changes {
	return Changes{c.Created + other.Created, c.Changed + other.Changed, c.Deleted + other.Deleted}
}

// String returns a text such as "1 created, 2 deleted", or "" for no changes.
func (c Changes) String() string {
	var parts []string
	for i, n := range []int{c.Created, c.Changed, c.Deleted} {
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, []string{"created", "changed", "deleted"}[i]))
		}
	}
	return strings.Join(parts, ", ")
}

// Versions say which content is meant, so that it can be fetched again.
type Versions struct {
	// Revision is that of the source.
	Revision string `json:"revision"`
	// Charts has the version of each chart, by NAMESPACE/RELEASE.
	Charts map[string]string `json:"charts,omitempty"`
	// Apps has the revision of each app of a project whose path is a URL, by name.
	Apps map[string]string `json:"apps,omitempty"`
}

// differs reports whether two sets of versions disagree on something that both have.
func (v Versions) differs(other Versions) bool {
	return v.Revision != other.Revision || disagree(v.Apps, other.Apps) || disagree(v.Charts, other.Charts)
}

func disagree(a, b map[string]string) bool {
	for name, version := range a {
		if other, ok := b[name]; ok && other != version {
			return true
		}
	}
	return false
}

// An Origin says how the files of a revision were read.
type Origin struct {
	// URLs are the paths, if each is in a repository.
	URLs []string `json:"urls,omitempty"`
	// Flags name the flags that had a say in the result. Their values may be secret, and are not kept.
	Flags []string `json:"flags,omitempty"`
}

// Given returns the flags for an [Origin], from how often each has been given.
func Given(counts map[string]int) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(counts)), func(flag string) bool { return counts[flag] == 0 })
}

// An Entry is one revision in a [Log].
type Entry struct {
	Versions
	Origin
	// Time is when its first run began.
	Time    time.Time `json:"time"`
	Changes Changes   `json:"changes,omitzero"`
	Result  Result    `json:"result"`
	// Cause is the first error of a revision that has failed.
	Cause string `json:"cause,omitempty"`
	// Includes are commits that the revision descends from. If one is the revision of an earlier
	// entry, what that one includes is left out.
	Includes []string `json:"includes,omitempty"`
	// Rollback says that it was applied under a pin.
	Rollback bool `json:"rollback,omitempty"`
}

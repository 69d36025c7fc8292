package origin

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/object"
)

// maxSkipped bounds the marks that are remembered. Sources past it count as newly skipped.
const maxSkipped = 1000

// A Skipped is a file or directory that is not applied. Members name the file that
// they were applied from, so one that has moved here is known only by looking inside.
type Skipped struct {
	Source string
	// Mark stands for Source and the names of the files in it. It is empty if they are too many.
	Mark string
	// Contents reads the files, unless they look as they did at the last call.
	Contents func() Contents
}

// Contents are the objects that a [Skipped] seems to declare. A key without a
// namespace stands for that name in any. That of a Chart stands for the objects of its release.
type Contents struct {
	Keys sets.Set[object.Key]
	// Generated are the objects of kustomize's generators, whose names may gain a hash.
	Generated sets.Set[object.Key]
	// Opaque has, by source, the names of the files whose objects cannot all be told. The
	// name of a kustomization starts with that of its directory.
	Opaque map[string]string
}

var generatedHash = regexp.MustCompile(`-[a-z0-9]{10}$`)

// declare reports whether a member seems to have moved to the contents. applied are
// the sources that have members, and so were not renamed just now.
func (c Contents) declare(m Member, applied sets.Set[string]) bool {
	has := func(keys sets.Set[object.Key], name string) bool {
		if m.Namespace == "" {
			// Which kinds have no namespace is unknown where the keys are made.
			return slices.ContainsFunc(keys.UnsortedList(), func(k object.Key) bool { return k.GroupKind == m.GroupKind && k.Name == name })
		}
		return keys.HasAny(object.Key{GroupKind: m.GroupKind, Namespace: m.Namespace, Name: name}, object.Key{GroupKind: m.GroupKind, Name: name})
	}
	if has(c.Keys, m.Name) || has(c.Generated, m.Name) || has(c.Generated, generatedHash.ReplaceAllString(m.Name, "")) {
		return true
	}
	if namespace, name, ok := strings.Cut(m.Release, "/"); ok {
		kind := chartspec.Kind().GroupKind()
		if c.Keys.HasAny(object.Key{GroupKind: kind, Namespace: namespace, Name: name}, object.Key{GroupKind: kind, Name: name}) {
			return true
		}
	}
	for source, name := range c.Opaque {
		if m.Orphaned && !applied.Has(source) && strings.HasSuffix("/"+m.Source, "/"+name) {
			return true
		}
	}
	return false
}

// A Member is an object of the set that is no longer declared.
type Member struct {
	object.Key
	Source string
	// Orphaned says that its source declares nothing any more.
	Orphaned bool
	// Release is the [object.AnnotationChart] of one whose Chart has left.
	Release string
}

// Sheltered returns, for each member that has moved to something skipped, the source of
// that. A source that was skipped all along has only a copy, such as another environment's.
func (m LastInput) Sheltered(r Reading, members []Member) map[object.Key]string {
	sheltered, applied := map[object.Key]string{}, sets.New[string]()
	for _, member := range members {
		applied.Insert(member.Source)
	}
	// One that is skipped where it was stays anyway.
	members = slices.DeleteFunc(slices.Clone(members), func(member Member) bool {
		return slices.ContainsFunc(r.Skipped, func(s Skipped) bool { return s.Source == "." || within(member.Source, s.Source) })
	})
	for _, s := range r.Skipped {
		if len(members) == 0 || slices.Contains(m.Skipped, s.Mark) {
			continue
		}
		contents := s.Contents()
		for _, member := range members {
			if contents.declare(member, applied) {
				sheltered[member.Key] = s.Source
			}
		}
	}
	return sheltered
}

// NextSkipped returns the marks to remember. It leaves out the sources that shelter a
// member, so that the next run reads them again.
func NextSkipped(r Reading, sheltered map[object.Key]string) []string {
	shelters := sets.New(slices.Collect(maps.Values(sheltered))...)
	var marks []string
	for _, s := range r.Skipped {
		if s.Mark != "" && !shelters.Has(s.Source) {
			marks = append(marks, s.Mark)
		}
	}
	slices.Sort(marks)
	return marks[:min(len(marks), maxSkipped)]
}

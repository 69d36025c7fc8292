package inputcheck

// Members that are no longer declared, but are still in the files.

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/release"
)

// spareDeclared protects a member that is still in the files, as its author will not
// expect it to go. One that has moved to a skipped file counts as that file's, and one
// that has become a dropped hook has its delete confirmed. One that is now read as a Chart is
// released, as its controller would answer a delete by uninstalling the release.
func (c *Check) spareDeclared(asked *gate.Candidate) {
	asked.Source = cmp.Or(c.sheltered[asked.Key], c.keptChart(asked.Chart), c.keptAs(asked.Source), asked.Source)
	if asked.Policy == "" && c.hooks.Has(asked.Key) {
		asked.Policy = object.PruneConfirm
	}
	asked.Converted = c.converted.Has(asked.Key)
}

// keptChart returns the source of a Chart if the objects of that are kept, or "". It may have moved there just now.
func (c *Check) keptChart(id string) string {
	for _, chart := range c.Input.Origin.Charts {
		if id != "" && release.ID(c.Set, chart) == id && slices.Contains(c.Input.Kept, chart.Source) {
			return chart.Source
		}
	}
	return ""
}

// findSheltered returns the skipped source of each candidate that has moved to one.
func (c *Check) findSheltered(candidates []*plan.Removal) map[object.Key]string {
	if len(candidates) == 0 || len(c.Input.Origin.Skipped) == 0 {
		return nil
	}
	declaring := sets.New[string]()
	for _, d := range c.Input.Documents {
		declaring.Insert(d.Source)
	}
	members := make([]origin.Member, len(candidates))
	for i, member := range candidates {
		members[i] = origin.Member{Key: member.Key, Source: member.Source, Orphaned: !declaring.Has(member.Source)}
		if !slices.ContainsFunc(c.Input.Releases, func(r changeset.Release) bool { return r.ID == member.Chart }) {
			members[i].Release = member.Chart
		}
	}
	return c.Record.Sheltered(c.Input.Origin, members)
}

// keptAs returns the skipped or empty source that a member's source has become, or "". An
// added path changes how all sources start, and a member that is kept is never rewritten.
func (c *Check) keptAs(source string) string {
	below := func(dir string) bool { return strings.HasPrefix(source+"/", dir+"/") }
	if len(c.Input.Roots) < 2 {
		return ""
	}
	// A source that starts with a root may still be an old one, of a folder with that name.
	rooted := slices.ContainsFunc(c.Input.Roots, below) && slices.Equal(c.Record.Roots, c.Roots())
	for _, kept := range c.Input.Kept {
		for _, tail, ok := strings.Cut(kept, "/"); ok; _, tail, ok = strings.Cut(tail, "/") {
			if below(tail) && (!rooted || strings.Contains(tail, "/")) {
				return kept
			}
		}
	}
	return ""
}

// keysOf returns the keys that objects may have whose namespaces are as they were written.
func (c *Check) keysOf(objects []object.Key) sets.Set[object.Key] {
	all := sets.New[object.Key]()
	for _, written := range objects {
		keys := c.Set.KeysOf(written)
		all.Insert(keys[:]...)
	}
	return all
}

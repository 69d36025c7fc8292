package applyset

import (
	"maps"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/release"
)

// What the record says of the set's charts.

// summaries returns the recorded charts with those of the input. One that was not rendered, is
// paused, or whose source is refused, stays as it was.
func (p *filePass) summaries(recorded map[string]release.Summary) map[string]release.Summary {
	next := maps.Clone(recorded)
	for _, s := range p.Steps {
		if s.ChartRecord && s.Release != nil && !s.Refused && !s.Paused {
			if next == nil {
				next = map[string]release.Summary{}
			}
			summary, was := s.Release.Summary, next[s.Release.ID]
			summary.Succeeded = s.Release.Settled || was.Succeeded && was.Revision == summary.Revision && s.Outcome.Action == changeset.Unchanged
			next[s.Release.ID] = summary
		}
	}
	return next
}

// summariesAfter returns the recorded charts with the rollouts that the pass has seen through, and
// without the charts of which nothing is left.
func (p *filePass) summariesAfter(recorded map[string]release.Summary) map[string]release.Summary {
	remains, unfinished := sets.New[string](), sets.New[string]()
	for _, r := range p.Removals {
		if r.Remains() {
			remains.Insert(r.Chart)
		}
	}
	declared := sets.New[string]()
	for _, s := range p.Steps {
		if declared.Insert(s.Chart); s.Unapplied() || s.Unfinished() || s.ChartRecord && s.Paused || s.Outcome.Wait != changeset.NoWait {
			unfinished.Insert(s.Chart)
		}
	}
	next := map[string]release.Summary{}
	for id, summary := range recorded {
		if declared.Has(id) || remains.Has(id) || p.FaultyInput {
			summary.Succeeded = summary.Succeeded || declared.Has(id) && !unfinished.Has(id)
			next[id] = summary
		}
	}
	return next
}

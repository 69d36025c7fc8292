package charts

import (
	"maps"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/uninstall"
	"github.com/kubetend/tend/internal/release"
)

// What the record of a set says of its charts.

// Summaries returns the recorded charts with those of the input. One that was not rendered, is
// paused, or whose source is refused, stays as it was.
func Summaries(p *engine.Pass, recorded map[string]release.Summary) map[string]release.Summary {
	next := maps.Clone(recorded)
	for _, s := range p.Steps {
		if s.ChartRecord && s.Release != nil && !s.Refused && !s.Paused {
			if next == nil {
				next = map[string]release.Summary{}
			}
			summary := s.Release.Summary
			was, known := next[s.Release.ID]
			// A summary is written before the chart's record, so only a lost record of the set lacks one.
			summary.Succeeded = s.Release.Settled || !known && s.Outcome.Action == changeset.Unchanged ||
				was.Succeeded && was.Revision == summary.Revision && was.Since.Equal(summary.Since)
			next[s.Release.ID] = summary
		}
	}
	return next
}

// SummariesAfter returns the recorded charts with the rollouts that the pass has seen through, and
// without the charts that are gone.
func SummariesAfter(p *engine.Pass, recorded map[string]release.Summary) map[string]release.Summary {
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
	for id, summary := range uninstall.WithoutRemoved(recorded, p.Removals) {
		if declared.Has(id) || remains.Has(id) || p.FaultyInput || len(p.Listing.Unknown) > 0 {
			summary.Succeeded = summary.Succeeded || declared.Has(id) && !unfinished.Has(id)
			next[id] = summary
		}
	}
	return next
}

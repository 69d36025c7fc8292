package applyset

import (
	"maps"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/uninstall"
	"github.com/kubetend/tend/internal/release"
)

// What a pass does about the set's charts, and what the record says of them.

// awaitRenders keeps a password that somebody has changed since the last render from being put back.
func (p *filePass) awaitRenders() {
	for _, s := range p.Steps {
		if s.Due && s.Present() && s.Chart != "" && p.charts.Missed(s.Chart, s.Key, s.Seen.ResourceVersion) {
			s.WaitForOthers("waits for its chart to be rendered again")
		}
	}
}

// summaries returns the recorded charts with those of the input. One that was not rendered, is
// paused, or whose source is refused, stays as it was.
func (p *filePass) summaries(recorded map[string]release.Summary) map[string]release.Summary {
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

// summariesAfter returns the recorded charts with the rollouts that the pass has seen through, and
// without the charts that are gone.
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
	for id, summary := range uninstall.WithoutRemoved(recorded, p.Removals) {
		if declared.Has(id) || remains.Has(id) || p.FaultyInput || len(p.Listing.Unknown) > 0 {
			summary.Succeeded = summary.Succeeded || declared.Has(id) && !unfinished.Has(id)
			next[id] = summary
		}
	}
	return next
}

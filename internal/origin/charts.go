package origin

import (
	"path"
	"slices"
	"strings"
)

// ChartPath returns the path of a remote chart or an archive. location ends in the chart's
// name, or in that and ".tgz", and has no version.
func ChartPath(location string) Path { return Path{Path: location, Chart: true, Real: location} }

func (p Path) chartName() string { return strings.TrimSuffix(path.Base(p.Path), ".tgz") }

// compareCharts adds to a move that something else has taken the place of a chart. The same
// chart from elsewhere, as from a mirror, is only another path.
func (m LastInput) compareCharts(r Reading, move *Move) {
	left, arrived := without(m.Paths, r.Paths), without(r.Paths, m.Paths)
	i := slices.IndexFunc(left, func(p Path) bool { return p.Chart })
	if i < 0 {
		return
	}
	was := "the chart " + left[i].Path
	switch j := slices.IndexFunc(arrived, func(p Path) bool { return p.Chart }); {
	case j >= 0 && arrived[j].chartName() != left[i].chartName():
		move.Mistake = switchError(was, arrived[j].Path)
	case j >= 0:
	case len(arrived) > 0:
		// It may be a Chart document for the same release.
		move.Doubt = switchError(was, arrived[0].String())
	case len(r.Streams) > len(m.Endings):
		move.Doubt = switchError(was, aStream)
	}
}

package source

import (
	"errors"
	"strings"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/fetch"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/source/location"
	"github.com/kubetend/tend/internal/source/oci"
	"github.com/kubetend/tend/manifest"
)

// A place is one of the paths of a set.
type place struct {
	typed string
	// at is local for a remote chart too, as package manifest reads that.
	at location.Location
	// mayBeChart says that only the artifact's media type can tell.
	mayBeChart bool
}

func (p place) isRemote() bool { return p.at.Kind != location.Local }

// parsePlace tells the URL of files from a local path, and from the URL of a chart.
func parsePlace(typed string, chart manifest.ChartOptions) (place, error) {
	asTyped := place{typed: typed, at: location.Location{Path: typed}}
	if !location.IsURL(typed) {
		return asTyped, nil
	}
	address, _, _ := strings.Cut(typed, "?")
	scheme, rest, _ := strings.Cut(address, "://")
	namesDir := strings.Contains(rest, "//")
	at, err := location.Parse(typed)
	switch scheme {
	case "http", "https":
		isFile := chartdoc.IsArchive(address) || fswalk.IsManifest(address)
		if isFile && !namesDir && !strings.Contains(rest, ".git/") {
			return asTyped, nil
		}
	case "oci":
		if namesDir {
			break
		}
		// A chart that has been fetched before needs no registry. No tag has a plus, but a version may.
		if err != nil || chart.Version+chart.Repo != "" || strings.Contains(at.Ref, "+") || new(fetch.Client).Cached(chartspec.Ref{Chart: typed}) {
			return asTyped, nil //nolint:nilerr // The name of a chart need not be the URL of an artifact.
		}
		return place{typed: typed, at: at, mayBeChart: true}, nil
	}
	return place{typed: typed, at: at}, err
}

// isChart reports whether the failure of a fetch shows that the place is a chart. One that is named
// without a tag stands for its newest version, and has no tag "latest".
func (p place) isChart(err error) bool {
	return p.mayBeChart && (errors.Is(err, oci.ErrChart) || p.at.Ref == "" && errors.Is(err, oci.ErrNotFound))
}

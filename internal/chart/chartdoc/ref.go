package chartdoc

import (
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/chart/chartspec"
)

// IsURL reports whether a chart is named by an oci:// reference or the URL of an archive.
func IsURL(chart string) bool { return strings.Contains(chart, "://") }

// IsArchive reports whether a name ends as that of a packaged chart does.
func IsArchive(name string) bool {
	return strings.HasSuffix(name, ".tgz") || strings.HasSuffix(name, ".tar.gz")
}

// IsLocal reports whether a chart is named by a path.
func IsLocal(chart string) bool {
	first, _, _ := strings.Cut(chart, "/")
	return !IsURL(chart) && (first == "." || first == ".." || filepath.IsAbs(chart) || IsArchive(chart))
}

// chartOf returns the reference to a remote chart, or the files of a local one.
func chartOf(spec Field, files Files) (chartspec.Ref, []chartspec.File) {
	chart, repo, version := spec.Get("chart"), spec.Get("repo"), spec.Get("version")
	if name := chart.Required(); !IsLocal(name) {
		ref := Ref(chart, repo, version)
		switch pinned := isPinned(ref); {
		case name == "", chart.failed():
		case pinned && ref.Version != "":
			version.Failf("spec.chart names one version already; remove one of the two")
		case !pinned && ref.Version == "":
			version.Failf(`a remote chart needs one; write a version such as "1.2.3", or a range such as "1.2.x"`)
		}
		return ref, nil
	}
	for _, f := range []Field{repo, version} {
		if f.Present() {
			f.Failf("spec.chart is a path, so this has no meaning; remove it")
		}
	}
	local, err := files.Chart(chart.Text(), chart.path)
	if err != nil {
		chart.Failf("%w", err)
	}
	return chartspec.Ref{}, local
}

// Ref reads the reference to a remote chart. It may lack a version.
func Ref(chart, repo, version Field) chartspec.Ref {
	ref := chartspec.Ref{Chart: chart.Required(), Repo: repo.Text(), Version: version.Text()}
	switch {
	case IsURL(ref.Chart) && ref.Repo != "":
		repo.Failf("%s is a whole URL already; remove this, or give just the chart's name there", chart.title)
	case IsURL(ref.Chart):
		URL(chart, "oci", "https", "http")
	case ref.Repo != "":
		URL(repo, "oci", "https", "http")
	case !repo.failed():
		chart.Failf("nothing says where the chart is; add %s, or write oci://… or the URL of an archive, or a path that starts with ./", repo.title)
	}
	return ref
}

// URL reads a URL that has one of some schemes.
func URL(f Field, schemes ...string) string {
	text := f.Required()
	if u, err := url.Parse(text); err != nil || u.Host == "" || !slices.Contains(schemes, u.Scheme) {
		f.Failf("it is not a valid URL; write one that starts with %s://", strings.Join(schemes, ":// or "))
	}
	return text
}

// isPinned reports whether the name of a chart says which version is meant.
func isPinned(ref chartspec.Ref) bool {
	return IsURL(ref.Chart) && (!ref.IsOCI() || strings.ContainsAny(path.Base(ref.Chart), ":@"))
}

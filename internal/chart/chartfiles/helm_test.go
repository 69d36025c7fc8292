package chartfiles

import (
	"bytes"
	"testing"

	"github.com/google/go-cmp/cmp"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/testing/charttest"
)

// contents lists what Helm has loaded, by the charts' names and versions.
func contents(c *chart.Chart, prefix string, into map[string]any) map[string]any {
	prefix += c.Name() + "@" + c.Metadata.Version + "/"
	into[prefix] = []any{c.Metadata, c.Values, string(c.Schema)}
	for _, f := range append(c.Templates, c.Files...) {
		into[prefix+f.Name] = string(f.Data)
	}
	for _, subchart := range c.Dependencies() {
		contents(subchart, prefix, into)
	}
	return into
}

func wantSameChart(t *testing.T, want *chart.Chart, files []chartspec.File) {
	t.Helper()
	var buffered []*archive.BufferedFile
	for _, f := range files {
		if packedSubchart.MatchString(f.Name) {
			t.Errorf("%s is left for Helm to unpack", f.Name)
		}
		buffered = append(buffered, &archive.BufferedFile{Name: f.Name, Data: f.Data})
	}
	got, err := loader.LoadFiles(buffered)
	must(t, err)
	if diff := cmp.Diff(contents(want, "", map[string]any{}), contents(got, "", map[string]any{})); diff != "" {
		t.Errorf("the chart (-Helm's +ours):\n%s", diff)
	}
}

func TestHelmLoadsTheSameChartFromTheFiles(t *testing.T) {
	common := string(charttest.Archive(t, tree{"Chart.yaml": chartYAML("common", "3.0.0"), "templates/_names.tpl": "names"}))
	db := func(version string) string {
		return string(charttest.Archive(t, tree{"Chart.yaml": chartYAML("db", version), "values.yaml": "port: 1", "charts/common.tgz": common}))
	}
	files := tree{
		"Chart.yaml":                     "\uFEFF" + chartYAML("web", "1.0.0"),
		".helmignore":                    "*.bak\n/docs/\n",
		"values.yaml":                    "replicas: 2",
		"values.schema.json":             "{}",
		"templates/web.yaml":             "\uFEFFkind: Deployment",
		"templates/web.bak":              "old",
		"templates/.swap":                "hidden",
		"docs/guide.md":                  "guide",
		"files/docs/kept.md":             "kept",
		"charts/db-1.0.0.tgz":            db("1.0.0"),
		"charts/db-1.0.0.tgz.prov":       "signature",
		"charts/db-2.0.0.tgz":            db("2.0.0"),
		"charts/cache/Chart.yaml":        chartYAML("cache", "1.0.0"),
		"charts/cache/charts/common.tgz": common,
	}
	t.Run("directory", func(t *testing.T) {
		dir := write(t, files)
		want, err := loader.LoadDir(dir)
		must(t, err)
		got, _, err := Dir(dir)
		must(t, err)
		wantSameChart(t, want, got)
	})
	t.Run("archive", func(t *testing.T) {
		packed := charttest.Archive(t, files)
		want, err := loader.LoadArchive(bytes.NewReader(packed))
		must(t, err)
		got, err := Archive(bytes.NewReader(packed))
		must(t, err)
		wantSameChart(t, want, got)
	})
}

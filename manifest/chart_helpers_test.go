package manifest

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/origin"
)

const remoteChart = "chart: oci://example.com/db:1.0.0"

// chartDocument returns a Chart whose fields start at line 5, one on each.
func chartDocument(name string, fields ...string) string {
	return "apiVersion: kubetend.io/v1\nkind: Chart\nmetadata: {name: " + name + "}\nspec:\n  " + strings.Join(fields, "\n  ") + "\n"
}

// helmChart returns the files of a chart in a directory. One template would pass for a manifest.
func helmChart(dir, name string) files {
	return files{
		dir + "/Chart.yaml":            "apiVersion: v2\nname: " + name + "\nversion: 1.0.0\n",
		dir + "/values.yaml":           "a: 1\n",
		dir + "/templates/static.yaml": configMap("static"),
	}
}

func chartArchive(t testing.TB, name, version string) string {
	t.Helper()
	var out bytes.Buffer
	zipper := gzip.NewWriter(&out)
	w, text := tar.NewWriter(zipper), fmt.Sprintf("apiVersion: v2\nname: %s\nversion: %s\n", name, version)
	must(t, w.WriteHeader(&tar.Header{Name: name + "/Chart.yaml", Mode: 0o644, Size: int64(len(text))}))
	_, err := w.Write([]byte(text))
	must(t, err)
	must(t, w.Close())
	must(t, zipper.Close())
	return out.String()
}

func (f files) and(others ...files) files {
	all := maps.Clone(f)
	for _, other := range others {
		maps.Copy(all, other)
	}
	return all
}

func originOf(tree Tree) origin.Reading { return origin.Sealed(tree.Input().Origin).Open() }

// onlyChart asserts that a tree has one chart and no fault.
func onlyChart(t testing.TB, tree Tree) *chartspec.Chart {
	t.Helper()
	charts, errs := originOf(tree).Charts, tree.Input().Errors
	if len(charts) != 1 || len(errs) > 0 {
		t.Fatalf("got %d charts and the errors %q, want one chart alone", len(charts), errs)
	}
	return charts[0]
}

// valuesOf gives each source of a chart's values in short.
func valuesOf(c *chartspec.Chart) string {
	var all []string
	for _, v := range c.Values {
		all = append(all, strings.TrimSpace(string(v.YAML))+v.Set+v.SetString+v.Secret+v.ConfigMap)
	}
	return strings.Join(all, " | ")
}

func wantText(t testing.TB, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

package manifest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/origin"
)

func enterCharts(t *testing.T) {
	t.Chdir(helmChart("db", "db").and(helmChart("web", "web"), files{
		"db-1.0.0.tgz": chartArchive(t, "db", "1.0.0"), "dist/latest.tgz": chartArchive(t, "db", "2.0.0"), "web-1.0.0.tgz": chartArchive(t, "web", "1.0.0"),
		"v.yaml": "a: 1", "plain/x.yaml": configMap("x"), "release.yaml": chartDocument("db", "chart: ./db"),
	}).create(t))
}

func TestChartCanBeThePath(t *testing.T) {
	enterCharts(t)
	const repo = "https://example.com/charts"
	for path, c := range map[string]struct {
		opts   ChartOptions
		source string
		remote bool
	}{
		"db":                               {source: "Chart.yaml"},
		"db/Chart.yaml":                    {source: "Chart.yaml"},
		"db-1.0.0.tgz":                     {source: "db"},
		"dist/latest.tgz":                  {source: "db"},
		"oci://example.com:5000/a/db":      {ChartOptions{Version: "1.x"}, "db", true},
		"oci://example.com/db@sha256:abcd": {ChartOptions{}, "db", true},
		repo + "/db-1.0.0-rc.1.tgz":        {ChartOptions{}, "db", true},
		"web":                              {ChartOptions{Repo: repo}, "web", true},
		"stable/db":                        {ChartOptions{Version: "1.0.0"}, "db", true},
	} {
		t.Run(path, func(t *testing.T) {
			c.opts.ValueFiles, c.opts.Set, c.opts.SetString = []string{"v.yaml", "-"}, []string{"c=3", "d=4"}, []string{"e=5"}
			r := newReader(t, Options{Chart: c.opts, Stdin: strings.NewReader("b: 2")}, path)
			tree := next(t, r)
			got, want := onlyChart(t, tree), chartspec.Ref{}
			if c.remote {
				want = chartspec.Ref{Chart: path, Repo: c.opts.Repo, Version: c.opts.Version}
			}
			if got.Name != "" || got.Source != c.source || got.Ref != want || c.remote == (len(got.Files) > 0) || len(tree.Files) != 1 || !tree.Files[0].Private {
				t.Errorf("got %+v", got)
			}
			wantText(t, valuesOf(got), "a: 1 | b: 2 | c=3 | d=4 | e=5")
			if onlyChart(t, next(t, r)) != got {
				t.Error("the same files gave another chart")
			}
		})
	}
}

func TestOtherPathsMayStandBesideAChart(t *testing.T) {
	enterCharts(t)
	values := Options{Chart: ChartOptions{ValueFiles: []string{"v.yaml"}}}
	wantFiles(t, next(t, newReader(t, values, "db", "plain", "v.yaml")), "db/Chart.yaml: chart", "plain/x.yaml: x")
	wantFiles(t, next(t, newReader(t, values, "db-1.0.0.tgz", "plain")), "db: db", "plain/x.yaml: x")
	wantFiles(t, read(t, "db", "release.yaml"), "release.yaml: db")
	wantFiles(t, read(t, "db", "web"), "db/Chart.yaml: ERROR", "web/Chart.yaml: ERROR")
}

func TestChartOptionsThatFitNoPathAreAWrongCall(t *testing.T) {
	enterCharts(t)
	set := ChartOptions{Set: []string{"a=1"}}
	for _, c := range []struct {
		paths string
		opts  ChartOptions
		words string
	}{
		{"plain", set, "no path is one"},
		{"release.yaml", ChartOptions{Version: "1"}, "no path is one"},
		{"db web", set, "only one path"},
		{"db web-1.0.0.tgz", set, "only one path"},
		{"oci://example.com/a oci://example.com/b", ChartOptions{}, "only one path"},
		{"db", ChartOptions{Version: "1"}, "for a remote chart"},
		{"./db", ChartOptions{Repo: "https://example.com"}, "for a remote chart"},
		{"oci://example.com/db", ChartOptions{Repo: "https://example.com"}, "whole URL"},
		{"db", ChartOptions{Repo: "hunter2@example.com"}, "not valid"},
		{"db", ChartOptions{Set: []string{"hunter2"}}, "key=value"},
		{"db -", ChartOptions{ValueFiles: []string{"-"}}, "only once"},
	} {
		_, err := NewReader(strings.Fields(c.paths), Options{Chart: c.opts, Stdin: strings.NewReader("")})
		if text := fmt.Sprint(err); !strings.Contains(text, c.words) || strings.Contains(text, "hunter2") {
			t.Errorf("%s with %+v gives %v, want %q", c.paths, c.opts, err, c.words)
		}
	}
}

func TestChartThatIsThePathMayComeAndGo(t *testing.T) {
	t.Chdir(files{}.create(t))
	r := newReader(t, Options{Chart: ChartOptions{Set: []string{"a=1"}}}, "db")
	wantFiles(t, next(t, r), ".: ERROR")
	helmChart("db", "db").writeTo(t, ".")
	onlyChart(t, next(t, r))
	must(t, os.Remove("db/Chart.yaml"))
	wantFault(t, next(t, r).Files[0], 0, "no path is one")

	if tree := read(t, "db-1.0.0.tgz"); !errors.Is(tree.Files[0].Errors[0], fs.ErrNotExist) || !originOf(tree).Missing {
		t.Errorf("got %+v", tree)
	}
}

func TestNewVersionOfAChartIsTheSamePathAndAnotherChartIsNot(t *testing.T) {
	enterCharts(t)
	const oci, site = "oci://example.com/charts/", "https://user:hunter2@example.com/"
	for _, c := range [][3]string{
		{"db-1.0.0.tgz", "dist/latest.tgz", "same"},
		{oci + "db:1.0.0", oci + "db:2.0.0_build", "same"},
		{oci + "db", oci + "db@sha256:abcd", "same"},
		{site + "v1/db-1.0.0.tgz?hunter2", site + "v2/db-v2.0.0-rc.1+x.tgz", "same"},
		{site + "k8s-db-0a1b2c3.tgz", site + "k8s-db-4d5e6f7.tgz", "same"},
		{oci + "db", "oci://mirror.example.com/db", "held"},
		{oci + "db", "db-1.0.0.tgz", "held"},
		{"db-1.0.0.tgz", "web-1.0.0.tgz", "refused"},
		{oci + "db:1.0.0", oci + "web:1.0.0", "refused"},
		{"db", "web", "refused"},
		{"plain", oci + "db", "refused"},
		{oci + "db", "release.yaml", "doubted"},
	} {
		was, is := read(t, c[0]), read(t, c[1])
		remembered := originOf(was).Paths
		for i := range remembered {
			remembered[i].Real = ""
		}
		got := "held"
		switch move := (origin.LastInput{Paths: remembered}).Compare(originOf(is)); {
		case move.Mistake != nil:
			got = "refused"
		case move.Doubt != nil:
			got = "doubted"
		case move.Same && !move.Other && was.Roots[0] == is.Roots[0] && was.Files[0].Source == is.Files[0].Source:
			got = "same"
		}
		if got != c[2] || strings.Contains(fmt.Sprint(remembered, was.Roots), "hunter2") {
			t.Errorf("%s after %s (%v) is %s, want %s", c[1], c[0], remembered, got, c[2])
		}
	}
}

package fetch

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/kubetend/tend/internal/chart/chartfiles"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/testing/charttest"
)

func dependency(name, version, repository string) string {
	return fmt.Sprintf(`{"name":%q,"version":%q,"repository":%q}`, name, version, repository)
}

func filesOf(t *testing.T, tree map[string]string) []chartspec.File {
	t.Helper()
	files, err := chartfiles.Archive(bytes.NewReader(charttest.Archive(t, tree)))
	must(t, err)
	return files
}

// wantSubcharts checks the directory and the version of each subchart.
func wantSubcharts(t *testing.T, c *Client, tree map[string]string, ref chartspec.Ref, want ...string) Result {
	t.Helper()
	result, err := c.WithDependencies(t.Context(), filesOf(t, tree), ref, nil)
	must(t, err)
	var got []string
	for dir, files := range chartfiles.Charts(result.Files) {
		_, version := chartfiles.Name(files)
		got = append(got, dir+version)
	}
	if !slices.Equal(got[1:], want) || result.Version != got[0] {
		t.Errorf("got version %s with %q, want %q", result.Version, got, want)
	}
	return result
}

func TestDependenciesAreFetchedByTheLockIfThereIsOne(t *testing.T) {
	onBoth(t, "1.0.0 1.1.0", func(t *testing.T, c *Client, s server) {
		declared, locked := dependency("web", "1.x", s.url), dependency("web", "1.0.0", s.url)
		shop := chart("shop", "3.0.0", declared)
		floating := wantSubcharts(t, c, shop, chartspec.Ref{}, "charts/web/1.1.0")

		shop["Chart.lock"] = fmt.Sprintf("dependencies: [%s]\ndigest: %s", locked, disk.Checksum(fmt.Appendf(nil, "[[%s],[%s]]", declared, locked)))
		pinned := wantSubcharts(t, c, shop, chartspec.Ref{}, "charts/web/1.0.0")
		if !floating.Floating || pinned.Floating || floating.Digest == pinned.Digest {
			t.Errorf("floating is %t with a range and %t with a lock, whose digests are %s and %s", floating.Floating, pinned.Floating, floating.Digest, pinned.Digest)
		}

		s.SetDown(true)
		wantSubcharts(t, c, shop, chartspec.Ref{}, "charts/web/1.0.0")
		shop["Chart.yaml"] = chart("shop", "3.0.0", dependency("web", "2.x", s.url))["Chart.yaml"]
		_, err := c.WithDependencies(t.Context(), filesOf(t, shop), chartspec.Ref{}, nil)
		wantError(t, err, lasting, "Chart.lock is out of date")
		delete(shop, "Chart.lock")
		_, err = c.WithDependencies(t.Context(), filesOf(t, shop), chartspec.Ref{}, nil)
		wantError(t, err, transient, "Chart.yaml: dependency web: ")
	})
}

func TestVendoredDependenciesCostNoRequest(t *testing.T) {
	onBoth(t, "1.1.0", func(t *testing.T, c *Client, s server) {
		shop := chart("shop", "3.0.0", dependency("web", "1.x", s.url))
		shop["charts/web-1.0.0.tgz"] = string(charttest.Archive(t, chart("web", "1.0.0")))
		if got := wantSubcharts(t, c, shop, chartspec.Ref{}, "charts/web/1.0.0"); got.Floating || s.Requests() > 0 {
			t.Errorf("got floating %t after %d requests", got.Floating, s.Requests())
		}
	})
}

func TestAliasesShareAVersionAndLocalSubchartsGetTheirOwn(t *testing.T) {
	c, r := newClient(t), charttest.NewRepository(t)
	r.Push(t, chart("web", "1.0.0"))
	r.Push(t, chart("web", "2.0.0"))
	writeFile(t, os.Getenv("HELM_CONFIG_HOME"), "repositories.yaml", fmt.Sprintf("repositories: [{name: ours, url: %q}]", r.URL))
	shop := chart("shop", "3.0.0", dependency("web", "1.x", r.URL), dependency("web", "1.0.0", "@ours"), dependency("web", "2.x", "alias:ours"))
	shop["charts/part/Chart.yaml"] = chart("part", "0.1.0", dependency("web", "1.x", r.URL), dependency("stripped", "1.x", ""))["Chart.yaml"]

	got := wantSubcharts(t, c, shop, chartspec.Ref{}, "charts/part/0.1.0", "charts/part/charts/web/1.0.0", "charts/web-2/2.0.0", "charts/web/1.0.0")
	if len(got.Warnings) != 1 {
		t.Errorf("got the warnings %q, want one of the dependency that has no repository", got.Warnings)
	}
	wantSubcharts(t, c, shop, chartspec.Ref{Chart: "shop", Repo: r.URL}, "charts/part/0.1.0", "charts/web-2/2.0.0", "charts/web/1.0.0")
}

func TestADependencyThatCannotBeFetchedIsAnError(t *testing.T) {
	for _, repository := range []string{"", "file://../db"} {
		_, err := newClient(t).WithDependencies(t.Context(), filesOf(t, chart("shop", "1.0.0", dependency("db", "1.x", repository))), chartspec.Ref{}, nil)
		wantError(t, err, lasting, "dependency db: it is not in charts/")
	}
}

func TestADependencyGetsALoginOnlyIfThatIsForItsOrigin(t *testing.T) {
	onBoth(t, "1.0.0", func(t *testing.T, _ *Client, s server) {
		public := charttest.NewRepository(t)
		public.Push(t, chart("db", "1.0.0"))
		s.RequireLogin("ann", "hunter2")
		one := chart("shop", "1.0.0", dependency("web", "1.x", s.url))
		two := chart("shop", "1.0.0", dependency("web", "1.x", s.url), dependency("db", "1.x", public.URL))
		for name, row := range map[string]struct {
			tree    map[string]string
			repo    string
			login   Login
			offered bool
		}{
			"a local chart with one origin":   {one, "", password("hunter2"), true},
			"a local chart with two":          {two, "", password("hunter2"), false},
			"a config that names the host":    {two, "", secret(".dockerconfigjson", dockerConfig(t, s.url, "hunter2")), true},
			"a chart of the same origin":      {two, s.url, password("hunter2"), true},
			"a chart that has another origin": {one, public.URL, password("hunter2"), false},
		} {
			var ref chartspec.Ref
			if row.repo != "" {
				ref = chartspec.Ref{Chart: "shop", Repo: row.repo}
			}
			if _, err := newClient(t).WithDependencies(t.Context(), filesOf(t, row.tree), ref, row.login); (err == nil) != row.offered {
				t.Errorf("%s: got %v", name, err)
			}
		}
	})
}

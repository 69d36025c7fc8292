package chartfiles

import (
	"net"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func wantDirs(t *testing.T, got []string, top string, want ...string) {
	t.Helper()
	for i := range want {
		want[i] = filepath.Join(top, want[i])
	}
	if !slices.Equal(got, want) {
		t.Errorf("got the directories %q, want %q", got, want)
	}
}

func TestLinksAreFollowedWithinTheWorkTree(t *testing.T) {
	top := write(t, tree{
		"repo/.git/config":       "",
		"repo/LICENSE":           "free",
		"repo/shared/_names.tpl": "names",
		"repo/web/Chart.yaml":    chartYAML("web", "1.0.0"),
		"repo/web/LICENSE":       "-> ../LICENSE",
		"repo/web/templates":     "-> ../shared",
		"current":                "-> repo",
	})
	files, dirs, err := Dir(filepath.Join(top, "current/web"))
	must(t, err)
	wantNames(t, files, "Chart.yaml", "LICENSE", "templates/_names.tpl")
	wantDirs(t, dirs, top, "repo/shared", "repo/web")
}

func TestOtherLinksAreRefusedUnlessIgnored(t *testing.T) {
	for name, c := range map[string]struct {
		files tree
		want  error
	}{
		"out of a chart with no work tree": {tree{"repo/web/x": "-> ../file"}, errLinkLeaves},
		"out of the work tree":             {tree{"repo/.git/config": "", "repo/web/x": "-> ../../file"}, errLinkLeaves},
		"by way of another link":           {tree{"repo/.git/config": "", "repo/web/x": "-> ../y", "repo/y": "-> ../file"}, errLinkLeaves},
		"into git's own files":             {tree{"repo/.git/config": "", "repo/web/x": "-> ../.git/config"}, errLinkToGit},
		"to a directory above":             {tree{"repo/.git/config": "", "repo/web/x": "-> .."}, errLinkLoops},
		"to itself":                        {tree{"repo/web/x": "-> x"}, errBrokenLink},
	} {
		t.Run(name, func(t *testing.T) {
			c.files["file"], c.files["repo/file"], c.files["repo/web/Chart.yaml"] = "", "", chartYAML("web", "1.0.0")
			top := write(t, c.files)
			_, dirs, err := Dir(filepath.Join(top, "repo/web"))
			wantError(t, err, "x: "+c.want.Error())
			wantDirs(t, dirs, top, "repo/web")

			must(t, os.WriteFile(filepath.Join(top, "repo/web/.helmignore"), []byte("x"), 0o644))
			_, _, err = Dir(filepath.Join(top, "repo/web"))
			must(t, err)
		})
	}
}

func TestGitsOwnDirectoryIsNotRead(t *testing.T) {
	top := write(t, tree{"Chart.yaml": chartYAML("web", "1.0.0"), ".git/config": ""})
	files, dirs, err := Dir(top)
	must(t, err)
	wantNames(t, files, "Chart.yaml")
	wantDirs(t, dirs, top, ".")
}

func TestWhatIsNoRegularFileIsRefused(t *testing.T) {
	t.Chdir(write(t, tree{"Chart.yaml": chartYAML("web", "1.0.0")}))
	socket, err := new(net.ListenConfig).Listen(t.Context(), "unix", "socket")
	must(t, err)
	t.Cleanup(func() { must(t, socket.Close()) })
	_, _, err = Dir(".")
	wantError(t, err, "socket: not a regular file")
}

func TestLocalDependenciesArePutBelowCharts(t *testing.T) {
	const common = `{name: common, version: 1.x, repository: "file://../common"}`
	top := write(t, tree{
		"web/Chart.yaml": chartYAML("web", "1.0.0",
			`{name: db, alias: one, repository: "file://../db"}`, `{name: db, alias: two, repository: "file://../db/"}`,
			`{name: cache, repository: "file://../gone"}`, `{name: remote, repository: "https://charts.example.com"}`),
		"web/charts/cache/Chart.yaml": chartYAML("cache", "1.0.0", `{name: common, repository: "file://../../../common"}`),
		"db/Chart.yaml":               chartYAML("db", "1.0.0", common),
		"db/.helmignore":              "notes",
		"db/notes":                    "",
		"common/Chart.yaml":           chartYAML("common", "1.2.0"),
	})
	files, dirs, err := Dir(filepath.Join(top, "web"))
	must(t, err)
	wantNames(t, files, "Chart.yaml", "charts/cache/Chart.yaml", "charts/cache/charts/common/Chart.yaml",
		"charts/db/.helmignore", "charts/db/Chart.yaml", "charts/db/charts/common/Chart.yaml")
	wantDirs(t, dirs, top, "common", "db", "web", "web/charts", "web/charts/cache")
}

func TestABadDirectoryIsExplained(t *testing.T) {
	web := chartYAML("web", "1.0.0", `{name: db, version: 1.x, repository: "file://../db"}`)
	for want, files := range map[string]tree{
		"there is no such directory":                {},
		"not a directory":                           {"web": ""},
		"has no Chart.yaml":                         {"web/values.yaml": ""},
		"Chart.yaml: error converting YAML":         {"web/Chart.yaml": "{"},
		".helmignore: double-star":                  {"web/Chart.yaml": web, "web/.helmignore": "**"},
		".helmignore: a link that leads out":        {"web/Chart.yaml": web, "web/.helmignore": "-> ../x", "x": ""},
		"leaves out Chart.yaml":                     {"web/Chart.yaml": web, "web/.helmignore": "*.yaml"},
		"charts/x.tgz: not a whole":                 {"web/Chart.yaml": web, "web/charts/x.tgz": "version https://git-lfs"},
		"dependency file://../db: there is no such": {"web/Chart.yaml": web},
		`"db" "2.0.0", and not "db" "1.x"`:          {"web/Chart.yaml": web, "db/Chart.yaml": chartYAML("db", "2.0.0")},
		`"other" "1.0.0", and not "db"`:             {"web/Chart.yaml": web, "db/Chart.yaml": chartYAML("other", "1.0.0")},
		"depends on itself": {
			"web/Chart.yaml": web, "db/Chart.yaml": chartYAML("db", "1.0.0", `{name: web, repository: "file://../web"}`),
		},
	} {
		_, _, err := Dir(filepath.Join(write(t, files), "web"))
		wantError(t, err, want)
	}
}

func TestADirectoryPastTheLimitIsRefused(t *testing.T) {
	top := write(t, tree{"Chart.yaml": chartYAML("web", "1.0.0"), "large": ""})
	must(t, os.Truncate(filepath.Join(top, "large"), MaxSize))
	_, _, err := Dir(top)
	wantError(t, err, "large: "+errTooLarge.Error())
}

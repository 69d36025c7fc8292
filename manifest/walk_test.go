package manifest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryManifestIsAFileOfItsOwn(t *testing.T) {
	long := strings.Repeat("n", 245) + ".yaml"
	dir := files{
		"a/ns.yaml": configMap("a"), "b/ns.yaml": configMap("b"), "ns.extra.yaml": configMap("c"), "My_App.YML": configMap("d"),
		"dir.yaml/x.Json": configMap("e"), "Kustomization/x.yaml": configMap("k"), long: configMap("f"), "broken.yaml": "[",
		".hidden.yaml": "[", ".git/x.yaml": "[", "README.md": "[", "x.yaml~": "[", "#x.yaml#": "[", "x.yaml.swp": "[",
		".#x.yaml": "-> user@host.1", "old~/x.yaml": "[",
	}.create(t)
	wantFiles(t, read(t, dir), "Kustomization/x.yaml: k",
		"My_App.YML: d", "a/ns.yaml: a", "b/ns.yaml: b", "broken.yaml: ERROR", "dir.yaml/x.Json: e", long+": f", "ns.extra.yaml: c")
}

func TestMarkerSkipsWhatLiesBesideIt(t *testing.T) {
	t.Chdir(files{
		"app/a.yaml": configMap("a"), "app/a.yaml.skip": "",
		"app/broken.yaml": "[", "app/broken.yaml.skip": "",
		"app/dir/b.yaml": configMap("b"), "app/dir.skip": "",
		"app/dangling": "-> nowhere", "app/dangling.skip": "",
		"app/gone.yaml.skip":      "",
		"app/renamed.skip/r.yaml": configMap("r"),
		"app/link.yaml":           "-> dir/b.yaml",
		"app/read.yaml":           configMap("read"),
	}.create(t))
	wantFiles(t, read(t, "app"), "a.yaml: KEEP", "broken.yaml: KEEP", "dangling: KEEP", "dir: KEEP",
		"gone.yaml: KEEP", "link.yaml: KEEP", "read.yaml: read", "renamed: KEEP", "renamed.skip: KEEP")
	wantFiles(t, read(t, "app/a.yaml"), "a.yaml: KEEP")
	wantFiles(t, read(t, "app/dir/"), ".: KEEP")
	wantFiles(t, read(t, "app/gone.yaml"), ".: KEEP")
}

func TestGlobMatchesSourceRelativePathOrBaseName(t *testing.T) {
	t.Chdir(files{"one/sub/x.yaml": configMap("a"), "two/sub/x.yaml": configMap("b"), "z.yaml": configMap("z")}.create(t))
	const a, b, z = "one/sub/x.yaml: a", "two/sub/x.yaml: b", "z.yaml: z"
	for glob, want := range map[string][]string{
		"one/sub/x.yaml": {"one/sub/x.yaml: KEEP", b, z},
		"sub/*.yaml":     {"one/sub/x.yaml: KEEP", "two/sub/x.yaml: KEEP", z},
		"x.*":            {"one/sub/x.yaml: KEEP", "two/sub/x.yaml: KEEP", z},
		"two/**/x.yaml":  {a, "two/sub/x.yaml: KEEP", z},
		"./two/sub/":     {a, "two/sub: KEEP", z},
		"one":            {"one: KEEP", b, z},
		"z.yaml":         {a, b, "z.yaml: KEEP"},
		".*":             {a, b, z},
	} {
		t.Run(glob, func(t *testing.T) {
			wantFiles(t, next(t, newReader(t, Options{Skip: []string{glob}}, "one", "two", "z.yaml")), want...)
		})
	}
}

func TestMountedConfigMapIsReadOnceAndItsSwapIsNoticed(t *testing.T) {
	dir := files{
		"..v1/a.yaml": configMap("a1"), "..v1/sub/b.yaml": configMap("b1"),
		"..v2/a.yaml": configMap("a2"), "..v2/sub/b.yaml": configMap("b2"),
		"..data": "-> ..v1", "a.yaml": "-> ..data/a.yaml", "sub": "-> ..data/sub",
	}.create(t)
	r := newReader(t, Options{}, dir)
	wantFiles(t, next(t, r), "a.yaml: a1", "sub/b.yaml: b1")
	files{"..data": "-> ..v2"}.writeTo(t, dir)
	wantFiles(t, next(t, r), "a.yaml: a2", "sub/b.yaml: b2")
}

func TestSwappedRootLinkKeepsItsNameAndItsUnchangedObjects(t *testing.T) {
	dir := files{"repo": "-> v1", "v1/a.yaml": configMap("a"), "v2/a.yaml": configMap("a"), "v2/b.yaml": configMap("b")}.create(t)
	r := newReader(t, Options{}, filepath.Join(dir, "repo"))
	before := next(t, r)
	files{"repo": "-> v2"}.writeTo(t, dir)
	after := next(t, r)
	wantFiles(t, after, "a.yaml: a", "b.yaml: b")
	if after.Roots[0] != "repo" || &before.Files[0].Objects[0] != &after.Files[0].Objects[0] {
		t.Errorf("the roots are %q, or a.yaml was parsed again", after.Roots)
	}
}

func TestFileWithSeveralRoutesIsReadOnce(t *testing.T) {
	t.Chdir(files{
		"app/real/x.yaml": configMap("x"),
		"app/a-dir":       "-> real",
		"app/a-file.yaml": "-> real/x.yaml",
		"app/real/loop":   "-> ..",
		"app/up":          "-> ..",
		"app/out1":        "-> ../outside",
		"app/out2":        "-> ../outside",
		"outside/o.yaml":  configMap("o"),
		"outside/back":    "-> ../app",
		"sibling.yaml":    configMap("sibling"),
	}.create(t))
	wantFiles(t, read(t, "app"), "out1/o.yaml: o", "real/x.yaml: x")
	wantFiles(t, read(t, "app", "app/real", "app/real/x.yaml"), "app/out1/o.yaml: o", "app/real/x.yaml: x")
	wantFiles(t, read(t, "app/real/x.yaml", "app/a-dir", "app"), "app/out1/o.yaml: o", "app/real/x.yaml: x")
}

func TestLinkThatLeadsNowhereIsAnError(t *testing.T) {
	tree := read(t, files{"apps": "-> gone", "circle.yaml": "-> circle.yaml", "good.yaml": configMap("a"), "x.yaml": "-> gone.yaml"}.create(t))
	wantFiles(t, tree, "apps: ERROR", "circle.yaml: ERROR", "good.yaml: a", "x.yaml: ERROR")
	wantFault(t, tree.Files[3], 0, "x.yaml: a link that leads nowhere")
	if errors.Is(tree.Files[3].Errors[0], fs.ErrNotExist) {
		t.Error("a dangling link passes for a missing root")
	}
}

func TestUnreadableDirectoryIsAnError(t *testing.T) {
	dir := files{"good.yaml": configMap("a"), "locked/x.yaml": configMap("b")}.create(t)
	r := newReader(t, Options{}, dir)
	// No mode keeps root out of a directory.
	r.readDir = func(path string) ([]fs.DirEntry, error) {
		if filepath.Base(path) == "locked" {
			return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrPermission}
		}
		return os.ReadDir(path)
	}
	tree := next(t, r)
	wantFiles(t, tree, "good.yaml: a", "locked: ERROR")
	wantFault(t, tree.Files[1], 0, "locked: cannot be read: permission denied")
}

func TestHelmChartThatNoChartUsesGetsOneError(t *testing.T) {
	t.Chdir(files{
		"app/web/Chart.yaml": "apiVersion: v2\nname: web\n", "app/web/values.yaml": "a: 1", "app/web/templates/x.yaml": "{{ x }}",
		"app/plain/Chart.yaml": configMap("a"),
	}.create(t))
	tree := read(t, "app")
	wantFiles(t, tree, "plain/Chart.yaml: a", "web/Chart.yaml: ERROR")
	wantFault(t, tree.Files[1], 0, "spec.chart", "tend apply SET "+filepath.Join("app", "web"))
	wantFiles(t, next(t, newReader(t, Options{Skip: []string{"web"}}, "app")), "plain/Chart.yaml: a", "web: KEEP")
}

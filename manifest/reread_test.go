package manifest

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func reread(t *testing.T, r *Reader, changed ...string) Tree {
	t.Helper()
	tree, err := r.Reread(t.Context(), changed)
	must(t, err)
	return tree
}

// disguise rewrites a file in place, and leaves its size and time as they were.
func disguise(t *testing.T, path, content string) {
	t.Helper()
	before, err := os.Stat(path)
	must(t, err)
	must(t, os.WriteFile(path, []byte(content), 0o644))
	must(t, os.Chtimes(path, before.ModTime(), before.ModTime()))
}

func TestRereadSparesOnlyFilesThatAreNotNamedAndLookTheSame(t *testing.T) {
	dir := files{"a.yaml": configMap("a1"), "b.yaml": configMap("b1"), "sub/c.yaml": configMap("c1")}.create(t)
	r := newReader(t, Options{}, dir)
	wantFiles(t, reread(t, r), "a.yaml: a1", "b.yaml: b1", "sub/c.yaml: c1")

	disguise(t, filepath.Join(dir, "a.yaml"), configMap("a2"))
	disguise(t, filepath.Join(dir, "b.yaml"), configMap("b2"))
	disguise(t, filepath.Join(dir, "sub/c.yaml"), configMap("c2"))
	wantFiles(t, reread(t, r, dir+"/./a.yaml"), "a.yaml: a2", "b.yaml: b1", "sub/c.yaml: c1")
	wantFiles(t, reread(t, r, filepath.Join(dir, "sub")), "a.yaml: a2", "b.yaml: b1", "sub/c.yaml: c2")
	wantFiles(t, next(t, r), "a.yaml: a2", "b.yaml: b2", "sub/c.yaml: c2")
}

func TestRereadFindsWhatLooksDifferentThoughItIsNotNamed(t *testing.T) {
	dir := files{"a.yaml": configMap("a1"), "b.yaml": configMap("b1"), "c.yaml": configMap("c1")}.create(t)
	r := newReader(t, Options{}, dir)
	next(t, r)

	disguise(t, filepath.Join(dir, "a.yaml"), configMap("a-longer"))
	must(t, os.Remove(filepath.Join(dir, "c.yaml")))
	files{"b.yaml": configMap("b2"), "d.yaml": configMap("d1")}.writeTo(t, dir)
	wantFiles(t, reread(t, r), "a.yaml: a-longer", "b.yaml: b2", "d.yaml: d1")
}

func TestRereadFollowsASwappedLinkToFilesThatLookTheSame(t *testing.T) {
	dir := files{"v1/a.yaml": configMap("a1"), "v2/a.yaml": configMap("a2"), "current": "-> v1"}.create(t)
	old, err := os.Stat(filepath.Join(dir, "v1/a.yaml"))
	must(t, err)
	must(t, os.Chtimes(filepath.Join(dir, "v2/a.yaml"), old.ModTime(), old.ModTime()))
	r := newReader(t, Options{}, filepath.Join(dir, "current"))
	wantFiles(t, next(t, r), "a.yaml: a1")

	files{"current": "-> v2"}.writeTo(t, dir)
	wantFiles(t, reread(t, r), "a.yaml: a2")
}

func TestRereadOfEditedFilesListsNoDirectory(t *testing.T) {
	dir := files{"a.yaml": configMap("a1"), "notes.txt": "", "sub/b.yaml": configMap("b1"), "sub/c.yaml": configMap("c1")}.create(t)
	r := newReader(t, Options{}, dir)
	before := next(t, r)
	r.readDir = func(path string) ([]fs.DirEntry, error) {
		t.Errorf("%s was listed", path)
		return os.ReadDir(path)
	}

	files{"notes.txt": "more", "sub/b.yaml": configMap("b1") + "data: {new: value}\n"}.writeTo(t, dir)
	after := reread(t, r, dir+"/notes.txt", dir+"/sub/.next", dir+"/sub/b.yaml")
	wantFiles(t, after, "a.yaml: a1", "sub/b.yaml: b1", "sub/c.yaml: c1")
	if was, is := string(before.Files[1].Objects[0].JSON), string(after.Files[1].Objects[0].JSON); strings.Contains(was, "value") || !strings.Contains(is, "value") {
		t.Errorf("the object was %s, and is %s", was, is)
	}
}

func TestRereadOfNewFilesListsNoDirectory(t *testing.T) {
	dir := files{"a.yaml": configMap("a"), "sub/c.yaml": configMap("c")}.create(t)
	r := newReader(t, Options{}, dir)
	next(t, r)
	r.readDir = func(path string) ([]fs.DirEntry, error) {
		t.Errorf("%s was listed", path)
		return os.ReadDir(path)
	}

	files{"b.yaml": configMap("b"), "sub/d.yaml": configMap("d")}.writeTo(t, dir)
	wantFiles(t, reread(t, r, dir+"/sub/d.yaml", dir+"/b.yaml"), "a.yaml: a", "b.yaml: b", "sub/c.yaml: c", "sub/d.yaml: d")
	files{"b.yaml": configMap("b") + "data: {}\n"}.writeTo(t, dir)
	if b := reread(t, r, dir+"/b.yaml").Files[1]; !strings.Contains(string(b.Objects[0].JSON), "data\":{}") {
		t.Errorf("the edit of a new file gave %s", b.Objects[0].JSON)
	}
}

func TestRereadOfANewFileThatIsNoPlainManifestGivesWhatAFreshReadDoes(t *testing.T) {
	const chart = "apiVersion: kubetend.io/v1\nkind: Chart\nmetadata: {name: web}\nspec: {chart: ./missing}\n"
	const helmChart = "apiVersion: helm.cattle.io/v1\nkind: HelmChart\nmetadata: {name: web}\nspec: {chart: web, repo: 'https://charts.example'}\n"
	options := Options{Skip: []string{"values.yaml"}, Compat: []string{"k3s"}}
	for name, content := range map[string]string{
		"values.yaml": configMap("v"), ".hidden.yaml": configMap("h"), "notes.txt": configMap("n"), "chart.yaml": chart, "k3s.yaml": helmChart,
	} {
		dir := files{"a.yaml": configMap("a")}.create(t)
		r := newReader(t, options, dir)
		next(t, r)
		files{name: content}.writeTo(t, dir)
		got, want := reread(t, r, filepath.Join(dir, name)), next(t, newReader(t, options, dir))
		if !slices.EqualFunc(got.Files, want.Files, sameFile) {
			t.Errorf("%s: got %+v, want %+v", name, got.Files, want.Files)
		}
	}
}

func TestRereadFindsAnObjectThatMovedToAFileThatIsNotNamed(t *testing.T) {
	for _, left := range []string{configMap("a"), configMap("a") + "---\n" + configMap("other"), "# Nothing.\n"} {
		dir := files{"a.yaml": configMap("a") + "---\n" + configMap("moved"), "b.yaml": configMap("b")}.create(t)
		r := newReader(t, Options{}, dir)
		next(t, r)

		files{"b.yaml": configMap("b") + "---\n" + configMap("moved"), "a.yaml": left}.writeTo(t, dir)
		if b := reread(t, r, dir+"/a.yaml").Files[1]; len(b.Objects) != 2 {
			t.Errorf("with %q left in a.yaml, got %s", left, outline(t, b))
		}
	}
}

func TestRereadOfTheChangedPathsGivesWhatAFreshReadDoes(t *testing.T) {
	paths := []string{"a.yaml", "b.yaml", "a.yaml.skip", "link.yaml", "sub/c.yaml", "sub/Chart.yaml", "sub/kustomization.yaml", "sub/.hidden"}
	const removed = "removed"
	contents := []string{removed, removed, "", "broken: [", configMap("b"), configMap("b") + "data: {}", "-> b.yaml", "name: chart", "resources: [c.yaml, .hidden]"}
	rapid.Check(t, func(rt *rapid.T) {
		dir := files{"a.yaml": configMap("a"), "b.yaml": configMap("b"), "sub/c.yaml": configMap("c")}.create(t)
		r := newReader(t, Options{}, dir)
		next(t, r)
		for range 12 {
			var changed []string
			for range rapid.IntRange(1, 2).Draw(rt, "changes") {
				name, content := rapid.SampledFrom(paths).Draw(rt, "path"), rapid.SampledFrom(contents).Draw(rt, "content")
				if changed = append(changed, filepath.Join(dir, name)); content == removed {
					must(t, os.RemoveAll(filepath.Join(dir, name)))
				} else {
					files{name: content}.writeTo(t, dir)
				}
			}
			if got, want := reread(t, r, changed...), read(t, dir); !slices.EqualFunc(got.Files, want.Files, sameFile) || !slices.Equal(got.Dirs, want.Dirs) {
				rt.Fatalf("got %+v, want %+v", got, want)
			}
		}
	})
}

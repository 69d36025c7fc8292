package mirror_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/source/mirror"
	"github.com/kubetend/tend/internal/testing/gittest"
	"github.com/kubetend/tend/manifest"
)

const configMap = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n"

func TestARepositoryReadsNoFileOfTheHost(t *testing.T) {
	t.Parallel()
	chart := "apiVersion: v2\nname: c\nversion: 1.0.0\n"
	host := write(t, t.TempDir(), files{"a.yaml": configMap, "kustomization.yaml": "resources: [a.yaml]\n", "values.txt": "a: b\n", "c/Chart.yaml": chart})
	up := strings.Repeat("../", 20) + host[1:]
	document := "apiVersion: kubetend.io/v1\nkind: Chart\nmetadata: {name: c}\nspec: "
	const out = "leads out of the repository"
	cases := map[string]struct {
		files files
		want  string
	}{
		"link":       {files{"a.yaml": "-> " + host + "/a.yaml"}, out},
		"chain":      {files{"a.yaml": "-> top/../a.yaml", "top": "-> .."}, out},
		"base":       {files{"kustomization.yaml": "resources: [" + up + "]\n"}, out},
		"missing":    {files{"kustomization.yaml": "resources: [" + up + "/none]\n"}, out},
		"generator":  {files{"kustomization.yaml": "configMapGenerator: [{name: a, files: [" + host + "/values.txt]}]\n"}, out},
		"chart":      {files{"c.yaml": document + "{chart: " + up + "/c}\n"}, out},
		"values":     {files{"c.yaml": document + "{chart: ./c, valuesFrom: [{file: " + up + "/values.txt}]}\n", "c/Chart.yaml": chart}, out},
		"dependency": {files{"Chart.yaml": chart + "dependencies: [{name: c, repository: 'file://" + host + "/c'}]\n"}, out},
		"template":   {files{"Chart.yaml": chart, "templates/a.yaml": "-> " + host + "/a.yaml"}, out},
		"lfs":        {files{"a.yaml": "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n"}, "Git LFS pointer"},
		"inside":     {files{"a.yaml": "-> ../shared.yaml"}, "[]"},
	}
	all := files{"shared.yaml": configMap}
	for dir, tc := range cases {
		for name, content := range tc.files {
			all[dir+"/"+name] = content
		}
	}
	repo, _ := gittest.NewRepo(t, "shop")
	m := open(t, repo.URL, mirror.Options{})
	wantUpdate(t, m, "", repo.Commit(all))
	// The clone has the links as they were committed.
	for _, top := range []string{m.Dir(), repo.Dir} {
		for dir, tc := range cases {
			for _, o := range []manifest.Options{{Root: top}, {Confined: []string{top}}} {
				tree, err := manifest.Read(t.Context(), []string{filepath.Join(top, dir)}, o)
				if got := fmt.Sprint(tree.Input().Errors); err != nil || !strings.Contains(got, tc.want) {
					t.Errorf("%s in %s: got %s and %v, want %q", dir, top, got, err, tc.want)
				}
			}
		}
	}
	tree, err := manifest.Read(t.Context(), []string{m.Dir() + "/inside"}, manifest.Options{Root: m.Dir(), VarFiles: []string{host + "/values.txt"}})
	if got := fmt.Sprint(tree.Input().Errors); err != nil || !strings.Contains(got, out) {
		t.Errorf("a file of variables: got %s and %v", got, err)
	}
}

func TestAMirrorHasThePathsOfAClone(t *testing.T) {
	t.Parallel()
	repo, _ := gittest.NewRepo(t, "team/Shop")
	commit := repo.Commit(files{"prod/a.yaml": configMap})
	repo.Tag("v1.0.0")
	pathIn := func(top string) origin.Path {
		tree, err := manifest.Read(t.Context(), []string{filepath.Join(top, "prod")}, manifest.Options{})
		check(t, err)
		path := origin.Sealed(tree.Input().Origin).Open().Paths[0]
		path.Real = ""
		return path
	}
	for _, url := range []string{repo.URL, repo.URL + "?ref=v1.0.0", repo.FileURL} {
		m := open(t, url, mirror.Options{})
		wantUpdate(t, m, "", commit)
		if got, want := pathIn(m.Dir()), pathIn(repo.Dir); got != want {
			t.Errorf("%s: got %+v, want %+v", url, got, want)
		}
	}
}

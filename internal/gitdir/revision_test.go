package gitdir

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/kubetend/tend/internal/testing/gittest"
)

func TestAWorkTreeIsDirtyOnlyIfTheFilesMayDiffer(t *testing.T) {
	for name, tc := range map[string]struct {
		files  map[string]string
		suffix string
	}{
		"unchanged":            {},
		"an edit elsewhere":    {map[string]string{"base/a": "edited"}, DirtySuffix},
		"a removal":            {map[string]string{"prod/a": ""}, DirtySuffix},
		"a new file":           {map[string]string{"prod/new/a": "a"}, DirtySuffix},
		"a new file elsewhere": {files: map[string]string{"kubeconfig": "a"}},
		"an ignored file":      {files: map[string]string{"prod/a.log": "a"}},
	} {
		t.Run(name, func(t *testing.T) {
			repo, _ := gittest.NewRepo(t, "shop")
			want := repo.Commit(map[string]string{"base/a": "a", "prod/a": "a", ".gitignore": "*.log\n"}) + tc.suffix
			repo.Write(tc.files)
			withGit := Revision(filepath.Join(repo.Dir, "prod"))
			t.Setenv("PATH", "")
			if without := Revision(filepath.Join(repo.Dir, "prod")); withGit != want || without != want {
				t.Errorf("got %q with git and %q without, want %q", withGit, without, want)
			}
		})
	}
}

func TestThereIsNoRevisionWithoutACommit(t *testing.T) {
	repo, _ := gittest.NewRepo(t, "shop")
	if got := Revision(repo.Dir) + Revision(t.TempDir()); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestAncestorsAreBoundedAndTheNearestFirst(t *testing.T) {
	repo, _ := gittest.NewRepo(t, "shop")
	c := []string{repo.Commit(nil), repo.Commit(nil), repo.Commit(nil), repo.Commit(nil)}
	if got := Ancestors(repo.Dir, c[3], 2); !slices.Equal(got, []string{c[2], c[1]}) {
		t.Errorf("got %q of %q", got, c)
	}
}

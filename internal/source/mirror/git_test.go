package mirror_test

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/source/checkout"
	"github.com/kubetend/tend/internal/source/mirror"
	"github.com/kubetend/tend/internal/testing/gittest"
)

// eachWay runs a test with each way to reach a repository.
func eachWay(t *testing.T, test func(t *testing.T, repo *gittest.Repo, follow func(query string) *mirror.Mirror)) {
	t.Parallel()
	for _, way := range []string{"http", "http 0", "multi_ack", "ssh", "ssh 0", "file"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			repo, server := gittest.NewRepo(t, "team/shop")
			server.Version0.Store(strings.HasSuffix(way, "0"))
			server.NeedsMultiACK.Store(way == "multi_ack")
			url, o := repo.URL, mirror.Options{}
			if strings.HasPrefix(way, "ssh") {
				door := server.SSH()
				url, o.Credentials = door.URL(repo), write(t, t.TempDir(), files{"ssh-privatekey": door.PrivateKey, "known_hosts": door.KnownHosts[0]})
			} else if way == "file" {
				url = repo.FileURL
			}
			test(t, repo, func(query string) *mirror.Mirror { return open(t, url+query, o) })
		})
	}
}

func TestAMirrorFollowsPushesRewindsAndPins(t *testing.T) {
	eachWay(t, func(t *testing.T, repo *gittest.Repo, follow func(string) *mirror.Mirror) {
		long := strings.Repeat("a line that makes a delta worth while\n", 100)
		before := files{"a": long, "dir/b": "b", "dir/c": "c", "same": "same", "turns": "file"}
		first, m := repo.Commit(before), follow("")
		wantUpdate(t, m, "", first)
		wantFiles(t, m, before)

		second := repo.Commit(files{"a": long + "more\n", "dir": "", "moved/b": "b", "turns": "", "turns/dir": "x"})
		after := files{"a": long + "more\n", "moved/b": "b", "same": "same", "turns/dir": "x"}
		if got, want := wantUpdate(t, m, "", second), []string{"a", "dir/b", "dir/c", "moved/b", "turns", "turns/dir"}; !slices.Equal(got, want) {
			t.Errorf("got the changes %q, want %q", got, want)
		}
		wantFiles(t, m, after)
		if _, err := os.Stat(filepath.Join(m.Dir(), "dir")); err == nil {
			t.Error("an empty directory is left")
		}

		wantUpdate(t, m, first, first)
		wantFiles(t, m, before)
		wantUpdate(t, m, "", second)
		repo.Rewind(first)
		wantUpdate(t, m, "", first)
		wantFiles(t, m, before)

		// The server no longer has the commit that the mirror names.
		repo.Git("checkout", "--quiet", "--orphan", "other")
		third := repo.Commit(files{"a": "rewritten"})
		repo.Git("branch", "--move", "--force", "main")
		repo.Git("reflog", "expire", "--expire=now", "--all")
		repo.Git("gc", "--quiet", "--prune=now")
		if got := wantUpdate(t, m, "", third); !slices.Equal(got, []string{"a"}) {
			t.Errorf("got the changes %q", got)
		}
		if _, err := m.Update(t.Context(), second); err == nil {
			t.Error("a pin on a commit that is gone works")
		}
		if left, _ := os.ReadDir(filepath.Dir(filepath.Dir(m.Dir()))); len(left) != 2 {
			t.Errorf("more than the files and the lock is left: %v", left)
		}
	})
}

func TestARefIsABranchATagACommitOrARange(t *testing.T) {
	eachWay(t, func(t *testing.T, repo *gittest.Repo, follow func(string) *mirror.Mirror) {
		commits := map[string]string{}
		for _, tag := range []string{"v1.2.0", "v1.10.0", "v1.11.0-rc.1", "v2.0.0"} {
			commits[tag] = repo.Commit(files{"a": tag})
			repo.Tag(tag)
		}
		head := repo.Commit(nil)
		for ref, want := range map[string]string{"main": head, "v1.2.0": commits["v1.2.0"], "1.x": commits["v1.10.0"], commits["v2.0.0"]: commits["v2.0.0"]} {
			wantUpdate(t, follow("?ref="+ref), "", want)
		}
		wantFailure(t, follow("?ref=v1"), `no branch or tag "v1"`)
		wantFailure(t, follow("?ref=3.x"), "no tag is a version in the range")
	})
}

func TestAncestorsAreBounded(t *testing.T) {
	t.Parallel()
	repo, _ := gittest.NewRepo(t, "shop")
	last := repo.Commit(files{"a": "a"})
	for range mirror.MaxAncestors + 5 {
		last = repo.Git("commit-tree", "-p", last, "-m", "empty", "HEAD^{tree}")
	}
	repo.Rewind(last)
	if got, err := open(t, repo.URL, mirror.Options{}).Ancestors(t.Context(), last); err != nil || len(got) != mirror.MaxAncestors {
		t.Errorf("got %d commits and %v", len(got), err)
	}
}

func noise(count int) files {
	all := files{}
	for i := range count {
		all[fmt.Sprintf("apps/%d/%d.yaml", i/4, i%4)] = strings.Repeat(rand.Text(), 4) + rand.Text()
	}
	return all
}

func TestAPollIsOneRequestAndAPushBringsOnlyItsChange(t *testing.T) {
	t.Parallel()
	for _, version0 := range []bool{false, true} {
		repo, server := gittest.NewRepo(t, "shop")
		server.Version0.Store(version0)
		first, m := repo.Commit(noise(200)), open(t, repo.URL, mirror.Options{})
		wantUpdate(t, m, "", first)
		whole := server.Sent()
		server.Requests()
		if changed, requests := wantUpdate(t, m, "", first), server.Requests(); len(changed) > 0 || len(requests) != 1 {
			t.Errorf("a poll changed %q, with the requests %q", changed, requests)
		}
		wantUpdate(t, m, "", repo.Commit(files{"apps/1/1.yaml": "new"}))
		if sent := server.Sent(); sent > whole/5 {
			t.Errorf("one file took %d bytes, and all %d", sent, whole)
		}
	}
}

func TestAFailureLeavesTheLastFilesAndTheNextFetchWorks(t *testing.T) {
	t.Parallel()
	repo, server := gittest.NewRepo(t, "shop")
	first, m := repo.Commit(files{"a": "a"}), open(t, repo.URL+"?ref=main", mirror.Options{})
	wantUpdate(t, m, "", first)
	second := repo.Commit(noise(100))
	for text, set := range map[string]func(on bool){
		"503":       server.SetDown,
		"401":       func(on bool) { server.RequireLogin(map[bool]string{true: "ann"}[on], "hunter2") },
		"broke off": func(on bool) { server.CutAfter(map[bool]int{true: 2000}[on]) },
		"no branch": func(on bool) { repo.Git("branch", "--move", map[bool]string{true: "lost", false: "main"}[on]) },
	} {
		set(true)
		wantFailure(t, m, text)
		wantFiles(t, m, files{"a": "a"})
		set(false)
	}
	wantUpdate(t, m, "", second)
}

func TestFilesThatACleanerRemovedComeBack(t *testing.T) {
	t.Parallel()
	repo, _ := gittest.NewRepo(t, "shop")
	content := files{"a": "a", "dir/b": "b"}
	commit, m := repo.Commit(content), open(t, repo.URL, mirror.Options{})
	wantUpdate(t, m, "", commit)
	check(t, os.RemoveAll(filepath.Join(m.Dir(), "dir")))
	if m.Intact() {
		t.Error("the loss goes unnoticed")
	}
	wantUpdate(t, m, "", commit)
	wantFiles(t, m, content)
}

func TestOnlyTheDirectoriesOfDeadProcessesAreRemoved(t *testing.T) {
	t.Parallel()
	o := mirror.Options{CacheDir: t.TempDir()}
	alive := open(t, "file:///srv/shop.git", o)
	dead := write(t, filepath.Join(o.CacheDir, "sources", "tend-mirror-1"), files{".lock": "7\n", "files/shop/a": "a"})
	open(t, "file:///srv/shop.git", o)
	if _, err := os.Stat(dead); err == nil {
		t.Error("the dead one is left")
	}
	_, err := os.Stat(alive.Dir())
	check(t, err)
}

func TestASubmoduleIsResolvedAgainstTheRemote(t *testing.T) {
	t.Parallel()
	repo, server := gittest.NewRepo(t, "team/shop")
	lib := server.Repo("shared/deep/lib")
	old, newer := lib.Commit(files{"a": "old"}), lib.Commit(files{"a": "new"})
	m := open(t, repo.URL, mirror.Options{})
	wantUpdate(t, m, "", repo.Submodule("lib", "../../shared/deep/lib.git", old))
	wantFiles(t, m, files{"lib/a": "old"})
	last := repo.Submodule("lib", "../../shared/deep/lib.git", newer)
	wantUpdate(t, m, "", last)
	wantFiles(t, m, files{"lib/a": "new"})

	without := open(t, repo.URL+"?submodules=false", mirror.Options{})
	wantUpdate(t, without, "", last)
	wantFiles(t, without, files{})
	for url, text := range map[string]string{lib.FileURL: "files of this machine", lib.Dir: "files of this machine", "../../../x": "leads out"} {
		repo.Submodule("lib", url, old)
		wantFailure(t, m, text)
		wantFiles(t, m, files{"lib/a": "new"})
	}
}

func TestARepositoryPastALimitIsRefused(t *testing.T) {
	t.Parallel()
	repo, _ := gittest.NewRepo(t, "shop")
	repo.Commit(noise(20))
	for _, url := range []string{repo.URL, repo.FileURL} {
		for _, limits := range []checkout.Limits{{Files: 10}, {FileSize: 100}, {TotalSize: 2000}} {
			wantFailure(t, open(t, url, mirror.Options{Limits: limits}), "the limit of")
		}
	}
}

func TestARemoteProjectCannotNameAFileURL(t *testing.T) {
	if _, err := mirror.Open(repositoryAt(t, "file:///srv/shop.git"), mirror.Options{Remote: true}); err == nil {
		t.Error("it can")
	}
}

func BenchmarkOneFileOf4000(b *testing.B) {
	repo, _ := gittest.NewRepo(b, "shop")
	m := open(b, repo.URL, mirror.Options{})
	wantUpdate(b, m, "", repo.Commit(noise(4000)))
	for b.Loop() {
		b.StopTimer()
		commit := repo.Commit(files{"apps/7/1.yaml": rand.Text()})
		b.StartTimer()
		wantUpdate(b, m, "", commit)
	}
}

func TestAncestorsAreKnownHoweverManyCommitsWereSkipped(t *testing.T) {
	eachWay(t, func(t *testing.T, repo *gittest.Repo, follow func(string) *mirror.Mirror) {
		var line []string
		m := follow("")
		for _, pushed := range []int{3, 1, 2} {
			for range pushed {
				line = slices.Insert(line, 0, repo.Commit(files{"a": rand.Text()}))
			}
			wantUpdate(t, m, "", line[0])
			if got, err := m.Ancestors(t.Context(), line[0]); err != nil || !slices.Equal(got, line[1:]) {
				t.Errorf("got %q and %v, want %q", got, err, line[1:])
			}
		}
	})
}

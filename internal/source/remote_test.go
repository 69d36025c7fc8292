package source

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/testing/charttest"
	"github.com/kubetend/tend/internal/testing/gittest"
)

func twoFiles(value int) map[string]string {
	const text = "{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {v: '%d'}}\n"
	return map[string]string{"prod/a.yaml": fmt.Sprintf(text, "a", value), "prod/b.yaml": fmt.Sprintf(text, "b", value)}
}

// followURL returns a source of a URL, and a function that returns its snapshots up to one of a revision.
func followURL(t *testing.T, url string, poll time.Duration) (Source, func(revision string) []Snapshot) {
	t.Setenv("TEND_CACHE_DIR", t.TempDir())
	s, err := Open([]string{url}, Options{Poll: poll})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	found := make(chan Snapshot, 100)
	var wg sync.WaitGroup
	t.Cleanup(func() {
		cancel()
		wg.Wait()
	})
	wg.Go(func() { s.Watch(ctx, slog.New(slog.DiscardHandler), func(s Snapshot) { found <- s }) })
	return s, func(revision string) (all []Snapshot) {
		t.Helper()
		for len(all) == 0 || all[len(all)-1].Revision != revision {
			select {
			case snapshot := <-found:
				all = append(all, snapshot)
			case <-ctx.Done():
				t.Fatalf("no snapshot has the revision %s", revision)
			}
		}
		return all
	}
}

func TestEachSnapshotIsOneWholeCommitAndTheNewestWins(t *testing.T) {
	repo, _ := gittest.NewRepo(t, "shop")
	commits := []string{repo.Commit(twoFiles(0))}
	_, upTo := followURL(t, repo.URL+"//prod", time.Millisecond)
	for i := 1; i < 15; i++ {
		commits = append(commits, repo.Commit(twoFiles(i)))
	}
	for _, s := range upTo(commits[len(commits)-1]) {
		i, objects := slices.Index(commits, s.Revision), s.Input().Objects
		if len(objects) != 2 || len(s.Includes) != i {
			t.Fatalf("commit %d has %d objects and includes %q", i, len(objects), s.Includes)
		}
		for _, o := range objects {
			if !strings.Contains(string(o.JSON), fmt.Sprintf(`"v":"%d"`, i)) {
				t.Errorf("commit %d has %s", i, o.JSON)
			}
		}
	}
}

func TestAPinHoldsUntilItIsLifted(t *testing.T) {
	repo, _ := gittest.NewRepo(t, "shop")
	first, second := repo.Commit(twoFiles(1)), repo.Commit(twoFiles(2))
	s, upTo := followURL(t, repo.URL+"//prod", time.Hour)
	upTo(second)
	s.Pin(first)
	if got := upTo(first); got[0].Pinned != first {
		t.Errorf("got the pin %q", got[0].Pinned)
	}
	s.Pin("")
	if got := upTo(second); got[0].Pinned != "" {
		t.Errorf("got the pin %q", got[0].Pinned)
	}
}

func TestFilesThatVanishFromTheMirrorHaveNotLeftTheSet(t *testing.T) {
	repo, _ := gittest.NewRepo(t, "shop")
	first := repo.Commit(twoFiles(1))
	s, upTo := followURL(t, repo.URL+"//prod", time.Hour)
	dir := origin.Sealed(upTo(first)[0].Input().Origin).Open().Paths[0].Real
	if err := os.Remove(filepath.Join(dir, "a.yaml")); err != nil {
		t.Fatal(err)
	}
	s.Refresh(t.Context())
	second := repo.Commit(nil)
	s.Fetch()
	for _, snapshot := range upTo(second) {
		if len(snapshot.Files) != 2 {
			t.Errorf("a snapshot has %d files", len(snapshot.Files))
		}
	}
}

func TestTheMediaTypeTellsAChartFromFiles(t *testing.T) {
	t.Setenv("TEND_CACHE_DIR", t.TempDir())
	charts, artifacts := charttest.NewRegistry(t), gittest.NewRegistry(t)
	charts.Push(t, map[string]string{"Chart.yaml": "apiVersion: v2\nname: web\nversion: 1.0.0\n"})
	digest := artifacts.PushFlux("web", "latest", twoFiles(1))
	for url, revision := range map[string]string{charts.URL + "/web:1.0.0": "", charts.URL + "/web": "", artifacts.URL + "/web": digest} {
		r, err := NewReader([]string{url}, Options{})
		if err != nil {
			t.Fatal(err)
		}
		s, err := r.Read(t.Context())
		r.Close()
		if err != nil || s.Revision != revision || HasCharts(s.Files[0]) != (revision == "") {
			t.Errorf("%s: got %+v and %v", url, s, err)
		}
	}
}

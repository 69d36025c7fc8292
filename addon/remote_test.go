package addon_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/gittest"
	"github.com/kubetend/tend/internal/testing/settest"
)

const quickPoll = 100 * time.Millisecond

func valued(name, value string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {v: %s}}\n", name, value)
}

// startAt runs Sync on a URL in place of the fixture's directory.
func startAt(f *settest.Fixture, url string, o addon.Options) *loop {
	f.Dir = url
	return start(f, o)
}

func (l *loop) awaitSummary(check func(apply.Summary) bool) {
	l.T.Helper()
	clustertest.Eventually(l.T, func() error {
		sets, err := apply.Sets(context.Background(), l.admin, l.Set.Namespace)
		if err == nil && (len(sets) != 1 || !check(sets[0])) {
			err = fmt.Errorf("the sets are %+v", sets)
		}
		return err
	})
}

// awaitPolls returns once the server has had a number of further requests.
func awaitPolls(t *testing.T, server *gittest.Server, n int) {
	t.Helper()
	server.Requests()
	clustertest.Eventually(t, func() error {
		if n -= len(server.Requests()); n > 0 {
			return errors.New("there are too few polls")
		}
		return nil
	})
}

func TestTheLastGoodRevisionStaysInForceWhileTheRemoteFails(t *testing.T) {
	t.Parallel()
	repo, server := gittest.NewRepo(t, "shop")
	good := repo.Commit(map[string]string{"prod/a.yaml": valued("a", "one"), "README": "shop"})
	l := startAt(settest.New(t), repo.URL+"//prod?ref=main", addon.Options{Poll: quickPoll, PruneDelay: noDelay, Listen: "127.0.0.1:0"})
	l.awaitLog("in sync")
	for _, fault := range []struct {
		cause       string
		begin, mend func()
	}{
		{"503", func() { server.SetDown(true) }, func() { server.SetDown(false) }},
		{"401", func() { server.RequireLogin("ann", "hunter2") }, func() { server.RequireLogin("", "") }},
		{"no branch", func() { repo.Git("branch", "--move", "lost") }, func() { repo.Git("branch", "--move", "main") }},
		{"has no prod", func() { repo.Commit(map[string]string{"prod": ""}) }, func() { repo.Rewind(good) }},
	} {
		fault.begin()
		var since time.Time
		l.awaitSummary(func(s apply.Summary) bool {
			if s.Writer == nil {
				return false
			}
			since = s.Writer.StaleSince
			return s.Revision == good && strings.Contains(s.Writer.StaleCause, fault.cause) && !since.IsZero()
		})
		l.awaitSamples("tend_source_up 0", fmt.Sprint("tend_source_fetched_timestamp_seconds ", float64(since.Unix())))
		l.Edit("ConfigMap/a", `{"data": {"v": "drift"}}`)
		l.AwaitField("ConfigMap/a", "/data/v", "one")
		fault.mend()
		l.awaitSamples("tend_source_up 1")
	}
	l.awaitSummary(func(s apply.Summary) bool { return s.Writer != nil && s.Writer.StaleCause == "" })
	l.wantLogged(0, "deleted")
}

func TestGoingFromACloneToItsURLAndToAnotherRefIsNoWrongPathAndAPollStartsNoPass(t *testing.T) {
	t.Parallel()
	repo, server := gittest.NewRepo(t, "shop")
	commit := repo.Commit(map[string]string{
		"prod/a.yaml": valued("a", "one"), "prod/b.yaml": valued("b", "one"), "prod/c.yaml": valued("c", "one"), "staging/a.yaml": valued("a", "two"),
	})
	f := settest.New(t)
	clone := startAt(f, filepath.Join(repo.Dir, "prod"), addon.Options{})
	clone.awaitLog("in sync")
	clone.awaitSummary(func(s apply.Summary) bool { return s.Revision == commit })
	clone.stop()
	// The record is written, as a rollback needs the URL.
	version := func() string { return f.Field("ConfigMap/a", "/metadata/resourceVersion") }
	before := version()

	// After a change of the PATH, these deletes would be held.
	repo.Commit(map[string]string{"prod/b.yaml": ""})
	branch := startAt(f, repo.URL+"//prod?ref=main", addon.Options{PruneDelay: noDelay})
	f.AwaitGone("ConfigMap/b")
	branch.stop()
	repo.Commit(map[string]string{"prod/c.yaml": ""})
	repo.Tag("v1.0.0")
	l := startAt(f, repo.URL+"//prod?ref=1.x", addon.Options{Poll: quickPoll, PruneDelay: noDelay, Listen: "127.0.0.1:0"})
	f.AwaitGone("ConfigMap/c")
	l.awaitLog("in sync")
	passes := func() string { return regexp.MustCompile(`(?m)^tend_passes_total.*`).FindString(l.scrape()) }
	// The start of the watches may cause a pass of its own.
	clustertest.Eventually(t, func() error {
		was := passes()
		if awaitPolls(t, server, 5); passes() != was {
			return errors.New("the polls start passes")
		}
		return nil
	})
	if after := version(); after != before {
		t.Errorf("the version went from %s to %s", before, after)
	}
}

func TestANewCommitEndsAWaitForTheOldOne(t *testing.T) {
	t.Parallel()
	repo, _ := gittest.NewRepo(t, "shop")
	const neverReady = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}"
	repo.Commit(map[string]string{"a.yaml": valued("a", "one"), "data.yaml": neverReady})
	l := startAt(settest.New(t), repo.URL, addon.Options{Poll: quickPoll, Wait: true})
	l.awaitLog("waiting")
	second := repo.Commit(map[string]string{"a.yaml": valued("a", "two")})
	l.AwaitField("ConfigMap/a", "/data/v", "two")
	l.awaitSummary(func(s apply.Summary) bool { return s.Revision == second })
}

func TestAPushHookThatReachesAStandbyHasTheLeaderFetch(t *testing.T) {
	t.Parallel()
	repo, _ := gittest.NewRepo(t, "shop")
	repo.Commit(map[string]string{"a.yaml": valued("a", "one")})
	f := settest.New(t)
	o := addon.Options{Poll: time.Hour, Listen: "127.0.0.1:0", HookSecretFile: filepath.Join(t.TempDir(), "token")}
	f.Check(os.WriteFile(o.HookSecretFile, []byte("s3"), 0o600))
	leader := startAt(f, repo.URL, o)
	leader.awaitLog("in sync")
	standby := start(f, o)
	standby.awaitLog("standing by")
	for value, receiver := range map[string]*loop{"two": standby, "three": leader} {
		repo.Commit(map[string]string{"a.yaml": valued("a", value)})
		_, address, _ := strings.Cut(receiver.logged("listening")[0], "address=")
		req, err := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://"+address+"/hook", nil)
		f.Check(err)
		req.Header.Set("X-Gitlab-Token", "s3")
		resp, err := http.DefaultClient.Do(req)
		f.Check(err)
		resp.Body.Close()
		f.AwaitField("ConfigMap/a", "/data/v", value)
	}
	leader.wantLogged(0, "lease was lost")
}

func TestAnObjectMovesBetweenTwoSyncsThatPollOneRepository(t *testing.T) {
	t.Parallel()
	repo, _ := gittest.NewRepo(t, "shop")
	repo.Commit(map[string]string{"old/a.yaml": valued("a", "one"), "old/b.yaml": valued("b", "one"), "old/c.yaml": valued("c", "one"), "new/d.yaml": valued("d", "one")})
	f := settest.New(t)
	// The old owner sees the commit up to a whole poll before the new one.
	o := addon.Options{Poll: 2 * time.Second}
	old := startAt(f, repo.URL+"//old", o)
	old.awaitLog("in sync")
	startAt(f.Sibling("next"), repo.URL+"//new", o).awaitLog("in sync")
	uid := old.uid("ConfigMap/a")
	repo.Commit(map[string]string{"old/a.yaml": "", "new/a.yaml": valued("a", "moved")})
	f.AwaitField("ConfigMap/a", "/data/v", "moved")
	if old.uid("ConfigMap/a") != uid {
		t.Error("it was deleted on its way")
	}
}

func TestAStandbyThatIsBehindUndoesNothingWhenItTakesOver(t *testing.T) {
	t.Parallel()
	repo, server := gittest.NewRepo(t, "shop")
	repo.Commit(map[string]string{"a.yaml": valued("a", "one")})
	f := settest.New(t)
	leader := startAt(f, repo.URL, addon.Options{Poll: quickPoll})
	leader.awaitLog("in sync")
	standby := start(f, addon.Options{Poll: time.Hour, PruneDelay: noDelay})
	standby.awaitLog("standing by")
	second := repo.Commit(map[string]string{"a.yaml": valued("a", "two"), "b.yaml": valued("b", "two")})
	f.AwaitField("ConfigMap/b", "/data/v", "two")
	leader.awaitSummary(func(s apply.Summary) bool { return s.Revision == second })
	uid := leader.uid("ConfigMap/b")

	server.SetDown(true)
	leader.stop()
	standby.awaitLog("until a fetch has worked")
	server.SetDown(false)
	standby.awaitLog("in sync")
	if f.WantField("ConfigMap/a", "/data/v", "two"); standby.uid("ConfigMap/b") != uid {
		t.Error("what the last leader added was deleted")
	}
}

package projects

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/project/admin"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/gittest"
	"github.com/kubetend/tend/internal/testing/projecttest"
	"github.com/kubetend/tend/internal/testing/settest"
)

const hookSecret = "s3"

func awaitAnswer(t *testing.T, l *projecttest.Loop, path, want string) {
	t.Helper()
	clustertest.Eventually(t, func() error {
		if got := l.Ask(http.MethodGet, path, ""); !strings.Contains(got, want) {
			return fmt.Errorf("%s lacks %q:\n%s", path, want, got)
		}
		return nil
	})
}

// wantRepaired checks that a ConfigMap is kept at its first value.
func (c clone) wantRepaired(object string) {
	c.T.Helper()
	c.Edit(object, "data: {v: drift}")
	c.AwaitField(object, value, "1")
}

func TestASyncThatStartsWithNothingToGoByIsAliveAndUnreadyUntilItHas(t *testing.T) {
	c := newClone(t)
	c.Write(spec.FileName, torn)
	c.repo.Commit(nil)
	c.server.SetDown(true)
	l := c.Serve(hookSecret)
	l.AwaitLog("will try again", "503")
	c.server.SetDown(false)
	l.AwaitLog("will try again", "tend.yaml")
	awaitAnswer(t, l, "/healthz", "200 OK")
	awaitAnswer(t, l, "/readyz", "not ready")
	awaitAnswer(t, l, "/metrics", "tend_source_up 0")

	c.Declare(apps("a")...)
	fill(c.Project, "a")
	c.push()
	awaitAnswer(t, l, "/readyz", "200 OK")
}

func TestASyncThatStartsOnABadCommitKeepsTheLastGoodOneInForce(t *testing.T) {
	for name, damage := range map[string]func(clone){
		"a broken file":  func(c clone) { c.Write(spec.FileName, torn) },
		"no file":        func(c clone) { c.Remove(spec.FileName) },
		"a missing path": func(c clone) { c.Declare(apps("a", "nowhere")...) },
	} {
		t.Run(name, func(t *testing.T) {
			c := newClone(t)
			c.Declare(apps("a")...)
			c.Write("a/x.yaml", settest.ConfigMap("x", "1"))
			first := c.Serve(hookSecret)
			c.push()
			first.Stop()
			good := c.Record().Revision

			damage(c)
			c.Write("a/x.yaml", settest.ConfigMap("x", "2"))
			bad := c.repo.Commit(nil)
			c.Serve(hookSecret)
			c.wantRepaired(x)
			eventually(t, "the record has the error", func() bool { return c.Record().Error != "" })
			if r := c.Record(); r.Revision != good || r.Pin != nil || len(r.History) != 2 || r.History[0].Revision != bad {
				t.Fatalf("the record has %+v", r.State)
			}

			c.Declare(apps("a")...)
			c.push()
			c.WantField(x, value, "2")
		})
	}
}

func TestASyncThatStartsWithoutItsRefKeepsTheLastRevisionAndSaysHowStaleThatIs(t *testing.T) {
	c := newClone(t)
	c.Where += "?ref=main"
	c.Declare(apps("a")...)
	c.Write("a/x.yaml", settest.ConfigMap("x", "1"))
	first := c.Serve(hookSecret)
	c.push()
	first.Stop()

	c.repo.Git("branch", "--move", "lost")
	l := c.Serve(hookSecret)
	c.wantRepaired(x)
	awaitAnswer(t, l, "/metrics", "tend_source_up 0")
	eventually(t, "status has the cause", func() bool {
		s, err := apply.InspectProject(t.Context(), c.Client, apply.Project(c.Ref()))
		return err == nil && s.Writer != nil && strings.Contains(s.Writer.StaleCause, "no branch") && !s.Writer.StaleSince.IsZero()
	})
}

func TestAStandbyThatHasMissedTheLastGoodCommitDoesNotGoBackToAnOlderOne(t *testing.T) {
	c := newClone(t)
	c.Declare(apps("a")...)
	fill(c.Project, "a")
	first := c.repo.Commit(nil)
	leader := c.Sync()
	c.awaitApplied(first)
	c.Reading.Poll = time.Hour
	c.Sync().AwaitLog("standing by")
	c.Write("a/x.yaml", settest.ConfigMap("x", "1"))
	c.push()
	uids := c.UIDs(x)

	c.Write(spec.FileName, torn)
	c.repo.Commit(nil)
	leader.Stop()
	c.wantRepaired(x)
	c.WantKept(uids)
}

func TestASyncThatIsStoppedBeforeItHasStartedDoesNotBlameItsSource(t *testing.T) {
	c := newClone(t)
	c.Write(spec.FileName, torn)
	c.repo.Commit(nil)
	l := c.Serve(hookSecret)
	l.AwaitLog("no earlier revision")
	if l.Stop(); len(l.Logged("context canceled")) > 0 {
		t.Fatalf("it has logged %q", l.Logged("context canceled"))
	}
}

func TestANewLeaderThatCannotFetchTheLastGoodCommitWaitsForAnother(t *testing.T) {
	c := newClone(t)
	c.Declare(apps("a")...)
	fill(c.Project, "a")
	first := c.repo.Commit(nil)
	leader := c.Sync()
	c.awaitApplied(first)
	c.Reading.Poll = time.Hour
	standby := c.Serve(hookSecret)
	standby.AwaitLog("standing by")
	c.Write("a/x.yaml", settest.ConfigMap("x", "1"))
	c.push()
	uids := c.UIDs(x)

	c.Write(spec.FileName, torn)
	c.repo.Git("commit", "--quiet", "--all", "--amend", "--no-edit")
	c.repo.Git("reflog", "expire", "--expire=now", "--all")
	c.repo.Git("gc", "--quiet", "--prune=now")
	leader.Stop()
	standby.AwaitLog("nor can the last good one be fetched")

	c.Declare(apps("a")...)
	mended := c.repo.Commit(nil)
	standby.Ask(http.MethodPost, "/hook", hookSecret)
	c.awaitApplied(mended)
	c.WantKept(uids)
}

func TestAPushHookThatReachesTheStandbyOfAProjectHasTheLeaderFetch(t *testing.T) {
	c := newClone(t)
	c.Reading.Poll = time.Hour
	c.Declare(apps("a")...)
	fill(c.Project, "a")
	first := c.repo.Commit(nil)
	c.Serve(hookSecret)
	c.awaitApplied(first)
	standby := c.Serve(hookSecret)
	standby.AwaitLog("standing by")
	second := c.repo.Commit(nil)
	for token, want := range map[string]string{"wrong": "401", hookSecret: "202"} {
		if got := standby.Ask(http.MethodPost, "/hook", token); !strings.HasPrefix(got, want) {
			t.Fatalf("the token %s gets %s", token, got)
		}
	}
	c.awaitApplied(second)
}

func TestAPinHoldsTheProjectAndItsAppsURLsUnderANewLeader(t *testing.T) {
	c := newClone(t)
	team, _ := gittest.NewRepo(t, "team")
	team.Commit(map[string]string{"z.yaml": settest.ConfigMap("z", "1")})
	c.Declare(app("a", ""), "team: {path: "+team.URL+"}")
	c.Write("a/x.yaml", settest.ConfigMap("x", "1"))
	first := c.repo.Commit(nil)
	leader := c.Sync()
	c.awaitApplied(first)
	c.Sync().AwaitLog("standing by")
	c.Write("a/x.yaml", settest.ConfigMap("x", "2"))
	c.push()
	team.Commit(map[string]string{"z.yaml": settest.ConfigMap("z", "2")})
	c.AwaitField(z, value, "2")

	to := (*conn.Conn)(c.Client)
	rollback, err := manage.PlanProjectRollback(t.Context(), to, c.Ref(), first)
	c.Check(err)
	_, err = rollback.Pin(t.Context())
	c.Check(err)
	c.awaitApplied(first)
	c.WantField(x, value, "1")
	c.WantField(z, value, "1")

	leader.Stop()
	c.wantRepaired(x)
	c.wantRepaired(z)
	if r := c.Record(); r.Pin == nil || r.Revision != first {
		t.Fatalf("the record has %+v", r.State)
	}
	_, err = admin.SetPaused(t.Context(), admin.Target{Conn: to, Ref: c.Ref()}, false)
	c.Check(err)
	c.AwaitField(x, value, "2")
	c.AwaitField(z, value, "2")
}

func TestOnlyAnAppThatIsPolledHasThePruneDelayOfAPoll(t *testing.T) {
	p := newProject(t)
	team, _ := gittest.NewRepo(t, "team")
	team.Commit(map[string]string{"z.yaml": settest.ConfigMap("z", "1"), "own.yaml": settest.ConfigMap("team", "1")})
	p.Declare(app("a", ""), "team: {path: "+team.URL+"}")
	fill(p, "a")
	p.Write("a/x.yaml", settest.ConfigMap("x", "1"))
	p.Apply().WantOK()

	p.Remove("a/x.yaml")
	second := team.Commit(map[string]string{"z.yaml": ""})
	c, err := p.Config()
	p.Check(err)
	c.PolledPruneDelay = time.Hour
	p.SyncWith(c)
	p.AwaitGone(x)
	eventually(t, "the commit is applied", func() bool {
		current, _ := p.Record().Current()
		return current.Apps["team"] == second && current.Result.Succeeded()
	})
	p.Get(z)
}

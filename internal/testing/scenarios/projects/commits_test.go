package projects

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/testing/gittest"
	"github.com/kubetend/tend/internal/testing/projecttest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// A clone is a project whose directory is that of a repository on a git server.
type clone struct {
	*projecttest.Project
	repo   *gittest.Repo
	server *gittest.Server
}

func newClone(t *testing.T) clone {
	c := clone{Project: newProject(t)}
	c.repo, c.server = gittest.NewRepo(t, "platform")
	c.Dir, c.Where, c.Reading.Poll = c.repo.Dir, c.repo.URL, 200*time.Millisecond
	return c
}

// push commits the files, and waits until sync has applied that.
func (c clone) push() {
	c.T.Helper()
	c.awaitApplied(c.repo.Commit(nil))
}

func (c clone) awaitApplied(commit string) {
	c.T.Helper()
	eventually(c.T, commit+" is applied", func() bool {
		current, _ := c.Record().Current()
		return current.Revision == commit && current.Result.Succeeded()
	})
}

func TestACommitWritesNothingForTheAppsThatItDoesNotChange(t *testing.T) {
	c := newClone(t)
	declareMany(c.Project)
	first := c.repo.Commit(nil)
	c.Apply().WantOK()
	wantOnly := func(app string) {
		t.Helper()
		for _, r := range c.Writes() {
			if !strings.Contains(r.Path, c.Expand("/$NS-"+app+"/")) && !strings.HasSuffix(r.Path, "/tend.project.platform") {
				t.Fatalf("a commit to %s has caused %v", app, r)
			}
		}
	}
	c.Proxy.Reset()
	c.Write("app0/x.yaml", settest.ConfigMap("x", "2"))
	second := c.repo.Commit(nil)
	if r := c.Apply().WantOK(); r.Revision != second || first == second {
		t.Fatalf("the revision is %s, want %s", r.Revision, second)
	}
	wantOnly("app0")

	c.Sync()
	awaitRest(c.Project)
	c.Write("app0/x.yaml", settest.ConfigMap("x", "3"))
	c.push()
	c.WantField("ConfigMap/$NS-app0/x", value, "3")
	wantOnly("app0")
}

func TestEachCommitIsJudgedAsAWhole(t *testing.T) {
	c := newClone(t)
	names := []string{"a", "b", "c"}
	c.Declare(apps(names...)...)
	fill(c.Project, names...)
	c.Write("a/x.yaml", settest.ConfigMap("x", "1"))
	first := c.repo.Commit(nil)
	c.Sync()
	c.awaitApplied(first)
	uids := c.UIDs(x)
	for i := range 10 {
		c.Remove(names[i%3] + "/x.yaml")
		c.Write(names[(i+1)%3]+"/x.yaml", settest.ConfigMap("x", "1"))
		if c.repo.Commit(nil); i%2 == 1 {
			c.AwaitOwner(names[(i+1)%3], x)
		}
	}
	c.repo.Rewind(first)
	c.AwaitOwner("a", x)
	c.WantKept(uids)
}

func TestANewCommitEndsTheWaitForTheLast(t *testing.T) {
	c := newClone(t)
	c.Declare(app("infra", ""), app("web", "after: [infra]"))
	c.Write("infra/probe.yaml", probe("1"))
	c.Write("web/x.yaml", settest.ConfigMap("x", "1"))
	c.repo.Commit(nil)
	c.Sync()
	eventually(t, "web waits", func() bool {
		return slices.ContainsFunc(c.Record().Apps, func(a record.App) bool { return strings.Contains(a.Cause, "infra, which is not ready") })
	})
	c.Write("infra/probe.yaml", settest.ConfigMap("probe", "2"))
	c.Write("web/x.yaml", settest.ConfigMap("x", "2"))
	c.push()
	c.WantField(x, value, "2")
	if len(writesTo(c.Project, "x")) != 1 {
		t.Fatalf("want one write of the newest content, got %v", writesTo(c.Project, "x"))
	}
}

func TestAStandbyThatIsBehindDeletesNothingWhenItTakesOver(t *testing.T) {
	c := newClone(t)
	c.Declare(apps("a")...)
	fill(c.Project, "a")
	first := c.repo.Commit(nil)
	leader := c.Sync()
	c.awaitApplied(first)
	c.Reading.Poll = time.Hour
	standby := c.Sync()
	standby.AwaitLog("standing by")
	c.Write("a/x.yaml", settest.ConfigMap("x", "1"))
	c.push()
	uids := c.UIDs(x)

	c.server.Intercept(func(w http.ResponseWriter, _ *http.Request) bool {
		http.Error(w, "down", http.StatusServiceUnavailable)
		return true
	})
	leader.Stop()
	standby.AwaitLog("nothing is applied until a fetch has worked")
	c.server.Intercept(nil)
	standby.AwaitLog("in sync")
	c.WantKept(uids)
}

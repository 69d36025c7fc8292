package projects

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/projecttest"
	"github.com/kubetend/tend/internal/testing/settest"
)

var isWrite = clustertest.Request.IsWrite

func eventually(t testing.TB, claim string, holds func() bool) {
	t.Helper()
	clustertest.Eventually(t, func() error {
		if !holds() {
			return fmt.Errorf("it is not so that %s", claim)
		}
		return nil
	})
}

// holdUp answers no request whose path ends in slow until one whose path ends in first has been answered.
func (s *stage) holdUp(slow, first string) {
	answered := make(chan struct{})
	mark := sync.OnceFunc(func() { close(answered) })
	s.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.HasSuffix(r.URL.Path, slow) && s.syncs {
			select {
			case <-answered:
			case <-r.Context().Done():
			}
		}
		if next.ServeHTTP(w, r); strings.HasSuffix(r.URL.Path, first) {
			mark()
		}
	})
}

// declareMany declares six apps, each in a namespace of its own, with the same three kinds.
func declareMany(p *projecttest.Project) {
	var entries []string
	for i := range 6 {
		name, after := fmt.Sprint("app", i), ""
		if i > 3 {
			after = "after: [app0]"
		}
		entries = append(entries, app(name, "namespace: $NS-"+name+", "+after))
		p.Write(name+"/all.yaml", settest.Namespace("$NS-"+name), settest.Service("web"))
		p.Write(name+"/x.yaml", settest.ConfigMap("x", "1"))
	}
	p.Declare(entries...)
}

// awaitRenewal waits until the lease has been renewed twice, which takes a few seconds.
func awaitRenewal(p *projecttest.Project) {
	p.T.Helper()
	renewals := func() int {
		return len(collections.Filter(p.Proxy.Requests(), func(r clustertest.Request) bool { return r.IsLease() && r.IsWrite() }))
	}
	before := renewals()
	eventually(p.T, "the lease is renewed", func() bool { return renewals() >= before+2 })
}

// work returns the requests that are for neither a watch nor the lease.
func work(p *projecttest.Project) []clustertest.Request {
	return collections.Filter(p.Proxy.Requests(), func(r clustertest.Request) bool { return !r.IsWatch() && !r.IsLease() })
}

// awaitRest waits for two renewals of the lease with no other request beside them.
func awaitRest(p *projecttest.Project) {
	p.T.Helper()
	clustertest.Eventually(p.T, func() error {
		p.Proxy.Reset()
		if awaitRenewal(p); len(work(p)) > 0 {
			return fmt.Errorf("sync is not at rest: %v", work(p))
		}
		return nil
	})
}

func TestSyncHasOneLeaseAndOneWatchForEachKind(t *testing.T) {
	s := underSync(t)
	declareMany(s.Project)
	s.roll()
	watches, leases := map[string]int{}, map[string]bool{}
	for _, r := range s.Proxy.Requests() {
		if r.IsLease() {
			leases[strings.TrimSuffix(r.Path, "/tend.project.platform")] = true
		} else if r.IsWatch() && !strings.Contains(r.Path, "customresourcedefinitions") {
			watches[r.Path+"?"+r.Query.Get("labelSelector")]++
		}
	}
	// The other three are for the project's record, those of the apps, and the Addons.
	for query, n := range watches {
		if n > 1 || len(watches) > 3+3 {
			t.Fatalf("%s is among the watches %v", query, watches)
		}
	}
	held, err := s.Cluster.Typed.CoordinationV1().Leases(s.Set.Namespace).List(t.Context(), metav1.ListOptions{})
	if s.Check(err); len(leases) != 1 || len(held.Items) != 1 {
		t.Fatalf("the requests for leases were to %v, and there are %d", leases, len(held.Items))
	}
}

func TestAnUnchangedApplyWritesNothingAndReadsEachKindOnce(t *testing.T) {
	s := &stage{Project: newProject(t)}
	declareMany(s.Project)
	s.roll()
	s.wantAtRest()
	if lists := collections.Filter(s.Proxy.Requests(), func(r clustertest.Request) bool { return strings.HasSuffix(r.Path, "/services") }); len(lists) != 1 {
		t.Fatalf("want one list of Services, got %v", lists)
	}
}

func TestSyncComesToRestWithAppsThatWaitBreakAndLeave(t *testing.T) {
	s := underSync(t)
	s.installBehindProbe()
	fill(s.Project, "gone", "broken")
	s.Declare(append(apps("infra", "other", "gone", "broken"), app("web", "after: [infra]"))...)
	s.roll()

	s.Declare(append(apps("infra", "broken"), "renamed: {path: other}", app("web", "after: [infra]"))...)
	s.Write("infra/probe.yaml", probe("2"))
	s.Write("web/all.yaml", settest.ConfigMap("x", "2"))
	s.Write("broken/own.yaml", torn)
	s.roll(phases{"web": "waiting", "broken": "failed"})
	s.awaitForgotten("other")
	awaitRest(s.Project)
}

func TestARestartOfSyncWritesNothing(t *testing.T) {
	s := underSync(t)
	declareMany(s.Project)
	s.roll()
	awaitRest(s.Project)
	s.restart()
	s.Proxy.Reset()
	s.revision--
	s.roll()
	eventually(t, "all apps are in sync", func() bool { return len(s.loop.Logged("in sync")) >= 6 })
	if awaitRenewal(s.Project); len(s.Writes()) > 0 {
		t.Fatalf("want no write, got %v", s.Writes())
	}
}

func TestSyncRestoresTheNamespaceOfAnAppThatDeclaresIt(t *testing.T) {
	s := underSync(t)
	s.Declare(app("a", "namespace: $NS-a"))
	s.Write("a/all.yaml", settest.Namespace("$NS-a"), settest.ConfigMap("x", "1"))
	s.roll()
	was := s.Field("Namespace/$NS-a", uid)
	s.Delete("Namespace/$NS-a")
	eventually(t, "the namespace is back", func() bool { is := s.Field("Namespace/$NS-a", uid); return is != was && is != "" })
	s.AwaitField("ConfigMap/$NS-a/x", value, "1")
}

package view_test

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/gittest"
	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/internal/ui/preview"
	"github.com/kubetend/tend/internal/ui/view"
)

func TestMain(m *testing.M) { os.Exit(clustertest.Main(m)) }

// A scene is a set, and a site that shows it.
type scene struct {
	*settest.Fixture
	site *view.Site
}

func newScene(t *testing.T) *scene {
	t.Parallel()
	return &scene{Fixture: settest.New(t)}
}

func (s *scene) apply(in apply.Input, o apply.Options) {
	s.T.Helper()
	_, err := apply.Apply(s.T.Context(), s.Client, s.Set, in, o)
	s.Check(err)
}

func (s *scene) install(documents ...string) {
	s.T.Helper()
	s.Write("all.yaml", documents...)
	s.apply(s.Input(), apply.Options{})
}

func (s *scene) open(files preview.Files) {
	c := &view.Cluster{Name: "test", Client: s.Client, Namespace: s.Set.Namespace, Set: s.Set, Files: files}
	s.T.Cleanup(c.Open(s.T.Context(), func() {}))
	s.site = &view.Site{Clusters: []*view.Cluster{c}}
}

type screen func(context.Context) view.Page

func (s *scene) set(ctx context.Context) view.Page { return s.site.Set(ctx, "test", s.Set, nil) }
func (s *scene) changes(context.Context) view.Page { return s.site.Changes(nil) }

func (s *scene) object(name string) screen {
	return func(ctx context.Context) view.Page { return s.site.Object(ctx, "test", s.Set, s.Expand(name), nil) }
}

// shows waits until a screen has all the texts, but those that start with "!", which it must lack. It returns its HTML.
func (s *scene) shows(render screen, texts ...string) (body string) {
	s.T.Helper()
	clustertest.Eventually(s.T, func() (err error) {
		patience, cancel := context.WithTimeout(s.T.Context(), 50*time.Millisecond)
		defer cancel()
		body, err = render(patience).Body()
		s.Check(err)
		for _, text := range texts {
			if text, absent := strings.CutPrefix(s.Expand(text), "!"); strings.Contains(body, text) == absent {
				return fmt.Errorf("the page has %q: %t\n%s", text, absent, body)
			}
		}
		return nil
	})
	return body
}

// stall has the requests for a resource wait until release is called.
func (s *scene) stall(resource string) (release func()) {
	held, release := context.WithCancel(s.T.Context())
	s.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if path.Base(r.URL.Path) == resource {
			<-held.Done()
		}
		next.ServeHTTP(w, r)
	})
	return release
}

func (s *scene) event(about, reason, message string) {
	s.T.Helper()
	o := s.Get(about)
	s.Create("test", fmt.Sprintf("apiVersion: v1\nkind: Event\nmetadata: {generateName: e-}\nreason: %s\nmessage: %q\ninvolvedObject: {kind: %s, namespace: $NS, name: %s, uid: %q}",
		reason, message, o.GetKind(), o.GetName(), o.GetUID()))
}

// pacedFiles are compared once for each token.
type pacedFiles struct {
	preview.Files
	tokens chan struct{}
}

func (f pacedFiles) Diff(ctx context.Context) ([]preview.Run, error) {
	select {
	case <-f.tokens:
	case <-ctx.Done():
	}
	return f.Files.Diff(ctx)
}

func TestADiffIsMarkedUntilItIsRenewed(t *testing.T) {
	s := newScene(t)
	s.install(settest.ConfigMap("a", "live"))
	s.Write("all.yaml", settest.ConfigMap("a", "first"))
	from, err := source.Open([]string{s.Dir}, source.Options{})
	s.Check(err)
	files := pacedFiles{preview.OfSet(s.Client, s.Set, from, apply.Options{}), make(chan struct{}, 1)}
	s.open(files)
	s.shows(s.changes, "comparing…", "!Out of date", "!No changes")
	files.tokens <- struct{}{}
	s.shows(s.changes, ": first")

	s.Write("all.yaml", settest.ConfigMap("a", "second"))
	s.shows(s.changes, ": first", "comparing…", "Out of date", "aria-busy")
	close(files.tokens)
	s.shows(s.changes, ": second", "!comparing…", "!Out of date", "!aria-busy")
}

func TestWhatIsStillBeingReadDoesNotReadAsNone(t *testing.T) {
	s := newScene(t)
	s.install(settest.ConfigMap("a", "1"), settest.Deployment("web"))
	release := s.stall("events")
	s.open(nil)
	s.shows(s.object("ConfigMap/$NS/a"), "Reading the events…", "reading…", "!no recent events")
	release()
	s.shows(s.object("ConfigMap/$NS/a"), "no recent events", "!Reading the events…", "!reading…")

	release = s.stall("replicasets")
	s.open(nil)
	s.shows(s.set, "Deployment", "reading…")
	release()
	s.shows(s.set, "ReplicaSet", "!reading…")
}

func TestAnEventHasNoSecretValueOfItsObjectOrOfTheMemberAbove(t *testing.T) {
	const secret = "hunter2-value"
	s := newScene(t)
	pod := func(name, meta string) string {
		return "apiVersion: v1\nkind: Pod\nmetadata: {name: " + name + ", annotations: {kubetend.io/sensitive: /spec/containers/0/args}" + meta + "}\n" +
			"spec: {containers: [{name: c, image: c, args: [" + secret + "]}]}\n"
	}
	s.install(pod("member", ""), settest.Deployment("web"), "apiVersion: v1\nkind: Secret\nmetadata: {name: login}\nstringData: {password: "+secret+"}\n")
	s.Create("test", pod("marked", fmt.Sprintf(", ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: %q}]", s.Get("Deployment.apps/web").GetUID())))
	s.Create("test", fmt.Sprintf("apiVersion: v1\nkind: Pod\nmetadata: {name: plain, ownerReferences: [{apiVersion: v1, kind: Pod, name: member, uid: %q}]}\n"+
		"spec: {containers: [{name: c, image: c}]}\n", s.Get("Pod/member").GetUID()))
	s.open(nil)
	for _, name := range []string{"Pod/$NS/member", "Pod/$NS/marked", "Pod/$NS/plain", "Secret/$NS/login"} {
		s.event(name, "Quoted", "cannot use "+secret)
		s.event(name, "Harmless", "exceeded quota: "+secret)
		s.event(name, "Named-"+secret, "")
		if body := s.shows(s.object(name), "Quoted", "exceeded quota", "Named-"); strings.Contains(body, secret) {
			t.Errorf("the page of %s has the value:\n%s", name, body)
		}
	}
}

func TestAHeldNamespaceOrCRDSaysWhatItHolds(t *testing.T) {
	s := newScene(t)
	s.Write("old.yaml", settest.Namespace("$NS-old"), settest.WidgetCRD())
	s.install(settest.ConfigMap("a", "1"))
	s.Create("test", settest.Widget("w", "{}"))
	s.Create("test", "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data, namespace: $NS-old}\nspec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}")
	for i := range 4 {
		s.Create("test", settest.ConfigMap(fmt.Sprint("c", i), "1", "namespace: $NS-old"))
	}
	s.Remove("old.yaml")
	s.apply(s.Input(), apply.Options{})

	const holds = "Goes with it: all that it holds, including PersistentVolumeClaim data, 4 ConfigMaps"
	release := s.stall("persistentvolumeclaims")
	s.open(nil)
	s.shows(s.set, "Held deletes", "Looking up what would go with it…", "reading…", "!Goes with it")
	release()
	s.shows(s.set, holds+".", "Goes with it: every object of its kind, including Widget $NS/w.", "!Looking up")
	s.shows(s.object("Namespace/$NS-old"), holds+".")

	s.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if path.Base(r.URL.Path) == "secrets" {
			clustertest.Forbid(w, "no")
			return
		}
		next.ServeHTTP(w, r)
	})
	s.open(nil)
	s.shows(s.set, holds+"; Secrets cannot be listed.")
}

func TestTheHistoryOfARepositoryHasARollbackOnlyIfItWasReadByItsURL(t *testing.T) {
	for want, where := range map[string]func(*gittest.Repo) string{
		"Copy rollback":  func(r *gittest.Repo) string { return r.URL },
		"!Copy rollback": func(r *gittest.Repo) string { return r.Dir },
	} {
		t.Run(want, func(t *testing.T) {
			s := newScene(t)
			repo, _ := gittest.NewRepo(t, "shop")
			var commits []string
			for _, value := range []string{"1", "2"} {
				commits = append(commits, repo.Commit(map[string]string{"a.yaml": settest.ConfigMap("a", value)}))
				reader, err := source.NewReader([]string{where(repo)}, source.Options{})
				s.Check(err)
				defer reader.Close()
				read, err := reader.Read(t.Context())
				s.Check(err)
				s.apply(read.Input(), apply.Options{Revision: read.Revision})
			}
			s.open(nil)
			s.shows(s.set, append(commits, want)...)
		})
	}
}

package admin_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/testing/settest"
)

func TestStatusHasFailuresFirstAndMakesNoRequestForEachApp(t *testing.T) {
	f := newFixture(t)
	f.configMaps("a", "left", "paused", "waits", "z")
	apps := []string{"a: {path: a}", "paused: {path: paused}", "z: {path: z}"}
	f.Declare(append(apps, "left: {path: left}")...)
	f.Apply().WantOK()
	f.pause(true, "paused")
	f.Write("z/z.yaml", "{broken")
	f.Declare(append(apps, "waits: {path: waits, after: [z]}")...)
	f.Reading.Revision = "r2"
	f.Apply().WantFailed()

	f.Proxy.Reset()
	var got []string
	s := f.status()
	for _, app := range s.Apps {
		got = append(got, fmt.Sprint(app.Name, " ", app.State()))
	}
	if want := []string{"z failed", "waits waiting", "paused paused", "left left", "a applied"}; !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
	f.wantLine(s.Apps[0].Cause, "z.yaml")
	f.wantLine(s.Apps[1].Cause, "waits for the app z, which has failed")

	sets, err := apply.Sets(t.Context(), f.Client, f.Set.Namespace)
	if f.Check(err); len(f.Proxy.Requests()) != 6 || len(sets) != 5 {
		t.Errorf("%d sets took %v", len(sets), f.Proxy.Requests())
	}
	one, err := apply.Inspect(t.Context(), f.Client, f.set("a"))
	if f.Check(err); one.Project != s.Project || one.Revision != "r2" {
		t.Errorf("the app has the project %v and the revision %q", one.Project, one.Revision)
	}
	projects, err := apply.Projects(t.Context(), f.Client, f.Set.Namespace)
	if f.Check(err); !slices.Equal(projects, []apply.Project{s.Project}) {
		t.Errorf("the projects are %v", projects)
	}
}

func TestWhoeverMayNotListAllRecordsLearnsOfTheWrongClusterFromTheUsualNamespace(t *testing.T) {
	f := newFixture(t)
	c := (*conn.Conn)(f.Client)
	store, err := record.Open(t.Context(), c, f.Ref())
	f.Check(err)
	f.Check(store.Save(t.Context(), func(s *record.State) { s.Cluster = "prod" }))
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.URL.Path == "/api/v1/configmaps" {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
	elsewhere := record.Ref{Name: f.Ref().Name, Namespace: f.Expand("$NS-other")}
	_, err = record.Identify(t.Context(), c, elsewhere, "staging", "", f.Set.Namespace)
	f.wantLine(err, "this is the cluster prod", "and not staging")
	if proven, err := record.Identify(t.Context(), c, elsewhere, "prod", "", f.Set.Namespace); proven || err != nil {
		t.Errorf("for its own cluster, got %t and %v", proven, err)
	}
}

func TestAnAppThatWaitsOrIsPausedHasTheRevisionThatIsLiveForIt(t *testing.T) {
	f := newFixture(t)
	f.configMaps("first", "waits", "same", "paused", "new")
	apps := []string{"first: {path: first}", "waits: {path: waits, after: [first]}", "same: {path: same, after: [first]}", "paused: {path: paused}"}
	roll := func(revision, want string) {
		t.Helper()
		f.Reading.Revision = revision
		f.Declare(apps...)
		f.Apply()
		sets, err := apply.Sets(t.Context(), f.Client, f.Set.Namespace)
		f.Check(err)
		var got []string
		for _, s := range sets {
			got = append(got, s.Name+"="+s.Revision)
		}
		if strings.Join(got, " ") != want {
			t.Fatalf("at %s, got %v, want %s", revision, got, want)
		}
	}
	roll("r1", "first=r1 paused=r1 same=r1 waits=r1")
	f.pause(true, "paused")
	f.Write("first/extra.yaml", "{broken")
	f.Write("waits/waits.yaml", settest.ConfigMap("waits", "2"))
	apps = append(apps, "new: {path: new, after: [first]}")
	roll("r2", "first=r2 new= paused=r1 same=r2 waits=r1")
	roll("r3", "first=r3 new= paused=r1 same=r3 waits=r1")
	f.Remove("first/extra.yaml")
	f.pause(false, "paused")
	roll("r4", "first=r4 new=r4 paused=r4 same=r4 waits=r4")
}

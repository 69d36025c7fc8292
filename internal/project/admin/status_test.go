package admin_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/kubetend/tend/apply"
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

package admin_test

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/project/admin"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/projecttest"
	"github.com/kubetend/tend/internal/testing/settest"
)

func TestMain(m *testing.M) { os.Exit(clustertest.Main(m)) }

const (
	projectRecord = "ConfigMap/tend.project.platform"
	projectLease  = "Lease.coordination.k8s.io/tend.project.platform"
	claim         = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}\n"
)

// A fixture is a project, with the commands that need no files.
type fixture struct{ *projecttest.Project }

func newFixture(t *testing.T) fixture {
	t.Parallel()
	return fixture{projecttest.In(t, clustertest.SharedWithPods(t))}
}

// configMaps gives each app a directory with a ConfigMap of its name.
func (f fixture) configMaps(apps ...string) {
	for _, app := range apps {
		f.Write(app+"/"+app+".yaml", settest.ConfigMap(app, "1"))
	}
}

func (f fixture) target(chosen ...string) admin.Target {
	return admin.Target{Conn: (*conn.Conn)(f.Client), Ref: f.Ref(), Chosen: chosen}
}

func (f fixture) set(app string) apply.Set { return apply.Set{Name: app, Namespace: f.Set.Namespace} }

type command func(context.Context, admin.Target, admin.Options) (admin.Result, error)

// run runs a command that must not end in an error, and returns its result as text.
func (f fixture) run(c command, o admin.Options, chosen ...string) string {
	f.T.Helper()
	result, err := c(f.T.Context(), f.target(chosen...), o)
	f.Check(err)
	text := textOf(result.Apps) + fmt.Sprintln(result.Warnings)
	f.T.Log(text)
	return text
}

func (f fixture) prune(chosen ...string) string {
	return f.run(admin.Prune, admin.Options{}, chosen...)
}
func (f fixture) delete(chosen ...string) string {
	return f.run(admin.Delete, admin.Options{}, chosen...)
}

func (f fixture) pause(paused bool, chosen ...string) {
	f.T.Helper()
	_, err := admin.SetPaused(f.T.Context(), f.target(chosen...), paused)
	f.Check(err)
}

func textOf(apps []admin.AppResult) string {
	var b strings.Builder
	for _, app := range apps {
		for _, o := range app.Outcomes {
			fmt.Fprintf(&b, "%s: %s %s: %s\n", app.Set.Name, o.Action, o.Title(), o.Message)
		}
		if app.Err != nil {
			fmt.Fprintf(&b, "%s: %v\n", app.Set.Name, app.Err)
		}
	}
	return b.String()
}

// wantLine checks that a line of what got prints as has all the parts.
func (f fixture) wantLine(got any, parts ...string) {
	f.T.Helper()
	for line := range strings.Lines(fmt.Sprint(got)) {
		if !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(line, f.Expand(part)) }) {
			return
		}
	}
	f.T.Fatalf("no line has %q in:\n%v", parts, got)
}

func (f fixture) wantApps(names ...string) {
	f.T.Helper()
	var got []string
	for _, app := range f.Record().Apps {
		got = append(got, app.Name)
	}
	if !slices.Equal(got, names) {
		f.T.Fatalf("the project has %v on record, want %v", got, names)
	}
}

// wantDeletes checks the names of the members that have been deleted through the proxy, in their order.
func (f fixture) wantDeletes(names ...string) {
	f.T.Helper()
	var got []string
	for _, r := range f.Proxy.Requests() {
		if name := path.Base(r.Path); r.Method == http.MethodDelete && !strings.HasPrefix(name, "tend.") {
			got = append(got, name)
		}
	}
	if !slices.Equal(got, names) {
		f.T.Fatalf("deleted %v, want %v", got, names)
	}
}

func (f fixture) status() apply.ProjectStatus {
	f.T.Helper()
	s, err := apply.InspectProject(f.T.Context(), f.Client, apply.Project(f.Ref()))
	f.Check(err)
	return s
}

// awaitStateOfA waits until an app has a state and a number of held deletes.
func (f fixture) awaitStateOfA(state apply.State, held int) {
	f.T.Helper()
	clustertest.Eventually(f.T, func() error {
		s, err := apply.InspectProject(f.T.Context(), f.Client, apply.Project(f.Ref()))
		if slices.ContainsFunc(s.Apps, func(a apply.App) bool { return a.Name == "a" && a.State() == state && a.HeldCount == held }) {
			return nil
		}
		return fmt.Errorf("the status is %+v, %w", s, err)
	})
}

// awaitPhase waits until the project's record shows what a loop has made of an app.
func (f fixture) awaitPhase(name string, phase record.Phase) {
	f.T.Helper()
	clustertest.Eventually(f.T, func() error {
		if apps := f.Record().Apps; !slices.ContainsFunc(apps, func(a record.App) bool { return a.Name == name && a.Phase == phase }) {
			return fmt.Errorf("the apps are %+v", apps)
		}
		return nil
	})
}

package stored_test

// The project of the scene, and the set that has a history and a pin.

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/admin"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/testing/projecttest"
)

const (
	projectRecord = "ConfigMap/platform/tend.project.platform"

	firstCommit  = "1111111111111111111111111111111111111111"
	secondCommit = "2222222222222222222222222222222222222222"
)

func (w *world) project(revision string) *projecttest.Project {
	fixture := *w.Fixture
	fixture.Set, fixture.Dir = set(projecttest.Name), filepath.Join(w.Dir, projecttest.Name)
	return &projecttest.Project{Fixture: &fixture, Reading: files.Options{Revision: revision}, Options: changeset.Options{CreateNamespace: true}}
}

// stageProject leaves an app that comes after another, one that has left, one that cannot be read,
// and a delete that is held for that.
func (w *world) stageProject() {
	w.project("r1").Apply().WantOK()
	w.Write("platform/tend.yaml", strings.Replace(w.text("platform/tend.yaml"), "    old: {path: old}\n", "", 1))
	w.Write("platform/flaky/broken.yaml", "kind: [\n")
	w.Remove("platform/web/extra.yaml")
	w.project("r2").Apply().WantFailed()
}

func (w *world) checkProject() {
	p := w.project("r2")
	p.Apply().WantFailed().Says("flaky", "broken.yaml").Says("held", "extra").Says("held", "legacy")
	w.wantNoWrites()
	w.wantHistory(apply.Set{Name: "web", Namespace: "platform"}, "", "r2", "r1")
	if _, err := apply.Apply(w.T.Context(), w.Client, apply.Set{Name: "web", Namespace: "platform"}, w.files("platform/web"), applyOptions()); err == nil {
		w.T.Error("an app has been applied as a set by itself")
	}

	w.Remove("platform/flaky/broken.yaml")
	w.project("r3").Apply()
	w.wantFates(fates{
		projectRecord:                   changed,
		"ConfigMap/platform/tend.flaky": changed,
		"ConfigMap/platform/tend.old":   changed,
		"ConfigMap/platform/tend.web":   changed,
		"ConfigMap/platform/extra":      deleted,
	})

	_, err := admin.Prune(w.T.Context(), admin.Target{Conn: (*conn.Conn)(w.Client), Ref: p.Ref()}, admin.Options{})
	w.Check(err)
	w.wantFates(fates{projectRecord: changed, "ConfigMap/platform/tend.old": deleted, "ConfigMap/platform/legacy": deleted})
}

// stagePin leaves a set that has had two revisions, and is pinned to the first.
func (w *world) stagePin() {
	options := applyOptions()
	for _, options.Revision = range []string{firstCommit, secondCommit} {
		result, err := apply.Apply(w.T.Context(), w.Client, set("pinned"), w.files("pinned"), options)
		w.wantOK(result, err)
	}
	rollback, err := manage.PlanRollback(w.T.Context(), (*conn.Conn)(w.Client), object.Set{Name: "pinned", Namespace: "pinned"}, firstCommit)
	w.Check(err)
	_, err = rollback.Pin(w.T.Context())
	w.Check(err)
}

func (w *world) checkPin() {
	w.wantHistory(set("pinned"), firstCommit, secondCommit, firstCommit)
}

// wantHistory checks the pin of a set, and its revisions from the newest on.
func (w *world) wantHistory(of apply.Set, pin string, revisions ...string) {
	w.T.Helper()
	log, err := apply.History(w.T.Context(), w.Client, of)
	w.Check(err)
	var got []string
	for _, r := range log.Revisions {
		got = append(got, r.Name)
	}
	if log.Pinned != pin || !slices.Equal(got, revisions) {
		w.T.Errorf("%s has the revisions %v and the pin %q, want %v and %q", of.Name, got, log.Pinned, revisions, pin)
	}
}

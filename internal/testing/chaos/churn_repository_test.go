package chaos

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/testing/gittest"
)

const (
	appCount = 3
	// ballast is how many objects of an app never change. They keep what the churn removes from it
	// in a round from being held as a bulk delete.
	ballast = 24
)

// A repository declares each group as a file of one of the apps of a project. Each change is one commit.
type repository struct {
	*gittest.Repo
	server *gittest.Server
	churn  *churn
	// apps are those that the churn works on. All but the first come after base.
	apps []*app
	base *app
	// places has the app of each group, by the group's name. It outlasts the group, which may come back.
	places map[string]*app
	// draft has the files of the next commit.
	draft map[string]string
}

// An app is a directory of the repository.
type app struct {
	name string
	// resident is a file that the churn leaves alone.
	resident *group
}

func newRepository(t *testing.T, c *churn) *repository {
	r := &repository{churn: c, places: map[string]*app{}, draft: map[string]string{}}
	r.Repo, r.server = gittest.NewRepo(t, owner)
	c.judge.declare(r.record("project."+owner), "")
	r.base = r.newApp(t, 1)
	for range appCount {
		r.apps = append(r.apps, r.newApp(t, ballast))
	}
	r.writeProject()
	r.commit()
	return r
}

func (r *repository) newApp(t *testing.T, objects int) *app {
	c := r.churn
	a := &app{name: c.fresh("app"), resident: &group{name: c.fresh("resident")}}
	a.resident.items = c.oneOfEach(slices.Repeat([]resource{configMaps}, objects)...)
	c.judge.declare(r.record(a.name), "")
	c.declare(a.resident.items...)
	r.places[a.resident.name] = a
	r.write(t, a.resident)
	return a
}

func (r *repository) record(name string) key {
	return key{configMaps, r.churn.namespaces[0], "tend." + name}
}

// addon has the app in its name, as the judge knows an Addon by its file alone.
func (r *repository) addon(g *group) key {
	return key{addons, r.churn.namespaces[0], r.appOf(g).name + "." + g.name + ".yaml"}
}

func (r *repository) path(g *group) string { return r.appOf(g).name + "/" + r.addon(g).name }

func (r *repository) appOf(g *group) *app {
	if r.places[g.name] == nil {
		r.places[g.name] = pick(r.churn.dice, r.apps)
	}
	return r.places[g.name]
}

func (r *repository) writeProject() {
	var text strings.Builder
	fmt.Fprintf(&text, "apiVersion: kubetend.io/v1\nkind: Project\nmetadata: {name: %s}\nspec:\n  apps:\n", owner)
	for i, a := range append([]*app{r.base}, r.apps...) {
		after := ""
		if i > 1 {
			after = r.base.name
		}
		fmt.Fprintf(&text, "    %s: {path: %[1]s, after: [%s]}\n", a.name, after)
	}
	r.draft["tend.yaml"] = text.String()
}

func (r *repository) write(t *testing.T, g *group) {
	r.churn.judge.declareAgain(r.addon(g), applied)
	r.draft[r.path(g)] = string(g.text(t))
}

func (r *repository) erase(g *group) {
	r.churn.judge.withdraw(r.addon(g), 0)
	r.draft[r.path(g)] = ""
}

func (r *repository) commit() {
	r.Commit(r.draft)
	clear(r.draft)
}

func (r *repository) put(t *testing.T, g *group) {
	r.write(t, g)
	r.commit()
}

func (r *repository) remove(_ *testing.T, g *group) {
	r.erase(g)
	r.commit()
}

func (*repository) vacant(*testing.T, *group) bool { return true }

// relocate gives a group a new name in some app.
func (r *repository) relocate(t *testing.T, g *group, to *app) {
	r.erase(g)
	r.churn.reserveForTheRound(g.name)
	g.name = r.churn.fresh("group")
	r.places[g.name] = to
	r.write(t, g)
}

// flush calls for a new Addon of each app, as [files.flush] does.
func (r *repository) flush(t *testing.T, _ *churn) {
	for _, a := range append([]*app{r.base}, r.apps...) {
		r.relocate(t, a.resident, a)
	}
	r.commit()
}

func (r *repository) extras(c *churn) []change {
	moveFile := func(t *testing.T) {
		r.relocate(t, pick(c.dice, c.groups), pick(c.dice, r.apps))
		r.commit()
	}
	moveItem := c.moveItem(r.write)
	// The apps after it have to wait for the edit, or until it is mended.
	changeBase := func(t *testing.T) {
		g := r.base.resident
		g.items[0].Value, g.broken = c.fresh("value"), c.dice.IntN(2) == 0
		c.declare(g.items...)
		if r.put(t, g); g.broken {
			c.onMending = append(c.onMending, func(t *testing.T) { g.broken = false; r.put(t, g) })
		}
	}
	return []change{moveFile, moveFile, moveItem, moveItem, c.tear, changeBase, c.mend, c.mend}
}

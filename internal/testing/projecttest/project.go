// Package projecttest gives a test a project of its own in a real cluster, and runs it as the commands do.
//
// A [Project] is a [settest.Fixture] whose directory has a tend.yaml, so $NS stands for its namespace.
package projecttest

import (
	"cmp"
	"context"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/apps"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// Name is that of every [Project].
const Name = "platform"

// A Project is a tend.yaml, the files of its apps, and a cluster.
type Project struct {
	*settest.Fixture
	// Where is what -p is given. If it is empty, that is the fixture's directory.
	Where string
	// Reading and Options stand for the flags of the command.
	Reading files.Options
	Options changeset.Options
}

// In returns a project without files, in a new namespace of a cluster.
func In(t testing.TB, cluster *clustertest.Cluster) *Project {
	t.Helper()
	return &Project{Fixture: settest.In(t, cluster)}
}

// Declare writes the project's file. Each app is an entry of spec.apps, such as "web: {path: web}",
// and the first is on line 6.
func (p *Project) Declare(apps ...string) {
	p.T.Helper()
	p.Write(spec.FileName, "apiVersion: kubetend.io/v1\nkind: Project\nmetadata: {name: "+Name+"}\nspec:\n  apps:\n    "+strings.Join(apps, "\n    ")+"\n")
}

// Ref returns the name of the project in its cluster.
func (p *Project) Ref() record.Ref { return record.Ref{Name: Name, Namespace: p.Set.Namespace} }

// Config opens the project, as a new process would, until the test ends. Its requests go through the
// fixture's proxy. No chosen apps means all.
func (p *Project) Config(chosen ...string) (apps.Config, error) {
	c, _, err := p.open(chosen)
	return c, err
}

func (p *Project) open(chosen []string) (apps.Config, *files.Project, error) {
	opened, err := files.Open(p.T.Context(), cmp.Or(p.Where, p.Dir), p.Reading)
	if err != nil {
		return apps.Config{}, nil, err
	}
	p.T.Cleanup(func() { p.Check(opened.Close()) })
	c := (*conn.Conn)(p.Connect(p.Proxy.Config))
	source := opened.For(files.Target{Namespace: p.Set.Namespace, Conn: c})
	return apps.Config{Conn: c, Ref: p.Ref(), Source: source, Options: p.Options, Chosen: chosen}, opened, nil
}

// Record returns the project's record as the cluster has it now.
func (p *Project) Record() record.Record {
	p.T.Helper()
	store, err := record.Open(context.Background(), (*conn.Conn)(p.Connect(p.Cluster.Config)), p.Ref())
	p.Check(err)
	return store.Record
}

// UIDs returns those of some objects, which must exist.
func (p *Project) UIDs(objects ...string) map[string]string {
	p.T.Helper()
	uids := map[string]string{}
	for _, o := range objects {
		uids[o] = string(p.Get(o).GetUID())
	}
	return uids
}

// WantKept checks that the objects of [Project.UIDs] have not been deleted since.
func (p *Project) WantKept(uids map[string]string) {
	p.T.Helper()
	for o, uid := range uids {
		if got := string(p.Get(o).GetUID()); got != uid {
			p.T.Fatalf("%s has been created anew", p.Expand(o))
		}
	}
}

// AwaitOwner waits until some objects are members of an app, which is NAME or NAMESPACE/NAME.
func (p *Project) AwaitOwner(app string, objects ...string) {
	p.T.Helper()
	for _, o := range objects {
		p.AwaitField(o, partOf, p.labelOf(app))
	}
}

// WantOwner is [Project.AwaitOwner] without the wait.
func (p *Project) WantOwner(app string, objects ...string) {
	p.T.Helper()
	for _, o := range objects {
		p.WantField(o, partOf, p.labelOf(app))
	}
}

const partOf = "/metadata/labels/applyset.kubernetes.io~1part-of"

func (p *Project) labelOf(app string) string {
	if namespace, name, ok := strings.Cut(p.Expand(app), "/"); ok {
		return object.Set{Name: name, Namespace: namespace}.Label()
	}
	return object.Set{Name: app, Namespace: p.Set.Namespace}.Label()
}

package projects

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/testing/settest"
)

// cut ends the project's file just before a text.
func (s *stage) cut(before string) {
	whole, err := os.ReadFile(filepath.Join(s.Dir, spec.FileName))
	s.Check(err)
	head, _, _ := strings.Cut(string(whole), before)
	s.Write(spec.FileName, head)
}

func TestAProjectFileThatCannotBeUsedRemovesNoApp(t *testing.T) {
	for name, c := range map[string]struct {
		damage func(*stage)
		says   string
	}{
		"broken":                      {func(s *stage) { s.Write(spec.FileName, torn) }, "tend.yaml"},
		"empty":                       {func(s *stage) { s.Write(spec.FileName, "") }, "tend.yaml"},
		"cut short":                   {func(s *stage) { s.cut("\n    b:") }, "cut short"},
		"a glob that matches nothing": {func(s *stage) { s.Remove("apps") }, "matches no directory"},
	} {
		t.Run(name, func(t *testing.T) {
			underBoth(t, func(s *stage) {
				s.Options.Prune = changeset.PruneAll
				declare := func() {
					s.Declare(`"*": {path: "apps/*"}`, app("b", ""))
					s.Write("apps/a/x.yaml", settest.ConfigMap("x", "1"))
					s.Write("b/z.yaml", settest.ConfigMap("z", "1"))
				}
				declare()
				s.roll()
				uids := s.UIDs(x, z)

				s.Proxy.Reset()
				c.damage(s)
				s.commit()
				if s.says(c.says); !s.syncs {
					s.result.WantFailed()
					wantNoWriteTo(s.Project, "x", "z", "tend.a", "tend.b", "tend.project.platform")
					return
				}
				eventually(s.T, "the record has the error", func() bool { return strings.Contains(s.Record().Error, c.says) })
				if apps := s.Record().Apps; len(apps) != 2 || slices.ContainsFunc(apps, func(a record.App) bool { return a.Left }) {
					s.T.Fatalf("the record has %+v", apps)
				}
				for _, o := range []string{x, z} {
					s.Edit(o, "data: {v: drift}")
					s.AwaitField(o, value, "1")
				}
				declare()
				s.roll()
				if s.WantKept(uids); s.Record().Error != "" {
					s.T.Fatalf("the record still has the error %s", s.Record().Error)
				}
			})
		})
	}
}

func TestAFaultInTheProjectFileIsNamedByItsLineBeforeAnyWrite(t *testing.T) {
	p := newProject(t)
	fill(p, "a", "b")
	for entry, says := range map[string]string{
		app("b", "after: [a]"):      "this is a cycle",
		app("b", "after: [nobody]"): "nobody",
		app("b", "namspace: b"):     "namspace",
		"b: {path: nowhere}":        "nowhere does not exist",
	} {
		p.Declare(app("a", "after: [b]"), entry)
		p.Apply().WantFailed().Says("tend.yaml:7:", says)
		if requests := p.Proxy.Requests(); slices.ContainsFunc(requests, isWrite) {
			t.Fatalf("want no write, got %v", requests)
		}
	}
}

func TestTheObjectsOfAnAppThatLeavesAreHeldAndItsOrderIsKept(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Options.Prune = changeset.PruneAll
		all := []string{app("a", ""), app("b", "after: [a]"), app("c", "")}
		s.Declare(all...)
		fill(s.Project, "a", "b", "c")
		s.roll()
		uids := s.UIDs("ConfigMap/a", "ConfigMap/b")

		s.Declare(apps("c")...)
		for range 2 {
			s.roll()
			s.says("$NS/a", "its app has left the project", "tend prune")
			s.says("$NS/b", "its app has left the project", "tend prune")
			s.restart()
		}
		if b := s.Record().Apps[1]; !b.Left || !slices.Equal(b.After, []string{"a"}) {
			s.T.Fatalf("the record has %+v", b)
		}
		s.wantAtRest()

		s.Declare(all...)
		s.roll()
		s.WantKept(uids)
		s.wantAtRest()
	})
}

func TestADirectoryWithABadNameStopsNoOtherAppAndRemovesNone(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Options.Prune, s.Options.CreateNamespace = changeset.PruneAll, true
		s.Declare(`"*": {path: "apps/*"}`, `"team-*": {path: "teams/*", namespace: $NS-teams}`)
		s.Write("apps/a/x.yaml", settest.ConfigMap("x", "1"))
		s.Write("teams/blue/z.yaml", settest.ConfigMap("z", "1"))
		s.roll()
		uids := s.UIDs(x, "ConfigMap/$NS-teams/z")

		const standIn = "misnamed-7f6d462d"
		fill(s.Project, "teams/My_App", "apps/team-blue")
		s.Write("apps/a/x.yaml", settest.ConfigMap("x", "2"))
		s.roll(phases{standIn: record.Failed, "team-blue": record.Failed})
		s.says("teams/My_App", "cannot name an app")
		s.says("would both be the app team-blue")
		s.has(x, value, "2")
		if apps := s.Record().Apps; slices.ContainsFunc(apps, func(a record.App) bool { return a.Left }) {
			s.T.Fatalf("the record has %+v", apps)
		}

		s.Remove("teams/My_App")
		s.Remove("apps/team-blue")
		s.roll()
		s.awaitForgotten(standIn)
		s.WantKept(uids)
		s.wantAtRest()
	})
}

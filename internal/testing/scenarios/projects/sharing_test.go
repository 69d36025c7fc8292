package projects

import (
	"testing"

	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/testing/settest"
)

const (
	shared  = "Namespace/$NS-shared"
	deleted = "/metadata/deletionTimestamp"
)

// awaitDeleted waits until an object is gone or terminating.
func (s *stage) awaitDeleted(object string) {
	s.T.Helper()
	eventually(s.T, object+" is deleted", func() bool { return s.Field(object, uid) == "" || s.Field(object, deleted) != "" })
}

func TestAnObjectThatTwoAppsDeclareAlikeStaysWhileEitherDoes(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Declare(app("a", "prune: all"), app("b", "prune: all"))
		fill(s.Project, "a", "b")
		both := []string{settest.Namespace("$NS-shared"), settest.ConfigMap("x", "1")}
		s.Write("a/shared.yaml", both...)
		s.Write("b/shared.yaml", both...)
		s.roll()
		uids := s.UIDs(shared, x)
		s.wantAtRest()

		for _, step := range [][2]string{{"a", "b"}, {"b", "a"}} {
			s.Remove(step[0] + "/shared.yaml")
			s.Write(step[1]+"/shared.yaml", both...)
			s.roll()
			s.owns(step[1], shared, x)
		}
		s.WantKept(uids)
		s.Remove("a/shared.yaml")
		s.roll()
		s.has(x, uid, "")
		s.awaitDeleted(shared)
	})
}

func TestAnObjectThatTwoAppsDeclareDifferentlyIsNotWritten(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Declare(apps("a", "b")...)
		fill(s.Project, "a", "b")
		s.Write("a/one.yaml", settest.ConfigMap("x", "1"))
		s.roll()

		s.Proxy.Reset()
		s.Write("a/one.yaml", settest.ConfigMap("x", "2"), settest.ConfigMap("z", "2"))
		s.Write("b/two.yaml", settest.ConfigMap("x", "3"), settest.ConfigMap("z", "3"))
		s.roll(phases{"a": record.Failed, "b": record.Failed})
		s.says("$NS/x", "one.yaml:1", "the app b at two.yaml:1")
		s.says("$NS/z", "two.yaml:", "the app a at one.yaml:")
		wantNoWriteTo(s.Project, "x", "z")

		s.Remove("b/two.yaml")
		s.roll()
		s.has(x, value, "2")
		s.has(z, value, "2")
	})
}

func TestABrokenAppThatKeepsANamespaceStopsNoOtherThatDeclaresIt(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Declare(apps("a")...)
		s.Write("a/all.yaml", settest.Namespace("$NS-shared"))
		s.roll()
		s.restart()
		s.Declare(apps("a", "b")...)
		s.Write("a/all.yaml", torn)
		s.Write("b/all.yaml", settest.Namespace("$NS-shared"), settest.ConfigMap("x", "1", "namespace: $NS-shared"))
		s.roll(phases{"a": record.Failed})
		s.has("ConfigMap/$NS-shared/x", value, "1")
		s.WantOwner("a", shared)
	})
}

func TestWhatAnotherAppNeedsStaysUntilItNoLongerDoes(t *testing.T) {
	for name, c := range map[string]struct{ object, document, dependant, then string }{
		"a Namespace": {shared, settest.Namespace("$NS-shared"), settest.ConfigMap("x", "1", "namespace: $NS-shared"), ""},
		"a CRD":       {settest.WidgetCRDName, settest.WidgetCRD(), settest.Widget("w", "{}"), ""},
		"a ConfigMap": {x, settest.ConfigMap("x", "1"), user("x"), user("web")},
	} {
		t.Run(name, func(t *testing.T) {
			underBoth(t, func(s *stage) {
				s.Declare(app("infra", "prune: all"), app("web", "after: [infra]"))
				fill(s.Project, "infra", "web")
				s.Write("infra/needed.yaml", c.document)
				s.Write("web/dependant.yaml", c.dependant)
				s.roll()
				uids := s.UIDs(c.object)

				s.Remove("infra/needed.yaml")
				s.roll()
				s.says("infra", "held")
				s.WantKept(uids)
				s.wantAtRest()

				if s.Remove("web/dependant.yaml"); c.then != "" {
					s.Write("web/dependant.yaml", c.then)
				}
				s.roll()
				s.awaitDeleted(c.object)
			})
		})
	}
}

func TestANamespaceStaysWithTheObjectsOfAnAppThatHasLeft(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Declare(app("infra", "prune: all"), app("web", "after: [infra]"))
		fill(s.Project, "infra")
		s.Write("infra/needed.yaml", settest.Namespace("$NS-shared"))
		s.Write("web/all.yaml", settest.Service("web", "namespace: $NS-shared"))
		s.roll()
		uids := s.UIDs(shared, "Service/$NS-shared/web")

		// A new process has yet to list the Services, and the server takes its time over that.
		s.restart()
		s.holdUp("/services", "/configmaps/infra")
		s.Declare(app("infra", "prune: all"))
		s.Remove("infra/needed.yaml")
		s.Write("infra/own.yaml", settest.ConfigMap("infra", "2"))
		s.roll()
		s.says("infra", "held", "Namespace", "needs")
		s.WantKept(uids)
	})
}

package projects

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

const x, z = "ConfigMap/x", "ConfigMap/z"

// wantNoDelete checks that no request has deleted one of the declared objects.
func (s *stage) wantNoDelete() {
	s.T.Helper()
	deletes := collections.Filter(s.Writes(), func(r clustertest.Request) bool {
		return r.Method == http.MethodDelete && !strings.Contains(r.Path, "/addons/") && !strings.Contains(r.Path, "/tend.")
	})
	if len(deletes) > 0 {
		s.T.Fatalf("want no delete, got %v", deletes)
	}
}

// awaitForgotten waits until nothing is left of an app that has left.
func (s *stage) awaitForgotten(name string) {
	s.T.Helper()
	s.has("ConfigMap/tend."+name, uid, "")
	clustertest.Eventually(s.T, func() error {
		if apps := s.Record().Apps; slices.ContainsFunc(apps, func(a record.App) bool { return a.Name == name }) {
			return fmt.Errorf("the record has %+v", apps)
		}
		return nil
	})
}

func (s *stage) pause(name string) (resume func()) {
	s.T.Helper()
	set := "ConfigMap/tend." + name
	s.Patch("test", set, `metadata: {annotations: {kubetend.io/pause: "true"}}`)
	return func() { s.Patch("test", set, `metadata: {annotations: {kubetend.io/pause: null}}`) }
}

// syncAlone runs tend sync on a directory, for the fixture's own set.
func (s *stage) syncAlone(dir string) (stop func()) {
	ctx, cancel := context.WithCancel(s.T.Context())
	done := make(chan error, 1)
	go func() {
		done <- addon.Sync(ctx, s.Client, s.Set, []string{filepath.Join(s.Dir, dir)}, addon.Options{Log: slog.New(slog.DiscardHandler)})
	}()
	stop = sync.OnceFunc(func() { cancel(); s.Check(<-done) })
	s.T.Cleanup(stop)
	return stop
}

func TestTwoAppsSwapObjectsInOneRun(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Declare(apps("a", "b")...)
		s.Write("a/all.yaml", settest.ConfigMap("x", "1"))
		s.Write("b/all.yaml", settest.ConfigMap("z", "1"))
		s.roll()
		uids := s.UIDs(x, z)

		s.Write("a/all.yaml", settest.ConfigMap("z", "2"))
		s.Write("b/all.yaml", settest.ConfigMap("x", "1"))
		s.roll()
		s.owns("a", z)
		s.owns("b", x)
		s.has(z, value, "2")
		s.WantKept(uids)
		s.wantNoDelete()
		s.wantAtRest()
	})
}

func TestAnAppIsRenamedSplitAndMergedWithTheSameObjects(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Write("all/x/x.yaml", settest.ConfigMap("x", "1"))
		s.Write("all/z/z.yaml", settest.ConfigMap("z", "1"), settest.Service("web"))
		s.Declare("old: {path: all}")
		s.roll()
		uids := s.UIDs(x, z, "Service/web")

		s.Declare("new: {path: all}")
		s.roll()
		s.owns("new", x, z, "Service/web")
		s.awaitForgotten("old")

		s.Declare("a: {path: all/x}", "z: {path: all/z}")
		s.roll()
		s.owns("a", x)
		s.owns("z", z)
		s.awaitForgotten("new")

		s.Declare("a: {path: all}")
		s.roll()
		s.owns("a", x, z, "Service/web")
		s.awaitForgotten("z")
		s.WantKept(uids)
		s.wantNoDelete()
		s.wantAtRest()
	})
}

func TestAMovedObjectLosesTheFieldsThatOnlyItsFormerAppDeclared(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Declare(apps("a", "b")...)
		fill(s.Project, "a", "b")
		s.Write("a/x.yaml", settest.ConfigMap("x", "1", "labels: {old: label}"))
		s.roll()
		s.Remove("a/x.yaml")
		s.Write("b/x.yaml", settest.ConfigMap("x", "1"))
		s.roll()
		s.owns("b", x)
		s.has(x, "/metadata/labels/old", "")
	})
}

func TestAnEditedPathIsNoWrongPath(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Write("staging/all.yaml", settest.ConfigMap("x", "1"), settest.ConfigMap("z", "1"))
		s.Write("prod/all.yaml", settest.ConfigMap("x", "2"))
		s.Declare("a: {path: staging}")
		s.roll()
		uids := s.UIDs(x)
		s.Declare("a: {path: prod}")
		s.roll()
		s.has(x, value, "2")
		s.has(z, uid, "")
		s.WantKept(uids)
	})
}

func TestAnEditedNamespaceMovesWhatStaysAndHoldsTheRest(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Write("a/all.yaml", settest.ConfigMap("x", "1", "namespace: $NS"), settest.ConfigMap("z", "1"))
		s.Declare(apps("a")...)
		s.roll()
		uids := s.UIDs(x, z)
		s.Declare(app("a", "namespace: $NS-new, createNamespace: true"))
		s.roll()
		s.owns("$NS-new/a", x, "ConfigMap/$NS-new/z")
		s.says("$NS/z", "its app has left the project")
		s.WantKept(uids)
		s.wantAtRest()
	})
}

func TestAChartMovesWithoutAHookOrANewPassword(t *testing.T) {
	for name, move := range map[string]func(*stage){
		"to another app": func(s *stage) { s.Remove("a/db.yaml"); s.Write("b/db.yaml", release) },
		"with its app":   func(s *stage) { s.Declare("c: {path: a}", "b: {path: b}") },
	} {
		t.Run(name, func(t *testing.T) {
			underBoth(t, func(s *stage) {
				s.Declare(apps("a", "b")...)
				fill(s.Project, "a", "b")
				writeChart(s.Project)
				s.Write("a/db.yaml", release)
				s.roll()
				s.AwaitGone("Pod/migrate")
				uids, password := s.UIDs("Secret/db", "ConfigMap/release"), s.Field("Secret/db", "/data/password")

				s.Proxy.Reset()
				move(s)
				s.roll()
				heir := s.Record().Apps[len(s.Record().Apps)-1].Name
				s.owns(heir, "Secret/db", "ConfigMap/release")
				if heir == "c" {
					s.awaitForgotten("a")
				}
				s.has("Secret/tend.a.$NS.db", uid, "")
				s.restart()
				s.roll()
				s.WantKept(uids)
				s.WantField("Secret/db", "/data/password", password)
				s.WantField("ConfigMap/release", value, "1")
				wantNoWriteTo(s.Project, "migrate", "farewell")
				s.wantAtRest()
			})
		})
	}
}

func TestARenamedChartAppInstallsNothingUntilItSaysWhichReleaseItIs(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Write("chart/Chart.yaml", "apiVersion: v2\nname: db\nversion: 1.0.0\n")
		s.Write("chart/templates/all.yaml", "apiVersion: v1\nkind: Secret\nmetadata: {name: {{ .Release.Name }}-login}\nstringData: {password: {{ randAlphaNum 20 | quote }}}\n")
		s.Declare("old: {path: chart}")
		s.roll()
		// A release that is still declared is no obstacle.
		s.Declare("old: {path: chart}", "beside: {path: chart}")
		s.roll()
		uids, password := s.UIDs("Secret/old-login", "Secret/beside-login"), s.Field("Secret/old-login", "/data/password")

		s.Declare("new: {path: chart}", "beside: {path: chart}")
		for range 2 {
			s.roll(phases{"new": record.Failed})
			s.says("nothing is installed", "releaseName: old", "releaseName: new")
			s.restart()
		}
		if !s.syncs {
			s.Diff().WantFailed().Says("releaseName: old")
		}

		s.Declare("new: {path: chart, releaseName: old}", "beside: {path: chart}")
		s.roll()
		s.owns("new", "Secret/old-login")
		s.awaitForgotten("old")
		s.WantKept(uids)
		s.WantField("Secret/old-login", "/data/password", password)
		wantNoWriteTo(s.Project, "new-login")

		s.Declare("new: {path: chart, releaseName: old}", "second: {path: chart, releaseName: second}")
		s.roll()
		s.owns("second", "Secret/second-login")
		s.WantKept(uids)
	})
}

func TestAJobThatHasExpiredMovesWithoutRunningAgain(t *testing.T) {
	job := settest.Job("seed", "seed") + "  ttlSecondsAfterFinished: 1\n"
	underBoth(t, func(s *stage) {
		s.Declare(app("a", "wait: true"), app("b", ""))
		fill(s.Project, "a", "b")
		s.Write("a/job.yaml", job)
		s.roll()
		s.AwaitGone("Job.batch/seed")

		s.Proxy.Reset()
		s.Remove("a/job.yaml")
		s.Write("b/job.yaml", job)
		s.roll()
		s.Declare(app("a", ""), "c: {path: b}")
		s.roll()
		s.awaitForgotten("b")
		s.restart()
		s.roll()
		wantNoWriteTo(s.Project, "seed")
		s.wantAtRest()
	})
}

func TestAJobDoesNotRunWhileTheRecordThatMayHaveItsRunCannotBeRead(t *testing.T) {
	job := settest.Job("seed", "seed") + "  ttlSecondsAfterFinished: 1\n"
	s := &stage{Project: newProject(t)}
	s.Declare(app("a", "wait: true"), app("b", ""))
	fill(s.Project, "a", "b")
	s.Write("a/job.yaml", job)
	s.roll()
	s.AwaitGone("Job.batch/seed")

	state := s.Field("ConfigMap/tend.a", "/data/state")
	s.Edit("ConfigMap/tend.a", "data: {state: damaged}")
	s.Proxy.Reset()
	s.Remove("a/job.yaml")
	s.Write("b/job.yaml", job)
	s.Apply().WantFailed().Says("$NS/seed", "the record of the app a cannot be read")
	s.Edit("ConfigMap/tend.a", fmt.Sprintf("data: {state: %q}", state))
	s.roll()
	wantNoWriteTo(s.Project, "seed")
}

func TestAnObjectThatMovesToABrokenAppStaysUntilThatHasIt(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Options.Prune = changeset.PruneAll
		s.Declare(apps("a", "b")...)
		fill(s.Project, "a", "b")
		s.Write("a/x.yaml", settest.ConfigMap("x", "1"))
		s.roll()
		uids := s.UIDs(x)

		s.Remove("a/x.yaml")
		s.Write("b/x.yaml", settest.ConfigMap("x", "1"), torn)
		for range 2 {
			s.roll(phases{"b": record.Failed})
			s.says("$NS/x", "the app b cannot be read")
			s.restart()
		}
		s.Write("b/x.yaml", settest.ConfigMap("x", "1"))
		s.roll()
		s.owns("b", x)
		s.WantKept(uids)
	})
}

func TestADeleteThatABrokenAppHeldIsDoneOnceThatIsMended(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Declare(apps("a", "b")...)
		fill(s.Project, "a", "b")
		s.Write("a/x.yaml", settest.ConfigMap("x", "1"))
		s.roll()
		s.Remove("a/x.yaml")
		s.Write("b/torn.yaml", torn)
		s.roll(phases{"b": record.Failed})
		s.says("$NS/x", "the app b cannot be read")
		s.Remove("b/torn.yaml")
		s.roll()
		s.has(x, uid, "")
	})
}

func TestABrokenAppHoldsNoDeleteThatAroseBefore(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Declare(apps("a", "b")...)
		fill(s.Project, "a", "b")
		s.Write("a/all.yaml", settest.ConfigMap("x", "1"), settest.ConfigMap("z", "1"), user("x"))
		s.roll()
		s.Write("a/all.yaml", settest.ConfigMap("z", "1"), user("x"))
		s.roll()
		s.says("held", "$NS/x")

		s.restart()
		s.Write("b/torn.yaml", torn)
		s.Write("a/all.yaml", user("a"))
		s.roll(phases{"b": record.Failed})
		s.has(x, uid, "")
		s.says("$NS/z", "the app b cannot be read")
		s.Get(z)
	})
}

func TestAnObjectMovesNeitherToNorFromAPausedApp(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Declare(apps("a", "b")...)
		s.Write("a/all.yaml", settest.ConfigMap("x", "1"))
		s.Write("b/all.yaml", settest.ConfigMap("z", "1"))
		s.roll()
		uids, resume := s.UIDs(x, z), s.pause("b")
		if s.syncs {
			s.awaitPhases(phases{"b": record.Paused})
		}
		s.Write("a/all.yaml", settest.ConfigMap("z", "1"))
		s.Write("b/all.yaml", settest.ConfigMap("x", "1"))
		s.roll(phases{"a": record.Failed, "b": record.Paused})
		s.says("$NS/x", "it moves to the app b")
		s.says("$NS/z", "is paused")
		s.WantOwner("a", x)
		s.WantOwner("b", z)

		if resume(); !s.syncs {
			s.roll()
		}
		s.owns("b", x)
		s.owns("a", z)
		s.WantKept(uids)
	})
}

func TestAnObjectThatMovesToAWaitingAppStaysUntilThatHasIt(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Declare(app("a", ""), app("b", "after: [infra]"), app("infra", ""))
		fill(s.Project, "a", "b", "infra")
		s.Write("a/x.yaml", settest.ConfigMap("x", "1"))
		s.roll()
		uids := s.UIDs(x)

		s.Write("infra/bad.yaml", settest.ConfigMap("bad", "1", "labels: {not a key: v}"))
		s.Remove("a/x.yaml")
		s.Write("b/x.yaml", settest.ConfigMap("x", "2"))
		for range 2 {
			s.roll(phases{"infra": record.Failed, "b": record.Waiting})
			s.says("$NS/x", "it moves to the app b")
			s.WantField(x, value, "1")
			s.restart()
		}
		s.Remove("infra/bad.yaml")
		s.roll()
		s.owns("b", x)
		s.WantKept(uids)
	})
}

func TestAnAppTakesAnObjectFromOneThatWaitsForIt(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Declare(app("infra", ""), app("web", "after: [infra], takeOver: true"))
		fill(s.Project, "infra", "web")
		s.Write("web/x.yaml", settest.ConfigMap("x", "1"))
		s.roll()
		uids := s.UIDs(x)
		s.Proxy.Reset()
		s.Remove("web/x.yaml")
		s.Write("infra/x.yaml", settest.ConfigMap("x", "2"))
		s.roll()
		s.owns("infra", x)
		s.WantField(x, value, "2")
		s.WantKept(uids)
		s.wantNoDelete()
	})
}

func TestChoosingAppsStillReadsThemAll(t *testing.T) {
	p := newProject(t)
	p.Declare(apps("a", "b", "c")...)
	fill(p, "a", "b", "c")
	p.Write("a/all.yaml", settest.ConfigMap("x", "1"), settest.ConfigMap("z", "1"))
	p.Apply().WantOK()
	uids := p.UIDs(x, z)

	p.Remove("a/all.yaml")
	p.Write("b/x.yaml", settest.ConfigMap("x", "2"))
	p.Write("c/torn.yaml", torn)
	p.Proxy.Reset()
	p.Apply("a").WantFailed().Says("$NS/x", "it moves to the app b").Says("$NS/z", "the app c cannot be read")
	wantNoWriteTo(p, "x", "z", "tend.b", "tend.c")
	p.Apply("b").WantOK()
	p.WantOwner("b", x)
	p.WantKept(uids)
	p.Apply("nobody").WantFailed().Says("no app nobody", "it has a, b")
}

func TestASetThatIsAloneJoinsWithNoWriteToItsObjects(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Write("shop/all.yaml", settest.ConfigMap("x", "1"), settest.Service("web"))
		alone := func() error {
			_, err := apply.Apply(s.T.Context(), s.Client, s.Set, s.Input(filepath.Join(s.Dir, "shop")), apply.Options{})
			return err
		}
		s.Check(alone())
		s.Proxy.Reset()
		s.Declare(apps("shop")...)
		s.roll()
		wantNoWriteTo(s.Project, "x", "web")
		s.WantGone("Lease.coordination.k8s.io/tend.shop")

		s.Write("shop/all.yaml", settest.ConfigMap("x", "2"))
		if err := alone(); err == nil || !strings.Contains(err.Error(), "the project platform") {
			s.T.Fatalf("got %v, want a refusal that names the project", err)
		}
		wantNoWriteTo(s.Project, "x", "web")
	})
}

func TestASetJoinsOnlyOnceItsOwnLeaseIsFree(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Write("shop/all.yaml", settest.ConfigMap("x", "1"))
		stop := s.syncAlone("shop")
		s.AwaitField(x, value, "1")
		s.Write("next/all.yaml", settest.ConfigMap("x", "2"))
		s.Declare("shop: {path: next}")
		s.roll(phases{"shop": record.Failed})
		s.says("keeps the set shop by itself")
		s.WantField(x, value, "1")
		if stop(); !s.syncs {
			s.roll()
		}
		s.has(x, value, "2")
	})
}

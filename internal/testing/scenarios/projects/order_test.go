package projects

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/applyset/render"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/project"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/testing/projecttest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// begin is [stage.commit] for files that will keep apply waiting. end waits for that to return.
func (s *stage) begin() (end func()) {
	if s.syncs {
		s.commit()
		return func() { s.awaitPhases(nil) }
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		s.commit()
	}()
	s.T.Cleanup(func() { <-done })
	return func() {
		s.T.Helper()
		<-done
		s.result.WantOK()
	}
}

// installBehindProbe installs the app infra, and web after it, both with the value 1.
func (s *stage) installBehindProbe() {
	s.T.Helper()
	s.Declare(app("infra", ""), app("web", "after: [infra]"), app("other", ""))
	s.Write("infra/probe.yaml", probe("1"))
	s.Write("web/all.yaml", settest.ConfigMap("x", "1"), settest.ConfigMap("z", "1"))
	fill(s.Project, "other")
	end := s.begin()
	s.AwaitField("ConfigMap/probe", value, "1")
	s.AwaitField("ConfigMap/other", value, "1")
	s.WantGone(x)
	report(s.Project, "1")
	end()
	s.WantField(x, value, "1")
}

func TestAnAppWaitsForTheContentOfThisCommit(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.installBehindProbe()
		s.Proxy.Reset()
		s.Write("infra/probe.yaml", probe("2"))
		s.Write("web/all.yaml", settest.ConfigMap("x", "2"))
		s.Write("other/own.yaml", settest.ConfigMap("other", "2"))
		end := s.begin()
		s.AwaitField("ConfigMap/probe", value, "2")
		s.AwaitField("ConfigMap/other", value, "2")
		if s.syncs {
			s.awaitPhases(phases{"web": record.Waiting})
		}
		wantNoWriteTo(s.Project, "x", "z")
		report(s.Project, "2")
		end()
		s.has(x, value, "2")
		s.has(z, uid, "")
	})
}

func TestAnAppThatWasReadyWithItsContentGatesNothing(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.installBehindProbe()
		report(s.Project, "down")
		for _, v := range []string{"2", "3"} {
			s.Write("web/all.yaml", settest.ConfigMap("x", v))
			s.roll()
			s.has(x, value, v)
			s.restart()
		}
	})
}

func TestDriftIsRepairedWhileAnAppWaitsEvenAfterARestart(t *testing.T) {
	s := underSync(t)
	s.installBehindProbe()
	s.Write("infra/probe.yaml", probe("2"))
	s.Write("web/all.yaml", settest.ConfigMap("x", "2"), settest.ConfigMap("z", "1"))
	s.roll(phases{"web": record.Waiting})
	s.Delete(x)
	s.AwaitField(x, value, "1")

	s.restart()
	s.Edit(z, "data: {v: drift}")
	s.roll(phases{"web": record.Waiting})
	s.AwaitField(z, value, "1")
	s.WantField(x, value, "1")
	report(s.Project, "2")
	s.AwaitField(x, value, "2")
}

func TestAnApplyThatEndsWhileAnAppWaitsSaysForWhat(t *testing.T) {
	p := newProject(t)
	p.Declare(app("infra", ""), app("web", "after: [infra]"))
	p.Write("infra/probe.yaml", probe("1"))
	fill(p, "web")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	p.Options.Progress = func(at changeset.Progress) {
		if strings.Contains(at.Waiting, "probe") {
			stop()
		}
	}
	p.Run(ctx, project.Apply).WantFailed().Says("web:", "the app infra, which is not ready")
	p.WantGone("ConfigMap/web")
}

func TestAFailureHoldsBackOnlyTheAppsAfterIt(t *testing.T) {
	underBoth(t, func(s *stage) {
		s.Declare(app("a", ""), app("b", "after: [a]"), app("c", "after: [b]"), app("d", ""))
		fill(s.Project, "a", "b", "c", "d")
		s.Write("a/torn.yaml", torn)
		s.roll(phases{"a": record.Failed, "b": record.Waiting, "c": record.Waiting})
		s.says("$NS/c", "waits for the app a")
		s.WantGone("ConfigMap/b")
		s.Get("ConfigMap/d")
		s.Remove("a/torn.yaml")
		s.roll()
		s.Get("ConfigMap/c")
	})
}

func TestFiftyAppsThatHangFailOrWaitHoldUpNoOther(t *testing.T) {
	underBoth(t, func(s *stage) {
		entries := apps("zz")
		for i := range 50 {
			name := fmt.Sprint([]string{"hangs", "fails", "waits"}[i%3], i)
			if fill(s.Project, name); i%3 == 1 {
				s.Write(name+"/own.yaml", settest.ConfigMap(name, "1", "labels: {not a key: v}"))
			}
			entries = append(entries, app(name, []string{"", "", "after: [hangs0]"}[i%3]))
		}
		fill(s.Project, "zz")
		s.Declare(entries...)
		// No write of theirs is answered before the healthy app is in place.
		s.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			if strings.Contains(r.URL.Path, "/configmaps/hangs") {
				<-r.Context().Done()
				return
			}
			next.ServeHTTP(w, r)
		})
		if s.syncs {
			s.commit()
		} else {
			ctx, stop := context.WithCancel(s.T.Context())
			done := make(chan projecttest.Result)
			go func() { done <- s.Run(ctx, project.Apply) }()
			defer func() { stop(); <-done }()
		}
		s.AwaitField("ConfigMap/zz", value, "1")
	})
}

func (s *stage) declareWidgets(after string) {
	s.Declare(app("crds", ""), app("web", after+"namespace: $NS-web"))
	s.Write("crds/all.yaml", settest.WidgetCRD(), settest.Namespace("$NS-web"))
	s.Write("web/all.yaml", settest.Widget("w", "{size: 1}"))
}

func TestResourcesComeAfterTheAppWithTheirDefinitionAndNamespace(t *testing.T) {
	for name, after := range map[string]string{"with after": "after: [crds], ", "without": ""} {
		t.Run(name, func(t *testing.T) {
			underBoth(t, func(s *stage) {
				s.declareWidgets(after)
				s.roll()
				s.has(settest.WidgetKind+"/$NS-web/w", "/spec/size", "1")
				s.wantAtRest()
			})
		})
	}
}

func TestDiffAndRenderKnowTheKindsThatOtherAppsWouldDefine(t *testing.T) {
	s := &stage{Project: newProject(t)}
	s.declareWidgets("after: [crds], ")
	s.Diff().WantOK().Says("web: created Widget $NS-web/w").Says("crds: created CustomResourceDefinition")

	c, err := s.Config()
	s.Check(err)
	all, err := project.Render(t.Context(), c, render.Options{})
	s.Check(err)
	if web := all[1]; web.Err != nil || len(web.Problems) > 0 || len(web.Documents) != 1 {
		t.Fatalf("the app web is rendered as %+v", web)
	}
	if writes := s.Writes(); len(writes) > 0 {
		t.Fatalf("want no write, got %v", writes)
	}
}

func declareVariables(p *projecttest.Project, v string) {
	p.Declare(app("infra", ""), app("web", "after: [infra], varsFrom: [{configMap: settings}]"))
	p.Write("infra/settings.yaml", strings.Replace(settest.ConfigMap("settings", v), "{v:", "{COLOUR:", 1))
	p.Write("web/all.yaml", settest.ConfigMap("x", "${tend.COLOUR}"))
}

func TestApplyTakesVariablesFromWhatAnEarlierAppHasJustWritten(t *testing.T) {
	s := &stage{Project: newProject(t)}
	for _, v := range []string{"one", "two"} {
		declareVariables(s.Project, v)
		s.roll()
		s.result.WantOK()
		s.WantField(x, value, v)
		s.wantAtRest()
	}
}

func TestSyncTakesVariablesFromWhatAnEarlierAppWrites(t *testing.T) {
	p := newProject(t)
	declareVariables(p, "one")
	p.Sync()
	p.AwaitField(x, value, "one")
	declareVariables(p, "two")
	p.AwaitField(x, value, "two")
}

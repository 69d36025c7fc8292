package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// wantUninstall checks that the delete hooks have run once, around the delete of web.
func (s set) wantUninstall() {
	s.T.Helper()
	s.wantWrites("apply before", "delete web", "apply after")
}

// installWithHook installs a chart whose delete hooks have a word in their image.
func (s set) installWithHook(word string, documents ...string) {
	s.T.Helper()
	s.declare(append(documents, deployment(), pod("before", "hook:"+word, hookOn("pre-delete")), pod("after", "hook", hookOn("post-delete")))...)
	s.apply().ok()
	s.Proxy.Reset()
}

// finish ends a pod that hangs.
func (s set) finish(pod string) {
	s.T.Helper()
	s.AwaitField("Pod/"+pod, "/status/phase", "Running")
	s.Patch("test", "Pod/"+pod, "status: {phase: Succeeded}", "status")
}

func TestDeleteHooksRunAroundTheDeletesOfAChartThatLeavesTheFiles(t *testing.T) {
	s := newSet(t)
	s.install(deployment(), password, deleteHooks())
	s.Remove("app.yaml")
	s.diff().ok().says("created Pod/before: pre-delete hook", "created Pod/after: post-delete hook", "deleted Deployment/web")
	s.wantNoDeleteHook()
	s.apply().ok().says("created Pod/before", "created Pod/after")
	s.wantWrites("apply before", "delete web", "apply after", s.Expand("delete tend.shop.$NS.app"))
	s.wantCharts()
	s.wantAtRest().ok()
}

func TestUnderSyncDeleteHooksRunAndTheLoopComesToRest(t *testing.T) {
	s := newSet(t)
	s.declare(deployment(), password, database, admission("pre-delete,post-delete"))
	l := s.synced()
	s.AwaitField(databaseClaim, "/status/phase", "Bound")
	s.Remove("app.yaml")
	s.AwaitGone(web)
	s.AwaitField(chartRecord, "/metadata/annotations/kubetend.io~1uninstall", "done")
	l.passTwice()
	s.wantWrites("apply certify", "delete certify", "delete web", "apply certify", "delete certify")
	s.wantNoAdmission()
	l.awaitRest(2)
	l.awaitAddon("app.yaml", "Held", "tend prune")
	s.wantCharts()

	s.prune().ok().omits("certify")
	s.WantGone(chartRecord)
}

func TestWhileAPreDeleteHookRunsNothingIsDeletedAndDriftIsRepaired(t *testing.T) {
	s := newSet(t)
	s.Write("rights.yaml", settest.ConfigMap("for-the-hook", "1"))
	s.installWithHook("hang")
	l := s.synced()
	s.Remove("app.yaml")
	s.AwaitField("Pod/before", "/status/phase", "Running")
	s.Remove("rights.yaml")
	s.Edit("ConfigMap/shop-other", "data: {v: drift}")
	s.AwaitField("ConfigMap/shop-other", "/data/v", "1")
	l.passTwice()
	s.Get(web)
	s.Get("ConfigMap/for-the-hook")

	s.finish("before")
	s.AwaitGone(chartRecord)
	s.AwaitGone("ConfigMap/for-the-hook")
	s.wantUninstall()
}

func TestDeleteHooksWaitForThePruneDelay(t *testing.T) {
	s := newSet(t)
	s.declare(deployment(), deleteHooks(), "{{ if eq .Values.tag `v1` }}\n"+settest.ConfigMap("old", "1")+"{{ end }}")
	const delay = 8 * time.Second
	l := s.synced(addon.Options{PruneDelay: delay})
	s.Write("app.yaml", chart("app", "values: {tag: v2}"))
	l.awaitLog("held", "ConfigMap/$NS/old", "prune delay")
	l.awaitRest(2)
	left := time.Now()
	s.Remove("app.yaml")
	s.AwaitField("Pod/before", "/status/phase", "Succeeded")
	if waited := time.Since(left); waited < delay {
		t.Errorf("the hook has run %v after its chart had left, along with an earlier delete", waited)
	}
}

func TestDeleteHooksOfAChartThatIsHeldAsABulkRunWithPrune(t *testing.T) {
	s := newSet(t)
	s.install(deployment(), configMaps(12), deleteHooks())
	s.Remove("app.yaml")
	s.apply().notOK().says("more than half").omits("Pod/")
	s.wantNoDeleteHook()
	s.prune(apply.RemoveOptions{Confirm: func(changes []apply.Change) error {
		result{apply.Result{Changes: changes}, s}.says("created Pod/before", "created Pod/after", "deleted Deployment/web")
		s.wantNoDeleteHook()
		return nil
	}}).ok()
	s.wantUninstall()
	s.wantCharts()
	s.apply().ok().omits("held", "Pod/")
}

func TestAChartWithDeleteHooksStaysWholeWhileItsWorkloadIsHeld(t *testing.T) {
	s := newSet(t)
	s.install(deployment("labels: {kubetend.io/prune: confirm}"), settest.Service("front"), deleteHooks())
	s.Remove("app.yaml")
	s.apply().ok().says("held Service/front", "Deployment $NS/web", "tend prune")
	s.wantNoDeleteHook()
	s.Get("Service/front")
	s.wantAtRest().ok()
	s.prune().ok()
	s.wantUninstall()
	s.WantGone("Service/front")
}

func TestDeleteHooksWaitForAnObjectThatIsPaused(t *testing.T) {
	s := newSet(t)
	s.install(deployment(), settest.Service("front"), deleteHooks())
	s.result(apply.Pause(t.Context(), s.Client, s.Set, "Service/front")).ok()
	s.Remove("app.yaml")
	s.apply().ok()
	s.wantNoDeleteHook()
	s.wantAtRest().ok()
	s.result(apply.Resume(t.Context(), s.Client, s.Set, "Service/front")).ok()
	s.apply().ok()
	s.wantUninstall()
}

func TestDeleteListsTheHooksBeforeTheConfirming(t *testing.T) {
	s := newSet(t)
	s.install(deployment(), deleteHooks())
	s.delete(apply.RemoveOptions{DryRun: true}).says("created Pod/before", "created Pod/after")
	declined := errors.New("no")
	_, err := apply.Delete(t.Context(), s.Client, s.Set, apply.RemoveOptions{Confirm: func(changes []apply.Change) error {
		result{apply.Result{Changes: changes}, s}.says("created Pod/before", "created Pod/after")
		return declined
	}})
	if !errors.Is(err, declined) || len(s.Writes()) > 0 {
		t.Fatalf("got %v, and the writes %v", err, s.Writes())
	}
	s.delete().ok().says("created Pod/before", "created Pod/after")
	s.wantUninstall()
	s.WantGone(setRecord)
	s.WantGone(chartRecord)
}

func TestAHookThatWasNotShownDoesNotRunOnTheStrengthOfAConfirming(t *testing.T) {
	s := newSet(t)
	s.install(deployment())
	s.delete(apply.RemoveOptions{Confirm: func([]apply.Change) error {
		s.install(deployment(), deleteHooks())
		return nil
	}})
	s.wantNoDeleteHook()
	s.Get(web)
	s.delete().ok()
	s.wantUninstall()
}

func TestWhatAPostDeleteHookMayNeedGoesAfterIt(t *testing.T) {
	s := newSet(t)
	s.Write("login.yaml", secret("login", "user", "admin"))
	s.install(deployment(), edited(deleteHooks(), `hook: "post-delete"}}`+"\nspec: {", `hook: "post-delete"}}`+"\nspec: {volumes: [{name: login, secret: {secretName: login}}], "))
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	s.result(apply.Delete(ctx, s.Client, s.Set, apply.RemoveOptions{})).ok()
	s.wantWrites("apply before", "delete web", "apply after", "delete login")
}

func TestNoHooksSkipsTheDeleteHooks(t *testing.T) {
	for name, remove := range map[string]func(set){
		"apply":  func(s set) { s.Remove("app.yaml"); s.apply(apply.Options{NoHooks: true}).ok().omits("Pod/") },
		"delete": func(s set) { s.delete(apply.RemoveOptions{NoHooks: true}).ok().omits("Pod/") },
		"sync": func(s set) {
			s.Remove("app.yaml")
			s.start(addon.Options{NoHooks: true, PruneDelay: -1})
			s.AwaitGone(chartRecord)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t)
			s.install(deployment(), deleteHooks())
			remove(s)
			s.wantWrites("delete web")
			s.WantGone(chartRecord)
		})
	}
}

func TestAFailedPreDeleteHookStopsTheDeletesUntilItIsRunAgainOrSkipped(t *testing.T) {
	s := newSet(t)
	s.installWithHook("fail")
	s.Remove("app.yaml")
	s.apply().notOK().says("failed Pod/before", "failed, as its image says", "--no-hooks", "held Deployment/web")
	s.apply().notOK()
	s.prune().notOK()
	s.wantWrites("apply before")
	if errs := s.status().Errors; len(errs) != 1 || !strings.Contains(errs[0].Error(), "pre-delete") {
		t.Errorf("the status has the errors %v", errs)
	}

	s.Delete("Pod/before")
	s.AwaitGone("Pod/before")
	s.apply().notOK()
	s.wantWrites("apply before")

	s.prune(apply.RemoveOptions{NoHooks: true}).ok()
	s.wantWrites("delete web")
	s.WantGone(chartRecord)
	s.apply().ok()
}

func TestUnderSyncPruneWithoutHooksGetsPastOneThatHasFailed(t *testing.T) {
	s := newSet(t)
	s.installWithHook("fail")
	l := s.synced()
	s.Remove("app.yaml")
	l.awaitAddon("app.yaml", "Failed", "Pod $NS/before", "pre-delete")
	s.prune(apply.RemoveOptions{NoHooks: true}).ok()
	s.AwaitGone(chartRecord)
	l.passTwice()
	s.wantWrites("apply before", "delete web")
}

func TestAFailedPostDeleteHookKeepsTheSetUntilItIsSkipped(t *testing.T) {
	s := newSet(t)
	s.install(deployment(), pod("after", "hook:fail", hookOn("post-delete")))
	s.delete().notOK().says("failed Pod/after", "post-delete", "deleted Deployment/web")
	s.Get(chartRecord)
	s.delete(apply.RemoveOptions{NoHooks: true}).ok()
	s.WantGone(setRecord)
	s.wantWrites("delete web", "apply after")
}

func TestAnUninstallThatIsKilledAtEachWriteRunsEachHookOnce(t *testing.T) {
	for name, command := range map[string]func(context.Context, set) (apply.Result, error){
		"apply": func(ctx context.Context, s set) (apply.Result, error) {
			return apply.Apply(ctx, s.Client, s.Set, s.input(), apply.Options{})
		},
		"delete": func(ctx context.Context, s set) (apply.Result, error) {
			return apply.Delete(ctx, s.Client, s.Set, apply.RemoveOptions{})
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t)
			// The claim keeps the record, so that the last hooks are all that is left to do.
			s.install(deployment(), password, database, pod("both", "hook", hookOn("pre-delete,post-delete", onSuccess)), deleteHooks())
			s.AwaitField(databaseClaim, "/status/phase", "Bound")
			s.Remove("app.yaml")
			wantHooks := s.watchHooks()
			s.killAtEachWrite(func(ctx context.Context) (apply.Result, error) { return command(ctx, s) })
			wantHooks("before", "both", "after", "both")
			s.WantGone(web)
			s.WantGone("Pod/both")
		})
	}
}

func TestAChartThatComesBackIsAnInstallWithItsOldPassword(t *testing.T) {
	for name, hooks := range map[string]string{"with delete hooks": deleteHooks(), "without": ""} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t)
			s.install(release, password, database, deployment(), pod("seed", "hook", hookOn("post-install")), hooks)
			s.AwaitField(databaseClaim, "/status/phase", "Bound")
			was := s.Field("Secret/db", "/data/password")
			for round := range 2 {
				s.Remove("app.yaml")
				s.apply().ok().says("held Secret/db", "held Secret/tend.shop.$NS.app")
				if runs := s.writes("before", "after"); hooks != "" && len(runs) != 2+2*round {
					t.Fatalf("uninstall %d has had the writes %q", round, runs)
				}
				s.wantAtRest().ok()
				s.Delete("Secret/db")

				s.Write("app.yaml", chart("app", ""))
				s.apply().ok().says("created Pod/seed")
				s.WantField("ConfigMap/release", "/data/v", "1 install")
				s.WantField("Secret/db", "/data/password", was)
				s.wantAtRest().ok()
			}
		})
	}
}

func TestAGeneratedSecretStaysWithAClaimOfItsChartThatNoWorkloadNames(t *testing.T) {
	const claim = "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: files, annotations: {%s}}\n" +
		"spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}\n"
	for name, annotations := range map[string]string{"held": "", "released": "helm.sh/resource-policy: keep"} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t)
			s.install(password, fmt.Sprintf(claim, annotations), deployment(), deleteHooks())
			s.Remove("app.yaml")
			for range 2 {
				s.apply().ok().says("held Secret/db", "held Secret/tend.shop.$NS.app")
			}
			s.wantUninstall()
		})
	}
}

func TestAChartThatComesBackBeforeAnyDeleteIsAnUpgrade(t *testing.T) {
	s := newSet(t)
	s.installWithHook("fail", release, pod("seed", "hook", hookOn("post-install")))
	s.Remove("app.yaml")
	s.apply().notOK()
	s.Write("app.yaml", chart("app", ""))
	s.apply().ok().says("unchanged Pod/seed", "unchanged Deployment/web")
	s.WantField("ConfigMap/release", "/data/v", "2 upgrade")
	s.wantAtRest().ok()

	// The failure of the last uninstall does not count for the next.
	s.installWithHook("ok")
	s.Remove("app.yaml")
	s.apply().ok()
	s.wantWrites("delete before", "apply before", "delete web", "apply after")
}

func TestAPruneThatWaitsForAHookDeletesNothingOfAChartThatHasComeBack(t *testing.T) {
	s := newSet(t)
	s.installWithHook("hang", configMaps(12))
	s.Remove("app.yaml")
	s.apply().notOK()
	was, pruned := s.uid(web), make(chan error, 1)
	go func() {
		_, err := apply.Prune(t.Context(), s.Client, s.Set, nil, apply.RemoveOptions{})
		pruned <- err
	}()
	s.AwaitField("Pod/before", "/status/phase", "Running")
	s.Write("app.yaml", chart("app", ""))
	s.apply().ok()
	s.finish("before")
	s.Check(<-pruned)
	s.WantField(web, uid, was)
	s.wantWrites("apply before")
	s.apply().ok().omits("created", "configured")
}

func TestASetThatIsDeletedBesideALoopIsInstalledAnewWhenItIsResumed(t *testing.T) {
	s := newSet(t)
	s.declare(release, deployment(), deleteHooks())
	s.synced()
	s.Write("app.yaml", chart("app", "values: {tag: v2}"))
	s.AwaitField("ConfigMap/release", "/data/v", "2 upgrade")
	s.AwaitField(web, image, "app:v2")
	s.Proxy.Reset()
	s.delete().says("stays, paused")
	s.wantUninstall()
	s.result(apply.Resume(t.Context(), s.Client, s.Set))
	s.AwaitField(web, image, "app:v2")
	s.AwaitField("ConfigMap/release", "/data/v", "1 install")
}

func TestNothingOfAChartIsDeletedWhileItsRecordCannotBeListed(t *testing.T) {
	s := newSet(t)
	s.install(deployment(), deleteHooks())
	s.Remove("app.yaml")
	restore := s.refuse(http.MethodGet, "/secrets")
	s.apply().says("held Deployment/web")
	restore()
	s.apply().ok()
	s.wantUninstall()
}

func TestADamagedRecordStopsTheDeletesUntilItsHooksAreSkipped(t *testing.T) {
	s := newSet(t)
	s.install(deployment(), deleteHooks())
	s.Edit(chartRecord, "data: {record: AAAA}")
	s.Remove("app.yaml")
	s.apply().notOK().says("damaged", "--no-hooks")
	s.Get(web)
	s.apply(apply.Options{NoHooks: true}).ok()
	s.wantWrites("delete web")
}

// plainWeb is [deployment] as it is rendered.
func plainWeb() string { return edited(deployment(), "{{ .Values.tag }}", "v1") }

func TestNoDeleteHookRunsWhileTheReleaseLivesOn(t *testing.T) {
	for name, move := range map[string]func(s set){
		"in plain files":         func(s set) { s.Write("app.yaml", plainWeb(), settest.Service("front")) },
		"in part in plain files": func(s set) { s.Write("app.yaml", plainWeb()) },
		"in another file":        func(s set) { s.Remove("app.yaml"); s.Write("moved.yaml", chart("app", "")) },
		"under another name":     func(s set) { s.Write("app.yaml", chart("renamed", "")) },
		"in a skipped file":      func(s set) { s.Remove("app.yaml"); s.Write("parked.yaml.skip", chart("app", "")) },
		"in a skipped file, by its release's name": func(s set) {
			s.Remove("app.yaml")
			s.Write("parked.yaml.skip", chart("other", "releaseName: app"))
		},
		"in another set": func(s set) {
			other := s.sibling("other")
			other.declare(deployment(), settest.Service("front"), deleteHooks())
			other.apply(apply.Options{TakeOver: true}).ok()
			s.Remove("app.yaml")
		},
		"released": func(s set) {
			s.Edit(web, "metadata: {labels: {kubetend.io/prune: never}}")
			s.Remove("app.yaml")
		},
		"as the file is skipped": func(s set) { s.Write("app.yaml.skip") },
		"as the file is emptied": func(s set) { s.Write("app.yaml") },
		"as the file is broken":  func(s set) { s.Write("app.yaml", chart("app", "")+"[") },
		"as the Chart is broken": func(s set) { s.Write("app.yaml", chart("app", "colour: red")) },
	} {
		for _, mode := range []string{"apply", "sync"} {
			t.Run(name+"/"+mode, func(t *testing.T) {
				s := newSet(t)
				s.install(deployment(), settest.Service("front"), deleteHooks())
				was := s.uid(web)
				if move(s); mode == "sync" {
					s.start().passTwice()
				} else {
					s.diff().omits("Pod/")
					s.apply()
					s.wantAtRest()
				}
				s.WantField(web, uid, was)
				s.wantNoDeleteHook()
				if strings.HasPrefix(name, "as the") || strings.Contains(name, "skipped") {
					s.Get("Service/front")
					s.Get(chartRecord)
				}
			})
		}
	}
}

func TestAPruneBesideALoopRunsEachHookOnce(t *testing.T) {
	s := newSet(t)
	s.declare(deployment(), pod("before", "hook:hang", hookOn("pre-delete", onSuccess)), pod("after", "hook", hookOn("post-delete", onSuccess)))
	l, wantHooks := s.synced(), s.watchHooks()
	s.Remove("app.yaml")
	l.awaitAddon("app.yaml", "Held", "--no-hooks")
	pruned := make(chan error, 1)
	go func() {
		_, err := apply.Prune(t.Context(), s.Client, s.Set, nil, apply.RemoveOptions{Confirm: func([]apply.Change) error { pruned <- nil; return nil }})
		pruned <- err
	}()
	s.Check(<-pruned)
	s.finish("before")
	s.Check(<-pruned)
	s.AwaitGone(chartRecord)
	l.passTwice()
	wantHooks("before", "after")
}

func TestDeleteHooksOfSeveralChartsAllRun(t *testing.T) {
	s := newSet(t)
	s.writeChart(settest.ConfigMap("'{{ .Release.Name }}'", "1"), pod("'{{ .Release.Name }}-before'", "hook", hookOn("pre-delete")),
		settest.ConfigMap("'{{ .Release.Name }}-script'", "{{ .Values.tag }}", hookOn("post-delete")))
	for _, tag := range []string{"v1", "v2"} {
		s.Write("app.yaml", chart("one", "values: {tag: "+tag+"}"), chart("two", ""))
		s.apply().ok()
		s.delete().ok().says("created Pod/one-before", "created Pod/two-before", "created ConfigMap/two-script")
		// What the last uninstall has left does not serve for this one.
		s.WantField("ConfigMap/one-script", "/data/v", tag)
	}
}

func TestAHookOfTheInstallThatIsAlsoADeleteHookRunsAgain(t *testing.T) {
	s := newSet(t)
	s.declare(deployment(), pod("both", "hook", hookOn("post-install,pre-delete")))
	s.Write("app.yaml", chart("app", "", "labels: {kubetend.io/prune: confirm}"))
	wantHooks := s.watchHooks()
	s.apply().ok()
	s.delete().ok()
	s.prune().ok()
	wantHooks("both", "both")
	s.WantGone(setRecord)
}

func TestARunThatEndsDuringADeleteHookSaysSoAndTheNextGoesOn(t *testing.T) {
	s := newSet(t)
	s.installWithHook("hang")
	s.Remove("app.yaml")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodGet && strings.HasSuffix(r.URL.Path, "/pods/before") && len(s.writes("before")) > 0 {
			cancel()
		}
		next.ServeHTTP(w, r)
	})
	var waited string
	r, err := apply.Apply(ctx, s.Client, s.Set, s.input(), apply.Options{Progress: func(p apply.Progress) { waited += p.Waiting }})
	if !errors.Is(err, context.Canceled) || !strings.Contains(waited, "pre-delete hook") {
		t.Errorf("got %v, after a wait for %q", err, waited)
	}
	result{r, s}.says("failed Pod/before", "has not ended", "held Deployment/web")
	s.finish("before")
	s.apply().ok()
	s.wantUninstall()
}

func TestNoDeleteHookRunsWhenALoopHandsAChartOver(t *testing.T) {
	s := newSet(t)
	documents := []string{deployment(), password, pod("seed", "hook", hookOn("post-install")), deleteHooks()}
	s.declare(documents...)
	l := s.synced()
	was, drawn := s.uid(web), s.Field("Secret/db", "/data/password")

	other := s.sibling("other")
	other.declare(documents...)
	taker := other.start()
	for _, object := range []string{web, "Secret/db"} {
		clustertest.Eventually(t, func() error {
			if s.Field(object, "/metadata/annotations/kubetend.io~1wanted-by") == "" {
				return errors.New(object + " is not asked for")
			}
			return nil
		})
	}
	s.Remove("app.yaml")
	s.AwaitGone(chartRecord)
	taker.awaitLog("in sync")
	l.passTwice()
	s.WantField(web, uid, was)
	s.WantField("Secret/db", "/data/password", drawn)
	s.wantNoDeleteHook()
}

func TestAHookThatHasFailedIsGivenUpWhenTheObjectsMoveToPlainFiles(t *testing.T) {
	s := newSet(t)
	s.installWithHook("fail", settest.Service("front"))
	s.Remove("app.yaml")
	s.apply().notOK()
	s.Delete("Pod/before")
	s.Write("app.yaml", plainWeb())
	s.apply().ok().says("delete hooks do not run", "Deployment $NS/web")
	s.wantWrites("apply before", "delete front")
	s.WantGone(chartRecord)
}

func TestNoDeleteHookRunsWhenNothingIsReallyDeleted(t *testing.T) {
	s := newSet(t)
	s.install(settest.ConfigMap("kept", "1", "annotations: {helm.sh/resource-policy: keep}"), pod("seed", "hook", hookOn("post-install")), deleteHooks())
	s.Remove("app.yaml")
	s.apply().ok().says("deleted Pod/seed")
	s.wantNoDeleteHook()
	s.WantGone(chartRecord)
}

func TestAnUpgradeThatDropsAnObjectRunsNoDeleteHook(t *testing.T) {
	s := newSet(t)
	s.install(deployment(), settest.Service("front"), deleteHooks())
	s.writeChart(settest.Service("front"), deleteHooks())
	s.apply().ok()
	s.wantWrites("delete web")
}

func TestWhatAChartKeepsDoesNotStopItsDeleteHooks(t *testing.T) {
	s := newSet(t)
	s.install(deployment(), settest.ConfigMap("kept", "1", "annotations: {helm.sh/resource-policy: keep}"), settest.WidgetCRD(), deleteHooks())
	s.Remove("app.yaml")
	s.apply().ok().says("skipped ConfigMap/kept", "held CustomResourceDefinition")
	s.wantUninstall()
	s.prune().ok()
	s.wantNoDeleteHook()
}

func TestTheNamespaceOfAChartOutlastsItsHooks(t *testing.T) {
	s := newSet(t)
	s.writeChart(deployment(), deleteHooks())
	s.Write("app.yaml", settest.Namespace("$NS-app"), chart("app", "", "namespace: $NS-app"))
	s.apply().ok()
	s.Get("Deployment.apps/$NS-app/web")
	s.Get("Secret/tend.shop.$NS-app.app")
	s.wantAtRest().ok()
	if charts := s.status().Charts; charts[0].Namespace != s.Expand("$NS-app") {
		t.Errorf("the status has %v", charts)
	}
	s.Write("app.yaml", settest.ConfigMap("a", "1"))
	s.apply(apply.Options{Prune: apply.PruneAll}).ok()
	s.wantWrites("apply before", "delete web", "apply after", s.Expand("delete $NS-app"))
}

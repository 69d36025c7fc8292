package plan_test

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/readiness"
	"github.com/kubetend/tend/internal/wire"
)

const (
	pre        = "helm.sh/hook: 'pre-install,pre-upgrade'"
	post       = "helm.sh/hook: 'post-install,post-upgrade'"
	onInstall  = "helm.sh/hook: post-install"
	onUpgrade  = "helm.sh/hook: pre-upgrade"
	preAndPost = "helm.sh/hook: 'pre-install,post-install'"
	transient  = "helm.sh/hook-delete-policy: hook-succeeded"
	createOnly = "kubetend.io/mode: create-only"
)

func thing(kind, name, image string, annotations ...string) string {
	return fmt.Sprintf("apiVersion: %s, metadata: {name: %s, annotations: {%s}}, spec: {image: %s}", kind, name, strings.Join(annotations, ", "), image)
}

func job(name, image string, annotations ...string) string {
	return thing("batch/v1, kind: Job", name, image, annotations...)
}

func web(image string) string {
	return thing("apps/v1, kind: Deployment", "web", image)
}

func account(annotations ...string) string {
	return thing("v1, kind: ServiceAccount", "account", "none", annotations...)
}

func withTTL(manifest string, seconds int) string {
	return strings.Replace(manifest, "spec: {", fmt.Sprintf("spec: {ttlSecondsAfterFinished: %d, ", seconds), 1)
}

func labelled(manifest, label string) string {
	return strings.Replace(manifest, "metadata: {", "metadata: {labels: {"+label+"}, ", 1)
}

func inFile(source, manifest string) string { return "source: " + source + ", " + manifest }

func play(t *testing.T, stories map[string]func(*stage)) {
	for claim, story := range stories {
		t.Run(claim, func(t *testing.T) { story(newStage(t)) })
	}
}

func TestPlainHooksRunOnceForEachChange(t *testing.T) {
	migrate, notify, seed := job("migrate", "v1", pre), job("notify", "v1", post), job("seed", "v1", onInstall)
	play(t, map[string]func(*stage){
		"around the workloads, at an install and at an upgrade": func(s *stage) {
			s.apply("migrate pre-install, web, notify post-install", notify, web("v1"), migrate).
				apply("", notify, web("v1"), migrate).
				apply("migrate pre-upgrade, web, notify post-upgrade", notify, web("v2"), migrate)
		},
		"not for a ConfigMap, nor because they are gone": func(s *stage) {
			s.apply("migrate pre-install, web", migrate, web("v1")).remove("migrate").apply("a", migrate, web("v1"), configMap("a", "one"))
		},
		"not for a workload that is put back": func(s *stage) {
			s.apply("migrate pre-install, web", migrate, web("v1")).remove("web").apply("web", migrate, web("v1"))
		},
		"one at a time": func(s *stage) {
			first := job("z", "hang", pre, "helm.sh/hook-weight: '-1'")
			s.apply("z pre-install, z unfinished, web waits, migrate waits", migrate, first, web("v1")).
				end("z", true).apply("migrate pre-install, web", migrate, first, web("v1"))
		},
		"twice if they name two phases": func(s *stage) {
			s.apply("both pre-install, web, both post-install", job("both", "v1", preAndPost), web("v1"))
		},
		"each only for its own event": func(s *stage) {
			upgrade := job("migrate", "v1", onUpgrade)
			s.apply("web, seed post-install", upgrade, seed, web("v1")).apply("migrate pre-upgrade, web", upgrade, job("seed", "v2", onInstall), web("v2"))
		},
		"a Namespace that is there first makes it no upgrade": func(s *stage) {
			namespace := "apiVersion: v1, kind: Namespace, metadata: {name: ns}"
			s.legacy(namespace).apply("web, seed post-install", namespace, seed, web("v1"))
		},
		"nor does a ConfigMap": func(s *stage) {
			s.apply("a", configMap("a", "one")).apply("web, seed post-install", configMap("a", "one"), seed, web("v1"))
		},
		"an install hook that comes later does not run": func(s *stage) { s.apply("web", web("v1")).apply("", seed, web("v1")) },
		"in a new file of their own, hooks of both kinds do": func(s *stage) {
			s.apply("web", web("v1")).apply("migrate pre-upgrade, seed post-install", web("v1"), inFile("new", seed), inFile("new", job("migrate", "v1", onUpgrade)))
		},
		"what another tool has installed is upgraded": func(s *stage) {
			s.then(installed).apply("migrate pre-upgrade, web", migrate, seed, web("v1"))
		},
		"a return to an earlier version is a change too": func(s *stage) {
			s.apply("web, notify post-install", notify, web("v1"))
			s.ran["notify"] = stepNamed(s.plan(notify, web("v2")), "notify").Recorded
			s.apply("notify post-upgrade", notify, web("v1"))
		},
		"a create-only hook has one run": func(s *stage) {
			once := job("once", "v1", onUpgrade, createOnly)
			s.apply("web", once, web("v1")).apply("once pre-upgrade, web", once, web("v2")).remove("once").apply("web", once, web("v3"))
		},
		"an install hook that is running is not run again": func(s *stage) {
			slow := job("seed", "hang", onInstall)
			s.apply("web, seed post-install, seed unfinished", slow, web("v1")).apply("web, seed unfinished", slow, web("v2")).end("seed", true).apply("", slow, web("v2"))
		},
		"the earlier run of any other has to end first": func(s *stage) {
			s.apply("migrate pre-install, migrate unfinished, web waits", job("migrate", "hang", pre), web("v1")).
				apply("migrate waits, web waits", migrate, web("v1")).end("migrate", true).apply("migrate pre-install, web", migrate, web("v1"))
		},
		"one that does not run is updated in place, and stays": func(s *stage) {
			s.apply("account, migrate pre-install", account(pre, transient), job("migrate", "v1", pre, transient))
		},
		"Argo's are around all files, and run for their own": func(s *stage) {
			hooks := list(job("a", "v1", "argocd.argoproj.io/hook: PostSync"), job("b", "v1", "argocd.argoproj.io/hook: Sync"), job("c", "v1", "argocd.argoproj.io/hook: PreSync"))
			s.apply("c pre-install, web, b sync, a post-install", append(hooks, inFile("web", web("v1")))...).apply("web", append(hooks, inFile("web", web("v2")))...)
		},
	})
}

func TestAFailedHookStaysFailedUntilSomebodyActs(t *testing.T) {
	failing := job("migrate", "fail", pre)
	failed := func(s *stage) *stage {
		return s.apply("migrate pre-install, web", job("migrate", "v1", pre), web("v1")).
			apply("migrate pre-upgrade, migrate failed, web waits", failing, web("v2")).
			apply("migrate failed, web waits", failing, web("v2"))
	}
	play(t, map[string]func(*stage){
		"by a change": func(s *stage) { failed(s).apply("migrate pre-upgrade, web", job("migrate", "v2", pre), web("v2")) },
		"by a delete": func(s *stage) {
			failed(s).remove("migrate").apply("migrate pre-upgrade, migrate failed, web waits", failing, web("v2"))
		},
		"by accepting": func(s *stage) { failed(s).rerun("migrate", readiness.RunCompleted).apply("web", failing, web("v2")) },
		"by tend rerun": func(s *stage) {
			failed(s).rerun("migrate", readiness.RunDue).apply("migrate pre-upgrade, migrate failed, web waits", failing, web("v2"))
		},
		"by skipping the hooks, which holds for later runs": func(s *stage) {
			failed(s).policy.NoHooks = true
			s.apply("web", failing, web("v2")).policy.NoHooks = false
			if stepNamed(s.apply("", failing, web("v2")).plan(failing, web("v2")), "migrate").LastRunFailed() {
				s.t.Error("the failure is not accepted")
			}
		},
		"not by its TTL": func(s *stage) {
			s.apply("migrate pre-install, expire migrate, migrate failed", withTTL(failing, 60)).remove("migrate").apply("migrate failed", withTTL(failing, 60))
		},
		"an install goes on as one": func(s *stage) {
			seed, upgrade := job("seed", "v1", onInstall), job("upgrade", "v1", onUpgrade)
			s.apply("migrate pre-install, migrate failed, web waits, seed waits", failing, seed, upgrade, web("v1")).
				apply("migrate pre-install, web, seed post-install", job("migrate", "v1", pre), seed, upgrade, web("v1"))
		},
		"but an install hook that fails later makes no upgrade an install": func(s *stage) {
			seed, upgrade := job("seed", "hang", onInstall), job("migrate", "v1", onUpgrade)
			s.apply("web, seed post-install, seed unfinished", seed, upgrade, web("v1")).end("seed", true).apply("migrate pre-upgrade, web", seed, upgrade, web("v2")).
				rerun("seed", readiness.RunDue).apply("seed post-install, seed unfinished", seed, upgrade, web("v2")).end("seed", false).
				apply("migrate pre-upgrade, web, seed post-install, seed unfinished", seed, upgrade, web("v3"))
		},
	})
}

func TestAHookThatCannotRunHoldsTheChangesAndIsNotLost(t *testing.T) {
	migrate := job("migrate", "v1", pre)
	play(t, map[string]func(*stage){
		"one that is paused": func(s *stage) {
			paused := labelled(migrate, "kubetend.io/pause: 'true'")
			s.apply("migrate pre-install, web", migrate, web("v1")).remove("migrate").apply("", paused, web("v1")).
				apply("migrate unfinished, web waits", paused, web("v2")).apply("migrate pre-upgrade, web", migrate, web("v2"))
		},
		"one with a typo, whose mending is no change": func(s *stage) {
			typo := job("migrate", "v1", pre, "kubetend.io/typo: x")
			s.apply("migrate pre-install, web", migrate, web("v1")).apply("migrate failed, web waits", typo, web("v2")).apply("", migrate, web("v1"))
		},
		"an install hook with a typo": func(s *stage) {
			s.apply("web, seed failed", job("seed", "v1", onInstall, "kubetend.io/typo: x"), web("v1")).apply("seed post-install", job("seed", "v1", onInstall), web("v1"))
		},
		"one that cannot be listed": func(s *stage) {
			s.legacy(migrate, web("v1")).then(func(in *plan.Input) { in.Steps[0].Seen.Meta, in.Steps[0].ListErr = wire.Meta{}, errors.New("down") }).
				apply("migrate failed", migrate, web("v1")).apply("", migrate, web("v1"))
		},
	})
}

func TestATTLWaitsUntilTheOutcomeIsRecorded(t *testing.T) {
	migrate := job("migrate", "v1", pre)
	play(t, map[string]func(*stage){
		"0 deletes the Job": func(s *stage) {
			s.apply("migrate pre-install, delete migrate", withTTL(migrate, 0)).apply("", withTTL(migrate, 0))
		},
		"any other is given": func(s *stage) {
			s.apply("migrate pre-install, expire migrate", withTTL(migrate, 9)).apply("", withTTL(migrate, 9))
		},
		"not while it runs": func(s *stage) { s.apply("slow pre-install, slow unfinished", withTTL(job("slow", "hang", pre), 0)) },
		"a label that forbids the delete holds": func(s *stage) {
			s.apply("migrate pre-install", labelled(withTTL(migrate, 0), "kubetend.io/prune: never"))
		},
	})
}

func TestNoHookRunsAgainThatRanBeforeItsRunsWereRecorded(t *testing.T) {
	migrate, seed := job("migrate", "v1", pre), job("seed", "v1", onInstall)
	play(t, map[string]func(*stage){
		"one that is there": func(s *stage) {
			s.legacy(migrate, seed, web("v1")).apply("", migrate, seed, web("v1")).apply("migrate pre-upgrade, web", migrate, seed, web("v2"))
		},
		"one that its TTL has removed": func(s *stage) {
			s.legacy(web("v1")).recordLegacy(withTTL(migrate, 0), readiness.RunCompleted).apply("", withTTL(migrate, 0), web("v1"))
		},
		"but it does for a change that comes at once": func(s *stage) {
			s.legacy(migrate, seed, web("v1")).apply("migrate pre-upgrade, web", migrate, seed, web("v2"))
		},
		"and for tend rerun": func(s *stage) {
			s.legacy(seed, web("v1")).rerun("seed", readiness.RunDue).apply("seed post-install", seed, web("v1"))
		},
		"a failed install hook keeps its entry until it is mended": func(s *stage) {
			before := maps.Clone(s.recordLegacy(seed, readiness.RunFailed).ran)
			if !maps.Equal(s.apply("", seed).ran, before) {
				s.t.Errorf("the entry has become %v", s.ran)
			}
			s.apply("seed post-install", job("seed", "v2", onInstall))
		},
		"one whose entry was lost with the record": func(s *stage) {
			clear(s.apply("migrate pre-install, web, seed post-install", migrate, seed, web("v1")).remove("migrate", "seed").ran)
			s.then(func(in *plan.Input) { in.RecordLost = true }).apply("", migrate, seed, web("v1"))
		},
	})
}

func TestTheHooksOfAChartRunOnceForEachRevision(t *testing.T) {
	migrate, settings := job("migrate", "v1", pre), configMap("settings", "one")
	play(t, map[string]func(*stage){
		"whatever has changed, and before all of it": func(s *stage) {
			s.revision(1).apply("migrate pre-install, settings, web", migrate, settings, web("v1")).apply("", migrate, settings, web("v1")).
				revision(2).apply("migrate pre-upgrade, settings", migrate, configMap("settings", "two"), web("v1")).
				revision(3).apply("migrate pre-upgrade", migrate, configMap("settings", "two"), web("v1"))
		},
		"what a hook reads is created before it, and updated after": func(s *stage) {
			reads := strings.Replace(migrate, "spec: {", "spec: {template: {spec: {containers: [{envFrom: [{configMapRef: {name: settings}}]}]}}, ", 1)
			s.revision(1).apply("settings, migrate pre-install", reads, settings).revision(2).apply("migrate pre-upgrade, settings", reads, configMap("settings", "two"))
		},
		"hook-succeeded deletes once the whole event has succeeded": func(s *stage) {
			hooks := list(account(pre, transient), job("first", "v1", pre, transient), job("second", "hang", pre))
			s.revision(1).apply("account, first pre-install, second pre-install, second unfinished", hooks...).
				end("second", true).apply("delete account, delete first", hooks...).apply("", hooks...).
				revision(2).apply("account, first pre-upgrade, second pre-upgrade, second unfinished", hooks...).
				end("second", false).apply("second failed", hooks...)
		},
		"an account for two events stays between them": func(s *stage) {
			s.revision(1).apply("account, migrate pre-install, web, seed post-install, delete account", account(preAndPost, transient), migrate, job("seed", "v1", onInstall), web("v1"))
		},
		"and is back for tend rerun": func(s *stage) {
			hooks := list(account(pre, transient), migrate)
			s.revision(1).apply("account, migrate pre-install, delete account", hooks...).
				rerun("migrate", readiness.RunDue).apply("account, migrate pre-install, delete account", hooks...)
		},
		"an event without a Job ends too": func(s *stage) {
			s.revision(1).apply("web, account, delete account", account(post, transient), web("v1"))
		},
		"hook-failed deletes, and the failure stays": func(s *stage) {
			failing := job("migrate", "fail", pre, "helm.sh/hook-delete-policy: hook-failed")
			s.revision(1).apply("migrate pre-install, delete migrate, migrate failed, web waits", failing, web("v1"))
		},
		"an upgrade leaves an install's objects alone": func(s *stage) {
			s.revision(1).apply("account", account(onInstall)).revision(2).apply("", labelled(account(onInstall), "new: label")).remove("account").apply("", account(onInstall))
		},
		"none that Helm has run": func(s *stage) {
			s.revision(1).chart.Settled = true
			s.apply("web", account(pre, transient), migrate, web("v1")).revision(2).apply("migrate pre-upgrade", migrate, web("v1"))
		},
		"none again when the set's record is lost": func(s *stage) {
			clear(s.revision(1).apply("migrate pre-install, web", migrate, web("v1")).remove("migrate").ran)
			s.apply("", migrate, web("v1"))
		},
		"none that are skipped, in either phase": func(s *stage) {
			hooks := list(job("both", "v1", preAndPost), job("slow", "hang", pre), web("v1"))
			s.revision(1).apply("both pre-install, slow pre-install, web waits, slow unfinished", hooks...).policy.NoHooks = true
			s.apply("web", hooks...)
		},
	})
}

func TestAHookThatHelmMayHaveLeftIsLookedForOnce(t *testing.T) {
	s, manifests := newStage(t), list(job("seed", "v1", onInstall), web("v1"))
	if seed := stepNamed(s.then(installed).plan(manifests...), "seed"); !seed.Due || !seed.HookRun.Over {
		t.Errorf("got %+v", seed)
	}
	if p := s.then(installed).apply("web", manifests...).plan(manifests...); p.Writes() {
		t.Errorf("got %s", summary(p))
	}
}

func TestARepairWaitsForNoHook(t *testing.T) {
	s, failing := newStage(t), job("migrate", "fail", onUpgrade)
	s.apply("web", job("migrate", "v1", onUpgrade), web("v1")).apply("migrate pre-upgrade, migrate failed", failing, web("v1"))
	s.live["web"].Tree["spec"] = nil
	s.apply("web, migrate failed", failing, web("v1")).remove("web").then(func(in *plan.Input) {
		for _, s := range in.Steps {
			s.State.Settled.UID = "earlier"
		}
	}).apply("web, migrate failed", failing, web("v1"))
}

func TestWhatAPostHookAsksOfTheOthers(t *testing.T) {
	for claim, c := range map[string]struct {
		hook     string
		revision int
		wait     bool
		want     step.Demand
	}{
		"Helm's asks only that they are applied": {post, 1, false, step.Applied},
		"or with Wait that they are ready":       {post, 2, true, step.ReadyUnlessLacking},
		"which an install does not insist on":    {post, 1, true, step.ReadyUnlessOverdue},
		"Argo's always asks for readiness":       {"argocd.argoproj.io/hook: PostSync", 1, false, step.ReadyUnlessLacking},
	} {
		s := newStage(t).revision(c.revision)
		s.policy.Wait = c.wait
		if got := stepNamed(s.plan(job("notify", "v1", c.hook), web("v1")), "notify").Behind[0].Demand; got != c.want {
			t.Errorf("%s: got %v", claim, got)
		}
	}
}

func TestASyncWaveWaitsForTheReadinessOfAllBeforeIt(t *testing.T) {
	wave := func(n string) string { return "argocd.argoproj.io/sync-wave: '" + n + "'" }
	s, manifests := newStage(t), list(account(wave("2")), inFile("other", web("v1")), job("migrate", "v1", "argocd.argoproj.io/hook: Sync", wave("1")))
	if b := stepNamed(s.plan(manifests...), "account").Behind[0]; b.Demand != step.Ready || b.After.Demand != step.Ready {
		t.Errorf("got %+v", b)
	}
	s.apply("web, migrate sync, account", manifests...)
}

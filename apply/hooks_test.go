package apply_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// In these tests pods run, and a word in the image says how.

const (
	helmPre  = "helm.sh/hook: 'pre-install,pre-upgrade'"
	helmPost = "helm.sh/hook: 'post-install,post-upgrade'"
	preSync  = "argocd.argoproj.io/hook: PreSync"
	postSync = "argocd.argoproj.io/hook: PostSync"
	ttl      = "/spec/ttlSecondsAfterFinished"
)

func newSetWithPods(t *testing.T) set {
	t.Helper()
	t.Parallel()
	return set{settest.In(t, clustertest.SharedWithPods(t))}
}

func annotated(annotations ...string) string {
	return "annotations: {" + strings.Join(annotations, ", ") + "}"
}

func syncWave(n int) string { return fmt.Sprintf("argocd.argoproj.io/sync-wave: '%d'", n) }

func hookJob(name, image string, annotations ...string) string {
	return settest.Job(name, image, annotated(annotations...)) + "  backoffLimit: 0\n"
}

// hookPod is quicker than a Job, whose controller takes a second to see the end of its pod.
func hookPod(name, image string, annotations ...string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: Pod, metadata: {name: %s, %s}, spec: {restartPolicy: Never, containers: [{name: job, image: %q}]}}",
		name, annotated(annotations...), image)
}

func webAt(image string, annotations ...string) string {
	return edited(settest.Deployment("web", annotated(annotations...)), "app:1", image, "replicas: 2", "replicas: 1")
}

// wantAppliedInOrder checks the names of the objects that were applied since the proxy was reset, and resets it.
func (s set) wantAppliedInOrder(names ...string) {
	s.T.Helper()
	var got []string
	for _, r := range s.Writes() {
		if name := path.Base(r.Path); r.Method == http.MethodPatch && name != "tend."+s.Set.Name {
			got = append(got, name)
		}
	}
	if s.Proxy.Reset(); !slices.Equal(got, names) {
		s.T.Fatalf("got writes to %q, want %q", got, names)
	}
}

// applyUntil stops a run as soon as it waits for something with a text.
func (s set) applyUntil(text string, options ...apply.Options) {
	s.T.Helper()
	ctx, stop := context.WithCancel(s.T.Context())
	defer stop()
	o := append(options, apply.Options{})[0]
	also := o.Progress
	o.Progress = func(p apply.Progress) {
		if also != nil {
			also(p)
		}
		if p.Waiting != "" && strings.Contains(p.Waiting, text) {
			stop()
		}
	}
	if r, err := apply.Apply(ctx, s.Client, s.Set, s.Input(), o); !errors.Is(err, context.Canceled) {
		s.T.Fatalf("the run did not wait for %q: %v\n%v", text, err, result{r, s})
	}
}

func (s set) applyPatiently(patience time.Duration, o apply.Options) result {
	s.T.Helper()
	return s.result(apply.WithHookPatience(s.T.Context(), s.Client, s.Set, s.Input(), o, patience))
}

// endHangingJob lets the pod of the migration succeed, once the node has started it.
func (s set) endHangingJob() {
	s.T.Helper()
	s.eventually(func() bool {
		running := metav1.ListOptions{LabelSelector: "controller-uid=" + s.uid(migration), FieldSelector: "status.phase=Running"}
		pods, err := s.Cluster.Typed.CoreV1().Pods(s.Set.Namespace).List(s.T.Context(), running)
		return err == nil && len(pods.Items) > 0
	})
	s.endMigration("Succeeded")
}

// hooksDue returns what the status says of the hooks that have yet to succeed.
func (s set) hooksDue() string {
	s.T.Helper()
	status, err := apply.Inspect(s.T.Context(), s.Client, s.Set)
	s.Check(err)
	var due []string
	for _, m := range status.Members {
		if m.Hook != "" {
			due = append(due, fmt.Sprintf("%s %s ready=%t missing=%t", m.Name, m.Hook, m.Ready, m.Missing))
		}
	}
	return strings.Join(due, ", ")
}

func TestHelmsHooksRunInOrderAroundAnInstallAndAnUpgrade(t *testing.T) {
	s := newSetWithPods(t)
	write := func(image, setting string) {
		s.Write("app.yaml", webAt(image), settest.ConfigMap("settings", setting), hookPod("notify", "app", helmPost), hookPod("seed", "app", "helm.sh/hook: post-install"),
			hookJob("migrate", "app", helmPre, "helm.sh/hook-weight: '10'"), hookPod("snapshot", "app", helmPre, "helm.sh/hook-weight: '9'"))
	}
	write("app:1", "1")
	s.apply().ok().says("pre-install hook", "post-install hook")
	s.wantAppliedInOrder("settings", "snapshot", "migrate", "web", "notify", "seed")
	s.wantAtRest()

	write("app:1", "2")
	s.Edit(web, "spec: {replicas: 0}")
	s.Delete(migration)
	s.apply().ok().want("configured ConfigMap/settings", "configured Deployment/web")

	write("app:2", "2")
	changes := []string{"replaced Pod/snapshot", "created Job/migrate", "configured Deployment/web", "replaced Pod/notify"}
	s.diff().ok().want(changes...).says("pre-upgrade hook", "post-upgrade hook")
	s.apply().ok().want(changes...)
	s.wantAppliedInOrder("snapshot", "migrate", "web", "notify")
	s.wantAtRest()
}

func TestTheSetsOwnNamespaceDoesNotMakeTheFirstRunAnUpgrade(t *testing.T) {
	s := newSetWithPods(t)
	s.Set.Namespace += "-new"
	s.Write("app.yaml", settest.Namespace("$NS"), settest.ConfigMap("a", "1"), hookJob("seed", "app", "helm.sh/hook: post-install"))
	s.apply().ok().want("created Namespace/$NS", "created ConfigMap/a", "created Job/seed")
}

func TestArgosHooksAndSyncWavesOrderAllFiles(t *testing.T) {
	s := newSetWithPods(t)
	s.Write("hooks.yaml", hookPod("backup", "app", preSync), settest.ConfigMap("script", "1", annotated(preSync)), hookPod("smoke", "app", postSync),
		hookPod("migrate", "app", "argocd.argoproj.io/hook: Sync", syncWave(1)))
	s.Write("db.yaml", settest.Deployment("db", annotated(syncWave(-1))))
	s.Write("web.yaml", webAt("hang", syncWave(2)), settest.ConfigMap("settings", "1", annotated(syncWave(2))))
	s.applyUntil("Deployment " + s.Set.Namespace + "/web, which is not ready")
	s.wantAppliedInOrder("script", "backup", "db", "migrate", "settings", "web")

	s.Write("web.yaml", webAt("app", syncWave(2)), settest.ConfigMap("settings", "1", annotated(syncWave(2))))
	s.apply().ok().want("configured Deployment/web", "created Pod/smoke")
	s.wantAtRest()
}

func TestAWorkloadDoesNotOvertakeTheConfigMapOfItsSyncWave(t *testing.T) {
	s := newSetWithPods(t)
	s.install(settest.ConfigMap("first", "1"), settest.ConfigMap("settings", "1", annotated(syncWave(1))), webAt("app", syncWave(1)))
	s.wantAppliedInOrder("first", "settings", "web")
}

func TestAHookWithOnlyAGenerateNameIsCreatedForEachChange(t *testing.T) {
	s := newSetWithPods(t)
	hook := edited(hookPod("x", "app", preSync), "name: x", "generateName: migrate-")
	s.Write("app.yaml", hook, webAt("app:1"))
	s.apply().ok().says("created Pod/$NS/migrate-")
	s.wantAtRest()
	s.Write("app.yaml", hook, webAt("app:2"))
	s.apply().ok().says("replaced Pod/$NS/migrate-")
}

func TestAfterCanNameAHookAndAHookCanComeAfterAWorkload(t *testing.T) {
	s := newSetWithPods(t)
	s.install(settest.ConfigMap("done", "1", annotated("kubetend.io/after: Pod/seed")), hookPod("seed", "app", helmPost),
		webAt("app"), hookPod("migrate", "app", helmPre, "kubetend.io/after: Deployment/db"), settest.Deployment("db"))
	s.wantAppliedInOrder("db", "migrate", "web", "seed", "done")
	s.wantAtRest()
}

func TestHooksThatWaitForEachOtherFailAtOnce(t *testing.T) {
	s := newSetWithPods(t)
	s.Write("app.yaml", hookPod("before", "app", helmPre, "kubetend.io/after: Pod/later"), hookPod("later", "app", helmPost), webAt("app"))
	s.apply().notOK().want("failed Pod/before", "failed Pod/later", "skipped Deployment/web").says("these wait for each other")
}

func TestAHookThatTheServerRefusesEndsTheWaitOfAllBehindIt(t *testing.T) {
	s := newSetWithPods(t)
	first := edited(hookJob("migrate", "app", preSync), "Never", "Always")
	s.Write("app.yaml", first, settest.ConfigMap("a", "1", annotated("argocd.argoproj.io/hook: Sync")), settest.ConfigMap("b", "1", annotated("kubetend.io/after: ConfigMap/a")))
	s.apply().notOK().want("failed Job/migrate", "skipped ConfigMap/a", "skipped ConfigMap/b")
}

func TestARunThatIsKilledGoesOnWhereItWas(t *testing.T) {
	for writes := range int32(9) {
		t.Run(fmt.Sprint("after ", writes+1, " writes"), func(t *testing.T) {
			s := newSetWithPods(t)
			s.Write("app.yaml", hookJob("first", "app", helmPre)+"  ttlSecondsAfterFinished: 0\n", hookPod("second", "app", helmPre), webAt("app"), hookPod("third", "app", helmPost))
			ctx, kill := context.WithCancel(t.Context())
			defer kill()
			var sent atomic.Int32
			s.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
				switch {
				case r.Method == http.MethodGet || strings.Contains(r.URL.Path, "/leases"):
					next.ServeHTTP(w, r)
				case sent.Add(1) <= writes:
					next.ServeHTTP(w, r)
				case ctx.Err() == nil:
					next.ServeHTTP(httptest.NewRecorder(), r)
					kill()
					<-r.Context().Done()
				default:
					http.Error(w, "the client is dead", http.StatusBadGateway)
				}
			})
			_, _ = apply.Apply(ctx, s.Client, s.Set, s.Input(), apply.Options{})
			if s.Proxy.Intercept(nil); ctx.Err() == nil {
				t.Fatal("the run got to its end")
			}
			s.apply().ok()
			s.wantAppliedInOrder("first", "second", "web", "third")
			s.WantGone("Job.batch/first")
			s.wantAtRest()
		})
	}
}

func TestAJobGetsItsTTLOnlyOnceItsOutcomeIsRecorded(t *testing.T) {
	s := newSetWithPods(t)
	s.Write("app.yaml", hookJob("migrate", "hang", helmPre)+"  ttlSecondsAfterFinished: 3600\n")
	s.applyUntil("pre-install hook that has not ended")
	s.WantField(migration, ttl, "")
	s.endHangingJob()
	s.apply().ok().want()
	s.WantField(migration, ttl, "3600")
	s.wantAtRest()
	s.Delete(migration)
	s.wantAtRest()
}

func TestAClaimThatIsAHookIsNotWaitedFor(t *testing.T) {
	s := newSetWithPods(t)
	s.Write("app.yaml", edited(claim, "name: data", "name: data, "+annotated(helmPre), "spec: {", "spec: {storageClassName: none, "), webAt("app"))
	s.apply(apply.Options{Wait: true}).ok().want("created PersistentVolumeClaim/data", "created Deployment/web")
	s.WantField("PersistentVolumeClaim/data", "/status/phase", "Pending")
	s.wantAtRest()
}

func TestAFailedMigrationHoldsTheUpgradeAndShowsItsLog(t *testing.T) {
	s := newSetWithPods(t)
	password := chartSecret("db", "password: hunter2")
	s.install(password, hookPod("migrate", "app", helmPre), webAt("app:1"), settest.ConfigMap("old", "1"))

	failing := edited(hookJob("migrate", "fail", helmPre), "name: job,", "name: job, args: [--to, '42', --password, hunter2], envFrom: [{secretRef: {name: db}}],")
	s.Write("app.yaml", password, failing+"  ttlSecondsAfterFinished: 0\n", webAt("app:2"))
	held := []string{"failed Job/migrate", "skipped Deployment/web", "held ConfigMap/old", "held Pod/migrate"}
	s.apply().notOK().want(held...).omits("hunter2").
		says("this pre-upgrade hook has failed", "exited with 1", "--to 42 --password ***", "which has failed as a pre-upgrade hook", "tend rerun shop Job/migrate")
	s.WantField(web, container+"/image", "app:1")
	if text := fmt.Sprint(s.Get(record)); strings.Contains(text, "hunter2") {
		t.Fatalf("the record is %s", text)
	}

	// Its TTL is no request for another try.
	s.WantGone(migration)
	s.diff().notOK().want(held...)
	s.apply().notOK().want(held...)
	if got := s.hooksDue(); got != "migrate pre-upgrade ready=false missing=false" {
		t.Fatalf("got %q", got)
	}
	s.Check(s.rerunMigration(true))
	s.apply().ok().want("configured Deployment/web", "deleted ConfigMap/old", "deleted Pod/migrate")
	s.wantAtRest()
}

func TestAFailedHookRunsAgainOnceItIsDeleted(t *testing.T) {
	s := newSetWithPods(t)
	s.Write("app.yaml", hookPod("migrate", "fail", helmPre))
	s.apply().notOK().says("failed, as its image says")
	uid := s.uid("Pod/migrate")
	s.Proxy.Reset()
	s.apply().notOK().want("failed Pod/migrate")
	s.wantNoWrite()
	s.Delete("Pod/migrate")
	s.apply().notOK()
	if s.uid("Pod/migrate") == uid {
		t.Fatal("it has not run again")
	}
}

func TestAHookThatIsStuckIsReplacedOnceItIsMended(t *testing.T) {
	for name, stuck := range map[string]string{
		"an image that does not exist": hookJob("migrate", "nopull", "helm.sh/hook: post-install"),
		"no node that fits":            edited(hookJob("migrate", "app", "helm.sh/hook: post-install"), "restartPolicy:", "nodeSelector: {disk: none}\n      restartPolicy:"),
	} {
		t.Run(name, func(t *testing.T) {
			s := newSetWithPods(t)
			s.Write("app.yaml", stuck)
			s.applyUntil("has not ended")
			s.Write("app.yaml", hookJob("migrate", "app", "helm.sh/hook: post-install"))
			s.apply().ok().want("replaced Job/migrate")
		})
	}
}

func TestAnEarlierRunThatGetsStuckWhileItIsAwaitedIsReplaced(t *testing.T) {
	s := newSet(t)
	s.Write("app.yaml", hookJob("migrate", "app:typo", helmPre))
	s.applyUntil("has not ended")
	uid := s.uid(migration)
	s.Write("app.yaml", hookJob("migrate", "app:1", helmPre))
	s.applyUntil("has not ended", whenWaiting(func() {
		s.patchPods("controller-uid="+uid, "status: {containerStatuses: [{name: job, image: x, imageID: '', ready: false, restartCount: 0, state: {waiting: {reason: ErrImagePull}}}]}")
	}))
	if s.uid(migration) == uid {
		t.Fatal("it was not replaced")
	}
}

func TestPodsThatNeedWhatAPostInstallHookMakesAreNoDeadlock(t *testing.T) {
	needy := edited(webAt("app"), "emptyDir: {}", "secret: {secretName: made}")
	hook := hookPod("make", "hang", "helm.sh/hook: post-install")
	for name, test := range map[string]struct {
		documents []string
		wait      bool
		patience  time.Duration
	}{
		"without Wait":              {[]string{needy, hook}, false, time.Hour},
		"with Wait":                 {[]string{needy, hook}, true, time.Millisecond},
		"with a hook of Argo CD":    {[]string{needy, hookPod("make", "hang", postSync)}, false, time.Millisecond},
		"if the Secret is the hook": {[]string{needy, chartSecret("made", "a: b", annotated("helm.sh/hook: post-install"))}, true, time.Hour},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSetWithPods(t)
			s.Write("app.yaml", test.documents...)
			s.applyPatiently(test.patience, apply.Options{Wait: test.wait, Progress: func(p apply.Progress) {
				if p.Waiting != "" && s.Find("Pod/make") != nil && s.Find("Secret/made") == nil {
					s.AwaitField("Pod/make", "/status/phase", "Running")
					s.Create("hook", chartSecret("made", "a: b"))
					s.Patch("kubelet", "Pod/make", "status: {phase: Succeeded}", "status")
				}
			}}).ok()
			s.AwaitField(web, "/status/readyReplicas", "1")
		})
	}
}

func TestWithWaitOnlyAnInstallRunsItsPostHooksBeforeThePodsAreReady(t *testing.T) {
	s := newSetWithPods(t)
	hook := hookPod("migrate", "app", helmPost)
	s.Write("app.yaml", webAt("hang"), hook)
	s.applyPatiently(time.Millisecond, apply.Options{Wait: true, Progress: func(p apply.Progress) {
		if p.Waiting != "" && s.Find("Pod/migrate") != nil {
			s.patchPods("app=web", "status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}")
		}
	}}).ok().says("do not wait for it to be ready")

	uid := s.uid("Pod/migrate")
	s.Write("app.yaml", webAt("hang:2"), hook)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	waits := 0
	r, _ := apply.WithHookPatience(ctx, s.Client, s.Set, s.Input(), apply.Options{Wait: true, Progress: func(p apply.Progress) {
		if p.Waiting == "" {
			return
		}
		// The first pass writes the workload, and the second finds it unready for longer than any patience.
		if waits++; waits == 2 {
			stop()
		}
	}}, time.Nanosecond)
	result{r, s}.says("waits for Deployment $NS/web, which is not ready")
	s.wantSame("Pod/migrate", uid)
}

func TestTheStatusShowsTheHooksThatHaveYetToSucceed(t *testing.T) {
	s := newSetWithPods(t)
	s.Write("app.yaml", hookJob("migrate", "hang", helmPre), hookPod("notify", "app", helmPost))
	s.applyUntil("has not ended")
	if got, want := s.hooksDue(), "migrate pre-install ready=false missing=false, notify post-install ready=false missing=true"; got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
	s.diff().ok().want("created Pod/notify")
	s.endHangingJob()
	s.apply().ok()
	if got := s.hooksDue(); got != "" {
		t.Fatalf("got %q", got)
	}
}

func TestADiffShowsThatTheNextRunOfAHookIsInvalid(t *testing.T) {
	s := newSetWithPods(t)
	s.install(hookPod("migrate", "app", helmPre))
	s.Write("app.yaml", edited(hookPod("migrate", "app", helmPre), "Never", "Sometimes"))
	s.diff().notOK().want("failed Pod/migrate").says("restartPolicy")
}

func TestNoHooksSkipsTheHooksThatAreDueForGood(t *testing.T) {
	s, skip := newSetWithPods(t), apply.Options{NoHooks: true}
	hook := hookPod("migrate", "fail", helmPre)
	s.Write("app.yaml", hook, webAt("app:1"))
	s.diff(skip).ok().want("created Deployment/web")
	s.apply(skip).ok().want("created Deployment/web")
	s.wantAtRest()

	s.Write("app.yaml", hook, webAt("app:2"))
	s.apply().notOK().want("failed Pod/migrate", "skipped Deployment/web")
	s.apply(skip).ok().want("configured Deployment/web")
	s.apply(apply.Options{Wait: true}).ok().want()
}

func TestNothingOfANewFileIsWrittenWhileItIsUnknownWhetherItIsAnInstall(t *testing.T) {
	s := newSetWithPods(t)
	s.Create("helm", webAt("app", "meta.helm.sh/release-name: store"))
	s.Write("app.yaml", hookPod("seed", "app", "helm.sh/hook: pre-install"), webAt("app"))
	s.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodGet && strings.HasSuffix(r.URL.Path, "/deployments/web") {
			http.Error(w, "no answer", http.StatusBadRequest)
			return
		}
		next.ServeHTTP(w, r)
	})
	s.apply(takeOver()).notOK().want("failed Pod/seed", "failed Deployment/web").says("cannot tell whether")
	s.Proxy.Intercept(nil)
	s.apply(takeOver()).ok().want("adopted Deployment/web")
}

func TestAFileThatWasRefusedAndIsPutBackRunsNoHook(t *testing.T) {
	s := newSetWithPods(t)
	write := func(version string) {
		s.Write("app.yaml", chartSecret("db", "password: hunter"+version, chartLabel), hookPod("migrate", "app", helmPre), webAt("app:"+version))
	}
	write("1")
	s.apply().ok()
	write("2")
	s.apply().notOK().want("failed Secret/db", "skipped Pod/migrate", "skipped Deployment/web")
	write("1")
	s.apply().ok().want()
}

func TestAnObjectThatIsNoLongerAHookLosesItsEntry(t *testing.T) {
	s := newSetWithPods(t)
	s.Write("app.yaml", hookPod("migrate", "fail", helmPre))
	s.apply().notOK()
	s.Write("app.yaml", hookPod("migrate", "fail"))
	s.apply().ok().want("configured Pod/migrate")
	if got := s.hooksDue(); got != "" {
		t.Fatalf("got %q", got)
	}
	s.wantAtRest()
}

package operator_test

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
)

func acting(act func(context.Context, *operator.Scope, *Site) error) operator.Controller[*Site] {
	c := sites(listed)
	c.Act = act
	return c
}

func TestActComesAfterTheFinalizerAndTheChildrenAndSyncSeesItsStatus(t *testing.T) {
	r := newRig(t)
	c := sites(func(_ *operator.Scope, site *Site) ([]kube.Object, error) {
		return []kube.Object{configMap("a", site.Spec.Value), configMap("seen", site.Status.Seen)}, nil
	})
	c.Finalize = func(context.Context, *Site) error { return nil }
	c.Act = func(ctx context.Context, s *operator.Scope, site *Site) error {
		stored, err := kube.Get[*Site](ctx, s.Client(), kube.Ref{Namespace: site.Namespace, Name: site.Name})
		if _, found := operator.Child[*corev1.ConfigMap](s, "a"); err == nil && (!found || len(stored.Finalizers) == 0) {
			t.Errorf("Act was called with the finalizers %v, and a child that exists: %t", stored.Finalizers, found)
		}
		site.Status.Seen = "id-" + site.Spec.Value
		s.Log().Info("acted")
		s.Event(corev1.EventTypeNormal, "Acted", "on "+site.Spec.Value)
		return err
	}
	op := startGranted(r, c)
	r.create(web)
	r.Edit(web, "spec: {value: x}")
	r.AwaitField("ConfigMap/seen", value, "id-x")
	r.awaitReady(web)
	r.awaitEvent("web Normal Acted: on x")
	op.awaitLog("msg=acted parent=Site." + group + "/$NS/web")
}

func TestActIsNotReplayedByTheChecksOfSyncNorRunForItsOwnStatus(t *testing.T) {
	r := newRig(t)
	var syncs, acts atomic.Int32
	c := sites(func(_ *operator.Scope, site *Site) ([]kube.Object, error) {
		// Output that is new in pass after pass is checked by further calls.
		if syncs.Add(1); site.Status.Count < 6 {
			site.Status.Count++
		}
		return nil, nil
	})
	c.Act = func(_ context.Context, _ *operator.Scope, site *Site) error {
		site.Status.Seen = strconv.Itoa(int(acts.Add(1)))
		return nil
	}
	op := startGranted(r, c)
	r.create(web)
	r.AwaitField(web, "/status/count", "6")
	r.awaitReady(web)
	if got := acts.Load(); got != 1 || int(syncs.Load()) <= op.passes() {
		t.Fatalf("got %d calls of Act, %d of Sync and %d passes; want one, and more calls than passes", got, syncs.Load(), op.passes())
	}
	op.wake <- kube.Ref{Namespace: r.Set.Namespace, Name: "web"}
	r.AwaitField(web, "/status/seen", "2")
}

func TestTheStatusOfAnActThatGoesWrongIsWritten(t *testing.T) {
	for name, c := range map[string]struct {
		end  func(context.Context, *operator.Scope, *Site) error
		says string
	}{
		"an error": {func(context.Context, *operator.Scope, *Site) error { return errors.New("no luck") }, "no luck"},
		"a panic":  {func(context.Context, *operator.Scope, *Site) error { panic("oh") }, "Act panicked: oh"},
		"a hang": {func(ctx context.Context, _ *operator.Scope, _ *Site) error {
			<-ctx.Done()
			return ctx.Err()
		}, "the ActTimeout of 1s has passed"},
		"a changed spec": {func(_ context.Context, _ *operator.Scope, site *Site) error {
			site.Spec.Value = "x"
			return nil
		}, "only the status is written"},
		"a held child": {func(_ context.Context, s *operator.Scope, _ *Site) error {
			s.Hold(configMap("a", ""))
			return nil
		}, "Scope.Hold, which only Sync may"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			controller := acting(func(ctx context.Context, s *operator.Scope, site *Site) error {
				site.Status.Seen = "id"
				return c.end(ctx, s, site)
			})
			controller.ActTimeout = time.Second
			startGranted(r, controller)
			r.create(web)
			r.awaitCondition(web, "ActFailed", c.says)
			r.WantField(web, "/status/seen", "id")
		})
	}
}

func TestAStatusOfActThatIsTooLargeHoldsUpNeitherTheChildrenNorTheDelete(t *testing.T) {
	// etcd, its client and the API server each have a limit.
	for _, size := range []int{1700 << 10, 2500 << 10, 4 << 20} {
		t.Run(strconv.Itoa(size), func(t *testing.T) {
			r := newRig(t)
			c := acting(func(_ context.Context, _ *operator.Scope, site *Site) error {
				site.Status.Seen = strings.Repeat("x", size)
				return operator.Permanent(errors.New("the answer is odd"))
			})
			c.Finalize = func(context.Context, *Site) error { return nil }
			startGranted(r, c)
			r.create(web)
			r.awaitCondition(web, "ActFailed", "")
			r.declare(web, settest.ConfigMap("a", "1"))
			r.AwaitField("ConfigMap/a", value, "1")
			r.Delete(web)
			r.AwaitGone(web)
		})
	}
}

func TestAnOperatorThatEndsJustAfterAnOutsideCreateLeaksNothing(t *testing.T) {
	r := newRig(t)
	var outside sync.Map
	exists := func(uid string) bool {
		_, found := outside.Load(uid)
		return found
	}
	c := acting(func(ctx context.Context, _ *operator.Scope, site *Site) error {
		outside.Store(string(site.UID), true)
		site.Status.Seen = "created"
		<-ctx.Done()
		return nil
	})
	c.Finalize = func(_ context.Context, site *Site) error {
		outside.Delete(string(site.UID))
		return nil
	}
	config := r.granted(r.config(), c)
	op := startWith(r, config, c)
	r.create(web)
	name := r.Field(web, uid)
	r.await("the create", func() bool { return exists(name) })
	op.stop()
	r.Delete(web)
	r.WantField(web, "/status/seen", "")

	startWith(r, config, c)
	if r.AwaitGone(web); exists(name) {
		t.Error("the outside resource has leaked")
	}
}

func TestAnActThatHangsHoldsUpNoOtherParentAndNoRepair(t *testing.T) {
	r := newRig(t)
	var calls, finalized atomic.Int32
	release := make(chan struct{})
	c := acting(func(_ context.Context, _ *operator.Scope, site *Site) error {
		if site.Name == "web" {
			calls.Add(1)
			select {
			case <-release:
			case <-t.Context().Done():
			}
			site.Status.Seen = "late"
		}
		return nil
	})
	c.ActTimeout = 10 * time.Millisecond
	c.Finalize = func(_ context.Context, site *Site) error {
		if site.Status.Seen != "late" {
			t.Errorf("Finalize has the status %q, and not that of the call which it waited for", site.Status.Seen)
		}
		finalized.Add(1)
		return nil
	}
	config := r.granted(r.config(), c)
	config.Workers = 1
	op := startWith(r, config, c)
	r.create(web, settest.ConfigMap("a", "1"))
	r.awaitCondition(web, "ActFailed", "has not returned within 10ms")
	r.create(web + "-2")
	r.awaitReady(web + "-2")
	r.Edit("ConfigMap/a", "data: {v: edited}")
	r.AwaitField("ConfigMap/a", value, "1")

	r.Delete(web)
	r.awaitCondition(web, "FinalizeFailed", "the call of Act has not returned")
	op.pass()
	if calls.Load() != 1 || finalized.Load() != 0 {
		t.Fatalf("got %d calls of Act and %d of Finalize while the first ran", calls.Load(), finalized.Load())
	}
	close(release)
	r.AwaitGone(web)
}

func TestActIsRetriedUnlessItsErrorIsPermanentAndWaitsForAChildThatFails(t *testing.T) {
	r := newRig(t)
	var calls atomic.Int32
	op := startGranted(r, acting(func(_ context.Context, s *operator.Scope, site *Site) error {
		switch n := calls.Add(1); {
		case site.Spec.Value == "hopeless":
			return operator.Permanent(errors.New("hopeless"))
		case n < 3:
			return errors.New("not yet")
		case n == 3:
			s.Unready("it is being made")
			s.After(time.Millisecond)
		}
		return nil
	}))
	r.create(web)
	r.awaitReady(web)
	if got := calls.Load(); got != 4 {
		t.Fatalf("got %d calls, want 4", got)
	}
	r.Edit(web, "spec: {value: hopeless}")
	r.awaitCondition(web, "ActFailed", "hopeless")
	r.declare(web, settest.ConfigMap("Bad_Name", "1"))
	r.awaitCondition(web, "ChildFailed", "")
	op.pass()
	if got := calls.Load(); got != 5 {
		t.Fatalf("got %d calls, want 5", got)
	}
}

func TestARestartCallsActAndWritesNothing(t *testing.T) {
	r := newRig(t)
	var calls atomic.Int32
	c := acting(func(_ context.Context, _ *operator.Scope, site *Site) error {
		calls.Add(1)
		site.Status.Seen = "id"
		return nil
	})
	r.serving(c, settest.ConfigMap("a", "1")).stop()
	before := calls.Load()
	r.Proxy.Reset()
	op := start(r, c)
	r.await("a call", func() bool { return calls.Load() > before })
	op.pass()
	r.wantNoWrites()
}

func TestFinalizeReadsASecretAndReportsInTheStatus(t *testing.T) {
	r := newRig(t)
	c := sites(listed)
	c.Reads = []kube.Object{&corev1.Secret{}}
	c.Finalize = func(ctx context.Context, site *Site) error {
		s := operator.ScopeFrom(ctx)
		admin, found := operator.Get[*corev1.Secret](s, kube.Ref{Name: "admin"})
		switch site.Status.Seen = "cleaning"; {
		case !found:
			return errors.New("there is no Secret")
		case string(admin.Data["state"]) != "done":
			s.Unready("the backup is " + string(admin.Data["state"]))
			s.After(time.Hour)
		}
		return nil
	}
	startGranted(r, c)
	r.create(web)
	r.awaitReady(web)
	r.Delete(web)
	r.awaitCondition(web, "FinalizeFailed", "there is no Secret")
	r.WantField(web, "/status/seen", "cleaning")
	r.Create("test", "{apiVersion: v1, kind: Secret, metadata: {name: admin}, stringData: {state: running}}")
	r.awaitCondition(web, "Deleting", "the backup is running")
	r.Edit("Secret/admin", "stringData: {state: done}")
	r.AwaitGone(web)
}

func TestAKeptJobThatHasFailedDoesNotCountAgainstReady(t *testing.T) {
	r := newRig(t)
	job := settest.Job("j", "app:1") + "  backoffLimit: 0\n"
	startGranted(r, sites(func(s *operator.Scope, site *Site) ([]kube.Object, error) {
		for _, old := range operator.Children[*batchv1.Job](s) {
			if site.Spec.Value == "keep" {
				s.Keep(old)
			} else {
				s.Hold(old)
			}
		}
		return listed(s, site)
	}, &batchv1.Job{}))
	r.create(web, job)
	r.awaitCondition(web, "Waiting", "Job")
	r.finish(corev1.PodFailed)
	r.awaitCondition(web, "Waiting", "Job Failed")
	r.declare(web)
	r.awaitCondition(web, "Waiting", "Job Failed")
	r.Edit(web, "spec: {value: keep}")
	r.awaitReady(web)
	r.Get("Job.batch/j")
}

func TestAnEventOfSyncIsSentOnceAndTheProgramHasItsOwnMetrics(t *testing.T) {
	r := newRig(t)
	own := prometheus.NewCounter(prometheus.CounterOpts{Name: "own_total", Help: "Calls."})
	c := sites(func(s *operator.Scope, site *Site) ([]kube.Object, error) {
		own.Inc()
		s.Event(corev1.EventTypeWarning, "Odd", fmt.Sprint("the size is ", site.Spec.Size))
		return nil, nil
	})
	config := r.config()
	config.Metrics = []prometheus.Collector{own}
	op := startWith(r, config, c)
	r.create(web)
	r.awaitEvent("Warning Odd: the size is 0")
	op.pass()
	if op.metric("own_total", "") == 0 {
		t.Error("the program's metric is not served")
	}
	op.stop()
	start(r, c).pass()
	r.Edit(web, "spec: {size: 1}")
	r.awaitEvent("the size is 1")
	if got := len(r.requests("POST", "/events")) + len(r.requests("PATCH", "/events")); got != 2 || strings.Count(r.events(), "Odd") != 2 {
		t.Errorf("got %d writes of events, want 2:\n%s", got, r.events())
	}
}

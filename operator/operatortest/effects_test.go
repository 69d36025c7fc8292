package operatortest_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
	"github.com/kubetend/tend/operator/operatortest"
)

func TestWhatWasCreatedOnTheWayIsShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Hour)
		result := operatortest.Sync(t, apps(func(s *operator.Scope, _ *App) ([]kube.Object, error) {
			if once, found := operator.Child[*corev1.ConfigMap](s, "once"); found {
				s.Keep(once)
				return nil, nil
			}
			return []kube.Object{&corev1.ConfigMap{ObjectMeta: named("once"), Data: map[string]string{"at": s.Now().UTC().Format(time.TimeOnly)}}}, nil
		}), app())
		if got := fmt.Sprint(len(result.Children), len(result.Created), len(result.Kept)); got != "0 1 1" {
			t.Errorf("got %s children, created and kept", got)
		}
		if got := operatortest.Child[*corev1.ConfigMap](t, result, "once").Data["at"]; got != "01:00:00" {
			t.Errorf("it was created at %s", got)
		}
	})
}

func TestEditsAndEvictionsAreShown(t *testing.T) {
	c := apps(func(s *operator.Scope, _ *App) ([]kube.Object, error) {
		pod, _ := operator.Get[*corev1.Pod](s, kube.Ref{Name: "p"})
		s.Evict(pod)
		s.Edit(&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "p", Labels: map[string]string{"role": "old"}}})
		return nil, nil
	})
	c.Edits, c.Evicts = []kube.Object{&corev1.Pod{}}, true
	result := operatortest.Sync(t, c, app(), &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "p", UID: "u"}})
	const want = "p map[apiVersion:v1 kind:Pod metadata:map[labels:map[role:old] name:p namespace:default]]"
	if got := fmt.Sprint(result.Evicted[0].Name, " ", result.Edits[0].Object); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestActIsCalledOnceBetweenTwoSettlings(t *testing.T) {
	c, calls := apps(func(_ *operator.Scope, a *App) ([]kube.Object, error) {
		return []kube.Object{&corev1.ConfigMap{ObjectMeta: named("a"), Data: map[string]string{"id": a.Status.Seen}}}, nil
	}), 0
	c.Act = func(_ context.Context, s *operator.Scope, a *App) error {
		if _, found := operator.Child[*corev1.ConfigMap](s, "a"); found {
			calls++
		}
		a.Status.Seen = "id"
		s.Event(corev1.EventTypeNormal, "Made", "it")
		return errors.New("half done")
	}
	result := operatortest.Act(t, c, app())
	got := fmt.Sprintln(calls, result.Parent.Status.Seen, operatortest.Child[*corev1.ConfigMap](t, result, "a").Data, len(result.Created), result.Events, result.Err)
	if want := "1 id map[id:id] 1 [{Normal Made it}] half done\n"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFinalizeReadsAndReports(t *testing.T) {
	c := apps(returning())
	c.Finalize = func(ctx context.Context, a *App) error {
		s := operator.ScopeFrom(ctx)
		service, _ := operator.Get[*corev1.Service](s, kube.Ref{Name: "db"})
		a.Status.Seen = service.Name
		s.Unready("draining")
		return nil
	}
	result := operatortest.Finalize(t, c, app(), &corev1.Service{ObjectMeta: named("db")})
	if result.Parent.Status.Seen != "db" || result.Unready != "draining" || result.Err != nil {
		t.Errorf("got %+v", result)
	}
}

package operatortest_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
	"github.com/kubetend/tend/operator/operatortest"
)

func TestTheRecipeOfAnOrderedUpgradeIsTheOneThatIsTested(t *testing.T) {
	docs, docsErr := os.ReadFile("../../docs/operator-recipes.md")
	own, ownErr := os.ReadFile("recipe_test.go")
	if docsErr != nil || ownErr != nil {
		t.Fatal(docsErr, ownErr)
	}
	if recipe := own[strings.LastIndex(string(own), "\n// upgrade evicts"):]; !strings.Contains(string(docs), string(recipe)) {
		t.Error("docs/operator-recipes.md does not show upgrade as it is; copy it there")
	}
}

func TestAnOrderedUpgradeEvictsOnePodAtATimeAndTheLeaderLast(t *testing.T) {
	c := apps(func(s *operator.Scope, _ *App) ([]kube.Object, error) {
		upgrade(s, "db", "db-0")
		return s.Unchanged()
	})
	c.Owns, c.Reads, c.Evicts = []kube.Object{&appsv1.StatefulSet{}}, []kube.Object{&corev1.Pod{}}, true
	for pods, want := range map[string]string{
		"old old old": "db-1", "old new old": "db-2", "old new new": "db-0", "new new new": "", "old starting old": "", "old old": "",
		"old new broken": "db-2", "old old broken": "db-2", "broken starting old": "",
	} {
		set := &appsv1.StatefulSet{ObjectMeta: named("db"), Status: appsv1.StatefulSetStatus{UpdateRevision: "new"}}
		set.Spec.Replicas, set.Spec.Selector = new(int32(3)), &metav1.LabelSelector{MatchLabels: map[string]string{"app": "db"}}
		existing := []kube.Object{set}
		for i, revision := range strings.Fields(pods) {
			pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("db-", i), UID: "u"}}
			pod.Labels = map[string]string{"app": "db", appsv1.ControllerRevisionHashLabelKey: strings.Replace(revision, "starting", "new", 1)}
			if revision != "starting" && revision != "broken" {
				pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
			}
			existing = append(existing, pod)
		}
		got := ""
		for _, pod := range operatortest.Sync(t, c, app(), existing...).Evicted {
			got += pod.Name
		}
		if got != want {
			t.Errorf("%s: it evicts %q, want %q", pods, got, want)
		}
	}
}

// upgrade evicts the next pod of an old revision, and the leader only when no other is left.
func upgrade(s *operator.Scope, name, leader string) {
	set, found := operator.Child[*appsv1.StatefulSet](s, name)
	if !found || set.Status.ObservedGeneration != set.Generation {
		return
	}
	pods := operator.List[*corev1.Pod](s, kube.Query{Namespace: set.Namespace, Labels: metav1.FormatLabelSelector(set.Spec.Selector)})
	var next *corev1.Pod
	for _, pod := range pods {
		old := pod.Labels[appsv1.ControllerRevisionHashLabelKey] != set.Status.UpdateRevision
		// One that is down anyway goes first, as after a bad image it never comes up.
		if old && (next == nil || unready(pod) || !unready(next) && next.Name == leader) {
			next = pod
		}
	}
	if next == nil {
		return
	}
	s.Unready("upgrading " + next.Name)
	othersDown := slices.ContainsFunc(pods, func(pod *corev1.Pod) bool { return pod != next && unready(pod) })
	if len(pods) == int(*set.Spec.Replicas) && !othersDown && next.DeletionTimestamp == nil {
		s.Evict(next)
	}
}

func unready(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp != nil || !slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}

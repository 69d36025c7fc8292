package apply_test

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/settest"
)

const (
	postInstall = "annotations: {helm.sh/hook: post-install}"
	preUpgrade  = "annotations: {helm.sh/hook: 'pre-install, pre-upgrade'}"
)

func migrationWithoutTTL(image string, meta ...string) string {
	return settest.Job("migrate", image, meta...) + "  backoffLimit: 0\n"
}

// endMigration ends the Job, and waits until its status says so.
func (s set) endMigration(phase string) {
	s.T.Helper()
	s.endJob(phase)
	s.eventually(func() bool {
		conditions := s.Field(migration, "/status/conditions")
		return strings.Contains(conditions, `"Complete"`) || strings.Contains(conditions, `"Failed"`)
	})
}

// endJob is [set.finish] for a Job whose predecessors may still have pods.
func (s set) endJob(phase string) {
	s.T.Helper()
	s.patchPods("controller-uid="+s.uid(migration), "status: {phase: "+phase+"}")
}

// patchPods waits for pods with some labels, and patches their status.
func (s set) patchPods(labels, patch string) {
	s.T.Helper()
	s.eventually(func() bool {
		pods, err := s.Cluster.Typed.CoreV1().Pods(s.Set.Namespace).List(s.T.Context(), metav1.ListOptions{LabelSelector: labels})
		s.Check(err)
		for _, pod := range pods.Items {
			s.Patch("kubelet", "Pod/"+pod.Name, patch, "status")
		}
		return len(pods.Items) > 0
	})
}

func TestAJobThatIsForOneRunDoesNotRunAgainWhenItsImageChanges(t *testing.T) {
	for name, test := range map[string]struct {
		job  func(image string) string
		gone bool
	}{
		"an install hook that is there":    {func(image string) string { return migrationWithoutTTL(image, postInstall) }, false},
		"an install hook that was deleted": {func(image string) string { return migrationWithoutTTL(image, postInstall) }, true},
		"an install hook with a TTL":       {func(image string) string { return migrationWithTTL(image, 3600, postInstall) }, true},
		"a create-only Job with a TTL": {func(image string) string {
			return migrationWithTTL(image, 3600, "annotations: {kubetend.io/mode: create-only}")
		}, true},
		"an install hook that may be replaced": {func(image string) string {
			return migrationWithoutTTL(image, "annotations: {helm.sh/hook: pre-install, kubetend.io/replace: on-immutable}")
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSetWithPods(t)
			s.Write("app.yaml", test.job("app:1"))
			s.apply(apply.Options{Wait: true}).ok().want("created Job/migrate")
			if test.gone {
				s.Delete(migration)
			}
			s.Write("app.yaml", test.job("app:2"), settest.ConfigMap("release", "1", afterMigration))
			s.diff().ok().want("created ConfigMap/release")
			s.apply().ok().want("created ConfigMap/release")
			s.wantAtRest()

			s.Check(s.rerunMigration(false))
			s.apply().ok().want("created Job/migrate")
			s.WantField(migration, container+"/image", "app:2")
		})
	}
}

func TestAnInstallHookThatHasFailedRunsAgainWhenItIsMended(t *testing.T) {
	s := newSetWithPods(t)
	s.Write("app.yaml", migrationWithoutTTL("app:fail", postInstall))
	s.apply().notOK().want("failed Job/migrate")
	s.Write("app.yaml", migrationWithoutTTL("app:2", postInstall))
	s.apply().ok().want("replaced Job/migrate")
	s.wantAtRest()
}

func TestAnInstallHookThatHelmHasLeftIsAdoptedAsItIs(t *testing.T) {
	s := newSet(t)
	uid := string(s.Create("helm", migrationWithoutTTL("app:1", postInstall)).GetUID())
	s.Write("app.yaml", migrationWithoutTTL("app:2", postInstall))
	s.apply(takeOver()).ok().want("adopted Job/migrate")
	s.wantSame(migration, uid)
	s.wantAtRest()
}

func TestAnInstallHookWithoutATTLIsCreatedAfterAKill(t *testing.T) {
	s := newSetWithPods(t)
	s.Write("app.yaml", migrationWithoutTTL("app:1", postInstall))
	s.killAtTheJob(false)
	s.apply().ok().want("created Job/migrate")
}

func TestAWorkloadChangesOnlyOnceItsPreUpgradeHookHasCompleted(t *testing.T) {
	s := newSetWithPods(t)
	chart := func(image string) { s.Write("app.yaml", migrationWithoutTTL(image, preUpgrade), webAt(image)) }
	chart("app:1")
	s.apply().ok().want("created Job/migrate", "created Deployment/web")

	chart("app:fail")
	s.diff().ok().want("replaced Job/migrate", "configured Deployment/web")
	s.apply().notOK().want("failed Job/migrate", "skipped Deployment/web").says("which has failed")
	s.WantField(web, container+"/image", "app:1")

	chart("app:hang")
	s.applyUntil("has not ended")
	s.WantField(web, container+"/image", "app:1")
	s.endHangingJob()
	s.apply().ok().want("configured Deployment/web")
	s.wantAtRest()
}

func TestAPreUpgradeHookHoldsNoRepairAndNothingThatItComesAfter(t *testing.T) {
	s := newSet(t)
	hook := migrationWithoutTTL("app:1", "annotations: {helm.sh/hook: pre-upgrade, kubetend.io/after: Deployment/db}")
	db := settest.Deployment("db", "annotations: {kubetend.io/ready: none}")
	s.install(hook, db, settest.Deployment("web"))
	s.Edit(web, "spec: {replicas: 1}")
	s.Write("app.yaml", hook, edited(db, "app:1", "app:2"), settest.Deployment("web"))
	s.applyUntil("is a pre-upgrade hook that has not ended")
	s.WantField("Deployment.apps/db", container+"/image", "app:2")
	s.WantField(web, "/spec/replicas", "2")
}

func TestAHookThatNobodySawEndRunsAgain(t *testing.T) {
	s := newSet(t)
	s.Write("app.yaml", migrationWithTTL("app:1", 3600, preUpgrade), settest.Deployment("web"))
	s.applyUntil("has not ended")
	s.Delete(migration)
	s.diff().ok().want("created Job/migrate", "created Deployment/web")
	s.apply(whenWaiting(func() { s.endJob("Succeeded") })).ok().want("created Job/migrate", "created Deployment/web")
	s.wantAtRest()
}

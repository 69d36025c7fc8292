package apply_test

import (
	"testing"

	"github.com/kubetend/tend/internal/testing/settest"
)

func TestARunningHookIsReplacedOnlyOnceItHasEnded(t *testing.T) {
	for name, hook := range map[string]func(image string) string{
		"without a TTL":   func(image string) string { return migrationWithoutTTL(image, preUpgrade) },
		"with a TTL":      func(image string) string { return migrationWithTTL(image, 3600, preUpgrade) },
		"an install hook": func(image string) string { return migrationWithoutTTL(image, postInstall) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSetWithPods(t)
			s.Write("app.yaml", hook("app:hang"))
			s.applyUntil("has not ended")
			uid := s.uid(migration)
			s.Write("app.yaml", hook("app:2"))
			s.diff().ok().want("replaced Job/migrate").says("once it has ended")
			s.wantWait("kubectl delete job")
			s.apply(whenWaiting(func() {
				s.wantSame(migration, uid)
				s.endHangingJob()
			})).ok().want("replaced Job/migrate")
			s.WantField(migration, container+"/image", "app:2")
			s.wantAtRest()
		})
	}
}

func TestAnEarlierRunIsNotWaitedForIfNothingIsAtRisk(t *testing.T) {
	const replaceable = "annotations: {helm.sh/hook: 'pre-install, pre-upgrade', kubetend.io/replace: on-immutable}"
	for name, test := range map[string]struct{ before, after string }{
		"it is suspended":  {migrationWithoutTTL("app:1", preUpgrade) + "  suspend: true\n", migrationWithoutTTL("app:2", preUpgrade)},
		"its file says so": {migrationWithoutTTL("app:hang", preUpgrade), migrationWithoutTTL("app:2", replaceable)},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSetWithPods(t)
			s.Write("app.yaml", test.before)
			s.applyUntil("has not ended")
			s.Write("app.yaml", test.after)
			s.apply().ok().want("replaced Job/migrate")
		})
	}
}

func TestAJobThatIsGoneIsInDoubtAfterTheRecordIsLost(t *testing.T) {
	for name, test := range map[string]struct {
		done bool
		want []string
	}{
		"it is accepted":  {true, nil},
		"it is run again": {false, []string{"created Job/migrate"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t)
			s.install(migrationWithTTL("app:1", 3600), settest.Job("present", "app")+"  ttlSecondsAfterFinished: 3600\n")
			s.Delete(migration)
			s.Delete(record)
			s.diff().notOK().want("failed Job/migrate")
			for range 2 {
				s.apply().notOK().want("failed Job/migrate").says("tend rerun")
			}
			s.Check(s.rerunMigration(test.done))
			s.apply().ok().want(test.want...)
		})
	}
}

func TestAHookThatIsGoneRunsOnlyOnRequestAfterTheRecordIsLost(t *testing.T) {
	s := newSetWithPods(t)
	s.install(migrationWithoutTTL("app:1", postInstall), hookPod("present", "app", helmPre))
	s.Delete(migration)
	s.Delete(record)
	s.diff().ok().want()
	s.apply().ok().want()
	s.wantAtRest()
	s.Check(s.rerunMigration(false))
	s.apply().ok().want("created Job/migrate")
}

func TestAJobRunsIfTheFirstApplyGotOnlyAsFarAsItsNamespace(t *testing.T) {
	s := newSet(t)
	s.Set.Namespace += "-new"
	s.install(settest.Namespace("$NS"))
	s.Delete(record)
	s.Write("app.yaml", settest.Namespace("$NS"), migrationWithTTL("app:1", 3600))
	s.apply().ok().want("created Job/migrate")
}

func TestAFailedJobIsWarnedOfAndHoldsNoDelete(t *testing.T) {
	s, job := newSet(t), migrationWithoutTTL("app:1")
	s.install(job, settest.ConfigMap("old", "1"))
	s.endMigration("Failed")
	s.apply().ok().want().says("Failed", "tend rerun")
	s.diff().want().says("Failed", "tend rerun")
	s.Write("app.yaml", job)
	s.apply().ok().want("deleted ConfigMap/old")
}

func TestAFailedHookHoldsDeletes(t *testing.T) {
	for name, test := range map[string]struct {
		job  string
		gone bool
	}{
		"a post hook":          {job: migrationWithoutTTL("app:fail", "annotations: {helm.sh/hook: post-upgrade}")},
		"a pre-upgrade hook":   {job: migrationWithoutTTL("app:fail", preUpgrade)},
		"one that TTL removed": {job: migrationWithTTL("app:fail", 3600, preUpgrade), gone: true},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSetWithPods(t)
			s.install(settest.ConfigMap("stays", "1"), settest.ConfigMap("old", "1"))
			s.Write("app.yaml", settest.ConfigMap("stays", "1"), test.job)
			s.apply().notOK().want("failed Job/migrate", "held ConfigMap/old")
			if test.gone {
				s.Delete(migration)
			}
			s.diff().notOK().want("failed Job/migrate", "held ConfigMap/old")
			s.apply().notOK().want("failed Job/migrate", "held ConfigMap/old").says("tend rerun")
			s.Check(s.rerunMigration(true))
			s.apply().ok().want("deleted ConfigMap/old").omits("tend rerun")
		})
	}
}

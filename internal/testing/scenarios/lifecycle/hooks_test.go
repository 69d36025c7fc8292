package lifecycle

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/settest"
)

// admission returns a Job with rights of its own, all of them hooks that go once they have succeeded.
func admission(events string) string {
	meta := hookOn(events, onSuccess)
	return fmt.Sprintf(`apiVersion: v1
kind: ServiceAccount
metadata: {name: admission, %[1]s}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: admission-role, %[1]s}
rules: [{apiGroups: [""], resources: [secrets], verbs: [get]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: admission-rights, %[1]s}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: admission-role}
subjects: [{kind: ServiceAccount, name: admission}]
---
`, meta) + edited(job("certify", "certify", meta), "restartPolicy: Never", "restartPolicy: Never\n      serviceAccountName: admission")
}

func (s set) wantNoAdmission() {
	s.T.Helper()
	for _, object := range []string{"ServiceAccount/admission", "Role.rbac.authorization.k8s.io/admission-role", "RoleBinding.rbac.authorization.k8s.io/admission-rights", "Job.batch/certify"} {
		s.WantGone(object)
	}
}

const everyRollout = "pre-install,pre-upgrade,post-install,post-upgrade"

func TestAJobWithRightsOfItsOwnRunsBeforeAndAfterEachRevision(t *testing.T) {
	s := newSet(t)
	s.declare(deployment(), admission(everyRollout))
	for _, tag := range []string{"v1", "v2"} {
		s.Write("app.yaml", chart("app", "values: {tag: "+tag+"}"))
		s.apply().ok()
		rights := s.writes("admission", "certify")
		if rights[0] != "apply admission" || slices.Index(rights, "delete admission") < len(rights)-2 {
			t.Errorf("the Job has not had its account all along: %q", rights)
		}
		if got, want := strings.Join(slices.DeleteFunc(s.writes("certify", "web"), isDelete), ", "), "apply certify, apply web, apply certify"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		s.wantNoAdmission()
		s.wantAtRest().ok()
	}
	s.wantCharts("app 1.0.0 2 true")
}

func isDelete(write string) bool { return strings.HasPrefix(write, "delete") }

func TestUnderSyncHooksRunOncePerRevisionAndNotForARepair(t *testing.T) {
	s := newSet(t)
	s.declare(deployment(), admission(everyRollout))
	l := s.synced()
	s.Write("app.yaml", chart("app", "values: {tag: v2}"))
	s.AwaitField(web, image, "app:v2")
	l.awaitAddon("app.yaml", "Applied")
	s.AwaitGone("ServiceAccount/admission")
	l.passTwice()
	if runs := slices.DeleteFunc(s.writes("certify"), isDelete); len(runs) != 2 {
		t.Errorf("the Job has run %d times", len(runs))
	}
	s.wantNoAdmission()

	s.Proxy.Reset()
	s.Delete(web)
	s.AwaitField(web, image, "app:v2")
	l.passTwice()
	if writes := s.writes("certify", "admission"); len(writes) > 0 {
		t.Errorf("a repair has run hooks: %q", writes)
	}
}

func TestAFailedMigrationKeepsTheWorkloadsAsTheyAre(t *testing.T) {
	s := newSet(t)
	s.install(deployment(), job("migrate", "migrate:{{ .Values.hook }}", hookOn("pre-upgrade")))
	s.WantGone("Job.batch/migrate")

	s.Write("app.yaml", chart("app", "values: {tag: v2, hook: fail}"))
	s.apply().notOK().says("failed Job/migrate", "pre-upgrade", "failed, as its image says")
	s.WantField(web, image, "app:v1")
	s.wantCharts("app 1.0.0 2 false")

	s.Proxy.Reset()
	s.Write("app.yaml", chart("app", "values: {tag: v2}"))
	s.apply().ok()
	s.wantWrites("delete migrate", "apply migrate", "apply web")
	s.wantCharts("app 1.0.0 3 true")
}

func TestAnInstallStaysOneUntilItHasSucceeded(t *testing.T) {
	s := newSet(t)
	s.declare(release, deployment(), pod("seed", "seed:{{ .Values.hook }}", hookOn("post-install")), pod("migrate", "migrate", hookOn("pre-upgrade")))
	s.Write("app.yaml", chart("app", "values: {hook: fail}"))
	s.apply().notOK()
	s.wantCharts("app 1.0.0 1 false")

	s.Write("app.yaml", chart("app", ""))
	s.apply().ok()
	s.WantField("ConfigMap/release", "/data/v", "2 install")
	s.WantField("Pod/seed", "/status/phase", "Succeeded")
	s.WantGone("Pod/migrate")

	s.Write("app.yaml", chart("app", "values: {tag: v2}"))
	s.apply().ok()
	s.WantField("ConfigMap/release", "/data/v", "3 upgrade")
	s.Get("Pod/migrate")
}

func TestAnInstallThatHasSucceededStaysSoThroughALaterFailure(t *testing.T) {
	for name, disturb := range map[string]func(set){
		"the Chart has moved":      func(s set) { s.Remove("app.yaml"); s.Write("moved.yaml", chart("app", "")) },
		"the set's record is lost": func(s set) { s.Delete(setRecord) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t)
			s.install(release, deployment())
			s.Delete(web)
			disturb(s)
			restore := s.refuse("PATCH", "/deployments/web")
			s.apply().notOK()
			restore()

			s.Remove("moved.yaml")
			s.Write("app.yaml", chart("app", "values: {tag: v2}"))
			s.apply().ok()
			s.WantField("ConfigMap/release", "/data/v", "2 upgrade")
		})
	}
}

func TestAnInstallThatIsKilledAtEachWriteRunsEachHookOnce(t *testing.T) {
	s := newSet(t)
	s.declare(password, deployment(), pod("first", "hook", hookOn("pre-install", onSuccess)), pod("second", "hook", hookOn("post-install", onSuccess)))
	wantHooks := s.watchHooks()
	s.killAtEachWrite(func(ctx context.Context) (apply.Result, error) {
		return apply.Apply(ctx, s.Client, s.Set, s.input(), apply.Options{})
	})
	wantHooks("first", "second")
	s.wantCharts("app 1.0.0 1 true")
}

func TestUnusualHooksOfAChartDoNotHoldUpItsInstall(t *testing.T) {
	s := newSet(t)
	const claim = "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: scratch, %s}\n" +
		"spec: {storageClassName: none, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}\n"
	s.declare(deployment(), fmt.Sprintf(claim, hookOn("pre-install")),
		job("brief", "hook", hookOn("pre-install"))+"  ttlSecondsAfterFinished: 0\n",
		edited(pod("unnamed-", "hook", "labels: {unnamed: x}", hookOn("post-install")), "{name: unnamed-", "{generateName: unnamed-"))
	s.apply(apply.Options{Wait: true}).ok()
	s.wantWrites("apply brief", "delete brief")
	s.WantField("PersistentVolumeClaim/scratch", "/status/phase", "Pending")
	s.wantAtRest().ok()
	pods, err := s.Cluster.Typed.CoreV1().Pods(s.Set.Namespace).List(t.Context(), metav1.ListOptions{LabelSelector: "unnamed"})
	if s.Check(err); len(pods.Items) != 1 {
		t.Errorf("the hook without a name has %d pods", len(pods.Items))
	}
}

func TestAChartWithoutHooksRunsNone(t *testing.T) {
	s := newSet(t)
	s.declare(deployment(), admission(everyRollout), deleteHooks())
	s.Write("app.yaml", chart("app", "hooks: false"))
	s.apply().ok().omits("certify", "admission")
	s.Remove("app.yaml")
	s.apply().ok()
	s.wantWrites("apply web", "delete web")
}

func TestTestHooksNeverRunAndRenderSaysSo(t *testing.T) {
	s := newSet(t)
	s.install(settest.ConfigMap("a", "1"), pod("probe", "hook", hookOn("test")), deleteHooks())
	s.WantGone("Pod/probe")
	rendering, err := apply.Render(t.Context(), s.Client, s.Set, s.input(), apply.RenderOptions{})
	if s.Check(err); len(rendering.Objects) != 2 || !strings.Contains(fmt.Sprint(rendering.Warnings), "test hooks never run") {
		t.Errorf("got %d objects, and the warnings %v", len(rendering.Objects), rendering.Warnings)
	}
}

func TestALostRecordOfTheSetRunsNoHookAndChangesNoPassword(t *testing.T) {
	s := newSet(t)
	s.install(release, password, deployment(), pod("seed", "hook", hookOn("post-install,post-upgrade", onSuccess)), deleteHooks())
	s.Delete(setRecord)
	s.apply().ok().says("record is missing")
	if writes := s.writes("seed", "db", "web", "release"); len(writes) > 0 {
		t.Errorf("got the writes %q", writes)
	}
	s.wantCharts("app 1.0.0 1 true")

	// The record also knew the paths, so what leaves along with it is held.
	s.Delete(setRecord)
	s.Remove("app.yaml")
	s.apply().notOK().says("held Deployment/web")
	s.wantNoDeleteHook()
	s.prune().ok()
	s.wantWrites("apply before", "delete web", "apply after")
}

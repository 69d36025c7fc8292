package hook_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/testing/objecttest"
)

const (
	helm = "helm.sh/hook: "
	argo = "argocd.argoproj.io/hook: "
)

func of(t *testing.T, annotations string) *hook.Hook {
	t.Helper()
	return hook.Of(fields.StringMap(objecttest.Tree(t, "{a: {"+annotations+"}}"), "a"))
}

func TestTheAnnotationsOfHelmAndArgoHaveOneMeaning(t *testing.T) {
	for annotations, want := range map[string]string{
		"":                                  "<nil>",
		helm + "' , '":                      "<nil>",
		"argocd.argoproj.io/sync-wave: '1'": "<nil>",
		helm + "'Pre-Install, post-upgrade', helm.sh/hook-weight: '-5'": "&{[pre-install post-upgrade] -5 false false false false false}",
		helm + "pre-install, helm.sh/hook-weight: heavy":                "&{[pre-install] 0 false false false false false}",
		helm + "test-success": "&{[test] 0 false false false false false}",
		helm + "pre-install, helm.sh/hook-delete-policy: 'before-hook-creation,hook-failed'": "&{[pre-install] 0 false true false false false}",
		helm + "pre-install, helm.sh/hook-delete-policy: hook-succeeded":                     "&{[pre-install] 0 true false false false false}",
		helm + "post-install, " + argo + "PreSync, argocd.argoproj.io/sync-wave: '3'":        "&{[post-install] 0 false false false false false}",
		argo + "PreSync, argocd.argoproj.io/sync-wave: ' 3'":                                 "&{[pre-install pre-upgrade] 3 false false true false false}",
		argo + "'Sync,PostSync'": "&{[sync post-install post-upgrade] 0 false false true false false}",
		argo + "PostDelete, argocd.argoproj.io/hook-delete-policy: 'HookSucceeded,HookFailed'": "&{[post-delete] 0 true true true false false}",
	} {
		if got := fmt.Sprint(of(t, annotations)); got != want {
			t.Errorf("%s: got %s, want %s", annotations, got, want)
		}
	}
}

func TestAHookRunsInThePhasesThatItNames(t *testing.T) {
	for annotations, want := range map[string]string{
		helm + "'post-install,pre-install'": "install: pre post; upgrade:",
		helm + "'post-install,pre-upgrade'": "install: post; upgrade: pre",
		helm + "'pre-upgrade,pre-delete'":   "install:; upgrade: pre",
		argo + "'PostSync,Sync,PreSync'":    "install: pre sync post; upgrade: pre sync post",
		helm + "crd-install":                "install:; upgrade:",
		helm + "'test,pre-rollback'":        "install:; upgrade: dormant",
		helm + "post-delete":                "install:; upgrade: dormant",
		argo + "'SyncFail,Skip,PreDelete'":  "install:; upgrade: dormant",
	} {
		h := of(t, annotations)
		phases := func(install bool) (all string) {
			for phase := h.PhaseAfter(hook.Idle, install); phase != hook.Idle; phase = h.PhaseAfter(phase, install) {
				all += " " + string(phase)
			}
			if h.In(install) != (all != "") {
				t.Errorf("%s: In(%t) is wrong", annotations, install)
			}
			return all
		}
		got := "install:" + phases(true) + "; upgrade:" + phases(false)
		if h.Dormant() {
			got += " dormant"
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", annotations, got, want)
		}
	}
}

func TestHooksAreOrderedAsTheirToolWould(t *testing.T) {
	const binding = "RoleBinding.rbac.authorization.k8s.io/"
	for claim, c := range map[string]struct {
		argo bool
		// want has a weight and a key for each hook.
		want []string
	}{
		"by weight, as a number":         {want: []string{"-1 Job.batch/c", "2 Job.batch/b", "10 Job.batch/a"}},
		"then by name":                   {want: []string{"0 Job.batch/a", "0 ConfigMap/b", "0 Pod/c"}},
		"then with what runs at the end": {want: []string{"0 ServiceAccount/a", "0 " + binding + "a", "0 Job.batch/a"}},
		"Argo's by kind before name":     {argo: true, want: []string{"0 Secret/z", "0 " + binding + "y", "0 Job.batch/a", "0 Pod/b", "1 Secret/a"}},
	} {
		got := slices.Clone(c.want)
		slices.Reverse(got)
		slices.SortFunc(got, func(a, b string) int {
			hooks, keys := [2]hook.Hook{{Argo: c.argo}, {Argo: c.argo}}, [2]string{}
			for i, text := range [2]string{a, b} {
				if _, err := fmt.Sscan(text, &hooks[i].Weight, &keys[i]); err != nil {
					t.Fatal(err)
				}
			}
			return hook.Compare(&hooks[0], objecttest.Key(keys[0]), &hooks[1], objecttest.Key(keys[1]))
		})
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %s", claim, strings.Join(got, ", "))
		}
	}
}

func TestAHookIsSentWithItsStampAndWithoutItsTTL(t *testing.T) {
	const declared = "{metadata: {annotations: {a: b}}, spec: {backoffLimit: 1, ttlSecondsAfterFinished: 0}}"
	job := objecttest.Tree(t, declared)
	if got := hook.Stamped(job, "1/pre"); !fields.Equal(got, objecttest.Tree(t, "{metadata: {annotations: {a: b, kubetend.io/run: 1/pre}}, spec: {backoffLimit: 1}}")) {
		t.Errorf("got %v", got)
	}
	if !fields.Equal(job, objecttest.Tree(t, declared)) {
		t.Errorf("the manifest has become %v", job)
	}
}

func TestInARollbackOnlyItsOwnEventsCount(t *testing.T) {
	for events, want := range map[string]hook.Phase{
		"pre-rollback": hook.Pre, "pre-upgrade,post-rollback": hook.Post, "pre-install,pre-upgrade": hook.Idle, "post-delete": hook.Idle,
	} {
		h := hook.Of(map[string]string{"helm.sh/hook": events}).ForRollback()
		if got := h.PhaseAfter(hook.Idle, false); got != want || got != hook.Idle && h.Occasion(got, false) != hook.Event(want+"-rollback") {
			t.Errorf("%s runs in the phase %s, want %s", events, got, want)
		}
	}
}

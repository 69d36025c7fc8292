package cause

import (
	"encoding/json"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubetend/tend/internal/fields"
)

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestAPodGivesItsReasonAndNoMessageThatMayHaveASecret(t *testing.T) {
	container := func(state string) string {
		return `"containerStatuses": [{"name": "web", "image": "example.com/web:2", ` + state + `}]`
	}
	for status, want := range map[string]string{
		container(`"state": {"waiting": {"reason": "ContainerCreating"}}`):                                       "",
		container(`"state": {"running": {}}`):                                                                    "",
		container(`"state": {"waiting": {"reason": "ErrImagePull", "message": "GET /blob?token=hunter2"}}`):      "ErrImagePull: container web of pod p cannot pull example.com/web:2",
		container(`"state": {"waiting": {"reason": "RunContainerError", "message": "exec --password=hunter2"}}`): "RunContainerError: container web of pod p",
		container(`"state": {"terminated": {"exitCode": 3, "message": "hunter2"}}`):                              "Error: container web of pod p has exited with 3",

		container(`"state": {"waiting": {"reason": "CreateContainerConfigError", "message": "secret \"db\" not found"}}`): `CreateContainerConfigError: container web of pod p: secret "db" not found`,

		container(`"state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": {"terminated": {"exitCode": 137, "reason": "OOMKilled"}}`): "CrashLoopBackOff: container web of pod p was OOMKilled",

		`"conditions": [{"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": "0/3 nodes are available: 3 Insufficient cpu."}]`: "Unschedulable: pod p: 0/3 nodes are available: 3 Insufficient cpu.",

		`"reason": "Evicted"`: "Evicted: pod p",
	} {
		if got := OfPod(decode[corev1.Pod](t, `{"metadata": {"name": "p"}, "status": {`+status+`}}`), true); got != want {
			t.Errorf("%s\n got %q\nwant %q", status, got, want)
		}
	}
}

func TestTheLatestWarningIsTheCause(t *testing.T) {
	events := decode[[]corev1.Event](t, `[
		{"reason": "FailedMount", "message": "mount -o password=hunter2", "lastTimestamp": "2026-01-01T00:00:01Z"},
		{"reason": "Unhealthy", "message": "Readiness probe failed: login hunter2 refused", "eventTime": "2026-01-01T00:00:02.000000Z",
		 "involvedObject": {"kind": "Pod", "name": "p"}}]`)
	for n, want := range []string{"", "FailedMount", "Unhealthy: pod p: Readiness probe failed"} {
		if got := OfEvents(events[:n]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAWorkloadNamesTheQuotaThatKeepsItsPodsOut(t *testing.T) {
	workload := decode[fields.Tree](t, `{"status": {"conditions": [{"type": "ReplicaFailure", "status": "True", "reason": "FailedCreate",
		"message": "pods \"web-1\" is forbidden: exceeded quota: small, requested: pods=1"}]}}`)
	if got, want := OfConditions(workload), "FailedCreate: exceeded quota: small, requested: pods=1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

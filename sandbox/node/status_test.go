package node

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
)

const (
	always    = corev1.RestartPolicyAlways
	onFailure = corev1.RestartPolicyOnFailure
	never     = corev1.RestartPolicyNever
)

func TestImagesDecideWhereAPodComesToRest(t *testing.T) {
	for _, test := range []struct {
		policy            corev1.RestartPolicy
		inits, containers string
		want              string
	}{
		{always, "", "web", "Ready: running"},
		{always, "", "fail", "Running: CrashLoopBackOff"},
		{always, "", "hang", "Running: running"},
		{always, "", "nopull", "Pending: ImagePullBackOff"},
		{always, "", "web fail", "Running: running CrashLoopBackOff"},
		{never, "", "task", "Succeeded: 0"},
		{onFailure, "", "task", "Succeeded: 0"},
		{never, "", "fail", "Failed: 1"},
		{onFailure, "", "fail", "Failed: 1"},
		{never, "", "hang", "Running: running"},
		{never, "", "task fail", "Failed: 0 1"},
		{never, "", "hang fail", "Running: running 1"},
		{never, "", "task nopull", "Pending: 0 ImagePullBackOff"},

		{always, "setup", "web", "Ready: 0 running"},
		{always, "fail setup", "web", "Pending: CrashLoopBackOff PodInitializing PodInitializing"},
		{always, "hang", "web", "Pending: running PodInitializing"},
		{never, "fail", "task", "Failed: 1 PodInitializing"},
		{never, "nopull", "task", "Pending: ImagePullBackOff PodInitializing"},

		{always, "sidecar", "web", "Ready: running running"},
		{always, "sidecar:hang", "web", "Running: running running"},
		{never, "sidecar", "task", "Succeeded: 0 0"},
		{never, "sidecar:fail", "task", "Pending: CrashLoopBackOff PodInitializing"},
	} {
		pod := newPod(test.policy, test.inits, test.containers)
		pod.Status = startedStatus(pod, at(1))
		if got := summary(pod); got != test.want || awaitsStart(pod) || imageChanged(pod) {
			t.Errorf("%+v: got %q; awaits its start: %t; image changed: %t", test, got, awaitsStart(pod), imageChanged(pod))
		}
	}
}

func TestBlockedPodRestsUntilItCanStart(t *testing.T) {
	pod := newPod(always, "setup", "web")
	pod.Status = blockedStatus(pod, "no secret", at(1))
	wantSummary(t, pod, "Pending: CreateContainerConfigError CreateContainerConfigError")
	if !awaitsStart(pod) {
		t.Error("it would never be looked at again")
	}
	if again := blockedStatus(pod, "no secret", at(2)); !equality.Semantic.DeepEqual(again, pod.Status) {
		t.Errorf("a second look changed the status to %v", again)
	}
	pod.Status = startedStatus(pod, at(3))
	wantSummary(t, pod, "Ready: 0 running")
}

func TestNewImageRestartsOnlyAContainerThatHasNotEnded(t *testing.T) {
	pod := newPod(never, "", "task hang")
	pod.Status = startedStatus(pod, at(1))
	pod.Spec.Containers[0].Image = "fail"
	if imageChanged(pod) {
		t.Error("a container that has ended would be restarted")
	}
	pod.Spec.Containers[1].Image = "task"
	if !imageChanged(pod) {
		t.Error("the new image went unnoticed")
	}
	pod.Status = startedStatus(pod, at(2))
	wantSummary(t, pod, "Succeeded: 0 0")
}

func TestKilledPodFails(t *testing.T) {
	pod := newPod(always, "setup sidecar", "web")
	pod.Status = startedStatus(pod, at(1))
	pod.Status = killedStatus(pod, at(2))
	wantSummary(t, pod, "Failed: 0 137 137")
}

// newPod takes lists of images. An init container whose image is sidecar is one.
func newPod(policy corev1.RestartPolicy, inits, containers string) *corev1.Pod {
	pod := &corev1.Pod{Spec: corev1.PodSpec{RestartPolicy: policy}, Status: corev1.PodStatus{Phase: corev1.PodPending}}
	for image := range strings.FieldsSeq(inits) {
		c := corev1.Container{Name: "init-" + image, Image: image}
		if strings.HasPrefix(image, "sidecar") {
			c.RestartPolicy = new(corev1.ContainerRestartPolicyAlways)
		}
		pod.Spec.InitContainers = append(pod.Spec.InitContainers, c)
	}
	for image := range strings.FieldsSeq(containers) {
		pod.Spec.Containers = append(pod.Spec.Containers, corev1.Container{Name: image, Image: image})
	}
	return pod
}

func at(second int64) metav1.Time { return metav1.NewTime(time.Unix(second, 0)) }

// summary gives the phase, or Ready, and each container's reason to wait or exit code.
func summary(pod *corev1.Pod) string {
	text := string(pod.Status.Phase) + ":"
	if podutil.IsPodReady(pod) {
		text = "Ready:"
	}
	for _, s := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		switch {
		case isRunning(s):
			text += " running"
		case hasEnded(s):
			text += fmt.Sprint(" ", s.State.Terminated.ExitCode)
		default:
			text += " " + s.State.Waiting.Reason
		}
	}
	return text
}

func wantSummary(t *testing.T, pod *corev1.Pod, want string) {
	t.Helper()
	if got := summary(pod); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

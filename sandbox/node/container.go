package node

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Why a container waits, in a kubelet's words.
const (
	reasonInitializing = "PodInitializing"
	reasonConfig       = "CreateContainerConfigError"
	reasonPull         = "ImagePullBackOff"
	reasonCrashLoop    = "CrashLoopBackOff"
)

const (
	exitSuccess = 0
	exitFailure = 1
	exitKilled  = 137
)

// A role says whether a container is meant to end, and what follows a failure.
type role int

const (
	server      role = iota // runs for good, and is restarted
	task                    // ends, and a failure is final
	retriedTask             // ends, and is restarted if it fails
)

// startContainer returns the status in which the container comes to rest.
func startContainer(c corev1.Container, r role, now metav1.Time) corev1.ContainerStatus {
	switch b := behaviorOf(c.Image); {
	case b == failsPull:
		return waiting(c, reasonPull, fmt.Sprintf("Back-off pulling image %q", c.Image))
	case b == failsToRun && r == task:
		return exited(running(c, now), exitFailure, now)
	case b == failsToRun:
		status := waiting(c, reasonCrashLoop, "back-off restarting failed container "+c.Name)
		status.LastTerminationState = exited(running(c, now), exitFailure, now).State
		status.RestartCount = 1
		return status
	case b == hangs:
		return running(c, now)
	case r == server:
		status := running(c, now)
		status.Ready = true
		return status
	}
	return exited(running(c, now), exitSuccess, now)
}

func waiting(c corev1.Container, reason, message string) corev1.ContainerStatus {
	state := corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason, Message: message}}
	return corev1.ContainerStatus{Name: c.Name, Image: c.Image, State: state, Started: new(false)}
}

func running(c corev1.Container, now metav1.Time) corev1.ContainerStatus {
	state := corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: now}}
	return corev1.ContainerStatus{Name: c.Name, Image: c.Image, State: state, Started: new(true)}
}

// exited returns the status of a running container once it has ended.
func exited(status corev1.ContainerStatus, code int32, now metav1.Time) corev1.ContainerStatus {
	end := &corev1.ContainerStateTerminated{ExitCode: code, Reason: "Completed", StartedAt: status.State.Running.StartedAt, FinishedAt: now}
	if code != exitSuccess {
		end.Reason = "Error"
	}
	status.State = corev1.ContainerState{Terminated: end}
	status.Ready, status.Started = false, new(false)
	return status
}

// stopAll ends those of the containers that are running.
func stopAll(statuses []corev1.ContainerStatus, code int32, now metav1.Time) {
	for i, status := range statuses {
		if status.State.Running != nil {
			statuses[i] = exited(status, code, now)
		}
	}
}

func isRunning(s corev1.ContainerStatus) bool { return s.State.Running != nil }
func isUnready(s corev1.ContainerStatus) bool { return !s.Ready }
func hasEnded(s corev1.ContainerStatus) bool  { return s.State.Terminated != nil }

func hasFailed(s corev1.ContainerStatus) bool {
	return hasEnded(s) && s.State.Terminated.ExitCode != exitSuccess
}

func hasNeverRun(s corev1.ContainerStatus) bool {
	return s.State.Waiting != nil && s.LastTerminationState.Terminated == nil
}

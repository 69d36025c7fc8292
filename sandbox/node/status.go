package node

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
)

// awaitsStart reports whether the pod is new, or still waits for what it needs.
func awaitsStart(pod *corev1.Pod) bool {
	statuses := pod.Status.ContainerStatuses
	return pod.Status.Phase == corev1.PodPending && (len(statuses) == 0 || slices.ContainsFunc(statuses, func(s corev1.ContainerStatus) bool {
		return s.State.Waiting != nil && s.State.Waiting.Reason == reasonConfig
	}))
}

// imageChanged reports whether a container has to be started anew.
func imageChanged(pod *corev1.Pod) bool {
	return slices.ContainsFunc(slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers), func(c corev1.Container) bool {
		status, ok := statusOf(pod, c.Name)
		return ok && outdated(status, c)
	})
}

// outdated reports whether the status is that of another image. One that a test
// wrote may name none.
func outdated(status corev1.ContainerStatus, c corev1.Container) bool {
	return status.Image != c.Image && status.Image != "" && !hasEnded(status)
}

func statusOf(pod *corev1.Pod, container string) (corev1.ContainerStatus, bool) {
	return podutil.GetContainerStatus(slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses), container)
}

func unschedulableStatus(pod *corev1.Pod, obstacle string, now metav1.Time) corev1.PodStatus {
	status := *pod.Status.DeepCopy()
	setCondition(&status, corev1.PodCondition{
		Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: corev1.PodReasonUnschedulable, Message: obstacle,
	}, now)
	return status
}

// blockedStatus is that of a pod that lacks a Secret or a ConfigMap.
func blockedStatus(pod *corev1.Pod, missing string, now metav1.Time) corev1.PodStatus {
	status := emptyStatus(pod, now)
	for _, c := range pod.Spec.InitContainers {
		status.InitContainerStatuses = append(status.InitContainerStatuses, waiting(c, reasonConfig, missing))
	}
	for _, c := range pod.Spec.Containers {
		status.ContainerStatuses = append(status.ContainerStatuses, waiting(c, reasonConfig, missing))
	}
	status.Phase = corev1.PodPending
	setInitialized(&status, len(pod.Spec.InitContainers) == 0, now)
	setReadiness(&status, now)
	return status
}

// startedStatus is that in which the pod comes to rest once it has all it needs.
func startedStatus(pod *corev1.Pod, now metav1.Time) corev1.PodStatus {
	// With OnFailure a kubelet would restart a failed container. Here the pod
	// fails, so that its Job counts the failure and comes to an end.
	initRole, mainRole := task, task
	if pod.Spec.RestartPolicy == corev1.RestartPolicyAlways {
		initRole, mainRole = retriedTask, server
	}
	initialized := true
	start := func(c corev1.Container, r role) corev1.ContainerStatus {
		if old, ok := statusOf(pod, c.Name); ok && !hasNeverRun(old) && !outdated(old, c) {
			return old
		}
		if !initialized {
			return waiting(c, reasonInitializing, "")
		}
		return startContainer(c, r, now)
	}

	status := emptyStatus(pod, now)
	for _, c := range pod.Spec.InitContainers {
		var s corev1.ContainerStatus
		if podutil.IsRestartableInitContainer(&c) {
			s = start(c, server)
			initialized = initialized && isRunning(s)
		} else {
			s = start(c, initRole)
			s.Ready = hasEnded(s) && !hasFailed(s)
			initialized = initialized && s.Ready
		}
		status.InitContainerStatuses = append(status.InitContainerStatuses, s)
	}
	for _, c := range pod.Spec.Containers {
		status.ContainerStatuses = append(status.ContainerStatuses, start(c, mainRole))
	}

	status.Phase = phaseOf(status.InitContainerStatuses, status.ContainerStatuses)
	if podutil.IsPodPhaseTerminal(status.Phase) {
		stopAll(status.InitContainerStatuses, exitSuccess, now) // the sidecars
	}
	setInitialized(&status, initialized, now)
	setReadiness(&status, now)
	return status
}

// killedStatus is that of a pod that was deleted before it ended.
func killedStatus(pod *corev1.Pod, now metav1.Time) corev1.PodStatus {
	status := *pod.Status.DeepCopy()
	stopAll(status.InitContainerStatuses, exitKilled, now)
	stopAll(status.ContainerStatuses, exitKilled, now)
	status.Phase = corev1.PodFailed
	setReadiness(&status, now)
	return status
}

// emptyStatus has no containers yet, and keeps what others wrote.
func emptyStatus(pod *corev1.Pod, now metav1.Time) corev1.PodStatus {
	status := *pod.Status.DeepCopy()
	status.InitContainerStatuses, status.ContainerStatuses = nil, nil
	status.ObservedGeneration = pod.Generation
	if status.StartTime == nil {
		status.StartTime = &now
	}
	// A pod that names its node has had no binding to set this.
	setCondition(&status, corev1.PodCondition{Type: corev1.PodScheduled, Status: corev1.ConditionTrue}, now)
	return status
}

func phaseOf(inits, containers []corev1.ContainerStatus) corev1.PodPhase {
	switch {
	case slices.ContainsFunc(inits, hasFailed):
		return corev1.PodFailed
	case slices.ContainsFunc(containers, hasNeverRun):
		return corev1.PodPending
	case slices.ContainsFunc(containers, func(s corev1.ContainerStatus) bool { return !hasEnded(s) }):
		return corev1.PodRunning
	case slices.ContainsFunc(containers, hasFailed):
		return corev1.PodFailed
	}
	return corev1.PodSucceeded
}

func setInitialized(status *corev1.PodStatus, initialized bool, now metav1.Time) {
	condition := corev1.PodCondition{Type: corev1.PodInitialized, Status: corev1.ConditionTrue}
	if !initialized {
		condition.Status, condition.Reason = corev1.ConditionFalse, "ContainersNotInitialized"
	}
	setCondition(status, condition, now)
}

// setReadiness derives ContainersReady and Ready from the phase and the containers.
func setReadiness(status *corev1.PodStatus, now metav1.Time) {
	condition := corev1.PodCondition{Status: corev1.ConditionFalse}
	switch {
	case status.Phase == corev1.PodSucceeded:
		condition.Reason = "PodCompleted"
	case status.Phase == corev1.PodFailed:
		condition.Reason = "PodFailed"
	case slices.ContainsFunc(slices.Concat(status.InitContainerStatuses, status.ContainerStatuses), isUnready):
		condition.Reason = "ContainersNotReady"
	default:
		condition.Status = corev1.ConditionTrue
	}
	for _, condition.Type = range []corev1.PodConditionType{corev1.ContainersReady, corev1.PodReady} {
		setCondition(status, condition, now)
	}
}

func setCondition(status *corev1.PodStatus, condition corev1.PodCondition, now metav1.Time) {
	condition.LastTransitionTime = now
	i, old := podutil.GetPodCondition(status, condition.Type)
	if old == nil {
		status.Conditions = append(status.Conditions, condition)
		return
	}
	if old.Status == condition.Status {
		condition.LastTransitionTime = old.LastTransitionTime
	}
	status.Conditions[i] = condition
}

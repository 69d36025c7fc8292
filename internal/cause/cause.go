// Package cause says why a workload or a claim is not ready, given its pods and its events.
//
// A cause starts with the reason that kubectl shows, such as ImagePullBackOff. The message that
// comes with a reason may quote a probe's output, a command, a mount's options or a signed URL. So
// only the parts of it that are known to be harmless are passed on.
package cause

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// harmless matches the parts of a message that have only names and quantities.
var harmless = regexp.MustCompile(`(exceeded|failed) quota: .*` +
	`|\d+/\d+ nodes are available: .*` +
	`|no nodes available to schedule pods|pod has unbound immediate PersistentVolumeClaims` +
	`|(?i:secret|configmap|serviceaccount|persistentvolumeclaim|storageclass)[\w.]* "[\w.-]+" not found` +
	`|couldn't find key [\w.-]+ in (Secret|ConfigMap) [\w./-]+` +
	`|(maximum|minimum) \w+ usage per \w+ is [\w.]+` +
	`|violates PodSecurity "[\w:.]+"|admission webhook "[\w.-]+" denied the request` +
	`|(Readiness|Liveness|Startup) probe (failed|errored)`)

// Harmless returns the part of a message that is known to have no secret value, or "".
func Harmless(message string) string { return harmless.FindString(message) }

// told returns a reason with its subject, and what may be shown of its message.
func told(reason, subject, message string) string {
	for _, part := range []string{subject, Harmless(message)} {
		if part != "" {
			reason += ": " + part
		}
	}
	return reason
}

// OfConditions returns why a workload says that its pods cannot be created, such as a quota, or "".
func OfConditions(workload fields.Tree) string {
	if !object.IsTrue(workload, "ReplicaFailure") {
		return ""
	}
	condition := object.Condition(workload, "ReplicaFailure")
	return told(fields.String(condition, "reason"), "", fields.String(condition, "message"))
}

// IsFine reports whether a pod is ready, has succeeded, or is on its way out.
func IsFine(pod corev1.Pod) bool {
	return pod.DeletionTimestamp != nil || pod.Status.Phase == corev1.PodSucceeded ||
		slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue })
}

// OfPod returns what a pod's status shows to be wrong, or "" if it may just be starting.
func OfPod(pod corev1.Pod, showImage bool) string {
	for _, c := range pod.Status.Conditions {
		if c.Type == corev1.PodScheduled && c.Status == corev1.ConditionFalse {
			return told(cmp.Or(c.Reason, corev1.PodReasonUnschedulable), "pod "+pod.Name, c.Message)
		}
	}
	for _, s := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		subject := fmt.Sprintf("container %s of pod %s", s.Name, pod.Name)
		waiting, ended := s.State.Waiting, cmp.Or(s.State.Terminated, s.LastTerminationState.Terminated)
		switch {
		case waiting != nil && waiting.Reason == "CrashLoopBackOff":
			return told(waiting.Reason, subject+exitOf(ended), "")
		case waiting != nil && slices.Contains([]string{"ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull"}, waiting.Reason):
			if showImage {
				subject += " cannot pull " + s.Image
			}
			return told(waiting.Reason, subject, "")
		case waiting != nil && !slices.Contains([]string{"", "ContainerCreating", "PodInitializing"}, waiting.Reason):
			return told(waiting.Reason, subject, waiting.Message)
		case !s.Ready && ended != nil && ended.ExitCode != 0:
			return told(cmp.Or(ended.Reason, "Error"), fmt.Sprintf("%s has exited with %d", subject, ended.ExitCode), "")
		}
	}
	if pod.Status.Reason != "" { // such as Evicted
		return told(pod.Status.Reason, "pod "+pod.Name, "")
	}
	return ""
}

func exitOf(ended *corev1.ContainerStateTerminated) string {
	switch {
	case ended == nil:
		return ""
	case ended.Reason == "OOMKilled":
		return " was OOMKilled"
	}
	return fmt.Sprintf(" has exited with %d", ended.ExitCode)
}

// OfEvents returns the latest of the warnings about one object, or "" if there is none.
func OfEvents(warnings []corev1.Event) string {
	if len(warnings) == 0 {
		return ""
	}
	last := slices.MaxFunc(warnings, func(a, b corev1.Event) int { return LastSeen(a).Compare(LastSeen(b)) })
	subject := ""
	if last.InvolvedObject.Kind == "Pod" {
		subject = "pod " + last.InvolvedObject.Name
	}
	return told(last.Reason, subject, last.Message)
}

// LastSeen reads whichever of its times the writer of an event has set.
func LastSeen(e corev1.Event) time.Time {
	if e.Series != nil {
		return e.Series.LastObservedTime.Time
	}
	return cmp.Or(e.LastTimestamp.Time, e.EventTime.Time, e.CreationTimestamp.Time)
}

package node

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/kubernetes"
	listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
)

// A kubelet takes pods from their creation to their removal.
//
// It reads what a pod needs from the server. A cache could get the pod before a
// Secret that was made first, and the pod would show an error that never was.
type kubelet struct {
	client kubernetes.Interface
	pods   listers.PodLister
	nodes  listers.NodeLister
}

// sync takes the pod one step on. Each write brings the pod back for the next.
func (k kubelet) sync(ctx context.Context, pod *corev1.Pod) error {
	switch {
	case pod.Spec.NodeName == "":
		return k.schedule(ctx, pod)
	case pod.Spec.NodeName != name:
		return nil
	case pod.DeletionTimestamp != nil:
		return k.remove(ctx, pod)
	case awaitsStart(pod):
		return k.start(ctx, pod)
	case imageChanged(pod) && !podutil.IsPodTerminal(pod):
		return k.report(ctx, pod, startedStatus(pod, metav1.Now()))
	}
	// From here on the status is left alone, so that a test can write its own.
	return nil
}

// waitingOn returns the pods that may have been waiting for the object: those
// of its namespace, or of all if it has none, that have not started.
func (k kubelet) waitingOn(object metav1.Object) []cache.ObjectName {
	pods, _ := k.pods.Pods(object.GetNamespace()).List(labels.Everything()) // a cache does not fail
	var names []cache.ObjectName
	for _, pod := range pods {
		if awaitsStart(pod) {
			names = append(names, cache.MetaObjectToName(pod))
		}
	}
	return names
}

func (k kubelet) start(ctx context.Context, pod *corev1.Pod) error {
	missing, err := firstMissing(ctx, k.client, pod)
	if err != nil {
		return err
	}
	if missing != "" {
		return k.report(ctx, pod, blockedStatus(pod, missing, metav1.Now()))
	}
	return k.report(ctx, pod, startedStatus(pod, metav1.Now()))
}

// remove ends the grace period of a deleted pod.
func (k kubelet) remove(ctx context.Context, pod *corev1.Pod) error {
	// The Job controller keeps its finalizer on a pod until the pod has ended.
	if len(pod.Finalizers) > 0 && !podutil.IsPodTerminal(pod) {
		return k.report(ctx, pod, killedStatus(pod, metav1.Now()))
	}
	return k.client.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{
		GracePeriodSeconds: new(int64(0)),
		Preconditions:      metav1.NewUIDPreconditions(string(pod.UID)),
	})
}

// report writes the status, unless the pod has changed since it was read.
func (k kubelet) report(ctx context.Context, pod *corev1.Pod, status corev1.PodStatus) error {
	if equality.Semantic.DeepEqual(pod.Status, status) {
		return nil
	}
	updated := *pod
	updated.Status = status
	_, err := k.client.CoreV1().Pods(pod.Namespace).UpdateStatus(ctx, &updated, metav1.UpdateOptions{})
	return err
}

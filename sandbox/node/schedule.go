package node

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/component-helpers/storage/ephemeral"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
)

// schedule binds the pod to the node, or says in its status why it cannot.
func (k kubelet) schedule(ctx context.Context, pod *corev1.Pod) error {
	if pod.DeletionTimestamp != nil || podutil.IsPodTerminal(pod) || len(pod.Spec.SchedulingGates) > 0 {
		return nil
	}
	obstacle, err := k.obstacle(ctx, pod)
	if err != nil {
		return err
	}
	if obstacle != "" {
		return k.report(ctx, pod, unschedulableStatus(pod, obstacle, metav1.Now()))
	}
	return k.client.CoreV1().Pods(pod.Namespace).Bind(ctx, &corev1.Binding{
		ObjectMeta: metav1.ObjectMeta{Name: pod.Name, UID: pod.UID},
		Target:     corev1.ObjectReference{Kind: "Node", Name: name},
	}, metav1.CreateOptions{})
}

// obstacle returns what keeps the pod off the node, or "" if nothing does.
func (k kubelet) obstacle(ctx context.Context, pod *corev1.Pod) (string, error) {
	node, err := k.nodes.Get(name)
	if err != nil {
		return "", err
	}
	// As for the real scheduler, a term that cannot be parsed matches no node.
	if matches, _ := nodeaffinity.GetRequiredNodeAffinity(pod).Match(node); !matches {
		return fmt.Sprintf("the node %s does not match the pod's node selector or affinity", name), nil
	}
	for _, claimName := range claimNames(pod) {
		claim, err := k.client.CoreV1().PersistentVolumeClaims(pod.Namespace).Get(ctx, claimName, metav1.GetOptions{})
		switch {
		case apierrors.IsNotFound(err):
			return fmt.Sprintf("persistentvolumeclaim %q not found", claimName), nil
		case err != nil:
			return "", err
		case claim.DeletionTimestamp != nil:
			return fmt.Sprintf("persistentvolumeclaim %q is being deleted", claimName), nil
		case claim.Status.Phase != corev1.ClaimBound:
			return fmt.Sprintf("persistentvolumeclaim %q is not bound", claimName), nil
		}
	}
	return "", nil
}

func claimNames(pod *corev1.Pod) []string {
	var names []string
	for _, volume := range pod.Spec.Volumes {
		switch {
		case volume.PersistentVolumeClaim != nil:
			names = append(names, volume.PersistentVolumeClaim.ClaimName)
		case volume.Ephemeral != nil:
			names = append(names, ephemeral.VolumeClaimName(pod, &volume))
		}
	}
	return names
}

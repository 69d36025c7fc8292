package node

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/util/retry"
	"k8s.io/component-base/version"
)

const (
	name    = "sandbox"
	address = "127.0.0.1"
	// The same on every machine, so that a test's nodeSelector is too.
	operatingSystem, architecture = "linux", "amd64"
)

// Ready returns nil once the run with that boot ID is serving pods.
func Ready(ctx context.Context, client kubernetes.Interface, bootID string) error {
	node, err := client.CoreV1().Nodes().Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	if node.Status.NodeInfo.BootID != bootID {
		return fmt.Errorf("the node %s has not yet reported its status", name)
	}
	return nil
}

// register creates the Node, or takes over that of an earlier run. It sends no
// heartbeats afterwards, so the node lifecycle controller must be off.
func register(ctx context.Context, client kubernetes.Interface, bootID string, logPort int) error {
	nodes := client.CoreV1().Nodes()
	_, err := nodes.Create(ctx, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{
		corev1.LabelHostname:   name,
		corev1.LabelOSStable:   operatingSystem,
		corev1.LabelArchStable: architecture,
	}}}, metav1.CreateOptions{})
	if ignoreAlreadyExists(err) != nil {
		return err
	}
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		node, err := nodes.Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		// Admission puts this taint on a new node, for that controller to lift.
		node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Key == corev1.TaintNodeNotReady })
		if node, err = nodes.Update(ctx, node, metav1.UpdateOptions{}); err != nil {
			return err
		}
		node.Status = nodeStatus(bootID, logPort, metav1.Now())
		_, err = nodes.UpdateStatus(ctx, node, metav1.UpdateOptions{})
		return err
	})
}

func nodeStatus(bootID string, logPort int, now metav1.Time) corev1.NodeStatus {
	return corev1.NodeStatus{
		// For show: nothing is counted against it.
		Capacity: corev1.ResourceList{
			corev1.ResourceCPU:    resource.MustParse("1k"),
			corev1.ResourceMemory: resource.MustParse("1Ti"),
			corev1.ResourcePods:   resource.MustParse("100k"),
		},
		Conditions: []corev1.NodeCondition{{
			Type: corev1.NodeReady, Status: corev1.ConditionTrue, Reason: "KubeletReady",
			LastHeartbeatTime: now, LastTransitionTime: now,
		}},
		Addresses:       []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: address}},
		DaemonEndpoints: corev1.NodeDaemonEndpoints{KubeletEndpoint: corev1.DaemonEndpoint{Port: int32(logPort)}},
		NodeInfo: corev1.NodeSystemInfo{
			BootID:          bootID,
			KubeletVersion:  version.Get().GitVersion,
			OperatingSystem: operatingSystem,
			Architecture:    architecture,
		},
	}
}

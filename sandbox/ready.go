package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubetend/tend/sandbox/node"
)

// readyTimeout allows for a small machine that is starting many sandboxes.
const readyTimeout = 3 * time.Minute

// A check returns nil once a component can be used, or else what is missing.
type check func(context.Context, kubernetes.Interface) error

func newClient(kubeconfig []byte) (kubernetes.Interface, error) {
	config, err := clientcmd.RESTConfigFromKubeConfig(kubeconfig)
	if err != nil {
		return nil, err
	}
	config.QPS = -1
	config.Timeout = 10 * time.Second
	return kubernetes.NewForConfig(config)
}

// await polls until ready passes. If ctx ends first, it returns the cause.
func await(ctx context.Context, client kubernetes.Interface, ready check) error {
	deadline := time.Now().Add(readyTimeout)
	for {
		err := ready(ctx, client)
		if err == nil {
			return nil
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("not ready after %v: %w", readyTimeout, err)
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(50 * time.Millisecond):
		}
	}
}

func apiServerReady(ctx context.Context, client kubernetes.Interface) error {
	if err := client.Discovery().RESTClient().Get().AbsPath("/readyz").MaxRetries(0).Do(ctx).Error(); err != nil {
		return err
	}
	// The server makes these by itself, but /readyz does not wait for them.
	if _, err := client.CoreV1().Namespaces().Get(ctx, metav1.NamespaceDefault, metav1.GetOptions{}); err != nil {
		return err
	}
	_, err := client.CoreV1().ConfigMaps(metav1.NamespaceSystem).Get(ctx, "extension-apiserver-authentication", metav1.GetOptions{})
	return err
}

func nodeReady(bootID string) check {
	return func(ctx context.Context, client kubernetes.Interface) error { return node.Ready(ctx, client, bootID) }
}

func controllersReady(ctx context.Context, client kubernetes.Interface) error {
	if _, err := client.CoreV1().ServiceAccounts(metav1.NamespaceDefault).Get(ctx, "default", metav1.GetOptions{}); err != nil {
		return err
	}
	admin, err := client.RbacV1().ClusterRoles().Get(ctx, "admin", metav1.GetOptions{})
	if err != nil {
		return err
	}
	// The right to read namespaces reaches admin from view by way of edit, so
	// when it has arrived, all three are filled in.
	if !slices.ContainsFunc(admin.Rules, func(r rbacv1.PolicyRule) bool { return slices.Contains(r.Resources, "namespaces") }) {
		return errors.New("the ClusterRoles view, edit and admin are not yet aggregated")
	}
	return nil
}

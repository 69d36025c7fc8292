package clustertest_test

import (
	"fmt"
	"os"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubetend/tend/internal/testing/clustertest"
)

func TestMain(m *testing.M) { os.Exit(clustertest.Main(m)) }

func TestClientsOutliveARestart(t *testing.T) {
	c := clustertest.Start(t, clustertest.Options{NoControllers: true})
	namespace := c.Namespace(t)

	c.Stop(t)
	client := fromKubeconfig(t, c.Kubeconfig)
	if _, err := client.CoreV1().Namespaces().Get(t.Context(), namespace, metav1.GetOptions{}); err == nil {
		t.Fatal("a stopped cluster answered")
	}

	c.Restart(t)
	for _, client := range []kubernetes.Interface{client, c.Typed} {
		if _, err := client.CoreV1().Namespaces().Get(t.Context(), namespace, metav1.GetOptions{}); err != nil {
			t.Errorf("after the restart: %v", err)
		}
	}
}

func TestUserHasItsRoleAndNoMore(t *testing.T) {
	c := clustertest.Shared(t)
	home, away := c.Namespace(t), c.Namespace(t)

	editor := fromKubeconfig(t, clustertest.WriteKubeconfig(t, c.User(t, home, "edit")))
	if err := createConfigMap(t, editor, home); err != nil {
		t.Errorf("an editor, writing in its namespace: %v", err)
	}
	if err := createConfigMap(t, editor, away); !apierrors.IsForbidden(err) {
		t.Errorf("an editor, writing elsewhere: got %v, want Forbidden", err)
	}

	viewer := connect(t, c.User(t, "", "view"))
	if _, err := viewer.CoreV1().ConfigMaps("").List(t.Context(), metav1.ListOptions{}); err != nil {
		t.Errorf("a cluster-wide viewer, reading: %v", err)
	}
	if err := createConfigMap(t, viewer, home); !apierrors.IsForbidden(err) {
		t.Errorf("a cluster-wide viewer, writing: got %v, want Forbidden", err)
	}
}

func TestWrittenKubeconfigKeepsImpersonation(t *testing.T) {
	c := clustertest.Shared(t)
	config := rest.CopyConfig(c.Config)
	config.Impersonate.UserName = "nobody"

	client := fromKubeconfig(t, clustertest.WriteKubeconfig(t, config))
	if err := createConfigMap(t, client, c.Namespace(t)); !apierrors.IsForbidden(err) {
		t.Errorf("got %v, want Forbidden", err)
	}
}

func TestPodsRunOnlyWhereAskedFor(t *testing.T) {
	c := clustertest.SharedWithPods(t)
	pods := c.Typed.CoreV1().Pods(c.Namespace(t))
	_, err := pods.Create(t.Context(), &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: "task"},
		Spec:       corev1.PodSpec{RestartPolicy: corev1.RestartPolicyNever, Containers: []corev1.Container{{Name: "main", Image: "task"}}},
	}, metav1.CreateOptions{})
	if err != nil {
		t.Fatal(err)
	}
	clustertest.Eventually(t, func() error {
		pod, err := pods.Get(t.Context(), "task", metav1.GetOptions{})
		if err == nil && pod.Status.Phase != corev1.PodSucceeded {
			return fmt.Errorf("the pod is %s", pod.Status.Phase)
		}
		return err
	})

	nodes, err := clustertest.Shared(t).Typed.CoreV1().Nodes().List(t.Context(), metav1.ListOptions{})
	if err != nil || len(nodes.Items) > 0 {
		t.Errorf("the nodes of the other shared cluster: got %v and %v, want none", nodes, err)
	}
}

func connect(t *testing.T, config *rest.Config) kubernetes.Interface {
	t.Helper()
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		t.Fatal(err)
	}
	return client
}

func fromKubeconfig(t *testing.T, path string) kubernetes.Interface {
	t.Helper()
	config, err := clientcmd.BuildConfigFromFlags("", path)
	if err != nil {
		t.Fatal(err)
	}
	return connect(t, config)
}

func createConfigMap(t *testing.T, client kubernetes.Interface, namespace string) error {
	t.Helper()
	object := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "settings"}}
	_, err := client.CoreV1().ConfigMaps(namespace).Create(t.Context(), object, metav1.CreateOptions{})
	return err
}

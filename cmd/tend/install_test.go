package main

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/testing/clustertest"
)

const (
	fromConfigMap = "--configmap files"
	fromGit       = "--git https://git.example/shop"
)

func TestInstallPassesRestrictedPodSecurity(t *testing.T) {
	cluster := clustertest.Shared(t)
	for name, c := range map[string]struct{ flags, refusal string }{
		"ConfigMap":    {flags: fromConfigMap + " --node-selector node-role.kubernetes.io/control-plane="},
		"public git":   {flags: fromGit},
		"git by HTTPS": {flags: fromGit + " --git-secret login"},
		"git by SSH":   {flags: "--git git@git.example:shop --git-secret key"},
		"a push hook":  {flags: fromGit + " --hook-secret hook"},
		"host path":    {flags: "--host-path /srv/shop", refusal: `: restricted volume types (volume "manifests" uses restricted volume type "hostPath")`},
	} {
		t.Run(name, func(t *testing.T) {
			namespace := cluster.Namespace(t)
			restrict := []byte(`{"metadata": {"labels": {"pod-security.kubernetes.io/enforce": "restricted"}}}`)
			_, err := cluster.Typed.CoreV1().Namespaces().Patch(t.Context(), namespace, types.MergePatchType, restrict, metav1.PatchOptions{})
			noError(t, err)
			pods := cluster.Typed.CoreV1().Pods(namespace)
			admit := func(spec corev1.PodSpec) error {
				pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "probe"}, Spec: spec}
				_, err := pods.Create(t.Context(), pod, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
				return err
			}
			// Admission learns of the label a moment late.
			clustertest.Eventually(t, func() error {
				if err := admit(corev1.PodSpec{Containers: []corev1.Container{{Name: "root", Image: "root"}}}); !apierrors.IsForbidden(err) {
					return errors.Join(errors.New("a pod of root is not refused"), err)
				}
				return nil
			})

			i := install(t, cluster, namespace, c.flags)
			clustertest.Eventually(t, func() error {
				if c.refusal != "" {
					if err := admit(i.pod); err == nil || !strings.HasSuffix(err.Error(), `"restricted:latest"`+c.refusal) {
						return errors.Join(fmt.Errorf("want just %s", c.refusal), err)
					}
					return nil
				}
				made, err := pods.List(t.Context(), metav1.ListOptions{})
				if err == nil && len(made.Items) != 2 {
					return errors.Join(fmt.Errorf("the Deployment has %d pods, want 2", len(made.Items)), admit(i.pod))
				}
				return err
			})
		})
	}
}

// The steps share a cluster of their own, as the Addon CRD comes only with the second.
func TestSyncWorksWithJustTheInstalledAccount(t *testing.T) {
	cluster := clustertest.Start(t, clustertest.Options{})
	const secret = "{apiVersion: v1, kind: Secret, metadata: {name: %s}}"
	secrets := []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"secrets"}, Verbs: []string{"get", "list", "watch", "create", "patch", "delete"}}}

	// keeps has sync apply and prune a Secret, and returns what stops it.
	keeps := func(t *testing.T, i installation, others string) (stop func() (log string)) {
		t.Helper()
		i.publish(t, map[string]string{"a.yaml": fmt.Sprintf(secret, "a"), "others.yaml": others})
		stop = i.sync(t)
		i.await(t, "/api/v1/namespaces/$NS/secrets/a", true)
		i.publish(t, map[string]string{"b.yaml": fmt.Sprintf(secret, "b"), "others.yaml": others})
		i.await(t, "/api/v1/namespaces/$NS/secrets/b", true)
		// Nothing is pruned while any object fails.
		i.await(t, "/api/v1/namespaces/$NS/secrets/a", false)
		return stop
	}
	reports := func(t *testing.T, i installation, others string) {
		t.Helper()
		stop := keeps(t, i, others)
		i.awaitListed(t, "/apis/kubetend.io/v1/namespaces/$NS/addons", `"source":"b.yaml"`)
		i.awaitListed(t, "/api/v1/namespaces/$NS/events", `"kind":"Addon"`)
		if log := stop(); strings.Contains(log, `"level":"WARN"`) || strings.Contains(log, `"level":"ERROR"`) {
			t.Errorf("sync had trouble:\n%s", log)
		}
	}

	t.Run("in a namespace, without the Addon CRD", func(t *testing.T) {
		i := install(t, cluster, cluster.Namespace(t), fromConfigMap+" -- --prune-delay 0")
		stop := keeps(t, i, `
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: reader}, rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: shop}}`)
		log := stop()
		if n := strings.Count(log, "cannot write Addons"); n != 1 {
			t.Errorf("the log tells %d times that there are no Addons:\n%s", n, log)
		}
		for _, beyond := range []authorizationv1.ResourceAttributes{
			{Verb: "get", Resource: "secrets", Namespace: "default"},
			{Verb: "patch", Resource: "namespaces", Namespace: i.namespace, Name: i.namespace},
			{Verb: "patch", Resource: "resourcequotas", Namespace: i.namespace},
			{Verb: "patch", Group: "apiextensions.k8s.io", Resource: "customresourcedefinitions", Name: "addons.kubetend.io"},
		} {
			if i.may(t, beyond) {
				t.Errorf("the account may %s %s", beyond.Verb, beyond.Resource)
			}
		}
	})

	t.Run("in the cluster, with a narrow ClusterRole", func(t *testing.T) {
		role := &rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: "secrets"}, Rules: secrets}
		_, err := cluster.Typed.RbacV1().ClusterRoles().Create(t.Context(), role, metav1.CreateOptions{})
		noError(t, err)
		reports(t, installFromGit(t, cluster, ".", "--scope cluster --clusterrole secrets -- --prune-delay 0"), "# none")
	})

	t.Run("in a namespace, with a narrow Role", func(t *testing.T) {
		namespace := cluster.Namespace(t)
		role := &rbacv1.Role{ObjectMeta: metav1.ObjectMeta{Name: "secrets"}, Rules: secrets}
		_, err := cluster.Typed.RbacV1().Roles(namespace).Create(t.Context(), role, metav1.CreateOptions{})
		noError(t, err)
		reports(t, install(t, cluster, namespace, fromConfigMap+" --role secrets -- --prune-delay 0"), "# none")
	})

	t.Run("in the cluster", func(t *testing.T) {
		i := installFromGit(t, cluster, "clusters/prod", "--scope cluster -- --prune-delay 0")
		reports(t, i, `
{apiVersion: v1, kind: Namespace, metadata: {name: elsewhere}}
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: quota, namespace: elsewhere}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: scraper}, rules: [{nonResourceURLs: [/metrics], verbs: [get]}]}`)
	})
}

func TestASetDoesNotPruneWhatRunsIt(t *testing.T) {
	cluster := clustertest.Shared(t)
	i := install(t, cluster, cluster.Namespace(t), fromConfigMap+" -- --prune all --prune-delay 0")
	const other = "{apiVersion: v1, kind: Secret, metadata: {name: other}}"
	i.publish(t, map[string]string{"tend.yaml": i.printed, "other.yaml": other})
	i.sync(t)
	i.awaitListed(t, "/apis/apps/v1/namespaces/$NS/deployments", "kubetend.io/id")
	i.await(t, "/api/v1/namespaces/$NS/secrets/other", true)

	i.publish(t, map[string]string{"empty.yaml": "# none"})
	i.await(t, "/api/v1/namespaces/$NS/secrets/other", false)
	for _, object := range i.objects {
		clustertest.Eventually(t, func() error {
			live, err := i.resource(object).Get(t.Context(), object.GetName(), metav1.GetOptions{})
			if err == nil && live.GetAnnotations()["kubetend.io/id"] != "" {
				return fmt.Errorf("%s %s is not released", object.GetKind(), object.GetName())
			}
			return err
		})
	}
}

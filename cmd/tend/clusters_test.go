package main

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubetend/tend/internal/testing/clustertest"
)

// TestOnTwoClusters runs scripts that each have the namespace $NS in two clusters, whose ids are $STAGING_ID
// and $PROD_ID. Pods run only in staging. $KUBECONFIG has these contexts:
//
//	stg   staging
//	prd   prod, as has prd2
//	down  a server that only fails
//
// The commands staging and prod are "configmap" for each.
func TestOnTwoClusters(t *testing.T) {
	staging, prod := clustertest.SharedWithPods(t), clustertest.Shared(t)
	in := func(cluster *clustertest.Cluster) func(*testscript.TestScript, bool, []string) {
		return inScript(func(s script, ts *testscript.TestScript, args []string) error {
			s.cluster = cluster
			return s.configMap(ts, args)
		})
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/clusters",
		Setup: func(env *testscript.Env) error {
			t := env.T().(testing.TB)
			namespace := staging.Namespace(t)
			if _, err := prod.Typed.CoreV1().Namespaces().Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}, metav1.CreateOptions{}); err != nil {
				return err
			}
			for name, cluster := range map[string]*clustertest.Cluster{"STAGING_ID": staging, "PROD_ID": prod} {
				system, err := cluster.Typed.CoreV1().Namespaces().Get(t.Context(), metav1.NamespaceSystem, metav1.GetOptions{})
				if err != nil {
					return err
				}
				env.Setenv(name, string(system.UID))
			}
			env.Values[scriptKey{}] = script{t, staging, namespace}
			env.Setenv("NS", namespace)
			env.Setenv("KUBECONFIG", writeContexts(t, namespace, map[string]*clustertest.Cluster{"stg": staging, "prd": prod, "prd2": prod}))
			return setUp(env)
		},
		Cmds: commands{"exits": exits, "put": put, "staging": in(staging), "prod": in(prod)},
	})
}

// writeContexts returns a kubeconfig with a context for each of some clusters, and the context down.
func writeContexts(t testing.TB, namespace string, clusters map[string]*clustertest.Cluster) string {
	t.Helper()
	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }))
	t.Cleanup(down.Close)
	all := clientcmdapi.NewConfig()
	all.Clusters["down"], all.Contexts["down"] = &clientcmdapi.Cluster{Server: down.URL}, &clientcmdapi.Context{Cluster: "down", Namespace: namespace}
	for name, cluster := range clusters {
		own, err := clientcmd.LoadFromFile(cluster.Kubeconfig)
		if err != nil {
			t.Fatal(err)
		}
		current := own.Contexts[own.CurrentContext]
		all.Clusters[name], all.AuthInfos[name] = own.Clusters[current.Cluster], own.AuthInfos[current.AuthInfo]
		all.Contexts[name] = &clientcmdapi.Context{Cluster: name, AuthInfo: name, Namespace: namespace}
	}
	path := filepath.Join(t.TempDir(), "kubeconfig")
	if err := clientcmd.WriteToFile(*all, path); err != nil {
		t.Fatal(err)
	}
	return path
}

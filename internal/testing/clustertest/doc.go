// Package clustertest gives tests a real control plane, by running
// bin/tend-sandbox. It never reads the user's kubeconfig.
//
// Most tests take a [Cluster.Namespace] of the [Shared] cluster, and their
// package stops that cluster with
//
//	func TestMain(m *testing.M) { os.Exit(clustertest.Main(m)) }
//
// A test whose pods have to run takes [SharedWithPods]. One that stops the
// server, or installs what would disturb others, calls [Start]. One that counts
// requests or injects faults goes through a [Proxy].
//
// It reads three environment variables:
//
//	TEND_SANDBOX         the sandbox binary, in place of bin/tend-sandbox
//	TEND_TEST_APISERVER  a kube-apiserver binary, in place of the built-in one
//	TEND_CORPUS          the directory that [Corpus] returns
package clustertest

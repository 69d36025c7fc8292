package clustertest

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

// Options say what kind of cluster to start.
type Options struct {
	// NoControllers leaves out kube-controller-manager. The cluster starts
	// sooner and stays still, but collects no garbage, never finishes deleting a
	// namespace, and has no rules in the ClusterRoles view, edit and admin.
	NoControllers bool
	// RunPods adds a node that marks pods ready, and those of Jobs succeeded,
	// unless their image has the word fail, hang or nopull. Claims of the default
	// StorageClass bind. docs/sandbox.md has the rules.
	RunPods bool
}

// A Cluster is a control plane with no real nodes. Its fields stay valid over
// a restart, and its methods are safe for concurrent use.
type Cluster struct {
	// Config is the admin's, with no client rate limit. Copy it before changing it.
	Config *rest.Config
	// Kubeconfig is the path of a file that says the same. It exists even while
	// the cluster is stopped.
	Kubeconfig string
	// Typed and Dynamic are the admin's clients. They log no warnings.
	Typed   kubernetes.Interface
	Dynamic dynamic.Interface

	dir     string
	options Options
	shared  bool

	mu      sync.Mutex
	running *sandbox // nil while stopped
}

// Start returns a cluster of the test's own, which is stopped when the test ends.
func Start(t testing.TB, o Options) *Cluster {
	t.Helper()
	skipIfShort(t)
	c, err := newCluster(o)
	if err != nil {
		t.Fatalf("start a cluster: %v", err)
	}
	t.Cleanup(func() {
		if err := c.remove(); err != nil {
			t.Errorf("stop the cluster: %v", err)
		}
	})
	return c
}

func skipIfShort(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs a cluster, which -short goes without")
	}
}

// Stop takes the cluster down, if it is running, and breaks its connections.
func (c *Cluster) Stop(t testing.TB) {
	t.Helper()
	if c.shared {
		t.Fatal("other tests need the shared cluster: use clustertest.Start for one that can be stopped")
	}
	if err := c.stop(); err != nil {
		t.Fatalf("stop the cluster: %v", err)
	}
}

// Restart stops the cluster if it is running, and starts it with the same data,
// port and credentials. It returns when the cluster is ready.
func (c *Cluster) Restart(t testing.TB) {
	t.Helper()
	c.Stop(t)
	c.mu.Lock()
	defer c.mu.Unlock()
	var err error
	if c.running, err = startSandbox(c.dir, c.options); err != nil {
		t.Fatalf("restart the cluster: %v", err)
	}
}

func newCluster(o Options) (*Cluster, error) {
	dir, err := os.MkdirTemp("", "tend-cluster-")
	if err != nil {
		return nil, err
	}
	c := &Cluster{Kubeconfig: filepath.Join(dir, "admin.kubeconfig"), dir: dir, options: o}
	if c.running, err = startSandbox(dir, o); err == nil {
		err = c.connect()
	}
	if err != nil {
		return nil, errors.Join(err, c.remove())
	}
	return c, nil
}

func (c *Cluster) connect() error {
	kubeconfig, err := os.ReadFile(c.running.kubeconfig)
	if err != nil {
		return err
	}
	if err := os.WriteFile(c.Kubeconfig, kubeconfig, 0o600); err != nil {
		return err
	}
	if c.Config, err = clientcmd.RESTConfigFromKubeConfig(kubeconfig); err != nil {
		return err
	}
	c.Config.QPS = -1

	quiet := rest.CopyConfig(c.Config)
	quiet.WarningHandlerWithContext = rest.NoWarnings{}
	if c.Typed, err = kubernetes.NewForConfig(quiet); err != nil {
		return err
	}
	c.Dynamic, err = dynamic.NewForConfig(quiet)
	return err
}

func (c *Cluster) stop() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	s := c.running
	if s == nil {
		return nil
	}
	c.running = nil
	return s.stop()
}

func (c *Cluster) remove() error {
	return errors.Join(c.stop(), os.RemoveAll(c.dir))
}

// IsBefore reports whether the API server is older than a release such as "1.31".
func (c *Cluster) IsBefore(t testing.TB, release string) bool {
	t.Helper()
	server, err := c.Typed.Discovery().ServerVersion()
	if err != nil {
		t.Fatal(err)
	}
	return version.MustParseGeneric(server.GitVersion).LessThan(version.MustParseGeneric(release))
}

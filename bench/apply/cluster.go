package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubetend/tend/bench/internal/sandbox"
)

// A cluster is a running sandbox. The benchmark's own clients are the admin's, and
// so their requests are not counted.
type cluster struct {
	dir      string
	admin    *rest.Config
	typed    kubernetes.Interface
	metadata metadata.Interface
	// token is that of the contenders' account.
	token string
}

// withCluster runs a sandbox on dir for as long as use does.
func (b *bench) withCluster(ctx context.Context, dir string, mode sandbox.Mode, use func(*cluster) error) error {
	return sandbox.Run(ctx, b.sandbox, dir, mode, func(admin *rest.Config) error {
		typed, typedErr := kubernetes.NewForConfig(admin)
		meta, metaErr := metadata.NewForConfig(admin)
		if err := errors.Join(typedErr, metaErr); err != nil {
			return err
		}
		c := &cluster{dir: dir, admin: admin, typed: typed, metadata: meta}
		if err := c.openAccount(ctx); err != nil {
			return fmt.Errorf("make the contenders' account: %w", err)
		}
		if err := c.route(admin.Host); err != nil {
			return err
		}
		return use(c)
	})
}

// withNewCluster removes the sandbox afterwards, unless its logs are needed.
func (b *bench) withNewCluster(ctx context.Context, mode sandbox.Mode, use func(*cluster) error) error {
	dir, err := os.MkdirTemp(b.dir, "sandbox-")
	if err != nil {
		return err
	}
	if err := b.withCluster(ctx, dir, mode, use); err != nil || dir == b.populated {
		return err
	}
	return os.RemoveAll(dir)
}

// kubeconfig is the contenders' file.
func (c *cluster) kubeconfig() string { return filepath.Join(c.dir, "contender.kubeconfig") }

// route has the contenders reach the server at this URL.
func (c *cluster) route(server string) error {
	return clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{account: {Server: server, CertificateAuthorityData: c.admin.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{account: {Token: c.token}},
		Contexts:       map[string]*clientcmdapi.Context{account: {Cluster: account, AuthInfo: account}},
		CurrentContext: account,
	}, c.kubeconfig())
}

// check fails unless every object of the set is there, with the last change.
func (c *cluster) check(ctx context.Context, s *set) error {
	names := map[collection]sets.Set[string]{}
	for _, o := range s.objects {
		if names[o.collection] == nil {
			list, err := c.metadata.Resource(o.resource).Namespace(o.namespace).List(ctx, metav1.ListOptions{})
			if err != nil {
				return fmt.Errorf("list %s: %w", o.resource.Resource, err)
			}
			names[o.collection] = sets.New[string]()
			for _, item := range list.Items {
				names[o.collection].Insert(item.Name)
			}
		}
		if !names[o.collection].Has(o.name) {
			return fmt.Errorf("%s is not in the cluster", o.path())
		}
	}
	if s.chart != "" {
		return c.checkValue(ctx, s)
	}
	o := s.configMaps[0]
	live, err := c.typed.CoreV1().ConfigMaps(o.namespace).Get(ctx, o.name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	if got, want := live.Data[revisionKey], revision(s.changes); got != want {
		return fmt.Errorf("%s has the revision %q, and its file %q", o.path(), got, want)
	}
	return nil
}

// awaitKinds returns once discovery shows every resource of the set.
func (c *cluster) awaitKinds(ctx context.Context, s *set) error {
	return await(ctx, "the set's kinds", func(context.Context) (bool, error) {
		_, lists, err := c.typed.Discovery().ServerGroupsAndResources()
		served := sets.New[string]()
		for _, list := range lists {
			for _, resource := range list.APIResources {
				served.Insert(list.GroupVersion + "/" + resource.Name)
			}
		}
		for _, o := range s.objects {
			if !served.Has(o.resource.GroupVersion().String() + "/" + o.resource.Resource) {
				return false, err
			}
		}
		return true, nil
	})
}

func await(ctx context.Context, what string, done wait.ConditionWithContextFunc) error {
	if err := wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, time.Minute, true, done); err != nil {
		return fmt.Errorf("wait for %s: %w", what, err)
	}
	return nil
}

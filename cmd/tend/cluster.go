package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	_ "k8s.io/client-go/plugin/pkg/client/auth" // the auth providers that kubectl knows
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/kubeconfig"
	"github.com/kubetend/tend/kube"
)

// clusterFlags say which cluster to use, and as whom, the way kubectl's do.
type clusterFlags struct {
	kubeconfig, context, namespace string
	user                           string
	groups                         []string
	// stdinTaken, if set, is why a credential plugin may not ask questions.
	stdinTaken string
	// inUse is the context that was loaded. It is empty for a pod's own account.
	inUse string
	// server is the address of the cluster that was loaded.
	server string
}

func (a *app) addClusterFlags(root *cobra.Command) {
	f, flags := &a.cluster, root.PersistentFlags()
	flags.StringVar(&f.kubeconfig, "kubeconfig", "", "`file` to use in place of $KUBECONFIG or ~/.kube/config")
	flags.StringVar(&f.context, "context", "", "`name` of the kubeconfig context to use")
	flags.StringVarP(&f.namespace, "namespace", "n", "", "`name` of the set's namespace, which is also that of objects that name none")
	flags.StringVar(&f.user, "as", "", "`user` to impersonate")
	flags.StringArrayVar(&f.groups, "as-group", nil, "`group` to impersonate; may be repeated")
	completeFlag(root, "kubeconfig", completeFiles)
	completeFlag(root, "context", a.completeContext)
	completeFlag(root, "namespace", a.completeNamespace)
	root.PersistentPreRunE = func(*cobra.Command, []string) error { return f.validate() }
}

func (f *clusterFlags) validate() error {
	if len(f.groups) > 0 && f.user == "" {
		return errors.New("--as-group needs --as")
	}
	return apply.Set{Name: "any", Namespace: f.namespace}.Validate()
}

// connect returns a client, and the namespace that is in effect.
func (f *clusterFlags) connect() (*kube.Client, string, error) {
	loader := f.loader()
	config, namespace, err := kubeconfig.Load(loader)
	if clientcmd.IsEmptyConfig(err) {
		return nil, "", noCluster(loader)
	} else if err != nil {
		return nil, "", fmt.Errorf("kubeconfig: %w", err)
	}

	if raw, err := loader.RawConfig(); err == nil {
		f.inUse = cmp.Or(f.context, raw.CurrentContext)
	}

	// As an override, this would be dropped inside a cluster, and the call would
	// go ahead with the pod's own rights.
	if f.user != "" {
		config.Impersonate = rest.ImpersonationConfig{UserName: f.user, Groups: f.groups}
	}
	if plugin := config.ExecProvider; plugin != nil && f.stdinTaken != "" {
		plugin.StdinUnavailable, plugin.StdinUnavailableMessage = true, f.stdinTaken
	}
	if address, _, err := rest.DefaultServerUrlFor(config); err == nil {
		f.server = address.Host
	}
	config.UserAgent = "tend/" + currentBuild().Version
	client, err := kube.Connect(config, kube.Options{})
	return client, namespace, err
}

func (f *clusterFlags) loader() clientcmd.ClientConfig {
	return kubeconfig.Options{Path: f.kubeconfig, Context: f.context, Namespace: f.namespace}.Loader()
}

// noCluster says why the kubeconfig leads to no cluster.
func noCluster(loader clientcmd.ClientConfig) error {
	if raw, err := loader.RawConfig(); err == nil && len(raw.Contexts) > 0 {
		return errors.New("the kubeconfig has no current context with a cluster; choose one with --context NAME")
	}
	files := strings.Join(loader.ConfigAccess().GetLoadingPrecedence(), " or ")
	return fmt.Errorf("no kubeconfig with a cluster at %s; give one with --kubeconfig FILE or the variable KUBECONFIG", files)
}

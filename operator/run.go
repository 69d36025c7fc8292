package operator

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"

	"github.com/prometheus/client_golang/prometheus"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/kubeconfig"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/internal/controller"
	"github.com/kubetend/tend/operator/internal/rbac"
	"github.com/kubetend/tend/operator/internal/shard"
	"github.com/kubetend/tend/operator/internal/spec"
	"github.com/kubetend/tend/operator/internal/webhook"
)

const defaultWorkers = 8

// Config is what the controllers of an operator share.
type Config struct {
	// Name is required, and is a DNS label. It names the operator's field manager,
	// finalizer, Lease and RBAC, and is part of the marks on its children. So an
	// operator that is renamed no longer knows them.
	Name string

	// Client is by default that of the kubeconfig, found as kubectl finds it, or
	// of the pod that the program runs in.
	Client *kube.Client
	// Namespace is where the Lease and the ServiceAccount are. It is by default
	// that of the kubeconfig or the pod, and with a Client "default".
	Namespace string
	// Confined has the operator see nothing in any other namespace.
	Confined bool

	// Workers is how many parents each controller works on at once, 8 by default.
	Workers int
	// Shards, if it is more than one, divides the parents by their names into so many parts, at most 64,
	// which the replicas share. Otherwise one replica does all the work, and the others stand by.
	Shards int
	// Listen is the address of /healthz, /readyz and /metrics, or empty for none.
	Listen string
	// Log gets a line for each change and each new fault, and none at rest. Nil
	// discards them. Lines that its handler is too slow for, or fails to write, are
	// dropped and counted.
	Log *slog.Logger

	// WebhookURL is where the API server reaches the webhooks, as https://HOST:PORT. The
	// host NAME.NAMESPACE.svc means that Service. Without it the API server must be on
	// this machine. Webhooks that are not behind a Service are removed when [Run] returns.
	WebhookURL string
	// WebhookListen is the address that they are served on: by default the port of
	// WebhookURL, :9443 behind a Service, and else a free port on loopback.
	WebhookListen string
	// Deploy has [Manifests] return what runs the operator too.
	Deploy *Deployment

	// Metrics are served beside tend's own.
	Metrics []prometheus.Collector
	// Flags, if set, is called by [Main] to define the program's own flags, before it parses any.
	Flags func(*flag.FlagSet)

	// Rules are added to the RBAC of [Manifests]: what [Scope.Client] needs, and the
	// rights that Roles among the children grant.
	Rules []rbacv1.PolicyRule
}

func (c Config) validate() error {
	const rule = "use at most 63 lower-case letters, digits and inner dashes"
	switch {
	case len(validation.IsDNS1123Label(c.Name)) > 0:
		return fmt.Errorf("%q cannot be the Name of an operator; %s", c.Name, rule)
	case c.Namespace != "" && len(validation.IsDNS1123Label(c.Namespace)) > 0:
		return fmt.Errorf("%q cannot name a namespace; %s", c.Namespace, rule)
	case c.Workers < 0:
		return fmt.Errorf("there cannot be %d workers", c.Workers)
	case c.Shards < 0 || c.Shards > shard.Max:
		return fmt.Errorf("there cannot be %d shards; use at most %d", c.Shards, shard.Max)
	}
	return webhook.CheckURL(c.WebhookURL)
}

// newOperator checks a config and its runners.
func newOperator(config Config, runners []Runner) (*spec.Operator, error) {
	if err := config.validate(); err != nil {
		return nil, err
	}
	o := &spec.Operator{
		Name: config.Name, Namespace: config.Namespace, Confined: config.Confined,
		Workers: cmp.Or(config.Workers, defaultWorkers), Shards: config.Shards, Rules: config.Rules,
		WebhookURL: config.WebhookURL, WebhookListen: config.WebhookListen,
	}
	for _, runner := range runners {
		p, err := runner.part()
		if err != nil {
			return nil, err
		}
		if err := o.Add(p); err != nil {
			return nil, err
		}
	}
	if len(o.Controllers) == 0 {
		return nil, errors.New("an operator needs a controller")
	}
	return o, webhook.Check(o)
}

// Run installs the CRDs and, whenever this replica holds the operator's Lease, runs
// the controllers, until ctx ends. They share their caches.
//
// It fails for a wrong call, and if a CRD or a webhook cannot be installed. Whatever else goes
// wrong it logs and tries again, with backoff. If a controller is stuck for three
// minutes, /healthz fails and it gives up the Lease. When it returns, its Lease is
// free and its goroutines have ended, but for any that is stuck.
func Run(ctx context.Context, config Config, runners ...Runner) error {
	o, err := newOperator(config, runners)
	if err != nil {
		return err
	}
	if config.Client == nil {
		if err := config.connect(kubeconfig.Options{}); err != nil {
			return err
		}
	}
	o.Namespace = cmp.Or(config.Namespace, metav1.NamespaceDefault)
	hooks := webhook.NewServer(o, (*conn.Conn)(config.Client))
	d := daemon.New((*conn.Conn)(config.Client), daemon.Options{
		Name: o.Name, Set: o.Namespace + "/" + o.Name, Listen: config.Listen, Log: config.Log, Ready: hooks.Readiness(),
	})
	if err := d.Register(config.Metrics...); err != nil {
		return err
	}
	m := controller.NewManager(o, config.Client, d)
	m.Webhooks = hooks
	return d.Run(ctx, func(ctx context.Context) error { return hooks.Run(ctx, d, m.Run) })
}

// Manifests returns what a cluster needs to run an operator: its CRDs, a ServiceAccount
// of its name with the least rights that it needs and, with [Config.Deploy], its pods.
//
// It asks no server. So it takes a custom kind that the operator does not define
// to be namespaced, and to have the regular English plural; [Config.Rules] can
// make up for one that is not.
func Manifests(config Config, runners ...Runner) ([]kube.Object, error) {
	o, err := newOperator(config, runners)
	if err != nil {
		return nil, err
	}
	o.Namespace = cmp.Or(o.Namespace, metav1.NamespaceDefault)
	webhook.ConvertByService(o)
	var objects []kube.Object
	for _, d := range o.CRDs {
		objects = append(objects, d)
	}
	return config.withDeployment(o, append(objects, rbac.Objects(o)...))
}

// connect sets the client and the namespace from a kubeconfig.
func (c *Config) connect(cluster kubeconfig.Options) error {
	cluster.Namespace = c.Namespace
	rest, namespace, err := kubeconfig.Load(cluster.Loader())
	if clientcmd.IsEmptyConfig(err) {
		return errors.New("no cluster is configured; set KUBECONFIG, or run in a pod")
	} else if err != nil {
		return fmt.Errorf("read the kubeconfig: %w", err)
	}
	c.Namespace = namespace
	c.Client, err = kube.Connect(rest, kube.Options{UserAgent: c.Name})
	return err
}

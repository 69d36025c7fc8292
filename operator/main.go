package operator

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/kubeconfig"
	"github.com/kubetend/tend/operator/internal/call"
)

const usage = `Usage: %s [COMMAND] [FLAGS]

Commands:
  run    run the operator until it is stopped (the default)
  crd    print its CRDs, which run installs by itself
  rbac   print a ServiceAccount with the least rights that it needs
  deploy print all that runs it in a cluster, with the flags given; see deploy -h

Flags:
`

// Main is the whole main function of an operator: it reads the command line, calls
// [Run] until a signal comes or prints from [Manifests], and exits. The flags
// override config; -h lists them. Unless config has a Log, it logs to stderr.
// Unless GOGC is set, it collects garbage when the heap has grown by 8 MiB, or a fifth if that is more.
func Main(config Config, runners ...Runner) {
	daemon.FollowHeap()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal kills.
	os.Exit(command{os.Stdout, os.Stderr, config, runners}.run(ctx, os.Args[1:]))
}

type command struct {
	stdout, stderr io.Writer
	config         Config
	runners        []Runner
}

// run returns the exit code: 1 for a failure, and 2 for a wrong call.
func (c command) run(ctx context.Context, args []string) int {
	var cluster kubeconfig.Options
	flags := c.flags(&c.config, &cluster)
	verb, err := parse(flags, args)
	if verb == "deploy" {
		c.config.Deploy, err = parseDeploy(flags, args, c.config.Deploy)
	} else {
		c.config.Deploy = nil
	}
	if errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	if err := c.config.validate(); err != nil {
		c.complain(err)
		return 2
	}
	if verb == "run" {
		err = c.operate(ctx, cluster)
	} else {
		err = c.print(verb == "crd")
	}
	if err != nil {
		c.complain(err)
		return 1
	}
	return 0
}

func (c command) complain(err error) {
	fmt.Fprintf(c.stderr, "%s: %v\n", cmp.Or(c.config.Name, "operator"), err)
}

func (c command) flags(config *Config, cluster *kubeconfig.Options) *flag.FlagSet {
	flags := flag.NewFlagSet(config.Name, flag.ContinueOnError)
	flags.SetOutput(c.stderr)
	flags.Usage = func() {
		fmt.Fprintf(c.stderr, usage, config.Name)
		flags.PrintDefaults()
	}
	flags.StringVar(&cluster.Path, "kubeconfig", "", "the kubeconfig `file`, in place of $KUBECONFIG")
	flags.StringVar(&cluster.Context, "context", "", "the `name` of a context in the kubeconfig")
	flags.StringVar(&config.Namespace, "namespace", config.Namespace, "the `name` of the namespace with the Lease and the ServiceAccount")
	flags.BoolVar(&config.Confined, "confined", config.Confined, "see nothing in any other namespace")
	flags.IntVar(&config.Workers, "workers", cmp.Or(config.Workers, defaultWorkers), "how many parents each controller works on at once")
	flags.IntVar(&config.Shards, "shards", config.Shards, "into how many parts to divide the parents, for the replicas to share")
	flags.StringVar(&config.Listen, "listen", config.Listen, "the `address` of /healthz, /readyz and /metrics")
	flags.StringVar(&config.WebhookURL, "webhook-url", config.WebhookURL, "the `URL` by which the API server reaches the webhooks, if it is not on this machine")
	flags.StringVar(&config.WebhookListen, "webhook-listen", config.WebhookListen, "the `address` that the webhooks are served on")
	config.Log = cmp.Or(config.Log, slog.New(slog.NewTextHandler(c.stderr, nil)))
	flags.Func("log-format", "the `format` of the log: text or json", func(format string) error {
		switch format {
		case "text":
			config.Log = slog.New(slog.NewTextHandler(c.stderr, nil))
		case "json":
			config.Log = slog.New(slog.NewJSONHandler(c.stderr, nil))
		default:
			return errors.New("use text or json")
		}
		return nil
	})
	if config.Flags != nil {
		config.Flags(flags)
	}
	return flags
}

// parse takes flags before and after the command, and has reported its error.
func parse(flags *flag.FlagSet, args []string) (verb string, err error) {
	if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
		return "run", err
	}
	if verb = flags.Arg(0); verb == "deploy" {
		return verb, nil // It has flags of its own.
	}
	if err := flags.Parse(flags.Args()[1:]); err != nil {
		return "", err
	}
	switch {
	case verb != "run" && verb != "crd" && verb != "rbac":
		err = fmt.Errorf("unknown command %q", verb)
	case flags.NArg() > 0:
		err = fmt.Errorf("%s takes no argument, but was given %q", verb, flags.Arg(0))
	default:
		return verb, nil
	}
	fmt.Fprintln(flags.Output(), err)
	flags.Usage()
	return "", err
}

func (c command) operate(ctx context.Context, cluster kubeconfig.Options) error {
	daemon.SurviveBrokenPipe()
	if c.config.Client == nil || cluster != (kubeconfig.Options{}) {
		if err := c.config.connect(cluster); err != nil {
			return err
		}
	}
	return Run(ctx, c.config, c.runners...)
}

// print prints the CRDs, or all but them.
func (c command) print(crds bool) error {
	objects, err := Manifests(c.config, c.runners...)
	if err != nil {
		return err
	}
	for _, object := range objects {
		if _, isCRD := object.(*apiextensionsv1.CustomResourceDefinition); isCRD != crds {
			continue
		}
		tree, err := call.Written(object, object.GetObjectKind().GroupVersionKind())
		if err != nil {
			return err
		}
		data, err := yaml.Marshal(tree)
		if err != nil {
			return fmt.Errorf("encode %s: %w", object.GetName(), err)
		}
		if _, err := fmt.Fprintf(c.stdout, "---\n%s", data); err != nil {
			return err
		}
	}
	return nil
}

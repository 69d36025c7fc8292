// Cache measures tend's cache against client-go's informer, and prints a Markdown
// table. Run it with make bench-cache, and see its flags with BENCHFLAGS=-h.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"k8s.io/client-go/rest"

	"github.com/kubetend/tend/bench/cache/internal/contender"
	"github.com/kubetend/tend/bench/internal/table"
)

// A scenario measures some rows on a cluster that holds the data set it is listed under.
type scenario struct {
	name    string
	measure func(context.Context, *bench, *rest.Config) error
}

// A stage is one run of the sandbox.
type stage struct {
	data      func(objects int) dataset
	scenarios []scenario
}

func stages() []stage {
	return []stage{
		{alike.dataset, []scenario{
			{"sync", alike.sync}, {"relist", alike.relist}, {"update", alike.update}, {"read", alike.read},
		}},
		{unlike.dataset, []scenario{
			{"sync-unlike", unlike.sync}, {"relist-unlike", unlike.relist}, {"update-unlike", unlike.update}, {"read-unlike", unlike.read},
		}},
		{databases, []scenario{{"custom", measureCustom}}},
		{secrets, []scenario{{"secrets", measureSecrets}}},
		{nothing, []scenario{{"replay", measureReplay}, {"scale", measureScale}, {"churn", measureChurn}, {"keep", measureKeep}}},
	}
}

type options struct {
	scenarios                      []string
	objects, rounds                int
	updates, replayed, most, churn int
	compression                    bool
	sandbox, data, profiles        string
	timeout                        time.Duration
}

func parseFlags() (options, error) {
	var all []string
	for _, stage := range stages() {
		for _, s := range stage.scenarios {
			all = append(all, s.name)
		}
	}
	var o options
	chosen := flag.String("scenarios", strings.Join(all, ","), "what to measure")
	flag.IntVar(&o.objects, "objects", 10_000, "objects in each cache")
	flag.IntVar(&o.rounds, "rounds", 3, "rounds of which to take the median")
	flag.IntVar(&o.updates, "updates", 1000, "real updates in a round of update")
	flag.IntVar(&o.replayed, "replayed", 30_000, "updates in a round of replay")
	flag.IntVar(&o.most, "scale", 100_000, "pods at the last step of scale; keep has half as many again")
	flag.IntVar(&o.churn, "churn", 300_000, "events in churn")
	flag.BoolVar(&o.compression, "compression", true, "let the server compress, as a rest.Config does by default")
	flag.StringVar(&o.sandbox, "sandbox", "bin/tend-sandbox", "the sandbox's `binary`")
	flag.StringVar(&o.data, "data", "", "keep the loaded sandboxes in this `directory`, and reuse those that are there")
	flag.StringVar(&o.profiles, "cpuprofile", "", "write a CPU profile of each tend process to this `directory`")
	flag.DurationVar(&o.timeout, "timeout", 15*time.Minute, "the limit for one scenario, or one load")
	flag.Parse()

	o.scenarios = strings.Split(*chosen, ",")
	for _, name := range o.scenarios {
		if !slices.Contains(all, name) {
			return o, fmt.Errorf("unknown scenario %q: choose among %s", name, strings.Join(all, ", "))
		}
	}
	switch {
	case flag.NArg() > 0:
		return o, fmt.Errorf("unexpected argument %q", flag.Arg(0))
	case min(o.objects, o.most, o.churn) < 100:
		return o, errors.New("-objects, -scale and -churn must be at least 100")
	case min(o.rounds, o.updates, o.replayed) < 1:
		return o, errors.New("-rounds, -updates and -replayed must be at least 1")
	}
	return o, nil
}

func main() {
	log.SetFlags(log.Ltime)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	if slices.Equal(os.Args[1:], []string{contender.Command}) {
		return contender.Serve(context.Background(), os.Stdin, os.Stdout)
	}
	o, err := parseFlags()
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if o.data == "" {
		if o.data, err = os.MkdirTemp("", "tend-bench-"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(o.data)) }()
	}
	if o.profiles != "" {
		if err := os.MkdirAll(o.profiles, 0o755); err != nil {
			return err
		}
	}

	b := &bench{options: o}
	for _, stage := range stages() {
		if err := b.perform(ctx, stage); err != nil {
			return err
		}
	}
	fmt.Printf("%s\nMedians, with %d objects unless a row says otherwise. Compression allowed: %t.\n%s.\n",
		b.table.Markdown(string(contender.ClientGo)), o.objects, o.compression, table.Hardware(ctx))
	return nil
}

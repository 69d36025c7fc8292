// Command tend-sandbox runs a real Kubernetes control plane: etcd,
// kube-apiserver and kube-controller-manager, in one program. It has no nodes,
// or with --run-pods one that only pretends to run its pods.
//
//	tend-sandbox --dir DIR [--no-controllers] [--run-pods] [--kube-apiserver PATH]
//
// Once the cluster is ready it writes DIR/kubeconfig and prints that path. It
// runs until it gets a signal or its parent dies. Started again on DIR, it has
// the same data, port and credentials.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"
)

type options struct {
	dir           string
	noControllers bool
	runPods       bool
	// apiServer and controllerManager are other binaries; empty for the built-in ones.
	apiServer, controllerManager string
}

func main() {
	if run := component(os.Args[0]); run != nil {
		os.Exit(run())
	}
	if err := supervise(parseFlags()); err != nil {
		fmt.Fprintln(os.Stderr, "tend-sandbox:", err)
		os.Exit(1)
	}
}

func parseFlags() options {
	var o options
	// The global flag set is crowded with the flags of Kubernetes' dependencies.
	flags := flag.NewFlagSet("tend-sandbox", flag.ExitOnError)
	flags.StringVar(&o.dir, "dir", "", "keep the data, the logs and the kubeconfig in `DIR` (required)")
	flags.BoolVar(&o.noControllers, "no-controllers", false, "do not run kube-controller-manager")
	flags.BoolVar(&o.runPods, "run-pods", false, "add a node that marks pods ready or done, unless their image has the word fail, hang or nopull")
	flags.StringVar(&o.apiServer, "kube-apiserver", "", "run the kube-apiserver at `PATH`, 1.30 or later, and the kube-controller-manager beside it, in place of the built-in ones")
	flags.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: tend-sandbox --dir DIR [--no-controllers] [--run-pods] [--kube-apiserver PATH]")
		flags.PrintDefaults()
	}
	_ = flags.Parse(os.Args[1:]) // exits on error
	if o.dir == "" || flags.NArg() > 0 {
		flags.Usage()
		os.Exit(2)
	}
	return o
}

// supervise runs the control plane until a signal comes or the parent dies.
// Neither is an error, even if the cluster was not yet ready.
func supervise(o options) error {
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	parent := os.Getppid()
	watched := make(chan struct{})
	go func() {
		defer close(watched)
		defer stop()
		awaitOrphaned(ctx, parent)
	}()
	defer func() {
		stop()
		<-watched
	}()

	err := runControlPlane(ctx, o)
	if stopped := context.Cause(ctx); stopped != nil && errors.Is(err, stopped) {
		return nil
	}
	return err
}

// stopSignals leaves out those that the parent chose to have ignored. A script
// does so for its background jobs, so that on Ctrl-C it can stop them last.
func stopSignals() []os.Signal {
	return append(slices.DeleteFunc([]os.Signal{syscall.SIGINT, syscall.SIGHUP}, signal.Ignored), syscall.SIGTERM)
}

// awaitOrphaned returns when parent has died or ctx has ended. It polls because
// Linux's parent-death signal has no counterpart on macOS, and also fires when
// only the thread that started this process ends.
func awaitOrphaned(ctx context.Context, parent int) {
	tick := time.NewTicker(250 * time.Millisecond)
	defer tick.Stop()
	for os.Getppid() == parent {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
	}
}

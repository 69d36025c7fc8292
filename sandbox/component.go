package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	_ "time/tzdata" // the time zones of CronJobs

	"github.com/spf13/cobra"
	"k8s.io/component-base/cli"
	apiserver "k8s.io/kubernetes/cmd/kube-apiserver/app"
	controllermanager "k8s.io/kubernetes/cmd/kube-controller-manager/app"
)

// The Kubernetes components hold global state, so each needs a process of its
// own: this program, run again under one of these names. The name is also what
// a component calls itself in managedFields.
const (
	apiServerName         = "kube-apiserver"
	controllerManagerName = "kube-controller-manager"
	kubeletName           = "kubelet"
	keeperName            = "tend-sandbox-keeper"
)

// component returns the main function of the component with that name, or nil.
//
// A component's standard input is its lifeline. Only the supervisor holds the
// other end, so the input ends when the supervisor closes it or dies in any way.
// The component then exits at once: all its state is in etcd, and a graceful
// shutdown would wait a minute for every open watch.
func component(name string) func() int {
	switch name {
	case apiServerName:
		return func() int { return runBuiltIn(apiserver.NewAPIServerCommand()) }
	case controllerManagerName:
		return func() int { return runBuiltIn(controllermanager.NewControllerManagerCommand()) }
	case kubeletName:
		return func() int { return runKubelet(os.Args[1]) }
	case keeperName:
		return func() int { return runExternal(os.Args[1], os.Args[2:]) }
	}
	return nil
}

func runBuiltIn(cmd *cobra.Command) int {
	onLifelineEnd(func() { os.Exit(0) })
	return cli.Run(cmd)
}

// runExternal minds the lifeline for a program that knows nothing of it.
func runExternal(path string, args []string) int {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	onLifelineEnd(cancel)

	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil && ctx.Err() == nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", path, err)
		return 1
	}
	return 0
}

func onLifelineEnd(f func()) {
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // an error ends the lifeline too
		f()
	}()
}

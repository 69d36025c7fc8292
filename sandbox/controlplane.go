package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"os/exec"
	"path/filepath"
)

// runControlPlane runs the sandbox until ctx ends or a component fails, and
// returns the cause.
func runControlPlane(ctx context.Context, o options) error {
	if o.apiServer != "" {
		path, err := exec.LookPath(o.apiServer)
		if err != nil {
			return fmt.Errorf("--kube-apiserver: %w", err)
		}
		// The working directory is about to change.
		if o.apiServer, err = filepath.Abs(path); err != nil {
			return err
		}
		// Controllers that are newer than their server wait for APIs that it lacks.
		if path, err := exec.LookPath(filepath.Join(filepath.Dir(o.apiServer), controllerManagerName)); err == nil {
			o.controllerManager = path
		}
	}
	dir, err := enterDirectory(o.dir)
	if err != nil {
		return err
	}
	defer dir.release()
	if err := ensureCredentials(); err != nil {
		return fmt.Errorf("make credentials: %w", err)
	}

	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	// Deferred, so that it stops last: the API server hangs without it.
	stopEtcd, err := startEtcd(ctx, dir, fail)
	if err != nil {
		return err
	}
	defer stopEtcd()

	port, err := savedPort()
	if err != nil {
		return err
	}
	if port != 0 {
		return serve(ctx, o, dir, port)
	}
	// Another program may take a free port before the API server binds it.
	const attempts = 5
	for range attempts {
		if port, err = freePort(ctx); err != nil {
			break
		}
		if err = serve(ctx, o, dir, port); !lostPort(err) {
			break
		}
	}
	return err
}

// serve runs the Kubernetes components until ctx ends or one of them exits, and
// returns the cause. DIR/kubeconfig exists for as long as they are ready.
func serve(ctx context.Context, o options, dir *directory, port int) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	kubeconfig, err := adminKubeconfig(port)
	if err != nil {
		return err
	}
	client, err := newClient(kubeconfig)
	if err != nil {
		return err
	}

	apiServer, err := startProcess(dir, apiServerName, apiServerCommand(o, port), fail)
	if err != nil {
		return err
	}
	defer apiServer.stop()
	if err := await(ctx, client, apiServerReady); err != nil {
		return err
	}
	if err := savePort(port); err != nil {
		return err
	}

	if err := writeWhole(controllersKubeconfig, kubeconfig); err != nil {
		return err
	}
	if !o.noControllers {
		controllers, err := startProcess(dir, controllerManagerName, controllerManagerCommand(o), fail)
		if err != nil {
			return err
		}
		defer controllers.stop()
		if err := await(ctx, client, controllersReady); err != nil {
			return err
		}
	}

	if o.runPods {
		bootID := rand.Text()
		kubelet, err := startProcess(dir, kubeletName, []string{kubeletName, bootID}, fail)
		if err != nil {
			return err
		}
		defer kubelet.stop()
		if err := await(ctx, client, nodeReady(bootID)); err != nil {
			return err
		}
	}

	if err := writeWhole(dir.kubeconfig(), kubeconfig); err != nil {
		return err
	}
	fmt.Println(dir.kubeconfig())
	<-ctx.Done()
	if err := dir.removeKubeconfig(); err != nil {
		return err
	}
	return context.Cause(ctx)
}

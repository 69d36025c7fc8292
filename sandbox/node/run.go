package node

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"sync"

	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
)

// Options say how to run the node. All are required.
type Options struct {
	// Client is an admin's, with no rate limit.
	Client kubernetes.Interface
	// TLS is for the port on which the API server asks for logs.
	TLS *tls.Config
	// BootID tells this run from earlier ones on the same cluster. See [Ready].
	BootID string
}

// Run registers the node, and serves its pods and claims until ctx ends or the
// log server fails. It returns the cause.
func Run(ctx context.Context, o Options) error {
	factory := informers.NewSharedInformerFactory(o.Client, 0)
	defer factory.Shutdown()
	var running sync.WaitGroup
	defer running.Wait()
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(address, "0"))
	if err != nil {
		return fmt.Errorf("listen for log requests: %w", err)
	}
	running.Go(func() { fail(serveLogs(ctx, o.Client, tls.NewListener(listener, o.TLS))) })

	if err := createStorageClass(ctx, o.Client); err != nil {
		return fmt.Errorf("create the StorageClass %s: %w", storageClass, err)
	}
	core := factory.Core().V1()
	pods := kubelet{client: o.Client, pods: core.Pods().Lister(), nodes: core.Nodes().Lister()}
	volumes := provisioner{client: o.Client}
	loops := []*loop{
		newLoop(core.Pods().Informer(), pods.sync).
			alsoOn(core.Secrets().Informer(), pods.waitingOn).
			alsoOn(core.ConfigMaps().Informer(), pods.waitingOn).
			alsoOn(core.PersistentVolumeClaims().Informer(), pods.waitingOn).
			alsoOn(core.Nodes().Informer(), pods.waitingOn),
		newLoop(core.PersistentVolumeClaims().Informer(), volumes.provision),
		newLoop(core.PersistentVolumes().Informer(), volumes.reclaim),
	}
	factory.Start(ctx.Done())
	factory.WaitForCacheSync(ctx.Done())
	for _, l := range loops {
		running.Go(func() { l.run(ctx) })
	}

	if err := register(ctx, o.Client, o.BootID, listener.Addr().(*net.TCPAddr).Port); err != nil {
		return fmt.Errorf("register the node %s: %w", name, err)
	}
	<-ctx.Done()
	return context.Cause(ctx)
}

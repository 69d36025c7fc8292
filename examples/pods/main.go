// Pods prints each change of a pod's phase, in the cluster that kubectl would use.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/signal"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubetend/tend/cache"
	"github.com/kubetend/tend/kube"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, nil).ClientConfig()
	check(err)
	client, err := kube.Connect(config, kube.Options{})
	check(err)

	pods := cache.New(client, kube.Query{}, cache.Options[*corev1.Pod]{
		Health: func(h cache.Health) {
			if h.State == cache.Failed {
				log.Println("trying again:", h.Err)
			}
		},
	})
	var wg sync.WaitGroup
	defer wg.Wait()
	wg.Go(func() { check(pods.Run(ctx)) })
	check(pods.Synced(ctx))

	for change := range pods.Changes(ctx) {
		switch change.Type {
		case cache.Synced:
			fmt.Println(pods.Len(), "pods")
		case cache.Modified:
			was, err := change.Old()
			check(err)
			is, err := change.New()
			check(err)
			if is.Status.Phase != was.Status.Phase {
				fmt.Println(is.Namespace, is.Name, was.Status.Phase, "->", is.Status.Phase)
			}
		}
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

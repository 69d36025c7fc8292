// Demo adds a key to a ConfigMap of examples/platform as kubectl edit would, so that make demo
// has drift to show on a machine without kubectl. Its argument is a kubeconfig.
package main

import (
	"context"
	"errors"
	"log"
	"os"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubetend/tend/kube"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New("give the path of a kubeconfig")
	}
	config, err := clientcmd.BuildConfigFromFlags("", args[0])
	if err != nil {
		return err
	}
	// The server takes the user agent for the field manager.
	config.UserAgent = "kubectl-edit"
	client, err := kube.Connect(config, kube.Options{})
	if err != nil {
		return err
	}
	_, err = kube.Update(context.Background(), client, kube.Ref{Namespace: "web", Name: "shop"}, func(settings *corev1.ConfigMap) error {
		settings.Data["DEBUG"] = "true"
		return nil
	})
	return err
}

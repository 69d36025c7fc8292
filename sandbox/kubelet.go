package main

import (
	"context"
	"crypto/tls"
	"fmt"
	"os"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/util/cert"

	"github.com/kubetend/tend/sandbox/node"
)

// runKubelet is the main function of the component that --run-pods adds.
func runKubelet(bootID string) int {
	onLifelineEnd(func() { os.Exit(0) })
	o, err := nodeOptions(bootID)
	if err == nil {
		err = node.Run(context.Background(), o)
	}
	fmt.Fprintln(os.Stderr, err)
	return 1
}

// nodeOptions borrows the admin's and the API server's credentials. The key of
// the authority is not kept, so a directory that was first used without
// --run-pods could get no others.
func nodeOptions(bootID string) (node.Options, error) {
	config, err := clientcmd.BuildConfigFromFlags("", controllersKubeconfig)
	if err != nil {
		return node.Options{}, err
	}
	config.QPS = -1
	config.ContentType = runtime.ContentTypeProtobuf
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		return node.Options{}, err
	}
	serving, err := tls.LoadX509KeyPair(servingCert, servingKey)
	if err != nil {
		return node.Options{}, err
	}
	authority, err := cert.NewPool(caCert)
	if err != nil {
		return node.Options{}, err
	}
	return node.Options{
		Client: client,
		TLS:    &tls.Config{Certificates: []tls.Certificate{serving}, ClientCAs: authority, ClientAuth: tls.RequireAndVerifyClientCert},
		BootID: bootID,
	}, nil
}

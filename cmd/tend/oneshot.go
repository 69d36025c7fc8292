package main

import (
	"context"
	"fmt"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/kube"
)

// A target is what a one-shot command works on.
type target struct {
	client   *kube.Client
	set      apply.Set
	deadline *deadline
}

// oneShot connects, and runs work on the named set within --timeout.
func oneShot[R any](ctx context.Context, a *app, name string, work func(context.Context, target) (R, error)) (R, error) {
	client, namespace, err := a.cluster.connect()
	if err != nil {
		var none R
		return none, err
	}
	ctx, deadline, cancel := withDeadline(ctx, a.timeout)
	defer cancel()
	result, err := work(ctx, target{client, apply.Set{Name: name, Namespace: namespace}, deadline})
	return result, withCause(ctx, withAdvice(err))
}

// withAdvice says what to check if the server cannot be reached.
func withAdvice(err error) error {
	if apierr.Unreachable(err) {
		return fmt.Errorf("%w; check that the cluster is up, and that the kubeconfig's context is the right one", err)
	}
	return err
}

package main

import (
	"context"
	"fmt"

	"k8s.io/client-go/rest"

	"github.com/kubetend/tend/bench/cache/internal/contender"
)

func measureCustom(ctx context.Context, b *bench, cluster *rest.Config) error {
	if err := b.kind(ctx, cluster, contender.UnstructuredDatabases, "custom resources, unstructured", 8); err != nil {
		return err
	}
	return b.kind(ctx, cluster, contender.TypedDatabases, "custom resources, typed", 3)
}

func measureSecrets(ctx context.Context, b *bench, cluster *rest.Config) error {
	return b.kind(ctx, cluster, contender.Secrets, "Secrets of random bytes", 0)
}

// kind gives what a kind costs to sync, to hold and to read, as work that the sync
// leaves out is done by every read.
func (b *bench) kind(ctx context.Context, cluster *rest.Config, kind contender.Kind, label string, syncTarget float64) error {
	row := func(what string) string { return fmt.Sprintf("%s: %s", label, what) }
	return b.compareDirect(ctx, cluster, kind, func(c *contender.Process) ([]sample, error) {
		synced, collected := c.Do(contender.Sync), c.Do(contender.Collect)
		return []sample{
			timeEach(row("CPU to sync, each"), syncTarget, synced.CPU, b.objects),
			bytesEach(row("live heap, each"), 0, collected.Heap, b.objects),
			microseconds(row("CPU of Get, against a lookup and DeepCopy"), 0, c.Do(contender.Get).ReadCPU),
			microseconds(row("the same, for 100 that are read often"), 0, c.Do(contender.GetOften).ReadCPU),
		}, nil
	})
}

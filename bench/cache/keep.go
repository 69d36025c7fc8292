package main

import (
	"context"
	"fmt"

	"k8s.io/client-go/rest"

	"github.com/kubetend/tend/bench/cache/internal/contender"
	"github.com/kubetend/tend/bench/cache/internal/front"
)

// measureKeep is about pods of which a few fields are kept, beside an informer that trims them to the same.
func measureKeep(ctx context.Context, b *bench, cluster *rest.Config) error {
	for _, n := range []int{b.objects, b.most * 3 / 2} {
		r, err := record(unlike, n)
		if err != nil {
			return err
		}
		row := func(what string) string { return fmt.Sprintf("%d pods, replayed, a few fields kept: %s", n, what) }
		r.kind = contender.KeptPods
		err = b.compare(b.rounds, func(library contender.Library) ([]sample, error) {
			return b.playBack(ctx, library, cluster, r, func(c *contender.Process, _ *front.Replay) ([]sample, error) {
				synced, collected := c.Do(contender.Sync), c.Do(contender.Collect)
				return []sample{
					bytesEach(row("live heap, each"), 3, collected.Heap, n),
					mebibytes(row("peak RSS"), 0, synced.PeakRSS),
					timeEach(row("CPU to sync, each"), 0, synced.CPU, n),
					microseconds(row("CPU of Get, against a lookup and DeepCopy"), 0, c.Do(contender.Get).ReadCPU),
				}, nil
			})
		})
		if err == nil && n == b.objects {
			err = b.compare(b.rounds, func(library contender.Library) ([]sample, error) {
				if r.kind = contender.KeptPods; library == contender.ClientGo {
					r.kind = contender.Pods
				}
				return b.playBack(ctx, library, cluster, r, func(c *contender.Process, _ *front.Replay) ([]sample, error) {
					c.Do(contender.Sync)
					return []sample{microseconds(row("CPU of Get, against DeepCopy of a whole pod"), 3, c.Do(contender.Get).ReadCPU)}, nil
				})
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

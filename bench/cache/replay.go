package main

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"

	"github.com/kubetend/tend/bench/cache/internal/contender"
	"github.com/kubetend/tend/bench/cache/internal/front"
	"github.com/kubetend/tend/bench/cache/internal/workload"
)

// A recording is a stream of pods in the making.
type recording struct {
	generator *workload.Generator
	recorder  front.Recorder
	kind      contender.Kind
	pods      []*corev1.Pod // Those of the list.
	list      front.Tape
	markers   int
}

func record(p population, n int) (*recording, error) {
	r := &recording{generator: workload.New(), kind: contender.Pods}
	r.pods = p.pods(r.generator, n)
	err := workload.Manage(r.pods)
	if err == nil {
		r.list, err = r.recorder.List(r.pods)
	}
	return r, err
}

// A passage is a tape that ends with a marker.
type passage struct {
	tape   front.Tape
	marker string
}

func (r *recording) passage(events []workload.Event) (passage, error) {
	r.markers++
	end := marker(r.markers)
	tape, err := r.recorder.Record(append(events, workload.Event{Type: watch.Added, Pod: end}))
	return passage{tape, end.Name}, err
}

// play returns once the contender has seen the whole passage.
func (p passage) play(ctx context.Context, server *front.Replay, c *contender.Process) (contender.Reading, error) {
	if err := server.Play(ctx, p.tape); err != nil {
		return contender.Reading{}, err
	}
	return c.Await(p.marker)
}

// playBack runs a script on a process whose server opens with the recording's list.
func (b *bench) playBack(ctx context.Context, library contender.Library, cluster *rest.Config, r *recording, s func(*contender.Process, *front.Replay) ([]sample, error)) ([]sample, error) {
	server, err := front.NewReplay(cluster, r.list)
	if err != nil {
		return nil, err
	}
	defer server.Close()
	return b.play(ctx, library, r.kind, len(r.pods), server.Config(), func(c *contender.Process) ([]sample, error) { return s(c, server) })
}

// measureReplay is about updates that arrive as fast as a client can take them.
func measureReplay(ctx context.Context, b *bench, cluster *rest.Config) error {
	for _, p := range []population{alike, unlike} {
		r, err := record(p, b.objects)
		if err != nil {
			return err
		}
		events := make([]workload.Event, b.replayed)
		for i := range events {
			pod := r.pods[i%len(r.pods)]
			at := pod.CreationTimestamp.Add(time.Hour + time.Duration(i)*time.Second)
			events[i] = workload.Event{Type: watch.Modified, Pod: workload.ReadyAgain(pod, at)}
		}
		updates, err := r.passage(events)
		if err != nil {
			return err
		}
		err = b.compare(b.rounds, func(library contender.Library) ([]sample, error) {
			return b.playBack(ctx, library, cluster, r, func(c *contender.Process, server *front.Replay) ([]sample, error) {
				c.Do(contender.Sync)
				before := c.Do(contender.Collect)
				after, err := updates.play(ctx, server, c)
				return []sample{timeEach(p.row(b, "CPU for an update, replayed at full speed"), 2.5, after.CPU-before.CPU, b.replayed)}, err
			})
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// measureScale gives costs for each pod, which stay level if growth is linear. The
// templates grow in number with the pods.
func measureScale(ctx context.Context, b *bench, cluster *rest.Config) error {
	for _, n := range []int{b.most / 10, b.most * 3 / 10, b.most} {
		r, err := record(unlike, n)
		if err != nil {
			return err
		}
		row := func(what string) string { return fmt.Sprintf("%d pods, replayed: %s, each", n, what) }
		err = b.compare(b.rounds, func(library contender.Library) ([]sample, error) {
			return b.playBack(ctx, library, cluster, r, func(c *contender.Process, _ *front.Replay) ([]sample, error) {
				synced, collected := c.Do(contender.Sync), c.Do(contender.Collect)
				return []sample{
					bytesEach(row("live heap"), 0, collected.Heap, n),
					timeEach(row("CPU to sync"), 0, synced.CPU, n),
					timeEach(row("wall time to sync"), 0, synced.Wall, n),
				}, nil
			})
		})
		if err != nil {
			return err
		}
	}
	return nil
}

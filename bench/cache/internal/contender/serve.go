package contender

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/pprof"
	"sync"
)

// Serve is the body of a contender's process. It returns at the end of in.
func Serve(ctx context.Context, in io.Reader, out io.Writer) (err error) {
	requests := json.NewDecoder(in)
	var spec Spec
	if err := requests.Decode(&spec); err != nil {
		return err
	}
	if spec.Profile != "" {
		file, failure := os.Create(spec.Profile)
		if failure != nil {
			return failure
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}

	c := &contender{spec: spec, subscriber: newSubscriber(spec.Objects)}
	defer c.running.Wait()
	ctx, c.stop = context.WithCancelCause(ctx)
	defer c.stop(nil)
	for {
		var r request
		if err := requests.Decode(&r); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		reading, err := c.answer(ctx, r)
		if err != nil {
			return fmt.Errorf("%s: %s: %w", spec.Library, r.Op, err)
		}
		if err := json.NewEncoder(out).Encode(reading); err != nil {
			return err
		}
	}
}

type contender struct {
	spec       Spec
	subscriber *subscriber
	subject    subject
	idle       usage

	running sync.WaitGroup
	stop    context.CancelCauseFunc
}

func (c *contender) answer(ctx context.Context, r request) (Reading, error) {
	var readCPU float64
	var err error
	switch r.Op {
	case Sync:
		err = c.sync(ctx)
	case await:
		err = c.subscriber.awaitMarker(ctx, r.Marker)
	case Collect:
		collect()
	case Get, GetShared, GetOften:
		readCPU, err = timeGets(c.subject, r.Op)
	case List, ListShared:
		readCPU, err = timeLists(c.subject, r.Op == List)
	}
	if err != nil {
		return Reading{}, err
	}
	now, err := measure()
	return Reading{
		CPU: now.cpu - c.idle.cpu, Wall: now.at.Sub(c.idle.at), Heap: now.heap - c.idle.heap,
		PeakRSS: now.peakRSS, IdleRSS: c.idle.peakRSS, ReadCPU: readCPU,
	}, err
}

func (c *contender) sync(ctx context.Context) (err error) {
	collect()
	if c.idle, err = measure(); err != nil {
		return err
	}
	if c.subject, err = newSubject(c.spec); err != nil {
		return err
	}
	c.running.Go(func() { c.stop(c.subject.run(ctx, c.subscriber)) })
	if err := c.subscriber.awaitAll(ctx); err != nil {
		return err
	}
	if n := c.subject.len(); n != c.spec.Objects {
		return fmt.Errorf("the cache has %d objects, want %d", n, c.spec.Objects)
	}
	return nil
}

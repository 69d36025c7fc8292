package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"path/filepath"
	"slices"
	"time"

	"k8s.io/client-go/rest"

	"github.com/kubetend/tend/bench/cache/internal/contender"
	"github.com/kubetend/tend/bench/internal/sandbox"
	"github.com/kubetend/tend/bench/internal/table"
)

// bench is one run of the benchmark.
type bench struct {
	options
	table    table.Table
	scenario string // The one under way.
	profiled int    // Its processes so far that wrote a profile.
}

// perform measures those scenarios of a stage that were chosen.
func (b *bench) perform(ctx context.Context, st stage) error {
	chosen := slices.DeleteFunc(st.scenarios, func(s scenario) bool { return !slices.Contains(b.scenarios, s.name) })
	if len(chosen) == 0 {
		return nil
	}
	data := st.data(b.objects)
	dir, err := b.prepare(ctx, data)
	if err != nil {
		return err
	}
	return sandbox.Run(ctx, b.sandbox, dir, sandbox.Bare, func(cluster *rest.Config) error {
		if err := b.step(ctx, "warm-up", func(ctx context.Context) error { return b.settle(ctx, cluster, data) }); err != nil {
			return err
		}
		for _, s := range chosen {
			b.scenario, b.profiled = s.name, 0
			if err := b.step(ctx, s.name, func(ctx context.Context) error { return s.measure(ctx, b, cluster) }); err != nil {
				return err
			}
		}
		return nil
	})
}

// step bounds and logs one part of the run.
func (b *bench) step(ctx context.Context, name string, do func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, b.timeout)
	defer cancel()
	log.Printf("%s...", name)
	began := time.Now()
	if err := do(ctx); err != nil {
		return fmt.Errorf("%s: %w", name, errors.Join(err, context.Cause(ctx)))
	}
	log.Printf("%s took %s", name, time.Since(began).Round(100*time.Millisecond))
	return nil
}

// A sample is one contender's value for a row.
type sample struct {
	row   table.Row
	value float64
}

// compare runs a trial for each library in each round. They take turns to go first.
// A trial must return the same rows for both.
func (b *bench) compare(rounds int, trial func(contender.Library) ([]sample, error)) error {
	order := []contender.Library{contender.Tend, contender.ClientGo}
	for range rounds {
		samples := map[contender.Library][]sample{}
		for _, library := range order {
			var err error
			if samples[library], err = trial(library); err != nil {
				return err
			}
		}
		for i, s := range samples[contender.Tend] {
			b.table.Add(s.row, s.value, samples[contender.ClientGo][i].value)
		}
		slices.Reverse(order)
	}
	return nil
}

// A script drives a fresh process, and returns what it measured.
type script func(*contender.Process) ([]sample, error)

// play runs a script on a new process that will cache so many objects of a server.
func (b *bench) play(ctx context.Context, library contender.Library, kind contender.Kind, objects int, server *rest.Config, s script) ([]sample, error) {
	spec := contender.Spec{Library: library, Kind: kind, Objects: objects, Server: contender.Server{
		Host: server.Host, Token: server.BearerToken, TLS: server.TLSClientConfig, Compression: b.compression,
	}}
	if library == contender.Tend && b.profiles != "" {
		b.profiled++
		spec.Profile = filepath.Join(b.profiles, fmt.Sprintf("%s.%d.prof", b.scenario, b.profiled))
	}
	p, err := contender.Start(ctx, spec)
	if err != nil {
		return nil, err
	}
	samples, err := s(p)
	if failure := p.Close(); failure != nil {
		return nil, failure
	}
	return samples, err
}

// compareDirect is compare for a script that needs only the cluster.
func (b *bench) compareDirect(ctx context.Context, cluster *rest.Config, kind contender.Kind, s script) error {
	return b.compare(b.rounds, func(library contender.Library) ([]sample, error) {
		return b.play(ctx, library, kind, b.objects, cluster, s)
	})
}

func bytesEach(name string, target float64, bytes int64, n int) sample {
	return sample{table.Row{Name: name, Unit: "B", Target: target}, float64(bytes) / float64(n)}
}

func mebibytes(name string, target float64, bytes int64) sample {
	return sample{table.Row{Name: name, Unit: "MiB", Target: target}, float64(bytes) / (1 << 20)}
}

func timeEach(name string, target float64, d time.Duration, n int) sample {
	return microseconds(name, target, float64(d)/float64(n))
}

func microseconds(name string, target, nanoseconds float64) sample {
	return sample{table.Row{Name: name, Unit: "µs", Target: target}, nanoseconds / 1000}
}

// Operator measures the operator of examples/website against the same one on
// controller-runtime, and prints a Markdown table. Run it with make bench-operator,
// and see its flags with BENCHFLAGS=-h. It needs Linux.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/kubetend/tend/bench/internal/table"
)

type bench struct {
	sandbox, tend, peer string
	workers             int
	rest, timeout       time.Duration
	// dir has the sandboxes and the contenders' logs.
	dir   string
	table table.Table
}

// A size is a number of parents, and how many rounds are run with it.
type size struct{ parents, rounds int }

func parseSizes(text string) ([]size, error) {
	var sizes []size
	for item := range strings.SplitSeq(text, ",") {
		parents, rounds, _ := strings.Cut(item, "x")
		p, parentsErr := strconv.Atoi(parents)
		r, roundsErr := strconv.Atoi(rounds)
		if errors.Join(parentsErr, roundsErr) != nil || min(p, r) < 1 {
			return nil, fmt.Errorf("%q is not PARENTSxROUNDS, such as 1000x3", item)
		}
		sizes = append(sizes, size{p, r})
	}
	return sizes, nil
}

func main() {
	log.SetFlags(log.Ltime)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	b := &bench{}
	given := flag.String("sizes", "1000x3,10000x1", "how many parents, and how many rounds with that many")
	foreign := flag.Int("foreign", 20_000, "how many Services of others to put beside the first size's parents, or 0")
	sharded := flag.Int("sharded", 10_000, "how many parents three replicas are to share, or 0")
	flag.IntVar(&b.workers, "workers", 8, "the workers of each contender")
	flag.DurationVar(&b.rest, "rest", 10*time.Second, "how long to count the writes at rest")
	flag.DurationVar(&b.timeout, "timeout", 20*time.Minute, "the limit for one contender's round")
	flag.StringVar(&b.sandbox, "sandbox", "bin/tend-sandbox", "the sandbox's `binary`")
	flag.StringVar(&b.tend, "tend", "bin/website", "the `binary` of examples/website")
	flag.StringVar(&b.peer, "peer", "bin/bench-operator-peer", "the peer's `binary`")
	flag.Parse()
	sizes, err := parseSizes(*given)
	if err != nil {
		return err
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if b.dir, err = os.MkdirTemp("", "tend-bench-"); err != nil {
		return err
	}
	for _, s := range sizes {
		if err == nil {
			err = b.measure(ctx, s)
		}
	}
	if err == nil && *foreign > 0 {
		err = b.measureForeign(ctx, sizes[0].parents, *foreign)
	}
	if err == nil {
		fmt.Printf("%s\nMedians, with %d workers.\n%s.\n", b.table.Markdown("controller-runtime"), b.workers, table.Hardware(ctx))
	}
	if err == nil && *sharded > 0 {
		err = b.measureShards(ctx, *sharded)
	}
	if err != nil {
		return fmt.Errorf("%w; the logs are in %s", err, b.dir)
	}
	return os.RemoveAll(b.dir)
}

func (b *bench) seed(parents int) string { return filepath.Join(b.dir, "seed-"+strconv.Itoa(parents)) }

// measure starts each round from a copy of one sandbox that has only the parents.
func (b *bench) measure(ctx context.Context, s size) error {
	seed := b.seed(s.parents)
	log.Printf("loading %d parents", s.parents)
	if err := b.load(ctx, seed, s.parents); err != nil {
		return err
	}
	for round := range s.rounds {
		var results [2]result
		for turn := range results {
			i := (turn + round) % len(results) // They take turns to go first.
			program := [...]string{b.tend, b.peer}[i]
			var err error
			if results[i], err = b.round(ctx, seed, program, s.parents); err != nil {
				return fmt.Errorf("%s: %w", program, err)
			}
			log.Printf("%s: %+v", program, results[i])
		}
		b.record(s.parents, results[0], results[1])
	}
	return nil
}

const mebibyte = 1 << 20

func (b *bench) record(parents int, tend, peer result) {
	const halvedFrom = 10_000
	halved := 0.0
	if parents >= halvedFrom {
		halved = 2
	}
	add := func(name, unit string, target float64, value func(result) float64) {
		b.table.Add(table.Row{Name: fmt.Sprintf("%d parents: %s", parents, name), Unit: unit, Target: target}, value(tend), value(peer))
	}
	add("time to converge", "s", 1, func(r result) float64 { return r.converged.Seconds() })
	add("CPU until idle", "s", 1, func(r result) float64 { return r.first.CPU.Seconds() })
	add("writes until idle", "", 0, func(r result) float64 { return r.first.writes })
	add("peak RSS", "MiB", halved, func(r result) float64 { return float64(r.first.PeakRSS) / mebibyte })
	add("RSS at rest", "MiB", halved, func(r result) float64 { return float64(r.rest.RSS) / mebibyte })
	add("writes at rest", "", 0, func(r result) float64 { return r.rest.writes })
	add("writes on a restart", "", 0, func(r result) float64 { return r.restart.writes })
	add("CPU on a restart", "s", 0, func(r result) float64 { return r.restart.CPU.Seconds() })
	add("peak RSS on a restart", "MiB", halved, func(r result) float64 { return float64(r.restart.PeakRSS) / mebibyte })
}

// Apply measures tend apply against kubectl, Flux's library and the bare writes,
// against Helm on a Helm chart, and tend sync and a project against their goals. It prints Markdown
// tables, and can draw a chart.
// Run it with make bench-apply, and see its flags with BENCHFLAGS=-h. It needs Linux.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"
)

// A part measures some figures, and prints them.
type part struct {
	name    string
	measure func(*bench, context.Context) ([]goal, error)
}

// parts is in the order of a run, in which scale and sync reuse what small and large leave.
func parts() []part {
	return []part{
		{"small", (*bench).measureSmall},
		{"latency", (*bench).measureLatency},
		{"prometheus", (*bench).measurePrometheus},
		{"chart", (*bench).measureHelmChart},
		{"large", (*bench).measureLarge},
		{"scale", (*bench).measureScale},
		{"crowd", (*bench).measureCrowd},
		{"sync", (*bench).measureSync},
		{"project", (*bench).measureProject},
	}
}

type bench struct {
	options
	// dir has the sandboxes, the manifests and the contenders' logs.
	dir     string
	results results
	// populated is the directory of a stopped sandbox to which tend has applied
	// the large set, if there is one.
	populated string
}

func main() {
	log.SetFlags(log.Ltime)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if len(os.Args) == 4 && os.Args[1] == floorCommand {
		return sendWrites(ctx, os.Args[2], os.Args[3])
	}
	o, err := parseFlags(os.Args[1:])
	if err != nil {
		return err
	}
	if o.manifests != "" {
		return writeWorks(o.manifests, o.objects)
	}

	b := &bench{options: o, results: results{}}
	method, err := b.describe(ctx)
	if err != nil {
		return err
	}
	fmt.Println(method)
	if b.dir, err = os.MkdirTemp("", "tend-bench-"); err != nil {
		return err
	}
	var goals []goal
	for _, p := range parts() {
		if !slices.Contains(o.parts, p.name) {
			continue
		}
		judged, err := b.perform(ctx, p)
		if err != nil {
			return fmt.Errorf("%s: %w; the logs are in %s", p.name, err, b.dir)
		}
		goals = append(goals, judged...)
	}
	if len(o.parts) > 1 {
		fmt.Printf("### All goals\n\n%s", judge(goals))
	}
	return os.RemoveAll(b.dir)
}

// perform draws the chart anew, so that a later failure does not lose it.
func (b *bench) perform(ctx context.Context, p part) ([]goal, error) {
	ctx, cancel := context.WithTimeout(ctx, b.timeout)
	defer cancel()
	began := time.Now()
	goals, err := p.measure(b, ctx)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return nil, fmt.Errorf("it takes longer than -timeout %s: %w", b.timeout, err)
	}
	if err != nil {
		return nil, err
	}
	fmt.Println(judge(goals))
	log.Printf("%s took %s", p.name, time.Since(began).Round(time.Second))
	if b.chart == "" {
		return goals, nil
	}
	return goals, os.WriteFile(b.chart, []byte(drawChart(b.panels())), 0o644)
}

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/kubetend/tend/bench/internal/process"
	"github.com/kubetend/tend/bench/internal/sandbox"
	"github.com/kubetend/tend/bench/internal/table"
)

// A syncResult is one process of tend sync on one work.
type syncResult struct {
	title string
	reactions
	// rest is measured only for the large set.
	rest *restUsage
}

func (b *bench) measureSync(ctx context.Context) ([]goal, error) {
	var small, large syncResult
	err := b.withNewCluster(ctx, sandbox.Bare, func(c *cluster) (err error) {
		small, err = b.observeSync(ctx, c, apps(b.objects/tenfold, false), false)
		return err
	})
	if err != nil {
		return nil, err
	}
	observeLarge := func(c *cluster) (err error) {
		large, err = b.observeSync(ctx, c, apps(b.objects*tenfold, false), true)
		return err
	}
	if b.populated == "" {
		err = b.withNewCluster(ctx, sandbox.Bare, observeLarge)
	} else {
		err = b.withCluster(ctx, b.populated, sandbox.Bare, observeLarge)
	}
	if err != nil {
		return nil, err
	}

	row := func(name string, cell func(syncResult) string) []string {
		return []string{name, cell(small), cell(large)}
	}
	fmt.Printf("### tend sync\n\n%s\nAt rest for %s, with %s: %.0f requests for the lease, and %.0f watches opened.\n\n", table.Grid([][]string{
		row("", func(r syncResult) string { return r.title }),
		row("a bare apply to its watch event", func(r syncResult) string { return withRange(r.bare, " ms") }),
		row("a hand edit to its repair", func(r syncResult) string { return withRange(r.repair, " ms") }),
		row("a saved file to the cluster", func(r syncResult) string { return withRange(r.save, " ms") }),
		row("the same, after a pause", func(r syncResult) string { return withRange(r.lateSave, " ms") }),
		row("a new file to the cluster", func(r syncResult) string { return withRange(r.add, " ms") }),
		row("a removed file to the cluster, with the prune delay", func(r syncResult) string { return withRange(r.remove, " ms") }),
		row("mean CPU for a repair", func(r syncResult) string { return table.Number(r.repairCPU) + " ms" }),
		row("mean CPU for a saved file", func(r syncResult) string { return table.Number(r.saveCPU) + " ms" }),
		row("mean CPU for a new file", func(r syncResult) string { return table.Number(r.addCPU) + " ms" }),
		row("mean CPU for a removed file", func(r syncResult) string { return table.Number(r.removeCPU) + " ms" }),
	}), b.rest, large.title, large.rest.leases, large.rest.watches)
	return syncGoals(small, large), nil
}

func syncGoals(small, large syncResult) []goal {
	name := func(r syncResult, figure string) string { return "sync, " + r.title + ": " + figure }
	againstBare := func(r syncResult) goal {
		return goal{name(r, "a repair against a bare apply"), table.Median(r.repair) / table.Median(r.bare), atMost, 3, times}
	}
	return []goal{
		againstBare(small),
		againstBare(large),
		{name(large, "a repair against one with "+small.title), table.Median(large.repair) / table.Median(small.repair), atMost, 2, times},
		{name(large, "a saved file to the cluster"), table.Median(large.save), under, 300, " ms"},
		{name(large, "a saved file, after a pause"), table.Median(large.lateSave), under, 300, " ms"},
		{name(large, "a new file to the cluster"), table.Median(large.add), under, 300, " ms"},
		{name(large, "CPU for a new file"), large.addCPU, under, 30, " ms"},
		{name(large, "CPU for a removed file"), large.removeCPU, under, 30, " ms"},
		{name(large, "RSS at rest"), float64(large.rest.rss) / megabyte, under, 120, " MB"},
		{name(large, "share of a core at rest"), 100 * large.rest.cores, under, 1, "%"},
		{name(large, "requests at rest, but for watches and the lease"), large.rest.others, atMost, 0, ""},
	}
}

// observeSync applies the set first, so that sync starts alike on a new sandbox and
// a reused one. The rest comes last, when the process has done some work.
func (b *bench) observeSync(ctx context.Context, c *cluster, w work, rests bool) (syncResult, error) {
	log.Printf("syncing %s", w.title)
	r := syncResult{title: w.title}
	// On a reused sandbox, tend would refuse the set from any other directory than its own.
	dir := filepath.Join(c.dir, soleNamespace)
	if err := os.RemoveAll(dir); err != nil {
		return r, err
	}
	s, err := newSet(w, dir, soleNamespace)
	if err != nil {
		return r, err
	}
	if _, err := b.sample(ctx, tend, c, s, created); err != nil {
		return r, err
	}
	err = b.withLog("sync", func(log io.Writer) error {
		p, err := process.Start(ctx, log, b.tend, tendArgs("sync", c, s)...)
		if err != nil {
			return err
		}
		if r.reactions, err = measureReactions(ctx, c, s, p, b.rounds); err == nil && rests {
			r.rest, err = measureRest(ctx, c, p, b.rest)
		}
		return errors.Join(err, p.Stop())
	})
	if err != nil {
		return r, err
	}
	return r, c.check(ctx, s)
}

package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/kubetend/tend/bench/internal/sandbox"
	"github.com/kubetend/tend/bench/internal/table"
)

// projectFile lies beside the directory of the manifests. Every app comes after the one with the Namespace.
const projectFile = `apiVersion: kubetend.io/v1
kind: Project
metadata: {name: bench}
spec:
  apps:
    base: {path: manifests/base}
    "*": {path: "manifests/apps/*", after: [base]}
`

// project has the objects of [apps], with a directory for each app.
func project(objects int) work {
	return work{title: thousands(objects/len(appForms)) + " apps", project: true, write: func(dir, namespace string) (string, error) {
		files := generate(namespace, objects, false)
		for i, name := range slices.Sorted(maps.Keys(files)) {
			app := filepath.Join(dir, "base")
			if i > 0 {
				app = filepath.Join(dir, "apps", appName(i-1))
			}
			if err := errors.Join(os.MkdirAll(app, 0o755), os.WriteFile(filepath.Join(app, name), []byte(files[name]), 0o644)); err != nil {
				return "", err
			}
		}
		return namespace, os.WriteFile(filepath.Join(filepath.Dir(dir), "tend.yaml"), []byte(projectFile), 0o644)
	}}
}

func (b *bench) measureProject(ctx context.Context) ([]goal, error) {
	objects := b.apps * len(appForms)
	whole, small, large := apps(objects, false), project(objects/tenfold), project(objects)
	works := []work{whole, small, large}
	for round := range b.rounds {
		for i := range works {
			r := race{work: works[(round+i)%len(works)], contenders: []contender{tend}, mode: sandbox.Bare, rounds: 1, plan: func(contender) []situation {
				return []situation{created, unchanged, unchanged, unchanged, changed}
			}}
			if err := b.race(ctx, r); err != nil {
				return nil, err
			}
		}
	}
	var pushed pushes
	err := b.withNewCluster(ctx, sandbox.Bare, func(c *cluster) (err error) {
		pushed, err = b.observePushes(ctx, c, large)
		return err
	})
	if err != nil {
		return nil, err
	}
	fmt.Printf("### A project\n\n%s\nA push reaches the cluster in %s. At rest for %s: %.0f requests for the lease, and %.0f watches opened.\n\n",
		b.results.markdown([]column{{whole.title + " as one set", whole.title, tend}, {small.title, small.title, tend}, {large.title, large.title, tend}}),
		withRange(pushed.took, " ms"), b.rest, pushed.rest.leases, pushed.rest.watches)

	name := func(figure string) string { return large.title + ", " + figure }
	againstSet := func(in situation) float64 {
		return b.results.median(key{large.title, in, tend}, seconds) / b.results.median(key{whole.title, in, tend}, seconds)
	}
	return append([]goal{
		{name("new: time against one set"), againstSet(created), atMost, 1.6, times},
		{name("unchanged: time against one set"), againstSet(unchanged), atMost, 2, times},
		{name("unchanged: requests"), b.results.median(key{large.title, unchanged, tend}, requestCount), atMost, 50, ""},
		{name("sync: from a push to the cluster"), table.Median(pushed.took), under, 1000, " ms"},
		{name("sync: objects of other apps written for the pushes"), float64(pushed.strayWrites), atMost, 0, ""},
		{name("sync: RSS at rest"), float64(pushed.rest.rss) / megabyte, under, 150, " MB"},
		{name("sync: share of a core at rest"), 100 * pushed.rest.cores, under, 1, "%"},
		{name("sync: requests at rest, but for watches and the lease"), pushed.rest.others, atMost, 0, ""},
	}, scaleGoals(b.results, small.title, large.title)...), nil
}

package main

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/project/sites"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/kube"
)

// waitFlags have tend status wait.
type waitFlags struct {
	wait     bool
	revision string
	// given says whether --revision is on the command line.
	given func() bool
}

func (f *waitFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.wait, "wait", false, "wait until all is applied and ready, and exit with 1 on a failure")
	cmd.Flags().StringVar(&f.revision, "revision", "", "wait until this `revision` is applied, or a later commit that includes it")
	f.given = func() bool { return cmd.Flags().Changed("revision") }
}

func (f *waitFlags) validate() error {
	switch {
	case !f.given():
	case !f.wait:
		return errors.New("--revision says what to wait for, so it needs --wait")
	case f.revision == "": // as from a variable that CI has not set
		return errors.New("--revision is empty; give a commit, or leave the flag out to accept any revision")
	case revision.IsDirty(f.revision):
		return fmt.Errorf("%s is a changed work tree, which never matches; commit the changes", f.revision)
	}
	return nil
}

// await does the work of tend status --wait, for one set or for all that it would list, and reports it.
func (a *app) await(ctx context.Context, args []string, flags waitFlags) error {
	progress := a.console.Err.Progress("waiting")
	options := apply.AwaitOptions{Revision: flags.revision, Progress: serialized(progress)}
	if len(args) > 0 {
		status, err := oneShot(ctx, a, args[0], func(ctx context.Context, t target) (apply.Status, error) {
			return apply.Await(ctx, t.client, t.set, options)
		})
		progress.Close()
		a.printer().Awaited(status, err)
		return err
	}
	searched := a.cluster.namespace
	sets, err := oneShot(ctx, a, "", func(ctx context.Context, t target) ([]apply.Summary, error) {
		sets, err := findSets(ctx, t, &searched)
		if sets = collections.Filter(sets, func(s apply.Summary) bool { return !s.Deleted }); err != nil {
			return nil, err
		} else if len(sets) == 0 {
			return nil, errors.New("there is no set to wait for; name one, and it need not exist yet")
		}
		return sets, awaitAll(ctx, t.client, sets, options)
	})
	progress.Close()
	a.printer().Sets(sets, searched, err)
	return err
}

// awaitProject does the work of tend status -p --wait, in all clusters at once, and reports it.
func (a *app) awaitProject(ctx context.Context, chosen []string, flags waitFlags) error {
	return a.projectStatus(ctx, chosen, func(ctx context.Context, s sites.Site, chosen []string) (apply.ProjectStatus, error) {
		return apply.AwaitProject(ctx, (*kube.Client)(s.Conn), apply.Project(s.Ref), chosen, apply.AwaitOptions{Revision: flags.revision})
	})
}

// awaitAll waits for some sets until the first fails, and brings their summaries up to date.
func awaitAll(ctx context.Context, c *kube.Client, sets []apply.Summary, o apply.AwaitOptions) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallel.MaxRequests)
	for i := range sets {
		group.Go(func() error {
			status, err := apply.Await(ctx, c, sets[i].Set, o)
			if status.Name != "" {
				sets[i] = status.Summary
			}
			return err
		})
	}
	return group.Wait()
}

// serialized lets several waits share one line of progress.
func serialized(progress console.Progress) func(apply.Progress) {
	var mu sync.Mutex
	return func(p apply.Progress) {
		mu.Lock()
		defer mu.Unlock()
		progress.Update(p.Done, p.Total, p.Waiting)
	}
}

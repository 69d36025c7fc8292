package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/report"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/sites"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/source/mirror"
	"github.com/kubetend/tend/internal/words"
	"github.com/kubetend/tend/kube"
)

// A projectReader returns the status of a project in one cluster. It may return one beside an error.
type projectReader func(ctx context.Context, s sites.Site, chosen []string) (apply.ProjectStatus, error)

func inspectProject(ctx context.Context, s sites.Site, _ []string) (apply.ProjectStatus, error) {
	return apply.InspectProject(ctx, (*kube.Client)(s.Conn), apply.Project(s.Ref))
}

// forRecordedProjects is [app.forProjects] for a command that goes by the project's record.
func (a *app) forRecordedProjects(cmd *cobra.Command, run func(cmd *cobra.Command, chosen []string) error) {
	a.forProjects(cmd, run)
	cmd.Flags().Var((*nonEmpty)(&a.project.credentials), "credentials", "`dir` with the credentials to read the project's URL")
	completeFlag(cmd, "credentials", completeDirs)
}

// projectSpec returns the name and the clusters of the project, for a command that reads none of its apps.
// If the newest file at a URL cannot be read, it goes by the record in the cluster.
func (a *app) projectSpec(ctx context.Context) (*spec.Project, error) {
	within := func(read func(context.Context) (*spec.Project, error)) (*spec.Project, error) {
		ctx, _, cancel := withDeadline(ctx, a.timeout)
		defer cancel()
		p, err := read(ctx)
		return p, withCause(ctx, err)
	}
	options := files.Options{Mirror: mirror.Options{Credentials: a.project.credentials}}
	p, unread := within(func(ctx context.Context) (*spec.Project, error) { return files.Head(ctx, a.project.where, options) })
	if _, remote := errors.AsType[files.RemoteError](unread); !remote || ctx.Err() != nil {
		return p, unread
	}
	p, err := within(a.search(options).Head)
	if err != nil {
		return nil, errors.Join(unread, fmt.Errorf("the cluster's record cannot stand in for the file: %w", err))
	}
	a.printer().Warn([]apply.Error{{Err: fmt.Errorf("the newest file of the project cannot be read, so this goes by the cluster's record: %w", unread)}})
	return p, nil
}

// projectStatus does the work of status -p, and reports it.
func (a *app) projectStatus(ctx context.Context, chosen []string, read projectReader) error {
	all, err := a.clusterStatuses(ctx, chosen, read)
	failed := slices.ContainsFunc(all, func(c report.ClusterStatus) bool { return c.Err != nil })
	if err == nil && !failed {
		err = checkFound(all, chosen)
	}
	if a.printer().ProjectStatus(all, err); failed {
		return exitFailed
	}
	return exitFor(err)
}

// clusterStatuses asks all clusters at once, so that one which is down does not hold up the others.
func (a *app) clusterStatuses(ctx context.Context, chosen []string, read projectReader) ([]report.ClusterStatus, error) {
	p, err := a.projectSpec(ctx)
	if err != nil {
		return nil, err
	}
	clusters, err := a.choice().Clusters(p)
	if err != nil {
		return nil, err
	}
	places, all := make([]sites.Site, len(clusters)), make([]report.ClusterStatus, len(clusters))
	for i, cluster := range clusters {
		if places[i], all[i].Err = a.connectTo(p, cluster); all[i].Err == nil {
			all[i].Context = places[i].InUse
		}
		all[i].Cluster = cluster.Name
	}
	parallel.Requests(len(places), func(i int) {
		if c := &all[i]; c.Err == nil {
			ctx, _, cancel := withDeadline(ctx, a.timeout)
			defer cancel()
			c.Err = withCause(ctx, withAdvice(readStatus(ctx, places[i], chosen, read, c)))
		}
	})
	return all, nil
}

// readStatus fills in the status of one cluster, with the objects of the chosen apps.
func readStatus(ctx context.Context, s sites.Site, chosen []string, read projectReader, c *report.ClusterStatus) (err error) {
	if err = s.Identify(ctx); err != nil {
		return err
	}
	if c.Status, err = read(ctx, s, chosen); chosen == nil {
		return err
	}
	c.Status.Apps = collections.Filter(c.Status.Apps, func(app apply.App) bool { return slices.Contains(chosen, app.Name) })
	// A wait may have used up the time.
	if ctx.Err() != nil {
		return err
	}
	c.Details = map[apply.Set]apply.Status{}
	for _, app := range collections.Filter(c.Status.Apps, func(app apply.App) bool { return app.Exists && app.Damage == nil }) {
		details, failure := apply.Inspect(ctx, (*kube.Client)(s.Conn), app.Set)
		if failure != nil {
			return cmp.Or(err, fmt.Errorf("the app %s: %w", app.Name, failure))
		}
		c.Details[app.Set] = details
	}
	return err
}

// checkFound refuses a chosen app that no cluster has.
func checkFound(all []report.ClusterStatus, chosen []string) error {
	unknown := sets.New(chosen...)
	for _, c := range all {
		for _, app := range c.Status.Apps {
			unknown.Delete(app.Name)
		}
	}
	if len(unknown) > 0 {
		return fmt.Errorf("the project has no app %s on record; without an app's name, tend status -p lists them", words.List(sets.List(unknown)))
	}
	return nil
}

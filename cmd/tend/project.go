package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/project/apps"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/source/mirror"
	"github.com/kubetend/tend/internal/words"
)

// What the commands that take a project have in common: its file, and the way to its clusters.

// projectFlags choose a project, and one of its clusters.
type projectFlags struct {
	where, cluster string
	// credentials is for the commands that have no [fileFlags].
	credentials string
	// yes confirms all that a person would be asked.
	yes bool
}

// forProjects lets cmd take a project, for which it then calls run with the apps that its arguments name.
// Those are nil for all.
func (a *app) forProjects(cmd *cobra.Command, run func(cmd *cobra.Command, chosen []string) error) {
	flags, checkArgs, runForSet := cmd.Flags(), cmd.Args, cmd.RunE
	flags.VarP((*nonEmpty)(&a.project.where), "project", "p", "`path` or URL of a tend.yaml or its folder; the arguments then choose its apps")
	flags.Var((*nonEmpty)(&a.project.cluster), "cluster", "`name` of the one cluster of the project to use")
	completeFlag(cmd, "project", completeFiles)
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case a.project.where != "":
			return appNames(cmd, args)
		case a.project.cluster != "":
			return errors.New("--cluster names a cluster of a project, and needs -p; a context of the kubeconfig is chosen with --context")
		}
		return checkArgs(cmd, args)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case a.project.where == "":
			return runForSet(cmd, args)
		case len(args) == 0:
			return run(cmd, nil)
		}
		return run(cmd, args)
	}
}

func (f *projectFlags) addYesFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVarP(&f.yes, "yes", "y", false, "accept another context than the project names, for a cluster that it has yet to be applied to")
}

// appNames accepts [APP...]
func appNames(cmd *cobra.Command, args []string) error {
	for _, name := range args {
		if looksLikePath(name) {
			return fmt.Errorf("with -p, the arguments are names of the project's apps, not paths; write: %s -p PROJECT [APP...]", cmd.CommandPath())
		} else if err := (apply.Set{Name: name}).Validate(); err != nil {
			return err
		}
	}
	return nil
}

// projectOptions returns how to read a project. It fails only for a wrong call.
func (f *fileFlags) projectOptions() (files.Options, error) {
	read, err := f.readOptions()
	if c := read.Chart; err == nil && (len(c.ValueFiles)+len(c.Set)+len(c.SetString) > 0 || c.Repo != "" || c.Version != "") {
		err = errors.New("with -p, the values, the repository and the version of a chart are fields of its app in tend.yaml")
	}
	return files.Options{Vars: read.Vars, VarFiles: read.VarFiles, Skip: read.Skip, Compat: read.Compat, Revision: f.Revision, Mirror: mirror.Options{Credentials: f.credentials}}, err
}

// passOptions returns the options of every app.
func (f *fileFlags) passOptions() changeset.Options {
	return changeset.Options{
		Prune: changeset.PruneMode(f.Prune), Wait: f.Wait, TakeOver: f.TakeOver, RotateSecrets: f.RotateSecrets,
		NewValues: f.NewValues, NoHooks: f.NoHooks, NewPaths: f.NewPaths, CreateNamespace: f.CreateNamespace,
	}
}

// openProject reads the project's file within --timeout. The caller closes it.
func (a *app) openProject(ctx context.Context, o files.Options) (*files.Project, error) {
	ctx, _, cancel := withDeadline(ctx, a.timeout)
	defer cancel()
	p, err := files.Open(ctx, a.project.where, o)
	return p, withCause(ctx, err)
}

// clustersOf returns the clusters that a command is for, in their order.
func (a *app) clustersOf(p *spec.Project) ([]spec.Cluster, error) {
	if a.project.cluster != "" || len(p.Clusters) == 0 {
		cluster, err := p.Cluster(a.project.cluster)
		return []spec.Cluster{cluster}, err
	}
	if given := a.cluster.context; given != "" && len(p.Clusters) > 1 {
		named := collections.Filter(p.Clusters, func(c spec.Cluster) bool { return c.Context == given })
		if len(named) != 1 {
			return nil, fmt.Errorf("say which cluster the context %s is, with --cluster: %s", given, namesOf(p.Clusters))
		}
		return named, nil
	}
	for _, c := range p.Clusters {
		if c.Context == "" && len(p.Clusters) > 1 {
			return nil, changeset.Problem{Source: p.File, Line: c.Line, Err: fmt.Errorf("the cluster %s has no context; give it one, or choose a cluster with --cluster", c.Name)}
		}
	}
	return p.Clusters, nil
}

// oneClusterOf is [app.clustersOf] for a command that serves only one.
func (a *app) oneClusterOf(p *spec.Project) (spec.Cluster, error) {
	if a.project.cluster == "" && a.cluster.context == "" && len(p.Clusters) > 1 {
		return spec.Cluster{}, fmt.Errorf("this command is for one cluster at a time; choose it with --cluster: %s", namesOf(p.Clusters))
	}
	clusters, err := a.clustersOf(p)
	if err != nil {
		return spec.Cluster{}, err
	}
	return clusters[0], nil
}

func namesOf(clusters []spec.Cluster) string {
	names := make([]string, len(clusters))
	for i, c := range clusters {
		names[i] = c.Name
	}
	return words.List(names)
}

// A site is a project in one of its clusters.
type site struct {
	spec.Cluster
	conn *conn.Conn
	ref  record.Ref
	// inUse is the context that leads there. It is empty for a pod's own account.
	inUse string
	// known says that the cluster's id or its record has shown it to be the right one.
	known bool
}

// connectTo returns the way to a cluster of a project. It makes no request.
func (a *app) connectTo(p *spec.Project, cluster spec.Cluster) (site, error) {
	chosen := a.cluster.context
	defer func() { a.cluster.context = chosen }()
	// A pod has no contexts, and its own account stands for the one cluster that it is told to serve.
	if config, err := a.cluster.loader().RawConfig(); err != nil || len(config.Contexts) > 0 || a.project.cluster == "" && len(p.Clusters) > 1 {
		a.cluster.context = cmp.Or(chosen, cluster.Context)
	}
	client, namespace, err := a.cluster.connect()
	ref := record.Ref{Name: p.Name, Namespace: cmp.Or(a.cluster.namespace, p.Namespace, namespace)}
	return site{Cluster: cluster, conn: (*conn.Conn)(client), ref: ref, inUse: a.cluster.inUse}, err
}

// identify refuses a cluster that is not the one which the project means.
func (s *site) identify(ctx context.Context) (err error) {
	if s.Name != "" {
		s.known, err = record.Identify(ctx, s.conn, s.ref, s.Name, s.ID)
	}
	return err
}

// needsConfirming reports that only the command line says which cluster this is, and differs from the project.
func (s site) needsConfirming() bool {
	return !s.known && s.Context != "" && s.inUse != "" && s.inUse != s.Context
}

// confirmSite comes before the first write to a cluster.
func (a *app) confirmSite(ctx context.Context, s site) error {
	if !s.needsConfirming() || a.project.yes {
		return nil
	}
	doubt := fmt.Sprintf("the project has the context %s for its cluster %s, and nothing shows that %s leads there", s.Context, s.Name, s.inUse)
	if a.console.Interactive() {
		if yes, err := a.console.Ask(ctx, "T"+doubt[1:]+". Go on there?"); yes || err != nil {
			return err
		}
	}
	return errors.New(doubt + ", so nothing is written; confirm with --yes, or give the cluster its id")
}

// config returns how to run the project's apps there. Of the options, it has those of the command line.
func (s site) config(p *files.Project, options changeset.Options, chosen []string) apps.Config {
	return apps.Config{
		Conn: s.conn, Ref: s.ref, Cluster: s.Name, Identified: s.ID != "", Options: options, Chosen: chosen, Home: p,
		Source: p.For(files.Target{Cluster: s.Name, Namespace: s.ref.Namespace, Conn: s.conn}),
	}
}

// atSite connects to a cluster of a project, and runs work there within --timeout.
func atSite[R any](ctx context.Context, a *app, p *spec.Project, cluster spec.Cluster, work func(context.Context, site, *deadline) (R, error)) (result R, err error) {
	s, err := a.connectTo(p, cluster)
	if err != nil {
		return result, err
	}
	ctx, deadline, cancel := withDeadline(ctx, a.timeout)
	defer cancel()
	if err = s.identify(ctx); err == nil {
		result, err = work(ctx, s, deadline)
	}
	return result, withCause(ctx, withAdvice(err))
}

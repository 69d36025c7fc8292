package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/sites"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/source/mirror"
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

func (a *app) choice() sites.Choice {
	return sites.Choice{Cluster: a.project.cluster, Context: a.cluster.context, Namespace: a.cluster.namespace}
}

// connection follows the context that is chosen. It makes no request.
func (a *app) connection() (sites.Connection, error) {
	client, namespace, err := a.cluster.connect()
	if plain := a.cluster; err == nil && plain.namespace != "" {
		plain.namespace = ""
		namespace, _, err = plain.loader().Namespace()
	}
	return sites.Connection{Conn: (*conn.Conn)(client), InUse: a.cluster.inUse, Namespace: namespace}, err
}

// connectTo returns the way to a cluster of a project. It makes no request.
func (a *app) connectTo(p *spec.Project, cluster spec.Cluster) (sites.Site, error) {
	chosen := a.cluster.context
	defer func() { a.cluster.context = chosen }()
	// A pod has no contexts, and its own account stands for the one cluster that it is told to serve.
	if config, err := a.cluster.loader().RawConfig(); err != nil || len(config.Contexts) > 0 || a.project.cluster == "" && len(p.Clusters) > 1 {
		a.cluster.context = cmp.Or(chosen, cluster.Context)
	}
	to, err := a.connection()
	return a.choice().Site(p, cluster, to), err
}

// search returns how to find the project by its record.
func (a *app) search(o files.Options) sites.Search {
	return sites.Search{Choice: a.choice(), URL: a.project.where, Files: o, Connect: a.connection}
}

// confirmSite comes before the first write to a cluster.
func (a *app) confirmSite(ctx context.Context, s sites.Site) error {
	if !s.NeedsConfirming() || a.project.yes {
		return nil
	}
	doubt := fmt.Sprintf("the project has the context %s for its cluster %s, and nothing shows that %s leads there", s.Context, s.Name, s.InUse)
	if a.console.Interactive() {
		if yes, err := a.console.Ask(ctx, "T"+doubt[1:]+". Go on there?"); yes || err != nil {
			return err
		}
	}
	return errors.New(doubt + ", so nothing is written; confirm with --yes, or give the cluster its id")
}

// atSite connects to a cluster of a project, and runs work there within --timeout.
func atSite[R any](ctx context.Context, a *app, p *spec.Project, cluster spec.Cluster, work func(context.Context, sites.Site, *deadline) (R, error)) (result R, err error) {
	s, err := a.connectTo(p, cluster)
	if err != nil {
		return result, err
	}
	ctx, deadline, cancel := withDeadline(ctx, a.timeout)
	defer cancel()
	if err = s.Identify(ctx); err == nil {
		result, err = work(ctx, s, deadline)
	}
	return result, withCause(ctx, withAdvice(err))
}

package main

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/internal/ui"
	"github.com/kubetend/tend/internal/ui/preview"
	"github.com/kubetend/tend/internal/ui/view"
	"github.com/kubetend/tend/kube"
)

// uiFlags are those of tend ui.
type uiFlags struct {
	fileFlags
	port   int
	noOpen bool
}

func (a *app) uiCommand() *cobra.Command {
	var flags uiFlags
	cmd := &cobra.Command{
		Use:   "ui [SET PATH...]",
		Short: "See what is live, what is failing and why, in a browser",
		Long: `Serve a page on this machine that shows the sets as they change: their state, the
causes of failures, objects, pods and logs. It uses your kubeconfig, and only reads.
With files, it also shows how those differ from the cluster, after each save.
The address has a random token. Whoever has it sees what you may, until Ctrl-C.`,
		Example: `  tend ui
  tend ui shop ./manifests
  tend ui -p . --no-open`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 {
				return optionalSet(cmd, args)
			}
			return setAndDirs(cmd, args)
		},
		ValidArgsFunction: a.completeSetThen(completeFiles),
		RunE: func(cmd *cobra.Command, args []string) error {
			site, err := a.siteOfSets(args, flags)
			if err != nil {
				return err
			}
			return a.serveSite(cmd, site, flags)
		},
	}
	cmd.Flags().BoolVar(&flags.noOpen, "no-open", false, "only print the address, and open no browser")
	cmd.Flags().IntVar(&flags.port, "port", 0, "`number` of the port on 127.0.0.1 (default any that is free)")
	flags.addPlanFlags(cmd)
	a.forProjects(cmd, func(cmd *cobra.Command, chosen []string) error {
		options, err := flags.projectOptions()
		if err != nil {
			return err
		} else if chosen != nil {
			return errors.New("ui shows all apps of a project; search for some on the page")
		}
		p, err := a.openProject(cmd.Context(), options)
		if err != nil {
			a.printer().Fatal(err)
			return exitFailed
		}
		defer p.Close()
		site, err := a.siteOfProject(p, flags)
		if err != nil {
			return err
		}
		return a.serveSite(cmd, site, flags)
	})
	return cmd
}

// siteOfSets returns the view of one set and its files, or of all sets.
func (a *app) siteOfSets(args []string, flags uiFlags) (view.Site, error) {
	client, namespace, err := a.cluster.connect()
	if err != nil {
		a.printer().Fatal(err)
		return view.Site{}, exitFailed
	}
	c := a.viewOf(client, a.cluster.inUse)
	c.Namespace, c.Fallback = a.cluster.namespace, namespace
	site := view.Site{Clusters: []*view.Cluster{c}}
	if len(args) > 0 {
		site.Name, site.Arguments, c.Namespace, c.Set = args[0], args[1:], namespace, apply.Set{Name: args[0], Namespace: namespace}
	}
	if len(args) > 1 {
		options, err := flags.sourceOptions()
		if err != nil {
			return site, err
		}
		from, err := source.Open(args[1:], options)
		if err != nil {
			return site, err
		}
		c.Files = preview.OfSet(client, c.Set, from, flags.Options)
	}
	return site, nil
}

// siteOfProject returns the view of a project. A cluster that the kubeconfig lacks is shown as such.
func (a *app) siteOfProject(p *files.Project, flags uiFlags) (view.Site, error) {
	site := view.Site{Name: p.Spec().Name, ProjectPath: a.project.where, Flags: a.cluster.asFlags("")}
	if a.cluster.namespace != "" {
		site.Flags = append(site.Flags, "-n", a.cluster.namespace)
	}
	clusters, err := a.choice().Clusters(p.Spec())
	for _, cluster := range clusters {
		s, err := a.connectTo(p.Spec(), cluster)
		c := a.viewOf(nil, cmp.Or(a.cluster.context, cluster.Context))
		if err == nil {
			c = a.viewOf((*kube.Client)(s.Conn), s.InUse)
			c.Project, c.Fallback, c.Files = apply.Project(s.Ref), s.Ref.Namespace, preview.OfProject(s.Config(p, flags.passOptions(), nil))
		}
		c.Name, c.InProject = cmp.Or(cluster.Name, c.Name), cluster.Name != ""
		site.Clusters = append(site.Clusters, c)
	}
	return site, err
}

// viewOf returns a column for the cluster that was last connected to. client may be nil.
func (a *app) viewOf(client *kube.Client, context string) *view.Cluster {
	return &view.Cluster{Name: cmp.Or(context, "cluster"), Context: context, Client: client, Host: a.cluster.server, Flags: a.cluster.asFlags(context)}
}

// asFlags returns the flags by which another command reaches a context as the same user.
func (f *clusterFlags) asFlags(context string) (flags []string) {
	for _, flag := range [][2]string{{"--kubeconfig", f.kubeconfig}, {"--context", context}, {"--as", f.user}} {
		if flag[1] != "" {
			flags = append(flags, flag[:]...)
		}
	}
	for _, group := range f.groups {
		flags = append(flags, "--as-group", group)
	}
	return flags
}

// inputFlags returns the flags that were given for the files, so that an apply would do what the page shows.
// A value that may be secret is left for the person to fill in.
func inputFlags(cmd *cobra.Command) (flags []string) {
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		if !f.Changed || slices.Contains([]string{"no-open", "port", "project", "cluster"}, f.Name) {
			return
		}
		values := []string{f.Value.String()}
		if list, ok := f.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			// One --set may have several values, of which the first name would tell too little.
			switch name, _, _ := strings.Cut(value, "="); {
			case f.Name == "repo", strings.HasPrefix(f.Name, "set") && strings.Contains(value, ","):
				value = view.Withheld
			case f.Name == "var", strings.HasPrefix(f.Name, "set"):
				value = name + "=" + view.Withheld
			}
			flags = append(flags, "--"+f.Name+"="+value)
		}
	})
	return flags
}

func (a *app) serveSite(cmd *cobra.Command, site view.Site, flags uiFlags) error {
	ctx := cmd.Context()
	site.Arguments = slices.Concat(site.Arguments, inputFlags(cmd))
	server, err := ui.Listen(ctx, flags.port, site)
	if err == nil {
		daemon.SpareMemory(daemon.OneLoop)
		if a.console.Out.Line(console.Plain(server.URL())); !flags.noOpen {
			cleanUp, err := server.OpenBrowser(ctx)
			defer cleanUp()
			if err != nil {
				a.console.Err.Line(console.Faint("No browser could be started, so open that address in one."))
			}
		}
		err = server.Serve(ctx)
	}
	if err != nil {
		a.printer().Fatal(err)
	}
	return exitFor(err)
}

package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"time"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/internal/source/pushhook"
)

const (
	defaultPruneDelay = 10 * time.Second
	minPoll           = 100 * time.Millisecond
)

// syncFlags are those of tend sync.
type syncFlags struct {
	fileFlags
	pruneDelay     time.Duration
	hasPruneDelay  bool
	poll           time.Duration
	listen         string
	hookSecretFile string
	logFormat      console.LogFormat
}

func (a *app) syncCommand() *cobra.Command {
	var flags syncFlags
	cmd := &cobra.Command{
		Use:   "sync SET DIR...",
		Short: "Keep the cluster matching the files, until stopped",
		Long: `Keep the cluster matching the files, until stopped: apply what changes in the
directories, put back what is changed by hand, and delete what has left the files.

It logs to stderr, and reports each file as an Addon, for kubectl get addons.
If another sync holds the set, it stands by to take over.
Ctrl-C or SIGTERM stops it, and leaves the objects as they are.`,
		Example: `  tend sync shop ./manifests
  tend sync shop ./manifests --skip 'drafts/**' --prune-delay 1m
  tend sync shop 'https://example.com/team/shop.git//prod?ref=main' --poll 30s
  tend sync -p . --cluster prod
  tend sync shop ./manifests --listen :8080 --log-format json`,
		Args:              setAndDirs,
		ValidArgsFunction: a.completeSetThen(completeDirs),
		RunE: func(cmd *cobra.Command, args []string) error {
			// A wrong call has an exit code of its own, so it is found here.
			if _, err := flags.reader(args[1:], nil); err != nil {
				return err
			}
			return a.serve(flags, func(log *slog.Logger) error { return a.sync(cmd.Context(), args[0], args[1:], flags, log) })
		},
	}
	flags.addPlanFlags(cmd)
	addDuration(cmd, &flags.pruneDelay, "prune-delay", defaultPruneDelay, "delete only what has been gone from the files for this long; for a URL, twice --poll by default")
	addDuration(cmd, &flags.poll, "poll", source.DefaultPoll, "ask a git or OCI URL for news this often")
	cmd.Flags().Var((*nonEmpty)(&flags.hookSecretFile), "hook-secret-file", "fetch at once on a push hook at /hook of --listen, signed with the secret in this `file`")
	completeFlag(cmd, "hook-secret-file", completeFiles)
	cmd.PreRun = func(*cobra.Command, []string) { flags.hasPruneDelay = cmd.Flags().Changed("prune-delay") }
	flags.addWriteFlags(cmd)
	cmd.Flags().StringVar(&flags.listen, "listen", "", "`address` on which to serve /healthz, /readyz and /metrics, such as :8080")
	a.notify.addFlags(cmd)
	formats := map[string]console.LogFormat{"text": console.TextLog, "json": console.JSONLog}
	addChoice(cmd, &flags.logFormat, "log-format", "", formats, "`format` of the log: text or json")
	a.forProjects(cmd, func(cmd *cobra.Command, chosen []string) error {
		options, err := flags.projectOptions()
		if err != nil {
			return err
		}
		return a.serve(flags, func(log *slog.Logger) error { return a.syncProject(cmd.Context(), chosen, flags, options, log) })
	})
	a.project.addYesFlag(cmd)
	return cmd
}

// serve checks the flags of a loop, runs it, and reports why it could not start.
func (a *app) serve(flags syncFlags, loop func(*slog.Logger) error) error {
	if err := checkAddress(flags.listen); err != nil {
		return err
	}
	if err := a.notify.Validate(); err != nil {
		return err
	}
	if flags.poll < minPoll {
		return fmt.Errorf("--poll must be %v or more", minPoll)
	}
	if _, err := pushhook.New(flags.hookSecretFile, flags.listen); err != nil {
		return err
	}
	daemon.SurviveBrokenPipe()
	log := a.console.Err.Logger(flags.logFormat)
	err := loop(log)
	if err != nil && flags.logFormat == console.JSONLog {
		log.Error("cannot start", "error", err)
	} else if err != nil {
		a.printer().Fatal(err)
	}
	return exitFor(err)
}

func checkAddress(listen string) error {
	if _, port, err := net.SplitHostPort(listen); listen != "" && (err != nil || port == "") {
		return fmt.Errorf("--listen %q is no address; write [HOST]:PORT, such as :8080 or 127.0.0.1:8080", listen)
	}
	return nil
}

func (a *app) sync(ctx context.Context, name string, dirs []string, flags syncFlags, log *slog.Logger) error {
	client, namespace, err := a.cluster.connect()
	if err != nil {
		return err
	}
	daemon.SpareMemory(daemon.OneLoop)
	// To package addon, 0 means the default.
	if !flags.hasPruneDelay {
		flags.pruneDelay = 0
	} else if flags.pruneDelay == 0 {
		flags.pruneDelay = -1
	}
	read, err := flags.readOptions()
	if err != nil {
		return err
	}
	return addon.Sync(ctx, client, apply.Set{Name: name, Namespace: namespace}, dirs, addon.Options{
		Skip:            read.Skip,
		Vars:            read.Vars,
		VarFiles:        read.VarFiles,
		Compat:          read.Compat,
		Chart:           read.Chart,
		NewValues:       flags.NewValues,
		NoHooks:         flags.NoHooks,
		Prune:           flags.Prune,
		PruneDelay:      flags.pruneDelay,
		Wait:            flags.Wait,
		TakeOver:        flags.TakeOver,
		NewPaths:        flags.NewPaths,
		CreateNamespace: flags.CreateNamespace,
		Revision:        flags.Revision,
		Notify:          addon.Notify(a.receiver("")),
		Poll:            flags.poll,
		Credentials:     flags.credentials,
		HookSecretFile:  flags.hookSecretFile,
		Listen:          flags.listen,
		Log:             log,
	})
}

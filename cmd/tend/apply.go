package main

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/report"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/source"
)

func (a *app) applyCommand() *cobra.Command {
	var flags fileFlags
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "apply SET PATH...",
		Short: "Make the cluster match the files, once",
		Long: `Make the cluster match the files, once: create and update what they declare,
then delete what the set held before and they declare no more.

SET is a name of your choice; use the same one each time. A PATH is a file, a
directory, a Helm chart, a git or OCI URL, or - for stdin. A run with any error
deletes nothing.

Exits with 1 if anything failed, or if deletes were held as suspicious.`,
		Example: `  tend apply shop ./manifests
  tend apply shop base/ prod/ -n shop --create-namespace --wait
  tend apply shop 'https://example.com/team/shop.git//prod?ref=main'
  tend apply db ./chart -f values.yaml --set replicas=2
  tend apply -p . --cluster staging
  cue export ./shop --out yaml | tend apply shop -`,
		Args:              setAndPaths,
		ValidArgsFunction: a.completeSetThen(completeFiles),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.applyFiles(cmd.Context(), args, flags, dryRun, runExit)
		},
	}
	flags.addPlanFlags(cmd)
	flags.addRotateFlag(cmd)
	flags.addWriteFlags(cmd)
	a.notify.addFlags(cmd)
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "change nothing, and print what tend diff would")
	a.addOneShotFlags(cmd)
	a.forProjects(cmd, func(cmd *cobra.Command, chosen []string) error {
		return a.applyProject(cmd.Context(), chosen, flags, dryRun, runExit)
	})
	a.project.addYesFlag(cmd)
	return cmd
}

func (a *app) diffCommand() *cobra.Command {
	var flags fileFlags
	cmd := &cobra.Command{
		Use:   "diff SET PATH...",
		Short: "Show what apply would do",
		Long: `Show what apply would do, deletes included, and change nothing. Secret values
are masked. The rights to get and list are enough.

Exits with 0 for no change, 1 for some, and 2 for any error.`,
		Example: `  tend diff shop ./manifests
  tend diff shop ./manifests --prune all -o json
  tend diff shop ./manifests -o markdown > comment.md
  tend diff -p .
  tend diff db postgresql --repo https://charts.example.com --version 16.4.x`,
		Args:              setAndPaths,
		ValidArgsFunction: a.completeSetThen(completeFiles),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.applyFiles(cmd.Context(), args, flags, true, diffExit)
		},
	}
	flags.addPlanFlags(cmd)
	flags.addRotateFlag(cmd)
	a.addTimeoutFlag(cmd)
	a.addDiffOutputFlag(cmd)
	a.forProjects(cmd, func(cmd *cobra.Command, chosen []string) error {
		return a.applyProject(cmd.Context(), chosen, flags, true, diffExit)
	})
	return cmd
}

// applyFiles does the work of apply and diff, and reports it.
func (a *app) applyFiles(ctx context.Context, args []string, flags fileFlags, dryRun bool, exit func(apply.Result, error) exitCode) error {
	daemon.SpareTime()
	name := args[0]
	files, err := a.filesOf(args[1:], flags)
	if err != nil {
		return err
	}
	defer files.Close()
	if err := a.notify.Validate(); err != nil {
		return err
	}
	verb, label := apply.Apply, "applying"
	if dryRun {
		verb, label = apply.Diff, "comparing"
	}
	run := func(ctx context.Context, t target) (apply.Result, error) {
		tree, err := files.Read(ctx)
		if err != nil {
			return apply.Result{}, err
		}
		flags.Revision = tree.Revision
		progress := a.console.Err.Progress(label)
		defer progress.Close()
		flags.Progress = func(p apply.Progress) { progress.Update(p.Done, p.Total, p.Waiting) }
		return verb(ctx, t.client, t.set, tree.Input(), flags.Options)
	}
	if !dryRun {
		run = a.notifying(run)
	}
	result, err := oneShot(ctx, a, name, run)
	a.printer().Run(report.Run{Result: result, Set: name, DryRun: dryRun, Err: err})
	return exit(result, err)
}

// filesOf returns the reader of a one-shot command's paths.
func (a *app) filesOf(paths []string, flags fileFlags) (*source.Reader, error) {
	if slices.Contains(paths, stdinPath) {
		a.cluster.stdinTaken = "it carries the manifests"
	}
	return flags.reader(paths, a.console.In)
}

package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/report"
)

func (a *app) pauseCommand() *cobra.Command {
	return a.makePause(true, &cobra.Command{
		Use:   "pause SET [OBJECT...]",
		Short: "Leave a set, or some of its objects, alone",
		Long: `Have apply and sync leave a set, or some of its objects, alone until tend resume.
Changes by hand then stay, and nothing that is paused is deleted.

With -p, pause the apps that are named, or else the whole project, with any app
that a later commit adds.

` + objectHelp,
		Example: `  tend pause shop
  tend pause shop Deployment.apps/shop/web
  tend pause -p .`,
	})
}

func (a *app) resumeCommand() *cobra.Command {
	return a.makePause(false, &cobra.Command{
		Use:   "resume SET [OBJECT...]",
		Short: "Undo a pause, or a rollback",
		Long: `Undo a tend pause with the same arguments. A running sync then puts back what was
changed meanwhile; otherwise the next apply does.

For a set that is not paused, lift the pin of a tend rollback.

` + objectHelp,
		Example: `  tend resume shop
  tend resume shop Deployment.apps/shop/web`,
	})
}

// makePause gives cmd the flags and the work of pause or, if paused is false, of resume.
func (a *app) makePause(paused bool, cmd *cobra.Command) *cobra.Command {
	verb := apply.Resume
	if paused {
		verb = apply.Pause
	}
	cmd.Args = setAndObjects
	cmd.ValidArgsFunction = a.completeSetThen(a.completeObject(func(m apply.Member) bool { return m.Paused != paused }))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name, objects := args[0], args[1:]
		result, err := oneShot(cmd.Context(), a, name, func(ctx context.Context, t target) (apply.Result, error) {
			return verb(ctx, t.client, t.set, objects...)
		})
		a.printer().Paused(report.Run{Result: result, Set: name, Err: err}, paused, objects)
		return runExit(result, err)
	}
	a.forRecordedProjects(cmd, func(cmd *cobra.Command, chosen []string) error { return a.pauseProject(cmd.Context(), chosen, paused) })
	a.project.addYesFlag(cmd)
	a.addOneShotFlags(cmd)
	return cmd
}

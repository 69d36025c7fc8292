package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/report"
	"github.com/kubetend/tend/internal/project/admin"
	"github.com/kubetend/tend/kube"
)

var (
	errDeclined   = errors.New("not confirmed, so nothing was deleted")
	errNoTerminal = errors.New("there is no terminal to ask on, so nothing was deleted; confirm with --yes")
)

func (a *app) pruneCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "prune SET [OBJECT...]",
		Short: "List the deletes that were held and, once confirmed, do them",
		Long: `List the deletes that were held and, once confirmed, do them: all, or those of
the objects given. If an object failed in the last run, only the objects given
are deleted. If a file could not be read, nothing is.

With -p, do that for the apps of a project, those that have left it among them.
An app goes before those that it comes after.

` + objectHelp,
		Example: `  tend prune shop
  tend prune shop PersistentVolumeClaim/shop/data
  tend prune shop --yes
  tend prune -p .`,
		Args:              setAndObjects,
		ValidArgsFunction: a.completeSetThen(a.completeObject(func(m apply.Member) bool { return m.Held != "" })),
	}
	a.makeRemoval(cmd, "Delete %s of set %s?", apply.Prune, projectRemoval{"Delete %s of %s of project %s?", admin.Prune})
	return cmd
}

func (a *app) deleteCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "delete SET",
		Short: "Remove a set and its objects, once confirmed",
		Long: `Remove a set and its objects, once confirmed.

What takes data with it is held, such as a Namespace, a CRD, a volume claim or
the owner of one. tend prune deletes those too.

With -p, remove a project, or the apps that are named.`,
		Example: `  tend delete shop
  tend delete shop --dry-run
  tend delete shop --yes
  tend delete -p . --cluster staging`,
		Args:              oneSet,
		ValidArgsFunction: a.completeSetThen(cobra.NoFileCompletions),
	}
	deleteSet := func(ctx context.Context, c *kube.Client, set apply.Set, _ []string, o apply.RemoveOptions) (apply.Result, error) {
		return apply.Delete(ctx, c, set, o)
	}
	a.makeRemoval(cmd, "Delete %s, and remove set %s?", deleteSet, projectRemoval{"Delete %s, and remove %s of project %s?", admin.Delete})
	return cmd
}

// A removeFunc has the signature of [apply.Prune].
type removeFunc func(context.Context, *kube.Client, apply.Set, []string, apply.RemoveOptions) (apply.Result, error)

// makeRemoval gives cmd its flags and its work. question is a format for the number of
// objects, and the set.
func (a *app) makeRemoval(cmd *cobra.Command, question string, remove removeFunc, inProject projectRemoval) {
	var dryRun, noHooks bool
	cmd.Flags().BoolVar(&noHooks, "no-hooks", false, "skip the delete hooks of charts")
	cmd.Flags().BoolVarP(&a.project.yes, "yes", "y", false, "do not ask; needed when there is no terminal")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "only list what would be deleted")
	a.addOneShotFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		result, err := oneShot(cmd.Context(), a, args[0], func(ctx context.Context, t target) (apply.Result, error) {
			progress := a.console.Err.Progress("deleting")
			defer progress.Close()
			options := apply.RemoveOptions{DryRun: dryRun, NoHooks: noHooks}
			if !dryRun {
				options.Confirm = func(plan []apply.Change) error {
					if !a.project.yes {
						if err := a.confirm(ctx, t, question, plan); err != nil {
							return err
						}
					}
					progress.Update(0, 0, "")
					return nil
				}
			}
			return remove(ctx, t.client, t.set, args[1:], options)
		})
		a.printer().Run(report.Run{Result: result, Set: args[0], DryRun: dryRun, Err: err})
		if errors.Is(err, errNoTerminal) {
			return exitWrongCall
		}
		return runExit(result, err)
	}
	a.forRecordedProjects(cmd, func(cmd *cobra.Command, chosen []string) error {
		return a.removeFromProject(cmd.Context(), chosen, inProject, admin.Options{DryRun: dryRun, NoHooks: noHooks})
	})
}

// confirm shows the plan, and returns nil if a person agrees to it.
func (a *app) confirm(ctx context.Context, t target, question string, plan []apply.Change) error {
	defer t.deadline.pause()()
	deletes := a.printer().Plan(plan)
	set := t.set.Name + " in namespace " + t.set.Namespace + a.printer().InContext()
	return a.askToDelete(ctx, fmt.Sprintf(question, report.Count(deletes, "object"), set))
}

// askToDelete returns nil if a person agrees.
func (a *app) askToDelete(ctx context.Context, question string) error {
	if !a.console.Interactive() {
		return errNoTerminal
	}
	yes, err := a.console.Ask(ctx, question)
	if err == nil && !yes {
		return errDeclined
	}
	return err
}

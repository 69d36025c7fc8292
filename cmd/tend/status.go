package main

import (
	"context"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/apply"
)

func (a *app) statusCommand() *cobra.Command {
	var flags waitFlags
	cmd := &cobra.Command{
		Use:   "status [SET]",
		Short: "List the sets, or show one set's files and objects",
		Long: `List the sets: those of all namespaces, unless -n names one.

With a SET, show who writes it and from which files, and its objects, with
readiness, errors, held deletes, pauses, and fields that were added with kubectl.
For an object that is not ready, show the cause from its pods and events.

With -p, show a project in each of its clusters, with the apps that need a look
first. Name apps to see their objects.

With --wait, exit with 0 once all is applied and ready, and with 1 on a failure.`,
		Example: `  tend status
  tend status shop -n shop
  tend status -p .
  tend status shop --wait --revision "$(git rev-parse HEAD)"
  tend status shop -o json | jq '.objects[] | select(.ready | not)'`,
		Args:              optionalSet,
		ValidArgsFunction: a.completeSetThen(cobra.NoFileCompletions),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := flags.validate(); err != nil {
				return err
			} else if flags.wait {
				return exitFor(a.await(cmd.Context(), args, flags))
			}
			if len(args) == 0 {
				return exitFor(a.listSets(cmd.Context()))
			}
			status, err := oneShot(cmd.Context(), a, args[0], inspect)
			a.printer().Status(status, err)
			return exitFor(err)
		},
	}
	a.forRecordedProjects(cmd, func(cmd *cobra.Command, chosen []string) error {
		if err := flags.validate(); err != nil {
			return err
		}
		if flags.wait {
			return a.awaitProject(cmd.Context(), chosen, flags)
		}
		return a.projectStatus(cmd.Context(), chosen, inspectProject)
	})
	flags.add(cmd)
	a.addOneShotFlags(cmd)
	return cmd
}

func (a *app) listSets(ctx context.Context) error {
	searched := a.cluster.namespace
	sets, err := oneShot(ctx, a, "", func(ctx context.Context, t target) ([]apply.Summary, error) { return findSets(ctx, t, &searched) })
	a.printer().Sets(sets, searched, err)
	return err
}

// findSets lists the sets of a namespace, or of all. If that is forbidden, it settles for the current one.
func findSets(ctx context.Context, t target, searched *string) ([]apply.Summary, error) {
	sets, err := apply.Sets(ctx, t.client, *searched)
	if *searched != "" || !apierrors.IsForbidden(err) {
		return sets, err
	}
	*searched = t.set.Namespace
	return apply.Sets(ctx, t.client, *searched)
}

func inspect(ctx context.Context, t target) (apply.Status, error) {
	return apply.Inspect(ctx, t.client, t.set)
}

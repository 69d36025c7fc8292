package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/project/sites"
)

func (a *app) historyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "history SET",
		Short: "Show the last ten revisions of a set",
		Long: `Show the last ten revisions of a set, the newest first, with their time, their
changes and their result. An app of a project has the history of its project.`,
		Example: `  tend history shop
  tend history -p . --cluster prod
  tend history shop -o json | jq -r '.revisions[0].revision'`,
		Args:              oneSet,
		ValidArgsFunction: a.completeSetThen(cobra.NoFileCompletions),
		RunE: func(cmd *cobra.Command, args []string) error {
			log, err := oneShot(cmd.Context(), a, args[0], func(ctx context.Context, t target) (apply.Log, error) {
				return apply.History(ctx, t.client, t.set)
			})
			a.printer().History(log, err)
			return exitFor(err)
		},
	}
	a.forRecordedProjects(cmd, func(cmd *cobra.Command, _ []string) error {
		log, err := atOneSite(cmd.Context(), a, func(ctx context.Context, s sites.Site, _ *deadline) (apply.Log, error) {
			status, err := inspectProject(ctx, s, nil)
			return apply.Log{Revisions: status.History, Pinned: status.Pinned}, err
		})
		a.printer().History(log, err)
		return exitFor(err)
	})
	a.addOneShotFlags(cmd)
	return cmd
}

// atOneSite is [atSite] for a command that serves one cluster, and reads none of the project's apps.
func atOneSite[R any](ctx context.Context, a *app, work func(context.Context, sites.Site, *deadline) (R, error)) (none R, _ error) {
	p, err := a.projectSpec(ctx)
	if err != nil {
		return none, err
	}
	cluster, err := a.choice().One(p)
	if err != nil {
		return none, err
	}
	return atSite(ctx, a, p, cluster, work)
}

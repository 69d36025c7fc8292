package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/apply"
)

func (a *app) historyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "history SET",
		Short: "Show the last ten revisions of a set",
		Long: `Show the last ten revisions of a set, the newest first, with their time, their
changes and their result. An app of a project has the history of its project.`,
		Example: `  tend history shop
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
	a.addOneShotFlags(cmd)
	return cmd
}

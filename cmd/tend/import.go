package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/internal/project/importer"
)

func (a *app) importCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "import flux|argo DIR",
		Short: "Print a tend.yaml for a repository of Flux or Argo CD",
		Long: `Print a tend.yaml with an app for each Kustomization of Flux, or each Application
of Argo CD, at or below DIR. It belongs at the top of DIR's git work tree. No
cluster, network or key is used.

What tend cannot honour is named with its place, on standard error and in a
comment. Then the rest is still printed, and the exit code is 1.`,
		Example: `  tend import flux . > tend.yaml
  tend import argo ./apps > tend.yaml`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 || !importer.Tool(args[0]).Known() {
				return errors.New("name flux or argo, and a directory")
			}
			return nil
		},
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return []string{string(importer.Flux), string(importer.Argo)}, cobra.ShellCompDirectiveNoFileComp
			}
			return nil, cobra.ShellCompDirectiveFilterDirs
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			result, err := importer.Import(cmd.Context(), importer.Tool(args[0]), args[1])
			if err != nil {
				a.console.Err.Line(console.Red("error: "), console.Plain(err.Error()))
				return exitFailed
			}
			a.console.Out.Text(string(result.File))
			for _, finding := range result.Findings {
				a.console.Err.Line(console.Plain(finding.String()))
			}
			if !result.Complete() {
				return exitFailed
			}
			return exitOK
		},
	}
}

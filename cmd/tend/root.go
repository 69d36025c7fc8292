package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/cmd/tend/internal/report"
)

// An app is one call of tend: its console, and the flags that commands share.
type app struct {
	console console.Console
	cluster clusterFlags
	project projectFlags
	json    bool
	// markdown is only ever set for a diff.
	markdown bool
	timeout  time.Duration
	notify   notifyFlags
}

func (a *app) printer() report.Printer {
	return report.Printer{Out: a.console.Out, Err: a.console.Err, JSON: a.json, Markdown: a.markdown, Context: a.cluster.inUse}
}

// execute runs one command line.
func execute(ctx context.Context, c console.Console, args []string) exitCode {
	a := &app{console: c}
	return a.execute(ctx, a.rootCommand(), args)
}

func (a *app) execute(ctx context.Context, root *cobra.Command, args []string) exitCode {
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)

	var code exitCode
	if err != nil && !errors.As(err, &code) {
		a.printer().Fatal(err)
		a.console.Err.Line(console.Faint("See '" + cmd.CommandPath() + " --help'."))
		return exitWrongCall
	}
	if err := a.console.Out.Err(); err != nil {
		a.printer().Fatal(err)
		if cmd.Name() == "diff" {
			return exitDiffFailed
		}
		return max(code, exitFailed)
	}
	return code
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "tend",
		Short: "Keep Kubernetes objects the way you declared them",
		Long: `tend keeps Kubernetes objects the way you declared them.

A SET is a name of your choice for all that some files declare. tend creates and
updates its objects, and deletes those that have left the files.`,
		Example: `  tend diff shop ./manifests     # see what would change
  tend apply shop ./manifests    # make it so, once
  tend sync shop ./manifests     # keep it so
  tend status shop               # see how it is doing`,
		Version:                    currentBuild().String(),
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
	}
	a.addClusterFlags(root)
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	root.SetFlagErrorFunc(explainFlagError)
	root.SetUsageTemplate(usageTemplate)
	root.SetVersionTemplate("{{.Version}}\n")
	// cobra would give it the shorthand -v, which means something else to kubectl.
	root.Flags().Bool("version", false, "print the version of tend")

	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, cmd := range commands {
			cmd.GroupID = title
			cmd.Flags().SortFlags = false
			root.AddCommand(cmd)
		}
	}
	group("From files to a cluster:", a.applyCommand(), a.diffCommand(), a.renderCommand(), a.syncCommand(), a.installCommand(), a.importCommand())
	group("Sets in a cluster:", a.statusCommand(), a.uiCommand(), a.historyCommand(), a.rollbackCommand(), a.pruneCommand(), a.rerunCommand(), a.pauseCommand(), a.resumeCommand(), a.deleteCommand())
	root.AddCommand(a.versionCommand())

	// cobra's own commands would answer a wrong call with help and exit code 0.
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	requireSubcommand(root)
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "completion":
			cmd.Example = "  source <(tend completion bash)\n  tend completion zsh --help"
			requireSubcommand(cmd)
		case "help":
			cmd.Example = "  tend help apply"
			cmd.Args = helpTopic
		}
	}
	return root
}

// requireSubcommand has cmd show its help when it is called alone, and refuse
// any word that is not one of its commands.
func requireSubcommand(cmd *cobra.Command) {
	cmd.Args = noSuchCommand
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
}

func helpTopic(help *cobra.Command, args []string) error {
	cmd, rest, err := help.Root().Find(args)
	if err != nil {
		return err
	}
	return noSuchCommand(cmd, rest)
}

func noSuchCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if like := cmd.SuggestionsFor(args[0]); len(like) > 0 {
		return fmt.Errorf("unknown command %q; did you mean %s?", args[0], strings.Join(like, " or "))
	}
	return fmt.Errorf("unknown command %q", args[0])
}

// usageTemplate is cobra's, cut down to what tend has.
const usageTemplate = `Usage:
  {{if .HasAvailableSubCommands}}{{.CommandPath}} COMMAND{{else}}{{.UseLine}}{{end}}
{{- if .HasExample}}

Examples:
{{.Example}}
{{- end}}
{{- range $group := .Groups}}

{{.Title}}
{{- range $.Commands}}{{if eq .GroupID $group.ID}}
  {{rpad .Name .NamePadding}} {{.Short}}
{{- end}}{{end}}
{{- end}}
{{- if .HasAvailableSubCommands}}

{{if .Groups}}Other commands:{{else}}Commands:{{end}}
{{- range .Commands}}{{if and .IsAvailableCommand (not .GroupID)}}
  {{rpad .Name .NamePadding}} {{.Short}}
{{- end}}{{end}}
{{- end}}

Flags:
{{.LocalFlags.FlagUsagesWrapped 80 | trimTrailingWhitespaces}}
{{- if .HasAvailableInheritedFlags}}

Cluster flags:
{{.InheritedFlags.FlagUsagesWrapped 80 | trimTrailingWhitespaces}}
{{- end}}
`

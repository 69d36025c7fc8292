package main

import (
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/manifest"
)

const defaultTimeout = 5 * time.Minute

// addOneShotFlags adds the flags of every command that asks a cluster and ends.
func (a *app) addOneShotFlags(cmd *cobra.Command) {
	a.addTimeoutFlag(cmd)
	a.addOutputFlag(cmd)
}

func (a *app) addTimeoutFlag(cmd *cobra.Command) {
	addDuration(cmd, &a.timeout, "timeout", defaultTimeout, "give up after this long; 0 means never")
}

// addDiffOutputFlag is [app.addOutputFlag] with the one more format that a diff has.
func (a *app) addDiffOutputFlag(cmd *cobra.Command) {
	type format struct{ json, markdown bool }
	var chosen format
	addChoice(cmd, &chosen, "output", "o", map[string]format{"text": {}, "json": {json: true}, "markdown": {markdown: true}},
		"`format` of the result: text, json, or markdown for a pull request")
	cmd.PreRun = func(*cobra.Command, []string) { a.json, a.markdown = chosen.json, chosen.markdown }
}

func (a *app) addOutputFlag(cmd *cobra.Command) {
	addChoice(cmd, &a.json, "output", "o", map[string]bool{"text": false, "json": true}, "`format` of the result: text or json")
}

// fileFlags are those of the commands that read files.
type fileFlags struct {
	apply.Options
	read        manifest.Options
	vars        []string
	credentials string
}

// readOptions returns how to read the files. It fails only for a wrong call.
func (f *fileFlags) readOptions() (manifest.Options, error) {
	options := f.read
	for _, assignment := range f.vars {
		name, value, ok := strings.Cut(assignment, "=")
		if !ok {
			return options, errors.New("--var takes NAME=VALUE")
		} else if options.Vars == nil {
			options.Vars = map[string]string{}
		}
		options.Vars[name] = value
	}
	return options, nil
}

// reader returns a reader of the paths. It reads nothing yet, so it fails only for a wrong call.
func (f *fileFlags) reader(paths []string, stdin io.Reader) (*source.Reader, error) {
	options, err := f.sourceOptions()
	if err != nil {
		return nil, err
	}
	options.Stdin = stdin
	return source.NewReader(paths, options)
}

func (f *fileFlags) sourceOptions() (source.Options, error) {
	read, err := f.readOptions()
	return source.Options{
		Skip: read.Skip, Vars: read.Vars, VarFiles: read.VarFiles, Chart: read.Chart, Compat: read.Compat, Revision: f.Revision, Credentials: f.credentials,
	}, err
}

// addReadFlags adds the flags that decide what the paths declare.
func (f *fileFlags) addReadFlags(cmd *cobra.Command) {
	flags, chart := cmd.Flags(), &f.read.Chart
	flags.StringArrayVar(&f.read.Skip, "skip", nil, "pass over the files that match this `glob`, and keep their objects; may be repeated")
	flags.StringArrayVar(&f.vars, "var", nil, "fill in ${tend.NAME}, given as `NAME=VALUE`; may be repeated")
	flags.StringArrayVar(&f.read.VarFiles, "vars", nil, "take variables from this `file`, which may be encrypted; may be repeated")
	flags.StringSliceVar(&f.read.Compat, "compat", nil, "read the Helm releases of this `tool` as Charts: flux or k3s")
	flags.StringSliceVarP(&chart.ValueFiles, "values", "f", nil, "`file` of values for the chart that is the PATH; may be repeated")
	flags.StringArrayVar(&chart.Set, "set", nil, "give that chart a value, as `name=value`; may be repeated")
	flags.StringArrayVar(&chart.SetString, "set-string", nil, "the same, for a `name=value` that is to be a string")
	flags.StringVar(&chart.Repo, "repo", "", "`url` of the repository that has that chart")
	flags.StringVar(&chart.Version, "version", "", "`version` of that chart, or a range (default the newest)")
	addCredentialsFlag(cmd, &f.credentials)
	for _, name := range []string{"skip", "vars", "values"} {
		completeFlag(cmd, name, completeFiles)
	}
	completeFlag(cmd, "compat", cobra.FixedCompletions([]string{"flux", "k3s"}, cobra.ShellCompDirectiveNoFileComp))
}

func addCredentialsFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().Var((*nonEmpty)(dir), "credentials", "`dir` with a file for each credential of a git or OCI URL, such as username and password")
	completeFlag(cmd, "credentials", completeDirs)
}

func (f *fileFlags) addTakeOverFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&f.TakeOver, "take-over", false, "take objects from another set, Helm, Flux, Argo CD, k3s or a controller, and make shared ones whole")
	flags.BoolVar(&f.NewValues, "new-values", false, "accept other values than Helm has stored for a release that is taken over, or none for a chart PATH that had some")
}

// addPlanFlags adds the flags that decide what is to be done.
func (f *fileFlags) addPlanFlags(cmd *cobra.Command) {
	modes := map[string]apply.PruneMode{"safe": apply.PruneSafe, "all": apply.PruneAll, "none": apply.PruneNone}
	addChoice(cmd, &f.Prune, "prune", "", modes,
		"`mode` for objects that have left the files: safe deletes them, but holds data and suspicious deletes; all holds neither; none deletes nothing")
	flags := cmd.Flags()
	f.addReadFlags(cmd)
	f.addTakeOverFlags(cmd)
	flags.BoolVar(&f.NoHooks, "no-hooks", false, "run no hook: those that are due count as done")
	flags.BoolVar(&f.NewPaths, "new-paths", false, "accept a path in place of one that the set was applied from, and a former kustomize base by itself")
	flags.BoolVar(&f.CreateNamespace, "create-namespace", false, "create the set's namespace if it is missing")
}

// addRotateFlag is not for sync, where it would accept every later render too.
func (f *fileFlags) addRotateFlag(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.RotateSecrets, "rotate-secrets", nil,
		"draw the generated values of the Chart of this `name` anew, or let the Secret of that name change its passwords; may be repeated")
}

// addWriteFlags adds the flags that have no effect on a diff.
func (f *fileFlags) addWriteFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&f.Wait, "wait", false, "wait until the objects are ready, before any delete")
	flags.StringVar(&f.Revision, "revision", "", "`text` for tend status to show (default the commit or the digest of the files)")
}

// A choice is a flag that takes one of a few words.
type choice[T comparable] struct {
	value *T
	words map[string]T
}

func addChoice[T comparable](cmd *cobra.Command, value *T, name, shorthand string, words map[string]T, usage string) {
	c := choice[T]{value, words}
	cmd.Flags().VarP(c, name, shorthand, usage)
	completeFlag(cmd, name, cobra.FixedCompletions(c.sorted(), cobra.ShellCompDirectiveNoFileComp))
}

func (c choice[T]) sorted() []string { return slices.Sorted(maps.Keys(c.words)) }

func (choice[T]) Type() string { return "word" }

func (c choice[T]) String() string {
	for word, value := range c.words {
		if value == *c.value {
			return word
		}
	}
	return ""
}

func (c choice[T]) Set(word string) error {
	value, ok := c.words[word]
	if !ok {
		return errors.New("use one of " + strings.Join(c.sorted(), ", "))
	}
	*c.value = value
	return nil
}

// A duration is a flag that takes a time of zero or more.
type duration time.Duration

func addDuration(cmd *cobra.Command, value *time.Duration, name string, byDefault time.Duration, usage string) {
	*value = byDefault
	cmd.Flags().Var((*duration)(value), name, usage)
}

func (*duration) Type() string { return "duration" }

func (d *duration) String() string { return time.Duration(*d).String() }

func (d *duration) Set(text string) error {
	value, err := time.ParseDuration(text)
	if err != nil || value < 0 {
		return errors.New("use a time such as 30s or 10m")
	}
	*d = duration(value)
	return nil
}

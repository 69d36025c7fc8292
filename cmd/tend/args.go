package main

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/source/location"
)

// stdinPath is the PATH that stands for the standard input.
const stdinPath = "-"

const objectHelp = "An OBJECT is Kind[.group]/[namespace/]name, as tend status SET shows it."

// form returns how cmd is called, such as "tend apply SET PATH...".
func form(cmd *cobra.Command) string { return cmd.Root().DisplayName() + " " + cmd.Use }

// setAndPaths accepts SET PATH...
func setAndPaths(cmd *cobra.Command, args []string) error {
	// The hint below repeats the arguments, of which a URL may have a password.
	if len(args) > 0 && looksLikePath(args[0]) && slices.ContainsFunc(args, location.IsURL) {
		return fmt.Errorf("the first argument is a name for the set, not a path; write: %s", form(cmd))
	}
	if len(args) > 0 && looksLikePath(args[0]) {
		return fmt.Errorf("the first argument is a name for the set, not a path; write: %s SET %s", cmd.CommandPath(), strings.Join(args, " "))
	}
	if len(args) < 2 {
		return fmt.Errorf("%s needs a name for the set, and then its files; write: %s", cmd.Name(), form(cmd))
	}
	return leadingSet(cmd, args)
}

// setAndDirs accepts SET DIR...
func setAndDirs(cmd *cobra.Command, args []string) error {
	if slices.Contains(args, stdinPath) {
		return errors.New("sync follows directories, and cannot read stdin; use: tend apply SET -")
	}
	return setAndPaths(cmd, args)
}

// setAndObjects accepts SET [OBJECT...]
func setAndObjects(cmd *cobra.Command, args []string) error {
	if err := leadingSet(cmd, args); err != nil {
		return err
	}
	for _, obj := range args[1:] {
		if _, err := object.ParseKey(obj); err != nil {
			return err
		}
	}
	return nil
}

// oneSet accepts SET.
func oneSet(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return fmt.Errorf("too many arguments; write: %s", form(cmd))
	}
	return leadingSet(cmd, args)
}

// optionalSet accepts [SET].
func optionalSet(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	return oneSet(cmd, args)
}

func leadingSet(cmd *cobra.Command, args []string) error {
	if len(args) == 0 || looksLikePath(args[0]) {
		return fmt.Errorf("%s needs the name of a set, as tend status lists them; write: %s", cmd.Name(), form(cmd))
	}
	return apply.Set{Name: args[0]}.Validate()
}

// looksLikePath is never true of a valid SET.
func looksLikePath(arg string) bool {
	return arg == stdinPath || arg == "." || arg == ".." || strings.ContainsAny(arg, `/\`) ||
		slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(arg)))
}

// explainFlagError tells those who are used to kubectl how tend takes files.
func explainFlagError(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	if cmd.HasSubCommands() {
		// A mistyped command is the likelier fault, as its flags are unknown too.
		return cmp.Or(noSuchCommand(cmd, cmd.Flags().Args()), err)
	}
	switch unknown.GetSpecifiedName() {
	case "git-image":
		return fmt.Errorf("%w; sync fetches by itself and has no sidecar, so leave that out", err)
	case "f", "filename", "k", "kustomize", "R", "recursive":
		return fmt.Errorf("%w; write: %s", err, form(cmd))
	}
	return err
}

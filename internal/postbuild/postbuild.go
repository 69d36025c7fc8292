// Package postbuild fills in ${NAME} as the postBuild of a Flux Kustomization does.
//
// Unlike package vars, it works on the text of an object that has been built, so a value may
// change its type or add structure. Repositories from Flux rely on that.
package postbuild

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/envsubst"
	"github.com/fluxcd/pkg/envsubst/parse"
	kubeyaml "sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/objfile"
	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/internal/vars"
	"github.com/kubetend/tend/internal/yamldoc"
)

const (
	// markSubstitute is the label or annotation by which an object opts out.
	markSubstitute = markPrefix + "substitute"
	// maxReferences bounds those of one object, as the library's parser recurses for each.
	maxReferences = 10_000

	remedyLiteral = `write "$${" for that text itself, or annotate the object with ` + markSubstitute + ": disabled"
)

var (
	// conventionalName tells the name of a variable from a part of a password that looks like a reference.
	conventionalName = regexp.MustCompile(`^[A-Z][A-Z0-9_]{2,}$`)

	// reference matches the start of one, with its name and the operator of any default.
	reference = regexp.MustCompile(`\$\{#?(\w+)(=|:[-=+?])?`)

	errSyntax     = errors.New(`it has a "${" that is no valid use of a variable; correct it, ` + remedyLiteral)
	errReferences = fmt.Errorf("it uses variables more often than the limit of %d times; split it", maxReferences)
	errTooLarge   = fmt.Errorf("with its variables filled in, it may be larger than the limit of %d MiB; use fewer", disk.MaxFileSize>>20)
	errNoObject   = errors.New("with its variables filled in, it is not one valid object; quote the values that must stay strings")
)

// Substitute returns an object, given as JSON, with its variables filled in and the fields that
// have got a secret value marked. It reports false for one that stays as it is. No error quotes a value.
func Substitute(json []byte, set vars.Set) (_ objfile.Object, changed bool, _ error) {
	// To Flux, "$$" is an escape even where no brace follows.
	references := bytes.Count(json, []byte("${")) + bytes.Count(json, []byte("$$"))
	if references == 0 {
		return objfile.Object{}, false, nil
	}
	tree, err := fields.Decode(json)
	if err != nil || isDisabled(tree) {
		return objfile.Object{}, false, err
	} else if references > maxReferences {
		return objfile.Object{}, false, errReferences
	}
	// This is the text that Flux works on. Its quoting decides what type a value gets.
	text, err := kubeyaml.JSONToYAML(json)
	if err != nil {
		return objfile.Object{}, false, errNoObject
	}
	t := template{text: string(text), set: set, hasSecrets: tree["kind"] == object.KindSecret || sensitive.Of(tree) != nil}
	if err := t.check(); err != nil {
		return objfile.Object{}, false, err
	}
	filled, err := t.fill(vars.Real)
	if err != nil {
		return objfile.Object{}, false, err
	}
	if t.usesSecret {
		standIn, _ := t.fill(vars.StandIn) // Without one, every field is masked.
		filled.JSON = masked(filled.JSON, standIn.JSON)
	}
	return filled, true, nil
}

// Names returns the variables that an object seems to use, with or without those that have a default.
func Names(json []byte, withDefaults bool) (names []string) {
	for _, match := range reference.FindAllSubmatch(json, maxReferences) {
		if withDefaults || len(match[2]) == 0 {
			names = append(names, string(match[1]))
		}
	}
	return names
}

func isDisabled(tree fields.Tree) bool {
	return fields.String(tree, "metadata", "labels", markSubstitute) == "disabled" ||
		fields.String(tree, "metadata", "annotations", markSubstitute) == "disabled"
}

// masked adds the fields that differ in standIn to the sensitive ones of an object.
func masked(json, standIn []byte) []byte {
	tree, _ := fields.Decode(json) // a collector has encoded it
	other, _ := fields.Decode(standIn)
	if paths := sensitive.Between(tree, other); len(paths) > 0 {
		paths.Mark(tree)
		return fields.Encode(tree)
	}
	return json
}

// A template is the YAML of one object.
type template struct {
	text string
	set  vars.Set
	// hasSecrets says that the text itself may have secret values, and usesSecret that a variable brings one.
	hasSecrets, usesSecret bool
}

// check finds what cannot be filled in, before any of it is.
func (t *template) check() error {
	tree, err := parse.Parse(t.text)
	if err != nil {
		return errSyntax
	}
	_, err = t.bound(tree.Root)
	return err
}

// bound returns the most bytes that a node can come to. Replacements may nest, and multiply their lengths.
func (t *template) bound(node parse.Node) (size int, err error) {
	switch n := node.(type) {
	case *parse.TextNode:
		size = len(n.Value)
	case *parse.ListNode:
		size, err = t.boundAll(n.Nodes)
	case *parse.FuncNode:
		var value string
		if value, err = t.use(n); err != nil {
			return 0, err
		}
		if size, err = t.boundAll(n.Args); n.Name == "//" {
			size *= len(value) + 1
		}
		size += len(value) + 1
	}
	if err == nil && size > disk.MaxFileSize {
		err = errTooLarge
	}
	return size, err
}

func (t *template) boundAll(nodes []parse.Node) (total int, _ error) {
	for _, node := range nodes {
		size, err := t.bound(node)
		if total += size; err != nil {
			return 0, err
		}
	}
	return total, nil
}

// use returns the value of the variable that a reference names.
func (t *template) use(n *parse.FuncNode) (string, error) {
	title := "the variable " + n.Param
	if t.hasSecrets && !conventionalName.MatchString(n.Param) {
		title = "a variable that it names"
	}
	value, ok := t.set.Values[n.Param]
	switch {
	case t.set.Unread != "":
		return "", fmt.Errorf("%s is not known, as %s cannot be read; mend that", title, t.set.Unread)
	// In these two cases a default would take the place of the real value.
	case !ok && slices.Contains(t.set.Withheld, n.Param):
		return "", fmt.Errorf("%s is secret, and an app with a serviceAccount gets only the secrets of its own varsFrom; set it there", title)
	case !ok && t.set.Incomplete != "":
		return "", fmt.Errorf("%s is not known: %s", title, t.set.Incomplete)
	// Flux takes all of these for a default.
	case !ok && !slices.Contains([]string{"=", ":=", ":-", ":+", ":?"}, n.Name):
		return "", fmt.Errorf("%s is not set; set it, give it a default as in ${NAME:=default}, %s", title, remedyLiteral)
	}
	t.usesSecret = t.usesSecret || value.Secret
	return value.Text, nil
}

func (t *template) fill(mode vars.Mode) (_ objfile.Object, err error) {
	defer func() {
		// The library panics on a substring whose end overflows.
		if recover() != nil {
			err = errSyntax
		}
	}()
	text, err := envsubst.Eval(t.text, func(name string) (string, bool) {
		value := t.set.Values[name]
		text := strings.ReplaceAll(value.Text, "\n", "")
		if value.Secret && mode == vars.StandIn {
			text = sensitive.StandIn(text)
		}
		return text, true
	})
	if err != nil {
		return objfile.Object{}, errSyntax
	}
	file := objfile.Parse("", []byte(text), true, &yamldoc.Budget{})
	switch {
	case len(file.Errors) > 0 && !t.hasSecrets && !t.usesSecret:
		return objfile.Object{}, fmt.Errorf("with its variables filled in: %w", file.Errors[0].Err)
	case len(file.Objects) != 1:
		return objfile.Object{}, errNoObject
	}
	return file.Objects[0], nil
}

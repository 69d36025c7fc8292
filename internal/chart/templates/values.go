package templates

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/strvals"

	"github.com/kubetend/tend/internal/fields"
)

// Helm's ways to give values. Their own errors quote the values, so none is passed on.

// MergeYAML returns values with those of a file merged in.
func MergeYAML(values fields.Tree, text []byte) (fields.Tree, error) {
	more, err := loader.LoadValues(bytes.NewReader(text))
	if err != nil {
		return nil, errors.New("not a YAML mapping of values")
	}
	return Merge(values, more), nil
}

// Merge returns values with more merged in.
func Merge(values, more fields.Tree) fields.Tree { return loader.MergeMaps(values, more) }

var errAssignment = errors.New("not of the form name=value, with a backslash before each comma of a value")

// Set edits values as Helm's --set does or, with asString, its --set-string.
func Set(values fields.Tree, assignments string, asString bool) error {
	parse := strvals.ParseInto
	if asString {
		parse = strvals.ParseIntoString
	}
	if parse(assignments, values) != nil {
		return errAssignment
	}
	return nil
}

// SetLiteral gives one value, whose name is written as for --set.
func SetLiteral(values fields.Tree, name, value string) error {
	// The parser of --set-literal knows no escaped dot in a name.
	escaped := strings.NewReplacer(`\`, `\\`, ",", `\,`, "{", `\{`).Replace(value)
	if strvals.ParseIntoString(name+"="+escaped, values) != nil {
		return fmt.Errorf("%q does not name a value", name)
	}
	return nil
}

// SetParsed is [SetLiteral] for a value that is read as by --set or, if it is in quotes, --set-string.
func SetParsed(values fields.Tree, name, value string) error {
	quoted := len(value) > 1 && value[0] == value[len(value)-1] && strings.ContainsAny(value[:1], `"'`)
	if quoted {
		value = strings.Trim(value, `"'`)
	}
	return Set(values, name+"="+value, quoted)
}

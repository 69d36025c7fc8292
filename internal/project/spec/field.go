package spec

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/vars"
	"github.com/kubetend/tend/internal/yamldoc"
)

// showable matches a text that is safe to repeat. YAML makes a key of {password:hunter2}.
var showable = regexp.MustCompile(`^[\w*][\w*.-]{0,80}$`)

// A decoder collects the faults of one step.
type decoder struct {
	yamldoc.Faults
	// variables fill in the fields. While there are none, a field that uses one counts as absent.
	variables *vars.Set
}

func newDecoder(file string) *decoder { return &decoder{Faults: yamldoc.Faults{Source: file}} }

// err returns the faults in the order of their lines, or nil.
func (d *decoder) err() error {
	slices.SortStableFunc(d.Errors, func(a, b changeset.Problem) int { return a.Line - b.Line })
	errs := make([]error, len(d.Errors))
	for i, problem := range d.Errors {
		errs[i] = problem
	}
	return errors.Join(errs...)
}

// A field is one value of the file. Asking for another type than it has notes a fault, and gives the zero value.
type field struct {
	yamldoc.Node
	title   string // as in "spec.apps.shop.after[0]"
	present bool
	decoder *decoder
}

// in returns the field for another step.
func (f field) in(d *decoder) field {
	f.decoder = d
	return f
}

func (f field) failf(format string, args ...any) {
	f.decoder.Add(f.Line, fmt.Errorf("%s: %w", cmp.Or(f.title, "at its top"), fmt.Errorf(format, args...)))
}

// get returns the field of a key. One that is absent has the line of its parent.
func (f field) get(key string) field {
	if i, ok := f.Search(key); ok {
		return f.child(f.Children[i])
	}
	absent := f.child(yamldoc.Node{Key: key, Line: f.Line})
	absent.present = false
	return absent
}

func (f field) child(n yamldoc.Node) field {
	title := n.Key
	if !showable.MatchString(title) {
		title = "?"
	}
	if f.title != "" {
		title = f.title + "." + title
	}
	return field{n, title, true, f.decoder}
}

// is reports whether the field has a type. A null has none, and that is no fault.
func (f field) is(kind yamldoc.Kind, expected string) bool {
	if f.Kind != kind && f.Kind != yamldoc.Null {
		f.failf("it must be %s", expected)
	}
	return f.Kind == kind
}

// pairs returns the fields of a mapping, in the order of their lines.
func (f field) pairs() []field {
	if !f.is(yamldoc.Object, `a mapping; write "key: value" below it`) {
		return nil
	}
	pairs := make([]field, len(f.Children))
	for i, n := range f.Children {
		pairs[i] = f.child(n)
	}
	slices.SortStableFunc(pairs, func(a, b field) int { return a.Line - b.Line })
	return pairs
}

// only returns a mapping, and notes a fault for each of its keys that is not known.
func (f field) only(known ...string) field {
	for _, pair := range f.pairs() {
		if !slices.Contains(known, pair.Key) {
			pair.failf("there is no such field; %s", adviceForKey(pair.Key, known))
		}
	}
	return f
}

// items returns those of a list.
func (f field) items() []field {
	if !f.is(yamldoc.Array, "a list; write it as [a, b], or begin each item with a dash") {
		return nil
	}
	items := make([]field, len(f.Children))
	for i, n := range f.Children {
		items[i] = field{n, fmt.Sprintf("%s[%d]", f.title, i), true, f.decoder}
	}
	return items
}

// required notes a fault if the field is absent.
func (f field) required() field {
	if !f.present {
		f.failf("it is missing; add it")
	}
	return f
}

func (f field) usesVariable() bool {
	return f.Kind == yamldoc.String && vars.Mentioned([]byte(f.Text))
}

// fixed returns a field that is needed before any variable is known.
func (f field) fixed() field {
	if f.usesVariable() {
		f.failf("it cannot use a variable; write its value")
	}
	return f
}

// filled returns a string with its variables filled in, and whether it is known.
func (f field) filled() (string, bool) {
	if !f.usesVariable() {
		return f.Text, true
	} else if f.decoder.variables == nil {
		return "", false
	}
	text, err := f.decoder.variables.Text(f.Text)
	if err != nil {
		f.failf("%w", err)
	}
	return text, err == nil
}

// text returns a string. An empty one is a fault, so that it never stands for a default.
func (f field) text() string {
	if !f.present || !f.is(yamldoc.String, "a string; quote its value") && f.Kind != yamldoc.Null {
		return ""
	}
	text, known := f.filled()
	if known && (text == "" || f.Kind == yamldoc.Null) {
		f.failf("it is empty; give it a value, or remove it")
		return ""
	}
	return text
}

// each returns the values of a list's items, less those that are not known.
func (f field) each(value func(field) string) (values []string) {
	for _, item := range f.items() {
		if text := value(item); text != "" {
			values = append(values, text)
		}
	}
	return values
}

func (f field) boolean() bool {
	if f.usesVariable() {
		return f.oneOf("true", "false") == "true"
	} else if f.present && f.Kind != yamldoc.Bool {
		f.failf("it must be a boolean; write true or false, without quotes")
	}
	return f.Text == "true"
}

func (f field) oneOf(allowed ...string) string {
	if f.present && f.Kind != yamldoc.String {
		f.failf(`it must be "%s"`, strings.Join(allowed, `" or "`))
		return ""
	}
	return f.textIf(func(text string) bool { return slices.Contains(allowed, text) },
		`it must be "`+strings.Join(allowed, `" or "`)+`"`)
}

// textIf returns a string that is valid, and notes a fault for another.
func (f field) textIf(valid func(string) bool, fault string) string {
	text := f.text()
	if text != "" && !valid(text) {
		f.failf("%s", fault)
		return ""
	}
	return text
}

const labelRule = "use at most 63 lower-case letters, digits and inner dashes"

func isLabel(name string) bool { return len(validation.IsDNS1123Label(name)) == 0 }

// label returns the name of a project or a namespace.
func (f field) label() string { return f.textIf(isLabel, "it is not a valid name; "+labelRule) }

func (f field) objectName() string {
	return f.textIf(func(name string) bool { return len(validation.IsDNS1123Subdomain(name)) == 0 },
		"it is not a valid name; use lower-case letters, digits, and inner dashes and dots")
}

// absolute matches what some system takes for an absolute path.
var absolute = regexp.MustCompile(`^([/\\~]|[A-Za-z]:[/\\])`)

// path returns a relative path or a URL.
func (f field) path() string {
	return f.textIf(func(path string) bool { return !absolute.MatchString(path) }, "it is an absolute path; write it relative to the project's folder")
}

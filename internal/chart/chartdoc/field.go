package chartdoc

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/sensitive"
)

// maxFaults is more than a file reports, and bounds the time that a long list of them takes.
const maxFaults = 32

// fieldName matches a key that is safe to repeat. YAML makes a key of {password:hunter2}.
var fieldName = regexp.MustCompile(`^[A-Za-z][\w-]{0,40}$`)

// A Field is one value of a document that is being read strictly. A null is absent. Asking
// for another type than it has notes a fault, and gives the zero value.
type Field struct {
	value, standIn any
	path           []string
	title          string // the path as a message has it
	faults         *[]*changeset.FieldError
}

// Read returns the top of a document.
func Read(obj fields.Tree) Field {
	standIn := obj
	if paths := sensitive.Of(obj); len(paths) > 0 {
		standIn = runtime.DeepCopyJSON(obj)
		paths.Replace(standIn, nil, func(a, _ any) (_, _ any) { return sensitive.StandInFor(a), nil })
	}
	return Field{value: obj, standIn: standIn, faults: new([]*changeset.FieldError)}
}

// Faults returns those of the whole document, in the order in which they were found.
func (f Field) Faults() []*changeset.FieldError { return *f.faults }

// Failf notes a fault of the field, unless it has one: a later one would follow from that.
func (f Field) Failf(format string, args ...any) {
	if !f.failed() {
		f.add(f.path, format, args...)
	}
}

func (f Field) add(path []string, format string, args ...any) {
	if len(*f.faults) >= maxFaults {
		return
	}
	*f.faults = append(*f.faults, &changeset.FieldError{Path: path, Err: fmt.Errorf("%s: %w", cmp.Or(f.title, "at its top"), fmt.Errorf(format, args...))})
}

// failed reports whether the field, or one above it, has a fault.
func (f Field) failed() bool {
	return slices.ContainsFunc(*f.faults, func(e *changeset.FieldError) bool {
		return len(e.Path) <= len(f.path) && slices.Equal(e.Path, f.path[:len(e.Path)])
	})
}

// Path returns the keys and indexes that lead to the field.
func (f Field) Path() []string { return f.path }

// Title returns the path as in "spec.valuesFrom[0].file".
func (f Field) Title() string { return f.title }

// Value returns the decoded JSON.
func (f Field) Value() any { return f.value }

// Present reports whether the field has a value.
func (f Field) Present() bool { return f.value != nil }

// Sensitive reports whether anything in the field must not be shown.
func (f Field) Sensitive() bool { return !fields.Equal(f.value, f.standIn) }

// Get returns the field at a path of keys.
func (f Field) Get(path ...string) Field {
	for _, key := range path {
		standIn, _ := f.standIn.(fields.Tree)
		name := key
		if !fieldName.MatchString(key) {
			name = "*"
		}
		f = Field{f.Map()[key], standIn[key], append(slices.Clip(f.path), key), strings.TrimPrefix(f.title+"."+name, "."), f.faults}
	}
	return f
}

// Items returns those of a list.
func (f Field) Items() []Field {
	list := as[[]any](f, "a list; begin each item with a dash")
	standIns, _ := f.standIn.([]any)
	items := make([]Field, len(list))
	for i, item := range list {
		items[i] = Field{item, standIns[i], append(slices.Clip(f.path), strconv.Itoa(i)), fmt.Sprintf("%s[%d]", f.title, i), f.faults}
	}
	return items
}

// Map returns the value of a mapping.
func (f Field) Map() fields.Tree { return as[fields.Tree](f, `a mapping; write "key: value" below it`) }

// Keys returns those of a mapping, sorted.
func (f Field) Keys() []string { return slices.Sorted(maps.Keys(f.Map())) }

// Text returns the value of a string.
func (f Field) Text() string { return as[string](f, "a string; quote its value") }

// Bool returns the value of a boolean.
func (f Field) Bool() bool { return as[bool](f, "a boolean; write true or false, without quotes") }

func as[T any](f Field, expected string) T {
	value, ok := f.value.(T)
	if !ok && f.Present() {
		f.Failf("it must be %s", expected)
	}
	return value
}

// Required returns the value of a string that cannot be left out.
func (f Field) Required() string {
	text := f.Text()
	if text == "" {
		f.Failf("it is missing; add it")
	}
	return text
}

// OneOf returns the value of a string that is absent, or among allowed.
func (f Field) OneOf(allowed ...string) string {
	text := f.Text()
	if f.Present() && !slices.Contains(allowed, text) {
		f.Failf(`it has an unknown value; write "%s", or remove it`, strings.Join(allowed, `" or "`))
	}
	return text
}

// Only returns a mapping, and notes a fault for each of its keys that is not among known.
func (f Field) Only(known ...string) Field {
	for _, key := range f.Keys() {
		if slices.Contains(known, key) {
			continue
		}
		name := "one of its fields"
		if fieldName.MatchString(key) {
			name = fmt.Sprintf("the field %q", key)
		}
		f.add(f.Get(key).path, "%s is unknown; correct its spelling or indentation, to one of %s", name, strings.Join(known, ", "))
	}
	return f
}

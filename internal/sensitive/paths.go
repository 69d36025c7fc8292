// Package sensitive names the fields of an object whose values must reach no output: those
// that come from a decrypted, a generated or a Secret's value.
//
// Searching for such a value would miss what a template has made of it. So an object is
// made twice, once from a [StandIn] for each secret, and [Between] finds what differs. The
// result is kept on the object, in [object.AnnotationSensitive]. The data of a Secret is
// always sensitive, and is not named there.
package sensitive

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// Paths are JSON pointers, each of which covers all that is below it. Others may add to a
// live list, so an item is not named by its index: "name=X" is the item with that name,
// and "*" is every item, or every value of a map.
type Paths []fields.Pointer

const (
	every    = "*"
	itemName = "name="
	// maxText bounds the annotation. An object with more is sensitive as a whole.
	maxText = 16 << 10
)

// Whole returns the paths of an object of which only the identity may be shown.
func Whole() Paths { return Paths{{every}} }

// Parse reads the value of [object.AnnotationSensitive]: pointers that commas or line breaks divide.
func Parse(text string) (Paths, error) {
	var paths Paths
	for item := range strings.FieldsFuncSeq(text, isSeparator) {
		if item = strings.TrimSpace(item); item == "" {
			continue
		}
		pointer, err := fields.ParsePointer(item)
		if err != nil {
			return nil, err
		}
		paths = append(paths, pointer)
	}
	if len(paths) == 0 {
		return nil, errors.New("it is empty; fill it in, or remove it")
	}
	return paths, nil
}

func isSeparator(r rune) bool { return r == ',' || r == '\n' }

// Of returns the paths that an object's annotation names. If that is damaged, it is the whole object.
func Of(obj fields.Tree) Paths {
	text := fields.String(obj, object.AnnotationPath(object.AnnotationSensitive)...)
	if text == "" {
		return nil
	}
	paths, err := Parse(text)
	if err != nil {
		return Whole()
	}
	return paths
}

// Mark adds the paths to an object's annotation.
func (p Paths) Mark(obj fields.Tree) {
	if len(p) > 0 {
		fields.Ensure(obj, "metadata", "annotations")[object.AnnotationSensitive] = Union(p, Of(obj)).String()
	}
}

// Union returns the paths of all, sorted, less those that another covers.
func Union(all ...Paths) Paths {
	sorted := slices.Concat(all...)
	slices.SortFunc(sorted, slices.Compare)
	var union Paths
	for _, path := range sorted {
		if slices.Equal(path, Whole()[0]) {
			return Whole()
		}
		if n := len(union); n == 0 || !hasPrefix(path, union[n-1]) {
			union = append(union, path)
		}
	}
	return union
}

func hasPrefix(path, prefix fields.Pointer) bool {
	return len(path) >= len(prefix) && slices.Equal(path[:len(prefix)], prefix)
}

// String returns the value of the annotation.
func (p Paths) String() string {
	texts := make([]string, len(p))
	for i, path := range p {
		texts[i] = path.String()
	}
	if text := strings.Join(texts, ","); len(text) <= maxText {
		return text
	}
	return Whole()[0].String()
}

// Between returns where an object differs from the one that stand-ins gave, apart from its
// identity and the data of a Secret. Without a second object, that is the whole.
func Between(obj, standIn fields.Tree) Paths {
	if standIn == nil {
		return Whole()
	}
	implied := []fields.Pointer{{"apiVersion"}, {"kind"}, {"metadata", "name"}, {"metadata", "namespace"}, object.AnnotationPath(object.AnnotationSensitive)}
	if obj["kind"] == object.KindSecret && obj["apiVersion"] == "v1" {
		implied = append(implied, fields.Pointer{"data"}, fields.Pointer{"stringData"})
	}
	var paths Paths
	differences(fields.Without(obj, implied), fields.Without(standIn, implied), nil, &paths)
	for _, path := range paths {
		// The fields at the top, and those of the metadata, cannot be hidden with their keys.
		if len(path) == 0 || slices.Equal(path, fields.Pointer{"metadata"}) {
			return Whole()
		}
	}
	return Union(paths)
}

func differences(a, b any, at fields.Pointer, found *Paths) {
	if reflect.DeepEqual(a, b) {
		return
	}
	below := func(step string) fields.Pointer { return append(slices.Clip(at), step) }
	aMap, _ := a.(fields.Tree)
	bMap, _ := b.(fields.Tree)
	aList, _ := a.([]any)
	bList, _ := b.([]any)
	switch {
	case len(aMap) > 0 && nameableDifferences(aMap, bMap):
		for key, value := range aMap {
			differences(value, bMap[key], below(key), found)
		}
	case len(aList) > 0 && len(aList) == len(bList):
		for i, item := range aList {
			step := every
			if name := nameOf(item); isNameable(name) && name == nameOf(bList[i]) {
				step = itemName + name
			}
			differences(item, bList[i], below(step), found)
		}
	default:
		*found = append(*found, at)
	}
}

// nameableDifferences reports whether b has each key of a, so that no key is itself a secret,
// and whether a path can name those whose values differ.
func nameableDifferences(a, b fields.Tree) bool {
	for key, value := range a {
		if other, ok := b[key]; !ok || !isNameable(key) && !reflect.DeepEqual(value, other) {
			return false
		}
	}
	return true
}

func isNameable(step string) bool {
	return step != "" && step == strings.TrimSpace(step) && !strings.ContainsFunc(step, isSeparator)
}

func nameOf(item any) string {
	tree, _ := item.(fields.Tree)
	return fields.String(tree, "name")
}

package fields

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
)

// A Pointer names a field of a declared object by map keys and list indexes.
type Pointer []string

// ParsePointer reads a JSON pointer (RFC 6901).
func ParsePointer(text string) (Pointer, error) {
	rest, ok := strings.CutPrefix(text, "/")
	p := Pointer(strings.Split(rest, "/"))
	if !ok || slices.Contains(p, "") {
		return nil, fmt.Errorf("%q is not a path such as /spec/replicas", text)
	}
	unescape := strings.NewReplacer("~1", "/", "~0", "~")
	for i := range p {
		p[i] = unescape.Replace(p[i])
	}
	return p, nil
}

// String returns p as a JSON pointer.
func (p Pointer) String() string {
	escape := strings.NewReplacer("~", "~0", "/", "~1")
	var b strings.Builder
	for _, step := range p {
		b.WriteString("/" + escape.Replace(step))
	}
	return b.String()
}

func index(step string, list []any) (int, bool) {
	i, err := strconv.Atoi(step)
	return i, err == nil && 0 <= i && i < len(list)
}

// Without returns the object less the fields that the pointers name, and less the
// maps that had nothing else. It leaves the object as it is, and shares the
// untouched parts with it.
func Without(object Tree, pointers []Pointer) Tree {
	pruned, _ := without(object, pointers).(Tree)
	return pruned
}

func without(v any, pointers []Pointer) any {
	if len(pointers) == 0 {
		return v
	}
	below := func(step string) (rest []Pointer, whole bool) {
		for _, p := range pointers {
			if p[0] == step {
				rest, whole = append(rest, p[1:]), whole || len(p) == 1
			}
		}
		return rest, whole
	}
	switch v := v.(type) {
	case Tree:
		pruned := maps.Clone(v)
		for name, field := range v {
			rest, whole := below(name)
			if !whole {
				pruned[name] = without(field, rest)
			}
			was, _ := field.(Tree)
			if is, _ := pruned[name].(Tree); whole || len(was) > 0 && len(is) == 0 {
				delete(pruned, name)
			}
		}
		return pruned
	case []any:
		pruned := make([]any, 0, len(v))
		for i, item := range v {
			if rest, whole := below(strconv.Itoa(i)); !whole {
				pruned = append(pruned, without(item, rest))
			}
		}
		return pruned
	}
	return v
}

// WithoutNulls returns a copy of the object less those of the fields that are null,
// or nil if none is.
func WithoutNulls(object Tree, pointers []Pointer) Tree {
	var without Tree
	for _, pointer := range pointers {
		var (
			path fieldpath.Path
			v    any = object
		)
		for _, step := range pointer {
			list, _ := v.([]any)
			if i, inList := index(step, list); inList {
				path, v = append(path, fieldpath.IndexElement(i)), list[i]
			} else {
				tree, _ := v.(Tree)
				path, v = append(path, fieldpath.FieldNameElement(step)), tree[step]
			}
		}
		if v == nil && path[len(path)-1].FieldName != nil {
			object, _ = set(object, path, nil).(Tree)
			without = object
		}
	}
	return without
}

// In returns the value that the pointer leads to, or nil.
func (p Pointer) In(object Tree) (value any) {
	value = object
	for _, step := range p {
		switch holder := value.(type) {
		case Tree:
			value = holder[step]
		case []any:
			i, err := strconv.Atoi(step)
			if err != nil || i < 0 || i >= len(holder) {
				return nil
			}
			value = holder[i]
		default:
			return nil
		}
	}
	return value
}

package sensitive

import (
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// A Replacer returns what is to stand for two versions of a field, each nil if it is absent.
type Replacer func(a, b any) (_, _ any)

// Replace edits the sensitive fields of two versions of an object, either of which may be
// nil. It never adds or removes a field.
func (p Paths) Replace(a, b fields.Tree, replace Replacer) {
	for _, path := range Union(p) {
		if !slices.Equal(path, Whole()[0]) {
			replaceAt(a, b, path, replace)
			continue
		}
		for _, key := range keysOf(a, b) {
			if key != "apiVersion" && key != "kind" && key != "metadata" {
				replaceAt(a, b, fields.Pointer{key}, replace)
			}
		}
		for _, part := range []string{"labels", "annotations"} {
			for _, key := range keysOf(fields.Map(a, "metadata", part), fields.Map(b, "metadata", part)) {
				if !strings.HasPrefix(key, object.Prefix) {
					replaceAt(a, b, fields.Pointer{"metadata", part, key}, replace)
				}
			}
		}
	}
}

func keysOf(a, b fields.Tree) []string { return sets.List(sets.KeySet(a).Union(sets.KeySet(b))) }

// replaceAt returns the two values, with what lies at the path below them replaced.
func replaceAt(a, b any, path fields.Pointer, replace Replacer) (_, _ any) {
	if a == nil && b == nil {
		return nil, nil
	} else if len(path) == 0 {
		return replace(a, b)
	}
	aMap, _ := a.(fields.Tree)
	bMap, _ := b.(fields.Tree)
	keys := []string{path[0]}
	if path[0] == every {
		keys = keysOf(aMap, bMap)
	}
	for _, key := range keys {
		x, y := replaceAt(aMap[key], bMap[key], path[1:], replace)
		if aMap[key] != nil {
			aMap[key] = x
		}
		if bMap[key] != nil {
			bMap[key] = y
		}
	}
	aItems, bItems := itemsAt(a, path[0]), itemsAt(b, path[0])
	for i := range max(len(aItems), len(bItems)) {
		x, y := new(any), new(any)
		if i < len(aItems) {
			x = aItems[i]
		}
		if i < len(bItems) {
			y = bItems[i]
		}
		*x, *y = replaceAt(*x, *y, path[1:], replace)
	}
	return a, b
}

// itemsAt returns the items of a list that a step names. An index, which a person may have
// written, stands for all.
func itemsAt(list any, step string) (items []*any) {
	all, _ := list.([]any)
	name, named := strings.CutPrefix(step, itemName)
	for i, item := range all {
		if !named || nameOf(item) == name {
			items = append(items, &all[i])
		}
	}
	return items
}

// Values returns the strings at and below the paths.
func (p Paths) Values(obj fields.Tree) (values []string) {
	p.Replace(obj, nil, func(a, _ any) (_, _ any) {
		mapScalars(a, func(scalar any) any {
			if text, ok := scalar.(string); ok {
				values = append(values, text)
			}
			return scalar
		})
		return a, nil
	})
	return values
}

// StandIn returns a text of the same form that shares no letter or digit with a secret.
func StandIn(secret string) string {
	standIn := strings.Map(func(r rune) rune {
		for _, class := range [...][2]rune{{'a', 'f'}, {'g', 'z'}, {'A', 'F'}, {'G', 'Z'}, {'1', '9'}} {
			if first, last := class[0], class[1]; first <= r && r <= last {
				return first + (r-first+1)%(last-first+1)
			}
		}
		if r == '0' {
			return '1'
		} else if r > unicode.MaxASCII {
			return 'x'
		}
		return r
	}, secret)
	if standIn == secret && secret != "" {
		return secret + "x"
	}
	return standIn
}

// StandInFor returns a copy of a JSON value with a stand-in for each string and number. Booleans
// stay, as they mostly choose which objects there are.
func StandInFor(value any) any {
	return mapScalars(value, func(scalar any) any {
		switch v := scalar.(type) {
		case string:
			return StandIn(v)
		case int64:
			return v + 1
		case float64:
			return v + 1
		}
		return scalar
	})
}

func mapScalars(value any, f func(scalar any) any) any {
	switch v := value.(type) {
	case fields.Tree:
		mapped := make(fields.Tree, len(v))
		for key, inner := range v {
			mapped[key] = mapScalars(inner, f)
		}
		return mapped
	case []any:
		mapped := make([]any, len(v))
		for i, inner := range v {
			mapped[i] = mapScalars(inner, f)
		}
		return mapped
	}
	return f(value)
}

package diff

import (
	"fmt"
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/sensitive"
)

// What stands in for a value, and for the two versions of one that changes.
const hidden, hiddenBefore, hiddenAfter = "***", "*** (before)", "*** (after)"

// Mask hides the sensitive values of two versions of an object, either of which may be nil,
// in a way that shows which of them change. What is sensitive in one is hidden in both. If
// anything is, so are the annotations that we do not declare: appliers keep whole copies in them.
func Mask(kind schema.GroupKind, before, after, declared fields.Tree) {
	paths := sensitive.Union(sensitive.Of(before), sensitive.Of(after), sensitive.Of(declared))
	paths.Replace(before, after, maskField)
	if object.IsSecret(kind) {
		sensitive.Paths{{"data"}, {"stringData"}}.Replace(before, after, maskData)
	} else if len(paths) == 0 {
		return
	}
	annotations := func(obj fields.Tree) fields.Tree { return fields.Map(obj, "metadata", "annotations") }
	maskValues(annotations(before), annotations(after), annotations(declared))
}

// maskData is [maskField] for the data of a Secret, which keeps its keys.
func maskData(was, is any) (_, _ any) {
	wasMap, _ := was.(fields.Tree)
	isMap, _ := is.(fields.Tree)
	if wasMap == nil && was != nil || isMap == nil && is != nil {
		return maskField(was, is)
	}
	hideEmptyKeys(wasMap, isMap)
	maskValues(wasMap, isMap, nil)
	return was, is
}

// maskField hides two versions of a field, each nil if it is absent.
func maskField(was, is any) (_, _ any) {
	switch {
	case was == nil:
		return nil, hidden
	case is == nil:
		return hidden, nil
	case reflect.DeepEqual(was, is):
		return hidden, hidden
	}
	return hiddenBefore, hiddenAfter
}

// maskValues hides the values of two versions of a map, but for the plain ones whose key
// is in shown.
func maskValues(before, after, shown fields.Tree) {
	changed := map[string]bool{}
	for key, v := range before {
		other, ok := after[key]
		changed[key] = ok && !reflect.DeepEqual(other, v)
	}
	for ifChanged, values := range map[string]fields.Tree{hiddenBefore: before, hiddenAfter: after} {
		for key := range values {
			switch {
			case shown[key] != nil && !isCopy(shown[key]) && !isCopy(values[key]), values[key] == hiddenBefore, values[key] == hiddenAfter:
			case changed[key]:
				values[key] = ifChanged
			default:
				values[key] = hidden
			}
		}
	}
}

// hideEmptyKeys replaces the names of the keys that have a value in neither version of
// a map. YAML reads {password: abc,def} as having the key def.
func hideEmptyKeys(before, after fields.Tree) {
	isEmpty := func(v any) bool { return v == nil || v == "" }
	keys := collections.Filter(sets.List(sets.KeySet(before).Union(sets.KeySet(after))), func(key string) bool {
		return isEmpty(before[key]) && isEmpty(after[key])
	})
	for i, key := range keys {
		for _, data := range []fields.Tree{before, after} {
			if _, ok := data[key]; ok {
				delete(data, key)
				data[fmt.Sprintf("(key %d without a value)", i+1)] = ""
			}
		}
	}
}

// isCopy reports an annotation that may hold a whole object.
func isCopy(v any) bool {
	text, _ := v.(string)
	return strings.ContainsAny(text, "{\n")
}

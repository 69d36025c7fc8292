package fields

import (
	"iter"
	"maps"
	"slices"
	"strconv"
)

// Leaves yields each string, number and boolean of an object with its path, in order.
func Leaves(object Tree) iter.Seq2[Pointer, any] {
	return func(yield func(Pointer, any) bool) { leaves(object, nil, yield) }
}

func leaves(value any, at Pointer, yield func(Pointer, any) bool) bool {
	switch v := value.(type) {
	case nil:
	case Tree:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			if !leaves(v[key], append(at, key), yield) {
				return false
			}
		}
	case []any:
		for i, item := range v {
			if !leaves(item, append(at, strconv.Itoa(i)), yield) {
				return false
			}
		}
	default:
		return yield(slices.Clone(at), v)
	}
	return true
}

// Counterpart returns what a live object has for the field that the pointer names in a declared one,
// or nil. Others may have added to a live list, so an item that has a name is found by that.
func (p Pointer) Counterpart(declared, live Tree) any {
	there := slices.Clone(p)
	for i := range p {
		theirs, isList := there[:i].In(live).([]any)
		if item, _ := p[:i+1].In(declared).(Tree); isList && item["name"] != nil {
			there[i] = strconv.Itoa(slices.IndexFunc(theirs, func(other any) bool {
				named, _ := other.(Tree)
				return Equal(named["name"], item["name"])
			}))
		}
	}
	return there.In(live)
}

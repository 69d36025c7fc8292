package wire

import (
	"reflect"
	"strconv"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"
)

// lists says, by field number, where a message has lists of structs. The generated code appends to
// those item by item, which allocates up to four times their size unless room is reserved.
type lists []listField

// A listField is a list, or a struct with inner lists, or neither.
type listField struct {
	index  int
	isList bool
	inner  lists
}

// maxListNumber bounds the field numbers that are looked at.
const maxListNumber = 32

// listsOf returns the lists of a struct that exist before it is decoded, as no pointer or list leads to them.
func listsOf(t reflect.Type) lists {
	var all lists
	for field := range t.Fields() {
		found := listField{index: field.Index[0]}
		if field.Type.Kind() == reflect.Struct {
			found.inner = listsOf(field.Type)
		}
		found.isList = field.Type.Kind() == reflect.Slice && field.Type.Elem().Kind() == reflect.Struct
		if number := NumberOf(field); 0 < number && number < maxListNumber && (found.isList || found.inner != nil) {
			if all == nil {
				all = make(lists, maxListNumber)
			}
			all[number] = found
		}
	}
	return all
}

// reserve gives the lists of a struct the capacity that a message calls for.
func (l lists) reserve(value reflect.Value, message []byte) {
	var counts [maxListNumber]int
	fields(message, func(number protowire.Number, content []byte) {
		if number >= maxListNumber {
			return
		}
		if counts[number]++; l[number].inner != nil {
			l[number].inner.reserve(value.Field(l[number].index), content)
		}
	})
	for number, count := range counts {
		if count > 1 && l[number].isList {
			value.Field(l[number].index).Grow(count)
		}
	}
}

// NumberOf returns the number in a tag such as `protobuf:"bytes,2,opt,name=spec"`, or 0.
func NumberOf(field reflect.StructField) protowire.Number {
	_, tag, _ := strings.Cut(field.Tag.Get("protobuf"), ",")
	tag, _, _ = strings.Cut(tag, ",")
	number, _ := strconv.ParseInt(tag, 10, 32)
	return protowire.Number(number)
}

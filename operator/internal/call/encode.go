package call

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/kube"
)

// Written returns what the author of a value has written in it.
//
// An apply claims every field that it sends, and encoding/json sends what nobody
// wrote: nulls, and zero structs in spite of omitempty, such as a Service's
// targetPort of 0. Those go. A pointer to a zero value, an element of a list, a
// value in a map and a field without omitempty stay, which only the Go value can
// tell apart. An unstructured object is taken as it is.
func Written(object kube.Object, kind schema.GroupVersionKind) (fields.Tree, error) {
	return pruning{}.encode(object, kind)
}

// A pruning says which fields of a Go struct count as unwritten.
type pruning struct {
	// allZeros also takes the zero fields that have no omitempty.
	allZeros bool
}

func (p pruning) encode(object kube.Object, kind schema.GroupVersionKind) (fields.Tree, error) {
	var value any = object
	u, generic := object.(*unstructured.Unstructured)
	if generic {
		value = u.Object
	}
	data, err := json.Marshal(value)
	if err != nil {
		return nil, fmt.Errorf("encode it: %w", err)
	}
	tree, err := fields.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("encode it: %w", err)
	}
	if !generic {
		p.dropUnwritten(reflect.ValueOf(object), tree)
	}
	tree["apiVersion"], tree["kind"] = kind.ToAPIVersionAndKind()
	return tree, nil
}

// dropUnwritten walks a value beside its decoded JSON.
func (p pruning) dropUnwritten(v reflect.Value, encoded any) {
	for v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	switch encoded := encoded.(type) {
	case []any:
		if (v.Kind() == reflect.Slice || v.Kind() == reflect.Array) && !encodesItself(v.Type()) {
			for i, item := range encoded {
				p.dropUnwritten(v.Index(i), item)
			}
		}
	case fields.Tree:
		switch {
		case encodesItself(v.Type()):
		case v.Kind() == reflect.Struct:
			p.dropUnwrittenFields(v, encoded, nil)
		case v.Kind() == reflect.Map:
			for key, value := range v.Seq2() {
				p.dropUnwritten(value, encoded[keyText(key)])
			}
		}
	}
}

// keyText is the name that encoding/json gives the key of a map.
func keyText(key reflect.Value) string {
	switch marshaler, marshals := reflect.TypeAssert[encoding.TextMarshaler](key); {
	case key.Kind() == reflect.String:
		return key.String()
	case marshals && (key.Kind() != reflect.Pointer || !key.IsNil()):
		text, _ := marshaler.MarshalText() // It has just done so without an error.
		return string(text)
	case key.CanInt():
		return strconv.FormatInt(key.Int(), 10)
	case key.CanUint():
		return strconv.FormatUint(key.Uint(), 10)
	}
	return ""
}

// A layout is what encoding/json makes of a Go type.
type layout struct {
	encodesItself bool
	// fields are those of a struct.
	fields []structField
}

type structField struct {
	index     int
	name      string
	omitEmpty bool
	// embedded says that the field has no name of its own in JSON, if it is a struct.
	embedded, exported bool
}

// layouts has a *layout for each type that has been met. Reading tags for each child would take longer than encoding it.
var layouts sync.Map

func layoutOf(t reflect.Type) *layout {
	known, ok := layouts.Load(t)
	if !ok {
		known, _ = layouts.LoadOrStore(t, newLayout(t))
	}
	l, _ := known.(*layout)
	return l
}

func newLayout(t reflect.Type) *layout {
	pointer := reflect.PointerTo(t)
	l := &layout{encodesItself: pointer.Implements(reflect.TypeFor[json.Marshaler]()) || pointer.Implements(reflect.TypeFor[encoding.TextMarshaler]())}
	if t.Kind() != reflect.Struct {
		return l
	}
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		l.fields = append(l.fields, structField{
			index: field.Index[0], name: cmp.Or(name, field.Name), omitEmpty: strings.Contains(options, "omitempty"),
			embedded: field.Anonymous && name == "", exported: field.IsExported(),
		})
	}
	return l
}

func encodesItself(t reflect.Type) bool { return layoutOf(t).encodesItself }

// dropUnwrittenFields leaves alone the names that an outer struct has taken.
func (p pruning) dropUnwrittenFields(v reflect.Value, encoded fields.Tree, taken []string) {
	var embedded []reflect.Value
	for _, field := range layoutOf(v.Type()).fields {
		value := v.Field(field.index)
		if field.embedded && reflect.Indirect(value).Kind() == reflect.Struct {
			embedded = append(embedded, reflect.Indirect(value))
			continue
		}
		item, sent := encoded[field.name]
		switch {
		case !sent || !field.exported || slices.Contains(taken, field.name):
			continue
		case item == nil, value.IsZero() && (p.allZeros || field.omitEmpty):
			delete(encoded, field.name)
		default:
			p.dropUnwritten(value, item)
		}
		taken = append(taken, field.name)
	}
	for _, inner := range embedded {
		p.dropUnwrittenFields(inner, encoded, taken)
	}
}

// firstDifference returns the path of a place in which two decoded values differ.
// It never returns a value, which may be a Secret's.
func firstDifference(a, b any) string {
	treeA, isTreeA := a.(fields.Tree)
	treeB, isTreeB := b.(fields.Tree)
	if isTreeA && isTreeB {
		for _, name := range slices.Concat(slices.Sorted(maps.Keys(treeA)), slices.Sorted(maps.Keys(treeB))) {
			if !reflect.DeepEqual(treeA[name], treeB[name]) {
				return "." + name + firstDifference(treeA[name], treeB[name])
			}
		}
	}
	listA, _ := a.([]any)
	listB, _ := b.([]any)
	for i := range min(len(listA), len(listB)) {
		if !reflect.DeepEqual(listA[i], listB[i]) {
			return fmt.Sprintf("[%d]%s", i, firstDifference(listA[i], listB[i]))
		}
	}
	return ""
}

package partial

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/wire"
)

// A Shape tells which paths lead on from one place of an object.
type Shape interface {
	// follow adds to a route what the first names of a path lead to, and returns the shape there
	// and the names that are left. The shape is nil if there is no such field.
	follow(r *wire.Route, names []string) (Shape, []string)
}

// routesOf returns the routes that a path may mean. There are several only where a shape has any
// field, as the rest of the path may there be one key with dots.
func routesOf(shape Shape, path string) ([]wire.Route, error) {
	var (
		route  wire.Route
		others []wire.Route
	)
	all := strings.Split(path, ".")
	if slices.Contains(all, "") || strings.ContainsAny(path, "[]* ") {
		return nil, errors.New("write names with dots between, and no index for a list, as in spec.containers.image")
	}
	for names := all; len(names) > 0; {
		if s, ok := shape.(schemaShape); ok && len(names) > 1 && s.hasAnyField() {
			key, _ := keyOf(names, true)
			others = append(others, wire.Route{JSON: append(slices.Clone(route.JSON), key)})
		}
		next, rest := shape.follow(&route, names)
		if next == nil {
			at := strings.Join(append([]string{"the object"}, all[:len(all)-len(names)]...), ".")
			return nil, fmt.Errorf("%s has no field %q", strings.TrimPrefix(at, "the object."), names[0])
		}
		shape, names = next, rest
	}
	return append(others, route), nil
}

// keyOf takes the key of a map from a path. If the values have no fields, that is all of
// it, since a key may have dots.
func keyOf(names []string, leaves bool) (key wire.Step, rest []string) {
	if leaves {
		return wire.Step{Name: strings.Join(names, ".")}, nil
	}
	return wire.Step{Name: names[0]}, names[1:]
}

// OfType returns the shape of a Go type, by its json and protobuf tags.
func OfType(t reflect.Type) Shape {
	for !decodesItself(t) && (t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice) {
		t = t.Elem()
	}
	switch {
	case t.Kind() == reflect.Interface:
		return schemaShape{}
	case decodesItself(t) || t.Kind() != reflect.Struct && t.Kind() != reflect.Map:
		return leaf{}
	case t.Kind() == reflect.Map:
		return mapShape{t}
	default:
		return structShape{t}
	}
}

func decodesItself(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]())
}

// A leaf is kept whole or not at all.
type leaf struct{}

func (leaf) follow(*wire.Route, []string) (Shape, []string) { return nil, nil }

type structShape struct{ reflect.Type }

func (s structShape) follow(r *wire.Route, names []string) (Shape, []string) {
	var inlined []reflect.StructField
	for field := range s.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" && field.Anonymous {
			inlined = append(inlined, field)
		} else if field.IsExported() && name != "-" && (name == names[0] || name == "" && field.Name == names[0]) {
			r.JSON = append(r.JSON, wire.Step{Name: names[0]})
			r.Protobuf = appendNumber(r.Protobuf, field)
			return OfType(field.Type), names[1:]
		}
	}
	// What is inlined in JSON is a message of its own in protobuf.
	for _, field := range inlined {
		inner := wire.Route{JSON: r.JSON, Protobuf: appendNumber(r.Protobuf, field)}
		if next, rest := OfType(field.Type).follow(&inner, names); next != nil {
			if field.Type == reflect.TypeFor[metav1.TypeMeta]() {
				inner.Protobuf = nil // It is in the envelope.
			}
			*r = inner
			return next, rest
		}
	}
	return nil, nil
}

func appendNumber(steps []wire.Step, field reflect.StructField) []wire.Step {
	if number := wire.NumberOf(field); number != 0 {
		return append(steps, wire.Step{Number: number})
	}
	return steps
}

type mapShape struct{ reflect.Type }

func (m mapShape) follow(r *wire.Route, names []string) (Shape, []string) {
	values := OfType(m.Elem())
	_, leaves := values.(leaf)
	key, rest := keyOf(names, leaves)
	r.JSON, r.Protobuf = append(r.JSON, key), append(r.Protobuf, key)
	if len(rest) > 0 {
		r.Protobuf = append(r.Protobuf, wire.Step{Number: wire.EntryValue})
	}
	return values, rest
}

// OfSchema returns the shape of objects that are sent as JSON, and that a schema describes.
func OfSchema(s fields.Schema) Shape { return objectShape{schemaShape{s, s.Root}} }

// The schema of a custom resource need not describe what every object has.
type objectShape struct{ schemaShape }

func (o objectShape) follow(r *wire.Route, names []string) (Shape, []string) {
	if next, rest := OfType(reflect.TypeFor[metav1.PartialObjectMetadata]()).follow(r, names); next != nil {
		return next, rest
	}
	return o.schemaShape.follow(r, names)
}

// A schemaShape with no node has any field.
type schemaShape struct {
	schema fields.Schema
	node   fields.Tree
}

func (s schemaShape) hasAnyField() bool {
	_, _, ok := s.schema.Field(s.node, "")
	return ok
}

func (s schemaShape) follow(r *wire.Route, names []string) (Shape, []string) {
	node, isKey, ok := s.schema.Field(s.node, names[0])
	if !ok {
		return nil, nil
	}
	next := schemaShape{s.schema, node}
	key, rest := keyOf(names, isKey && !next.hasAnyField() && node["properties"] == nil)
	r.JSON = append(r.JSON, key)
	return next, rest
}

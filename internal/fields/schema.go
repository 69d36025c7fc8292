package fields

// Checking an object against an OpenAPI v3 schema, for when the server cannot be asked.

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Schema describes the objects of one kind.
type Schema struct {
	// Root is the schema of a whole object, and Named are those that it refers to.
	Root, Named Tree
	// Custom says that it is that of a CRD. The server enforces what that requires,
	// and drops the fields of a map whose schema names none.
	Custom bool
}

// A Violation is a field that does not fit its schema.
type Violation struct {
	Pointer Pointer
	// Message names the field, and quotes no value of the object.
	Message string
}

// Check returns the unknown fields, wrong types and unsupported values of an
// object, in a stable order. If it is to be whole, a required field that it lacks counts too.
func (s Schema) Check(object Tree, whole bool) []Violation {
	c := schemaCheck{Schema: s, whole: whole}
	root := maps.Clone(s.resolve(s.Root))
	if root != nil {
		root[embeddedResource] = true
		c.value(nil, "", object, root)
	}
	return c.found
}

const (
	embeddedResource = "x-kubernetes-embedded-resource"
	preserveUnknown  = "x-kubernetes-preserve-unknown-fields"
)

// resolve follows a reference, which is wrapped in allOf if it has a description beside it.
func (s Schema) resolve(schema Tree) Tree {
	if all, _ := schema["allOf"].([]any); len(all) == 1 && schema["type"] == nil && schema["x-kubernetes-int-or-string"] == nil {
		schema, _ = all[0].(Tree)
	}
	if ref, ok := schema["$ref"].(string); ok {
		schema, _ = s.Named[ref[strings.LastIndex(ref, "/")+1:]].(Tree)
	}
	return schema
}

// Field returns the schema of a member of what parent describes, and whether its name is the key of a
// map. A list stands for its items. Where any member is allowed, the schema is nil.
func (s Schema) Field(parent Tree, name string) (schema Tree, isKey, ok bool) {
	item := func(schema Tree) Tree {
		for schema = s.resolve(schema); schema["items"] != nil && schema[preserveUnknown] != true; {
			schema = s.resolve(Map(schema, "items"))
		}
		return schema
	}
	parent = item(parent)
	if property := Map(parent, "properties", name); property != nil {
		return item(property), false, true
	}
	if values := Map(parent, "additionalProperties"); values != nil {
		return item(values), true, true
	}
	return nil, false, parent == nil || parent[preserveUnknown] == true || parent["additionalProperties"] == true
}

type schemaCheck struct {
	Schema
	whole bool
	found []Violation
}

func (c *schemaCheck) add(at Pointer, format string, args ...any) {
	c.found = append(c.found, Violation{Pointer: slices.Clone(at), Message: fmt.Sprintf(format, args...)})
}

// value checks one field, whose path is given both as a pointer and as text.
func (c *schemaCheck) value(at Pointer, name string, v any, schema Tree) {
	if schema = c.resolve(schema); v == nil || schema == nil {
		return
	}
	if want, _ := schema["type"].(string); want != "" && !hasType(v, want) {
		c.add(at, "%s must be of type %s", name, want)
		return
	}
	// A built-in kind takes an empty string for the default.
	if allowed, _ := schema["enum"].([]any); len(allowed) > 0 && (v != "" || c.Custom) {
		if !slices.ContainsFunc(allowed, func(other any) bool { return Equal(v, other) }) {
			c.add(at, "%s must be one of %v", name, allowed)
		}
	}
	switch v := v.(type) {
	case Tree:
		c.tree(at, name, v, schema)
	case []any:
		items, _ := schema["items"].(Tree)
		if items != nil && schema[preserveUnknown] == true {
			items = maps.Clone(items)
			items[preserveUnknown] = true
		}
		for i, item := range v {
			c.value(append(at, strconv.Itoa(i)), fmt.Sprintf("%s[%d]", name, i), item, items)
		}
	}
}

func (c *schemaCheck) tree(at Pointer, name string, tree, schema Tree) {
	properties, _ := schema["properties"].(Tree)
	others, _ := schema["additionalProperties"].(Tree)
	open := schema[preserveUnknown] == true || schema["additionalProperties"] == true || len(properties) == 0 && (!c.Custom || schema["type"] == nil)
	for _, key := range slices.Sorted(maps.Keys(tree)) {
		property, known := properties[key].(Tree)
		switch inner := strings.TrimPrefix(name+"."+key, "."); {
		case schema[embeddedResource] == true && (key == "apiVersion" || key == "kind" || key == "metadata"):
			// What a CRD says of these only adds to what every object has.
			if property["$ref"] != nil || property["allOf"] != nil {
				meta := schemaCheck{Schema: Schema{Named: c.Named}}
				meta.value(append(at, key), inner, tree[key], property)
				c.found = append(c.found, meta.found...)
			}
		case known:
			c.value(append(at, key), inner, tree[key], property)
		case others != nil:
			c.value(append(at, key), inner, tree[key], others)
		case !open:
			c.add(append(at, key), "unknown field %q", inner)
		}
	}
	// The schemas of built-in kinds require fields that the server does without.
	if c.Custom && c.whole {
		for _, key := range Strings(schema, "required") {
			if _, given := tree[key]; !given && Get(properties, key, "default") == nil {
				c.add(at, "%s is required", strings.TrimPrefix(name+"."+key, "."))
			}
		}
	}
}

func hasType(v any, want string) bool {
	switch v := v.(type) {
	case Tree:
		return want == "object"
	case []any:
		return want == "array"
	case string:
		return want == "string"
	case bool:
		return want == "boolean"
	case float64:
		return want == "number" || want == "integer" && v == math.Trunc(v)
	default:
		return want == "number" || want == "integer"
	}
}

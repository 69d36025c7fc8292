package crd

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A builder makes a schema of a Go type. It goes on after a fault, to find all.
type builder struct {
	columns []column
	faults  []error
	// tagged says that some field has a tag of ours.
	tagged bool
}

// A place is where in the type the builder is.
type place struct {
	// goPath leads here from the root type, as in Website.Spec.Replicas.
	goPath string
	// outer holds the types that are being looked into.
	outer []reflect.Type
	// path is the JSON names that lead here from the root or, if the place is
	// repeated, from the nearest element of a list or map.
	path     []string
	repeated bool
	// unkeyed says that a list around this place has no keys, so the server cannot
	// tell which old value a new one replaces.
	unkeyed bool
	// presence gathers rules for the object that path starts from.
	presence *[]rule
}

// isTop reports whether this is the root's own field of that name.
func (at place) isTop(name string) bool {
	return !at.repeated && len(at.path) == 1 && at.path[0] == name
}

// inStatus reports whether this is the status, or within it but in no list or map.
func (at place) inStatus() bool { return !at.repeated && at.path[0] == "status" }

func (at place) enter(f field) place {
	at.goPath += "." + f.Name
	if f.name != "" {
		at.path = append(slices.Clip(at.path), f.name)
	}
	return at
}

func (b *builder) report(at place, err error) {
	if err != nil {
		b.faults = append(b.faults, fmt.Errorf("%s: %w", at.goPath, err))
	}
}

func (b *builder) root(t reflect.Type) props {
	at := place{goPath: t.Name(), outer: []reflect.Type{t}, presence: new([]rule)}
	if !hasObjectHeader(t) {
		b.report(at, errors.New("it must embed metav1.TypeMeta with the tag json:\",inline\", and metav1.ObjectMeta with json:\"metadata\""))
		return props{}
	}
	s := b.object(t, at)
	s.XValidations = append(s.XValidations, *at.presence...)
	// The server has its own schema for this, and allows no other.
	s.Properties["metadata"] = props{Type: "object"}
	return s
}

func hasObjectHeader(t reflect.Type) bool {
	types := map[string]reflect.Type{}
	for _, f := range fieldsOf(t) {
		types[f.name] = f.Type
	}
	return types["apiVersion"] != nil && types["kind"] != nil && types["metadata"] == reflect.TypeFor[metav1.ObjectMeta]()
}

// schema returns the schema of t. If that is a list, keyed says that it has keys.
func (b *builder) schema(t reflect.Type, at place, keyed bool) props {
	t = pointee(t)
	if s, ok := leaf(t); ok {
		return s
	}
	if slices.Contains(at.outer, t) {
		b.report(at, fmt.Errorf("the type %v holds itself, which a schema cannot; use runtime.RawExtension here", t))
		return props{}
	}
	at.outer = append(slices.Clip(at.outer), t)
	switch t.Kind() {
	case reflect.Struct:
		return b.object(t, at)
	case reflect.Slice, reflect.Array:
		at.unkeyed = at.unkeyed || !keyed
		return b.list(t, at)
	case reflect.Map:
		if !isMapKey(t.Key()) {
			b.report(at, fmt.Errorf("a %v cannot be a key in JSON; use a string", t.Key()))
		}
		return mapOf(b.element(t.Elem(), at))
	default:
		b.report(at, fmt.Errorf(`a %v cannot be read from JSON; change its type, or leave it out with json:"-"`, t))
		return props{}
	}
}

func (b *builder) list(t reflect.Type, at place) props {
	s := listOf(b.element(t.Elem(), at))
	if t.Kind() == reflect.Array {
		s.MinItems, s.MaxItems = new(int64(t.Len())), new(int64(t.Len()))
	}
	if pointee(t.Elem()) == reflect.TypeFor[metav1.Condition]() {
		b.report(at, setListKeys(&s, "type"))
	}
	return s
}

func (b *builder) element(t reflect.Type, at place) props {
	at.path, at.repeated, at.presence = nil, true, new([]rule)
	s := b.schema(t, at, false)
	s.XValidations = append(s.XValidations, *at.presence...)
	return s
}

func (b *builder) object(t reflect.Type, at place) props {
	s := props{Type: "object", Properties: map[string]props{}}
	for _, f := range fieldsOf(t) {
		here := at.enter(f)
		tags, err := parseTags(f.Tag)
		b.tagged = b.tagged || len(tags) > 0
		switch {
		case err != nil:
			b.report(here, err)
		case f.name == "":
			b.tagObject(&s, here, tags)
		case here.isTop("metadata"):
			if len(tags) > 0 {
				b.report(here, errors.New("metadata takes no tags; put a rule about self.metadata.name on a blank field"))
			}
		default:
			b.property(&s, f, here, tags)
		}
	}
	return s
}

// property adds a field to the schema of its struct.
func (b *builder) property(parent *props, f field, at place, tags tags) {
	faults := len(b.faults)
	_, keyed := tags["listKeys"]
	s := b.schema(f.Type, at, keyed)
	if len(b.faults) > faults {
		// The tags would be judged by a schema that is not whole.
		return
	}
	if f.quoted {
		s = quoted(s, pointee(f.Type))
	}
	b.tagField(parent, &s, f, at, tags)

	// The server does not look into an absent struct, but Go sees its zero value.
	// A pointer is how to say that it may be absent.
	if f.Type.Kind() == reflect.Struct && s.Default == nil && !slices.Contains(parent.Required, f.name) {
		if !needsInput(&s) {
			s.Default = impliedDefault(&s)
		} else if at.isTop("spec") {
			require(parent, f.name)
		}
	}
	parent.Properties[f.name] = s
}

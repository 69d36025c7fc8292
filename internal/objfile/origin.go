package objfile

import (
	"path"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/fields"
)

// A Place is a line of a kustomization's input. The zero value is an unknown one.
type Place struct {
	// Route leads from the kustomization's directory to the file, by the names that the
	// kustomizations use. It is not clean, as a ".." after a link is not the lexical parent.
	Route string
	Line  int
}

// File returns the file as a person would look for it.
func (p Place) File() string {
	if p.Route == "" {
		return ""
	}
	return path.Clean(p.Route)
}

// Problem returns a fault at the place.
func (p Place) Problem(err error) changeset.Problem {
	return changeset.Problem{Source: p.File(), Line: p.Line, Err: err}
}

// An Origin says where a built object is written and, for a Chart, each of its fields.
type Origin struct {
	Place
	// Fields is by JSON pointer.
	Fields map[string]Place
}

// Set notes where a field is written. An item of a list counts as written with its first field.
func (o *Origin) Set(field fields.Pointer, p Place) {
	if o.Fields == nil {
		o.Fields = map[string]Place{}
	}
	o.Fields[field.String()] = p
	for depth := len(field) - 1; depth > 1; depth-- {
		if _, ok := o.Fields[field[:depth].String()]; !ok {
			o.Fields[field[:depth].String()] = p
		}
	}
}

// Writer returns where just this field is written, or else where the object is.
func (o Origin) Writer(field fields.Pointer) Place {
	if p, ok := o.Fields[field.String()]; ok {
		return p
	}
	return o.Place
}

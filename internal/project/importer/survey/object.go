package survey

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/omit"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/project/importer/draft"
	"github.com/kubetend/tend/internal/words"
	"github.com/kubetend/tend/internal/yamldoc"
)

// An Object is one that has been found. What was encrypted in it is [plaintext.Unknown].
type Object struct {
	Key  object.Key
	JSON []byte
	Tree fields.Tree
	// File is where it is written, or else what has generated it.
	File string

	line int
	// below is the field of the written object that it was made from.
	below []string
	repo  *Repo
}

// With returns another object that comes from the same place.
func (o Object) With(json []byte) Object {
	o.JSON = json
	o.Tree, _ = fields.Decode(json) // What is no object has no name, and is of no interest.
	kind := schema.FromAPIVersionAndKind(fields.String(o.Tree, "apiVersion"), fields.String(o.Tree, "kind")).GroupKind()
	o.Key = object.Key{GroupKind: kind, Namespace: fields.String(o.Tree, "metadata", "namespace"), Name: fields.String(o.Tree, "metadata", "name")}
	return o
}

// Below is [Object.With] for an object that is made from one of its fields.
func (o Object) Below(json []byte, field ...string) Object {
	o.below = slices.Concat(o.below, field)
	return o.With(json)
}

// Matching returns the first of some selectors that chooses the object.
func (o Object) Matching(selectors []omit.Selector) (omit.Selector, bool) {
	if i := slices.IndexFunc(selectors, func(s omit.Selector) bool { return s.Matches(o.Key, o.JSON) }); i >= 0 {
		return selectors[i], true
	}
	return omit.Selector{}, false
}

// place returns the file and the line of a field. For one that a patch has added, that is the line of what holds it.
func (o Object) place(field []string) string {
	line := o.line
	if line > 0 && len(field) > 0 {
		// Nothing is decrypted, so there is nothing to cancel.
		for _, written := range o.repo.parseFile(context.Background(), o.File, o.repo.Path(o.File), &yamldoc.Budget{}).Objects {
			if found := written.Lines.Find(slices.Concat(o.below, field)); written.Line == o.line && found != 0 {
				line = found
			}
		}
	}
	return words.Place(o.File, line)
}

// Note returns a finding about the whole object.
func (o Object) Note(text string) draft.Finding {
	return draft.Finding{Place: o.place(nil), Text: o.Key.Title() + ": " + text}
}

// Gap returns the finding for a fault of one of its fields.
func (o Object) Gap(fault *changeset.FieldError) draft.Finding {
	return draft.Finding{Place: o.place(fault.Path), Text: o.Key.Title() + ": " + fault.Err.Error(), Gap: true}
}

// IsUnknown reports whether a value has a part that is encrypted, or from a variable that only the cluster knows.
func IsUnknown(value any) bool {
	return bytes.Contains(fields.Encode(value), []byte(plaintext.Unknown))
}

// A Doc is an object that is being read strictly. A fault of one of its fields is a gap.
type Doc struct {
	Object
	chartdoc.Field
	notes []draft.Finding
}

// Open starts to read an object.
func (o Object) Open() *Doc { return &Doc{Object: o, Field: chartdoc.Read(o.Tree)} }

// Notef adds a note about one of its fields.
func (d *Doc) Notef(f chartdoc.Field, format string, args ...any) {
	note := d.Gap(&changeset.FieldError{Path: f.Path(), Err: fmt.Errorf("%s: %w", f.Title(), fmt.Errorf(format, args...))})
	note.Gap = false
	d.notes = append(d.notes, note)
}

// Findings returns its gaps, and then its notes.
func (d *Doc) Findings() (all []draft.Finding) {
	for _, fault := range d.Faults() {
		all = append(all, d.Gap(fault))
	}
	return append(all, d.notes...)
}

// Refuse notes a gap if a field is set to anything but its zero value.
func Refuse(f chartdoc.Field, remedy string) {
	if !fields.IsZero(f.Value()) {
		f.Failf("tend cannot honour this; %s", remedy)
	}
}

// Copy sets the fields of a mapping that are present, and have some keys, in a tree.
func Copy(to fields.Tree, from chartdoc.Field, keys ...string) {
	for _, key := range keys {
		if value := from.Get(key).Value(); !fields.IsZero(value) {
			to[key] = value
		}
	}
}

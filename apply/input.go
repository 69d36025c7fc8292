package apply

import (
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
)

// Set names a set of objects.
type Set struct {
	// Name is a DNS label.
	Name string
	// Namespace is where the set is recorded, and where objects go that need a
	// namespace and name none. Empty means "default".
	Namespace string
}

// Validate reports why s cannot name a set.
func (s Set) Validate() error { return s.engine().Validate() }

func (s Set) engine() object.Set { return object.Set{Name: s.Name, Namespace: s.Namespace} }

// Input is all that a set declares. Package manifest makes one from files.
type Input struct {
	Objects []Object
	// Roots name where the objects came from, such as the base names of
	// directories. A run with other roots than the last one holds its deletes.
	Roots []string
	// Kept lists sources whose objects, and those of all sources below them,
	// stay as they are although they are not in Objects.
	Kept []string
	// Errors say what could not be read. With any, nothing is deleted.
	Errors []Error
	// Origin is set by package manifest. Keep it when you change the other fields.
	Origin Origin
}

// Origin is what package manifest knows of where objects came from. By it a run tells
// an input that is cut short, or meant for another environment. The zero value
// knows nothing, and raises no doubt.
type Origin origin.Sealed

// Object is one declared object.
type Object struct {
	// JSON is the whole object, with apiVersion, kind and name.
	JSON []byte
	// Source is the slash-separated path of its file, if it has one.
	Source string
	// Line is where it starts in that file, or 0.
	Line int
	// LineOf, if set, gives the line of a field, for errors. The path holds
	// map keys, and list indexes in decimal.
	LineOf func(path ...string) int
	// Rendered says that it is from the output of Helm, so that a Secret's
	// passwords are guarded though it has none of Helm's labels.
	Rendered bool
	// File names the template, or the input of a kustomization, that it came from, if that is known.
	File string
}

// Error is a fault, or a warning, with its place.
type Error struct {
	Source string // empty if it concerns no one source
	Line   int    // 0 if unknown
	Err    error
}

// Error returns "source:line: cause", less the parts that are unknown.
func (e Error) Error() string { return changeset.Problem(e).Error() }

// Unwrap returns the cause.
func (e Error) Unwrap() error { return e.Err }

func (in Input) engine(revision string) changeset.Input {
	return changeset.Input{
		Documents: convert(in.Objects, func(o Object) changeset.Document { return changeset.Document(o) }),
		Revision:  revision,
		Roots:     in.Roots,
		Kept:      in.Kept,
		Problems:  convert(in.Errors, func(e Error) changeset.Problem { return changeset.Problem(e) }),
		Origin:    origin.Sealed(in.Origin).Open(),
	}
}

func convert[From, To any](from []From, f func(From) To) []To {
	var to []To
	for _, v := range from {
		to = append(to, f(v))
	}
	return to
}

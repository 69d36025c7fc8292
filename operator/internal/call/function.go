package call

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"runtime/debug"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
)

// A Kind is a kind, and the Go type in which a function has declared it.
type Kind struct {
	schema.GroupVersionKind
	Type reflect.Type
	// Protobuf says that the type can be filled from protobuf.
	Protobuf bool
}

// KindOf returns the kind that an empty object stands for.
func KindOf(prototype kube.Object, scheme *runtime.Scheme) (Kind, error) {
	kind, err := kube.KindOf(prototype, scheme)
	if err != nil {
		return Kind{}, err
	}
	if kind.Version == "" {
		return Kind{}, fmt.Errorf("the kind %s has no version", kind.GroupKind())
	}
	t, err := wire.TypeOf(func() kube.Object { return prototype })
	return Kind{GroupVersionKind: kind, Type: reflect.TypeOf(prototype), Protobuf: t.Protobuf}, err
}

// A Declaration is what a controller says of its function.
type Declaration[P kube.Object] struct {
	// Kind is that of the parent, if its Go type does not tell.
	Kind               schema.GroupVersionKind
	Owns, Reads, Edits []kube.Object
	Evicts             bool
	Scheme             *runtime.Scheme
	CRD                *crd.Options
	Sync               func(*Scope, P) ([]kube.Object, error)
	// These may be nil.
	Act      func(context.Context, *Scope, P) error
	Finalize func(context.Context, P) error
	Select   func(P) bool
}

// A Function is a Sync function and those beside it, whatever the type of its parent.
type Function struct {
	Parent             Kind
	Owns, Reads, Edits []Kind
	Evicts             bool
	// Act and Finalize are nil if the controller has none.
	Act, Finalize *Effect
	// CRD is that of the parent, if the controller defines it.
	CRD *apiextensionsv1.CustomResourceDefinition

	scheme *runtime.Scheme
	decode func(wire.Object) (kube.Object, error)
	sync   func(*Scope, kube.Object) ([]kube.Object, error)
	choose func(kube.Object) bool
}

// New checks a declaration.
func New[P kube.Object](d Declaration[P]) (*Function, error) {
	t, err := wire.TypeOf[P](nil)
	if err != nil {
		return nil, err
	}
	f := &Function{scheme: d.Scheme, Evicts: d.Evicts}
	if d.CRD != nil {
		options := *d.CRD
		options.Scheme = cmp.Or(options.Scheme, d.Scheme)
		if f.CRD, err = crd.For[P](options); err != nil {
			return nil, err
		}
	}
	prototype := t.New()
	prototype.GetObjectKind().SetGroupVersionKind(d.Kind)
	if f.Parent, err = KindOf(prototype, d.Scheme); err != nil {
		return nil, fmt.Errorf("the parent: %w", err)
	}
	if f.Owns, err = kindsOf(d.Owns, d.Scheme); err != nil {
		return nil, fmt.Errorf("in Owns: %w", err)
	}
	if f.Reads, err = kindsOf(d.Reads, d.Scheme); err != nil {
		return nil, fmt.Errorf("in Reads: %w", err)
	}
	if f.Edits, err = kindsOf(d.Edits, d.Scheme); err != nil {
		return nil, fmt.Errorf("in Edits: %w", err)
	}
	if err := cmp.Or(checkDistinct("Owns", f.Owns), checkDistinct("Edits", f.Edits)); err != nil {
		return nil, err
	}
	f.decode = func(o wire.Object) (kube.Object, error) { return decode(t, o, f.Parent.GroupVersionKind) }
	bind(f, d)
	return f, nil
}

// bind gives f the functions of a declaration.
func bind[P kube.Object](f *Function, d Declaration[P]) {
	typed := func(parent kube.Object) P {
		p, _ := parent.(P)
		return p
	}
	f.sync = func(s *Scope, parent kube.Object) ([]kube.Object, error) { return d.Sync(s, typed(parent)) }
	if d.Select != nil {
		f.choose = func(parent kube.Object) bool { return d.Select(typed(parent)) }
	}
	if d.Act != nil {
		f.Act = &Effect{Name: "Act", function: f, call: func(ctx context.Context, s *Scope, parent kube.Object) error { return d.Act(ctx, s, typed(parent)) }}
	}
	if d.Finalize != nil {
		f.Finalize = &Effect{Name: "Finalize", function: f, call: func(ctx context.Context, _ *Scope, parent kube.Object) error { return d.Finalize(ctx, typed(parent)) }}
	}
}

func checkDistinct(field string, kinds []Kind) error {
	for i, kind := range kinds {
		if slices.ContainsFunc(kinds[:i], func(k Kind) bool { return k.GroupKind() == kind.GroupKind() }) {
			return fmt.Errorf("in %s: %s is there twice; name each kind once, in one version", field, kind.GroupKind())
		}
	}
	return nil
}

// Selects reports whether the controller's Select, if it has one, chooses a parent.
func (f *Function) Selects(unpack func() wire.Object) (chosen bool, _ error) {
	if f.choose == nil {
		return true, nil
	}
	parent, err := f.decode(unpack())
	if err == nil {
		err = Protect("Select", func() { chosen = f.choose(parent) })
	}
	return chosen, err
}

func kindsOf(prototypes []kube.Object, scheme *runtime.Scheme) ([]Kind, error) {
	kinds := make([]Kind, len(prototypes))
	for i, prototype := range prototypes {
		var err error
		if kinds[i], err = KindOf(prototype, scheme); err != nil {
			return nil, err
		}
	}
	return kinds, nil
}

// A Result is what one call declared.
type Result struct {
	Children, Held []Child
	// Kept are those of Held that do not count towards the parent's readiness.
	Kept []Child
	// Parts are the fields to set on objects that are not children, and Evicted the pods that are to go.
	Parts   []Child
	Evicted []Eviction
	Events  []Event
	// Deleted stand even if the function returns an error, or what cannot be a child.
	Deleted []Child
	Wishes
	// Err is the function's own error. With one there are no children.
	Err error

	// Seen is the parent as its Go type shows it after the call.
	Seen fields.Tree
	// before is the same from before the call, or nil if it made no change.
	before fields.Tree
}

// Edits reports whether the call changed its copy of the parent.
func (r Result) Edits() bool { return r.before != nil }

// Edited returns a whole parent with those changes.
func (r Result) Edited(parent fields.Tree) fields.Tree {
	if !r.Edits() {
		return parent
	}
	return fields.Edited(parent, r.before, r.Seen)
}

// Call runs the function once. An error means that nothing but Deleted can be taken
// from the call: the parent does not decode, a read failed, the function panicked,
// or it returned what cannot be a child.
func (f *Function) Call(reader Reader, raw wire.Object, log Logger) (Result, error) {
	parent, before, err := f.copyOf(raw)
	if err != nil {
		return Result{}, err
	}
	var (
		scope    = &Scope{function: f, reader: reader, log: log, namespace: raw.Namespace}
		children []kube.Object
		result   Result
	)
	err = Protect("Sync", func() { children, result.Err = f.sync(scope, parent) })
	if scope.aborted != nil {
		return Result{}, scope.aborted
	} else if err != nil {
		return Result{}, err
	}
	result.Wishes, result.Events = scope.wishes, scope.events
	if err := result.takeEdits(parent, raw.Meta, before); err != nil {
		return Result{}, err
	}
	if result.Deleted, err = scope.deletions(children); err == nil && result.Err == nil {
		err = scope.declare(&result, children)
	}
	return result, err
}

// copyOf returns the parent that a call gets, and its JSON, by which to tell what the call has changed.
func (f *Function) copyOf(raw wire.Object) (parent kube.Object, encoded []byte, err error) {
	if parent, err = f.decode(raw); err != nil {
		return nil, nil, err
	}
	hideState(parent)
	if encoded, err = json.Marshal(parent); err != nil {
		return nil, nil, fmt.Errorf("encode the parent: %w", err)
	}
	return parent, encoded, nil
}

func (r *Result) takeEdits(parent kube.Object, identity wire.Meta, before []byte) error {
	if parent.GetName() != identity.Name || parent.GetNamespace() != identity.Namespace || parent.GetUID() != identity.UID {
		return errors.New("the name, namespace or UID of the parent was changed in Sync; make a new object for a child")
	}
	after, err := json.Marshal(parent)
	if err != nil {
		return fmt.Errorf("encode the parent: %w", err)
	}
	if r.Seen, err = fields.Decode(after); err != nil || bytes.Equal(before, after) {
		return err
	}
	if r.before, err = fields.Decode(before); err != nil {
		return err
	}
	// With a map on both sides, annotations change one by one, and the hidden stay.
	for _, tree := range [...]fields.Tree{r.before, r.Seen} {
		if meta, ok := tree["metadata"].(fields.Tree); ok && meta["annotations"] == nil {
			meta["annotations"] = fields.Tree{}
		}
	}
	return nil
}

// hideState removes the annotations in which the engine records a parent's children.
// Copied to a child, they would change it whenever they record it, and so without end.
func hideState(parent kube.Object) {
	annotations := parent.GetAnnotations()
	count := len(annotations)
	maps.DeleteFunc(annotations, func(key, _ string) bool { return object.IsStateAnnotation(key) })
	if len(annotations) == count {
		return
	}
	if len(annotations) == 0 {
		annotations = nil
	}
	parent.SetAnnotations(annotations)
}

// A PanicError is a panic in the program's own code.
type PanicError struct {
	text  string
	Stack []byte
}

func (e *PanicError) Error() string { return e.text }

// Protect runs f, which is called what, and returns its panic as a [PanicError].
func Protect(what string, f func()) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &PanicError{text: fmt.Sprintf("%s panicked: %v", what, value), Stack: debug.Stack()}
		}
	}()
	f()
	return nil
}

// A PermanentError is an error of a function that trying again will not mend.
type PermanentError struct{ Err error }

func (e PermanentError) Error() string { return e.Err.Error() }

func (e PermanentError) Unwrap() error { return e.Err }

package call

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
)

// A Reader is what a function can read. It is asked only for declared kinds, and
// with no namespace for a kind that has none.
type Reader interface {
	Namespaced(kind schema.GroupVersionKind) (bool, error)
	// Covers returns why a namespace is out of reach, or nil.
	Covers(namespace string) error
	// Find returns the objects of a query, by namespace and name.
	Find(q Query) ([]wire.Object, error)
	// Now returns the time at which the pass began.
	Now() time.Time
}

// A Query asks for the object of a name or, without a name, for a list.
type Query struct {
	Kind            schema.GroupVersionKind
	Namespace, Name string
	// Selector narrows a list. It is nil with a name, and with Children.
	Selector labels.Selector
	// Children leaves out the objects that are not the parent's.
	Children bool
}

// Matches reports whether an object has the namespace, name and labels that q asks for.
func (q Query) Matches(m wire.Meta, l labels.Set) bool {
	if q.Name != "" {
		return m.Namespace == q.Namespace && m.Name == q.Name
	}
	return (q.Namespace == "" || m.Namespace == q.Namespace) && (q.Selector == nil || q.Selector.Matches(l))
}

// must ends the call if a read has failed.
func (s *Scope) must(what string, err error) {
	if err != nil {
		s.abort(fmt.Errorf("read %s: %w", what, err))
	}
}

// Get reads one object, or returns an empty one and false.
func Get[T kube.Object](s *Scope, ref kube.Ref) (T, bool) {
	return open[T](s, ref.Kind).one(Query{Namespace: ref.Namespace, Name: ref.Name})
}

// GetChild is [Get] for a child, whose name may be led by a namespace and a slash.
func GetChild[T kube.Object](s *Scope, name string) (T, bool) {
	namespace, name := path.Split(name)
	return openOwned[T](s).one(Query{Namespace: strings.TrimSuffix(namespace, "/"), Name: name, Children: true})
}

// List reads the objects of a query.
func List[T kube.Object](s *Scope, q kube.Query) []T {
	r := open[T](s, q.Kind)
	selector, err := labels.Parse(q.Labels)
	if q.Fields != "" || q.Name != "" {
		err = errors.New("a list in Sync selects by namespace and labels only; use Get, or filter its result")
	}
	s.must(r.kind.Kind, err)
	return r.find("objects", Query{Namespace: r.place(q.Namespace), Selector: selector})
}

// Children reads the parent's children of one kind.
func Children[T kube.Object](s *Scope) []T {
	return openOwned[T](s).find("children", Query{Children: true})
}

func (f *Function) owns(kind schema.GroupVersionKind) bool {
	return slices.ContainsFunc(f.Owns, func(k Kind) bool { return k.GroupVersionKind == kind })
}

// A kindReader reads one kind into one Go type.
type kindReader[T kube.Object] struct {
	scope      *Scope
	typ        wire.Type[T]
	kind       schema.GroupVersionKind
	namespaced bool
}

func open[T kube.Object](s *Scope, given schema.GroupVersionKind) kindReader[T] {
	goType := reflect.TypeFor[T]()
	typ, err := wire.TypeOf[T](nil)
	s.must(goType.String(), err)
	kind, err := s.function.declared(goType, given)
	s.must(cmp.Or(given.Kind, goType.String()), err)
	namespaced, err := s.reader.Namespaced(kind)
	s.must(kind.Kind, err)
	return kindReader[T]{s, typ, kind, namespaced}
}

func openOwned[T kube.Object](s *Scope) kindReader[T] {
	r := open[T](s, schema.GroupVersionKind{})
	if !s.function.owns(r.kind) {
		s.must(r.kind.Kind+" children", errors.New("the kind is not in Owns"))
	}
	return r
}

// declared finds a kind by its Go type, since that decides in which form, and how
// much of it, a kind is cached.
func (f *Function) declared(goType reflect.Type, given schema.GroupVersionKind) (schema.GroupVersionKind, error) {
	var fits []schema.GroupVersionKind
	for _, k := range slices.Concat(f.Owns, f.Reads, f.Edits, []Kind{f.Parent}) {
		named := given.Empty() || given == k.GroupVersionKind || given == k.GroupKind().WithVersion("")
		if k.Type == goType && named && !slices.Contains(fits, k.GroupVersionKind) {
			fits = append(fits, k.GroupVersionKind)
		}
	}
	switch len(fits) {
	case 0:
		return given, fmt.Errorf("the controller does not declare it as a %v; add one to Reads", goType)
	case 1:
		return fits[0], nil
	}
	return given, fmt.Errorf("a %v could be a %s or a %s; say which in Kind", goType, fits[0].Kind, fits[1].Kind)
}

func (r kindReader[T]) place(namespace string) string {
	if !r.namespaced {
		return ""
	}
	if namespace != "" {
		r.scope.must(r.kind.Kind, r.scope.reader.Covers(namespace))
	}
	return namespace
}

func (r kindReader[T]) one(q Query) (T, bool) {
	q.Namespace = r.place(cmp.Or(q.Namespace, r.scope.namespace))
	if q.Name == "" || r.namespaced && q.Namespace == "" {
		r.scope.must(r.kind.Kind, errors.New("the reference lacks a name or a namespace"))
	}
	if objects := r.find(path.Join(q.Namespace, q.Name), q); len(objects) > 0 {
		return objects[0], true
	}
	return r.typ.New(), false
}

// find runs a query for the reader's kind. what names its objects in an error.
func (r kindReader[T]) find(what string, q Query) []T {
	q.Kind, what = r.kind, r.kind.Kind+" "+what
	found, err := r.scope.reader.Find(q)
	r.scope.must(what, err)
	objects := make([]T, len(found))
	for i, o := range found {
		objects[i], err = decode(r.typ, o, r.kind)
		r.scope.must(what, err)
	}
	return objects
}

// decode refuses a stand-in in the unstructured form too. Sync would take it for an object
// without a spec, and have its children pruned.
func decode[T kube.Object](t wire.Type[T], o wire.Object, kind schema.GroupVersionKind) (T, error) {
	value, err := t.Decode(o, kind)
	if u, ok := any(value).(*unstructured.Unstructured); ok && err == nil && !quirks.IsBuiltIn(kind.GroupKind()) {
		if err := wire.CheckConverted(u, kind); err != nil {
			return value, fmt.Errorf("%s %s has no content: %w", kind.Kind, path.Join(o.Namespace, o.Name), err)
		}
	}
	return value, err
}

// Package operatortest runs the functions of a controller without a cluster.
//
// It does not imitate the API server: it neither validates nor defaults children,
// and gives them no status. Give it the objects whose status a test is about. [operator.Scope.Now] is
// the time of the call, which a test sets by running under package testing/synctest.
package operatortest

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
	"github.com/kubetend/tend/operator/internal/call"
)

// checks is enough that the other order of a map with two entries, which comes one
// time in eight, is missed less than once in a hundred billion runs.
const checks = 200

// A Result is what a Sync function has settled on.
type Result[P kube.Object] struct {
	// Parent has the changes of Sync; of a call that failed, only those to the status.
	Parent P
	// Children are as they would be applied, less tend's marks, by kind and name.
	// [Child] gives one its Go type.
	Children []*unstructured.Unstructured
	// Created are all children that did not exist, in the order and the form in which they were first
	// returned. So they include a Job that later calls only hold, or have dropped.
	Created []*unstructured.Unstructured
	// Edits are what the last call gave to [operator.Scope.Edit], and Evicted the pods that it gave to
	// [operator.Scope.Evict]. No later read shows their effect.
	Edits   []*unstructured.Unstructured
	Evicted []kube.Ref
	// Deleted are what any of the calls has deleted. Later calls saw them as gone.
	Deleted []kube.Ref
	// Held, Kept, Unchanged, Incomplete, Unready, After and Events are what the last call told its
	// [operator.Scope]. What is kept is held too.
	Held, Kept []kube.Ref
	Unchanged  bool
	Incomplete bool
	Unready    string
	After      time.Duration
	Events     []Event
	// Err is the error that the last call returned.
	Err error

	scheme *runtime.Scheme
}

// An Event is what a call gave to [operator.Scope.Event].
type Event struct{ Type, Reason, Message string }

// Sync calls the controller's Sync as an operator would, again and again, with each
// call seeing the children and the changes of the one before, and returns what it
// settles on. It leaves its arguments as they are.
//
// The parent gets the defaults of its CRD. existing are the objects in the cluster.
// One with a controller owner reference is a child if that has the parent's kind and
// name, and any other if its kind is in Owns and not in Reads. An object without a
// namespace is in the parent's, which is "default" if it has none.
//
// The test fails if the output does not settle, as when a list is built from a map,
// and for whatever would abort a pass: a panic, an undeclared kind, a child without
// a name or one that is returned twice.
func Sync[P kube.Object](t testing.TB, c operator.Controller[P], parent P, existing ...kube.Object) Result[P] {
	t.Helper()
	w, err := newWorld(c, parent, existing)
	if err == nil {
		err = w.settle()
	}
	return w.result(t, err)
}

// A world is a controller, the objects that a test has given, and what has become of them.
type world[P kube.Object] struct {
	function *call.Function
	scheme   *runtime.Scheme
	call.Settled
}

func newWorld[P kube.Object](c operator.Controller[P], parent P, existing []kube.Object) (w world[P], err error) {
	if c.Sync == nil {
		return w, errors.New("the controller has no Sync function")
	}
	d := call.Declaration[P]{
		Kind: c.Kind, Owns: c.Owns, Reads: c.Reads, Edits: c.Edits, Evicts: c.Evicts, Scheme: c.Scheme, CRD: c.CRD,
		Sync:     func(s *call.Scope, parent P) ([]kube.Object, error) { return c.Sync((*operator.Scope)(s), parent) },
		Finalize: c.Finalize,
	}
	if c.Act != nil {
		d.Act = func(ctx context.Context, s *call.Scope, parent P) error {
			return c.Act(ctx, (*operator.Scope)(s), parent)
		}
	}
	if w.function, err = call.New(d); err != nil {
		return w, err
	}
	w.scheme = c.Scheme
	w.Reader, w.Parent, err = newReader(w.function, c.Scheme, parent, existing)
	return w, err
}

func (w *world[P]) settle() (err error) {
	created := w.Created
	w.Settled, err = w.function.Settle(w.Reader, w.Parent, func(n int) bool { return n < checks })
	w.Created = append(created, w.Created...)
	return err
}

// result fails the test if err is not nil.
func (w *world[P]) result(t testing.TB, err error) Result[P] {
	t.Helper()
	var r Result[P]
	if err == nil {
		r, err = w.decode()
	}
	if panicked, ok := errors.AsType[*call.PanicError](err); ok {
		t.Fatalf("%v\n%s", err, panicked.Stack)
	} else if err != nil {
		t.Fatalf("%v", err)
	}
	return r
}

func (w *world[P]) decode() (Result[P], error) {
	r := Result[P]{
		Deleted: refsOf(w.Deleted), Held: refsOf(w.Held), Kept: refsOf(w.Kept), Unchanged: w.Unchanged, Incomplete: w.Incomplete,
		Unready: w.Unready, After: w.After, Err: w.Err, scheme: w.scheme,
	}
	for _, pod := range w.Evicted {
		r.Evicted = append(r.Evicted, kube.Ref{Kind: pod.WithVersion("v1"), Namespace: pod.Namespace, Name: pod.Name})
	}
	for _, e := range w.Events {
		r.Events = append(r.Events, Event(e))
	}
	var errs [4]error
	r.Children, errs[0] = objectsOf(w.Children)
	r.Created, errs[1] = objectsOf(w.Created)
	r.Edits, errs[2] = objectsOf(w.Parts)
	r.Parent, errs[3] = wire.Decode[P](w.Parent, w.function.Parent.GroupVersionKind)
	return r, errors.Join(errs[:]...)
}

func objectsOf(children []call.Child) (objects []*unstructured.Unstructured, _ error) {
	for _, child := range children {
		object, err := wire.Decode[*unstructured.Unstructured](wire.Object{Data: child.JSON}, child.GroupVersionKind())
		if err != nil {
			return nil, err
		}
		call.FoldStringData(object.Object)
		objects = append(objects, object)
	}
	return objects, nil
}

func refsOf(children []call.Child) (refs []kube.Ref) {
	for _, child := range children {
		refs = append(refs, kube.Ref{Kind: child.GroupVersionKind(), Namespace: child.Namespace, Name: child.Name})
	}
	return refs
}

// Child returns the child of T's kind that has a name, which may be led by a
// namespace and a slash. If the last call has not returned it, it is looked for among those that
// were created on the way. The test fails unless there is exactly one. A Secret has its values in Data.
func Child[T, P kube.Object](t testing.TB, r Result[P], name string) T {
	t.Helper()
	child, err := find[T](r, name)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return child
}

func find[T, P kube.Object](r Result[P], name string) (child T, _ error) {
	kind, err := kube.KindOf(child, r.scheme)
	if err != nil {
		return child, err
	}
	var (
		fits []*unstructured.Unstructured
		all  []string
	)
	candidates := slices.Clone(r.Children)
	for _, c := range r.Created {
		if !slices.ContainsFunc(candidates, func(other *unstructured.Unstructured) bool {
			return other.GroupVersionKind() == c.GroupVersionKind() && other.GetNamespace() == c.GetNamespace() && other.GetName() == c.GetName()
		}) {
			candidates = append(candidates, c)
		}
	}
	for _, c := range candidates {
		full := path.Join(c.GetNamespace(), c.GetName())
		if all = append(all, c.GetKind()+" "+full); c.GroupVersionKind() == kind && (name == full || name == c.GetName()) {
			fits = append(fits, c)
		}
	}
	if len(fits) != 1 {
		return child, errors.Join(fmt.Errorf("%d children are the %s %s, among %q", len(fits), kind.Kind, name, all), r.Err)
	}
	data, err := fits[0].MarshalJSON()
	if err != nil {
		return child, err
	}
	return wire.Decode[T](wire.Object{Data: data}, kind)
}

package call

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/kube"
)

// A Child is a declared object in the namespace that it goes to.
type Child struct {
	object.Key
	Version string
	JSON    []byte
}

// GroupVersionKind returns the child's kind.
func (c Child) GroupVersionKind() schema.GroupVersionKind { return c.WithVersion(c.Version) }

// Broken stands in a list of children for one that could not be made.
type Broken struct {
	unstructured.Unstructured
	Err error
}

// declare puts in r all that a call has declared but its deletes, or else nothing.
func (s *Scope) declare(r *Result, returned []kube.Object) error {
	wanted, held, err := s.children(returned)
	if err != nil {
		return err
	}
	parts, err := s.parts(slices.Concat(wanted, held))
	if err != nil {
		return fmt.Errorf("an edit: %w", err)
	}
	evicted, err := s.evictions()
	if err != nil {
		return fmt.Errorf("an eviction: %w", err)
	}
	r.Children, r.Held, r.Parts, r.Evicted = wanted, held, parts, evicted
	r.Kept, _, err = s.named(s.kept)
	return err
}

// children checks and encodes what a call has returned and held. One that is both
// is held.
func (s *Scope) children(returned []kube.Object) (wanted, held []Child, _ error) {
	held, holds, err := s.named(s.held)
	if err != nil {
		return nil, nil, fmt.Errorf("a held child: %w", err)
	}
	seen := map[object.Key]int{}
	for i, object := range returned {
		child, err := s.child(object, declared)
		if err != nil {
			return nil, nil, fmt.Errorf("child %d of %d: %w", i+1, len(returned), err)
		}
		if first, twice := seen[child.Key]; twice {
			return nil, nil, fmt.Errorf("children %d and %d are both %s; return it once, or rename one", first+1, i+1, child.Title())
		}
		if seen[child.Key] = i; !holds[child.Key] {
			wanted = append(wanted, child)
		}
	}
	return sorted(wanted), held, nil
}

// deletions checks what a call has deleted, which it must not also ask for.
func (s *Scope) deletions(returned []kube.Object) ([]Child, error) {
	deleted, keys, err := s.named(s.deleted)
	if err != nil {
		return nil, fmt.Errorf("a deleted child: %w", err)
	} else if len(deleted) == 0 {
		return nil, nil
	}
	for _, object := range slices.Concat(returned, s.held) {
		if child, err := s.child(object, nameOnly); err == nil && keys[child.Key] {
			return nil, fmt.Errorf("%s is deleted, and also returned or held; do only one of these in a call", child.Title())
		}
	}
	return deleted, nil
}

// named returns the children that some objects name, each once, and their keys.
func (s *Scope) named(objects []kube.Object) ([]Child, map[object.Key]bool, error) {
	var children []Child
	keys := map[object.Key]bool{}
	for _, object := range objects {
		child, err := s.child(object, nameOnly)
		if err != nil {
			return nil, nil, err
		}
		if !keys[child.Key] {
			children, keys[child.Key] = append(children, child), true
		}
	}
	return sorted(children), keys, nil
}

func nameOnly(kube.Object, schema.GroupVersionKind) (fields.Tree, error) { return fields.Tree{}, nil }

// sorted sorts in place. The order of children means nothing, so it may come from a map.
func sorted(children []Child) []Child {
	slices.SortFunc(children, func(a, b Child) int { return cmp.Compare(a.String(), b.String()) })
	return children
}

// declared leaves out the status of a typed object, which is there whether or
// not anybody has filled it in.
func declared(object kube.Object, kind schema.GroupVersionKind) (fields.Tree, error) {
	tree, err := Written(object, kind)
	if err != nil {
		return nil, err
	}
	if _, generic := object.(*unstructured.Unstructured); !generic {
		delete(tree, "status")
	}
	if len(object.GetOwnerReferences()) > 0 {
		(&unstructured.Unstructured{Object: tree}).SetOwnerReferences(otherOwners(object))
	}
	return tree, nil
}

// otherOwners returns the owners that are meant for a child beside its parent, which
// alone controls it. Those of an object that was read are the original's, and in
// another namespace the garbage collector would delete the copy for them.
func otherOwners(object kube.Object) (owners []metav1.OwnerReference) {
	read := object.GetUID() != "" || object.GetResourceVersion() != ""
	for _, owner := range object.GetOwnerReferences() {
		if !read && (owner.Controller == nil || !*owner.Controller) {
			owners = append(owners, owner)
		}
	}
	return owners
}

// IsNil reports whether an object is nil, or a nil pointer.
func IsNil(object kube.Object) bool {
	v := reflect.ValueOf(object)
	return !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil()
}

// An encoder returns the part of an object that is sent.
type encoder func(kube.Object, schema.GroupVersionKind) (fields.Tree, error)

func (s *Scope) child(object kube.Object, content encoder) (Child, error) {
	return s.place(object, "Owns", s.function.Owns, content)
}

// place checks and encodes an object that has to be of one of some kinds, which a field of the controller has.
func (s *Scope) place(object kube.Object, field string, kinds []Kind, content encoder) (Child, error) {
	if IsNil(object) {
		return Child{}, errors.New("it is nil; leave it out of the list")
	}
	if broken, ok := object.(*Broken); ok {
		return Child{}, broken.Err
	}
	kind, err := kube.KindOf(object, s.function.scheme)
	if err != nil {
		return Child{}, err
	}
	if !slices.ContainsFunc(kinds, func(k Kind) bool { return k.GroupVersionKind == kind }) {
		return Child{}, fmt.Errorf("it is a %s of %s, which is not in %s; add it there", kind.Kind, kind.GroupVersion(), field)
	}
	key, err := s.keyOf(object, kind)
	if err != nil {
		return Child{}, err
	}
	tree, err := content(object, kind)
	if err != nil {
		return Child{}, fmt.Errorf("%s: %w", key.Title(), err)
	}
	placed := unstructured.Unstructured{Object: tree}
	placed.SetGroupVersionKind(kind)
	placed.SetNamespace(key.Namespace)
	placed.SetName(key.Name)
	return Child{Key: key, Version: kind.Version, JSON: fields.Encode(tree)}, nil
}

func (s *Scope) keyOf(obj kube.Object, kind schema.GroupVersionKind) (object.Key, error) {
	key := object.Key{GroupKind: kind.GroupKind(), Namespace: obj.GetNamespace(), Name: obj.GetName()}
	if key.Name == "" {
		return key, fmt.Errorf("it is a %s without a name; give it one that is the same in every pass, which generateName is not", kind.Kind)
	}
	switch namespaced, err := s.reader.Namespaced(kind); {
	case err != nil:
		// Its CRD may be a child too. The engine fails just this one.
		return key, nil //nolint:nilerr // See above.
	case !namespaced:
		key.Namespace = ""
		return key, nil
	}
	if key.Namespace = cmp.Or(key.Namespace, s.namespace); key.Namespace == "" {
		return key, fmt.Errorf("%s has no namespace, and nor has its parent; give it one", key.Title())
	}
	if err := s.reader.Covers(key.Namespace); err != nil {
		return key, fmt.Errorf("%s: %w", key.Title(), err)
	}
	return key, nil
}

package call

// What a call asks of objects that are not its children.

import (
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/kube"
)

// An Eviction names one pod, and not a later one of its name.
type Eviction struct {
	object.Key
	UID types.UID
}

// parts checks and encodes what a call has given to Edit.
func (s *Scope) parts(children []Child) (parts []Child, _ error) {
	for _, given := range s.edited {
		part, err := s.place(given, "Edits", s.function.Edits, partial)
		if err != nil {
			return nil, err
		}
		same := func(other Child) bool { return other.Key == part.Key }
		if slices.ContainsFunc(children, same) {
			return nil, fmt.Errorf("%s is a child; put the fields in that", part.Title())
		} else if slices.ContainsFunc(parts, same) {
			return nil, fmt.Errorf("%s is edited twice; put all its fields in one edit", part.Title())
		}
		parts = append(parts, part)
	}
	return sorted(parts), nil
}

// partial sends no zero field of a Go struct, as that would blank the owner's value.
func partial(part kube.Object, kind schema.GroupVersionKind) (fields.Tree, error) {
	if part.GetUID() != "" || part.GetResourceVersion() != "" {
		return nil, errors.New("it is an object that was read, and would claim all its fields; make a new one with the name and just the fields to set")
	}
	tree, err := pruning{allZeros: true}.encode(part, kind)
	if err == nil && tree["status"] != nil {
		return nil, errors.New("it has a status, which an edit cannot set")
	}
	FoldStringData(tree)
	return tree, err
}

// evictions checks what a call has given to Evict, and leaves out the pods that are going already.
func (s *Scope) evictions() (evicted []Eviction, _ error) {
	for _, pod := range s.evicted {
		switch {
		case !s.function.Evicts:
			return nil, errors.New("the controller does not declare that it evicts pods; set Evicts")
		case pod == nil || pod.UID == "":
			return nil, errors.New("the pod has no UID; pass one that was read")
		}
		e := Eviction{object.Key{GroupKind: object.CoreKind("Pod"), Namespace: pod.Namespace, Name: pod.Name}, pod.UID}
		if pod.DeletionTimestamp == nil && !slices.Contains(evicted, e) {
			evicted = append(evicted, e)
		}
	}
	return evicted, nil
}

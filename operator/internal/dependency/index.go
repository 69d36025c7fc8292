package dependency

import (
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/operator/internal/informer"
)

// A target is one object of a kind or, without a name, those of a namespace or all.
type target struct {
	informer        *informer.Informer
	namespace, name string
}

// A Read is an object or a list that a parent has read.
type Read struct {
	target
	// selector narrows a target without a name.
	selector string
}

// A Subscriber is the Sync of one parent, or its Act and Finalize, which may run beside that.
type Subscriber struct {
	Parent object.Key
	Effect bool
}

// An Index tells which parents have read an object. It is for all who share the informers, as it
// ends the pin of an object that nobody reads any more. The zero value is empty, and it is
// safe for concurrent use.
type Index struct {
	mu       sync.Mutex
	byTarget map[target]map[string]*subscribers
}

// subscribers are the parents that have read one target with one selector.
type subscribers struct {
	selector labels.Selector
	parents  map[Subscriber]struct{}
}

// add must come before the read, or a change in between would be missed.
func (x *Index) add(parent Subscriber, at target, selector labels.Selector) Read {
	r := Read{at, selector.String()}
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.byTarget == nil {
		x.byTarget = map[target]map[string]*subscribers{}
	}
	if x.byTarget[at] == nil {
		x.byTarget[at] = map[string]*subscribers{}
	}
	if x.byTarget[at][r.selector] == nil {
		x.byTarget[at][r.selector] = &subscribers{selector, map[Subscriber]struct{}{}}
	}
	x.byTarget[at][r.selector].parents[parent] = struct{}{}
	return r
}

// Replace drops those of a parent's old reads that are not among the kept.
func (x *Index) Replace(parent Subscriber, old, kept []Read) {
	if slices.Equal(old, kept) {
		return
	}
	keep := make(map[Read]bool, len(kept))
	for _, r := range kept {
		keep[r] = true
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	for _, r := range old {
		a := x.byTarget[r.target][r.selector]
		if a == nil || keep[r] {
			continue
		}
		if delete(a.parents, parent); len(a.parents) == 0 {
			delete(x.byTarget[r.target], r.selector)
		}
		if len(x.byTarget[r.target]) == 0 {
			delete(x.byTarget, r.target)
			// Whoever reads it next has to subscribe first, which waits for this.
			r.informer.Store.Unpin(r.namespace, r.name)
		}
	}
}

// Dependents returns the parents that have read an object, some perhaps twice.
func (x *Index) Dependents(from *informer.Informer, item *store.Item) []object.Key {
	x.mu.Lock()
	defer x.mu.Unlock()
	var parents []object.Key
	for _, at := range [...]target{{from, item.Namespace, item.Name}, {from, item.Namespace, ""}, {from, "", ""}} {
		for _, a := range x.byTarget[at] {
			if a.selector.Matches(&item.Labels) {
				for parent := range a.parents {
					parents = append(parents, parent.Parent)
				}
			}
		}
	}
	return parents
}

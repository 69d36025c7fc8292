package engine

import (
	"iter"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/fields"
)

// A dependent is an object that goes when its Namespace, its CRD or its owner does.
type dependent struct {
	Key
	owners []types.UID
	// boundTo is an object with which a controller deletes it.
	boundTo Key
}

func dependentOf(key Key, object fields.Tree) dependent {
	d := dependent{Key: key, boundTo: boundTo(key, object)}
	for _, owner := range trees(object, "metadata", "ownerReferences") {
		d.owners = append(d.owners, types.UID(text(owner, "uid")))
	}
	return d
}

// needs are what stays in any case, and so what must not be deleted from under it.
type needs struct {
	// staying yields the declared and the released objects, and the record.
	staying iter.Seq[dependent]
	// unknown are the kinds of which members may exist unseen.
	unknown map[schema.GroupKind]error
}

// protect holds each delete that would take with it an object that stays.
func (n needs) protect(removals []*removal) {
	var (
		byKey      = map[Key]*removal{}
		namespaces = map[string]*removal{}
		kinds      = map[schema.GroupKind]*removal{}
		owners     = map[types.UID]*removal{}
	)
	for _, r := range removals {
		if r.phantom || r.fate != fateDelete && !r.hold.liftable() {
			continue
		}
		owners[r.uid], byKey[r.Key] = r, r
		if r.GroupKind == coreKind(kindNamespace) {
			namespaces[r.Name] = r
		} else if !r.defines.Empty() {
			kinds[r.defines] = r
		}
	}
	if len(owners) == 0 {
		return
	}

	var spare func(d dependent, sure bool)
	keep := func(r *removal, why string, sure bool) {
		// What is held already gets the new reason only if that is the lasting one.
		if r != nil && (r.fate == fateDelete || sure && r.hold.liftable()) {
			r.holdFor(HoldNeeded)
			r.message = why
			spare(r.dependent, sure)
		}
	}
	spare = func(d dependent, sure bool) {
		needed := []*removal{namespaces[d.Namespace], kinds[d.GroupKind], byKey[d.boundTo]}
		for _, uid := range d.owners {
			needed = append(needed, owners[uid])
		}
		for _, r := range needed {
			if r != nil {
				keep(r, d.Title()+" stays, and needs it", sure)
			}
		}
	}
	for d := range n.staying {
		spare(d, true)
	}
	for _, r := range removals {
		if !r.phantom && r.fate != fateDelete && r.fate != fateDying && r.fate != fateGone {
			spare(r.dependent, false)
		}
	}
	for kind := range n.unknown {
		const why = "objects of the set that cannot be read may need it"
		keep(kinds[kind], why, false)
		for _, r := range namespaces {
			keep(r, why, false)
		}
	}
}

// liftable reports the holds that a confirmation may lift.
func (h Hold) liftable() bool { return h == HoldData || h == HoldOff }

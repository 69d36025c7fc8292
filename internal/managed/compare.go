package managed

import (
	"maps"
	"slices"

	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kubetend/tend/internal/fields"
)

// A Mismatch is a way in which a declared field is not as declared.
type Mismatch int

// The mismatches.
const (
	// Missing means that the live object lacks the field.
	Missing Mismatch = iota
	// Changed means that it has another value.
	Changed
	// Reordered means that the items of a list are there, in another order.
	Reordered
	// Unowned means that the value is right, and the manager does not own it.
	Unowned
)

// A Difference is one declared field that is not as declared.
type Difference struct {
	Path     fieldpath.Path
	Mismatch Mismatch
	// Live is the value found, for Changed; the order found, for Reordered.
	Live any
	// Twins are, for a Missing list item, the undeclared items that look like it
	// under another key.
	Twins []fieldpath.Path
}

// Normalizers describe what the server does to the values of some kind. The zero
// value says that it does nothing.
type Normalizers struct {
	// Same reports that live is the server's spelling of declared.
	Same func(path fieldpath.Path, declared, live any) bool
	// Default reports that the server fills in this field of a live map as it is.
	Default func(path fieldpath.Path, holder fields.Tree) bool
	// KeepsZeros has [Predict] keep a declared zero value that the live object lacks,
	// as it must if the prediction is sent to the server.
	KeepsZeros bool
}

func (n Normalizers) same(path fieldpath.Path, declared, live any) bool {
	return fields.Equal(declared, live) || n.Same != nil && n.Same(path, declared, live)
}

// Compare returns the declared fields that the live object does not have as
// declared, or that our manager does not own, in a stable order. What
// the live object has beyond them is no difference.
func Compare(declared, live fields.Tree, ownership *Fields, normalizers Normalizers) []Difference {
	c := comparison{ownership: ownership, normalizers: normalizers}
	c.tree(make(fieldpath.Path, 0, 16), withoutIdentity(declared), live, ownership.ours(), false)
	return c.found
}

// withoutIdentity leaves out the fields that no manager ever owns.
func withoutIdentity(object fields.Tree) fields.Tree {
	object = maps.Clone(object)
	delete(object, "apiVersion")
	delete(object, "kind")
	if meta, ok := object["metadata"].(fields.Tree); ok {
		meta = maps.Clone(meta)
		delete(meta, "name")
		delete(meta, "namespace")
		object["metadata"] = meta
		if len(meta) == 0 {
			delete(object, "metadata")
		}
	}
	return object
}

type comparison struct {
	ownership   *Fields
	normalizers Normalizers
	found       []Difference
}

func (c *comparison) add(path fieldpath.Path, m Mismatch, live any) {
	c.found = append(c.found, Difference{Path: path.Copy(), Mismatch: m, Live: live})
}

// value compares one field. covered says that an ancestor is owned as a whole.
func (c *comparison) value(path fieldpath.Path, declared, live any, owned node, covered bool) {
	covered = covered || owned.leaf()
	if declared == nil {
		return // a null asks for the default
	}
	if live == nil && !fields.IsZero(declared) {
		c.add(path, Missing, nil)
		return
	}
	switch declared := declared.(type) {
	case fields.Tree:
		liveTree, ok := live.(fields.Tree)
		switch {
		case !ok && live != nil:
			c.add(path, Changed, live)
		case len(declared) == 0 && !covered && !owned.present():
			c.unowned(path, live)
		default:
			c.tree(path, declared, liveTree, owned, covered)
		}
	case []any:
		if liveList, ok := live.([]any); ok || live == nil {
			c.list(path, declared, liveList, owned, covered)
		} else {
			c.add(path, Changed, live)
		}
	default:
		switch {
		case live != nil && !c.normalizers.same(path, declared, live):
			c.add(path, Changed, live)
		case !covered:
			c.unowned(path, live)
		}
	}
}

func (c *comparison) unowned(path fieldpath.Path, live any) {
	if live == nil {
		c.add(path, Missing, nil)
	} else {
		c.add(path, Unowned, nil)
	}
}

func (c *comparison) tree(path fieldpath.Path, declared, live fields.Tree, owned node, covered bool) {
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		e := fieldpath.FieldNameElement(name)
		c.value(append(path, e), declared[name], live[name], owned.child(e), covered)
	}
}

func (c *comparison) list(path fieldpath.Path, declared, live []any, owned node, covered bool) {
	shape := owned.listShape()
	if !shape.granular() && !covered && len(live) > 0 {
		shape = c.ownership.anyones().at(path).listShape()
	}
	if shape.granular() {
		c.items(path, declared, live, owned, shape)
		return
	}
	if len(declared) != len(live) {
		c.add(path, Changed, live)
		return
	}
	before := len(c.found)
	for i := range declared {
		// The list is owned as a whole or not at all, so an equal item needs no walk. It may hold the schema of a CRD.
		if !fields.Equal(declared[i], live[i]) {
			c.value(append(path, fieldpath.IndexElement(i)), declared[i], live[i], node{}, true)
		}
	}
	// An empty list with keys is in no field set, so nothing can be said of it.
	if len(c.found) == before && !covered && len(declared) > 0 {
		c.add(path, Unowned, nil)
	}
}

func (c *comparison) items(path fieldpath.Path, declared, live []any, owned node, shape listShape) {
	var order []int
	pairs := shape.pair(declared, live, owned)
	for i, j := range pairs {
		if j < 0 {
			missing := Difference{Path: with(path, shape.element(declared[i])), Mismatch: Missing}
			for j, item := range live {
				if !slices.Contains(pairs, j) && c.alike(declared[i], item, shape) {
					missing.Twins = append(missing.Twins, with(path, shape.element(item)))
				}
			}
			c.found = append(c.found, missing)
			continue
		}
		order = append(order, j)
		e := shape.element(live[j])
		c.value(append(path, e), declared[i], live[j], owned.child(e), false)
	}
	if !slices.IsSorted(order) {
		c.add(path, Reordered, order)
	}
}

// alike reports whether two items agree in a field beside their keys, or the
// declared one has no such field.
func (c *comparison) alike(declared, live any, shape listShape) bool {
	declaredTree, ok := declared.(fields.Tree)
	liveTree, _ := live.(fields.Tree)
	bare := ok
	for name, v := range declaredTree {
		if slices.Contains(shape.keys, name) || fields.IsZero(v) {
			continue
		}
		bare = false
		one := comparison{ownership: c.ownership, normalizers: c.normalizers}
		if one.value(fields.Path(name), v, liveTree[name], node{}, true); len(one.found) == 0 {
			return true
		}
	}
	return bare
}

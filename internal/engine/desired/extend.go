package desired

// Adding objects to a set that is resolved already.

import (
	"cmp"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// Additions returns the objects of further documents, which [Set.Add] takes. first is the index of the
// first document in the input.
//
// It reports false unless [Resolve] would leave all other objects as they are, and would find no fault.
func (s *Set) Additions(set object.Set, documents []changeset.Document, parsed []*Declaration, first int, served Catalog) ([]*Object, bool) {
	names := sets.New[string]()
	for _, d := range parsed {
		names.Insert(d.name)
	}
	// A reference may lack its namespace, and one of kubetend.io/after may spell the kind in any way.
	mayMeanOne := func(key object.Key) bool { return names.Has(key.Name) }
	definers := map[schema.GroupKind]*Object{}
	for _, o := range s.Objects {
		if o.Sequenced || o.syncWave != 0 || o.refersTo(mayMeanOne) {
			return nil, false
		} else if o.Defines != nil {
			definers[o.Defines.Kind] = o
		}
	}
	added, keys := make([]*Object, len(parsed)), sets.New[object.Key]()
	for i, d := range parsed {
		o := &Object{Declaration: d, Document: documents[i], Index: first + i, DefinedBy: definers[d.GVK.GroupKind()]}
		var definition *quirks.Definition
		if o.DefinedBy != nil {
			definition = o.DefinedBy.Defines
		}
		if !o.isPlain() || o.resolve(set, served, definition) != nil || s.ByKey[o.Key] != nil || keys.Has(o.Key) || o.Key.Name == set.Manager() {
			return nil, false
		}
		added[i] = o
		keys.Insert(o.Key)
	}
	return added, true
}

// Add takes in what [Set.Additions] has returned.
func (s *Set) Add(added []*Object) {
	for _, o := range added {
		s.ByKey[o.Key] = o
	}
	for _, o := range added {
		s.linkNeeds(o)
	}
	waves := placement{index: map[*Object]int{}}
	for _, o := range added {
		waves.assign(o)
		end, _ := slices.BinarySearchFunc(s.Objects, o.Wave+1, func(o *Object, wave int) int { return cmp.Compare(o.Wave, wave) })
		s.Objects = slices.Insert(s.Objects, end, o)
	}
}

func (o *Object) refersTo(matches func(object.Key) bool) bool {
	return matches(o.Scales) || matches(o.eventScales) || slices.ContainsFunc(o.uses, matches) || slices.ContainsFunc(o.After, matches)
}

// isPlain reports whether an object bears on no other. It names the controls and traits that are
// harmless, so that a new one is not taken for such.
func (o *Object) isPlain() bool {
	c, t, kind := o.Controls, o.Traits, o.GVK.GroupKind()
	return o.err == nil && !o.Document.Rendered && !object.IsJob(kind) && kind != object.NamespaceKey("").GroupKind &&
		(t.storage == nil || len(t.storage.claims) == 0) &&
		reflect.DeepEqual(c, Controls{CreateOnly: c.CreateOnly, Exact: c.Exact, Ignore: c.Ignore, Ready: c.Ready, Sensitive: c.Sensitive}) &&
		reflect.DeepEqual(t, Traits{uses: t.uses, injected: t.injected, EmptyKeys: t.EmptyKeys, storage: t.storage})
}

package applyset

// Changes to the files that a short pass can apply.

import (
	"cmp"
	"slices"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/step"
)

// Revise is [Reconciler.Declare] for an edit that changes only the content of the objects of
// one source, so that a [Reconciler.Repair] can apply it. documents are all
// that the source declares now.
//
// It reports false, and changes nothing, if the edit may bear on other objects or
// on a delete. The whole input then has to be declared.
func (r *Reconciler) Revise(source string, documents []changeset.Document) bool {
	// The renderer has a copy of the input, which an edit would pass by.
	if r.steady == nil || len(r.Input.Origin.Charts) > 0 || r.steady.deletesPending || r.steady.troubled.Has(source) {
		return false
	}
	applied := collections.Filter(r.Desired.Objects, func(o *desired.Object) bool { return o.Document.Source == source })
	if len(applied) != len(documents) {
		return false
	}
	written := slices.SortedFunc(slices.Values(applied), func(a, b *desired.Object) int { return cmp.Compare(a.Index, b.Index) })
	parsed := r.Parser.Of(documents)
	for i, o := range written {
		if documents[i].Rendered != o.Document.Rendered ||
			parsed[i] != o.Declaration && (o.Sequenced || r.steady.needsFullPass.Has(o) || !parsed[i].SameRole(o.Declaration)) {
			return false
		}
	}
	for i, o := range written {
		if parsed[i] != o.Declaration {
			delete(r.Parser, o.Sum)
			r.Parser[parsed[i].Sum] = parsed[i]
			r.Touched.Set(o.Key, true)
		}
		o.Declaration, o.Document = parsed[i], documents[i]
		r.Parsed[o.Index], r.Input.Documents[o.Index] = o.Declaration, o.Document
		r.States[o.Key] = step.Recall(r.States[o.Key], o)
	}
	r.steady.revised[source] = applied
	return true
}

// Extend is [Reconciler.Revise] for a new source. in is the input of that source alone.
//
// It reports false, and changes nothing, unless all is in order, the record covers the new
// objects already, and they bear on no others.
func (r *Reconciler) Extend(source string, in changeset.Input) bool {
	if r.steady == nil || r.app != nil || len(r.steady.troubled)+len(r.Input.Problems) > 0 ||
		len(r.Input.Origin.Charts)+len(in.Origin.Charts)+len(in.Origin.Hooks)+len(in.Origin.Converted) > 0 {
		return false
	}
	parsed := r.Parser.Of(in.Documents)
	added, ok := r.Desired.Additions(r.Set, in.Documents, parsed, len(r.Parsed), r.served)
	if !ok || slices.ContainsFunc(added, r.concernsRecord) {
		return false
	}
	r.Desired.Add(added)
	r.Parsed, r.Input.Documents = append(r.Parsed, parsed...), append(r.Input.Documents, in.Documents...)
	r.Input.Origin.Files = append(r.Input.Origin.Files, in.Origin.Files...)
	for _, o := range added {
		r.Parser[o.Sum], r.States[o.Key] = o.Declaration, step.Recall(nil, o)
		r.Touched.Set(o.Key, true)
	}
	slices.SortStableFunc(added, func(a, b *desired.Object) int { return cmp.Compare(a.Wave, b.Wave) })
	r.steady.revised[source] = added
	r.steady.added += len(added)
	return true
}

// concernsRecord reports whether the record names an object as released, or it or the watches do not cover its place.
func (r *Reconciler) concernsRecord(o *desired.Object) bool {
	informer := r.InformerOf(o.Resource, o.Key.Namespace)
	return informer == nil || informer.Err != nil || slices.Contains(r.Record.Released, o.Key.String()) ||
		!r.Record.Kinds.Has(o.Key.GroupKind) || o.Key.Namespace != "" && !r.Record.Namespaces.Has(o.Key.Namespace)
}

package parents

// What becomes of each child when its parent is deleted, and how the child shows that.

import (
	"cmp"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// A Binding says what becomes of a child when its parent is deleted, and how the child
// shows that.
type Binding struct {
	// Cascades says that the child is deleted with its parent.
	Cascades bool
	// Reference says that it has an owner reference to its parent.
	Reference bool
	// mark is the value of [object.LabelOnParentDelete].
	mark string
}

// bindingFacts are all that a child's binding follows from.
type bindingFacts struct {
	// near says that it can have an owner reference.
	near     bool
	workload bool
	// label is its prune label, and kept says that it has MarkKeep.
	label string
	kept  bool
	// holdsData says that the object itself shows that data goes with it.
	holdsData bool
	// ownsClaims says that a claim names it as its owner, directly or through others.
	ownsClaims bool
	// generated marks a Secret that its declaration cannot bring back. siblings, the other
	// data that outlives the parent, is set only for such a Secret.
	generated bool
	siblings  keptData
	// witnessed says that an orphaning delete of the parent would leave a trace.
	witnessed bool
}

// keptData is the data that outlives a parent.
type keptData struct {
	// inChildren is data in children. inTemplates is data in the claims that a StatefulSet has
	// made from its templates, which also outlive the StatefulSet.
	inChildren, inTemplates bool
}

// decide returns the binding. A workload that deletes its own claims was told to, and must
// not run on without its parent, so it keeps its reference.
func (f bindingFacts) decide() Binding {
	switch {
	case f.label == object.PruneAlways:
	case f.label != "":
		return Binding{}
	case f.workload && f.near:
	case f.holdsData:
		return Binding{}
	case f.ownsClaims, f.generated && (f.kept || f.siblings.inTemplates):
		return Binding{mark: object.MarkKeep}
	case f.generated && f.siblings.inChildren:
		return Binding{}
	}
	if !f.near && f.witnessed {
		return Binding{Cascades: true, mark: object.MarkDelete}
	}
	return Binding{Cascades: true, Reference: f.near}
}

// ClaimOwners tells whether claims name an object as their owner, directly or through
// others, and whether that is known at all.
type ClaimOwners func(namespace string, uid types.UID) (owns, known bool)

// bindingFactsOf gathers the facts from a child's declaration, its live object, or both.
func (p *Parent) bindingFactsOf(key object.Key, declared fields.Tree, live *object.Live) bindingFacts {
	f := bindingFacts{near: p.Near(key), witnessed: p.Witnessed}
	objects := []fields.Tree{declared}
	if live != nil {
		objects, f.kept = append(objects, live.Tree), live.Labels[object.LabelOnParentDelete] == object.MarkKeep
	}
	for _, obj := range objects {
		generated := object.IsSecret(key.GroupKind) && object.IsCreateOnly(obj)
		f.generated, f.workload = f.generated || generated, f.workload || quirks.IsWorkload(key.GroupKind, obj)
		f.holdsData = f.holdsData || obj != nil && !generated && quirks.DataLoss(key.GroupKind, obj) != ""
	}
	read := quirks.PruneLabel
	if f.workload && f.near {
		// Operators copy such marks from the parent, and a workload must not run on without that.
		read = ownPruneLabel
	}
	f.label = p.pruneLabelOf(declared, live, read)
	if live != nil && !f.generated && !f.holdsData {
		known := false
		if p.ClaimOwners != nil && lookup.IsCustom(key.GroupKind) {
			f.ownsClaims, known = p.ClaimOwners(live.Namespace, live.UID)
		}
		f.ownsClaims = f.ownsClaims || f.kept && !known || p.HeldForData.Has(live.UID)
	}
	return f
}

// BindingOf returns the binding that a child should have. Either declared or live may be
// nil. Call [Parent.TrackData] first.
func (p *Parent) BindingOf(key object.Key, declared fields.Tree, live *object.Live) Binding {
	f := p.bindingFactsOf(key, declared, live)
	if f.generated {
		f.siblings = p.keptData()
	}
	return f.decide()
}

// TrackData has the parent work out, when that is first needed, which data outlives it.
// What an earlier parent of its name has left counts too.
func (p *Parent) TrackData(s *ChildSet, listing cluster.Listing, objects []*desired.Object) {
	p.keptData = sync.OnceValue(func() (kept keptData) {
		count := func(key object.Key, declared fields.Tree, live *object.Live, obj fields.Tree) {
			f := p.bindingFactsOf(key, declared, live)
			data := f.holdsData || f.ownsClaims || f.label == object.PruneConfirm && !f.generated
			kept.inChildren = kept.inChildren || data && !f.decide().Cascades
			kept.inTemplates = kept.inTemplates || retainsClaims(key, obj)
		}
		for _, o := range objects {
			if o.Fault == nil && !o.Held {
				declared := o.Tree()
				count(o.Key, declared, nil, declared)
			}
		}
		for _, live := range s.LabelledObjects(listing) {
			if object.IsChild(live) && !live.Terminating() {
				count(live.Key, nil, live, live.Tree)
			}
		}
		for _, text := range s.State.Released {
			key, _ := object.ParseKey(text)
			kept.inChildren = kept.inChildren || key.GroupKind.String() == object.KindStatefulSet || quirks.DataLoss(key.GroupKind, nil) != ""
		}
		return kept
	})
}

// retainsClaims reports whether an object is a StatefulSet whose claims stay when it is
// deleted.
func retainsClaims(key object.Key, obj fields.Tree) bool {
	return key.GroupKind.String() == object.KindStatefulSet && len(fields.Maps(obj, "spec", "volumeClaimTemplates")) > 0 && !quirks.DeletesClaims(obj)
}

// Bind gives a child's body its binding. That comes after its hash is fixed, as a binding
// also depends on other objects, and a change in those is no change of this child. For the
// same reason the mark is sent, but not compared.
func (p *Parent) Bind(key object.Key, body desired.Body, live *object.Live) desired.Body {
	binding := p.BindingOf(key, body.Whole, live)
	if !binding.Reference {
		p.setReference(body.Whole, false)
		p.setReference(body.Kept, false)
		if live != nil && slices.ContainsFunc(live.OwnerReferences, p.IsReference) {
			p.StaleReference.Store(true)
		}
	}
	if binding.mark != "" {
		fields.Ensure(body.Whole, "metadata", "labels")[object.LabelOnParentDelete] = binding.mark
		body.Kept = fields.Without(body.Kept, []fields.Pointer{{"metadata", "labels", object.LabelOnParentDelete}})
	}
	return body
}

// BindingPatch returns the patch of a child's metadata that gives it a binding. Unless
// tighten is set, it makes only the changes by which the child outlives its parent.
func (p *Parent) BindingPatch(live *object.Live, binding Binding, tighten bool) fields.Tree {
	patch := fields.Tree{}
	i := slices.IndexFunc(live.OwnerReferences, p.IsReference)
	// The garbage collector cannot follow a reference to a version that is no longer served.
	outdated := i >= 0 && live.OwnerReferences[i].APIVersion != p.Reference.APIVersion
	if has := i >= 0; outdated || has != binding.Reference && (has || tighten) {
		patch["ownerReferences"] = p.Among(live.OwnerReferences, binding.Reference)
	}
	switch mark := live.Labels[object.LabelOnParentDelete]; {
	case mark == binding.mark, binding.Cascades && !tighten:
	case binding.mark == object.MarkDelete && quirks.IsWorkload(live.Key.GroupKind, live.Tree):
		// A workload is not written for the mark alone. Its next apply adds the mark.
	case binding.mark == "":
		patch["labels"] = fields.Tree{object.LabelOnParentDelete: nil}
	default:
		patch["labels"] = fields.Tree{object.LabelOnParentDelete: binding.mark}
	}
	return patch
}

// SetOwner gives a declared child its owner reference. One that is never to be pruned
// gets none, as it would go with its parent. live may be nil.
//
// [Parent.Bind] has the last word. This is the reference that the hash covers, so a
// change to this rule would have existing children written again.
func (p *Parent) SetOwner(key object.Key, declared fields.Tree, live *object.Live) {
	p.setReference(declared, p.Near(key) && !Spares(p.pruneLabelOf(declared, live, ownPruneLabel)))
}

// ownPruneLabel is [quirks.PruneLabel] without the marks of Helm, Flux and Argo CD.
func ownPruneLabel(labels, annotations map[string]string) string {
	if labels[deployers.LabelK3sPrune] == "false" {
		return object.PruneNever
	}
	return cmp.Or(labels[object.LabelPrune], annotations[object.LabelPrune])
}

// pruneLabelOf returns the label, as read sees it, that a child has once it is applied.
// Either the declaration or the live object may be nil.
func (p *Parent) pruneLabelOf(declared fields.Tree, live *object.Live, read func(labels, annotations map[string]string) string) string {
	label := read(fields.StringMap(declared, "metadata", "labels"), fields.StringMap(declared, "metadata", "annotations"))
	// A label that only an earlier declaration has left comes off with this write.
	if label == "" && live != nil && (declared == nil || !live.LabelledOnlyBy(p.Operator.Name, object.LabelPrune)) {
		label = read(live.Labels, live.Annotations)
	}
	return label
}

// setReference gives a declared child the reference to p, or takes that away.
func (p *Parent) setReference(declared fields.Tree, wanted bool) {
	var references []any
	for _, r := range fields.Maps(declared, "metadata", "ownerReferences") {
		if fields.String(r, "uid") != string(p.Live.UID) {
			references = append(references, r)
		}
	}
	if wanted {
		ours, _ := fields.Decode(fields.Encode(p.Reference))
		references = append(references, ours)
	}
	meta := fields.Map(declared, "metadata")
	if meta["ownerReferences"] = references; references == nil {
		delete(meta, "ownerReferences")
	}
}

// Spares reports whether a value of the prune label forbids a delete. A misspelt one does.
func Spares(label string) bool { return label != "" && label != object.PruneAlways }

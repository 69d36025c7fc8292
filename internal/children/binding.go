package children

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// updateBindings brings the bindings of all children up to date, after the applies. A
// child that was not applied is only ever detached, and never attached.
func (p *childPass) updateBindings(ctx context.Context) error {
	parent := p.parent
	if len(p.Removals) == 0 && !parent.StaleReference.Load() && !slices.ContainsFunc(p.Steps, p.needsBindingCheck) {
		return nil
	}
	parent.HeldForData = sets.New[types.UID]()
	for _, r := range p.Removals {
		if p.keepsData(r) {
			parent.HeldForData.Insert(r.ID)
		}
	}
	var edits []parents.MetadataEdit
	addsReference := false
	for _, live := range p.LabelledObjects(p.Listing) {
		if !p.Set.Owns(live) || live.Terminating() {
			continue
		}
		var declared fields.Tree
		if s := p.StepOf[p.Desired.ByKey[live.Key]]; s != nil && s.Applied() {
			declared = s.Tree()
		}
		binding := parent.BindingOf(live.Key, declared, live)
		patch := parent.BindingPatch(live, binding, declared != nil)
		edits, addsReference = append(edits, parents.MetadataEdit{Live: live, Patch: patch}), addsReference || binding.Reference && patch["ownerReferences"] != nil
	}
	if addsReference {
		if err := parent.Confirm(ctx); err != nil {
			return err
		}
	}
	err := p.members.EditMetadata(ctx, edits)
	parent.StaleReference.Store(err != nil)
	return err
}

// keepsData reports whether a child's delete is held because data would be deleted with
// it, or because it is forbidden to list any claim. A list that fails for the moment, or an
// unreadable owner of some claim, holds the delete too, but proves nothing about this child: it is still deleted with its
// parent, as it was while it was declared.
func (p *childPass) keepsData(r *plan.Removal) bool {
	if r.Decision.Loss != "" {
		return r.Hold == changeset.HoldData || r.Hold == changeset.HoldNeeded
	}
	return r.Hold == changeset.HoldData && p.Gate.Findings.ClaimsUnseen.Has(r.Namespace)
}

// needsBindingCheck is false for a child whose apply alone keeps its binding right. That
// is true of nearly all, which are thus not decoded again in each pass.
func (p *childPass) needsBindingCheck(s *step.Step) bool {
	return !s.Applied() || s.CreateOnly || !p.parent.Near(s.Key) || lookup.IsCustom(s.Key.GroupKind) ||
		quirks.DataLoss(s.Key.GroupKind, nil) != "" || s.Seen.Labels.Has(object.LabelOnParentDelete)
}

package parents

// The server keeps no record that a parent was deleted with --cascade=orphan. All that
// shows it later is that the objects which the parent owned have lost their references.
// A parent none of whose children can have a reference gets one object, its witness,
// for that purpose alone.
//
// A child has MarkDelete only while there is such evidence. If the mark is found and
// the evidence is not, a cascading delete has removed the evidence.

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// WitnessResource returns the resource of a controller's witnesses. A kind that it owns
// takes no further right or request. Otherwise it is Leases, as rights on those give away
// the least.
func WitnessResource(owns []schema.GroupVersionKind) object.Resource {
	for _, r := range []object.Resource{object.CoreResource("configmaps", "ConfigMap", true), object.CoreResource("secrets", object.KindSecret, true)} {
		if slices.Contains(owns, r.GroupVersionKind()) {
			return r
		}
	}
	return object.Resource{GroupVersionResource: coordinationv1.SchemeGroupVersion.WithResource("leases"), Kind: "Lease", Namespaced: true}
}

// WitnessAddress returns where the parent's witness is, if it has one.
func (p *Parent) WitnessAddress(caches KindCaches) object.Ref {
	owns := make([]schema.GroupVersionKind, len(caches))
	for i, cache := range caches {
		owns[i] = cache.Kind
	}
	return object.Ref{Resource: WitnessResource(owns), Namespace: p.Live.Namespace, Name: p.Operator.Name + "." + string(p.Live.UID)}
}

// witnessManifest has the children's label, so that watches and lists show the witness,
// and no id, so that it is not a child.
func (p *Parent) witnessManifest(at object.Ref) fields.Tree {
	reference := p.Reference
	reference.Controller, reference.BlockOwnerDeletion = nil, nil
	return fields.Tree{
		"apiVersion": at.Resource.GroupVersion().String(), "kind": at.Resource.Kind,
		"metadata": fields.Tree{
			"name": at.Name, "labels": fields.Tree{object.LabelPartOf: p.Label},
			"ownerReferences": []metav1.OwnerReference{reference},
		},
	}
}

// witnessBackoff is slow after Forbidden, which lasts until somebody grants the right.
func witnessBackoff(err error) backoff.Policy {
	if apierrors.IsForbidden(err) {
		return backoff.ForInvalid()
	}
	return backoff.ForFailure()
}

// WitnessState is what is known of a parent's witness between passes.
type WitnessState struct {
	// Exists says that a witness was made, of a kind that has no cache to show it.
	Exists bool
	// Err is why the last try at making one failed.
	Err   error
	Retry backoff.Retry
}

// StoredWitness returns the witness if a cache has it, or nil.
func (s *ChildSet) StoredWitness(at object.Ref) *object.Live {
	if informer := s.InformerOf(at.Resource, at.Namespace); informer != nil {
		if item := informer.Get(at.Namespace, at.Name); item != nil {
			live, _ := object.Decode(at.Resource, item.Object())
			return live
		}
	}
	return nil
}

// RequireWitness creates a witness, unless there is one. A failure goes into w and is not
// returned: the children elsewhere then lose MarkDelete, so that they stay in case of
// doubt.
func (s *ChildSet) RequireWitness(ctx context.Context, listing cluster.Listing, at object.Ref, w *WitnessState, now time.Time) error {
	parent := s.parent
	switch live := s.StoredWitness(at); {
	case w.Exists && w.Retry.Failures == 0 || live != nil && slices.ContainsFunc(live.OwnerReferences, parent.IsReference):
		w.Err = nil
	case w.Err == nil || w.Retry.Due(now):
		if w.Err = s.createWitness(ctx, at); errors.Is(w.Err, object.ErrOutdated) {
			w.Err = nil
			return object.ErrOutdated
		} else if w.Err != nil {
			w.Retry.Fail(time.Now(), witnessBackoff(w.Err))
		} else {
			*w = WitnessState{Exists: s.InformerOf(at.Resource, at.Namespace) == nil}
		}
	}
	if w.Err == nil || !s.AnyMarked(listing) {
		return nil
	}
	return s.removeDeleteMarks(ctx, collections.Filter(s.LabelledObjects(listing), s.Set.Owns))
}

// DismissWitness deletes a witness that is no longer needed. It returns when to try again, or zero. One that
// stays does no harm, and is garbage-collected with its parent.
func (s *ChildSet) DismissWitness(ctx context.Context, at object.Ref, w *WitnessState, now time.Time) (retry time.Time) {
	if !w.Retry.Due(now) {
		return w.Retry.Until
	}
	if err := s.deleteWitness(ctx, at); err != nil {
		w.Retry.Fail(time.Now(), witnessBackoff(err))
	} else {
		*w = WitnessState{}
	}
	return w.Retry.Until
}

// AnyMarked reports whether some object with the children's label has MarkDelete.
func (s *ChildSet) AnyMarked(listing cluster.Listing) bool {
	for _, item := range s.Labelled(listing) {
		if item.Labels.Get(object.LabelOnParentDelete) == object.MarkDelete {
			return true
		}
	}
	return false
}

// LacksEvidence reports whether some child has MarkDelete, and none is to keep an owner
// reference that would show an orphaning delete.
func (p *Parent) LacksEvidence(children []*object.Live) bool {
	return slices.ContainsFunc(children, hasDeleteMark) && !slices.ContainsFunc(children, func(child *object.Live) bool {
		return p.isEvidence(child) && p.BindingOf(child.Key, nil, child).Reference
	})
}

func (p *Parent) isEvidence(child *object.Live) bool {
	return !GoesByItself(child.Key) && !child.Terminating() && slices.ContainsFunc(child.OwnerReferences, p.IsReference)
}

// GoesByItself reports whether a child may disappear on its own, as Jobs and Pods do. Its
// owner reference is then no lasting evidence.
func GoesByItself(child object.Key) bool {
	kind := child.GroupKind.String()
	return kind == object.KindJob || kind == "Pod"
}

// DetachFromDeleted is [ChildSet.Detach] for a parent that is being deleted. If that
// removes the last owner reference, a witness stands in for it. The witness comes second,
// as only the patch proves that the garbage collector had left the reference on.
func (s *ChildSet) DetachFromDeleted(ctx context.Context, children []*object.Live, at object.Ref) error {
	parent := s.parent
	last := slices.ContainsFunc(children, parent.isEvidence) && parent.LacksEvidence(children)
	err := s.Detach(ctx, children)
	if err == nil && last && parent.HasFinalizer() && !slices.Contains(parent.Live.Finalizers, metav1.FinalizerOrphanDependents) {
		// If this fails, the kind of delete is in doubt, and the children stay.
		_, _ = s.Conn.Create(ctx, at, fields.Encode(parent.witnessManifest(at)), conn.WriteOptions{Manager: s.Set.Manager()})
	}
	return err
}

// mayBeOrphaned reports whether a child lacks an owner reference for a reason that the
// operator may not have seen yet: somebody else's mark, or a new claim. Such a child may
// have been the evidence, and have lost its reference to an orphaning delete.
func (p *Parent) mayBeOrphaned(child *object.Live) bool {
	if !p.Near(child.Key) || GoesByItself(child.Key) || slices.ContainsFunc(child.OwnerReferences, p.IsReference) {
		return false
	}
	managed := child.Ownership(p.set().Manager())
	declared := func(where string, marks map[string]string) map[string]string {
		marks = maps.Clone(marks)
		maps.DeleteFunc(marks, func(key, _ string) bool { return !managed.Has(fields.Path("metadata", where, key)) })
		return marks
	}
	f := p.bindingFactsOf(child.Key, nil, child)
	f.label = quirks.PruneLabel(declared("labels", child.Labels), declared("annotations", child.Annotations))
	f.ownsClaims = f.kept
	if f.generated {
		f.siblings = p.keptData()
	}
	return f.decide().Reference
}

// createWitness checks the parent before it creates the witness, as a witness is also
// missing, or without its reference, while the garbage collector handles a deleted parent.
func (s *ChildSet) createWitness(ctx context.Context, at object.Ref) error {
	parent := s.parent
	live, err := s.Fetch(ctx, at)
	if err != nil || live != nil && slices.ContainsFunc(live.OwnerReferences, parent.IsReference) {
		return err
	}
	if err := parent.confirmThat(ctx, func(now *object.Live) bool { return now.UID == parent.Live.UID && !now.Terminating() }); err != nil {
		return err
	}
	if live != nil {
		if err := s.deleteWitness(ctx, at); err != nil {
			return err
		}
	}
	raw, err := s.Conn.Create(ctx, at, fields.Encode(parent.witnessManifest(at)), conn.WriteOptions{Manager: s.Set.Manager()})
	if err == nil {
		_, err = s.Learn(at.Resource, raw)
	}
	return err
}

// deleteWitness deletes the witness. It needs no precondition, as the name has the
// parent's UID.
func (s *ChildSet) deleteWitness(ctx context.Context, at object.Ref) error {
	if _, err := s.Conn.Delete(ctx, at, conn.DeleteOptions{}); err != nil && !apierrors.IsNotFound(err) {
		return err
	}
	if informer := s.InformerOf(at.Resource, at.Namespace); informer != nil {
		if item := informer.Get(at.Namespace, at.Name); item != nil {
			informer.Deleted(at.Namespace, at.Name, item.UID)
		}
	}
	return nil
}

// Report adds a warning to r if the witness could not be created, and asks for another
// pass.
func (w *WitnessState) Report(r *changeset.Report, at object.Ref) {
	if w.Err == nil {
		return
	}
	why := apierr.ServerText(at.Resource.GroupVersionKind().GroupKind(), w.Err)
	if apierrors.IsForbidden(w.Err) {
		why += fmt.Sprintf("; it takes the right to create, get and delete %s in the namespace %s", at.Resource.GroupResource(), at.Namespace)
	}
	r.Warn("", 0, fmt.Sprintf("if the parent is deleted unseen, its children elsewhere stay, as the %s that would show --cascade=orphan cannot be made: %s", at.Resource.Kind, why))
	r.AgainBy(w.Retry.Until)
}

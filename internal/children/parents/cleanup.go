package parents

// When a parent is deleted, tend deletes the children that the garbage collector does not find.

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// CleanUp deletes those children of a terminating parent that the garbage collector would
// not, and reports whether it is done. A child that may not be deleted stays, with its
// marks, for a later parent of the same name.
func CleanUp(ctx context.Context, parent *Parent, caches KindCaches, deletion Deletion) (_ changeset.Report, done bool, _ error) {
	seen := deletion.of(parent.Live.UID)
	switch finalizers := parent.Live.Finalizers; {
	case slices.Contains(finalizers, metav1.FinalizerOrphanDependents):
		seen = CascadeOrphan
	case slices.Contains(finalizers, metav1.FinalizerDeleteDependents):
		seen = CascadeDelete
	}
	return cleanup{parent: parent, seen: seen}.run(ctx, caches)
}

// A cleanup deletes the children elsewhere of one parent that is terminating or gone.
type cleanup struct {
	parent *Parent
	// seen is what is known of how the parent was deleted.
	seen Cascade
	// gone says that the parent no longer exists. Only a child's own mark then shows
	// that it was not left on purpose.
	gone bool
	// wanted, if set, picks the children that a later parent of the name may take.
	wanted func(object.Key) bool
}

// run lists the claims anew, as a watch may be behind, and this is the last chance to
// detach a child that owns some.
func (c cleanup) run(ctx context.Context, caches KindCaches) (_ changeset.Report, done bool, _ error) {
	claims := c.parent.ListClaims(ctx)
	report, done, err := c.runWith(ctx, caches, claims)
	err = cmp.Or(err, claims.Err)
	return report, done && err == nil, err
}

func (c cleanup) runWith(ctx context.Context, caches KindCaches, claims *lookup.ClaimLister) (report changeset.Report, done bool, _ error) {
	parent := c.parent
	if err := c.restoreLabels(ctx, caches); err != nil {
		return changeset.Report{}, false, err
	}
	witness := parent.WitnessAddress(caches)
	caches = parent.ListAll(ctx, caches)
	s, listing, damage := parent.Children(caches)
	if err := listing.UnknownKindsError(); err != nil {
		return changeset.Report{}, false, err
	}
	parent.TrackData(s, listing, nil)
	children := collections.Filter(s.LabelledObjects(listing), s.Set.Owns)
	if err := s.DetachFromDeleted(ctx, children, witness); err != nil {
		return changeset.Report{}, false, err
	}
	children = collections.Filter(s.LabelledObjects(listing), s.Set.Owns)
	evidence, err := c.gatherEvidence(ctx, s, children, witness)
	if err != nil {
		return changeset.Report{}, false, err
	}

	switch evidence.cascade() {
	case CascadeOrphan:
		if evidence.seen != CascadeOrphan {
			report.Warn("", 0, "no child has an owner reference any more, as after --cascade=orphan, so all stay")
		}
		err := s.orphan(ctx, children, witness)
		return report, err == nil, err
	case cascadeUnknown:
		if slices.ContainsFunc(children, c.deletes) {
			report.Warn("", 0, fmt.Sprintf("the parent may have been deleted with --cascade=orphan, and nothing shows that it was not, so its children elsewhere stay; "+
				"with the right to create, get and delete %s the operator keeps an object that tells", witness.Resource.GroupResource()))
		}
		return report, true, nil
	case CascadeDelete:
	}

	// Without the state annotation, it is unknown which released objects need a Namespace or a CRD.
	blind := c.gone || damage != nil
	going := map[types.UID]bool{}
	for _, child := range children {
		// A Secret may be the password of data that has not been seen yet.
		inDoubt := blind && quirks.StageOf(child.Key.GroupKind) == quirks.StageContainers || claims.Err != nil && object.IsSecret(child.Key.GroupKind)
		going[object.Identity(child.Key, child.UID)] = c.deletes(child) && !inDoubt
	}
	report, done, err = s.removeWithParent(ctx, listing, caches, going)
	// A later parent's passes go on, so they can wait for its rollout.
	inUse := func(o changeset.Outcome) bool { return o.Hold == changeset.HoldInUse }
	return report, done && (c.wanted == nil || !slices.ContainsFunc(report.Outcomes, inUse)), err
}

// deletes reports whether tend has to delete a child after a cascading delete of the
// parent.
func (c cleanup) deletes(child *object.Live) bool {
	return !c.parent.Near(child.Key) && c.parent.BindingOf(child.Key, nil, child).Cascades &&
		(!c.gone || hasDeleteMark(child)) && (c.wanted == nil || !c.wanted(child.Key))
}

func hasDeleteMark(o *object.Live) bool {
	return o.Labels[object.LabelOnParentDelete] == object.MarkDelete
}

// restoreLabels puts [object.LabelPartOf] back on children elsewhere that have lost it
// while nobody watched, as no list would show them.
func (c cleanup) restoreLabels(ctx context.Context, caches KindCaches) error {
	s, listing, _ := c.parent.Children(collections.Filter(caches, func(s KindCache) bool { return s.Store != nil }))
	var edits []MetadataEdit
	for _, live := range s.LabelledObjects(listing) {
		unlabelled := live.Labels[object.LabelPartOf] == "" && live.Annotations[object.AnnotationID] == s.Set.IDOf(live.Key)
		if unlabelled && !c.parent.Near(live.Key) && live.WrittenBy(s.Set.Manager()) && (!c.gone || hasDeleteMark(live)) {
			edits = append(edits, MetadataEdit{live, fields.Tree{"labels": fields.Tree{object.LabelPartOf: s.Set.Label()}}})
		}
	}
	return s.EditMetadata(ctx, edits)
}

// gatherEvidence counts the owner references that are left. It reads the witness only if
// that could change the answer.
func (c cleanup) gatherEvidence(ctx context.Context, s *ChildSet, children []*object.Live, witness object.Ref) (cascadeEvidence, error) {
	e := cascadeEvidence{seen: c.seen, marked: slices.ContainsFunc(children, hasDeleteMark)}
	count := func(o *object.Live, expected bool) {
		if slices.ContainsFunc(o.OwnerReferences, c.parent.IsReference) {
			e.owned++
		} else if expected {
			e.unowned++
		}
	}
	elsewhere := false
	for _, child := range children {
		count(child, c.parent.BindingOf(child.Key, nil, child).Reference)
		elsewhere = elsewhere || !c.parent.Near(child.Key)
	}
	if !elsewhere || e.owned > 0 || e.seen == CascadeOrphan {
		return e, nil
	}
	e.marked = e.marked && !slices.ContainsFunc(children, c.parent.mayBeOrphaned)
	switch live, err := s.Fetch(ctx, witness); {
	case apierrors.IsForbidden(err):
		e.marked = false // The witness may exist, and show an orphaning delete.
	case err != nil:
		return e, fmt.Errorf("read the %s %s, which shows how the parent was deleted: %w", witness.Resource.Kind, witness.Name, err)
	case live != nil:
		count(live, true)
	}
	return e, nil
}

// orphan takes the marks off that would have the children deleted later. The witness
// goes last, as until then it is what shows that they are orphans.
func (s *ChildSet) orphan(ctx context.Context, children []*object.Live, witness object.Ref) error {
	if err := s.removeDeleteMarks(ctx, children); err != nil {
		return err
	}
	if slices.ContainsFunc(children, func(child *object.Live) bool { return !s.parent.Near(child.Key) }) {
		_ = s.deleteWitness(ctx, witness) // It may not exist, or we may lack the right. One that stays does no harm.
	}
	return nil
}

func (s *ChildSet) removeDeleteMarks(ctx context.Context, children []*object.Live) error {
	var edits []MetadataEdit
	for _, child := range collections.Filter(children, hasDeleteMark) {
		edits = append(edits, MetadataEdit{child, fields.Tree{"labels": fields.Tree{object.LabelOnParentDelete: nil}}})
	}
	return s.EditMetadata(ctx, edits)
}

// removeWithParent deletes the children in going, as far as the gate allows.
func (s *ChildSet) removeWithParent(ctx context.Context, listing cluster.Listing, caches KindCaches, going map[types.UID]bool) (_ changeset.Report, done bool, _ error) {
	var (
		elsewhere []*plan.Member
		staying   []object.Node
	)
	for _, child := range s.Undeclared(listing, nil) {
		if going[child.ID] {
			elsewhere = append(elsewhere, child)
		} else if !slices.ContainsFunc(child.References, s.parent.IsReference) {
			staying = append(staying, child.Node)
		}
	}
	// A later parent of the name may have taken over a workload whose old pods still run.
	for _, other := range s.LabelledObjects(listing) {
		if object.IsChild(other) && object.ParentOf(other) != s.parent.Live.UID {
			staying = append(staying, quirks.NodeOf(other.Key, other.Tree))
		}
	}
	staying = append(staying, s.Bystanders(s.LookUpReleased(ctx, caches, s.State.Released))...)
	d := &plan.Deletes{
		Gate:     gate.Input{Purpose: gate.LeftParent, UnknownKinds: listing.UnknownKinds(), Staying: staying},
		Removals: plan.NewRemovals(elsewhere, nil, time.Now()),
	}
	for _, r := range d.Removals {
		// A generated Secret is among those to delete only if no data stays that could need it.
		if object.IsSecret(r.GroupKind) {
			r.Asked.Loss = ""
		}
	}
	found := s.Consult(ctx, d, nil)
	err := s.Remove(ctx, d, nil)
	// A hold is final, as nothing comes after the parent. So a transient error must not cause one.
	inDoubt := collections.Filter(d.Removals, func(r *plan.Removal) bool { return r.Hold == changeset.HoldData && r.Decision.Loss == "" })
	if err == nil && found != nil && found.Transient && len(inDoubt) > 0 {
		err = fmt.Errorf("%s is not deleted yet: %s", inDoubt[0].Title(), inDoubt[0].Message)
	}
	done = err == nil && !slices.ContainsFunc(d.Removals, func(r *plan.Removal) bool {
		return r.Status != plan.Gone && r.Status != plan.Lost && r.Status != plan.Held
	})
	return changeset.Report{Outcomes: plan.Outcomes(d.Removals)}, done, err
}

// A Cascade is what a parent's delete asked for its children.
type Cascade int

// The cascades.
const (
	cascadeUnknown Cascade = iota
	// CascadeDelete is a background or a foreground delete.
	CascadeDelete
	// CascadeOrphan is --cascade=orphan.
	CascadeOrphan
)

// A Deletion is what a watch has shown of a parent's delete. The zero value says that none
// was seen.
type Deletion struct {
	UID     types.UID
	Cascade Cascade
}

func (d Deletion) of(parent types.UID) Cascade {
	if d.UID != parent {
		return cascadeUnknown
	}
	return d.Cascade
}

// cascadeEvidence is what can still show whether a delete was cascading or orphaning.
type cascadeEvidence struct {
	// seen is what the watch showed of the delete, or the parent's finalizers still do.
	seen Cascade
	// owned and unowned count the children and the witness that should have an owner
	// reference, by whether they have it.
	owned, unowned int
	// marked says that a child has MarkDelete, which it gets only while there is an owner
	// reference to count.
	marked bool
}

func (e cascadeEvidence) cascade() Cascade {
	switch {
	case e.seen == CascadeOrphan, e.unowned > 0 && e.owned == 0:
		return CascadeOrphan
	case e.owned > 0:
		return CascadeDelete
	case e.marked:
		// They have all been deleted, which orphaning does not do.
		return CascadeDelete
	}
	return e.seen
}

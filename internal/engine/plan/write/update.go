package write

// How managedFields must stand for an apply to have the declared effect.

import (
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/managed"
	"github.com/kubetend/tend/internal/normalize"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// An Update is an apply to an object that exists.
type Update struct {
	Object fields.Tree
	// ManagedFields holds the managed fields. If they were edited, they have to be written first.
	ManagedFields *managed.Fields
}

// A Remedy edits the managed fields so that an apply that was refused may pass.
type Remedy func(*managed.Fields)

// updateFor returns what carries out a decision. The remedy may be nil.
func (in Input) updateFor(decision Decision, remedy Remedy) (Update, error) {
	ownership := in.Live.Ownership(in.Set.Manager())
	pointers, paths, err := in.IgnoredFields(ownership)
	if err != nil {
		return Update{}, err
	}
	obj := in.Body.Whole
	if in.Shared() {
		if obj, err = in.share(ownership); err != nil {
			return Update{}, err
		}
	} else {
		in.takeWhole(ownership, decision, paths)
		if marks := in.adoptionMarks(); len(marks) > 0 {
			obj = withAnnotations(obj, marks)
		}
	}
	ownership.Take(in.isStray, managed.Every)
	if _, wanted := in.Live.Annotations[object.AnnotationWantedBy]; wanted && decision.Action == changeset.Adopted {
		ownership.Seize(fields.Path(object.AnnotationPath(object.AnnotationWantedBy)...))
	}
	if remedy != nil {
		remedy(ownership)
	}
	ownership.Yield(paths, in.Set.Manager()+deployers.IgnoredKeeper)
	return Update{Object: fields.Without(obj, pointers), ManagedFields: ownership}, nil
}

// takeWhole edits the managed fields of an object that is the set's alone, so that no other
// applier keeps what the files do not have. It leaves the ignored paths alone.
func (in Input) takeWhole(ownership *managed.Fields, decision Decision, ignored []fieldpath.Path) {
	switch {
	case in.Set.Parent != nil && !object.IsChild(in.Live):
		deployers.TakeFromOperator(ownership, in.Set.Manager(), in.Set.Parent.Reference.UID)
	case in.Set.Parent != nil && in.SameHash():
	case in.Set.Parent != nil:
		deployers.AbsorbFormer(ownership, in.Set.Manager(), in.Body.Whole)
	case in.WasShared():
		deployers.TakeDeclared(ownership, in.Live, in.Body.Whole)
		return
	case decision.Action == changeset.Adopted:
		deployers.TakeFromAppliers(ownership, in.Live, in.Body.Whole)
	case in.changes(decision, ownership) && slices.ContainsFunc(in.Live.ManagedFields, deployers.IsGitOps) && deployers.GitOpsOwner(in.Live) != "":
		deployers.TakeFromGitOps(ownership, in.Live, in.Body.Whole)
		deployers.SeizeMarks(ownership, in.Live)
	}
	ownership.Drop(deployers.IsFirstApplyEntry, managed.Every)
	ownership.Take(in.isStray, managed.Every)
	// After a kubectl apply of the same files, kubectl would keep what leaves them.
	ownership.Drop(deployers.IsKubectl, func(p fieldpath.Path) bool { return ownership.Has(p) && !deployers.IsLiveControl(p) })
	if in.Exact {
		ownership.Take(deployers.IsKubectl, func(p fieldpath.Path) bool { return deployers.IsAddition(p) && !fields.Within(p, ignored) })
	}
	in.takeRenamed(ownership, decision.Differences)
}

// changes reports whether an update is for an edit of the file or of the object. Any
// other only sends again what admission has rewritten.
func (in Input) changes(decision Decision, ownership *managed.Fields) bool {
	return !in.SameHash() || object.IsSecret(in.Key.GroupKind) ||
		slices.ContainsFunc(decision.Differences, func(d managed.Difference) bool { return !ownership.Owns(d.Path) })
}

// isStray reports an entry that would keep a field after it has left the files: that
// of our own patches, or the one that the server made up. On a shared object, the
// second stands for the other owner.
func (in Input) isStray(e managed.Entry) bool {
	return deployers.IsFirstApplyEntry(e) && !in.SparesOthers() || in.Set.IsOwnPatch(e)
}

// filled returns the keys of a Secret that are declared empty, and that somebody
// else has given a value. One that the files have emptied is still ours.
func (in Input) filled(managed *managed.Fields) []fields.Pointer {
	var filled []fields.Pointer
	for _, key := range in.EmptyKeys {
		// A server-side apply of stringData takes nothing from the owner of data.
		theirs := !managed.Has(fields.Path("data", key)) || len(managed.Owners(fields.Path("stringData", key))) > 0
		if theirs && fields.String(in.Live.Tree, "data", key) != "" {
			filled = append(filled, fields.Pointer{"data", key})
		}
	}
	return filled
}

// IgnoredFields returns the ignored fields that an update leaves out, as declared and
// as managedFields names them. One in a part that is new is still to be set.
func (in Input) IgnoredFields(ownership *managed.Fields) ([]fields.Pointer, []fieldpath.Path, error) {
	var (
		pointers []fields.Pointer
		paths    []fieldpath.Path
	)
	for _, pointer := range append(in.Ignored(), in.filled(ownership)...) {
		path, err := managed.Resolve(pointer, in.Body.Whole, in.Live.Tree, ownership)
		if errors.Is(err, managed.ErrNotLive) {
			continue
		} else if err != nil {
			return nil, nil, changeset.FieldErrorf(object.AnnotationPath(object.AnnotationIgnore), "%s: %w", object.AnnotationIgnore, err)
		}
		pointers, paths = append(pointers, pointer), append(paths, path)
	}
	return pointers, paths, nil
}

// takeRenamed takes the list items that are declared ones under another key,
// such as a container that was renamed by hand. An apply would keep both.
//
// If the file has changed as well, the missing item may simply be new, and its
// twin somebody's addition; unless we have lost every container, as a pod has
// at least one.
func (in Input) takeRenamed(managed *managed.Fields, differences []managed.Difference) {
	for _, d := range differences {
		if len(d.Twins) == 0 {
			continue
		}
		list := d.Path[:len(d.Path)-1]
		if in.SameHash() || list[len(list)-1].Equals(fieldpath.FieldNameElement("containers")) && !managed.Owns(list) {
			managed.Take(deployers.IsKubectl, func(p fieldpath.Path) bool { return fields.Within(p, d.Twins) && !fields.InMetadata(p) })
		}
	}
}

// An Attempt is a way to write an update. The zero value is a plain apply.
type Attempt struct {
	Remedy Remedy
	// Pins are live values that are sent in place of what is declared.
	Pins []fields.Setting
	// PatchFirst has an ordinary patch make the change, with the resets, so that the
	// apply has only to record who owns what.
	PatchFirst bool
	Resets     []fields.Setting
}

// Prepare returns the apply of an attempt.
func (in Input) Prepare(decision Decision, a Attempt) (Update, error) {
	u, err := in.updateFor(decision, func(managed *managed.Fields) {
		if in.Exact && !in.SparesOthers() && in.IsScaledByHand(managed) {
			managed.Seize(ReplicasPath())
		}
		if a.Remedy != nil {
			a.Remedy(managed)
		}
	})
	if err == nil {
		u.Object = fields.With(u.Object, a.Pins...)
		u.Object = fields.With(u.Object, normalize.StaleDefaults(in.Key.GroupKind, u.Object, in.Live.Tree, u.ManagedFields)...)
	}
	return u, err
}

// FirstAttempt returns how to begin with u. An apply turns a map or list that it
// has emptied into null, which only a built-in kind takes for the same.
func (in Input) FirstAttempt(u Update) Attempt {
	return Attempt{PatchFirst: !quirks.IsBuiltIn(in.Key.GroupKind) && managed.Empties(u.Object, in.Live.Tree, u.ManagedFields)}
}

// PatchFor returns the merge patch that has the effect of an attempt.
func (in Input) PatchFor(u Update, a Attempt) fields.Tree {
	predicted := managed.Predict(normalize.Compared(u.Object, u.ManagedFields), in.Live.Tree, u.ManagedFields, managed.Normalizers{KeepsZeros: true})
	patch := fields.MergePatch(in.Live.Tree, fields.With(predicted, a.Resets...))
	// Updates of the status meanwhile have no bearing on it.
	delete(patch, "status")
	return patch
}

// TakeFrom returns the remedy that has an apply remove these fields of others.
func TakeFrom(from func(managed.Entry) bool, paths []fieldpath.Path) Remedy {
	return func(managed *managed.Fields) {
		managed.Take(from, func(p fieldpath.Path) bool { return fields.Within(p, paths) })
	}
}

// ReplacePropagation returns how to delete an object that is replaced. A StatefulSet
// leaves its pods if the new one will adopt them; otherwise they would keep the names
// that it needs. A Job's pods go too, which they would not by default.
func (in Input) ReplacePropagation() metav1.DeletionPropagation {
	if in.Key.GroupKind.String() == object.KindStatefulSet && !quirks.StrandsPods(in.Key.GroupKind, in.Body.Whole, in.Live.Tree) {
		return metav1.DeletePropagationOrphan
	}
	return metav1.DeletePropagationBackground
}

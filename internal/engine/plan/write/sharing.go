package write

// Objects of which a set declares only a part. The rest is somebody else's, so
// nothing is taken from other managers, and the object is never deleted.

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/diff"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/managed"
	"github.com/kubetend/tend/internal/normalize"
	"github.com/kubetend/tend/internal/object"
)

// ErrNothingToPatch is the failure of an object with mode: patch that does not exist.
var ErrNothingToPatch = errors.New("it does not exist, and mode: patch never creates an object; create it, or remove that annotation")

// Shared reports whether the object is shared, or will be once it is written.
func (in Input) Shared() bool {
	switch {
	case in.Live == nil || in.Set.Parent != nil:
		return false
	case in.Patch:
		return true
	case in.TakeOver:
		return false
	}
	return object.IsShared(in.Live) || in.undecided() && in.DeclaresPart()
}

// DeclaresPart reports whether the declaration is less than the live object.
func (in Input) DeclaresPart() bool {
	return in.InvalidAlone || leavesContent(in.Body.Whole, in.Live.Tree) || in.leavesLabels()
}

// leavesLabels reports a declaration that changes the data of a ConfigMap or Secret, and
// has none of the labels that its applier gave it. It is no copy of that one's manifest.
func (in Input) leavesLabels() bool {
	if !hasKeys(in.Key.GroupKind) || bytes.Equal(fields.Encode(in.Body.Whole["data"]), fields.Encode(in.Live.Tree["data"])) {
		return false
	}
	theirs, found := in.Live.Ownership(in.Set.Manager()).Others(deployers.IsApplier), false
	for key := range in.Live.Labels {
		if path := fields.Path("metadata", "labels", key); theirs.Has(path) && deployers.IsAddition(path) {
			if fields.At(in.Body.Whole, path) != nil {
				return false
			}
			found = true
		}
	}
	return found
}

// Unclaimed reports whether this is a first adoption that needs no take-over.
func (in Input) Unclaimed() bool { return in.undecided() && claimant(in.Live, in.Set) == "" }

// undecided reports whether this adoption is where it is settled if the object is
// shared. It is not for a member, nor for an object that was the set's alone until it
// was released or lost its marks.
func (in Input) undecided() bool {
	if giver, _ := in.sibling(); giver != "" || in.Set.Owns(in.Live) || in.WasWhole.holdsFor(in.Live, in.Set) {
		return false
	}
	// A shared object that has lost its marks still has the fields of whoever made it.
	ownership := in.Live.Ownership(in.Set.Manager())
	if !ownership.Applied() {
		return true
	}
	return len(ownership.Added(func(e managed.Entry) bool { return !deployers.IsHandEdit(e) && e.Manager != in.Set.Manager() }, managed.Every)) > 0
}

// A Wholeness tells that an object without the set's marks was once the set's alone.
type Wholeness struct {
	// Member is the object of that name that was last seen as a member, unless it was shared.
	Member types.UID
	// Released says that the record has the name among the released objects.
	Released bool
}

func (w Wholeness) holdsFor(live *object.Live, set object.Set) bool {
	// Of a shared object that was released, the set has left no field, or the mark too.
	return w.Member == live.UID || w.Released && live.Ownership(set.Manager()).Applied()
}

// leavesContent reports whether a declaration has none of the live object's content,
// which may be that it has none, or lacks a key of its data, or a Secret's value.
func leavesContent(declared, live fields.Tree) bool {
	for _, name := range []string{"data", "binaryData"} {
		for key := range fields.Map(live, name) {
			placeholder := live["kind"] == object.KindSecret && fields.Get(declared, name, key) == "" && fields.Get(live, name, key) != ""
			if placeholder || fields.Get(declared, "data", key) == nil && fields.Get(declared, "binaryData", key) == nil {
				return true
			}
		}
	}
	for name := range declared {
		if isContent(declared, name) && isContent(live, name) {
			return false
		}
	}
	return len(dataKeys(live)) == 0
}

// isContent reports whether a field at the top of an object says anything. Every
// Secret has a type.
func isContent(obj fields.Tree, name string) bool {
	if name == "apiVersion" || name == "kind" || name == "metadata" || name == "type" && obj["kind"] == object.KindSecret {
		return false
	}
	tree, isTree := obj[name].(fields.Tree)
	return obj[name] != nil && (!isTree || len(tree) > 0)
}

// overwrittenFields reads [object.AnnotationOverwritten]. A damaged one counts as empty.
func overwrittenFields(o *object.Live) *fieldpath.Set {
	set := fieldpath.NewSet()
	if set.FromJSON(strings.NewReader(o.Annotations[object.AnnotationOverwritten])) != nil {
		return fieldpath.NewSet()
	}
	return set
}

// overwritten returns the fields that had somebody else's value before an earlier
// write, or have one before this.
func (in Input) overwritten(ownership *managed.Fields) *fieldpath.Set {
	set, member := overwrittenFields(in.Live), in.Set.Owns(in.Live)
	theirs := ownership.Others(func(e managed.Entry) bool { return !in.isStray(e) && !in.isPredecessor(e) })
	for _, d := range in.Differences(ownership) {
		// A list without keys is owned as a whole.
		path := d.Path
		if i := slices.IndexFunc(path, func(e fieldpath.PathElement) bool { return e.Index != nil }); i >= 0 {
			path = path[:i]
		}
		last := path[len(path)-1].FieldName
		// With the same hash, the write only puts back what somebody has changed.
		edited := member && !in.SameHash() && theirs.Has(path)
		if d.Mismatch == managed.Changed && (!member || edited) && (last == nil || !deployers.IsBookkeeping(*last)) {
			set.Insert(path.Copy())
		}
	}
	return set
}

// isPredecessor reports an entry of the set that a shared object has come from.
func (in Input) isPredecessor(e managed.Entry) bool {
	return object.IsShared(in.Live) && (in.handedOver() || inOtherSet(in.Live, in.Set)) && deployers.IsSetsEntry(e)
}

// share edits the managed fields for an apply to a shared object, and returns what to apply.
func (in Input) share(managed *managed.Fields) (fields.Tree, error) {
	overwritten := in.overwritten(managed)
	managed.Take(in.isPredecessor, func(p fieldpath.Path) bool { return !deployers.IsLiveControl(p) })
	leaveOverwritten(managed, overwritten, in.Set)

	marks := fields.Tree{object.AnnotationShared: "true"}
	if !overwritten.Empty() {
		text, err := overwritten.ToJSON()
		if err != nil {
			return nil, fmt.Errorf("encode the fields that were overwritten: %w", err)
		}
		marks[object.AnnotationOverwritten] = string(text)
	}
	return withAnnotations(in.Body.Whole, marks), nil
}

// leaveOverwritten gives the overwritten fields to a second manager, which keeps
// them if the next apply leaves them out.
func leaveOverwritten(managed *managed.Fields, overwritten *fieldpath.Set, set object.Set) {
	var paths []fieldpath.Path
	for path := range overwritten.All() {
		paths = append(paths, path.Copy())
	}
	managed.Yield(paths, set.Manager()+deployers.OverwrittenKeeper)
}

// Withdrawal returns the apply that takes all that a set has added out of a shared
// object, its marks included.
func Withdrawal(live *object.Live, set object.Set) Update {
	ownership := live.Ownership(set.Manager())
	ownership.Take(set.IsOwnPatch, managed.Every)
	// A set may be handed an object that it never comes to apply.
	if WantOf(live).Set == set {
		ownership.Take(deployers.IsSetsEntry, func(p fieldpath.Path) bool { return !deployers.IsLiveControl(p) })
	}
	leaveOverwritten(ownership, overwrittenFields(live), set)
	ownership.Seize(fields.Path("metadata", "labels", object.LabelPartOf))
	for key := range live.Annotations {
		if object.IsMemberAnnotation(key) {
			ownership.Seize(fields.Path(object.AnnotationPath(key)...))
		}
	}
	identity := fields.Tree{"apiVersion": live.Tree["apiVersion"], "kind": live.Tree["kind"], "metadata": fields.Tree{"name": live.Name}}
	return Update{Object: identity, ManagedFields: ownership}
}

// WithdrawalDiff shows the change that a [Withdrawal] would make.
func WithdrawalDiff(live *object.Live, set object.Set) string {
	u := Withdrawal(live, set)
	return diff.Unified(live.Key, live.Tree, managed.Predict(u.Object, live.Tree, u.ManagedFields, normalize.NormalizersOf(live.Key.GroupKind)), nil)
}

package write

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/managed"
	"github.com/kubetend/tend/internal/normalize"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/words"
)

// An Input is all that the decision on one declared object depends on.
type Input struct {
	Set object.Set
	*desired.Object
	Body desired.Body
	// Live is nil if the object is absent.
	Live     *object.Live
	TakeOver bool
	// Siblings is nil unless another app of the project has the object, or declares it too.
	Siblings *Siblings
	// Asks says that the set asks other sets for their objects.
	Asks     bool
	WasWhole Wholeness
	// InvalidAlone says that the server would not create the object as it is declared.
	InvalidAlone bool
	// Ran says that it is a Job that has run as it is declared now.
	Ran bool
	// Over says that it is a hook whose events have passed.
	Over bool
	// Stamp is that of the run which a hook is due for. Predecessor may have it too, and not count.
	Stamp       string
	Predecessor types.UID
	// Accepted is what the server made of this body when it was last applied.
	Accepted Fingerprint
}

// A Decision is what is to be done about a declared object.
type Decision struct {
	Action  changeset.Action
	Message string
	// Err goes with Failed, and Vacancy with an object that is terminating.
	Err     error
	Vacancy string
	// Differences go with an update.
	Differences []managed.Difference
	// Repairs says that the update undoes a change that somebody made.
	Repairs bool
}

// Decide returns what is to be done about the object.
func (in Input) Decide() Decision {
	live := in.Live
	switch {
	case in.Held:
		return Decision{Action: changeset.Skipped, Message: "it is held"}
	case in.Paused:
		if live != nil && in.Set.Owns(live) && len(in.StaleMarks()) > 0 {
			return Decision{Action: changeset.Configured, Message: "only its marks, as it is paused in its file"}
		}
		return Decision{Action: changeset.Skipped, Message: "it is paused in its file"}
	case in.Over && (live == nil || live.Terminating()):
		return Decision{Action: changeset.Unchanged}
	case in.Ran && in.FirstRunCounts() && (live == nil || live.Terminating()):
		return Decision{Action: changeset.Unchanged, Message: "it has run, and runs again only after tend rerun"}
	case in.Ran && (live == nil || live.Terminating()):
		return Decision{Action: changeset.Unchanged, Message: "it has run, and runs again only when its manifest changes"}
	case in.Patch && in.Set.Parent != nil:
		return Decision{Action: changeset.Failed, Err: changeset.FieldErrorf(object.AnnotationPath(object.AnnotationMode), "a child is all its parent's, so it cannot have mode: patch")}
	case live == nil && in.Patch:
		return Decision{Action: changeset.Failed, Err: ErrNothingToPatch}
	case live == nil:
		return Decision{Action: changeset.Created}
	case live.Labels[object.LabelSetID] != "":
		return Decision{Action: changeset.Failed, Err: errors.New("it is the record of a set, which only its own tool may write; take it out of the files")}
	case live.Paused() && !in.CameFromFile(object.LabelPause):
		return Decision{Action: changeset.Skipped, Message: "it is paused"}
	case live.Terminating():
		return Decision{Action: changeset.Skipped, Vacancy: live.Lingering() + "; it is created again once it is gone"}
	case !in.Set.Owns(live) && in.Set.Parent != nil:
		return in.DecideChildAdoption()
	case in.isEarlierRun() && (in.Set.Owns(live) || in.decideAdoption().Action == changeset.Adopted):
		return Decision{Action: changeset.Replaced}
	case !in.Set.Owns(live):
		return in.decideAdoption()
	case in.handedOver():
		return Decision{Action: changeset.Adopted, Message: "handed over by another set"}
	case object.IsShared(live) && in.TakeOver && !in.Patch:
		return Decision{Action: changeset.Adopted, Message: "taken over, so it is no longer shared"}
	case in.OnlyMarked() && len(in.StaleMarks()) == 0:
		return Decision{Action: changeset.Unchanged}
	case in.CreateOnly:
		return Decision{Action: changeset.Configured, Message: "only its marks, as it is create-only"}
	case in.Over:
		return Decision{Action: changeset.Configured, Message: "only its marks, as it is a hook that is not due"}
	}
	return in.decideUpdate()
}

// decideUpdate finds an object unchanged only if its hash matches, we own every
// declared field, and every declared value is there. The hash is one of those
// values, so one comparison tells all three.
func (in Input) decideUpdate() Decision {
	managed := in.Live.Ownership(in.Set.Manager())
	if _, _, err := in.IgnoredFields(managed); err != nil {
		return Decision{Action: changeset.Failed, Err: err}
	}
	decision := Decision{Action: changeset.Configured, Differences: in.Differences(managed)}
	if len(decision.Differences) > 0 && FingerprintOf(decision.Differences) != in.Accepted && !in.rewrittenForGood(decision.Differences) {
		decision.Message, decision.Repairs = in.describe(decision.Differences, managed)
		return decision
	}
	if in.Exact && !in.SparesOthers() {
		if added := in.handAdditions(managed); len(added) > 0 {
			return decision.Removing(added)
		}
	}
	if file := in.Live.Annotations[object.AnnotationFile]; file != "" && file != in.Document.File || slices.ContainsFunc(in.Live.ManagedFields, in.isStray) {
		return decision
	}
	return Decision{Action: changeset.Unchanged}
}

// Differences returns the ways in which the live object is not as declared.
func (in Input) Differences(ownership *managed.Fields) []managed.Difference {
	return managed.Compare(normalize.Compared(in.Compared(ownership), ownership), in.Live.Tree, ownership, normalize.NormalizersOf(in.Key.GroupKind))
}

// Compared returns the declared fields that are not left to others.
func (in Input) Compared(managed *managed.Fields) fields.Tree {
	return fields.Without(in.Body.Kept, in.filled(managed))
}

// SameHash reports whether the object was last applied from what is declared now.
func (in Input) SameHash() bool { return in.Live.Annotations[object.AnnotationHash] == in.Body.Hash }

// describe says what an update is for, unless it is simply an edit of the file.
func (in Input) describe(differences []managed.Difference, managed *managed.Fields) (message string, repairs bool) {
	if from := in.Live.Annotations[object.AnnotationSource]; from != in.Document.Source && from != "" {
		return "moved from " + from, false
	}
	var paths, culprits []string
	for _, d := range differences {
		paths = append(paths, d.Path.String())
		for _, path := range append(d.Twins, d.Path) {
			culprits = append(culprits, managed.Owners(path)...)
		}
	}
	slices.Sort(culprits)
	switch {
	case !in.SameHash():
		return "", false
	case len(culprits) > 0:
		return fmt.Sprintf("put back %s, changed by %s", words.List(paths), strings.Join(slices.Compact(culprits), ", ")), true
	case object.IsSecret(in.Key.GroupKind):
		return "", false // its hash does not show an edit of a value
	}
	// The server keeps no record of who removed a field or reordered a list.
	return "put back " + words.List(paths), true
}

// Removing returns the decision with a message that names the added fields which it removes.
func (decision Decision) Removing(added []string) Decision {
	decision.Message = strings.TrimPrefix(decision.Message+"; removed what was added by hand: "+words.List(added), "; ")
	return decision
}

// A Fingerprint stands for the ways in which an object is not as declared.
// Defaults, normal forms and admission leave some after every apply. As long as
// there are just those, another apply would change nothing.
type Fingerprint [sha256.Size]byte

// FingerprintOf returns the fingerprint of some differences.
func FingerprintOf(differences []managed.Difference) Fingerprint {
	h := sha256.New()
	for _, d := range differences {
		h.Write(fields.Encode([]any{d.Path.String(), d.Mismatch, d.Live}))
	}
	return Fingerprint(h.Sum(nil))
}

// isEarlierRun reports a live hook that has to make way for the run that is due.
func (in Input) isEarlierRun() bool {
	return in.Stamp != "" && (in.Live.Annotations[object.AnnotationRun] != in.Stamp || in.Live.UID == in.Predecessor)
}

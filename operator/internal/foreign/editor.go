package foreign

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/operator/internal/call"
	"github.com/kubetend/tend/operator/internal/informer"
)

// A Kind is the cache of one kind that a controller edits.
type Kind struct {
	*informer.Informer
	byEditor *store.Index
}

// Kinds are all the kinds that a controller edits.
type Kinds []Kind

// NewKind indexes an informer that is open, and keeps managedFields.
func NewKind(i *informer.Informer, operator string) Kind {
	return Kind{i, i.Store.Index(func(item *store.Item) (editors []string, _ error) {
		for _, parent := range EditorsOf(item, operator) {
			editors = append(editors, parent.String())
		}
		return editors, nil
	})}
}

// HaveEditsOf reports whether some object has a parent's mark.
func (all Kinds) HaveEditsOf(parent object.Key) bool {
	return slices.ContainsFunc(all, func(k Kind) bool { return len(k.byEditor.Lookup(parent.String())) > 0 })
}

// An Editor keeps the edits of one parent, pass by pass. The zero value is ready.
type Editor struct{ states map[object.Key]*editState }

// An editState spares requests for as long as the part is the same.
type editState struct {
	part [sha256.Size]byte
	// editedOn is the object that has got the part, so that another write of it is a repair.
	editedOn types.UID
	step.State
}

// Pass makes the edits of a parent match some parts. With keepOthers, none ends. It adds to report an outcome for
// each object that it has written, and for each edit that is not in effect.
func (ed *Editor) Pass(ctx context.Context, kinds Kinds, parent *parents.Parent, parts []call.Child, keepOthers bool, report *changeset.Report) {
	last := ed.states
	ed.states = nil
	converge := func(k Kind, item *store.Item, part call.Child) {
		state := last[part.Key]
		if sum := sha256.Sum256(part.JSON); state == nil || state.part != sum {
			state = &editState{part: sum}
		}
		if ed.states == nil {
			ed.states = map[object.Key]*editState{}
		}
		ed.states[part.Key] = state
		if outcome := state.converge(ctx, k, parent, item, part); outcome.Action != changeset.Unchanged {
			report.Add(outcome)
			report.AgainBy(state.Retry.Until)
		}
	}
	for _, k := range kinds {
		if err := k.State().Err(); err != nil {
			report.Problems = append(report.Problems, changeset.Problem{Err: fmt.Errorf("the edits of kind %s are unknown: %w", k.Kind.GroupKind(), err)})
			continue
		}
		for _, part := range parts {
			if part.GroupKind == k.Kind.GroupKind() {
				converge(k, k.Store.Get(part.Namespace, part.Name), part)
			}
		}
		if keepOthers {
			continue
		}
		for _, item := range k.byEditor.Lookup(parent.Key.String()) {
			if key := object.KeyOf(k.State().Resource, item.Meta); ed.states[key] == nil {
				converge(k, item, call.Child{Key: key, Version: k.Kind.Version})
			}
		}
	}
}

// converge makes or ends one edit. A part without JSON ends it.
func (s *editState) converge(ctx context.Context, k Kind, parent *parents.Parent, item *store.Item, part call.Child) changeset.Outcome {
	outcome := changeset.Outcome{Key: part.Key, Version: part.Version, Action: changeset.Unchanged}
	waits := func(why string) changeset.Outcome {
		outcome.Declared = true
		return outcome.Waiting(changeset.ForOthers, why)
	}
	if item == nil {
		return waits("does not exist, so it cannot be edited yet")
	}
	live, err := object.Decode(k.State().Resource, item.Object())
	if err != nil {
		return outcome.With(changeset.Failed, err.Error())
	}
	e := &edit{parent: parent, store: k.Store, live: live}
	if part.JSON != nil {
		e.part, _ = fields.Decode(part.JSON) // It was just encoded.
	}
	switch now := time.Now(); {
	case s.inEffect(e):
		s.ResetBackoff()
		return outcome
	case live.Paused():
		return waits("is paused, so its edit has to wait")
	case s.BackingOff(live.UID, now):
		return *s.Failure
	case !s.Repairs.Due(now):
		s.Retry.Until = s.Repairs.Until
		return outcome.With(changeset.Failed, "another writer keeps undoing its edit, so tend backs off; stop that writer")
	}
	return s.write(ctx, e, outcome)
}

func (s *editState) inEffect(e *edit) bool {
	if e.part == nil {
		// A controller may copy the annotation to what it makes, as a Deployment's does.
		return !e.ownership().Applied()
	}
	differences := e.differences()
	return e.mark().Hash == hashOf(e.live.Key, e.part) && (len(differences) == 0 || write.FingerprintOf(differences) == s.Accepted)
}

func (s *editState) write(ctx context.Context, e *edit, outcome changeset.Outcome) changeset.Outcome {
	before := e.live
	switch err := e.write(ctx); {
	case apierrors.IsNotFound(err):
		e.store.Deleted(before.Namespace, before.Name, before.UID)
		return outcome
	case err != nil:
		policy := backoff.ForFailure()
		if apierr.IsInvalid(err) || apierr.IsSchemaMismatch(err) {
			policy = backoff.ForInvalid()
		}
		outcome = outcome.With(changeset.Failed, "cannot edit it: "+apierr.ServerText(outcome.GroupKind, err))
		s.BackOff(outcome, before.UID, time.Now(), policy)
		return outcome
	}
	if s.ResetBackoff(); e.part == nil {
		return outcome.With(changeset.Configured, "its edit has ended")
	}
	if s.Accepted = write.FingerprintOf(e.differences()); before.ResourceVersion == e.live.ResourceVersion {
		return outcome
	}
	if outcome.Repaired = s.editedOn == e.live.UID; outcome.Repaired {
		s.Repaired(time.Now())
	}
	s.editedOn = e.live.UID
	return outcome.With(changeset.Configured, "edited")
}

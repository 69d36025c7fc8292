package engine

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/pace"
)

// finalizerPatience is how long a custom resource gets to finalize before the
// workloads go, among which its operator may be.
const finalizerPatience = 10 * time.Second

// remove carries out removals, which are in the order of deleting, and leaves in
// each what became of it. It returns those that it deleted.
func (s *site) remove(ctx context.Context, removals []*removal, n needs) (deleted map[*removal]bool) {
	deleted = map[*removal]bool{}
	waves := runs(filter(removals, (*removal).acts), func(r *removal) stage { return stageOf(r.GroupKind) })
	for w, wave := range waves {
		// What turned out to stay needs its Namespace and its CRD after all.
		n.protect(removals)
		wave = filter(wave, (*removal).acts)
		operatorNext := w+1 < len(waves) && stageOf(waves[w+1][0].GroupKind) == stageWorkloads
		inFlight(len(wave), func(i int) {
			if s.removeOne(ctx, wave[i]); operatorNext && wave[i].fate == fateDying {
				s.awaitGone(ctx, wave[i])
			}
		})
		for _, r := range wave {
			deleted[r] = r.fate == fateGone || r.fate == fateDying
		}
	}
	return deleted
}

// removeOne acts on exactly the version that was decided on. If there is another
// by now, it goes on only if that is the same in all that the decision rests on.
func (s *site) removeOne(ctx context.Context, r *removal) {
	if r.phantom {
		r.fate = fateGone
		return
	}
	act, verb := s.deleteLeftover, "delete"
	if r.fate == fateRelease {
		act, verb = s.release, "release"
	}
	err := errMoved
	for range maxRounds {
		if err = act(ctx, r); !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
			break
		}
		var now *liveObject
		if now, err = s.fetch(ctx, r.address()); err != nil || !s.recheck(r, now) {
			break
		}
		err = errMoved
	}
	if err != nil {
		r.fate, r.message = fateFailed, fmt.Sprintf("cannot %s it: %s", verb, serverText(r.GroupKind, err))
	}
}

// recheck brings a removal up to the object as it is now, and reports whether
// it is still to be done.
func (s *site) recheck(r *removal, now *liveObject) bool {
	switch {
	case now == nil:
		r.fate = fateGone
		s.forget(r.resource, r.Key, r.uid)
	case now.UID != r.uid || !s.set.owns(now):
		r.fate, r.message = fateLost, "it has been created anew or taken by somebody else since it was read"
	case newLeftover(now).facts != r.facts:
		r.leftover = newLeftover(now)
		r.fate, r.message = fateLeave, "it has been paused or changed since it was read"
	default:
		r.leftover = newLeftover(now)
	}
	return r.acts()
}

func (s *site) deleteLeftover(ctx context.Context, r *removal) error {
	propagation := metav1.DeletePropagationBackground
	if s.set.parent != nil {
		propagation = metav1.DeletePropagationForeground
	}
	remains, err := s.delete(ctx, r.leftover, propagation)
	switch {
	case err != nil:
		return err
	case remains == nil:
		r.fate = fateGone
	default:
		r.leftover = newLeftover(remains)
		r.fate, r.message = fateDying, "it "+r.lingering
	}
	return nil
}

// delete is the one place where a member is deleted. It returns the object if
// that is still there, terminating.
func (s *site) delete(ctx context.Context, l *leftover, propagation metav1.DeletionPropagation) (*liveObject, error) {
	remains, err := s.conn.Delete(ctx, l.address(), conn.DeleteOptions{UID: l.uid, ResourceVersion: l.version, Propagation: propagation})
	if err != nil {
		return nil, err
	}
	if remains != nil {
		return s.learn(l.resource, *remains)
	}
	s.forget(l.resource, l.Key, l.uid)
	return nil, nil
}

func (s *site) awaitGone(ctx context.Context, r *removal) {
	ctx, cancel := context.WithTimeout(ctx, finalizerPatience)
	defer cancel()
	pace.Poll(ctx, func() bool {
		if now, err := s.fetch(ctx, r.address()); err == nil && (now == nil || now.UID != r.uid) {
			r.fate, r.message = fateGone, ""
			s.forget(r.resource, r.Key, r.uid)
		}
		return r.fate == fateGone
	})
}

// release takes our marks off an object.
func (s *site) release(ctx context.Context, r *removal) error {
	meta := fields.Tree{
		"labels":      fields.Tree{labelPartOf: nil},
		"annotations": fields.Tree{annotationID: nil, annotationSource: nil, annotationHash: nil},
	}
	if s.set.parent != nil {
		meta["ownerReferences"] = s.set.parent.among(r.references, false)
		subtree(meta, "annotations")[annotationReleased] = s.set.releaseOf(r.Key)
	}
	raw, err := s.merge(ctx, r.address(), r.version, fields.Tree{"metadata": meta})
	if err != nil {
		return err
	}
	if v := s.viewOf(r.resource, r.Namespace); v != nil {
		v.Wrote(raw)
	}
	r.fate, r.message = fateLost, releasedMessage
	return nil
}

const releasedMessage = "released: it stays in the cluster, and no longer belongs to the set"

// outcomes reports removals, planned or done. deleted are those of this pass.
func outcomes(removals []*removal, deleted map[*removal]bool) []Outcome {
	var all []Outcome
	for _, r := range removals {
		if r.phantom {
			continue
		}
		o := Outcome{Key: r.Key, Version: r.resource.Version, Source: r.source, Hold: r.hold, Message: r.message}
		switch r.fate {
		case fateLeave, fateLost:
			o.Action, o.Released = Skipped, r.message == releasedMessage
		case fateRelease:
			o.Action, o.Message, o.Released = Skipped, releasedMessage, true
		case fateHold:
			o.Action = Held
		case fateDelete, fateGone:
			o.Action = Deleted
		case fateDying:
			if o.Action = Held; deleted[r] {
				o.Action = Deleted
			}
			o = o.waiting(ForFinalizers, r.lingering)
		case fateFailed:
			o.Action = Failed
		}
		all = append(all, o)
	}
	return all
}

// heldAmong returns the holds of removals that belong in the record.
func heldAmong(removals []*removal) map[types.UID]Hold {
	holds := map[types.UID]Hold{}
	for _, r := range removals {
		if r.fate == fateHold && r.hold.recorded() && !r.phantom {
			holds[r.uid] = r.hold
		}
	}
	return holds
}

package lease

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/transport"
	"github.com/kubetend/tend/internal/wire"
)

func (l *Lease) get(ctx context.Context) (*coordinationv1.Lease, error) {
	return l.decode(l.conn.Get(ctx, l.target))
}

func (l *Lease) decode(raw wire.Object, err error) (*coordinationv1.Lease, error) {
	var object coordinationv1.Lease
	if err == nil {
		err = json.Unmarshal(raw.Data, &object)
	}
	if err != nil {
		return nil, fmt.Errorf("lease %s: %w", l, err)
	}
	return &object, nil
}

// put creates the object or, if it has a resource version, replaces that one.
func (l *Lease) put(ctx context.Context, object coordinationv1.Lease) (*coordinationv1.Lease, error) {
	object.APIVersion, object.Kind = coordinationv1.SchemeGroupVersion.String(), l.target.Resource.Kind
	object.ManagedFields = nil // left out, they stay as they are
	body, err := json.Marshal(object)
	if err != nil {
		return nil, fmt.Errorf("encode the lease: %w", err)
	}
	write := l.conn.Update
	if object.ResourceVersion == "" {
		write = l.conn.Create
	}
	return l.decode(write(ctx, l.target, body, conn.WriteOptions{Manager: "tend"}))
}

// A lock is one claim of a Lease, and its renewals.
type lock struct {
	lease    *Lease
	claim    Claim
	identity string
	// giveUp ends an election that waiting cannot win, and the work with it.
	giveUp func(error)
	// expiry gives up when the last renewal is no longer valid. It counts from the
	// request, as the answer may have come long after others saw the renewal.
	expiry *expiry

	last  *coordinationv1.Lease // as last read or written
	tried bool                  // a write of ours may have landed
	won   bool
	from  string    // as in a [Term]
	since time.Time // when the claim was sent
}

func newLock(l *Lease, claim Claim, giveUp func(error)) *lock {
	k := &lock{
		lease: l, claim: claim, identity: identity(claim.Command, l.token), giveUp: giveUp,
		expiry: newExpiry(func() { giveUp(ErrLost) }),
	}
	if l.group != nil {
		k.identity = l.group.name
	}
	return k
}

// check gives up if the lease has lapsed. Any goroutine may call it.
func (k *lock) check() error {
	if k.expiry.passed(k.lease.now()) {
		k.giveUp(ErrLost)
		return ErrLost
	}
	return nil
}

// try returns the context for one request. A lease that has lapsed is
// not renewed: another may have held it, and deleted it, in the meantime.
func (k *lock) try(ctx context.Context) (context.Context, context.CancelFunc) {
	if !k.won {
		return ctx, func() {}
	}
	return context.WithTimeout(transport.WithFence(ctx, k.check), tryTimeout)
}

// keep renews the lease until ctx ends, which the expiry sees to if it cannot.
func (k *lock) keep(ctx context.Context) {
	for ctx.Err() == nil {
		began, wait := time.Now(), renewEvery
		// Most often nobody else has written the Lease, and it need not be read.
		if k.write(ctx, k.last) != nil && k.take(ctx) != nil {
			wait -= time.Since(began)
		}
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		}
	}
}

// take reads the Lease and writes it as ours. Before the lease is won, it waits for its turn, and gives up at any failure.
func (k *lock) take(ctx context.Context) error {
	object, err := k.look(ctx)
	switch {
	case apierrors.IsNotFound(err):
		err = k.write(ctx, &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: k.lease.target.Namespace, Name: k.lease.target.Name}})
		if err != nil && k.won {
			// Nobody waits for a Lease that was deleted, so there is no time to retry.
			k.giveUp(ErrLost)
		}
		return err
	case err != nil:
		if !k.won {
			k.giveUp(err)
		}
		return err
	case k.won && !k.ours(object):
		k.giveUp(ErrLost)
		return ErrLost
	}
	k.last = object
	return k.write(ctx, object)
}

func (k *lock) look(ctx context.Context) (*coordinationv1.Lease, error) {
	ctx, cancel := k.try(ctx)
	defer cancel()
	if k.won {
		return k.lease.get(ctx)
	}
	return k.awaitTurn(ctx)
}

// write replaces a version of the Lease with one that is ours, or creates it if that has no version.
func (k *lock) write(ctx context.Context, was *coordinationv1.Lease) error {
	ctx, cancel := k.try(ctx)
	defer cancel()
	sent := k.lease.now()
	if !k.won {
		k.since = sent
	}
	transitions := *cmp.Or(was.Spec.LeaseTransitions, new(int32))
	if was.ResourceVersion != "" && !k.ours(was) {
		transitions++
	}
	next := coordinationv1.Lease{ObjectMeta: *was.ObjectMeta.DeepCopy(), Spec: coordinationv1.LeaseSpec{
		HolderIdentity: new(k.identity), LeaseDurationSeconds: new(int32(duration / time.Second)), LeaseTransitions: &transitions,
		AcquireTime: &metav1.MicroTime{Time: k.since}, RenewTime: &metav1.MicroTime{Time: sent},
	}}
	delete(next.Annotations, annotationChecksum)
	if checksum := k.lease.Announced(); checksum != "" {
		metav1.SetMetaDataAnnotation(&next.ObjectMeta, annotationChecksum, checksum)
	}

	delete(next.Annotations, annotationStaleSince)
	delete(next.Annotations, annotationStaleCause)
	if stale := k.lease.stale.Load(); stale != nil && stale.cause != "" {
		metav1.SetMetaDataAnnotation(&next.ObjectMeta, annotationStaleSince, stale.since.UTC().Format(time.RFC3339))
		metav1.SetMetaDataAnnotation(&next.ObjectMeta, annotationStaleCause, stale.cause)
	}
	k.tried = true
	put := k.lease.put
	if k.lease.group != nil {
		put = k.putJointly
	}
	object, err := put(ctx, next)
	now := k.lease.now()
	switch {
	case err == nil && reached(now, sent.Add(validity)):
		k.giveUp(ErrLost)
		return ErrLost
	case err == nil:
		if !k.won {
			k.won, k.from = true, was.ResourceVersion
		}
		k.last = object
		k.expiry.extend(sent, now)
	case k.won: // there is time to try again, until the expiry
	case apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err):
		k.giveUp(errBeaten)
	default:
		k.giveUp(err)
	}
	return err
}

func (k *lock) ours(object *coordinationv1.Lease) bool {
	return object != nil && object.Spec.HolderIdentity != nil && *object.Spec.HolderIdentity == k.identity
}

// release frees the lease if it is ours. If that fails, it lapses by itself.
func (k *lock) release(ctx context.Context, discard bool) {
	if !k.tried {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), releaseTimeout)
	defer cancel()
	if k.ours(k.last) && !apierrors.IsConflict(k.free(ctx, *k.last, discard)) {
		return
	}
	// A write that was cut short may have landed unseen, or may yet.
	for range 2 {
		object, err := k.lease.get(ctx)
		if err != nil || !k.ours(object) || !apierrors.IsConflict(k.free(ctx, *object, discard)) {
			return
		}
	}
}

func (k *lock) free(ctx context.Context, object coordinationv1.Lease, discard bool) (err error) {
	if discard {
		_, err = k.lease.conn.Delete(ctx, k.lease.target, conn.DeleteOptions{UID: object.UID, ResourceVersion: object.ResourceVersion})
		return err
	}
	if k.lease.group == nil || k.lease.group.leave(&object.ObjectMeta) {
		object.Spec.HolderIdentity = nil
	}
	_, err = k.lease.put(ctx, object)
	return err
}

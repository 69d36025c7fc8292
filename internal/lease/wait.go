package lease

import (
	"context"
	"sync"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/reflector"
	"github.com/kubetend/tend/internal/store"
)

// A sighting is what one who waits knows of another's hold. It rests on our own
// clock alone, so the holder's may be set to any time. The zero value is no hold.
type sighting struct {
	version string
	// lapses is when the holder must have stopped, unless it has renewed since.
	lapses time.Time
}

// then returns the sighting after a look at the lease, which is nil if it is absent.
func (s sighting) then(object *coordinationv1.Lease, now time.Time) sighting {
	switch {
	case object == nil:
		// The holder of a Lease that was deleted works on until it finds that out.
		if limit := now.Add(duration); s.lapses.After(limit) {
			s.lapses = limit
		}
		return s
	case holderOf(object) == nil || object.Spec.LeaseDurationSeconds == nil:
		return sighting{}
	case object.ResourceVersion == s.version:
		return s
	}
	return sighting{object.ResourceVersion, now.Add(time.Duration(*object.Spec.LeaseDurationSeconds) * time.Second)}
}

// awaitTurn returns the lease once it is free, lapsed or ours, and NotFound if it
// may be created.
//
// A watch says when to look again. It decides nothing, so if it is broken or
// forbidden the wait is only longer, by at most lookEvery.
func (k *lock) awaitTurn(ctx context.Context) (*coordinationv1.Lease, error) {
	var wg sync.WaitGroup
	defer wg.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	l, changed := k.lease, make(chan struct{}, 1)
	watch := sync.OnceFunc(func() { wg.Go(func() { l.watch(ctx, changed) }) })

	for {
		object, err := l.get(ctx)
		if err != nil && !apierrors.IsNotFound(err) {
			return nil, err
		}
		if k.ours(object) {
			l.seen = sighting{}
			return object, nil
		}
		// A nudge is another's write, and says nothing of the holder.
		if onlyNudged(k.last, object) && l.seen.version == k.last.ResourceVersion {
			l.seen.version = object.ResourceVersion
		}
		l.seen = l.seen.then(object, time.Now())
		left := time.Until(l.seen.lapses)
		if left <= 0 {
			return object, err
		}
		if object != nil && k.claim.Blocked != nil {
			alive := k.last != nil && !k.last.Spec.RenewTime.Equal(object.Spec.RenewTime)
			k.last = object
			if err := k.claim.Blocked(*holderOf(object), alive); err != nil {
				return nil, err
			}
		}
		watch()
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-changed:
		case <-time.After(min(left, l.lookEvery)):
		}
	}
}

// watch puts a token in changed for each change of the lease, until ctx ends.
func (l *Lease) watch(ctx context.Context, changed chan<- struct{}) {
	l.watchInto(ctx, store.New(store.Options{}), changed)
}

func (l *Lease) watchInto(ctx context.Context, copied *store.Store, changed chan<- struct{}) {
	copied.Subscribe(func(store.Change) {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	q := conn.Query{Resource: l.target.Resource, Namespace: l.target.Namespace, Fields: "metadata.name=" + l.target.Name, JSON: true}
	_ = reflector.New(l.conn, q, copied, reflector.Options{}).Run(ctx) // it fails only if it runs twice
}

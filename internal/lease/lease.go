// Package lease lets one process at a time write a set.
//
// It keeps a Lease as client-go's leader election does, and adds what that lacks: the
// work has ended before the lease is given up, and is told to end as soon as the lease is
// in doubt; and the wait is by watch. That elector looks every 2 to 4.4 seconds, and so may
// take 24 to succeed a holder that has died. It also links every built-in kind, which
// would be a third of an operator's binary.
//
// No clocks need agree, but they must run. Each request of the work reads the clock
// just before it is sent, so a holder that was frozen sends none when it wakes.
package lease

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"sync/atomic"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/transport"
	"github.com/kubetend/tend/internal/wire"
)

const (
	// duration is how long others wait for a holder that has gone silent.
	duration = 15 * time.Second
	// validity is how long a holder works on after it has sent a renewal that
	// succeeded. The rest of the duration is for its last requests to land.
	validity   = 12 * time.Second
	renewEvery = 2 * time.Second
	// tryTimeout bounds each request of a renewal, so that one that hangs leaves time
	// for another. A server that is always slower could not renew in time anyway.
	tryTimeout = (validity - renewEvery) / 2
	// lookEvery is for a wait whose watch is broken. While that works, each
	// renewal comes first.
	lookEvery = 3 * time.Second
	// releaseTimeout bounds a clean stop when the server does not answer.
	releaseTimeout = 3 * time.Second
)

// ErrLost says that the lease could not be renewed in time, or is another's now.
var ErrLost = errors.New("the lease was lost")

// errBeaten says that another took the lease between our look and our claim.
var errBeaten = errors.New("another was quicker to claim the lease")

// A Lease is one Lease object. It is for one goroutine at a time.
type Lease struct {
	conn   *conn.Conn
	target object.Ref
	// token lets it take back at once what it held before an outage.
	token    string
	checksum atomic.Pointer[string]
	stale    atomic.Pointer[staleness]
	// group is nil unless the lease is held jointly.
	group *Group
	// seen outlasts a claim that fails, so that the next does not wait anew.
	seen      sighting
	lookEvery time.Duration
	now       func() time.Time
}

// Resource is that of Leases.
func Resource() object.Resource {
	return object.Resource{GroupVersionResource: coordinationv1.SchemeGroupVersion.WithResource("leases"), Kind: "Lease", Namespaced: true}
}

// New returns the Lease of that name, which need not exist.
func New(c *conn.Conn, namespace, name string) *Lease {
	return &Lease{
		conn: c, target: object.Ref{Resource: Resource(), Namespace: namespace, Name: name},
		token: rand.Text()[:8], lookEvery: lookEvery, now: time.Now,
	}
}

// String returns namespace/name.
func (l *Lease) String() string { return l.target.Namespace + "/" + l.target.Name }

// Announce sets the checksum of what this process works from. While it holds the
// lease, others see that from the next renewal on. Any goroutine may call it.
func (l *Lease) Announce(checksum string) { l.checksum.Store(&checksum) }

// Announced returns what [Lease.Announce] was last given. Any goroutine may call it.
func (l *Lease) Announced() string {
	if checksum := l.checksum.Load(); checksum != nil {
		return *checksum
	}
	return ""
}

type staleness struct {
	since time.Time
	cause string
}

// AnnounceStale is [Lease.Announce] for why this process cannot fetch its files, and when it
// last could. An empty cause says that it can. The renewals carry that, so it costs no write.
func (l *Lease) AnnounceStale(since time.Time, cause string) { l.stale.Store(&staleness{since, cause}) }

// A State is a lease at one moment.
type State struct {
	// Holder is nil if the lease is free. A holder may have died.
	Holder *Holder
	// Lapsed says that the holder has not renewed in time, by our clock. That is
	// good enough to show, and not to act on.
	Lapsed bool
	// Version changes with every holder and renewal. It is empty if the Lease
	// does not exist.
	Version string
}

// Peek returns the lease's state.
func (l *Lease) Peek(ctx context.Context) (State, error) {
	object, err := l.get(ctx)
	if apierrors.IsNotFound(err) {
		return State{}, nil
	} else if err != nil {
		return State{}, err
	}
	return stateOf(object), nil
}

// StateOf returns the state of a Lease in JSON. One that cannot be read is free.
func StateOf(raw wire.Object) State {
	var object coordinationv1.Lease
	if json.Unmarshal(raw.Data, &object) != nil {
		return State{}
	}
	return stateOf(&object)
}

func stateOf(object *coordinationv1.Lease) State {
	renewed := object.Spec.RenewTime
	return State{
		Holder:  holderOf(object),
		Lapsed:  renewed == nil || time.Since(renewed.Time) > duration,
		Version: object.ResourceVersion,
	}
}

// A Claim says who wants a lease.
type Claim struct {
	// Command is shown to others, as [Holder.Command].
	Command string
	// Blocked, if set, is called each time that the lease is found held. alive
	// says that this holder was seen to take or renew it. An error gives up the
	// claim.
	Blocked func(h Holder, alive bool) error
}

// A Term is one spell of holding a lease.
type Term struct {
	// From is the [State.Version] that the lease had when it was taken. If that
	// is what Peek saw, nobody has held it in between.
	From    string
	discard bool
}

// Discard has the Lease object deleted at the end of the term.
func (t *Term) Discard() { t.discard = true }

// Hold waits for the lease, runs work, and gives the lease up. The context of
// work ends with ctx, or when the lease is lost; Hold then returns [ErrLost].
// No request of that context is sent after that, even without its cancellation.
// While it waits, a request that fails ends it with that error.
func (l *Lease) Hold(ctx context.Context, claim Claim, work func(context.Context, *Term) error) error {
	for {
		if err := l.contest(ctx, claim, work); !errors.Is(err, errBeaten) {
			return err
		}
	}
}

// contest is [Lease.Hold] for one election, which makes at most one claim.
func (l *Lease) contest(ctx context.Context, claim Claim, work func(context.Context, *Term) error) error {
	// The election outlives ctx, so that the lease is renewed until work has ended.
	election, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	defer stop(nil)
	working, end := context.WithCancelCause(ctx)
	defer end(nil)
	lock := newLock(l, claim, func(cause error) {
		end(ErrLost)
		stop(cause)
	})
	won, over := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(over)
		if lock.take(election) == nil {
			close(won)
			lock.keep(election)
		}
		end(ErrLost)
	}()
	var term Term
	defer func() {
		stop(nil)
		<-over
		lock.expiry.timer.Stop()
		lock.release(ctx, term.discard)
	}()

	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-over:
		return cmp.Or(context.Cause(election), ErrLost)
	case <-won:
	}
	term.From = lock.from
	err := work(transport.WithFence(working, func() error {
		if election.Err() != nil {
			return ErrLost
		}
		return lock.check()
	}), &term)
	if errors.Is(context.Cause(working), ErrLost) {
		return ErrLost
	}
	return err
}

package shard

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/transport"
)

const (
	// Command is what the holder of any of an operator's Leases is shown as.
	Command = "operator"
	// gatherTime lets the shards that come within moments of each other share one list of the cluster.
	gatherTime = time.Second
	// drainTime is how long the work under way gets to finish when the share changes.
	drainTime = 10 * time.Second
)

// Work serves a share until ctx ends, with caches of its own. When leaving is closed, it begins
// nothing new, and returns once that which is under way has finished.
type Work func(ctx context.Context, share Share, leaving <-chan struct{})

// Options say which operator a process is a replica of.
type Options struct {
	Conn            *conn.Conn
	Daemon          *daemon.Daemon
	Namespace, Name string
	// Shards is at most one for an operator whose replicas take turns.
	Shards int
}

// Lead calls work for each share that this replica comes to hold, one call at a time, until ctx ends.
func Lead(ctx context.Context, o Options, work Work) {
	if o.Shards <= 1 {
		o.Daemon.Lead(ctx, lease.New(o.Conn, o.Namespace, o.Name), Command, func(ctx context.Context) error {
			work(ctx, All(), nil)
			return nil
		})
		return
	}
	r := &replica{
		Options: o, work: work, news: collections.NewLatest[struct{}](),
		group:    lease.NewGroup(o.Conn, o.Namespace, o.Name, fmt.Sprintf("the replicas with %d shards", o.Shards)),
		handover: o.Daemon.Watchdog("the handover of shards"),
	}
	for shard := range o.Shards {
		r.leases = append(r.leases, lease.New(o.Conn, o.Namespace, LeaseName(o.Name, shard)))
	}
	o.Daemon.Lead(ctx, r.group.Lease, Command, r.term)
}

// A replica is one process of an operator with shards.
type replica struct {
	Options
	work     Work
	group    *lease.Group
	leases   []*lease.Lease
	handover *daemon.Watchdog
	// news holds a token once a claim has won or lost its Lease.
	news collections.Latest[struct{}]
}

// term claims the shards that are due to the replica and serves those that it gets, while it is in the group.
func (r *replica) term(ctx context.Context) error {
	claims := make([]*claim, r.Shards)
	var serving *service
	defer func() {
		r.settle(ctx, claims, Share{})
		serving.stop(ctx, r.handover)
	}()
	for gathered := (<-chan time.Time)(nil); ; {
		due := shareOf(r.group.Rank(), r.Shards)
		if serving != nil && !serving.within(claims, due) {
			serving.stop(ctx, r.handover)
			serving = nil
		}
		r.settle(ctx, claims, due)
		switch held := heldOf(claims); {
		case held.Len() == serving.len():
			if gathered = nil; serving == nil {
				r.Daemon.SetReady(true)
			}
		case held == due:
			serving, gathered = r.serveAnew(ctx, serving, claims), nil
		case gathered == nil:
			gathered = time.After(gatherTime)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-r.group.RankChanged():
		case <-r.news:
		case <-gathered:
			serving, gathered = r.serveAnew(ctx, serving, claims), nil
		}
	}
}

// settle leaves a claim on each shard that is due, and on no other.
func (r *replica) settle(ctx context.Context, claims []*claim, due Share) {
	for shard, c := range claims {
		if c == nil && due.Includes(shard) {
			claims[shard] = r.claim(ctx, shard)
		} else if c != nil && !due.Includes(shard) {
			c.withdraw()
		}
	}
	for shard, c := range claims {
		if c != nil && !due.Includes(shard) {
			<-c.ended
			claims[shard] = nil
		}
	}
}

func heldOf(claims []*claim) Share {
	held := Share{shards: len(claims)}
	for shard, c := range claims {
		if c != nil && c.current() != nil {
			held = held.with(shard)
		}
	}
	return held
}

// A service is one call of [Work]. A nil one has no shards.
type service struct {
	// tenures are by shard.
	tenures map[int]*tenure
	cancel  context.CancelFunc
	leaving chan struct{}
	ended   chan struct{}
}

// serveAnew ends a service, and starts one for all the shards that are held now. A cache that was
// filled before a shard was won might be behind what its last holder has written.
func (r *replica) serveAnew(ctx context.Context, old *service, claims []*claim) *service {
	old.stop(ctx, r.handover)
	s := &service{tenures: map[int]*tenure{}, leaving: make(chan struct{}), ended: make(chan struct{})}
	share, fenced := Share{shards: r.Shards}, []context.Context{ctx}
	for shard, c := range claims {
		if c == nil {
			continue
		}
		if t := c.use(); t != nil {
			s.tenures[shard], share, fenced = t, share.with(shard), append(fenced, t.valid)
		}
	}
	if share.Len() == 0 {
		return nil
	}
	working, cancel := context.WithCancel(transport.WithFence(ctx, func() error { return checkFences(fenced) }))
	s.cancel = cancel
	r.Daemon.Log().Info("serving", "shards", fmt.Sprint(share.Shards()), "of", r.Shards)
	go func() {
		defer close(s.ended)
		defer cancel()
		for _, t := range s.tenures {
			defer t.users.Done()
			defer context.AfterFunc(t.valid, cancel)()
		}
		r.work(working, share, s.leaving)
	}()
	return s
}

func checkFences(contexts []context.Context) error {
	if i := slices.IndexFunc(contexts, func(ctx context.Context) bool { return transport.CheckFence(ctx) != nil }); i >= 0 {
		return lease.ErrLost
	}
	return nil
}

func (s *service) len() int {
	if s == nil {
		return 0
	}
	return len(s.tenures)
}

// within reports whether all shards of the service are still due, and have been held throughout.
func (s *service) within(claims []*claim, due Share) bool {
	for shard, t := range s.tenures {
		if !due.Includes(shard) || claims[shard].current() != t {
			return false
		}
	}
	return true
}

// stop returns when the work has.
func (s *service) stop(ctx context.Context, handover *daemon.Watchdog) {
	if s == nil {
		return
	}
	_, end := handover.Begin(ctx)
	defer end()
	close(s.leaving)
	defer time.AfterFunc(drainTime, s.cancel).Stop()
	<-s.ended
}

package shard

import (
	"context"
	"errors"
	"sync"

	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/lease"
)

// A claim holds the Lease of one shard, or waits for it, until it is withdrawn.
type claim struct {
	withdraw context.CancelFunc
	ended    chan struct{}

	mu sync.Mutex
	// tenure is nil while the Lease is not held.
	tenure *tenure
}

// A tenure is one spell of holding a shard's Lease.
type tenure struct {
	// valid ends when the Lease is in doubt, and has its fence.
	valid context.Context
	// users keep the Lease from being given up.
	users sync.WaitGroup
}

// use returns the tenure, for which the caller has to call users.Done, or nil.
func (c *claim) use() *tenure {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tenure != nil {
		c.tenure.users.Add(1)
	}
	return c.tenure
}

func (c *claim) current() *tenure {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.tenure
}

func (c *claim) set(t *tenure) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tenure = t
}

// claim starts a claim on a shard, which the end of ctx withdraws too.
func (r *replica) claim(ctx context.Context, shard int) *claim {
	ctx, withdraw := context.WithCancel(ctx)
	c := &claim{withdraw: withdraw, ended: make(chan struct{})}
	l := r.leases[shard]
	go func() {
		defer close(c.ended)
		for failures := 1; ; failures++ {
			err := l.Hold(ctx, lease.Claim{Command: Command}, func(valid context.Context, _ *lease.Term) error {
				failures = 1
				r.hold(c, &tenure{valid: valid})
				return nil
			})
			switch {
			case ctx.Err() != nil:
				return
			case errors.Is(err, lease.ErrLost):
				r.Daemon.Log().Warn("the lease was lost, so nothing of its shard is written until it is regained", "lease", l.String())
			default:
				r.Daemon.Trouble(err)
			}
			daemon.Backoff().Wait(ctx, failures, err)
		}
	}()
	return c
}

// hold offers a tenure until it ends, and returns when its work has ended too, or is stuck.
func (r *replica) hold(c *claim, t *tenure) {
	c.set(t)
	r.news.Put(struct{}{})
	<-t.valid.Done()
	c.set(nil)
	r.news.Put(struct{}{})

	unused, done := context.WithCancel(context.WithoutCancel(t.valid))
	go func() {
		defer done()
		t.users.Wait()
	}()
	r.Daemon.AwaitStuck(unused)
}

// Package effect runs the calls of Act and Finalize. They wait on systems outside the cluster, so they
// run beside the workers and not on them.
package effect

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kubetend/tend/internal/transport"
	"github.com/kubetend/tend/operator/internal/call"
)

const (
	// grace is how long a call gets to notice that its deadline has passed.
	grace = time.Second
	// slowAfter is when a call gives its slot to the next. Calls that hang thus delay the
	// others little, and there are still only so many at once.
	slowAfter = 5 * time.Second
)

// A Runner bounds the calls of one controller that run at once.
type Runner struct {
	slots   chan struct{}
	leaving <-chan struct{}
	calls   sync.WaitGroup
}

// NewRunner returns a runner that begins no call once leaving is closed.
func NewRunner(slots int, leaving <-chan struct{}) *Runner {
	return &Runner{slots: make(chan struct{}, slots), leaving: leaving}
}

// Wait returns when all calls have.
func (r *Runner) Wait() { r.calls.Wait() }

// A Phase says how far a call has come.
type Phase int32

// The phases, in their order. A call may skip any but the last.
const (
	Running Phase = iota
	Slow
	// Overdue is for a call that has not heeded its deadline.
	Overdue
	Done
)

// A Call is one call of Act or Finalize.
type Call struct {
	Effect  *call.Effect
	Timeout time.Duration
	// Do makes the call, and Changed is told of each new phase.
	Do      func(context.Context) call.Outcome
	Changed func()

	phase   atomic.Int32
	outcome call.Outcome
}

// Phase returns how far the call has come.
func (c *Call) Phase() Phase { return Phase(c.phase.Load()) }

// Outcome is for a call that is [Done].
func (c *Call) Outcome() call.Outcome { return c.outcome }

// Overrun is the error of a call that is [Overdue].
func (c *Call) Overrun() error {
	return fmt.Errorf("the call of %s has not returned within %v; it must end when its context does", c.Effect.Name, c.Timeout)
}

func (c *Call) reach(p Phase) {
	for was := c.Phase(); was < p; was = c.Phase() {
		if c.phase.CompareAndSwap(int32(was), int32(p)) {
			c.Changed()
		}
	}
}

// Start makes a call when a slot is free. If the term ends first, the call stays [Running], and is never made.
func (r *Runner) Start(term context.Context, c *Call) {
	r.calls.Go(func() {
		if !r.admit(term) {
			return
		}
		slow := time.AfterFunc(slowAfter, func() {
			<-r.slots
			c.reach(Slow)
		})
		overdue := time.AfterFunc(c.Timeout+grace, func() { c.reach(Overdue) })
		ctx, cancel := context.WithTimeout(term, c.Timeout)
		defer cancel()

		if c.outcome = c.Do(fenced{ctx, cancel}); c.outcome.Err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
			c.outcome.Err = fmt.Errorf("the %sTimeout of %v has passed: %w", c.Effect.Name, c.Timeout, c.outcome.Err)
		}
		if overdue.Stop(); slow.Stop() {
			<-r.slots
		}
		c.reach(Done)
	})
}

// A fenced context asks the fence of its term whenever it is asked if it has ended. That is all that can stop a
// request to another system: in a process that was frozen, the term may be over before any timer has fired.
type fenced struct {
	context.Context
	cancel context.CancelFunc
}

func (f fenced) check() context.Context {
	if transport.CheckFence(f.Context) != nil {
		f.cancel()
	}
	return f.Context
}

func (f fenced) Done() <-chan struct{} { return f.check().Done() }
func (f fenced) Err() error            { return f.check().Err() }

// admit takes a slot, and reports whether the term still allows a call.
func (r *Runner) admit(term context.Context) bool {
	select {
	case r.slots <- struct{}{}:
	case <-term.Done():
		return false
	case <-r.leaving:
		return false
	}
	select {
	case <-r.leaving:
		return false
	default:
		return term.Err() == nil && transport.CheckFence(term) == nil
	}
}

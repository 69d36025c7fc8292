package controller

// Act and Finalize. One pass starts a call, and a later one takes in what has come of it.

import (
	"cmp"
	"context"
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/operator/internal/call"
	"github.com/kubetend/tend/operator/internal/dependency"
	"github.com/kubetend/tend/operator/internal/effect"
	"github.com/kubetend/tend/operator/internal/status"
)

// effects are the calls for the parents of one name, of which only one runs at a time.
type effects struct {
	// call is under way, or has yet to be taken in. uid and generation are those of its parent.
	call       *effect.Call
	uid        types.UID
	generation int64
	// reads are those of the last call. They are the call's own while one runs.
	reads []dependency.Read
	results
}

// results are what the calls have left for one parent's later passes.
type results struct {
	// unsaved is a change of the status that has yet to be written.
	unsaved *call.StatusEdit
	// actDue says that something has changed since Act was last started.
	actDue bool
	// acted is nil until Act has returned.
	acted *verdict
	// again is when Act is due by itself, or zero.
	again     time.Time
	failures  int
	finalized bool
}

// A verdict is what a call of Act means for the parent's readiness.
type verdict struct {
	generation int64
	err        error
	unready    string
}

// busy reports whether a call has yet to return. Nil effects have none.
func (e *effects) busy() bool { return e != nil && e.call != nil && e.call.Phase() != effect.Done }

// start has an effect called with the parent as it is now.
func (p *pass) start(term context.Context, of *call.Effect, timeout time.Duration) {
	l, s, e, raw := p.loop, p.state, p.state.effects, p.Parent.Object()
	e.uid, e.generation = raw.UID, p.Parent.Meta().Generation
	e.call = &effect.Call{Effect: of, Timeout: timeout, Changed: func() { l.signal(s) }, Do: func(ctx context.Context) call.Outcome {
		// The worker goes on to change its own parent and reader.
		parent, err := l.engine.Parent(l.parents.State().Resource, raw)
		if err != nil {
			return call.Outcome{Err: err}
		}
		reader := l.newReader(ctx, parent)
		reader.Effect = true
		outcome := of.Call(ctx, reader, raw, l.loggerOf(parent), l.client)
		e.reads = reader.Commit(e.reads, outcome.Err != nil)
		return outcome
	}}
	l.effects.Start(term, e.call)
}

// collect takes in a call that has returned, and writes its changes to the status, so that no later call
// goes without them. It reports whether the pass can go on.
func (p *pass) collect(ctx context.Context, news bool) bool {
	e := p.state.effects
	if e == nil {
		return true
	}
	if !e.again.IsZero() && !time.Now().Before(e.again) {
		news, e.again = true, time.Time{}
	}
	e.actDue = e.actDue || news
	if c := e.call; c != nil && c.Phase() == effect.Done {
		if e.call = nil; e.uid == p.Parent.Live.UID {
			p.takeIn(c.Effect, c.Outcome())
		}
	}
	if e.unsaved == nil {
		return true
	}
	over, err := p.status.WriteEdit(ctx, p.Parent, e.unsaved)
	if !over {
		return !p.fails(status.ReasonWriteFailed, err)
	}
	// If the server has refused the content, only another call can mend that.
	if e.unsaved = nil; err != nil && e.acted != nil && e.acted.err == nil {
		e.acted.err = err
		e.retry()
	}
	return true
}

func (p *pass) takeIn(of *call.Effect, o call.Outcome) {
	e := p.state.effects
	e.unsaved = o.Status
	p.sendEvents(o.Events)
	if of == p.Function.Finalize {
		e.acted, e.finalized, p.finalizing = nil, o.Err == nil && o.Unready == "", &o
		return
	}
	e.acted = &verdict{e.generation, o.Err, o.Unready}
	if _, permanent := errors.AsType[call.PermanentError](o.Err); o.Err == nil || permanent {
		e.failures = 0
	} else {
		e.retry()
	}
	if at := time.Now().Add(o.After); o.After > 0 && (e.again.IsZero() || at.Before(e.again)) {
		e.again = at
	}
}

func (r *results) retry() {
	r.again = time.Now().Add(retryAfter(r.failures))
	r.failures++
}

// heedAct has the status say what is known of Act, and reports whether a call is to start once that is written.
// None does while a child is amiss, as Act may build on it.
func (p *pass) heedAct() (start bool) {
	e := p.state.effects
	if e != nil {
		e.finalized = false
	}
	if p.Function.Act == nil || p.Failure.Err != nil || p.Report.Faulty() {
		return false
	}
	switch v := e.acted; {
	case e.call != nil && e.call.Phase() == effect.Overdue:
		p.fails(status.ReasonActFailed, e.call.Overrun())
	case v == nil || v.generation != p.Parent.Meta().Generation:
		p.Undecided = true
	default:
		p.fails(status.ReasonActFailed, v.err)
		p.Result.Unready = cmp.Or(p.Result.Unready, v.unready)
	}
	return e.call == nil && (e.actDue || p.Undecided)
}

func (p *pass) startAct(term context.Context) {
	p.state.effects.actDue, p.state.effects.again = false, time.Time{}
	p.start(term, p.Function.Act, p.ActTimeout)
}

// finalized reports whether Finalize, if there is one, has succeeded, and otherwise sees to it that
// a call is under way or will be tried again. It waits for a call of Act.
func (p *pass) finalized(term context.Context) bool {
	e := p.state.effects
	switch o := p.finalizing; {
	case p.Function.Finalize == nil || e.finalized:
		return true
	case o != nil:
		p.Result.Wishes = o.Wishes
		if !p.fails(status.ReasonFinalizeFailed, o.Err) && o.After == 0 {
			p.backOff()
		}
		return false
	case e.call == nil:
		p.start(term, p.Function.Finalize, p.FinalizeTimeout)
	}
	switch phase := e.call.Phase(); {
	case phase == effect.Overdue:
		p.fails(status.ReasonFinalizeFailed, e.call.Overrun())
	case phase == effect.Slow && p.state.failures == 0:
		p.Result.Unready = "waiting for " + e.call.Effect.Name + " to return"
	default:
		// Most calls are quick, and the error of an earlier one says more than the wait.
		p.silent = true
	}
	return false
}

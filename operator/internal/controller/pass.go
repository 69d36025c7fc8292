package controller

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/operator/internal/call"
	"github.com/kubetend/tend/operator/internal/dependency"
	"github.com/kubetend/tend/operator/internal/status"
)

// A pass is one attempt to make the cluster match one parent.
type pass struct {
	*loop
	status.Pass
	state  *state
	reader *dependency.Reader
	// began is the version of the parent that it has found.
	began *object.Live
	// finalizing is what a call of Finalize has come to since the last pass, or nil.
	finalizing *call.Outcome
	// silent says that the pass has nothing new for the status or the log.
	silent bool
}

func (l *loop) newReader(ctx context.Context, parent *parents.Parent) *dependency.Reader {
	return &dependency.Reader{Context: ctx, Informers: l.informers, Index: &l.dependencies, Parent: parent, Began: time.Now()}
}

// pass runs one. news is false if it is only for [loop.signal].
func (l *loop) pass(term context.Context, s *state, item *store.Item, news bool) {
	s.meta, s.due = item.Meta, time.Time{}
	parent, err := l.engine.Parent(l.parents.State().Resource, item.Object())
	if err != nil {
		l.log.Error("a parent cannot be read", "parent", s.name.String(), "error", err)
		return
	}
	selected, err := l.selects(item)
	if err == nil && !selected {
		// The earlier operator may still be at work on it, and Finalize would delete what that one keeps.
		if parent.Operator.FormerFinalizers = nil; !l.hasServed(s, parent) {
			l.forget(s)
			return
		}
	}
	if l.claimOwners != nil {
		parent.ClaimOwners = l.claimOwners.Owns
	}
	ctx, end := l.metrics.Begin(term)
	defer end()
	ctx, writes := l.daemon.LogWrites(ctx, parent.Key, slog.String("parent", parent.Key.String()))
	defer writes.Close()
	p := &pass{loop: l, state: s, Pass: status.Pass{Parent: parent}, reader: l.newReader(ctx, parent), began: parent.Live}
	if parent.Paused() {
		if !p.protect(ctx) && !p.Outdated() && ctx.Err() == nil {
			p.logFaults()
		}
		l.setCounts(s, pausedCounts())
		return
	}

	first, act := !s.served, false
	switch {
	case !p.collect(ctx, news), !p.Deleting() && p.fails(status.ReasonSyncFailed, err):
		p.protectAfterFailure(ctx)
	case p.Deleting():
		p.tearDown(ctx, term)
	case !selected:
		p.letGo(ctx, term)
	default:
		p.sync(ctx)
		act = p.heedAct()
	}
	p.writeStatus(ctx)
	if p.silent {
		return
	}
	if act && p.Failure.Reason != status.ReasonWriteFailed {
		p.startAct(term)
	}
	p.logWrites()
	writes.Settle(p.Report, ctx.Err() == nil && !p.Outdated())
	if ctx.Err() == nil {
		p.conclude(first)
	}
}

// writeStatus writes the status, and has the cache show all that the pass has written to the parent.
func (p *pass) writeStatus(ctx context.Context) {
	s := p.state
	if !p.silent {
		// Whoever sees the status may at once change what the parent no longer reads.
		s.reads = p.reader.Commit(s.reads, p.Failure.Err != nil)
		// The status of a parent that is not selected may be another operator's by now.
		if !p.Deselected || s.served || p.wrote() || p.Failure.Err != nil {
			p.status.Write(ctx, &p.Pass)
		}
		s.served = s.served && !p.Deselected
	}
	if written := p.Parent.Object(); written.Meta != s.meta {
		p.parents.Store.Wrote(written)
		s.flaps.Bumped(p.began.Generation, p.Parent.Meta().Generation)
		if s.meta = written.Meta; p.Result.Edits() && p.Failure.Err == nil {
			p.signal(s) // Sync has yet to see its own changes.
		}
	}
}

// wrote reports whether the pass has changed anything so far.
func (p *pass) wrote() bool {
	return p.Parent.Live != p.began || slices.ContainsFunc(p.Report.Outcomes, func(o changeset.Outcome) bool { return o.Action.Wrote() })
}

// conclude tells of a pass that was not cut short, and sets the time of the next.
func (p *pass) conclude(first bool) {
	took := time.Since(p.reader.Began)
	if p.Outdated() {
		// The watch will bring the new version, unless the conflict had another cause.
		p.backOff()
		p.metrics.Passed(took, p.Report, nil)
		return
	}
	p.sendNewEvents(first, p.wrote())
	p.logFaults()
	p.schedule()
	p.count(took)
}

// fails records the first error of the pass, and reports whether err is one.
func (p *pass) fails(reason string, err error) bool {
	if err != nil && (p.Failure.Err == nil || errors.Is(err, object.ErrOutdated)) {
		p.Failure = status.Failure{Reason: reason, Err: err}
	}
	return err != nil
}

// protect removes the owner references of the children that are to outlive the parent,
// and reports whether it could.
func (p *pass) protect(ctx context.Context) bool {
	err := p.state.reconciler.Protect(ctx, p.Parent, p.kindCaches())
	if p.fails(status.ReasonWriteFailed, err) {
		// The pass's own failure may be one that is not tried again.
		p.backOff()
	}
	return err == nil
}

func (l *loop) kindCaches() parents.KindCaches {
	kindCaches := make(parents.KindCaches, len(l.Function.Owns))
	for i, kind := range l.Function.Owns {
		kindCaches[i] = l.informers[kind.GroupVersionKind].KindCache()
	}
	return kindCaches
}

func (p *pass) protectAfterFailure(ctx context.Context) {
	if !p.Outdated() {
		p.protect(ctx)
	}
}

const firstRetry, longestRetry = 250 * time.Millisecond, 5 * time.Minute

// retryAfter doubles, with jitter, so that parents which failed together do not
// return together.
func retryAfter(failures int) time.Duration {
	wait := backoff.Policy{First: firstRetry, Longest: longestRetry}.After(failures)
	return wait - rand.N(wait/4)
}

func (p *pass) dueBy(t time.Time) {
	if s := p.state; !t.IsZero() && (s.due.IsZero() || t.Before(s.due)) {
		s.due = t
	}
}

func (p *pass) backOff() {
	p.dueBy(time.Now().Add(retryAfter(p.state.failures)))
	p.state.failures++
}

func (p *pass) schedule() {
	switch _, permanent := errors.AsType[call.PermanentError](p.Failure.Err); {
	case p.Failure.Reason == status.ReasonUnstable, p.Failure.Reason == status.ReasonActFailed:
	case p.Failure.Err != nil && (!permanent || p.Deleting() || p.Deselected):
		p.backOff()
	case !p.Deleting() && p.state.due.IsZero():
		p.state.failures = 0
	}
	if p.dueBy(p.Report.Again); p.state.effects != nil {
		p.dueBy(p.state.effects.again)
	}
	if p.Result.After > 0 {
		p.dueBy(time.Now().Add(p.Result.After))
	}
}

func (p *pass) count(took time.Duration) {
	p.metrics.Passed(took, p.Report, p.Failure.Err)
	// After a failure the children are as they were last counted.
	if p.Failure.Err == nil || p.state.counts == pausedCounts() {
		p.setCounts(p.state, daemon.Count(p.Report))
	}
}

func pausedCounts() daemon.Counts { return daemon.Count(changeset.Report{Paused: true}) }

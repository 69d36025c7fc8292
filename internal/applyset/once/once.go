// Package once runs the passes of tend apply: until nothing is left to wait for, and with the
// lease only if there is something to write.
package once

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/object"
)

// terminationTimeout is how long a run without [changeset.Options.Wait] waits for an object
// to finish terminating. A finalizer may never come off.
const terminationTimeout = 30 * time.Second

// Apply runs passes until nothing is left to wait for. A run that changes nothing writes
// nothing at all.
func Apply(ctx context.Context, c *conn.Conn, set object.Set, in changeset.Input, options changeset.Options) (changeset.Report, error) {
	r, err := applyset.New(c, set, options)
	if err != nil {
		return changeset.Report{}, err
	}
	defer r.Close()
	r.Declare(in)
	run := &applyRun{Reconciler: r, steps: Steps{Pass: r.Pass, Progress: options.Progress}, total: changeset.Report{Problems: in.Problems}}
	err = run.run(ctx)
	run.explain(ctx)
	return run.result(), err
}

// An applyRun is one run of [Apply].
type applyRun struct {
	*applyset.Reconciler
	steps Steps
	total changeset.Report
	// timeout ends a wait for objects that are terminating.
	timeout <-chan time.Time
	// explained says that the outcomes have their causes.
	explained bool
}

// run tries the passes without the lease, and again with it if they have to write.
func (a *applyRun) run(ctx context.Context) error {
	l := inventory.Lease(a.Conn, a.Set)
	before, err := l.Peek(ctx)
	if apierrors.IsForbidden(err) {
		return fmt.Errorf("%w; a set needs the rights to its ConfigMap and its Lease, which the edit role in its namespace gives", err)
	} else if err != nil {
		return err
	}
	if err := a.EnsureNamespace(ctx); err != nil {
		return err
	}
	if before.Holder == nil {
		if writes, err := a.probes(ctx); !writes {
			return err
		}
	}

	var holder *lease.Holder
	claim := lease.Claim{Command: applyset.CommandApply, Blocked: func(h lease.Holder, alive bool) error {
		holder = &h
		if alive && h.Command == applyset.CommandSync {
			return fmt.Errorf("%s keeps the set %s, since %s; change the files that it reads, or stop it first",
				h, a.Set.Name, h.Since.UTC().Format(time.RFC3339))
		}
		a.progress(changeset.Progress{Total: len(a.Input.Documents), Waiting: h.String() + " holds the set"})
		return nil
	}}
	held := false
	err = l.Hold(ctx, claim, func(ctx context.Context, term *lease.Term) error {
		held = true
		// Somebody else may have written since we read.
		if term.From != before.Version || before.Holder != nil {
			a.Close()
			if waited := a.total.Outcomes != nil; waited {
				return a.yield(ctx)
			}
		}
		defer a.recordWaits(ctx)
		return a.passes(ctx)
	})
	if !held && holder != nil && ctx.Err() != nil {
		return fmt.Errorf("%s still holds the set: %w", holder, err)
	}
	return err
}

// yield is for a run that has waited without the lease while another wrote. That one is the
// later, so this one may only go on waiting.
func (a *applyRun) yield(ctx context.Context) error {
	writes, err := a.probes(ctx)
	if writes {
		return fmt.Errorf("another run has changed the set %s while this one waited, so this one writes nothing; run it again if its files are the newer", a.Set.Name)
	}
	return err
}

func (a *applyRun) progress(p changeset.Progress) {
	if a.steps.Progress != nil {
		a.steps.Progress(p)
	}
}

// probes is [applyRun.passes] without the lease. It ends early if there is something to write.
func (a *applyRun) probes(ctx context.Context) (writes bool, _ error) {
	for {
		report, writes, err := a.Probe(ctx)
		if writes {
			a.timeout = nil
			return true, nil
		}
		if again, err := a.await(ctx, report, err); !again {
			return false, err
		}
	}
}

// passes runs passes until no object is waited for, and no error is worth another try.
func (a *applyRun) passes(ctx context.Context) error {
	for {
		report, err := a.steps.Pass(ctx)
		if again, err := a.await(ctx, report, err); !again {
			return err
		}
	}
}

// await takes in the result of a pass, and waits until the next is due. It reports false,
// with the error of the run, if there is to be none.
func (a *applyRun) await(ctx context.Context, report changeset.Report, err error) (again bool, _ error) {
	a.take(report)
	waiting, awaited := a.waiting(), a.awaited()
	if !report.Mending && (err != nil || awaited == "") {
		return false, err
	}
	a.progress(changeset.Progress{Done: len(a.total.Outcomes) - len(waiting), Total: len(a.total.Outcomes), Waiting: cmp.Or(awaited, "trying again what was refused")})
	if a.Options.Wait || report.Mending || len(waiting) == 0 || slices.ContainsFunc(waiting, func(w changeset.Outcome) bool {
		return w.Wait != changeset.ForVacancy && w.Wait != changeset.ForFinalizers
	}) {
		a.timeout = nil
	} else if a.timeout == nil {
		a.timeout = time.After(terminationTimeout)
	}
	a.Follow(ctx)
	select {
	case <-ctx.Done():
		if err != nil {
			return false, fmt.Errorf("%w: %w", err, ctx.Err())
		}
		return false, ctx.Err()
	case <-a.timeout:
		return false, nil
	case <-a.Changed():
	case <-report.Due():
	}
	return true, nil
}

// take takes in the report of a pass.
func (a *applyRun) take(report changeset.Report) {
	if report.Paused && a.Options.Wait {
		// Whoever waits takes success for the files being deployed.
		report.Problems, report.Warnings = append(slices.Clip(report.Problems), report.Warnings...), nil
	}
	a.merge(report)
}

// waiting returns the objects that the run waits for.
func (a *applyRun) waiting() []changeset.Outcome {
	// After a failure the run still applies what it can, and waits for no more.
	waits := a.Options.Wait && !a.total.Faulty()
	// A run sees its own deletes through, if their finalizers hold others.
	finalizing := slices.ContainsFunc(a.total.Outcomes, func(w changeset.Outcome) bool { return w.Hold == changeset.HoldFinalizing })
	return collections.Filter(a.total.Outcomes, func(w changeset.Outcome) bool {
		return w.Pending() || w.Wait == changeset.ForHook || w.Wait != changeset.NoWait && (waits || finalizing && w.Action == changeset.Deleted)
	})
}

// awaited says what the run waits for, or returns "".
func (a *applyRun) awaited() string {
	if waiting := a.waiting(); len(waiting) > 0 {
		// A hook that is running is most likely what the others wait for.
		first := waiting[max(0, slices.IndexFunc(waiting, func(w changeset.Outcome) bool { return w.Wait == changeset.ForHook }))]
		return first.Title() + " " + first.WaitReason
	} else if a.steps.Awaits != nil {
		return a.steps.Awaits()
	}
	return ""
}

// merge takes in the report of a later pass, which does not know of the writes
// of earlier ones.
func (a *applyRun) merge(next changeset.Report) {
	if next.Outcomes == nil && next.Record == "" && next.Problems == nil {
		return // The pass has not got as far as a report.
	}
	earlier := map[object.Key]changeset.Outcome{}
	for _, outcome := range a.total.Outcomes {
		if outcome.Action.Wrote() || outcome.Released {
			earlier[outcome.Key] = outcome
		}
	}
	for i, outcome := range next.Outcomes {
		first, ok := earlier[outcome.Key]
		if ok && (outcome.Action == changeset.Unchanged || outcome.Action.Wrote() || outcome.Wait == changeset.ForFinalizers) {
			next.Outcomes[i] = outcome.With(first.Action, first.Message)
		}
		delete(earlier, outcome.Key)
	}
	for _, outcome := range a.total.Outcomes {
		if _, gone := earlier[outcome.Key]; gone {
			if outcome.Wait == changeset.ForFinalizers {
				outcome.Wait, outcome.Message = changeset.NoWait, ""
			}
			next.Outcomes = append(next.Outcomes, outcome)
		}
	}
	for _, w := range a.total.Warnings {
		next.Warn(w.Source, w.Line, w.Err.Error())
	}
	a.total = next
}

// givesUp reports whether the run ends while it still waits for an object.
func (a *applyRun) givesUp(outcome changeset.Outcome) bool {
	return outcome.Pending() || outcome.Wait == changeset.ForHook || outcome.Wait != changeset.NoWait && a.Options.Wait
}

// recordWaits records what the run gives up waiting for, which no pass took for an error.
func (a *applyRun) recordWaits(ctx context.Context) {
	if !slices.ContainsFunc(a.total.Outcomes, a.givesUp) || a.total.Faulty() && ctx.Err() == nil {
		return
	}
	a.explain(ctx)
	result := a.result()
	a.RecordErrors(ctx, slices.Concat(result.Problems, changeset.Failures(result.Outcomes)))
}

// explain adds to each object that is not ready, or hook that has not ended, what its pods and
// events show. It does so once, and even if ctx has ended: that is mostly why the run does.
func (a *applyRun) explain(ctx context.Context) {
	if a.explained {
		return
	}
	a.explained = true
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lookup.CauseTimeout)
	defer cancel()
	a.Explain(ctx, a.total.Outcomes)
}

// result fails what the run was still waiting for.
func (a *applyRun) result() changeset.Report {
	for i, outcome := range a.total.Outcomes {
		if a.givesUp(outcome) {
			a.total.Outcomes[i] = outcome.GivenUp()
		}
	}
	return a.total
}

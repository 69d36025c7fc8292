package engine

// The deletes of a pass.

import (
	"context"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// A failedDelete is not tried again until it is due.
type failedDelete struct {
	backoff
	message string
}

// planRemovals decides on the leftovers, as far as the input tells. What happens
// to the applies can only hold more of them back.
func (p *pass) planRemovals(ctx context.Context, served catalog) {
	leftovers := p.notDeclaredOtherwise(p.undeclared(p.census, p.desired.byKey))
	plan := pruning{
		mode: p.options.Prune, leftovers: slices.Concat(leftovers, p.phantoms()),
		declared: len(p.order), members: len(leftovers), doubts: p.record.doubts,
		kept: p.input.Kept, faulty: p.faultyInput, children: p.set.parent != nil,
	}
	for _, s := range p.order {
		if s.present() {
			plan.members++
		}
	}
	for _, problem := range p.input.Problems {
		plan.broken = append(plan.broken, problem.Source)
	}
	plan.broken = slices.DeleteFunc(plan.broken, func(source string) bool { return source == "" })
	plan.NewRoots = plan.NewRoots || p.declares() && !slices.Equal(p.record.Roots, p.roots())
	if delay := p.options.PruneDelay; delay > 0 {
		plan.delayed = func(uid types.UID) bool {
			since, ok := p.absentSince[uid]
			return !ok || p.began.Sub(since) < delay
		}
	}

	p.released = filter(p.record.Released, func(text string) bool {
		key, _ := ParseKey(text)
		again := p.steps[p.desired.byKey[key]]
		// A stock shows it even before it is adopted.
		return again == nil || again.seen.Labels.Get(labelPartOf) != p.set.id()
	})
	decide := func() {
		plan.needs = p.needs()
		p.removals, p.doubts = plan.plan()
	}
	decide()
	// Released objects are not watched. They are read before any delete, and now
	// and then while they may be what holds one.
	depends := func(r *removal) bool {
		return r.fate == fateDelete || r.hold == HoldNeeded && p.releasedCheck.due(p.began)
	}
	if len(p.released) > 0 && slices.ContainsFunc(p.removals, depends) {
		p.released = p.lookUpReleased(ctx, served, p.released)
		if decide(); !p.unleased {
			p.releasedCheck.fail(p.began, paceOfFailure())
		}
	}
	p.timeAbsences()
}

func (p *pass) needs() needs {
	return p.needsOf(p.census, func(yield func(dependent) bool) {
		for _, s := range p.order {
			if !yield(s.digested().dependent) {
				return
			}
		}
	}, p.released)
}

// declares reports whether the input has objects. One without is more likely a
// wrong path than a new state of the set, so it is not recorded as the last run.
func (p *pass) declares() bool { return len(p.order) > 0 }

func (p *pass) roots() []string { return slices.Sorted(slices.Values(p.input.Roots)) }

// notDeclaredOtherwise leaves out what is declared under another group's name,
// as an Event can be.
func (p *pass) notDeclaredOtherwise(leftovers []*leftover) []*leftover {
	if len(leftovers) == 0 {
		return nil
	}
	declared := p.declaredUIDs()
	return filter(leftovers, func(l *leftover) bool { return !declared.Has(l.uid) })
}

func (p *pass) declaredUIDs() sets.Set[types.UID] {
	uids := make(sets.Set[types.UID], len(p.order))
	for _, s := range p.order {
		if s.present() {
			uids.Insert(s.seen.UID)
		}
	}
	return uids
}

func (p *pass) phantoms() []*leftover {
	var phantoms []*leftover
	for _, text := range slices.Sorted(maps.Keys(p.record.Ran)) {
		if key, _ := ParseKey(text); p.desired.byKey[key] == nil {
			phantoms = append(phantoms, &leftover{
				dependent: dependent{Key: key}, uid: types.UID(text), facts: facts{source: p.record.Ran[text].Source}, phantom: true,
			})
		}
	}
	return phantoms
}

// timeAbsences starts the delay of a leftover when the plan has no other hold for
// it. Any such hold, or an object that fails, ends the delay, as the files that come
// back after an outage may come one by one.
func (p *pass) timeAbsences() {
	since := map[types.UID]time.Time{}
	for _, r := range p.removals {
		if r.acts() || r.hold == HoldDelay {
			if since[r.uid] = p.absentSince[r.uid]; since[r.uid].IsZero() {
				since[r.uid] = p.began
			}
		}
	}
	p.absentSince = since
}

// prune carries out the removals, if the applies allow it.
func (p *pass) prune(ctx context.Context) error {
	if len(p.removals) == 0 {
		return ctx.Err()
	}
	declared := p.declaredUIDs()
	p.removals = filter(p.removals, func(r *removal) bool { return !declared.Has(r.uid) })
	failed := slices.ContainsFunc(p.order, (*step).broken)
	unfinished := p.paused.Load() || ctx.Err() != nil || slices.ContainsFunc(p.order, func(s *step) bool { return s.outcome.Wait != NoWait })
	for _, r := range p.removals {
		switch retry := p.deleteRetries[r.uid]; {
		case failed && r.pending():
			r.holdFor(HoldErrors)
			delete(p.absentSince, r.uid)
		case unfinished && r.acts():
			r.holdFor(HoldUnfinished)
		case r.acts() && retry != nil && !retry.due(p.began):
			r.fate, r.message = fateFailed, retry.message
		}
	}
	acting := filter(p.removals, (*removal).acts)
	if p.dryRun || len(acting) == 0 {
		return ctx.Err()
	}
	if p.unleased {
		return errUnleased
	}
	if err := p.set.parent.confirm(ctx); err != nil {
		return err
	}
	p.deleted = p.remove(ctx, p.removals, p.needs())

	retries := map[types.UID]*failedDelete{}
	for _, r := range filter(p.removals, func(r *removal) bool { return r.fate == fateFailed }) {
		if retries[r.uid] = p.deleteRetries[r.uid]; retries[r.uid] == nil {
			retries[r.uid] = &failedDelete{}
		}
		if retry := retries[r.uid]; retry.due(p.began) {
			retry.message = r.message
			retry.fail(time.Now(), paceOfFailure())
		}
	}
	p.deleteRetries = retries
	return ctx.Err()
}

func (p *pass) removalOutcomes() []Outcome {
	all := outcomes(p.removals, p.deleted)
	if !p.dryRun {
		return all
	}
	for i, r := range filter(p.removals, func(r *removal) bool { return !r.phantom }) {
		if live, err := p.decode(r.leftover); err == nil && r.fate == fateDelete {
			all[i].Diff = unifiedDiff(r.Key, live.tree, nil, nil)
		}
	}
	return all
}

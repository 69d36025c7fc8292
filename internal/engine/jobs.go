package engine

// How a pass keeps the recorded runs of Jobs in step with the cluster.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/readiness"
	"github.com/kubetend/tend/internal/store"
)

// A JobEvent is the last that a watch has shown of a Job.
type JobEvent struct {
	item *store.Item
	// deleted says that the server sent this version with the delete. A Job that a
	// new list merely lacks may have finished in the meantime.
	deleted bool
}

// JobEventOf returns what a change in the cache shows of a Job.
func JobEventOf(c store.Change) JobEvent {
	if c.New != nil {
		return JobEvent{item: c.New}
	}
	return JobEvent{item: c.Old, deleted: c.Final}
}

// observeRun tells a step what the record and the watches say of its Job by now. The entry
// of a hook is the plan's.
func (p *Pass) observeRun(s *step.Step) {
	if !object.IsJob(s.Key.GroupKind) || s.Hook != nil {
		return
	}
	s.Recorded, s.LastStatus = p.RunChanges.Of(p.Record.Ran, s.Key.String()), readiness.JobStatus{}
	if event := p.LastSeen.Get(s.Key); event.item != nil && !s.Present() {
		if job, err := object.Decode(s.Resource, event.item.Object()); err == nil {
			s.LastStatus = readiness.JobStatusOf(job)
			s.LastStatus.Deleted = event.deleted
		}
	}
}

// DoubtAbsentRuns is for a set that has lost its record. It enters each Job that may have
// run and been removed as one in doubt, which fails until a person settles that.
func (p *Pass) DoubtAbsentRuns(ctx context.Context) {
	jobs := collections.Filter(p.Desired.Objects, func(o *desired.Object) bool { return o.RunsOnce && o.Fault == nil })
	absent := make([]bool, len(jobs))
	// The cache would not show a Job that is somebody else's, and may yet be adopted.
	parallel.Requests(len(jobs), func(i int) {
		live, _ := p.Fetch(ctx, jobs[i].Address())
		absent[i] = live == nil
	})
	ran := p.Runs()
	for i, job := range jobs {
		entry := jobrun.Run{Hash: job.Digest, Source: job.Document.Source, State: readiness.RunCreating}
		if job.Paused {
			entry.Hash = desired.DigestOf(job.Key.GroupKind, desired.WithoutPause(job.Tree()))
		}
		if absent[i] {
			ran[job.Key.String()] = entry
		}
	}
	p.Record.Ran = ran
}

// BeginRuns records the Jobs that are about to be created, so that none runs twice
// if tend is killed. It returns the steps that can go on.
func (p *Pass) BeginRuns(ctx context.Context, steps []*step.Step) []*step.Step {
	jobs := collections.Filter(steps, func(s *step.Step) bool {
		p.observeRun(s)
		return s.RunsOnce && !s.HasRun(p.Began) && (!s.Present() || p.mayRunAnew(s))
	})
	if len(jobs) == 0 || ctx.Err() != nil {
		return steps
	}
	for _, s := range jobs {
		// Half of the TTL leaves room for a clock that differs from this one.
		ttl, expires := fields.Int(fields.Get(s.Tree(), "spec", "ttlSecondsAfterFinished"))
		before := s.Run(p.Began)
		// A watch may yet tell of the end of a predecessor that is gone.
		predecessor := cmp.Or(s.Seen.UID, s.LastStatus.UID, before.UID)
		entry := jobrun.Run{Hash: s.Digest, Source: s.Document.Source, State: readiness.RunCreating, UID: predecessor}
		if !expires {
			entry.Kept = math.MaxInt64
		} else if ttl > 1 {
			entry.Kept = time.Now().Unix() + ttl/2
		}
		s.State.Begun = &jobrun.Begun{Before: before, Entry: entry}
		p.ChangeRun(s, entry)
	}
	err := p.Inventory.SaveRuns(ctx)
	for _, s := range jobs {
		switch p.observeRun(s); {
		case errors.Is(err, object.ErrOutdated):
			s.Outcome = s.Outcome.Waiting(changeset.ForOthers, "was not reached before its parent changed")
		case err != nil:
			s.FailAndBackOff(err, time.Now())
			s.State.Mendable.Refusal = err
		case s.Recorded != s.State.Begun.Entry:
			s.Outcome = s.Outcome.Waiting(changeset.ForOthers, "was not reached before somebody changed its entry in the record")
		default:
			p.LastSeen.Delete(s.Key)
		}
	}
	return collections.Filter(steps, func(s *step.Step) bool { return !s.Broken() && !s.Outcome.Pending() })
}

// mayRunAnew reports whether the write of a Job that exists may replace it.
func (p *Pass) mayRunAnew(s *step.Step) bool {
	if !s.Replace || s.Recorded.Hash == s.Digest {
		return false
	}
	in, err := p.InputOf(s)
	return err != nil || !in.OnlyMarked()
}

// ChangeRun sets a step's entry. The change is saved with the inventory.
func (p *Pass) ChangeRun(s *step.Step, to jobrun.Run) {
	job := s.Key.String()
	p.RunChanges.Set(job, p.Record.Ran[job], to)
	s.Recorded = to
}

// EndRun brings the entry of a Job up to what the pass has done and seen.
func (p *Pass) EndRun(s *step.Step) {
	if !object.IsJob(s.Key.GroupKind) || s.Hook != nil || s.Fault != nil || s.Unreadable() {
		return
	}
	p.observeRun(s)
	applied := s.Applied() && !s.Outcome.Pending()
	r, begun := s.Run(p.Began), s.State.Begun
	s.State.Begun = nil
	shown := begun != nil && s.Present() && s.Seen.UID != begun.Entry.UID
	switch {
	case begun != nil && begun.Accepted && !shown:
		r = begun.Entry
		r.State, r.Kept = readiness.RunStarted, 0
	case begun != nil && begun.Accepted && !applied:
		// It runs, even if admission has taken our marks off it.
	case begun.Unsure() && !applied:
		// A cache that lacks the Job may just be behind, so its absence is not recorded.
		if !shown && r.State == readiness.RunDue && s.Recorded == begun.Entry {
			s.State.Begun = begun
			return
		}
	case begun != nil && !applied && (!shown || s.State.Foreign):
		// The save may have failed, or only its answer.
		p.RunChanges.Set(s.Key.String(), begun.Entry, begun.Before)
		return
	case !applied, s.Paused:
	case s.RunsOnce:
		if r == (jobrun.Run{}) {
			r, s.State.ForeignRun = s.State.ForeignRun.Run, jobrun.Foreign{}
		}
		if r.State == readiness.RunCreating {
			r.UID = "" // an update has done, so the Job that was to be replaced counts
		}
		if !s.FirstRunCounts() || r.Hash == "" {
			r.Hash = s.Digest
		}
		if r.Source = s.Document.Source; s.Present() {
			r = r.WhilePresent(s.JobStatus())
		} else if end := r.Readiness(p.Set, s.Key); !end.Ready && s.Outcome.Action == changeset.Unchanged {
			s.Outcome.Message = end.Reason
		}
	case r.UID != s.Seen.UID || r.State != readiness.RunCompleted:
		// A Job without a TTL has an entry only to say that it is accepted.
		r = jobrun.Run{}
	}
	p.ChangeRun(s, r)
}

// Runs returns the record's Jobs as this pass leaves them.
func (p *Pass) Runs() map[string]jobrun.Run { return p.RunsFrom(p.Record.Ran) }

// RunsFrom is [Pass.Runs] for a record that may have changed since the pass read it.
func (p *Pass) RunsFrom(recorded map[string]jobrun.Run) map[string]jobrun.Run {
	ran := p.RunChanges.Onto(recorded)
	for _, r := range p.Removals {
		if r.Tombstone && r.Status == plan.Gone {
			delete(ran, r.String())
		}
	}
	return ran
}

// CheckRoom refuses a pass after which the runs and the released objects would not
// fit in limit bytes. A pass that adds none is never refused.
func (p *Pass) CheckRoom(limit int) error {
	ran := p.Runs()
	for _, s := range p.Steps {
		if s.RunsOnce && s.Fault == nil && s.Recorded == (jobrun.Run{}) {
			ran[s.Key.String()] = jobrun.Run{Hash: s.Digest, Source: s.Document.Source, State: readiness.RunStarted}
		}
	}
	if len(ran) <= len(p.Record.Ran) && len(p.Released) <= len(p.Record.Released) {
		return nil
	}
	if size := len(inventory.State{Ran: ran, Released: p.Released}.Encode()); size > limit {
		return fmt.Errorf("nothing is written, as it would take %d KiB to record %d Jobs with a TTL or hooks, and %d released objects, and the limit is %d KiB; declare fewer, or divide them among several sets",
			size>>10+1, len(ran), len(p.Released), limit>>10)
	}
	return nil
}

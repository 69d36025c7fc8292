// Package jobrun has what is recorded of Jobs, so that their outcome outlasts them.
package jobrun

import (
	"fmt"
	"maps"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/readiness"
)

// A Run is the record's entry for one Job. The zero value is the lack of an entry.
type Run struct {
	// Hash is the digest of the manifest that the Job was made from.
	Hash   string             `json:"hash"`
	Source string             `json:"source,omitempty"`
	State  readiness.RunState `json:"state,omitempty"`
	// UID names a Job whose own status does not count: one that a person has
	// accepted, or the predecessor of one that has not ended.
	UID types.UID `json:"uid,omitempty"`
	// Kept goes with RunCreating. Until this Unix time the Job's TTL cannot have
	// removed it, so its absence shows that it was never created.
	Kept int64 `json:"kept,omitempty"`
	// Phase is set for a hook. Hash is then its trigger, and State is that of its run in this
	// phase of an install or, without Install, of an upgrade.
	Phase   hook.Phase `json:"phase,omitempty"`
	Install bool       `json:"install,omitempty"`
}

// IsHook reports whether it is the entry of a hook.
func (r Run) IsHook() bool { return r.Phase != "" }

// Stamp returns the [object.AnnotationRun] of a hook's run.
func (r Run) Stamp() string { return r.Hash + "/" + string(r.Phase) }

// IsRunOf reports whether a live Job or Pod is this run of a hook.
func (r Run) IsRunOf(live *object.Live) bool {
	return live.UID != r.UID && live.Annotations[object.AnnotationRun] == r.Stamp()
}

// WhilePresent returns the run as a Job that exists shows it.
func (r Run) WhilePresent(job readiness.JobStatus) Run {
	if r.UID == job.UID {
		return r
	}
	next := Run{Hash: r.Hash, Source: r.Source, State: job.State}
	if job.State == readiness.RunStarted {
		next.UID = r.UID
	}
	return next
}

// OnceAbsent returns the run of a Job that does not exist. last is the last that a
// watch has shown of it, or zero.
func (r Run) OnceAbsent(last readiness.JobStatus, now time.Time) Run {
	next := Run{Hash: r.Hash, Source: r.Source}
	switch seen := last.UID != "" && last.UID != r.UID; {
	case r.State != readiness.RunCreating && r.State != readiness.RunStarted:
		return r
	case seen && last.State == readiness.RunStarted && last.Deleted:
		next.State = readiness.RunDue
	case seen:
		next.State = last.State
	case r.State == readiness.RunCreating && now.Unix() < r.Kept:
		next.State = readiness.RunDue
	default:
		return r
	}
	return next
}

// Covers reports whether the Job of a manifest is not to be created again. With
// firstRunCounts, a run of any other manifest will do unless it has failed.
func (r Run) Covers(digest string, firstRunCounts bool) bool {
	switch r.State {
	case readiness.RunCreating, readiness.RunDue:
		return false
	case readiness.RunFailed:
		return r.Hash == digest
	}
	return r.Hash == digest || firstRunCounts && r.Hash != ""
}

// Readiness returns the readiness of a Job that has run and is gone.
func (r Run) Readiness(set object.Set, job object.Key) readiness.Status {
	switch r.State {
	case readiness.RunCompleted:
		return readiness.Status{Ready: true}
	case readiness.RunFailed:
		return readiness.Status{Failed: true, Reason: "Job Failed, and it has been removed; " + RerunAdvice(set, job)}
	}
	return readiness.Status{Unknown: true, Reason: "it has been removed, and nobody saw how it ended; " + RerunAdvice(set, job)}
}

// RerunAdvice names the command that settles what becomes of a Job.
func RerunAdvice(set object.Set, job object.Key) string {
	return desired.RerunCommand(set, job) + " runs it again, or with --done accepts it as completed"
}

// Changes are changes to the recorded runs that may not be saved yet, by Job.
// Each holds only while the record has the entry that it was made from, as
// tend rerun writes the record beside a running pass.
type Changes map[string]struct{ from, to Run }

// Of returns the run of one Job.
func (c Changes) Of(recorded map[string]Run, job string) Run {
	if change, ok := c[job]; ok && change.from == recorded[job] {
		return change.to
	}
	return recorded[job]
}

// Onto returns a copy of the recorded runs with the changes that still hold.
func (c Changes) Onto(recorded map[string]Run) map[string]Run {
	ran := make(map[string]Run, len(recorded))
	maps.Copy(ran, recorded)
	for job := range c {
		if ran[job] = c.Of(recorded, job); ran[job] == (Run{}) {
			delete(ran, job)
		}
	}
	return ran
}

// Set changes the entry of a Job, for as long as the record has the entry from.
func (c *Changes) Set(job string, from, to Run) {
	if from == to {
		delete(*c, job)
		return
	}
	if *c == nil {
		*c = Changes{}
	}
	(*c)[job] = struct{ from, to Run }{from, to}
}

// DropSettled forgets the changes that are saved, or that somebody has overtaken.
func (c Changes) DropSettled(recorded map[string]Run) {
	for job, change := range c {
		if change.from != recorded[job] {
			delete(c, job)
		}
	}
}

// Doubtful returns the error for a Job that is absent, and may or may not have run.
func Doubtful(set object.Set, job object.Key) error {
	return fmt.Errorf("tend cannot tell whether it has run: a create of it was interrupted or got no clear answer, or the set's record was lost; %s", RerunAdvice(set, job))
}

// Foreign is what the records of other sets have shown of a declared Job.
type Foreign struct {
	// None says that they have no entry for it, so that they need not be read again.
	None bool
	// Run is zero unless that set has run the Job as it is declared.
	Run Run
	Set string
}

// With returns f with the entry that another set's record has for a Job. A run that was
// found before still counts, even once its set has dropped it.
func (f Foreign) With(set string, entry Run, job *desired.Object, now time.Time) Foreign {
	if entry = entry.OnceAbsent(readiness.JobStatus{}, now); entry.State == readiness.RunCreating {
		entry.State, entry.Kept = readiness.RunStarted, 0
	}
	if entry.Covers(job.Digest, job.FirstRunCounts()) {
		return Foreign{Run: entry, Set: set}
	}
	f.None = false
	return f
}

// shortestRun is less than any Job takes to be scheduled, to end and to be removed.
const shortestRun = 2 * time.Second

// Begun is a run that was recorded ahead of its create. It is never changed,
// as a write in the background shares it. Its methods take nil for any other object.
type Begun struct {
	// Entry is what was recorded, and Before what to go back to if nothing is created.
	Before, Entry Run
	// Accepted says that the server has created the Job.
	Accepted bool
	// unanswered is when the first create was sent that failed and may have landed.
	unanswered time.Time
}

// Answered returns b after a create that was sent at that time, and ended with err.
func (b *Begun) Answered(sent time.Time, err error) *Begun {
	if b == nil {
		return nil
	}
	next := *b
	if err == nil {
		next.Accepted = true
	} else if apierr.EffectOf(err) != apierr.Refused && !b.Unsure() {
		next.unanswered = sent
	}
	return &next
}

// Unsure reports whether a create has failed in a way that may still have created the Job.
func (b *Begun) Unsure() bool { return b != nil && !b.unanswered.IsZero() }

// MayBeOver reports that a Job which is absent now may have run and been removed.
func (b *Begun) MayBeOver(now time.Time) bool {
	return b.Unsure() && now.Sub(b.unanswered) >= shortestRun && now.Unix() >= b.Entry.Kept
}

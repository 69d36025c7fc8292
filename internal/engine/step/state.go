package step

import (
	"cmp"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/readiness"
	"github.com/kubetend/tend/internal/wire"
)

// A fight is more than fightFree repairs of one object, each within fightGap of
// when the last one allowed it.
const (
	fightFree = 8
	fightGap  = 20 * time.Second
)

// State is what an engine knows of one declared object from earlier passes.
// It only spares requests and time: an engine without it is just as right.
type State struct {
	// Intent is what the rest was learnt for.
	Intent desired.Intent

	// Settled is the live version that was last found as declared.
	Settled  wire.Meta
	Accepted write.Fingerprint
	// Foreign says that the object was last seen without our label, so that the
	// cache does not show it.
	Foreign bool
	// Existed says that the object has been seen.
	Existed bool
	// PendingAction is the action that the next outcome reports, of a write that was done
	// or begun outside the pass.
	PendingAction changeset.Action

	// Failure is the outcome that stands until Retry is due, unless the object in
	// the cache, failedOn, becomes another.
	Failure  *changeset.Outcome
	failedOn types.UID
	Retry    backoff.Retry

	Mendable     Mendable
	ReplaceTerms ReplaceTerms
	// Slow says that its last write took longer than [changeset.Options.SlowWrite].
	Slow bool
	// AwaitedSince is when the wait for a CRD to be served began.
	AwaitedSince time.Time
	// UnreadySince is when a post hook began to wait for its readiness.
	UnreadySince time.Time
	// HookFailure is why a hook's run has failed, once that has been looked up.
	HookFailure HookFailure
	// StuckCheck is when to ask again whether the earlier run of a hook is stuck. No watch shows its pods.
	StuckCheck backoff.Retry
	// Spared is a hook that the gate has not let its delete policy remove.
	Spared types.UID

	Repairs backoff.Retry

	Vetting Vetting
	Wanting Wanting
	Scaling Scaling
	// Whole is the object that was last seen as a member and not shared.
	Whole types.UID

	// Summary is nil until it is asked for, which for most objects is never.
	Summary  *Summary
	LookedUp *LookedUp
	// Columns are a CRD's printer columns, once they are asked for.
	Columns map[string][]string

	// job is the status of the version jobOf of a Job.
	job   readiness.JobStatus
	jobOf wire.Meta
	// Begun is set from when a Job's create is recorded until it is known how that went.
	Begun      *jobrun.Begun
	ForeignRun jobrun.Foreign
}

// ReplaceTerms are what decides, besides an object's manifest, whether it may be
// replaced. A refusal does not outlast them.
type ReplaceTerms struct {
	Labels      wire.Labels
	FaultyInput bool
}

// Equal reports whether they are the same terms.
func (t ReplaceTerms) Equal(other ReplaceTerms) bool {
	return t.Labels.Equal(other.Labels) && t.FaultyInput == other.FaultyInput
}

// A Summary is what other objects need to know of one version of a live object.
type Summary struct {
	of wire.Meta
	object.Node
	readiness.Status
}

// Recall returns the state of a declared object, which starts anew when its intent changes.
func Recall(old *State, t *desired.Object) *State {
	if old != nil && old.Intent == t.Intent() {
		return old
	}
	m := &State{Intent: t.Intent()}
	if old != nil {
		m.PendingAction, m.Foreign, m.Existed, m.Whole = old.PendingAction, old.Foreign, old.Existed, old.Whole
	}
	return m
}

// BackOff has a failure stand until the next try is due, or the live object is no longer
// the one with that UID.
func (m *State) BackOff(o changeset.Outcome, on types.UID, now time.Time, p backoff.Policy) {
	o.Warnings = nil
	m.Failure, m.failedOn = &o, on
	m.Retry.Fail(now, p)
}

// BackingOff reports whether the last failure still stands for the object with that UID.
func (m *State) BackingOff(on types.UID, now time.Time) bool {
	return m.failedOn == on && !m.Retry.Due(now)
}

// ResetBackoff forgets the last failure, so that the next try is due at once.
func (m *State) ResetBackoff() { m.Failure, m.Retry, m.Mendable = nil, backoff.Retry{}, Mendable{} }

// IsPlain reports whether the object is as declared or was just written, and nothing else
// about it is worth remembering.
func (m *State) IsPlain(now time.Time) bool {
	asDeclared := m.Accepted == write.Fingerprint{} || m.Accepted == write.FingerprintOf(nil)
	peaceful := m.Failure == nil && now.Sub(m.Repairs.Until) > fightGap
	return m.Settled != wire.Meta{} && asDeclared && peaceful && !m.Foreign && m.PendingAction == "" && m.Scaling == Scaling{}
}

// Repaired counts a repair towards a fight.
func (m *State) Repaired(now time.Time) {
	if now.Sub(m.Repairs.Until) > fightGap {
		m.Repairs = backoff.Retry{}
	}
	m.Repairs.Failures++
	m.Repairs.Until = now
	if over := m.Repairs.Failures - fightFree; over >= 0 {
		m.Repairs.Until = now.Add(backoff.ForFight().After(over))
	}
}

// Fight is the failure of a repair that has to wait its turn.
func Fight(v write.Decision) error {
	return fmt.Errorf("another writer keeps undoing it, so tend backs off (it would %s); stop that writer, or leave it the field with %s",
		cmp.Or(v.Message, "write it again"), object.AnnotationIgnore)
}

// A Wanting is what an engine remembers of its want for one object.
type Wanting struct {
	// None says that there was no other set to ask.
	None bool
	// Retry is when to look at the object again.
	Retry backoff.Retry
}

// A LookedUp is the answer to the lookup of one version of an object.
type LookedUp struct {
	Version string
	readiness.Status
	// Retry is zero if the answer is final.
	Retry backoff.Retry
}

// A Scaling is the size at which a workload was left to an autoscaler, so that updates
// of its status need no list. That it has none is not remembered: that leads to a
// write, and one may be created at any time.
type Scaling struct {
	uid      types.UID
	replicas int64
	// Refused says that a refusal of the list has been reported.
	Refused bool
}

// ScalingOf returns the size that a workload has now.
func ScalingOf(o *object.Live, refused bool) Scaling { return Scaling{o.UID, ReplicasOf(o), refused} }

// ReplicasOf returns the size of a workload.
func ReplicasOf(o *object.Live) int64 {
	replicas, _ := fields.Get(o.Tree, object.ReplicasField()...).(int64)
	return replicas
}

// Holds reports whether o is the same workload, at the same size.
func (s Scaling) Holds(o *object.Live) bool { return s.uid == o.UID && s.replicas == ReplicasOf(o) }

// A Vetting is what was found of a declared object that is not a member.
type Vetting int

// The results of vetting.
const (
	NotVetted Vetting = iota
	VettedHarmless
	// VettedRefused holds for as long as the object's failure stands.
	VettedRefused
)

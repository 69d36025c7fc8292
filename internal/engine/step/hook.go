package step

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/readiness"
)

// A HookRun is what a pass has decided for a hook.
type HookRun struct {
	// Event is empty unless the hook has yet to succeed for it.
	Event hook.Event
	// Stamp is set if a Job or a Pod has to be created for that, and Predecessor may then name
	// one with the same stamp that does not count.
	Stamp       string
	Predecessor types.UID
	// Over says that the object is neither created nor updated, as its events have passed.
	Over bool
	// Failed says that the step has failed because its run has.
	Failed bool
	// Tentative says that its entry rests on too little to be saved.
	Tentative bool
	Cleanup   Cleanup
}

// A HookFailure is what was read of why the Job or the Pod with a UID and a stamp has failed.
type HookFailure struct {
	UID        types.UID
	Stamp, Why string
}

// A Cleanup is what is left to do about a hook whose outcome is recorded.
type Cleanup int

// The cleanups.
const (
	NoCleanup Cleanup = iota
	// DeleteHook is for what its delete policy, or a TTL of 0, says.
	DeleteHook
	// RestoreTTL gives a Job the TTL that it was sent without.
	RestoreTTL
)

// Unfinished reports whether a step is a Job or a Pod that has yet to succeed as a hook.
func (s *Step) Unfinished() bool { return s.Runs() && s.HookRun.Event != "" }

// LastRunFailed reports whether the last run of a hook has failed, and nobody has accepted that.
func (s *Step) LastRunFailed() bool {
	if !s.Present() {
		return s.Recorded.State == readiness.RunFailed
	}
	return s.Runs() && s.JobStatus().State == readiness.RunFailed && s.Recorded.UID != s.Seen.UID
}

// A Barrier is some steps that others wait for. Many steps share one.
type Barrier struct {
	Steps []*Step
	// After is a barrier that has to be passed first, or nil.
	After  *Barrier
	Demand Demand
}

// A Demand is what a barrier asks of its steps.
type Demand int

// The demands. The last two are for post hooks, which may be what the steps need in order to get ready.
const (
	// Applied asks that they are written, and that the hooks among them have succeeded.
	Applied Demand = iota
	// Ready asks for their readiness too.
	Ready
	// ReadyUnlessLacking gives that up if pods go on lacking a Secret or a ConfigMap.
	ReadyUnlessLacking
	// ReadyUnlessOverdue also gives it up if any step stays unready for long.
	ReadyUnlessOverdue
)

package step

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/hook"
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
	Over    bool
	Cleanup Cleanup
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

// A Barrier is some steps that others wait for. Many steps share one.
type Barrier struct {
	Steps []*Step
	// After is a barrier that has to be passed first, or nil.
	After *Barrier
	// Ready says that it is not enough for the steps to be applied. With Lenient it is after all, if
	// their pods lack something that a hook may be about to make.
	Ready, Lenient bool
}

package readiness

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// A RunState says how far a Job got. Inventories store these words.
type RunState string

// The states of a run.
const (
	// RunCompleted is empty because the first format had no states, and took
	// every recorded Job for completed.
	RunCompleted RunState = ""
	// RunCreating is recorded before the Job is created, in case tend is killed.
	RunCreating RunState = "creating"
	// RunStarted says that the Job was created, and nobody has seen it end.
	RunStarted RunState = "started"
	// RunFailed says that the Job has ended with the condition Failed.
	RunFailed RunState = "failed"
	// RunDue says that the Job is to be created again: it was deleted before it
	// had finished, or somebody has asked for that.
	RunDue RunState = "due"
)

// A JobStatus is what one version of a Job says of its run.
type JobStatus struct {
	UID types.UID
	// State is RunStarted, RunCompleted or RunFailed.
	State RunState
	// Deleted says that this is the last version that the Job had.
	Deleted bool
}

// JobStatusOf reads the conditions of a Job, or the phase of a Pod.
func JobStatusOf(job *object.Live) JobStatus {
	status := JobStatus{UID: job.UID, State: RunStarted}
	if phase := fields.String(job.Tree, "status", "phase"); object.IsTrue(job.Tree, "Complete") || phase == "Succeeded" {
		status.State = RunCompleted
	} else if object.IsTrue(job.Tree, "Failed") || phase == "Failed" {
		status.State = RunFailed
	}
	return status
}

// IsRunning reports whether a Job has not ended, and is not suspended.
func IsRunning(job *object.Live) bool {
	return JobStatusOf(job).State == RunStarted && !IsSuspended(job)
}

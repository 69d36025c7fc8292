package gate

import (
	"math"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/object"
)

// A Class says what an object has to do with finalizing a custom resource.
type Class int

// The classes.
const (
	// Support is what a controller may need: its rights, configuration and Services.
	Support Class = iota
	// Controller is a built-in workload, which may be what runs a controller.
	Controller
	// Custom is a resource of a kind that is not built in.
	Custom
	// Unrelated is for the rest.
	Unrelated
)

// Facts are what an object itself says about its delete. If they change between a
// decision and the delete, the decision no longer holds.
type Facts struct {
	// Source is the file that last declared it.
	Source string
	Policy object.Policy
	Paused bool
	// Loss is what is destroyed with it for good, as a noun phrase, or empty.
	Loss string
	// Permanent says that the server never lets it be deleted.
	Permanent bool
	// Shared says that somebody else has content in it.
	Shared bool
}

// NeedsConfirming reports whether the object is under rule 2 by what it is, apart
// from what it owns.
func (f Facts) NeedsConfirming() bool {
	return !f.Permanent && (f.Policy == object.PruneConfirm || f.Policy == "" && f.Loss != "" && !f.Shared)
}

// A Candidate is an object whose delete is asked for.
type Candidate struct {
	object.Node
	Facts
	History
	Class Class
	// Defines is the kind of a CRD, and Grants are the API groups that a role names.
	Defines schema.GroupKind
	Grants  []string
	// ChartPassword marks a Secret with a value that a chart may have generated, and
	// Release is the Helm release that its labels name, if any.
	ChartPassword bool
	Release       string
	// Chart is the release of a Chart that it is from, and ChartRecord marks the record of that.
	Chart       string
	ChartRecord bool
	// DeleteHooks marks a record with delete hooks that have yet to run before the deletes, and
	// Hook an object that is a hook itself.
	DeleteHooks, Hook bool
	// Terminating says that it has been deleted already.
	Terminating bool
	// Finalizers says that a controller has to act before it is gone.
	Finalizers bool
	// Tombstone marks the record of a Job's run. It goes when a Job would, so that
	// a file that is away for a moment does not run its Job again.
	Tombstone bool

	// Wanted says that another set waits to take it over.
	Wanted bool
	// Converted says that it is another tool's object which is still in the files, and is now read for a Chart.
	Converted bool
	// Cut says that its Chart may be missing some of its values.
	Cut bool
	// Delayed says that it has not been gone from the input for long enough.
	Delayed bool
	Project InProject
	// Named says that this very object was asked for. That lifts [changeset.HoldFailed] and
	// [changeset.HoldFinalizing], either of which it may be the cause of.
	Named bool
}

// An Approval says which rules a delete has passed, before it had to wait its turn.
// It is empty for none. Records store these words.
type Approval string

// The approvals.
const (
	// Allowed lifts rule 3. The input that asked for the delete was not in doubt.
	Allowed Approval = "allowed"
	// Confirmed lifts rule 2 too.
	Confirmed Approval = "confirmed"
)

// History is what earlier runs have settled about a candidate.
type History struct {
	Approval Approval `json:"approval,omitempty"`
	// Batch numbers the runs in which candidates left, from 1. For a custom resource
	// it is that of its delete. Zero stands for this run.
	Batch int `json:"batch,omitempty"`
}

func (h History) approved() bool { return h.Approval == Allowed || h.Approval == Confirmed }

// left orders candidates by when they left.
func (h History) left() int {
	if h.Batch == 0 {
		return math.MaxInt
	}
	return h.Batch
}

// Histories has the history of each candidate that has one. Unlike a hold, that
// outlasts a run which holds the delete for another reason.
type Histories map[types.UID]History

// InProject is what the other apps of a project mean for a candidate. It is zero for a set alone.
type InProject struct {
	// MovesTo names an app that declares it, and will take it.
	MovesTo string
	// Claimed says that an app declares it which cannot take it, as it has other rights.
	Claimed bool
	// Superseded marks the record of a chart that has moved to an app which has written its own.
	Superseded bool
	// Unread names an app that may declare it, and that has not been readable since it left.
	Unread string
	// Unjudged says that some app has yet to be read for the first time since it left, and
	// Early that it has to wait for that, or for its own app's turn.
	Unjudged, Early bool
}

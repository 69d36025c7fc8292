package status

import (
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/operator/internal/call"
)

// A Pass is what one pass over a parent has come to, from which its status follows.
type Pass struct {
	Parent *parents.Parent
	Result call.Result
	// Edited is the parent with the changes of Sync.
	Edited fields.Tree
	Report changeset.Report
	// Failure is why the children were not, or not all, reconciled.
	Failure Failure
	// Override is the Ready condition that Sync has set, unless that is true.
	Override *metav1.Condition
	// Undecided says that Act has yet to return for this generation.
	Undecided bool
	// Deselected says that the controller no longer selects the parent, and cleans up after it.
	Deselected bool
}

// A Failure is an error, and the reason that it gives the Ready condition.
type Failure struct {
	Reason string
	Err    error
}

// Deleting reports whether the parent is being deleted.
func (p *Pass) Deleting() bool { return p.Parent.Meta().DeletionTimestamp != nil }

// Outdated reports whether the pass failed because the parent has changed since it was read.
func (p *Pass) Outdated() bool { return errors.Is(p.Failure.Err, object.ErrOutdated) }

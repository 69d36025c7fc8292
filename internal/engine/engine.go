package engine

import (
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/wire"
)

// An Engine is what the passes over one set keep between them. It is for one goroutine at
// a time, which is the set's only writer during a pass.
type Engine struct {
	*prune.Pruner
	Options changeset.Options
	// Record is the set's inventory as it was last read or written.
	Record *inventory.Record

	Input  changeset.Input
	Parser desired.Parser
	Parsed []*desired.Declaration
	// Desired is nil until the input has been resolved against a catalog.
	Desired *desired.Set

	States map[object.Key]*step.State
	carried
	// absentSince is when each member's prune delay began.
	absentSince map[types.UID]time.Time

	// ProjectPause is nil for a set alone. It stops a pass as the set's own pause does.
	ProjectPause *inventory.Project

	// The watches write these.
	Touched  collections.LockedMap[object.Key, bool]     // what has changed since the last pass began
	Paused   atomic.Bool                                 // stops a pass that is under way
	LastSeen collections.LockedMap[object.Key, JobEvent] // tells how a Job that is gone has ended
}

// carried is what a pass leaves for the next, beside the state of each object.
type carried struct {
	RunChanges    jobrun.Changes
	DeleteRetries map[types.UID]*failedDelete
	releasedCheck backoff.Retry
	Findings      *prune.Findings
}

// New takes the record by its address, so that it sees each write of the inventory.
func New(p *prune.Pruner, rec *inventory.Record, options changeset.Options) *Engine {
	if options.SlowWrite > 0 {
		p.Background = &prune.BackgroundDeletes{Patience: options.SlowWrite, Wake: p.Cache.Wake}
	}
	return &Engine{Pruner: p, Record: rec, Options: options}
}

// SetInput parses the documents that it has not seen before.
func (e *Engine) SetInput(in changeset.Input) {
	e.Input, e.Parsed, e.Desired = in, e.Parser.Parse(in.Documents), nil
}

// ForgetDroppedPass is for after a pass whose report nobody has seen, so that the next
// one finds out and warns again.
func (e *Engine) ForgetDroppedPass() {
	e.releasedCheck = backoff.Retry{}
	for _, m := range e.States {
		if m.Scaling.Refused {
			m.Scaling, m.Settled = step.Scaling{}, wire.Meta{}
		}
	}
}

// DeletesLater reports whether the prune delay of some object has begun.
func (e *Engine) DeletesLater() bool { return len(e.absentSince) > 0 }

// Resolve places the input among the kinds that are served, unless that is done.
func (e *Engine) Resolve(served desired.Catalog) {
	if e.Desired != nil {
		return
	}
	resolve := desired.Resolve
	if e.Input.Origin.Pin != nil {
		resolve = desired.ResolveRollback
	}
	e.Desired = resolve(e.Set, e.Input.Documents, e.Parsed, served, e.Input.Releases...)
	e.recall()
}

// recall keeps what is remembered of the objects, and forgets the rest.
func (e *Engine) recall() {
	states := make(map[object.Key]*step.State, len(e.Desired.Objects))
	for _, t := range e.Desired.Objects {
		states[t.Key] = step.Recall(e.States[t.Key], t)
	}
	e.States = states
	e.LastSeen.DeleteFunc(func(key object.Key, _ JobEvent) bool { return states[key] == nil })
}

// forgetConverted has the objects compared again whose content has changed while their
// version has not, as when their CRD gains a default or another conversion. What is
// remembered of an object goes by its version.
func (e *Engine) forgetConverted() {
	for key := range e.Cache.Converted.Take() {
		if m := e.States[key]; m != nil {
			m.Settled.ResourceVersion, m.Summary = "", nil
		}
	}
}

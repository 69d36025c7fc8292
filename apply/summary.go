package apply

import (
	"context"
	"time"

	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/kube"
)

// A Summary is what a set's record and lease say of it.
type Summary struct {
	Set
	// Revision is the [Options.Revision] of the last run.
	Revision string
	// Pinned is the revision that a rollback has pinned, until [Resume]. It is empty if none has.
	Pinned string
	// Paths name the files and directories that the last run read, for display.
	Paths []string
	// Paused says that the whole set is paused.
	Paused bool
	// Deleted says that the record remains only for what [Delete] had to leave.
	Deleted bool
	// HeldCount is the number of deletes that are held.
	HeldCount int
	// ErrorCount is the number of errors that the last run recorded, or 1 with Damage.
	ErrorCount int
	// MissingCount is the number of declared objects that the last run did not get to create.
	MissingCount int
	// Interrupted says that the last [Apply] was killed before it had finished.
	Interrupted bool
	// Writer holds the set's lease. It is nil if nobody does, or the lease cannot be read.
	Writer *Writer
	// Damage says why the record cannot be read. Only the set and its lease are then known.
	Damage error
}

// A Writer is the process that holds a set's lease.
type Writer struct {
	// Command is what it does, such as "apply" or "sync". It is empty if the holder
	// is not tend, and Host is then the holder's whole identity.
	Command string
	Host    string
	PID     int
	// Since is when it took the lease.
	Since time.Time
	// Checksum identifies the files that a sync loop has read. It does not depend on
	// any Secret's values.
	Checksum string
}

// String returns a text such as "tend sync on node-1 (pid 7)".
func (w Writer) String() string { return lease.Holder(w).String() }

// State is one word for a [Summary]. It says nothing of the readiness of the objects.
type State string

// The states. A set is in the first that fits it.
const (
	StateUnreadable State = "unreadable" // its record is damaged
	StateDeleted    State = "deleted"    // only what [Delete] had to leave remains
	StatePaused     State = "paused"     // the whole set is paused
	StateFailed     State = "failed"     // the last run had errors
	StatePinned     State = "pinned"     // a rollback keeps it at an earlier revision
	StateSyncing    State = "syncing"    // a sync loop holds it
	StateChanging   State = "changing"   // another writer holds it
	StateIncomplete State = "incomplete" // the last run was killed, or left objects missing
	StateApplied    State = "applied"    // the last run finished
)

// State returns the state that tend status shows.
func (s Summary) State() State {
	switch {
	case s.Damage != nil:
		return StateUnreadable
	case s.Deleted:
		return StateDeleted
	case s.Paused:
		return StatePaused
	case s.ErrorCount > 0:
		return StateFailed
	case s.Pinned != "":
		return StatePinned
	case s.Writer != nil && s.Writer.Command == applyset.CommandSync:
		return StateSyncing
	case s.Writer != nil:
		return StateChanging
	case s.MissingCount > 0 || s.Interrupted:
		return StateIncomplete
	}
	return StateApplied
}

// Sets returns the sets of a namespace or, if that is empty, of all namespaces.
//
// It lists the ConfigMaps that are records, and gets each set's Lease if it may. It
// reads no member and writes nothing. A record that cannot be read is no error: see
// [Summary.Damage].
func Sets(ctx context.Context, c *kube.Client, namespace string) ([]Summary, error) {
	if err := (Set{Name: "any", Namespace: namespace}).Validate(); err != nil {
		return nil, err
	}
	records, err := inventory.ListRecords(ctx, (*conn.Conn)(c), namespace)
	if err != nil {
		return nil, err
	}
	all := make([]Summary, len(records))
	parallel.Requests(len(records), func(i int) {
		r := records[i]
		all[i] = summarize(ctx, (*conn.Conn)(c), r.Set, r.Record, r.Damage)
	})
	return all, ctx.Err()
}

// summarize reads a set's lease, and adds what its record says unless that is damaged.
func summarize(ctx context.Context, c *conn.Conn, set object.Set, r inventory.Record, damage error) Summary {
	s := Summary{Set: Set{Name: set.Name, Namespace: set.Namespace}, Damage: damage}
	if damage != nil {
		s.ErrorCount = 1
	} else {
		s.Revision, s.Paths, s.Paused, s.Deleted = r.Revision, r.DisplayPaths(), r.Paused, r.Deleted
		if r.Pin != nil {
			s.Pinned = r.Pin.Revision
		}
		s.HeldCount, s.ErrorCount, s.MissingCount = len(r.Holds()), len(r.Errors), len(r.Missing)+r.MoreMissing
	}
	switch state, err := inventory.Lease(c, set).Peek(ctx); {
	case err != nil || state.Holder == nil:
	case state.Lapsed:
		s.Interrupted = state.Holder.Command == applyset.CommandApply
	default:
		s.Writer = (*Writer)(state.Holder)
	}
	return s
}

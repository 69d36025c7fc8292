package apply

import (
	"cmp"
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/kube"
)

// A Summary is what a set's record and lease say of it.
type Summary struct {
	Set
	// Project is zero unless the set is an app of one. Revision, Pinned, Interrupted and Writer
	// are then the project's, if its record may be read.
	Project Project
	// Revision is the [Options.Revision] of the last run. For an app that waits or is paused, it is the last
	// that the app was applied whole from, or empty.
	Revision string
	// Awaited is the project's revision, for an app that waits for its turn.
	Awaited string
	// Pinned is the revision that a rollback has pinned, until [Resume]. It is empty if none has.
	Pinned string
	// Paths name the files and directories that the last run read, for display.
	Paths []string
	// Paused says that the whole set is paused.
	Paused bool
	// Deleted says that the record remains only for what [Delete] had to leave.
	Deleted bool
	// Left says that its project no longer has the app.
	Left bool
	// Waiting says that the app comes after one that is not ready, and Applying that
	// its current content has yet to be applied whole for another reason.
	Waiting, Applying bool
	// Cause says why the last run has failed, or what the app waits for.
	Cause string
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
	// any Secret's values. A project's loop gives its revision instead.
	Checksum string
	// StaleCause is why a sync loop cannot fetch its source, if so. It then keeps the
	// last good revision in force. StaleSince is when it last could.
	StaleCause string
	StaleSince time.Time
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
	StateLeft       State = "left"       // its project no longer has the app
	StateFailed     State = "failed"     // the last run had errors
	StateWaiting    State = "waiting"    // the app comes after one that is not ready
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
	case s.Left:
		return StateLeft
	case s.ErrorCount > 0:
		return StateFailed
	case s.Waiting:
		return StateWaiting
	case s.Pinned != "":
		return StatePinned
	case s.Writer != nil && s.Writer.Command == applyset.CommandSync && !s.Applying:
		return StateSyncing
	case s.Writer != nil:
		return StateChanging
	case s.MissingCount > 0 || s.Interrupted || s.Applying:
		return StateIncomplete
	}
	return StateApplied
}

// Sets returns the sets of a namespace or, if that is empty, of all namespaces. With an app come
// the other apps of its project, though they may have yet to be created.
//
// It lists the ConfigMaps that are records, and gets the Lease of each set that is alone, and the
// record and the Lease of each project, if it may. It reads no member and writes nothing. A record
// that cannot be read is no error: see [Summary.Damage].
func Sets(ctx context.Context, c *kube.Client, namespace string) ([]Summary, error) {
	if err := (Set{Name: "any", Namespace: namespace}).Validate(); err != nil {
		return nil, err
	}
	records, err := inventory.ListRecords(ctx, (*conn.Conn)(c), namespace)
	if err != nil {
		return nil, err
	}
	projects, listed := projectsOf(ctx, (*conn.Conn)(c), records), sets.New[object.Set]()
	all := make([]Summary, len(records))
	parallel.Requests(len(records), func(i int) { all[i] = summarize(ctx, (*conn.Conn)(c), records[i], projects) })
	for _, r := range records {
		listed.Insert(r.Set)
	}
	for _, p := range projects {
		for _, entry := range p.Apps {
			if !entry.Left && !listed.Has(entry.Set()) && (namespace == "" || entry.Namespace == namespace) {
				all = append(all, p.summarize(entry, inventory.SetRecord{Set: entry.Set()}))
			}
		}
	}
	slices.SortFunc(all, func(a, b Summary) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	return all, ctx.Err()
}

// projectsOf returns the projects that some records name, by that text. One that cannot be read is zero.
func projectsOf(ctx context.Context, c *conn.Conn, records []inventory.SetRecord) map[string]liveProject {
	named := sets.New[string]()
	for _, r := range records {
		named.Insert(r.Project)
	}
	names, projects := named.Delete("").UnsortedList(), map[string]liveProject{}
	found := make([]liveProject, len(names))
	parallel.Requests(len(names), func(i int) { found[i], _ = readProject(ctx, c, record.ParseRef(names[i])) })
	for i, name := range names {
		projects[name] = found[i]
	}
	return projects
}

// summarize returns the summary of a set. It reads the lease of one that is alone.
func summarize(ctx context.Context, c *conn.Conn, r inventory.SetRecord, projects map[string]liveProject) Summary {
	if r.Project == "" {
		return summaryOf(r, peekWriting(ctx, inventory.Lease(c, r.Set)))
	} else if entry, ok := projects[r.Project].Find(r.Set); ok {
		return projects[r.Project].summarize(entry, r)
	}
	return summaryOf(r, writing{})
}

func summaryOf(r inventory.SetRecord, w writing) Summary {
	s := Summary{Set: Set{Name: r.Set.Name, Namespace: r.Set.Namespace}, Damage: r.Damage, Writer: w.writer, Interrupted: w.interrupted}
	if r.Damage != nil {
		s.ErrorCount = 1
		return s
	}
	s.Revision, s.Paths, s.Paused, s.Deleted = r.Revision, r.DisplayPaths(), r.Paused, r.Deleted
	s.Project, s.Left = Project(record.ParseRef(r.Project)), r.Left
	if r.Pin != nil {
		s.Pinned = r.Pin.Revision
	}
	if len(r.Errors) > 0 {
		s.Cause = r.Problems()[0].Error()
	}
	s.HeldCount, s.ErrorCount, s.MissingCount = len(r.Holds()), len(r.Errors), len(r.Missing)+r.MoreMissing
	return s
}

// writing is what a lease says. It is zero if that cannot be read.
type writing struct {
	writer      *Writer
	interrupted bool
}

func peekWriting(ctx context.Context, l *lease.Lease) writing {
	state, err := l.Peek(ctx)
	if err != nil {
		return writing{}
	}
	return writingOf(state)
}

func writingOf(state lease.State) writing {
	switch {
	case state.Holder == nil:
		return writing{}
	case state.Lapsed:
		return writing{interrupted: state.Holder.Command == applyset.CommandApply}
	}
	return writing{writer: (*Writer)(state.Holder)}
}

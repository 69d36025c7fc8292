package manage

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/revision"
)

// History returns the log of a set that exists.
func History(ctx context.Context, c *conn.Conn, set object.Set) (revision.Log, error) {
	s, err := openSet(ctx, c, set)
	if err != nil {
		return revision.Log{}, err
	}
	return s.Record.Log, nil
}

// A Rollback goes from the current entry of a history back to another. Nothing is written until [Rollback.Pin].
type Rollback struct {
	From, To revision.Entry
	// Synced says that a sync loop holds the lease, and will follow the pin.
	Synced bool
	Paused bool
	// Save writes the log as edit leaves it.
	Save func(ctx context.Context, edit func(revision.Log) revision.Log) error
}

// PlanRollback returns the rollback of a set to the revision that [revision.Log.Target] gives for name.
func PlanRollback(ctx context.Context, c *conn.Conn, set object.Set, name string) (*Rollback, error) {
	s, err := openSet(ctx, c, set)
	if err != nil {
		return nil, err
	} else if s.Record.Deleted {
		return nil, fmt.Errorf("the set %s has been deleted; apply it anew", s.Set.Name)
	}
	r := &Rollback{Paused: s.Record.Paused, Save: func(ctx context.Context, edit func(revision.Log) revision.Log) error {
		return s.Save(ctx, func(r *inventory.Record) { r.Log = edit(r.Log) })
	}}
	if r.To, err = s.Record.Target(name); err != nil {
		return nil, fmt.Errorf("the set %s cannot be rolled back: %w", s.Set.Name, err)
	}
	r.From, _ = s.Record.Current()
	state, err := inventory.Lease(c, s.Set).Peek(ctx)
	r.Synced = state.Holder != nil && !state.Lapsed && state.Holder.Command == applyset.CommandSync
	return r, err
}

// Pin writes the pin. It needs no lease: a writer keeps the pin that it finds in the record.
func (r *Rollback) Pin(ctx context.Context) (pin *revision.Pin, _ error) {
	now := time.Now()
	err := r.Save(ctx, func(log revision.Log) revision.Log {
		// The history may have gone on while a person was asked.
		if pin = nil; log.Has(r.To) {
			log = log.Pinned(r.To, now)
			pin = log.Pin
		}
		return log
	})
	if err == nil && pin == nil {
		err = errors.New("that revision has just left the history; choose another")
	}
	return pin, err
}

// unpin lifts the pin of the set.
func (s *liveSet) unpin(ctx context.Context) (changeset.Report, error) {
	outcome := changeset.Outcome{Key: s.Set.RecordKey(), Version: object.RecordAddress(s.Set).Resource.Version}
	outcome = outcome.With(changeset.Configured, "it is no longer pinned to "+revision.Short(s.Record.Pin.Revision))
	if err := s.Save(ctx, func(r *inventory.Record) { r.Pin = nil }); err != nil {
		return changeset.Report{}, err
	}
	return changeset.Report{Outcomes: []changeset.Outcome{outcome}}, nil
}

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
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/revision"
)

// History returns the log of a set that exists, which for an app is that of its project.
func History(ctx context.Context, c *conn.Conn, set object.Set) (revision.Log, error) {
	s, err := openSet(ctx, c, set)
	if err != nil {
		return revision.Log{}, err
	}
	if s.Record.Project == "" {
		return s.Record.Log, nil
	}
	project, err := record.OpenExisting(ctx, c, record.ParseRef(s.Record.Project))
	return project.Record.Log, err
}

// A Rollback goes from the current entry of a history back to another. Nothing is written until [Rollback.Pin].
type Rollback struct {
	// Subject is what messages call the set or the project.
	Subject  string
	From, To revision.Entry
	// Synced says that a sync loop holds the lease, and will follow the pin.
	Synced bool
	Paused bool
	// save writes the log as edit leaves it.
	save func(ctx context.Context, edit func(revision.Log) revision.Log) error
}

// PlanRollback returns the rollback of a set to the revision that [revision.Log.Target] gives for name.
func PlanRollback(ctx context.Context, c *conn.Conn, set object.Set, name string) (*Rollback, error) {
	s, err := openSet(ctx, c, set)
	if err != nil {
		return nil, err
	} else if s.Record.Deleted {
		return nil, fmt.Errorf("the set %s has been deleted; apply it anew", s.Set.Name)
	} else if ref := record.ParseRef(s.Record.Project); s.Record.Project != "" {
		return nil, fmt.Errorf("the set %s is an app of the project %s, which is rolled back as a whole; use: tend rollback -p PROJECT -n %s", s.Set.Name, ref.Name, ref.Namespace)
	}
	r := &Rollback{Paused: s.Record.Paused, save: func(ctx context.Context, edit func(revision.Log) revision.Log) error {
		return s.Save(ctx, func(r *inventory.Record) { r.Log = edit(r.Log) })
	}}
	r.Subject = "the set " + s.Set.Name
	return r, r.aim(ctx, s.Record.Log, name, inventory.Lease(c, s.Set))
}

// PlanProjectRollback is [PlanRollback] for a project.
func PlanProjectRollback(ctx context.Context, c *conn.Conn, ref record.Ref, name string) (*Rollback, error) {
	s, err := record.OpenExisting(ctx, c, ref)
	if err != nil {
		return nil, err
	} else if s.Record.Deleted {
		return nil, fmt.Errorf("the project %s has been deleted; apply it anew", ref.Name)
	}
	r := &Rollback{Subject: "the project " + ref.Name, Paused: s.Record.Paused, save: func(ctx context.Context, edit func(revision.Log) revision.Log) error {
		return s.Save(ctx, func(r *record.State) { r.Log = edit(r.Log) })
	}}
	return r, r.aim(ctx, s.Record.Log, name, ref.Lease(c))
}

func (r *Rollback) aim(ctx context.Context, log revision.Log, name string, l *lease.Lease) (err error) {
	if r.To, err = log.Target(name); err != nil {
		return fmt.Errorf("%s cannot be rolled back: %w", r.Subject, err)
	}
	r.From, _ = log.Current()
	state, err := l.Peek(ctx)
	r.Synced = state.Holder != nil && !state.Lapsed && state.Holder.Command == applyset.CommandSync
	return err
}

// Pin writes the pin. It needs no lease: a writer keeps the pin that it finds in the record.
func (r *Rollback) Pin(ctx context.Context) (pin *revision.Pin, _ error) {
	now := time.Now()
	err := r.save(ctx, func(log revision.Log) revision.Log {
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

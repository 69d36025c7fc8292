package syncer

// Which files are in force: the newest, or those of the revision that a rollback has pinned.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/revision"
)

// errFetching says that a term has yet to get the files that the record calls for.
var errFetching = errors.New("the files are being fetched")

// fetchCheck is how often such a term looks again, as a fetch that finds nothing new gives no snapshot.
const fetchCheck = 250 * time.Millisecond

func (s *Syncer) takeNext() {
	if snapshot, ok := s.snapshots.Take(); ok {
		s.next = &snapshot
	}
}

// peekAtPin has a source that has yet to give any files follow the pin in the record. The newest
// revision may lack the set's path, and have been rolled back for that.
func (s *Syncer) peekAtPin(ctx context.Context) {
	const patience = 5 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	own, err := inventory.NewConfigMap((*conn.Conn)(s.client), s.config.Set)
	if err != nil {
		return
	}
	defer own.Cache.Close()
	if own.Load(ctx) == nil { // otherwise the first term reports why
		s.config.Source.Pin(revisionOf(own.Record.Pin))
	}
}

func revisionOf(pin *revision.Pin) string {
	if pin == nil {
		return ""
	}
	return pin.Revision
}

// admit has the source follow the pin in the record, and declares the newest files if they do. Until
// then the last ones stay in force, so that drift is still repaired. It fails if there are none.
func (s *Syncer) admit(ctx context.Context) error {
	if err := s.reconciler.ReadRecord(ctx); err != nil {
		return err
	}
	pin := s.reconciler.Record.Pin
	wanted := revisionOf(pin)
	s.config.Source.Pin(wanted)
	if s.takeNext(); !s.admitted && pin == nil && !s.catchUp(ctx) {
		return errFetching
	}
	switch newest := cmp.Or(s.next, &s.current); {
	case newest.Pinned == wanted:
		if !pin.Same(s.pin) {
			s.logPin(pin)
		}
		if s.next != nil || !pin.Same(s.pin) {
			s.declare(*newest, pin)
		}
		s.next, s.admitted = nil, true
	case newest.URLs == nil:
		return fmt.Errorf("the set is pinned to %s, which cannot be fetched, as its files are not from a URL; tend resume lifts the pin", revision.Short(wanted))
	case !s.admitted:
		return errFetching
	}
	return nil
}

// catchUp reports whether a new leader's files are known to be no older than the record's, and otherwise
// has them fetched. A standby may be behind the last leader, and would undo and delete what that has applied.
func (s *Syncer) catchUp(ctx context.Context) bool {
	newest := cmp.Or(s.next, &s.current)
	recorded, _ := s.reconciler.Record.Current()
	if at := recorded.Revision; newest.Poll == 0 || at == "" || at == newest.Revision || slices.Contains(newest.Includes, at) {
		return true
	}
	if s.doubted.IsZero() {
		s.doubted = time.Now()
		s.daemon.Log().Info("the cluster has another revision than this process, so nothing is applied until a fetch has worked")
		s.config.Source.Fetch()
	}
	if !s.config.Source.FetchedSince(s.doubted) {
		return false
	}
	s.config.Source.Refresh(ctx)
	s.takeNext()
	return true
}

func (s *Syncer) logPin(pin *revision.Pin) {
	if pin == nil {
		s.daemon.Log().Info("the pin is lifted")
	} else {
		s.daemon.Log().Info("pinned by a rollback", "revision", pin.Revision)
	}
}

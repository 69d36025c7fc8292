package syncer

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/addonstatus"
	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/lastgood"
	"github.com/kubetend/tend/internal/notify"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/setlog"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/kube"
)

// SlowWrite is how long one object may hold up the repair of others.
const SlowWrite = time.Second

// Config says what a [Syncer] keeps, and how.
type Config struct {
	// Set must be resolved.
	Set    object.Set
	Source source.Source
	// Options are those of each pass. The syncer fills in Health.
	Options changeset.Options
	// DefaultPruneDelay, if set, is for Options without a delay. For a source that is polled, twice its
	// poll takes its place, so that another sync of the repository sees an object arrive before this one deletes it.
	DefaultPruneDelay time.Duration
	// AddonCRD is the CRD of Addons, as YAML.
	AddonCRD []byte
	// Notifier is told the state after each pass. It may be nil.
	Notifier *notify.Notifier
}

// A Syncer is the loop of one set. WatchSource runs beside its other methods, which
// are called one at a time: WaitForSource once, then Prepare and Run for each term.
type Syncer struct {
	config  Config
	client  *kube.Client
	daemon  *daemon.Daemon
	loop    *daemon.Loop
	changes *setlog.Log
	// snapshots has the newest files if they are newer than current.
	snapshots collections.Latest[source.Snapshot]
	current   source.Snapshot
	// next has newer files than current that have yet to be declared, or is nil.
	next *source.Snapshot
	// pin is the one that current has been declared under. admitted says that the record has called for
	// those files at some time of this term.
	pin      *revision.Pin
	admitted bool
	// doubted is when this term found that its files may be older than the record's, or zero.
	doubted time.Time
	good    lastgood.Files
	// reconciler is new for each term, so the prune delay starts again with each.
	reconciler *applyset.Reconciler
}

// New returns a syncer whose log, metrics and events go to d, which others may share.
func New(c *kube.Client, d *daemon.Daemon, config Config) *Syncer {
	return &Syncer{
		config: config, client: c, daemon: d, loop: d.Loop(config.Set.Namespace + "/" + config.Set.Name),
		changes:   setlog.New(d.Log()),
		snapshots: collections.NewLatest[source.Snapshot](),
	}
}

// WatchSource follows the files until ctx ends, also in a standby. announce gets the
// checksum of each snapshot, by which replicas compare their files.
func (s *Syncer) WatchSource(ctx context.Context, announce func(checksum string)) {
	var wg sync.WaitGroup
	defer wg.Wait()
	wg.Go(func() { probe(ctx, s.config.Source.Refresh, s.daemon.Watchdog("the reading of the files")) })
	var sums source.Checksums
	s.config.Source.Watch(ctx, s.daemon.Log(), func(snapshot source.Snapshot) {
		announce(sums.Of(snapshot.Tree))
		s.snapshots.Put(snapshot)
	})
}

// WaitForSource waits for the first snapshot, and reports false if ctx ends first.
func (s *Syncer) WaitForSource(ctx context.Context) bool {
	for waits := 0; ; waits++ {
		select {
		case s.current = <-s.snapshots:
			return true
		case <-ctx.Done():
			return false
		case <-time.After(backoff.Policy{First: time.Second, Longest: 15 * time.Second}.After(waits)):
			s.peekAtPin(ctx)
		}
	}
}

// Prepare makes the reconciler of the next term, and the namespace of the lease.
func (s *Syncer) Prepare(ctx context.Context) error {
	ctx, end := s.loop.Begin(ctx)
	defer end()
	if s.takeNext(); s.next != nil {
		s.current = *s.next
	}
	s.next, s.pin, s.admitted, s.doubted = nil, nil, false, time.Time{}
	options := s.config.Options
	options.Health = s.loop.Watch
	if s.config.DefaultPruneDelay > 0 {
		options.PruneDelay = cmp.Or(options.PruneDelay, 2*s.current.Poll, s.config.DefaultPruneDelay)
	}
	r, err := applyset.New((*conn.Conn)(s.client), s.config.Set, options)
	if err != nil {
		return err
	}
	defer r.Close() // what it reads now is stale by the time that it leads
	s.reconciler = r
	s.good = nil
	s.good.Note(s.current.Tree)
	in := lastgood.InputOf(s.current.Tree)
	in.Revision = s.current.Revision
	s.current.Describe(&in.Origin)
	r.Declare(in)
	ctx, writes := s.daemon.LogWrites(ctx, s.record())
	defer writes.Close() // by the first pass, another replica may lead
	if err = r.EnsureNamespace(ctx); err != nil {
		s.changes.Problems(in.Problems)
	}
	return err
}

// Run runs a pass whenever the files or the objects change, or one is due, until ctx
// ends. The caller holds the lease. passed gets the error of each pass, or nil.
func (s *Syncer) Run(ctx context.Context, passed func(error)) {
	r := s.reconciler
	// The writes of the Addons and the events are not logged, as they are only a view.
	passes, writes := s.daemon.LogWrites(ctx, s.record())
	defer writes.Close()
	defer r.Close()
	s.changes.Interrupted()
	var counts daemon.Counts
	setCounts := func(next daemon.Counts) {
		s.loop.Replace(counts, next)
		counts = next
	}
	defer setCounts(daemon.Counts{})

	status := addonstatus.NewWriter(s.client, s.config.Set, s.config.AddonCRD, s.daemon)
	opening, opened := s.loop.Begin(ctx)
	status.Open(opening)
	opened()
	var wg sync.WaitGroup
	defer wg.Wait()
	wg.Go(func() { status.Run(ctx) })

	r.Follow(ctx)
	s.recall(ctx)
	var failures backoff.Retry
	for {
		report, err := s.pass(passes)
		writes.Settle(report, err == nil && ctx.Err() == nil)
		if ctx.Err() != nil {
			return
		}
		changed, due := r.Changed(), report.Due()
		fetching := errors.Is(err, errFetching)
		if fetching {
			err, due = nil, time.After(fetchCheck)
		}
		switch passed(err); {
		case fetching:
		case err != nil:
			s.changes.Interrupted()
			status.Suspend(s.config.Set)
			failures.Fail(time.Now(), daemon.Backoff())
			changed, due = nil, time.After(time.Until(failures.Until))
		case report.Partial:
			setCounts(counts.WithApplied(report.Added))
			status.Amend(s.config.Set, s.current.Tree, report)
		default:
			failures = backoff.Retry{}
			setCounts(daemon.Count(report))
			s.changes.States(report)
			status.Post(s.config.Set, s.current.Tree, report)
		}
		s.config.Notifier.ObserveTry(notify.StateOf(*r.Record), err, failures.Failures)
		select {
		case <-ctx.Done():
			return
		case snapshot := <-s.snapshots:
			s.next = &snapshot
		case <-changed:
		case <-due:
		}
	}
}

// record is the key of the set's record.
func (s *Syncer) record() object.Key {
	return object.Key{GroupKind: schema.GroupKind{Kind: "ConfigMap"}, Namespace: s.config.Set.Namespace, Name: s.config.Set.Manager()}
}

// pass runs one pass on the newest files, or a repair if that will do, and counts
// and logs its writes.
func (s *Syncer) pass(ctx context.Context) (_ changeset.Report, err error) {
	began := time.Now()
	ctx, end := s.loop.Begin(ctx)
	defer end()
	// An object may have come back to a file without an event, and the prune delay
	// may end before the next rescan.
	if s.reconciler.DeletesLater() {
		s.config.Source.Refresh(ctx)
	}
	if err := s.admit(ctx); err != nil {
		return changeset.Report{}, err
	}
	report, repaired := s.reconciler.Repair(ctx)
	if !repaired {
		report, err = s.reconciler.Pass(ctx)
	}
	s.loop.Passed(time.Since(began), report, err)
	s.changes.Writes(report)
	return report, err
}

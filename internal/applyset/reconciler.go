package applyset

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/applyset/charts"
	"github.com/kubetend/tend/internal/applyset/inputcheck"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/execute"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/store"
)

// A Reconciler makes a cluster match one set of files, pass by pass. It is for one
// goroutine at a time, which holds the set's [inventory.Lease] during a pass.
type Reconciler struct {
	*engine.Engine
	*fileState
}

// fileState is what a set of files keeps between passes, besides what the engine does.
type fileState struct {
	store  *inventory.ConfigMap
	server *execute.Server

	charts *charts.Renderer
	// move is how the paths of the input differ from the recorded ones.
	move origin.Move
	// served has the kinds that the server had at the last discovery. If the last pass
	// found it outdated, it is fetched again as soon as discovery is due.
	served    *conn.Catalog
	discovery backoff.Retry
	outdated  bool
	// recovery is the warning that the record was lost, until a report has had it.
	recovery []changeset.Problem

	// wanted is when each object of another set was last asked for.
	wanted collections.LockedMap[object.Key, time.Time]
	// mentioned has the wants for what only faulty files name.
	mentioned map[object.Key]*step.State

	// recordMendable and recordRetry time the next try after a write of the record was refused.
	recordMendable step.Mendable
	recordRetry    backoff.Retry

	// tally counts what the passes have written for the revision of the input.
	tally changeset.Tally

	// steady is nil unless a [Reconciler.Repair] may stand for the next pass.
	steady *steadyState
	// app is nil for a set alone.
	app *appState
}

// New returns a reconciler that has made no request. Close it after use.
func New(c *conn.Conn, set object.Set, options changeset.Options) (*Reconciler, error) {
	m, err := inventory.NewConfigMap(c, set)
	if err != nil {
		return nil, err
	}
	return newReconciler(m, m.Cluster, options), nil
}

func newReconciler(m *inventory.ConfigMap, members *cluster.Cluster, options changeset.Options) *Reconciler {
	r := &Reconciler{engine.New(&prune.Pruner{Cluster: members}, &m.Record, options), &fileState{store: m, server: &execute.Server{}, charts: charts.New(members, options)}}
	r.Cache.Observe, r.Cache.Health = r.observe, options.Health
	return r
}

// Declare sets what the following passes work towards. [Reconciler.Revise] and
// [Reconciler.Extend] write to its slices.
func (r *Reconciler) Declare(in changeset.Input) {
	in = in.WithRollbackHooks()
	if r.steady = nil; len(in.Origin.Charts) == 0 {
		r.SetInput(in)
	}
	r.charts.Declare(in)
}

// Follow keeps what the reconciler knows of the cluster current, by watch, until
// ctx ends or it is closed.
func (r *Reconciler) Follow(ctx context.Context) { r.Cache.Follow(ctx) }

// Changed is ready when the cluster has changed since the last pass began.
func (r *Reconciler) Changed() <-chan struct{} { return r.Cache.Changed }

// Close ends the watches and the writes in the background, and forgets what was
// read of the cluster. A later pass reads it all anew.
func (r *Reconciler) Close() {
	r.server.Close()
	r.Background.Stop(func(*prune.BackgroundDelete) bool { return true })
	r.Cache.Close()
	r.charts.Forget()
	r.served, r.steady = nil, nil
	// Another writer may create the Jobs anew before the next pass.
	r.LastSeen.Take()
}

// observe notes a change that a watch has delivered.
func (r *Reconciler) observe(q conn.Query, c store.Change) {
	key := object.KeyOf(q.Resource, cmp.Or(c.New, c.Old).Meta)
	r.Touched.Set(key, true)
	switch {
	case q == r.RecordQuery() && c.New == nil:
		r.Paused.Store(false)
	case q == r.RecordQuery():
		record, err := object.Decode(q.Resource, c.New.Object())
		r.Paused.Store(err == nil && record.Paused())
	case object.IsJob(key.GroupKind) && !q.MetadataOnly:
		// Every version is kept, as the store shows a delete before it tells of it.
		r.LastSeen.Set(key, engine.JobEventOf(c))
	}
}

// read brings the record, the catalog and the charts up to date, and resolves the input.
func (r *Reconciler) read(ctx context.Context) error {
	var (
		wg        sync.WaitGroup
		recordErr error
	)
	if r.charts.DefinitionsChanged() {
		r.outdated, r.discovery = true, backoff.Retry{}
	}
	wasPaused := r.Record.Paused
	wg.Go(func() { recordErr = r.store.Load(ctx) })
	// The apps of a project make do with each other's discovery.
	if latest := r.Conn.LatestCatalog(); r.app != nil && latest != nil && (r.served == nil || r.served != latest && r.Desired != nil && r.Desired.Unserved) {
		r.served, r.Desired = latest, nil
	}
	var catalogErr error
	if r.served == nil || (r.outdated || r.Conn.Outdated(r.served)) && r.discovery.Due(time.Now()) {
		catalogErr = r.rediscover(ctx)
	}
	wg.Wait()
	if catalogErr != nil {
		return catalogErr
	} else if recordErr != nil {
		return recordErr
	}
	// Another app drops the run of a Job once this one has it, so that must be in the cluster.
	if r.app != nil && !r.store.Unsaved {
		r.app.Siblings.Recorded(*r.Record)
	}
	// tend delete may have uninstalled the charts meanwhile.
	if wasPaused && !r.Record.Paused {
		r.charts.Forget()
	}
	if r.app != nil {
		r.charts.Abandoned = r.app.Siblings.Abandoned
	}
	if in, changed := r.charts.Render(ctx, r.served, r.Record.Charts); changed {
		r.SetInput(in)
	}
	var err error
	if r.move, err = inputcheck.Vet(r.Engine); err != nil {
		return err
	}
	if r.app != nil {
		r.app.Siblings.Resolve(r.Engine, r.served)
		return nil
	}
	r.Resolve(r.served)
	return r.checkRotations()
}

// checkRotations refuses a name to rotate that nothing has. Whoever mistypes one would otherwise
// take a leaked password for changed.
func (r *Reconciler) checkRotations() error {
	for _, name := range r.Options.RotateSecrets {
		has := func(key object.Key) bool { return name == key.Name || name == key.Namespace+"/"+key.Name }
		// What could not be read may have it.
		if len(r.Input.Problems) == 0 && !slices.ContainsFunc(r.Input.Releases, func(c changeset.Release) bool { return has(c.Key) }) &&
			!slices.ContainsFunc(r.Desired.Objects, func(o *desired.Object) bool { return object.IsSecret(o.Key.GroupKind) && has(o.Key) }) {
			return fmt.Errorf("the set declares no Chart and no Secret named %q, so nothing is written; correct --rotate-secrets", name)
		}
	}
	return nil
}

func (r *Reconciler) rediscover(ctx context.Context) error {
	served, err := r.Conn.Rediscover(ctx)
	if err != nil {
		return err
	}
	r.served, r.Desired = served, nil
	r.discovery.Fail(time.Now(), backoff.ForDiscovery())
	return nil
}

// The commands that a [lease.Claim] on a set may name.
const (
	// CommandSync is a loop that holds the set until it is stopped.
	CommandSync = "sync"
	// CommandApply is a single run.
	CommandApply = "apply"
)

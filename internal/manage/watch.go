package manage

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/wire"
)

const (
	// lookAgain is how often a wait looks at what no watch shows, such as a list that has failed.
	lookAgain = 10 * time.Second
	// settle is how long a wait lets changes gather, so that a rollout of many objects is no busy loop.
	settle = 50 * time.Millisecond
)

// A Watch follows a set that may not exist yet. It only reads, and is for one goroutine.
type Watch struct {
	set *liveSet
	// listedAfter are the versions of the set's record and its project's that the lists of the members are no older than.
	listedAfter [2]wire.Meta
	// Alone has an app go by its own record, for a caller that has seen to its project.
	Alone bool
	// project is the record of the set's project, or projectErr why that cannot be read.
	project    record.Record
	projectErr error
}

// NewWatch returns a watch that has made no request. Close it after use.
func NewWatch(c *conn.Conn, set object.Set) (*Watch, error) {
	m, err := inventory.NewConfigMap(c, set)
	if err != nil {
		return nil, err
	}
	return &Watch{set: &liveSet{Cluster: m.Cluster, Pruner: &prune.Pruner{Cluster: m.Cluster}, ConfigMap: m}}, nil
}

// Close ends the watches.
func (w *Watch) Close() { w.set.Cache.Close() }

// Until calls look whenever the set may have changed, until that has nothing more to wait for, or fails.
func (w *Watch) Until(ctx context.Context, look func() (waiting string, _ error)) error {
	return until(ctx, w.set.Cache, w.load, look)
}

// UntilProject is [Watch.Until] for the record of a project, which need not exist.
func UntilProject(ctx context.Context, c *conn.Conn, ref record.Ref, look func(record.Record) (waiting string, _ error)) error {
	cache := ref.NewCache(c)
	defer cache.Close()
	var r record.Record
	return until(ctx, cache, func(ctx context.Context) (err error) {
		r, err = ref.Load(ctx, cache)
		return err
	}, func() (string, error) { return look(r) })
}

// until outlasts a server that is down, once load has worked.
func until(ctx context.Context, cache *cluster.Cache, load func(context.Context) error, look func() (string, error)) error {
	for last := ""; ; {
		cache.Acknowledge()
		waiting, err := "", load(ctx)
		if err == nil {
			waiting, err = look()
		} else if last != "" {
			waiting, err = err.Error(), nil
		}
		if ctx.Err() != nil && last != "" {
			return &revision.LateError{Waiting: last, Err: ctx.Err()}
		} else if waiting == "" || err != nil {
			return err
		}
		last = waiting
		cache.Follow(ctx)
		select {
		case <-ctx.Done():
		case <-time.After(lookAgain):
		case <-cache.Changed:
			backoff.Policy{First: settle, Longest: settle}.Wait(ctx, 1, nil)
		}
	}
}

// inProject returns the project that the set goes by, and reports whether there is one.
func (w *Watch) inProject() (record.Ref, bool) {
	r := w.set.Record
	return record.ParseRef(r.Project), r.Project != "" && !r.Left && !w.Alone
}

func (w *Watch) load(ctx context.Context) error {
	if err := w.set.Load(ctx); err != nil {
		return err
	}
	if ref, ok := w.inProject(); ok {
		w.set.Pinned = []conn.Query{ref.Query()}
		if w.project, w.projectErr = ref.Load(ctx, w.set.Cache); !apierrors.IsForbidden(w.projectErr) {
			return w.projectErr
		}
	}
	return nil
}

// Applied is [revision.Standing.Applied] for the set as it was last read. An app goes by its project.
func (w *Watch) Applied(name string) (waiting string, _ error) {
	s, own := w.set, w.set.Record
	switch ref, ok := w.inProject(); {
	case !ok, w.projectErr != nil && name == "":
	case w.projectErr != nil:
		return "", fmt.Errorf("only its project knows the revision of the app %s: %w", s.Set.Name, w.projectErr)
	default:
		return w.project.Applied(ref, name, func(app record.App) bool { return app.Set() == s.Set })
	}
	standing := revision.Standing{Subject: fmt.Sprintf("the set %s in the namespace %s", s.Set.Name, s.Set.Namespace), Paused: own.Paused}
	if own.Exists() && !own.Deleted {
		standing.Log = own.WithCurrent(own.Standing())
	}
	return standing.Applied(name)
}

// Snapshot returns the members, as they are no earlier than the record says. The watch of a kind may be
// behind that of the record, and would show an object ready at its last version. So they are listed anew.
func (w *Watch) Snapshot(ctx context.Context) (Snapshot, error) {
	s := w.set
	if records := [...]wire.Meta{s.Record.Meta, w.project.Meta}; w.listedAfter != records {
		w.listedAfter = records
		for q := range s.Cache.Informers {
			if q.Labels == s.Selector {
				s.Cache.Drop(q)
			}
		}
	}
	served, err := s.Conn.Catalog(ctx)
	if err == nil && lacksAny(served, s.Record.Kinds.UnsortedList()) {
		served, err = s.Conn.Rediscover(ctx)
	}
	if err != nil {
		return Snapshot{}, err
	}
	listing := s.List(ctx, served, s.Record.Scope, nil)
	return Snapshot{s, s.Undeclared(listing, nil), listing}, ctx.Err()
}

func lacksAny(served *conn.Catalog, kinds []schema.GroupKind) bool {
	for _, kind := range kinds {
		if _, err := served.Resource(kind.WithVersion("")); err != nil {
			return true
		}
	}
	return false
}

// Last returns a snapshot after [Watch.Until], and reports whether there is one.
func (w *Watch) Last(ctx context.Context) (Snapshot, bool) {
	if !w.set.Record.Exists() {
		return Snapshot{}, false
	}
	s, err := w.Snapshot(ctx)
	return s, err == nil
}

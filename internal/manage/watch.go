package manage

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/object"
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
	// listedAfter is the version of the record that the lists of the members are no older than.
	listedAfter wire.Meta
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

// Until calls look whenever the set may have changed, until that has nothing more to wait for, or
// fails. Once the record has been read, it outlasts a server that is down.
func (w *Watch) Until(ctx context.Context, look func() (waiting string, _ error)) error {
	cache, last := w.set.Cache, ""
	for {
		cache.Acknowledge()
		waiting, err := "", w.set.Load(ctx)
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

// Applied is [revision.Standing.Applied] for the set as it was last read.
func (w *Watch) Applied(name string) (waiting string, _ error) {
	s, record := w.set, w.set.Record
	standing := revision.Standing{Subject: fmt.Sprintf("the set %s in the namespace %s", s.Set.Name, s.Set.Namespace), Paused: record.Paused}
	if record.Exists() && !record.Deleted {
		standing.Pin = record.Pin
		standing.History = append([]revision.Entry{record.Standing()}, record.History[min(1, len(record.History)):]...)
	}
	return standing.Applied(name)
}

// Snapshot returns the members, as they are no earlier than the record says. The watch of a kind may be
// behind that of the record, and would show an object ready at its last version. So they are listed anew.
func (w *Watch) Snapshot(ctx context.Context) (Snapshot, error) {
	s := w.set
	if w.listedAfter != s.Record.Meta {
		w.listedAfter = s.Record.Meta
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

package manage

import (
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/object"
)

// finalizerPatience is how long a command waits for custom resources to be
// finalized, where that holds other deletes. A finalizer may never come off.
const finalizerPatience = 30 * time.Second

// members returns every member that the record knows of, for a command that has
// no files.
func (s *liveSet) members(ctx context.Context) ([]*plan.Member, cluster.Listing, error) {
	served, err := s.Conn.Rediscover(ctx)
	if err != nil {
		return nil, cluster.Listing{}, err
	}
	c := s.List(ctx, served, s.Record.Scope, nil)
	return s.Undeclared(c, nil), c, ctx.Err()
}

// A liveSet is a set as the cluster has it, for the commands that read no files.
type liveSet struct {
	*cluster.Cluster
	*prune.Pruner
	*inventory.ConfigMap
	// noHooks is as in the options, and deleting says that the command is for all members.
	noHooks, deleting bool
	// app is nil for a set alone.
	app *Membership
}

func newLiveSet(c *conn.Conn, set object.Set) (*liveSet, error) {
	m, err := inventory.NewConfigMap(c, set)
	if err != nil {
		return nil, err
	}
	return &liveSet{Cluster: m.Cluster, Pruner: &prune.Pruner{Cluster: m.Cluster, Patience: finalizerPatience}, ConfigMap: m}, nil
}

// openSet returns a set that exists, with its record read.
func openSet(ctx context.Context, c *conn.Conn, set object.Set) (*liveSet, error) {
	s, err := newLiveSet(c, set)
	if err != nil {
		return nil, err
	}
	return s, s.reopen(ctx)
}

// reopen forgets all that was read, and reads the record again.
func (s *liveSet) reopen(ctx context.Context) error {
	s.Cache.Close()
	if err := s.Load(ctx); err != nil {
		return err
	}
	if !s.Record.Exists() {
		return fmt.Errorf("%w %s in the namespace %s; tend status lists the sets, and -n chooses the namespace", ErrNoSet, s.Set.Name, s.Set.Namespace)
	}
	return nil
}

// ErrNoSet says that a set has no record.
var ErrNoSet = errors.New("there is no set")

// errSynced says that a sync loop holds the set.
var errSynced = errors.New("a sync loop holds the set")

// hold runs work under the set's lease, unless a sync loop has that.
func (s *liveSet) hold(ctx context.Context, command string, work func(context.Context, *lease.Term) error) error {
	return inventory.Lease(s.Conn, s.Set).Hold(ctx, lease.Claim{Command: command, Blocked: func(h lease.Holder, alive bool) error {
		if alive && h.Command == applyset.CommandSync {
			return fmt.Errorf("%w: %s", errSynced, h)
		}
		return nil
	}}, work)
}

// pick returns the members that a person has named, in the order of members.
func pick(set object.Set, members []*plan.Member, objects []string) ([]*plan.Member, error) {
	keys, named := make([]object.Key, len(members)), sets.New[object.Key]()
	for i, member := range members {
		keys[i] = member.Key
	}
	for _, obj := range objects {
		key, err := object.ParseKey(obj)
		if err == nil {
			key, err = key.Find(keys, set.Namespace)
		}
		if err != nil {
			return nil, err
		}
		named.Insert(key)
	}
	return collections.Filter(members, func(candidate *plan.Member) bool { return named.Has(candidate.Key) }), nil
}

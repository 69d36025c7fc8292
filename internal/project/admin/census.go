package admin

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/applyset/siblings"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/project/record"
)

// A census is what all apps of a project have in the cluster, less what a command has since deleted or,
// in a preview, would have. It is safe for concurrent use.
type census struct {
	record   object.Key
	warnings []changeset.Problem

	mu   sync.Mutex
	apps map[object.Set]*holding
	// released are what the retired apps have left behind.
	released []object.Node
	// changes counts what has gone.
	changes int
}

// A holding is the part of one app.
type holding struct {
	record.App
	// leaving says that all of it is to go, now or once that is confirmed.
	leaving bool
	members []*plan.Member
	// known are what only its record tells of: what is released or missing, or of a kind that cannot be listed.
	known []object.Node
}

// takeCensus lists each kind once for all apps, with the caller's own rights.
func (p *project) takeCensus(ctx context.Context) (*census, error) {
	served, err := p.Conn.Rediscover(ctx)
	if err != nil {
		return nil, err
	}
	hub := cluster.NewHub(ctx, p.Conn, cluster.HubOptions{})
	defer hub.Close()
	c, anywhere := &census{record: p.Key(), apps: map[object.Set]*holding{}}, cluster.NewScope(object.Set{Namespace: p.Namespace})
	for _, r := range p.records {
		anywhere.Kinds.Insert(r.Kinds.UnsortedList()...)
		anywhere.Namespaces.Insert(r.Namespaces.UnsortedList()...)
	}
	apps := p.store.Record.Apps
	holdings, warnings := make([]*holding, len(apps)), make([][]changeset.Problem, len(apps))
	parallel.Requests(len(apps), func(i int) {
		r, exists := p.records[apps[i].Set()]
		if _, ours := p.recordOf(apps[i]); !ours && apps[i].Left {
			return
		}
		if holdings[i] = (&holding{App: apps[i], leaving: apps[i].Left || r.Deleted}); !exists {
			return
		}
		if r.Damage != nil {
			r.Scope = anywhere.Union(cluster.NewScope(r.Set))
		}
		warnings[i] = holdings[i].list(ctx, p.Conn, hub, served, r)
	})
	for i, h := range holdings {
		if c.warnings = append(c.warnings, warnings[i]...); h != nil {
			c.apps[h.Set()] = h
		}
	}
	return c, ctx.Err()
}

// list fills in the holding, and returns a warning for what it may have missed. The lists stay in the hub, for other apps.
func (h *holding) list(ctx context.Context, c *conn.Conn, hub *cluster.Hub, served *conn.Catalog, r inventory.SetRecord) (warnings []changeset.Problem) {
	members := &prune.Pruner{Cluster: cluster.New(c, h.Set())}
	hub.Join(members.Cluster, false)
	listing := members.List(ctx, served, r.Scope, nil)
	h.members = members.Undeclared(listing, nil)
	texts := slices.Clone(r.Released)
	for _, missing := range r.Missing {
		texts = append(texts, missing.Object)
	}
	for _, text := range texts {
		key, _ := object.ParseKey(text)
		h.known = append(h.known, object.Node{Key: key})
	}
	for kind := range listing.Unknown {
		for namespace := range r.Namespaces {
			h.known = append(h.known, object.Node{Key: object.Key{GroupKind: kind, Namespace: namespace}, Unnamed: true})
		}
	}
	if r.Damage != nil {
		warnings = append(warnings, changeset.Problem{Err: r.Damage})
	}
	for _, w := range listing.Warnings(r.Scope) {
		warnings = append(warnings, changeset.Problem{Err: fmt.Errorf("the app %s: %w", h.Name, w.Err)})
	}
	return warnings
}

// others is [prune.Pruner.Others] for an app.
func (c *census) others(of record.App, members []*plan.Member) []object.Node {
	c.mu.Lock()
	defer c.mu.Unlock()
	concerns, nodes := siblings.ConcernOf(members), []object.Node{{Key: c.record}}
	for _, n := range c.released {
		n.Unnamed = n.Unnamed || of.Account() != ""
		nodes = append(nodes, n)
	}
	for set, h := range c.apps {
		if set == of.Set() {
			continue
		}
		add := func(n object.Node) {
			if n.Unnamed = n.Unnamed || siblings.Hides(of.Account(), h.Account()); concerns(n) {
				nodes = append(nodes, n)
			}
		}
		own := object.Node{Key: set.RecordKey()}
		if !h.leaving || h.hasObjects() {
			own.ActsAs = object.AccountOf(h.Account())
		}
		add(own)
		for _, n := range h.known {
			add(n)
		}
		for _, m := range h.members {
			if !m.Terminating {
				add(m.Node)
			}
		}
	}
	// The gate names the first that it meets.
	slices.SortFunc(nodes, func(a, b object.Node) int { return a.Compare(b.Key) })
	return nodes
}

func (h *holding) hasObjects() bool {
	return slices.ContainsFunc(h.members, func(m *plan.Member) bool { return !m.Terminating || awaitsController(m) })
}

func awaitsController(m *plan.Member) bool { return m.Class == gate.Custom && m.Finalizers }

// finalizing returns the custom resources of the other leaving apps that a controller has yet to finalize.
func (c *census) finalizing(of record.App) (members []*plan.Member) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for set, h := range c.apps {
		if set != of.Set() && h.leaving {
			members = append(members, collections.Filter(h.members, awaitsController)...)
		}
	}
	return members
}

// take updates an app's members by the results of its removals, or by what those are planned to be.
func (c *census) take(set object.Set, removals []*plan.Removal) {
	c.mu.Lock()
	defer c.mu.Unlock()
	h, byID := c.apps[set], make(map[types.UID]*plan.Removal, len(removals))
	for _, r := range removals {
		byID[r.ID] = r
	}
	var kept []*plan.Member
	for _, m := range h.members {
		switch r := byID[m.ID]; {
		case r == nil:
			kept = append(kept, m)
		case r.Status == plan.ToDelete || r.Status == plan.Gone:
			c.changes++
		case r.Status == plan.ToRelease || r.Status == plan.Lost:
			h.known = append(h.known, m.Node)
			c.changes++
		default:
			if kept = append(kept, r.Member); r.Terminating != m.Terminating {
				c.changes++
			}
		}
	}
	h.members = kept
}

// retire says that an app's record is gone. What it has released goes on needing what it does.
func (c *census) retire(set object.Set) {
	c.mu.Lock()
	defer c.mu.Unlock()
	h := c.apps[set]
	for _, m := range h.members {
		if !m.Terminating {
			c.released = append(c.released, m.Node)
		}
	}
	c.released = append(c.released, h.known...)
	delete(c.apps, set)
	c.changes++
}

// remains reports whether an app that is leaving still has objects.
func (c *census) remains(set object.Set) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	h := c.apps[set]
	return h != nil && h.leaving && h.hasObjects()
}

func (c *census) progress() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.changes
}

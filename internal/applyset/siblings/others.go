package siblings

import (
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/store"
)

// The objects of other apps, which a delete must not harm.

// nodeCache has what the gate needs of each live object, for as long as that is the same item.
type nodeCache struct {
	mu    sync.Mutex
	nodes collections.Recent[*store.Item, object.Node]
}

// Others is for [prune.Pruner.Others]. It returns what other apps have, and what they are about to create.
func (v *View) Others(members []*plan.Member) []object.Node {
	x, concerns := v.index, ConcernOf(members)
	// hidden is by the label of each other app.
	nodes, hidden := []object.Node{{Key: x.record}}, map[string]bool{}
	add := func(label string, n object.Node) {
		if n.Unnamed = hidden[label]; concerns(n) {
			nodes = append(nodes, n)
		}
	}
	x.mu.Lock()
	x.holders[v] = append(x.holders[v], concerns)
	for label, other := range x.apps {
		hidden[label] = Hides(v.app.Account, other.Account)
		if add(label, object.Node{Key: other.Set.RecordKey(), ActsAs: object.AccountOf(other.Account)}); other == v.app {
			delete(hidden, label)
			continue
		}
		for _, c := range other.claims {
			if c.node == nil {
				if c.node = (&object.Node{Key: c.Key}); c.Fault == nil {
					c.node.Workload = quirks.WorkloadOf(c.Key, c.Tree())
				}
			}
			add(label, *c.node)
		}
	}
	x.mu.Unlock()

	x.nodes.mu.Lock()
	defer x.nodes.mu.Unlock()
	x.nodes.nodes.Age()
	for resource, item := range x.hub.Labelled() {
		node := x.nodes.nodes.Get(item, func() object.Node {
			tree, _ := fields.Decode(item.Object().Data) // one that cannot be decoded still has its key
			return quirks.NodeOf(object.KeyOf(resource, item.Meta), tree)
		})
		label := item.Labels.Get(object.LabelPartOf)
		if _, sibling := hidden[label]; sibling {
			add(label, node)
		}
	}
	return collections.Filter(nodes, concerns)
}

// Hides reports whether the reports of an app must not name the objects of another, given the users that they act as.
func Hides(account, other string) bool { return account != "" && account != other }

// ConcernOf returns a test for the objects that may have a bearing on the deletes of some members. It
// spares the gate most of a large project.
func ConcernOf(members []*plan.Member) func(object.Node) bool {
	keys, kinds, namespaces := sets.New[object.Key](), sets.New[schema.GroupKind](), sets.New[string]()
	access := false
	for _, m := range members {
		keys.Insert(m.Key)
		access = access || quirks.GrantsAccess(m.GroupKind)
		if kinds.Insert(m.Defines); gate.Usable(m.GroupKind) {
			namespaces.Insert(m.Namespace)
		}
	}
	return func(n object.Node) bool {
		return len(n.Owners) > 0 || keys.Has(object.NamespaceKey(n.Namespace)) || keys.Has(n.BoundTo) || kinds.Has(n.GroupKind) ||
			access && (n.Binding != nil || n.ActsAs != object.Key{}) ||
			namespaces.Has(n.Namespace) && (n.Workload != nil || len(n.Secret.Credentials) > 0)
	}
}

package prune

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// A Pruner finds the members that have left a set, and removes them.
type Pruner struct {
	*cluster.Cluster
	// Candidates are the members that the last listing found undeclared.
	Candidates map[types.UID]*plan.Member
	// knownReleased are the released objects as they were last read.
	knownReleased map[string]object.Node
	// Others is nil for a set alone. It returns the objects of a project's other apps that some
	// members must not be deleted from under. Any goroutine may call it.
	Others func(members []*plan.Member) []object.Node
	// Background is nil unless slow deletes go on in the background.
	Background *BackgroundDeletes
	// Patience is how long [Pruner.Remove] waits for finalizers that hold other deletes.
	Patience time.Duration
}

// Undeclared returns the members that are not among the declared keys, in the
// order of deleting.
func (p *Pruner) Undeclared(listing cluster.Listing, declared map[object.Key]*desired.Object) []*plan.Member {
	found := map[types.UID]*plan.Member{}
	for resource, item := range p.Labelled(listing) {
		key := object.KeyOf(resource, item.Meta)
		if declared[key] != nil {
			continue
		}
		id := object.Identity(key, item.UID)
		if known := p.Candidates[id]; known != nil && known.Version == item.ResourceVersion && known.Key == key {
			found[id] = known
		} else if o, err := object.Decode(resource, item.Object()); err == nil && p.Set.Owns(o) {
			found[id] = plan.MemberOf(o)
		}
	}
	p.Candidates = found
	return slices.SortedFunc(maps.Values(found), func(a, b *plan.Member) int {
		return cmp.Or(cmp.Compare(quirks.StageOf(b.GroupKind), quirks.StageOf(a.GroupKind)), a.Compare(b.Key))
	})
}

// Decode returns a member's object as the cache has it.
func (p *Pruner) Decode(m *plan.Member) (*object.Live, error) {
	item := p.InformerOf(m.Resource, m.Namespace).Get(m.Namespace, m.Name)
	if item == nil {
		return nil, apierr.ErrChanged
	}
	return object.Decode(m.Resource, item.Object())
}

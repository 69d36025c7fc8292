package prune

import (
	"context"
	"fmt"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/wire"
)

// release has an object leave the set, in the way that the gate has chosen.
func (p *Pruner) release(ctx context.Context, r *plan.Removal) error {
	send := p.unmark
	switch r.Decision.Action {
	case gate.Withdraw:
		send = p.withdraw
	case gate.HandOver:
		send = p.handOver
	}
	raw, err := send(ctx, r.Member)
	if err != nil {
		return err
	}
	if informer := p.InformerOf(r.Resource, r.Namespace); informer != nil {
		informer.Wrote(raw)
	}
	r.Status, r.Message, r.Released = plan.Lost, r.ReleasedMessage(), true
	return nil
}

// unmark takes our marks off an object.
func (p *Pruner) unmark(ctx context.Context, m *plan.Member) (wire.Object, error) {
	meta := fields.Tree{
		"labels":      fields.Tree{object.LabelPartOf: nil},
		"annotations": fields.Tree{object.AnnotationID: nil, object.AnnotationSource: nil, object.AnnotationHash: nil},
	}
	if p.Set.Parent != nil {
		meta["ownerReferences"] = p.Set.Parent.Among(m.References, false)
		fields.Map(meta, "annotations")[object.AnnotationReleased] = p.Set.ReleaseOf(m.Key)
	}
	return p.Merge(ctx, m.Address(), m.Version, fields.Tree{"metadata": meta})
}

// withdraw sends the [write.Withdrawal] to exactly the member's version.
func (p *Pruner) withdraw(ctx context.Context, m *plan.Member) (wire.Object, error) {
	at, version := m.Address(), m.Version
	live, err := p.Fetch(ctx, at)
	if err != nil {
		return wire.Object{}, err
	} else if live == nil || live.ResourceVersion != version {
		return wire.Object{}, apierrors.NewConflict(at.Resource.GroupResource(), at.Name, apierr.ErrChanged)
	}
	u := write.Withdrawal(live, p.Set)
	if u.ManagedFields.Edited() {
		entries, err := u.ManagedFields.Entries()
		if err != nil {
			return wire.Object{}, err
		}
		raw, err := p.Merge(ctx, at, version, fields.Tree{"metadata": fields.Tree{"managedFields": entries}})
		if err != nil {
			return raw, err
		}
		version = raw.ResourceVersion
	}
	raw, err := p.Apply(ctx, at, u.Object, cluster.Preconditions{UID: m.UID, Version: version}, false)
	if apierr.IsInvalid(err) {
		err = fmt.Errorf("it is not valid without the set's fields (%s); the label %s: %s releases it with them", apierr.ServerText(m.GroupKind, err), object.LabelPrune, object.PruneNever)
	}
	return raw, err
}

// handOver gives a member to the set that wants it. It writes as that set's
// field manager, since that is how messages name the owner of an object.
func (p *Pruner) handOver(ctx context.Context, m *plan.Member) (wire.Object, error) {
	to := m.Want.Set
	patch := cluster.Preconditions{Version: m.Version}.On(fields.Tree{"metadata": fields.Tree{"labels": fields.Tree{object.LabelPartOf: to.Label()}}})
	return p.Conn.Patch(ctx, m.Address(), types.MergePatchType, fields.Encode(patch), conn.WriteOptions{Manager: to.Manager()})
}

// LookUpReleased reads the released objects, which still need their Namespaces and CRDs. It
// returns them without those that are surely gone.
func (p *Pruner) LookUpReleased(ctx context.Context, served desired.Catalog, released []string) []string {
	found, gone := make([]*object.Live, len(released)), make([]bool, len(released))
	parallel.Requests(len(released), func(i int) {
		key, _ := object.ParseKey(released[i])
		if resource, err := served.Resource(key.WithVersion("")); err == nil {
			found[i], err = p.Fetch(ctx, object.Ref{Resource: resource, Namespace: key.Namespace, Name: key.Name})
			gone[i] = err == nil && found[i] == nil
		}
	})
	var still []string
	known := map[string]object.Node{}
	for i, text := range released {
		if gone[i] {
			continue
		}
		if still = append(still, text); found[i] != nil {
			known[text] = quirks.NodeOf(found[i].Key, found[i].Tree)
		} else if d, ok := p.knownReleased[text]; ok {
			known[text] = d
		}
	}
	p.knownReleased = known
	return still
}

// Bystanders returns what stays without being a member: the released objects, the set's record,
// and what other apps have.
func (p *Pruner) Bystanders(released []string) (nodes []object.Node) {
	for _, text := range released {
		node := p.knownReleased[text]
		node.Key, _ = object.ParseKey(text)
		nodes = append(nodes, node)
	}
	if p.Others != nil && len(p.Candidates) > 0 {
		nodes = append(nodes, p.Others(slices.Collect(maps.Values(p.Candidates)))...)
	}
	return append(nodes, object.Node{Key: p.Set.RecordKey()})
}

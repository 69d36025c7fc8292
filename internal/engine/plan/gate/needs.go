package gate

// What must not be deleted from under the objects that stay.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
)

// Usable reports whether pods can use an object of that kind.
func Usable(kind schema.GroupKind) bool {
	return kind.Group == "" && (kind.Kind == "ConfigMap" || kind.Kind == "Secret" || kind.Kind == "ServiceAccount")
}

// needs indexes the deletes that can still be held by what an object may need.
type needs struct {
	Input
	findings Findings
	graph    ownerGraph

	byUID map[types.UID]item
	byKey map[object.Key]item
	crds  map[schema.GroupKind]item
	// usable and pods are by namespace.
	usable      map[string][]item
	pods        map[string][]Pod
	podsByOwner map[types.UID][]Pod
}

// protect holds each delete that would harm an object that stays. What is held
// stays too, and so is protected in turn.
func (in Input) protect(items []item, findings Findings) {
	n := in.index(items, findings)
	if len(n.byUID) == 0 {
		return
	}
	for _, o := range in.Staying {
		n.spare(o, true)
	}
	for _, data := range findings.Data {
		if data.Never {
			n.spareOwners(data.Node, false, true)
		}
	}
	for _, r := range items {
		if !r.Tombstone && r.Action != Delete && r.Action != Await {
			n.spare(r.Node, false)
		}
	}
	for _, r := range items {
		if r.GroupKind == namespaceKey("").GroupKind && len(in.UnknownKinds) > 0 || slices.Contains(in.UnknownKinds, r.Defines) {
			n.keep(r, changeset.HoldNeeded, "objects of the set that cannot be read may need it", false)
		}
	}
	n.spareAccess(items)
	n.spareControllers(items)
}

func namespaceKey(name string) object.Key {
	return object.Key{GroupKind: schema.GroupKind{Kind: "Namespace"}, Name: name}
}

func (in Input) index(items []item, findings Findings) needs {
	n := needs{
		Input: in, findings: findings, graph: in.ownerGraph(findings),
		byUID: map[types.UID]item{}, byKey: map[object.Key]item{}, crds: map[schema.GroupKind]item{},
		usable: map[string][]item{}, pods: map[string][]Pod{}, podsByOwner: map[types.UID][]Pod{},
	}
	for _, r := range items {
		if r.Tombstone || r.Action != Delete && !r.Hold.Liftable() {
			continue
		}
		n.byUID[r.UID], n.byKey[r.Key] = r, r
		if !r.Defines.Empty() {
			n.crds[r.Defines] = r
		} else if Usable(r.GroupKind) {
			n.usable[r.Namespace] = append(n.usable[r.Namespace], r)
		}
	}
	for _, pod := range findings.Pods {
		n.pods[pod.Namespace] = append(n.pods[pod.Namespace], pod)
		for uid := range n.graph.above(pod.Owners, true) {
			n.podsByOwner[uid] = append(n.podsByOwner[uid], pod)
		}
	}
	return n
}

func (in Input) ownerGraph(findings Findings) ownerGraph {
	graph := ownerGraph{}
	add := func(o object.Node) {
		if len(o.Owners) > 0 {
			graph[o.UID] = o.Owners
		}
	}
	for _, o := range findings.Owners {
		add(o)
	}
	for _, o := range in.Staying {
		add(o)
	}
	for i := range in.Candidates {
		add(in.Candidates[i].Node)
	}
	return graph
}

// keep holds a delete, if r is one. What is held already gets the new reason only
// if that is the lasting one, which sure says.
func (n needs) keep(r item, h changeset.Hold, reason string, sure bool) {
	if r.Decision != nil && (r.Action == Delete || sure && r.Hold.Liftable()) {
		r.keep(h, reason)
		n.spare(r.Node, sure)
	}
}

// spare holds what o would go with, and what it uses. sure says that o stays
// whatever is confirmed.
func (n needs) spare(o object.Node, sure bool) {
	for _, r := range [...]item{n.byKey[namespaceKey(o.Namespace)], n.crds[o.GroupKind], n.byKey[o.BoundTo]} {
		if r.Decision != nil {
			n.keep(r, changeset.HoldNeeded, neededBy(o), sure)
		}
	}
	n.spareOwners(o, true, sure)
	if n.Purpose != Replace && len(n.usable[o.Namespace]) > 0 {
		n.spareUsed(o)
	}
}

func neededBy(o object.Node) string { return o.Title() + " stays, and needs it" }

func (n needs) spareOwners(o object.Node, throughPods, sure bool) {
	if n.Orphans {
		return
	}
	for uid := range n.graph.above(o.Owners, throughPods) {
		n.keep(n.byUID[uid], changeset.HoldNeeded, neededBy(o), sure)
	}
}

// spareUsed holds what the pod spec of o names, and what its pods do.
func (n needs) spareUsed(o object.Node) {
	if w := o.Workload; w != nil {
		for _, key := range w.Uses {
			n.keep(n.byKey[key], changeset.HoldInUse, o.Title()+" still names it", false)
		}
	}
	if reason := n.unseenUse(o); reason != "" {
		for _, r := range n.usable[o.Namespace] {
			n.keep(r, changeset.HoldInUse, reason, false)
		}
	}
	for _, pod := range n.podsOf(o) {
		for _, key := range pod.Uses {
			n.keep(n.byKey[key], changeset.HoldInUse, "it goes when the pods of "+o.Title()+" no longer use it", false)
		}
	}
}

// unseenUse says why pods of o that were not seen may use a candidate, or returns "". A workload's status
// is behind its pods, so it stands in for them only where they may not be listed at all.
func (n needs) unseenUse(o object.Node) string {
	switch {
	case n.findings.PodsPending.Has(o.Namespace):
		return "it goes when the pods of its namespace can be listed again, as some may use it"
	case o.Workload != nil && o.Workload.Rolling && n.findings.PodsUnseen.Has(o.Namespace):
		return fmt.Sprintf("it goes when the rollout of %s has finished, as old pods may use it and pods cannot be listed", o.Title())
	}
	return ""
}

// podsOf goes by owner references and by the selector, as a custom resource may
// have no selector, and the owners between may not be readable.
func (n needs) podsOf(o object.Node) []Pod {
	pods := slices.Clone(n.podsByOwner[o.UID])
	if w := o.Workload; w != nil && w.Selector != nil {
		for _, pod := range n.pods[o.Namespace] {
			if w.Selector.Matches(pod.Labels) {
				pods = append(pods, pod)
			}
		}
	}
	return pods
}

// spareControllers holds the workloads that leave with a custom resource which a
// controller has yet to finalize, and all that they may need for that.
func (n needs) spareControllers(items []item) {
	goes := func(r item) bool { return r.Action == Delete && !r.Named && !r.Tombstone }
	// The hold that ends by itself is the one to show, so all get it before any is spared.
	var held []item
	for _, f := range n.finalizations(items) {
		if !slices.ContainsFunc(items, func(r item) bool {
			return r.Class == Controller && !r.Tombstone && (goes(r) || r.Hold == changeset.HoldFinalizing) && f.includes(r)
		}) {
			continue
		}
		reason := fmt.Sprintf("it goes when %s is gone, whose controller may need it for its finalizers", f.resource.Title())
		for _, r := range items {
			if goes(r) && (r.Class == Controller || r.Class == Support) && f.includes(r) {
				r.keep(changeset.HoldFinalizing, reason)
				held = append(held, r)
			}
		}
	}
	for _, r := range held {
		n.spare(r.Node, false)
	}
}

// A finalization says among which candidates the controller of a resource may be.
type finalization struct {
	resource *Candidate
	// namespace is empty for all.
	namespace string
	// until is when the last of them left. What left later is unrelated, and must
	// not wait for a finalizer that may be stuck for good.
	until int
}

func (f finalization) includes(r item) bool {
	return r.left() <= f.until && (f.namespace == "" || r.Namespace == "" || r.Namespace == f.namespace)
}

// finalizations returns the widest finalization of each namespace. A resource that
// is terminating may need what had left by its delete. One that is terminating or
// held may need what had left by the time that its CRD or a role for its group did,
// as those leave with an operator.
func (in Input) finalizations(items []item) []finalization {
	operatorLeft := map[string]int{}
	for _, r := range items {
		for _, group := range append([]string{r.Defines.Group}, r.Grants...) {
			operatorLeft[group] = max(operatorLeft[group], r.left())
		}
	}
	widest := map[string]finalization{}
	add := func(f finalization) {
		if f.until > widest[f.namespace].until {
			widest[f.namespace] = f
		}
	}
	for _, r := range items {
		if r.Class != Custom || !r.Finalizers || r.Action != Await && r.Action != Keep {
			continue
		}
		add(finalization{resource: r.Candidate, until: operatorLeft[r.Group]})
		if r.Action == Await {
			f := finalization{resource: r.Candidate, until: r.left()}
			if in.Purpose == LeftParent {
				f.namespace = r.Namespace
			}
			add(f)
		}
	}
	return slices.SortedFunc(maps.Values(widest), func(a, b finalization) int { return cmp.Compare(a.namespace, b.namespace) })
}

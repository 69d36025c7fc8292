package lookup

// Looking up what goes with a prune candidate and what uses it, which only a pending
// delete is worth the requests for.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/quirks"
)

// A finder gathers the findings for some candidates.
type finder struct {
	conn *conn.Conn
	// scopes are the candidates' namespaces, and "" if one is cluster-scoped.
	scopes sets.Set[string]
	// known are the objects whose owners the gate knows, or that were looked for.
	known sets.Set[types.UID]
	gate.Findings
	// transient says that a list failed for another reason than a missing right.
	transient bool
}

// A Request says for which deletes the findings are wanted.
type Request struct {
	// Scopes are the candidates' namespaces, and "" if one is cluster-scoped.
	Scopes sets.Set[string]
	// Usable are the candidates that pods may use.
	Usable sets.Set[object.Key]
	// Custom says that a candidate is a custom resource, and Orphans that the deletes
	// leave what the candidates own.
	Custom, Orphans bool
	// Members are all objects of the set, and Staying those that are not to go.
	Members, Staying []object.Node
}

// Find returns the findings, and whether another try may well find more.
func Find(ctx context.Context, c *conn.Conn, r Request) (_ gate.Findings, transient bool) {
	f := newFinder(c, r.Scopes)
	for _, member := range r.Members {
		f.known.Insert(member.UID)
	}
	if !r.Orphans {
		f.findData(ctx)
		var owned []object.Node
		for _, data := range f.Data {
			owned = append(owned, data.Node)
		}
		if f.findOwners(ctx, owned, true); r.Custom {
			f.findOwners(ctx, f.findPasswords(ctx), false)
		}
	}
	f.findOwners(ctx, append(f.findPods(ctx, r.Usable, r.Members), r.Staying...), false)
	return f.Findings, f.transient
}

func newFinder(c *conn.Conn, scopes sets.Set[string]) *finder {
	return &finder{conn: c, scopes: scopes, known: sets.New[types.UID](), Findings: gate.Findings{Unseen: map[string]string{}, PodsUnseen: sets.New[string](), PodsPending: sets.New[string]()}}
}

// findData lists the kinds that hold data. Only the claims have to be readable: the
// edit role shows few of the others, and their owners are seldom an editor's.
func (f *finder) findData(ctx context.Context) {
	claims := object.CoreResource("persistentvolumeclaims", object.KindClaim, true)
	queries := []conn.Query{{Resource: claims, MetadataOnly: true}}
	served, err := f.conn.Catalog(ctx)
	if err != nil {
		for scope := range f.scopes {
			f.missed(scope, "the kinds of the cluster", err)
		}
	} else {
		for _, k := range quirks.DataKinds() {
			if r, err := served.Resource(schema.ParseGroupKind(k.Kind).WithVersion("")); err == nil && k.Kind != object.KindClaim && !k.Unlisted {
				queries = append(queries, conn.Query{Resource: r, MetadataOnly: k.Applies == nil})
			}
		}
	}

	found, errs := make([][]gate.Data, len(queries)), make([]map[string]error, len(queries))
	parallel.Requests(len(queries), func(i int) {
		errs[i] = List(ctx, f.conn, queries[i], f.scopes, func(o *object.Live) {
			switch {
			case o.Terminating():
			case len(o.OwnerReferences) > 0:
				label := quirks.PruneLabel(o.Labels, o.Annotations)
				if label == object.PruneNever || label != object.PruneAlways && quirks.DataLoss(o.Key.GroupKind, o.Tree) != "" {
					found[i] = append(found[i], gate.Data{Node: quirks.NodeOf(o.Key, o.Tree), Never: label == object.PruneNever})
				}
			case o.Resource == claims:
				f.Claims = append(f.Claims, gate.Claim{Node: quirks.NodeOf(o.Key, o.Tree), Release: deployers.HelmRelease(o.Labels), Chart: o.Annotations[object.AnnotationChart]})
			}
		})
	})
	for i, q := range queries {
		for _, data := range found[i] {
			f.Data, f.Owners = append(f.Data, data), append(f.Owners, data.Node)
			f.known.Insert(data.UID)
		}
		if q.Resource == claims {
			f.ClaimsUnseen = sets.New[string]()
		}
		for scope, err := range errs[i] {
			if q.Resource == claims && apierrors.IsForbidden(err) {
				f.ClaimsUnseen.Insert(scope)
			}
			if q.Resource == claims || !apierrors.IsForbidden(err) {
				f.missed(scope, q.Resource.GroupResource().String(), err)
			}
		}
	}
}

// findPods finds the pods that use one of some objects, where a member may have pods.
func (f *finder) findPods(ctx context.Context, usable sets.Set[object.Key], members []object.Node) (pods []object.Node) {
	inUse, running := sets.New[string](), sets.New[string]()
	for key := range usable {
		inUse.Insert(key.Namespace)
	}
	for _, member := range members {
		if member.Workload != nil || !quirks.IsBuiltIn(member.GroupKind) {
			running.Insert(member.Namespace)
		}
	}
	q := conn.Query{Resource: object.CoreResource("pods", "Pod", true), Fields: "status.phase!=Succeeded,status.phase!=Failed"}
	for namespace, err := range List(ctx, f.conn, q, inUse.Intersection(running).Delete(""), func(o *object.Live) {
		if pod := quirks.NodeOf(o.Key, o.Tree); usable.HasAny(pod.Workload.Uses...) {
			f.Pods = append(f.Pods, gate.Pod{Namespace: o.Namespace, Owners: pod.Owners, Labels: o.Labels, Uses: pod.Workload.Uses})
			pods = append(pods, pod)
		}
	}) {
		if f.PodsUnseen.Insert(namespace); !apierrors.IsForbidden(err) {
			f.PodsPending.Insert(namespace)
			f.transient = true
		}
	}
	return pods
}

// findOwners follows owner references upwards, with one list for each kind on each
// level. vital says that the objects hold data, so that a gap in a chain counts.
func (f *finder) findOwners(ctx context.Context, level []object.Node, vital bool) {
	for len(level) > 0 {
		wanted, scopes := sets.New[types.UID](), map[schema.GroupKind]sets.Set[string]{}
		for _, o := range level {
			for _, owner := range o.Owners {
				if f.known.Has(owner.UID) || owner.IsPod() || !f.scopes.HasAny(o.Namespace, "") {
					continue
				}
				wanted.Insert(owner.UID)
				if scopes[owner.GroupKind] == nil {
					scopes[owner.GroupKind] = sets.New[string]()
				}
				scopes[owner.GroupKind].Insert(o.Namespace)
			}
		}
		below := level
		f.known, level = f.known.Union(wanted), nil
		for kind, namespaces := range scopes {
			name, errs := f.listOwners(ctx, kind, namespaces, func(o *object.Live) {
				if wanted.Has(o.UID) {
					level = append(level, quirks.NodeOf(o.Key, o.Tree))
				}
			})
			for scope, err := range errs {
				if vital && apierr.IsRBACDenial(err) {
					f.recordGaps(below, kind, scope, name)
				} else if vital {
					f.missed(scope, name, err)
				}
			}
		}
		f.Owners = append(f.Owners, level...)
	}
	slices.SortFunc(f.Gaps, func(a, b gate.Gap) int { return a.Owner.Compare(b.Owner) })
	f.Gaps = slices.Compact(f.Gaps)
}

// recordGaps records the owners of some objects that are of a kind which may not be listed in a scope.
func (f *finder) recordGaps(objects []object.Node, kind schema.GroupKind, scope, resource string) {
	for _, o := range objects {
		for _, owner := range o.Owners {
			if owner.GroupKind == kind && (scope == "" || scope == o.Namespace) {
				key := object.Key{GroupKind: kind, Namespace: scope, Name: owner.Name}
				f.Gaps = append(f.Gaps, gate.Gap{Owner: key, Custom: !quirks.IsBuiltIn(kind), Why: missingRight(resource, scope)})
			}
		}
	}
}

// listOwners is [List] for a kind that objects in some namespaces name as
// their owner's. It also returns the name by which a role knows the kind.
func (f *finder) listOwners(ctx context.Context, kind schema.GroupKind, namespaces sets.Set[string], each func(*object.Live)) (string, map[string]error) {
	resource, err := f.conn.Resolve(ctx, kind.WithVersion(""))
	if err != nil {
		errs := map[string]error{}
		for namespace := range namespaces {
			if !errors.Is(err, apierr.ErrNotServed) {
				errs[namespace] = err
			}
		}
		return kind.String(), errs
	}
	if !resource.Namespaced {
		// Only a cluster-scoped candidate can be above a cluster-scoped owner.
		namespaces = f.scopes
	}
	return resource.GroupResource().String(), List(ctx, f.conn, conn.Query{Resource: resource, MetadataOnly: true}, namespaces, each)
}

// missed records that data in a scope may have been missed, as something could not be listed.
func (f *finder) missed(scope, what string, err error) {
	why := missingRight(what, scope)
	if !apierr.IsRBACDenial(err) {
		why, f.transient = fmt.Sprintf("%s cannot be listed %s: %v", what, inScope(scope), err), true
	}
	f.Unseen[scope] = cmp.Or(f.Unseen[scope], why)
}

func missingRight(resource, scope string) string {
	return fmt.Sprintf("that needs the right to list %s %s", resource, inScope(scope))
}

func inScope(scope string) string {
	if scope == "" {
		return "in the whole cluster"
	}
	return "in the namespace " + scope
}

package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
)

// FewNamespaces is the most namespaces that are listed one by one. A list across all
// namespaces takes one request, but has the server go through every object of the kind.
const FewNamespaces = 2

// A Listing says where a set's members were looked for. The objects are in the [Cache].
type Listing struct {
	Queries []conn.Query
	// Unknown are the kinds of which there may be members that cannot be seen.
	Unknown map[schema.GroupKind]error
	// Outdated says that discovery and the lists disagree, or that it is partial.
	Outdated bool
}

// List makes the cache hold the set's objects in a scope, and drops all other queries but
// the record's and the pinned ones. A kind is listed in the resources that are given for it, or else in its
// preferred one.
func (c *Cluster) List(ctx context.Context, served desired.Catalog, scope Scope, given sets.Set[object.Resource]) Listing {
	listing := Listing{Unknown: map[schema.GroupKind]error{}}
	resources, listed := given.Clone(), sets.New[schema.GroupKind]()
	for r := range given {
		if _, err := served.Resource(r.GroupVersionKind()); err == nil {
			listed.Insert(r.GroupVersionKind().GroupKind())
		}
	}
	for kind := range scope.Kinds.Difference(listed) {
		// A kind that is surely not served has no objects.
		if r, err := served.Resource(kind.WithVersion("")); err == nil {
			resources.Insert(r)
		} else if !errors.Is(err, apierr.ErrNotServed) {
			listing.Unknown[kind], listing.Outdated = err, true
		}
	}

	for again := true; again; {
		listing.Queries, again = c.queries(resources, scope.Namespaces), false
		c.Cache.Ensure(ctx, listing.Queries...)
		for _, q := range listing.Queries {
			if q.Resource.Namespaced && q.Namespace == "" && apierrors.IsForbidden(c.Cache.Informers[q].Err) {
				c.byNamespace[q.Resource], again = true, true
			}
		}
	}
	for q := range sets.KeySet(c.Cache.Informers).Delete(c.RecordQuery()).Delete(c.Pinned...).Delete(listing.Queries...) {
		c.Cache.Drop(q)
	}

	for _, q := range listing.Queries {
		inf, kind := c.Cache.Informers[q], q.Resource.GroupVersionKind()
		_, notInCatalog := served.Resource(kind)
		if inf.Unreadable() || inf.Unserved() && notInCatalog == nil {
			listing.Unknown[kind.GroupKind()] = inf.Err
		}
		listing.Outdated = listing.Outdated || inf.Unserved() == (notInCatalog == nil)
	}
	return listing
}

func (c *Cluster) queries(resources sets.Set[object.Resource], namespaces sets.Set[string]) []conn.Query {
	var queries []conn.Query
	for r := range resources {
		if !r.Namespaced || len(namespaces) > FewNamespaces && !c.byNamespace[r] {
			queries = append(queries, c.Query(r, ""))
			continue
		}
		for namespace := range namespaces {
			queries = append(queries, c.Query(r, namespace))
		}
	}
	slices.SortFunc(queries, func(a, b conn.Query) int {
		return cmp.Or(cmp.Compare(a.Resource.String(), b.Resource.String()), cmp.Compare(a.Namespace, b.Namespace))
	})
	return queries
}

// Labelled yields what carries the set's label, which need not be a member. An
// object that is listed in two versions comes twice.
func (c *Cluster) Labelled(listing Listing) iter.Seq2[object.Resource, *store.Item] {
	return func(yield func(object.Resource, *store.Item) bool) {
		for _, q := range listing.Queries {
			for _, item := range c.Cache.Informers[q].members() {
				if !yield(q.Resource, item) {
					return
				}
			}
		}
	}
}

// LabelledObjects decodes what carries the set's label.
func (c *Cluster) LabelledObjects(listing Listing) []*object.Live {
	var all []*object.Live
	for resource, item := range c.Labelled(listing) {
		if live, err := object.Decode(resource, item.Object()); err == nil {
			all = append(all, live)
		}
	}
	slices.SortFunc(all, func(a, b *object.Live) int { return a.Key.Compare(b.Key) })
	return all
}

// UnknownKinds returns the kinds of which there may be members that cannot be seen.
func (l Listing) UnknownKinds() []schema.GroupKind { return slices.Collect(maps.Keys(l.Unknown)) }

// An UnknownKindError says why the members of a kind could not be listed.
type UnknownKindError struct {
	Kind schema.GroupKind
	Err  error
}

func (e *UnknownKindError) Error() string {
	return fmt.Sprintf("the set's objects of kind %s are unknown, and stay as they are: %v", e.Kind, e.Err)
}

func (e *UnknownKindError) Unwrap() error { return e.Err }

// Warnings returns a warning for each kind of the recorded scope that could not be listed.
func (l Listing) Warnings(recorded Scope) []changeset.Problem {
	var warnings []changeset.Problem
	for kind, err := range l.Unknown {
		if recorded.Kinds.Has(kind) {
			warnings = append(warnings, changeset.Problem{Err: &UnknownKindError{kind, err}})
		}
	}
	slices.SortFunc(warnings, func(a, b changeset.Problem) int { return cmp.Compare(a.Error(), b.Error()) })
	return warnings
}

// UnknownKindsError returns an error that names each kind of children that could not be listed, or
// nil.
func (l Listing) UnknownKindsError() error {
	var errs []error
	for kind, err := range l.Unknown {
		errs = append(errs, fmt.Errorf("the children of kind %s are unknown: %w", kind, err))
	}
	slices.SortFunc(errs, func(a, b error) int { return cmp.Compare(a.Error(), b.Error()) })
	return errors.Join(errs...)
}

// A Scope is where a set may have members: any of its kinds, in any of its namespaces. It
// is widened before the first write, and narrowed only once the objects are seen to be
// gone.
type Scope struct {
	Kinds      sets.Set[schema.GroupKind]
	Namespaces sets.Set[string]
}

// NewScope returns a scope with the set's own namespace, and no kinds.
func NewScope(set object.Set) Scope {
	return Scope{Kinds: sets.New[schema.GroupKind](), Namespaces: sets.New(set.Namespace)}
}

// Add widens the scope to the kind and namespace of a key.
func (s Scope) Add(key object.Key) {
	s.Kinds.Insert(key.GroupKind)
	if key.Namespace != "" {
		s.Namespaces.Insert(key.Namespace)
	}
}

// Union returns a new scope that covers both.
func (s Scope) Union(other Scope) Scope {
	return Scope{Kinds: s.Kinds.Union(other.Kinds), Namespaces: s.Namespaces.Union(other.Namespaces)}
}

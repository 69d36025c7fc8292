package charts

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
)

// How a loop learns that a chart has to be rendered again. What a render has read is watched: a
// member along with the others, and anything else by a watch of its own.

func crdQuery() conn.Query { return conn.Query{Resource: object.CRDs(), MetadataOnly: true} }

// member returns the object of a read if that is a member of the set.
func (r *Renderer) member(at read) *store.Item {
	if informer := r.cluster.InformerOf(at.Resource, at.Namespace); informer != nil && at.Name != "" {
		return informer.Get(at.Namespace, at.Name)
	}
	return nil
}

// watch has the cache follow all that the results depend on.
func (r *Renderer) watch(ctx context.Context) {
	queries := sets.New[conn.Query]()
	for _, result := range r.results {
		for _, at := range result.reads {
			if r.member(at) == nil {
				queries.Insert(at.query())
			}
		}
		if result.UsesAPIs {
			queries.Insert(crdQuery())
		}
	}
	// Whoever may not list a kind is not asked again at every pass.
	r.cluster.Cache.Ensure(ctx, slices.Collect(maps.Keys(queries.Difference(r.refused)))...)
	r.refused = r.refused.Intersection(queries)
	for q := range queries {
		if informer := r.cluster.Cache.Informers[q]; informer != nil && apierr.IsRBACDenial(informer.Err) {
			r.refused.Insert(q)
		}
	}
	r.cluster.Pinned = queries.Difference(r.refused).UnsortedList()
	if r.crds == nil {
		r.DefinitionsChanged()
	}
}

// readsChanged reports whether the cache or the files show something else than a render has read.
func (r *Renderer) readsChanged(ctx context.Context, last *result) bool {
	return slices.ContainsFunc(last.reads, func(at read) bool {
		if !bytes.Equal(at.declared, r.declared[at.key()]) {
			return true
		}
		items := []*store.Item{r.member(at)}
		if items[0] == nil {
			if r.refused.Has(at.query()) {
				return false
			}
			r.cluster.Cache.Ensure(ctx, at.query())
			informer := r.cluster.Cache.Informers[at.query()]
			if informer.Err != nil {
				return false
			}
			items = informer.List("")
		}
		var versions []string
		for _, item := range items {
			versions = append(versions, item.ResourceVersion)
		}
		slices.Sort(versions)
		return !slices.Equal(versions, at.versions)
	})
}

// Reads reports whether a change of an object may change what a chart declares.
func (r *Renderer) Reads(key object.Key) bool {
	for _, result := range r.results {
		for _, at := range result.reads {
			if read := at.key(); read == key || read.Name == "" && read.GroupKind == key.GroupKind {
				return true
			}
		}
	}
	return false
}

// DefinitionsChanged reports whether a CRD has come, gone or changed since the last call, if a
// chart cares.
func (r *Renderer) DefinitionsChanged() bool {
	informer := r.cluster.Cache.Informers[crdQuery()]
	if informer == nil || informer.Err != nil {
		return false
	}
	last := r.crds
	r.crds = map[string]string{}
	for _, item := range informer.List("") {
		r.crds[item.Name] = item.ResourceVersion
	}
	return !maps.Equal(last, r.crds)
}

// AwaitsDiscovery reports whether a CRD exists that discovery does not show yet.
func (r *Renderer) AwaitsDiscovery(served *conn.Catalog) bool {
	if len(r.crds) == 0 {
		return false
	}
	unknown := sets.KeySet(r.crds)
	for _, resource := range served.Listable() {
		unknown.Delete(resource.GroupResource().String())
	}
	return len(unknown) > 0
}

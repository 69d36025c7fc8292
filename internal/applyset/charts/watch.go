package charts

// How a loop learns that a chart has to be rendered again. What a render has read is watched: a
// member along with the others, and anything else by a watch of its own.

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/words"
)

// discoveryLag is how long discovery may take to show a change of a CRD.
const discoveryLag = 3 * time.Second

// watches is what a loop keeps of them.
type watches struct {
	// refused are those that may not be opened.
	refused sets.Set[conn.Query]
	// crds has the version of each CRD of the cluster, and redefined is when those last changed.
	crds      map[string]string
	redefined time.Time
}

func crdQuery() conn.Query { return conn.Query{Resource: object.CRDs(), MetadataOnly: true} }

// member returns the object of a read if that is a member of the set.
func (r *Renderer) member(at read) *store.Item {
	if informer := r.cluster.InformerOf(at.Resource, at.Namespace); informer != nil && at.Name != "" {
		return informer.Get(at.Namespace, at.Name)
	}
	return nil
}

// queriesOf returns what has to be watched for a result, besides the members.
func (r *Renderer) queriesOf(result *result) (queries []conn.Query) {
	for _, at := range result.reads {
		if r.member(at) == nil {
			queries = append(queries, at.query())
		}
	}
	if result.UsesAPIs {
		queries = append(queries, crdQuery())
	}
	return queries
}

// Watch has the cache of a loop follow all that the results depend on. It comes after the members are listed.
func (r *Renderer) Watch(ctx context.Context) {
	if !r.options.Rerender || len(r.results) == 0 {
		return
	}
	cache, queries := r.cluster.Cache, sets.New[conn.Query]()
	for _, result := range r.results {
		queries.Insert(r.queriesOf(result)...)
	}
	// Whoever may not list a kind is not asked again at every pass.
	r.refused = r.refused.Intersection(queries)
	cache.Ensure(ctx, queries.Difference(r.refused).UnsortedList()...)
	for q := range queries {
		if informer := cache.Informers[q]; informer != nil && (apierr.IsRBACDenial(informer.Err) || apierrors.IsMethodNotSupported(informer.Err)) {
			r.refused.Insert(q)
		}
	}
	for q := range sets.New(r.cluster.Pinned...).Difference(queries).Union(r.refused) {
		cache.Drop(q)
	}
	if r.cluster.Pinned = queries.Difference(r.refused).UnsortedList(); r.crds == nil {
		r.DefinitionsChanged()
	}
	// No event is to come of a change that a list has shown, or whose render is put off.
	for _, result := range r.results {
		if r.readsChanged(ctx, result) {
			result.due = time.Now()
		}
	}
}

// Unwatched returns a warning for each chart that depends on what may not be watched.
func (r *Renderer) Unwatched() (warnings []changeset.Problem) {
	for _, id := range slices.Sorted(maps.Keys(r.results)) {
		kinds := sets.New[string]()
		for _, q := range r.queriesOf(r.results[id]) {
			if r.refused.Has(q) {
				kinds.Insert(q.Resource.Kind)
			}
		}
		if len(kinds) > 0 {
			warnings = append(warnings, r.problemOf(r.results[id].chart,
				fmt.Errorf("sync may not watch the kind %s, so a change there shows only after an edit or a restart; give it the rights to list and watch", words.List(sets.List(kinds)))))
		}
	}
	return warnings
}

// readsChanged reports whether the cache shows something else than a render has read.
func (r *Renderer) readsChanged(ctx context.Context, last *result) bool {
	return slices.ContainsFunc(last.reads, func(at read) bool {
		items := []*store.Item{r.member(at)}
		if items[0] == nil {
			if r.refused.Has(at.query()) {
				return false
			}
			r.cluster.Cache.Ensure(ctx, at.query())
			informer := r.cluster.Cache.Informers[at.query()]
			if informer.Unreadable() {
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

// Missed reports whether a loop has to render a chart again before it may write one of its Secrets, as
// that has another version than the render has seen.
func (r *Renderer) Missed(id string, key object.Key, version string) bool {
	result := r.results[id]
	return r.options.Rerender && result != nil && result.err == nil && object.IsSecret(key.GroupKind) &&
		slices.ContainsFunc(result.reads, func(at read) bool { return at.key() == key && strings.Join(at.versions, "") != version })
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
	if last != nil && maps.Equal(last, r.crds) {
		return false
	}
	r.redefined = time.Now()
	return true
}

// AwaitsDiscovery reports whether a chart may be told of other APIs if discovery is repeated.
func (r *Renderer) AwaitsDiscovery(served *conn.Catalog) bool {
	if !r.options.Rerender || !slices.ContainsFunc(slices.Collect(maps.Values(r.results)), func(r *result) bool { return r.UsesAPIs }) {
		return false
	}
	_, down := served.APIVersions()
	return len(down) > 0 || time.Since(r.redefined) < discoveryLag
}

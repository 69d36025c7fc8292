// Package charts adds the objects of a set's charts to its input, and keeps them current.
//
// It renders each chart once, and again only when the chart, or something that the last render
// has read of the cluster, has changed. The rendering itself is a [release.RenderFunc].
package charts

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/words"
)

// A Renderer is for one goroutine at a time, like the reconciler that it serves.
type Renderer struct {
	cluster *cluster.Cluster
	options changeset.Options
	// MayLackRights is for a preview, which makes do without the records of the charts.
	MayLackRights bool

	files changeset.Input
	// declared has the Secrets and ConfigMaps of the files, and definitions the API versions of their CRDs.
	declared    declarations
	definitions []string
	// redeclared says that the files have changed since [Renderer.Render] last returned them.
	redeclared bool

	kubeVersion string
	// crds has the version of each CRD of the cluster, if those are watched.
	crds map[string]string
	// refused are the watches that may not be opened.
	refused sets.Set[conn.Query]
	// results are by the ID of the release.
	results map[string]*result
}

// New returns a renderer that has no charts.
func New(c *cluster.Cluster, options changeset.Options) *Renderer {
	return &Renderer{cluster: c, options: options, results: map[string]*result{}}
}

// Offline returns an input with the objects of its charts, rendered for no cluster.
func Offline(ctx context.Context, set object.Set, in changeset.Input, kubeVersion string, apiVersions []string) (_ changeset.Input, testHooks int) {
	r := New(cluster.New(nil, set), changeset.Options{})
	r.Declare(in)
	r.kubeVersion, r.definitions = kubeVersion, append(r.definitions, apiVersions...)
	if rendered, changed := r.Render(ctx, nil, nil); changed {
		in = rendered
	}
	return in, r.TestHooks()
}

// TestHooks counts the hooks that the charts have for helm test.
func (r *Renderer) TestHooks() (n int) {
	for _, result := range r.results {
		n += result.TestHooks
	}
	return n
}

// Declare sets the input, as it was read from the files.
func (r *Renderer) Declare(in changeset.Input) {
	r.files, r.redeclared = in, len(in.Origin.Charts) > 0
	if !r.redeclared {
		r.files, r.declared, r.cluster.Pinned, r.crds = changeset.Input{}, nil, nil, nil
		clear(r.results)
		return
	}
	r.declared, r.definitions = index(r.cluster.Set, in.Documents)
}

// Forget drops all that was read of the cluster, as another writer may have its turn.
func (r *Renderer) Forget() {
	r.kubeVersion, r.crds, r.refused, r.cluster.Pinned = "", nil, nil, nil
	clear(r.results)
}

// Render returns the input with the objects of its charts, if that differs from what it last
// returned. known is what the set's record says of them.
func (r *Renderer) Render(ctx context.Context, served *conn.Catalog, known map[string]release.Summary) (_ changeset.Input, changed bool) {
	if len(r.files.Origin.Charts) == 0 {
		return changeset.Input{}, false
	}
	charts, problems := r.distinct()
	maps.DeleteFunc(r.results, func(id string, _ *result) bool {
		return !slices.ContainsFunc(charts, func(c *chartspec.Chart) bool { return release.ID(r.cluster.Set, c) == id })
	})
	stale := collections.Filter(charts, func(c *chartspec.Chart) bool { return r.isStale(ctx, c) })
	changed, r.redeclared = r.redeclared, false
	// A chart may ask for a kind that another one defines, which shows only once that is rendered.
	for range 3 {
		for _, c := range charts {
			if last := r.resultOf(c); last != nil && last.UsesAPIs && !slices.Contains(stale, c) && !last.saw(r.apisFor(c, served)) {
				stale = append(stale, c)
			}
		}
		if len(stale) == 0 {
			break
		}
		r.renderAll(ctx, stale, served, known)
		stale, changed = nil, true
	}
	if r.options.Rerender {
		r.watch(ctx)
	}
	if !changed {
		return changeset.Input{}, false
	}
	return r.input(charts, problems), true
}

// distinct returns the charts, less those of which there are two with one release or one name.
func (r *Renderer) distinct() (charts []*chartspec.Chart, problems []changeset.Problem) {
	set := r.cluster.Set
	byID := collections.GroupBy(r.files.Origin.Charts, func(c *chartspec.Chart) string { return release.ID(set, c) })
	byKey := collections.GroupBy(r.files.Origin.Charts, func(c *chartspec.Chart) object.Key { return c.Key(set) })
	for _, c := range r.files.Origin.Charts {
		twins := collections.Filter(slices.Concat(byID[release.ID(set, c)], byKey[c.Key(set)]), func(other *chartspec.Chart) bool { return other != c })
		if len(twins) == 0 {
			charts = append(charts, c)
			continue
		}
		problems = append(problems, problemOf(set, c, fmt.Errorf("the Chart at %s has the same name or release, so neither is applied; remove or rename one", words.Place(twins[0].Source, twins[0].Line))))
	}
	return charts, problems
}

func problemOf(set object.Set, c *chartspec.Chart, err error) changeset.Problem {
	return changeset.Problem{Source: c.Source, Line: c.Line, Err: fmt.Errorf("%s: %w", c.Key(set).Title(), err)}
}

func (r *Renderer) resultOf(c *chartspec.Chart) *result {
	return r.results[release.ID(r.cluster.Set, c)]
}

// isStale reports whether a chart has to be rendered, apart from what the cluster serves.
func (r *Renderer) isStale(ctx context.Context, c *chartspec.Chart) bool {
	last := r.resultOf(c)
	if last == nil || last.chart != c {
		return true
	}
	return r.options.Rerender && (!last.due.IsZero() && !time.Now().Before(last.due) || r.readsChanged(ctx, last))
}

// apisFor returns what a chart is told is served: what the cluster has, and what the rest of the set defines.
func (r *Renderer) apisFor(c *chartspec.Chart, served *conn.Catalog) []string {
	var apis []string
	if served != nil {
		apis, _ = served.APIVersions()
	}
	apis = append(apis, r.definitions...)
	for _, other := range r.results {
		if other != r.resultOf(c) {
			apis = append(apis, other.definitions...)
		}
	}
	slices.Sort(apis)
	return slices.Compact(apis)
}

func (r *Renderer) renderAll(ctx context.Context, charts []*chartspec.Chart, served *conn.Catalog, known map[string]release.Summary) {
	var versionErr error
	var down []string
	if served != nil {
		if _, down = served.APIVersions(); r.kubeVersion == "" {
			r.kubeVersion, versionErr = r.cluster.Conn.Version(ctx)
		}
	}
	results := make([]*result, len(charts))
	parallel.Each(len(charts), runtime.GOMAXPROCS(0), func(i int) {
		c := charts[i]
		results[i] = r.render(ctx, r.resultOf(c), versionErr, release.Request{
			Set: r.cluster.Set, Chart: c, Offline: served == nil, KubeVersion: r.kubeVersion, APIVersions: r.apisFor(c, served), DownAPIs: down,
			Known: known[release.ID(r.cluster.Set, c)], TakeOver: r.options.TakeOver, NewValues: r.options.NewValues,
		}, served)
	})
	for _, result := range results {
		r.results[release.ID(r.cluster.Set, result.chart)] = result
	}
}

// input returns the files with the results.
func (r *Renderer) input(charts []*chartspec.Chart, problems []changeset.Problem) changeset.Input {
	in, set := r.files, r.cluster.Set
	in.Documents, in.Kept, in.Problems = slices.Clone(in.Documents), slices.Clone(in.Kept), slices.Concat(in.Problems, problems)
	for _, c := range charts {
		result := r.resultOf(c)
		in.Documents, in.Releases = append(in.Documents, result.documents...), append(in.Releases, result.release)
		for _, text := range result.Warnings {
			in.Warnings = append(in.Warnings, problemOf(set, c, errors.New(text)))
		}
		if result.err != nil {
			in.Problems = append(in.Problems, problemOf(set, c, result.err))
		} else if result.Incomplete {
			in.Kept = append(in.Kept, c.Source)
		}
	}
	in.Documents = append(in.Documents, missingNamespaces(set, charts, in.Documents)...)
	return in
}

// Due returns when a chart has to be rendered again although nothing has changed; zero for never.
func (r *Renderer) Due() (due time.Time) {
	for _, result := range r.results {
		if r.options.Rerender {
			due = backoff.Sooner(due, result.due)
		}
	}
	return due
}

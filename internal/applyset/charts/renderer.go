// Package charts adds the objects of a set's charts to its input, and keeps them current.
//
// It renders each chart once, and again only when the chart, or something that the last render
// has read of the cluster, has changed. The rendering itself is a [release.RenderFunc].
package charts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/words"
)

// A Renderer is for one goroutine at a time, like the reconciler that it serves.
type Renderer struct {
	cluster *cluster.Cluster
	options changeset.Options
	// MayLackRights is for a preview, which makes do without the records of the charts.
	MayLackRights bool
	// Former is nil for a set alone. It returns the app that has a release which is moving to this one, and
	// what that has recorded of it, or else zero values.
	Former func(id string) (object.Set, release.Summary)
	// Abandoned is nil for a set alone. It returns the release of a chart that another app has left behind in a namespace, or "".
	Abandoned func(namespace, chart string) string
	// renamed has, by the ID of each chart that may be such a release under a new name, the old one.
	renamed map[string]string

	files changeset.Input
	// declared has the Secrets and ConfigMaps of the files, and definitions the API versions of their CRDs.
	declared    declarations
	definitions []string
	// changed says that the input differs from what [Renderer.Render] last returned.
	changed bool
	// kubeVersion is for a render without a cluster.
	kubeVersion string

	// results and attempts are by the ID of the release.
	results  map[string]*result
	attempts map[string]*attempt
	watches
}

// New returns a renderer that has no charts. Call [Renderer.Forget] after use.
func New(c *cluster.Cluster, options changeset.Options) *Renderer {
	return &Renderer{cluster: c, options: options, results: map[string]*result{}, attempts: map[string]*attempt{}}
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
	if r.changed = len(in.Origin.Charts) > 0; !r.changed {
		r.files, r.declared = changeset.Input{}, nil
		r.Forget()
		return
	}
	if !in.Origin.Pin.Same(r.files.Origin.Pin) {
		r.keepOnly(nil) // they have other versions and other hooks
	}
	r.files = in
	r.declared, r.definitions = index(r.cluster.Set, in.Documents)
}

// Forget ends the renders that are going on, and drops all that was read of the cluster, as another
// writer may have its turn.
func (r *Renderer) Forget() {
	r.keepOnly(nil)
	r.watches, r.cluster.Pinned = watches{}, nil
}

// keepOnly forgets all but some charts, and ends the renders of their earlier versions.
func (r *Renderer) keepOnly(charts []*chartspec.Chart) {
	for id, a := range r.attempts {
		if !slices.Contains(charts, a.request.Chart) {
			a.task.Stop()
			delete(r.attempts, id)
		}
	}
	maps.DeleteFunc(r.results, func(id string, _ *result) bool {
		return !slices.ContainsFunc(charts, func(c *chartspec.Chart) bool { return r.idOf(c) == id })
	})
}

// Render returns the input with the objects of its charts, if that differs from what it last
// returned. known is what the set's record says of them.
func (r *Renderer) Render(ctx context.Context, served *conn.Catalog, known map[string]release.Summary) (_ changeset.Input, changed bool) {
	if len(r.files.Origin.Charts) == 0 {
		return changeset.Input{}, false
	}
	charts, problems := r.distinct()
	r.keepOnly(charts)
	r.collect()
	r.forgetMoving(charts, known)
	// A chart may ask for a kind that another one defines, which shows only once that is rendered.
	for round := range 3 {
		var attempts []*attempt
		for _, c := range charts {
			if why := r.causeFor(ctx, c, served, round == 0); why != current {
				attempts = append(attempts, r.newAttempt(c, why, served, known))
			}
		}
		if len(attempts) == 0 {
			break
		}
		r.start(ctx, attempts)
		r.collect()
	}
	r.noteRenames(charts, known)
	if changed, r.changed = r.changed, false; !changed {
		return changeset.Input{}, false
	}
	return r.input(charts, problems), true
}

// forgetMoving drops the renders that were made before their release was known to be another app's.
// They would upgrade it, and run its hooks.
func (r *Renderer) forgetMoving(charts []*chartspec.Chart, known map[string]release.Summary) {
	for _, c := range charts {
		id := r.idOf(c)
		if _, own := known[id]; own || r.Former == nil {
			continue
		}
		former, _ := r.Former(id)
		if former == (object.Set{}) {
			continue
		}
		if a := r.attempts[id]; a != nil && a.former != former {
			a.task.Stop()
			delete(r.attempts, id)
		}
		if last := r.results[id]; last != nil && last.former != former {
			delete(r.results, id)
		}
	}
}

// noteRenames finds the charts that are new, are released under the name of their app, and may be a release
// that another app has left behind. The files do not tell a renamed app from one that replaces another. To
// guess would install the chart twice, or else hand the data of one release to what is meant to be another.
func (r *Renderer) noteRenames(charts []*chartspec.Chart, known map[string]release.Summary) {
	renamed := map[string]string{}
	for _, c := range charts {
		id := r.idOf(c)
		last := r.results[id]
		if _, own := known[id]; own || r.Abandoned == nil || c.Name != "" || c.Release != "" || last == nil || last.Name == "" || last.former != (object.Set{}) {
			continue
		}
		if old := r.Abandoned(c.Key(r.cluster.Set).Namespace, last.Name); old != "" {
			renamed[id] = old
		}
	}
	r.renamed, r.changed = renamed, r.changed || !maps.Equal(renamed, r.renamed)
}

// distinct returns the charts, less those of which there are two with one release or one name.
func (r *Renderer) distinct() (charts []*chartspec.Chart, problems []changeset.Problem) {
	set := r.cluster.Set
	byID := collections.GroupBy(r.files.Origin.Charts, r.idOf)
	byKey := collections.GroupBy(r.files.Origin.Charts, func(c *chartspec.Chart) object.Key { return c.Key(set) })
	for _, c := range r.files.Origin.Charts {
		twins := slices.Concat(byID[r.idOf(c)], byKey[c.Key(set)])
		if i := slices.IndexFunc(twins, func(other *chartspec.Chart) bool { return other != c }); i >= 0 {
			problems = append(problems, r.problemOf(c, fmt.Errorf("the Chart at %s has the same name or release, so neither is applied; remove or rename one", words.Place(twins[i].Source, twins[i].Line))))
		} else {
			charts = append(charts, c)
		}
	}
	return charts, problems
}

func (r *Renderer) problemOf(c *chartspec.Chart, err error) changeset.Problem {
	return changeset.Problem{Source: c.Source, Line: c.Line, Err: fmt.Errorf("%s: %w", c.Key(r.cluster.Set).Title(), err)}
}

func (r *Renderer) idOf(c *chartspec.Chart) string { return release.ID(r.cluster.Set, c) }

// apisFor returns what a chart is told is served: what the cluster has, and what the rest of the set defines.
func (r *Renderer) apisFor(c *chartspec.Chart, served *conn.Catalog) []string {
	var apis []string
	if served != nil {
		apis, _ = served.APIVersions()
	}
	apis = append(apis, r.definitions...)
	for id, other := range r.results {
		if id != r.idOf(c) {
			apis = append(apis, other.definitions...)
		}
	}
	slices.Sort(apis)
	return slices.Compact(apis)
}

// input returns the files with the results.
func (r *Renderer) input(charts []*chartspec.Chart, problems []changeset.Problem) changeset.Input {
	in, set := r.files, r.cluster.Set
	in.Documents, in.Kept, in.Warnings = slices.Clone(in.Documents), slices.Clone(in.Kept), slices.Clone(in.Warnings)
	in.Problems = slices.Concat(in.Problems, problems)
	for _, c := range charts {
		if old := r.renamed[r.idOf(c)]; old != "" {
			in.Problems = append(in.Problems, r.problemOf(c, fmt.Errorf("the app %s has left a release of this chart behind, so nothing is installed; "+
				"if this app is that one renamed, give it releaseName: %[1]s; for a second install, give it releaseName: %s", old, set.Name)))
			continue
		}
		result := cmp.Or(r.results[r.idOf(c)], newResult(set, c))
		in.Documents, in.Releases = append(in.Documents, result.documents...), append(in.Releases, result.release)
		for _, text := range result.Warnings {
			in.Warnings = append(in.Warnings, r.problemOf(c, errors.New(text)))
		}
		switch a := r.attempts[r.idOf(c)]; {
		case a != nil && a.cause != due:
			in.Problems = append(in.Problems, r.problemOf(c, origin.ErrBuilding))
		case result.err != nil:
			in.Problems = append(in.Problems, r.problemOf(c, result.err))
		case result.Incomplete:
			in.Kept = append(in.Kept, c.Source)
		}
	}
	in.Documents = append(in.Documents, missingNamespaces(set, charts, in.Documents)...)
	return in
}

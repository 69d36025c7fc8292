// Package flux makes a project of the Kustomizations in a repository. It follows them as Flux
// would: each is built, and those that it yields are followed in their turn.
package flux

import (
	"context"
	"errors"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/importer/draft"
	"github.com/kubetend/tend/internal/project/importer/survey"
)

const (
	groupKustomize  = "kustomize.toolkit.fluxcd.io"
	groupSource     = "source.toolkit.fluxcd.io"
	groupExtensions = "source.extensions.fluxcd.io"

	// bootstrapped is the namespace, the source and the Kustomization that Flux makes for itself.
	bootstrapped = "flux-system"
)

func kustomizationKind() schema.GroupKind {
	return schema.GroupKind{Group: groupKustomize, Kind: "Kustomization"}
}

// Import returns the project that the Kustomizations at or below the opened directory come to.
func Import(ctx context.Context, repo *survey.Repo) (*draft.Project, error) {
	seeds, err := seedsOf(ctx, repo)
	if err != nil {
		return nil, err
	}
	if len(seeds) > 1 {
		seeds = survey.Roots(seeds, func(s survey.Seed) survey.Reach { return follow(ctx, repo, &draft.Project{}, s).reach })
	}
	project := &draft.Project{Name: repo.Name()}
	byCluster := collections.GroupBy(seeds, func(s survey.Seed) string { return s.Cluster })
	for _, name := range slices.Sorted(maps.Keys(byCluster)) {
		follow(ctx, repo, project, byCluster[name]...).finish()
	}
	if len(seeds) == 0 {
		return nil, errors.New("there is no Kustomization of Flux; name the directory that Flux is bootstrapped from, or one above it")
	}
	return project, ctx.Err()
}

// seedsOf returns the folders of the clusters or, if none has a Kustomization, all directories that do.
func seedsOf(ctx context.Context, repo *survey.Repo) ([]survey.Seed, error) {
	mentioning, err := repo.Seeds(ctx, groupKustomize+"/v1", "sourceRef")
	clusters := collections.Filter(repo.Clusters(), func(cluster survey.Seed) bool {
		return slices.ContainsFunc(mentioning, func(s survey.Seed) bool { return survey.Within(s.Dir, cluster.Dir) }) ||
			slices.ContainsFunc(repo.Read(ctx, cluster.Dir, nil, nil).Objects, isKustomization)
	})
	if len(clusters) > 0 {
		return clusters, err
	}
	for i := range mentioning {
		mentioning[i].Cluster = ""
	}
	return mentioning, err
}

func isKustomization(o survey.Object) bool { return o.Key.GroupKind == kustomizationKind() }

// A cluster is the import of what Flux applies to one.
type cluster struct {
	repo    *survey.Repo
	project *draft.Project
	name    string
	reach   survey.Reach

	// units are in the order in which they were found, and pending are those yet to be built.
	units, pending []*unit
	byKey          map[object.Key]*unit
	// declared has every object that has been found.
	declared map[object.Key]declaration
}

// A declaration is an object, with the unit that applies it, which may be nil.
type declaration struct {
	survey.Object
	unit *unit
}

// A unit is one Kustomization, and the app that it becomes.
type unit struct {
	*draft.App
	doc      *survey.Doc
	parent   *unit
	children []*unit
	objects  []survey.Object
	// unseen says that its files are in another repository.
	unseen bool
}

func follow(ctx context.Context, repo *survey.Repo, project *draft.Project, seeds ...survey.Seed) *cluster {
	c := &cluster{repo: repo, project: project, name: seeds[0].Cluster, byKey: map[object.Key]*unit{}, declared: map[object.Key]declaration{}}
	for _, s := range seeds {
		c.plant(ctx, s)
	}
	for len(c.pending) > 0 && ctx.Err() == nil {
		// Another may yet declare the source or the variables that one needs.
		i := max(slices.IndexFunc(c.pending, c.isReady), 0)
		u := c.pending[i]
		c.pending = slices.Delete(c.pending, i, i+1)
		c.build(ctx, u)
	}
	return c
}

// plant adds the Kustomizations that stand at the start.
func (c *cluster) plant(ctx context.Context, s survey.Seed) {
	reading := c.repo.ReadSeed(ctx, s)
	if s.Files == nil {
		reading = c.repo.Read(ctx, s.Dir, nil, nil)
	}
	for _, o := range reading.Objects {
		c.declared[o.Key] = declaration{Object: o}
	}
	found, holdsApps := collections.Filter(reading.Objects, isKustomization), false
	for _, o := range found {
		at := c.locate(o.Open())
		if at.dir != "" && survey.Within(s.Dir, at.dir) {
			c.add(o, nil) // It applies the seed, and so itself.
			return
		}
		holdsApps = holdsApps || at.dir != "" && survey.Within(at.dir, s.Dir)
	}
	if len(found) > 0 && !holdsApps || s.Files == nil {
		// flux bootstrap writes such a Kustomization, and the Flux Operator keeps it out of git.
		c.add(survey.Object{File: s.Dir}.With(fields.Encode(fields.Tree{
			"apiVersion": groupKustomize + "/v1", "kind": kustomizationKind().Kind,
			"metadata": fields.Tree{"name": c.rootName(s), "namespace": bootstrapped},
			"spec":     fields.Tree{"path": s.Dir, "prune": true, "sourceRef": fields.Tree{"kind": kindGit, "name": bootstrapped}},
		})), nil)
		return
	}
	c.project.Findings = append(c.project.Findings, reading.Faults...)
	for _, o := range reading.Objects {
		if isKustomization(o) {
			c.add(o, nil)
		} else if _, isFlux := o.Matching(ownObjects()); !isFlux && len(found) > 0 {
			c.project.Findings = append(c.project.Findings, o.Note("no Kustomization applies it, so it is in no app"))
		}
	}
}

func (c *cluster) rootName(s survey.Seed) string {
	if len(c.units) == 0 {
		return "cluster"
	}
	return s.Dir
}

// add makes a unit of a Kustomization, unless there is one.
func (c *cluster) add(o survey.Object, parent *unit) {
	c.reach.Files = append(c.reach.Files, o.File)
	if other := c.byKey[o.Key]; other != nil {
		if other.doc.File != o.File {
			gap := o.Note("it is in " + other.doc.File + " too, which is the one that counts; import the directory of each cluster by itself")
			gap.Gap = true
			other.Findings = append(other.Findings, gap)
		}
		return
	}
	u := &unit{App: c.project.Add(c.name, o.Key.Name, o.Key.Namespace), doc: o.Open(), parent: parent}
	c.byKey[o.Key], c.units, c.pending = u, append(c.units, u), append(c.pending, u)
	if parent != nil {
		parent.children = append(parent.children, u)
	}
}

// finish does what needs all units to be known.
func (c *cluster) finish() {
	c.checkReleases()
	for _, u := range c.units {
		u.omitOwnObjects()
		c.checkIgnored(u)
	}
	c.order()
	for _, u := range c.units {
		u.Findings = append(u.doc.Findings(), u.Findings...)
	}
}

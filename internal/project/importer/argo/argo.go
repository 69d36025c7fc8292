// Package argo makes a project of the Applications and ApplicationSets in a repository. It follows
// them as Argo CD would: those that an Application yields are followed in their turn.
package argo

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/omit"
	"github.com/kubetend/tend/internal/project/importer/draft"
	"github.com/kubetend/tend/internal/project/importer/survey"
)

const (
	group           = "argoproj.io"
	kindApplication = "Application"
	kindSet         = "ApplicationSet"
	annotationWave  = "argocd.argoproj.io/sync-wave"

	// inCluster is what Argo CD calls the cluster that it runs in.
	inCluster = "in-cluster"
	// maxApplications bounds an import, as generators multiply.
	maxApplications = 10_000
)

// ownObjects are Argo CD's. If the project applied them, Argo CD would come back, or go on applying and deleting.
func ownObjects() []omit.Selector {
	return []omit.Selector{
		{Group: group, Kind: kindApplication}, {Group: group, Kind: kindSet}, {Group: group, Kind: "AppProject"},
		{LabelSelector: "app.kubernetes.io/part-of=argocd"}, {LabelSelector: "argocd.argoproj.io/secret-type"},
	}
}

// Import returns the project that the Applications at or below the opened directory come to.
func Import(ctx context.Context, repo *survey.Repo) (*draft.Project, error) {
	seeds, err := repo.Seeds(ctx, group+"/v1alpha1", kindApplication)
	if err != nil {
		return nil, err
	}
	if len(seeds) > 1 {
		seeds = survey.Roots(seeds, func(s survey.Seed) survey.Reach { return follow(ctx, repo, s).reach })
	}
	i := follow(ctx, repo, seeds...)
	switch {
	case len(i.seen) > maxApplications:
		return nil, errors.New("there are more Applications than the limit of " + strconv.Itoa(maxApplications) + "; import a part of the repository")
	case len(i.project.Apps)+len(i.project.Findings) == 0:
		return nil, errors.New("there is no Application or ApplicationSet of Argo CD; name a directory that has one")
	}
	// The one cluster of a project needs no name.
	if !slices.ContainsFunc(i.project.Apps, func(app *draft.App) bool { return !app.Absent && app.Cluster != inCluster }) {
		for _, app := range i.project.Apps {
			app.Cluster = ""
		}
	}
	return i.project, ctx.Err()
}

// An importer follows Applications.
type importer struct {
	repo    *survey.Repo
	project *draft.Project
	reach   survey.Reach
	// seen has the file of each Application.
	seen map[identity]string
}

// An identity tells the Applications of several instances of Argo CD apart. home is the cluster that one runs in.
type identity struct {
	home string
	key  object.Key
}

func follow(ctx context.Context, repo *survey.Repo, roots ...survey.Seed) *importer {
	i := &importer{repo: repo, project: &draft.Project{Name: repo.Name()}, seen: map[identity]string{}}
	for _, s := range roots {
		var reading survey.Reading
		if fswalk.IsChartPath(repo.Path(s.Dir)) {
			reading = i.render(ctx, draft.Entry{Path: s.Dir, Namespace: "argocd"})
		} else {
			reading = repo.ReadSeed(ctx, s)
		}
		i.project.Findings = append(i.project.Findings, reading.Faults...)
		home := cmp.Or(s.Cluster, inCluster)
		// One that applies its own directory has the others as its children.
		if self := slices.IndexFunc(reading.Objects, func(o survey.Object) bool {
			return o.Key.Kind == kindApplication && fields.String(o.Tree, "spec", "source", "path") != "" &&
				survey.Clean(fields.String(o.Tree, "spec", "source", "path")) == s.Dir
		}); self >= 0 {
			i.addAll(ctx, home, reading.Objects[self:self+1])
		}
		i.addAll(ctx, home, reading.Objects)
	}
	return i
}

// addAll imports the Applications among some objects, each wave after the one before it. It
// returns their apps, and those of their descendants.
func (i *importer) addAll(ctx context.Context, home string, objects []survey.Object) (all []*draft.App) {
	waves := collections.GroupBy(objects, func(o survey.Object) int {
		wave, _ := strconv.Atoi(fields.String(o.Tree, "metadata", "annotations", annotationWave)) // Argo CD takes any other for 0 too.
		return wave
	})
	for _, wave := range slices.Sorted(maps.Keys(waves)) {
		var apps []*draft.App
		for _, o := range waves[wave] {
			apps = append(apps, i.add(ctx, home, o)...)
		}
		for _, app := range apps {
			app.Follow(all...)
		}
		all = append(all, apps...)
	}
	return all
}

func (i *importer) add(ctx context.Context, home string, o survey.Object) (apps []*draft.App) {
	if o.Key.Group != group || o.Key.Kind != kindApplication && o.Key.Kind != kindSet || len(i.seen) > maxApplications || ctx.Err() != nil {
		return nil
	}
	i.reach.Files = append(i.reach.Files, o.File)
	if file, ok := i.seen[identity{home, o.Key}]; ok {
		if file != o.File {
			gap := o.Note("it is in " + file + " too, which is the one that counts; import the directory of each cluster by itself")
			gap.Gap = true
			i.project.Findings = append(i.project.Findings, gap)
		}
		return nil
	}
	i.seen[identity{home, o.Key}] = o.File
	if o.Key.Kind == kindApplication {
		return i.addApplication(ctx, home, o.Open())
	}
	set := o.Open()
	for _, generated := range i.generate(set) {
		apps = append(apps, i.add(ctx, home, generated)...)
	}
	i.project.Findings = append(i.project.Findings, set.Findings()...)
	return apps
}

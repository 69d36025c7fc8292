package sites

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/words"
)

// A Stop is a cluster that a run goes through.
type Stop struct {
	spec.Cluster
	// Chosen are the chosen apps that it has, and nil for all.
	Chosen []string
}

// A Route is the stops of a run, in their order.
type Route []Stop

// Route leaves out the clusters that have none of the chosen apps.
func (c Choice) Route(ctx context.Context, p *files.Project, chosen []string) (route Route, _ error) {
	clusters, err := c.Clusters(p.Spec())
	if err != nil {
		return nil, err
	}
	unknown := sets.New(chosen...)
	for _, cluster := range clusters {
		if chosen == nil || len(clusters) == 1 {
			route, unknown = append(route, Stop{cluster, chosen}), nil
			continue
		}
		snapshot, err := p.For(files.Target{Cluster: cluster.Name}).Read(ctx)
		if err = cmp.Or(err, snapshot.Err); err != nil {
			return nil, err
		}
		has := collections.Filter(chosen, func(name string) bool {
			return slices.ContainsFunc(snapshot.Apps, func(app *files.App) bool { return app.Name == name })
		})
		if unknown.Delete(has...); len(has) > 0 {
			route = append(route, Stop{cluster, has})
		}
	}
	if len(unknown) > 0 {
		return nil, fmt.Errorf("the project has no app %s in any cluster", words.List(sets.List(unknown)))
	}
	return route, nil
}

// Walk visits the stops until one fails, and returns those after that. gates says that another comes after
// the stop, and may get only what this one has been ready with.
func (r Route) Walk(visit func(stop Stop, gates bool) (failed bool)) (notReached Route) {
	for i, stop := range r {
		if visit(stop, i < len(r)-1) {
			return r[i+1:]
		}
	}
	return nil
}

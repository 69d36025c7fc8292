// Package sites says which clusters a command is for, checks that a connection leads to the one that is
// meant, and goes through them in order. It finds a project by its record while the file cannot be read.
package sites

import (
	"fmt"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/words"
)

// A Choice is what --cluster, --context and -n say. Each may be empty.
type Choice struct{ Cluster, Context, Namespace string }

// Clusters returns those that a command is for, in their order.
func (c Choice) Clusters(p *spec.Project) ([]spec.Cluster, error) {
	if c.Cluster != "" || len(p.Clusters) == 0 {
		cluster, err := p.Cluster(c.Cluster)
		return []spec.Cluster{cluster}, err
	}
	if c.Context != "" && len(p.Clusters) > 1 {
		named := collections.Filter(p.Clusters, func(cluster spec.Cluster) bool { return cluster.Context == c.Context })
		if len(named) != 1 {
			return nil, fmt.Errorf("say which cluster the context %s is, with --cluster: %s", c.Context, Names(p.Clusters))
		}
		return named, nil
	}
	for _, cluster := range p.Clusters {
		if cluster.Context == "" && len(p.Clusters) > 1 {
			return nil, changeset.Problem{Source: p.File, Line: cluster.Line, Err: fmt.Errorf("the cluster %s has no context; give it one, or choose a cluster with --cluster", cluster.Name)}
		}
	}
	return p.Clusters, nil
}

// One is [Choice.Clusters] for a command that serves only one.
func (c Choice) One(p *spec.Project) (spec.Cluster, error) {
	if c.Cluster == "" && c.Context == "" && len(p.Clusters) > 1 {
		return spec.Cluster{}, fmt.Errorf("this command is for one cluster at a time; choose it with --cluster: %s", Names(p.Clusters))
	}
	clusters, err := c.Clusters(p)
	if err != nil {
		return spec.Cluster{}, err
	}
	return clusters[0], nil
}

// Names lists some clusters for a message.
func Names(clusters []spec.Cluster) string {
	names := make([]string, len(clusters))
	for i, c := range clusters {
		names[i] = c.Name
	}
	return words.List(names)
}

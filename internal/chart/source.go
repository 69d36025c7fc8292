package chart

import (
	"cmp"
	"context"
	"fmt"

	"github.com/kubetend/tend/internal/chart/compat"
)

// bindSource completes a HelmRelease whose source no app of its project declares, from the live one.
func (j *job) bindSource(ctx context.Context) error {
	p := j.Chart.Predecessor
	if p == nil || p.Source.Name == "" {
		return nil
	}
	key := p.Source
	key.Namespace = cmp.Or(key.Namespace, j.Set.Namespace)
	for _, version := range compat.SourceVersions() {
		live, err := j.Cluster.Lookup(ctx, key.WithVersion(version), key.Namespace, key.Name)
		if err != nil {
			return fmt.Errorf("reading its %s: %w", key.Title(), err)
		} else if live != nil {
			j.Chart, err = compat.Bind(j.Chart, j.Set.Namespace, live)
			return err
		}
	}
	if j.Offline {
		return fmt.Errorf("its %s is in no app of the project, and --offline reads no cluster", key.Title())
	}
	return fmt.Errorf(`its %s is neither in an app with "compat: [flux]" nor in the cluster; add it to one`, key.Title())
}

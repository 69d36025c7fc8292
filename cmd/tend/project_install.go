package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/kubetend/tend/cmd/tend/internal/deploy"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/sites"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/source/location"
	"github.com/kubetend/tend/internal/source/mirror"
)

// installProject completes an installation from the project's file, and refuses what its sync would.
func (a *app) installProject(ctx context.Context, install *deploy.Spec, apps []string, credentials string) error {
	where, from := a.project.where, &install.Source
	install.Project = &deploy.Project{Cluster: a.project.cluster, Apps: apps}
	switch isURL := location.IsURL(where); {
	case from.Git.URL != "" || isURL && from.ConfigMap+from.HostPath != "":
		return errors.New("-p takes the project's URL by itself, or its folder with --configmap or --host-path")
	case isURL:
		at, err := location.Parse(where)
		if err != nil {
			return err
		}
		// Git.URL takes a plain address for the repository alone, and -p for a directory in it too.
		if from.Git.URL = at.String(); at.Path == "." && at.Ref == "" {
			from.Git.URL = at.URL
		}
		if at, err = from.Git.Location(); err != nil {
			return err
		}
		where = at.String()
	case from.ConfigMap+from.HostPath == "":
		return errors.New("a pod cannot read the folder of this machine; give -p the project's URL, or say where the pod finds the folder with --configmap or --host-path")
	default:
		if info, err := os.Stat(where); err == nil && !info.IsDir() {
			install.Project.File = filepath.Base(where)
		}
	}

	p, err := files.Open(ctx, where, files.Options{Mirror: mirror.Options{Credentials: credentials}})
	if err != nil {
		a.printer().Fatal(err)
		return exitFailed
	}
	defer func() { _ = p.Close() }() // The next process removes what is left.
	project := p.Spec()
	install.Set.Name, install.Set.Namespace = project.Name, cmp.Or(a.cluster.namespace, project.Namespace, install.Set.Namespace)
	switch chosen := a.project.cluster; {
	case chosen == "" && len(project.Clusters) > 1:
		return fmt.Errorf("sync serves one cluster; choose it with --cluster: %s", sites.Names(project.Clusters))
	case chosen != "" && !slices.ContainsFunc(project.Clusters, func(c spec.Cluster) bool { return c.Name == chosen }):
		return fmt.Errorf("the project %s has no cluster %s", project.Name, chosen)
	}
	return nil
}

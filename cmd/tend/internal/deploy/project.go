package deploy

import (
	"path"
	"slices"

	"github.com/kubetend/tend/internal/project/record"
)

// A Project says which part of a project is synced. [Spec.Set] then has the project's name.
type Project struct {
	// File is the name of the project's file in a ConfigMap or a host path. It is empty for tend.yaml.
	File string
	// Cluster and Apps may be empty, as for sync.
	Cluster string
	Apps    []string
}

// subject returns the arguments that tell sync what to keep.
func (s Spec) subject() []string {
	if s.Project == nil {
		return []string{s.Set.Name, s.Source.path()}
	}
	where := s.Source.path()
	if s.Source.Git.URL == "" {
		where = path.Join(where, s.Project.File)
	}
	args := []string{"--project", where}
	if s.Project.Cluster != "" {
		args = append(args, "--cluster="+s.Project.Cluster)
	}
	return slices.Concat(args, s.Project.Apps)
}

// recordName is that of the record and the lease.
func (s Spec) recordName() string {
	if s.Project == nil {
		return s.Set.Manager()
	}
	return record.Ref{Name: s.Set.Name}.Key().Name
}

// instance tells the installation from others in its namespace. A set and a project may share a name.
func (s Spec) instance() string {
	if s.Project == nil {
		return s.Set.Name
	}
	return "project-" + s.Set.Name
}

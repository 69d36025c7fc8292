// Package importer makes a tend.yaml of a repository that Flux or Argo CD deploys. It uses no
// cluster, no network and no key.
//
// Package survey reads the files, flux and argo follow each tool's objects through them, and
// draft writes the apps. Every field is read strictly, so that what is not honoured is a finding.
package importer

import (
	"context"
	"fmt"
	"slices"

	"github.com/kubetend/tend/internal/project/importer/argo"
	"github.com/kubetend/tend/internal/project/importer/draft"
	"github.com/kubetend/tend/internal/project/importer/flux"
	"github.com/kubetend/tend/internal/project/importer/survey"
)

// A Tool is one whose repositories can be imported.
type Tool string

// The tools.
const (
	Flux Tool = "flux"
	Argo Tool = "argo"
)

// Known reports whether it is one of the tools.
func (t Tool) Known() bool { return t == Flux || t == Argo }

// A Result is a project's file, and what has to be known about it.
type Result struct {
	File     []byte
	Findings []draft.Finding
}

// Complete reports whether the project does all that the repository did.
func (r Result) Complete() bool {
	return !slices.ContainsFunc(r.Findings, func(f draft.Finding) bool { return f.Gap })
}

// Import returns the project for the objects of a known tool at or below a directory. Its paths
// start from the top of the git work tree, or else from that directory.
func Import(ctx context.Context, tool Tool, dir string) (Result, error) {
	repo, err := survey.Open(dir)
	if err != nil {
		return Result{}, err
	}
	follow := flux.Import
	if tool == Argo {
		follow = argo.Import
	}
	project, err := follow(ctx, repo)
	if err != nil {
		return Result{}, fmt.Errorf("%s: %w", dir, err)
	}
	if repo.Dir() != "." {
		project.Findings = append(project.Findings, draft.Finding{Text: "the paths start from the top of the git work tree, so this file belongs there"})
	}
	file, findings, err := project.Write()
	return Result{file, findings}, err
}

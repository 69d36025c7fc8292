package source

import (
	"os"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/gitdir"
	"github.com/kubetend/tend/internal/source/mirror"
)

// workTrees tells the revision of local paths, and remembers the ancestors of the last commit.
type workTrees struct {
	commit    string
	ancestors []string
}

// revisionOf returns none unless every path is in a git work tree.
func (w *workTrees) revisionOf(paths []string) (revision string, includes []string) {
	for _, path := range paths {
		if _, err := os.Stat(path); err != nil {
			return "", nil
		}
	}
	revisions := gitdir.Revisions(paths)
	if slices.Contains(revisions, "") {
		return "", nil
	}
	revision = joinRevisions(revisions)
	if len(revisions) > 1 || strings.HasSuffix(revision, gitdir.DirtySuffix) {
		return revision, nil
	}
	if revision != w.commit {
		w.commit, w.ancestors = revision, gitdir.Ancestors(paths[0], revision, mirror.MaxAncestors)
	}
	return revision, w.ancestors
}

// joinRevisions names the files of several repositories.
func joinRevisions(revisions []string) string {
	return strings.Join(slices.Compact(slices.DeleteFunc(revisions, func(r string) bool { return r == "" })), ", ")
}

package gitdir

import (
	"context"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	gogit "github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing"
)

// DirtySuffix follows the commit of a work tree that differs from it.
const DirtySuffix = "-dirty"

// Revision returns the commit of the work tree that a path is in, or "" if there is none. It has
// [DirtySuffix] if a tracked file has changed anywhere, since a kustomization may include any, or
// if there is a new one at or below the path that git does not ignore.
func Revision(path string) string { return Revisions([]string{path})[0] }

// Revisions is [Revision] for some paths. It returns one for each work tree, with "" for
// the paths that are in none, and looks at each work tree once.
func Revisions(paths []string) (revisions []string) {
	byTop := map[string][]string{}
	for _, path := range paths {
		var top string
		if path, err := filepath.Abs(path); err == nil {
			top = Top(path)
			rel, _ := filepath.Rel(top, path) // It fails only if there is no top.
			byTop[top] = append(byTop[top], filepath.ToSlash(rel))
		} else {
			byTop[top] = nil
		}
	}
	for _, top := range slices.Sorted(maps.Keys(byTop)) {
		revisions = append(revisions, revisionOf(top, byTop[top]))
	}
	return revisions
}

func revisionOf(top string, paths []string) string {
	if top == "" {
		return ""
	}
	s, err := statusByGit(top)
	if err != nil {
		if s, err = statusByLibrary(top); err != nil {
			return ""
		}
	}
	if s.commit != "" && (s.edited || slices.ContainsFunc(paths, s.hasNew)) {
		return s.commit + DirtySuffix
	}
	return s.commit
}

type status struct {
	commit string
	edited bool
	// untracked are files, or directories that end in a slash.
	untracked []string
}

func (s status) hasNew(path string) bool {
	for _, name := range s.untracked {
		name = strings.TrimSuffix(name, "/")
		if path == "." || strings.HasPrefix(name+"/", path+"/") || strings.HasPrefix(path, name+"/") {
			return true
		}
	}
	return false
}

// statusByGit is the faster way, and the only one that knows of filters and line endings.
func statusByGit(top string) (s status, _ error) {
	const maxWait = 10 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), maxWait)
	defer cancel()
	// Without the work tree's own .git, git would go on to one further up.
	cmd := exec.CommandContext(ctx, "git", "--no-optional-locks", "-c", "core.fsmonitor=false", "-C", top,
		"status", "--porcelain=v2", "--branch", "--no-ahead-behind", "--no-renames", "--untracked-files=normal", "-z")
	cmd.Env = append(cmd.Environ(), "GIT_CEILING_DIRECTORIES="+filepath.Dir(top))
	output, err := cmd.Output()
	for line := range strings.SplitSeq(string(output), "\x00") {
		if commit, ok := strings.CutPrefix(line, "# branch.oid "); ok && commit != "(initial)" {
			s.commit = commit
		} else if name, ok := strings.CutPrefix(line, "? "); ok {
			s.untracked = append(s.untracked, name)
		} else if line != "" && line[0] != '#' {
			s.edited = true
		}
	}
	return s, err
}

// statusByLibrary is for where git is not installed, as in tend's image.
func statusByLibrary(top string) (s status, _ error) {
	repo, err := gogit.PlainOpenWithOptions(top, &gogit.PlainOpenOptions{EnableDotGitCommonDir: true})
	if err != nil {
		return s, err
	}
	head, err := repo.Head()
	if err != nil {
		return s, err
	}
	tree, err := repo.Worktree()
	if err != nil {
		return s, err
	}
	files, err := tree.Status()
	s.commit = head.Hash().String()
	for name, file := range files {
		if file.Worktree == gogit.Untracked {
			s.untracked = append(s.untracked, name)
		} else if file.Worktree != gogit.Unmodified || file.Staging != gogit.Unmodified {
			s.edited = true
		}
	}
	return s, err
}

// Ancestors returns at most limit commits that one in the work tree of a path descends from, the
// nearest first. A shallow clone has fewer.
func Ancestors(path, commit string, limit int) (ancestors []string) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil
	}
	repo, err := gogit.PlainOpenWithOptions(Top(path), &gogit.PlainOpenOptions{EnableDotGitCommonDir: true})
	if err != nil {
		return nil
	}
	seen := map[plumbing.Hash]bool{}
	for queue := []plumbing.Hash{plumbing.NewHash(commit)}; len(queue) > 0 && len(ancestors) < limit; queue = queue[1:] {
		child, err := repo.CommitObject(queue[0])
		if err != nil {
			continue
		}
		for _, parent := range child.ParentHashes {
			if !seen[parent] {
				seen[parent], queue, ancestors = true, append(queue, parent), append(ancestors, parent.String())
			}
		}
	}
	return ancestors[:min(len(ancestors), limit)]
}

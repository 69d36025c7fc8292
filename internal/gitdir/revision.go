package gitdir

import (
	"context"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	gogit "github.com/go-git/go-git/v5"
)

// DirtySuffix follows the commit of a work tree that differs from it.
const DirtySuffix = "-dirty"

// Revision returns the commit of the work tree that a path is in, or "" if there is none. It has
// [DirtySuffix] if a tracked file has changed anywhere, since a kustomization may include any, or
// if there is a new one at or below the path that git does not ignore.
func Revision(path string) string {
	path, err := filepath.Abs(path)
	if err != nil {
		return ""
	}
	top := Top(path)
	if top == "" {
		return ""
	}
	rel, err := filepath.Rel(top, path)
	if err != nil {
		return ""
	}
	s, err := statusByGit(top)
	if err != nil {
		if s, err = statusByLibrary(top); err != nil {
			return ""
		}
	}
	if s.commit != "" && (s.edited || s.hasNew(filepath.ToSlash(rel))) {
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

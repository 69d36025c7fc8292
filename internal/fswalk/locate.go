package fswalk

// How a set remembers its paths, and finds them again.

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/gitdir"
	"github.com/kubetend/tend/internal/origin"
)

// scratchOf returns the directory made for one run that a path starts with, or "".
func scratchOf(typed string) string {
	for dir := range disk.Ancestors(typed) {
		if temporary, isDir := isTemporary(dir); temporary && isDir {
			return filepath.ToSlash(dir)
		} else if isDir {
			break
		}
	}
	return ""
}

// isTemporary reports whether a path lies right in the temporary directory, and is
// private or named as mktemp makes it, so that /tmp/prod is not taken for one.
func isTemporary(path string) (temporary, isDir bool) {
	if parent := filepath.Dir(path); parent != filepath.Clean(os.TempDir()) && parent != "/tmp" {
		return false, false
	}
	info, err := os.Lstat(path)
	if err != nil {
		return false, false
	}
	return info.Mode().Perm()&0o077 == 0 || strings.HasPrefix(info.Name(), "tmp"), info.IsDir()
}

// A foundRoot is a root that exists, and is no stream.
type foundRoot struct {
	origin.Path
	absolute string // with its links unresolved
	top      string // of its git work tree, or ""
}

// describe returns a root that leads to target.
func (r *Root) describe(target string, isDir bool) foundRoot {
	typed, absolute := filepath.Clean(r.typed), r.path
	if name := filepath.Base(absolute); !isDir && (IsKustomization(name) || name == chartFile && isChart(target)) {
		typed, absolute, isDir = filepath.Dir(typed), filepath.Dir(absolute), true
		target, _, _ = disk.Resolve(absolute) // if it has just vanished, the next scan disagrees
	}
	found := foundRoot{absolute: absolute, top: r.Git.Top(absolute)}
	found.Path = origin.Path{Path: filepath.ToSlash(typed), File: !isDir, Real: filepath.ToSlash(target)}
	found.Temporary, _ = isTemporary(absolute)
	if rel, err := filepath.Rel(found.top, absolute); found.top != "" && err == nil {
		found.Path.Path, found.Git, found.Repo = filepath.ToSlash(rel), true, r.Git.Repository(found.top)
	} else if name := filepath.Base(absolute); name != filepath.Base(typed) {
		found.Name = name
	} else {
		found.Scratch = scratchOf(typed)
	}
	return found
}

// id is what leads the [origin.Kustomization.ID] of all that lies in the root.
func (f foundRoot) id() string {
	if f.Git {
		return f.Path.Path
	}
	return filepath.Base(f.absolute)
}

// A locator finds remembered paths from where the present ones are.
type locator struct {
	workDir string
	roots   []foundRoot
}

// rootsAndWorkTree returns the roots, and one that stands for the git work tree of workDir.
func (l locator) rootsAndWorkTree() []foundRoot {
	return append(slices.Clip(l.roots), foundRoot{top: gitdir.Top(l.workDir)})
}

func (l locator) locate(p origin.Path) string {
	if p.Chart {
		return ""
	}
	for _, candidate := range l.candidates(p) {
		if target, isDir, err := disk.Resolve(candidate); err == nil && isDir != p.File {
			return filepath.ToSlash(target)
		}
	}
	for _, r := range l.rootsAndWorkTree() {
		if p.Git && r.top != "" && gitdir.NotCheckedOut(r.top, p.Path) {
			top, _, _ := disk.Resolve(r.top) // It was found just now.
			return path.Join(filepath.ToSlash(top), p.Path)
		}
	}
	return ""
}

// candidates returns where a path may be, the likeliest first. The working directory
// of the run that gave it is not known, but will have been near.
func (l locator) candidates(p origin.Path) []string {
	var paths, near []string
	tail := p.Path
	for strings.HasPrefix(tail, "../") {
		tail = strings.TrimPrefix(tail, "../")
	}
	switch typed := filepath.FromSlash(p.Path); {
	case p.Git:
		for _, r := range l.rootsAndWorkTree() {
			if r.top != "" {
				paths = append(paths, filepath.Join(r.top, typed))
			} else if r.absolute != "" && tail != "." {
				near = append(near, r.absolute)
			}
		}
	case filepath.IsAbs(typed):
		paths = []string{typed}
		for _, r := range l.roots {
			if moved := p.In(r.Scratch); moved != "" {
				paths = append(paths, filepath.FromSlash(moved))
			}
		}
	default:
		if p.Name != "" {
			tail = p.Name
		}
		if here, err := disk.Absolute(l.workDir + "/" + typed); err == nil && filepath.Base(here) == path.Base(tail) {
			paths = []string{here}
		}
		for _, r := range l.roots {
			near = append(near, r.absolute)
		}
		near = append(near, l.workDir)
	}
	for _, start := range near {
		for dir := range disk.Ancestors(start) {
			paths = append(paths, filepath.Join(dir, filepath.FromSlash(tail)))
		}
	}
	return slices.Compact(paths)
}

// Origin returns what the layout tells of where an input is from.
func (l *Layout) Origin(workDir string) origin.Reading {
	reading := origin.Reading{Missing: l.missing, Locate: locator{workDir, l.roots}.locate}
	if len(l.Streams) > 0 {
		if top := gitdir.Top(workDir); top != "" {
			reading.WorkDir = origin.Path{Git: true, Repo: gitdir.Repository(top)}
		}
	}
	for _, root := range l.roots {
		reading.Paths = append(reading.Paths, root.Path)
	}
	return reading
}

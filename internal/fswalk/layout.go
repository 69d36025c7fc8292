package fswalk

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/disk"
)

// A Route is one way from a root to a file or directory.
type Route struct {
	root   *Root
	within *disk.Roots
	Source string
	rel    string // from the root, slash-separated
	id     string // rel, led by the id of the root
	Path   string // free of links, except for the last component of a link not yet followed
	isDir  bool
	marked bool // NAME.skip lies beside it
	linked bool // its last step was a link
}

// Within returns what confines the walk that found r.
func (r Route) Within() disk.Roots { return *r.within }

func (r Route) child(name string) Route {
	return Route{
		root:   r.root,
		within: r.within,
		Source: path.Join(r.Source, name),
		rel:    path.Join(r.rel, name),
		id:     path.Join(r.id, name),
		Path:   filepath.Join(r.Path, name),
	}
}

// A Layout is what a walk found, before any of it is parsed.
type Layout struct {
	Files          []Route
	Streams        []Route // standard input and pipes
	Kustomizations []Route // with the path of the directory, and the source of the file
	Charts         []Route // the directories of Helm charts, with the source of their Chart.yaml
	Skipped        []Route // those of Unread that are skipped, and have a path
	Unread         []Unread
	Watch          *WatchList
	// Within confines the walk, and all that its files name.
	Within disk.Roots
	// ChartPaths are what the kustomizations seem to name for Charts. Package kustomize adds them.
	ChartPaths []string

	listings    map[string]*listing // of the directories that the walk went through, by path
	skip        Globs
	skippedDirs []string
	roots       []foundRoot
	missing     bool              // a root could not be found
	ids         map[string]string // the [origin.Kustomization.ID] of the directories, by path
}

// A listing is a directory with its entries, which are sorted.
type listing struct {
	dir     Route
	entries []fs.DirEntry
}

func (l *listing) find(name string) (int, bool) {
	return slices.BinarySearchFunc(l.entries, name, func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) })
}

// An Unread is a source that is not to be read. It is skipped, unless it has an error.
type Unread struct {
	Source string
	Err    error
}

// Update takes in the changes at some paths without a walk. It reports false unless each path was a
// regular file and still is, or has come and gone as a temporary file does, or is a new manifest that bears on no
// other file. The layout is of no further use then.
func (l *Layout) Update(changed map[string]bool) bool {
	// Any file may be an input of a kustomization.
	if len(l.Kustomizations) > 0 {
		return false
	}
	for path := range changed {
		if !l.update(path) {
			return false
		}
	}
	return len(changed) > 0
}

func (l *Layout) update(path string) bool {
	in, name := l.listings[filepath.Dir(path)], filepath.Base(path)
	// What a Chart.yaml holds decides how its whole directory is read.
	if in == nil || name == chartFile {
		return false
	}
	i, was := in.find(name)
	info, err := os.Lstat(path)
	switch {
	case err != nil || !info.Mode().IsRegular():
		return !was && errors.Is(err, fs.ErrNotExist)
	case was:
		return in.entries[i].Type().IsRegular()
	}
	file := in.dir.child(name)
	// Something that is not read may be the marker that skips it, or a link that now leads to it.
	if len(l.Unread) > 0 || !IsManifest(name) || IsIgnored(name) || IsKustomization(name) || l.isSkipped(file) {
		return false
	}
	in.entries, l.Files = slices.Insert(in.entries, i, fs.FileInfoToDirEntry(info)), append(l.Files, file)
	return true
}

func (l *Layout) isSkipped(r Route) bool {
	return r.marked || l.skip.match(r.Source, r.rel, path.Base(r.rel))
}

// ID returns the [origin.Kustomization.ID] of a directory, if that lies within the roots.
func (l *Layout) ID(dir string) (string, bool) {
	for known := range disk.Ancestors(dir) {
		if id, ok := l.ids[known]; ok {
			return path.Join(id, filepath.ToSlash(strings.TrimPrefix(dir, known))), true
		}
	}
	return "", false
}

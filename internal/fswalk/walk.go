package fswalk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/disk"
)

var (
	kindKey = regexp.MustCompile(`(?m)^kind:`)

	errDangling = errors.New("a link that leads nowhere; mend it, remove it or skip it")
)

// A walker finds the layout of some roots.
//
// It takes the routes with the fewest links first, and of those the first by
// name. The first route to a file decides its Source and whether it is skipped,
// so neither depends on the order of the roots, and a new link changes neither.
type walker struct {
	Layout
	readDir  func(string) ([]fs.DirEntry, error)
	seen     map[string]bool
	excluded map[string]bool // skipped, with all below it
	links    []Route         // still to be followed
}

// Walk returns the layout of the roots. It lists directories with readDir, which must
// sort as [os.ReadDir] does. If ctx ends, the layout is incomplete.
func Walk(ctx context.Context, roots []*Root, within disk.Roots, skip Globs, readDir func(string) ([]fs.DirEntry, error)) Layout {
	w := walker{
		Layout:   Layout{Within: within, Watch: NewWatchList(), skip: skip, listings: map[string]*listing{}, ids: map[string]string{}},
		readDir:  readDir,
		seen:     map[string]bool{},
		excluded: map[string]bool{},
	}
	var starts []Route
	for _, r := range roots {
		if r.foreign {
			continue
		}
		if start, ok := w.locate(r, len(roots) == 1); ok {
			starts = append(starts, start)
		}
	}
	// A root that lies within another is found as a part of that.
	slices.SortStableFunc(starts, func(a, b Route) int { return strings.Compare(a.Path, b.Path) })
	for _, start := range starts {
		w.visit(ctx, start)
	}
	for len(w.links) > 0 {
		links := w.links
		w.links = nil
		slices.SortFunc(links, func(a, b Route) int { return strings.Compare(a.Source, b.Source) })
		for _, link := range links {
			w.follow(ctx, link)
		}
	}
	return w.Layout
}

// locate resolves a root, and reports whether it is left to be visited.
func (w *walker) locate(root *Root, alone bool) (Route, bool) {
	r := Route{root: root, within: &w.Within, Source: root.Name, rel: "."}
	root.findStream()
	if root.path != "" {
		_, err := os.Lstat(root.path + SkipSuffix)
		r.marked = err == nil || w.skip.match(root.Name, filepath.Base(root.path))
	}
	if root.stream != nil {
		if r.marked {
			w.keep(r)
		} else {
			w.Streams = append(w.Streams, r)
		}
		return r, false
	}

	w.Watch.AddRoute(root.path)
	var err error
	r.Path, r.isDir, err = w.Within.All.Resolve(root.path)
	if alone && (r.isDir || err != nil) {
		r.Source = "."
	}
	w.missing = w.missing || err != nil
	switch {
	case err == nil:
		found := root.describe(r.Path, r.isDir)
		w.roots, r.id = append(w.roots, found), found.id()
		return r, true
	case r.marked:
		w.keep(r)
		return r, false
	case errors.Is(err, fs.ErrNotExist):
		err = fmt.Errorf("%w; create it, or correct the path", fs.ErrNotExist)
	default:
		err = disk.Unreadable(err)
	}
	if r.Source != root.typed {
		err = fmt.Errorf("%s: %w", root.typed, err)
	}
	w.fail(r, err)
	return r, false
}

func (w *walker) follow(ctx context.Context, r Route) {
	link := r.Path
	w.Watch.AddRoute(link)
	target, isDir, err := w.Within.For(link).Resolve(link)
	r.Path, r.isDir, r.linked = target, isDir, true
	switch {
	case err == nil && isDir && disk.Within(link, target):
		// A loop. What else lies above the root is not part of the tree.
	case err == nil:
		if isDir || IsManifest(link) {
			w.visit(ctx, r)
		}
	case w.isSkipped(r):
		w.keep(r)
	case errors.Is(err, fs.ErrNotExist):
		// Whatever its name, it may have led to a directory of manifests.
		w.fail(r, errDangling)
	default:
		w.fail(r, disk.Unreadable(err))
	}
}

func (w *walker) visit(ctx context.Context, r Route) {
	first := !w.seen[r.Path]
	w.seen[r.Path] = true
	if first && r.isDir {
		w.ids[r.Path] = r.id
	}
	name := filepath.Base(r.root.path)
	switch {
	case ctx.Err() != nil:
	case w.isSkipped(r), first && w.isExcluded(r.Path):
		w.keep(r)
		if first {
			w.exclude(r)
		}
	case !first:
	case r.isDir:
		w.enter(ctx, r)
	case r.rel == "." && (IsKustomization(name) || name == chartFile && isChart(r.Path)):
		w.enterNamed(r, name)
	default:
		w.Files = append(w.Files, r)
	}
}

func (w *walker) enter(ctx context.Context, dir Route) {
	w.Watch.Add(dir.Path)
	entries, err := w.readDir(dir.Path)
	if err != nil {
		w.fail(dir, disk.Unreadable(err))
		return
	}
	names := make(map[string]bool, len(entries))
	for _, entry := range entries {
		names[entry.Name()] = true
	}
	child := func(name string) Route {
		r := dir.child(name)
		r.marked = names[name+SkipSuffix]
		return r
	}
	if head := headFile(dir.Path, entries); head != "" {
		w.addUnit(child(head), head, dir.Path)
		return
	}
	w.listings[dir.Path] = &listing{dir, entries}
	for _, entry := range entries {
		name := entry.Name()
		if IsIgnored(name) {
			continue
		}
		r := child(name)
		r.isDir = entry.IsDir()
		switch marks, isMarker := strings.CutSuffix(name, SkipSuffix); {
		case isMarker && !names[marks]:
			w.keep(child(marks))
			if r.isDir {
				w.keep(r) // a directory that was skipped by renaming it
				w.exclude(r)
			}
		case isMarker:
		case entry.Type()&fs.ModeSymlink != 0:
			w.links = append(w.links, r)
		case r.isDir, IsManifest(name):
			w.visit(ctx, r)
		}
	}
}

// headFile returns the name of the file, if any, that makes a directory count as
// one thing. The marker of a kustomization is enough, as its resources and
// patches are not meant to be applied as they are.
func headFile(dir string, entries []fs.DirEntry) string {
	var marked, chart string
	for _, entry := range entries {
		name := entry.Name()
		switch stem := strings.TrimSuffix(name, SkipSuffix); {
		case entry.IsDir():
		case IsKustomization(name):
			return name
		case IsKustomization(stem):
			marked = stem
		case name == chartFile && isChart(filepath.Join(dir, name)):
			chart = name
		}
	}
	return cmp.Or(marked, chart)
}

// isChart tells the Chart.yaml of Helm from a manifest of that name.
func isChart(path string) bool {
	content, err := disk.ReadFile(path)
	return err != nil || !kindKey.Match(content)
}

// enterNamed takes a head file that was named explicitly for its directory.
func (w *walker) enterNamed(head Route, name string) {
	dir, _, err := w.Within.All.Resolve(filepath.Dir(head.root.path))
	switch {
	case err != nil:
		w.fail(head, disk.Unreadable(err))
	case !w.seen[dir]:
		w.seen[dir], w.ids[dir] = true, head.id
		w.addUnit(head, name, dir)
	}
}

// addUnit notes a directory that counts as one thing, under its head file.
func (w *walker) addUnit(head Route, name, dir string) {
	head.Path, head.isDir = dir, true
	switch {
	case w.isSkipped(head):
		w.keep(head)
		w.exclude(head)
	case name == chartFile:
		w.Charts = append(w.Charts, head)
	default:
		w.Kustomizations = append(w.Kustomizations, head)
	}
}

// exclude notes that what r leads to is skipped by other routes too. Skipping a
// link is not taken to say anything of what lies below its target.
func (w *walker) exclude(r Route) {
	if !r.linked {
		w.excluded[r.Path] = true
	}
	if r.isDir {
		w.skippedDirs = append(w.skippedDirs, r.Path)
	}
}

func (w *walker) isExcluded(path string) bool {
	return len(w.excluded) > 0 && disk.HasAncestor(w.excluded, path)
}

// keep notes that a source is skipped, so that its objects stay.
func (w *walker) keep(r Route) {
	w.Unread = append(w.Unread, Unread{Source: r.Source})
	if r.Path != "" {
		w.Skipped = append(w.Skipped, r)
	}
}

func (w *walker) fail(r Route, err error) { w.Unread = append(w.Unread, Unread{r.Source, err}) }

package fswalk

import (
	"os"
	"path/filepath"
	"slices"
)

// IsChartPath reports whether a walk would take a path for a Helm chart: a directory with a
// Chart.yaml, or that file.
func IsChartPath(path string) bool {
	if entries, err := os.ReadDir(path); err == nil {
		return headFile(path, entries) == chartFile
	}
	_, err := os.Stat(path)
	return err == nil && filepath.Base(path) == chartFile && isChart(path)
}

// IsRoot reports whether a route leads to one of the paths that were named.
func (l *Layout) IsRoot(r Route) bool {
	return slices.ContainsFunc(l.roots, func(root foundRoot) bool { return root.Real == filepath.ToSlash(r.Path) })
}

// OnlyDir returns the path, free of links, of the root, if there is just one and that is a
// directory of manifests.
func (l *Layout) OnlyDir() (string, bool) {
	if len(l.roots) != 1 || l.missing || l.roots[0].File || len(l.Streams) > 0 || slices.ContainsFunc(l.Charts, l.IsRoot) {
		return "", false
	}
	return filepath.FromSlash(l.roots[0].Real), true
}

// TypedDir returns the directory of a route's source, as a path that would name it.
func (r Route) TypedDir() string {
	return filepath.Dir(filepath.Join(r.root.typed, filepath.FromSlash(r.rel)))
}

// Pipe returns the route by which to read a root that is standard input or a pipe, and reports
// whether it is one.
func (r *Root) Pipe() (Route, bool) {
	r.findStream()
	return Route{root: r, Source: r.Name}, r.stream != nil
}

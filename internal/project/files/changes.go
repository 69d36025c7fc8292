package files

import (
	"os"
	"path/filepath"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/project/scope"
)

// maxChangedPaths is where reading everything becomes cheaper than asking whom each path concerns.
const maxChangedPaths = 2000

// changes are what may differ since the last snapshot. The zero value is nothing.
type changes struct {
	// everything stands for all files, and local for those that are not in a remote.
	everything, local bool
	// retry has what failed tried again.
	retry bool
	// paths are files and directories that have changed, come or gone. What holds them is free of links.
	paths   sets.Set[string]
	objects sets.Set[scope.Ref]
}

func (c *changes) add(other changes) {
	c.everything, c.local, c.retry = c.everything || other.everything, c.local || other.local, c.retry || other.retry
	c.paths, c.objects = c.paths.Union(other.paths), c.objects.Union(other.objects)
	if c.everything = c.everything || len(c.paths) > maxChangedPaths; c.everything {
		c.paths = nil
	}
}

// A pathIndex tells which of the changed paths concern a list of directories.
type pathIndex struct {
	// within has the paths by the directory that holds them.
	within map[string][]string
	paths  map[string]bool
}

func newPathIndex(paths sets.Set[string]) pathIndex {
	x := pathIndex{within: map[string][]string{}, paths: map[string]bool{}}
	for path := range paths {
		dir := filepath.Dir(path)
		x.within[dir], x.paths[path] = append(x.within[dir], path), true
	}
	return x
}

// withDirectories returns the paths of files, and of the directories that have come or gone with them, as a
// watch would tell of those. known has the directories that were there before, as far as anybody cares, and
// tops those of the mirrors.
func withDirectories(files []string, known, tops sets.Set[string]) sets.Set[string] {
	paths := sets.New[string]()
	for _, file := range files {
		for path := range disk.Ancestors(file) {
			if paths.Has(path) {
				break
			}
			paths.Insert(path)
			if dir := filepath.Dir(path); tops.Has(dir) || known.Has(dir) && exists(dir) {
				break
			}
		}
	}
	return paths
}

func exists(dir string) bool {
	info, err := os.Lstat(dir)
	return err == nil && info.IsDir()
}

// concerning returns the paths that lie right in one of dirs, or are one of them or above one.
func (x pathIndex) concerning(dirs []string) (paths []string) {
	if len(x.paths) == 0 {
		return nil
	}
	for _, dir := range dirs {
		paths = append(paths, x.within[dir]...)
		if disk.HasAncestor(x.paths, dir) {
			paths = append(paths, dir)
		}
	}
	return paths
}

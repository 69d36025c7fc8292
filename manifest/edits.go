package manifest

// The short scan, for events that tell of nothing but edits of files.

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// listings has the entries of the directories that a walk went through, by path.
type listings map[string][]fs.DirEntry

// unmoved reports that a change at path leaves the layout as it was: path was a
// regular file and still is, or it has come and gone, as a temporary file does.
func (l listings) unmoved(path string) bool {
	dir, name := filepath.Dir(path), filepath.Base(path)
	entries, listed := l[dir]
	// What a Chart.yaml holds decides how its whole directory is read.
	if !listed || name == chartFile {
		return false
	}
	i, was := slices.BinarySearchFunc(entries, name, func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) })
	info, err := os.Lstat(path)
	if !was {
		return errors.Is(err, fs.ErrNotExist)
	}
	return err == nil && info.Mode().IsRegular() && entries[i].Type().IsRegular()
}

// onlyEdited reports whether [Reader.reload] can stand for a scan.
func (r *Reader) onlyEdited(changed map[string]bool) bool {
	// Any file may be an input of a kustomization.
	if len(r.layout.kustomizations) > 0 {
		return false
	}
	for path := range changed {
		if !r.layout.listings.unmoved(path) {
			return false
		}
	}
	return len(changed) > 0
}

// reload returns the last tree, with the files at the changed paths read again.
func (r *Reader) reload(ctx context.Context, changed map[string]bool) (Tree, error) {
	var edited []route
	for _, f := range r.layout.files {
		if changed[f.path] {
			edited = append(edited, f)
		}
	}
	jobs, sightings := r.fileJobs(edited, func(string) bool { return true })
	files := runAll(ctx, jobs, runtime.GOMAXPROCS(0))
	if err := ctx.Err(); err != nil {
		return Tree{}, err
	}
	tree := r.last
	tree.Files = slices.Clone(tree.Files)
	for i, file := range files {
		at, _ := tree.find(file.Source)
		tree.Files[at], r.sighted[file.Source] = file, sightings[i]
	}
	return tree, nil
}

package chartfiles

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/Masterminds/semver/v3"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/words"
)

// Dir returns the files of a chart's directory as Helm reads them, except for .git. Its file://
// dependencies that are not vendored, and those of its subcharts, are put below charts/.
//
// A link is followed only to a place in the chart's directory or in its git work tree.
//
// dirs are the directories that were read, absolute, free of links and sorted. They are returned
// with an error too, and all that lies below them is the chart's. The directory of a linked
// file is not among them, as the rest of it is not.
func Dir(path string) (files []chartspec.File, dirs []string, err error) { return DirWithin(path, "") }

// DirWithin is [Dir] for a chart whose links and dependencies may not lead out of a root.
func DirWithin(path string, within disk.Root) (files []chartspec.File, dirs []string, err error) {
	r := dirReader{within: within, dirs: map[string]bool{}}
	if path, err = disk.Absolute(path); err == nil {
		files, err = r.chart(path, nil)
	}
	return files, slices.Sorted(maps.Keys(r.dirs)), err
}

// A dirReader reads a chart and its local dependencies.
type dirReader struct {
	within disk.Root
	budget budget
	dirs   map[string]bool
}

// chart reads the chart at an absolute path. dependents are the directories of the charts
// that have led to it.
func (r *dirReader) chart(path string, dependents []string) ([]chartspec.File, error) {
	root, isDir, err := r.within.Resolve(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("there is no such directory; correct the path")
	case err != nil:
		return nil, disk.Unreadable(err)
	case !isDir:
		return nil, errors.New("not a directory; name the one that has Chart.yaml")
	case slices.Contains(dependents, root):
		return nil, errors.New("the chart depends on itself; remove one dependency of the cycle")
	}
	r.dirs[root] = true
	if _, err := os.Lstat(filepath.Join(root, chartFile)); errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("the directory has no Chart.yaml; name the one that has")
	}
	onDisk, err := r.walk(root)
	if err != nil {
		return nil, err
	}
	if _, ok := Find(onDisk, chartFile); !ok {
		return nil, errors.New("the chart's .helmignore leaves out Chart.yaml; correct its rules")
	}
	files, err := r.budget.unpackSubcharts(onDisk, len(dependents))
	if err != nil {
		return nil, err
	}
	for dir := range Charts(onDisk) {
		if files, err = r.addLocal(files, root, dir, append(slices.Clip(dependents), root)); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// addLocal adds the file:// dependencies that the chart in dir lacks.
func (r *dirReader) addLocal(files []chartspec.File, root, dir string, dependents []string) ([]chartspec.File, error) {
	missing, err := Missing(below(files, dir))
	if err != nil {
		return nil, fmt.Errorf("%s%w", words.Escape(dir), err)
	}
	// One chart may be there under several aliases.
	added := map[string]bool{}
	for _, d := range missing {
		path, isLocal := d.Path()
		if !isLocal || added[filepath.Clean(path)] {
			continue
		}
		added[filepath.Clean(path)] = true
		subchart, err := r.dependency(d, filepath.Join(root, dir), dependents)
		if err != nil {
			return nil, fmt.Errorf("%s%s: dependency %s: %w", words.Escape(dir), chartFile, d.Repository, err)
		}
		files = insert(files, dir, subchart)
	}
	return files, nil
}

// dependency reads a file:// dependency of the chart in the directory base.
func (r *dirReader) dependency(d Dependency, base string, dependents []string) ([]chartspec.File, error) {
	if err := r.budget.admitSubchart(len(dependents)); err != nil {
		return nil, err
	}
	path, _ := d.Path()
	if !filepath.IsAbs(path) {
		// A subchart may be a link, and its ".." starts from where that leads.
		base, _, err := disk.Resolve(base)
		if err != nil {
			return nil, disk.Unreadable(err)
		}
		path = filepath.Join(base, path)
	}
	files, err := r.chart(path, dependents)
	if err != nil {
		return nil, err
	}
	// Helm would not take it for this dependency, and so pass over its alias and its condition.
	if name, version := Name(files); name != d.Name || !fits(version, d.Version) {
		return nil, fmt.Errorf("it is the chart %q %q, and not %q %q; change one of the two", name, version, d.Name, d.Version)
	}
	return files, nil
}

// fits reports whether a version is in a range. Any version is in an empty one.
func fits(version, constraint string) bool {
	if constraint == "" {
		return true
	}
	c, err := semver.NewConstraint(constraint)
	if err != nil {
		return false
	}
	v, err := semver.NewVersion(version)
	return err == nil && c.Check(v)
}

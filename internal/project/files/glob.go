package files

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/project/scope"
	"github.com/kubetend/tend/internal/project/spec"
)

// maxVisited bounds the directories that one glob goes through.
const maxVisited = 10 * spec.MaxApps

// A globber finds the directories below dir that a pattern matches.
type globber struct {
	// root, if set, is where they all have to be.
	root  disk.Root
	dir   string
	watch *fswalk.WatchList
}

// glob returns the matches in the order of their paths. A directory that cannot be listed is an
// error, as its apps would otherwise seem to have left.
func (g globber) glob(pattern string) ([]spec.Match, error) {
	if strings.Contains(pattern, "**") {
		return nil, errors.New(`"**" would make apps within apps; write one "*" for each level, as in apps/*/*`)
	} else if _, err := path.Match(pattern, ""); err != nil {
		return nil, errors.New("it is not a valid glob; write one like apps/*")
	}
	matches := []spec.Match{{Path: "."}}
	for element := range strings.SplitSeq(path.Clean(pattern), "/") {
		var next []spec.Match
		for _, parent := range matches {
			children, err := g.children(parent, element)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", parent.Path, err)
			} else if next = append(next, children...); len(next) > maxVisited {
				return nil, fmt.Errorf("it goes through more directories than the limit of %d; narrow it", maxVisited)
			}
		}
		matches = next
	}
	return matches, nil
}

// children returns the directories right in parent that one element of a pattern matches.
func (g globber) children(parent spec.Match, element string) (matches []spec.Match, err error) {
	dir := filepath.Join(g.dir, filepath.FromSlash(parent.Path))
	if err := scope.Confine(g.root, dir); err != nil {
		return nil, err
	}
	if !strings.Contains(element, "*") {
		child := filepath.Join(dir, element)
		g.watch.AddRoute(child)
		found, err := isDirectory(child)
		if !found && err == nil {
			found, err = isDirectory(child + fswalk.SkipSuffix)
		}
		if found {
			matches = []spec.Match{{Name: parent.Name, Path: path.Join(parent.Path, element)}}
		}
		return matches, err
	}
	g.watch.AddRoute(filepath.Join(dir, "*"))
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, disk.Unreadable(err)
	}
	for _, entry := range entries {
		// A directory that is skipped by renaming it is still its app, whose objects stay.
		name := strings.TrimSuffix(entry.Name(), fswalk.SkipSuffix)
		if ok, _ := path.Match(element, name); ok && !fswalk.IsIgnored(name) && mayBeDirectory(dir, entry) {
			matches = append(matches, spec.Match{Name: strings.TrimPrefix(parent.Name+"-"+name, "-"), Path: path.Join(parent.Path, name)})
		}
	}
	slices.SortFunc(matches, func(a, b spec.Match) int { return strings.Compare(a.Path, b.Path) })
	return slices.Compact(matches), nil
}

func isDirectory(path string) (bool, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return false, disk.Unreadable(err)
	}
	return info.IsDir(), nil
}

// mayBeDirectory is true of a link that leads nowhere, so that it becomes an error.
func mayBeDirectory(dir string, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return entry.IsDir()
	}
	info, err := os.Stat(filepath.Join(dir, entry.Name()))
	return err != nil || info.IsDir()
}

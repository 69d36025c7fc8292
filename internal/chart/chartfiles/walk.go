package chartfiles

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/ignore"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/gitdir"
	"github.com/kubetend/tend/internal/words"
)

// gitName is never read: it is large, changes all the time, and may hold a token.
const gitName = ".git"

var (
	errBrokenLink = errors.New("a link that leads nowhere; remove it, or list it in .helmignore")
	errLinkLeaves = errors.New("a link that leads out of the chart's directory and its git work tree; copy what it names into the chart")
	errLinkToGit  = errors.New("a link into .git; remove it, or list it in .helmignore")
	errLinkLoops  = errors.New("a link to a directory that it is in; remove it, or list it in .helmignore")
)

// A walker gathers the files of one chart's directory.
type walker struct {
	*dirReader
	// bound is the directory that links must stay in.
	bound string
	rules *ignore.Rules
	files []chartspec.File
}

// walk returns the files below root, which is free of links, that its .helmignore leaves.
func (r *dirReader) walk(root string) ([]chartspec.File, error) {
	w := walker{dirReader: r, bound: cmp.Or(gitdir.Top(root), root)}
	if err := w.readRules(filepath.Join(root, ignore.HelmIgnore)); err != nil {
		return nil, fmt.Errorf("%s: %w", ignore.HelmIgnore, err)
	}
	if err := w.directory("", []string{root}); err != nil {
		return nil, err
	}
	slices.SortFunc(w.files, compareNames)
	return w.files, nil
}

func (w *walker) readRules(file string) error {
	var text []byte
	target, info, err := w.follow(file)
	if info != nil {
		if err != nil {
			return err
		}
		if text, err = disk.ReadStatted(target, info); err != nil {
			return err
		}
	}
	if w.rules, err = ignore.Parse(bytes.NewReader(text)); err != nil {
		return err
	}
	w.rules.AddDefaults()
	return nil
}

// directory reads the last directory of a trail, which has those that the walk is in. name is
// what the chart calls it.
func (w *walker) directory(name string, trail []string) error {
	dir := trail[len(trail)-1]
	w.dirs[dir] = true
	entries, err := os.ReadDir(dir)
	if err != nil {
		return fmt.Errorf("%s: %w", words.Escape(cmp.Or(name, ".")), disk.Unreadable(err))
	}
	for _, entry := range entries {
		name := path.Join(name, entry.Name())
		target, info, err := w.follow(filepath.Join(dir, entry.Name()))
		if entry.Name() == gitName || info != nil && w.rules.Ignore(name, info) {
			continue
		}
		if err == nil {
			err = w.add(name, target, info, trail)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", words.Escape(name), err)
		}
		if info.IsDir() {
			if err := w.directory(name, append(trail, target)); err != nil {
				return err
			}
		}
	}
	return nil
}

// add reads a file, or admits a directory.
func (w *walker) add(name, target string, info fs.FileInfo, trail []string) error {
	if info.IsDir() {
		if slices.ContainsFunc(trail, func(dir string) bool { return disk.Within(dir, target) }) {
			return errLinkLoops
		}
		return w.budget.admit(name, 0)
	}
	if err := w.budget.admit(name, info.Size()); err != nil {
		return err
	}
	data, err := disk.ReadStatted(target, info)
	if err != nil {
		return err
	}
	w.files = append(w.files, newFile(name, data))
	return nil
}

// follow returns where an entry of a link-free directory leads, and what is there. A link that
// must not be followed has an info beside its error, so that .helmignore can be asked about it.
func (w *walker) follow(entry string) (target string, info fs.FileInfo, err error) {
	link, err := os.Lstat(entry)
	if err != nil {
		return "", nil, disk.Unreadable(err)
	}
	if link.Mode()&fs.ModeSymlink == 0 {
		return entry, link, nil
	}
	if target, _, err = w.within.Resolve(entry); errors.Is(err, disk.ErrOutside) {
		return "", nil, err
	} else if err == nil {
		info, err = os.Lstat(target)
	}
	switch {
	case err != nil:
		return "", link, errBrokenLink
	case !disk.Within(target, w.bound):
		return "", info, errLinkLeaves
	}
	for dir := range disk.Ancestors(target[len(w.bound):]) {
		// Some file systems take .GIT for the same name.
		if strings.EqualFold(filepath.Base(dir), gitName) {
			return "", info, errLinkToGit
		}
	}
	return target, info, nil
}

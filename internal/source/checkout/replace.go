package checkout

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/kubetend/tend/internal/disk"
)

// Replace makes the directory hold just the files of a listing, and returns the absolute paths
// of those that it has added, edited or removed. If it fails, the directory is as it was.
//
// A link that leads out of the directory gets [disk.BlockedLink] for its target.
func (d *Dir) Replace(listing Listing, contents *Store) (changed []string, err error) {
	next, err := d.describe(listing, contents)
	if err != nil {
		return nil, err
	}
	stage, err := os.MkdirTemp(d.home, "stage-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(stage) }() // What is left goes with the directory.

	// All that takes time or room comes first, so that the change itself is only renames.
	var leaving, arriving []move
	for name, f := range next {
		if was, ok := d.files[name]; ok && was.Entry == f.Entry && was.blocked == f.blocked {
			next[name] = was
			continue
		}
		m := move{name, filepath.Join(stage, "new"+strconv.Itoa(len(arriving)))}
		if f.modified, err = write(m.staged, f, contents); err != nil {
			return nil, fmt.Errorf("writing %q: %w", name, err)
		}
		next[name], arriving = f, append(arriving, m)
	}
	for name, was := range d.files {
		if f, ok := next[name]; !ok || f != was {
			leaving = append(leaving, move{name, filepath.Join(stage, "old"+strconv.Itoa(len(leaving)))})
		}
	}
	if err := d.swap(leaving, arriving); err != nil {
		return nil, err
	}
	d.files = next
	d.written.Store(&next)
	for _, m := range slices.Concat(leaving, arriving) {
		changed = append(changed, filepath.Join(d.path, m.name))
	}
	slices.Sort(changed)
	return slices.Compact(changed), nil
}

// describe checks a listing against the limits, and returns what is to be written for it.
func (d *Dir) describe(listing Listing, contents *Store) (map[string]file, error) {
	if err := errors.Join(d.limits.CheckCount(len(listing)), listing.checkNesting()); err != nil {
		return nil, err
	}
	files, targets := make(map[string]file, len(listing)), map[string]string{}
	var total int64
	for name, e := range listing {
		size, ok := contents.sizeOf(e.Sum)
		if !ok {
			return nil, ErrMissing
		}
		total += size
		files[name] = file{Entry: e, size: size}
		if !e.Link {
			continue
		}
		if size == 0 || size > maxPath {
			return nil, fmt.Errorf("the link %q has no valid target; mend it or remove it", name)
		}
		target, err := contents.Get(e.Sum)
		if err != nil {
			return nil, err
		}
		targets[name] = string(target)
	}
	for name, target := range targets {
		f := files[name]
		f.target, f.blocked = target, leadsOut(name, targets)
		files[name] = f
	}
	return files, d.limits.CheckTotal(total)
}

func write(to string, f file, contents *Store) (modified time.Time, err error) {
	switch {
	case f.blocked:
		err = os.Symlink(disk.BlockedLink, to)
	case f.Link:
		err = os.Symlink(filepath.FromSlash(f.target), to)
	default:
		var content []byte
		if content, err = contents.Get(f.Sum); err == nil {
			err = os.WriteFile(to, content, 0o600)
		}
	}
	if err != nil {
		return time.Time{}, err
	}
	info, err := os.Lstat(to)
	if err != nil {
		return time.Time{}, err
	}
	return info.ModTime(), nil
}

// A move is a file's name in the directory, and its path while it is outside.
type move struct{ name, staged string }

// swap takes some files out and then puts others in, or undoes what it has done.
func (d *Dir) swap(leaving, arriving []move) (err error) {
	var undo []func() error
	defer func() {
		if err == nil {
			return
		}
		for _, step := range slices.Backward(undo) {
			err = errors.Join(err, step())
		}
	}()
	for _, m := range leaving {
		if err := d.takeOut(m); err == nil {
			undo = append(undo, func() error { return d.putIn(m) })
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	for _, m := range arriving {
		if err := d.putIn(m); err != nil {
			return err
		}
		undo = append(undo, func() error { return d.takeOut(m) })
	}
	return nil
}

// takeOut also removes the directories that are then empty.
func (d *Dir) takeOut(m move) error {
	err := os.Rename(filepath.Join(d.path, m.name), m.staged)
	for dir := path.Dir(m.name); dir != "."; dir = path.Dir(dir) {
		if os.Remove(filepath.Join(d.path, dir)) != nil {
			break
		}
	}
	return err
}

// putIn replaces nothing and follows no link. A valid listing would do either only where the file
// system takes two names for one, as by their case.
func (d *Dir) putIn(m move) error {
	collision := func() error {
		return fmt.Errorf("this file system cannot tell %q from another path of the repository; rename one", m.name)
	}
	to := filepath.Join(d.path, m.name)
	for dir := range disk.Ancestors(to) {
		if dir == d.path {
			break
		}
		if info, err := os.Lstat(dir); err == nil && (dir == to || !info.IsDir()) {
			return collision()
		}
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	return os.Rename(m.staged, to)
}

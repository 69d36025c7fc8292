package checkout

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"
)

const (
	homePattern = "tend-mirror-*"
	lockName    = ".lock"
	// abandonedAfter is for the directory of a process that was killed before it held the lock.
	abandonedAfter = time.Hour
)

// A Dir is a directory that holds one revision. It is not safe for concurrent use.
type Dir struct {
	// home has the directory, the lock and the scratch files, so that all are on one file system.
	home, path string
	lock       *os.File
	limits     Limits
	files      map[string]file
	// written is files as the last Replace left it. That map is never changed.
	written atomic.Pointer[map[string]file]
}

// A file is what was written for an entry.
type file struct {
	Entry
	// target is that of a link as the revision has it. If blocked, it leads out and was not written so.
	target  string
	blocked bool

	size     int64
	modified time.Time
}

// New makes an empty directory of the given base name, somewhere below parent. It removes those
// that killed processes have left there.
func New(parent, name string, limits Limits) (_ *Dir, err error) {
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return nil, err
	}
	if parent, err = filepath.Abs(parent); err != nil {
		return nil, err
	}
	// Readers report paths without links, and those of Replace have to match them.
	if parent, err = filepath.EvalSymlinks(parent); err != nil {
		return nil, err
	}
	sweep(parent)
	home, err := os.MkdirTemp(parent, homePattern)
	if err != nil {
		return nil, err
	}
	d := &Dir{home: home, path: filepath.Join(home, "files", name), limits: limits.withDefaults()}
	if err := d.claim(); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

// claim takes the lock, and only then writes to its file. So a file that has content and
// is not locked has lost its process.
func (d *Dir) claim() (err error) {
	if d.lock, err = os.Create(filepath.Join(d.home, lockName)); err != nil {
		return err
	}
	if err := hold(d.lock); err != nil {
		return fmt.Errorf("locking %s: %w", d.lock.Name(), err)
	}
	if _, err := fmt.Fprintln(d.lock, os.Getpid()); err != nil {
		return err
	}
	return os.MkdirAll(d.path, 0o700)
}

// sweep removes the directories of processes that are gone. What it cannot remove is left for the next.
func sweep(parent string) {
	homes, _ := fs.Glob(os.DirFS(parent), homePattern)
	for _, home := range homes {
		if home = filepath.Join(parent, home); isAbandoned(home) {
			_ = os.RemoveAll(home)
		}
	}
}

func isAbandoned(home string) bool {
	lock := filepath.Join(home, lockName)
	if info, err := os.Stat(lock); err == nil && info.Size() > 0 {
		return isFree(lock)
	}
	info, err := os.Stat(home)
	return err == nil && time.Since(info.ModTime()) > abandonedAfter
}

// Path returns the directory. It is absolute and free of links.
func (d *Dir) Path() string { return d.path }

// Close removes the directory.
func (d *Dir) Close() error {
	_ = d.lock.Close() // Nothing that was written to it is needed.
	return os.RemoveAll(d.home)
}

// Untouched is [Dir.Intact] without its effects. Any goroutine may call it.
func (d *Dir) Untouched() bool {
	written := d.written.Load()
	if written == nil {
		return true
	}
	for name, f := range *written {
		if !d.looksAs(name, f) {
			return false
		}
	}
	return true
}

func (d *Dir) looksAs(name string, f file) bool {
	info, err := os.Lstat(filepath.Join(d.path, name))
	return err == nil && info.ModTime().Equal(f.modified) && (f.Link || info.Size() == f.size)
}

// Intact reports whether the files still look as they were written; a cleaner of caches may have
// been at them. Those that do not are written again by the next [Dir.Replace].
func (d *Dir) Intact() bool {
	if d.Untouched() {
		return true
	}
	d.files = maps.Clone(d.files)
	for name, f := range d.files {
		if !d.looksAs(name, f) {
			d.files[name] = file{}
		}
	}
	_ = os.MkdirAll(d.path, 0o700) // If that fails, so will the next write.
	return false
}

package checkout

import (
	"errors"
	"os"
	"path/filepath"
)

// ErrMissing is the error of a content that was neither fetched nor in the directory.
var ErrMissing = errors.New("the remote left out a part of the revision")

// A Store has the contents of the next revision: those that have been put in it, which wait
// in one scratch file, and those that the directory has already.
type Store struct {
	Limits Limits

	dir     *Dir
	spool   *os.File
	size    int64
	spooled map[string]extent
	// kept has a path in the directory for each sum.
	kept map[string]string
}

type extent struct{ offset, size int64 }

// NewStore returns a store for one [Dir.Replace]. The caller closes it.
func (d *Dir) NewStore() (*Store, error) {
	spool, err := os.CreateTemp(d.home, "spool-")
	if err != nil {
		return nil, err
	}
	s := &Store{Limits: d.limits, dir: d, spool: spool, spooled: map[string]extent{}, kept: make(map[string]string, len(d.files))}
	for name, f := range d.files {
		s.kept[f.Sum] = name
	}
	return s, nil
}

// Close frees the scratch file.
func (s *Store) Close() {
	// What is left goes with the directory.
	_ = s.spool.Close()
	_ = os.Remove(s.spool.Name())
}

// Put adds a content under a name that no other content has.
func (s *Store) Put(sum string, content []byte) error {
	if _, ok := s.spooled[sum]; ok {
		return nil
	}
	size := int64(len(content))
	if err := errors.Join(s.Limits.CheckFile(size), s.Limits.CheckTotal(s.size+size)); err != nil {
		return err
	}
	if _, err := s.spool.WriteAt(content, s.size); err != nil {
		return err
	}
	s.spooled[sum] = extent{s.size, size}
	s.size += size
	return nil
}

// Has reports whether there is a content of that name.
func (s *Store) Has(sum string) bool {
	_, ok := s.sizeOf(sum)
	return ok
}

func (s *Store) sizeOf(sum string) (int64, bool) {
	if at, ok := s.spooled[sum]; ok {
		return at.size, true
	}
	name, ok := s.kept[sum]
	return s.dir.files[name].size, ok
}

// Get returns a content, or [ErrMissing].
func (s *Store) Get(sum string) ([]byte, error) {
	if at, ok := s.spooled[sum]; ok {
		content := make([]byte, at.size)
		_, err := s.spool.ReadAt(content, at.offset)
		return content, err
	}
	name, ok := s.kept[sum]
	if !ok {
		return nil, ErrMissing
	}
	if f := s.dir.files[name]; f.Link {
		return []byte(f.target), nil
	}
	return os.ReadFile(filepath.Join(s.dir.path, name))
}

package disk

import (
	"errors"
	"io/fs"
	"path/filepath"
)

// BlockedLink is the target that a checkout of a remote gives to a link that would lead out of it.
// No file has that name, so nothing that follows the link reads one.
const BlockedLink = ".tend-link-leads-out"

// ErrOutside is the error of a path that leads out of a [Root].
var ErrOutside = errors.New("it leads out of the repository; keep all that the files name within it")

// A Root is a directory that no path may lead out of. It is absolute and free of links. The zero
// value confines nothing.
type Root string

// NewRoot returns the root at a path, or the zero value for "".
func NewRoot(path string) (Root, error) {
	if path == "" {
		return "", nil
	}
	path, err := Absolute(path)
	if err == nil {
		path, _, err = Resolve(path)
	}
	return Root(path), err
}

// Resolve is [Resolve] for an absolute path, or returns [ErrOutside]. That does not tell whether
// something exists outside.
func (r Root) Resolve(path string) (target string, isDir bool, err error) {
	target, isDir, err = Resolve(path)
	reached := target
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		reached = failed.Path
	} else if err != nil {
		reached = filepath.Clean(path)
	}
	if filepath.Base(reached) == BlockedLink || r != "" && !Within(reached, string(r)) {
		return "", false, ErrOutside
	}
	return target, isDir, err
}

// Roots say how far the paths of an input may lead.
type Roots struct {
	// All confines every path.
	All Root
	// Each confines the paths that the files within it name.
	Each []Root
}

// NewRoots returns the roots at some paths. all may be empty.
func NewRoots(all string, each []string) (r Roots, err error) {
	for _, path := range each {
		root, err := NewRoot(path)
		if err != nil {
			return Roots{}, err
		}
		r.Each = append(r.Each, root)
	}
	r.All, err = NewRoot(all)
	return r, err
}

// For returns what confines the paths that a file or a directory names. Its path is free of links.
func (r Roots) For(path string) Root {
	for _, root := range r.Each {
		if Within(path, string(root)) {
			return root
		}
	}
	return r.All
}

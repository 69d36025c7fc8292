package fswalk

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/gitdir"
)

const stdinName = "-"

// A Root is one of the paths to read.
type Root struct {
	typed  string
	path   string // absolute, with its links unresolved; empty for standard input
	Name   string
	stream *stream // set once the root is known to be one
	// descriptor is the number of a pipe that a shell has made, and otherwise 0.
	descriptor int
	// foreign says that it is not walked, and only takes up its name.
	foreign bool
	// Git, if set, is shared with the roots of other readers.
	Git *gitdir.Memo
}

// NewRoots returns the distinct roots among paths, sorted by name. foreign are the names
// of further roots, which the caller reads by itself.
func NewRoots(paths []string, stdin io.Reader, foreign ...string) ([]*Root, error) {
	if len(paths)+len(foreign) == 0 {
		return nil, errors.New(`no path to read; name a file, a directory, or "-" for standard input`)
	}
	var roots []*Root
	seen := map[string]bool{}
	for _, typed := range paths {
		r := &Root{typed: typed}
		switch {
		case typed == "":
			return nil, errors.New(`a path is empty; write "." for the current directory`)
		case typed != stdinName:
			var err error
			if r.path, err = disk.Absolute(typed); err != nil {
				return nil, fmt.Errorf("locating %s: %w", typed, err)
			}
		case stdin == nil:
			return nil, errors.New(`the path "-" has no standard input to read; name a file or a directory`)
		case seen[r.path]:
			return nil, errors.New(`standard input can be read only once; give "-" once`)
		default:
			r.stream = readerStream(stdin)
		}
		if !seen[r.path] {
			seen[r.path] = true
			roots = append(roots, r)
		}
	}
	for _, name := range foreign {
		roots = append(roots, &Root{Name: name, foreign: true})
	}
	namePipes(roots)
	nameRoots(roots)
	slices.SortFunc(roots, func(a, b *Root) int { return strings.Compare(a.Name, b.Name) })
	return roots, nil
}

// namePipes names file descriptors by their position, as their numbers depend on the
// shell and on what else it has open.
func namePipes(roots []*Root) {
	position := 0
	for _, r := range roots {
		if n, err := strconv.Atoi(filepath.Base(r.path)); err == nil && n > 0 && isDescriptor(r.path) {
			position++
			r.descriptor, r.Name = n, fmt.Sprint("pipe-", position)
		}
	}
}

// nameRoots gives each root the shortest tail of its path that neither equals
// nor continues the name of another, so that no two files get one Source.
func nameRoots(roots []*Root) {
	for _, r := range roots {
		r.lengthenName()
	}
	for grown := true; grown; {
		names := map[string]int{}
		for _, r := range roots {
			names[r.Name]++
		}
		grown = false
		for _, r := range roots {
			clash := names[r.Name] > 1
			for i, c := range r.Name {
				clash = clash || c == '/' && names[r.Name[:i]] > 0
			}
			if clash && r.lengthenName() {
				grown = true
			}
		}
	}
}

// lengthenName takes one more component of the path, if there is one.
func (r *Root) lengthenName() bool {
	path, before := filepath.ToSlash(r.path), r.Name
	switch rest := strings.TrimSuffix(strings.TrimSuffix(path, r.Name), "/"); {
	case r.descriptor > 0, r.foreign:
	case path == "":
		r.Name = stdinName
	case rest == "":
		r.Name = path
	default:
		r.Name = path[strings.LastIndex(rest, "/")+1:]
	}
	return r.Name != before
}

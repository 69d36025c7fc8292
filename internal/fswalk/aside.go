package fswalk

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/disk"
)

var (
	errMissingAside   = errors.New("no such file; create it, or correct the path")
	errDirectoryAside = errors.New("a directory, where a file is needed; name the file")
)

// An Aside is a file or a pipe that is read along with the roots, but is no manifest.
type Aside struct {
	// Source is the path as it was typed, in a form that no file of a root has.
	Source string
	// Within confines the path.
	Within disk.Root

	path   string
	stream *stream // set once it is known to be one
}

// NewAside returns the file at a path, which need not exist yet.
func NewAside(typed string) (*Aside, error) {
	if typed == "" || typed == stdinName {
		return nil, fmt.Errorf("%q is not the path of a file; name one, or a pipe", typed)
	}
	path, err := disk.Absolute(typed)
	if err != nil {
		return nil, fmt.Errorf("locating %s: %w", typed, err)
	}
	source := filepath.ToSlash(typed)
	if !filepath.IsAbs(typed) && !strings.HasPrefix(source, "./") && !strings.HasPrefix(source, "../") {
		source = "./" + source
	}
	return &Aside{Source: source, path: path}, nil
}

// Read returns the content. A pipe is read once, and then remembered.
func (a *Aside) Read(ctx context.Context) ([]byte, error) {
	if a.stream == nil {
		if _, _, err := a.Within.Resolve(a.path); errors.Is(err, disk.ErrOutside) {
			return nil, err
		}
		switch info, err := os.Stat(a.path); {
		case errors.Is(err, fs.ErrNotExist):
			return nil, errMissingAside
		case err != nil:
			return nil, disk.Unreadable(err)
		case info.IsDir():
			return nil, errDirectoryAside
		case !isStream(a.path, info):
			return disk.ReadStatted(a.path, info)
		}
		a.stream = pathStream(a.path)
	}
	return a.stream.wait(ctx)
}

// SetAside takes a file that has been read out of the layout, and has it watched.
func (l *Layout) SetAside(a *Aside) {
	if a.stream != nil {
		return
	}
	l.Watch.AddRoute(a.path)
	if target, _, err := disk.Resolve(a.path); err == nil {
		l.Files = slices.DeleteFunc(l.Files, func(f Route) bool { return f.Path == target })
	}
}

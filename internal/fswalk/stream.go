package fswalk

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/kubetend/tend/internal/disk"
)

var (
	errEmptyStdin = errors.New("standard input is empty; see whether the command before the pipe has failed")
	errEmptyPipe  = errors.New("the pipe is empty; see whether the command that writes to it has failed")
)

// A stream is an input that can be read only once, and so is remembered.
type stream struct {
	read    func() ([]byte, error)
	start   sync.Once
	done    chan struct{}
	content []byte
	err     error
}

func readerStream(r io.Reader) *stream {
	return &stream{done: make(chan struct{}), read: func() ([]byte, error) { return disk.ReadAll(r, 0) }}
}

func pathStream(path string) *stream {
	return &stream{done: make(chan struct{}), read: func() ([]byte, error) {
		f, err := os.Open(path)
		if err != nil {
			return nil, disk.Unreadable(err)
		}
		defer func() { _ = f.Close() }() // it was only read
		return disk.ReadAll(f, 0)
	}}
}

// findStream notes it if the root has turned out to be a stream.
func (r *Root) findStream() {
	if r.stream != nil {
		return
	}
	if info, err := os.Stat(r.path); err == nil && isStream(r.path, info) {
		r.stream = pathStream(r.path)
	}
}

// isStream reports whether a path that was named explicitly is a stream. A file
// descriptor is one even if a regular file is behind it: that may have no name,
// as with a here-document.
func isStream(path string, info fs.FileInfo) bool {
	return !info.IsDir() && (!info.Mode().IsRegular() || path == "/dev/stdin" || isDescriptor(path))
}

func isDescriptor(path string) bool {
	dir := filepath.Dir(path)
	return dir == "/dev/fd" || strings.HasPrefix(dir, "/proc/") && filepath.Base(dir) == "fd"
}

// wait returns the whole content. Nothing can interrupt a blocked read, so if
// ctx ends first the read goes on, and a later call picks up its result.
func (s *stream) wait(ctx context.Context) ([]byte, error) {
	s.start.Do(func() {
		go func() {
			defer close(s.done)
			content, err := s.read()
			s.content, s.err = slices.Clone(content), err // without the buffer's spare room
		}()
	})
	select {
	case <-s.done:
		return s.content, s.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// ReadStream returns all that one of [Layout.Streams] gives. An empty stream is an error.
func (r Route) ReadStream(ctx context.Context) ([]byte, error) {
	switch content, err := r.root.stream.wait(ctx); {
	case err != nil, len(content) > 0:
		return content, err
	case r.Source == stdinName:
		return nil, errEmptyStdin
	default:
		return nil, errEmptyPipe
	}
}

// Descriptor returns the number of a pipe that a shell has made, and otherwise 0.
func (r Route) Descriptor() int { return r.root.descriptor }

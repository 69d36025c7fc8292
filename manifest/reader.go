package manifest

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/parallel"
)

// maxScans is how often one read looks at files that keep changing.
const maxScans = 8

var errRestless = errors.New("the files kept changing while they were being read; try again when they are at rest")

// Options adjust what is read. The zero value reads everything but "-".
type Options struct {
	// Skip lists globs, in which "**" spans directories. A file or directory is
	// skipped if one matches its Source, its path relative to its root, or its
	// base name.
	Skip []string

	// Stdin is what the path "-" reads.
	Stdin io.Reader
}

// Read reads paths once. See [NewReader] and [Reader.Read].
func Read(ctx context.Context, paths []string, opts Options) (Tree, error) {
	r, err := NewReader(paths, opts)
	if err != nil {
		return Tree{}, err
	}
	return r.Read(ctx)
}

// Reader reads the same paths again and again, and parses only what changed.
// It is not safe for concurrent use.
type Reader struct {
	roots   []*root
	skip    globs
	readDir func(string) ([]fs.DirEntry, error)
	last    Tree                // what the latest scan saw
	layout  layout              // where it found that
	sighted map[string]sighting // its plain files, by source
	agreed  bool                // the scan before it saw the same
}

// NewReader returns a reader of paths, each a file, a directory or "-". It fails
// only for a wrong call: no path, an empty one, a bad glob, or "-" twice or
// without Options.Stdin. The paths need not exist yet.
func NewReader(paths []string, opts Options) (*Reader, error) {
	roots, err := newRoots(paths, opts.Stdin)
	if err != nil {
		return nil, err
	}
	skip, err := newGlobs(opts.Skip)
	if err != nil {
		return nil, err
	}
	return &Reader{roots: roots, skip: skip, readDir: os.ReadDir}, nil
}

// Read returns what the paths declare now. The error is only ever that of ctx;
// all other faults are in the files of the tree.
//
// A change is found by content, never by time stamp, and a file that has not
// changed gives the very same Objects slice as before.
//
// Standard input, and a pipe that is named as a path, are read to their end once
// and then remembered. If ctx ends while one is blocked, Read returns at once,
// and a goroutine goes on reading until that input ends.
func (r *Reader) Read(ctx context.Context) (Tree, error) {
	return r.read(func() (Tree, error) { return r.scan(ctx, func(string) bool { return true }) })
}

// Reread is [Reader.Read] for a caller that watches [Tree.Dirs], and has been told
// of changes to these paths since the last read. It spares reading a file that is
// not at or below one of them, and that looks as it did. If they are just files that
// still declare the same objects, and there is no kustomization, it looks at no other.
//
// So it can miss a change that sent no event. Call Read now and then.
func (r *Reader) Reread(ctx context.Context, changed []string) (Tree, error) {
	named := make(map[string]bool, len(changed))
	for _, path := range changed {
		named[filepath.Clean(path)] = true
	}
	short := r.agreed
	return r.read(func() (Tree, error) {
		if short && r.onlyEdited(named) {
			if tree, ok := r.reload(ctx, named); ok {
				return tree, nil
			}
		}
		short = false
		return r.scan(ctx, func(path string) bool { return hasAncestor(named, path) })
	})
}

func (r *Reader) read(look func() (Tree, error)) (Tree, error) {
	// A scan is not atomic: it can miss a file that moves, or see half of a tree
	// that is being replaced. Two scans in a row that agree have missed nothing.
	for range maxScans {
		r.agreed = false
		scan, err := look()
		if err != nil {
			return Tree{}, err
		}
		r.agreed = r.last.Roots != nil && slices.Equal(scan.Dirs, r.last.Dirs) && slices.EqualFunc(scan.Files, r.last.Files, sameFile)
		r.last = scan
		if r.agreed {
			return r.result(slices.Clone(scan.Files)), nil
		}
	}
	if len(r.roots) == 1 {
		return r.result([]File{failed(".", errRestless)}), nil
	}
	files := make([]File, len(r.roots))
	for i, root := range r.roots {
		files[i] = failed(root.name, errRestless)
	}
	return r.result(files), nil
}

func (r *Reader) result(files []File) Tree {
	return Tree{Roots: slices.Clone(r.last.Roots), Files: files, Dirs: slices.Clone(r.last.Dirs)}
}

// scan looks at everything once. It reads a file that is suspect, is new, or looks
// different.
func (r *Reader) scan(ctx context.Context, suspect func(path string) bool) (Tree, error) {
	w := walker{
		layout:  layout{watch: newWatchList(), listings: listings{}},
		skip:    r.skip,
		readDir: r.readDir,
		seen:    map[string]bool{},
		held:    map[string]bool{},
	}
	found := w.walk(ctx, r.roots)
	recipes := found.chooseBuilds(ctx)

	var jobs []func() File
	for _, s := range found.streams {
		jobs = append(jobs, func() File {
			return r.load(s.source, func() ([]byte, error) { return s.root.stream.wait(ctx) })
		})
	}
	loads, sightings := r.fileJobs(found.files, suspect)
	jobs = append(jobs, loads...)
	for _, recipe := range recipes {
		jobs = append(jobs, func() File {
			if file, ok := r.unchanged(recipe.source, recipe.checksum()); ok {
				return file
			}
			return recipe.build(ctx)
		})
	}
	// One writer may be feeding several streams in turn, so none waits for a worker.
	files := runAll(ctx, jobs, runtime.GOMAXPROCS(0)+len(found.streams))
	if err := ctx.Err(); err != nil {
		return Tree{}, err
	}
	r.layout, r.sighted = found, make(map[string]sighting, len(sightings))
	for i, f := range found.files {
		r.sighted[f.source] = sightings[i]
	}

	tree := Tree{Files: append(files, found.settled...), Dirs: found.watch.sorted()}
	slices.SortFunc(tree.Files, func(a, b File) int { return strings.Compare(a.Source, b.Source) })
	for _, root := range r.roots {
		tree.Roots = append(tree.Roots, root.name)
	}
	return tree, nil
}

// fileJobs returns jobs that load the files, and the sightings that they will fill in.
func (r *Reader) fileJobs(files []route, suspect func(path string) bool) ([]func() File, []sighting) {
	jobs, sightings := make([]func() File, len(files)), make([]sighting, len(files))
	for i, f := range files {
		jobs[i] = func() (file File) {
			file, sightings[i] = r.loadFile(f, suspect(f.path))
			return file
		}
	}
	return jobs, sightings
}

// runAll runs jobs in parallel until ctx ends.
func runAll(ctx context.Context, jobs []func() File, workers int) []File {
	files := make([]File, len(jobs))
	parallel.Each(len(jobs), workers, func(i int) {
		if ctx.Err() == nil {
			files[i] = jobs[i]()
		}
	})
	return files
}

func (r *Reader) loadFile(f route, suspect bool) (File, sighting) {
	info, err := os.Stat(f.path)
	if err != nil {
		return failed(f.source, unreadable(err)), sighting{}
	}
	if before := r.sighted[f.source]; !suspect && before.checksum != "" && before.looksLike(f.path, info) {
		if file, ok := r.unchanged(f.source, before.checksum); ok {
			return file, before
		}
	}
	file := r.load(f.source, func() ([]byte, error) { return readKnown(f.path, info) })
	return file, sighting{path: f.path, checksum: file.Checksum, info: info}
}

func (r *Reader) load(source string, read func() ([]byte, error)) File {
	content, err := read()
	if err != nil {
		return failed(source, err)
	}
	sum := checksum(content)
	if file, ok := r.unchanged(source, sum); ok {
		return file
	}
	objects, errs := parse(source, content)
	if source == stdinName && len(content) == 0 {
		return failed(source, errors.New("standard input is empty; see whether the command before the pipe has failed"))
	}
	return File{Source: source, Checksum: sum, Objects: objects, Keep: len(content) == 0, Errors: errs}
}

// unchanged returns the file as the last scan saw it, if that was with this checksum.
func (r *Reader) unchanged(source, sum string) (File, bool) {
	i, ok := r.last.find(source)
	if !ok || r.last.Files[i].Checksum != sum {
		return File{}, false
	}
	return r.last.Files[i], true
}

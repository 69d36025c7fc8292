package manifest

import (
	"context"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/kustomize"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/yamldoc"
)

// scan looks at everything once. It reads a file that is suspect, is new, or looks
// different. If the input is past a limit, it gives that error and a tree without files.
func (r *Reader) scan(ctx context.Context, suspect func(path string) bool) (Tree, error) {
	found, whole := fswalk.Walk(ctx, r.roots, r.within, r.skip, r.readDir), &yamldoc.Budget{}
	variables, broken := r.variables.load(ctx, r.text)
	if variables != r.last.variables {
		suspect = func(string) bool { return true }
	}
	r.setAside(&found)
	kustomizations, roles := kustomize.Load(ctx, &found, r.overlay, r.text, whole)
	files := r.loadAll(ctx, found.Streams, found.Files, suspect, whole)
	files = append(files, r.buildAll(ctx, kustomizations, whole)...)
	files = append(files, broken...)
	if err := ctx.Err(); err != nil {
		return Tree{}, err
	}

	tree := Tree{Dirs: found.Watch.Sorted(), reading: found.Origin(r.workDir), variables: variables}
	tree.reading.Render = r.render
	tree.reading.Kustomizations, tree.reading.Skipped = roles, describeSkipped(ctx, found.Skipped, r.text.WithoutKeys())
	for _, root := range r.roots {
		tree.Roots = append(tree.Roots, root.Name)
	}
	if err := whole.Exceeded(); err != nil {
		return tree, err
	}
	for _, unread := range found.Unread {
		if unread.Err != nil {
			files = append(files, failed(unread.Source, unread.Err))
		} else {
			files = append(files, File{Source: unread.Source, Keep: true})
		}
	}
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Source, b.Source) })
	tree.Files, r.layout = files, found
	return r.withCharts(ctx, tree, whole)
}

// buildAll builds one kustomization after the other, as each may take much memory.
func (r *Reader) buildAll(ctx context.Context, kustomizations []*kustomize.Kustomization, whole *yamldoc.Budget) []File {
	r.builder.want(kustomizations)
	var files []File
	for _, k := range kustomizations {
		if ctx.Err() != nil || whole.Exceeded() != nil {
			break
		}
		file := r.last.file(k.Source)
		if file.Checksum != k.Checksum() {
			if file = r.builder.result(ctx, k); len(file.Errors) > 0 {
				file.mentions = k.Mentions()
			}
		}
		_ = whole.Charge(file.cost) // the scan asks at its end
		files = append(files, file)
	}
	return files
}

// loadAll loads streams and files in parallel until ctx ends, and returns them in that order.
func (r *Reader) loadAll(ctx context.Context, streams, files []fswalk.Route, suspect func(path string) bool, whole *yamldoc.Budget) []File {
	loaded := make([]File, len(streams)+len(files))
	// One writer may be feeding several streams in turn, so none waits for a worker.
	parallel.Each(len(loaded), len(streams)+min(runtime.GOMAXPROCS(0), yamldoc.MaxParsers), func(i int) {
		switch j := i - len(streams); {
		case ctx.Err() != nil:
		case j < 0:
			loaded[i] = r.loadStream(ctx, streams[i], whole)
		default:
			loaded[i] = r.loadFile(ctx, files[j], suspect(files[j].Path), whole)
		}
	})
	return loaded
}

func (r *Reader) loadFile(ctx context.Context, f fswalk.Route, suspect bool, whole *yamldoc.Budget) File {
	if err := whole.Exceeded(); err != nil {
		return failed(f.Source, err)
	}
	info, err := os.Stat(f.Path)
	if err != nil {
		return failed(f.Source, disk.Unreadable(err))
	}
	if file := r.last.file(f.Source); !suspect && file.path == f.Path && looksUnchanged(file.info, info) {
		_ = whole.Charge(file.cost) // the scan asks at its end
		return file
	}
	content, err := disk.ReadStatted(f.Path, info)
	if err != nil {
		return failed(f.Source, err)
	}
	file := r.load(ctx, f.Source, content, false, whole)
	file.path, file.info = f.Path, info
	return file
}

// looksUnchanged compares two stats of a file. Only false is certain, as a file may
// change and look the same.
func looksUnchanged(was, is fs.FileInfo) bool {
	return os.SameFile(was, is) && was.Size() == is.Size() && was.Mode() == is.Mode() && was.ModTime().Equal(is.ModTime())
}

func (r *Reader) loadStream(ctx context.Context, s fswalk.Route, whole *yamldoc.Budget) File {
	var file File
	if content, err := s.ReadStream(ctx); err != nil {
		file = failed(s.Source, err)
	} else {
		file = r.load(ctx, s.Source, content, true, whole)
	}
	described := origin.Stream{Source: s.Source}
	if file.stream != nil {
		described = *file.stream
	}
	described.Descriptor, file.stream = s.Descriptor(), &described
	return file
}

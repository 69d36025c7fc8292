package manifest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/chart"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/hosted"
	"github.com/kubetend/tend/internal/kustomize"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/yamldoc"
)

// maxScans is how often one read looks at files that keep changing.
const maxScans = 8

var errUnstable = errors.New("the files kept changing while they were being read; try again when they are at rest")

// Options adjust what is read. The zero value reads everything but "-".
type Options struct {
	// Skip lists globs, in which "**" spans directories. A file or directory is
	// skipped if one matches its Source, its path relative to its root, or its
	// base name.
	Skip []string

	// Root, if set, is a directory that no read may lead out of: not a path, a link, a
	// kustomization's base or file, a chart or its dependency, nor a file of values or variables.
	Root string

	// Confined are directories, such as the checkouts of repositories, whose files may name nothing
	// outside them. Unlike Root, they leave the caller's own paths and files free.
	Confined []string

	// Stdin is what the path "-" reads.
	Stdin io.Reader

	// Vars fill in ${tend.NAME}, and prevail over those of VarFiles.
	Vars map[string]string

	// VarFiles are the paths of YAML mappings or dotenv files that set variables. A later
	// one prevails. The values of one that is encrypted are secret. Each read reads them
	// again, and never as manifests. One that has faults is a [File] of the tree, whose
	// Source is its path.
	VarFiles []string

	// Built, if set, keeps a slow kustomization from holding up a read. After three
	// seconds the read gives it an error, and the build goes on for as long as that
	// read's context lasts. Built is called, by any goroutine, when a build has ended;
	// the next read has its result.
	Built func()

	// Chart is for a Helm chart that is one of the paths.
	Chart ChartOptions

	// Compat names the tools whose Helm releases are read as Charts: "flux" for a HelmRelease
	// with its HelmRepository or OCIRepository, and "k3s" for a HelmChart with its HelmChartConfig.
	Compat []string

	// Linked says that the tree will go through a [Linker], so a HelmRelease may name a source
	// or another release that is not in it. With Compat "flux", the marks by which an object
	// tells Flux how to apply it are honoured too.
	Linked bool

	// Kustomize, if not nil, is YAML or JSON with fields that are laid over the kustomization of the
	// one path: namespace, namePrefix, nameSuffix, components, patches, images, replicas, labels and
	// commonAnnotations. With "outsideFiles: true", kustomizations may name files outside their
	// directories. A directory that has none gets one, of its YAML files and the kustomizations below it.
	Kustomize []byte

	// Substitute has ${NAME} filled in from the variables as Flux does, once the objects are built.
	Substitute bool

	// Omit chooses objects that are not applied. One that is a member of the set is released, and not deleted.
	Omit []Selector

	// Host is for tend's own use.
	Host Host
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
	roots   []*fswalk.Root
	within  disk.Roots
	skip    fswalk.Globs
	workDir string
	builder builder
	charts  chartReader
	// render is for the caller's passes, which reach it through the origin of an input.
	render  release.RenderFunc
	host    *hosted.App // nil unless the paths are an app's
	readDir func(string) ([]fs.DirEntry, error)
	last    Tree          // what the latest scan saw
	layout  fswalk.Layout // where it found that
	agreed  bool          // the scan before it saw the same

	text      *plaintext.Reader
	variables variables
	overlay   *kustomize.Overlay
	postBuild postBuild
}

// NewReader returns a reader of paths, each a file, a directory, a chart or "-". It fails
// only for a wrong call: no path, an empty one, a bad glob or name of a variable or a tool,
// "-" twice or without Options.Stdin, or [ChartOptions] that fit no path. The paths need
// not exist yet.
func NewReader(paths []string, opts Options) (*Reader, error) {
	roots, charts, err := newRoots(paths, opts)
	if err != nil {
		return nil, err
	}
	skip, err := fswalk.NewGlobs(opts.Skip)
	if err != nil {
		return nil, err
	}
	within, err := disk.NewRoots(opts.Root, opts.Confined)
	if err != nil {
		return nil, fmt.Errorf("the directory that confines the reads: %w", err)
	}
	variables, err := newVariables(opts, within.All)
	if err != nil {
		return nil, err
	}
	overlay, err := kustomize.ParseOverlay(opts.Kustomize)
	if err != nil {
		return nil, err
	}
	postBuild, err := newPostBuild(opts)
	if err != nil {
		return nil, err
	}
	workDir, _ := os.Getwd() // absolute paths do without one
	r := &Reader{
		roots: roots, within: within, skip: skip, workDir: workDir, readDir: os.ReadDir, text: plaintext.NewReader(), variables: variables,
		charts: charts, overlay: overlay, postBuild: postBuild, render: new(chart.Renderer).Render,
		builder: builder{built: opts.Built, wait: buildWait, run: (*kustomize.Kustomization).Build},
	}
	r.adopt(opts.Host)
	return r, nil
}

// Read returns what the paths declare now. The error is only ever that of ctx;
// all other faults are in the files of the tree.
//
// A change is found by content, never by time stamp, and a file that has not
// changed gives the very same Objects slice as before.
//
// Standard input, and a pipe that is named as a path, are read to their end once
// and then remembered. If ctx ends while one is blocked, Read returns at once,
// and a goroutine goes on reading until that input ends. Likewise a build of a
// kustomization goes on until it next reads a file, or is done.
func (r *Reader) Read(ctx context.Context) (Tree, error) {
	suspect := true
	tree, err := r.read(func() (Tree, error) {
		// The apps of a project are many, so the scan that confirms one reads only the files that look different.
		defer func() { suspect = r.host == nil }()
		return r.scan(ctx, func(string) bool { return suspect })
	})
	if err == nil {
		r.text.Forget()
	}
	return tree, err
}

// Reread is [Reader.Read] for a caller that watches [Tree.Dirs], and has been told
// of changes to these paths since the last read. It spares reading a file that is
// not at or below one of them, and that looks as it did. If they are just new manifests, and files that
// still declare the same objects, and there is no kustomization or chart, it looks at no other.
//
// So it can miss a change that sent no event. Call Read now and then.
func (r *Reader) Reread(ctx context.Context, changed []string) (Tree, error) {
	named := make(map[string]bool, len(changed))
	for _, path := range changed {
		named[filepath.Clean(path)] = true
	}
	short := r.agreed && r.last.parsed == nil
	return r.read(func() (Tree, error) {
		if short && r.layout.Update(named) {
			if tree, ok := r.reload(ctx, named); ok {
				return tree, nil
			}
		}
		short = false
		return r.scan(ctx, func(path string) bool { return disk.HasAncestor(named, path) })
	})
}

func (r *Reader) read(look func() (Tree, error)) (Tree, error) {
	r.text.Begin(time.Now())
	// A scan is not atomic: it can miss a file that moves, or see half of a tree
	// that is being replaced. Two scans in a row that agree have missed nothing.
	for range maxScans {
		r.agreed = false
		scan, err := look()
		if errors.Is(err, yamldoc.ErrInputSize) || errors.Is(err, yamldoc.ErrInputAliases) {
			return r.refuse(scan, err), nil
		} else if err != nil {
			return Tree{}, err
		}
		r.agreed = r.isStill() || r.last.Roots != nil && slices.Equal(scan.Dirs, r.last.Dirs) && slices.EqualFunc(scan.Files, r.last.Files, sameFile) &&
			slices.Equal(scan.reading.Paths, r.last.reading.Paths)
		r.last = scan
		if r.agreed {
			return scan.with(slices.Clone(scan.Files)), nil
		}
	}
	return r.refuse(r.last, errUnstable), nil
}

// refuse returns a scan with one fault in place of the files of each root.
func (r *Reader) refuse(scan Tree, err error) Tree {
	if len(r.roots) == 1 {
		return scan.with([]File{failed(".", err)})
	}
	files := make([]File, len(r.roots))
	for i, root := range r.roots {
		files[i] = failed(root.Name, err)
	}
	return scan.with(files)
}

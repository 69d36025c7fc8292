package survey

import (
	"context"
	"errors"
	"os"
	"path"
	"slices"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/decrypt"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/kustomize"
	"github.com/kubetend/tend/internal/objfile"
	"github.com/kubetend/tend/internal/project/importer/draft"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/words"
	"github.com/kubetend/tend/internal/yamldoc"
)

// A Reading is what a directory declares.
type Reading struct {
	Objects []Object
	// Faults are those of files that cannot be read, and of hooks that would not run.
	Faults []draft.Finding
	// HasJSON says that a JSON file is read, Encrypted that an input is encrypted, and NamesOutside
	// that a kustomization names a file outside its directory.
	HasJSON, Encrypted, NamesOutside bool
}

// Read returns what an app would declare. overlay is its kustomize, and may be nil.
func (r *Repo) Read(ctx context.Context, dir string, overlay fields.Tree, skip []string) Reading {
	var reading Reading
	fail := func(source string, line int, err error) {
		reading.NamesOutside = reading.NamesOutside || errors.Is(err, kustomize.ErrOutside)
		reading.Faults = append(reading.Faults, gapAt(path.Join(dir, source), line, err))
	}
	before := r.text.Sealed()
	files, err := r.parse(ctx, dir, overlay, skip)
	if err != nil {
		fail(".", 0, err)
	}
	for _, file := range files {
		reading.HasJSON = reading.HasJSON || path.Ext(file.Source) == ".json"
		for _, fault := range file.Errors {
			fail(file.Source, fault.Line, fault.Err)
		}
		for _, hook := range file.Hooks {
			fail(file.Source, 0, errors.New(hook.Title()+": tend runs no hook of this kind in plain files, and leaves it out"))
		}
		reading.Objects = append(reading.Objects, r.objectsOf(dir, file)...)
	}
	reading.Encrypted = r.text.Sealed() > before
	return reading
}

func (r *Repo) parse(ctx context.Context, dir string, overlayFields fields.Tree, skip []string) (files []objfile.File, err error) {
	var overlay *kustomize.Overlay
	if overlayFields != nil {
		if overlay, err = kustomize.ParseOverlay(fields.Encode(overlayFields)); err != nil {
			return nil, err
		}
	}
	roots, err := fswalk.NewRoots([]string{r.Path(dir)}, nil)
	if err != nil {
		return nil, err
	}
	globs, err := fswalk.NewGlobs(skip)
	if err != nil {
		return nil, err
	}
	within, err := disk.NewRoots(r.top, nil)
	if err != nil {
		return nil, err
	}
	layout, whole := fswalk.Walk(ctx, roots, within, globs, os.ReadDir), &yamldoc.Budget{}
	layout.Files = slices.DeleteFunc(layout.Files, func(f fswalk.Route) bool { return f.Path == r.Path(spec.FileName) })
	kustomizations, _ := kustomize.Load(ctx, &layout, overlay, r.text, whole)
	for _, route := range layout.Files {
		files = append(files, r.parseFile(ctx, route.Source, route.Path, whole))
	}
	for _, k := range kustomizations {
		files = append(files, k.Build(ctx, false))
	}
	for _, unread := range layout.Unread {
		if unread.Err != nil {
			files = append(files, failed(unread.Source, unread.Err))
		}
	}
	for _, route := range layout.Charts {
		files = append(files, failed(route.Source, errors.New("this is a Helm chart among manifests; skip it, or give it an app of its own")))
	}
	return files, whole.Exceeded()
}

func (r *Repo) parseFile(ctx context.Context, source, absolute string, whole *yamldoc.Budget) objfile.File {
	content, err := disk.ReadFile(absolute)
	if err != nil {
		return failed(source, err)
	}
	text, err := r.text.YAML(ctx, source, content)
	if err != nil {
		return objfile.File{Source: source, Errors: yamldoc.Problems(err)}
	}
	return objfile.Parse(source, text.Content, false, whole)
}

func failed(source string, err error) objfile.File {
	return objfile.File{Source: source, Errors: []changeset.Problem{{Source: source, Err: err}}}
}

func (r *Repo) objectsOf(dir string, file objfile.File) []Object {
	objects, source := make([]Object, len(file.Objects)), path.Join(dir, file.Source)
	for i, o := range file.Objects {
		objects[i] = Object{File: source, line: o.Line, repo: r}.With(o.JSON)
		if o.Origin.Route != "" {
			objects[i].File, objects[i].line = path.Join(path.Dir(source), o.Origin.Route), o.Origin.Line
		}
	}
	return objects
}

// IsEncrypted reports whether a file has values that SOPS has encrypted.
func (r *Repo) IsEncrypted(file string) bool {
	content, _ := disk.ReadFile(r.Path(file)) // Whoever reads it will find the fault.
	return decrypt.Suspected(content)
}

func gapAt(file string, line int, err error) draft.Finding {
	return draft.Finding{Place: words.Place(file, line), Text: err.Error(), Gap: true}
}

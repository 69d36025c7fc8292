// Package snapshot holds the inputs of a kustomization in memory, and runs kustomize on
// them, which so reaches neither the disk nor the network.
package snapshot

import (
	"context"
	"io/fs"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/api/krusty"
	kustypes "sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	kubeyaml "sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/kustomize/guard"
)

// Files is the file system that kustomize builds from. It holds the inputs
// of one kustomization and nothing else, so what is built is what was vetted and hashed.
type Files struct {
	filesys.FileSystem // an empty one, for the methods that a build does not use

	Places         map[string]Place                  // by the path that kustomize will ask for
	Contents       map[string][]byte                 // by the path of the place
	Kustomizations map[string]kustypes.Kustomization // likewise

	// OwnSchema says that an openapi field changes the schema that kustomize uses.
	OwnSchema bool
	// Unrestricted lets a kustomization read the inputs that are outside its directory.
	Unrestricted bool

	dir string // of the kustomization
	// canceled has a build that is no longer wanted fail when it next reads a file.
	canceled func() error
}

// A Place is where a path leads.
type Place struct {
	Path  string // free of links
	IsDir bool
}

// New returns an empty snapshot for the kustomization in dir.
func New(dir string) Files {
	return Files{
		dir:            dir,
		FileSystem:     filesys.MakeFsInMemory(),
		Places:         map[string]Place{dir: {dir, true}},
		Contents:       map[string][]byte{},
		Kustomizations: map[string]kustypes.Kustomization{},
	}
}

// Build returns the built objects as JSON. Its errors may quote any input. A build that is
// shared lets others run beside it.
func (s Files) Build(ctx context.Context, shared bool) (output [][]byte, err error) {
	defer guard.LockSchema(shared, s.OwnSchema)()
	defer guard.Recover(&err)

	s.canceled = ctx.Err
	options := krusty.MakeDefaultOptions()
	if s.Unrestricted {
		options.LoadRestrictions = kustypes.LoadRestrictionsNone
	}
	built, err := krusty.MakeKustomizer(options).Run(s, s.dir)
	if err != nil {
		return nil, err
	}
	for _, res := range built.Resources() {
		json, err := res.MarshalJSON()
		if err != nil {
			return nil, err
		}
		output = append(output, json)
	}
	return output, nil
}

// CleanedAbs implements filesys.FileSystem.
func (s Files) CleanedAbs(path string) (filesys.ConfirmedDir, string, error) {
	switch p, ok := s.Places[filepath.Clean(path)]; {
	case !ok:
		return "", "", fs.ErrNotExist
	case p.IsDir:
		return filesys.ConfirmedDir(p.Path), "", nil
	default:
		return filesys.ConfirmedDir(filepath.Dir(p.Path)), filepath.Base(p.Path), nil
	}
}

// ReadFile implements filesys.FileSystem.
func (s Files) ReadFile(path string) ([]byte, error) {
	if err := s.canceled(); err != nil {
		return nil, err
	}
	content, ok := s.Contents[path]
	if !ok {
		return nil, fs.ErrNotExist
	}
	if spec, ok := s.Kustomizations[path]; ok && s.modernize(&spec) {
		return kubeyaml.Marshal(spec)
	}
	return content, nil
}

// modernize replaces deprecated fields, of which kustomize warns on the standard
// error of the process, and reports whether there were any. It leaves those whose
// successors would not build the very same objects.
//
//nolint:staticcheck // The deprecated fields are its subject.
func (s Files) modernize(spec *kustypes.Kustomization) bool {
	changed := spec.Bases != nil || spec.ImageTags != nil
	spec.Resources, spec.Bases = slices.Concat(spec.Resources, spec.Bases), nil
	spec.Images, spec.ImageTags = slices.Concat(spec.Images, spec.ImageTags), nil
	if spec.CommonLabels != nil && !s.configured() {
		spec.Labels = append(slices.Clip(spec.Labels), kustypes.Label{Pairs: spec.CommonLabels, IncludeSelectors: true})
		spec.CommonLabels, changed = nil, true
	}
	return changed
}

// configured reports whether the fields that labels go into may be customised.
func (s Files) configured() bool {
	for _, spec := range s.Kustomizations {
		if len(spec.Configurations) > 0 {
			return true
		}
	}
	return false
}

package snapshot

import (
	"maps"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/api/konfig"
	kustypes "sigs.k8s.io/kustomize/api/types"

	"github.com/kubetend/tend/internal/chart/chartdoc"
)

// Snapshots that differ from the files on disk.

// Clone returns a snapshot whose files can be replaced.
func (s Files) Clone() Files {
	s.Places, s.Contents, s.Kustomizations = maps.Clone(s.Places), maps.Clone(s.Contents), maps.Clone(s.Kustomizations)
	return s
}

// SetKustomization replaces a kustomization file.
func (s Files) SetKustomization(path string, spec kustypes.Kustomization) {
	s.Kustomizations[path], s.Contents[path] = spec, marshal(spec)
}

func marshal(spec kustypes.Kustomization) []byte {
	// Empty lists are not written, and kustomize refuses a file with nothing but its type.
	if spec.MetaData == nil {
		spec.MetaData = &kustypes.ObjectMeta{}
	}
	return chartdoc.YAML(spec)
}

// Head returns the path of the kustomization's own file.
func (s Files) Head() string {
	for _, name := range konfig.RecognizedKustomizationFileNames() {
		if p, ok := s.Places[filepath.Join(s.dir, name)]; ok {
			return p.Path
		}
	}
	return ""
}

// WithConfiguration returns a snapshot whose own kustomization has one more file of
// transformer configuration, which must not be about labels.
func (s Files) WithConfiguration(name, text string) Files {
	path, head := filepath.Join(s.dir, name), s.Head()
	s = s.Clone()
	s.Places[path], s.Contents[path] = Place{Path: path}, []byte(text)
	// As it says nothing of labels, it must not count when fields are modernized.
	spec := s.Kustomizations[head]
	s.modernize(&spec)
	s.Kustomizations[head] = spec
	spec.Configurations = append(slices.Clip(spec.Configurations), name)
	s.Contents[head] = marshal(spec)
	return s
}

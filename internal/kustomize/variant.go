package kustomize

// Snapshots that differ from the files, for builds that only answer a question.

import (
	"context"
	"maps"
	"path/filepath"

	"sigs.k8s.io/kustomize/api/konfig"
	kustypes "sigs.k8s.io/kustomize/api/types"

	"github.com/kubetend/tend/internal/chart/chartdoc"
)

// clone returns a snapshot whose files can be replaced.
func (s snapshot) clone() snapshot {
	s.places, s.contents, s.kustomizations = maps.Clone(s.places), maps.Clone(s.contents), maps.Clone(s.kustomizations)
	return s
}

// setKustomization replaces a kustomization file.
func (s snapshot) setKustomization(path string, spec kustypes.Kustomization) {
	s.kustomizations[path], s.contents[path] = spec, marshal(spec)
}

func marshal(spec kustypes.Kustomization) []byte {
	// Empty lists are not written, and kustomize refuses a file with nothing but its type.
	if spec.MetaData == nil {
		spec.MetaData = &kustypes.ObjectMeta{}
	}
	return chartdoc.YAML(spec)
}

// head returns the path of the kustomization's own file.
func (k *Kustomization) head() string {
	for _, name := range konfig.RecognizedKustomizationFileNames() {
		if p, ok := k.snapshot.places[filepath.Join(k.dir, name)]; ok {
			return p.path
		}
	}
	return ""
}

// runOn is [Kustomization.run] for other files.
func (k *Kustomization) runOn(ctx context.Context, shared bool, files snapshot) ([][]byte, error) {
	variant := *k
	variant.snapshot = files
	return variant.run(ctx, shared)
}

package kustomize

// What a kustomization does for the Charts among its resources.

import (
	"bytes"
	"maps"
	"slices"

	"github.com/kubetend/tend/internal/chart/chartfields"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/kustomize/origins"
	"github.com/kubetend/tend/internal/kustomize/snapshot"
)

// chartReferences tells kustomize where a Chart names a Secret or a ConfigMap.
const chartReferences = `nameReference:
- kind: Secret
  version: v1
  fieldSpecs:
  - {group: kubetend.io, kind: Chart, path: spec/valuesFrom/secret}
  - {group: kubetend.io, kind: Chart, path: spec/credentials}
- kind: ConfigMap
  version: v1
  fieldSpecs:
  - {group: kubetend.io, kind: Chart, path: spec/valuesFrom/configMap}
`

// withChartReferences returns a snapshot whose build renames those references along with their objects.
func (k *Kustomization) withChartReferences(s snapshot.Files) snapshot.Files {
	if !slices.ContainsFunc(k.resources, func(r resourceFile) bool { return chartfields.Seems(s.Contents[r.path]) }) {
		return s
	}
	return s.WithConfiguration(".tend-chart-references.yaml", chartReferences)
}

// chartInputs returns the inputs that may write to a Chart, or none if there seems to be none.
func (k *Kustomization) chartInputs() []origins.Input {
	texts, roles := maps.Clone(k.snapshot.Contents), map[string]chartfields.Role{}
	for path, text := range texts {
		if bytes.Contains(text, []byte("builtin")) {
			roles[path] = chartfields.Config
		}
	}
	for _, path := range k.documents {
		roles[path] = chartfields.Patch
	}
	for path := range k.snapshot.Kustomizations {
		roles[path] = chartfields.Config
	}
	for _, r := range k.resources {
		if _, ok := texts[r.path]; !ok {
			texts[r.path], _ = disk.ReadFile(r.path) // It was only guessed at, and may be unreadable.
		}
		roles[r.path] = chartfields.Objects
	}
	var inputs []origins.Input
	some := false
	for _, path := range slices.Sorted(maps.Keys(roles)) {
		seems := chartfields.Seems(texts[path])
		if some = some || seems; seems || roles[path] != chartfields.Objects {
			inputs = append(inputs, origins.Input{Path: path, Role: roles[path], Text: texts[path]})
		}
	}
	if !some {
		return nil
	}
	return inputs
}

// ChartPaths returns the files and directories that the inputs seem to name for Charts. It
// needs no build, and so has those too that a patch replaces.
func (k *Kustomization) ChartPaths() (paths []string) {
	for _, in := range k.chartInputs() {
		paths = append(paths, chartfields.Named(in.Path, in.Text, in.Role).Paths...)
	}
	return paths
}

package kustomize

// What a kustomization does for the Charts among its resources.

import (
	"bytes"
	"maps"
	"path/filepath"
	"slices"

	"github.com/kubetend/tend/internal/chart/chartfields"
	"github.com/kubetend/tend/internal/disk"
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
func (k *Kustomization) withChartReferences(s snapshot) snapshot {
	if !slices.ContainsFunc(k.resources, func(r resourceFile) bool { return chartfields.Seems(s.contents[r.path]) }) {
		return s
	}
	const name = ".tend-chart-references.yaml"
	path, head := filepath.Join(k.dir, name), k.head()
	s = s.clone()
	s.places[path], s.contents[path] = place{path: path}, []byte(chartReferences)
	// The configuration says nothing of labels, so it must not count when fields are modernized.
	spec := s.kustomizations[head]
	s.modernize(&spec)
	s.kustomizations[head] = spec
	spec.Configurations = append(slices.Clip(spec.Configurations), name)
	s.contents[head] = marshal(spec)
	return s
}

// An input is a file that may write to a Chart.
type input struct {
	path string
	role chartfields.Role
	text []byte
}

// chartInputs returns the inputs that may write to a Chart, or none if there seems to be none.
func (k *Kustomization) chartInputs() []input {
	texts, roles := maps.Clone(k.snapshot.contents), map[string]chartfields.Role{}
	for path, text := range texts {
		if bytes.Contains(text, []byte("builtin")) {
			roles[path] = chartfields.Config
		}
	}
	for _, path := range k.documents {
		roles[path] = chartfields.Patch
	}
	for path := range k.snapshot.kustomizations {
		roles[path] = chartfields.Config
	}
	for _, r := range k.resources {
		if _, ok := texts[r.path]; !ok {
			texts[r.path], _ = disk.ReadFile(r.path) // It was only guessed at, and may be unreadable.
		}
		roles[r.path] = chartfields.Objects
	}
	var inputs []input
	some := false
	for _, path := range slices.Sorted(maps.Keys(roles)) {
		seems := chartfields.Seems(texts[path])
		if some = some || seems; seems || roles[path] != chartfields.Objects {
			inputs = append(inputs, input{path, roles[path], texts[path]})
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
		paths = append(paths, chartfields.Named(in.path, in.text, in.role).Paths...)
	}
	return paths
}

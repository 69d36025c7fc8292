package chartfiles

import (
	"fmt"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/chart/chartspec"
)

const (
	chartFile = "Chart.yaml"
	// maxMetadata keeps the syntax tree small, which takes a hundred times the room of its text.
	maxMetadata = 1 << 20
)

// Name returns the name and the version in a chart's Chart.yaml. They are empty if that
// cannot be read.
func Name(files []chartspec.File) (name, version string) {
	var metadata struct{ Name, Version string }
	// The files of a caller that wants only this need not be sorted.
	i := slices.IndexFunc(files, func(f chartspec.File) bool { return f.Name == chartFile })
	if i < 0 || decode(files[i:i+1], chartFile, &metadata) != nil {
		return "", ""
	}
	return metadata.Name, metadata.Version
}

// decode reads a file of metadata over what into has, if there is such a file.
func decode(files []chartspec.File, name string, into any) error {
	data, ok := Find(files, name)
	if !ok {
		return nil
	}
	if len(data) > maxMetadata {
		return fmt.Errorf("%s is larger than the limit of %d MiB; shorten it", name, maxMetadata>>20)
	}
	if err := yaml.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

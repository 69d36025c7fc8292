// Package charttest packs Helm charts for tests, and serves them on loopback from a repository
// or a registry. A chart is given as its files, by their names relative to Chart.yaml.
//
// A pinned chart stays in tend's cache, and a later server may get the same port. So give each
// test a cache of its own, as with TEND_CACHE_DIR.
package charttest

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"maps"
	"slices"
	"testing"

	"sigs.k8s.io/yaml"
)

// Archive returns a chart's .tgz. The same files give the same bytes.
func Archive(t testing.TB, files map[string]string) []byte {
	t.Helper()
	// A test may want an archive whose Chart.yaml is broken.
	metadata, _ := metadataOf(files)
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	entries := tar.NewWriter(zipped)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		check(t, entries.WriteHeader(&tar.Header{Name: cmp.Or(metadata.name, "chart") + "/" + name, Mode: 0o644, Size: int64(len(files[name]))}))
		_, err := entries.Write([]byte(files[name]))
		check(t, err)
	}
	check(t, errors.Join(entries.Close(), zipped.Close()))
	return archive.Bytes()
}

// A metadata is a Chart.yaml.
type metadata struct {
	name, version string
	fields        map[string]any
}

func metadataOf(files map[string]string) (metadata, error) {
	var m metadata
	err := yaml.Unmarshal([]byte(files["Chart.yaml"]), &m.fields)
	m.name, _ = m.fields["name"].(string)
	m.version, _ = m.fields["version"].(string)
	if err == nil && (m.name == "" || m.version == "") {
		err = errors.New("the chart needs a Chart.yaml with a name and a version")
	}
	return m, err
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

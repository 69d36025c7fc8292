// Package index finds the releases of one chart in a Helm repository's index.yaml.
//
// An index has every version of every chart, and parsing a large one takes a gigabyte. So it is
// streamed, only three fields of one chart are parsed, and what follows that chart is not read.
package index

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// A Release is one version of a chart.
type Release struct {
	Version string
	// URLs may be relative to the repository.
	URLs []string
	// Digest is that of the archive, or empty.
	Digest string
}

const (
	bufferSize = 64 << 10
	// maxKept is room for some 40,000 releases.
	maxKept = 8 << 20
)

var (
	errNoIndex = errors.New("it is no index of charts; check the repository's URL")
	errNoChart = errors.New("it has no such chart; check the name")
	errTooMany = fmt.Errorf("the chart's versions, URLs and digests are past the limit of %d MiB; name the URL of its archive", maxKept>>20)
)

// Read returns those releases of a chart that have a URL, in the order of the index, which is
// YAML or JSON. An error of r is wrapped.
func Read(r io.Reader, chart string) ([]Release, error) {
	const bom = "\uFEFF"
	buffered := bufio.NewReaderSize(r, bufferSize)
	head, err := buffered.Peek(512)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	head, hasBOM := bytes.CutPrefix(head, []byte(bom))
	if hasBOM {
		_, _ = buffered.Discard(len(bom)) // It is in the buffer.
	}
	if bytes.HasPrefix(bytes.TrimSpace(head), []byte("{")) {
		return readJSON(buffered, chart)
	}
	return readYAML(buffered, chart)
}

package chartfiles

import (
	"fmt"
	"io"
)

// MaxSize is the most that the files of a chart and its subcharts may hold. It is Helm's limit
// for one archive.
const MaxSize = 100 << 20

const (
	maxEntries   = 20_000
	maxSubcharts = 500
	maxDepth     = 16
	maxName      = 1024
	// maxStream leaves room for the headers and the padding of each entry.
	maxStream = MaxSize + maxEntries*2048
)

var (
	errTooLarge  = fmt.Errorf("the chart is larger than the limit of %d MiB; leave out what its templates do not read", MaxSize>>20)
	errEntries   = fmt.Errorf("the chart is past the limit of %d files and directories; leave out what its templates do not read", maxEntries)
	errSubcharts = fmt.Errorf("the chart is past the limit of %d subcharts; split it", maxSubcharts)
	errTooDeep   = fmt.Errorf("subcharts are nested deeper than the limit of %d levels; flatten them", maxDepth)
	errLongName  = fmt.Errorf("a file's name is longer than the limit of %d bytes; shorten it", maxName)
)

// A budget counts what a chart and its subcharts have cost together. With one for each archive,
// as in Helm, a small archive of archives could fill the memory.
type budget struct {
	size, streamed     int64
	entries, subcharts int
}

// admit charges a file or a directory, before any room is made for it.
func (b *budget) admit(name string, size int64) error {
	switch b.entries++; {
	case len(name) > maxName:
		return errLongName
	case b.entries > maxEntries:
		return errEntries
	case size > MaxSize-b.size:
		return errTooLarge
	}
	b.size += size
	return nil
}

// admitSubchart charges a subchart that lies depth levels below the chart.
func (b *budget) admitSubchart(depth int) error {
	switch b.subcharts++; {
	case depth > maxDepth:
		return errTooDeep
	case b.subcharts > maxSubcharts:
		return errSubcharts
	}
	return nil
}

// A meter charges all that comes out of gzip. The sizes of the entries leave out extended
// headers, of which archive/tar reads any number in one call.
type meter struct {
	io.Reader
	budget *budget
}

func (m meter) Read(p []byte) (int, error) {
	if m.budget.streamed > maxStream {
		return 0, errTooLarge
	}
	n, err := m.Reader.Read(p)
	m.budget.streamed += int64(n)
	return n, err
}

package chartload

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"

	"github.com/kubetend/tend/internal/chart/chartfiles"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/yamldoc"
)

var errMissing = errors.New("no such file or directory; create it, or correct the path")

// A Loader remembers what the last scan made of the files. It is not safe for concurrent use.
type Loader struct {
	archives collections.Recent[digest, chartOrError]
	checks   collections.Recent[check, error]
	charts   collections.Recent[digest, *chartspec.Chart]
	// unrelated has the skipped files that declare no Chart.
	unrelated collections.Recent[stamp, bool]
}

type digest [sha256.Size]byte

type chartOrError struct {
	files []chartspec.File
	// dirs are those that were read.
	dirs []string
	err  error
}

// A Scan is one look at the files.
type Scan struct {
	loader *Loader
	ctx    context.Context
	text   *plaintext.Reader
	watch  *fswalk.WatchList
	within disk.Roots
	whole  *yamldoc.Budget
	// Several Charts may use one chart, or one file.
	charts map[string]chartOrError
	texts  yamldoc.Files
}

// Begin starts a scan. It adds the directories of what it reads to the layout's watch list, and the sizes to whole.
func (l *Loader) Begin(ctx context.Context, text *plaintext.Reader, layout *fswalk.Layout, whole *yamldoc.Budget) *Scan {
	l.archives.Age()
	l.checks.Age()
	l.charts.Age()
	l.unrelated.Age()
	return &Scan{loader: l, ctx: ctx, text: text, watch: layout.Watch, within: layout.Within, whole: whole, charts: map[string]chartOrError{}, texts: map[string][]byte{}}
}

// Intern returns a pointer to a chart, which is that of the last scan if this had an equal
// one, and a digest of all that is in it.
func (s *Scan) Intern(c chartspec.Chart) (*chartspec.Chart, []byte) {
	sum, head := sha256.New(), c
	head.Files = nil
	sum.Write(fields.Encode(head))
	for _, file := range c.Files {
		fmt.Fprintf(sum, "%q %d\n", file.Name, len(file.Data))
		sum.Write(file.Data)
	}
	key := sum.Sum(nil)
	return s.loader.charts.Get(digest(key), func() *chartspec.Chart { return &c }), key
}

// resolve returns a path without links, and watches the way to it.
func (s *Scan) resolve(path string, within disk.Root) (target string, isDir bool, err error) {
	if path, err = disk.Absolute(path); err != nil {
		return "", false, disk.Unreadable(err)
	}
	s.watch.AddRoute(path)
	if target, isDir, err = within.Resolve(path); errors.Is(err, fs.ErrNotExist) {
		return "", false, errMissing
	} else if err != nil {
		return "", false, disk.Unreadable(err)
	}
	return target, isDir, nil
}

// chart returns the chart in a directory or an archive whose path has no links.
func (s *Scan) chart(path string, isDir bool) chartOrError {
	if known, ok := s.charts[path]; ok {
		return known
	}
	var c chartOrError
	if c.err = s.whole.Exceeded(); c.err != nil {
		return c
	}
	if isDir {
		c.files, c.dirs, c.err = chartfiles.DirWithin(path, s.within.For(path))
	} else if content, err := s.texts.Read(path, s.whole); err != nil {
		c.err = err
	} else {
		c = s.loader.archives.Get(sha256.Sum256(content), func() (c chartOrError) {
			c.files, c.err = chartfiles.Archive(bytes.NewReader(content))
			return c
		})
	}
	for _, dir := range c.dirs {
		s.watch.Add(dir)
	}
	for _, file := range c.files {
		_ = s.whole.Charge(yamldoc.Cost{Size: len(file.Data)}) // the scan asks at its end
	}
	s.charts[path] = c
	return c
}

// DirsOf returns the directories of the chart in one, with those of its local dependencies.
func (s *Scan) DirsOf(dir string) []string { return s.chart(dir, true).dirs }

package chartload

import (
	"crypto/sha256"
	"errors"
	"slices"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/objfile"
	"github.com/kubetend/tend/internal/yamldoc"
)

var (
	errDirectory = errors.New("a directory, where a file is needed; name the file")
	errNoMapping = errors.New(`values are a mapping; write each as "key: value"`)
	// A file that a Chart uses is no longer read for objects, so a slip would get those pruned.
	errManifest = errors.New("this is a Kubernetes object, and not values; name a file of values")
	errChart    = errors.New("this is a Chart, and not a patch of its objects; name the file of the patch")
)

// Files is the [chartdoc.Files] of the Charts of one source.
type Files struct {
	scan *Scan
	// Writer returns the path of the file that wrote a field of the Chart that is being read.
	Writer func(field []string) string

	// Used has the paths, free of links, of the files and directories that were asked for.
	Used []string
}

// Files returns a reader for the Charts of one source.
func (s *Scan) Files() *Files { return &Files{scan: s} }

// use resolves a name.
func (f *Files) use(name string, field []string) (path string, isDir bool, err error) {
	within := f.scan.within.All
	if f.Writer != nil {
		writer := f.Writer(field)
		name, within = disk.Beside(writer, name), f.scan.within.For(writer)
	}
	if path, isDir, err = f.scan.resolve(name, within); err == nil && !isDir {
		f.Used = append(f.Used, path)
	}
	return path, isDir, err
}

// Chart implements [chartdoc.Files].
func (f *Files) Chart(name string, field []string) ([]chartspec.File, error) {
	path, isDir, err := f.use(name, field)
	if err != nil {
		return nil, err
	}
	c := f.scan.chart(path, isDir)
	f.Used = append(f.Used, c.dirs...)
	return c.files, c.err
}

// Values implements [chartdoc.Files].
func (f *Files) Values(name string, field []string) (chartdoc.Text, error) {
	return f.text(name, field, true)
}

// Patch implements [chartdoc.Files].
func (f *Files) Patch(name string, field []string) (chartdoc.Text, error) {
	return f.text(name, field, false)
}

// errEmpty keeps a chart from falling back to its defaults, passwords included, while an editor saves.
var errEmpty = errors.New("it has zero bytes, as a file that is half written does; if it is meant to give nothing, write {} in it")

func (f *Files) text(name string, field []string, isValues bool) (chartdoc.Text, error) {
	path, isDir, err := f.use(name, field)
	if err != nil {
		return chartdoc.Text{}, err
	} else if isDir {
		return chartdoc.Text{}, errDirectory
	}
	content, err := f.scan.texts.Read(path, f.scan.whole)
	if err != nil {
		return chartdoc.Text{}, changeset.Problem{Source: name, Err: err}
	}
	if len(content) == 0 {
		return chartdoc.Text{}, changeset.Problem{Source: name, Err: errEmpty}
	}
	return f.scan.plain(name, path, content, isValues)
}

// A check is the verdict on one text.
type check struct {
	name     string
	content  digest
	isValues bool
}

// plain returns the plain text of a file of values or a patch, or its first fault.
func (s *Scan) plain(name, path string, content []byte, isValues bool) (chartdoc.Text, error) {
	text, err := s.text.YAML(s.ctx, path, content)
	if err != nil {
		first := yamldoc.Problems(err)[0]
		first.Source = name
		return chartdoc.Text{}, first
	}
	return chartdoc.Text(text), s.loader.checks.Get(check{name, sha256.Sum256(text.Content), isValues}, func() error {
		faults := yamldoc.Faults{Source: name}
		for document := range new(yamldoc.Meter).Documents(text.Content, &faults) {
			if line, err := checkDocument(document, isValues); err != nil {
				faults.Stop(line, err)
			}
		}
		if len(faults.Errors) > 0 {
			return faults.Errors[0]
		}
		return nil
	})
}

func checkDocument(n yamldoc.Node, isValues bool) (line int, _ error) {
	if line, err := objfile.FindCiphertext(n); err != nil {
		return line, err
	}
	identity := []string{n.StringAt("apiVersion"), n.StringAt("kind"), n.StringAt("metadata", "name")}
	switch {
	case !isValues && chartdoc.IsChart(yamldoc.KeyOf(n).GroupKind):
		return n.Line, errChart
	case isValues && n.Kind != yamldoc.Object:
		return n.Line, errNoMapping
	case isValues && (!slices.Contains(identity, "") || identity[0] != "" && yamldoc.IsList(n)):
		return n.Line, errManifest
	}
	return 0, nil
}

package manifest

// The stage that follows parsing: documents become charts, and the files that those use leave the tree.

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/chart/chartload"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/compat"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/yamldoc"
)

// chartReader is the part of a [Reader] that knows of charts.
type chartReader struct {
	argument *chartload.Argument
	tools    compat.Tools
	convert  func([]compat.Document, []object.Key) []compat.Result
	loader   chartload.Loader
	// good has, by source, what a file with charts was when it could last be read.
	good map[string]goodFile
}

// A goodFile is what still counts of a file while that is broken, or emptied by an editor.
type goodFile struct {
	used []string
	// keys are those of the objects that a conversion has read.
	keys []object.Key
}

// A chartScan is the work of one scan on charts.
type chartScan struct {
	*Reader
	*chartload.Scan
	ctx    context.Context
	claims *chartload.Claims
	// paths has, by source, each file and each kustomization's directory.
	paths map[string]string
	good  map[string]goodFile
	// found says that a file has a Chart, or an object that a conversion reads.
	found bool
}

// withCharts returns a tree whose files have just been parsed with its charts read. Its errors are those of scan.
func (r *Reader) withCharts(ctx context.Context, tree Tree, whole *yamldoc.Budget) (Tree, error) {
	s := chartScan{Reader: r, Scan: r.charts.loader.Begin(ctx, r.text, &r.layout, whole), ctx: ctx, paths: map[string]string{}, good: map[string]goodFile{}}
	s.claims = s.Claims()
	for _, route := range slices.Concat(r.layout.Files, r.layout.Kustomizations) {
		s.paths[route.Source] = route.Path
	}
	parsed := tree.Files
	files := slices.Clone(r.postBuild.finishAll(parsed, r.text.Set(), tree.variables, whole))
	converted := s.convert(files)
	for i, file := range files {
		files[i] = s.readCharts(file, converted[i])
	}
	s.reserve(files)
	tree.Files = files
	s.addChartPath(&tree)
	r.charts.good = s.good
	if s.found || r.postBuild.isOn() || len(r.layout.Charts) > 0 || s.claims.Any() || r.charts.argument.Name != "" || r.charts.argument.Given() {
		tree.Files = s.withoutClaimed(tree.Files)
		tree.Dirs, tree.parsed = r.layout.Watch.Sorted(), append([]File{}, parsed...)
	}
	return tree, cmp.Or(ctx.Err(), whole.Exceeded())
}

// A conversion is what [Options.Compat] makes of one object.
type conversion struct {
	compat.Result
	errors []apply.Error
}

// convert returns the conversions of each file's objects, by their indexes.
func (s *chartScan) convert(files []File) map[int]map[int]conversion {
	type position struct{ file, object int }
	var (
		documents []compat.Document
		positions []position
		unread    []object.Key
	)
	for i, file := range files {
		if len(file.Errors) > 0 || file.isEmptied() {
			unread = slices.Concat(unread, file.mentions, s.charts.good[file.Source].keys)
		}
		for j, o := range file.Objects {
			if s.charts.tools.Reads(o.key.GroupKind) && !o.omitted {
				documents, positions = append(documents, compat.Document{Key: o.key, Tree: o.decode()}), append(positions, position{i, j})
			}
		}
	}
	converted := map[int]map[int]conversion{}
	for i, result := range s.charts.convert(documents, unread) {
		at, c := positions[i], conversion{Result: result}
		file, o := files[at.file], files[at.file].Objects[at.object]
		for _, fault := range result.Faults {
			other := files[positions[fault.Document].file]
			err := other.faultAt(other.Objects[positions[fault.Document].object], fault.FieldError)
			if other.Source != file.Source {
				err = file.faultAt(o, &changeset.FieldError{Err: err})
			}
			c.errors = append(c.errors, err)
		}
		if converted[at.file] == nil {
			converted[at.file] = map[int]conversion{}
		}
		converted[at.file][at.object] = c
	}
	return converted
}

// readCharts returns a file with a chart for each of its Chart documents and converted releases.
func (s *chartScan) readCharts(file File, converted map[int]conversion) File {
	if len(converted) == 0 && !slices.ContainsFunc(file.Objects, Object.isChartDocument) {
		return file
	}
	var (
		good     goodFile
		local    = s.Files()
		faults   = yamldoc.Faults{Source: file.Source}
		checksum = []byte(file.Checksum)
	)
	s.found, file.Objects = true, slices.Clone(file.Objects)
	for i := range file.Objects {
		o := &file.Objects[i]
		c, isRead := converted[i]
		if isRead {
			good.keys = append(good.keys, o.key)
		} else if o.isChartDocument() {
			c.Chart, c.errors = s.decode(file, *o, local)
		}
		for _, err := range c.errors {
			faults.Add(err.Line, err.Err)
		}
		if o.converted = c.Converted; o.converted {
			checksum = fmt.Appendln(checksum, i)
		}
		if c.Chart != nil {
			c.Chart.Source, c.Chart.File, c.Chart.Line = file.Source, o.File, o.Line
			var digest []byte
			o.chart, digest = s.Intern(*c.Chart)
			checksum = append(checksum, digest...)
		}
	}
	if len(faults.Errors) > 0 {
		s.reserveUsed(file, local.Used)
		return file.withFaults(faults.Errors)
	}
	good.used = local.Used
	s.good[file.Source] = good
	s.claims.Use(local.Used)
	file.Checksum, file.Private = disk.Checksum(checksum), true
	return s.orUnchanged(file)
}

func (s *chartScan) decode(file File, o Object, local *chartload.Files) (*chartspec.Chart, []apply.Error) {
	local.Writer = func(field []string) string { return s.writerOf(file, o, field) }
	chart, faults := chartdoc.Decode(o.decode(), local)
	if len(faults) == 0 {
		return &chart, nil
	}
	errs := make([]apply.Error, len(faults))
	for i, fault := range faults {
		errs[i] = file.faultAt(o, fault)
	}
	return nil, errs
}

// writerOf returns the path, free of links, of the file that wrote a field of an object.
func (s *chartScan) writerOf(file File, o Object, field []string) string {
	path, ok := s.paths[file.Source]
	switch {
	case !ok:
		return s.streamPath()
	case o.Line != 0:
		return path
	}
	head := filepath.Join(path, filepath.Base(file.Source))
	if target, _, err := disk.Resolve(disk.Beside(head, cmp.Or(o.origin.Writer(field).Route, filepath.Base(head)))); err == nil {
		return target
	}
	return head // It has just vanished, so the next scan disagrees.
}

// streamPath stands for the path of a stream, whose Charts name files from the working directory.
func (s *chartScan) streamPath() string { return filepath.Join(s.workDir, "-") }

// orUnchanged returns the file of the last scan if that is the same, so that its Objects are the very same slice.
func (s *chartScan) orUnchanged(file File) File {
	if i, ok := s.last.find(file.Source); ok && sameFile(s.last.Files[i], file) {
		file.Objects = s.last.Files[i].Objects
	}
	return file
}

func (o Object) isChartDocument() bool { return chartdoc.IsChart(o.key.GroupKind) && !o.omitted }

func (o Object) decode() fields.Tree {
	tree, _ := fields.Decode(o.JSON) // It was encoded here.
	return tree
}

// isEmptied reports whether a file was read, and has zero bytes.
func (f File) isEmptied() bool { return f.Keep && f.Checksum != "" && len(f.Objects) == 0 }

// faultAt returns the error of a file for a fault in a field of one of its objects.
func (f File) faultAt(o Object, fault *changeset.FieldError) apply.Error {
	err := fmt.Errorf("%s: %w", o.key.Title(), fault.Err)
	if place := o.origin.Writer(fault.Path); place.File() == path.Base(f.Source) {
		return apply.Error{Source: f.Source, Line: place.Line, Err: err}
	} else if place.File() != "" {
		err = place.Problem(err)
	}
	return apply.Error{Source: f.Source, Line: o.LineOf(fault.Path...), Err: err}
}

// withFaults returns a file that has been parsed as one that could not be.
func (f File) withFaults(faults []changeset.Problem) File {
	for _, o := range f.Objects {
		f.mentions = append(f.mentions, o.key)
	}
	f.Objects, f.Errors, f.hooks, f.rollbackHooks, f.Keep, f.Private = nil, nil, nil, nil, false, true
	if f.stream != nil && f.stream.File {
		f.stream = nil
	}
	for _, fault := range faults {
		f.Errors = append(f.Errors, apply.Error(fault))
	}
	return f
}

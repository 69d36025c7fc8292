package manifest

import (
	"cmp"
	"slices"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/chart/chartload"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/compat"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/object"
)

// ChartOptions are for a Helm chart that is named as a path. Its release is named as the set.
// Any of them without exactly one such path is a wrong call.
type ChartOptions struct {
	// ValueFiles, Set and SetString are as Helm's -f, --set and --set-string, and are
	// merged in that order. A file may be a pipe, or "-" for standard input.
	ValueFiles, Set, SetString []string
	// Repo is the URL of a repository, in which the path is the name of a chart.
	// Version is a version or a range for a remote chart. Empty means the newest release.
	Repo, Version string
	// Values is YAML or JSON that is merged after ValueFiles.
	Values []byte
	// Release, if set, is the name of the release in place of the set's.
	Release string
	// SkipCRDs leaves out the chart's crds directory.
	SkipCRDs bool
}

// newRoots returns the roots of some paths, of which one may be a chart, and how to read charts.
func newRoots(paths []string, opts Options) (roots []*fswalk.Root, charts chartReader, err error) {
	if charts.tools, err = compat.ParseTools(opts.Compat); err != nil {
		return nil, chartReader{}, err
	}
	if charts.argument, paths, err = chartload.NewArgument(paths, chartload.Options(opts.Chart), opts.Stdin); err != nil {
		return nil, chartReader{}, err
	}
	if charts.convert = compat.Convert; opts.Linked {
		charts.convert = compat.ConvertPart
	}
	var foreign []string
	if charts.argument.Name != "" {
		foreign = append(foreign, charts.argument.Name)
	}
	roots, err = fswalk.NewRoots(paths, opts.Stdin, foreign...)
	return roots, charts, err
}

// addChartPath adds the file of the chart that is one of the paths, if there is one.
func (s *chartScan) addChartPath(tree *Tree) {
	argument := s.charts.argument
	// A shell's glob names a Chart document along with its chart, and that is one release.
	isRelease := func(path string) bool { return argument.Given() || s.claims.On(path) == chartload.Unclaimed }
	charts := collections.Filter(s.layout.Charts, func(r fswalk.Route) bool { return s.layout.IsRoot(r) && isRelease(r.Path) })
	if archive, _, _ := disk.Resolve(argument.Archive); argument.Ref.Chart != "" || argument.Archive != "" && isRelease(archive) {
		charts = append(charts, fswalk.Route{Source: argument.Name})
	}
	switch {
	case len(charts) == 1:
		tree.Files = append(tree.Files, s.readChartPath(charts[0], tree))
	case len(charts) > 1:
		for _, route := range charts {
			tree.Files = append(tree.Files, failed(route.Source, chartload.ErrSeveralCharts))
		}
	// A chart that has lost its Chart.yaml must not have its templates applied as they are.
	case argument.Given() && !tree.reading.Missing && (len(tree.Files) == 0 || slices.ContainsFunc(tree.Files, func(f File) bool { return !f.Keep })):
		tree.Files = s.refuse(*tree, chartload.ErrNoChart).Files
	}
}

// readChartPath returns the file of a chart. Its route has no path unless it is a directory.
func (s *chartScan) readChartPath(route fswalk.Route, tree *Tree) File {
	local := s.Files()
	chart, faults := s.charts.argument.Read(local, route.Path)
	s.claims.Use(local.Used)
	if route.Path == "" {
		if path, ok := s.charts.argument.Path(chart); ok {
			tree.reading.Paths = append(tree.reading.Paths, path)
		} else {
			tree.reading.Missing = true
		}
	}
	file := File{Source: route.Source, Private: true}
	for _, err := range faults {
		file.Errors = append(file.Errors, apply.Error{Source: route.Source, Err: err})
	}
	if len(faults) > 0 {
		return file
	}
	chart.Source = route.Source
	// The object only stands for the chart among others, and has none of its values.
	key := object.Key{GroupKind: chartspec.Kind().GroupKind(), Name: cmp.Or(s.charts.argument.Name, "chart")}
	o := Object{key: key, JSON: fields.Encode(fields.Tree{
		"apiVersion": chartspec.Kind().GroupVersion().String(), "kind": key.Kind, "metadata": fields.Tree{"name": key.Name},
	})}
	var digest []byte
	o.chart, digest = s.Intern(chart)
	file.Objects, file.Checksum = []Object{o}, disk.Checksum(digest)
	return s.orUnchanged(file)
}

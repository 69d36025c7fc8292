// Package origins tells which input each object of a built kustomization, and each field of a
// built Chart, comes from.
//
// The names of the objects and the values of the fields mostly tell that. Where they do not, a
// second build with marked inputs does. So nothing is marked in the build that counts.
package origins

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/kustomize/api/resource"
	kustypes "sigs.k8s.io/kustomize/api/types"
	kubeyaml "sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/chart/chartfields"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/kustomize/snapshot"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/objfile"
	"github.com/kubetend/tend/internal/yamldoc"
)

const originAnnotation = "config.kubernetes.io/origin"

var (
	generatedHash = regexp.MustCompile(`-[a-z0-9]{10}$`)

	errWriter = errors.New("files in several directories write this path, and it cannot be told which is meant; give the files that they name different names")
)

// An Index is what is noted of the inputs as they are read.
type Index struct {
	// routes has the [objfile.Place.Route] of each input and directory, by its path.
	routes map[string]string
	// lines has the objects of each input.
	lines    map[string]map[object.Key]int
	declared declarations
}

// New returns an empty index.
func New() Index {
	return Index{routes: map[string]string{}, lines: map[string]map[object.Key]int{}, declared: declarations{}}
}

// NoteRoute notes that a name, in the kustomization in dir, leads to target.
func (x Index) NoteRoute(dir, name, target string) {
	route := filepath.ToSlash(filepath.Clean(name))
	if x.routes[dir] != "" && !filepath.IsAbs(name) {
		route = x.routes[dir] + "/" + route
	}
	if target != dir && x.routes[target] == "" {
		x.routes[target] = route
	}
}

// NoteObject notes a document of an input.
func (x Index) NoteObject(path string, n yamldoc.Node) {
	if yamldoc.IsList(n) {
		for _, item := range n.Get("items").Children {
			x.NoteObject(path, item)
		}
		return
	}
	if x.lines[path] == nil {
		x.lines[path] = map[object.Key]int{}
	}
	x.lines[path][yamldoc.KeyOf(n)] = n.Line
}

// DeclareResources takes the noted objects of an input for resources. builtKey returns the key
// that a build would give to one.
func (x Index) DeclareResources(path string, builtKey func(object.Key) object.Key) {
	for key, line := range x.lines[path] {
		x.declared.add(builtKey(key), objfile.Place{Route: x.routes[path], Line: line}, false)
	}
}

// DeclareGenerated notes the generator at a line of a kustomization file, by its built key.
func (x Index) DeclareGenerated(path string, line int, key object.Key) {
	x.declared.add(key, objfile.Place{Route: x.routes[path], Line: line}, true)
}

// An Input is a file that may write to a Chart.
type Input struct {
	Path string
	Role chartfields.Role
	Text []byte
}

// A BuildFunc returns the objects that some files build to, as JSON.
type BuildFunc func(snapshot.Files) ([][]byte, error)

// Find sets the Origin of the objects that were built from files, and calls build at most once.
// It returns a fault for each path in a Chart whose writer cannot be told.
func (x Index) Find(built []objfile.Object, inputs []Input, files snapshot.Files, build BuildFunc) (faults []error) {
	written := x.writtenBy(inputs)
	traced := sync.OnceValue(func() map[object.Key][]byte { return trace(files, inputs, build) })
	for i := range built {
		o := &built[i]
		if o.Origin.Place = x.declared.find(o.Key); o.Origin.Route == "" {
			o.Origin.Route = tracedRoute(traced()[o.Key])
		}
		if chartdoc.IsChart(o.Key.GroupKind) {
			faults = append(faults, findWriters(o, written, func() []byte { return traced()[o.Key] })...)
		}
	}
	return faults
}

// A declaration is an object of an input, with the namespace that a build would give it.
type declaration struct {
	namespace string
	place     objfile.Place
}

// declarations are by the keys that a build would give, less their namespaces: it is not
// known here which kinds have one.
type declarations map[object.Key][]declaration

func (all declarations) add(key object.Key, place objfile.Place, merges bool) {
	d := declaration{key.Namespace, place}
	key.Namespace = ""
	if !slices.ContainsFunc(all[key], func(other declaration) bool { return other == d || merges && other.namespace == d.namespace }) {
		all[key] = append(all[key], d)
	}
}

// find returns the place of a built object, if just one fits.
func (all declarations) find(key object.Key) objfile.Place {
	fits := all[object.Key{GroupKind: key.GroupKind, Name: key.Name}]
	if len(fits) == 0 && key.Group == "" {
		fits = all[object.Key{GroupKind: key.GroupKind, Name: generatedHash.ReplaceAllString(key.Name, "")}]
	}
	if len(fits) > 1 {
		fits = collections.Filter(fits, func(d declaration) bool { return d.namespace == key.Namespace })
	}
	if len(fits) != 1 {
		return objfile.Place{}
	}
	return fits[0].place
}

// A setting is one value of one field, in any item of a list.
type setting struct{ pattern, text string }

// A writer is a line that has a setting.
type writer struct {
	objfile.Place
	dir  string
	mark string // of its input
}

func markOf(input int) string { return fmt.Sprintf("input-%d:", input) }

func (x Index) writtenBy(inputs []Input) map[setting][]writer {
	written := map[setting][]writer{}
	for i, in := range inputs {
		found, _ := chartfields.Find(in.Text, in.Role)
		for _, f := range found {
			s := setting{f.Pattern(), f.Text}
			written[s] = append(written[s], writer{objfile.Place{Route: x.routes[in.Path], Line: f.Line}, filepath.Dir(in.Path), markOf(i)})
		}
	}
	return written
}

// findWriters sets where each field of a Chart is written. traced returns the Chart of the second build.
func findWriters(o *objfile.Object, written map[setting][]writer, traced func() []byte) (faults []error) {
	found, _ := chartfields.Find(o.JSON, chartfields.Objects)
	for _, f := range found {
		writers := written[setting{f.Pattern(), f.Text}]
		if f.IsPath() && slices.ContainsFunc(writers, func(w writer) bool { return w.dir != writers[0].dir }) {
			marked, _ := chartfields.Find(traced(), chartfields.Objects)
			i := slices.IndexFunc(marked, func(m chartfields.Field) bool { return slices.Equal(m.Path, f.Path) })
			if i < 0 {
				faults = append(faults, writers[0].Problem(fmt.Errorf("%s: %w", o.Key.Title(), errWriter)))
				continue
			}
			writers = collections.Filter(writers, func(w writer) bool { return strings.HasPrefix(marked[i].Text, w.mark) })
		}
		if len(writers) > 0 {
			// Other Charts may have the same setting.
			own := slices.IndexFunc(writers, func(w writer) bool { return w.Route == o.Origin.Route && w.Line >= o.Origin.Line })
			o.Origin.Set(f.Path, writers[max(own, 0)].Place)
		}
	}
	return faults
}

// trace builds the kustomization with marked paths, and with kustomize's own annotation of
// origins. It returns no object if that fails.
func trace(files snapshot.Files, inputs []Input, build BuildFunc) map[object.Key][]byte {
	files = files.Clone()
	for i, in := range inputs {
		files.Contents[in.Path] = chartfields.Prefix(in.Text, in.Role, markOf(i))
		if _, ok := files.Kustomizations[in.Path]; ok {
			var spec kustypes.Kustomization
			if spec.Unmarshal(files.Contents[in.Path]) != nil {
				return nil
			}
			files.Kustomizations[in.Path] = spec
		}
	}
	head := files.Kustomizations[files.Head()]
	head.BuildMetadata = append(slices.Clip(head.BuildMetadata), kustypes.OriginAnnotations)
	files.SetKustomization(files.Head(), head)

	output, _ := build(files)
	objects := map[object.Key][]byte{}
	for _, o := range objfile.ParseBuilt(output, nil).Objects {
		objects[o.Key] = o.JSON
	}
	return objects
}

// tracedRoute returns the file that kustomize names as the origin of an object, or "".
func tracedRoute(json []byte) string {
	obj, _ := fields.Decode(json)
	var origin resource.Origin
	_ = kubeyaml.Unmarshal([]byte(fields.String(obj, object.AnnotationPath(originAnnotation)...)), &origin) // then it stays unknown
	return filepath.ToSlash(cmp.Or(origin.Path, origin.ConfiguredIn))
}

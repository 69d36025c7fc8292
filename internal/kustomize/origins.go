package kustomize

// Which input each built object, and each field of a built Chart, comes from.
//
// The names of the objects and the values of the fields mostly tell that. Where they do not, a
// second build with marked inputs does. So nothing is marked in the build that counts.

import (
	"cmp"
	"context"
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
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/objfile"
	"github.com/kubetend/tend/internal/yamldoc"
)

const originAnnotation = "config.kubernetes.io/origin"

var (
	generatedHash = regexp.MustCompile(`-[a-z0-9]{10}$`)

	errWriter = errors.New("files in several directories write this path, and it cannot be told which is meant; give the files that they name different names")
)

// origins is what is noted of the inputs as they are read.
type origins struct {
	// routes has the [objfile.Place.Route] of each input and directory, by its path.
	routes map[string]string
	// lines has the objects of each input.
	lines map[string]map[object.Key]int
}

func newOrigins() origins {
	return origins{routes: map[string]string{}, lines: map[string]map[object.Key]int{}}
}

// noteRoute notes that a name, in the kustomization in dir, leads to target.
func (o origins) noteRoute(dir, name, target string) {
	route := filepath.ToSlash(filepath.Clean(name))
	if o.routes[dir] != "" && !filepath.IsAbs(name) {
		route = o.routes[dir] + "/" + route
	}
	if target != dir && o.routes[target] == "" {
		o.routes[target] = route
	}
}

// noteObject notes a document of an input.
func (o origins) noteObject(path string, n yamldoc.Node) {
	if yamldoc.IsList(n) {
		for _, item := range n.Get("items").Children {
			o.noteObject(path, item)
		}
		return
	}
	if o.lines[path] == nil {
		o.lines[path] = map[object.Key]int{}
	}
	o.lines[path][yamldoc.KeyOf(n)] = n.Line
}

// findOrigins sets the Origin of the built objects.
func (k *Kustomization) findOrigins(ctx context.Context, shared bool, built []objfile.Object) {
	if k.isStandIn || len(built) == 0 {
		return
	}
	inputs, declared := k.chartInputs(), k.declarations()
	written := k.writtenBy(inputs)
	traced := sync.OnceValue(func() map[object.Key][]byte { return k.trace(ctx, shared, inputs) })
	for i := range built {
		o := &built[i]
		if o.Origin.Place = declared.find(o.Key); o.Origin.Route == "" {
			o.Origin.Route = tracedRoute(traced()[o.Key])
		}
		if chartdoc.IsChart(o.Key.GroupKind) {
			k.findWriters(o, written, func() []byte { return traced()[o.Key] })
		}
	}
}

// A declaration is an object of an input, with the namespace that a build would give it.
type declaration struct {
	namespace string
	place     objfile.Place
}

// declarations are by the keys that a build would give, less their namespaces: it is not
// known here which kinds have one.
type declarations map[object.Key][]declaration

func (k *Kustomization) declarations() declarations {
	all := declarations{}
	add := func(key object.Key, place objfile.Place, merges bool) {
		d := declaration{key.Namespace, place}
		key.Namespace = ""
		if !slices.ContainsFunc(all[key], func(other declaration) bool { return other == d || merges && other.namespace == d.namespace }) {
			all[key] = append(all[key], d)
		}
	}
	for _, r := range k.resources {
		for key, line := range k.origins.lines[r.path] {
			add(r.layer.builtKey(key), objfile.Place{Route: k.origins.routes[r.path], Line: line}, false)
		}
	}
	for _, g := range k.generators {
		route := k.origins.routes[k.snapshot.places[g.layer.file].path]
		add(g.layer.builtKey(g.key), objfile.Place{Route: route, Line: g.layer.lineOf(g.key.Name)}, true)
	}
	return all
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

func (k *Kustomization) writtenBy(inputs []input) map[setting][]writer {
	written := map[setting][]writer{}
	for i, in := range inputs {
		found, _ := chartfields.Find(in.text, in.role)
		for _, f := range found {
			s := setting{f.Pattern(), f.Text}
			written[s] = append(written[s], writer{objfile.Place{Route: k.origins.routes[in.path], Line: f.Line}, filepath.Dir(in.path), markOf(i)})
		}
	}
	return written
}

// findWriters sets where each field of a Chart is written. traced returns the Chart of the second build.
func (k *Kustomization) findWriters(o *objfile.Object, written map[setting][]writer, traced func() []byte) {
	found, _ := chartfields.Find(o.JSON, chartfields.Objects)
	for _, f := range found {
		writers := written[setting{f.Pattern(), f.Text}]
		if f.IsPath() && slices.ContainsFunc(writers, func(w writer) bool { return w.dir != writers[0].dir }) {
			marked, _ := chartfields.Find(traced(), chartfields.Objects)
			i := slices.IndexFunc(marked, func(m chartfields.Field) bool { return slices.Equal(m.Path, f.Path) })
			if i < 0 {
				k.Add(0, writers[0].Problem(fmt.Errorf("%s: %w", o.Key.Title(), errWriter)))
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
}

// trace builds the kustomization with marked paths, and with kustomize's own annotation of
// origins. It returns no object if that fails.
func (k *Kustomization) trace(ctx context.Context, shared bool, inputs []input) map[object.Key][]byte {
	files := k.snapshot.clone()
	for i, in := range inputs {
		files.contents[in.path] = chartfields.Prefix(in.text, in.role, markOf(i))
		if _, ok := files.kustomizations[in.path]; ok {
			var spec kustypes.Kustomization
			if spec.Unmarshal(files.contents[in.path]) != nil {
				return nil
			}
			files.kustomizations[in.path] = spec
		}
	}
	head := files.kustomizations[k.head()]
	head.BuildMetadata = append(slices.Clip(head.BuildMetadata), kustypes.OriginAnnotations)
	files.setKustomization(k.head(), head)

	output, _ := k.runOn(ctx, shared, files)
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

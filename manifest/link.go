package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/compat"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/yamldoc"
)

// A Part is one of several trees that are read with [Options.Linked], such as an app of a project.
type Part struct {
	// Name is unique, and Namespace is that of the objects which name none.
	Name, Namespace string
	// Account is empty unless the part has only the rights of one. It then provides sources
	// only to the parts of the same account.
	Account string
	Tree    Tree
	// After names the parts that it waits for. It has no cycle.
	After []string
	// Changed says that [Linker.Link] has had something to resolve in it.
	Changed bool
}

// A Linker resolves what the HelmReleases of one part name in another. The zero value is ready.
// It is not safe for concurrent use.
type Linker struct {
	// linked has the files of the last call, so that one that has not changed has the very same Objects.
	linked map[linkedID]File
}

type linkedID struct{ part, source, checksum string }

// Link returns the parts with each HelmRelease bound to its source, and with After extended by
// the parts that have the releases which it depends on. What cannot be resolved is a fault of the
// release's file, but for a source that no part has: that is looked up in the cluster when the chart is rendered.
func (l *Linker) Link(parts []Part) []Part {
	if !slices.ContainsFunc(parts, func(p Part) bool { return slices.ContainsFunc(p.Tree.Files, File.needsLink) }) {
		l.linked = nil
		return parts
	}
	run := newLinking(parts)
	linked := map[linkedID]File{}
	for i := range run.parts {
		part := &run.parts[i]
		files := slices.Clone(part.Tree.Files)
		for j, file := range files {
			if !file.needsLink() {
				continue
			}
			part.Changed = true
			if files[j] = run.link(part, file); len(files[j].Errors) > 0 {
				continue
			}
			id := linkedID{part.Name, file.Source, files[j].Checksum}
			if same, ok := l.linked[id]; ok {
				files[j].Objects = same.Objects
			}
			linked[id] = files[j]
		}
		part.Tree.Files = files
	}
	l.linked = linked
	return run.parts
}

func (f File) needsLink() bool { return slices.ContainsFunc(f.Objects, Object.needsLink) }

func (o Object) needsLink() bool {
	if o.chart == nil || o.chart.Predecessor == nil {
		return false
	}
	return o.chart.Predecessor.Source.Name != "" || len(o.chart.Predecessor.DependsOn) > 0
}

// A linking is one call of [Linker.Link].
type linking struct {
	parts  []Part
	byName map[string]*Part
	// declared has the sources and the releases.
	declared map[object.Key][]declaration
	// mentioned has the parts of each object that a broken file seems to declare, and opaque
	// those with a broken file that may declare anything.
	mentioned map[object.Key][]string
	opaque    []string
}

type declaration struct {
	Object
	part string
}

func newLinking(parts []Part) *linking {
	l := &linking{parts: slices.Clone(parts), byName: map[string]*Part{}, declared: map[object.Key][]declaration{}, mentioned: map[object.Key][]string{}}
	for i, part := range parts {
		l.byName[part.Name] = &l.parts[i]
		for _, file := range part.Tree.Files {
			if (len(file.Errors) > 0 || file.isEmptied()) && len(file.mentions) == 0 {
				l.opaque = append(l.opaque, part.Name)
			}
			for _, key := range file.mentions {
				key = part.qualify(key)
				l.mentioned[key] = append(l.mentioned[key], part.Name)
			}
			for _, o := range file.Objects {
				if key := part.qualify(o.key); compat.IsRelease(key.GroupKind) || compat.IsSource(key.GroupKind) {
					l.declared[key] = append(l.declared[key], declaration{o, part.Name})
				}
			}
		}
	}
	return l
}

func (p Part) qualify(key object.Key) object.Key {
	key.Namespace = cmp.Or(key.Namespace, p.Namespace)
	return key
}

func (l *linking) link(part *Part, file File) File {
	faults, checksum := yamldoc.Faults{Source: file.Source}, []byte(file.Checksum+part.Namespace)
	file.Objects = slices.Clone(file.Objects)
	for i, o := range file.Objects {
		if !o.needsLink() {
			continue
		}
		fail := func(field string, err error) {
			fault := file.faultAt(o, &changeset.FieldError{Path: []string{"spec", field}, Err: err})
			faults.Add(fault.Line, fault.Err)
		}
		for _, key := range o.chart.Predecessor.DependsOn {
			if err := l.await(part, part.qualify(key)); err != nil {
				fail("dependsOn", err)
			}
		}
		chart, source, err := l.bind(part, o.chart)
		if err != nil && o.chart.Ref.Chart == "" {
			fail("chartRef", err)
		} else if err != nil {
			fail("chart", err)
		}
		file.Objects[i].chart, checksum = chart, append(checksum, disk.Checksum(source)...)
	}
	if len(faults.Errors) > 0 {
		return file.withFaults(faults.Errors)
	}
	file.Checksum = disk.Checksum(checksum)
	return file
}

// bind returns a chart with its source, and the JSON of that, if a part declares it.
func (l *linking) bind(part *Part, chart *chartspec.Chart) (*chartspec.Chart, []byte, error) {
	if chart.Predecessor.Source.Name == "" {
		return chart, nil, nil
	}
	key := part.qualify(chart.Predecessor.Source)
	found := l.trustedDeclarations(part, key)
	if len(found) == 0 {
		// The live one may be from before the move, and name an older version.
		return chart, nil, l.unread(part, key)
	}
	if i := slices.IndexFunc(found, func(d declaration) bool { return !compat.SameSource(d.decode(), found[0].decode()) }); i >= 0 {
		return nil, nil, fmt.Errorf("its %s differs between the apps %s and %s; remove one", key.Title(), found[0].part, found[i].part)
	}
	bound, err := compat.Bind(chart, part.Namespace, found[0].decode())
	if err != nil {
		err = fmt.Errorf("in the app %s: %s", found[0].part, strings.ReplaceAll(err.Error(), "\n", "; "))
	}
	return bound, found[0].JSON, err
}

// trusts reports whether a part may rely on what another declares. A tenant can declare objects
// that it may not write, and would otherwise choose the chart that others apply with their rights.
func (l *linking) trusts(part *Part, other string) bool {
	account := l.byName[other].Account
	return account == "" || account == part.Account
}

func (l *linking) trustedDeclarations(part *Part, key object.Key) []declaration {
	return slices.DeleteFunc(slices.Clone(l.declared[key]), func(d declaration) bool { return !l.trusts(part, d.part) })
}

// unread returns an error if a file that cannot be read may declare an object for a part.
func (l *linking) unread(part *Part, key object.Key) error {
	for _, other := range slices.Concat(l.mentioned[key], l.opaque) {
		if l.trusts(part, other) {
			return fmt.Errorf("the %s may be in the app %s, which cannot be read; mend that", key.Title(), other)
		}
	}
	return nil
}

// await has a part wait for those that have a release.
func (l *linking) await(part *Part, key object.Key) error {
	found := l.trustedDeclarations(part, key)
	if len(found) == 0 {
		// It may depend on a tenant's release, but no tenant can hold it up by imitating another.
		found = l.declared[key]
	}
	if len(found) == 0 {
		return cmp.Or(l.unread(part, key), errors.New("spec.dependsOn: no app declares the "+key.Title()+"; add it to one, or remove it here"))
	}
	for _, d := range found {
		switch {
		case d.omitted, d.part == part.Name, slices.Contains(part.After, d.part):
		case l.waitsFor(d.part, part.Name, map[string]bool{}):
			return fmt.Errorf("spec.dependsOn: the %s is in the app %s, which waits for this one; move one of the releases to another app", key.Title(), d.part)
		default:
			part.After = append(slices.Clip(part.After), d.part)
		}
	}
	return nil
}

func (l *linking) waitsFor(from, to string, seen map[string]bool) bool {
	if seen[from] || l.byName[from] == nil {
		return false
	}
	seen[from] = true
	return slices.ContainsFunc(l.byName[from].After, func(next string) bool { return next == to || l.waitsFor(next, to, seen) })
}

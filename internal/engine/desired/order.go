package desired

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// order sorts the objects into waves. All of one wave may be applied at once, and
// everything that they need is in earlier ones.
func (s *Set) order() {
	waves := placement{index: make(map[*Object]int, len(s.Objects))}
	for _, o := range s.Objects {
		waves.assign(o)
	}
	slices.SortStableFunc(s.Objects, func(a, b *Object) int { return cmp.Compare(a.Wave, b.Wave) })
}

// link gives each object its needs and its awaits.
func (s *Set) link(releases []changeset.Release) {
	definers, records := map[schema.GroupKind]*Object{}, map[*changeset.Release]*Object{}
	for _, o := range s.Objects {
		if o.Defines != nil {
			definers[o.Defines.Kind] = o
		} else if o.ChartRecord && o.Release != nil {
			records[o.Release] = o
		}
	}
	// Few sets use after.
	names := sync.OnceValue(func() names { return s.names(releases) })
	for _, o := range s.Objects {
		o.DefinedBy = definers[o.Key.GroupKind]
		s.linkNeeds(o)
		// A generated value must be stored before anything uses it.
		if record := records[o.Release]; record != nil && record != o && !o.IsContainer() {
			o.Needs = append(o.Needs, record)
		}
		for _, written := range o.After {
			awaited, err := names().find(written, o.Key.Namespace)
			if err != nil {
				o.Fault = cmp.Or(o.Fault, changeset.FieldErrorf(object.AnnotationPath(object.AnnotationAfter), "%s: %s → %s: %w", object.AnnotationAfter, o.Key, written, err))
			}
			o.Awaits = append(o.Awaits, awaited...)
		}
	}
}

// names are what kubetend.io/after can name: an object, or a chart with all of its own.
type names struct {
	keys    map[string][]object.Key
	objects map[object.Key][]*Object
}

func (s *Set) names(releases []changeset.Release) names {
	n := names{keys: map[string][]object.Key{}, objects: map[object.Key][]*Object{}}
	for _, r := range releases {
		n.keys[r.Key.Name] = append(n.keys[r.Key.Name], r.Key)
	}
	for _, o := range s.Objects {
		n.keys[o.Key.Name], n.objects[o.Key] = append(n.keys[o.Key.Name], o.Key), []*Object{o}
		if o.Release != nil {
			n.objects[o.Release.Key] = append(n.objects[o.Release.Key], o)
		}
	}
	return n
}

func (n names) find(written object.Key, near string) ([]*Object, error) {
	key, err := written.Find(n.keys[written.Name], near, "")
	if err != nil {
		return nil, fmt.Errorf("%w; it can name only objects that this set declares", err)
	} else if len(n.objects[key]) == 0 {
		return nil, errors.New("that chart could not be rendered")
	}
	return n.objects[key], nil
}

// linkNeeds finds what o needs among the objects, and what it scales.
func (s *Set) linkNeeds(o *Object) {
	if o.DefinedBy != nil && o.DefinedBy != o {
		o.Needs = append(o.Needs, o.DefinedBy)
	}
	if namespace := s.ByKey[object.NamespaceKey(o.Key.Namespace)]; namespace != nil && o.Key.Namespace != "" {
		o.Needs = append(o.Needs, namespace)
	}
	for _, key := range o.uses {
		if used := s.referent(o, key); used != nil {
			o.Needs = append(o.Needs, used)
		}
	}
	if scaled := s.referent(o, o.Scales); scaled != nil {
		scaled.autoscaled = true
	}
	if scaled := s.referent(o, o.eventScales); scaled != nil {
		scaled.eventScaled = true
	}
}

// referent finds an object that o refers to, in o's namespace or in none. A key without
// a name refers to nothing.
func (s *Set) referent(o *Object, key object.Key) *Object {
	if key.Name == "" {
		return nil
	}
	return cmp.Or(s.ByKey[key], s.ByKey[object.Key{GroupKind: key.GroupKind, Namespace: o.Key.Namespace, Name: key.Name}])
}

// A placement assigns the waves, in one visit to each object.
type placement struct {
	// chain is how the object at its end was reached.
	chain []*Object
	// index is where an object is in the chain, or placed once it has its wave.
	index map[*Object]int
}

const placed = -1

// assign places o after all that it depends on.
func (p *placement) assign(o *Object) {
	if i, visited := p.index[o]; visited {
		if i != placed {
			failCycle(p.chain[i:])
		}
		return
	}
	p.index[o], p.chain = len(p.chain), append(p.chain, o)
	wave := int(quirks.StageOf(o.Key.GroupKind))
	if o.ChartRecord {
		wave = int(quirks.StageContainers) + 1
	}
	earlier := slices.Concat(o.Needs, o.Awaits)
	if o.follows != nil {
		earlier = append(earlier, o.follows)
	}
	for _, earlier := range earlier {
		p.assign(earlier)
		wave = max(wave, earlier.Wave+1)
	}
	o.Wave, p.index[o], p.chain = wave, placed, p.chain[:len(p.chain)-1]
}

func failCycle(cycle []*Object) {
	keys := make([]object.Key, len(cycle))
	for i, o := range cycle {
		keys[i] = o.Key
	}
	for i, o := range cycle {
		if o.Fault == nil {
			o.Fault = changeset.FieldErrorf(object.AnnotationPath(object.AnnotationAfter),
				"these wait for each other: %s; remove one link from %s", Circle(keys, i), object.AnnotationAfter)
		}
	}
}

// Circle spells out the first links of some objects that wait for each other, from one of them on.
func Circle(keys []object.Key, from int) string {
	const shown = 5
	var names []string
	for i := range min(len(keys), shown) {
		names = append(names, keys[(from+i)%len(keys)].String())
	}
	if more := len(keys) - shown; more > 0 {
		names = append(names, fmt.Sprintf("%d more", more))
	}
	return strings.Join(append(names, keys[from].String()), " → ")
}

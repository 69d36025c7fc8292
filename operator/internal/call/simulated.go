package call

import (
	"cmp"
	"encoding/base64"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/wire"
)

// A simulatedReader answers each query as it did the first time, but shows the children
// of earlier calls as if they had been applied, roughly as the server would keep them.
type simulatedReader struct {
	Reader
	answers map[queryKey][]wire.Object
	applied map[object.Key]appliedChild
	// deleted are all that calls have asked to delete, and gone those of them that were children.
	deleted map[object.Key]Child
	gone    map[object.Key]bool
	created []Child
}

// A queryKey is a query that can be compared, as it has its selector as text.
type queryKey struct {
	Query
	selector string
}

type appliedChild struct {
	wire.Object
	labels labels.Set
}

func newSimulatedReader(r Reader) *simulatedReader {
	return &simulatedReader{
		Reader: r, answers: map[queryKey][]wire.Object{}, applied: map[object.Key]appliedChild{},
		deleted: map[object.Key]Child{}, gone: map[object.Key]bool{},
	}
}

// Find puts a query to the real reader only once, and lays the applied children over its answer.
func (s *simulatedReader) Find(q Query) ([]wire.Object, error) {
	question := queryKey{Query: q}
	if q.Selector != nil {
		question.Selector, question.selector = nil, q.Selector.String()
	}
	found, asked := s.answers[question]
	if !asked {
		var err error
		if found, err = s.Reader.Find(q); err != nil {
			return nil, err
		}
		s.answers[question] = found
	}
	found = slices.DeleteFunc(slices.Clone(found), func(o wire.Object) bool {
		key := object.Key{GroupKind: q.Kind.GroupKind(), Namespace: o.Namespace, Name: o.Name}
		_, applied := s.applied[key]
		return applied || s.gone[key]
	})
	for key, d := range s.applied {
		if key.GroupKind == q.Kind.GroupKind() && q.Matches(d.Meta, d.labels) {
			found = append(found, d.Object)
		}
	}
	slices.SortFunc(found, func(a, b wire.Object) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	return found, nil
}

// existing returns the object of a child's name, if there is one. With ours, only if it is the parent's.
func (s *simulatedReader) existing(c Child, ours bool) []wire.Object {
	found, _ := s.Find(Query{Kind: c.GroupVersionKind(), Namespace: c.Namespace, Name: c.Name, Children: ours})
	return found
}

// feasible returns a result less the children whose names somebody else has taken.
func (s *simulatedReader) feasible(r Result) Result {
	r.Children = slices.DeleteFunc(slices.Clone(r.Children), func(c Child) bool {
		return len(s.existing(c, false)) > len(s.existing(c, true))
	})
	return r
}

// remove shows children as gone, and returns all that it has ever been given.
func (s *simulatedReader) remove(children []Child) []Child {
	for _, child := range children {
		if len(s.existing(child, true)) > 0 {
			s.gone[child.Key] = true
		}
		s.deleted[child.Key] = child
		delete(s.applied, child.Key)
	}
	return sorted(slices.Collect(maps.Values(s.deleted)))
}

// apply shows the children of a result as applied, and no longer those of others.
func (s *simulatedReader) apply(r Result) {
	applied := map[object.Key]appliedChild{}
	if r.Incomplete || r.Unchanged {
		maps.Copy(applied, s.applied)
	}
	for _, child := range r.Held {
		if d, ok := s.applied[child.Key]; ok {
			applied[child.Key] = d
		}
	}
	for _, child := range r.Children {
		tree := treeOf(child.JSON)
		FoldStringData(tree)
		if found := s.existing(child, false); len(found) == 0 {
			s.created = append(s.created, child)
		} else if live, err := fields.Decode(found[0].Data); err == nil && object.IsCreateOnly(tree) {
			tree = live
		} else if err == nil {
			tree = overlay(live, tree)
		}
		applied[child.Key] = appliedChild{
			Object: wire.Object{Meta: wire.Meta{Namespace: child.Namespace, Name: child.Name}, Data: fields.Encode(tree)},
			labels: (&unstructured.Unstructured{Object: tree}).GetLabels(),
		}
	}
	s.applied = applied
}

func overlay(under, over fields.Tree) fields.Tree {
	for name, v := range over {
		below, wasTree := under[name].(fields.Tree)
		if above, isTree := v.(fields.Tree); wasTree && isTree {
			v = overlay(below, above)
		}
		under[name] = v
	}
	return under
}

// FoldStringData gives a Secret the form in which it is read back.
func FoldStringData(object fields.Tree) {
	plain := fields.Map(object, "stringData")
	if plain == nil || object["apiVersion"] != "v1" || object["kind"] != "Secret" {
		return
	}
	delete(object, "stringData")
	for key, v := range plain {
		text, _ := v.(string)
		fields.Ensure(object, "data")[key] = base64.StdEncoding.EncodeToString([]byte(text))
	}
}

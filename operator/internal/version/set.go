package version

import (
	"fmt"
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/kube"
)

// A Set is all the versions of a kind. It is safe for concurrent use, and leaves the
// objects that it is given as they are.
type Set struct {
	Hub schema.GroupVersionKind
	// CRD is nil if the controller does not define the kind.
	CRD *apiextensionsv1.CustomResourceDefinition

	seenInHub func(fields.Tree) (fields.Tree, error)
	further   map[string]Version
}

// NewSet returns the versions of a kind whose hub is P. Its CRD is from [CRDOptions].
func NewSet[P kube.Object](hub schema.GroupVersionKind, d *definition, scheme *runtime.Scheme, further []Version) (s *Set, err error) {
	s = &Set{Hub: hub, CRD: d, seenInHub: seenAs[P]}
	if len(further) > 0 {
		if s.further, err = index(hub, d, scheme, further); err != nil {
			return nil, fmt.Errorf("in Versions: %w", err)
		}
	}
	return s, nil
}

// Converts reports whether there is a further version.
func (s *Set) Converts() bool { return len(s.further) > 0 }

// Names returns the hub's version, and then the others in order.
func (s *Set) Names() []string {
	return append([]string{s.Hub.Version}, slices.Sorted(maps.Keys(s.further))...)
}

// Schema returns that of a version, which is empty if it is not known.
func (s *Set) Schema(name string) *apiextensionsv1.JSONSchemaProps {
	if s.CRD == nil {
		return schemaOf(nil)
	}
	return schemaOf(find(s.CRD, name))
}

// Seen returns what the Go type of an object's version makes of it.
func (s *Set) Seen(object fields.Tree) (fields.Tree, error) {
	if v, ok := s.further[KindOf(object).Version]; ok {
		return v.seen(object)
	}
	return s.seenInHub(object)
}

// Convert returns an object in a version. Of a stand-in it converts the original.
func (s *Set) Convert(object fields.Tree, to string) (fields.Tree, error) {
	object, err := restored(object)
	from := KindOf(object).Version
	if err != nil || from == to {
		return object, err
	}
	if err := s.check(from, to); err != nil {
		return nil, err
	}
	if from != s.Hub.Version {
		// The server gives defaults to what it is sent, and not to what is converted.
		// Sync would miss them, and a patch of the finalizers would change the spec.
		object, err = s.further[from].toHub(object, s.Hub)
		object = s.WithDefaults(object)
	}
	if err == nil && to != s.Hub.Version {
		object, err = s.further[to].fromHub(object, s.Hub.GroupKind().WithVersion(to))
	}
	if err != nil {
		return nil, fmt.Errorf("it cannot be converted from %s to %s: %w", from, to, err)
	}
	return object, nil
}

func (s *Set) check(versions ...string) error {
	for _, name := range versions {
		if _, ok := s.further[name]; !ok && name != s.Hub.Version {
			return fmt.Errorf("this release of the operator does not know version %q of %s", name, s.Hub.GroupKind())
		}
	}
	return nil
}

// WithDefaults returns an object with the defaults of its version's schema.
func (s *Set) WithDefaults(object fields.Tree) fields.Tree {
	tree, _ := withDefaults(object, s.Schema(KindOf(object).Version)).(fields.Tree)
	return tree
}

func withDefaults(value any, schema *apiextensionsv1.JSONSchemaProps) any {
	switch value := value.(type) {
	case []any:
		if schema.Items == nil || schema.Items.Schema == nil {
			return value
		}
		list := make([]any, len(value))
		for i, item := range value {
			list[i] = withDefaults(item, schema.Items.Schema)
		}
		return list
	case fields.Tree:
		tree := with(value, nil)
		for name, property := range schema.Properties {
			item := tree[name]
			if item == nil && (property.Default == nil || utiljson.Unmarshal(property.Default.Raw, &item) != nil) {
				continue
			}
			tree[name] = withDefaults(item, &property)
		}
		if more := schema.AdditionalProperties; more != nil && more.Schema != nil {
			for name, item := range tree {
				tree[name] = withDefaults(item, more.Schema)
			}
		}
		return tree
	}
	return value
}

package crcache

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/selection"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubetend/tend/internal/handlers"
)

// fieldPrefix leads the name of an index that serves a field selector.
const fieldPrefix = "field:"

type indexFunc func(client.Object) ([]string, error)

// AddIndexers adds indexes in client-go's form. As in controller-runtime, only one
// that is named "field:FIELD" and whose values are "NAMESPACE/VALUE" can be read.
func (i *informer) AddIndexers(indexers toolscache.Indexers) error {
	indexes := make(map[string]indexFunc, len(indexers))
	for name, index := range indexers {
		indexes[name] = func(obj client.Object) ([]string, error) {
			keys, err := index(obj)
			if err != nil {
				return nil, fmt.Errorf("the index %s fails for %s: %w", name, toolscache.MetaObjectToName(obj), err)
			}
			var values []string
			for _, k := range keys {
				if _, value, ok := strings.Cut(k, "/"); ok && !slices.Contains(values, value) {
					values = append(values, value)
				}
			}
			return values, nil
		}
	}
	return i.addIndexes(indexes)
}

// addIndexes adds none if one of the names is taken.
func (i *informer) addIndexes(indexes map[string]indexFunc) error {
	i.mu.Lock()
	defer i.mu.Unlock()
	if i.IsStopped() {
		return fmt.Errorf("add an index to %s: %w", i.key, handlers.ErrStopped)
	}
	for name := range indexes {
		if _, taken := i.indexes[name]; taken {
			// Operators that share an index look for these first two words.
			return fmt.Errorf("indexer conflict: %s has the index %s already", i.key, name)
		}
	}
	for name, values := range indexes {
		for _, p := range i.parts {
			if err := p.addIndex(name, values); err != nil {
				return fmt.Errorf("add the index %s to %s: %w", name, i.key, err)
			}
		}
		i.indexes[name] = values
	}
	return nil
}

// A term demands that an index have a value for an object.
type term struct {
	index, value string
	values       indexFunc
}

// terms translates a field selector, which may be nil.
func (i *informer) terms(selector fields.Selector) ([]term, error) {
	if selector == nil {
		return nil, nil
	}
	requirements := selector.Requirements()
	inexact := func(r fields.Requirement) bool {
		return r.Operator != selection.Equals && r.Operator != selection.DoubleEquals
	}
	if len(requirements) == 0 || slices.ContainsFunc(requirements, inexact) {
		return nil, fmt.Errorf("a cache selects fields only by exact matches, which %q is not", selector)
	}

	i.mu.RLock()
	defer i.mu.RUnlock()
	terms := make([]term, len(requirements))
	for n, r := range requirements {
		name := fieldPrefix + r.Field
		values, ok := i.indexes[name]
		if !ok {
			return nil, fmt.Errorf("the index %s does not exist; add it with IndexField", name)
		}
		terms[n] = term{name, r.Value, values}
	}
	return terms, nil
}

func meets(obj client.Object, terms []term) (bool, error) {
	for _, t := range terms {
		if values, err := t.values(obj); err != nil || !slices.Contains(values, t.value) {
			return false, err
		}
	}
	return true, nil
}

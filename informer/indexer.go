package informer

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/kubetend/tend/cache"
	"github.com/kubetend/tend/internal/handlers"
	"github.com/kubetend/tend/kube"
)

// Select returns the objects of a namespace, or of all, whose labels match. It does the job of a
// lister's List, but of an informer of this package it decodes only those that it returns. It
// works with client-go's own too.
//
//	pods, err := informer.Select[*corev1.Pod](podInformer.Informer(), "shop", selector)
func Select[T Object](from toolscache.SharedIndexInformer, namespace string, selector labels.Selector) ([]T, error) {
	var (
		all []any
		err error
	)
	// A transform may change the labels.
	if x, ok := from.GetIndexer().(*indexer); ok && x.transformer() == nil {
		all, err = x.list(cache.Filter{Namespace: namespace, Labels: selector})
	} else {
		err = toolscache.ListAllByNamespace(from.GetIndexer(), namespace, selector, func(object any) { all = append(all, object) })
	}
	if err != nil {
		return nil, err
	}
	selected := make([]T, len(all))
	for n, object := range all {
		var ok bool
		if selected[n], ok = object.(T); !ok {
			return nil, fmt.Errorf("the informer holds a %T, not a %T", object, selected[n])
		}
	}
	return selected, nil
}

// An indexer is client-go's view of a compact cache.
type indexer struct {
	readOnly
	objects   *cache.Cache[kube.Object]
	transform atomic.Pointer[toolscache.TransformFunc]

	indexersMu sync.RWMutex
	indexers   toolscache.Indexers
}

func newIndexer(objects *cache.Cache[kube.Object]) *indexer {
	return &indexer{objects: objects, indexers: toolscache.Indexers{toolscache.NamespaceIndex: toolscache.MetaNamespaceIndexFunc}}
}

func (x *indexer) transformer() toolscache.TransformFunc {
	if f := x.transform.Load(); f != nil {
		return *f
	}
	return nil
}

// prepare returns a decoded object as the program is to see it.
func (x *indexer) prepare(object kube.Object) (any, error) {
	handlers.ClearKind(object)
	transform := x.transformer()
	if transform == nil {
		return object, nil
	}
	name := toolscache.MetaObjectToName(object)
	result, err := transform(object)
	if err != nil {
		return nil, fmt.Errorf("transform %s: %w", name, err)
	}
	return result, nil
}

func (x *indexer) Get(object any) (_ any, exists bool, _ error) {
	key, err := toolscache.DeletionHandlingMetaNamespaceKeyFunc(object)
	if err != nil {
		return nil, false, toolscache.KeyError{Obj: object, Err: err}
	}
	return x.GetByKey(key)
}

// GetByKey fails before the first list, lest "not known" be taken for "not there".
func (x *indexer) GetByKey(key string) (_ any, exists bool, _ error) {
	name, err := toolscache.ParseObjectName(key)
	if err != nil {
		return nil, false, nil //nolint:nilerr // No object has such a key.
	}
	object, err := x.objects.Get(name.Namespace, name.Name)
	if apierrors.IsNotFound(err) || errors.Is(err, cache.ErrNotCached) || err == nil && object.GetNamespace() != name.Namespace {
		return nil, false, nil
	}
	if err != nil {
		return nil, false, err
	}
	result, err := x.prepare(object)
	return result, err == nil, err
}

// list returns the objects that can be read, and the errors of the others.
func (x *indexer) list(f cache.Filter) (all []any, _ error) {
	var errs []error
	for object, err := range x.objects.List(f) {
		// The cache ignores the namespace if the kind has none.
		if errors.Is(err, cache.ErrNotCached) || err == nil && f.Namespace != "" && object.GetNamespace() != f.Namespace {
			break
		}
		var result any
		if err == nil {
			result, err = x.prepare(object)
		}
		if err == nil {
			all = append(all, result)
		} else {
			errs = append(errs, err)
		}
	}
	return all, errors.Join(errs...)
}

// List has no way to fail, so it logs the objects that it cannot read.
func (x *indexer) List() []any {
	all, err := x.list(cache.Filter{})
	if err != nil && !errors.Is(err, cache.ErrNotSynced) {
		klog.Background().Error(err, "Leaving objects that cannot be read out of a list")
	}
	return all
}

func (x *indexer) ListKeys() []string {
	names, _ := x.objects.Keys(cache.Filter{}) // There are none before the first list.
	return keysOf(names)
}

func keysOf(names []types.NamespacedName) []string {
	keys := make([]string, len(names))
	for n, name := range names {
		keys[n] = toolscache.NamespacedNameAsObjectName(name).String()
	}
	return keys
}

func (x *indexer) LastStoreSyncResourceVersion() string { return x.objects.ResourceVersion() }

// unindexed is the value of an object for which the transform or the index function has failed.
const unindexed = "\x00unindexed"

func (x *indexer) AddIndexers(indexers toolscache.Indexers) error {
	x.indexersMu.Lock()
	defer x.indexersMu.Unlock()
	// A program that came from NewSharedIndexInformer adds the index of namespaces itself.
	indexers = maps.Clone(indexers)
	if f := indexers[toolscache.NamespaceIndex]; reflect.ValueOf(f).Pointer() == reflect.ValueOf(toolscache.MetaNamespaceIndexFunc).Pointer() {
		delete(indexers, toolscache.NamespaceIndex)
	}
	for name := range indexers {
		if x.indexers[name] != nil {
			return fmt.Errorf("indexer conflict: there is an index %s already", name)
		}
	}
	for name, valuesOf := range indexers {
		err := x.objects.AddIndex(name, func(object kube.Object) []string {
			prepared, err := x.prepare(object)
			var values []string
			if err == nil {
				values, err = valuesOf(prepared)
			}
			if err != nil {
				return []string{unindexed}
			}
			return values
		})
		if err != nil {
			return err
		}
		x.indexers[name] = valuesOf
	}
	return nil
}

func (x *indexer) GetIndexers() toolscache.Indexers {
	x.indexersMu.RLock()
	defer x.indexersMu.RUnlock()
	return maps.Clone(x.indexers)
}

func (x *indexer) indexFunc(name string) (toolscache.IndexFunc, error) {
	x.indexersMu.RLock()
	defer x.indexersMu.RUnlock()
	if x.indexers[name] == nil {
		return nil, fmt.Errorf("the index %s does not exist", name)
	}
	return x.indexers[name], nil
}

// filter returns what picks the objects that have a value in an index. none says that no object can have it.
func (x *indexer) filter(index, value string) (f cache.Filter, none bool, _ error) {
	if _, err := x.indexFunc(index); err != nil {
		return f, true, err
	}
	if index == toolscache.NamespaceIndex && value != "" {
		// The store is ordered by namespace, so this index costs nothing.
		return cache.Filter{Namespace: value}, false, nil
	} else if index == toolscache.NamespaceIndex {
		// The objects of a kind either all have a namespace, or all have none.
		names, err := x.objects.Keys(f)
		return f, len(names) == 0 || names[0].Namespace != "", err
	}
	// Any object for which the function fails may have the value.
	for object, err := range x.objects.List(cache.Filter{Index: index, Value: unindexed}) {
		if err == nil {
			err = fmt.Errorf("the function of the index %s, or the transform, fails for %s", index, toolscache.MetaObjectToName(object))
		}
		return f, true, err
	}
	return cache.Filter{Index: index, Value: value}, false, nil
}

func (x *indexer) ByIndex(index, value string) ([]any, error) {
	f, none, err := x.filter(index, value)
	if none {
		return []any{}, err
	}
	all, err := x.list(f)
	if all == nil {
		all = []any{} // as client-go's
	}
	return all, err
}

func (x *indexer) IndexKeys(index, value string) ([]string, error) {
	f, none, err := x.filter(index, value)
	if none {
		return nil, err
	}
	names, err := x.objects.Keys(f)
	// The cache ignores the namespace if the kind has none.
	if errors.Is(err, cache.ErrNotCached) || len(names) > 0 && f.Namespace != "" && names[0].Namespace != f.Namespace {
		return nil, nil
	}
	return keysOf(names), err
}

func (x *indexer) Index(index string, like any) ([]any, error) {
	valuesOf, err := x.indexFunc(index)
	if err != nil {
		return nil, err
	}
	values, err := valuesOf(like)
	if err != nil {
		return nil, err
	}
	if len(values) == 1 {
		return x.ByIndex(index, values[0])
	}
	keys := sets.New[string]()
	for _, value := range values {
		found, err := x.IndexKeys(index, value)
		if err != nil {
			return nil, err
		}
		keys.Insert(found...)
	}
	var all []any
	for _, key := range sets.List(keys) {
		object, exists, err := x.GetByKey(key)
		if err != nil {
			return nil, err
		}
		if exists {
			all = append(all, object)
		}
	}
	return all, nil
}

func (x *indexer) ListIndexFuncValues(index string) []string {
	valuesOf, err := x.indexFunc(index)
	if err != nil {
		return nil
	}
	var all []string
	for _, object := range x.List() {
		values, _ := valuesOf(object) // A lookup reports that.
		all = append(all, values...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// readOnly is the half of a store that only its informer may use.
type readOnly struct{}

var errReadOnly = errors.New("the store of this informer is filled only from the API server")

func (readOnly) Add(any) error               { return errReadOnly }
func (readOnly) Update(any) error            { return errReadOnly }
func (readOnly) Delete(any) error            { return errReadOnly }
func (readOnly) Replace([]any, string) error { return errReadOnly }
func (readOnly) Resync() error               { return nil }
func (readOnly) Bookmark(string)             {}

package crcache

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	ctrlcache "sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubetend/tend/cache"
)

// noContinue is the continue token of every list, as in controller-runtime. With
// it, a loop over pages fails, where it would take a limited list for the whole.
const noContinue = "continue-not-supported"

// Get replaces all of into with the object that has the name.
func (c *informers) Get(ctx context.Context, name client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	k, err := keyOf(into, c.scheme)
	if err != nil {
		return err
	}
	i, err := c.readable(ctx, k)
	if err != nil {
		return err
	}
	obj, err := i.get(name)
	if err != nil {
		return err
	}
	if reflect.TypeOf(obj) != reflect.TypeOf(into) {
		return fmt.Errorf("get %s: the cache holds a %T, not a %T", k, obj, into)
	}
	reflect.ValueOf(into).Elem().Set(reflect.ValueOf(obj).Elem())
	return nil
}

// List replaces the items of into. If a selected object cannot be read, it fails:
// a controller would take one that is left out for deleted.
func (c *informers) List(ctx context.Context, into client.ObjectList, opts ...client.ListOption) error {
	k, err := keyOfItems(into, c.scheme)
	if err != nil {
		return err
	}
	i, err := c.readable(ctx, k)
	if err != nil {
		return err
	}
	o := new(client.ListOptions).ApplyOptions(opts)
	if o.Continue != "" {
		return errors.New("continue list option is not supported by the cache") // As controller-runtime says it.
	}
	items, err := i.list(o)
	if err == nil {
		err = meta.SetList(into, items)
	}
	if err != nil {
		return fmt.Errorf("list %s: %w", k, err)
	}
	into.SetContinue(noContinue)
	return nil
}

// readable returns the informer for k once it has synced.
func (c *informers) readable(ctx context.Context, k key) (*informer, error) {
	i := c.find(k)
	if i == nil {
		if c.failOnMissing {
			return nil, &ctrlcache.ErrResourceNotCached{GVK: k.kind}
		}
		var err error
		if i, err = c.ensure(k); err != nil {
			return nil, err
		}
	}
	if !closed(c.started) {
		return nil, &ctrlcache.ErrCacheNotStarted{}
	}
	return i, i.waitForSync(ctx)
}

func (i *informer) get(name client.ObjectKey) (client.Object, error) {
	p, err := i.partFor(name.Namespace)
	if err != nil {
		return nil, fmt.Errorf("get %s %s: %w", i.key, name, err)
	}
	obj, err := p.objects.Get(name.Namespace, name.Name)
	if errors.Is(err, cache.ErrNotCached) {
		// The field selector rules out that namespace.
		return nil, apierrors.NewNotFound(i.plural, name.Name)
	}
	return p.transformed(obj, err)
}

func (i *informer) list(opts *client.ListOptions) ([]runtime.Object, error) {
	terms, err := i.terms(opts.FieldSelector)
	if err != nil {
		return nil, err
	}
	parts, err := i.partsFor(opts.Namespace)
	if err != nil {
		return nil, err
	}
	filter := cache.Filter{Namespace: opts.Namespace, Labels: opts.LabelSelector}

	var items []runtime.Object
	for _, p := range parts {
		for obj, err := range p.selected(filter, terms) {
			if err != nil {
				return nil, err
			}
			if items = append(items, obj); int64(len(items)) == opts.Limit {
				return items, nil
			}
		}
	}
	return items, nil
}

// partsFor returns the parts that a list of namespace, or of all, has to read.
func (i *informer) partsFor(namespace string) ([]*part, error) {
	switch namespaced := i.namespacedNow(); {
	case namespace == ctrlcache.AllNamespaces && namespaced:
		return i.parts, nil
	case namespace != ctrlcache.AllNamespaces && !namespaced:
		return nil, nil
	}
	p, err := i.partFor(namespace)
	return []*part{p}, err
}

func (i *informer) namespacedNow() bool { return i.namespaced != i.rescoped.Load() }

func (i *informer) partFor(namespace string) (*part, error) {
	if !i.namespacedNow() {
		return i.parts[0], nil // If there are several, each has every object.
	}
	n, found := slices.BinarySearchFunc(i.parts, namespace, func(p *part, namespace string) int {
		return strings.Compare(p.namespace, namespace)
	})
	if found {
		return i.parts[n], nil
	}
	if others := i.parts[0]; others.namespace == ctrlcache.AllNamespaces {
		return others, nil
	}
	return nil, fmt.Errorf("unknown namespace for the cache: %q is not among those of its options", namespace)
}

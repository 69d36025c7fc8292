package crcache

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	ctrlcache "sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubetend/tend/kube"
)

// New returns a cache for a manager or a cluster. It is a [ctrlcache.NewCacheFunc].
//
// It refuses NewInformer, watch bookmarks that are turned off, and an HTTPClient
// with a cookie jar.
func New(config *rest.Config, opts ctrlcache.Options) (ctrlcache.Cache, error) {
	c, err := newInformers(config, opts)
	if err != nil {
		return nil, fmt.Errorf("crcache: %w", err)
	}
	return c, nil
}

// informers is the cache: an informer for each kind and form that was asked for.
type informers struct {
	client        *kube.Client
	scheme        *runtime.Scheme
	mapper        meta.RESTMapper
	settings      settings
	onWatchError  toolscache.WatchErrorHandlerWithContext
	failOnMissing bool

	running sync.WaitGroup

	mu      sync.RWMutex
	started chan struct{} // Closed under mu.
	stopped bool
	byKey   map[key]*informer
}

func newInformers(config *rest.Config, opts ctrlcache.Options) (*informers, error) {
	if err := refusals(opts); err != nil {
		return nil, err
	}
	opts, err := withDefaults(config, opts)
	if err != nil {
		return nil, err
	}
	settings, err := newSettings(opts)
	if err != nil {
		return nil, err
	}
	kubeClient, err := connect(config, opts)
	if err != nil {
		return nil, err
	}
	return &informers{
		client:        kubeClient,
		scheme:        opts.Scheme,
		mapper:        opts.Mapper,
		settings:      settings,
		onWatchError:  opts.DefaultWatchErrorHandler,
		failOnMissing: opts.ReaderFailOnMissingInformer,
		started:       make(chan struct{}),
		byKey:         map[key]*informer{},
	}, nil
}

// Start runs the informers, and those that come later, until ctx ends. It returns
// once they and their handlers have stopped.
func (c *informers) Start(ctx context.Context) error {
	c.mu.Lock()
	if closed(c.started) {
		c.mu.Unlock()
		return errors.New("informer already started") // As controller-runtime says it.
	}
	close(c.started)
	for _, i := range c.byKey {
		c.running.Go(i.Serve)
	}
	c.mu.Unlock()

	<-ctx.Done()

	c.mu.Lock()
	c.stopped = true
	for _, i := range c.byKey {
		i.Stop()
	}
	c.mu.Unlock()
	c.running.Wait()
	return nil
}

// NeedLeaderElection lets a cache that is added to a manager as a plain runnable
// start before the election.
func (*informers) NeedLeaderElection() bool { return false }

// WaitForCacheSync waits for Start, and then for the informers that there are.
func (c *informers) WaitForCacheSync(ctx context.Context) bool {
	select {
	case <-c.started:
	case <-ctx.Done():
	}
	c.mu.RLock()
	all := slices.Collect(maps.Values(c.byKey))
	c.mu.RUnlock()
	for _, i := range all {
		// One that was removed meanwhile never syncs, and no longer has to.
		if i.waitForSync(ctx) != nil && c.find(i.key) == i {
			return false
		}
	}
	return closed(c.started)
}

// GetInformer returns the informer for objects like obj, and makes it if need be.
func (c *informers) GetInformer(ctx context.Context, obj client.Object, opts ...ctrlcache.InformerGetOption) (ctrlcache.Informer, error) {
	k, err := keyOf(obj, c.scheme)
	if err != nil {
		return nil, err
	}
	return c.getInformer(ctx, k, opts)
}

// GetInformerForKind is GetInformer for the Go type that the scheme has for kind.
func (c *informers) GetInformerForKind(ctx context.Context, kind schema.GroupVersionKind, opts ...ctrlcache.InformerGetOption) (ctrlcache.Informer, error) {
	obj, err := c.scheme.New(kind)
	if err != nil {
		return nil, err
	}
	return c.getInformer(ctx, key{kind, formOf(obj)}, opts)
}

func (c *informers) getInformer(ctx context.Context, k key, opts []ctrlcache.InformerGetOption) (ctrlcache.Informer, error) {
	i, err := c.ensure(k)
	if err != nil {
		return nil, err
	}
	var o ctrlcache.InformerGetOptions
	for _, set := range opts {
		set(&o)
	}
	if block := o.BlockUntilSynced == nil || *o.BlockUntilSynced; block && closed(c.started) {
		if err := i.waitForSync(ctx); err != nil {
			return nil, err
		}
	}
	return i, nil
}

// RemoveInformer stops and forgets the informer for objects like obj, if there is
// one, with its handlers and indexes.
func (c *informers) RemoveInformer(_ context.Context, obj client.Object) error {
	k, err := keyOf(obj, c.scheme)
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := c.byKey[k]; i != nil {
		delete(c.byKey, k)
		i.Stop()
	}
	return nil
}

// IndexField lets List select objects like obj by field.
func (c *informers) IndexField(_ context.Context, obj client.Object, field string, values client.IndexerFunc) error {
	k, err := keyOf(obj, c.scheme)
	if err != nil {
		return err
	}
	i, err := c.ensure(k)
	if err != nil {
		return err
	}
	return i.addIndexes(map[string]indexFunc{fieldPrefix + field: func(obj client.Object) ([]string, error) { return values(obj), nil }})
}

// find returns the informer for k, or nil.
func (c *informers) find(k key) *informer {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.byKey[k]
}

// ensure returns the informer for k, and makes it if need be.
func (c *informers) ensure(k key) (*informer, error) {
	if i := c.find(k); i != nil {
		return i, nil
	}
	// The mapper may ask the server, which must not hold up reads of other kinds.
	r, err := resolve(k, c.scheme, c.mapper)
	if err != nil {
		return nil, err
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	if i := c.byKey[k]; i != nil {
		return i, nil
	}
	i := newInformer(c.client, r, c.settings.scopes(k.kind, r.namespaced), c.onWatchError)
	c.byKey[k] = i
	if c.stopped {
		i.Stop()
	} else if closed(c.started) {
		c.running.Go(i.Serve)
	}
	return i, nil
}

func closed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

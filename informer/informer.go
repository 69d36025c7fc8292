package informer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/kubetend/tend/cache"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/handlers"
	"github.com/kubetend/tend/kube"
)

// Options adjust an informer.
type Options struct {
	// Keep lists the fields that the program uses, as [cache.Options.Keep] does.
	Keep []string
	// DropManagedFields leaves out metadata.managedFields, which is often half of an object and
	// which few programs read. With Keep they are left out anyway, unless it names them.
	DropManagedFields bool
	// Namespace, and the selectors Labels and Fields, narrow the informer. [Use] adds those of the factory.
	Namespace, Labels, Fields string
	// Scheme gives the kind of a generated type that is not built in. The default is client-go's own.
	Scheme *runtime.Scheme
	// Resync is the period of handlers that have none of their own. With [Use], that of the factory is the default.
	Resync time.Duration
}

// An Object is an API object of a generated type. An unstructured or metadata-only one has to carry its kind.
type Object interface {
	kube.Object
	runtime.Object
}

// New returns an informer of objects like example. It has the index [toolscache.NamespaceIndex], and makes
// no request before it runs.
func New(config *rest.Config, example Object, o Options) (toolscache.SharedIndexInformer, error) {
	i, err := newInformer(config, example, o)
	if err != nil {
		return nil, fmt.Errorf("informer of %T: %w", example, err)
	}
	return i, nil
}

var errStarted = errors.New("informer has already started") // As client-go says it.

type informer struct {
	*handlers.Group[kube.Object]
	*indexer
	// reflector is owed to an error handler, to take names from. It never runs.
	reflector *toolscache.Reflector
	resync    time.Duration

	// mu guards these until the informer starts. They do not change after that.
	mu      sync.Mutex
	runner  context.Context // Nil until then.
	onError toolscache.WatchErrorHandlerWithContext
}

func newInformer(config *rest.Config, example Object, o Options) (*informer, error) {
	o.Scheme = cmp.Or(o.Scheme, scheme.Scheme)
	if config == nil {
		return nil, errors.New("no client configuration")
	}
	if _, err := fields.ParseSelector(o.Fields); err != nil {
		return nil, fmt.Errorf("the field selector %q: %w", o.Fields, err)
	}
	kind, err := kube.KindOf(example, o.Scheme)
	if err != nil {
		return nil, fmt.Errorf("%w; a generated type needs Options.Scheme", err)
	}
	client, err := kube.Connect(config, kube.Options{Scheme: o.Scheme, Warn: conn.WarningsOf(config)})
	if err != nil {
		return nil, err
	}
	empty := emptyLike(example, kind)
	name := fmt.Sprintf("informer of %T", example)
	i := &informer{
		reflector: toolscache.NewReflectorWithOptions(&toolscache.ListWatch{}, example, nil, toolscache.ReflectorOptions{Name: name}),
		resync:    o.Resync, onError: toolscache.DefaultWatchErrorHandler,
	}
	objects := cache.New(client, kube.Query{Kind: kind, Namespace: o.Namespace, Labels: o.Labels, Fields: o.Fields}, cache.Options[kube.Object]{
		New: empty, Keep: o.Keep, KeepManagedFields: !o.DropManagedFields && len(o.Keep) == 0, EveryChange: true,
		Health: func(h cache.Health) { i.failed(h.Err) },
	})
	if err := objects.Err(); err != nil {
		return nil, err
	}
	i.indexer = newIndexer(objects)
	i.Group = handlers.NewGroup(name, klog.Background(), empty, handlers.Source[kube.Object]{
		Objects: objects, Prepare: i.prepare, Failed: i.failed, Resync: func() time.Duration { return i.resync },
	})
	return i, nil
}

func emptyLike(example Object, kind schema.GroupVersionKind) func() kube.Object {
	t := reflect.TypeOf(example).Elem()
	return func() kube.Object {
		object, _ := reflect.TypeAssert[kube.Object](reflect.New(t))
		object.GetObjectKind().SetGroupVersionKind(kind)
		return object
	}
}

func (i *informer) failed(err error) {
	if err != nil {
		i.onError(i.runner, i.reflector, err)
	}
}

// beforeStart makes a change, unless the informer has started.
func (i *informer) beforeStart(change func()) error {
	i.mu.Lock()
	defer i.mu.Unlock()
	if i.runner != nil {
		return errStarted
	}
	change()
	return nil
}

func (i *informer) Run(stop <-chan struct{}) { i.RunWithContext(wait.ContextForChannel(stop)) }

func (i *informer) RunWithContext(ctx context.Context) {
	if i.beforeStart(func() { i.runner = ctx }) != nil {
		klog.FromContext(ctx).Info("Warning: an informer runs only once", "informer", i.Name())
		return
	}
	defer context.AfterFunc(ctx, i.Stop)()
	i.Serve()
}

func (i *informer) SetWatchErrorHandler(h toolscache.WatchErrorHandler) error {
	return i.SetWatchErrorHandlerWithContext(func(_ context.Context, r *toolscache.Reflector, err error) { h(r, err) })
}

func (i *informer) SetWatchErrorHandlerWithContext(h toolscache.WatchErrorHandlerWithContext) error {
	return i.beforeStart(func() { i.onError = h })
}

func (i *informer) SetTransform(f toolscache.TransformFunc) error {
	return i.beforeStart(func() { i.transform.Store(&f) })
}

func (i *informer) AddIndexers(indexers toolscache.Indexers) error {
	if i.IsStopped() {
		return fmt.Errorf("add an index to the %s: %w", i.Name(), handlers.ErrStopped)
	}
	return i.indexer.AddIndexers(indexers)
}

func (i *informer) GetStore() toolscache.Store           { return i.indexer }
func (i *informer) GetIndexer() toolscache.Indexer       { return i.indexer }
func (i *informer) GetController() toolscache.Controller { return controller{i} }
func (i *informer) LastSyncResourceVersion() string      { return i.objects.ResourceVersion() }

// A controller only reports. As with client-go, running it does nothing.
type controller struct{ *informer }

func (controller) Run(<-chan struct{})            {}
func (controller) RunWithContext(context.Context) {}

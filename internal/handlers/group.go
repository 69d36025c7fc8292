package handlers

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/go-logr/logr"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	toolscache "k8s.io/client-go/tools/cache"

	"github.com/kubetend/tend/cache"
	"github.com/kubetend/tend/kube"
)

// ErrStopped is why nothing can be added to a group that has stopped.
var ErrStopped = errors.New("the informer has stopped already")

// A Source is one cache of a group. It needs the option EveryChange, as a controller has to hear
// of a child that came and went, or it would not create it again.
type Source[T kube.Object] struct {
	Objects *cache.Cache[T]
	// Prepare returns a decoded object as a handler is to get it.
	Prepare func(T) (any, error)
	// Resync returns the period of a handler that has none of its own.
	Resync func() time.Duration
	// Failed is told if the cache cannot run at all.
	Failed func(error)
}

// Prepared takes the result of a decoding, and returns the object as a handler is to get it.
func (s Source[T]) Prepared(object T, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return s.Prepare(object)
}

// awaitList waits for the first list, or until ctx ends.
func (s Source[T]) awaitList(ctx context.Context) {
	if s.Objects.Synced(ctx) == nil {
		return
	}
	// A subscription costs an entry for each object, but it sits out errors.
	for change := range s.Objects.Changes(ctx) {
		if change.Type == cache.Synced {
			return
		}
	}
}

// A Group is the caches of one informer, which have no object in common, and its handlers.
type Group[T kube.Object] struct {
	syncState // It is synced once every source has been listed.

	sources []Source[T]
	empty   func() T
	log     logr.Logger

	// life begins before any caller's context is known.
	life    context.Context
	cancel  context.CancelFunc // Called under mu, so that nothing joins workers after it.
	workers sync.WaitGroup

	mu              sync.Mutex
	running, listed bool
	early           []*registration[T] // Those that came before the sources were listed.
}

// NewGroup returns a group. empty makes an object to stand for one that cannot be read.
func NewGroup[T kube.Object](name string, log logr.Logger, empty func() T, sources ...Source[T]) *Group[T] {
	g := &Group[T]{syncState: newSyncState(name), sources: sources, empty: empty, log: log}
	g.life, g.cancel = context.WithCancel(logr.NewContext(context.Background(), log))
	return g
}

// Life returns a context that has the group's logger, and ends with [Group.Stop].
func (g *Group[T]) Life() context.Context { return g.life }

// Serve returns when the group has been stopped and all its work has ended. Call it once.
func (g *Group[T]) Serve() {
	for _, s := range g.sources {
		g.workers.Go(func() {
			if err := s.Objects.Run(g.life); err != nil {
				s.Failed(err)
			}
		})
	}

	g.mu.Lock()
	for _, r := range g.early {
		g.workers.Go(r.run)
	}
	g.running = true
	g.mu.Unlock()

	for _, s := range g.sources {
		s.awaitList(g.life)
	}
	g.mu.Lock()
	early := g.early
	g.early, g.listed = nil, true
	g.mu.Unlock()
	for _, r := range early {
		r.subscribing.Wait()
	}
	if !g.IsStopped() {
		close(g.synced)
	}
	<-g.life.Done()
	g.workers.Wait()
}

// Stop ends [Group.Serve], and does not wait for it. The caches can still be read.
func (g *Group[T]) Stop() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.cancel()
}

// IsStopped reports whether [Group.Stop] has been called.
func (g *Group[T]) IsStopped() bool { return g.life.Err() != nil }

// A syncState says whether a group or a handler has had its initial list. It is a
// [toolscache.DoneChecker].
type syncState struct {
	name   string
	synced chan struct{}
}

func newSyncState(name string) syncState { return syncState{name, make(chan struct{})} }

func (s syncState) Name() string                             { return s.name }
func (s syncState) Done() <-chan struct{}                    { return s.synced }
func (s syncState) HasSynced() bool                          { return toolscache.IsDone(s) }
func (s syncState) HasSyncedChecker() toolscache.DoneChecker { return s }

// ClearKind takes its apiVersion and kind off a typed object, as client-go's decoders do.
func ClearKind(object kube.Object) {
	switch object.(type) {
	case runtime.Unstructured, *metav1.PartialObjectMetadata:
	default:
		object.GetObjectKind().SetGroupVersionKind(schema.GroupVersionKind{})
	}
}

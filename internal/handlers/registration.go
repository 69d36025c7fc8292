package handlers

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	toolscache "k8s.io/client-go/tools/cache"

	"github.com/kubetend/tend/cache"
	"github.com/kubetend/tend/kube"
)

// These are client-go's.
const (
	minResyncPeriod = time.Second
	pauseAfterPanic = time.Second
)

// AddEventHandler adds a handler that resyncs at the period of each source.
func (g *Group[T]) AddEventHandler(h toolscache.ResourceEventHandler) (toolscache.ResourceEventHandlerRegistration, error) {
	return g.AddEventHandlerWithOptions(h, toolscache.HandlerOptions{})
}

// AddEventHandlerWithResyncPeriod adds a handler that resyncs at period, or never
// if that is zero.
func (g *Group[T]) AddEventHandlerWithResyncPeriod(h toolscache.ResourceEventHandler, period time.Duration) (toolscache.ResourceEventHandlerRegistration, error) {
	return g.AddEventHandlerWithOptions(h, toolscache.HandlerOptions{ResyncPeriod: &period})
}

// AddEventHandlerWithOptions adds a handler. It gets the objects that exist and then
// their changes, one call at a time, and holds up no other handler.
func (g *Group[T]) AddEventHandlerWithOptions(h toolscache.ResourceEventHandler, opts toolscache.HandlerOptions) (toolscache.ResourceEventHandlerRegistration, error) {
	r := &registration[T]{
		syncState: newSyncState(fmt.Sprintf("%T on the %s", h, g.name)),
		group:     g, log: g.log, handler: h, ended: make(chan struct{}),
	}
	if opts.Logger != nil {
		r.log = *opts.Logger
	}
	if opts.ResyncPeriod != nil {
		r.period = new(*opts.ResyncPeriod)
	}
	r.life, r.cancel = context.WithCancel(g.life)
	r.subscribing.Add(len(g.sources))
	listed, err := g.join(r)
	if err != nil {
		return nil, err
	}
	// Else an object that the caller reads now could go with no event.
	if listed {
		r.subscribing.Wait()
	}
	return r, nil
}

func (g *Group[T]) join(r *registration[T]) (listed bool, _ error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.IsStopped() {
		return false, fmt.Errorf("the handler %s was not added to shared informer because it has stopped already", r.name) // As client-go says it.
	}
	if g.running {
		g.workers.Go(r.run)
	}
	if !g.listed {
		g.early = append(g.early, r)
	}
	return g.listed, nil
}

// RemoveEventHandler does not wait for a call that is under way, so a handler may
// remove itself.
func (g *Group[T]) RemoveEventHandler(handle toolscache.ResourceEventHandlerRegistration) error {
	r, ok := handle.(*registration[T])
	if !ok {
		return fmt.Errorf("remove a handler from the %s: a %T is no registration of this cache", g.name, handle)
	}
	if r.group != g {
		return nil
	}
	r.cancel()
	g.mu.Lock()
	defer g.mu.Unlock()
	if n := slices.Index(g.early, r); n >= 0 && !g.running {
		g.early = slices.Delete(g.early, n, n+1)
		close(r.ended)
	}
	return nil
}

// A registration feeds one handler from all the sources of a group.
type registration[T kube.Object] struct {
	syncState // It is synced once the handler has returned from its initial list.

	group  *Group[T]
	log    logr.Logger
	period *time.Duration // Between resyncs. Nil leaves it to each source.

	// These count the sources that have yet to yield anything, and to deliver their initial list.
	subscribing sync.WaitGroup
	unsynced    atomic.Int64

	life   context.Context // Ends when the handler is removed or the group stops.
	cancel context.CancelFunc
	ended  chan struct{}

	turn     sync.Mutex // Held around calls of handler.
	handler  toolscache.ResourceEventHandler
	panicked bool // The latest call did.
}

// ShutdownChan is closed after the handler's last call. [toolscache.ShutDownEventHandler] waits for it.
func (r *registration[T]) ShutdownChan() <-chan struct{} { return r.ended }

func (r *registration[T]) run() {
	defer close(r.ended)
	var feeders sync.WaitGroup
	r.unsynced.Store(int64(len(r.group.sources)))
	for _, s := range r.group.sources {
		feeders.Go(func() { r.follow(s) })
	}
	feeders.Wait()
}

func (r *registration[T]) follow(s Source[T]) {
	period := s.Resync()
	if r.period != nil {
		period = *r.period
	}
	if period > 0 {
		period = max(period, minResyncPeriod)
	}
	subscribed := sync.OnceFunc(r.subscribing.Done)
	defer subscribed()
	initial := true
	for change := range s.Objects.ChangesWithResync(r.life, period) {
		if subscribed(); change.Type != cache.Synced {
			r.deliver(s, change, initial)
			continue
		}
		if initial = false; r.unsynced.Add(-1) > 0 {
			continue
		}
		// A handler must not count as synced before its informer does.
		select {
		case <-r.group.synced:
			close(r.synced)
		case <-r.life.Done():
		}
	}
}

func (r *registration[T]) deliver(s Source[T], change cache.Change[T], initial bool) {
	r.turn.Lock()
	defer r.turn.Unlock()
	// A handler that panics at every object would else flood the log with stacks.
	if r.panicked {
		select {
		case <-time.After(pauseAfterPanic):
		case <-r.life.Done():
		}
	}
	if r.life.Err() != nil {
		return
	}
	defer utilruntime.HandleCrashWithLogger(r.log) // It panics again, unless the program has turned that off.
	r.panicked = true
	r.call(s, change, initial)
	r.panicked = false
}

func (r *registration[T]) call(s Source[T], change cache.Change[T], initial bool) {
	if change.Type == cache.Deleted {
		if last, err := s.Prepared(change.Old()); err == nil {
			r.handler.OnDelete(last)
		} else {
			r.handler.OnDelete(r.tombstone(change))
		}
		return
	}

	object, err := s.Prepared(change.New())
	if err != nil {
		r.log.Error(err, "Skipping an event whose object cannot be read", "informer", r.group.name)
		return
	}
	if change.Type == cache.Modified {
		// An object whose old state could not be read is news to the handler.
		if old, err := s.Prepared(change.Old()); err == nil {
			r.handler.OnUpdate(old, object)
			return
		}
	}
	r.handler.OnAdd(object, initial)
}

// tombstone stands for a deleted object whose last state cannot be read. The
// handler may know an earlier one.
func (r *registration[T]) tombstone(change cache.Change[T]) toolscache.DeletedFinalStateUnknown {
	object := r.group.empty()
	object.SetNamespace(change.Namespace)
	object.SetName(change.Name)
	object.SetUID(change.UID)
	return toolscache.DeletedFinalStateUnknown{Key: toolscache.MetaObjectToName(object).String(), Obj: object}
}

package node

import (
	"context"
	"log/slog"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
)

const workers = 8

// A loop syncs each object of one kind when it is created or changed.
type loop struct {
	queue workqueue.TypedRateLimitingInterface[cache.ObjectName]
	sync  func(context.Context, cache.ObjectName) error
}

// newLoop returns a loop over the informer's objects, which are of type T. They
// belong to the cache, so sync must not change them.
func newLoop[T metav1.Object](informer cache.SharedInformer, sync func(context.Context, T) error) *loop {
	l := &loop{
		queue: workqueue.NewTypedRateLimitingQueue(workqueue.DefaultTypedItemBasedRateLimiter[cache.ObjectName]()),
		sync: func(ctx context.Context, name cache.ObjectName) error {
			object, exists, err := informer.GetStore().GetByKey(name.String())
			if !exists {
				return err
			}
			return sync(ctx, object.(T))
		},
	}
	return l.alsoOn(informer, func(changed metav1.Object) []cache.ObjectName {
		return []cache.ObjectName{cache.MetaObjectToName(changed)}
	})
}

// alsoOn makes a new or changed object of the informer sync those that it affects.
func (l *loop) alsoOn(informer cache.SharedInformer, affected func(metav1.Object) []cache.ObjectName) *loop {
	enqueue := func(changed any) {
		for _, name := range affected(changed.(metav1.Object)) {
			l.queue.Add(name)
		}
	}
	// It fails only for an informer that has been stopped.
	_, _ = informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    enqueue,
		UpdateFunc: func(_, changed any) { enqueue(changed) },
	})
	return l
}

// run returns when ctx has ended and no sync is under way.
func (l *loop) run(ctx context.Context) {
	var running sync.WaitGroup
	for range workers {
		running.Go(func() {
			for l.next(ctx) {
			}
		})
	}
	<-ctx.Done()
	l.queue.ShutDown()
	running.Wait()
}

// next syncs one object, and reports whether the queue is still open.
func (l *loop) next(ctx context.Context) bool {
	name, closed := l.queue.Get()
	if closed {
		return false
	}
	defer l.queue.Done(name)
	err := l.sync(ctx, name)
	// After a conflict the cache is behind, and will bring the object here again.
	if err == nil || apierrors.IsConflict(err) {
		l.queue.Forget(name)
		return true
	}
	if !apierrors.IsNotFound(err) {
		slog.Error("sync failed, and will be tried again", "object", name, "error", err)
	}
	l.queue.AddRateLimited(name)
	return true
}

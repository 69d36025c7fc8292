package lease

// The replicas that share a lease know nothing else of each other, so it also carries a signal among them.

import (
	"context"
	"crypto/rand"
	"reflect"
	"strings"
	"sync"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/store"
)

// annotationNudge has the token of whoever nudged last, and then a random text.
const annotationNudge = "kubetend.io/nudge"

// Nudge signals the other processes that are in [Lease.OnNudge]. Any goroutine may call it.
func (l *Lease) Nudge(ctx context.Context) (err error) {
	// Each try can lose only to a renewal or to another nudge.
	const tries = 4
	for range tries {
		var object *coordinationv1.Lease
		if object, err = l.get(ctx); err == nil {
			metav1.SetMetaDataAnnotation(&object.ObjectMeta, annotationNudge, l.token+rand.Text()[:8])
			_, err = l.put(ctx, *object)
		}
		if apierrors.IsNotFound(err) {
			return nil // Nobody leads.
		} else if !apierrors.IsConflict(err) {
			break
		}
	}
	return err
}

// OnNudge calls nudged after each [Lease.Nudge] of another process, until ctx ends. It may also
// call it once for a nudge that came before. Any goroutine may call it.
func (l *Lease) OnNudge(ctx context.Context, nudged func()) {
	var wg sync.WaitGroup
	defer wg.Wait()
	changed, copied := make(chan struct{}, 1), store.New(store.Options{})
	wg.Go(func() { l.watchInto(ctx, copied, changed) })
	for last := ""; ; {
		select {
		case <-ctx.Done():
			return
		case <-changed:
		}
		if nudge := l.nudgeIn(copied); nudge != last {
			if last = nudge; nudge != "" && !strings.HasPrefix(nudge, l.token) {
				nudged()
			}
		}
	}
}

func (l *Lease) nudgeIn(copied *store.Store) string {
	item := copied.Get(l.target.Namespace, l.target.Name)
	if item == nil {
		return ""
	}
	object, err := l.decode(item.Object(), nil)
	if err != nil {
		return ""
	}
	return object.Annotations[annotationNudge]
}

// onlyNudged reports whether a lease has been nudged, and not renewed, between two looks.
func onlyNudged(was, is *coordinationv1.Lease) bool {
	return was != nil && is != nil && was.Annotations[annotationNudge] != is.Annotations[annotationNudge] && reflect.DeepEqual(was.Spec, is.Spec)
}

package claims

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/workqueue"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/operator/internal/call"
	"github.com/kubetend/tend/operator/internal/informer"
)

const firstRetry, longestRetry = 250 * time.Millisecond, 5 * time.Minute

// A Watcher keeps, for one controller, the UIDs of all objects that own a claim.
type Watcher struct {
	conn *conn.Conn
	log  *slog.Logger
	// childChanged gets each child that has come to own claims, or ceased to.
	childChanged func(*store.Item)
	claims       *informer.Informer
	// custom are the informers of the children of custom kinds.
	custom []*informer.Informer
	// queue has the namespaces in which the owners of a claim have changed.
	queue workqueue.TypedRateLimitingInterface[string]

	mu          sync.Mutex
	byNamespace map[string]sets.Set[types.UID]
	// stale are the namespaces for which byNamespace may be incomplete.
	stale sets.Set[string]
	// skipped are the namespaces whose claims were not looked at, as no child was there.
	skipped sets.Set[string]
}

// NewWatcher adds the informer of claims to shared, which has those of the owned kinds
// already. It returns nil if none of them is custom.
func NewWatcher(c *conn.Conn, log *slog.Logger, owns []call.Kind, shared informer.Set, childChanged func(*store.Item)) *Watcher {
	w := &Watcher{
		conn: c, log: log, childChanged: childChanged,
		byNamespace: map[string]sets.Set[types.UID]{}, stale: sets.New[string](), skipped: sets.New[string](),
	}
	for _, kind := range owns {
		if lookup.IsCustom(kind.GroupKind()) {
			w.custom = append(w.custom, shared[kind.GroupVersionKind])
		}
	}
	if len(w.custom) == 0 {
		return nil
	}
	w.queue = workqueue.NewTypedRateLimitingQueue(workqueue.NewTypedItemExponentialFailureRateLimiter[string](firstRetry, longestRetry))
	w.claims = shared.Need(lookup.ClaimKind(), informer.Metadata)
	w.claims.OnChange(w.changed)
	w.claims.OnHealth(w.healthChanged)
	for _, kind := range w.custom {
		kind.OnChange(w.childCame)
	}
	return w
}

// healthChanged logs a refusal of the watch once. The watch is in no metric, as an
// operator that lacks the right to it is otherwise healthy.
func (w *Watcher) healthChanged(_ error, wasRefused bool) {
	if refusal := w.claims.State().Refusal; refusal != nil && !wasRefused {
		w.log.Warn("a custom child that owns claims may go with its parent, as seeing that takes the right to list and watch persistentvolumeclaims", "error", refusal)
	}
}

// metaOf returns empty metadata for a claim that is absent, or does not decode.
func (w *Watcher) metaOf(claim *store.Item) *metav1.ObjectMeta {
	if claim != nil {
		if object, err := wire.Decode[*metav1.PartialObjectMetadata](claim.Object(), w.claims.Kind); err == nil {
			return &object.ObjectMeta
		}
	}
	return &metav1.ObjectMeta{}
}

func (w *Watcher) changed(c store.Change) {
	before, after := w.metaOf(c.Old), w.metaOf(c.New)
	if slices.Equal(lookup.DataOwnersOf(before), lookup.DataOwnersOf(after)) {
		return
	}
	namespace := cmp.Or(before.Namespace, after.Namespace)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.stale.Insert(namespace)
	w.queue.Add(namespace)
}

// childCame has the claims beside a child looked at, if they have not been. An object that is
// adopted enters the cache only then, and may have owned claims for long.
func (w *Watcher) childCame(c store.Change) {
	if c.Old != nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for namespace := range w.skipped {
		if c.New.Namespace == "" || c.New.Namespace == namespace {
			w.stale.Insert(namespace)
			w.queue.Add(namespace)
		}
	}
}

// Owns reports whether an object owns a claim, and whether that is known for sure.
func (w *Watcher) Owns(namespace string, uid types.UID) (owns, known bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	known = w.claims.State().Err() == nil
	if namespace != "" {
		return w.byNamespace[namespace].Has(uid), known && !w.stale.Has(namespace)
	}
	for _, owners := range w.byNamespace {
		owns = owns || owners.Has(uid)
	}
	return owns, known && len(w.stale) == 0
}

// Stop has Run return, and frees the queue even if Run was never called.
func (w *Watcher) Stop() { w.queue.ShutDown() }

// Run looks up the owners of claims as they change, until Stop.
func (w *Watcher) Run(ctx context.Context) {
	for {
		namespace, shutDown := w.queue.Get()
		if shutDown || ctx.Err() != nil {
			return
		}
		if err := w.update(ctx, namespace); err != nil && ctx.Err() == nil {
			w.log.Warn("the owners of claims cannot be read, which is being retried", "error", err)
			w.queue.AddRateLimited(namespace)
		} else {
			w.queue.Forget(namespace)
		}
		w.queue.Done(namespace)
	}
}

// update looks up the owners of a namespace's claims, if an object of a custom kind
// in Owns can be among them, and runs the parents of the children for which the answer is new.
func (w *Watcher) update(ctx context.Context, namespace string) error {
	// This comes first, as a child may arrive just after the lists.
	w.mu.Lock()
	w.skipped.Insert(namespace)
	w.mu.Unlock()

	var children []*store.Item
	for _, kind := range w.custom {
		in := namespace
		if !kind.State().Resource.Namespaced {
			in = metav1.NamespaceAll
		}
		children = append(children, kind.Store.List(in)...)
	}
	var claims []*metav1.ObjectMeta
	items := w.claims.Store.List(namespace)
	if len(children) > 0 {
		for _, item := range items {
			claims = append(claims, w.metaOf(item))
		}
	}
	owners, whole, err := lookup.OwnersOfClaims(ctx, w.conn, namespace, claims)

	w.mu.Lock()
	before := w.byNamespace[namespace]
	if w.byNamespace[namespace] = owners; len(owners) == 0 {
		delete(w.byNamespace, namespace)
	}
	if len(claims) == len(items) {
		w.skipped.Delete(namespace)
	}
	if whole {
		w.stale.Delete(namespace)
	}
	w.mu.Unlock()

	for _, child := range children {
		if before.Has(child.UID) != owners.Has(child.UID) {
			w.childChanged(child)
		}
	}
	return err
}

package controller

// Which parents get a pass when a watch shows a change.

import (
	"bytes"
	"cmp"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/internal/claims"
	"github.com/kubetend/tend/operator/internal/foreign"
	"github.com/kubetend/tend/operator/internal/informer"
	"github.com/kubetend/tend/operator/internal/spec"
)

// subscribe asks for the informers of the controller. Of its parents and children, only the share's are kept.
func (l *loop) subscribe(shared informer.Set) {
	f := l.Function
	if l.spec.Shards > 1 {
		l.parents = shared.NeedOnly(f.Parent.GroupVersionKind, informer.JSON, func(o wire.Object) bool { return l.share.Has(o.Namespace, o.Name) })
	} else {
		l.parents = shared.Need(f.Parent.GroupVersionKind, informer.JSON)
	}
	l.parents.OnChange(l.parentChanged)
	l.informers[l.parents.Kind] = l.parents
	// Without shards, a search for this tells of nearly every child, and is quicker than to decode its marks.
	source := []byte(`"` + object.AnnotationSource + `":"` + f.Parent.GroupKind().String() + "/")
	for _, kind := range f.Owns {
		inf := shared.NeedOnly(kind.GroupVersionKind, informer.Owned, func(o wire.Object) bool {
			return l.spec.Shards <= 1 && bytes.Contains(o.Data, source) || parents.TiesOf(o).MayBelong(f.Parent.GroupKind(), l.share.Has)
		})
		l.informers[inf.Kind] = inf
		inf.OnChange(func(c store.Change) { l.keepEnding(inf, c) })
	}
	for _, kind := range f.Reads {
		l.informers[kind.GroupVersionKind] = shared.Need(kind.GroupVersionKind, informer.FormFor(kind))
	}
	for _, kind := range f.Edits {
		inf := shared.Need(kind.GroupVersionKind, informer.Managed)
		l.informers[inf.Kind] = inf
		inf.OnChange(eachState(l.enqueueEditors))
	}
	for _, t := range l.Triggers {
		inf := shared.Need(t.Kind.GroupVersionKind, informer.FormFor(t.Kind))
		l.informers[inf.Kind] = inf
		inf.OnChange(eachState(func(item *store.Item) { l.triggered(t, item) }))
	}
	for _, inf := range l.informers {
		inf.OnChange(eachState(func(item *store.Item) { l.objectChanged(inf, item) }))
		inf.OnPinned(func(namespace, name string) {
			l.objectChanged(inf, &store.Item{Meta: wire.Meta{Namespace: namespace, Name: name}})
		})
		inf.OnHealth(func(failure error, wasRefused bool) { l.healthChanged(inf, failure, wasRefused) })
	}
	l.claimOwners = claims.NewWatcher(l.conn, l.log, f.Owns, shared, l.enqueueOwner)
}

// serves reports whether a parent, which need not exist, is this loop's to work on. A confined operator
// may share cluster-scoped kinds with others of its name.
func (l *loop) serves(parent object.Key) bool {
	reach := l.spec.WatchNamespace()
	return parent.GroupKind == l.parents.Kind.GroupKind() && (parent.Namespace == "" || reach == "" || parent.Namespace == reach) &&
		l.share.Has(parent.Namespace, parent.Name)
}

// eachState has f called with the old and the new state of an object.
func eachState(f func(*store.Item)) func(store.Change) {
	return func(c store.Change) {
		for _, item := range [...]*store.Item{c.Old, c.New} {
			if item != nil {
				f(item)
			}
		}
	}
}

func (l *loop) parentChanged(c store.Change) {
	name := nameOf(cmp.Or(c.New, c.Old))
	if !l.share.Has(name.Namespace, name.Name) {
		return
	}
	if seen, ok := l.deletionIn(c); ok {
		l.stateOf(name).deletion.Store(&seen)
	}
	l.queue.Add(name)
}

func (l *loop) keepEnding(inf *informer.Informer, c store.Change) {
	ending, ended := engine.EndingIn(inf.Kind.GroupKind(), c)
	if !ended {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if owner := l.byLabel[parents.LabelIn(c.Old.Labels)]; owner != nil {
		owner.endings = append(owner.endings, ending)
	}
}

func (l *loop) takeEndings(s *state) (endings []engine.Ending) {
	l.mu.Lock()
	defer l.mu.Unlock()
	endings, s.endings = s.endings, nil
	return endings
}

// enqueueOwner gives a pass to the parent whose label an object carries.
func (l *loop) enqueueOwner(item *store.Item) {
	l.mu.Lock()
	owner := l.byLabel[parents.LabelIn(item.Labels)]
	l.mu.Unlock()
	if owner != nil {
		l.enqueue(owner.name)
	}
}

func (l *loop) objectChanged(inf *informer.Informer, item *store.Item) {
	l.enqueueOwner(item)
	for _, parent := range l.dependencies.Dependents(inf, item) {
		// A parent that lists its own kind is not to be run by its own writes.
		name := types.NamespacedName{Namespace: parent.Namespace, Name: parent.Name}
		if parent.GroupKind == l.parents.Kind.GroupKind() && (inf != l.parents || name != nameOf(item)) {
			l.enqueue(name)
		}
	}
}

// enqueueEditors also finds the edits of a parent that has gone.
func (l *loop) enqueueEditors(item *store.Item) {
	for _, parent := range foreign.EditorsOf(item, l.spec.Name) {
		l.visit(parent)
	}
}

func (l *loop) triggered(t spec.Trigger, item *store.Item) {
	refs, err := t.Parents(item.Object(), t.Kind.GroupVersionKind)
	if err != nil {
		l.log.Error("a trigger failed", "error", err)
	}
	for _, ref := range refs {
		l.enqueueRef(ref)
	}
}

// healthChanged gives every parent a pass when an informer that was refused can be read
// again, as any may have failed for it.
func (l *loop) healthChanged(inf *informer.Informer, failure error, wasRefused bool) {
	l.metrics.Watch(inf.Kind.GroupKind().String(), failure)
	if !wasRefused || inf.State().Refusal != nil {
		return
	}
	for _, item := range l.parents.Store.List("") {
		l.visit(l.keyOf(nameOf(item)))
	}
	if l.prepared.Load() {
		l.queueFormerParents()
	}
}

func (l *loop) enqueueRef(ref kube.Ref) {
	l.enqueue(types.NamespacedName{Namespace: ref.Namespace, Name: ref.Name})
	// A namespace is ignored for a kind that has none.
	l.enqueue(types.NamespacedName{Name: ref.Name})
}

// enqueue gives a parent a pass. One without a state has yet to have its first.
func (l *loop) enqueue(name types.NamespacedName) {
	l.mu.Lock()
	s := l.byName[name]
	l.mu.Unlock()
	if s != nil {
		s.dirty.Store(true)
		l.queue.Add(name)
	}
}

// visit is enqueue for a parent that may have no state, as it is gone or not selected.
func (l *loop) visit(parent object.Key) {
	if name := (types.NamespacedName{Namespace: parent.Namespace, Name: parent.Name}); l.serves(parent) {
		l.enqueue(name)
		l.queue.Add(name)
	}
}

// signal gives a parent a pass that takes in a call of Act or Finalize, or the last pass's writes.
func (l *loop) signal(s *state) {
	s.signalled.Store(true)
	l.queue.Add(s.name)
}

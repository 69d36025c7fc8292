package controller

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"

	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/operator/internal/claims"
	"github.com/kubetend/tend/operator/internal/effect"
	"github.com/kubetend/tend/operator/internal/foreign"
	"github.com/kubetend/tend/operator/internal/informer"
	"github.com/kubetend/tend/operator/internal/spec"
	"github.com/kubetend/tend/operator/internal/status"
)

// A loop is one controller in one term. It decides when each parent has a pass.
type loop struct {
	*term
	spec.Part
	engine  parents.Operator
	metrics *daemon.Loop
	parents *informer.Informer
	// informers are those of the kinds that the controller has declared.
	informers informer.Set
	edited    foreign.Kinds
	queue     workqueue.TypedDelayingInterface[types.NamespacedName]
	status    status.Writer
	effects   *effect.Runner
	// claimOwners is nil unless some children are of a custom kind.
	claimOwners *claims.Watcher
	// prepared says that the workers run.
	prepared atomic.Bool

	mu      sync.Mutex
	byName  map[types.NamespacedName]*state
	byLabel map[string]*state
}

func newLoop(t *term, p spec.Part, shared informer.Set) *loop {
	l := &loop{
		term: t, Part: p, informers: informer.Set{},
		engine: parents.Operator{
			Conn: t.conn, Name: t.spec.Name, Namespace: t.spec.WatchNamespace(),
			Finalizes: p.Function.Finalize != nil, FormerFinalizers: p.FormerFinalizers,
		},
		metrics: t.daemon.Loop(p.Function.Parent.GroupKind().String()),
		queue:   workqueue.NewTypedDelayingQueue[types.NamespacedName](),
		status:  status.Writer{Guest: p.Guest, Log: t.log},
		effects: effect.NewRunner(t.spec.Workers, t.leaving),
		byName:  map[types.NamespacedName]*state{}, byLabel: map[string]*state{},
	}
	l.subscribe(shared)
	return l
}

// run works on parents until ctx ends, or the term is left.
func (l *loop) run(ctx context.Context) {
	admitting, stop := context.WithCancel(ctx)
	defer stop()
	var workers sync.WaitGroup
	workers.Go(func() {
		select {
		case <-l.leaving:
			stop()
		case <-ctx.Done():
		}
	})
	if l.prepare(admitting) {
		l.prepared.Store(true)
		l.queueFormerParents()
		if l.claimOwners != nil {
			workers.Go(func() { l.claimOwners.Run(admitting) })
		}
		for range l.spec.Workers {
			workers.Go(func() { l.work(ctx, admitting) })
		}
	}
	<-admitting.Done()
	l.queue.ShutDown()
	if l.claimOwners != nil {
		l.claimOwners.Stop()
	}
	workers.Wait()
	l.effects.Wait()
	l.finish(ctx)
}

// finish writes what the last calls of Act and Finalize have come to, if the term still allows it.
func (l *loop) finish(ctx context.Context) {
	l.mu.Lock()
	states := slices.Collect(maps.Values(l.byName))
	l.mu.Unlock()
	for _, s := range states {
		if s.signalled.Load() && ctx.Err() == nil {
			l.process(ctx, s)
		}
		l.setCounts(s, daemon.Counts{})
	}
	l.effects.Wait()
}

// prepare waits for the informers, and reports false if ctx ends first. One that is
// refused holds up nobody: it fails the passes that need it.
func (l *loop) prepare(ctx context.Context) bool {
	for _, inf := range l.informers {
		if !inf.WaitSettled(ctx) {
			return false
		}
	}
	if !l.parents.WaitListed(ctx) {
		return false
	}
	// The informer has found its kind in the catalog, so that takes no request.
	served, err := l.conn.Catalog(ctx)
	if err != nil {
		return false
	}
	l.status.Subresource = served.HasStatus(l.parents.State().Resource) || hasStatus(l.CRD)
	for _, kind := range l.Function.Edits {
		l.edited = append(l.edited, foreign.NewKind(l.informers[kind.GroupVersionKind], l.spec.Name))
	}
	return true
}

// work begins passes until admitting ends.
func (l *loop) work(ctx, admitting context.Context) {
	for {
		name, shutDown := l.queue.Get()
		if shutDown || admitting.Err() != nil {
			return
		}
		l.process(ctx, l.stateOf(name))
		l.queue.Done(name)
	}
}

// process gives a parent a pass, unless all that is new is the last pass's own write.
func (l *loop) process(ctx context.Context, s *state) {
	dirty, signalled := s.dirty.Swap(false), s.signalled.Swap(false)
	item := l.parents.Store.Get(s.name.Namespace, s.name.Name)
	if item == nil {
		if l.sweep(ctx, s) {
			l.forget(s)
		}
		return
	}
	if item.UID != s.meta.UID {
		s.reset()
	}
	for _, ending := range l.takeEndings(s) {
		s.reconciler.Saw(ending)
	}
	if news := dirty || item.Meta != s.meta || !s.due.IsZero() && !time.Now().Before(s.due); news || signalled {
		l.pass(ctx, s, item, news)
	}
	if !s.due.IsZero() {
		l.queue.AddAfter(s.name, time.Until(s.due))
	}
}

func hasStatus(d *apiextensionsv1.CustomResourceDefinition) bool {
	return d != nil && slices.ContainsFunc(d.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool {
		return v.Subresources != nil && v.Subresources.Status != nil
	})
}

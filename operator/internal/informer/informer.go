package informer

import (
	"context"
	"errors"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/reflector"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/operator/internal/call"
)

// Backoff spaces out the retries of an operator's requests.
func Backoff() backoff.Policy {
	return backoff.Policy{First: 100 * time.Millisecond, Longest: 10 * time.Second}
}

// A Form is how much of each object an informer keeps. Each serves the ones before it.
type Form int

// The forms, from the least to the most.
const (
	Metadata Form = iota
	Protobuf
	JSON
	// Managed keeps managedFields.
	Managed
	// Owned is for children. It adds an index by parent.
	Owned
)

// FormFor returns the least form that fills the Go type of a kind.
func FormFor(kind call.Kind) Form {
	switch {
	case kind.Type == reflect.TypeFor[*metav1.PartialObjectMetadata]():
		return Metadata
	case kind.Protobuf:
		return Protobuf
	}
	return JSON
}

// A Set has at most one informer for each kind.
type Set map[schema.GroupVersionKind]*Informer

// Need returns the informer of a kind, which will have every object, in at least that form.
func (all Set) Need(kind schema.GroupVersionKind, least Form) *Informer {
	i := all.of(kind, least)
	i.whole.Store(true)
	return i
}

// NeedOnly is like Need for the objects that admit picks. least must be [JSON] or more.
func (all Set) NeedOnly(kind schema.GroupVersionKind, least Form, admit func(wire.Object) bool) *Informer {
	i := all.of(kind, least)
	i.admitted = append(i.admitted, admit)
	return i
}

func (all Set) of(kind schema.GroupVersionKind, least Form) *Informer {
	if all[kind] == nil {
		all[kind] = &Informer{Kind: kind, widened: collections.NewLatest[struct{}]()}
	}
	all[kind].form = max(all[kind].form, least)
	return all[kind]
}

// An Informer watches every object of one kind that the operator can see, and keeps those that are needed.
//
// The server does not narrow its watch. Then a child that has lost its label would look deleted, and
// nothing would tell when somebody else's object of a child's name goes.
type Informer struct {
	Kind schema.GroupVersionKind
	// Store is nil until Open.
	Store *store.Store

	form Form
	// admitted pick the objects to keep, unless whole is set. widened holds a token once a read has set that.
	admitted []func(wire.Object) bool
	whole    atomic.Bool
	widened  collections.Latest[struct{}]

	onPinned []func(namespace, name string)
	onChange []func(store.Change)
	onHealth []func(failure error, wasRefused bool)
	byParent *store.Index
	state    atomic.Pointer[State]
}

// OnChange has handle called for each object that changes. It must come before Open.
func (i *Informer) OnChange(handle func(store.Change)) { i.onChange = append(i.onChange, handle) }

// OnHealth has handle called with each failure of the watch, and with nil when that
// connects. wasRefused says that the state before had a Refusal. It must come before Run.
func (i *Informer) OnHealth(handle func(failure error, wasRefused bool)) {
	i.onHealth = append(i.onHealth, handle)
}

// A State says whether an informer could be read at one time. It never changes.
type State struct {
	// Resource is empty until discovery has found the kind.
	Resource object.Resource
	// Refusal is the latest failure, if that will not pass by itself.
	Refusal error
	listed  bool
	// whole says that the store has every object of the kind.
	whole bool
	// replaced is closed when there is a later state.
	replaced chan struct{}
}

var errUnlisted = errors.New("its objects are not listed yet")

// Err is why the informer cannot be read. That includes a watch that was refused after
// a good list, as the cache is then stale by an unknown time.
func (s *State) Err() error {
	if s.Refusal == nil && !s.listed {
		return errUnlisted
	}
	return s.Refusal
}

// State returns the current state of an informer that is open.
func (i *Informer) State() *State { return i.state.Load() }

// Open makes the empty cache, once the form and the handlers are known.
func (i *Informer) Open(o parents.Operator) {
	i.state.Store(&State{replaced: make(chan struct{})})
	i.Store = store.New(store.Options{KeepManagedFields: i.form >= Managed, Admit: i.admits, PinChanged: i.pinChanged})
	if i.form == Owned {
		i.byParent = i.Store.Index(func(item *store.Item) ([]string, error) {
			if label := parents.LabelIn(item.Labels); label != "" {
				return []string{label}, nil
			}
			raw := item.Object()
			if parent, ok := parents.ParentNamedIn(i.Kind.GroupKind(), raw); ok {
				return []string{o.LabelOf(parent)}, nil
			}
			if controller := metav1.GetControllerOfNoCopy(&metav1.ObjectMeta{OwnerReferences: parents.TiesOf(raw).OwnerReferences}); controller != nil {
				return []string{string(controller.UID)}, nil
			}
			return nil, nil
		})
	}
	for _, handle := range i.onChange {
		i.Store.Subscribe(handle)
	}
}

// update is for the goroutine of Run.
func (i *Informer) update(edit func(*State)) {
	old := i.State()
	next := *old
	next.replaced = make(chan struct{})
	edit(&next)
	i.state.Store(&next)
	close(old.replaced)
}

// WaitListed waits for the first list, and reports false if ctx ends first.
func (i *Informer) WaitListed(ctx context.Context) bool {
	return i.wait(ctx, func(s *State) bool { return s.listed })
}

// WaitSettled is like WaitListed, but also returns true at a refusal.
func (i *Informer) WaitSettled(ctx context.Context) bool {
	return i.wait(ctx, func(s *State) bool { return s.listed || s.Refusal != nil })
}

func (i *Informer) wait(ctx context.Context, done func(*State) bool) bool {
	for s := i.State(); !done(s); s = i.State() {
		select {
		case <-s.replaced:
		case <-ctx.Done():
			return false
		}
	}
	return true
}

// Options adjust [Informer.Run].
type Options struct {
	// Namespace is the only one to watch, or "" for all.
	Namespace string
	// MissingCRD is set if the operator installs the kind's CRD. It is called when the
	// server does not serve the kind.
	MissingCRD func()
	// StateChanged is called after each list, and each change in the watch's health.
	StateChanged func()
}

// Run lists and watches until ctx ends.
func (i *Informer) Run(ctx context.Context, c *conn.Conn, o Options) {
	resource, err := c.Resolve(ctx, i.Kind)
	for failures := 1; err != nil; failures++ {
		if ctx.Err() != nil {
			return
		}
		// Discovery may be a moment behind a CRD that was just installed.
		if !errors.Is(err, apierr.ErrNotServed) || o.MissingCRD == nil || failures > 8 {
			i.setHealth(o, err)
		}
		Backoff().Wait(ctx, failures, err)
		resource, err = c.Resolve(ctx, i.Kind)
	}
	i.update(func(s *State) { s.Resource = resource })
	q := conn.Query{Resource: resource, Namespace: o.Namespace, JSON: i.form >= JSON, MetadataOnly: i.form == Metadata}
	for ctx.Err() == nil {
		i.follow(ctx, c, q, o)
	}
}

// follow lists and watches until ctx ends, or the informer is widened.
func (i *Informer) follow(ctx context.Context, c *conn.Conn, q conn.Query, o Options) {
	var wg sync.WaitGroup
	defer wg.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	whole := i.whole.Load()
	if !whole {
		wg.Go(func() {
			select {
			case <-i.widened:
				cancel()
			case <-ctx.Done():
			}
		})
	}
	_ = reflector.New(c, q, i.Store, reflector.Options{ // It fails only if it runs twice.
		Backoff: Backoff(),
		Listed: func() {
			i.update(func(s *State) { s.listed, s.whole = true, whole })
			o.StateChanged()
		},
		Health: func(failure error) {
			i.setHealth(o, failure)
			o.StateChanged()
		},
	}).Run(ctx)
}

func (i *Informer) setHealth(o Options, failure error) {
	if (apierrors.IsNotFound(failure) || errors.Is(failure, apierr.ErrNotServed)) && o.MissingCRD != nil {
		o.MissingCRD()
	}
	wasRefused := i.State().Refusal != nil
	if failure == nil || !reflector.Passing(failure) {
		i.update(func(s *State) { s.Refusal = failure })
	}
	for _, handle := range i.onHealth {
		handle(failure, wasRefused)
	}
}

// KindCache returns an informer of the form [Owned] as the engine reads it.
func (i *Informer) KindCache() parents.KindCache {
	s := i.State()
	return parents.KindCache{Kind: i.Kind, Err: s.Err(), Resource: s.Resource, Store: i.Store, Labelled: i.byParent.Lookup}
}

// Unmarked returns the objects of an informer of the form [Owned] that name a parent as their controller,
// and lack tend's marks.
func (i *Informer) Unmarked(parent types.UID) []*store.Item { return i.byParent.Lookup(string(parent)) }

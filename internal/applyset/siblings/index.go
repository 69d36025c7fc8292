package siblings

import (
	"crypto/sha256"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/release"
)

// An Index has what all apps of a project declare. It is safe for concurrent use.
type Index struct {
	hub *cluster.Hub
	// record is the key of the project's own record.
	record object.Key

	mu sync.Mutex
	// apps are by the labels of their sets.
	apps  map[string]*app
	byKey map[object.Key][]*claim
	// definitions are the kinds that the apps' CRDs define, and redefined counts their changes.
	definitions map[schema.GroupKind]*quirks.Definition
	redefined   int
	// pending are the apps that are being read, and unreadable those that have failed to be.
	pending, unreadable sets.Set[*app]
	// epoch grows whenever an app becomes unreadable. It orders those moments and the departures of objects.
	epoch int
	// awaited are the apps that all writes wait for. quick is closed while there is none.
	awaited sets.Set[*app]
	quick   chan struct{}
	// watchers are the views whose last pass depended on the state of other apps.
	watchers sets.Set[*View]
	// holders are the views whose last pass had deletes, each with tests for the objects that may hold those.
	holders map[*View][]func(object.Node) bool
	// unlisted are the apps whose members the hub may not have yet.
	unlisted sets.Set[*app]
	nodes    nodeCache
}

// An App identifies one of the sets of an index.
type App struct {
	Set object.Set
	// Account is the user that it acts as, or empty for tend's own. Objects move only within one.
	Account string
	// UnreadableSince is the epoch since which it has been unreadable, or zero.
	UnreadableSince int
}

// A Ticket numbers the inputs of one app.
type Ticket int

type app struct {
	App
	label  string
	ticket Ticket
	state  state
	claims map[object.Key]*claim
	views  sets.Set[*View]
	// hasCharts says that its input may take long to load.
	hasCharts bool
	// recorded is nil until its record has been read.
	recorded *recorded
}

// recorded is what other apps need of an app's record.
type recorded struct {
	paused bool
	ran    map[string]jobrun.Run
	charts map[string]release.Summary
}

// A state says how far an app's claims can be trusted.
type state int

const (
	// loading is for claims that are those of an earlier input, or of a part of this one.
	loading state = iota
	// unreadable is for an input with errors, which may declare anything else too.
	unreadable
	// faulty is for one that is whole, but has an object whose key may be misspelt.
	faulty
	whole
)

// A claim is one app's declaration of an object.
type claim struct {
	app *app
	*desired.Object
	// sum and node are worked out when they are first needed, which for most objects is never.
	sum  [sha256.Size]byte
	node *object.Node
}

// weak reports a Namespace that only has to exist, as that of a Chart with createNamespace.
func (c *claim) weak() bool { return c.CreateOnly && c.Key.GroupKind.String() == object.KindNamespace }

// agrees reports whether two apps may both have their claims.
func (c *claim) agrees(other *claim) bool {
	return c.weak() || other.weak() || c.content() == other.content()
}

func (c *claim) content() [sha256.Size]byte {
	if c.sum == [sha256.Size]byte{} {
		c.sum = sha256.Sum256(c.JSON)
		if c.Fault == nil {
			c.sum = sha256.Sum256(c.Content())
		}
	}
	return c.sum
}

// NewIndex returns an index without apps. record is the key of the project's record, and epoch
// is what [Index.Epochs] last gave.
func NewIndex(hub *cluster.Hub, record object.Key, epoch int) *Index {
	x := &Index{
		hub: hub, record: record, epoch: epoch, apps: map[string]*app{}, byKey: map[object.Key][]*claim{},
		definitions: map[schema.GroupKind]*quirks.Definition{}, quick: make(chan struct{}),
		pending: sets.New[*app](), unreadable: sets.New[*app](), awaited: sets.New[*app](), watchers: sets.New[*View](),
		holders: map[*View][]func(object.Node) bool{}, unlisted: sets.New[*app](),
	}
	close(x.quick)
	return x
}

// Expect says that an app has a new input, and returns the ticket under which to publish that. The
// caller announces all the inputs of one commit before it hands out any.
func (x *Index) Expect(a App, hasCharts bool) Ticket {
	x.mu.Lock()
	defer x.mu.Unlock()
	known := x.apps[a.Set.Label()]
	if known == nil {
		known = &app{App: a, label: a.Set.Label(), views: sets.New[*View]()}
		x.apps[a.Set.Label()] = known
		x.unlisted.Insert(known)
	}
	// A repair is not advised, and would restore what the new input has handed to another app.
	for v := range known.views {
		v.stale.Store(true)
	}
	known.Account, known.hasCharts, known.state = a.Account, hasCharts, loading
	known.ticket++
	x.pending.Insert(known)
	if !hasCharts || known.recorded == nil {
		if len(x.awaited) == 0 {
			x.quick = make(chan struct{})
		}
		x.awaited.Insert(known)
	}
	return known.ticket
}

// Loaded is ready once all records have been read, and the inputs that need no chart rendered.
// Writes wait for that, so that none is made to an object which two apps disagree on.
func (x *Index) Loaded() <-chan struct{} {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.quick
}

func (x *Index) stopAwaiting(a *app) {
	if x.awaited.Has(a) {
		if x.awaited.Delete(a); len(x.awaited) == 0 {
			close(x.quick)
		}
	}
}

// Remove forgets an app that has no objects any more.
func (x *Index) Remove(set object.Set) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if a := x.apps[set.Label()]; a != nil {
		x.publish(a, nil, whole)
		delete(x.apps, set.Label())
	}
}

// publish replaces an app's claims, and wakes the apps that this may concern.
func (x *Index) publish(a *app, objects []*desired.Object, s state) {
	old := a.claims
	a.claims = make(map[object.Key]*claim, len(objects))
	for _, o := range objects {
		c := &claim{app: a, Object: o}
		if a.claims[o.Key] = c; o.Defines != nil && o.Fault == nil && (old[o.Key] == nil || old[o.Key].Sum != o.Sum) {
			x.definitions[o.Defines.Kind] = o.Defines
			x.redefined++
		}
		x.replace(o.Key, old[o.Key], c)
	}
	for key, was := range old {
		if a.claims[key] != nil {
			continue
		}
		if x.replace(key, was, nil); was.Defines != nil && len(x.byKey[key]) == 0 {
			delete(x.definitions, was.Defines.Kind)
			x.redefined++
		}
	}
	x.settle(a, s)
}

// replace swaps one claim on a key for another. Either may be nil.
func (x *Index) replace(key object.Key, was, is *claim) {
	others := slices.DeleteFunc(x.byKey[key], func(c *claim) bool { return c == was })
	for _, other := range others {
		agreed, agrees := was == nil || was.agrees(other), is == nil || is.agrees(other)
		if is == nil || !agreed || !agrees {
			other.app.wake()
		}
	}
	if x.byKey[key] = others; is != nil {
		x.byKey[key] = append(others, is)
	} else if len(others) == 0 {
		delete(x.byKey, key)
	}
}

func (x *Index) settle(a *app, s state) {
	x.stopAwaiting(a)
	switch a.state = s; s {
	case loading:
		x.pending.Insert(a)
	case whole:
		a.UnreadableSince = 0
		x.pending.Delete(a)
		x.unreadable.Delete(a)
	case unreadable, faulty:
		if a.UnreadableSince == 0 {
			x.epoch++
			a.UnreadableSince = x.epoch
		}
		x.pending.Delete(a)
		x.unreadable.Insert(a)
	}
	x.wakeWatchers(a)
}

// wakeWatchers leaves out the app that is the cause, which is at work anyway.
func (x *Index) wakeWatchers(cause *app) {
	for v := range x.watchers {
		if v.app != cause {
			x.watchers.Delete(v)
			v.wake()
		}
	}
}

func (a *app) wake() {
	for v := range a.views {
		v.wake()
	}
}

// Changed wakes the apps that declare an object which they do not have, and those whose deletes it
// may hold, as their own caches do not show it. It is for [cluster.HubOptions].
func (x *Index) Changed(key object.Key, label string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	for _, c := range x.byKey[key] {
		if c.app != x.apps[label] {
			c.app.wake()
		}
	}
	// A key does not tell whether its object is a workload.
	passes := func(test func(object.Node) bool) bool {
		return test(object.Node{Key: key, Workload: &object.Workload{}})
	}
	for v, tests := range x.holders {
		if v.app.label != label && slices.ContainsFunc(tests, passes) {
			delete(x.holders, v)
			v.wake()
		}
	}
}

// Epochs returns the current epoch, and the [App.UnreadableSince] of each app that has one.
func (x *Index) Epochs() (epoch int, since map[object.Set]int) {
	x.mu.Lock()
	defer x.mu.Unlock()
	since = map[object.Set]int{}
	for _, a := range x.apps {
		if a.UnreadableSince > 0 {
			since[a.Set] = a.UnreadableSince
		}
	}
	return x.epoch, since
}

// Declarers returns the sets that declare an object.
func (x *Index) Declarers(key object.Key) (declarers []object.Set) {
	x.mu.Lock()
	defer x.mu.Unlock()
	for _, c := range x.byKey[key] {
		declarers = append(declarers, c.app.Set)
	}
	return declarers
}

// WakeAll has every app run a whole pass.
func (x *Index) WakeAll() {
	x.mu.Lock()
	defer x.mu.Unlock()
	for _, a := range x.apps {
		a.wake()
	}
}

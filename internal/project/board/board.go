// Package board knows how far each app of a project has come, and so which apps have to wait for others.
// It makes no request and reads no clock.
package board

import (
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/revision"
)

// A Board has the apps of a project. It is safe for concurrent use.
type Board struct {
	mu   sync.Mutex
	apps map[object.Set]*app
	// byName leaves out the apps that have left.
	byName map[string]*app
	// revision is the project's, as of the apps' current inputs.
	revision string
	// changes are the writes that the record has yet to count.
	changes revision.Changes
	// changed holds a token once an app's entry has changed.
	changed chan struct{}
}

type app struct {
	record.App
	// live is what it was last applied whole from, as far as that is known.
	live record.Revisions
	// ticket is that of its current input. seen says that a pass over that has been noted.
	ticket int
	seen   bool
	// open says that the apps after it may go on, as far as it is concerned, and unready why not.
	open    bool
	unready string
	// ended says that no further pass will come.
	ended      bool
	dependants []*app
	gate       Gate
	// moved holds a token once its gate has changed.
	moved chan struct{}
}

// A Gate says what an app waits for. The zero value is open.
type Gate struct {
	// App is the one that it comes after, directly or not, and State completes a sentence about that.
	App, State string
	// Final says that it will not open in this run.
	Final bool
}

// Open reports whether the app may be rolled out.
func (g Gate) Open() bool { return g == Gate{} }

// String completes a sentence about what waits.
func (g Gate) String() string { return "waits for the app " + g.App + ", which " + g.State }

// New returns a board with the apps of a record.
func New(recorded record.State) *Board {
	b := &Board{apps: map[object.Set]*app{}, byName: map[string]*app{}, revision: recorded.Revision, changed: make(chan struct{}, 1)}
	for _, entry := range recorded.Apps {
		a := &app{App: entry, live: entry.Live, moved: make(chan struct{}, 1)}
		if a.Live = (record.Revisions{}); a.live == a.Live && a.Phase == record.Applied {
			a.live = b.revisionsOf(a)
		}
		b.apps[entry.Set()] = a
	}
	return b
}

func (b *Board) revisionsOf(a *app) record.Revisions {
	return record.Revisions{Project: b.revision, App: a.Revision}
}

// noteLive has an app that is applied with its current input be at the current revisions.
func (b *Board) noteLive(a *app) {
	if a.seen && a.Phase == record.Applied {
		a.live = b.revisionsOf(a)
	}
}

// Declare makes some apps those of the project at a revision, and all others apps that have left. tickets has
// those with a new input. Of an entry, only what the project's file says counts.
func (b *Board) Declare(at string, declared []record.App, tickets map[object.Set]int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.revision = at
	clear(b.byName)
	for _, entry := range declared {
		a := b.apps[entry.Set()]
		if a == nil {
			a = &app{App: entry, moved: make(chan struct{}, 1)}
			b.apps[entry.Set()] = a
		}
		a.After, a.ServiceAccount, a.Revision, b.byName[a.Name] = entry.After, entry.ServiceAccount, entry.Revision, a
	}
	for set, a := range b.apps {
		if a.dependants = nil; tickets[set] != 0 {
			a.ticket, a.seen, a.open = tickets[set], false, false
		}
		if a.Left = b.byName[a.Name] != a; a.Left {
			a.Progress, a.gate = record.Progress{}, Gate{}
		}
		b.noteLive(a)
	}
	for _, a := range b.byName {
		for _, name := range a.After {
			b.byName[name].dependants = append(b.byName[name].dependants, a)
		}
	}
	for _, a := range b.byName {
		// One that has just got a dependant has yet to find out whether it is ready.
		if b.review(a); len(a.dependants) > 0 && a.seen && !a.open {
			signal(a.moved)
		}
	}
	signal(b.changed)
}

// Expect says that one app has a new input.
func (b *Board) Expect(set object.Set, ticket int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	a := b.apps[set]
	a.ticket, a.seen, a.open = ticket, false, false
	b.reviewDependants(a)
}

// review works out an app's gate anew, and then those of the apps after it if that has changed.
func (b *Board) review(a *app) {
	var gate Gate
	for _, name := range a.After {
		if next := b.byName[name].obstacle(); !next.Open() && (gate.Open() || next.Final && !gate.Final) {
			gate = next
		}
	}
	if gate != a.gate {
		a.gate = gate
		signal(a.moved)
		b.reviewDependants(a)
	}
}

func (b *Board) reviewDependants(a *app) {
	for _, dependant := range a.dependants {
		b.review(dependant)
	}
}

// obstacle returns the gate that an app is to those after it. They may rely on what it comes after.
func (a *app) obstacle() Gate {
	if !a.gate.Open() || a.open {
		return a.gate
	}
	gate := Gate{App: a.Name, State: "is not applied yet", Final: a.ended}
	switch {
	case !a.seen:
	case a.Phase == record.Failed:
		gate.State = "has failed"
	case a.Phase == record.Paused:
		gate.State = "is paused"
	case a.Phase == record.Applied:
		gate.State = "is not ready"
	}
	return gate
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// A Standing is what an app's loop needs to know of the board.
type Standing struct {
	record.App
	Gate Gate
	// Moved is ready when the gate has changed. It is for one goroutine.
	Moved <-chan struct{}
	// Awaited says that other apps come after it, and Unready why they have to wait, if it is applied.
	Awaited bool
	Unready string
	// Tried says that it has had a pass, or will have none for now.
	Tried bool
}

// Of returns the standing of an app on the board.
func (b *Board) Of(set object.Set) Standing {
	b.mu.Lock()
	defer b.mu.Unlock()
	a := b.apps[set]
	if a == nil {
		return Standing{Tried: true}
	}
	return Standing{App: a.App, Gate: a.gate, Moved: a.moved, Awaited: len(a.dependants) > 0, Unready: a.unready, Tried: a.seen || a.ended || !a.gate.Open()}
}

// GateOf returns the gate for one input of an app. One that is no longer the newest stays behind it.
func (b *Board) GateOf(set object.Set, ticket int) Gate {
	b.mu.Lock()
	defer b.mu.Unlock()
	a := b.apps[set]
	if a.ticket != ticket && len(a.After) > 0 && a.gate.Open() {
		return Gate{App: a.After[0], State: "has changed since"}
	}
	return a.gate
}

// End says that an app gets no further pass.
func (b *Board) End(set object.Set) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if a := b.apps[set]; a != nil {
		a.ended = true
		b.reviewDependants(a)
	}
}

// Remove forgets an app that has left, and of which nothing remains.
func (b *Board) Remove(set object.Set) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if a := b.apps[set]; a != nil && a.Left {
		delete(b.apps, set)
		signal(b.changed)
	}
}

// Changed is ready when what [Board.Apps] or [Board.Result] return may have changed. It is for one goroutine.
func (b *Board) Changed() <-chan struct{} { return b.changed }

// Apps returns the entries for the record.
func (b *Board) Apps() []record.App {
	b.mu.Lock()
	defer b.mu.Unlock()
	apps := make([]record.App, 0, len(b.apps))
	for _, a := range b.apps {
		entry := a.App
		if !a.Left && (a.IsHeldBack() || a.live != b.revisionsOf(a)) {
			entry.Live = a.live
		}
		apps = append(apps, entry)
	}
	slices.SortFunc(apps, record.App.Compare)
	return apps
}

// Unseen returns the apps that have yet to have a pass over their current input.
func (b *Board) Unseen() sets.Set[object.Set] {
	b.mu.Lock()
	defer b.mu.Unlock()
	unseen := sets.New[object.Set]()
	for _, a := range b.byName {
		if !a.seen {
			unseen.Insert(a.Set())
		}
	}
	return unseen
}

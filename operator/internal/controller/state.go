package controller

// What a loop knows of each parent.

import (
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/changelog"
	"github.com/kubetend/tend/internal/children"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/operator/internal/call"
	"github.com/kubetend/tend/operator/internal/dependency"
	"github.com/kubetend/tend/operator/internal/flap"
	"github.com/kubetend/tend/operator/internal/foreign"
)

// A state is what a loop knows of the parent of one name.
type state struct {
	name types.NamespacedName
	// label is the value that its children carry.
	label string
	// dirty says that a pass is due even if the parent itself is unchanged.
	dirty atomic.Bool
	// signalled says that a pass is due for the loop's own doings, which are no reason to call Act again.
	signalled atomic.Bool
	// deletion is what the watch has shown of the parent's delete.
	deletion atomic.Pointer[parents.Deletion]
	// endings say how children have ended since the parent was last processed.
	// The loop's mu guards them.
	endings []engine.Ending

	// The rest is for the worker that has the parent.
	reads  []dependency.Read
	counts daemon.Counts
	// effects is nil unless the controller has Act or Finalize.
	effects *effects
	history
}

// A history is what the passes of one parent have left for the next.
type history struct {
	// meta is the version that the last pass ended with.
	meta wire.Meta
	// due is when the next pass is, even if nothing changes; zero for never.
	due      time.Time
	failures int
	// served says that Sync has been called since the parent was last found not to be selected.
	served bool
	// tornDown says that the parent was deleted, and nothing is left to do for its children.
	tornDown   bool
	reconciler children.Reconciler
	editor     foreign.Editor
	evictor    foreign.Evictor
	flaps      flap.Detector
	// events are those that the last call of Sync has asked for.
	events []call.Event
	faults changelog.Faults
}

func (l *loop) stateOf(name types.NamespacedName) *state {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := l.byName[name]
	if s == nil {
		s = &state{name: name, label: l.engine.LabelOf(l.keyOf(name))}
		if l.Function.Act != nil || l.Function.Finalize != nil {
			s.effects = &effects{}
		}
		l.byName[name], l.byLabel[s.label] = s, s
	}
	return s
}

func nameOf(item *store.Item) types.NamespacedName {
	return types.NamespacedName{Namespace: item.Namespace, Name: item.Name}
}

func (l *loop) keyOf(parent types.NamespacedName) object.Key {
	return object.Key{GroupKind: l.parents.Kind.GroupKind(), Namespace: parent.Namespace, Name: parent.Name}
}

// forget drops a state, unless a call still runs. That one gives the name another turn when it returns.
func (l *loop) forget(s *state) {
	if s.effects.busy() {
		return
	}
	l.dependencies.Replace(dependency.Subscriber{Parent: l.keyOf(s.name)}, s.reads, nil)
	if s.effects != nil {
		l.dependencies.Replace(dependency.Subscriber{Parent: l.keyOf(s.name), Effect: true}, s.effects.reads, nil)
	}
	l.setCounts(s, daemon.Counts{})
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.byName, s.name)
	delete(l.byLabel, s.label)
}

func (l *loop) setCounts(s *state, counts daemon.Counts) {
	l.metrics.Replace(s.counts, counts)
	s.counts = counts
}

// reset is for when the name has come to another parent.
func (s *state) reset() {
	if s.history = (history{}); s.effects != nil {
		s.effects.results = results{}
	}
}

package call

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubetend/tend/kube"
)

// Wishes are what a call asks for beside its children.
type Wishes struct {
	Incomplete bool
	// Unchanged holds every child that is not returned or deleted.
	Unchanged bool
	// After is when to run again, if it is positive.
	After time.Duration
	// Unready is why the parent is not ready, whatever its children are.
	Unready string
}

// An Event is one that a call wants recorded on its parent.
type Event struct{ Type, Reason, Message string }

// A Logger returns the logger of a call, which most never ask for. Nil discards the lines.
type Logger func() *slog.Logger

// A Scope is one call. The public Scope is defined by it, so a field that is
// exported here would be exported there. That one documents the methods.
type Scope struct {
	wishes                      Wishes
	held, kept, deleted, edited []kube.Object
	evicted                     []*corev1.Pod
	events                      []Event

	function  *Function
	reader    Reader
	log       Logger
	namespace string
	aborted   error
	// effect names the function that is called, unless that is Sync. client is for that one, and may be nil.
	effect string
	client *kube.Client
}

// abort ends the call. The error is kept in the scope, so that a function which recovers gains nothing by it.
func (s *Scope) abort(err error) {
	s.aborted = cmp.Or(s.aborted, err)
	panic(s.aborted)
}

// declaring ends a call of any function but Sync.
func (s *Scope) declaring(method string) {
	if s.effect != "" {
		s.abort(fmt.Errorf("%s has called Scope.%s, which only Sync may", s.effect, method))
	}
}

// Hold leaves a child as it is.
func (s *Scope) Hold(child kube.Object) {
	s.declaring("Hold")
	s.held = append(s.held, child)
}

// Keep holds a child, and leaves it out of the parent's readiness.
func (s *Scope) Keep(child kube.Object) {
	s.declaring("Keep")
	s.kept = append(s.kept, child)
	s.Hold(child)
}

// Delete has a child deleted first.
func (s *Scope) Delete(child kube.Object) {
	s.declaring("Delete")
	s.deleted = append(s.deleted, child)
}

// Edit has some fields of another's object set.
func (s *Scope) Edit(part kube.Object) {
	s.declaring("Edit")
	s.edited = append(s.edited, part)
}

// Evict has a pod evicted.
func (s *Scope) Evict(pod *corev1.Pod) {
	s.declaring("Evict")
	s.evicted = append(s.evicted, pod)
}

// Unchanged has all other children held.
func (s *Scope) Unchanged() {
	s.declaring("Unchanged")
	s.wishes.Unchanged = true
}

// Incomplete has no child pruned.
func (s *Scope) Incomplete() {
	s.declaring("Incomplete")
	s.wishes.Incomplete = true
}

// Unready says why the parent is not ready.
func (s *Scope) Unready(why string) { s.wishes.Unready = why }

// After asks for another call within d. The shortest d counts.
func (s *Scope) After(d time.Duration) {
	if d = max(d, 1); s.wishes.After == 0 || d < s.wishes.After {
		s.wishes.After = d
	}
}

// Now returns the time of the pass.
func (s *Scope) Now() time.Time { return s.reader.Now() }

// Log returns the logger of the call.
func (s *Scope) Log() *slog.Logger {
	if s.log == nil {
		return slog.New(slog.DiscardHandler)
	}
	return s.log()
}

// Event asks for an event on the parent.
func (s *Scope) Event(e Event) {
	if e.Type != corev1.EventTypeNormal && e.Type != corev1.EventTypeWarning {
		s.abort(fmt.Errorf("an event has the type %q; use Normal or Warning", e.Type))
	}
	s.events = append(s.events, e)
}

// Client returns the operator's client.
func (s *Scope) Client() *kube.Client {
	if s.effect == "" {
		s.abort(errors.New("only Act and Finalize may call Scope.Client, as Sync must make no request"))
	} else if s.client == nil {
		s.abort(errors.New("there is no cluster for Scope.Client; test this call against an API server"))
	}
	return s.client
}

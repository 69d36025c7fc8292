package operator

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/internal/call"
)

// A Scope is one call of Sync, Act or Finalize. It is valid only until that returns, and only on
// its goroutine. What concerns children, edits and evictions is for Sync alone.
//
// Reads come from the cache, as private copies, and have the parent run again when
// their result changes. A read that fails does not return: the pass is aborted and
// reported. That is so for a kind that is not declared or may not be listed, and
// for an object that does not fit its Go type.
type Scope call.Scope

// ScopeFrom returns the scope of the call of Finalize or Act that was given ctx. It is nil for any other context.
func ScopeFrom(ctx context.Context) *Scope { return (*Scope)(call.ScopeFrom(ctx)) }

// Get returns an object and true or, if there is none, an empty one and false. A
// reference without a namespace means the parent's. The object may be anybody's;
// to read a child, use [Child].
func Get[T kube.Object](s *Scope, ref kube.Ref) (T, bool) { return call.Get[T]((*call.Scope)(s), ref) }

// List returns the objects of a query, by namespace and name. It selects by
// namespace and labels only. A query without a namespace means all.
func List[T kube.Object](s *Scope, q kube.Query) []T { return call.List[T]((*call.Scope)(s), q) }

// Child returns the parent's child of T's kind that has a name, and true. If there
// is none, or the object of that name is somebody else's, it returns an empty one
// and false. The name may be led by a namespace and a slash.
//
// Unlike [Children] it also finds a child that is yet to be taken back, as one that
// has lost its marks. So it is the way to read back what was generated once.
func Child[T kube.Object](s *Scope, name string) (T, bool) {
	return call.GetChild[T]((*call.Scope)(s), name)
}

// Children returns the parent's children of one kind, as they are in the cluster,
// by namespace and name. T must tell the kind.
func Children[T kube.Object](s *Scope) []T { return call.Children[T]((*call.Scope)(s)) }

// Hold leaves a child as it is in this pass: it is neither created, nor updated,
// nor pruned, whether or not Sync returns it. Only its kind, namespace and name
// are looked at. It still counts towards the parent's readiness.
func (s *Scope) Hold(child kube.Object) { (*call.Scope)(s).Hold(child) }

// Keep is [Scope.Hold] for a child that does not count towards the parent's readiness, such as a failed
// Job that is kept as history.
func (s *Scope) Keep(child kube.Object) { (*call.Scope)(s).Keep(child) }

// Edit sets some fields of an object that is not a child, and whose kind is in [Controller.Edits]. part has
// the object's name and just those fields. Of a Go struct, no zero field is sent.
//
// The fields are put back for as long as each call of Sync asks for them. When it no longer does, or the
// parent goes, those that the edit has added are removed, and those that the object had before keep their
// last value. The object is never created or deleted, and the parent is not ready while it is absent.
func (s *Scope) Edit(part kube.Object) { (*call.Scope)(s).Edit(part) }

// Evict has a pod that was read evicted, after the children are written and unless one has failed. It never
// hits a later pod of that name. While a disruption budget forbids it, the parent is not ready. It takes
// [Controller.Evicts].
func (s *Scope) Evict(pod *corev1.Pod) { (*call.Scope)(s).Evict(pod) }

// Unchanged leaves every child that Sync does not return as [Scope.Hold] does. Its
// results are those of a Sync that returns early, where nil, nil would prune them all:
//
//	if !found {
//		s.Unready("waiting for the license")
//		return s.Unchanged()
//	}
func (s *Scope) Unchanged() ([]kube.Object, error) {
	(*call.Scope)(s).Unchanged()
	return nil, nil
}

// Delete has a child deleted before any is written, even if other children fail or
// Sync goes on to return an error. It is for a child that is in the way of its
// successor, and for access that must be revoked. Only its kind, namespace and name
// are looked at, and Sync must neither return nor hold it.
//
// What is absent or somebody else's is left alone. What holds data, is still in
// use or is protected by a label stays, as it does when Sync no longer returns it.
func (s *Scope) Delete(child kube.Object) { (*call.Scope)(s).Delete(child) }

// Incomplete says that the parent has more children than Sync can return yet, so
// that none is pruned, and that it is not ready.
func (s *Scope) Incomplete() { (*call.Scope)(s).Incomplete() }

// Unready says why the parent is not ready, even if its children are.
func (s *Scope) Unready(why string) { (*call.Scope)(s).Unready(why) }

// After has the parent run again within d, even if nothing changes.
func (s *Scope) After(d time.Duration) { (*call.Scope)(s).After(d) }

// Now returns the time of the pass. Unlike [time.Now], it is the same when tend calls Sync again to check
// that its output is stable.
func (s *Scope) Now() time.Time { return (*call.Scope)(s).Now() }

// Log returns the operator's logger, with the parent as an attribute. It discards the lines of
// a call that tend makes only as a check.
func (s *Scope) Log() *slog.Logger { return (*call.Scope)(s).Log() }

// Event records an event on the parent. eventType is [corev1.EventTypeNormal] or [corev1.EventTypeWarning].
// An event of Sync is sent when a call first asks for it, and not again while the following calls do.
func (s *Scope) Event(eventType, reason, message string) {
	(*call.Scope)(s).Event(call.Event{Type: eventType, Reason: reason, Message: message})
}

// Client returns the operator's client, for a request of Act or Finalize that the scope has no method for. With
// the call's context, none is sent once the Lease is in doubt. Its rights go in [Config.Rules].
func (s *Scope) Client() *kube.Client { return (*call.Scope)(s).Client() }

// Applied makes a child of an apply configuration of client-go, which is sent
// as it is written.
func Applied(configuration runtime.ApplyConfiguration) kube.Object {
	var object unstructured.Unstructured
	data, err := json.Marshal(configuration)
	if err == nil {
		err = object.UnmarshalJSON(data)
	}
	if err != nil {
		// The cause may quote the object, which may be a Secret.
		return &call.Broken{Err: fmt.Errorf("a %T does not encode as an object with a kind", configuration)}
	}
	return &object
}

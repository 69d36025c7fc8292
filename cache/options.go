package cache

import (
	"time"

	"github.com/kubetend/tend/kube"
)

// Options adjust a [Cache].
type Options[T kube.Object] struct {
	// New returns an empty object. It is needed only if T is an interface.
	New func() T
	// Keep lists the fields that the program uses, such as "spec.nodeName",
	// "status.conditions.type" or "metadata.annotations.example.com/key". All others are
	// dropped before an object is stored, and a change to them is no [Change]. The
	// namespace, name, UID, resourceVersion, labels, owners, finalizers and deletion time
	// always stay. Without paths, objects are whole.
	//
	// A read gives a partial object, whose generateName holds a mark by which the server and
	// [kube.Update] refuse to write it. If that field is kept, the mark is an annotation. It cannot
	// guard a patch, or the status of a custom resource: keep whole what you write in those ways.
	Keep []string
	// KeepManagedFields keeps metadata.managedFields, which is often half of an
	// object and which few programs read.
	KeepManagedFields bool
	// EveryChange has subscribers hear of every change that the server sends, as
	// with client-go: also of an object that came and went while they were busy,
	// which a read may have seen. Nothing then bounds a slow one's backlog.
	EveryChange bool
	// Backoff paces the attempts after a failure.
	Backoff Backoff
	// WatchTimeout is the longest that one watch lasts, five minutes by default.
	WatchTimeout time.Duration
	// Health, if set, is told of connects, failures and recoveries, by one
	// goroutine at a time. The watch that it is told of waits for it.
	Health func(Health)
}

// Backoff is how long to wait after failures: Min after the first, and twice as
// long after each further one, up to Max. Jitter takes up to half off each wait.
// A server's Retry-After is honoured, even beyond Max.
type Backoff struct {
	Min time.Duration // half a second by default
	Max time.Duration // 30 seconds by default
}

// Health is a change in the state of a cache's connection to the server.
type Health struct {
	State State
	// Namespace is that of the watch, or empty if it concerns all.
	Namespace string
	// Err is set if the state is Failed.
	Err error
}

// State is the state of a watch.
type State string

// The states.
const (
	// Connected means that it is open for the first time in this run.
	Connected State = "connected"
	// Failed means that a request failed, and will be tried again.
	Failed State = "failed"
	// Recovered means that it is open again after a failure.
	Recovered State = "recovered"
)

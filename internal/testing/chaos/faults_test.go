package chaos

import (
	"errors"
	"syscall"
	"testing"
	"time"
)

// A fault is one kind of trouble.
type fault struct {
	name string
	// share is how many of a thousand faults are of this kind.
	share int
	// deposes says that the leader loses the Lease, which can happen once a round.
	deposes bool
	// fatal says that a process ends.
	fatal bool
	// opens says that it needs a cluster that has converged, so it is the first of its round.
	opens bool
	// needsFiles says that it is for sync alone, and needsRepository for the project.
	needsFiles, needsRepository bool
	strike                      func(*lane, *testing.T) blow
}

// A blow is a fault in effect.
type blow struct {
	// landed reports whether it has touched traffic, and has done what it is for.
	landed func() bool
	// dodged, if set, reports that it no longer can.
	dodged func() bool
	// lift, if set, ends it.
	lift func()
}

// done is the blow of a fault that has had its effect by the time it returns.
func done() blow { return blow{landed: func() bool { return true }} }

// missed is the blow of a fault that found nothing to strike.
func missed() blow {
	return blow{landed: func() bool { return false }, dodged: func() bool { return true }}
}

const restartName = "the API server restarts"

// catalogue has the slow kinds first. Their shares are what the time allows.
func catalogue() []fault {
	return []fault{
		{name: restartName, share: 12, strike: (*lane).restart},
		{name: "the leader is killed", share: 16, deposes: true, fatal: true, strike: signalling(syscall.SIGKILL)},
		{name: "the leader is cut off", share: 8, deposes: true, strike: (*lane).partition},
		{name: "the leader cannot renew", share: 6, deposes: true, strike: (*lane).starve},
		{name: "the leader is frozen", share: 6, deposes: true, opens: true, strike: (*lane).freeze},
		{name: "the leader is frozen in a prune", share: 10, deposes: true, opens: true, strike: (*lane).freezeInPrune},
		{name: "the token is rotated", share: 16, strike: (*lane).rotate},
		{name: "the leader is stopped", share: 24, deposes: true, fatal: true, strike: signalling(syscall.SIGTERM)},
		{name: "a file moves to another set", share: 6, opens: true, needsFiles: true, strike: (*lane).moveFile},
		{name: "a file is copied to another set, then removed", share: 14, opens: true, needsFiles: true, strike: (*lane).copyFile},
		{name: "an app is renamed", share: 15, opens: true, needsRepository: true, strike: (*lane).renameApp},
		{name: "the branch is rewound", share: 15, opens: true, needsRepository: true, strike: (*lane).rewind},
		{name: "the git server is cut off", share: 25, opens: true, needsRepository: true, strike: (*lane).cutOffRepository},
		{name: "a right is withdrawn", share: 50, strike: (*lane).withhold},
		{name: "etcd is compacted", share: 60, strike: (*lane).compact},
		{name: "a file or parent comes back as it goes", share: 40, opens: true, strike: (*lane).comeBack},
		{name: "a stranger takes a name as it is pruned", share: 30, opens: true, strike: (*lane).usurp},
		{name: "connections are cut", share: 102, strike: (*lane).cut},
		{name: "connections stall", share: 90, strike: (*lane).stall},
		{name: "requests are delayed", share: 100, strike: (*lane).delay},
		{name: "replies are lost", share: 145, strike: (*lane).loseReplies},
		{name: "the answer is 429", share: 95, strike: (*lane).throttle},
		{name: "the answer is 5xx", share: 115, strike: (*lane).fail},
	}
}

var errInjected = errors.New("injected")

// vainWait is how long a fault waits for a request that may never come.
const vainWait = 8 * time.Second

func after(d time.Duration) func() bool {
	deadline := time.Now().Add(d)
	return func() bool { return time.Now().After(deadline) }
}

// within reports whether a condition comes true in time.
func within(d time.Duration, condition func() bool) bool {
	for over := after(d); !condition(); time.Sleep(10 * time.Millisecond) {
		if over() {
			return false
		}
	}
	return true
}

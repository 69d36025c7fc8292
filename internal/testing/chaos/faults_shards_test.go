package chaos

// The faults of an operator with shards. Most strike between what the outside service has done and its answer.

import (
	"net/http"
	"os"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

type fleetFault struct {
	name   string
	strike func(*fleet, *testing.T) blow
}

func fleetFaults() []fleetFault {
	return []fleetFault{
		{restartName, func(f *fleet, t *testing.T) blow {
			f.step(t)
			f.cluster.Restart(t)
			return done()
		}},
		{"the service's answers are lost", (*fleet).loseAnswers},
		{"a replica is stopped after an outside create", endingAtCreate(syscall.SIGTERM)},
		{"the server's replies are lost", (*fleet).loseReplies},
		{"a replica is killed after an outside create", endingAtCreate(syscall.SIGKILL)},
		{"a replica is frozen between its look and its create", (*fleet).freeze},
		{"a replica is cut off from the server", (*fleet).partition},
	}
}

func (f *fleet) replicaOf(pid int) *replica {
	for _, r := range f.replicas {
		if p := r.current.Load(); p != nil && p.Pid == pid {
			return r
		}
	}
	return f.replicas[0] // which takes no signal for that process
}

func (f *fleet) loseAnswers(*testing.T) blow {
	var lost atomic.Int32
	lift := f.outside.meddling(func(method string, _ int) bool { return method == http.MethodGet || lost.Add(1) > 3 })
	return blow{landed: func() bool { return lost.Load() >= 3 }, lift: lift}
}

func (f *fleet) loseReplies(*testing.T) blow {
	var lost atomic.Int32
	lift := pick(f.dice, f.replicas).proxy.intercept(func(x exchange) (*http.Response, error) {
		response, err := x.pass()
		if !x.isWork() || !succeeded(response) || lost.Add(1) > 3 {
			return response, err
		}
		_ = response.Body.Close() // lost either way
		return nil, errInjected
	})
	return blow{landed: func() bool { return lost.Load() >= 3 }, lift: lift}
}

// endingAtCreate signals the first replica that creates an entry, before it hears so.
func endingAtCreate(s os.Signal) func(*fleet, *testing.T) blow {
	return func(f *fleet, _ *testing.T) blow {
		var victim atomic.Int64
		lift := f.outside.meddling(func(method string, pid int) bool {
			return method != http.MethodPost || !victim.CompareAndSwap(0, int64(pid)) || !f.replicaOf(pid).end(pid, s)
		})
		return blow{landed: func() bool { return victim.Load() != 0 && !f.holdsAShard(int(victim.Load())) }, lift: lift}
	}
}

// freeze freezes a replica that waits to hear that an entry is absent, and wakes it when others have its shards.
// No check can stop a request that is half sent, so the fleet is at rest but for that one account.
func (f *fleet) freeze(t *testing.T) blow {
	var victim atomic.Int64
	defer f.outside.meddling(func(method string, pid int) bool {
		if method == http.MethodGet && victim.CompareAndSwap(0, -1) {
			time.Sleep(stillBeforeFreeze)
			f.replicaOf(pid).signal(pid, syscall.SIGSTOP)
			victim.Store(int64(pid))
		}
		return true
	})()
	f.serial++
	f.put(t, "account-"+strconv.Itoa(f.serial))
	if !within(patience, func() bool { return victim.Load() > 0 }) {
		t.Fatal("no replica has looked for the new entry")
	}
	pid := int(victim.Load())
	return blow{landed: func() bool { return !f.holdsAShard(pid) }, lift: func() { f.replicaOf(pid).signal(pid, syscall.SIGCONT) }}
}

// partition lets nothing through to the server until others have the replica's shards. The service stays in reach.
func (f *fleet) partition(*testing.T) blow {
	victim := pick(f.dice, f.replicas)
	pid, resume := victim.current.Load().Pid, victim.proxy.stall()
	return blow{landed: func() bool { return !f.holdsAShard(pid) }, lift: func() { victim.proxy.cut(); resume() }}
}

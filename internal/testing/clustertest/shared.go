package clustertest

import (
	"fmt"
	"os"
	"sync"
	"testing"
)

// shared is global because the testing package has no other way to hand a value
// from TestMain to the tests.
var shared struct {
	underMain       bool
	plain, withPods lazyCluster
}

// Main runs the tests, stops the shared clusters that they started, and returns
// the exit code. It is for TestMain.
func Main(m *testing.M) int {
	shared.underMain = true
	code := m.Run()
	for _, c := range []*Cluster{shared.plain.cluster, shared.withPods.cluster} {
		if c == nil {
			continue
		}
		if err := c.remove(); err != nil {
			fmt.Fprintln(os.Stderr, "stop the shared cluster:", err)
			code = max(code, 1)
		}
	}
	return code
}

// Shared returns the cluster, with controllers and no nodes, that the tests of a
// binary have in common. The first call starts it, and [Main] stops it.
func Shared(t testing.TB) *Cluster {
	t.Helper()
	return shared.plain.get(t, Options{})
}

// SharedWithPods is like [Shared], but returns a second cluster, whose pods run
// as [Options.RunPods] says.
func SharedWithPods(t testing.TB) *Cluster {
	t.Helper()
	return shared.withPods.get(t, Options{RunPods: true})
}

// A lazyCluster is started by the first test that asks for it.
type lazyCluster struct {
	once    sync.Once
	cluster *Cluster
	err     error
}

func (l *lazyCluster) get(t testing.TB, o Options) *Cluster {
	t.Helper()
	skipIfShort(t)
	if !shared.underMain {
		t.Fatal("nothing would remove the shared cluster: call clustertest.Main from TestMain")
	}
	l.once.Do(func() {
		if l.cluster, l.err = newCluster(o); l.err == nil {
			l.cluster.shared = true
		}
	})
	if l.err != nil {
		t.Fatalf("start the shared cluster: %v", l.err)
	}
	return l.cluster
}

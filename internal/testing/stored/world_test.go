package stored_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/manifest"
)

// What the directory of a version holds.
const (
	clusterFile = "cluster.yaml"
	filesDir    = "files"
)

// A world is a cluster that one test has to itself, and in which no controller changes
// anything. Its Dir has a directory for each set, and each set has a namespace of its name.
type world struct {
	*settest.Fixture
	// last is the cluster as it was restored, or last compared.
	last snapshot
	// baseNames says that the records know their paths by base name alone. The first
	// run on a set then writes its record, to note them in full.
	baseNames bool
	// tiedClaims says that an operator's claims have owner references, which it takes off.
	tiedClaims bool
	// history says that the records have a history, which counts what a run writes.
	history bool
}

// emptyCluster starts a cluster for worlds.
func emptyCluster(t *testing.T) *settest.Fixture {
	t.Helper()
	return settest.In(t, clustertest.Start(t, clustertest.Options{NoControllers: true}))
}

// newWorld has a copy of files, and a client that knows nothing of earlier worlds.
func newWorld(t *testing.T, cluster *settest.Fixture, files string) *world {
	t.Helper()
	own := *cluster
	own.T, own.Proxy = t, cluster.Cluster.Proxy(t)
	own.Client = own.Connect(own.Proxy.Config)
	w := &world{Fixture: own.Sibling(own.Set.Name)}
	w.Check(os.CopyFS(w.Dir, os.DirFS(files)))
	// In a git work tree, the paths that are recorded do not depend on where Dir is.
	w.makeWorkTree(".")
	return w
}

// forget leaves all that has happened so far out of the next fates and writes.
func (w *world) forget() {
	w.last = w.snapshot()
	w.Proxy.Reset()
}

// snapshot tries again while discovery catches up with a CRD.
func (w *world) snapshot() (s snapshot) {
	w.T.Helper()
	clustertest.Eventually(w.T, func() (err error) {
		s, err = takeSnapshot(w.T.Context(), w.Cluster)
		return err
	})
	return s
}

// wantFates checks all that has happened in the cluster since the last call.
func (w *world) wantFates(want fates) {
	w.T.Helper()
	now := w.snapshot()
	if diff := cmp.Diff(want, now.since(w.last)); diff != "" {
		w.T.Fatalf("what became of the objects (-want +got):\n%s", diff)
	}
	w.last = now
}

func (w *world) wantNoWrites() {
	w.T.Helper()
	if writes := w.Writes(); len(writes) > 0 {
		w.T.Fatalf("got the writes %v, want none but those of the lease", writes)
	}
}

func set(name string) apply.Set { return apply.Set{Name: name, Namespace: name} }

// apply applies the directory of a set.
func (w *world) apply(name string) apply.Result {
	w.T.Helper()
	return w.applyInput(name, w.files(name))
}

func applyOptions() apply.Options { return apply.Options{CreateNamespace: true, Revision: "r1"} }

func (w *world) applyInput(name string, in apply.Input) apply.Result {
	w.T.Helper()
	result, err := apply.Apply(w.T.Context(), w.Client, set(name), in, applyOptions())
	w.Check(err)
	return result
}

// applyEnding is [world.apply] for a set with hooks. end is called whenever the run waits, as no
// controller is there to end them.
func (w *world) applyEnding(name string, end func()) apply.Result {
	w.T.Helper()
	options := applyOptions()
	options.Progress = func(p apply.Progress) {
		if p.Waiting != "" {
			end()
		}
	}
	result, err := apply.Apply(w.T.Context(), w.Client, set(name), w.files(name), options)
	w.Check(err)
	return result
}

// files reads a path below Dir.
func (w *world) files(path string) apply.Input {
	w.T.Helper()
	return w.Input(filepath.Join(w.Dir, path))
}

// piped reads text as standard input.
func (w *world) piped(text string) apply.Input {
	w.T.Helper()
	tree, err := manifest.Read(w.T.Context(), []string{"-"}, manifest.Options{Stdin: strings.NewReader(text)})
	w.Check(err)
	return tree.Input()
}

// text returns a file below Dir.
func (w *world) text(file string) string {
	w.T.Helper()
	data, err := os.ReadFile(filepath.Join(w.Dir, file))
	w.Check(err)
	return string(data)
}

// start runs a loop until stop is called, or the test ends.
func (w *world) start(loop func(context.Context) error) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() { done <- loop(ctx) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			w.T.Error(err)
		}
	})
	w.T.Cleanup(stop)
	return stop
}

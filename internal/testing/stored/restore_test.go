package stored_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// A restored is the cluster of one version. Starting a control plane costs far more than
// a check, so the checks take turns in one, and what each has done is undone for the next.
type restored struct {
	cluster *settest.Fixture
	version int
	dir     string
	stored  snapshot
	// fresh is the cluster as the last check found it, and nil before the first.
	fresh snapshot
}

func restore(t *testing.T, version int) *restored {
	t.Helper()
	r := &restored{cluster: emptyCluster(t), version: version, dir: fmt.Sprint("testdata/v", version)}
	var err error
	r.stored, err = readSnapshot(filepath.Join(r.dir, clusterFile))
	r.cluster.Check(err)
	return r
}

// world returns the cluster and the files just as they were captured.
func (r *restored) world(t *testing.T) *world {
	t.Helper()
	w := newWorld(t, r.cluster, filepath.Join(r.dir, filesDir))
	w.baseNames, w.tiedClaims, w.history = r.version == 1, r.version == 1, r.version >= 4

	var used snapshot
	if r.fresh != nil {
		used = r.clear(w)
	}
	var written []string
	for name, o := range r.stored {
		if used[name] == nil || used[name].GetResourceVersion() != r.fresh[name].GetResourceVersion() {
			w.Cluster.Restore(t, o)
			written = append(written, name)
		}
	}
	clustertest.Eventually(t, func() error {
		w.last = w.snapshot()
		for _, name := range written {
			if w.last[name] == nil || used[name] != nil && w.last[name].GetResourceVersion() == used[name].GetResourceVersion() {
				return fmt.Errorf("%s is not served", name)
			}
		}
		return nil
	})
	for _, name := range written {
		got := w.Find(name)
		got.SetResourceVersion("")
		if diff := cmp.Diff(r.stored[name].Object["metadata"], got.Object["metadata"]); diff != "" {
			t.Fatalf("%s is not as stored (-want +got):\n%s", name, diff)
		}
	}
	r.fresh = w.last
	return w
}

// clear deletes what the last check has created, and returns the cluster as that left it.
func (r *restored) clear(w *world) (used snapshot) {
	w.T.Helper()
	// The server would delete the restored objects of a CRD that it is still finalizing.
	clustertest.Eventually(w.T, func() error {
		used = w.snapshot()
		for name, o := range used {
			if o.GetKind() == "CustomResourceDefinition" && isTerminating(o) {
				return fmt.Errorf("%s is still terminating", name)
			}
		}
		return nil
	})
	// In this order a Service comes before its IPAddress, and takes that with it.
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(used))) {
		if was := r.fresh[name]; (was == nil || was.GetUID() != used[name].GetUID()) && w.Find(name) != nil {
			w.Delete(name)
		}
	}
	return used
}

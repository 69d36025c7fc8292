package apply_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/projecttest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// monitor follows the set's namespace until the test ends.
func (s set) monitor() *apply.Monitor {
	m := apply.NewMonitor(s.T.Context(), s.Client, apply.MonitorOptions{Namespace: s.Set.Namespace})
	s.T.Cleanup(m.Close)
	return m
}

// awaitAgreement waits until a monitor says what Sets and Inspect do, and has these counts for the set.
func (s set) awaitAgreement(m *apply.Monitor, counts string) (d apply.Detail) {
	s.T.Helper()
	ctx := s.T.Context()
	clustertest.Eventually(s.T, func() error {
		want, err := apply.Sets(ctx, s.Client, s.Set.Namespace)
		s.Check(err)
		var got []apply.Summary
		overview, gotCounts := m.Overview(), "no set"
		for _, h := range overview.Sets {
			got = append(got, h.Summary)
			gotCounts = fmt.Sprintf("%d objects, %d not ready, %d paused, %d held, %d drifted", h.Objects, h.NotReady, h.PausedObjects, h.HeldCount, h.Drifted)
		}
		if overview.Loading || overview.Err != nil || overview.Stale != nil || gotCounts != counts {
			return fmt.Errorf("the overview has %s, want %s: %+v", gotCounts, counts, overview)
		} else if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
			return fmt.Errorf("the sets (-listed +monitored):\n%s", diff)
		}
		status, err := apply.Inspect(ctx, s.Client, s.Set)
		var exists bool
		if d, exists = m.Inspect(ctx, s.Set); exists != (err == nil) {
			return fmt.Errorf("the monitor has the set: %t, and Inspect gives the error %w", exists, err)
		} else if diff := cmp.Diff(status, d.Status, cmpopts.EquateEmpty()); diff != "" {
			return fmt.Errorf("the status (-inspected +monitored):\n%s", diff)
		}
		return nil
	})
	return d
}

func TestAMonitorAgreesWithSetsAndInspectAsASetChanges(t *testing.T) {
	s := newSet(t)
	m := s.monitor()
	s.awaitAgreement(m, "no set")

	s.Write("old.yaml", settest.ConfigMap("old", "1"))
	s.install(settest.ConfigMap("settings", "1"), settest.ConfigMap("frozen", "1"))
	s.awaitAgreement(m, "3 objects, 0 not ready, 0 paused, 0 held, 0 drifted")

	s.Remove("old.yaml")
	s.apply(apply.Options{Prune: apply.PruneNone, Revision: "r2"}).ok()
	s.awaitAgreement(m, "3 objects, 0 not ready, 0 paused, 1 held, 0 drifted")

	s.result(apply.Pause(t.Context(), s.Client, s.Set, "ConfigMap/frozen")).ok()
	s.Edit("ConfigMap/settings", "data: {extra: x}")
	s.awaitAgreement(m, "3 objects, 0 not ready, 1 paused, 1 held, 1 drifted")

	s.Write("web.yaml", settest.Deployment("web"))
	s.apply(apply.Options{Prune: apply.PruneNone, Revision: "r3"}).ok()
	if d := s.awaitAgreement(m, "4 objects, 1 not ready, 1 paused, 1 held, 1 drifted"); d.Health.Worst == nil || !strings.HasSuffix(d.Health.Worst.Object(), "/web") {
		t.Errorf("the worst member is %+v", d.Health.Worst)
	}

	s.result(apply.Pause(t.Context(), s.Client, s.Set)).ok()
	if d := s.awaitAgreement(m, "4 objects, 1 not ready, 1 paused, 1 held, 1 drifted"); d.State() != apply.StatePaused {
		t.Errorf("the set is %s", d.State())
	}

	s.result(apply.Resume(t.Context(), s.Client, s.Set)).ok()
	s.result(apply.Resume(t.Context(), s.Client, s.Set, "ConfigMap/frozen")).ok()
	s.delete().ok()
	s.awaitAgreement(m, "no set")
}

func TestAMembersMessageHasNoSensitiveValue(t *testing.T) {
	s := newSet(t)
	s.install(`apiVersion: v1
kind: Pod
metadata: {name: p, annotations: {kubetend.io/sensitive: /spec/containers/0/args}}
spec: {containers: [{name: c, image: c, args: [hunter2-value]}]}
`)
	s.Patch("kubelet", "Pod/p", "status: {phase: Failed, message: cannot use hunter2-value}", "status")
	d := s.awaitAgreement(s.monitor(), "1 objects, 1 not ready, 0 paused, 0 held, 0 drifted")
	if message := d.Members[0].Message; !strings.HasPrefix(message, "cannot use") || strings.Contains(message, "hunter2") {
		t.Errorf("the message is %q", message)
	}
}

func TestAMonitorAsksAgainWhatALookupCouldNotTell(t *testing.T) {
	s := newSet(t)
	s.install(edited(claim, "spec: {", "spec: {storageClassName: $NS, "))
	m := s.monitor()
	s.awaitAgreement(m, "1 objects, 1 not ready, 0 paused, 0 held, 0 drifted")
	s.Create("test", "apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: {name: $NS}\nprovisioner: example.com/none\nvolumeBindingMode: WaitForFirstConsumer\n")
	s.awaitAgreement(m, "1 objects, 0 not ready, 0 paused, 0 held, 0 drifted")
}

func TestAMonitorOfOneNamespaceFollowsAnAppsProjectInAnother(t *testing.T) {
	s := newSet(t)
	p := projecttest.In(t, s.Cluster)
	p.Declare("shop: {path: ., namespace: " + s.Set.Namespace + "}")
	p.Write("a.yaml", settest.ConfigMap("a", "1"))
	p.Apply().WantOK()
	m := s.monitor()
	s.awaitAgreement(m, "1 objects, 0 not ready, 0 paused, 0 held, 0 drifted")

	p.Edit("ConfigMap/"+p.Ref().Key().Name, `metadata: {labels: {kubetend.io/pause: "true"}}`)
	if d := s.awaitAgreement(m, "1 objects, 0 not ready, 0 paused, 0 held, 0 drifted"); !d.Paused {
		t.Errorf("the app is %s", d.State())
	}
}

func TestLossesReachACallerWhoNeverWaits(t *testing.T) {
	s := newSet(t)
	s.Write("old.yaml", settest.ConfigMap("old", "1"))
	s.install(settest.ConfigMap("settings", "1"))
	s.Create("test", edited(claim, "name: data", "name: data, ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: old, uid: "+s.uid("ConfigMap/old")+"}]"))
	s.Remove("old.yaml")
	s.apply(apply.Options{Prune: apply.PruneNone}).ok()
	m := s.monitor()
	impatient, cancel := context.WithCancel(t.Context())
	cancel()
	clustertest.Eventually(t, func() error {
		if d, _ := m.Inspect(impatient, s.Set); !strings.Contains(d.Losses[s.Expand("ConfigMap/$NS/old")], "PersistentVolumeClaim") {
			return fmt.Errorf("the losses are %v", d.Losses)
		}
		return nil
	})
}

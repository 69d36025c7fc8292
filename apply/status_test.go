package apply_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/kube"
)

func TestStatusShowsASetAndItsMembersWithoutAWrite(t *testing.T) {
	s := newSet(t)
	s.Write("old.yaml", settest.ConfigMap("old", "1"))
	s.install(settest.ConfigMap("settings", "1"), settest.ConfigMap("frozen", "1"))
	s.Remove("old.yaml")
	s.apply(apply.Options{Prune: apply.PruneNone, Revision: "r2"}).ok()
	s.result(apply.Pause(t.Context(), s.Client, s.Set, "ConfigMap/frozen")).ok()
	s.Edit("ConfigMap/settings", "data: {extra: x}")
	s.Proxy.Reset()

	summary := apply.Summary{Set: s.Set, Revision: "r2", Paths: []string{s.Dir}, HeldCount: 1}
	sets, err := apply.Sets(t.Context(), s.Client, s.Set.Namespace)
	s.Check(err)
	if diff := cmp.Diff([]apply.Summary{summary}, sets); diff != "" {
		t.Errorf("the sets (-want +got):\n%s", diff)
	}

	ref := func(name string) kube.Ref {
		return kube.Ref{Kind: schema.GroupVersionKind{Version: "v1", Kind: "ConfigMap"}, Namespace: s.Set.Namespace, Name: name}
	}
	want := apply.Status{Summary: summary, Members: []apply.Member{
		{Ref: ref("frozen"), Source: "app.yaml", Ready: true, Paused: true},
		{Ref: ref("settings"), Source: "app.yaml", Ready: true, Added: []string{".data.extra"}},
		{Ref: ref("old"), Source: "old.yaml", Ready: true, Held: changeset.HoldOff.Reason()},
	}}
	for i, m := range want.Members {
		want.Members[i].UID = s.Get("ConfigMap/" + m.Name).GetUID()
	}
	status, err := apply.Inspect(t.Context(), s.Client, s.Set)
	s.Check(err)
	if diff := cmp.Diff(want, status); diff != "" {
		t.Errorf("the status (-want +got):\n%s", diff)
	}
	s.wantNoWrite()
}

func TestStatusOfADamagedRecordIsListedButCannotBeInspected(t *testing.T) {
	s := newSet(t)
	s.install(settest.ConfigMap("settings", "1"))
	s.Edit("ConfigMap/tend.shop", "data: {state: nonsense}")

	sets, err := apply.Sets(t.Context(), s.Client, s.Set.Namespace)
	s.Check(err)
	if len(sets) != 1 || sets[0].Set != s.Set || sets[0].State() != apply.StateUnreadable || sets[0].ErrorCount != 1 {
		t.Errorf("the sets are %+v", sets)
	}
	if _, err := apply.Inspect(t.Context(), s.Client, s.Set); err == nil {
		t.Error("Inspect read a damaged record")
	}
}

func TestStatusRefusesWhatNamesNoSet(t *testing.T) {
	s := newSet(t)
	_, absent := apply.Inspect(t.Context(), s.Client, s.Set)
	_, name := apply.Inspect(t.Context(), s.Client, apply.Set{Name: "a/b"})
	_, namespace := apply.Sets(t.Context(), s.Client, "a/b")
	for want, err := range map[string]error{"there is no set shop": absent, "cannot name a set": name, "cannot name a namespace": namespace} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want it to say %q", err, want)
		}
	}
}

func TestASetIsInTheFirstStateThatFits(t *testing.T) {
	sync, other := &apply.Writer{Command: "sync"}, &apply.Writer{Command: "apply"}
	for _, c := range []struct {
		summary apply.Summary
		want    apply.State
	}{
		{apply.Summary{Damage: errors.New("no JSON"), ErrorCount: 1}, apply.StateUnreadable},
		{apply.Summary{Deleted: true, Paused: true}, apply.StateDeleted},
		{apply.Summary{Paused: true, ErrorCount: 1}, apply.StatePaused},
		{apply.Summary{ErrorCount: 1, Writer: sync}, apply.StateFailed},
		{apply.Summary{Writer: sync, MissingCount: 1}, apply.StateSyncing},
		{apply.Summary{Writer: other, MissingCount: 1}, apply.StateChanging},
		{apply.Summary{MissingCount: 1}, apply.StateIncomplete},
		{apply.Summary{Interrupted: true}, apply.StateIncomplete},
		{apply.Summary{HeldCount: 1}, apply.StateApplied},
	} {
		if got := c.summary.State(); got != c.want {
			t.Errorf("%+v is %s, want %s", c.summary, got, c.want)
		}
	}
}

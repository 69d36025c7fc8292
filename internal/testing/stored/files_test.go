package stored_test

import (
	"fmt"
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/kubetend/tend/apply"
)

const (
	shopRecord = "ConfigMap/shop/tend.shop"
	shopWeb    = "Deployment.apps/shop/web"
	container  = "/spec/template/spec/containers/0"
)

type actions map[string]apply.Action

// wantActions checks the actions of a result, other than Unchanged.
func (w *world) wantActions(result apply.Result, want actions) {
	w.T.Helper()
	got := actions{}
	for _, c := range result.Changes {
		if c.Action != apply.Unchanged {
			got[c.Object()] = c.Action
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		w.T.Errorf("the actions (-want +got):\n%s", diff)
	}
}

// eachOfBulk gives a value to each object that has left the set bulk.
func eachOfBulk[M ~map[string]V, V ~string](m M, v V) M {
	for i := range 11 {
		m[fmt.Sprint("ConfigMap/bulk/left-", i+1)] = v
	}
	return m
}

func (w *world) checkUnchangedSets() {
	w.wantActions(w.apply("shop"), actions{
		"ConfigMap/shop/paused":          apply.Skipped,
		"PersistentVolumeClaim/shop/old": apply.Held,
		"Namespace/archive":              apply.Held,
	})
	w.wantActions(w.apply("bulk"), eachOfBulk(actions{}, apply.Held))
	w.wantActions(w.apply("moved"), actions{"ConfigMap/moved/left": apply.Held})
	w.wantActions(w.apply("frozen"), actions{"ConfigMap/frozen/stays": apply.Skipped})
	if w.baseNames {
		w.wantFates(fates{shopRecord: changed, "ConfigMap/bulk/tend.bulk": changed, "ConfigMap/moved/tend.moved": changed})
		if writes := w.Writes(); len(writes) != 3 {
			w.T.Errorf("got the writes %v, want one to each of those records", writes)
		}
		w.Proxy.Reset()
		for _, name := range []string{"shop", "bulk", "moved"} {
			w.apply(name)
		}
	}
	w.wantNoWrites()
}

func (w *world) checkStatus() {
	type shown struct {
		Revision, Roots string
		Paused, Deleted bool
		Members, Held   int
		// Faults are the places of the last run's errors.
		Faults []string
	}
	for name, want := range map[string]shown{
		"shop":   {Revision: "r1", Roots: "shop", Members: 17, Held: 2},
		"bulk":   {Revision: "r1", Roots: "bulk", Members: 12, Held: 11},
		"moved":  {Revision: "r1", Roots: "moved", Members: 2, Held: 1},
		"broken": {Revision: "r1", Roots: "broken", Members: 2, Held: 1, Faults: []string{"bad.yaml:3"}},
		"frozen": {Revision: "r1", Roots: "frozen", Members: 1, Paused: true},
		"gone":   {Revision: "r1", Roots: "gone", Members: 1, Held: 1, Deleted: true},
	} {
		s, err := apply.Inspect(w.T.Context(), w.Client, set(name))
		w.Check(err)
		got := shown{s.Revision, strings.Join(s.Paths, ","), s.Paused, s.Deleted, len(s.Members), s.HeldCount, nil}
		for _, p := range s.Errors {
			got.Faults = append(got.Faults, fmt.Sprintf("%s:%d", p.Source, p.Line))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			w.T.Errorf("the set %s (-want +got):\n%s", name, diff)
		}
	}
}

func (w *world) checkFieldOwners() {
	w.Write("shop/web.yaml", strings.Replace(w.text("shop/web.yaml"), "DEBUG", "TRACE", 1))
	w.wantOK(w.apply("shop"), nil)

	want := fates{shopWeb: changed}
	if w.baseNames || w.history {
		want[shopRecord] = changed
	}
	w.wantFates(want)
	w.WantField(shopWeb, container+"/env", `[{"name":"TRACE","value":"on"}]`)
	w.WantField(shopWeb, "/spec/replicas", "5")
	w.WantField(shopWeb, "/spec/minReadySeconds", "7")
}

// drop applies the set shop without some of its files.
func (w *world) drop(files ...string) {
	w.T.Helper()
	for _, file := range files {
		w.Remove("shop/" + file)
	}
	w.wantOK(w.apply("shop"), nil)
}

// The paused member and the copies of a member's marks have no fate: they stay.
func (w *world) checkPrunedMembers() {
	// All at once would be a bulk delete, which is held.
	w.drop("elsewhere.yaml", "migrate.yaml", "secret.yaml", "web.yaml")
	w.wantFates(fates{
		shopRecord:              changed,
		shopWeb:                 deleted,
		"Service/shop/web":      deleted,
		"Secret/shop/token":     deleted,
		"ConfigMap/depot/stock": deleted,

		"ClusterRole.rbac.authorization.k8s.io/shop:reader": deleted,
	})
	w.drop("controls.yaml", "widgets.yaml")
	w.wantFates(fates{
		shopRecord:                           changed,
		"Widget.example.com/shop/gear":       deleted,
		"PersistentVolumeClaim/shop/scratch": deleted,
		"ConfigMap/shop/seed":                deleted,
		"ConfigMap/shop/keepsake":            released,
	})

	// The Namespace archive stays even now, for the object that was released in it.
	w.wantOK(apply.Prune(w.T.Context(), w.Client, set("shop"), nil, apply.RemoveOptions{}))
	w.wantFates(fates{
		shopRecord:                        changed,
		"Namespace/depot":                 deleted,
		"PersistentVolumeClaim/shop/data": deleted,
		"PersistentVolumeClaim/shop/old":  deleted,

		"CustomResourceDefinition.apiextensions.k8s.io/widgets.example.com": deleted,
	})
}

func (w *world) checkPrune() {
	// No controller runs to take this finalizer off, and the record waits for it.
	w.Patch("controller", "PersistentVolumeClaim/gone/data", "metadata: {finalizers: null}")
	w.last = w.snapshot()

	for name, want := range map[string]fates{
		"shop":   {shopRecord: changed, "PersistentVolumeClaim/shop/old": deleted},
		"bulk":   eachOfBulk(fates{"ConfigMap/bulk/tend.bulk": changed}, deleted),
		"moved":  {"ConfigMap/moved/tend.moved": changed, "ConfigMap/moved/left": deleted},
		"broken": {},
		"gone":   {"ConfigMap/gone/tend.gone": deleted, "PersistentVolumeClaim/gone/data": deleted},
	} {
		_, err := apply.Prune(w.T.Context(), w.Client, set(name), nil, apply.RemoveOptions{})
		w.Check(err)
		w.wantFates(want)
	}
}

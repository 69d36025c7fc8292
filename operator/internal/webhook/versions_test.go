package webhook_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/operator"
)

const (
	storedVersions = "/status/storedVersions"
	migrated       = "/metadata/annotations/crd.kubetend.io~1migrated"
)

// storeInV1 has the first release make pools of some sizes, which it returns the names of.
func (r *rig) storeInV1(sizes ...string) (names []string) {
	r.T.Helper()
	first, v1 := r.start(r.plain()), r.in("v1")
	for _, size := range sizes {
		names = append(names, "pool-"+size)
		v1.store("pool-"+size, fmt.Sprintf("{size: %q, owner: ann}", size))
	}
	for _, name := range names {
		v1.awaitStatus(name, ready)
	}
	first.stop()
	return names
}

func TestAnObjectThatCannotBeConvertedHoldsUpNoOtherAndLosesNothing(t *testing.T) {
	r := newRig(t).behindService()
	r.storeInV1("2", "huge", "large")
	v1, v2 := r.in("v1"), r.in("v2")
	c := r.second(operator.Convert(up, down))
	c.Finalize = func(context.Context, *poolV2) error { return nil }
	op := r.start(c)

	r.await("the finalizer", func() bool { return len(v2.get("pool-2").GetFinalizers()) == 1 })
	r.Check(v2.patch("pool-2", "spec: {count: 5}"))
	r.AwaitField("ConfigMap/pool-2", "/data/size", "5")
	v2.awaitStatus("pool-huge", "cannot be converted from v1 to v2")
	v1.awaitStatus("pool-huge", "cannot be converted from v1 to v2")
	v1.wantSpec("pool-huge", `{"owner":"ann","size":"huge"}`)
	r.WantField("ConfigMap/pool-huge", "/data/size", "huge")

	t.Log("No more such are let in, and a stand-in is not edited by mistake.")
	r.awaitError(func() error { return v1.try("{size: tiny}") }, "cannot be converted from v1 to v2")
	r.wantError(v2.patch("pool-huge", "spec: {count: 7}"), "stands in for an object")
	r.wantError(v2.patch("pool-2", "metadata: {annotations: {conversion.kubetend.io/original: '{}'}}"), "stands in for an object")

	t.Log("They hold up the migration until a user or a release mends them.")
	op.awaitLog("objects that are left: 2")
	r.WantField(definition, storedVersions, `["v1","v2"]`)
	r.Check(v1.patch("pool-large", "spec: {size: '8'}"))
	r.AwaitField("ConfigMap/pool-large", "/data/size", "8")
	op.stop()
	r.start(r.second(operator.Convert(func(from *poolV1, to *poolV2) error {
		from.Spec.Size = strings.ReplaceAll(from.Spec.Size, "huge", "99")
		return up(from, to)
	}, down)))
	r.AwaitField(definition, storedVersions, `["v2"]`)
	v2.wantSpec("pool-huge", `{"count":99,"owner":"ann","zone":"east"}`)
	v2.awaitStatus("pool-huge", ready)
}

func TestAVersionGoesOnlyOnceEveryObjectIsClearOfItEvenOverAKill(t *testing.T) {
	r := newRig(t).behindService()
	names := r.storeInV1("1", "2", "3", "4", "5", "6")
	v1, v2 := r.in("v1"), r.in("v2")
	retiring := r.second(operator.Convert(up, down).Retired())
	// Paused parents get no write from their controller, which would store them anew too.
	for _, name := range names {
		r.Check(v1.patch(name, "metadata: {labels: {kubetend.io/pause: 'true'}}"))
	}
	dropping := r.second()
	dropping.CRD = &crd.Options{AllowBreaking: []string{"v1"}}
	r.wantError(r.start(dropping).wait(), "the stored version v1 is dropped")

	t.Log("A release that serves both versions is replaced before it has migrated anything.")
	r.intercept(func(q *http.Request) error {
		if q.Method == http.MethodPatch && strings.Contains(q.URL.Path, "/pools/") {
			return errors.New("not yet")
		}
		return nil
	})
	both := r.second(operator.Convert(up, down))
	both.Default = func(*poolV2) {}
	op := r.start(both).awaitLog("leading")
	r.WantField(validating, "/webhooks/0/rules/0/apiVersions", `["v2","v1"]`)
	op.stop()

	t.Log("The operator dies after some objects, and then just before it marks the CRD.")
	var patches atomic.Int32
	for _, fatal := range []func(*http.Request) bool{
		func(q *http.Request) bool { return strings.Contains(q.URL.Path, "/pools/") && patches.Add(1) > 3 },
		func(q *http.Request) bool { return strings.HasSuffix(q.URL.Path, ".example.com") },
	} {
		var dead atomic.Bool
		r.intercept(func(q *http.Request) error {
			if q.Method == http.MethodPatch && q.Header.Get("Content-Type") == "application/merge-patch+json" && (dead.Load() || fatal(q)) {
				dead.Store(true)
				return errors.New("killed")
			}
			return nil
		})
		op := r.start(retiring)
		r.await("the kill", dead.Load)
		op.stop()
		r.intercept(nil)
		r.WantField(definition, migrated, "")
		r.wantError(r.start(dropping).wait(), "version v1 is dropped", "Retired")
	}
	r.WantField(definition, storedVersions, `["v2"]`)

	op = r.start(retiring)
	r.AwaitField(definition, migrated, "v1")
	r.AwaitGone(mutating)
	op.stop()

	t.Log("The next release needs no webhook, and every object can be read and applied.")
	r.WantField(validating, "/webhooks", "")
	r.start(r.second()).awaitLog("leading")
	r.WantField(definition, "/spec/versions/1", "")
	r.WantField(definition, "/spec/conversion", `{"strategy":"None"}`)
	for i, name := range names {
		v2.wantSpec(name, fmt.Sprintf(`{"count":%d,"owner":"ann","zone":"east"}`, i+1))
		if entries := string(fields.Encode(v2.get(name).GetManagedFields())); strings.Contains(entries, "example.com/v1") {
			t.Errorf("%s has the managedFields %s", name, entries)
		}
		// The user still owns the field that this leaves out.
		v2.store(name, "{count: 9}")
		v2.wantSpec(name, `{"count":9,"zone":"east"}`)
	}
	clustertest.Eventually(t, func() error {
		_, err := v2.pools.List(t.Context(), metav1.ListOptions{})
		return err
	})
}

func TestAVersionIsRetiredAgainAfterARollback(t *testing.T) {
	r := newRig(t).behindService()
	r.storeInV1("1")
	retire := func() {
		op := r.start(r.second(operator.Convert(up, down).Retired()))
		r.AwaitField(definition, "/spec/versions/1/served", "false")
		r.AwaitField(definition, migrated, "v1")
		op.stop()
	}
	rollBack := func() {
		r.start(r.second(operator.Convert(up, down))).awaitLog("leading").stop()
		r.WantField(definition, "/spec/versions/1/served", "true")
		r.wantError(r.start(r.second()).wait(), "version v1 is dropped")
	}
	retire()
	rollBack()
	retire()
	r.start(r.second()).awaitLog("leading").stop()
	r.WantField(definition, "/spec/versions/1", "")
	rollBack()
}

func TestAnOperatorStartsOnTheCRDThatKubectlHasInstalledFromItsManifest(t *testing.T) {
	r := newRig(t)
	manifest := r.Expand(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: pools.$NS.example.com}
spec:
  group: $NS.example.com
  names: {kind: Pool, plural: pools}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object, properties: {size: {type: string, maxLength: 2}, owner: {type: string}}}
          status: {type: object}
`)
	r.ServerApply("kubectl", manifest)
	c, v1 := r.plain(), r.in("v1")
	c.CRD = &crd.Options{Manifest: []byte(manifest)}
	op := r.start(c)
	v1.store("a", "{size: '2'}")
	r.await("the child", func() bool { return r.Find("ConfigMap/a") != nil })
	op.stop()
	r.WantField(definition, "/metadata/generation", "1")

	t.Log("Once it may take the CRD over, that has room for Ready, and still has its bounds.")
	c.CRD = &crd.Options{Manifest: []byte(manifest), TakeOver: true}
	r.start(c)
	v1.awaitStatus("a", ready)
	r.wantError(v1.try("{size: '100'}"), "spec.size")
}

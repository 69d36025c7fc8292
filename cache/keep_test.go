package cache_test

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/kubetend/tend/cache"
	"github.com/kubetend/tend/internal/partial"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/kube"
)

func TestChangeToADroppedFieldWakesNobody(t *testing.T) {
	f := newFixture(t)
	create(f, "a")
	c := newCache(f, options{Keep: []string{"data.v"}, EveryChange: true})
	stop := run(t, c)
	s := subscribe(t, c)
	s.want("added a >1", "synced")

	awaitVersion := func() *corev1.ConfigMap {
		whole, err := kube.Get[*corev1.ConfigMap](t.Context(), f.Client, kube.Ref{Namespace: f.Set.Namespace, Name: "a"})
		f.Check(err)
		var kept *corev1.ConfigMap
		clustertest.Eventually(t, func() (err error) {
			if kept, err = c.Get(f.Set.Namespace, "a"); err != nil {
				return err
			}
			return equal(fmt.Sprint(kept.Namespace, kept.Name, kept.UID, kept.ResourceVersion), fmt.Sprint(whole.Namespace, whole.Name, whole.UID, whole.ResourceVersion))
		})
		return kept
	}
	f.Edit("ConfigMap/a", "data: {dropped: x}")
	f.Check(equal(fmt.Sprint(awaitVersion().Data), "map[v:1]"))
	stop()
	f.Edit("ConfigMap/a", "data: {dropped: z}")
	run(t, c)
	awaitVersion()

	set(f, "a", "2")
	f.Edit("ConfigMap/a", "metadata: {labels: {more: x}}")
	f.Delete("ConfigMap/a")
	create(f, "a")
	s.want("modified a 1>2", "modified a 2>2", "deleted a 2>", "added a >1")
}

func TestPartialObjectCannotBeWrittenBack(t *testing.T) {
	f := newFixture(t)
	create(f, "a")
	core, err := corev1client.NewForConfig(clustertest.Shared(t).Config)
	f.Check(err)
	for _, path := range []string{"immutable", "metadata"} {
		kept, err := synced(f, newCache(f, options{Keep: []string{path}})).Get(f.Set.Namespace, "a")
		f.Check(err)
		_, err = kube.Update(t.Context(), f.Client, kube.Ref{Namespace: kept.Namespace, Name: "a"}, func(cm *corev1.ConfigMap) error {
			*cm = *kept
			return nil
		})
		if !errors.Is(err, partial.ErrPartial) {
			t.Errorf("%s: kube.Update gave %v", path, err)
		}
		_, err = core.ConfigMaps(kept.Namespace).Update(t.Context(), kept, metav1.UpdateOptions{})
		if !apierrors.IsInvalid(err) || !strings.Contains(err.Error(), "lacks fields") {
			t.Errorf("%s: client-go's Update gave %v", path, err)
		}
	}
	f.WantField("ConfigMap/a", "/data/v", "1")
}

func TestUnknownPathIsAnErrorAtTheStart(t *testing.T) {
	f := newFixture(t)
	const want = `cannot keep "dta.v": the object has no field "dta"`
	typed := newCache(f, options{Keep: []string{"dta.v"}})
	f.Check(equal(fmt.Sprint(typed.Run(t.Context())), want))

	untyped := func(path string) *cache.Cache[*unstructured.Unstructured] {
		q := kube.Query{Kind: corev1.SchemeGroupVersion.WithKind("ConfigMap"), Namespace: f.Set.Namespace}
		return cache.New(f.Client, q, cache.Options[*unstructured.Unstructured]{Keep: []string{path}})
	}
	wrong := untyped("dta.v")
	run(t, wrong)
	f.Check(equal(fmt.Sprint(wrong.Synced(t.Context())), want))

	create(f, "a")
	f.Edit("ConfigMap/a", "data: {tls.crt: x}")
	kept, err := synced(f, untyped("data.tls.crt")).Get(f.Set.Namespace, "a")
	f.Check(err)
	f.Check(equal(fmt.Sprint(kept.GetKind(), kept.GetName(), kept.GetLabels(), kept.Object["data"]), "ConfigMapamap[test:yes] map[tls.crt:x]"))
}

func TestResyncYieldsEachObjectInTurnWithItsChanges(t *testing.T) {
	f := newFixture(t)
	create(f, "a")
	c := synced(f, newCache(f, options{EveryChange: true}))
	next, stop := iter.Pull(c.ChangesWithResync(t.Context(), time.Millisecond))
	defer stop()
	s := subscriber{t, next}
	s.want("added a >1", "synced", "modified a 1>1")
	set(f, "a", "2")
	awaitListed(t, c, cache.Filter{}, "a=2")
	s.want("modified a 1>2", "modified a 2>2")
}

// A generated type has DeepCopyObject, and one that is read often is copied and not decoded.
type copiedConfigMap struct {
	metav1.TypeMeta   `json:",inline" kube:"v1,kind=ConfigMap"`
	metav1.ObjectMeta `json:"metadata"`
	Data              map[string]string `json:"data"`
	copies            int
}

func (c *copiedConfigMap) DeepCopyObject() runtime.Object {
	return &copiedConfigMap{TypeMeta: c.TypeMeta, ObjectMeta: *c.DeepCopy(), Data: maps.Clone(c.Data), copies: c.copies + 1}
}

func TestObjectThatIsReadOftenIsStillPrivateAndCurrent(t *testing.T) {
	f := newFixture(t)
	create(f, "a")
	c := synced(f, cache.New(f.Client, kube.Query{Namespace: f.Set.Namespace}, cache.Options[*copiedConfigMap]{}))
	for _, want := range []string{"1", "2"} {
		set(f, "a", want)
		clustertest.Eventually(t, func() error {
			got, err := c.Get(f.Set.Namespace, "a")
			f.Check(err)
			return equal(got.Data["v"], want)
		})
		copies := 0
		for range 200 {
			got, err := c.Get(f.Set.Namespace, "a")
			f.Check(err)
			f.Check(equal(got.Data["v"], want))
			got.Data["v"], copies = "changed", copies+got.copies
		}
		if copies == 0 {
			t.Error("every read has decoded the object")
		}
	}
}

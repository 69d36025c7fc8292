package operator_test

// The mistakes of an author or a release that must cost no data.

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
)

func TestAReleaseThatSelectsOtherwiseCleansUpNothingUnasked(t *testing.T) {
	type controller = operator.Controller[*corev1.ConfigMap]
	none := func(*corev1.ConfigMap) bool { return false }
	tests := map[string]struct{ before, after controller }{
		"a typo":           {controller{Selector: "tier=gold"}, controller{Selector: "teir=gold"}},
		"a first selector": {controller{Select: func(m *corev1.ConfigMap) bool { return m.Name == "a" }}, controller{Selector: "teir=gold"}},
		"a function":       {controller{Selector: "tier=gold"}, controller{Selector: "tier=gold", Select: none}},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			var finalized atomic.Int32
			for _, c := range []*controller{&test.before, &test.after} {
				c.Owns = []kube.Object{&corev1.Secret{}, &corev1.Pod{}}
				c.Sync = func(_ *operator.Scope, m *corev1.ConfigMap) ([]kube.Object, error) {
					return []kube.Object{&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: m.Name}}}, nil
				}
				c.Finalize = func(context.Context, *corev1.ConfigMap) error {
					finalized.Add(1)
					return nil
				}
			}
			config := r.granted(r.config(), test.before)
			op := startWith(r, config, test.before)
			r.Create("test", settest.ConfigMap("a", "1", "labels: {tier: gold}"))
			r.await("its child", func() bool { return r.Find("Secret/a") != nil })
			op.stop()

			op = startWith(r, config, test.after)
			key := "selector.kubetend.io/" + config.Name
			r.await("the warning", func() bool { return strings.Contains(op.log.String(), key+"=deselected") })
			r.Get("Secret/a")
			if r.WantField("ConfigMap/a", finalizers, ourFinalizer); finalized.Load() != 0 {
				t.Fatal("Finalize was called")
			}

			r.Edit("ConfigMap/a", "metadata: {annotations: {"+key+": deselected}}")
			r.AwaitGone("Secret/a")
			r.AwaitField("ConfigMap/a", finalizers, "")
			if r.AwaitField("ConfigMap/a", "/metadata/annotations", ""); finalized.Load() != 1 {
				t.Errorf("Finalize was called %d times, want 1", finalized.Load())
			}
		})
	}
}

func TestAChildOfAnOperatorOfAnotherNameIsNotAskedToGo(t *testing.T) {
	r := newRig(t)
	c, config := sites(listed), r.config()
	op := startWith(r, config, c)
	r.create(web, settest.ConfigMap("a", "1"))
	r.awaitReady(web)
	op.stop()
	config.Name = "renamed"
	startWith(r, config, c)
	r.awaitCondition(web, "ChildFailed", "give it its old name back")
}

func TestAKeptChildsReferenceComesToTheParentsVersion(t *testing.T) {
	r := newRig(t)
	op := startGranted(r, sites(func(s *operator.Scope, site *Site) ([]kube.Object, error) {
		if kept, found := operator.Child[*corev1.ConfigMap](s, "a"); found {
			s.Keep(kept)
			return nil, nil
		}
		return listed(s, site)
	}))
	r.create(web, settest.ConfigMap("a", "1"))
	r.awaitReady(web)
	op.pass()
	current := r.Get("ConfigMap/a").GetOwnerReferences()[0]
	former := strings.TrimSuffix(current.APIVersion, "v1") + "v1alpha1"
	r.Edit("ConfigMap/a", "metadata: {ownerReferences: [{apiVersion: "+former+", kind: Site, name: "+current.Name+", controller: true, uid: "+string(current.UID)+"}]}")
	r.AwaitField("ConfigMap/a", "/metadata/ownerReferences/0/apiVersion", current.APIVersion)
}

func TestAnEditDropsNoItemOfAListThatIsReplacedWhole(t *testing.T) {
	r := newRig(t)
	r.Create("other", "{apiVersion: v1, kind: ServiceAccount, metadata: {name: theirs}, imagePullSecrets: [{name: corp}]}")
	c := sites(func(s *operator.Scope, site *Site) ([]kube.Object, error) {
		part := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: "theirs"}}
		for name := range strings.FieldsSeq(site.Spec.Value + " ours") {
			part.ImagePullSecrets = append(part.ImagePullSecrets, corev1.LocalObjectReference{Name: name})
		}
		s.Edit(part)
		return nil, nil
	})
	c.Edits = []kube.Object{&corev1.ServiceAccount{}}
	startGranted(r, c)
	r.create(web)
	r.awaitCondition(web, "ChildFailed", "imagePullSecrets is a list that the server does not merge")
	r.WantField("ServiceAccount/theirs", "/imagePullSecrets", `[{"name":"corp"}]`)
	r.Edit(web, "spec: {value: corp}")
	r.AwaitField("ServiceAccount/theirs", "/imagePullSecrets", `[{"name":"corp"},{"name":"ours"}]`)
}

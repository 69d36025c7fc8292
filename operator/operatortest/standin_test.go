package operatortest_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
	"github.com/kubetend/tend/operator/operatortest"
)

func standInMarks() map[string]string {
	return map[string]string{wire.AnnotationOriginal: "{}", wire.AnnotationConversionError: "it cannot be converted"}
}

func TestAnUnstructuredStandInDoesNotPassForAParentWithoutASpec(t *testing.T) {
	parent := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "example.com/v2", "kind": "App"}}
	parent.SetName("web")
	parent.SetAnnotations(standInMarks())
	c := operator.Controller[*unstructured.Unstructured]{
		Kind: parent.GroupVersionKind(),
		Sync: func(*operator.Scope, *unstructured.Unstructured) ([]kube.Object, error) { return nil, nil },
	}
	wantFailure(t, "it cannot be converted", func(t testing.TB) { operatortest.Sync(t, c, parent) })
}

func TestTheAnnotationsOfAStandInFailNoListOfABuiltInKind(t *testing.T) {
	found := 0
	c := apps(func(s *operator.Scope, _ *App) ([]kube.Object, error) {
		found = len(operator.List[*corev1.Service](s, kube.Query{})) + len(operator.List[*networkingv1.Ingress](s, kube.Query{}))
		return nil, nil
	})
	c.Reads = append(c.Reads, &networkingv1.Ingress{})
	meta := metav1.ObjectMeta{Name: "copy", Annotations: standInMarks()}
	if operatortest.Sync(t, c, app(), &corev1.Service{ObjectMeta: meta}, &networkingv1.Ingress{ObjectMeta: meta}); found != 2 {
		t.Errorf("got %d objects, want 2", found)
	}
}

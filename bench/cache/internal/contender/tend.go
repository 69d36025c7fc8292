package contender

import (
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"

	"github.com/kubetend/tend/bench/cache/internal/workload"
	"github.com/kubetend/tend/cache"
	"github.com/kubetend/tend/kube"
)

// tend is tend's cache with its default options. All its reads are private.
type tend[T kube.Object] struct{ cache *cache.Cache[T] }

func newTend(config *rest.Config, kind Kind) (subject, error) {
	client, err := kube.Connect(config, kube.Options{Scheme: workload.DatabaseScheme()})
	if err != nil {
		return nil, err
	}
	switch kind {
	case Pods:
		return tendOf[*corev1.Pod](client, kube.Query{}), nil
	case KeptPods:
		return tend[*corev1.Pod]{cache.New(client, kube.Query{}, cache.Options[*corev1.Pod]{Keep: keptFields()})}, nil
	case Secrets:
		return tendOf[*corev1.Secret](client, kube.Query{}), nil
	case TypedDatabases:
		return tendOf[*workload.Database](client, kube.Query{}), nil
	case UnstructuredDatabases:
		return tendOf[*unstructured.Unstructured](client, kube.Query{Kind: workload.DatabaseKind()}), nil
	default:
		return nil, fmt.Errorf("unknown kind %q", kind)
	}
}

func tendOf[T kube.Object](client *kube.Client, q kube.Query) subject {
	return tend[T]{cache.New(client, q, cache.Options[T]{})}
}

func (t tend[T]) run(ctx context.Context, s *subscriber) error {
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return t.cache.Run(ctx) })
	group.Go(func() error { return t.cache.Synced(ctx) })
	for change := range t.cache.Changes(ctx) {
		if change.Type != cache.Synced {
			s.saw(change.Namespace, change.Name)
		}
	}
	return group.Wait()
}

func (t tend[T]) len() int { return t.cache.Len() }

func (t tend[T]) get(k key, _ bool) (metav1.Object, error) { return t.cache.Get(k.namespace, k.name) }

func (t tend[T]) list(_ bool, use func(metav1.Object)) error {
	for o, err := range t.cache.List(cache.Filter{}) {
		if err != nil {
			return err
		}
		use(o)
	}
	return nil
}

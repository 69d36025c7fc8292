package contender

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/listers"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	"github.com/kubetend/tend/bench/cache/internal/workload"
)

type object interface {
	metav1.Object
	runtime.Object
}

// informer is client-go at its best: protobuf where the server has it, no
// managedFields and no resync. Like a generated one it is indexed by namespace.
type informer struct {
	shared cache.SharedIndexInformer
	lister listers.ResourceIndexer[object]
}

func newInformer(config *rest.Config, kind Kind) (subject, error) {
	shared, err := sharedInformer(config, kind)
	if err != nil {
		return nil, err
	}
	err = shared.SetTransform(func(o any) (any, error) {
		if pod, ok := o.(*corev1.Pod); ok && kind == KeptPods {
			return trimmed(pod), nil
		}
		if o, ok := o.(metav1.Object); ok {
			o.SetManagedFields(nil)
		}
		return o, nil
	})
	return informer{shared, listers.New[object](shared.GetIndexer(), schema.GroupResource{Resource: string(kind)})}, err
}

func sharedInformer(config *rest.Config, kind Kind) (cache.SharedIndexInformer, error) {
	switch kind {
	case Pods, KeptPods:
		return coreInformer(config, "pods", &corev1.Pod{})
	case Secrets:
		return coreInformer(config, "secrets", &corev1.Secret{})
	case TypedDatabases:
		resource := workload.DatabaseResource()
		config.APIPath, config.GroupVersion = "/apis", new(resource.GroupVersion())
		config.NegotiatedSerializer = serializer.NewCodecFactory(workload.DatabaseScheme()).WithoutConversion()
		client, err := rest.RESTClientFor(config)
		if err != nil {
			return nil, err
		}
		return typedInformer(client, resource.Resource, &workload.Database{}), nil
	case UnstructuredDatabases:
		client, err := dynamic.NewForConfig(config)
		if err != nil {
			return nil, err
		}
		return dynamicinformer.NewFilteredDynamicInformer(client, workload.DatabaseResource(), metav1.NamespaceAll, 0, byNamespace(), nil).Informer(), nil
	default:
		return nil, fmt.Errorf("unknown kind %q", kind)
	}
}

func coreInformer(config *rest.Config, resource string, example runtime.Object) (cache.SharedIndexInformer, error) {
	config.ContentType = runtime.ContentTypeProtobuf
	client, err := corev1client.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	return typedInformer(client.RESTClient(), resource, example), nil
}

func typedInformer(client cache.Getter, resource string, example runtime.Object) cache.SharedIndexInformer {
	source := cache.NewListWatchFromClient(client, resource, metav1.NamespaceAll, fields.Everything())
	return cache.NewSharedIndexInformer(source, example, 0, byNamespace())
}

func byNamespace() cache.Indexers {
	return cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc}
}

func (i informer) run(ctx context.Context, s *subscriber) error {
	saw := func(o any) {
		if o, ok := o.(metav1.Object); ok {
			s.saw(o.GetNamespace(), o.GetName())
		}
	}
	handler := cache.ResourceEventHandlerFuncs{AddFunc: saw, UpdateFunc: func(_, o any) { saw(o) }, DeleteFunc: saw}
	if _, err := i.shared.AddEventHandler(handler); err != nil {
		return err
	}
	i.shared.RunWithContext(ctx)
	return nil
}

func (i informer) len() int { return len(i.shared.GetStore().ListKeys()) }

func (i informer) get(k key, private bool) (metav1.Object, error) {
	o, err := listers.NewNamespaced(i.lister, k.namespace).Get(k.name)
	if err != nil {
		return nil, err
	}
	return handOut(o, private), nil
}

func (i informer) list(private bool, use func(metav1.Object)) error {
	objects, err := i.lister.List(labels.Everything())
	for _, o := range objects {
		use(handOut(o, private))
	}
	return err
}

func handOut(o object, private bool) metav1.Object {
	if private {
		return o.DeepCopyObject().(metav1.Object)
	}
	return o
}

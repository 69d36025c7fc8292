package crcache_test

import (
	"errors"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	toolscache "k8s.io/client-go/tools/cache"
	ctrlcache "sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubetend/tend/internal/testing/clustertest"
)

func TestEveryFormReadsAsFromTheServer(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.installWidgets()
		f.secret(f.namespace, "a", "color", "red")
		f.widget("a", "b")
		c := f.started(f.local())
		name := client.ObjectKey{Namespace: f.namespace, Name: "a"}

		for _, typed := range []struct {
			obj  client.Object
			list client.ObjectList
		}{{&corev1.Secret{}, &corev1.SecretList{}}, {&Widget{}, &WidgetList{}}} {
			kind, err := f.direct.GroupVersionKindFor(typed.obj)
			f.must(err)
			for _, got := range []client.Object{typed.obj, &unstructured.Unstructured{}, &metav1.PartialObjectMetadata{}} {
				got.GetObjectKind().SetGroupVersionKind(kind)
				want := got.DeepCopyObject().(client.Object)
				f.must(f.direct.Get(f.Context(), name, want))
				want.GetObjectKind().SetGroupVersionKind(kind)

				got.SetAnnotations(map[string]string{"left": "over"})
				f.must(c.Get(f.Context(), name, got))
				f.must(differ(want, got))
			}
			for _, list := range []client.ObjectList{typed.list, &unstructured.UnstructuredList{}, &metav1.PartialObjectMetadataList{}} {
				list.GetObjectKind().SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
				f.must(differ([]string{"a"}, f.names(c, list)))
				items, err := meta.ExtractList(list)
				f.must(err)
				f.must(differ(kind, items[0].GetObjectKind().GroupVersionKind()))
			}
		}
	})
}

func TestReadsFollowTheServer(t *testing.T) {
	onBoth(t, func(f *fixture) {
		c := f.started(f.local())
		f.wantSecrets(c, nil)
		s := f.secret(f.namespace, "a")
		f.eventuallySecrets(c, []string{"a"})
		f.must(f.direct.Delete(f.Context(), s))
		f.eventuallySecrets(c, nil)
		if err := c.Get(f.Context(), client.ObjectKeyFromObject(s), s); !apierrors.IsNotFound(err) {
			f.Errorf("got %v, want NotFound", err)
		}
	})
}

func TestEvenAnUnsafeReadIsAPrivateCopy(t *testing.T) {
	f := newFixture(t)
	s := f.secret(f.namespace, "a", "color", "red")
	c := f.started(f.local())
	for range 2 {
		f.must(c.Get(f.Context(), client.ObjectKeyFromObject(s), s, client.UnsafeDisableDeepCopy))
		f.must(differ("red", s.Labels["color"]))
		s.Labels["color"] = "blue"
	}
}

func TestListSelects(t *testing.T) {
	onBoth(t, func(f *fixture) {
		other := f.cluster.Namespace(f)
		f.secret(f.namespace, "a", "color", "red", "size", "big")
		f.secret(f.namespace, "b", "color", "red", "size", "small")
		f.secret(f.namespace, "c", "color", "blue", "size", "big")
		f.secret(other, "d", "color", "red", "size", "big")

		c := f.unstarted(ctrlcache.Options{DefaultNamespaces: map[string]ctrlcache.Config{f.namespace: {}, other: {}}})
		f.must(c.IndexField(f.Context(), &corev1.Secret{}, "color", byLabel("color")))
		f.start(c)
		f.must(c.IndexField(f.Context(), &corev1.Secret{}, "size", byLabel("size")))

		here := client.InNamespace(f.namespace)
		f.wantSecrets(c, []string{"a", "b", "c", "d"})
		f.wantSecrets(c, []string{"a", "b", "c"}, here)
		f.wantSecrets(c, []string{"a", "b", "d"}, client.MatchingLabels{"color": "red"})
		f.wantSecrets(c, []string{"a", "c", "d"}, client.MatchingFields{"size": "big"})
		f.wantSecrets(c, []string{"a", "d"}, client.MatchingFields{"color": "red", "size": "big"})
		f.wantSecrets(c, []string{"a"}, here, client.MatchingFields{"color": "red"}, client.MatchingLabels{"size": "big"})
		f.wantSecrets(c, nil, client.MatchingFields{"color": "green"})
		f.wantSecrets(c, []string{"b"}, client.Limit(1), client.MatchingFields{"color": "red", "size": "small"})

		for limit, want := range map[client.Limit]int{1: 1, 3: 3, 9: 4} {
			list := &corev1.SecretList{}
			f.must(differ(want, len(f.names(c, list, limit))))
			err := c.List(f.Context(), list, client.Continue(list.Continue))
			if err == nil || err.Error() != "continue list option is not supported by the cache" {
				f.Errorf("a list that is continued gives %v", err)
			}
		}
	})
}

func TestListRefusesFieldsThatNoIndexAnswers(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.secret(f.namespace, "a", "color", "red")
		c := f.started(f.local())
		f.must(c.IndexField(f.Context(), &corev1.Secret{}, "color", byLabel("color")))
		for selector, want := range map[string]string{
			"":                   "exact",
			"color!=red":         "exact",
			"size=big":           "field:size does not exist",
			"color=red,size=big": "field:size does not exist",
		} {
			f.wantError(c.List(f.Context(), &corev1.SecretList{}, client.MatchingFieldsSelector{Selector: fields.ParseSelectorOrDie(selector)}), want)
		}
	})
}

func TestIndexFollowsChangesAndKeepsItsName(t *testing.T) {
	onBoth(t, func(f *fixture) {
		s := f.secret(f.namespace, "a", "colors", "red.green")
		c := f.started(f.local())
		f.must(c.IndexField(f.Context(), s, "color", func(obj client.Object) []string {
			return strings.Split(obj.GetLabels()["colors"], ".")
		}))
		f.wantError(c.IndexField(f.Context(), s, "color", byLabel("other")), "indexer conflict")
		f.wantSecrets(c, []string{"a"}, client.MatchingFields{"color": "green"})

		f.relabel(s, "colors", "red.blue")
		f.eventuallySecrets(c, []string{"a"}, client.MatchingFields{"color": "blue"})
		f.wantSecrets(c, nil, client.MatchingFields{"color": "green"})
	})
}

func TestIndexersOfAnInformerServeFieldSelectors(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.secret(f.namespace, "a", "color", "red")
		f.secret(f.namespace, "b", "color", "blue")
		c := f.started(f.local())
		f.must(f.informer(c).AddIndexers(toolscache.Indexers{"field:color": func(obj any) ([]string, error) {
			s := obj.(*corev1.Secret)
			return []string{s.Namespace + "/" + s.Labels["color"]}, nil
		}}))
		f.wantSecrets(c, []string{"a"}, client.InNamespace(f.namespace), client.MatchingFields{"color": "red"})
	})
}

func TestClusterScopedKindIgnoresTheNamespacesOfOptionsAndOfGet(t *testing.T) {
	onBoth(t, func(f *fixture) {
		c := f.started(f.local())
		clustertest.Eventually(f, func() error {
			return c.Get(f.Context(), client.ObjectKey{Namespace: "any", Name: f.namespace}, &corev1.Namespace{})
		})
		f.must(differ([]string{"default"}, f.names(c, &corev1.NamespaceList{}, client.MatchingLabels{corev1.LabelMetadataName: "default"})))
		f.must(differ(nil, f.names(c, &corev1.NamespaceList{}, client.InNamespace(f.namespace))))
	})
}

func TestReadBeforeStartFails(t *testing.T) {
	onBoth(t, func(f *fixture) {
		for _, err := range f.read(f.unstarted(f.local()), f.namespace) {
			if _, ok := errors.AsType[*ctrlcache.ErrCacheNotStarted](err); !ok {
				f.Errorf("got %v, want ErrCacheNotStarted", err)
			}
		}
	})
}

func TestReaderCanBeKeptFromStartingInformers(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.secret(f.namespace, "a")
		opts := f.local()
		opts.ReaderFailOnMissingInformer = true
		c := f.started(opts)
		for _, err := range f.read(c, f.namespace) {
			if missing, ok := errors.AsType[*ctrlcache.ErrResourceNotCached](err); !ok || missing.GVK.Kind != "Secret" {
				f.Errorf("got %v, want ErrResourceNotCached for Secrets", err)
			}
		}
		f.informer(c)
		f.must(errors.Join(f.read(c, f.namespace)...))
	})
}

func TestKindThatIsNotServedIsNoMatch(t *testing.T) {
	onBoth(t, func(f *fixture) {
		obj := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "absent.example.com/v1", Kind: "Absent"}}
		if _, err := f.started(f.local()).GetInformer(f.Context(), obj); !meta.IsNoMatchError(err) {
			f.Errorf("got %v, want a NoMatch error", err)
		}
	})
}

func TestObjectThatDoesNotFitFailsOnlyWhatSelectsIt(t *testing.T) {
	f := newFixture(t)
	f.installWidgets()
	bad, good := f.widget("bad", "a"), f.widget("good", "a")
	c := f.started(f.local())
	informer, err := c.GetInformer(f.Context(), good)
	f.must(err)
	events, _ := f.record(informer)
	events.want("initial bad", "initial good")

	setSecret := func(value string) {
		patch := client.RawPatch(types.MergePatchType, []byte(`{"spec": {"secret": `+value+`}}`))
		f.must(f.direct.Patch(f.Context(), widgetMetadata(bad), patch))
	}
	spoil := func() {
		setSecret("7")
		clustertest.Eventually(f, func() error {
			if err := c.Get(f.Context(), client.ObjectKeyFromObject(bad), &Widget{}); client.IgnoreNotFound(err) == nil {
				return errors.New("the read does not fail, or only as NotFound")
			}
			return nil
		})
	}
	spoil()
	f.must(c.Get(f.Context(), client.ObjectKeyFromObject(good), good))
	f.wantError(c.List(f.Context(), &WidgetList{}), f.namespace+"/bad")

	setSecret(`"b"`)
	events.want("add bad")
	spoil()
	f.must(f.direct.Delete(f.Context(), widgetMetadata(bad)))
	events.want("tombstone " + f.namespace + "/bad " + string(bad.UID))
}

// widgetMetadata names w in a form that any answer of the server fits.
func widgetMetadata(w *Widget) client.Object {
	obj := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: w.Name}}
	obj.SetGroupVersionKind(widgetKind())
	return obj
}

// read returns the errors of getting the Secret "a" and of listing Secrets.
func (f *fixture) read(r client.Reader, namespace string) []error {
	return []error{
		r.Get(f.Context(), client.ObjectKey{Namespace: namespace, Name: "a"}, &corev1.Secret{}),
		r.List(f.Context(), &corev1.SecretList{}, client.InNamespace(namespace)),
	}
}

package informer_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"

	"github.com/kubetend/tend/informer"
	"github.com/kubetend/tend/internal/testing/clustertest"
)

func TestMain(m *testing.M) { os.Exit(clustertest.Main(m)) }

// A fixture is a namespace, and a factory for it. It works with Secrets, of which a new namespace has none.
type fixture struct {
	*testing.T
	config    *rest.Config
	client    kubernetes.Interface
	namespace string
	// compact says that the factory's Secrets are to be in the compact cache.
	compact bool
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	t.Parallel()
	return newSerialFixture(t)
}

func newSerialFixture(t *testing.T) *fixture {
	t.Helper()
	cluster := clustertest.Shared(t)
	return &fixture{T: t, config: cluster.Config, client: kubernetes.NewForConfigOrDie(cluster.Config), namespace: cluster.Namespace(t), compact: true}
}

// onBoth holds client-go's own informer to the same claims as ours.
func onBoth(t *testing.T, test func(*fixture)) {
	t.Helper()
	for name, compact := range map[string]bool{"tend": true, "client-go": false} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.compact = compact
			test(f)
		})
	}
}

func (f *fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) want(got any, want string) {
	f.Helper()
	if fmt.Sprint(got) != want {
		f.Fatalf("got %v, want %s", got, want)
	}
}

func (f *fixture) wantError(err error, text string) {
	f.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		f.Fatalf("got %v, want an error with %q", err, text)
	}
}

func (f *fixture) factory(resync time.Duration, o informer.Options, options ...informers.SharedInformerOption) informers.SharedInformerFactory {
	f.Helper()
	factory := informers.NewSharedInformerFactoryWithOptions(f.client, resync, append(options, informers.WithNamespace(f.namespace))...)
	if f.compact {
		f.must(informer.Use(factory, f.config, &corev1.Secret{}, o))
	}
	f.Cleanup(factory.Shutdown)
	return factory
}

func (f *fixture) start(factory informers.SharedInformerFactory) {
	f.Helper()
	factory.StartWithContext(f.Context())
	f.must(factory.WaitForCacheSyncWithContext(f.Context()).AsError())
}

func (f *fixture) create(name, tier string) *corev1.Secret {
	f.Helper()
	s, err := f.client.CoreV1().Secrets(f.namespace).Create(f.Context(), &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"tier": tier}}, StringData: map[string]string{"k": "v"},
	}, metav1.CreateOptions{})
	f.must(err)
	return s
}

// names returns the sorted names of objects, or else the error.
func names[T any](objects []T, err error) string {
	if err != nil {
		return err.Error()
	}
	var all []string
	for _, o := range objects {
		all = append(all, any(o).(metav1.Object).GetName())
	}
	slices.Sort(all)
	return strings.Join(all, " ")
}

// events gets a line for each call of a handler.
type events chan string

func (e events) OnAdd(o any, initial bool) { e <- fmt.Sprint("add ", describe(o), " ", initial) }
func (e events) OnUpdate(old, o any)       { e <- fmt.Sprint("update ", describe(old), " ", describe(o)) }
func (e events) OnDelete(o any)            { e <- fmt.Sprint("delete ", describe(o)) }

func describe(o any) string {
	s := o.(*corev1.Secret)
	return s.Kind + s.Name + "=" + s.Labels["tier"]
}

func (f *fixture) wantEvents(e events, lines ...string) {
	f.Helper()
	for _, line := range lines {
		select {
		case got := <-e:
			f.want(got, line)
		case <-time.After(time.Minute):
			f.Fatalf("no %q", line)
		}
	}
}

func byTier(o any) ([]string, error) {
	return []string{o.(metav1.Object).GetLabels()["tier"], "any"}, nil
}

func TestListersAndIndexersWorkUnchanged(t *testing.T) {
	onBoth(t, func(f *fixture) {
		stored := f.create("a", "web")
		f.create("b", "db")
		factory := f.factory(0, informer.Options{})
		secrets := factory.Core().V1().Secrets()
		f.must(secrets.Informer().AddIndexers(toolscache.Indexers{"tier": byTier}))
		f.wantError(secrets.Informer().AddIndexers(toolscache.Indexers{"tier": byTier}), "indexer conflict")
		f.start(factory)

		got, err := secrets.Lister().Secrets(f.namespace).Get("a")
		f.must(err)
		f.want(got, fmt.Sprint(stored))
		for _, key := range [][2]string{{f.namespace, "c"}, {"elsewhere", "a"}} {
			_, err = secrets.Lister().Secrets(key[0]).Get(key[1])
			f.want(apierrors.IsNotFound(err), "true")
		}
		web := labels.SelectorFromSet(labels.Set{"tier": "web"})
		f.want(names(secrets.Lister().List(labels.Everything())), "a b")
		f.want(names(secrets.Lister().Secrets(f.namespace).List(web)), "a")
		f.want(names(secrets.Lister().Secrets("elsewhere").List(web)), "")
		f.want(names(informer.Select[*corev1.Secret](secrets.Informer(), f.namespace, web)), "a")
		f.want(names(informer.Select[*corev1.Secret](secrets.Informer(), "elsewhere", web)), "")
		f.want(names(informer.Select[*corev1.Secret](secrets.Informer(), "", labels.Nothing())), "")

		indexer := secrets.Informer().GetIndexer()
		f.want(names(indexer.ByIndex("tier", "db")), "b")
		f.want(names(indexer.ByIndex(toolscache.NamespaceIndex, "")), "")
		f.want(names(indexer.Index("tier", stored)), "a b")
		f.want(slices.Sorted(slices.Values(indexer.ListIndexFuncValues("tier"))), "[any db web]")
		f.want(slices.Sorted(slices.Values(indexer.ListKeys())), fmt.Sprintf("[%s/a %[1]s/b]", f.namespace))
		keys, err := indexer.IndexKeys("tier", "web")
		f.must(err)
		f.want(keys, "["+f.namespace+"/a]")
		_, err = indexer.ByIndex("none", "")
		f.wantError(err, "does not exist")
	})
}

func TestHandlersGetEveryChangeAndTheFactorysResync(t *testing.T) {
	onBoth(t, func(f *fixture) {
		a := f.create("a", "web")
		factory := f.factory(time.Second, informer.Options{})
		secrets, changes, resyncs := factory.Core().V1().Secrets().Informer(), make(events, 1000), make(events, 1000)
		handle, err := secrets.AddEventHandlerWithResyncPeriod(changes, 0)
		f.must(err)
		f.start(factory)
		f.wantEvents(changes, "add a=web true")
		<-handle.HasSyncedChecker().Done()

		late, err := secrets.AddEventHandler(resyncs)
		f.must(err)
		f.wantEvents(resyncs, "add a=web true", "update a=web a=web")
		f.must(toolscache.ShutDownEventHandler(secrets, late))

		a.Labels["tier"] = "db"
		_, err = f.client.CoreV1().Secrets(f.namespace).Update(f.Context(), a, metav1.UpdateOptions{})
		f.must(err)
		f.create("b", "web")
		f.must(f.client.CoreV1().Secrets(f.namespace).Delete(f.Context(), "b", metav1.DeleteOptions{}))
		f.wantEvents(changes, "update a=web a=db", "add b=web false", "delete b=web")
		f.wantError(secrets.SetTransform(nil), "already started")
	})
}

func TestHandlerThatPanicsGoesOnAfterAPause(t *testing.T) {
	// The setting is global, so this test is not parallel.
	utilruntime.ReallyCrash = false
	t.Cleanup(func() { utilruntime.ReallyCrash = true })
	f := newSerialFixture(t)
	f.create("a", "web")
	f.create("b", "web")
	factory, calls := f.factory(0, informer.Options{}), make(chan time.Time, 2)
	_, err := factory.Core().V1().Secrets().Informer().AddEventHandlerWithOptions(toolscache.ResourceEventHandlerFuncs{AddFunc: func(any) {
		calls <- time.Now()
		panic("broken")
	}}, toolscache.HandlerOptions{Logger: new(logr.Discard())})
	f.must(err)
	f.start(factory)
	first, second := <-calls, <-calls
	if pause := second.Sub(first); pause < time.Second {
		t.Errorf("the second call came after %v, want a second", pause)
	}
}

func TestFactorysNamespaceSelectorsAndTransformHold(t *testing.T) {
	onBoth(t, func(f *fixture) {
		elsewhere := *f
		elsewhere.namespace = clustertest.Shared(f.T).Namespace(f.T)
		elsewhere.create("other", "web")
		f.create("a", "web")
		f.create("b", "db")
		f.create("c", "web")
		factory := f.factory(0, informer.Options{},
			informers.WithTweakListOptions(func(o *metav1.ListOptions) { o.LabelSelector, o.FieldSelector = "tier=web", "metadata.name!=c" }),
			informers.WithTransform(func(o any) (any, error) {
				o.(*corev1.Secret).Labels["tier"] = "changed"
				return o, nil
			}))
		secrets := factory.Core().V1().Secrets().Informer()
		f.start(factory)
		f.want(names(secrets.GetStore().List(), nil), "a")
		f.want(names(informer.Select[*corev1.Secret](secrets, "", labels.SelectorFromSet(labels.Set{"tier": "changed"}))), "a")
	})
}

func TestKindWithoutNamespacesIsFoundOnlyWithoutOne(t *testing.T) {
	onBoth(t, func(f *fixture) {
		factory := f.factory(0, informer.Options{})
		if f.compact {
			f.must(informer.Use(factory, f.config, &corev1.Namespace{}, informer.Options{}))
		}
		indexer := factory.Core().V1().Namespaces().Informer().GetIndexer()
		f.start(factory)
		for key, want := range map[string]bool{"default": true, "x/default": false, "a/b/c": false} {
			_, exists, err := indexer.GetByKey(key)
			f.want(fmt.Sprint(exists, err), fmt.Sprint(want, nil))
		}
		f.want(names(indexer.ByIndex(toolscache.NamespaceIndex, "x")), "")
		f.want(strings.Contains(names(indexer.ByIndex(toolscache.NamespaceIndex, "")), "kube-system"), "true")
	})
}

func TestKeepDropsTheOtherFields(t *testing.T) {
	f := newFixture(t)
	f.create("a", "web")
	factory := f.factory(0, informer.Options{Keep: []string{"type"}})
	lister := factory.Core().V1().Secrets().Lister().Secrets(f.namespace)
	f.start(factory)
	got, err := lister.Get("a")
	f.must(err)
	f.want(fmt.Sprintf("%s %s %v %v", got.Name, got.Type, got.Data, got.ManagedFields), "a Opaque map[] []")
}

// wrapped hides which namespace its factory is for.
type wrapped struct {
	informers.SharedInformerFactory
}

type unregistered struct{ corev1.Secret }

func TestUseRefusesWhatWouldNotWork(t *testing.T) {
	f := newFixture(t)
	use := func(example informer.Object, o informer.Options) error {
		return informer.Use(informers.NewSharedInformerFactoryWithOptions(f.client, 0, informers.WithNamespace("a")), f.config, example, o)
	}
	f.wantError(use(&corev1.Pod{}, informer.Options{Keep: []string{"spec.node"}}), `spec has no field "node"`)
	f.wantError(use(&corev1.Pod{}, informer.Options{Labels: "a=("}), "label selector")
	f.wantError(use(&corev1.Pod{}, informer.Options{Fields: "spec.nodeName"}), "field selector")
	f.wantError(use(&corev1.Pod{}, informer.Options{Namespace: "b"}), `for the namespace "a"`)
	f.wantError(use(&unregistered{}, informer.Options{Scheme: runtime.NewScheme()}), "Options.Scheme")

	factory := informers.NewSharedInformerFactory(f.client, 0)
	f.wantError(informer.Use(factory, nil, &corev1.Pod{}, informer.Options{}), "no client configuration")
	f.wantError(informer.Use(&wrapped{factory}, f.config, &corev1.Pod{}, informer.Options{}), "cannot be told")
	factory.Core().V1().Pods().Lister()
	f.wantError(informer.Use(factory, f.config, &corev1.Pod{}, informer.Options{}), "has an informer of *v1.Pod already")
}

func TestNewRunsWithoutAFactory(t *testing.T) {
	f := newFixture(t)
	f.create("a", "web")
	example := &unstructured.Unstructured{}
	example.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("Secret"))
	secrets, err := informer.New(f.config, example, informer.Options{Namespace: f.namespace})
	f.must(err)
	f.must(secrets.AddIndexers(toolscache.Indexers{
		toolscache.NamespaceIndex: toolscache.MetaNamespaceIndexFunc,
		"broken":                  func(any) ([]string, error) { return nil, errors.New("no") },
	}))
	_, _, err = secrets.GetStore().GetByKey(f.namespace + "/a")
	f.wantError(err, "not synced")

	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		secrets.RunWithContext(ctx)
	}()
	<-secrets.HasSyncedChecker().Done()
	f.want(secrets.GetStore().List()[0].(*unstructured.Unstructured).GetKind(), "Secret")
	_, err = secrets.GetIndexer().ByIndex("broken", "x")
	f.wantError(err, "fails for "+f.namespace+"/a")
	f.wantError(secrets.GetStore().Add(example), "only from the API server")

	stop()
	<-ended
	_, err = secrets.AddEventHandler(make(events))
	f.wantError(err, "was not added to shared informer because it has stopped already")
}

func TestErrorHandlerHearsOfARefusal(t *testing.T) {
	f := newFixture(t)
	config := rest.CopyConfig(f.config)
	config.Impersonate.UserName = "nobody"
	secrets, err := informer.New(config, &corev1.Secret{}, informer.Options{})
	f.must(err)
	ctx, stop := context.WithCancelCause(t.Context())
	f.must(secrets.SetWatchErrorHandler(func(_ *toolscache.Reflector, err error) { stop(err) }))
	secrets.RunWithContext(ctx)
	f.want(fmt.Sprint(apierrors.IsForbidden(context.Cause(ctx)), secrets.HasSynced()), "true false")
}

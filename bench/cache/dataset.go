package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"

	"github.com/kubetend/tend/bench/cache/internal/contender"
	"github.com/kubetend/tend/bench/cache/internal/workload"
	"github.com/kubetend/tend/bench/internal/sandbox"
)

// A dataset is what a sandbox is loaded with.
type dataset struct {
	name       string
	kind       contender.Kind
	namespaces []string
	objects    []runtime.Object
}

func newDataset[T runtime.Object](name string, kind contender.Kind, g *workload.Generator, objects []T) dataset {
	d := dataset{name: name, kind: kind, namespaces: append([]string{contender.MarkerNamespace}, g.Namespaces()...)}
	for _, o := range objects {
		d.objects = append(d.objects, o)
	}
	return d
}

func secrets(n int) dataset {
	g := workload.New()
	return newDataset("secrets", contender.Secrets, g, g.Secrets(n))
}

func databases(n int) dataset {
	g := workload.New()
	return newDataset("databases", contender.TypedDatabases, g, g.Databases(n))
}

// nothing is for replays, which need a server only for discovery.
func nothing(int) dataset { return dataset{name: "empty"} }

// prepare returns the directory of a stopped sandbox that holds d. Its name has a
// hash of the objects, so that it is reused only for the same ones. A restart comes
// between the load and any measurement, which makes new and reused sandboxes alike.
func (b *bench) prepare(ctx context.Context, d dataset) (string, error) {
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode(d.objects); err != nil {
		return "", err
	}
	dir := filepath.Join(b.data, fmt.Sprintf("%s-%d-%x", d.name, len(d.objects), hash.Sum(nil)[:4]))
	loaded := filepath.Join(dir, "loaded")
	if _, err := os.Stat(loaded); err == nil || len(d.objects) == 0 {
		return dir, nil
	}
	if err := os.RemoveAll(dir); err != nil {
		return "", err
	}
	err := b.step(ctx, "load "+d.name, func(ctx context.Context) error {
		return sandbox.Run(ctx, b.sandbox, dir, sandbox.Bare, func(cluster *rest.Config) error { return d.load(ctx, cluster) })
	})
	if err != nil {
		return "", err
	}
	return dir, os.WriteFile(loaded, nil, 0o600)
}

// settle removes any markers of an interrupted run. Then it syncs once unmeasured,
// so that no contender has to wait for the server to fill its own cache.
func (b *bench) settle(ctx context.Context, cluster *rest.Config, d dataset) error {
	if len(d.objects) == 0 {
		return nil
	}
	core, err := corev1client.NewForConfig(cluster)
	if err != nil {
		return err
	}
	if err := (&markers{core: core}).clear(ctx); err != nil {
		return err
	}
	_, err = b.play(ctx, contender.ClientGo, d.kind, len(d.objects), cluster, func(c *contender.Process) ([]sample, error) {
		c.Do(contender.Sync)
		return nil, nil
	})
	return err
}

func (d dataset) load(ctx context.Context, cluster *rest.Config) error {
	core, err := corev1client.NewForConfig(cluster)
	if err != nil {
		return err
	}
	if err := defineDatabases(ctx, core.RESTClient()); err != nil {
		return err
	}
	for _, name := range d.namespaces {
		if _, err := core.Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{}); err != nil {
			return err
		}
	}
	return inParallel(ctx, len(d.objects), func(ctx context.Context, i int) error { return create(ctx, core, d.objects[i]) })
}

func create(ctx context.Context, core *corev1client.CoreV1Client, object runtime.Object) error {
	switch o := object.(type) {
	case *corev1.Pod:
		if _, err := core.Pods(o.Namespace).Create(ctx, o, metav1.CreateOptions{FieldManager: workload.SpecManager}); err != nil {
			return err
		}
		return writeStatus(ctx, core, o)
	case *corev1.Secret:
		_, err := core.Secrets(o.Namespace).Create(ctx, o, metav1.CreateOptions{})
		return err
	case *workload.Database:
		return sendJSON(ctx, at(core.RESTClient().Post(), workload.DatabaseResource()).Namespace(o.Namespace), o)
	default:
		return fmt.Errorf("cannot create a %T", object)
	}
}

// defineDatabases returns when they are served.
func defineDatabases(ctx context.Context, client rest.Interface) error {
	definitions := apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions")
	if err := sendJSON(ctx, at(client.Post(), definitions), workload.DatabaseCRD()); err != nil {
		return err
	}
	return wait.PollUntilContextCancel(ctx, 100*time.Millisecond, true, func(ctx context.Context) (bool, error) {
		err := at(client.Get(), workload.DatabaseResource()).Do(ctx).Error()
		if apierrors.IsNotFound(err) {
			return false, nil
		}
		return true, err
	})
}

func at(r *rest.Request, resource schema.GroupVersionResource) *rest.Request {
	return r.AbsPath("apis", resource.Group, resource.Version).Resource(resource.Resource)
}

func sendJSON(ctx context.Context, r *rest.Request, object runtime.Object) error {
	body, err := json.Marshal(object)
	if err != nil {
		return err
	}
	return r.SetHeader("Content-Type", runtime.ContentTypeJSON).SetHeader("Accept", runtime.ContentTypeJSON).Body(body).Do(ctx).Error()
}

// writeStatus needs no read first, as a pod's status may be written unconditionally.
func writeStatus(ctx context.Context, core *corev1client.CoreV1Client, generated *corev1.Pod) error {
	pod := *generated
	pod.UID = "" // The server has chosen its own.
	_, err := core.Pods(pod.Namespace).UpdateStatus(ctx, &pod, metav1.UpdateOptions{FieldManager: workload.StatusManager})
	return err
}

// inParallel makes n writes, enough of them at once to keep the server busy.
func inParallel(ctx context.Context, n int, write func(ctx context.Context, i int) error) error {
	group, writing := errgroup.WithContext(ctx)
	group.SetLimit(16)
	for i := 0; i < n && writing.Err() == nil; i++ {
		group.Go(func() error { return write(writing, i) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}

package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/bench/internal/sandbox"
	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/kube"
)

// perNamespace spreads the parents out, as tenants would.
const perNamespace = 100

func websites() schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: "example.com", Version: "v1", Resource: "websites"}
}

// A cluster is a sandbox as the benchmark sees it, through client-go.
type cluster struct {
	typed    kubernetes.Interface
	dynamic  dynamic.Interface
	metadata metadata.Interface
}

func newCluster(config *rest.Config) (cluster, error) {
	typed, typedErr := kubernetes.NewForConfig(config)
	untyped, untypedErr := dynamic.NewForConfig(config)
	meta, metaErr := metadata.NewForConfig(config)
	return cluster{typed, untyped, meta}, errors.Join(typedErr, untypedErr, metaErr)
}

// load makes a sandbox on dir that has the CRD and the parents.
func (b *bench) load(ctx context.Context, dir string, parents int) error {
	return sandbox.Run(ctx, b.sandbox, dir, sandbox.Bare, func(config *rest.Config) error {
		if err := b.installCRD(ctx, config); err != nil {
			return err
		}
		c, err := newCluster(config)
		if err != nil {
			return err
		}
		return inBatches(ctx, parents, c.createParents)
	})
}

// inBatches calls create side by side for the ranges of so many objects that each go in one namespace.
func inBatches(ctx context.Context, total int, create func(ctx context.Context, from, to int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(16)
	for first := 0; first < total; first += perNamespace {
		group.Go(func() error { return create(ctx, first, min(first+perNamespace, total)) })
	}
	return group.Wait()
}

func (b *bench) installCRD(ctx context.Context, config *rest.Config) error {
	printed, err := exec.CommandContext(ctx, b.tend, "crd").Output()
	if err != nil {
		return fmt.Errorf("%s crd: %w", b.tend, err)
	}
	var definition apiextensionsv1.CustomResourceDefinition
	if err := yaml.Unmarshal(printed, &definition); err != nil {
		return err
	}
	client, err := kube.Connect(config, kube.Options{})
	if err != nil {
		return err
	}
	return crd.Install(ctx, client, &definition)
}

func (c cluster) createParents(ctx context.Context, from, to int) error {
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "tenant-" + strconv.Itoa(from)}}
	if _, err := c.typed.CoreV1().Namespaces().Create(ctx, namespace, metav1.CreateOptions{}); err != nil {
		return err
	}
	for i := from; i < to; i++ {
		var site unstructured.Unstructured
		const form = `{"apiVersion": "example.com/v1", "kind": "Website", "metadata": {"name": "site-%d"}, "spec": {"image": "site-%[1]d:1.%d", "replicas": 2}}`
		if err := site.UnmarshalJSON(fmt.Appendf(nil, form, i, i%30)); err != nil {
			return err
		}
		if _, err := c.dynamic.Resource(websites()).Namespace(namespace.Name).Create(ctx, &site, metav1.CreateOptions{}); err != nil {
			return err
		}
	}
	return nil
}

// watchStatuses returns a channel that gets nil once so many parents have been given
// their observedGeneration, which both contenders write after the children.
func (c cluster) watchStatuses(ctx context.Context, parents int) (<-chan error, error) {
	list, err := c.dynamic.Resource(websites()).List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return nil, err
	}
	stream, err := c.dynamic.Resource(websites()).Watch(ctx, metav1.ListOptions{ResourceVersion: list.GetResourceVersion()})
	if err != nil {
		return nil, err
	}
	done := make(chan error, 1)
	go func() {
		defer stream.Stop()
		observed := map[string]bool{}
		for event := range stream.ResultChan() {
			site, ok := event.Object.(*unstructured.Unstructured)
			if !ok {
				break
			}
			if generation, _, _ := unstructured.NestedInt64(site.Object, "status", "observedGeneration"); generation == site.GetGeneration() {
				observed[site.GetName()] = true
			}
			if len(observed) == parents {
				done <- nil
				return
			}
		}
		done <- fmt.Errorf("the watch has ended with %d of %d parents done", len(observed), parents)
	}()
	return done, nil
}

func (c cluster) checkChildren(ctx context.Context, parents int) error {
	for _, resource := range []schema.GroupVersionResource{
		appsv1.SchemeGroupVersion.WithResource("deployments"), corev1.SchemeGroupVersion.WithResource("services"),
	} {
		list, err := c.metadata.Resource(resource).List(ctx, metav1.ListOptions{LabelSelector: "example.com/website"})
		if err != nil {
			return err
		}
		if len(list.Items) != parents {
			return fmt.Errorf("there are %d %s for %d parents", len(list.Items), resource.Resource, parents)
		}
	}
	return nil
}

// countWrites asks the server, so that no proxy is in the contenders' way.
func (c cluster) countWrites(ctx context.Context) (float64, error) {
	metrics, err := c.typed.Discovery().RESTClient().Get().AbsPath("/metrics").DoRaw(ctx)
	if err != nil {
		return 0, err
	}
	return writesIn(string(metrics))
}

// writeCounter leaves out Leases and Events, and so the election.
var writeCounter = regexp.MustCompile(
	`^apiserver_request_total\{.*resource="(?:websites|deployments|services|customresourcedefinitions)".*verb="(?:APPLY|PATCH|POST|PUT|DELETE)".*\} (\S+)`)

func writesIn(metrics string) (float64, error) {
	total := 0.0
	for line := range strings.Lines(metrics) {
		if match := writeCounter.FindStringSubmatch(line); match != nil {
			n, err := strconv.ParseFloat(match[1], 64)
			if err != nil {
				return 0, err
			}
			total += n
		}
	}
	return total, nil
}

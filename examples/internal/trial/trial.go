// Package trial runs an example operator on a sandbox, for its tests.
package trial

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"sync"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/manifest"
	"github.com/kubetend/tend/operator"
)

// A Sandbox is a cluster with sample.yaml, and an operator that has only the rights
// which it prints.
type Sandbox struct {
	*clustertest.Cluster
	T     *testing.T
	Admin *kube.Client
	// Stop ends the operator, and returns its log.
	Stop func() string
}

// Run starts a sandbox and the operator, and applies the sample.yaml of the working
// directory. Both end with the test.
func Run(t *testing.T, runners ...operator.Runner) *Sandbox {
	s := &Sandbox{Cluster: clustertest.Start(t, clustertest.Options{}), T: t}
	s.Admin = s.connect(s.Config)
	config := operator.Config{Name: "example", Namespace: "default"}
	objects, err := operator.Manifests(config, runners...)
	s.Must(err)
	var (
		rbac apply.Input
		crds []string
	)
	for _, object := range objects {
		if _, isCRD := object.(*apiextensionsv1.CustomResourceDefinition); isCRD {
			crds = append(crds, object.GetName())
			continue
		}
		data, err := json.Marshal(object)
		s.Must(err)
		rbac.Objects = append(rbac.Objects, apply.Object{JSON: data})
	}
	s.apply("rbac", rbac)

	account := rest.CopyConfig(s.Config)
	account.Impersonate.UserName = "system:serviceaccount:default:example"
	s.awaitRights(account, crds[0])
	config.Client = s.connect(account)
	s.run(config, runners)

	s.Must(crd.Wait(t.Context(), s.Admin, crds...))
	s.Apply("sample")
	return s
}

// Apply applies NAME.yaml of the working directory, as a set of that name.
func (s *Sandbox) Apply(name string) {
	files, err := manifest.Read(s.T.Context(), []string{name + ".yaml"}, manifest.Options{})
	s.Must(err)
	s.apply(name, files.Input())
}

// awaitRights waits for the authorizer, which learns of the Role and the ClusterRole a moment late.
func (s *Sandbox) awaitRights(account *rest.Config, crd string) {
	ctx, typed := s.T.Context(), kubernetes.NewForConfigOrDie(account)
	clustertest.Eventually(s.T, func() error {
		err := typed.RESTClient().Get().AbsPath("/apis/apiextensions.k8s.io/v1/customresourcedefinitions", crd).Do(ctx).Error()
		if !apierrors.IsForbidden(err) {
			_, err = typed.CoordinationV1().Leases("default").List(ctx, metav1.ListOptions{FieldSelector: "metadata.name=example"})
		}
		return err
	})
}

func (s *Sandbox) run(config operator.Config, runners []operator.Runner) {
	var log strings.Builder
	config.Log = slog.New(slog.NewTextHandler(io.MultiWriter(&log, s.T.Output()), nil))
	ctx, cancel := context.WithCancel(s.T.Context())
	done := make(chan error)
	go func() { done <- operator.Run(ctx, config, runners...) }()
	s.Stop = sync.OnceValue(func() string {
		cancel()
		if err := <-done; err != nil {
			s.T.Errorf("the operator failed: %v", err)
		}
		return log.String()
	})
	s.T.Cleanup(func() {
		if strings.Contains(s.Stop(), "is forbidden: User") {
			s.T.Error("the operator lacked a right")
		}
	})
}

// Must ends the test if there is an error.
func (s *Sandbox) Must(err error) {
	s.T.Helper()
	if err != nil {
		s.T.Fatal(err)
	}
}

func (s *Sandbox) connect(config *rest.Config) *kube.Client {
	client, err := kube.Connect(config, kube.Options{})
	s.Must(err)
	return client
}

func (s *Sandbox) apply(set string, in apply.Input) {
	result, err := apply.Apply(s.T.Context(), s.Admin, apply.Set{Name: set}, in, apply.Options{})
	if err != nil || !result.OK() {
		s.T.Fatalf("apply %s: %v: %+v", set, err, result)
	}
}

// StartPods does a kubelet's part for the pods that there are.
func (s *Sandbox) StartPods(namespace string) {
	const running = `{"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}}`
	pods := s.Typed.CoreV1().Pods(namespace)
	pending, err := pods.List(s.T.Context(), metav1.ListOptions{FieldSelector: "status.phase=Pending"})
	s.Must(err)
	for _, pod := range pending.Items {
		_, err := pods.Patch(s.T.Context(), pod.Name, types.MergePatchType, []byte(running), metav1.PatchOptions{}, "status")
		if !apierrors.IsNotFound(err) {
			s.Must(err)
		}
	}
}

// Ready returns nil if a parent's Ready condition is current, and has a reason.
func (s *Sandbox) Ready(ref kube.Ref, reason string) error {
	object, err := kube.Get[*unstructured.Unstructured](s.T.Context(), s.Admin, ref)
	if err != nil {
		return err
	}
	var parent struct {
		Status struct {
			Conditions []metav1.Condition `json:"conditions"`
		} `json:"status"`
	}
	s.Must(runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &parent))
	if c := meta.FindStatusCondition(parent.Status.Conditions, "Ready"); c == nil || c.Reason != reason || c.ObservedGeneration != object.GetGeneration() {
		return fmt.Errorf("%s has the condition %v, want the reason %s", ref.Name, c, reason)
	}
	return nil
}

// Await returns an object once it is as wanted.
func Await[T kube.Object](s *Sandbox, ref kube.Ref, wanted func(T) bool) (object T) {
	s.T.Helper()
	clustertest.Eventually(s.T, func() (err error) {
		if object, err = kube.Get[T](s.T.Context(), s.Admin, ref); err == nil && !wanted(object) {
			err = fmt.Errorf("not as wanted: %+v", object)
		}
		return err
	})
	return object
}

// Update changes an object as the admin.
func Update[T kube.Object](s *Sandbox, ref kube.Ref, change func(T)) {
	s.T.Helper()
	_, err := kube.Update(s.T.Context(), s.Admin, ref, func(object T) error { change(object); return nil })
	s.Must(err)
}

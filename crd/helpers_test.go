package crd_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/kube"
)

func TestMain(m *testing.M) { os.Exit(clustertest.Main(m)) }

func parse(f *settest.Fixture, document string) *apiextensionsv1.CustomResourceDefinition {
	f.T.Helper()
	var definition apiextensionsv1.CustomResourceDefinition
	f.Check(yaml.UnmarshalStrict([]byte(f.Expand(document)), &definition))
	return &definition
}

func widgets(f *settest.Fixture, versions ...string) *apiextensionsv1.CustomResourceDefinition {
	return parse(f, settest.WidgetCRD(versions...))
}

func gadgets(f *settest.Fixture) *apiextensionsv1.CustomResourceDefinition {
	return parse(f, strings.NewReplacer("widget", "gadget", "Widget", "Gadget").Replace(settest.WidgetCRD()))
}

// wantUsable lists a resource, once and without discovery.
func wantUsable(f *settest.Fixture, version, plural string) {
	f.T.Helper()
	path := f.Expand("/apis/$NS.example.com/" + version + "/" + plural)
	f.Check(f.Cluster.Typed.Discovery().RESTClient().Get().AbsPath(path).Do(f.T.Context()).Error())
}

func wantNoWrites(f *settest.Fixture) {
	f.T.Helper()
	if writes := f.Writes(); len(writes) > 0 {
		f.T.Errorf("writes: %v", writes)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(err.Error(), part) }) {
		t.Fatalf("got %v, want an error with %q", err, parts)
	}
}

// Site is a kind with any spec.
type Site[S any] struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitzero"`
	Spec              S `json:"spec" doc:"Anything."`
}

func (s *Site[S]) DeepCopyObject() runtime.Object { return s }

// sites returns the CRD of the kind Site in the fixture's own group.
func sites[S any](f *settest.Fixture, o crd.Options) *apiextensionsv1.CustomResourceDefinition {
	f.T.Helper()
	o.Scheme = runtime.NewScheme()
	o.Scheme.AddKnownTypeWithName(schema.GroupVersionKind{Group: f.Expand("$NS.example.com"), Version: "v1", Kind: "Site"}, &Site[S]{})
	definition, err := crd.For[*Site[S]](o)
	f.Check(err)
	return definition
}

const (
	sitesCRD = "CustomResourceDefinition.apiextensions.k8s.io/sites.$NS.example.com"
	// specFields points into sitesCRD.
	specFields = "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/"
)

func siteClient(f *settest.Fixture) dynamic.ResourceInterface {
	return f.Cluster.Dynamic.Resource(schema.GroupVersionResource{Group: f.Expand("$NS.example.com"), Version: "v1", Resource: "sites"}).Namespace(f.Set.Namespace)
}

// createSite takes the fields of an object, less its header, in flow style.
func createSite(f *settest.Fixture, name, body string) (*unstructured.Unstructured, error) {
	f.T.Helper()
	var object unstructured.Unstructured
	f.Check(yaml.Unmarshal(fmt.Appendf(nil, "{apiVersion: %s.example.com/v1, kind: Site, metadata: {name: %s}, %s}", f.Set.Namespace, name, body), &object))
	return siteClient(f).Create(f.T.Context(), &object, metav1.CreateOptions{FieldValidation: metav1.FieldValidationStrict})
}

func toYAML(f *settest.Fixture, value any) string {
	f.T.Helper()
	data, err := yaml.Marshal(value)
	f.Check(err)
	return string(data)
}

// limitedTo returns a client that has only these rights, on the CRD of sites alone.
func limitedTo(f *settest.Fixture, verbs ...string) *kube.Client {
	f.T.Helper()
	role := &rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{GenerateName: "installer-"}, Rules: []rbacv1.PolicyRule{{
		APIGroups:     []string{apiextensionsv1.GroupName},
		Resources:     []string{"customresourcedefinitions"},
		ResourceNames: []string{f.Expand("sites.$NS.example.com")},
		Verbs:         verbs,
	}}}
	role, err := f.Cluster.Typed.RbacV1().ClusterRoles().Create(f.T.Context(), role, metav1.CreateOptions{})
	f.Check(err)
	return f.Connect(f.Cluster.User(f.T, "", role.Name))
}

// Two releases of one program.
type (
	older struct {
		Image string `json:"image"`
	}
	newer struct {
		Image string `json:"image"`
		Size  int    `json:"size"`
	}
)

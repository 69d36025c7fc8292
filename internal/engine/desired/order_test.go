package desired

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// servesAll is a catalog in which every kind exists.
type servesAll struct{}

func (servesAll) Resource(kind schema.GroupVersionKind) (object.Resource, error) {
	return object.Resource{Kind: kind.Kind, Namespaced: quirks.StageOf(kind.GroupKind()) != quirks.StageContainers}, nil
}

// wavesOf returns the names of the documents, wave by wave.
func wavesOf(t *testing.T, texts ...string) string {
	t.Helper()
	var documents []changeset.Document
	for _, text := range texts {
		data, err := yaml.YAMLToJSON([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		documents = append(documents, changeset.Document{JSON: data})
	}
	d := Resolve(object.Set{Name: "shop", Namespace: "shop"}, documents, new(Parser).Parse(documents), servesAll{})
	var waves []string
	for _, wave := range collections.Runs(d.Objects, func(t *Object) int { return t.Wave }) {
		var names []string
		for _, o := range wave {
			if o.Fault != nil {
				t.Errorf("%s: %v", o.Key, o.Fault)
			}
			names = append(names, o.name)
		}
		waves = append(waves, strings.Join(names, " "))
	}
	return strings.Join(waves, " | ")
}

func TestIndependentObjectsShareAWaveAndGatesComeLast(t *testing.T) {
	got := wavesOf(t,
		"{apiVersion: v1, kind: ConfigMap, metadata: {name: gated, annotations: {kubetend.io/after: APIService/api}}}",
		"{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: api}}",
		"{apiVersion: v1, kind: ConfigMap, metadata: {name: late, annotations: {kubetend.io/after: Deployment/web}}}",
		"{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}}",
		"{apiVersion: v1, kind: Secret, metadata: {name: token, annotations: {kubernetes.io/service-account.name: account}}}",
		"{apiVersion: v1, kind: ServiceAccount, metadata: {name: account}}",
		"{apiVersion: v1, kind: Service, metadata: {name: service}}",
		"{apiVersion: v1, kind: Namespace, metadata: {name: shop}}",
	)
	if want := "shop | account service | token | web | late | api | gated"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHooksDoNotMoveWorkloadsPastCustomResources(t *testing.T) {
	got := wavesOf(t,
		"{apiVersion: example.com/v1, kind: Database, metadata: {name: db}}",
		"{apiVersion: apps/v1, kind: Deployment, metadata: {name: operator}}",
		"{apiVersion: batch/v1, kind: Job, metadata: {name: second, annotations: {helm.sh/hook: pre-upgrade, kubetend.io/after: Job/first}}}",
		"{apiVersion: batch/v1, kind: Job, metadata: {name: first, annotations: {helm.sh/hook: pre-upgrade}}}",
	)
	if want := "operator first | second | db"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

package crd_test

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// A generated is a type whose constraints are all in comments.
type generated struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec struct {
		// +kubebuilder:validation:Minimum=1
		Size int `json:"size"`
	} `json:"spec"`
}

func (g *generated) DeepCopyObject() runtime.Object { return g }

const generatedYAML = `---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.9.2
  creationTimestamp: null
  name: sites.$NS.example.com
spec:
  group: $NS.example.com
  names: {kind: Site, listKind: SiteList, plural: sites, singular: site}
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          spec:
            properties:
              size: {minimum: 1, type: integer}
            type: object
        type: object
    served: true
    storage: true
status:
  acceptedNames: {kind: "", plural: ""}
  conditions: []
  storedVersions: []
`

func generatedOptions(namespace, manifest string) crd.Options {
	o := crd.Options{Scheme: runtime.NewScheme(), Manifest: []byte(strings.ReplaceAll(manifest, "$NS", namespace))}
	o.Scheme.AddKnownTypeWithName(schema.GroupVersionKind{Group: namespace + ".example.com", Version: "v1", Kind: "Site"}, &generated{})
	return o
}

func TestAManifestIsReadAsPeopleSaveIt(t *testing.T) {
	other := strings.NewReplacer("Site", "Shop", "site", "shop").Replace(generatedYAML)
	listed := "apiVersion: v1\nkind: List\nitems:\n- " + strings.ReplaceAll(strings.TrimPrefix(generatedYAML, "---\n"), "\n", "\n  ")
	saved := strings.Replace(generatedYAML, "  creationTimestamp: null\n", "    kubectl.kubernetes.io/last-applied-configuration: '{}'\n  resourceVersion: '7'\n", 1)
	for name, c := range map[string]struct{ manifest, fault string }{
		"as generated":         {manifest: generatedYAML},
		"with CRLF":            {manifest: strings.ReplaceAll(generatedYAML, "\n", "\r\n")},
		"among others":         {manifest: "# License\n" + other + generatedYAML + "---\n{apiVersion: v1, kind: Namespace}\n---\n"},
		"in a list":            {manifest: listed},
		"saved from a cluster": {manifest: saved},
		"empty":                {"", "has 0 CRDs of Site.a.example.com"},
		"of another kind":      {other, `among ["shops.a.example.com"]`},
		"twice":                {generatedYAML + generatedYAML, "has 2 CRDs"},
		"of another version":   {strings.Replace(generatedYAML, "name: v1", "name: v2", 1), "does not serve version v1"},
		"in v1beta1":           {strings.Replace(generatedYAML, "k8s.io/v1", "k8s.io/v1beta1", 1), "generate it again as apiextensions.k8s.io/v1"},
		"misspelt":             {strings.Replace(generatedYAML, "minimum", "least", 1), `unknown field "least"`},
		"broken":               {generatedYAML + "---\n{a", "document 2"},
	} {
		t.Run(name, func(t *testing.T) {
			d, err := crd.For[*generated](generatedOptions("a", c.manifest))
			switch {
			case c.fault != "":
				wantError(t, err, c.fault)
			case err != nil:
				t.Fatal(err)
			case d.Name != "sites.a.example.com" || len(d.Annotations) != 1 || d.ResourceVersion != "":
				t.Errorf("got %+v", d.ObjectMeta)
			}
		})
	}
	o := generatedOptions("a", generatedYAML)
	o.ShortNames = []string{"st"}
	_, err := crd.For[*generated](o)
	wantError(t, err, "leave out", "ShortNames")
}

func TestAGeneratedTypeWithoutAManifestOrATagIsRefused(t *testing.T) {
	_, err := crd.For[*generated](crd.Options{Scheme: generatedOptions("a", "").Scheme})
	wantError(t, err, "+kubebuilder markers", "crd.Options.Manifest")
}

func TestAManifestIsInstalledWithItsBoundsAndTheUpgradeChecks(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	install := func(manifest string, takeOver bool) error {
		o := generatedOptions(f.Set.Namespace, manifest)
		o.TakeOver = takeOver
		d, err := crd.For[*generated](o)
		f.Check(err)
		return crd.Install(t.Context(), f.Client, d)
	}
	const size = "size: {minimum: 1, type: integer}"
	unbounded, _, _ := strings.Cut(strings.Replace(generatedYAML, "minimum: 1, ", "", 1), "status:")
	f.ServerApply("kubectl", unbounded)
	f.Check(install(generatedYAML, false))
	wantNoWrites(f)

	wider := strings.Replace(generatedYAML, size, size+"\n              image: {type: string}", 1)
	wantError(t, install(wider, false), "installed by kubectl", "spec.image is missing", "TakeOver")
	wantError(t, install(strings.Replace(wider, size, "size: {type: string}", 1), true), "spec.size changes from integer to string")
	f.Check(install(wider, true))
	f.Proxy.Reset()
	f.Check(install(wider, true))
	wantNoWrites(f)
	clustertest.Eventually(t, func() error {
		_, err := createSite(f, "new", "spec: {size: 1, image: a}")
		return err
	})
	_, err := createSite(f, "small", "spec: {size: 0}")
	wantError(t, err, "spec.size")
}

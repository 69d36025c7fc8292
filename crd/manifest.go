package crd

// CRDs that a generator has written.

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/crdmark"
)

var errUntagged = errors.New("it is a generated type without any of tend's tags, and its +kubebuilder markers cannot be seen, so the server would accept anything; " +
	`give controller-gen's YAML in crd.Options.Manifest or, if it has no markers, put a tag such as doc:"…" on a field`)

// fromManifest returns the CRD of a kind in [Options.Manifest].
func fromManifest(kind schema.GroupVersionKind, o Options) (*apiextensionsv1.CustomResourceDefinition, error) {
	if o.Plural != "" || len(o.ShortNames)+len(o.Categories) > 0 || o.ClusterScoped || o.Scale != nil {
		return nil, errors.New("the Manifest gives the names, the scope and the subresources; leave out Plural, ShortNames, Categories, ClusterScoped and Scale")
	}
	all, err := readDefinitions(o.Manifest)
	if err != nil {
		return nil, fmt.Errorf("the Manifest: %w", err)
	}
	var names []string
	all = slices.DeleteFunc(all, func(d *apiextensionsv1.CustomResourceDefinition) bool {
		names = append(names, d.Name)
		return d.Spec.Group != kind.Group || d.Spec.Names.Kind != kind.Kind
	})
	if len(all) != 1 {
		return nil, fmt.Errorf("the Manifest has %d CRDs of %s among %q; want one", len(all), kind.GroupKind(), names)
	}
	found := all[0]
	if v := findVersion(&found.Spec, kind.Version); v == nil || !v.Served {
		return nil, fmt.Errorf("the Manifest does not serve version %s; generate it again", kind.Version)
	}
	// One that was saved from a cluster says who installed it there.
	maps.DeleteFunc(found.Annotations, func(key, _ string) bool {
		return key == corev1.LastAppliedConfigAnnotation || key == crdmark.Installed || key == crdmark.Migrated || strings.HasPrefix(key, "meta.helm.sh/")
	})
	return &apiextensionsv1.CustomResourceDefinition{
		TypeMeta:   typeMeta(),
		ObjectMeta: metav1.ObjectMeta{Name: found.Name, Labels: found.Labels, Annotations: found.Annotations},
		Spec:       found.Spec,
	}, nil
}

// readDefinitions returns the CRDs among YAML or JSON documents.
func readDefinitions(text []byte) (all []*apiextensionsv1.CustomResourceDefinition, _ error) {
	reader := utilyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(text)))
	for n := 1; ; n++ {
		document, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return all, nil
		} else if err == nil {
			all, err = appendDefinitions(all, document)
		}
		if err != nil {
			return nil, fmt.Errorf("document %d: %w", n, err)
		}
	}
}

func appendDefinitions(all []*apiextensionsv1.CustomResourceDefinition, document []byte) ([]*apiextensionsv1.CustomResourceDefinition, error) {
	var head struct {
		metav1.TypeMeta `json:",inline"`
		Items           []runtime.RawExtension `json:"items"`
	}
	err := yaml.Unmarshal(document, &head)
	switch {
	case err != nil:
		return nil, err
	case head.TypeMeta == typeMeta():
		// Strictly, as a misspelt bound would otherwise be dropped in silence.
		d := &apiextensionsv1.CustomResourceDefinition{}
		return append(all, d), yaml.UnmarshalStrict(document, d)
	case head.Kind == typeMeta().Kind:
		return nil, fmt.Errorf("its apiVersion is %q; generate it again as %s", head.APIVersion, typeMeta().APIVersion)
	}
	for _, item := range head.Items {
		if all, err = appendDefinitions(all, item.Raw); err != nil {
			return nil, err
		}
	}
	return all, nil
}

package crd

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/crdmark"
)

// A form is what one program declares of a CRD.
type form struct {
	metav1.TypeMeta `json:",inline"`
	Metadata        metav1.ObjectMeta                            `json:"metadata"`
	Spec            apiextensionsv1.CustomResourceDefinitionSpec `json:"spec"`

	digest   string
	revision uint64
}

func formOf(given *apiextensionsv1.CustomResourceDefinition) (*form, error) {
	given = given.DeepCopy()
	delete(given.Annotations, annotationInstalled)
	f := &form{
		TypeMeta: typeMeta(),
		Metadata: metav1.ObjectMeta{Name: given.Name, Labels: given.Labels, Annotations: given.Annotations},
		Spec:     given.Spec,
	}
	digested := *f
	if crdmark.IsConverted(&f.Metadata) {
		digested.Spec.Conversion = nil
	}
	data, err := json.Marshal(digested)
	if err != nil {
		return nil, fmt.Errorf("encode it: %w", err)
	}
	sum := sha256.Sum256(data)
	f.digest = hex.EncodeToString(sum[:8])
	f.revision, err = revision(&f.Metadata)
	return f, err
}

// patch returns an apply patch that succeeds only while the CRD is as live, or is
// absent if live is nil.
func (f *form) patch(live *apiextensionsv1.CustomResourceDefinition) ([]byte, error) {
	p := form{TypeMeta: f.TypeMeta, Metadata: *f.Metadata.DeepCopy(), Spec: *f.Spec.DeepCopy()}
	if live == nil {
		// No object has version 1, so the apply can only create.
		live = &apiextensionsv1.CustomResourceDefinition{ObjectMeta: metav1.ObjectMeta{ResourceVersion: "1"}}
	}
	p.Metadata.ResourceVersion = live.ResourceVersion
	metav1.SetMetaDataAnnotation(&p.Metadata, annotationInstalled, withLatest(history(&live.ObjectMeta), f.digest))

	// A client may write in a version that is served again.
	if migrated := crdmark.List(&live.ObjectMeta, crdmark.Migrated); len(migrated) > 0 {
		p.Metadata.Annotations[crdmark.Migrated] = strings.Join(slices.DeleteFunc(migrated, func(name string) bool {
			v := findVersion(&p.Spec, name)
			return v == nil || v.Served
		}), ",")
	}

	injected := !crdmark.IsConverted(&p.Metadata) && len(othersAt(live, "spec", "conversion", "webhook", "clientConfig", "caBundle")) > 0
	if c := p.Spec.Conversion; injected && c != nil && c.Webhook != nil && c.Webhook.ClientConfig != nil {
		c.Webhook.ClientConfig.CABundle = nil
	}
	return json.Marshal(p)
}

// missingIn returns what a program of this form would miss in a CRD.
func (f *form) missingIn(live *apiextensionsv1.CustomResourceDefinition) []string {
	return lacks(&live.Spec, &f.Spec, crdmark.List(&f.Metadata, crdmark.Optional)...)
}

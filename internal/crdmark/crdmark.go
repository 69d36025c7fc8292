// Package crdmark has the marks on a CRD that both its installer and an operator's
// webhooks go by. They stay in clusters, and programs of any age must agree on them.
package crdmark

import (
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Manager is the field manager of every write to a CRD.
const Manager = "tend"

// These annotations are not under kubetend.io/, where tend apply would refuse them in a
// printed CRD.
const (
	// Installed holds digests of the forms that were installed, the latest first.
	Installed = "crd.kubetend.io/installed"
	// AllowBreaking lists the places at which an update may do harm.
	AllowBreaking = "crd.kubetend.io/allow-breaking"
	// Optional lists the fields that a CRD from elsewhere may lack.
	Optional = "crd.kubetend.io/optional"
	// Converted is "true" if an operator serves the conversion. The address and the CA
	// of the webhook are then the operator's to change, and no part of the CRD's form.
	Converted = "crd.kubetend.io/converted"
	// Migrated lists the versions that are not served, and that no object is stored
	// in or names in its managedFields.
	Migrated = "crd.kubetend.io/migrated"
)

// List returns the items of an annotation that has commas between them.
func List(meta *metav1.ObjectMeta, key string) []string {
	return strings.FieldsFunc(meta.Annotations[key], func(r rune) bool { return r == ',' || r == ' ' })
}

// Add appends items to such an annotation.
func Add(meta *metav1.ObjectMeta, key string, items ...string) {
	if len(items) > 0 {
		metav1.SetMetaDataAnnotation(meta, key, strings.Join(append(List(meta, key), items...), ","))
	}
}

// IsConverted reports whether an operator serves the conversion of a CRD.
func IsConverted(meta *metav1.ObjectMeta) bool { return meta.Annotations[Converted] == "true" }

// Webhook returns the conversion webhook of a CRD, or nil.
func Webhook(s *apiextensionsv1.CustomResourceDefinitionSpec) *apiextensionsv1.WebhookConversion {
	if s.Conversion == nil || s.Conversion.Strategy != apiextensionsv1.WebhookConverter {
		return nil
	}
	return s.Conversion.Webhook
}

// StorageVersion returns the version in which objects are written.
func StorageVersion(s *apiextensionsv1.CustomResourceDefinitionSpec) string {
	for _, v := range s.Versions {
		if v.Storage {
			return v.Name
		}
	}
	return ""
}

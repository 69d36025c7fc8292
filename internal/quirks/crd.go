package quirks

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// A Definition is what a CRD says of its kind.
type Definition struct {
	Kind       schema.GroupKind
	plural     string
	namespaced bool
	// Served has the names of the versions that are served.
	Served []string
}

// DefinitionOf reads a CRD. It returns nil for one whose names the server will refuse.
func DefinitionOf(crd fields.Tree) *Definition {
	d := &Definition{
		Kind:       DefinedKind(crd),
		plural:     fields.String(crd, "spec", "names", "plural"),
		namespaced: fields.String(crd, "spec", "scope") == "Namespaced",
	}
	for _, version := range fields.Maps(crd, "spec", "versions") {
		if version["served"] == true {
			d.Served = append(d.Served, fields.String(version, "name"))
		}
	}
	names := strings.Join(append([]string{strings.ToLower(d.Kind.Kind), d.plural, d.Kind.Group}, d.Served...), ".")
	if !strings.Contains(d.Kind.Group, ".") || len(validation.IsDNS1123Subdomain(names)) > 0 {
		return nil
	}
	return d
}

// DefinedKind returns the kind that a CRD defines.
func DefinedKind(crd fields.Tree) schema.GroupKind {
	return schema.GroupKind{Group: fields.String(crd, "spec", "group"), Kind: fields.String(crd, "spec", "names", "kind")}
}

// Resource returns the resource in one version, and with it an error if the CRD does not
// serve that version.
func (d *Definition) Resource(version string) (object.Resource, error) {
	r := object.Resource{
		GroupVersionResource: schema.GroupVersionResource{Group: d.Kind.Group, Version: version, Resource: d.plural},
		Kind:                 d.Kind.Kind,
		Namespaced:           d.namespaced,
	}
	if !slices.Contains(d.Served, version) {
		return r, changeset.FieldErrorf([]string{"apiVersion"}, "its CRD does not serve version %s, only %q", version, d.Served)
	}
	return r, nil
}

// APIVersionsOf returns what an object adds to discovery if it is a CRD: group/version and
// group/version/Kind, for each version that is served.
func APIVersionsOf(obj fields.Tree) (apis []string) {
	if obj["kind"] != object.CRDs().Kind {
		return nil
	}
	if d := DefinitionOf(obj); d != nil {
		for _, version := range d.Served {
			apis = append(apis, d.Kind.Group+"/"+version, d.Kind.Group+"/"+version+"/"+d.Kind.Kind)
		}
	}
	return apis
}

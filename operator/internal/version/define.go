package version

// The CRD of a kind that has several versions.

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/crdmark"
)

type (
	definition = apiextensionsv1.CustomResourceDefinition
	entry      = apiextensionsv1.CustomResourceDefinitionVersion
)

// CRDOptions returns options that give the hub's CRD with the further versions in it, and
// with a conversion webhook that has no address yet. The program's own Edit still runs last.
func CRDOptions(given *crd.Options, scheme *runtime.Scheme, further []Version) (*crd.Options, error) {
	if given == nil && len(further) > 0 {
		return nil, errors.New("it has Versions, but no CRD to put them in")
	} else if given == nil {
		return nil, nil
	}
	o := *given
	o.Scheme = cmp.Or(o.Scheme, scheme)
	entries := make([]entry, len(further))
	for i, v := range further {
		var err error
		if entries[i], err = v.entry(o); err != nil {
			return nil, fmt.Errorf("in Versions: %w", err)
		}
	}
	o.Edit = func(d *definition) {
		if len(entries) > 0 {
			addVersions(d, entries)
		}
		if o.Manifest != nil {
			excuseReadiness(d)
		}
		if given.Edit != nil {
			given.Edit(d)
		}
	}
	return &o, nil
}

func (v Version) entry(o crd.Options) (entry, error) {
	kind, err := v.kind(o.Scheme)
	if err != nil || o.Manifest != nil {
		return entry{Name: kind.Version, Served: !v.retired}, err
	}
	d, err := v.define(crd.Options{Scheme: o.Scheme, Scale: o.Scale})
	if err != nil && o.Scale != nil {
		// A version that has its replicas elsewhere goes without the subresource.
		d, err = v.define(crd.Options{Scheme: o.Scheme})
	}
	if err != nil {
		return entry{}, err
	}
	e := d.Spec.Versions[0]
	e.Storage, e.Served = false, !v.retired
	return e, nil
}

// addVersions takes an entry without a schema for one that the CRD has already.
func addVersions(d *definition, entries []entry) {
	for _, e := range entries {
		if e.Schema != nil {
			d.Spec.Versions = append(d.Spec.Versions, *e.DeepCopy())
		} else if has := find(d, e.Name); has != nil && !e.Served {
			has.Served = false
		}
		if !e.Served {
			crdmark.Add(&d.ObjectMeta, crdmark.AllowBreaking, e.Name)
		}
	}
	// A manifest that kustomize has built asks cert-manager for the CA, which is now the operator's.
	maps.DeleteFunc(d.Annotations, func(key, _ string) bool { return strings.HasPrefix(key, "cert-manager.io/inject-") })
	metav1.SetMetaDataAnnotation(&d.ObjectMeta, crdmark.Converted, "true")
	d.Spec.Conversion = &apiextensionsv1.CustomResourceConversion{
		Strategy: apiextensionsv1.WebhookConverter,
		Webhook:  &apiextensionsv1.WebhookConversion{ConversionReviewVersions: []string{"v1"}},
	}
}

// excuseReadiness lets an operator start on a CRD that somebody has installed from the same
// manifest, and that lacks the fields which tend adds to it.
func excuseReadiness(d *definition) {
	for _, name := range readinessFields() {
		if slices.ContainsFunc(d.Spec.Versions, func(e entry) bool {
			_, has := schemaOf(&e).Properties["status"].Properties[name]
			return !has
		}) {
			crdmark.Add(&d.ObjectMeta, crdmark.Optional, "status."+name)
		}
	}
}

// CheckUnconverted refuses a CRD whose versions differ while nothing converts them.
// controller-gen writes such, and leaves the webhook to a patch of kustomize.
func CheckUnconverted(d *definition) error {
	if d.Spec.Conversion != nil {
		return nil
	}
	for _, e := range d.Spec.Versions {
		if first := d.Spec.Versions[0]; !reflect.DeepEqual(schemaOf(&e), schemaOf(&first)) {
			return fmt.Errorf("the Manifest has the versions %s and %s, which differ; convert them in Versions, or give it a spec.conversion", first.Name, e.Name)
		}
	}
	return nil
}

// index returns the further versions by name, if they and the hub are exactly those of the CRD.
func index(hub schema.GroupVersionKind, d *definition, scheme *runtime.Scheme, further []Version) (map[string]Version, error) {
	byName := map[string]Version{}
	for _, v := range further {
		kind, err := v.kind(scheme)
		_, repeated := byName[kind.Version]
		switch e := find(d, kind.Version); {
		case err != nil:
			return nil, err
		case kind.GroupKind() != hub.GroupKind():
			return nil, fmt.Errorf("%v is a %s, not a %s; tag its TypeMeta kube:\"%s/%s,kind=%s\"", v.goType, kind.GroupKind(), hub.GroupKind(), hub.Group, kind.Version, hub.Kind)
		case repeated || kind == hub:
			return nil, fmt.Errorf("%v is of version %s, which another type has", v.goType, kind.Version)
		case e == nil:
			return nil, fmt.Errorf("the CRD lacks version %s; generate its Manifest again", kind.Version)
		case e.Storage && !e.Served:
			return nil, fmt.Errorf("version %s is retired, but the CRD stores objects in it", kind.Version)
		}
		byName[kind.Version] = v
	}
	for _, e := range d.Spec.Versions {
		if _, known := byName[e.Name]; !known && e.Name != hub.Version {
			return nil, fmt.Errorf("the CRD has version %s, which nothing converts", e.Name)
		}
	}
	return byName, nil
}

func find(d *definition, name string) *entry {
	if i := slices.IndexFunc(d.Spec.Versions, func(e entry) bool { return e.Name == name }); i >= 0 {
		return &d.Spec.Versions[i]
	}
	return nil
}

func schemaOf(e *entry) *apiextensionsv1.JSONSchemaProps {
	if e == nil || e.Schema == nil || e.Schema.OpenAPIV3Schema == nil {
		return &apiextensionsv1.JSONSchemaProps{}
	}
	return e.Schema.OpenAPIV3Schema
}

package crd

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubetend/tend/internal/crdmark"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/words"
	"github.com/kubetend/tend/kube"
)

// Options say what a Go type cannot. The zero value gives a namespaced kind with
// a guessed plural.
type Options struct {
	// Plural names the resource. By default it is the regular English plural of the
	// kind, in lower case.
	Plural string
	// ShortNames and Categories are further names for kubectl get.
	ShortNames, Categories []string
	// ClusterScoped puts the objects in no namespace.
	ClusterScoped bool
	// Scale turns on the scale subresource.
	Scale *Scale
	// Scheme gives the kind of a generated type. A plain struct has a tag like
	// kube:"example.com/v1" on its TypeMeta instead.
	Scheme *runtime.Scheme
	// Manifest is YAML that has the CRD, as controller-gen writes it. It takes the
	// place of the type's tags and of the options above, but for Scheme. Other
	// documents in it are skipped.
	Manifest []byte

	// TakeOver lets [Install] update a CRD that kubectl, Helm or anything else has
	// installed, which it otherwise only checks.
	TakeOver bool
	// Revision orders the forms of a CRD: [Install] never replaces one that has a
	// higher revision. Without it, Install infers which is the newer.
	Revision uint
	// AllowBreaking lists the fields and versions, such as "spec.size" and
	// "v1alpha1", at which [Install] may make a change that it would refuse.
	AllowBreaking []string

	// Edit may change the result in any way. It runs last, and is not checked.
	Edit func(*apiextensionsv1.CustomResourceDefinition)
}

// For returns the CRD of T, which is a pointer to a struct. It has one version,
// whose schema is what encoding/json makes of T, refined by the tags that the
// package's overview lists. If T has a field named status in JSON, that is a
// subresource.
//
// The error names every Go field whose type or tags cannot work. CEL rules are not
// compiled here, but by the server when the CRD is installed.
//
// With [Options.Manifest] it returns the CRD of T's kind from there. A generated type
// that has none of the tags needs that, as its markers cannot be seen.
func For[T kube.Object](o Options) (*apiextensionsv1.CustomResourceDefinition, error) {
	var object T
	definition, err := define(object, o)
	if err != nil {
		return nil, fmt.Errorf("CRD for %v: %w", reflect.TypeFor[T](), err)
	}
	if o.Edit != nil {
		o.Edit(definition)
	}
	return definition, nil
}

func define(object kube.Object, o Options) (*apiextensionsv1.CustomResourceDefinition, error) {
	kind, err := kube.KindOf(object, o.Scheme)
	if err != nil {
		return nil, err
	}
	var definition *apiextensionsv1.CustomResourceDefinition
	if o.Manifest != nil {
		definition, err = fromManifest(kind, o)
	} else {
		definition, err = fromType(reflect.TypeOf(object).Elem(), kind, o)
	}
	if err != nil {
		return nil, err
	}
	if o.Revision > 0 {
		metav1.SetMetaDataAnnotation(&definition.ObjectMeta, annotationRevision, strconv.FormatUint(uint64(o.Revision), 10))
	}
	if o.TakeOver {
		metav1.SetMetaDataAnnotation(&definition.ObjectMeta, annotationTakeOver, "true")
	}
	crdmark.Add(&definition.ObjectMeta, annotationAllowBreaking, o.AllowBreaking...)
	return definition, nil
}

func fromType(t reflect.Type, kind schema.GroupVersionKind, o Options) (*apiextensionsv1.CustomResourceDefinition, error) {
	names, namesErr := namesOf(kind, o)
	version, versionErr := versionOf(t, kind.Version, o.Scale)
	if err := errors.Join(namesErr, versionErr); err != nil {
		return nil, err
	}
	definition := &apiextensionsv1.CustomResourceDefinition{
		TypeMeta:   typeMeta(),
		ObjectMeta: metav1.ObjectMeta{Name: names.Plural + "." + kind.Group},
		Spec: apiextensionsv1.CustomResourceDefinitionSpec{
			Group:    kind.Group,
			Names:    names,
			Scope:    apiextensionsv1.NamespaceScoped,
			Versions: []apiextensionsv1.CustomResourceDefinitionVersion{version},
		},
	}
	if o.ClusterScoped {
		definition.Spec.Scope = apiextensionsv1.ClusterScoped
	}
	return definition, nil
}

func typeMeta() metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: apiextensionsv1.SchemeGroupVersion.String(), Kind: object.CRDs().Kind}
}

func versionOf(t reflect.Type, name string, scale *Scale) (apiextensionsv1.CustomResourceDefinitionVersion, error) {
	var b builder
	root := b.root(t)
	version := apiextensionsv1.CustomResourceDefinitionVersion{
		Name:    name,
		Served:  true,
		Storage: true,
		Schema:  &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: &root},
	}
	if len(b.faults) > 0 {
		return version, errors.Join(b.faults...)
	}
	if typeMeta, _ := t.FieldByName("TypeMeta"); !b.tagged && typeMeta.Tag.Get("kube") == "" {
		return version, errUntagged
	}
	version.AdditionalPrinterColumns = withAge(b.columns)
	if _, ok := root.Properties["status"]; ok {
		version.Subresources = &apiextensionsv1.CustomResourceSubresources{Status: &apiextensionsv1.CustomResourceSubresourceStatus{}}
	}
	if scale == nil {
		return version, nil
	}
	var err error
	version.Subresources = cmp.Or(version.Subresources, &apiextensionsv1.CustomResourceSubresources{})
	version.Subresources.Scale, err = scale.subresource(root)
	return version, err
}

func namesOf(kind schema.GroupVersionKind, o Options) (apiextensionsv1.CustomResourceDefinitionNames, error) {
	singular := strings.ToLower(kind.Kind)
	names := apiextensionsv1.CustomResourceDefinitionNames{
		Kind:       kind.Kind,
		ListKind:   kind.Kind + "List",
		Singular:   singular,
		Plural:     cmp.Or(o.Plural, words.Plural(singular)),
		ShortNames: slices.Clone(o.ShortNames),
		Categories: slices.Clone(o.Categories),
	}
	var errs []error
	if !strings.Contains(kind.Group, ".") || len(validation.IsDNS1123Subdomain(kind.Group)) > 0 {
		errs = append(errs, fmt.Errorf("the group %q is not a domain in lower case, such as example.com", kind.Group))
	}
	for _, name := range slices.Concat([]string{kind.Version, singular, names.Plural}, o.ShortNames, o.Categories) {
		if len(validation.IsDNS1035Label(name)) > 0 {
			errs = append(errs, fmt.Errorf("the name %q is not a DNS label; use lower-case letters, digits and dashes, and begin with a letter", name))
		}
	}
	return names, errors.Join(errs...)
}

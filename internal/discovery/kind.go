package discovery

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/wire"
)

// generic reports whether the type of value can hold an object of any kind.
func generic(value wire.Typed) bool {
	switch value.(type) {
	case *unstructured.Unstructured, *metav1.PartialObjectMetadata:
		return true
	default:
		return false
	}
}

// KindOf returns the kind of value. A generic value has to carry it. For any
// other it follows from the Go type, by the first of these that knows it: the
// kube tag on its TypeMeta, the scheme, which may be nil, and the built-in types.
func KindOf(value wire.Typed, scheme *runtime.Scheme) (schema.GroupVersionKind, error) {
	var none schema.GroupVersionKind
	v := reflect.ValueOf(value)
	if v.Kind() != reflect.Pointer || v.Type().Elem().Kind() != reflect.Struct {
		return none, fmt.Errorf("the type %T is not a pointer to a struct", value)
	}
	t := v.Type().Elem()
	if v.IsNil() {
		value, _ = reflect.TypeAssert[wire.Typed](reflect.New(t))
	}
	carried := value.GetObjectKind().GroupVersionKind()
	if generic(value) {
		if carried.Kind == "" {
			return none, fmt.Errorf("a %T can be of any kind, and none is given", value)
		}
		return carried, nil
	}
	if typeMeta, ok := t.FieldByName("TypeMeta"); ok {
		if tag, ok := typeMeta.Tag.Lookup("kube"); ok {
			return taggedKind(t, tag)
		}
	}
	switch kinds := registeredKinds(value, scheme); {
	case len(kinds) == 1:
		return kinds[0], nil
	case slices.Contains(kinds, carried):
		return carried, nil
	case len(kinds) > 1:
		return none, fmt.Errorf("the type %T is registered as %d kinds; say which is meant", value, len(kinds))
	default:
		return none, fmt.Errorf(`the kind of %T is unknown; tag its TypeMeta like kube:"example.com/v1", or give its scheme`, value)
	}
}

// KindFor returns the kind of the objects that an empty value is to hold, and may change
// the value. A generic one takes the given kind. Any other has its own, which a given
// one must match.
func KindFor(value wire.Typed, given schema.GroupVersionKind, scheme *runtime.Scheme) (schema.GroupVersionKind, error) {
	if generic(value) {
		given = cmp.Or(given, value.GetObjectKind().GroupVersionKind())
		if given.Kind != "" {
			return given, nil
		}
	}
	value.GetObjectKind().SetGroupVersionKind(given)
	kind, err := KindOf(value, scheme)
	if err == nil && !given.Empty() && given.GroupKind().WithVersion(cmp.Or(given.Version, kind.Version)) != kind {
		err = fmt.Errorf("a %T holds a %s of %s, not a %s of %s",
			value, kind.Kind, kind.GroupVersion(), given.Kind, cmp.Or(strings.TrimSuffix(given.GroupVersion().String(), "/"), "the core group"))
	}
	return kind, err
}

func taggedKind(t reflect.Type, tag string) (schema.GroupVersionKind, error) {
	version, kind, named := strings.Cut(tag, ",kind=")
	gv, err := schema.ParseGroupVersion(version)
	// Without this check, a group with no version would pass for a core version.
	if err != nil || gv.Version == "" || strings.ContainsAny(gv.Version, "., ") || named && (kind == "" || strings.ContainsAny(kind, "./, ")) {
		return schema.GroupVersionKind{}, fmt.Errorf(`the type %v has the tag kube:%q; want one like kube:"example.com/v1" or kube:"example.com/v2,kind=Backup"`, t, tag)
	}
	return gv.WithKind(cmp.Or(kind, t.Name())), nil
}

func registeredKinds(value wire.Typed, scheme *runtime.Scheme) []schema.GroupVersionKind {
	object, ok := value.(runtime.Object)
	if !ok {
		return nil
	}
	if scheme != nil {
		if kinds, _, err := scheme.ObjectKinds(object); err == nil {
			return kinds
		}
	}
	if kind, ok := builtInKind(reflect.TypeOf(value).Elem()); ok {
		return []schema.GroupVersionKind{kind}
	}
	if _, ok := object.(*apiextensionsv1.CustomResourceDefinition); ok {
		return []schema.GroupVersionKind{apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinition")}
	}
	return nil
}

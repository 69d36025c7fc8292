package version

import (
	"errors"
	"maps"
	"reflect"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/internal/call"
)

// A Version is a further version, whatever its Go type.
type Version struct {
	goType         reflect.Type
	retired        bool
	define         func(crd.Options) (*apiextensionsv1.CustomResourceDefinition, error)
	seen           func(fields.Tree) (fields.Tree, error)
	toHub, fromHub step
}

// A step converts an object to a kind in another version.
type step func(fields.Tree, schema.GroupVersionKind) (fields.Tree, error)

// New returns the version of V, for the hub P.
func New[V, P kube.Object](toHub func(V, P) error, fromHub func(P, V) error) Version {
	return Version{goType: reflect.TypeFor[V](), define: crd.For[V], seen: seenAs[V], toHub: stepOf(toHub), fromHub: stepOf(fromHub)}
}

// Retire returns v as a version that is not served.
func (v Version) Retire() Version {
	v.retired = true
	return v
}

func (v Version) kind(scheme *runtime.Scheme) (schema.GroupVersionKind, error) {
	if v.toHub == nil || v.fromHub == nil {
		return schema.GroupVersionKind{}, errors.New("a version lacks a function; make it by operator.Convert, with both")
	}
	none, _ := reflect.TypeAssert[kube.Object](reflect.Zero(v.goType))
	return kube.KindOf(none, scheme)
}

// KindOf returns the kind that an object says it has.
func KindOf(object fields.Tree) schema.GroupVersionKind {
	return schema.FromAPIVersionAndKind(fields.String(object, "apiVersion"), fields.String(object, "kind"))
}

// Decode returns an object as a T.
func Decode[T kube.Object](object fields.Tree) (T, error) {
	meta := wire.Meta{Namespace: fields.String(object, "metadata", "namespace"), Name: fields.String(object, "metadata", "name")}
	return wire.Decode[T](wire.Object{Meta: meta, Data: fields.Encode(object)}, KindOf(object))
}

func seenAs[T kube.Object](object fields.Tree) (fields.Tree, error) {
	typed, err := Decode[T](object)
	if err != nil {
		return nil, err
	}
	return call.Written(typed, KindOf(object))
}

func stepOf[From, To kube.Object](convert func(From, To) error) step {
	if convert == nil {
		return nil
	}
	return func(object fields.Tree, kind schema.GroupVersionKind) (fields.Tree, error) {
		from, err := Decode[From](object)
		if err != nil {
			return nil, err
		}
		to, err := Decode[To](header(object, kind))
		if err != nil {
			return nil, err
		}
		if panicked := call.Protect("the conversion", func() { err = convert(from, to) }); panicked != nil {
			return nil, panicked
		} else if err != nil {
			return nil, err
		}
		converted, err := call.Written(to, kind)
		if err != nil {
			return nil, err
		}
		// A Go type would give a status to an object that has none yet.
		maps.DeleteFunc(converted, func(name string, value any) bool {
			return name == "status" && object[name] == nil && fields.IsZero(value)
		})
		// The server lets a conversion change nothing else in the metadata.
		converted["metadata"] = with(fields.Map(object, "metadata"), fields.Tree{
			"labels": fields.Get(converted, "metadata", "labels"), "annotations": fields.Get(converted, "metadata", "annotations"),
		})
		return withReadiness(converted, object, converted), nil
	}
}

// header returns an object's metadata as an object of a kind.
func header(object fields.Tree, kind schema.GroupVersionKind) fields.Tree {
	return fields.Tree{"apiVersion": kind.GroupVersion().String(), "kind": kind.Kind, "metadata": with(fields.Map(object, "metadata"), nil)}
}

// with returns a copy of a map with some entries replaced, or removed where they are nil.
func with(tree, entries fields.Tree) fields.Tree {
	result := make(fields.Tree, len(tree)+len(entries))
	maps.Copy(result, tree)
	for name, value := range entries {
		if result[name] = value; value == nil {
			delete(result, name)
		}
	}
	return result
}

// withReadiness returns an object with the fields that tend keeps in a status, each from
// the last of sources that has it. A Go type need not have them.
func withReadiness(object fields.Tree, sources ...fields.Tree) fields.Tree {
	kept := fields.Tree{}
	for _, source := range sources {
		for _, name := range readinessFields() {
			if value := fields.Get(source, "status", name); !fields.IsZero(value) {
				kept[name] = value
			}
		}
	}
	if len(kept) == 0 {
		return object
	}
	return with(object, fields.Tree{"status": with(fields.Map(object, "status"), kept)})
}

func readinessFields() []string { return []string{"conditions", "observedGeneration"} }

package informer

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
)

// Use has a generated SharedInformerFactory keep objects like example in the compact cache. The
// factory's namespace, selectors, resync period and transform hold for them as for its other kinds.
// config has to be that of the factory's client. Go infers the type arguments.
//
// Call it before anything asks the factory for an informer or a lister of that kind. After
// that it fails, since the factory has made one of client-go's.
func Use[Client any, NewFunc ~func(Client, time.Duration) toolscache.SharedIndexInformer](
	factory interface {
		InformerFor(runtime.Object, NewFunc) toolscache.SharedIndexInformer
	},
	config *rest.Config, example Object, o Options,
) error {
	o, err := withScopeOf(reflect.ValueOf(factory), o)
	var made *informer
	if err == nil {
		made, err = newInformer(config, example, o)
	}
	if err != nil {
		return fmt.Errorf("informer of %T: %w", example, err)
	}
	registered := factory.InformerFor(example, func(_ Client, resync time.Duration) toolscache.SharedIndexInformer {
		made.resync = cmp.Or(made.resync, resync)
		return made
	})
	if registered != toolscache.SharedIndexInformer(made) {
		return fmt.Errorf("the factory has an informer of %T already; call Use once, before the first call of Informer or Lister for that kind", example)
	}
	return nil
}

var errUnknownFactory = errors.New("the factory is not one that informer-gen has written, so its namespace and selectors cannot be told; " +
	"give them to New, and pass that informer to the factory's InformerFor")

// withScopeOf narrows o by the namespace and the list options of a factory. It has no method
// that tells them, and ignoring them would show a program objects that it must not touch.
func withScopeOf(factory reflect.Value, o Options) (Options, error) {
	if factory.Kind() != reflect.Pointer || factory.Elem().Kind() != reflect.Struct {
		return o, errUnknownFactory
	}
	namespace, tweak := factory.Elem().FieldByName("namespace"), factory.Elem().FieldByName("tweakListOptions")
	tweakType := reflect.TypeFor[func(*metav1.ListOptions)]()
	if namespace.Kind() != reflect.String || !tweak.IsValid() || !tweak.Type().ConvertibleTo(tweakType) {
		return o, errUnknownFactory
	}
	if theirs := namespace.String(); theirs != "" && o.Namespace != "" && theirs != o.Namespace {
		return o, fmt.Errorf("the factory is for the namespace %q, and the options for %q", theirs, o.Namespace)
	}
	var list metav1.ListOptions
	if !tweak.IsNil() {
		// A function in a field that is not exported can be called only by its address.
		call, _ := reflect.TypeAssert[func(*metav1.ListOptions)](reflect.NewAt(tweakType, tweak.Addr().UnsafePointer()).Elem())
		call(&list)
	}
	o.Namespace = cmp.Or(o.Namespace, namespace.String())
	o.Labels, o.Fields = both(o.Labels, list.LabelSelector), both(o.Fields, list.FieldSelector)
	return o, nil
}

func both(selector, other string) string { return strings.Trim(selector+","+other, ",") }

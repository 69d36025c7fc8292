package wire

import (
	"errors"
	"fmt"
	"path"
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	kjson "sigs.k8s.io/json"
)

// Typed is a Go value that holds an API object.
type Typed interface {
	GetObjectKind() schema.ObjectKind
}

// message is a type with generated protobuf code.
type message interface {
	Unmarshal([]byte) error
}

// A Type makes and decodes the values of one Go type.
type Type[T Typed] struct {
	// New returns a new empty value.
	New func() T
	// Protobuf says that a value can be filled from protobuf.
	Protobuf bool
	// These are set by [Type.ForManyObjects].
	lists   lists
	isPlain bool
}

// TypeOf returns the type whose values newValue makes. If that is nil, they are
// zero values of the struct that T points to.
func TypeOf[T Typed](newValue func() T) (Type[T], error) {
	t := reflect.TypeFor[T]()
	if newValue != nil {
		t = reflect.TypeOf(newValue())
	}
	if t == nil || t.Kind() != reflect.Pointer || t.Elem().Kind() != reflect.Struct {
		return Type[T]{}, fmt.Errorf("the type %v is not a pointer to a struct", t)
	}
	elem := t.Elem()
	if newValue == nil {
		newValue = func() T {
			value, _ := reflect.TypeAssert[T](reflect.New(elem))
			return value
		}
	}
	// Having the method is not enough: a struct inherits it from an embedded
	// ObjectMeta or Pod, and would then be filled wrongly or in part.
	return Type[T]{New: newValue, Protobuf: strings.HasPrefix(elem.PkgPath(), "k8s.io/") && t.Implements(reflect.TypeFor[message]())}, nil
}

// ForManyObjects returns a type that takes longer to make, and less time to decode each object.
func (t Type[T]) ForManyObjects() Type[T] {
	elem := reflect.TypeOf(t.New()).Elem()
	if t.isPlain = isPlain(elem, map[reflect.Type]bool{}); t.Protobuf {
		t.lists = listsOf(elem)
	}
	return t
}

// Decode returns o as a T that shares no memory with it. The result always says
// that it is of the given kind, whether or not o does; but an unstructured one keeps
// the version that it was sent in. Fields that T lacks are dropped.
func (t Type[T]) Decode(o Object, kind schema.GroupVersionKind) (T, error) {
	value := t.New()
	var err error
	if o.Format == Protobuf && !t.Protobuf {
		err = errNoProtobuf
	} else if err = t.fill(value, o); err != nil && kind.GroupKind() == (schema.GroupKind{Kind: "Secret"}) {
		err = errWithheld
	} else if err == nil && !t.Protobuf {
		err = unconverted(value, kind)
	}
	if err != nil {
		var zero T
		return zero, fmt.Errorf("%s %s does not fit %T: %w", kind.Kind, path.Join(o.Namespace, o.Name), value, err)
	}
	if u, ok := any(value).(*unstructured.Unstructured); !ok || u.GroupVersionKind().GroupKind() != kind.GroupKind() || u.GetAPIVersion() == "" {
		value.GetObjectKind().SetGroupVersionKind(kind)
	}
	return value, nil
}

func (t Type[T]) fill(value T, o Object) error {
	if o.Format == JSON && t.isPlain {
		return unmarshalPlain(o.Data, value)
	} else if o.Format == Protobuf && t.lists != nil {
		t.lists.reserve(reflect.ValueOf(value).Elem(), o.Data)
	}
	return unmarshal(o, value)
}

// Decode is [Type.Decode] for a single object.
func Decode[T Typed](o Object, kind schema.GroupVersionKind) (T, error) {
	t, err := TypeOf[T](nil)
	if err != nil {
		var zero T
		return zero, err
	}
	return t.Decode(o, kind)
}

var (
	errNoProtobuf = errors.New("it came as protobuf, which the type cannot read")
	errWithheld   = errors.New("the cause is withheld, as it may quote a value")
)

func unmarshal(o Object, into Typed) error {
	if o.Format == Protobuf {
		m, ok := into.(message)
		if !ok {
			return errNoProtobuf
		}
		return m.Unmarshal(o.Data)
	}
	if u, ok := into.(*unstructured.Unstructured); ok {
		// Its own UnmarshalJSON refuses an item without a kind, and quotes it.
		return unmarshalJSON(o.Data, &u.Object)
	}
	return unmarshalJSON(o.Data, into)
}

// unmarshalJSON decodes as the API server does.
func unmarshalJSON[T any](data []byte, into T) error {
	return kjson.UnmarshalCaseSensitivePreserveInts(data, into)
}

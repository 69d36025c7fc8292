package wire

import (
	"bytes"
	"errors"
	"fmt"
	"mime"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
)

// MaxSize is the most bytes that one object or event may take. It is about
// twenty times what etcd accepts by default.
const MaxSize = 32 << 20

// ErrMalformed matches every error for input that is not what the API defines,
// or is larger than [MaxSize]. Input that merely stops short gives
// [io.ErrUnexpectedEOF] instead, and a reader's own errors are passed on.
var ErrMalformed = errors.New("malformed response")

var (
	errTooLarge = fmt.Errorf("%w: an object is larger than %d MiB", ErrMalformed, MaxSize>>20)
	errNotList  = malformed("not a list")
	errUnnamed  = malformed("an object has no name")
)

func malformed(what string) error {
	return fmt.Errorf("%w: %s", ErrMalformed, what)
}

// Format is an encoding of API objects.
type Format uint8

// The formats that the API server speaks by default.
const (
	JSON Format = iota
	Protobuf
)

// FormatOf returns the format that a Content-Type header announces.
func FormatOf(contentType string) (Format, error) {
	// A bad parameter is an error that still yields the media type.
	switch mediaType, _, _ := mime.ParseMediaType(contentType); mediaType {
	case runtime.ContentTypeJSON:
		return JSON, nil
	case runtime.ContentTypeProtobuf:
		return Protobuf, nil
	default:
		return 0, fmt.Errorf("%w: the content type %q is neither JSON nor protobuf", ErrMalformed, contentType)
	}
}

// Meta identifies one version of one object. Its strings share no memory with
// the bytes that they were scanned from. Objects of one namespace mostly share its name.
type Meta struct {
	Namespace, Name string
	UID             types.UID
	ResourceVersion string
}

// Object is an API object in the server's own bytes.
type Object struct {
	Meta
	Format Format
	// Data is one JSON object, or one protobuf message without its envelope.
	// It need not say what kind it is: the items of built-in lists do not.
	Data []byte
}

// Clone returns o with a copy of its Data.
func (o Object) Clone() Object {
	o.Data = bytes.Clone(o.Data)
	return o
}

// Page is what a list response says besides its items.
type Page struct {
	ResourceVersion string
	// Continue is the token for the next page, and empty on the last.
	Continue string
}

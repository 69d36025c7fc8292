package fields

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
)

// The decoder's own messages may quote the input, which may be a Secret.
var errNoObject = errors.New("not a JSON object")

var decoders = sync.Pool{New: func() any { return new(decoder) }}

// Decode reads a JSON object as the API server does, less the field at the path
// omit, if one is given. A pass spends much of its time here, and would spend twice
// that in sigs.k8s.io/json.
func Decode(data []byte, omit ...string) (Tree, error) {
	object, _, err := DecodeApart(data, omit...)
	return object, err
}

// DecodeApart is [Decode] that also returns the omitted field, as the part of data that it is.
func DecodeApart(data []byte, omit ...string) (_ Tree, omitted []byte, _ error) {
	d, _ := decoders.Get().(*decoder)
	defer decoders.Put(d)
	d.Reset(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	d.from, d.to = 0, 0
	v, err := d.value(omit)
	object, ok := v.(Tree)
	if _, end := d.ReadToken(); err != nil || !ok || end != io.EOF { //nolint:errorlint // an error that wraps it is not the end
		return nil, nil, errNoObject
	}
	return object, data[d.from:d.to], nil
}

type decoder struct {
	jsontext.Decoder
	// The omitted value lies between these offsets.
	from, to int64
}

func (d *decoder) value(omit []string) (any, error) {
	token, err := d.ReadToken()
	if err != nil {
		return nil, err
	}
	switch token.Kind() {
	case jsontext.KindBeginObject:
		return d.members(omit)
	case jsontext.KindBeginArray:
		return d.items()
	case jsontext.KindString:
		return token.String(), nil
	case jsontext.KindNumber:
		return decodeNumber(token.String())
	case jsontext.KindTrue, jsontext.KindFalse:
		return token.Bool(), nil
	}
	return nil, nil
}

func (d *decoder) members(omit []string) (Tree, error) {
	object := Tree{}
	for {
		token, err := d.ReadToken()
		if err != nil || token.Kind() == jsontext.KindEndObject {
			return object, err
		}
		switch name := token.String(); {
		case len(omit) == 0 || name != omit[0]:
			object[name], err = d.value(nil)
		case len(omit) > 1:
			object[name], err = d.value(omit[1:])
		default:
			var value jsontext.Value
			value, err = d.ReadValue()
			d.from, d.to = d.InputOffset()-int64(len(value)), d.InputOffset()
		}
		if err != nil {
			return nil, err
		}
	}
}

func (d *decoder) items() ([]any, error) {
	items := []any{}
	for d.PeekKind() != jsontext.KindEndArray {
		item, err := d.value(nil)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	_, err := d.ReadToken()
	return items, err
}

func decodeNumber(text string) (any, error) {
	if whole, err := strconv.ParseInt(text, 10, 64); err == nil {
		return whole, nil
	}
	return strconv.ParseFloat(text, 64)
}

package wire

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unique"

	"github.com/go-json-experiment/json/jsontext"
	"k8s.io/apimachinery/pkg/watch"
)

// jsonReader reads objects out of a stream of JSON.
type jsonReader struct {
	input  budget
	stream jsontext.Decoder

	// These serve one object after another, so that scanning allocates
	// nothing but the strings of its Meta.
	held    []byte
	source  bytes.Buffer
	scanner jsontext.Decoder
}

func newJSONReader(r io.Reader) *jsonReader {
	j := &jsonReader{input: budget{r: r, left: MaxSize}}
	resetDecoder(&j.stream, &j.input)
	return j
}

// resetDecoder makes d as lenient as the decoder of Kubernetes, which also
// spares it the work of remembering names.
func resetDecoder(d *jsontext.Decoder, r io.Reader) {
	d.Reset(r, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// ReadJSON reads a response that is one JSON object. The caller owns its Data.
func ReadJSON(r io.Reader) (Object, error) {
	j := newJSONReader(r)
	value, err := j.stream.ReadValue()
	if err != nil {
		return Object{}, shortIfEOF(j.explain(err))
	}
	o, err := j.object(bytes.Clone(value))
	if err != nil {
		return Object{}, err
	}
	return o, j.end()
}

// end reads to the end of the input, which lets HTTP/1.1 reuse its connection.
func (j *jsonReader) end() error {
	_, err := j.stream.ReadToken()
	if err == nil {
		return malformed("more than one JSON value")
	}
	if err = j.explain(err); errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (j *jsonReader) frame() (watch.EventType, []byte, error) {
	j.input.left = MaxSize
	j.held = recycle(j.held)
	var eventType string
	err := members(&j.stream, func(name []byte) error {
		switch string(name) {
		case "type":
			return readString(&j.stream, &eventType)
		case "object":
			// The decoder may overwrite the value when it reads on.
			value, err := j.stream.ReadValue()
			j.held = append(j.held[:0], value...)
			return err
		default:
			return j.stream.SkipValue()
		}
	})
	return watch.EventType(eventType), j.held, j.explain(err)
}

// object scans data, which is valid JSON, no further than its metadata.
func (j *jsonReader) object(data []byte) (Object, error) {
	j.source = *bytes.NewBuffer(data)
	d := &j.scanner
	resetDecoder(d, &j.source)

	o := Object{Format: JSON, Data: data}
	field := func(name []byte) error {
		switch string(name) {
		case "name":
			return readString(d, &o.Name)
		case "namespace":
			err := readString(d, &o.Namespace)
			o.Namespace = unique.Make(o.Namespace).Value()
			return err
		case "uid":
			return readString(d, (*string)(&o.UID))
		case "resourceVersion":
			return readString(d, &o.ResourceVersion)
		default:
			return d.SkipValue()
		}
	}
	err := members(d, func(name []byte) error {
		if string(name) != "metadata" || d.PeekKind() == 'n' {
			return d.SkipValue()
		}
		if err := members(d, field); err != nil {
			return err
		}
		return errEnough
	})
	if err != nil && !errors.Is(err, errEnough) {
		return Object{}, malformed("not an object with metadata")
	}
	return o, nil
}

// errEnough ends a scan that has what it came for.
var errEnough = errors.New("enough")

func (j *jsonReader) list(each func(Object) error) (Page, error) {
	var (
		d        = &j.stream
		page     Page
		kind     string
		hasItems bool
		eachErr  error
	)
	item := func() error {
		j.input.left = MaxSize
		value, err := d.ReadValue()
		if err != nil {
			return err
		}
		o, err := j.object(value)
		if err != nil {
			return err
		}
		eachErr = each(o)
		return eachErr
	}
	err := members(d, func(name []byte) error {
		switch string(name) {
		case "kind":
			return readString(d, &kind)
		case "metadata":
			return readPage(d, &page)
		case "items":
			hasItems = true
			return elements(d, item)
		default:
			return d.SkipValue()
		}
	})
	switch {
	case eachErr != nil:
		return Page{}, eachErr
	case err != nil:
		return Page{}, shortIfEOF(j.explain(err))
	case !hasItems && !strings.HasSuffix(kind, "List"):
		// Taken for an empty list, this would say that everything was deleted.
		return Page{}, errNotList
	}
	return page, j.end()
}

func readPage(d *jsontext.Decoder, page *Page) error {
	if d.PeekKind() == 'n' {
		return d.SkipValue()
	}
	return members(d, func(name []byte) error {
		switch string(name) {
		case "resourceVersion":
			return readString(d, &page.ResourceVersion)
		case "continue":
			return readString(d, &page.Continue)
		default:
			return d.SkipValue()
		}
	})
}

// explain turns an error of the stream's decoder, which may quote its input,
// into one of this package.
func (j *jsonReader) explain(err error) error {
	var syntax *jsontext.SyntacticError
	switch {
	case err == nil:
		return nil
	case j.input.err != nil && errors.Is(err, j.input.err):
		return j.input.err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return io.ErrUnexpectedEOF
	case errors.As(err, &syntax):
		return fmt.Errorf("%w: invalid JSON at byte %d", ErrMalformed, syntax.ByteOffset)
	default:
		return err
	}
}

// members reads an object. It calls each with the name of every member, which
// is valid until each reads the value, as it must.
func members(d *jsontext.Decoder, each func(name []byte) error) error {
	if token, err := d.ReadToken(); err != nil {
		return err
	} else if token.Kind() != '{' {
		return malformed("not a JSON object")
	}
	for d.PeekKind() != '}' {
		quoted, err := d.ReadValue()
		if err != nil {
			return err
		}
		if err := each(unquote(quoted)); err != nil {
			return err
		}
	}
	_, err := d.ReadToken()
	return err
}

// elements reads an array or null, and calls each to read every element.
func elements(d *jsontext.Decoder, each func() error) error {
	if token, err := d.ReadToken(); err != nil || token.Kind() == 'n' {
		return err
	} else if token.Kind() != '[' {
		return malformed("not a JSON array")
	}
	for d.PeekKind() != ']' {
		if err := each(); err != nil {
			return err
		}
	}
	_, err := d.ReadToken()
	return err
}

// readString reads a string, or a null that leaves *s as it is.
func readString(d *jsontext.Decoder, s *string) error {
	token, err := d.ReadToken()
	if err != nil || token.Kind() == 'n' {
		return err
	}
	if token.Kind() != '"' {
		return malformed("not a JSON string")
	}
	*s = token.String()
	return nil
}

// unquote returns the text of a JSON string that a decoder has accepted.
func unquote(quoted []byte) []byte {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, quoted) // Invalid UTF-8 is replaced.
	return text
}

// budget is a reader that refuses to go on once left bytes have been read. It
// bounds a JSON value, which does not announce its length.
type budget struct {
	r    io.Reader
	left int
	err  error // The first error, which every later read repeats.
}

func (b *budget) Read(p []byte) (int, error) {
	if b.err == nil && b.left == 0 {
		b.err = errTooLarge
	}
	if b.err != nil {
		return 0, b.err
	}
	var n int
	n, b.err = b.r.Read(p[:min(len(p), b.left)])
	b.left -= n
	return n, b.err
}

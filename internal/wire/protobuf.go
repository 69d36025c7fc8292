package wire

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"unique"

	"google.golang.org/protobuf/encoding/protowire"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
)

// magic starts an envelope, which is a runtime.Unknown around a message.
const magic = "k8s\x00"

// Field numbers, from the generated.proto files of k8s.io/apimachinery.
const (
	envelopeType, envelopeRaw = 1, 2 // runtime.Unknown
	typeKind                  = 2    // runtime.TypeMeta
	extensionRaw              = 1    // runtime.RawExtension
	eventType, eventObject    = 1, 2 // WatchEvent
	objectMeta                = 1    // every object
	listMeta, listItems       = 1, 2 // every list
	pageVersion, pageContinue = 2, 3 // ListMeta

	metaName, metaNamespace, metaUID, metaVersion = 1, 3, 5, 6 // ObjectMeta
)

var errProtobuf = malformed("invalid protobuf")

// fields calls each for every length-delimited field of message, and reports
// whether the message is well formed. All that we scan for is of that type.
func fields(message []byte, each func(protowire.Number, []byte)) bool {
	for len(message) > 0 {
		number, wireType, n := protowire.ConsumeTag(message)
		if n < 0 {
			return false
		}
		message = message[n:]
		if wireType == protowire.BytesType {
			var value []byte
			if value, n = protowire.ConsumeBytes(message); n >= 0 {
				each(number, value)
			}
		} else {
			n = protowire.ConsumeFieldValue(number, wireType, message)
		}
		if n < 0 {
			return false
		}
		message = message[n:]
	}
	return true
}

// pair returns two fields of message.
func pair(message []byte, a, b protowire.Number) (first, second []byte, ok bool) {
	ok = fields(message, func(number protowire.Number, value []byte) {
		if number == a {
			first = value
		}
		if number == b {
			second = value
		}
	})
	return first, second, ok
}

// field returns one field of message.
func field(message []byte, number protowire.Number) ([]byte, bool) {
	value, _, ok := pair(message, number, number)
	return value, ok
}

// unwrap opens an envelope.
func unwrap(envelope []byte) (kind, message []byte, err error) {
	unknown, hasMagic := bytes.CutPrefix(envelope, []byte(magic))
	typeMeta, message, unknownOK := pair(unknown, envelopeType, envelopeRaw)
	name, typeOK := field(typeMeta, typeKind)
	if !hasMagic || !unknownOK || !typeOK {
		return nil, nil, errProtobuf
	}
	return name, message, nil
}

// scanProtobuf scans a message that is out of its envelope.
func scanProtobuf(message []byte) (Object, error) {
	o := Object{Format: Protobuf, Data: message}
	meta, ok := field(message, objectMeta)
	ok = ok && fields(meta, func(number protowire.Number, value []byte) {
		switch number {
		case metaName:
			o.Name = string(value)
		case metaNamespace:
			o.Namespace = unique.Make(string(value)).Value()
		case metaUID:
			o.UID = types.UID(value)
		case metaVersion:
			o.ResourceVersion = string(value)
		}
	})
	if !ok {
		return Object{}, errProtobuf
	}
	return o, nil
}

// protoReader reads objects out of a stream of protobuf.
type protoReader struct {
	r      *bufio.Reader
	offset uint64 // How much was taken from r.
	held   []byte
}

func newProtoReader(r io.Reader) *protoReader {
	return &protoReader{r: bufio.NewReaderSize(r, 16<<10)}
}

// take returns the next n bytes, which are valid until it is called again.
func (p *protoReader) take(n uint64) ([]byte, error) {
	if n > MaxSize {
		return nil, errTooLarge
	}
	p.held = slices.Grow(recycle(p.held), int(n))[:n]
	p.offset += n
	_, err := io.ReadFull(p.r, p.held)
	return p.held, shortIfEOF(err)
}

func (p *protoReader) frame() (watch.EventType, []byte, error) {
	p.held = recycle(p.held)
	if _, err := p.r.Peek(1); err != nil {
		return "", nil, err
	}
	length, err := p.take(4)
	if err != nil {
		return "", nil, err
	}
	event, err := p.take(uint64(binary.BigEndian.Uint32(length)))
	if err != nil {
		return "", nil, err
	}
	name, extension, eventOK := pair(event, eventType, eventObject)
	envelope, extensionOK := field(extension, extensionRaw)
	if !eventOK || !extensionOK {
		return "", nil, errProtobuf
	}
	return watch.EventType(name), envelope, nil
}

func (*protoReader) object(envelope []byte) (Object, error) {
	_, message, err := unwrap(envelope)
	if err != nil {
		return Object{}, err
	}
	return scanProtobuf(message)
}

func (p *protoReader) list(each func(Object) error) (Page, error) {
	if start, err := p.take(uint64(len(magic))); err != nil {
		return Page{}, err
	} else if string(start) != magic {
		return Page{}, errProtobuf
	}
	var (
		page             Page
		isList, hasItems bool
	)
	for {
		// An envelope has no length: it ends with the input.
		if _, err := p.r.Peek(1); errors.Is(err, io.EOF) && hasItems {
			return page, nil
		} else if err != nil {
			return Page{}, shortIfEOF(err)
		}
		number, length, err := p.header()
		if err != nil {
			return Page{}, err
		}
		if number == envelopeRaw {
			if !isList {
				return Page{}, errNotList
			}
			if page, err = p.items(length, each); err != nil {
				return Page{}, err
			}
			hasItems = true
			continue
		}
		value, err := p.take(length)
		if err != nil {
			return Page{}, err
		}
		if number == envelopeType {
			kind, ok := field(value, typeKind)
			isList = ok && strings.HasSuffix(string(kind), "List")
		}
	}
}

// items reads a list message of the given size.
func (p *protoReader) items(size uint64, each func(Object) error) (Page, error) {
	var page Page
	for end := p.offset + size; p.offset < end; {
		number, length, err := p.header()
		if err != nil {
			return Page{}, err
		}
		if p.offset+length > end {
			return Page{}, errProtobuf
		}
		value, err := p.take(length)
		if err != nil {
			return Page{}, err
		}
		switch number {
		case listMeta:
			version, token, ok := pair(value, pageVersion, pageContinue)
			if !ok {
				return Page{}, errProtobuf
			}
			page = Page{ResourceVersion: string(version), Continue: string(token)}
		case listItems:
			o, err := scanProtobuf(value)
			if err != nil {
				return Page{}, err
			}
			if err := each(o); err != nil {
				return Page{}, err
			}
		}
	}
	return page, nil
}

// header reads the tag and length of a field. Envelopes and lists have only
// length-delimited ones.
func (p *protoReader) header() (protowire.Number, uint64, error) {
	tag, err := p.varint()
	if err != nil {
		return 0, 0, err
	}
	number, wireType := protowire.DecodeTag(tag)
	if wireType != protowire.BytesType {
		return 0, 0, errProtobuf
	}
	length, err := p.varint()
	if length > math.MaxInt64 {
		return 0, 0, errProtobuf
	}
	return number, length, err
}

func (p *protoReader) varint() (uint64, error) {
	for size := 1; size <= binary.MaxVarintLen64; size++ {
		start, err := p.r.Peek(size)
		if err != nil {
			return 0, shortIfEOF(err)
		}
		if value, n := protowire.ConsumeVarint(start); n > 0 {
			p.offset += uint64(n)
			_, err := p.r.Discard(n)
			return value, err
		}
	}
	return 0, errProtobuf
}

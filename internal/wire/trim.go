package wire

import (
	"bytes"
	"cmp"
	"errors"

	"github.com/go-json-experiment/json/jsontext"
	"google.golang.org/protobuf/encoding/protowire"
)

// More field numbers of ObjectMeta.
const metaGenerateName, metaLabels, metaOwners, metaManagedFields = 2, 11, 13, 17

const entryKey = 1

// EntryValue is the number of the value in an entry of a map.
const EntryValue = 2

// Trimmed is an object made ready to be stored.
type Trimmed struct {
	// Data is the object's, perhaps less its managedFields or cut down to a mask.
	Data []byte
	// Family is equal for objects that one owner or template has made, and which
	// are therefore much alike. It is empty if there is no sign of that.
	Family []byte
}

// A Trimmer readies one object after another, and allocates next to nothing.
// The zero value drops managedFields.
type Trimmer struct {
	KeepManagedFields bool
	// Mask, if set, is all that is kept, whatever KeepManagedFields says.
	Mask *Mask

	data, meta, labels []byte
	recent             recentLabels
	source             bytes.Buffer
	scanner            jsontext.Decoder
}

// Trim reads no more of o than its metadata, unless there is a mask. The slices of the
// result are valid as long as o's, and until the next call. An object that cannot be read
// is for whoever decodes it to report.
func (t *Trimmer) Trim(o Object) Trimmed {
	t.data, t.meta, t.labels = recycle(t.data), recycle(t.meta), t.labels[:0]
	trim := t.trimJSON
	if o.Format == Protobuf {
		trim = t.trimProtobuf
	}
	trimmed, ok := trim(o.Data)
	if !ok {
		trimmed, t.labels = Trimmed{Data: o.Data}, t.labels[:0]
	}
	if t.Mask != nil {
		trimmed.Data = t.masked(o)
	}
	return trimmed
}

// Labels returns those of the object that was trimmed last. If one of likely is equal, it returns that one.
func (t *Trimmer) Labels(likely ...Labels) Labels {
	for _, l := range likely {
		if l.text() == string(t.labels) {
			return l
		}
	}
	return t.recent.get(t.labels)
}

func (t *Trimmer) masked(o Object) []byte {
	var ok bool
	if o.Format == Protobuf {
		t.data, ok = t.Mask.protobuf.appendProtobuf(t.data[:0], o.Data)
	} else {
		t.source = *bytes.NewBuffer(o.Data)
		resetDecoder(&t.scanner, &t.source)
		var err error
		t.data, err = t.Mask.json.appendJSON(t.data[:0], &t.scanner)
		ok = err == nil
	}
	if !ok {
		return []byte{0xff} // This decodes in neither format, and keeps nothing that was to be dropped.
	}
	return t.data
}

// strips reports whether managedFields are to go while the metadata is read.
func (t *Trimmer) strips() bool { return !t.KeepManagedFields && t.Mask == nil }

func (t *Trimmer) trimProtobuf(message []byte) (Trimmed, bool) {
	// The generated code always writes the metadata first.
	number, wireType, tag := protowire.ConsumeTag(message)
	if number != objectMeta || wireType != protowire.BytesType {
		return Trimmed{}, false
	}
	meta, size := protowire.ConsumeBytes(message[tag:])
	if size < 0 {
		return Trimmed{}, false
	}
	trimmed := Trimmed{Data: message}
	for rest := meta; len(rest) > 0; {
		number, wireType, n := protowire.ConsumeField(rest)
		if n < 0 {
			return Trimmed{}, false
		}
		whole := rest[:n]
		if rest = rest[n:]; number != metaManagedFields && t.strips() {
			t.meta = append(t.meta, whole...)
		}
		if wireType != protowire.BytesType {
			continue
		}
		switch number {
		case metaLabels:
			entry, _ := field(whole, number)
			key, value, _ := pair(entry, entryKey, EntryValue)
			t.labels = appendLabel(t.labels, key, value)
		case metaGenerateName, metaOwners:
			if value, _ := field(whole, number); len(value) > 0 {
				trimmed.Family = value
			}
		}
	}
	if t.strips() && len(t.meta) < len(meta) {
		t.data = protowire.AppendBytes(append(t.data, message[:tag]...), t.meta)
		t.data = append(t.data, message[tag+size:]...)
		trimmed.Data = t.data
	}
	return trimmed, true
}

func (t *Trimmer) trimJSON(data []byte) (Trimmed, bool) {
	t.source = *bytes.NewBuffer(data)
	d := &t.scanner
	resetDecoder(d, &t.source)
	trimmed := Trimmed{Data: data}
	var after int64 // the end of the member before, or of the opening brace
	member := func(name []byte) (err error) {
		isManaged, isOwners, isStem := string(name) == "managedFields", string(name) == "ownerReferences", string(name) == "generateName"
		if string(name) == "labels" && d.PeekKind() == '{' {
			err = members(d, t.label)
		} else {
			err = d.SkipValue()
		}
		start, end := after, d.InputOffset()
		switch after = end; {
		case err != nil:
		case isOwners, isStem && trimmed.Family == nil:
			trimmed.Family = data[start:end]
		case isManaged && t.strips():
			t.data = appendWithout(t.data[:0], data, int(start), int(end))
			trimmed.Data = t.data
		}
		return err
	}
	err := members(d, func(name []byte) error {
		if string(name) != "metadata" {
			return d.SkipValue()
		}
		after = d.InputOffset()
		after += int64(bytes.IndexByte(data[after:], '{')) + 1
		return cmp.Or(members(d, member), errEnough)
	})
	return trimmed, errors.Is(err, errEnough)
}

// appendWithout appends data less one member of an object, which lies from start
// to end along with the comma before it. The first has none, and takes the next.
func appendWithout(dst, data []byte, start, end int) []byte {
	const space = " \t\r\n"
	rest := data[end:]
	if bytes.TrimLeft(data[start:end], space)[0] != ',' {
		rest = bytes.TrimPrefix(bytes.TrimLeft(rest, space), []byte(","))
	}
	return append(append(dst, data[:start]...), rest...)
}

func (t *Trimmer) label(key []byte) error {
	// The key is valid only until the value is read.
	t.meta = append(t.meta[:0], key...)
	value, err := t.scanner.ReadValue()
	if err == nil && value.Kind() == '"' {
		t.labels = appendLabel(t.labels, t.meta, unquote(value))
	}
	return err
}

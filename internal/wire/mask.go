package wire

// Cutting objects down to some of their fields, without decoding them.

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	"google.golang.org/protobuf/encoding/protowire"
)

// A Route leads to a field in both formats. It passes through lists as if each were its items.
type Route struct {
	// JSON has a step for each name.
	JSON []Step
	// Protobuf has one for each message and for each key of a map. It is empty for
	// a field that protobuf lacks.
	Protobuf []Step
}

// A Step is a name of JSON or the key of a map, or else the number of a field of protobuf.
type Step struct {
	Name   string
	Number protowire.Number
}

// A Mask is the fields of an object that are kept. The zero value keeps none.
type Mask struct{ json, protobuf selection }

// A selection is what is kept of one value: the members that it lists, and with rest all others.
type selection struct {
	members []member
	rest    bool
}

// A member with no selection is dropped.
type member struct {
	Step
	*selection
}

// Keep adds a field, with all that is in it.
func (m *Mask) Keep(r Route) {
	m.json.keep(r.JSON)
	if len(r.Protobuf) > 0 {
		m.protobuf.keep(r.Protobuf)
	}
}

// Drop takes a field out of what has been kept. No call of Keep may follow.
func (m *Mask) Drop(r Route) {
	m.json.drop(r.JSON)
	if len(r.Protobuf) > 0 {
		m.protobuf.drop(r.Protobuf)
	}
}

func (s *selection) keep(steps []Step) {
	if len(steps) == 0 {
		*s = selection{rest: true}
	} else if !s.rest {
		if len(steps) > 1 && steps[0].Number == 0 && steps[1].Number == EntryValue {
			s.keep([]Step{steps[0], {Number: entryKey}})
		}
		s.ensure(steps[0]).keep(steps[1:])
	}
}

func (s *selection) drop(steps []Step) {
	if s == nil || s.index(steps[0]) < 0 && !s.rest {
		return
	}
	if m := s.ensure(steps[0]); len(steps) == 1 {
		m.selection = nil
	} else {
		m.drop(steps[1:])
	}
}

func (s *selection) index(step Step) int {
	return slices.IndexFunc(s.members, func(m member) bool { return m.Step == step })
}

func (s *selection) ensure(step Step) *member {
	if s.index(step) < 0 {
		s.members = append(s.members, member{step, &selection{rest: s.rest}})
	}
	return &s.members[s.index(step)]
}

// find returns what is kept of a member, which is nil if all of it is.
func (s *selection) find(name []byte, number protowire.Number) (part *selection, kept bool) {
	for _, m := range s.members {
		if m.Number != number || m.Name != string(name) {
			continue
		}
		if m.selection == nil || len(m.members) == 0 {
			return nil, m.selection != nil
		}
		return m.selection, true
	}
	return nil, s.rest
}

// appendProtobuf appends what is kept of a message.
func (s *selection) appendProtobuf(out, message []byte) (_ []byte, ok bool) {
	for len(message) > 0 {
		number, wireType, n := protowire.ConsumeField(message)
		if n < 0 {
			return out, false
		}
		whole := message[:n]
		message = message[n:]
		part, kept := s.find(nil, number)
		var value []byte
		if part != nil {
			if value, ok = field(whole, number); !ok || wireType != protowire.BytesType {
				return out, false
			}
			// Each entry of a map is a field of the map's number.
			if part.members[0].Number == 0 {
				key, _ := field(value, entryKey)
				part, kept = part.find(key, 0)
			}
		}
		switch {
		case !kept:
		case part == nil:
			out = append(out, whole...)
		default:
			out = protowire.AppendTag(out, number, wireType)
			start := len(out)
			if out, ok = part.appendProtobuf(out, value); !ok {
				return out, false
			}
			var length [binary.MaxVarintLen64]byte
			out = slices.Insert(out, start, protowire.AppendVarint(length[:0], uint64(len(out)-start))...)
		}
	}
	return out, true
}

// appendJSON appends what is kept of the decoder's next value. Where the mask goes on into
// one that has no members, that is replaced with null.
func (s *selection) appendJSON(out []byte, d *jsontext.Decoder) (_ []byte, err error) {
	switch d.PeekKind() {
	case '[':
		out = append(out, '[')
		err = elements(d, func() (err error) {
			out, err = s.appendJSON(out, d)
			out = append(out, ',')
			return err
		})
		return append(bytes.TrimSuffix(out, []byte(",")), ']'), err
	case '{':
		out = append(out, '{')
		err = members(d, func(name []byte) (err error) {
			part, kept := s.find(name, 0)
			if !kept {
				return d.SkipValue()
			}
			out, _ = jsontext.AppendQuote(out, name) // Invalid UTF-8 is replaced.
			if out = append(out, ':'); part != nil {
				out, err = part.appendJSON(out, d)
			} else {
				var value jsontext.Value
				value, err = d.ReadValue()
				out = append(out, value...)
			}
			out = append(out, ',')
			return err
		})
		return append(bytes.TrimSuffix(out, []byte(",")), '}'), err
	default:
		return append(out, "null"...), d.SkipValue()
	}
}

package fields

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"sync"
)

// rooms has buffers to encode into. Growing a new one for a large CRD would allocate five times its size.
var rooms = sync.Pool{New: func() any { return new([]byte) }}

// Encode is for values made of decoded JSON and our own plain types, which always encode. It
// returns just what encoding/json does, since hashes of that are stored. So map keys come out sorted.
func Encode(v any) []byte {
	room, _ := rooms.Get().(*[]byte)
	defer rooms.Put(room)
	*room = appendValue((*room)[:0], v)
	return bytes.Clone(*room)
}

// appendValue writes what most of a tree is made of, which takes a third of the time that reflection does.
func appendValue(out []byte, v any) []byte {
	switch v := v.(type) {
	case string:
		return appendString(out, v)
	case int64:
		return strconv.AppendInt(out, v, 10)
	case bool:
		return strconv.AppendBool(out, v)
	case []any:
		if len(v) == 0 {
			break
		}
		before := byte('[')
		for _, item := range v {
			out, before = appendValue(append(out, before), item), ','
		}
		return append(out, ']')
	case Tree:
		if len(v) == 0 {
			break
		}
		names := make([]string, 0, 16)
		for name := range v {
			names = append(names, name)
		}
		slices.Sort(names)
		before := byte('{')
		for _, name := range names {
			out = append(appendString(append(out, before), name), ':')
			out, before = appendValue(out, v[name]), ','
		}
		return append(out, '}')
	}
	return appendMarshaled(out, v)
}

func appendString(out []byte, s string) []byte {
	start, done := len(out), 0
	out = append(out, '"')
	for i := range len(s) {
		switch c := s[i]; {
		case c == '"', c == '\\':
			out, done = append(append(out, s[done:i]...), '\\', c), i+1
		case c == '\n':
			out, done = append(append(out, s[done:i]...), '\\', 'n'), i+1
		case c < ' ', c > '~', c == '<', c == '>', c == '&':
			return appendMarshaled(out[:start], s)
		}
	}
	return append(append(out, s[done:]...), '"')
}

func appendMarshaled(out []byte, v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(fmt.Sprintf("encode %T: %v", v, err))
	}
	return append(out, data...)
}

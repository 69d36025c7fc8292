package wire

import (
	"encoding/binary"
	"hash/maphash"
)

// Labels are an object's labels, in a form that selectors can match and that
// objects with the same ones can share. The zero value has none.
type Labels struct {
	_ [0]func() // == would compare the pointers
	// pairs are keys and values in turn, each led by its length. The pointer is half the size of a string.
	pairs *string
}

func (l Labels) text() string {
	if l.pairs == nil {
		return ""
	}
	return *l.pairs
}

// Equal reports whether both have the same labels in the same order, as they do when they come from one server.
func (l Labels) Equal(other Labels) bool { return l.text() == other.text() }

func appendLabel(pairs, key, value []byte) []byte {
	pairs = append(binary.BigEndian.AppendUint32(pairs, uint32(len(key))), key...)
	return append(binary.BigEndian.AppendUint32(pairs, uint32(len(value))), value...)
}

// recentLabels shares labels among objects that come close together.
type recentLabels struct {
	seed  maphash.Seed
	slots []Labels
}

func (r *recentLabels) get(pairs []byte) Labels {
	if len(pairs) == 0 {
		return Labels{}
	}
	if r.slots == nil {
		r.seed, r.slots = maphash.MakeSeed(), make([]Labels, 256)
	}
	slot := &r.slots[maphash.Bytes(r.seed, pairs)%uint64(len(r.slots))]
	if slot.text() != string(pairs) {
		slot.pairs = new(string(pairs))
	}
	return *slot
}

// Lookup returns the value of a label, and whether there is one.
func (l Labels) Lookup(label string) (value string, ok bool) {
	for rest := l.text(); rest != ""; {
		var key string
		key, rest = cutCounted(rest)
		if value, rest = cutCounted(rest); key == label {
			return value, true
		}
	}
	return "", false
}

func cutCounted(s string) (first, rest string) {
	n := int(s[0])<<24 | int(s[1])<<16 | int(s[2])<<8 | int(s[3])
	return s[4 : 4+n], s[4+n:]
}

// Has reports whether there is such a label.
func (l Labels) Has(label string) bool {
	_, ok := l.Lookup(label)
	return ok
}

// Get returns the value of a label, or "".
func (l Labels) Get(label string) string {
	value, _ := l.Lookup(label)
	return value
}

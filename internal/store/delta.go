package store

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// A delta says how to make an object from a base. It is the object's size, and
// then any number of steps, all numbers being varints:
//
//	count, count literal bytes, length, shift
//
// A step appends the literals, and then length bytes of the base. They come from
// the place in the base that is level with the output, moved by the sum of the
// shifts so far. Like objects differ in a few short values, so shifts are small.
//
// A general compressor with the base as its dictionary does the same job, but
// keeps a table of 32 KiB for each dictionary, which is ten times a pod.

const (
	word      = 8 // the shortest match
	tableBits = 12
)

// An encoder makes deltas. The zero value is ready for use.
type encoder struct {
	// table has places in indexed, by the hash of the word that is there.
	table   [1 << tableBits]uint32
	indexed *base
	out     []byte
}

func load(data []byte, at int) uint64 { return binary.LittleEndian.Uint64(data[at:]) }

func slot(w uint64) uint64 { return w * 0x9e3779b97f4a7c15 >> (64 - tableBits) }

// index leaves old entries in the table, as every match is checked anyway. It
// goes backwards so that the first of equal words stays.
func (e *encoder) index(b *base) {
	if e.indexed == b {
		return
	}
	e.indexed = b
	stride := max(3, len(b.data)>>tableBits) | 1
	for at := len(b.data) - word; at >= 0; at -= stride {
		e.table[slot(load(b.data, at))] = uint32(at)
	}
}

// encode returns the delta from b to data, or "" if that is longer than limit.
func (e *encoder) encode(b *base, data []byte, limit int) string {
	from := b.data
	matches := func(at int, w uint64) bool { return 0 <= at && at <= len(from)-word && load(from, at) == w }
	out := binary.AppendUvarint(e.out[:0], uint64(len(data)))
	done, shift := 0, 0
	for at := 0; at <= len(data)-word && len(out)+at-done <= limit; {
		w, source := load(data, at), at+shift
		if !matches(source, w) {
			e.index(b)
			if source = int(e.table[slot(w)]); !matches(source, w) {
				at += 1 + (at-done)>>7 // hurry through what has nothing in common
				continue
			}
		}
		for at > done && source > 0 && data[at-1] == from[source-1] {
			at, source = at-1, source-1
		}
		length := commonPrefix(data[at:], from[source:])
		out = appendStep(out, data[done:at], length, source-at-shift)
		done, shift = at+length, source-at
		at = done
	}
	if cap(out) <= maxScratch {
		e.out = out
	}
	if len(out)+len(data)-done > limit {
		return ""
	}
	if done < len(data) {
		out = appendStep(out, data[done:], 0, 0)
	}
	return string(out)
}

// maxScratch is the most room that is kept between objects.
const maxScratch = 64 << 10

func appendStep(out, literals []byte, length, shift int) []byte {
	out = append(binary.AppendUvarint(out, uint64(len(literals))), literals...)
	return binary.AppendVarint(binary.AppendUvarint(out, uint64(length)), int64(shift))
}

func commonPrefix(a, b []byte) (n int) {
	end := min(len(a), len(b))
	for ; n <= end-word; n += word {
		if differs := load(a, n) ^ load(b, n); differs != 0 {
			return n + bits.TrailingZeros64(differs)/8
		}
	}
	for n < end && a[n] == b[n] {
		n++
	}
	return n
}

// expand appends to empty the object that a delta of encode makes of from.
func expand(empty, from, delta []byte) []byte {
	next := func() int {
		v, n := binary.Uvarint(delta)
		delta = delta[n:]
		return int(v)
	}
	out, shift := slices.Grow(empty, next()), 0
	for len(delta) > 0 {
		count := next()
		out, delta = append(out, delta[:count]...), delta[count:]
		length := next()
		moved, n := binary.Varint(delta)
		if delta, shift = delta[n:], shift+int(moved); length > 0 {
			out = append(out, from[len(out)+shift:][:length]...)
		}
	}
	return out
}

package store

import "github.com/kubetend/tend/internal/wire"

// An Item is one version of one object, packed. It never changes.
type Item struct {
	wire.Meta
	Labels wire.Labels
	// base is the object's bytes if delta is empty, and else those of a like object.
	base  *base
	delta string
}

// A base is the bytes of one object, which others are stored as deltas of. It
// lives as long as any of them, even after its own object has gone.
type base struct {
	data   []byte
	format wire.Format
	// labels are the object's, which its siblings mostly have too.
	labels wire.Labels
}

// Whole returns an item that is o as it is, unpacked and without its labels.
func Whole(o wire.Object) Item {
	return Item{Meta: o.Meta, base: &base{data: o.Data, format: o.Format}}
}

// Object returns the object. Its Data may be shared, and must not be changed.
func (i *Item) Object() wire.Object { return i.ObjectIn(new([]byte)) }

// ObjectIn is [Item.Object] with room to unpack into, which it grows as needed.
// The Data is valid until that room is used again.
func (i *Item) ObjectIn(room *[]byte) wire.Object {
	o := wire.Object{Meta: i.Meta, Format: i.base.format, Data: i.base.data}
	if i.delta != "" {
		*room = expand((*room)[:0], i.base.data, []byte(i.delta))
		o.Data = *room
	}
	return o
}

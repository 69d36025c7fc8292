package cache

import (
	"hash/maphash"
	"reflect"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
)

const (
	// maxRoom is the largest buffer that is kept for the next read.
	maxRoom = 256 << 10
	// A reader remembers at most hotSlots objects, which took at most maxHot bytes on the wire in all.
	hotSlots, maxHot = 512, 512 << 10
)

// A reader is what one read at a time works with. The collector frees one that is not used.
type reader[T kube.Object] struct {
	// room is what an item is unpacked into.
	room []byte

	seed maphash.Seed
	// hot has objects that are read often, by the hash of their item. Each can be in two places.
	hot  []hotSlot
	size int
}

type hotSlot struct {
	item   *store.Item
	object runtime.Object
	size   int
	// candidate is the hash of the item that missed this slot last. Only a second miss earns
	// a place, so that reading many objects once costs no copies and evicts none.
	candidate uint64
}

func (c *Cache[T]) decode(item *store.Item) (T, error) {
	r, _ := c.readers.Get().(*reader[T])
	defer c.readers.Put(r)
	object, _, err := c.decodeWith(r, item)
	return object, err
}

// decodeWith also returns how many bytes of JSON it has decoded.
func (c *Cache[T]) decodeWith(r *reader[T], item *store.Item) (_ T, jsonSize int, _ error) {
	raw := item.ObjectIn(&r.room)
	if cap(r.room) > maxRoom {
		r.room = nil
	}
	object, err := c.typ.Decode(raw, c.query.Load().Resource.GroupVersionKind())
	if err == nil && c.kept != nil {
		c.kept.Complete(object, item.Meta)
	}
	if raw.Format == wire.JSON {
		jsonSize = len(raw.Data)
	}
	return object, jsonSize, err
}

// decodeOften is decode for an item that may be asked for again. It keeps one of JSON decoded,
// as that takes several times as long as a copy. Protobuf does not.
func (c *Cache[T]) decodeOften(item *store.Item) (T, error) {
	if c.typ.Protobuf {
		return c.decode(item)
	}
	r, _ := c.readers.Get().(*reader[T])
	defer c.readers.Put(r)
	if r.hot == nil {
		r.seed, r.hot = maphash.MakeSeed(), make([]hotSlot, hotSlots)
	}
	hash := maphash.Comparable(r.seed, item)
	slot, other := &r.hot[hash%hotSlots], &r.hot[hash>>32%hotSlots]
	if other.item == item || slot.item != item && slot.item != nil && other.item == nil {
		slot = other
	}
	if slot.item == item {
		object, _ := slot.object.DeepCopyObject().(T)
		return object, nil
	}
	object, size, err := c.decodeWith(r, item)
	if slot.candidate == hash && err == nil && size <= maxHot {
		r.admit(slot, item, object, size)
	}
	slot.candidate = hash
	return object, err
}

func (r *reader[T]) admit(slot *hotSlot, item *store.Item, object T, size int) {
	original, ok := kube.Object(object).(runtime.Object)
	if !ok {
		return
	}
	// A struct may have the method from one that it embeds.
	copied := original.DeepCopyObject()
	if reflect.TypeOf(copied) != reflect.TypeOf(original) {
		return
	}
	if r.size += size - slot.size; r.size > maxHot {
		clear(r.hot)
		r.size = size
	}
	*slot = hotSlot{item: item, object: copied, size: size}
}

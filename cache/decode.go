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
	// A reader remembers at most maxHot objects, which took at most maxHotBytes on the wire in all.
	maxHot, maxHotBytes = 512, 512 << 10
)

// A reader is what one read at a time works with. The collector frees one that is not used.
type reader[T kube.Object] struct {
	// room is what an item is unpacked into.
	room []byte

	// hot has the objects that are read often.
	hot      map[*store.Item]runtime.Object
	hotBytes int
	// missed has the hashes of the latest items that were not hot. Only a second miss earns
	// a place, so that reading many objects once costs no copies and evicts none.
	missed map[uint64]struct{}
	seed   maphash.Seed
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
	if hot := r.hot[item]; hot != nil {
		object, _ := hot.DeepCopyObject().(T)
		return object, nil
	}
	object, size, err := c.decodeWith(r, item)
	if err == nil && size <= maxHotBytes && r.missedBefore(item) {
		r.admit(item, object, size)
	}
	return object, err
}

func (r *reader[T]) missedBefore(item *store.Item) bool {
	if r.missed == nil {
		r.seed, r.missed = maphash.MakeSeed(), map[uint64]struct{}{}
	}
	hash := maphash.Comparable(r.seed, item)
	_, missed := r.missed[hash]
	if len(r.missed) >= maxHot/2 {
		clear(r.missed)
	}
	r.missed[hash] = struct{}{}
	return missed
}

func (r *reader[T]) admit(item *store.Item, object T, size int) {
	original, ok := kube.Object(object).(runtime.Object)
	if !ok {
		return
	}
	// A struct may have the method from one that it embeds.
	copied := original.DeepCopyObject()
	if reflect.TypeOf(copied) != reflect.TypeOf(original) {
		return
	}
	if r.hotBytes += size; r.hot == nil || r.hotBytes > maxHotBytes || len(r.hot) == maxHot {
		r.hot, r.hotBytes = map[*store.Item]runtime.Object{}, size
	}
	r.hot[item] = copied
}

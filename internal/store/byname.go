package store

import "hash/maphash"

// A byName is the items of one namespace. It takes about 14 bytes for each, where a map takes
// 50: it is a hash table with linear probing, whose keys are in the items.
type byName struct {
	// slots has a length that is a power of two, and always a free one.
	slots []*Item
	seed  maphash.Seed
	len   int
}

func newByName() *byName { return &byName{slots: make([]*Item, 2), seed: maphash.MakeSeed()} }

func (t *byName) home(name string) int { return t.wrap(int(maphash.String(t.seed, name))) }

func (t *byName) wrap(i int) int { return i & (len(t.slots) - 1) }

// find returns the slot of a name, or else the free one where it would go.
func (t *byName) find(name string) int {
	i := t.home(name)
	for t.slots[i] != nil && t.slots[i].Name != name {
		i = t.wrap(i + 1)
	}
	return i
}

func (t *byName) get(name string) *Item { return t.slots[t.find(name)] }

func (t *byName) set(item *Item) {
	i := t.find(item.Name)
	if t.slots[i] == nil {
		t.len++
	}
	if t.slots[i] = item; 4*t.len > 3*len(t.slots) {
		t.resize(2 * len(t.slots))
	}
}

// delete is for a name that is there.
func (t *byName) delete(name string) {
	free := t.find(name)
	// A search stops at a free slot, so each later item that has passed this one moves up.
	for i := t.wrap(free + 1); t.slots[i] != nil; i = t.wrap(i + 1) {
		if t.wrap(i-t.home(t.slots[i].Name)) >= t.wrap(i-free) {
			t.slots[free], free = t.slots[i], i
		}
	}
	t.slots[free] = nil
	if t.len--; t.len < len(t.slots)/8 {
		t.resize(len(t.slots) / 2)
	}
}

func (t *byName) resize(slots int) {
	old := t.slots
	t.slots = make([]*Item, slots)
	for _, item := range old {
		if item != nil {
			t.slots[t.find(item.Name)] = item
		}
	}
}

package store

import (
	"bytes"
	"hash/maphash"
	"sync"
	"weak"

	"github.com/kubetend/tend/internal/wire"
)

const (
	// An object is stored as a delta if that is at most this part of its size.
	// Within a family less is put up with, as a new base then serves the rest.
	ofKin, ofStranger = 4, 2
	// maxBase is how many times as large as an object its base may be, which it
	// keeps alive.
	maxBase = 8
	// minSweep is the fewest families that are worth sweeping.
	minSweep = 256
)

// A packer makes items. It stores each object as a delta of its own last version,
// of a sibling or of the latest base, whichever fits first, or else as a base.
type packer struct {
	mu      sync.Mutex
	trimmer wire.Trimmer
	encoder *encoder // made on demand: most stores of a set are all but empty
	seed    maphash.Seed
	// families has a nil base for a family of which one member has been seen.
	families map[uint64]weak.Pointer[base]
	sweepAt  int
	latest   *base
	room     []byte
}

// pack returns an item that shares no memory with o. before may be nil.
func (p *packer) pack(o wire.Object, before *Item) *Item {
	p.mu.Lock()
	defer p.mu.Unlock()
	trimmed := p.trimmer.Trim(o)
	if p.masks() && before != nil && before.UID == o.UID && before.base.format == o.Format && bytes.Equal(trimmed.Data, p.unpack(before).Data) {
		item := *before
		item.ResourceVersion = o.ResourceVersion
		return &item
	}
	item := &Item{Meta: o.Meta}

	var (
		family  uint64
		sibling *base
		isKin   bool
	)
	if len(trimmed.Family) > 0 {
		p.sweep()
		family = maphash.Bytes(p.seed, trimmed.Family)
		var known weak.Pointer[base]
		known, isKin = p.families[family]
		sibling, p.families[family] = known.Value(), known
	}
	var (
		own       *base
		ownLabels wire.Labels
	)
	if before != nil {
		own, ownLabels = before.base, before.Labels
	}
	share := ofStranger
	if isKin {
		share = ofKin
	}
	try := func(b *base) bool {
		if b == nil || b.format != o.Format || len(b.data) > maxBase*len(trimmed.Data) {
			return false
		}
		if p.encoder == nil {
			p.encoder = new(encoder)
		}
		item.base, item.delta = b, p.encoder.encode(b, trimmed.Data, len(trimmed.Data)/share)
		return item.delta != ""
	}
	latest := p.latest
	if try(sibling) || own != sibling && try(own) || latest != sibling && latest != own && try(latest) {
		item.Labels = p.trimmer.Labels(ownLabels, item.base.labels)
		return item
	}

	item.Labels = p.trimmer.Labels(ownLabels)
	item.base = &base{data: bytes.Clone(trimmed.Data), format: o.Format, labels: item.Labels}
	if p.latest = item.base; len(trimmed.Family) > 0 {
		p.families[family] = weak.Make(item.base)
	}
	return item
}

// same reports whether o would be stored with the content that item has.
func (p *packer) same(o wire.Object, item *Item) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	o.Data = p.trimmer.Trim(o).Data
	return wire.Equal(o, p.unpack(item))
}

// unpack returns an object whose Data is valid until the next call.
func (p *packer) unpack(item *Item) wire.Object {
	o := item.ObjectIn(&p.room)
	if cap(p.room) > maxScratch {
		p.room = nil
	}
	return o
}

func (p *packer) masks() bool { return p.trimmer.Mask != nil }

// sweep forgets the families that have no base, each time that they have doubled.
func (p *packer) sweep() {
	if len(p.families) < p.sweepAt {
		return
	}
	if p.families == nil {
		p.seed = maphash.MakeSeed()
	}
	living := map[uint64]weak.Pointer[base]{}
	for family, b := range p.families {
		if b.Value() != nil {
			living[family] = b
		}
	}
	p.families, p.sweepAt = living, max(minSweep, 2*len(living))
}

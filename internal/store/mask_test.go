package store

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/kubetend/tend/internal/wire"
)

func TestMaskedStoreHoldsNoDroppedByte(t *testing.T) {
	var mask wire.Mask
	mask.Keep(wire.Route{JSON: []wire.Step{{Name: "type"}}})
	s := New(Options{Mask: &mask})
	secret := func(n, version int) wire.Object {
		return wire.Object{
			Meta: wire.Meta{Name: fmt.Sprint(n), UID: "u", ResourceVersion: fmt.Sprint(version)},
			Data: fmt.Appendf(nil, `{"metadata":{"managedFields":["hunter2"]},"data":{"k":"hunter2-%d"},"type":"t%d"}`, version, n),
		}
	}
	changes := 0
	s.Subscribe(func(Change) { changes++ })
	for version := 1; version <= 2; version++ {
		list := s.Replace()
		list.Add(secret(1, version))
		list.Commit(fmt.Sprint(version))
	}
	s.Put(secret(1, 3))
	s.Put(secret(2, 4))
	s.Wrote(secret(3, 5))
	if changes != 2 || s.Get("", "1").ResourceVersion != "3" || s.Len() != 3 {
		t.Errorf("%d changes of %d objects, of which the first is at version %s", changes, s.Len(), s.Get("", "1").ResourceVersion)
	}
	held := [][]byte{s.packer.room, s.packer.encoder.out, s.packer.latest.data}
	for _, item := range s.List("") {
		held = append(held, item.base.data, []byte(item.delta))
	}
	for _, data := range held {
		if bytes.Contains(data[:cap(data)], []byte("hunter2")) {
			t.Errorf("the store holds %q", data[:cap(data)])
		}
	}
}

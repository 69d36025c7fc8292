package store

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/kubetend/tend/internal/wire"
)

func TestItemsByNameAgreeWithAMapAndGiveBackTheirRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table, want := newByName(), map[string]*Item{}
		check := func(name string) {
			for name, item := range want {
				if table.get(name) != item {
					t.Fatalf("%q is lost", name)
				}
			}
			if table.get(name) != want[name] || table.len != len(want) || len(table.slots) > 8*(len(want)+1) {
				t.Fatalf("after %q: %d items in %d slots, want %d", name, table.len, len(table.slots), len(want))
			}
		}
		for _, name := range rapid.SliceOfN(rapid.StringMatching("[a-h]{1,2}"), 100, 300).Draw(t, "names") {
			if want[name] != nil && rapid.Bool().Draw(t, "delete") {
				delete(want, name)
				table.delete(name)
			} else {
				want[name] = &Item{Meta: wire.Meta{Name: name}}
				table.set(want[name])
			}
			check(name)
		}
		for name := range want {
			delete(want, name)
			table.delete(name)
			check(name)
		}
	})
}

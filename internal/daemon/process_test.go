package daemon

import "testing"

func TestTheHeadroomShrinksAsTheHeapGrows(t *testing.T) {
	for mebibytes, want := range map[uint64]Headroom{0: 200, 4: 200, 8: 100, 32: 25, 1000: ManyLoops} {
		if got := headroomFor(mebibytes << 20); got != want {
			t.Errorf("%d MiB: got %d, want %d", mebibytes, got, want)
		}
	}
}

package daemon

import "testing"

func TestTheHeadroomShrinksAsTheHeapGrows(t *testing.T) {
	for mebibytes, want := range map[uint64]Headroom{0: 200, 4: 200, 8: 100, 32: 25, 1000: ManyLoops} {
		if got := headroomFor(mebibytes << 20); got != want {
			t.Errorf("%d MiB: got %d, want %d", mebibytes, got, want)
		}
	}
}

func TestABriefCommandGetsMoreHeadroomOnlyWhileItsHeapIsSmall(t *testing.T) {
	for mebibytes, want := range map[uint64]Headroom{0: 800, 4: 800, 16: 200, 32: goDefault, 1000: goDefault} {
		if got := briefHeadroomFor(mebibytes << 20); got != want {
			t.Errorf("%d MiB: got %d, want %d", mebibytes, got, want)
		}
	}
}

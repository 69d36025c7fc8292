package collections

import "testing"

func TestQueueKeepsItsOrderAcrossChunks(t *testing.T) {
	var (
		q              Queue[int]
		pushed, popped int
	)
	for _, step := range []struct{ push, pop int }{{1, 1}, {600, 3}, {1500, 1100}, {0, 997}, {2, 2}} {
		for range step.push {
			q.Push(pushed)
			pushed++
		}
		until := popped + step.pop
		for v := range q.Drain() {
			if v != popped {
				t.Fatalf("got %d, want %d", v, popped)
			}
			if popped++; popped == until {
				break
			}
		}
		if popped != until || q.IsEmpty() != (popped == pushed) {
			t.Fatalf("popped %d of %d, want %d; empty: %t", popped, pushed, until, q.IsEmpty())
		}
	}
}

package ui

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// patch does what the page's script does with a message.
func patch(old []string, pieces []piece) (lines []string) {
	for _, p := range pieces {
		if p.Count == 0 {
			lines = append(lines, p.Line)
		}
		lines = append(lines, old[p.From:p.From+p.Count]...)
	}
	return lines
}

func TestADeltaHasOnlyTheLinesThatAreNew(t *testing.T) {
	for name, c := range map[string]struct {
		old, lines string
		want       []piece
	}{
		"the first":  {"", "a b", []piece{{Line: "a"}, {Line: "b"}}},
		"no change":  {"a b a", "a b a", []piece{{Count: 3}}},
		"an edit":    {"a b c", "a x c", []piece{{Count: 1}, {Line: "x"}, {From: 2, Count: 1}}},
		"a removal":  {"a b c", "b c", []piece{{From: 1, Count: 2}}},
		"a new sort": {"a b c", "c a b", []piece{{From: 2, Count: 1}, {Count: 2}}},
	} {
		if got := delta(strings.Fields(c.old), strings.Fields(c.lines)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestADeltaMakesTheNewTextOfTheOld(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	text := func() (lines []string) {
		for range random.IntN(12) {
			lines = append(lines, []string{"", "a", "b", "c", "d"}[random.IntN(5)])
		}
		return lines
	}
	for range 1000 {
		old, lines := text(), text()
		if got := patch(old, delta(old, lines)); !slices.Equal(got, lines) {
			t.Fatalf("%q has become %q, want %q", old, got, lines)
		}
	}
}

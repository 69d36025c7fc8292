package store

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"unsafe"

	"pgregory.net/rapid"

	"github.com/kubetend/tend/internal/wire"
)

func noise(seed, n int) []byte {
	data := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{byte(seed), byte(seed >> 8), byte(seed >> 16)}).Read(data)
	return data
}

func roundTrip(t rapid.TB, e *encoder, from, to []byte) []byte {
	t.Helper()
	delta := []byte(e.encode(&base{data: from}, to, 2*len(to)+64))
	if got := expand(nil, from, delta); !bytes.Equal(got, to) {
		t.Fatalf("from %q: got %q, want %q", from, got, to)
	}
	return delta
}

func TestADeltaGivesBackTheObjectAndCostsLittleMoreThanItsEdits(t *testing.T) {
	var e encoder
	rapid.Check(t, func(t *rapid.T) {
		from := noise(rapid.IntRange(0, 1000).Draw(t, "seed"), rapid.IntRange(0, 4000).Draw(t, "size"))
		to, budget := slices.Clone(from), 64
		for i := range rapid.IntRange(0, 8).Draw(t, "edits") {
			at := rapid.IntRange(0, len(to)).Draw(t, "at")
			added := noise(2000+i, rapid.IntRange(0, 60).Draw(t, "added"))
			to = slices.Replace(to, at, min(len(to), at+rapid.IntRange(0, 200).Draw(t, "removed")), added...)
			budget += len(added) + 64
		}
		if delta := roundTrip(t, &e, from, to); len(delta) > budget {
			t.Fatalf("the delta has %d bytes, want at most %d", len(delta), budget)
		}
	})
}

func FuzzDelta(f *testing.F) {
	f.Add([]byte("one two three four five six"), []byte("zero four five six one two three"))
	f.Add([]byte(nil), bytes.Repeat([]byte{0}, 40))
	f.Fuzz(func(t *testing.T, from, to []byte) { roundTrip(t, new(encoder), from, to) })
}

// specs has, for each family, the bytes that its replicas have in common. To make them anew
// for each replica would take far longer than to store it. A test that weighs the heap
// makes them first and keeps them alive, so that they count in no difference.
type specs []string

func newSpecs(families int) specs {
	all := make(specs, families)
	for family := range all {
		all[family] = hex.EncodeToString(noise(family, 1450))
	}
	return all
}

// replica returns an object of 3,000 bytes, 100 of them its own.
func (s specs) replica(family, i, version int) wire.Object {
	prefix := "f" + strconv.Itoa(family) + "-"
	name, status := prefix+strconv.Itoa(i), hex.EncodeToString(noise(1<<20+family*31+i*7+version, 50))
	data := []byte(`{"metadata":{"generateName":"` + prefix + `","name":"` + name + `"},"spec":"` + s[family] + `","status":"` + status + `"}`)
	return wire.Object{Meta: wire.Meta{Namespace: "ns", Name: name, UID: "u", ResourceVersion: strconv.Itoa(version)}, Data: data}
}

func TestSiblingsShareTheirBytesInWhateverOrderTheyCome(t *testing.T) {
	const families, replicas = 10_000, 10
	data := newSpecs(families)
	defer runtime.KeepAlive(data)
	s, empty := New(Options{}), liveHeap()
	for i := range replicas {
		for family := range families {
			s.Put(data.replica(family, i, 1))
		}
	}
	if each := (liveHeap() - empty) / int64(s.Len()); each > 800 {
		t.Errorf("an object takes %d bytes", each)
	}
	if want := data.replica(7, 7, 1); dataOf(s.Get("ns", want.Name)) != string(want.Data) {
		t.Error("an object does not read back")
	}
}

func TestMemoryDoesNotCreepAsFamiliesComeAndGo(t *testing.T) {
	const families, alive, replicas = 3000, 100, 10
	data := newSpecs(families)
	defer runtime.KeepAlive(data)
	s, empty := New(Options{}), liveHeap()
	s.Index(func(*Item) ([]string, error) { return []string{"all"}, nil }).Lookup("all")
	var early int64
	for family := range families {
		for i := range replicas {
			s.Put(data.replica(family, i, 1))
			s.Put(data.replica(family, i, 2))
			if family >= alive {
				s.Remove(data.replica(family-alive, i, 3))
			}
		}
		if family == 2*alive {
			early = liveHeap() - empty
		}
	}
	if late := liveHeap() - empty; s.Len() != alive*replicas || late > early*3/2 {
		t.Errorf("%d objects took %d bytes, and now take %d", s.Len(), early, late)
	}
}

func TestAnObjectThatShrinksDoesNotKeepItsLargeVersion(t *testing.T) {
	const n, large, small = 100, 200_000, 1000
	s, empty := New(Options{}), liveHeap()
	for i := range n {
		meta, data := numbered(i).Meta, noise(i, large)
		s.Put(wire.Object{Meta: meta, Data: data})
		meta.ResourceVersion += "0"
		s.Put(wire.Object{Meta: meta, Data: data[:small]})
	}
	if held := liveHeap() - empty; s.Len() != n || held > 2*large+2*n*small {
		t.Errorf("%d objects of %d bytes hold %d", s.Len(), small, held)
	}
}

func TestSiblingsShareTheirLabelsHoweverFarApartTheyCome(t *testing.T) {
	const families = 2000
	s := New(Options{})
	for n := range 3 * families {
		family := n % families
		s.Put(wire.Object{Meta: wire.Meta{Name: fmt.Sprint(n)}, Data: fmt.Appendf(nil,
			`{"metadata":{"generateName":"f%d-","labels":{"app":"a%[1]d"}},"spec":"%x"}`, family, noise(family, 100))})
	}
	for n := range families {
		first, last := s.Get("", fmt.Sprint(n)).Labels.Get("app"), s.Get("", fmt.Sprint(n+2*families)).Labels.Get("app")
		if unsafe.StringData(first) != unsafe.StringData(last) || last != fmt.Sprint("a", n) {
			t.Fatalf("family %d has the labels %q and %q, which are not shared", n, first, last)
		}
	}
}

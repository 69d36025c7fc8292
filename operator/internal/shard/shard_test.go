package shard

import (
	"fmt"
	"slices"
	"testing"

	"github.com/kubetend/tend/internal/lease"
)

func TestNamesThatDifferInTheirLastDigitsSpreadEvenly(t *testing.T) {
	for _, shards := range []int{2, 3, 4} {
		counts := make([]int, shards)
		for i := range 100 {
			counts[Of("default", fmt.Sprintf("team-%02d", i), shards)]++
		}
		if fair := 100 / shards; slices.Min(counts) < fair*2/3 || slices.Max(counts) > fair*4/3 {
			t.Errorf("%d shards get %v of 100 parents", shards, counts)
		}
	}
}

// Two releases that disagreed on this would both write a parent during a rolling update.
func TestTheShardOfANameIsFixed(t *testing.T) {
	if got := fmt.Sprint(Of("shop", "web", 64), Of("", "web", 64), Of("shop", "web", 3)); got != "18 26 1" {
		t.Errorf("got %s", got)
	}
}

func TestEachShardIsDueToOneReplica(t *testing.T) {
	for _, c := range []struct {
		shards, replicas int
		want             string
	}{{3, 1, "[[0 1 2]]"}, {3, 3, "[[0] [1] [2]]"}, {5, 2, "[[0 2 4] [1 3]]"}, {2, 3, "[[0] [1] []]"}} {
		var got [][]int
		for i := range c.replicas {
			got = append(got, shareOf(lease.Rank{Index: i, Of: c.replicas}, c.shards).Shards())
		}
		if fmt.Sprint(got) != c.want {
			t.Errorf("%d shards and %d replicas: got %v, want %s", c.shards, c.replicas, got, c.want)
		}
	}
}

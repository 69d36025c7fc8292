package main

import (
	"strings"
	"testing"
	"time"

	"github.com/kubetend/tend/bench/internal/process"
)

func runs(requests float64, milliseconds ...time.Duration) []sample {
	var samples []sample
	for _, n := range milliseconds {
		samples = append(samples, sample{process.Cost{Elapsed: n * time.Millisecond}, requests})
	}
	return samples
}

func TestGoalsAreJudgedByMedians(t *testing.T) {
	r := results{
		{"w", created, tend}:      runs(1000, 9000, 4000, 3000),
		{"w", created, floor}:     runs(1000, 3000),
		{"w", created, kubectl}:   runs(1000, 6000),
		{"w", unchanged, tend}:    runs(20, 250),
		{"w", unchanged, kubectl}: runs(1000, 5000),
		{"w", changed, tend}:      runs(21, 1000),
		{"w", changed, kubectl}:   runs(1000, 7000),
	}
	want := `| w, new: time against the floor's | 1.33× | at most 1.2× | **missed** |
| w, new: faster than kubectl | 1.5× | at least 1.5× | met |
| w, unchanged: faster than kubectl | 20× | at least 10× | met |
| w, unchanged: requests | 20 | at most 20 | met |
| w, one changed: faster than kubectl | 7× | at least 10× | **missed** |
| w, one changed: requests | 21 | at most 20 | **missed** |
`
	if got := judge(applyGoals(r, "w")); !strings.HasSuffix(got, want) {
		t.Errorf("got\n%swant it to end with\n%s", got, want)
	}
}

func TestAGoalWithoutItsPeerIsNotJudged(t *testing.T) {
	if got := judge(latencyGoals(results{{"w", created, tend}: runs(1, 1)}, "w")); got != "" {
		t.Errorf("got\n%s", got)
	}
}

func TestUnderExcludesItsLimit(t *testing.T) {
	if (goal{measured: 120, bound: under, limit: 120}).met() || !(goal{measured: 119, bound: under, limit: 120}).met() {
		t.Error("want 119 to be under 120, and 120 not")
	}
}

func TestAChartIsJudgedAgainstHelm(t *testing.T) {
	r := results{
		{"w", created, tend}:   runs(200, 4000),
		{"w", created, helm}:   runs(400, 5000),
		{"w", unchanged, tend}: runs(20, 500),
		{"w", unchanged, helm}: runs(400, 3000),
	}
	want := `| w, new: faster than helm | 1.25× | at least 1.4× | **missed** |
| w, unchanged: faster than helm | 6× | at least 5× | met |
`
	if got := judge(helmGoals(r, "w")); !strings.HasSuffix(got, want) {
		t.Errorf("got\n%swant it to end with\n%s", got, want)
	}
}

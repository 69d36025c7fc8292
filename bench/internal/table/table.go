// Package table gathers measurements and prints their medians as Markdown.
package table

import (
	"fmt"
	"math"
	"slices"
	"strconv"
)

// A Row is one thing that is measured, and of which less is better.
type Row struct {
	Name, Unit string
	// Target is the least that the peer's value should be, as a multiple of
	// tend's. Below 1 it allows tend to lose by so much. Zero sets no target.
	Target float64
}

// A Table has its rows in the order of their first samples. The zero value is empty.
type Table struct {
	rows       []Row
	tend, peer map[Row][]float64
}

// Add records one round of a row.
func (t *Table) Add(row Row, tend, peer float64) {
	if t.rows == nil {
		t.tend, t.peer = map[Row][]float64{}, map[Row][]float64{}
	}
	if !slices.Contains(t.rows, row) {
		t.rows = append(t.rows, row)
	}
	t.tend[row], t.peer[row] = append(t.tend[row], tend), append(t.peer[row], peer)
}

// Markdown returns the table. The ratio is that of the medians, and the spread is
// the wider of the two ranges, as a share of its median.
func (t *Table) Markdown(peerName string) string {
	rows := [][]string{{"", "tend", peerName, "ratio", "target", "rounds", "spread"}}
	for _, row := range t.rows {
		tend, peer := Median(t.tend[row]), Median(t.peer[row])
		rows = append(rows, []string{
			row.Name, Number(tend) + " " + row.Unit, Number(peer) + " " + row.Unit, ratio(peer / tend), verdict(row.Target, peer/tend),
			strconv.Itoa(len(t.tend[row])), fmt.Sprintf("%.0f%%", 100*max(Spread(t.tend[row]), Spread(t.peer[row]))),
		})
	}
	return Grid(rows)
}

// Median needs at least one sample.
func Median(samples []float64) float64 {
	sorted := slices.Sorted(slices.Values(samples))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// Spread is the range of the samples, as a share of their median.
func Spread(samples []float64) float64 {
	if Median(samples) == 0 {
		return 0
	}
	return (slices.Max(samples) - slices.Min(samples)) / Median(samples)
}

// Number keeps three digits, or all that precede the point.
func Number(v float64) string {
	if v >= 100 {
		return fmt.Sprintf("%.0f", v)
	}
	return fmt.Sprintf("%.3g", v)
}

func ratio(gain float64) string {
	if gain == 0 || math.IsInf(gain, 0) || math.IsNaN(gain) {
		return "" // One of the two is zero.
	}
	if gain < 1 {
		return Number(1/gain) + "× more"
	}
	return Number(gain) + "× less"
}

func verdict(target, gain float64) string {
	if target == 0 {
		return ""
	}
	text := ratio(target)
	if target < 1 {
		text = "at most " + text
	}
	if gain < target {
		return text + ": **missed**"
	}
	return text + ": met"
}

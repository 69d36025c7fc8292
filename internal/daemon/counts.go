package daemon

import (
	"slices"

	"github.com/kubetend/tend/internal/changeset"
)

// A state is a label of tend_objects. It is a [changeset.State], but a blocked object
// counts as failed, and a removed one not at all.
type state int

const (
	applied state = iota
	waiting
	skipped
	held
	failed
	states
)

func (s state) String() string {
	return [states]string{"applied", "waiting", "skipped", "held", "failed"}[s]
}

// Counts are the numbers of objects in each state after a pass. The zero value counts nothing.
type Counts struct {
	objects            [states]int32
	held               [changeset.NumHolds]int32
	fileFaults, paused int32
}

// Count counts a report. It leaves out the objects that are gone or released.
func Count(report changeset.Report) Counts {
	t := Counts{fileFaults: int32(len(report.Problems))}
	if report.Paused {
		t.paused = 1
	}
	holds := changeset.Holds()
	for _, o := range report.Outcomes {
		switch o.State() {
		case changeset.StateFailed, changeset.StateBlocked:
			t.objects[failed]++
		case changeset.StateWaiting:
			t.objects[waiting]++
		case changeset.StateRemoved:
		case changeset.StateHeld:
			t.objects[held]++
			if i := slices.Index(holds[:], o.Hold); i >= 0 {
				t.held[i]++
			}
		case changeset.StateSkipped:
			t.objects[skipped]++
		default:
			t.objects[applied]++
		}
	}
	return t
}

// WithApplied returns the counts with n more objects that are applied.
func (c Counts) WithApplied(n int) Counts {
	c.objects[applied] += int32(n)
	return c
}

package yamldoc

import (
	"fmt"
	"slices"

	"github.com/kubetend/tend/internal/changeset"
)

// maxFaults is how many faults are reported for one source.
const maxFaults = 20

var errFaults = fmt.Errorf("more than %d faults; mend these to see the rest", maxFaults)

// Faults collects the errors of one source.
type Faults struct {
	Source  string
	Errors  []changeset.Problem
	Stopped bool // there is no use in looking for more
	// Duplicate, if set, is told the line of a key that is written again, which is then no fault.
	Duplicate func(line int)
}

// Add notes a fault, once however many aliases lead to it.
func (f *Faults) Add(line int, err error) {
	fault := changeset.Problem{Source: f.Source, Line: line, Err: err}
	same := func(e changeset.Problem) bool { return e.Line == line && e.Err.Error() == err.Error() }
	if f.Stopped || slices.ContainsFunc(f.Errors, same) {
		return
	}
	if len(f.Errors) == maxFaults {
		fault.Err, f.Stopped = errFaults, true
	}
	f.Errors = append(f.Errors, fault)
}

// Stop notes a fault that ends the reading.
func (f *Faults) Stop(line int, err error) {
	f.Add(line, err)
	f.Stopped = true
}

package yamldoc

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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

// Err returns the faults as one error that gives their lines, or nil if there are none.
func (f *Faults) Err() error {
	if len(f.Errors) == 0 {
		return nil
	}
	return faultList(f.Errors)
}

// Problems returns the faults within an error of [Faults.Err]. Any other error is one
// fault without a line.
func Problems(err error) []changeset.Problem {
	if list, ok := errors.AsType[faultList](err); ok {
		return list
	}
	return []changeset.Problem{{Err: err}}
}

type faultList []changeset.Problem

func (l faultList) Error() string {
	texts := make([]string, len(l))
	for i, fault := range l {
		if texts[i] = fault.Err.Error(); fault.Line > 0 {
			texts[i] = fmt.Sprintf("line %d: %s", fault.Line, texts[i])
		}
	}
	return strings.Join(texts, "; and ")
}

func (l faultList) Unwrap() []error {
	errs := make([]error, len(l))
	for i, fault := range l {
		errs[i] = fault
	}
	return errs
}

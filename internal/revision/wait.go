package revision

import (
	"cmp"
	"fmt"
)

// A Standing is what a record says of how far its set or its project is.
type Standing struct {
	// Subject is what messages call it, such as "the set shop".
	Subject string
	// Log has no history if there is no record. The result of its current entry counts.
	Log
	Paused bool
}

// Applied says what keeps the revision that name stands for, or any if that is empty, from counting
// as applied: something to wait for, or an error if waiting will not help.
func (s Standing) Applied(name string) (waiting string, _ error) {
	current, ok := s.Current()
	if !ok {
		return s.Subject + " does not exist", nil
	}
	at := cmp.Or(Short(current.Revision), "no revision")
	_, reached := s.Reached(name)
	switch behind := name != "" && !reached; {
	case behind && s.Pin != nil && !Matches(name, s.Pin.Revision):
		return "", fmt.Errorf("%s is pinned to %s, so %s is not applied; tend resume lifts the pin", s.Subject, Short(s.Pin.Revision), Short(name))
	case s.Paused && (behind || current.Result == Applying):
		return "", fmt.Errorf("%s is paused at %s, so nothing more is applied; tend resume undoes that", s.Subject, at)
	case behind:
		return fmt.Sprintf("%s is at %s, which does not include %s", s.Subject, at, Short(name)), nil
	case s.Pin != nil && s.Pin.differs(current.Versions):
		return fmt.Sprintf("%s has yet to be rolled back to %s", s.Subject, Short(s.Pin.Revision)), nil
	case current.Result == Failed:
		return "", fmt.Errorf("%s has failed: %s", s.Subject, current.Cause)
	case current.Result == Applying:
		return cmp.Or(current.Cause, s.Subject+" is being applied"), nil
	}
	return "", nil
}

// A LateError ends a wait whose time has run out.
type LateError struct {
	// Waiting says what was still missing, and Err why the wait has ended.
	Waiting string
	Err     error
}

func (e *LateError) Error() string { return e.Waiting + ": " + e.Err.Error() }
func (e *LateError) Unwrap() error { return e.Err }

// WithCurrent returns the log with an entry in place of the current one, or as the only one.
func (l Log) WithCurrent(e Entry) Log {
	l.History = append([]Entry{e}, l.History[min(1, len(l.History)):]...)
	return l
}

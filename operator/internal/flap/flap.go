package flap

import (
	"crypto/sha256"
	"errors"
	"math/bits"
	"time"

	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/operator/internal/call"
)

const (
	// A map of two entries comes out in its other order one time in eight, so
	// this many checks miss that one time in seventy.
	stabilityChecks = 32
	// checkingTime cuts the checks short for a Sync that is slow.
	checkingTime = 250 * time.Millisecond

	// Each write of an unstable child may restart pods, so they are far apart.
	firstInterval, longestInterval = 10 * time.Second, time.Hour
)

// A Detector tells a Sync whose output follows its input from one whose output changes
// by itself, so that each write would cause the next. Each parent has one.
type Detector struct {
	// children is a digest of the last output, and streak counts the passes in a
	// row that had something new to write.
	children [sha256.Size]byte
	streak   uint

	// While the output is unstable, it is written once in each interval, and for each
	// generation of the parent.
	interval   time.Duration
	nextWrite  time.Time
	generation int64
}

// suspect takes in a result, and reports whether to check the function. A rollout
// can have a long streak for good reasons, so that is done ever more rarely.
func (d *Detector) suspect(result call.Result) bool {
	h := sha256.New()
	for _, child := range result.Writes() {
		h.Write(child.Effect())
	}
	children := [sha256.Size]byte(h.Sum(nil))
	changed := d.children != children && d.children != [sha256.Size]byte{}
	if d.children, d.streak = children, d.streak+1; !changed && !result.Edits() {
		d.streak = 0
	}
	return d.interval > 0 || d.streak > 1 && bits.OnesCount(d.streak) == 1
}

// admit reports whether an unstable output may be written now.
func (d *Detector) admit(now time.Time, generation int64) bool {
	due := d.interval > 0 && (!now.Before(d.nextWrite) || generation != d.generation)
	if due || d.interval == 0 {
		d.interval = min(max(2*d.interval, firstInterval), longestInterval)
		d.nextWrite, d.generation = now.Add(d.interval), generation
	}
	return due
}

// Bumped takes in a generation that a pass's own write has made, which is no reason
// to admit the next output.
func (d *Detector) Bumped(from, to int64) {
	if d.generation == from {
		d.generation = to
	}
}

// Check takes in a result of Sync. If the output has kept changing, it calls the function
// again on a simulated cluster, and returns a [call.ErrUnstable] unless that settles. With
// the error, admitted says whether to write the result anyway, and next when one may be again.
func (d *Detector) Check(f *call.Function, r call.Reader, parent *parents.Parent, result call.Result) (admitted bool, next time.Time, err error) {
	if !d.suspect(result) {
		return true, time.Time{}, nil
	}
	began := time.Now()
	_, err = f.Settle(r, parent.Object(), func(checks int) bool {
		return checks < stabilityChecks && time.Since(began) < checkingTime
	})
	if !errors.Is(err, call.ErrUnstable) {
		d.interval = 0
		return true, time.Time{}, nil
	}
	admitted = d.admit(began, parent.Meta().Generation)
	return admitted, d.nextWrite, err
}

package call

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/wire"
)

const (
	// settling is how many calls may differ from the one before for any reason, as
	// each sees what that one has made.
	settling = 8
	// longestWalk is how many may differ at all: as each follows from its input, in
	// a function that adds its children one by one.
	longestWalk = 128
)

// ErrUnstable matches the error for a function whose output never settles.
var ErrUnstable = errors.New("the output of Sync keeps changing while its input does not")

// Settled is where a function has come to rest.
type Settled struct {
	// Result is that of the last call, with the deletes of all.
	Result
	// Parent has the changes of all calls.
	Parent wire.Object
	// Created are the children that did not exist, in the order and the form in which they were first returned.
	Created []Child
	// Reader shows the children as applied.
	Reader Reader
}

// Settle calls the function again and again, each time as if the last call had been
// carried out and nothing else had happened. Once it has had its time to settle,
// each call must return the same, for as long as more says so, given their number.
//
// It stops at an error of the function, which is in the result.
func (f *Function) Settle(reader Reader, parent wire.Object, more func(checks int) bool) (Settled, error) {
	simulated := newSimulatedReader(reader)
	settled := func(r Result) Settled { return Settled{r, parent, simulated.created, simulated} }
	var last Result
	for calls, checks := 0, 0; ; calls++ {
		result, err := f.Call(simulated, parent, nil)
		if err != nil {
			return settled(Result{}), err
		}
		result.Deleted = simulated.remove(result.Deleted)
		now := simulated.feasible(result)
		switch where := now.differs(last); {
		case calls < settling || result.Err != nil:
		case where == "":
			checks++
		case checks > 0 || calls >= longestWalk || !f.repeats(simulated, parent, now):
			return settled(result), fmt.Errorf("%w, at %s; sort what comes from a map, and read back what is random or tells the time", ErrUnstable, where)
		}
		if parent, err = result.editedParent(parent); err != nil || result.Err != nil || checks > 0 && !more(checks) {
			return settled(result), err
		}
		last = now
		simulated.apply(now)
	}
}

// repeats reports whether the same input gives the same result once more.
func (f *Function) repeats(s *simulatedReader, parent wire.Object, r Result) bool {
	again, err := f.Call(s, parent, nil)
	return err == nil && reflect.DeepEqual(again.Seen, r.Seen) && s.feasible(again).childrenDiffer(r) == ""
}

// editedParent returns the parent with those changes that would be written.
func (r Result) editedParent(parent wire.Object) (wire.Object, error) {
	if !r.Edits() {
		return parent, nil
	}
	whole, err := fields.Decode(parent.Data)
	if err != nil {
		return parent, err
	}
	if edited := r.Edited(whole); r.Err == nil {
		whole = edited
	} else {
		whole["status"] = edited["status"]
	}
	parent.Data = fields.Encode(whole)
	return parent, nil
}

// differs names a place in which r would write something after earlier has.
func (r Result) differs(earlier Result) string {
	if r.Edits() {
		return "the parent's " + firstDifference(r.before, r.Seen)
	}
	return r.childrenDiffer(earlier)
}

// Writes returns all that is applied: the children, and the parts of other objects.
func (r Result) Writes() []Child { return append(slices.Clip(r.Children), r.Parts...) }

func (r Result) childrenDiffer(earlier Result) string {
	for _, pair := range [][2]Result{{r, earlier}, {earlier, r}} {
		others := pair[1].Writes()
		for i, child := range pair[0].Writes() {
			if i < len(others) && bytes.Equal(child.JSON, others[i].JSON) {
				continue
			}
			j := slices.IndexFunc(others, func(other Child) bool { return other.Key == child.Key })
			if j < 0 {
				return child.Title() + ", which comes and goes"
			}
			if a, b := child.Effect(), others[j].Effect(); !bytes.Equal(a, b) {
				return child.Title() + " " + firstDifference(treeOf(a), treeOf(b))
			}
		}
	}
	return ""
}

// Effect returns what of a child can be written once it exists.
func (c Child) Effect() []byte {
	if bytes.Contains(c.JSON, []byte("create-only")) && object.IsCreateOnly(treeOf(c.JSON)) {
		return []byte(c.String())
	}
	return c.JSON
}

func treeOf(data []byte) fields.Tree {
	tree, _ := fields.Decode(data)
	return tree
}

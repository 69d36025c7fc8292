package notify

import "github.com/kubetend/tend/internal/engine/inventory"

// StateOf returns the state that the record of a set shows.
func StateOf(r inventory.Record) State {
	return State{Entry: r.Standing(), Paused: r.Paused, Pinned: r.Pin != nil}
}

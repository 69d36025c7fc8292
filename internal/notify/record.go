package notify

import (
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/project/record"
)

// StateOf returns the state that the record of a set shows.
func StateOf(r inventory.Record) State {
	return State{Entry: r.Standing(), Paused: r.Paused, Pinned: r.Pin != nil}
}

// StateOfProject returns the state that the record of a project shows.
func StateOfProject(r record.Record) State {
	return State{Entry: r.Standing(nil), Paused: r.Paused, Pinned: r.Pin != nil}
}

package inventory

// How a [State] is stored, in a set's record and on a parent.

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/readiness"
)

const (
	// compressAbove is the size up to which a state is stored as JSON that people can read.
	compressAbove = 64 << 10
	// maxInflated bounds the memory that a compressed state can claim.
	maxInflated = 64 << 20

	// RecordRoom is how much of a ConfigMap's megabyte the runs and the released
	// objects may take. The rest is for the held deletes and the errors.
	RecordRoom = 512 << 10
	// ParentRoom is half of what the server allows for an object's annotations.
	ParentRoom = 128 << 10
)

// compressedState is the stored form of a large state.
type compressedState struct {
	Gzip []byte `json:"gzip"`
}

// Encode returns the state as it is stored. Equal states need not give equal text in every
// release, so compare them decoded.
func (s State) Encode() string { return Compact(fields.Encode(s)) }

// Compact returns JSON as it is stored: compressed, if it is large.
func Compact(plain []byte) string {
	if len(plain) <= compressAbove {
		return string(plain)
	}
	var buffer bytes.Buffer
	w := gzip.NewWriter(&buffer)
	_, _ = w.Write(plain) // a buffer takes everything
	_ = w.Close()
	return string(fields.Encode(compressedState{buffer.Bytes()}))
}

// tooling returns the oldest format whose readers do no harm with the state. A reader of v1
// takes a compressed state for none and any run for completed, knows no hooks, charts or projects,
// and its tend prune lifts [changeset.HoldFailed]. It refuses a later format.
func (s State) tooling() string {
	for _, r := range s.Ran {
		if r.State != readiness.RunCompleted || r.IsHook() {
			return object.ToolingV2
		}
	}
	if s.Project != "" || len(s.Charts)+len(s.Held[changeset.HoldFailed]) > 0 || len(fields.Encode(s)) > compressAbove {
		return object.ToolingV2
	}
	return object.ToolingV1
}

// Equal reports whether two states would be stored alike.
func (s State) Equal(other State) bool { return bytes.Equal(fields.Encode(s), fields.Encode(other)) }

// DecodeState is the inverse of [State.Encode].
func DecodeState(text string) (State, error) {
	var s State
	plain, err := Expand(text)
	if err == nil {
		err = json.Unmarshal(plain, &s)
	}
	return s, err
}

// Expand is the inverse of [Compact].
func Expand(text string) ([]byte, error) {
	var stored compressedState
	if err := json.Unmarshal([]byte(text), &stored); err != nil || stored.Gzip == nil {
		return []byte(text), err
	}
	r, err := gzip.NewReader(bytes.NewReader(stored.Gzip))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, maxInflated))
}

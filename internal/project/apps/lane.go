package apps

import (
	"context"
	"time"
)

const (
	// laneWidth is how many passes run at once. Most have only a few requests under way.
	laneWidth = 16
	// lanePatience is how long a pass keeps its place, so that those which hang do not hold up the rest.
	lanePatience = 500 * time.Millisecond
)

// A lane bounds the passes that run at once.
type lane chan struct{}

func newLane() lane { return make(lane, laneWidth) }

// run calls pass when there is room, and reports whether it has outstayed its place.
func (l lane) run(ctx context.Context, pass func()) (slow bool) {
	select {
	case l <- struct{}{}:
	case <-ctx.Done():
		pass() // It fails at once.
		return false
	}
	expiry := time.AfterFunc(lanePatience, func() { <-l })
	pass()
	if slow = !expiry.Stop(); !slow {
		<-l
	}
	return slow
}

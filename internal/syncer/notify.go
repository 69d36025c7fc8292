package syncer

import (
	"context"

	"github.com/kubetend/tend/internal/notify"
)

// recall takes the state in the record for known, so that a restart or a new leader posts nothing.
func (s *Syncer) recall(ctx context.Context) {
	if s.config.Notifier == nil {
		return
	}
	ctx, end := s.loop.Begin(ctx)
	defer end()
	if s.reconciler.ReadRecord(ctx) == nil { // otherwise the first pass reports why
		s.config.Notifier.Assume(notify.StateOf(*s.reconciler.Record))
	}
}

package syncer

import (
	"context"

	"github.com/kubetend/tend/internal/notify"
)

// notifyAfter is how many passes in a row have to end in an error before that is news. One is
// mostly a server that restarts.
const notifyAfter = 3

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

// notify posts the state after a pass, if that is news. err is that of the last of so many failures.
func (s *Syncer) notify(err error, failures int) {
	switch n := s.config.Notifier; {
	case n == nil:
	case err == nil:
		n.Observe(notify.StateOf(*s.reconciler.Record))
	case failures >= notifyAfter:
		n.Observe(notify.StateOf(*s.reconciler.Record).Failure(err))
	}
}

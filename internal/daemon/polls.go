package daemon

import (
	"sync"
	"time"

	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/words"
)

// Polls tells the log, the metrics and, through the lease, tend status how the polls of a
// remote source go. It is safe for concurrent use.
type Polls struct {
	daemon *Daemon
	lease  *lease.Lease

	mu sync.Mutex
	// good is when a poll last succeeded, or else when the first began.
	good  time.Time
	cause string
}

// Polls returns the reporter of a process's polls.
func (d *Daemon) Polls(l *lease.Lease) *Polls { return &Polls{daemon: d, lease: l, good: time.Now()} }

// Note takes the end of a poll. A failure is logged once, until its cause changes.
func (p *Polls) Note(err error) {
	if err != nil {
		p.NoteAt(time.Time{}, err)
	} else {
		p.NoteAt(time.Now(), nil)
	}
}

// NoteAt is [Polls.Note] for a caller that knows when a poll last succeeded, unless that is zero.
func (p *Polls) NoteAt(good time.Time, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !good.IsZero() {
		p.good = good
	}
	was := p.cause
	if p.cause = ""; err != nil {
		p.cause = words.Clipped(err.Error())
	}
	switch {
	case p.cause == was:
	case err == nil:
		p.daemon.log.Info("the source can be fetched again")
	default:
		p.daemon.log.Error("cannot fetch the source, and will try again", "error", err)
	}
	p.daemon.metrics.sourceUp.WithLabelValues().Set(oneIf(err == nil))
	p.daemon.metrics.sourceFetched.WithLabelValues().Set(float64(p.good.Unix()))
	p.lease.AnnounceStale(p.good, p.cause)
}

package source

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/backoff"
)

// firstRetry is for a fetch that has failed. The wait doubles from there, up to the poll.
const firstRetry = 2 * time.Second

func (d *directory) Fetch() { signal(d.fetches) }

func (d *directory) FetchedSince(t time.Time) bool {
	began := d.fetched.Load()
	return began != nil && !began.Before(t)
}

func (d *directory) Pin(revision string) {
	if *d.pin.Swap(&revision) != revision {
		d.Fetch()
	}
}

// poll fetches until ctx ends. It runs beside the reads, so that a remote which hangs holds up nothing else.
func (d *directory) poll(ctx context.Context) {
	every := cmp.Or(d.options.Poll, DefaultPoll)
	var failures backoff.Retry
	for {
		was, began := d.remote, time.Now()
		err := d.fetch(ctx, *d.pin.Load())
		if ctx.Err() != nil {
			return
		}
		d.mu.Lock()
		if err == nil && (len(d.changed) > 0 || d.remote.Revision != was.Revision || d.remote.Pinned != was.Pinned || was.Poll == 0) {
			signal(d.wake)
		}
		d.mu.Unlock()
		// What looked like an artifact of files may have been a chart.
		if err == nil && !slices.ContainsFunc(d.places, place.isRemote) {
			return
		}
		if d.options.Fetched != nil {
			d.options.Fetched(err)
		}
		wait := every
		if err == nil {
			failures = backoff.Retry{}
			d.fetched.Store(&began)
		} else {
			failures.Fail(time.Now(), backoff.Policy{First: min(firstRetry, every), Longest: every})
			wait = time.Until(failures.Until)
		}
		select {
		case <-ctx.Done():
			return
		case <-d.fetches:
		case <-time.After(wait):
		}
	}
}

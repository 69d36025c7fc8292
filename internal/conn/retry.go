package conn

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/transport"
)

const (
	// maxRetries is how often a request is repeated.
	maxRetries = 5
	// maxRetryWait is the longest Retry-After that a request sits out. Told to
	// wait longer, it leaves the choice to its caller.
	maxRetryWait = time.Minute
)

// retryWait returns how long to wait before r is sent again, after so many retries,
// or 0 if err stands.
//
// Any request is repeated at the server's bidding. A read is also repeated, for about
// three seconds, if it was cut or met a plain 500, as it does while etcd elects a leader.
func retryWait(r request, err error, retries int) time.Duration {
	switch wait := apierr.RetryAfter(err); {
	case r.once, retries == maxRetries, apierr.Expired(err), wait > maxRetryWait:
		return 0
	case wait == 0 && r.method == http.MethodGet && (apierr.Cut(err) || apierr.Code(err) == http.StatusInternalServerError):
		return backoff.Policy{First: 100 * time.Millisecond, Longest: 2 * time.Second}.After(retries)
	default:
		return wait
	}
}

// maxEarlyRetries bounds the retries that come sooner than the server has asked for.
const maxEarlyRetries = 8

// send sends r, again if [retryWait] says so, and gives the answer to read.
func (c *Conn) send(ctx context.Context, r request, read func(*transport.Response) error) error {
	for retries, early := 0, 0; ; retries++ {
		resp, err := c.throttled(ctx, r)
		if err == nil {
			err = resp.ExplainBody(read(resp))
			if resp.Close(); err == nil || r.streamed {
				return err
			}
		}
		wait := retryWait(r, err, retries)
		if wait == 0 {
			return err
		}
		// The server asks for a second while it fills the cache of a new kind, which takes far less.
		if apierr.Says(err, "storage is (re)initializing") && early < maxEarlyRetries {
			wait, early, retries = backoff.Policy{First: 20 * time.Millisecond, Longest: 200 * time.Millisecond}.After(early), early+1, retries-1
		}
		if err := awaitRetry(ctx, wait, err); err != nil {
			return err
		}
	}
}

// awaitRetry sits out the wait after a failure, and fails if ctx ends first.
func awaitRetry(ctx context.Context, wait time.Duration, failure error) error {
	// Requests that were turned away together should not return together.
	select {
	case <-time.After(wait + rand.N(wait/4)):
		return nil
	case <-ctx.Done():
		return fmt.Errorf("%w while waiting to try again: %s", ctx.Err(), failure.Error())
	}
}

// throttled is attempt behind the throttle. Only the writes that come in bulk wait for
// that, so that the renewal of a lease never waits behind them.
func (c *Conn) throttled(ctx context.Context, r request) (*transport.Response, error) {
	if r.method != http.MethodPatch && r.method != http.MethodDelete {
		return c.attempt(ctx, r)
	}
	if err := c.writes.Enter(ctx); err != nil {
		return nil, fmt.Errorf("%w while waiting for a server that has too many requests", err)
	}
	resp, err := c.attempt(ctx, r)
	c.writes.Leave(apierr.Code(err) == http.StatusTooManyRequests)
	return resp, err
}

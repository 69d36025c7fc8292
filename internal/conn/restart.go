package conn

// A server that has just started denies every right until it has loaded its roles. Callers take a denial
// as lasting: they stop asking, or decide on a delete without what they may not see. So none reaches
// them while a restart could be its cause.

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/transport"
)

// startupTime is how long a server may deny all after it was last out of reach.
const startupTime = 10 * time.Second

// An outage remembers when a request last failed to reach the server.
type outage struct{ last atomic.Pointer[time.Time] }

func (o *outage) note(err error) {
	if _, lost := errors.AsType[*apierr.NetworkError](err); lost || apierr.Code(err) == http.StatusBadGateway {
		o.last.Store(new(time.Now()))
	}
}

// settled returns the time from which on a denial is the server's real answer.
func (o *outage) settled() time.Time {
	if last := o.last.Load(); last != nil {
		return last.Add(startupTime)
	}
	return time.Time{}
}

// attempt is [Conn.roundTrip], which it repeats while the server denies a right soon after an outage.
// A request that is denied has had no effect.
func (c *Conn) attempt(ctx context.Context, r request) (*transport.Response, error) {
	settled := c.outage.settled()
	for waits := 0; ; waits++ {
		sent := time.Now()
		resp, err := c.roundTrip(ctx, r)
		if c.outage.note(err); r.once || !sent.Before(settled) || !apierr.IsRBACDenial(err) {
			return resp, err
		}
		if err := awaitRetry(ctx, backoff.Policy{First: 250 * time.Millisecond, Longest: time.Second}.After(waits), err); err != nil {
			return nil, err
		}
	}
}

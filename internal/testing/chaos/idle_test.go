package chaos

import (
	"net/http"
	"time"

	utilnet "k8s.io/apimachinery/pkg/util/net"
)

// idleTimeout is how long a connection that was cut stays in a replica's heap. x/net/http2 stops the
// idle timer of a dead connection, and starts it again when the last stream ends. The timer then keeps
// the connection's buffers alive, about 75 kB. With client-go's 90 seconds, the dozen connections that
// the campaign cuts in that time look like a leak of a megabyte. Less would gain nothing, as the timer
// for the next ping keeps the connection this long too.
const idleTimeout = 30 * time.Second

// withShortIdleTimeout changes the transport within rt. client-go shares that among the clients of a
// server, so none of them may have sent a request yet.
func withShortIdleTimeout(rt http.RoundTripper) http.RoundTripper {
	switch t := rt.(type) {
	case *http.Transport:
		t.IdleConnTimeout = idleTimeout
	case utilnet.RoundTripperWrapper:
		withShortIdleTimeout(t.WrappedRoundTripper())
	}
	return rt
}

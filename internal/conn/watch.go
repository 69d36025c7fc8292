package conn

import (
	"context"
	"errors"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/transport"
	"github.com/kubetend/tend/internal/wire"
)

const (
	// WatchGrace is how long after its timeout a watch is taken for dead, if the
	// server has not ended it.
	WatchGrace = 15 * time.Second
	// initialSilence is the longest pause in the initial events. The server has
	// them at hand, and waits at most three seconds for its cache to catch up.
	initialSilence = 10 * time.Second
)

// ErrNoEndMarker says that a streaming list went on to changes, or fell silent,
// without marking its end: the server or a proxy does not know the protocol.
var ErrNoEndMarker = errors.New("the end of the streaming list was not marked")

// WatchOptions configure a watch.
type WatchOptions struct {
	// ResourceVersion is the point after which changes are sent.
	ResourceVersion string
	// Initial asks for a streaming list: every object as added, in a snapshot no
	// older than ResourceVersion or else than the call; then a bookmark with
	// EndsInitial; then the changes. A server without them refuses with 422, with
	// an error event of 500, or shows it by [ErrNoEndMarker].
	Initial bool
	// Timeout, rounded up to seconds, is when the server is to end the watch.
	// Zero leaves that to the server, and a dead connection to TCP and HTTP/2.
	Timeout time.Duration
}

// WatchTimeout returns how long a watch may last, at most the given time. Where no
// pings can be sent it is short, as a watch that overstays is then the sign that its
// connection is dead.
func (c *Conn) WatchTimeout(most time.Duration) time.Duration {
	if c.noPings {
		return min(most, transport.DeadAfter-WatchGrace)
	}
	return most
}

// Stream is an open watch.
type Stream struct {
	request request
	resp    *transport.Response
	events  *wire.EventReader
	silence *time.Timer // Nil outside the initial events.
	// checkScope is nil once it has seen an object.
	checkScope func(wire.Meta) error
}

// Watch opens a watch with bookmarks. It never retries. The stream ends with ctx,
// and must be closed.
func (c *Conn) Watch(ctx context.Context, q Query, opts WatchOptions) (*Stream, error) {
	r := q.request("PartialObjectMetadata")
	r.query.Set("watch", "true")
	r.query.Set("allowWatchBookmarks", "true")
	if opts.ResourceVersion != "" {
		r.query.Set("resourceVersion", opts.ResourceVersion)
	}
	if opts.Initial {
		r.query.Set("sendInitialEvents", "true")
		r.query.Set("resourceVersionMatch", string(metav1.ResourceVersionMatchNotOlderThan))
	}
	timeout := (opts.Timeout + time.Second - 1).Truncate(time.Second)
	if timeout > 0 {
		r.query.Set("timeoutSeconds", strconv.Itoa(int(timeout/time.Second)))
	}
	resp, err := c.attempt(ctx, r)
	if err != nil {
		return nil, err
	}
	if timeout > 0 {
		timeout += WatchGrace
	}
	resp.SetTimeout(timeout)
	s := &Stream{request: r, resp: resp, events: wire.NewEventReader(resp, resp.Format)}
	s.checkScope = func(first wire.Meta) error { return c.checkScope(ctx, q.Resource, first) }
	if opts.Initial {
		s.silence = time.AfterFunc(initialSilence, func() { resp.Abort(ErrNoEndMarker) })
		s.silence.Stop() // It runs only within Next: the caller's slowness is not the server's.
	}
	return s, nil
}

// Next waits for the next event, whose Data is valid until the next call. It
// returns io.EOF when the server has ended the watch in good order, and an error
// event as an error. The stream is of no use after either.
func (s *Stream) Next() (wire.Event, error) {
	if s.silence != nil {
		s.silence.Reset(initialSilence)
		defer s.silence.Stop()
	}
	event, err := s.events.Next()
	switch {
	case err != nil:
		return wire.Event{}, s.resp.ExplainBody(err)
	case event.Type == watch.Error:
		return wire.Event{}, redact(s.request.aboutSecrets(), apierr.FromStatus(event.Status))
	case event.EndsInitial:
		s.silence = nil
	case s.silence != nil && (event.Type == watch.Modified || event.Type == watch.Deleted):
		return wire.Event{}, ErrNoEndMarker
	case s.checkScope != nil && event.Type != watch.Bookmark:
		err, s.checkScope = s.checkScope(event.Object.Meta), nil
	}
	return event, err
}

// Compressed reports whether the server compresses the stream. It does that for a
// streaming list, and then for each change after it, one by one.
func (s *Stream) Compressed() bool { return s.resp.Compressed }

// Close ends the watch. To interrupt a call of Next, end its context instead.
func (s *Stream) Close() { s.resp.Close() }

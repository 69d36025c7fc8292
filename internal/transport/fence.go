package transport

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
)

type fenceKey struct{}

// WithFence returns a context whose requests are sent only while fence returns nil.
// One that it stops fails with its error, and has had no effect. Any goroutine may
// call fence, several times for each attempt.
//
// A deadline cannot do this. It takes effect when its timer fires, and in a process
// that wakes from a freeze other goroutines may run first.
func WithFence(ctx context.Context, fence func() error) context.Context {
	return context.WithValue(ctx, fenceKey{}, fence)
}

// CheckFence returns the error of a context's fence, if it has one. It is for work that is no request.
func CheckFence(ctx context.Context) error {
	if fence, ok := ctx.Value(fenceKey{}).(func() error); ok {
		return fence()
	}
	return nil
}

// fenced returns req as it is to be sent, or the error of its context's fence.
//
// The transport may yet wait for credentials, a connection or a free stream, and may
// send the request again by itself. So the fence is also asked when a connection is
// at hand, and as the body is read, without which the server carries out no write.
func (f *Flight) fenced(req *http.Request) (*http.Request, error) {
	fence, ok := f.caller.Value(fenceKey{}).(func() error)
	if !ok {
		return req, nil
	}
	check := func() error {
		err := fence()
		if err != nil {
			f.stopped.Store(new(fmt.Errorf("%s was not sent: %w", f.what, err)))
			f.abort(err)
		}
		return err
	}
	if check() != nil {
		return nil, *f.stopped.Load()
	}
	req = req.WithContext(httptrace.WithClientTrace(req.Context(), &httptrace.ClientTrace{
		GotConn: func(httptrace.GotConnInfo) { _ = check() }, // It has ended the flight.
	}))
	if req.ContentLength > 0 {
		again := req.GetBody
		req.Body = &fencedBody{req.Body, req.ContentLength, check}
		req.GetBody = func() (io.ReadCloser, error) {
			body, err := again()
			return &fencedBody{body, req.ContentLength, check}, err
		}
	}
	return req, nil
}

// A fencedBody checks before each read, until it has given its last byte.
type fencedBody struct {
	io.ReadCloser
	left  int64
	check func() error
}

func (b *fencedBody) Read(p []byte) (int, error) {
	if b.left > 0 {
		if err := b.check(); err != nil {
			return 0, err
		}
	}
	n, err := b.ReadCloser.Read(p)
	b.left -= int64(n)
	return n, err
}

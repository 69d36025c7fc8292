package conn

import (
	"context"
	"net/url"
	"time"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/transport"
	"github.com/kubetend/tend/internal/wire"
)

// request is one HTTP request, in a form that can be sent again.
type request struct {
	method      string
	path        []string // Segments, not escaped.
	query       url.Values
	accept      string
	contentType string
	body        []byte
	dryRun      bool        // The query or the body asks for one.
	once        bool        // It is never repeated.
	changes     *object.Ref // It is nil for a read and for a dry run.
	// streamed says that the answer is passed on as it comes, so it cannot be read twice.
	streamed bool
}

// roundTrip sends r once, and reads the headers of the response, and its body if it is a
// failure. The caller closes the response.
func (c *Conn) roundTrip(ctx context.Context, r request) (_ *transport.Response, err error) {
	u, err := c.urlOf(r.path)
	if err != nil {
		return nil, err
	}
	f := transport.NewFlight(ctx, r.method+" "+u.Redacted(), c.timeout, c.noPings)
	if c.noPings && r.query.Has("watch") {
		f.SetTimeout(min(c.timeout, transport.DeadAfter))
	}
	u.RawQuery = r.query.Encode()
	defer func() {
		if err != nil {
			f.End()
		}
	}()

	req, err := f.NewRequest(r.method, u.String(), r.body)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Accept", r.accept)
	if r.contentType != "" {
		req.Header.Set("Content-Type", r.contentType)
	}
	if c.compress {
		req.Header.Set("Accept-Encoding", "gzip")
	}
	sent := time.Now()
	resp, err := c.client.Do(req)
	observe(ctx, r, resp, time.Since(sent))
	if err != nil {
		if !f.Stopped() {
			observeWrite(ctx, r, err)
		}
		return nil, f.Explain(err, false)
	}
	compressed := resp.Header.Get("Content-Encoding") == "gzip"
	if compressed {
		resp.Body = transport.Inflate(resp.Body)
	}
	c.deliverWarnings(ctx, r, resp.Header)
	format, err := wire.FormatOf(resp.Header.Get("Content-Type"))
	switch {
	case resp.StatusCode/100 != 2:
		err = apierr.FromResponse(r.method, resp, format)
		observeWrite(ctx, r, err)
		err = redact(r.quotesSecrets(ctx), err)
	case r.accept == anyText:
		err = nil
	default:
		observeWrite(ctx, r, nil)
		err = f.ExplainBody(err)
	}
	if err != nil {
		_ = resp.Body.Close() // The error in hand is the one to tell.
		return nil, err
	}
	return &transport.Response{Flight: f, Body: resp.Body, Format: format, Compressed: compressed}, nil
}

package conn

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	utilnet "k8s.io/apimachinery/pkg/util/net"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/object"
)

// An Attempt is one sending of a request.
type Attempt struct {
	// Verb is the HTTP method, or WATCH.
	Verb string
	// Code is the HTTP status, or 0 if there was no answer.
	Code int
	// Took is the time until the answer began.
	Took time.Duration
}

type observerKey struct{}

// WithObserver returns a context whose requests tell observe of each attempt, but
// for those that their caller gave up. Any goroutine may call observe.
func WithObserver(ctx context.Context, observe func(Attempt)) context.Context {
	return context.WithValue(ctx, observerKey{}, observe)
}

// observe reports an attempt. resp is nil if there was no answer.
func observe(ctx context.Context, r request, resp *http.Response, took time.Duration) {
	observe, ok := ctx.Value(observerKey{}).(func(Attempt))
	if !ok || resp == nil && ctx.Err() != nil {
		return
	}
	a := Attempt{Verb: r.method, Took: took}
	if r.query.Has("watch") {
		a.Verb = "WATCH"
	}
	if resp != nil {
		a.Code = resp.StatusCode
	}
	observe(a)
}

// A Write is one sending of a request that asks for a change.
type Write struct {
	object.Ref
	Method string
	Effect apierr.Effect
}

type writeObserverKey struct{}

// WithWriteObserver returns a context whose requests tell observe of each write that
// may have reached the server, even if its caller has given it up since. Any
// goroutine may call observe.
func WithWriteObserver(ctx context.Context, observe func(Write)) context.Context {
	return context.WithValue(ctx, writeObserverKey{}, observe)
}

// observeWrite reports a request that was handed to the transport, with what came of it.
func observeWrite(ctx context.Context, r request, err error) {
	observe, ok := ctx.Value(writeObserverKey{}).(func(Write))
	if op, failed := errors.AsType[*net.OpError](err); !ok || r.changes == nil || failed && op.Op == "dial" {
		return
	}
	observe(Write{Ref: *r.changes, Method: r.method, Effect: apierr.EffectOf(err)})
}

type warningsKey struct{}

// WithWarnings returns a context whose requests give the server's warnings to
// warn, before they return, and not to [Options.Warn].
func WithWarnings(ctx context.Context, warn func(text string)) context.Context {
	return context.WithValue(ctx, warningsKey{}, warn)
}

func (c *Conn) deliverWarnings(ctx context.Context, r request, header http.Header) {
	warn, ok := ctx.Value(warningsKey{}).(func(string))
	if !ok {
		warn = c.warn
	}
	if warn == nil {
		return
	}
	// A header that does not parse is no reason to fail the request.
	warnings, _ := utilnet.ParseWarningHeaders(header.Values("Warning"))
	for _, w := range warnings {
		// The API server uses this code alone; the others are from HTTP caches.
		switch {
		case w.Code != 299 || w.Text == "":
		case r.quotesSecrets(ctx):
			warn(apierr.WithheldWarning)
		default:
			warn(w.Text)
		}
	}
}

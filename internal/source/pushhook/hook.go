// Package pushhook has a sync fetch at once when its git server or its CI says that there was a push.
//
// A hook only says when to fetch. Its body is never parsed, so what is fetched is always the
// ref that the sync was given. The replica that gets a hook passes it on to the others.
package pushhook

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"sync"
	"time"
)

const (
	// maxBody is the most that GitHub sends.
	maxBody = 25 << 20
	// minGap is the least time between two fetches. The hooks that come meanwhile make one.
	minGap = 500 * time.Millisecond
	// maxNudge bounds the requests that pass a hook on.
	maxNudge = 5 * time.Second
)

// Replicas are the processes that sync the same files. A lease.Lease is that.
type Replicas interface {
	Nudge(ctx context.Context) error
	OnNudge(ctx context.Context, nudged func())
}

// A Hook receives push hooks. A nil Hook receives none.
type Hook struct {
	secretFile string
	// These each have a value while a hook is yet to lead to a fetch, and to be passed on.
	toFetch, toPassOn chan struct{}
}

// New returns a hook with the secret in a file, or nil if none is named. The file is read anew for
// each request. listen is the address that the process serves on.
func New(secretFile, listen string) (*Hook, error) {
	if secretFile == "" {
		return nil, nil
	}
	if listen == "" {
		return nil, errors.New("--hook-secret-file needs --listen, the address that hooks are sent to")
	}
	h := &Hook{secretFile: secretFile, toFetch: make(chan struct{}, 1), toPassOn: make(chan struct{}, 1)}
	if _, err := h.secret(); err != nil {
		return nil, fmt.Errorf("--hook-secret-file: %w", err)
	}
	return h, nil
}

func (h *Hook) secret() ([]byte, error) {
	secret, err := os.ReadFile(h.secretFile)
	if secret = bytes.TrimSpace(secret); err == nil && len(secret) == 0 {
		err = fmt.Errorf("%s is empty, so anybody could sign a hook; put a secret in it", h.secretFile)
	}
	return secret, err
}

// Handler returns what answers the requests, or nil.
func (h *Hook) Handler() http.Handler {
	if h == nil {
		return nil
	}
	return http.HandlerFunc(h.answer)
}

func (h *Hook) answer(w http.ResponseWriter, req *http.Request) {
	switch secret, err := h.secret(); {
	case err != nil:
		http.Error(w, "the secret of the hook cannot be read", http.StatusServiceUnavailable)
	case !isSigned(req.Header, http.MaxBytesReader(w, req.Body, maxBody), secret):
		http.Error(w, "the signature is missing or wrong", http.StatusUnauthorized)
	default:
		signal(h.toFetch)
		signal(h.toPassOn)
		w.WriteHeader(http.StatusAccepted)
	}
}

// Start calls fetch for the hooks that reach this process or another of the replicas, until ctx
// ends or stop is called. stop waits for its goroutines.
func (h *Hook) Start(ctx context.Context, replicas Replicas, log *slog.Logger, fetch func()) (stop func()) {
	if h == nil {
		return func() {}
	}
	ctx, cancel := context.WithCancel(ctx)
	var wg sync.WaitGroup
	wg.Go(func() { replicas.OnNudge(ctx, func() { signal(h.toFetch) }) })
	wg.Go(func() { throttle(ctx, h.toFetch, fetch) })
	wg.Go(func() {
		throttle(ctx, h.toPassOn, func() {
			nudging, cancel := context.WithTimeout(ctx, maxNudge)
			defer cancel()
			if err := replicas.Nudge(nudging); err != nil && ctx.Err() == nil {
				log.Warn("cannot pass a push hook on, so other replicas fetch at their next poll", "error", err)
			}
		})
	})
	return func() {
		cancel()
		wg.Wait()
	}
}

func signal(pending chan<- struct{}) {
	select {
	case pending <- struct{}{}:
	default:
	}
}

// throttle calls f at once for a signal, and once more for all that come within [minGap]: one of
// those may be for a push that the first fetch was too early for.
func throttle(ctx context.Context, pending <-chan struct{}, f func()) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-pending:
		}
		f()
		select {
		case <-ctx.Done():
			return
		case <-time.After(minGap):
		}
	}
}

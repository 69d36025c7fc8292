package plaintext

import (
	"context"
	"crypto/sha256"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/decrypt"
)

// A key has all that a result depends on.
type key struct {
	syntax  string
	content [sha256.Size]byte
	variant string
}

// A memo keeps results, so that each is worked out once however many ask for it. A failure
// is kept too, until a retry is due. The zero value is empty, and retries nothing.
type memo[T any] struct {
	mu      sync.Mutex
	entries map[key]*entry[T]
	began   time.Time
}

type entry[T any] struct {
	asked bool // since the last sweep; guarded by the memo's mutex

	turn  chan struct{} // guards the rest, and can be waited for with a context
	done  bool
	value T
	err   error
	retry backoff.Retry
}

func (m *memo[T]) begin(now time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.began = now
}

func (m *memo[T]) sweep() {
	m.mu.Lock()
	defer m.mu.Unlock()
	maps.DeleteFunc(m.entries, func(_ key, e *entry[T]) bool { return !e.asked })
	for _, e := range m.entries {
		e.asked = false
	}
}

func (m *memo[T]) get(ctx context.Context, k key, compute func() (T, error)) (value T, err error) {
	e, began := m.entry(k)
	select {
	case e.turn <- struct{}{}:
		defer func() { <-e.turn }()
	case <-ctx.Done():
		return value, ctx.Err()
	}
	if e.done && (e.err == nil || !e.retry.Due(began)) {
		return e.value, e.err
	}
	if value, err = compute(); err != nil && ctx.Err() != nil {
		return value, ctx.Err()
	} else if err != nil {
		e.retry.Fail(began, retryPolicy(err))
	}
	e.done, e.value, e.err = true, value, err
	return value, err
}

func (m *memo[T]) entry(k key) (_ *entry[T], began time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.entries == nil {
		m.entries = map[key]*entry[T]{}
	}
	if m.entries[k] == nil {
		m.entries[k] = &entry[T]{turn: make(chan struct{}, 1)}
	}
	m.entries[k].asked = true
	return m.entries[k], m.began
}

// retryPolicy waits longer after a timeout, as that holds up the read of all other files.
func retryPolicy(err error) backoff.Policy {
	if errors.Is(err, decrypt.ErrTimeout) {
		return backoff.Policy{First: 2 * time.Minute, Longest: 10 * time.Minute}
	}
	return backoff.Policy{First: time.Second, Longest: time.Minute}
}

package notify

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/revision"
)

const (
	// maxQueued bounds the messages that wait for a receiver. The oldest give way.
	maxQueued = 32
	// maxTries is how often one message is sent, which takes about two minutes with a receiver that is down.
	maxTries = 9
	// drainTimeout is how long the last messages may hold up the end of a process.
	drainTimeout = 5 * time.Second
)

// A Notifier posts the changes of one subject's state. A nil one does nothing. Assume, Observe and
// Announce never block, and are for one goroutine at a time.
type Notifier struct {
	to      Receiver
	about   Subject
	retries backoff.Policy
	last    State
	queue   chan message
	dropped atomic.Int64
}

// New returns a notifier that posts once it is started, or nil if there is no receiver.
func New(to Receiver, about Subject) *Notifier {
	if to.URL == "" && to.File == "" {
		return nil
	}
	return &Notifier{to: to, about: about, retries: backoff.ForFailure(), queue: make(chan message, maxQueued)}
}

// Assume takes a state for known, as the last writer has told of it.
func (n *Notifier) Assume(s State) {
	if n != nil {
		n.last = s
	}
}

// Observe posts a state if it is news. A revision that is being applied is none yet.
func (n *Notifier) Observe(s State) {
	if n != nil && !s.same(n.last) {
		n.Announce(s)
	}
}

// ObserveTry is [Notifier.Observe] for a loop. If err is not nil, it is the last of so many failures in a
// row to get at the record. The first of those are no news, as they are mostly a server that restarts.
func (n *Notifier) ObserveTry(s State, err error, failures int) {
	const tolerated = 2
	if err == nil {
		n.Observe(s)
	} else if failures > tolerated {
		n.Observe(s.Failure(err))
	}
}

// Announce is [Notifier.Observe] for a state that is news even if it looks like the last, as after
// changes to a set that has no revision.
func (n *Notifier) Announce(s State) {
	if n == nil || s.word() == "" || s.word() == string(revision.Applying) {
		return
	}
	n.last = s
	for m := newMessage(n.to.Cluster, n.about, s, time.Now()); ; {
		select {
		case n.queue <- m:
			return
		default:
		}
		select {
		case <-n.queue:
			n.dropped.Add(1)
		default:
		}
	}
}

// Start posts the messages in their order, and tells failed of those that are lost. stop gives the
// last ones a few seconds, also if ctx has ended, and waits for the goroutine.
func (n *Notifier) Start(ctx context.Context, failed func(error)) (stop func()) {
	if n == nil {
		return func() {}
	}
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stopping := make(chan struct{})
	var wg sync.WaitGroup
	wg.Go(func() {
		for ctx.Err() == nil {
			select {
			case m := <-n.queue:
				n.deliver(ctx, m, failed)
			case <-stopping:
				if len(n.queue) == 0 {
					return
				}
			}
		}
	})
	return func() {
		defer cancel()
		defer time.AfterFunc(drainTimeout, cancel).Stop()
		close(stopping)
		wg.Wait()
	}
}

func (n *Notifier) deliver(ctx context.Context, m message, failed func(error)) {
	if dropped := n.dropped.Swap(0); dropped > 0 {
		failed(fmt.Errorf("%d notifications were dropped, as the receiver does not keep up", dropped))
	}
	again, err := n.to.post(ctx, m)
	for tries := 1; again && tries < maxTries; tries++ {
		if n.retries.Wait(ctx, tries, nil); ctx.Err() != nil {
			break
		}
		again, err = n.to.post(ctx, m)
	}
	if err != nil {
		failed(fmt.Errorf("the notification %q is lost: %w", m.State, err))
	}
}

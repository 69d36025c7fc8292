package webhook

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	selectors "k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/util/flowcontrol"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/reflector"
	"github.com/kubetend/tend/internal/store"
)

// These bound a fight with another writer.
const stepsPerSecond, stepBurst = 1, 30

// keep calls step once it watches some objects, and again when one changes, when the time has
// come that step returned, and after a failure with backoff. It returns when ctx ends.
func (s *Server) keep(ctx context.Context, what string, step func(context.Context) (due time.Time, _ error), refs ...object.Ref) {
	var wg sync.WaitGroup
	defer wg.Wait()
	changed := make(chan struct{}, 1)
	notify := func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	}
	for _, ref := range refs {
		objects := store.New(store.Options{})
		objects.Subscribe(func(store.Change) { notify() })
		query := conn.Query{Resource: ref.Resource, Namespace: ref.Namespace, Fields: selectors.OneTermEqualSelector("metadata.name", ref.Name).String(), MetadataOnly: true}
		report := s.reporter("cannot watch " + title(ref))
		r := reflector.New(s.conn, query, objects, reflector.Options{Listed: notify, Health: report})
		wg.Go(func() { _ = r.Run(ctx) }) // Run fails only if it runs twice.
	}

	var (
		limiter = flowcontrol.NewTokenBucketRateLimiter(stepsPerSecond, stepBurst)
		report  = s.reporter("cannot " + what)
		retry   backoff.Retry
		timer   <-chan time.Time
	)
	for {
		select {
		case <-ctx.Done():
		case <-changed:
		case <-timer:
		}
		if limiter.Wait(ctx) != nil {
			return
		}
		due, err := step(ctx)
		if ctx.Err() != nil {
			return
		}
		if report(err); err == nil {
			retry = backoff.Retry{}
		} else {
			retry.Fail(time.Now(), backoff.ForFailure())
		}
		if timer, due = nil, backoff.Sooner(due, retry.Until); !due.IsZero() {
			timer = time.After(time.Until(due))
		}
	}
}

// reporter returns a function that logs each error that is news. A lost race is none, and
// the loop that leads tells of a server that is down.
func (s *Server) reporter(message string) func(error) {
	var last string
	return func(err error) {
		switch {
		case err == nil:
			last = ""
		case apierrors.IsConflict(err), apierr.Unreachable(err), err.Error() == last:
		default:
			last = err.Error()
			s.log.Error(message+", and will try again", "error", err)
		}
	}
}

// get returns an object, or an empty one if there is none.
func get[T any](ctx context.Context, c *conn.Conn, ref object.Ref) (*T, error) {
	value := new(T)
	raw, err := c.Get(ctx, ref)
	if err == nil {
		err = json.Unmarshal(raw.Data, value)
	} else if apierrors.IsNotFound(err) {
		err = nil
	}
	return value, failed("read", ref, err)
}

func failed(verb string, ref object.Ref, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s %s: %w", verb, title(ref), err)
}

func title(ref object.Ref) string {
	return object.Key{GroupKind: ref.Resource.GroupVersionKind().GroupKind(), Namespace: ref.Namespace, Name: ref.Name}.Title()
}

package remotes

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/source/location"
	"github.com/kubetend/tend/internal/source/mirror"
	"github.com/kubetend/tend/internal/source/oci"
)

// A State is what is known of a remote.
type State struct {
	Repository location.Repository
	// Home says that it is the project's own.
	Home bool
	// Revision is what its directory holds, and is empty until a fetch has worked. Pin is what that is to be, if anything.
	Revision, Pin string
	// Fetched is when a fetch or a poll last worked.
	Fetched time.Time
	// Err says why the last did not, or that the revision lacks the path of an app.
	Err error
	// Chart says that it has turned out to be a Helm chart, which is left to the renderer.
	Chart bool
	// Due is when the first fetch, or the first since the pin has changed, was asked for. It is zero once that has ended.
	Due time.Time
}

// A Remote is a mirror that is kept up to date. It is safe for concurrent use.
type Remote struct {
	pool       *Pool
	repository location.Repository
	isHome     bool
	mirror     *mirror.Mirror
	kicks      chan struct{}
	stop       context.CancelFunc
	// busy is held during each call of the mirror.
	busy sync.Mutex

	mu            sync.Mutex
	revision, pin string
	fetched, due  time.Time
	err, lacks    error
}

// Dir returns the directory with the files, which is absolute, free of links and always the same.
func (r *Remote) Dir() string { return r.mirror.Dir() }

// State returns what is known now. Its Revision does not change during a [User.Read].
func (r *Remote) State() State {
	r.mu.Lock()
	defer r.mu.Unlock()
	s := State{Repository: r.repository, Home: r.isHome, Revision: r.revision, Pin: r.pin, Fetched: r.fetched, Err: cmp.Or(r.err, r.lacks), Due: r.due}
	s.Chart = r.isChart()
	return s
}

// isChart is true also of a name without a tag that has no "latest", which a chart never has.
func (r *Remote) isChart() bool {
	return !r.isHome && r.revision == "" && (errors.Is(r.err, oci.ErrChart) || r.repository.Ref == "" && errors.Is(r.err, oci.ErrNotFound))
}

// isKnownChart is false of a name that was only not found, as files may yet be pushed to it.
func (r *Remote) isKnownChart() bool {
	s := r.State()
	return s.Chart && errors.Is(s.Err, oci.ErrChart)
}

// Fetch has the remote asked now. Calls that come during one fetch share the next.
func (r *Remote) Fetch() {
	select {
	case r.kicks <- struct{}{}:
	default:
	}
}

// Pin has the directory hold a revision from now on, or with "" the newest of the ref again. It does not wait.
func (r *Remote) Pin(revision string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.pin != revision {
		r.pin, r.due = revision, time.Now()
		r.Fetch()
	}
}

// SetLacking has the state say what the revision lacks, or with nil that it lacks nothing.
func (r *Remote) SetLacking(err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if fmt.Sprint(err) != fmt.Sprint(r.lacks) {
		r.pool.Fetched.Notify()
	}
	r.lacks = err
}

// Ancestors is [mirror.Mirror.Ancestors].
func (r *Remote) Ancestors(ctx context.Context, commit string) ([]string, error) {
	r.busy.Lock()
	defer r.busy.Unlock()
	return r.mirror.Ancestors(ctx, commit)
}

// Check returns an error, and has the files fetched again, if something else has removed or changed some.
// A fetch that is under way does that check by itself, and is not waited for.
func (r *Remote) Check() error {
	if !r.busy.TryLock() {
		return nil
	}
	defer r.busy.Unlock()
	if r.mirror.Intact() {
		return nil
	}
	r.Fetch()
	return fmt.Errorf("%s: some of its files in %s have been removed or changed, and are being fetched again", r.repository, r.Dir())
}

// follow fetches until ctx ends: at once, on demand, and at each poll.
func (r *Remote) follow(ctx context.Context) {
	failures := 0
	for due := true; ; {
		if due {
			if failures++; r.fetch(ctx) == nil {
				failures = 0
			}
		}
		wait := r.pool.poll
		if failures > 0 {
			wait = backoff.Policy{First: min(5*time.Second, wait), Longest: wait}.After(failures - 1)
		}
		select {
		case <-ctx.Done():
			return
		case <-r.kicks:
			due = !r.isKnownChart()
		case <-time.After(wait):
			due = !r.isKnownChart() && r.pool.pollers.Load() > 0
		}
	}
}

func (r *Remote) fetch(ctx context.Context) error {
	if !r.isHome {
		select {
		case r.pool.slots <- struct{}{}:
			defer func() { <-r.pool.slots }()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	before := r.State()
	r.busy.Lock()
	update, err := r.mirror.Update(ctx, before.Pin)
	r.busy.Unlock()
	if ctx.Err() != nil {
		return ctx.Err()
	}

	r.mu.Lock()
	isNews := !r.due.IsZero() || fmt.Sprint(err) != fmt.Sprint(r.err) || update.Revision != before.Revision || len(update.Changed) > 0
	if r.err = err; err == nil {
		r.fetched = time.Now()
	}
	if r.due.Equal(before.Due) {
		r.due = time.Time{}
	}
	r.mu.Unlock()
	if isNews {
		r.pool.Fetched.Notify()
	}
	return err
}

// swap is [mirror.Options.Around].
func (r *Remote) swap(change func() mirror.Update) {
	r.pool.files.Lock()
	defer r.pool.files.Unlock()
	update := change()
	r.mu.Lock()
	r.revision = update.Revision
	r.mu.Unlock()
	r.pool.tell(r, update.Changed)
}

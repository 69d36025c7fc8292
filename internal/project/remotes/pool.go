// Package remotes keeps the repositories of a project: one mirror of each, whichever apps and clusters read it.
//
// Each is fetched by a goroutine of its own, so that one which hangs holds up no other. A mirror
// changes its directory only while no [User] reads, so each read sees whole revisions.
package remotes

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/source/location"
	"github.com/kubetend/tend/internal/source/mirror"
)

const (
	defaultPoll = time.Minute
	// maxFetches bounds the repositories of apps that are asked at once.
	maxFetches = 16
)

// A Pool is the remotes of one project. It is safe for concurrent use.
type Pool struct {
	// Fetched is notified whenever a fetch has ended with another result than the last.
	Fetched parallel.Signal

	options mirror.Options
	poll    time.Duration
	// pollers counts the calls of [Pool.Poll] that have not ended.
	pollers atomic.Int32
	slots   chan struct{}

	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	// files is held for reading by users, and for writing while a directory changes.
	files sync.RWMutex

	mu      sync.Mutex
	remotes map[key]*Remote
	users   []*User
	errs    []error // of closing
}

// A key tells remotes apart. An app that is pinned has a mirror of its own, as another may follow the same ref.
type key struct {
	location.Repository
	pin string
}

// NewPool returns an empty pool, whose remotes are asked once in each poll. The caller closes it.
func NewPool(poll time.Duration, o mirror.Options) *Pool {
	p := &Pool{options: o, poll: cmp.Or(poll, defaultPoll), slots: make(chan struct{}, maxFetches), remotes: map[key]*Remote{}}
	p.ctx, p.stop = context.WithCancel(context.Background())
	return p
}

// OpenHome begins to fetch the project's own repository, which stays until the pool is closed.
// The repositories that are named from then on count as named by it.
func (p *Pool) OpenHome(repo location.Repository) (*Remote, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	r, err := p.open(key{Repository: repo}, true)
	if p.options.Remote = !repo.OnDisk(); p.options.CredentialsFor.Kind == location.Local {
		p.options.CredentialsFor = repo
	}
	return r, err
}

// open begins to fetch a remote. The caller holds mu.
func (p *Pool) open(k key, isHome bool) (*Remote, error) {
	r := &Remote{pool: p, repository: k.Repository, isHome: isHome, pin: k.pin, due: time.Now(), kicks: make(chan struct{}, 1)}
	options := p.options
	options.Around, options.Named = r.swap, !isHome
	var err error
	if r.mirror, err = mirror.Open(k.Repository, options); err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(p.ctx)
	r.stop, p.remotes[k] = stop, r
	p.running.Go(func() {
		defer stop()
		r.follow(ctx)
		if err := r.mirror.Close(); err != nil {
			p.mu.Lock()
			defer p.mu.Unlock()
			p.errs = append(p.errs, err)
		}
	})
	return r, nil
}

func (p *Pool) all() []*Remote {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Collect(maps.Values(p.remotes))
}

// Poll has the remotes polled until ctx ends, and logs when one begins or ceases to fail. Without it each is fetched once.
func (p *Pool) Poll(ctx context.Context, log *slog.Logger) {
	p.pollers.Add(1)
	defer p.pollers.Add(-1)
	for failing := map[key]string{}; ctx.Err() == nil; {
		fetched, before := p.Fetched.Next(), failing
		failing = map[key]string{}
		for _, s := range p.States() {
			k := key{s.Repository, s.Pin}
			if s.Err != nil {
				failing[k] = s.Err.Error()
			}
			switch {
			case failing[k] == before[k]:
			case s.Err != nil:
				log.Warn("cannot fetch, so the last revision stays in force", "revision", s.Revision, "error", s.Err)
			default:
				log.Info("fetched again", "source", s.Repository.String(), "revision", s.Revision)
			}
		}
		select {
		case <-fetched:
		case <-ctx.Done():
		}
	}
}

// Fetch has every remote asked now. It does not wait.
func (p *Pool) Fetch() {
	for _, r := range p.all() {
		r.Fetch()
	}
}

// States returns those of all remotes but charts, with the project's own first.
func (p *Pool) States() []State {
	var states []State
	for _, r := range p.all() {
		if state := r.State(); !state.Chart {
			states = append(states, state)
		}
	}
	slices.SortFunc(states, func(a, b State) int {
		if a.Home != b.Home && a.Home {
			return -1
		} else if a.Home != b.Home {
			return 1
		}
		return cmp.Or(strings.Compare(a.Repository.String(), b.Repository.String()), strings.Compare(a.Pin, b.Pin))
	})
	return states
}

// Close ends the fetches, and removes the directories.
func (p *Pool) Close() error {
	p.stop()
	p.running.Wait()
	return errors.Join(p.errs...)
}

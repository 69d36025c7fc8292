package syncing

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/project/remotes"
)

// Remotes are the repositories of a project. A files.Project is that.
type Remotes interface {
	// Fetch has them all asked now.
	Fetch()
	Remotes() []remotes.State
}

// catchUp has a new leader fetch the remotes of which it has other revisions than the record, and waits until that
// has worked. A standby may be behind the last leader, and would then delete what that has added.
func (p *process) catchUp(ctx context.Context, recorded record.State) {
	p.mu.Lock()
	doubted := unrecordedRevisions(p.snapshot, recorded)
	p.mu.Unlock()
	if p.Remotes == nil || len(doubted) == 0 {
		return
	}
	began := time.Now()
	warn := sync.OnceFunc(func() {
		p.daemon.Log().Warn("the cluster has another revision than this process, so nothing is applied until a fetch has worked")
	})
	p.Remotes.Fetch()
	backoff.Poll(ctx, func() bool {
		stale := collections.Filter(p.Remotes.Remotes(), func(s remotes.State) bool { return doubted.Has(s.Revision) && s.Fetched.Before(began) })
		if slices.ContainsFunc(stale, func(s remotes.State) bool { return s.Err != nil }) {
			warn()
		}
		return len(stale) == 0
	})
	p.Source.Refresh(ctx)
}

// recall gives a new leader the last good revision of the record, if the newest cannot be used. The process may
// never have read that one, and would then keep nothing in force, or else an older one.
func (p *process) recall(ctx context.Context, recorded record.Record) error {
	p.mu.Lock()
	s := p.snapshot
	p.mu.Unlock()
	switch good := recorded.Revision; {
	case s.Err == nil, good == "", good == s.Revision, good == s.ErrAt, p.Home == nil, recorded.Pin != nil, recorded.Deleted:
		return nil
	// A process for some apps records no revision, so the one in the record may be of any age.
	case p.Chosen != nil:
		return nil
	}
	err := p.Home.Recall(ctx, p.Source, recorded.Revision)
	if p.Source.Refresh(ctx); err != nil {
		return fmt.Errorf("the newest revision cannot be used: %w; nor can the last good one be fetched: %w", s.Err, err)
	}
	return nil
}

// unrecordedRevisions returns those of a snapshot in whose place the record has others.
func unrecordedRevisions(snapshot files.Snapshot, recorded record.State) sets.Set[string] {
	was, other := map[object.Set]string{}, sets.New[string]()
	compare := func(is, was string) {
		if is != "" && was != "" && is != was {
			other.Insert(is)
		}
	}
	compare(snapshot.Revision, recorded.Revision)
	for _, app := range recorded.Apps {
		was[app.Set()] = app.Revision
	}
	for _, app := range snapshot.Apps {
		compare(app.Revision, was[app.Set])
	}
	return other
}

// reportPolls tells of the remote that has failed for the longest or, if none fails, of the one
// that was fetched least recently, until ctx ends. It makes no request.
func reportPolls(ctx context.Context, of Remotes, polls *daemon.Polls) {
	// The lease, which carries the result, is renewed no more often.
	const every = 2 * time.Second
	for {
		var worst *remotes.State
		for _, state := range of.Remotes() {
			fails := state.Err != nil
			if worst == nil || fails && worst.Err == nil || fails == (worst.Err != nil) && state.Fetched.Before(worst.Fetched) {
				worst = &state
			}
		}
		if worst != nil {
			polls.NoteAt(worst.Fetched, worst.Err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(every):
		}
	}
}
